//! Which sound goes with each season, essence, creature and weapon.

use std::{collections::HashMap, sync::LazyLock};

use serde::Deserialize;

use super::{
    music::Quarter,
    noises::{Cry, Impact, SpellSound},
};
use crate::content::{Heft, Nature, Size};

/// Ids are kept as text, since the file may name things that a data folder lacks.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SoundAssignments {
    seasons: HashMap<Quarter, Vec<String>>,
    essences: HashMap<SpellSound, Vec<String>>,
    creatures: HashMap<Cry, Vec<String>>,
    weapons: HashMap<Impact, Vec<String>>,
}

static ASSIGNED: LazyLock<SoundAssignments> = LazyLock::new(|| {
    ron::from_str(include_str!("../../../assets/looks/sounds.ron")).expect("the sounds are checked by a test")
});

fn listing<T: Copy>(table: &HashMap<T, Vec<String>>, name: &str) -> Option<T> {
    table.iter().find(|(_, names)| names.iter().any(|own| own.eq_ignore_ascii_case(name))).map(|(kind, _)| *kind)
}

impl Quarter {
    pub fn of(season: &str) -> Self {
        listing(&ASSIGNED.seasons, season).unwrap_or_default()
    }
}

impl SpellSound {
    pub fn of(essence: &str) -> Self {
        listing(&ASSIGNED.essences, essence).unwrap_or_default()
    }
}

impl Cry {
    pub fn of(creature: &str, nature: Nature, size: Size) -> Self {
        listing(&ASSIGNED.creatures, creature).unwrap_or(match (nature, size) {
            (Nature::Folk, Size::Small | Size::Person) => Self::Shout,
            (Nature::Folk, _) => Self::Bellow,
            (_, Size::Small) => Self::Hiss,
            (_, Size::Person) => Self::Growl,
            (_, Size::Large | Size::Huge) => Self::Roar,
        })
    }
}

impl Impact {
    /// Of a blow at close quarters that lands.
    pub fn of(weapon: &str, heft: Heft) -> Self {
        listing(&ASSIGNED.weapons, weapon.rsplit(' ').next().unwrap_or(weapon)).unwrap_or(match heft {
            Heft::Bare => Self::Fist,
            Heft::Light | Heft::Medium => Self::Blade,
            Heft::Reach => Self::Point,
            Heft::Heavy | Heft::VeryHeavy => Self::Axe,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_listed_has_its_own_sound_and_the_rest_go_by_their_kind() {
        assert_eq!(["ice", "monsoon"].map(Quarter::of), [Quarter::Winter, Quarter::Summer]);
        assert_eq!(["ignis", "caseus"].map(SpellSound::of), [SpellSound::Fire, SpellSound::Force]);
        assert_eq!(["wolf", "yeti"].map(|id| Cry::of(id, Nature::Beast, Size::Large)), [Cry::Howl, Cry::Roar]);
        let blows = ["Heavy Sword", "iron jaws", "Last Word"].map(|name| Impact::of(name, Heft::Heavy));
        assert_eq!(blows, [Impact::Blade, Impact::Bite, Impact::Axe]);
    }
}
