//! The character of each cavern, which comes from its name, and the light on its floor.

use std::{collections::BTreeMap, sync::LazyLock};

use bevy::prelude::*;
use hexx::Hex;
use serde::Deserialize;

use super::{
    layout::{centre, hex_at, ramp},
    plot::LandUse,
    relief::Relief,
    scenery::NookName,
};
use crate::{
    rules::model::realm::RegionId,
    scene::{Paint, parts::read},
};

static CAVERNS: LazyLock<Vec<(String, CavernLook)>> = LazyLock::new(|| {
    read::<BTreeMap<String, CavernLook>>(include_str!("../../../assets/looks/caverns.ron")).into_iter().collect()
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CavernLook {
    pub rock: Paint,
    floor: (Paint, Paint),
    light: Paint,
    pub vein: Paint,
    pub veins: f32,
    pub walls: WallForm,
    pub sights: Vec<NookName>,
    pub litter: Vec<NookName>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
pub enum WallForm {
    Overhangs,
    Domes,
    Spires,
    Columns,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct CavernStyle(usize);

impl CavernStyle {
    /// A name that begins with no known word takes its style from its region's number.
    pub fn of(region: RegionId, name: &str) -> Self {
        let named = CAVERNS.iter().position(|(word, _)| name.starts_with(word));
        Self(named.unwrap_or(usize::from(region.0) % CAVERNS.len()))
    }

    pub fn look(self) -> &'static CavernLook {
        &CAVERNS[self.0].1
    }

    /// `paint` as it looks where the cavern's own light is this strong.
    pub fn lit(self, paint: Paint, glow: f32) -> Paint {
        let light = self.look().light.rgb;
        let hue = light / light.max_element();
        Paint { rgb: paint.rgb * Vec3::ONE.lerp(hue * 1.25, 0.08 + 0.6 * glow * glow) + hue * 0.05 * glow, ..paint }
    }

    pub fn floor(self, mottle: f32, glow: f32) -> Paint {
        let (dark, light) = self.look().floor;
        self.lit(dark.mixed(light, ramp(-0.7, 0.7, mottle)), glow)
    }
}

/// Where a hex's sight stands, if it has one.
pub fn sight_on(relief: &Relief, hex: Hex) -> Option<Vec2> {
    let (cell, mut luck) = (relief.cell(hex), relief.luck(hex).of(LandUse::Lamps as u32));
    let is_empty = cell.cavern.is_some() && cell.place.is_none() && cell.outskirt.is_none();
    let is_inner = hex.all_neighbors().into_iter().all(|hex| relief.is_cavern(hex));
    // It leaves the middle for the party, and keeps off the walls.
    let spot = centre(hex) + luck.heading() * if is_inner { 0.45 } else { 0.12 };
    (is_empty && luck.roll() < 0.62).then_some(spot)
}

/// How much light the sights and places near a spot throw on it, from 0 to 1.
pub fn glow_at(relief: &Relief, spot: Vec2) -> f32 {
    let source = |hex: Hex| {
        let cell = relief.cell(hex);
        sight_on(relief, hex).or((cell.place.is_some() || cell.outskirt.is_some()).then(|| centre(hex)))
    };
    let glows = hex_at(spot).range(1).filter_map(source).map(|source| ramp(1.7, -0.4, source.distance(spot)).powi(2));
    glows.sum::<f32>().min(1.0)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::content::{Content, Terrain};

    #[test]
    fn every_word_that_begins_a_caverns_name_has_a_character_of_its_own() {
        let content = Content::built_in();
        let words = &content.region_names.get(Terrain::Cavern).unwrap().first;
        let styles = BTreeSet::from_iter(words.iter().map(|word| CavernStyle::of(RegionId(0), word)));
        assert_eq!(styles.len(), words.len());
        for look in styles.into_iter().map(CavernStyle::look) {
            assert!(!look.sights.is_empty() && !look.litter.is_empty());
            assert!(look.sights.iter().chain(&look.litter).all(NookName::exists));
        }
    }
}
