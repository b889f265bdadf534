//! A party's goals, and how its game ends.

use bevy::prelude::{App, In, Query, Res, ResMut, World, default};

use super::score::{goals_are_met, held};
use crate::{
    content::{Gold, Measure, Moon, Num, Points},
    rules::{
        engine::{Acting, ActingParty, AddRule, Agenda, ByUid, Journal, Lookup, StepStack, Tables, playing},
        figure::maybe_battle,
        model::{
            battle::{AdviceGiven, Disband},
            campaign::{Ending, Finish, GameEnded, Goal, Missions, Mode, Quest, Saga},
            common::{PartyId, Refusal, Uid, take_from},
            figure::{Template, Thing},
            magic::{Caster, SpellPaidFor},
            party::{Graves, Members},
            realm::{Calendar, Day},
            rivals::{ChangedHands, Rivalry},
            social::{Ware, WaresSold},
        },
        party::possessions,
        realm::{dawn_if_all_sleep, dwelling_at, here, today},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(count_the_advice)
        .on(count_the_spell)
        .on(discount_what_was_brought)
        .on(discount_what_a_rival_buys)
        .on(finish)
        .on(close_the_books)
        .on(send_the_rivals_home)
        .on(wake_the_others);
}

pub fn check_retirement(world: &World) -> Result<(), Refusal> {
    if world.own::<Quest>().mode != Mode::Wander {
        return Err(Refusal::NotWandering);
    }
    let is_home = today(world) > Day::FIRST && dwelling_at(world, here(world)).is_some();
    is_home.then_some(()).ok_or(Refusal::CannotRetireHere)
}

/// Only what is gained from now on counts.
pub fn draw_up_goals(In((mode, points, moon)): In<(Mode, Points, Moon)>, world: &World) -> Quest {
    let (content, season) = (world.content(), world.resource::<Calendar>().first_season);
    let gain = |measure, needed, points| Goal { measure, at_start: held(world, measure), needed, points };
    let heroes = world.members().heroes.len();
    let chosen = |measure| gain(measure, points.needed(content, season, heroes, measure), points.on(measure));
    let mut goals = Vec::from(Measure::CHOSEN.map(chosen));
    goals.push(gain(Measure::Sites, if mode == Mode::Quest { content.num(Num::SitesToLoot) } else { 0 }, 0));
    if world.own::<Missions>().open.iter().any(|own| content.missions[own.id].is_a_climax()) {
        goals.push(gain(Measure::Climax, 1, content.num(Num::ClimaxPoints) as u8));
    }
    if mode == Mode::Saga {
        let chapters = world.own::<Saga>().trail.len();
        goals.insert(0, gain(Measure::Chapters, chapters as i32, chapters as u8));
        goals.insert(1, Goal { measure: Measure::Dwellings, at_start: 0, needed: 1, points: 1 });
        goals.insert(2, gain(Measure::Allies, 0, 1));
    }

    Quest { mode, goals, outfit: possessions(world).collect(), moon, ..default() }
}

impl Quest {
    /// Moves the mark from which gold is counted, if this is something that the party set out with.
    fn discount(&mut self, sold: Thing, price: Gold) {
        if take_from(&mut self.outfit, sold) {
            self.raise_the_mark(price);
        }
    }

    fn raise_the_mark(&mut self, by: Gold) {
        for goal in self.goals.iter_mut().filter(|goal| goal.measure == Measure::Gold) {
            goal.at_start += by.0;
        }
    }
}

fn discount_what_was_brought(
    In(WaresSold { lines, .. }): In<WaresSold>,
    mut party: Acting<(&mut Quest, &Members)>,
    templates: ByUid<&Template>,
    content: Res<Tables>,
) {
    let (mut quest, members) = party.get_mut();
    let came_with = |root| {
        let knew =
            |hero: &Uid| matches!(*templates.get(*hero), Template::Hero(id) if content.heroes[id].starts_with(root));
        members.heroes.iter().any(knew)
    };
    for (ware, price) in lines {
        match ware {
            Ware::Item(thing) => quest.discount(thing, price),
            Ware::Spell(root) if came_with(root) => quest.raise_the_mark(price),
            _ => {}
        }
    }
}

fn discount_what_a_rival_buys(
    In(ChangedHands { from, things, gold, .. }): In<ChangedHands>,
    mut quest: Acting<&mut Quest>,
) {
    if let ([thing], true) = (&things[..], from == quest.id() && gold < Gold(0)) {
        quest.get_mut().discount(*thing, gold * -1);
    }
}

pub fn take_up_the_quest(In(quest): In<Quest>, mut party: Acting<&mut Quest>) {
    *party.get_mut() = quest;
}

/// A spell counts once it is cast, if no hero of the party, living or dead, came with its root.
fn count_the_spell(
    In(SpellPaidFor { who, spell, .. }): In<SpellPaidFor>,
    mut party: Acting<(&mut Quest, &Members, &Graves)>,
    casters: ByUid<(&Template, &Caster)>,
    content: Res<Tables>,
) {
    let (mut quest, members, graves) = party.get_mut();
    if !members.heroes.contains(&who) || !casters.get(who).1.knows(spell) {
        return;
    }
    let living = members.heroes.iter().map(|hero| *casters.get(*hero).0);
    let mut callings = living.chain(graves.0.iter().map(|dead| Template::Hero(dead.hero)));
    if !callings.any(|calling| matches!(calling, Template::Hero(id) if content.heroes[id].starts_with(spell.root))) {
        quest.mastered.insert(spell.root);
    }
}

fn count_the_advice(_: In<AdviceGiven>, mut quest: Acting<&mut Quest>) {
    let advice = &mut quest.get_mut().into_inner().advice;
    *advice = advice.saturating_add(1);
}

fn finish(In(cause): In<Finish>, world: &World, mut journal: Journal) {
    let mode = world.own::<Quest>().mode;
    let ending = match (cause, mode) {
        (Finish::Wiped, _) => Ending::Died,
        (Finish::Overrun, _) => Ending::Lost,
        (_, Mode::Wander) => Ending::Retired,
        _ if goals_are_met(world) => Ending::Won,
        _ => Ending::Lost,
    };
    journal.record(GameEnded { ending, cause, mode });
}

fn close_the_books(
    In(GameEnded { ending, .. }): In<GameEnded>,
    mut quest: Acting<&mut Quest>,
    mut steps: ResMut<StepStack>,
) {
    quest.get_mut().ending = Some(ending);
    steps.cancel(quest.id(), |_| true);
}

/// The player's ending is theirs too.
fn send_the_rivals_home(
    _: In<GameEnded>,
    acting: Res<ActingParty>,
    mut parties: Query<(&PartyId, &Rivalry, &mut Quest)>,
    mut steps: ResMut<StepStack>,
) {
    for (party, _, mut quest) in
        parties.iter_mut().filter(|(_, rivalry, _)| acting.id == PartyId::PLAYER && rivalry.0.is_some())
    {
        quest.ending.get_or_insert(Ending::Retired);
        steps.cancel(*party, |_| true);
    }
}

/// A party that is wiped out leaves its last battle on the field, which has to be cleared if others play on.
fn wake_the_others(_: In<GameEnded>, world: &World, mut agenda: Agenda) {
    if playing(world).next().is_some()
        && maybe_battle(world).is_some_and(|battle| battle.owners.party == Some(world.acting()))
    {
        agenda.then(Disband);
    }
    dawn_if_all_sleep(world, &mut agenda);
}
