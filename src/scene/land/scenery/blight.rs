//! Glowing cracks in corrupted ground.

use bevy::prelude::*;

use crate::scene::{
    Paint,
    land::{
        mesh::Coat,
        plot::{HexPlot, Purpose},
    },
};

const JOINTS: u8 = 5;

pub fn crack(plot: &mut HexPlot) {
    let mut luck = plot.luck(Purpose::Cracks);
    if plot.cell.place.is_some() || luck.roll() < 0.2 {
        return;
    }
    let (origin, first) = (plot.centre() + luck.heading() * 0.25, luck.heading());
    for branch in [0.0, 2.3, 3.9] {
        let way = first.rotate(Vec2::from_angle(branch + luck.between(-0.4, 0.4)));
        let length = luck.between(0.45, 1.0);
        let joint = |joint: u8| {
            let along = f32::from(joint) / f32::from(JOINTS - 1);
            (origin + way.rotate(Vec2::new(along * length, luck.between(-0.2, 0.2) * along.sqrt())), 1.0 - along)
        };
        let joints: Vec<_> = (0..JOINTS).map(joint).collect();
        for (layer, width, colour) in [(1, 0.085, 0x5c1a52), (2, 0.035, 0xff5cb0)] {
            let rungs =
                joints.iter().map(|&(spot, taper)| [-width, width].map(|aside| spot + way.perp() * aside * taper));
            plot.drape(rungs, layer, Paint::hex(colour).glowing(0.9), Coat::BARE);
        }
    }
}
