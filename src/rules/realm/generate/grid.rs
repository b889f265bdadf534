//! A value for every hex of the map, and the floods and noise that fill one.

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, VecDeque},
    ops::{Index, IndexMut},
};

use hexx::Hex;
use rand::RngExt;

use super::Rng;

#[derive(Clone)]
pub struct Grid<T> {
    radius: u8,
    /// A square of axial coordinates, then one cell that stands for everything beyond it.
    cells: Vec<T>,
}

impl<T: Clone> Grid<T> {
    pub fn filled(radius: u8, value: T) -> Self {
        let side = 2 * usize::from(radius) + 1;
        Self { radius, cells: vec![value; side * side + 1] }
    }
}

impl<T> Grid<T> {
    fn slot(&self, hex: Hex) -> usize {
        let radius = i32::from(self.radius);
        if hex.length() > radius {
            return self.cells.len() - 1;
        }
        ((hex.y + radius) * (2 * radius + 1) + hex.x + radius) as usize
    }
}

impl<T> Index<Hex> for Grid<T> {
    type Output = T;

    fn index(&self, hex: Hex) -> &T {
        &self.cells[self.slot(hex)]
    }
}

impl<T> IndexMut<Hex> for Grid<T> {
    fn index_mut(&mut self, hex: Hex) -> &mut T {
        let slot = self.slot(hex);
        &mut self.cells[slot]
    }
}

pub fn all_hexes(radius: u8) -> impl Iterator<Item = Hex> {
    Hex::ZERO.range(radius.into())
}

/// The square of the straight-line distance, which makes round shapes where hex distance makes hexagons.
pub fn span_squared(from: Hex, to: Hex) -> i32 {
    let Hex { x, y } = to - from;
    x * x + x * y + y * y
}

/// The member of `hexes` that is nearest their mean.
pub fn middle(hexes: &[Hex]) -> Hex {
    let (sum, count) = (hexes.iter().copied().sum(), hexes.len() as i32);
    hexes.iter().copied().min_by_key(|&hex| span_squared(hex * count, sum)).unwrap_or_default()
}

/// Whether an area stays in one piece without `hex`, as it must if its neighbours there form a single arc.
pub fn can_spare(hex: Hex, in_area: impl Fn(Hex) -> bool) -> bool {
    let inside = hex.all_neighbors().map(in_area);
    let arcs = (0..6).filter(|&at| inside[at] && !inside[(at + 1) % 6]).count();
    arcs == 1 || inside == [true; 6]
}

/// Smooth noise in 0..=255, with features about `scale` hexes wide.
pub fn noise(rng: &mut Rng, radius: u8, scale: i32) -> Grid<i32> {
    let mut knots = Grid::filled(radius / scale as u8 + 3, 0);
    knots.cells.fill_with(|| rng.random_range(0..=255));
    let mut field = Grid::filled(radius, 0);
    for hex in all_hexes(radius) {
        let knot = |x, y| knots[Hex::new(hex.x.div_euclid(scale) + x, hex.y.div_euclid(scale) + y)];
        let (x, y) = (hex.x.rem_euclid(scale), hex.y.rem_euclid(scale));
        let blend = if x + y <= scale {
            knot(0, 0) * (scale - x - y) + knot(1, 0) * x + knot(0, 1) * y
        } else {
            knot(1, 1) * (x + y - scale) + knot(1, 0) * (scale - y) + knot(0, 1) * (scale - x)
        };
        field[hex] = blend / scale;
    }
    field
}

/// Steps from the nearest source, through hexes that are `open`.
pub fn steps_from(radius: u8, sources: impl IntoIterator<Item = Hex>, open: impl Fn(Hex) -> bool) -> Grid<Option<i32>> {
    let mut steps = Grid::filled(radius, None);
    let mut queue: VecDeque<_> = sources.into_iter().map(|hex| (hex, 0)).collect();
    queue.iter().for_each(|&(hex, _)| steps[hex] = Some(0));
    while let Some((hex, so_far)) = queue.pop_front() {
        for next in hex.all_neighbors() {
            if next.length() <= radius.into() && steps[next].is_none() && open(next) {
                steps[next] = Some(so_far + 1);
                queue.push_back((next, so_far + 1));
            }
        }
    }
    steps
}

/// Hexes waiting their turn, cheapest first and with ties in a fixed order.
#[derive(Default)]
pub struct Frontier(BinaryHeap<Reverse<(i32, [i32; 2])>>);

impl Frontier {
    pub fn push(&mut self, cost: i32, hex: Hex) {
        self.0.push(Reverse((cost, hex.to_array())));
    }

    pub fn pop(&mut self) -> Option<(i32, Hex)> {
        self.0.pop().map(|Reverse((cost, hex))| (cost, Hex::from_array(hex)))
    }
}
