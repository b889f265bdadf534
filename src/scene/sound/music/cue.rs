//! What the music is told of the game.

use serde::Deserialize;

use super::Tune;
use crate::content::Terrain;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct MusicCue {
    pub backdrop: Backdrop,
    pub tension: Tension,
    pub quarter: Quarter,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Backdrop {
    #[default]
    Title,
    Day(Terrain),
    Night(Terrain),
    Battle,
    Guardian,
    Ending,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub enum Tension {
    #[default]
    Calm,
    Wary,
    Grave,
}

/// Of the year.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
pub enum Quarter {
    Spring,
    #[default]
    Summer,
    Autumn,
    Winter,
}

impl Backdrop {
    pub(super) fn tune(self) -> Tune {
        match self {
            Self::Title | Self::Ending => Tune::Title,
            Self::Day(Terrain::Cavern) | Self::Night(Terrain::Cavern) => Tune::Cavern,
            Self::Day(Terrain::Valley) => Tune::Valley,
            Self::Day(Terrain::Woods) => Tune::Woods,
            Self::Day(Terrain::Mountain) => Tune::Mountain,
            Self::Night(_) => Tune::Night,
            Self::Battle => Tune::Battle,
            Self::Guardian => Tune::Guardian,
        }
    }

    pub(super) fn is_on_the_map(self) -> bool {
        matches!(self, Self::Day(_) | Self::Night(_))
    }
}

impl MusicCue {
    /// Times the written tempo.
    pub(super) fn pace(self) -> f32 {
        let urgency = match self.tension {
            Tension::Calm => 1.0,
            Tension::Wary => 1.04,
            Tension::Grave => 1.09,
        };
        let warmth = match self.quarter {
            Quarter::Spring => 1.03,
            Quarter::Summer => 1.0,
            Quarter::Autumn => 0.96,
            Quarter::Winter => 0.92,
        };
        urgency * warmth
    }
}
