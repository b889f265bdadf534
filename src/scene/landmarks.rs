//! The models of dwellings, sites and landmarks.

use std::{collections::BTreeMap, sync::LazyLock};

use super::{
    Shape,
    parts::{ModelPart, PALETTE, carve, read},
};
use crate::content::PlaceId;

static PLACES: LazyLock<BTreeMap<String, Vec<ModelPart>>> =
    LazyLock::new(|| read(include_str!("../../assets/looks/places.ron")));

/// The entry for ids that have no model of their own.
const WAYMARK: &str = "waymark";

/// A model that fits a hex of circumradius 1 and faces +Z, where it leaves room for the party. The ground is at y = 0.
pub fn landmark(place: PlaceId) -> Shape {
    let mut model = carve(PLACES.get(place.as_ref()).unwrap_or_else(|| &PLACES[WAYMARK]), &PALETTE);
    model.glint();
    model
}

#[cfg(test)]
mod tests {
    use bevy::prelude::*;

    use super::*;
    use crate::content::{Place, Table};

    #[test]
    fn every_place_has_its_own_model_within_its_hex() {
        let places: Table<PlaceId, Place> = read(include_str!("../../assets/rules/places.ron"));
        let waymark = landmark("nowhere".parse().unwrap());
        for id in places.ids() {
            let model = landmark(id);
            assert!(model != waymark, "{id} has no model");
            assert!(model.corners().all(|corner| corner.xz().length() <= 1.0), "{id} spills out of its hex");
        }
    }
}
