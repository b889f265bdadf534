//! Beasts, birds and boats, and what walks the blighted plain.

use super::nooks::NookName;
use crate::scene::{
    Quality,
    land::{
        cells::{Cover, Mood},
        plot::{HexPlot, LandUse},
    },
};

const ROOM: f32 = 0.34;
/// On Low there are this many times fewer.
const THINNING: f32 = 2.0;

/// Each nook that a hex may have, with its chance.
type Chances = &'static [(&'static str, f32)];

/// Those that need room on the ground, of which a hex has at most one, and those that need none.
fn natives_of(plot: &HexPlot) -> [Chances; 2] {
    let is_lake = || plot.hex.ring(2).filter(|&hex| plot.relief.cell(hex).cover == Cover::Water).count() < 4;
    match (plot.cell.cover, plot.cell.mood) {
        (Cover::Unseen | Cover::Cavern, _) => [&[], &[]],
        (Cover::Water, _) if is_lake() => [&[], &[("fishing-boat", 0.3), ("ice-fisher", 0.4), ("ducks", 0.5)]],
        (Cover::Water, _) if plot.cell.depth < 0.6 => [&[], &[("gulls", 0.12), ("fishing-boat", 0.07)]],
        (Cover::Water, _) if plot.cell.depth < 1.0 => [&[], &[("sailing-boat", 0.1), ("whale", 0.02)]],
        (Cover::Water, _) | (_, Some(Mood::Scorched)) => [&[], &[]],
        (_, Some(Mood::Blight)) => [
            &[
                ("thore-field-1", 0.12),
                ("thore-field-2", 0.16),
                ("thore-field-3", 0.16),
                ("thore-field-4", 0.2),
                ("thore-field-5", 0.2),
            ],
            &[],
        ],
        (Cover::Valley, Some(Mood::Farmland)) => {
            [&[("flock", 0.3), ("cattle", 0.2), ("snowman", 0.2)], &[("birds", 0.06), ("butterflies", 0.15)]]
        }
        (Cover::Valley, _) => [
            &[("flock", 0.14), ("deer", 0.1), ("hares", 0.1), ("cattle", 0.06)],
            &[("birds", 0.07), ("butterflies", 0.2), ("fireflies", 0.3)],
        ],
        (Cover::Woods, _) => [&[("deer", 0.12)], &[("birds", 0.07), ("fireflies", 0.4), ("bats", 0.05)]],
        (Cover::Mountain, _) => [&[("goats", 0.2)], &[("eagle", 0.05)]],
        (Cover::Crag, _) => [&[], &[("eagle", 0.1)]],
    }
}

pub fn stock(plot: &mut HexPlot) {
    let ([grounded, free], mut luck) = (natives_of(plot), plot.luck(LandUse::Wildlife));
    let thinning = if plot.quality == Quality::Low { THINNING } else { 1.0 };
    let mut roll = luck.roll() * thinning;
    let chosen = grounded.iter().find(|(_, chance)| {
        roll -= chance;
        roll < 0.0
    });
    let (wanted, heading) = (plot.centre() + luck.heading() * 0.3, luck.heading());
    if let Some((&(name, _), spot)) = chosen.and_then(|own| Some((own, plot.find_room(wanted, ROOM)?))) {
        NookName::from(name).stand(plot, spot, heading, ROOM);
    }
    for &(name, chance) in free {
        let (is_here, spot, heading) =
            (luck.roll() * thinning < chance, plot.centre() + luck.heading() * 0.2, luck.heading());
        if is_here {
            NookName::from(name).put(plot, plot.stand(spot, heading, 1.0));
        }
    }
}
