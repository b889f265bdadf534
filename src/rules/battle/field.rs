//! The battlefield: three to seven arenas, laid out from the terrain, the place and the weather.

use pathfinding::prelude::dijkstra_all;

use crate::rules::prelude::*;

const MOST_ARENAS: usize = 7;
const FEWEST_ARENAS: u8 = 3;

/// An arena's number on its battlefield.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ArenaIx(pub(crate) u8);

impl ArenaIx {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// Two arenas are joined when their cells are neighbours.
#[derive(Component, Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Arena {
    pub name: String,
    pub kind: ArenaKind,
    pub features: Vec<Feature>,
    pub exit: bool,
    pub cell: Hex,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Field {
    pub arenas: Vec<Uid>,
    pub walls: Vec<Wall>,
    pub hazards: Vec<Lingering>,
    /// Steps between each pair, never by way of a cliff.
    distances: Vec<Vec<u8>>,
}

pub fn arena(world: &impl Lookup, at: ArenaIx) -> &Arena {
    world.arena(at)
}

pub fn arenas<L: Lookup>(world: &L) -> impl Iterator<Item = ArenaIx> + use<L> {
    (0..battle(world).field.arenas.len() as u8).map(ArenaIx)
}

pub fn distance(world: &impl Lookup, from: ArenaIx, to: ArenaIx) -> u8 {
    battle(world).field.distances[from.index()][to.index()]
}

pub fn gap(world: &impl Lookup, one: Uid, other: Uid) -> u8 {
    distance(world, fighter(world, one).arena, fighter(world, other).arena)
}

pub fn adjacent(world: &impl Lookup, to: ArenaIx) -> impl Iterator<Item = ArenaIx> {
    arenas(world).filter(move |other| distance(world, to, *other) == 1)
}

/// The arenas, with the party's first, and which of them the foes start in.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Layout {
    pub arenas: Vec<Arena>,
    pub foes_at: ArenaIx,
}

impl Layout {
    /// A row of arenas with an exit at each end, for exact odds and tests.
    pub fn row(grounds: &[(ArenaKind, &[Feature])], foes_at: u8) -> Self {
        let arena = |(at, (kind, features)): (usize, &(ArenaKind, &[Feature]))| Arena {
            name: format!("{kind} ground"),
            kind: *kind,
            features: features.to_vec(),
            exit: at == 0 || at + 1 == grounds.len(),
            cell: Hex::new(at as i32, 0),
        };
        Self { arenas: grounds.iter().enumerate().map(arena).collect(), foes_at: ArenaIx(foes_at) }
    }

    pub fn build(self, world: &mut World) -> Field {
        let arenas = &self.arenas;
        let from = |start: usize| {
            let onward = |&at: &usize| {
                let passable = at == start || !arenas[at].features.contains(&Feature::Cliff);
                let joined = move |next: &usize| passable && arenas[at].cell.distance_to(arenas[*next].cell) == 1;
                (0..arenas.len()).filter(joined).map(|next| (next, 1u8))
            };
            let reached = dijkstra_all(&start, onward);
            (0..arenas.len())
                .map(|to| if to == start { 0 } else { reached.get(&to).map_or(u8::MAX, |way| way.1) })
                .collect()
        };
        let distances = (0..arenas.len()).map(from).collect();
        Field {
            distances,
            walls: Vec::new(),
            hazards: Vec::new(),
            arenas: self.arenas.into_iter().map(|arena| world.enrol(arena)).collect(),
        }
    }
}

/// What the foes' nature asks of the ground.
#[derive(Default)]
struct Habitat {
    home: Option<Feature>,
    nearby: Option<Feature>,
    cliff: bool,
    distance: bool,
}

fn habitat(content: &Content, foes: &[Template]) -> Habitat {
    let mut habitat = Habitat::default();
    let creatures = foes
        .iter()
        .filter_map(|foe| if let Template::Creature(id) = foe { Some(&content.creatures[*id]) } else { None });
    for ability in creatures.flat_map(|creature| &creature.abilities).map(|id| &content.abilities[*id]) {
        habitat.cliff |= ability.power.as_ref().is_some_and(|power| power.aim == Aim::Arena(Feature::Cliff));
        for each in &ability.traits {
            match each {
                Trait::Dwells(feature) => habitat.home = Some(*feature),
                Trait::Seeks(feature) => habitat.nearby = Some(*feature),
                Trait::OpensAtDistance => habitat.distance = true,
                _ => {}
            }
        }
    }
    habitat
}

struct Mason<'a> {
    fate: &'a mut Fate,
    unused: Vec<&'a ArenaTemplate>,
    arenas: Vec<Arena>,
}

impl Mason<'_> {
    /// Lays an unused template, one of this place if there is one, that has `wanted`. Cliffs come only when wanted.
    fn lay(&mut self, cell: Hex, wanted: Option<Feature>, of_the_place: bool) {
        let has = |template: &ArenaTemplate, feature| template.features.contains(&feature);
        let fits = |own: &ArenaTemplate| {
            wanted.is_none_or(|wanted| has(own, wanted)) && has(own, Feature::Cliff) == (wanted == Some(Feature::Cliff))
        };
        let fitting = |special: bool| -> Vec<_> {
            (0..self.unused.len())
                .filter(|at| fits(self.unused[*at]) && self.unused[*at].place.is_some() == special)
                .collect()
        };
        let choices =
            Some(fitting(true)).filter(|special| of_the_place && !special.is_empty()).unwrap_or_else(|| fitting(false));
        let arena = match self.fate.pick(Stream::Battle, &choices).map(|at| self.unused.remove(*at)) {
            Some(own) => {
                Arena { name: own.name.clone(), kind: own.kind, features: own.features.clone(), exit: false, cell }
            }
            None => {
                let name = wanted.map_or("Bare Ground".to_owned(), |feature| format!("{feature} Ground"));
                Arena { name, kind: ArenaKind::Neutral, features: wanted.into_iter().collect(), exit: false, cell }
            }
        };
        self.arenas.push(arena);
    }

    /// A free cell beside `beside`, or beside any arena. The field stays within three rows, so that it fits a screen.
    fn free_cell(&mut self, beside: Option<Hex>) -> Option<Hex> {
        let cells: Vec<_> = self.arenas.iter().map(|arena| arena.cell).collect();
        let touching = |cell: &Hex| cells.iter().filter(|other| other.distance_to(*cell) == 1).count();
        let around = cells
            .iter()
            .filter(|cell| beside.is_none_or(|beside| beside == **cell))
            .flat_map(|cell| cell.all_neighbors());
        let free: Vec<_> = around.filter(|cell| !cells.contains(cell) && cell.y.abs() <= 1).collect();
        let snug: Vec<_> = free.iter().copied().filter(|cell| touching(cell) >= 2).collect();
        self.fate.pick(Stream::Battle, if snug.is_empty() { &free } else { &snug }).copied()
    }
}

pub fn lay_out(content: &Content, fate: &mut Fate, muster: &BeginBattle) -> Layout {
    let habitat = habitat(content, &muster.foes);
    let belongs = |own: &&ArenaTemplate| match own.place {
        Some(place) => Some(place) == muster.place,
        None => {
            own.terrains.contains(&muster.terrain) && own.weather.is_none_or(|quirk| muster.quirks.contains(&quirk))
        }
    };
    let gap = match muster.surprised {
        _ if habitat.distance || habitat.home.is_some() || muster.guarded || muster.cut_off => 1,
        Some(_) => 0,
        None => fate.face(Stream::Battle, 2),
    };
    let count = usize::from(FEWEST_ARENAS + fate.face(Stream::Battle, 2) + fate.face(Stream::Battle, 3) - 2);
    let rocky = matches!(muster.terrain, Terrain::Mountain | Terrain::Cavern) && fate.face(Stream::Battle, 4) == 1;
    let unused = content.arenas.iter().map(|(_, own)| own).filter(belongs).collect();
    let mut mason = Mason { fate, unused, arenas: Vec::new() };
    let lair = Hex::new(gap.into(), 0);
    for cell in (0..=lair.x).map(|x| Hex::new(x, 0)) {
        mason.lay(cell, habitat.home.filter(|_| cell == lair), cell == lair);
    }
    if muster.cut_off {
        mason.lay(lair + Hex::X, None, false);
    }
    if let Some(cell) = habitat.nearby.and_then(|_| mason.free_cell(Some(lair))) {
        mason.lay(cell, habitat.nearby, false);
    }
    while let Some(cell) = (mason.arenas.len() < count).then(|| mason.free_cell(None)).flatten() {
        mason.lay(cell, None, false);
    }
    // Each side's way out lies at its own end of the field.
    let along = |arena: &&mut Arena| 2 * arena.cell.x + arena.cell.y;
    mason.arenas.iter_mut().max_by_key(along).into_iter().for_each(|far| far.exit = true);
    mason.arenas.iter_mut().min_by_key(along).filter(|_| !muster.cut_off).into_iter().for_each(|near| near.exit = true);
    if let Some(cell) =
        ((habitat.cliff || rocky) && mason.arenas.len() < MOST_ARENAS).then(|| mason.free_cell(Some(lair))).flatten()
    {
        mason.lay(cell, Some(Feature::Cliff), false);
    }
    Layout { arenas: mason.arenas, foes_at: ArenaIx(gap) }
}
