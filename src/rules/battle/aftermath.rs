//! After a battle: what it settles, the fallen, and clearing the field.

use bevy::prelude::{App, In, IntoSystem, Query, Res, ResMut, World};

use crate::{
    content::{Attribute, Kind, Limit, Nature, Num, Once, Rations, Trait},
    rules::{
        engine::{Acting, AddRule, Agenda, ByUid, Journal, Lookup, Spawner, Tables},
        figure::{battle, combatants, fighter, members, stat_block},
        model::{
            battle::{
                Aftermath, Battle, BattleSettled, CameRound, Cause, Crawled, Disband, Fighter, FighterState, Objective,
                Outcome, Revived, Robbed, Routed, Side, SwarmDrifted,
            },
            campaign::{CloseChapter, FinishMission, LiftSiege},
            common::{AttributeTest, Judged, Stream, Uid, take_from},
            figure::{Abilities, Conditions, Until},
            magic::Caster,
            party::{Death, Members, Pack, Purse},
            rivals::TendTheFallen,
            social::{EscortFailed, EscortFailure, Escorting},
            story::Succumb,
            travel::{FellBack, RanForShelter},
        },
        realm::{dwelling_at, here},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(settle_the_cause)
        .on(suffer_defeat)
        .on(lose_the_valuables)
        .on(drop_what_is_heavy)
        .on(crawl_away_or_die)
        .on(see_to_the_fallen::<Aftermath>)
        .on(see_to_the_fallen::<TendTheFallen>);
    app.on(call_for_disbanding).on(come_round_or_die).on(clear_the_field.pipe(end_the_battle).pipe(follow_up));
}

fn settle_the_cause(_: In<Aftermath>, battle: Res<Battle>, mut journal: Journal) {
    journal.record(BattleSettled { cause: battle.cause, won: battle.is_won() });
}

/// Folk rob the beaten, and swarms drift off. Anything else routs them.
fn are_merciful(world: &World) -> bool {
    battle(world).owners.foes.is_some()
        || combatants(world, Side::Foes)
            .all(|foe| stat_block(world, foe).is_none_or(|own| own.nature == Nature::Folk || own.kind == Kind::Swarm))
}

fn is_a_rout(world: &World) -> bool {
    battle(world).outcome == Some(Outcome::Beaten) && !are_merciful(world)
}

fn is_out(world: &World, who: Uid) -> bool {
    matches!(fighter(world, who).state, FighterState::Out(_))
}

fn suffer_defeat(_: In<Aftermath>, world: &World, mut journal: Journal) {
    let battle = battle(world);
    if battle.outcome == Some(Outcome::Beaten) && are_merciful(world) && battle.owners.foes.is_none() {
        let are_folk = combatants(world, Side::Foes)
            .any(|foe| stat_block(world, foe).is_some_and(|own| own.nature == Nature::Folk));
        let things = world
            .pack()
            .things
            .iter()
            .copied()
            .filter(|thing| world.content().items[thing.id].treasure.is_some())
            .collect();
        if are_folk {
            journal.record(Robbed { gold: world.own::<Purse>().gold, things })
        } else {
            journal.record(SwarmDrifted)
        }
    }
    if is_a_rout(world) {
        let (content, pack, share) = (world.content(), world.pack(), world.num(Num::RoutPercent) as u8);
        let treasures = pack
            .things
            .iter()
            .filter(|thing| content.items[thing.id].treasure.is_some() && !content.items[thing.id].bound);
        // At a dwelling the party wakes where it fell, and would only pick the thing up again.
        let dearest = treasures.max_by_key(|thing| content.items[thing.id].price).copied();
        let dropped = dearest.filter(|_| dwelling_at(world, here(world)).is_none());
        journal.record(Routed {
            gold: world.own::<Purse>().gold.percent(share),
            food: Rations(pack.rations.0 * i32::from(share) / 100),
            dropped,
        });
    }
    if let (Objective::Guard(ward), Some(escort)) = (battle.objective, &world.own::<Escorting>().0)
        && is_out(world, ward)
        && !battle.is_won()
    {
        journal.record(EscortFailed { group: escort.group, why: EscortFailure::Lost });
    }
}

fn lose_the_valuables(In(Robbed { gold, things }): In<Robbed>, mut party: Acting<(&mut Purse, &mut Pack)>) {
    let (mut purse, mut pack) = party.get_mut();
    purse.gold -= gold;
    pack.things.retain(|thing| !things.contains(thing));
}

fn drop_what_is_heavy(
    In(Routed { gold, food, dropped }): In<Routed>,
    mut party: Acting<(&mut Purse, &mut Pack)>,
    mut battle: ResMut<Battle>,
) {
    let (mut purse, mut pack) = party.get_mut();
    purse.gold -= gold;
    pack.rations -= food;
    if let Some(thing) = dropped {
        take_from(&mut pack.things, thing);
    }
    battle.outcome = Some(Outcome::Routed);
}

fn crawl_away_or_die(In(Judged(verdict, Crawled(who))): In<Judged<Crawled>>, battle: Res<Battle>, mut agenda: Agenda) {
    if !verdict.passed() {
        agenda.then(Succumb(who, if battle.outcome == Some(Outcome::Fled) { Death::LeftBehind } else { Death::Slain }));
    }
}

fn see_to_the_fallen<M>(_: In<M>, world: &World, mut journal: Journal, mut agenda: Agenda) {
    if matches!(battle(world).cause, Cause::Rivals(_)) {
        return journal
            .record_all(members(world).into_iter().filter(|who| is_out(world, *who)).map(|who| Revived { who }));
    }
    let at_their_mercy = matches!(battle(world).outcome, Some(Outcome::Fled | Outcome::Routed));
    for who in members(world) {
        match (fighter(world, who).state, at_their_mercy) {
            (FighterState::Out(_), true) => agenda.test(
                AttributeTest::new(world, who, Attribute::Commitment, "crawl away", Stream::Battle)
                    .at("the foes' contempt", world.num(Num::RoutBonus)),
                Crawled(who),
            ),
            (FighterState::Out(over), false) if i32::from(over) >= world.num(Num::DeadlyOverflow) => agenda.test(
                AttributeTest::new(world, who, Attribute::Commitment, "cling to life", Stream::Battle),
                CameRound(who),
            ),
            (FighterState::Out(_), false) => journal.record(Revived { who }),
            _ => {}
        }
    }
}

fn call_for_disbanding(_: In<Aftermath>, battle: Res<Battle>, mut agenda: Agenda) {
    if let Some(guests) = battle.owners.guests {
        agenda.then_for(guests, TendTheFallen);
    }
    agenda.then(Disband);
}

fn come_round_or_die(In(Judged(verdict, CameRound(who))): In<Judged<CameRound>>, mut agenda: Agenda) {
    if !verdict.passed() {
        agenda.then(Succumb(who, Death::Wound));
    }
}

/// What it records is reacted to once the field is clear.
fn follow_up(In(battle): In<Battle>, mut journal: Journal, mut agenda: Agenda) {
    match battle.cause {
        Cause::Chapter if battle.is_won() => agenda.then(CloseChapter),
        Cause::Mission(id) if battle.is_won() => agenda.then(FinishMission(id)),
        Cause::Siege if battle.is_won() => agenda.then(LiftSiege),
        _ => {}
    }
    journal.record_all((battle.outcome == Some(Outcome::Routed)).then_some(RanForShelter));
    let driven_off = battle.outcome == Some(Outcome::Parted) && matches!(battle.cause, Cause::Guardian(_));
    if driven_off || (battle.outcome == Some(Outcome::Fled) && battle.objective != Objective::BreakThrough) {
        journal.record(FellBack);
    }
}

/// Only those who belong to a party outlast the battle.
fn clear_the_field(
    _: In<Disband>,
    battle: Res<Battle>,
    parties: Query<&Members>,
    mut figures: ByUid<(&mut Conditions, &mut Abilities, Option<&mut Caster>)>,
    content: Res<Tables>,
) -> (Vec<Uid>, Vec<Uid>) {
    let (kept, mut gone): (Vec<_>, Vec<_>) =
        battle.figures.iter().partition(|who| parties.iter().any(|party| party.all().any(|member| member == **who)));
    for &who in &kept {
        let (mut conditions, mut abilities, caster) = figures.get_mut(who);
        conditions.lift(&content, |each, own| each.until < Until::Rested || own.traits.contains(&Trait::Held));
        abilities
            .spent
            .retain(|id| content.abilities[*id].power.as_ref().is_some_and(|power| power.limit == Limit::Rested));
        abilities.survived.retain(|(_, once)| *once == Once::Ever);
        if let Some(mut caster) = caster {
            caster.regain_spellcraft();
        }
    }
    gone.extend(&battle.field.arenas);
    (kept, gone)
}

fn end_the_battle(In((kept, gone)): In<(Vec<Uid>, Vec<Uid>)>, battle: Res<Battle>, mut spawner: Spawner) -> Battle {
    for who in kept {
        spawner.detach::<Fighter>(who);
    }
    for uid in gone {
        spawner.despawn(uid);
    }
    spawner.remove_resource::<Battle>();
    battle.clone()
}
