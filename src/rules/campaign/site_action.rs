//! What can be done only at one place: a saga's chapter, a siege, or a landmark's wonder.

use bevy::prelude::{App, In, Res, World};

use super::{
    chaos::siege_battle,
    saga::{chapter_battle, check_chapter},
};
use crate::{
    content::{Days, Num, Wonder},
    rules::{
        engine::{AddRule, Agenda, Journal, Lookup, Spawn, Spawner, Tables},
        figure::able_heroes,
        model::{
            battle::BeginBattle,
            campaign::{Chaos, CloseChapter, Dormant, SiteAction, WonderDared},
            common::{Refusal, Uid},
            encounter::Stopped,
            figure::{Origin, Target},
            realm::Calendar,
        },
        realm::{date_of, here, place_at, today},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(act_at_the_site).on(let_the_wonder_rest);
}

fn wonder_here(world: &World) -> Option<(Uid, &Wonder)> {
    place_at(world, here(world)).and_then(|(uid, place)| Some((uid, place.wonder.as_ref()?)))
}

/// The battle that it would begin, wherever the party stands.
pub fn site_action_battle(world: &World, site_action: SiteAction) -> Option<BeginBattle> {
    match site_action {
        SiteAction::Chapter => chapter_battle(world),
        SiteAction::Siege => siege_battle(world),
        SiteAction::Wonder => None,
    }
}

pub fn check_site_action(world: &World, site_action: SiteAction) -> Result<(), Refusal> {
    match site_action {
        SiteAction::Chapter => check_chapter(world)?,
        SiteAction::Siege => {
            _ = world
                .resource::<Chaos>()
                .siege
                .as_ref()
                .filter(|siege| siege.hex == here(world))
                .ok_or(Refusal::NotHere)?
        }
        SiteAction::Wonder => match world.maybe(wonder_here(world).ok_or(Refusal::NotHere)?.0) {
            Some(&Dormant(until)) if today(world) < until => return Err(Refusal::Dormant(date_of(world, until))),
            _ => {}
        },
    }
    able_heroes(world).first().map(drop).ok_or(Refusal::NobodyAble)
}

fn act_at_the_site(In(action): In<SiteAction>, world: &World, mut journal: Journal, mut agenda: Agenda) {
    if let Some(battle) = site_action_battle(world, action) {
        journal.record(Stopped);
        return agenda.then_all(battle.with_aftermath());
    }
    if action != SiteAction::Wonder {
        return agenda.then(CloseChapter);
    }
    if let (Some((site, wonder)), Some(&who)) = (wonder_here(world), able_heroes(world).first()) {
        journal.record(WonderDared { who, site, task: wonder.task.clone() });
        agenda.then_all(Origin::of(who).applying(Target::Figure(who), &wonder.effects));
    }
}

fn let_the_wonder_rest(
    In(WonderDared { site, .. }): In<WonderDared>,
    mut spawner: Spawner,
    calendar: Res<Calendar>,
    content: Res<Tables>,
) {
    spawner.attach(site, Dormant(calendar.today.after(Days(content.num(Num::WonderDays)))));
}
