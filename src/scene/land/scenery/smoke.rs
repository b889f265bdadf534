//! Smoke from chimneys and campfires. A model's still puffs are swapped for ones that the shader sends up.

use bevy::prelude::*;

use crate::scene::land::{mesh::Vertex, plot::HexPlot};
use crate::scene::{Shape, parts::PALETTE};

const PUFFS: u8 = 7;
/// Still puffs nearer to each other than this are of one plume.
const PLUME_WIDTH: f32 = 0.3;

/// Takes the smoke out of `model`, and gives where each plume begins.
pub fn take_plumes(model: &mut Shape) -> Vec<Vec3> {
    let smoke = PALETTE.named("smoke");
    let mut puffs: Vec<_> =
        model.facets.extract_if(.., |facet| facet.paint == smoke).map(|facet| facet.centre()).collect();
    puffs.sort_by(|a, b| a.y.total_cmp(&b.y));
    puffs.into_iter().fold(Vec::new(), |mut plumes, puff| {
        if plumes.iter().all(|plume| plume.xz().distance(puff.xz()) > PLUME_WIDTH) {
            plumes.push(puff);
        }
        plumes
    })
}

pub fn send_up(plot: &mut HexPlot, source: Vec3) {
    for puff in 0..PUFFS {
        let turn = (f32::from(puff) + 0.5) / f32::from(PUFFS);
        plot.blot(|out| Vertex {
            position: source - Vec3::Y * 0.05,
            normal: Vec3::Y,
            footing: out.xz(),
            season: Vec4::X * turn,
            colour: Vec3::splat(0.9).extend(1.0 - out.length()),
            ..default()
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::landmark;

    #[test]
    fn the_inn_smokes_and_the_vault_does_not() {
        let plumes = |place: &str| take_plumes(&mut landmark(place.parse().unwrap())).len();
        assert!(plumes("inn") > 0);
        assert_eq!(plumes("vault"), 0);
    }
}
