//! The pieces that are built in.

use super::{ScoreError, score::Score};

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Tune {
    Title,
    Valley,
    Woods,
    Mountain,
    Cavern,
    Night,
    Battle,
    Guardian,
    Victory,
    Loss,
}

impl Tune {
    pub(super) fn score(self) -> Result<Score, ScoreError> {
        Score::parse(match self {
            Self::Title => include_str!("../../../../assets/music/title.ron"),
            Self::Valley => include_str!("../../../../assets/music/valley.ron"),
            Self::Woods => include_str!("../../../../assets/music/woods.ron"),
            Self::Mountain => include_str!("../../../../assets/music/mountain.ron"),
            Self::Cavern => include_str!("../../../../assets/music/cavern.ron"),
            Self::Night => include_str!("../../../../assets/music/night.ron"),
            Self::Battle => include_str!("../../../../assets/music/battle.ron"),
            Self::Guardian => include_str!("../../../../assets/music/guardian.ron"),
            Self::Victory => include_str!("../../../../assets/music/victory.ron"),
            Self::Loss => include_str!("../../../../assets/music/loss.ron"),
        })
    }

    /// Those of a fight go round for as long as it lasts.
    pub(super) fn loops(self) -> bool {
        matches!(self, Self::Battle | Self::Guardian)
    }

    /// A short piece that marks how something ended.
    pub(super) fn is_sting(self) -> bool {
        matches!(self, Self::Victory | Self::Loss)
    }
}
