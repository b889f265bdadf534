//! Laying out a battlefield of three to seven arenas, from the terrain, the place and the weather.

use bevy::prelude::World;
use hexx::Hex;

use crate::{
    content::{Aim, ArenaKind, ArenaTemplate, Content, CreatureId, DrawnLair, Feature, Quirk, Terrain, Trait},
    rules::{
        engine::Lookup,
        figure::drawn_lair,
        model::{
            battle::{Arena, ArenaIx, BeginBattle, FieldLayout, Side},
            common::{RandomStreams, Stream},
            figure::Template,
            realm::Location,
            social::Escorting,
        },
        realm::{has_quirk, here, place_at, terrain_here},
    },
};

const MOST_ARENAS: usize = 7;

const FEWEST_ARENAS: u8 = 3;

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

fn arena_from(own: &ArenaTemplate, cell: Hex) -> Arena {
    Arena { name: own.name.clone(), kind: own.kind, features: own.features.clone(), exit: false, cell }
}

struct FieldBuilder<'a> {
    content: &'a Content,
    dice: &'a mut RandomStreams,
    unused: Vec<&'a ArenaTemplate>,
    arenas: Vec<Arena>,
}

impl FieldBuilder<'_> {
    /// Lays an unused template, one of this place if there is one, that has `wanted`. Cliffs come only when wanted,
    /// and nobody starts on ground that wounds.
    fn lay(&mut self, cell: Hex, wanted: Option<Feature>, of_the_place: bool) {
        let has = |template: &ArenaTemplate, feature| template.features.contains(&feature);
        let is_start = self.arenas.len() < 2 && wanted.is_none();
        let fits = |own: &ArenaTemplate| {
            !(is_start && own.features.iter().any(|feature| !self.content.features[*feature].each_round.is_empty()))
                && wanted.is_none_or(|wanted| has(own, wanted))
                && has(own, Feature::Cliff) == (wanted == Some(Feature::Cliff))
        };
        let fitting = |special: bool| -> Vec<_> {
            (0..self.unused.len())
                .filter(|at| fits(self.unused[*at]) && self.unused[*at].place.is_some() == special)
                .collect()
        };
        let choices =
            Some(fitting(true)).filter(|special| of_the_place && !special.is_empty()).unwrap_or_else(|| fitting(false));
        let arena = match self.dice.pick(Stream::Battle, &choices).map(|at| self.unused.remove(*at)) {
            Some(own) => arena_from(own, cell),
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
        self.dice.pick(Stream::Battle, if snug.is_empty() { &free } else { &snug }).copied()
    }
}

/// The entrance, the heart, an arena on each side of the two, and one behind. `home` is what the guardian must stand in.
fn lay_out_lair(content: &Content, lair: &DrawnLair, home: Option<Feature>) -> FieldLayout {
    let ids = [lair.entrance, lair.heart].into_iter().chain(lair.grounds);
    let cells = [Hex::ZERO, Hex::X, Hex::new(1, -1), Hex::new(0, 1), Hex::new(2, 0)];
    let mut arenas = Vec::from_iter(ids.zip(cells).map(|(id, cell)| arena_from(&content.arenas[id], cell)));
    let lacking = home.filter(|feature| !arenas[1].features.contains(feature));
    arenas[1].features.extend(lacking);
    arenas[0].exit = true;
    FieldLayout { arenas, foes_at: ArenaIx(1) }
}

pub fn lay_out(content: &Content, dice: &mut RandomStreams, muster: &BeginBattle) -> FieldLayout {
    let habitat = habitat(content, &muster.foes);
    if let Some(lair) = drawn_lair(content, muster.place, muster.lair) {
        return lay_out_lair(content, &lair, habitat.home);
    }
    let belongs = |own: &&ArenaTemplate| match own.place {
        Some(place) => Some(place) == muster.place,
        None => {
            own.terrains.contains(&muster.terrain) && own.weather.is_none_or(|quirk| muster.quirks.contains(&quirk))
        }
    };
    let is_upon_them =
        muster.surprised == Some(Side::Party) && !habitat.distance && habitat.home.is_none() && !muster.cut_off;
    // Never further, so that blows fall from the first round.
    let gap = u8::from(!is_upon_them);
    let count = usize::from(FEWEST_ARENAS + dice.face(Stream::Battle, 2) + dice.face(Stream::Battle, 3) - 2);
    let rocky = matches!(muster.terrain, Terrain::Mountain | Terrain::Cavern) && dice.face(Stream::Battle, 4) == 1;
    let unused = content.arenas.iter().map(|(_, own)| own).filter(belongs).collect();
    let mut builder = FieldBuilder { content, dice, unused, arenas: Vec::new() };
    let lair = Hex::new(gap.into(), 0);
    for cell in (0..=lair.x).map(|x| Hex::new(x, 0)) {
        builder.lay(cell, habitat.home.filter(|_| cell == lair), cell == lair);
    }
    if muster.cut_off {
        builder.lay(lair + Hex::X, None, false);
    }
    if let Some(cell) = habitat.nearby.and_then(|_| builder.free_cell(Some(lair))) {
        builder.lay(cell, habitat.nearby, false);
    }
    while let Some(cell) = (builder.arenas.len() < count).then(|| builder.free_cell(None)).flatten() {
        builder.lay(cell, None, false);
    }
    // Each side's way out lies at its own end of the field.
    let along = |arena: &&mut Arena| 2 * arena.cell.x + arena.cell.y;
    if let Some(far) = builder.arenas.iter_mut().max_by_key(along) {
        far.exit = true;
    }
    if let Some(near) = builder.arenas.iter_mut().min_by_key(along).filter(|_| !muster.cut_off) {
        near.exit = true;
    }
    if let Some(cell) = ((habitat.cliff || rocky) && builder.arenas.len() < MOST_ARENAS)
        .then(|| builder.free_cell(Some(lair)))
        .flatten()
    {
        builder.lay(cell, Some(Feature::Cliff), false);
    }
    FieldLayout { arenas: builder.arenas, foes_at: ArenaIx(gap) }
}

impl BeginBattle {
    /// Where the party stands, in today's weather.
    pub fn here(world: &World, foes: &[CreatureId]) -> Self {
        Self {
            place: place_at(world, here(world)).map(|(spot, _)| world.component::<Location>(spot).place),
            quirks: [Quirk::Wet, Quirk::Frost, Quirk::Murk]
                .into_iter()
                .filter(|quirk| has_quirk(world, *quirk))
                .collect(),
            ward: escorted(world),
            ..Self::new(foes.iter().copied().map(Template::Creature).collect(), terrain_here(world))
        }
    }
}

/// The traveller who would stand with the party in a battle.
pub fn escorted(world: &World) -> Option<CreatureId> {
    world.content().groups[world.own::<Escorting>().0.as_ref()?.group].roster.first().copied()
}
