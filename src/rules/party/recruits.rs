//! The heroes who set out, and those who join at the Inn in place of the dead.

use bevy::prelude::{App, In, IntoSystem, Res, World, default};
use hexx::Hex;

use crate::{
    content::{Awesome, Bar, Content, Gold, HeroId, MAX_HEROES, Num, Rations, Role},
    rules::{
        engine::{Acting, AddRule, Journal, Lookup, Spawn, Spawner, Tables},
        figure::{NewFigure, check_bar, heroes},
        model::{
            common::{Refusal, Uid},
            figure::AwesomePoints,
            party::{Build, Graves, HeroJoined, Members, Pack, Position, Purse, Recruit},
            social::Standing,
        },
        realm::{here, place_at},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(name_the_recruit.pipe(enlist_the_recruit));
}

fn spawn_hero(spawner: &mut Spawner, content: &Content, figure: NewFigure) -> Uid {
    let hero = figure.spawn(spawner);
    spawner.attach(
        hero,
        AwesomePoints { points: Awesome(content.num(Num::StartingAwesome)), spent: Awesome(0), feats: 0, advances: 0 },
    );
    hero
}

/// One hero of a party that is setting out.
pub struct Founder {
    pub kind: HeroId,
    /// As the template has it, if `None`.
    pub build: Option<Build>,
    pub has_sp: bool,
}

impl From<HeroId> for Founder {
    fn from(kind: HeroId) -> Self {
        Self { kind, build: None, has_sp: true }
    }
}

/// Gives the heroes, whose names may still need numbers.
pub fn gather_party(
    In((founders, hex)): In<(Vec<Founder>, Hex)>,
    mut party: Acting<(&mut Members, &mut Position, &mut Purse, &mut Pack, &mut Standing)>,
    mut spawner: Spawner,
    content: Res<Tables>,
) -> Vec<Uid> {
    let (mut members, mut position, mut purse, mut pack, mut standing) = party.get_mut();
    // A scratch party is as its templates have it.
    let vacancies = if founders.iter().all(|founder| founder.build.is_some()) {
        MAX_HEROES.saturating_sub(founders.len())
    } else {
        0
    };
    let more_boxes = match vacancies {
        3 => content.num(Num::LoneBoxes),
        2 => content.num(Num::LoneBoxes) / 2,
        _ => 0,
    };
    for Founder { kind, build, has_sp } in founders {
        let figure = NewFigure::hero(&content, kind).tougher_by(more_boxes);
        let figure = if let Some(build) = &build { figure.built_as(build) } else { figure };
        members.heroes.push(spawn_hero(&mut spawner, &content, if has_sp { figure } else { figure.without_sp() }));
    }
    members.berths = members.heroes.len();
    position.hex = hex;
    standing.groups.extend(content.groups.ids().map(|group| (group, default())));
    purse.gold = Gold(content.num(Num::StartingGold)) * members.berths as i32
        + Gold(content.num(Num::VacancyGold)) * vacancies as i32;
    pack.rations = Rations(content.num(Num::StartingRations)) * members.berths as i32;
    members.heroes.clone()
}

pub fn check_recruit(world: &World, id: HeroId) -> Result<(), Refusal> {
    world.content().heroes.find(id.as_ref())?;
    let (members, gold, price) = (world.own::<Members>(), world.own::<Purse>().gold, Gold(world.num(Num::RecruitGold)));
    let at_the_inn =
        place_at(world, here(world)).is_some_and(|(_, place)| matches!(place.role, Role::Dwelling { start: true, .. }));
    if !at_the_inn || members.heroes.len() >= members.berths {
        return Err(Refusal::NoRecruits);
    }
    if gold < price { Err(Refusal::TooDear(price - gold)) } else { check_bar(world, Bar::Gold) }
}

fn name_the_recruit(In(Recruit(kind)): In<Recruit>, world: &World) -> (HeroId, Build) {
    let usual = Build::usual(&world.content().heroes[kind]);
    let living = heroes(world).iter().map(|other| world.name(*other));
    let taken = Vec::from_iter(living.chain(world.own::<Graves>().0.iter().map(|dead| &*dead.name)));
    let mut names = [usual.name.clone()].into_iter().chain((2..).map(|nth| format!("{} {nth}", usual.name)));
    let name = names.find(|name| !taken.contains(&&**name)).unwrap_or_default();
    (kind, Build { name, ..usual })
}

fn enlist_the_recruit(
    In((kind, build)): In<(HeroId, Build)>,
    mut party: Acting<(&mut Members, &mut Purse)>,
    mut spawner: Spawner,
    content: Res<Tables>,
    mut journal: Journal,
) {
    let (mut members, mut purse) = party.get_mut();
    let who = spawn_hero(&mut spawner, &content, NewFigure::hero(&content, kind).built_as(&build));
    purse.gold -= Gold(content.num(Num::RecruitGold));
    members.heroes.push(who);
    journal.record(HeroJoined { who, kind });
}
