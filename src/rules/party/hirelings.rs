//! Hirelings: they travel, eat and fight with the party, take their share, and leave at term.

use bevy::prelude::{App, Has, In, IntoSystem, Res, World};

use crate::{
    content::{Content, Days, Fame, Gold, MAX_HEROES, Num, Stat},
    rules::{
        engine::{Acting, AddRule, ByUid, Journal, Lookup, PartyDice, Spawn, Spawner, Tables},
        figure::{NewFigure, bonus_of, heroes, hirelings},
        model::{
            battle::{BattleLoomed, Fighter},
            common::{Refusal, Uid},
            figure::Template,
            party::{
                FameKept, FameWon, GoldWon, Hired, HirelingEngaged, HirelingJoined, HirelingLeft, HirelingsPaid,
                Members, Parting, PayOff, Renown,
            },
            realm::Calendar,
            social::{MemberAway, Paid},
            travel::Wake,
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(hire).on(pay_off).on(end_terms_of_service).on(stand_aside).on(free_the_place.pipe(part_with));
    app.on(share_gold).on(share_fame);
}

pub fn most_hirelings(world: &impl Lookup) -> usize {
    let led = heroes(world).iter().map(|hero| world.num(Num::Followers) + bonus_of(world, *hero, Stat::Followers));
    let vacancies = MAX_HEROES.saturating_sub(world.members().berths) as i32;
    (led.sum::<i32>() + vacancies * world.num(Num::Followers)).clamp(0, world.num(Num::MostHirelings)) as usize
}

pub fn check_room(world: &World, more: usize) -> Result<(), Refusal> {
    let most = most_hirelings(world);
    if hirelings(world).len() + more > most { Err(Refusal::TooManyHirelings(most)) } else { Ok(()) }
}

fn hire(
    In(HirelingEngaged { group, kind }): In<HirelingEngaged>,
    mut members: Acting<&mut Members>,
    mut spawner: Spawner,
    calendar: Res<Calendar>,
    content: Res<Tables>,
    mut dice: PartyDice,
    mut journal: Journal,
) {
    let term = Days(content.num(Num::TermDays));
    let who = NewFigure::roll(&content, &mut dice, Template::Creature(kind)).spawn(&mut spawner);
    spawner.attach(who, Hired { group, last_day: calendar.today.after(term - Days(1)) });
    members.get_mut().hirelings.push(who);
    journal.record(MemberAway { group, who: kind, days: term });
    journal.record(HirelingJoined { who, term });
}

fn pay_off(In(PayOff(who)): In<PayOff>, mut journal: Journal) {
    journal.record(HirelingLeft { who, why: Parting::SentHome });
}

fn end_terms_of_service(
    _: In<Wake>,
    members: Acting<&Members>,
    hired: ByUid<&Hired>,
    calendar: Res<Calendar>,
    mut journal: Journal,
) {
    for &who in members.get().hirelings.iter().filter(|who| hired.get(**who).last_day < calendar.today) {
        journal.record(HirelingLeft { who, why: Parting::TermServed });
    }
}

/// Nobody is hired to fight their own.
fn stand_aside(
    In(BattleLoomed { foes }): In<BattleLoomed>,
    members: Acting<&Members>,
    hired: ByUid<&Hired>,
    content: Res<Tables>,
    mut journal: Journal,
) {
    let is_kin = |who: &&Uid| {
        let group = &content.groups[hired.get(**who).group];
        foes.iter().any(|foe| matches!(foe, Template::Creature(id) if group.has_member(*id)))
    };
    for &who in members.get().hirelings.iter().filter(is_kin) {
        journal.record(HirelingLeft { who, why: Parting::OldComrades });
    }
}

/// The place of a dead hireling stays empty for a while. Says whether a battle still needs the entity.
fn free_the_place(
    In(HirelingLeft { who, why }): In<HirelingLeft>,
    figures: ByUid<(&Hired, &Template, Has<Fighter>)>,
    content: Res<Tables>,
    mut journal: Journal,
) -> (Uid, bool) {
    let (hired, template, in_battle) = figures.get(who);
    if let Template::Creature(kind) = *template {
        let days = Days(if why == Parting::Dead { content.num(Num::ReplacementDays) } else { 0 });
        journal.record(MemberAway { group: hired.group, who: kind, days });
    }
    (who, in_battle)
}

fn part_with(In((who, in_battle)): In<(Uid, bool)>, mut members: Acting<&mut Members>, mut spawner: Spawner) {
    members.get_mut().hirelings.retain(|other| *other != who);
    if !in_battle {
        spawner.despawn(who);
    }
}

/// What the hirelings take of `amount`, all together, to the nearest whole.
fn their_share(content: &Content, members: &Members, amount: i32) -> i32 {
    let percent = (members.hirelings.len() as i32 * content.num(Num::SharePercent)).min(100);
    (amount.saturating_mul(percent) + 50) / 100
}

/// They send it home.
pub fn share_gold(
    In(GoldWon { gold }): In<GoldWon>,
    members: Acting<&Members>,
    hired: ByUid<&Hired>,
    content: Res<Tables>,
    mut journal: Journal,
) {
    let (share, takers) = (their_share(&content, members.get(), gold.0), &members.get().hirelings);
    for (nth, who) in takers.iter().enumerate() {
        let upto = |count: usize| share * count as i32 / takers.len() as i32;
        journal.record(Paid { group: hired.get(*who).group, gold: Gold(upto(nth + 1) - upto(nth)) });
    }
    if share > 0 {
        journal.record(HirelingsPaid { share: Gold(share) });
    }
}

fn share_fame(
    In(FameWon { fame }): In<FameWon>,
    mut party: Acting<(&Members, &mut Renown)>,
    content: Res<Tables>,
    mut journal: Journal,
) {
    let (members, mut renown) = party.get_mut();
    let share = Fame(their_share(&content, members, fame.0));
    renown.fame += fame - share;
    if fame != Fame(0) {
        journal.record(FameKept { kept: fame - share, share });
    }
}
