//! Kits: named lists of parts, shared by miniatures, places and battlefields.

use std::{collections::BTreeMap, sync::LazyLock};

use serde::{Deserialize, de::DeserializeOwned};

use super::{Dyes, ModelPart, carve};
use crate::scene::Shape;

static KITS: LazyLock<BTreeMap<Kit, Vec<ModelPart>>> = LazyLock::new(|| {
    read_tables(&[
        include_str!("../../../assets/looks/kits/heads.ron"),
        include_str!("../../../assets/looks/kits/dress.ron"),
        include_str!("../../../assets/looks/kits/arms.ron"),
        include_str!("../../../assets/looks/kits/gear.ron"),
        include_str!("../../../assets/looks/kits/anatomy.ron"),
        include_str!("../../../assets/looks/kits/buildings.ron"),
        include_str!("../../../assets/looks/kits/scenery.ron"),
        include_str!("../../../assets/looks/kits/props.ron"),
        include_str!("../../../assets/looks/kits/village.ron"),
        include_str!("../../../assets/looks/kits/sights.ron"),
        include_str!("../../../assets/looks/kits/caverns.ron"),
    ])
});

/// The colour of every name that nothing has dyed otherwise.
pub static PALETTE: LazyLock<Dyes> = LazyLock::new(|| read(include_str!("../../../assets/looks/palette.ron")));

/// The name of a kit.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(transparent)]
pub struct Kit(String);

impl Kit {
    pub fn carve(&self, dyes: &Dyes) -> Shape {
        carve(KITS.get(self).unwrap_or_else(|| panic!("there is no kit \"{}\"", self.0)), dyes)
    }
}

/// Looks files are part of the binary and tests build all that they hold, so a bad one is a fault in the program.
pub fn read<T: DeserializeOwned>(text: &str) -> T {
    let options = ron::Options::default().with_default_extension(
        ron::extensions::Extensions::IMPLICIT_SOME | ron::extensions::Extensions::UNWRAP_VARIANT_NEWTYPES,
    );
    let title = text.lines().next().unwrap_or_default();
    options.from_str(text).unwrap_or_else(|error| panic!("in the looks file that begins \"{title}\": {error}"))
}

/// Joins several files' tables into one.
pub fn read_tables<K: DeserializeOwned + Ord, V: DeserializeOwned>(texts: &[&str]) -> BTreeMap<K, V> {
    texts.iter().flat_map(|text| read::<BTreeMap<K, V>>(text)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kit_builds() {
        for kit in KITS.keys() {
            assert!(!kit.carve(&PALETTE).facets.is_empty(), "{kit:?} is empty");
        }
    }
}
