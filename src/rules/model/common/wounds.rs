//! Wounds: a row of numbered boxes.

use bevy::prelude::Component;
use serde::{Deserialize, Serialize};

/// A wound box's number, from 1. One above the top box stands for a wound that no box can hold.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct WoundBox(pub u8);

impl WoundBox {
    pub const FIRST: Self = Self(1);

    pub fn numbered(number: i32) -> Self {
        Self(number.clamp(0, 99) as u8)
    }
}

impl std::fmt::Display for WoundBox {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "box {}", self.0)
    }
}

#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wounds {
    pub lowest: WoundBox,
    pub top: WoundBox,
    /// A bit for each box, by its number.
    marked: u32,
}

impl Wounds {
    pub fn new(lowest: WoundBox, top: WoundBox) -> Self {
        Self { lowest, top, marked: 0 }
    }

    pub fn boxes(self) -> impl DoubleEndedIterator<Item = WoundBox> {
        (self.lowest.0..=self.top.0).map(WoundBox)
    }

    pub fn is_marked(self, at: WoundBox) -> bool {
        self.marked.checked_shr(at.0.into()).is_some_and(|bits| bits & 1 == 1)
    }

    pub fn marked(self) -> impl DoubleEndedIterator<Item = WoundBox> {
        self.boxes().filter(move |at| self.is_marked(*at))
    }

    pub fn count(self) -> u32 {
        self.marked.count_ones()
    }

    /// How many boxes above `at` are unmarked.
    pub fn spare_above(self, at: WoundBox) -> u32 {
        let marked = self.marked.checked_shr(u32::from(at.0) + 1).unwrap_or_default().count_ones();
        u32::from(self.top.0.saturating_sub(at.0)).saturating_sub(marked)
    }

    /// Where a wound on `named` ends up after climbing past marked boxes; `None` below the lowest box.
    pub fn landing(self, named: WoundBox) -> Option<WoundBox> {
        (named.0..=u8::MAX).map(WoundBox).find(|at| !self.is_marked(*at)).filter(|_| named >= self.lowest)
    }

    pub fn mark(&mut self, at: WoundBox) {
        if at <= self.top {
            self.marked |= 1 << at.0;
        }
    }

    pub fn clear(&mut self, at: WoundBox) {
        self.marked &= !(1 << at.0);
    }

    /// Clears up to `count` of the lowest marked boxes, but never the top one.
    pub fn rest(&mut self, count: usize) {
        let before = *self;
        before.marked().filter(|at| *at < before.top).take(count).for_each(|at| self.clear(at));
    }

    pub fn heal_highest(&mut self, count: usize) {
        let before = *self;
        before.marked().rev().take(count).for_each(|at| self.clear(at));
    }

    pub fn heal(&mut self) {
        self.marked = 0;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn marked(boxes: &[u8]) -> Wounds {
        let mut wounds = Wounds::new(WoundBox::FIRST, WoundBox(5));
        boxes.iter().for_each(|at| wounds.mark(WoundBox(*at)));
        wounds
    }

    #[test]
    fn a_wound_climbs_past_marked_boxes() {
        assert_eq!(marked(&[2, 3]).landing(WoundBox(2)), Some(WoundBox(4)));
        assert_eq!(marked(&[2, 3]).landing(WoundBox(1)), Some(WoundBox(1)));
        assert_eq!(marked(&[4, 5]).landing(WoundBox(4)), Some(WoundBox(6)));
    }

    #[test]
    fn rest_clears_the_lowest_boxes_and_never_the_top() {
        let mut wounds = marked(&[1, 3, 4, 5]);
        wounds.rest(2);
        assert_eq!(wounds, marked(&[4, 5]));
        wounds.rest(2);
        assert_eq!(wounds, marked(&[5]));
    }
}
