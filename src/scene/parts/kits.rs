//! Kits: named lists of parts, shared by miniatures, places and battlefields.

use std::{
    collections::BTreeMap,
    sync::{Arc, LazyLock},
};

use serde::{Deserialize, de::DeserializeOwned};

use super::{Dyes, ModelPart, carve};
use crate::{
    content::{Catalogue, IdError},
    scene::Shape,
};

pub(super) static KITS: LazyLock<BTreeMap<String, Vec<ModelPart>>> = LazyLock::new(|| {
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

#[derive(Debug, Clone, Deserialize)]
#[serde(try_from = "String")]
pub struct Kit {
    pub name: String,
    /// If it is a mod's.
    pub(super) own_parts: Option<Arc<[ModelPart]>>,
}

impl TryFrom<String> for Kit {
    type Error = IdError;

    fn try_from(name: String) -> Result<Self, IdError> {
        let name = name.to_lowercase();
        Catalogue::admit(Self::KIND, &name).map(|()| Self { name, own_parts: None })
    }
}

impl Kit {
    pub const KIND: &str = "kit";

    pub fn built_in_names() -> impl Iterator<Item = &'static String> {
        KITS.keys()
    }

    pub fn carve(&self, dyes: &Dyes) -> Shape {
        let parts = self.own_parts.as_deref().or_else(|| KITS.get(&self.name).map(Vec::as_slice));
        carve(parts.unwrap_or_else(|| panic!("there is no kit \"{}\"", self.name)), dyes)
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
        for (kit, parts) in KITS.iter() {
            assert!(!carve(parts, &PALETTE).facets.is_empty(), "{kit:?} is empty");
        }
    }
}
