//! What stands on the land, a file to each kind.

mod farms;
mod flora;
mod margins;
mod nooks;
mod places;
mod rivers;
mod roads;
mod smoke;
mod trees;
mod walls;
mod wildlife;

pub use self::nooks::NookName;

use super::{
    cells::{Cover, Mood},
    plot::HexPlot,
};

/// What comes first takes its ground first.
pub fn dress(plot: &mut HexPlot) {
    rivers::run(plot);
    roads::lay(plot);
    places::build(plot);
    match plot.cell.cover {
        Cover::Water => flora::stack_rocks(plot),
        Cover::Unseen => margins::doodle(plot),
        Cover::Cavern => {
            walls::build(plot);
            walls::furnish(plot);
        }
        Cover::Valley | Cover::Woods | Cover::Mountain | Cover::Crag => {
            walls::build(plot);
            if (plot.cell.cover, plot.cell.mood) == (Cover::Valley, Some(Mood::Farmland)) {
                farms::till(plot);
            }
        }
    }
    wildlife::stock(plot);
    if !matches!(plot.cell.cover, Cover::Water | Cover::Unseen | Cover::Cavern) {
        flora::grow(plot);
    }
}
