//! What only a game on show allows: going to another moment of it, and setting its dice.

use crate::rules::{
    engine::{Alter, Lookup},
    game::{Chronicle, Game, Snapshot},
    model::common::{DieNo, RandomStreams},
};

/// A whole game, as it once stood.
#[derive(Clone)]
pub struct Still {
    state: Snapshot,
    pub chronicle: Chronicle,
}

impl Game {
    pub(crate) fn still(&self) -> Still {
        Still { state: self.snapshot(), chronicle: self.chronicle.clone() }
    }

    pub(crate) fn go_to(&mut self, still: &Still) {
        still.state.clone().restore(&mut self.world);
        self.chronicle.clone_from(&still.chronicle);
        self.checkpoint = None;
    }

    pub(crate) fn next_die(&self) -> DieNo {
        self.world.own::<RandomStreams>().next
    }

    /// Those of `from` and the dice after it.
    pub(crate) fn fixed_dice(&self, from: DieNo) -> Vec<u8> {
        self.world.own::<RandomStreams>().fixed.range(from..).map(|(_, face)| *face).collect()
    }

    pub(crate) fn fix_dice(&mut self, from: DieNo, faces: &[u8]) {
        self.world.dice().fix(from, faces);
        self.checkpoint = None;
    }

    /// Goes back to `still`, but with the dice fixed as they are now.
    pub(crate) fn go_to_keeping_dice(&mut self, still: &Still) {
        let fixed = std::mem::take(&mut self.world.dice().fixed);
        self.go_to(still);
        self.world.dice().fixed = fixed;
    }
}
