//! Treasure sites: how they are challenged and looted.

use bevy::prelude::{App, In, Res, World};

use crate::{
    content::{Attribute, Gold, Leagues, Num, Pool, Role},
    rules::{
        engine::{Acting, AddRule, Agenda, AsParty, ByUid, Journal, Lookup, PartyDice, Tables, is_a_rival, playing},
        figure::able_heroes,
        model::{
            battle::{Battle, BattleSettled, BeginBattle, Cause, PrizeSnatched, Routed},
            campaign::{
                Challenge, CoinsGathered, GuardianBeaten, Hoard, Loot, Prize, Quest, SiteEmptied, TakeHaul, Unlocked,
            },
            common::{AttributeTest, Judged, PartyId, Refusal, Stream, Uid},
            encounter::Stopped,
            figure::{Origin, Target},
            party::{GoldWon, Position, PrizeWon, Purse},
            realm::{Knowledge, Location, Realm},
            rivals::Rivalry,
            story::PrizesStolen,
            travel::{Effort, HexLeft, LeaguesSpent, Walked},
        },
        party::possessions,
        realm::{here, lair_fight, site_at},
        travel::check_leagues,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(challenge_the_guardian).on(settle_with_the_guardian).on(snatch_a_prize).on(loot).on(try_the_door);
    app.on(take_the_haul).on(spring_the_trap).on(count_the_site).on(pocket_the_coins).on(remember_the_site);
    app.on(see_the_site_again).on(keep_what_was_dropped).on(steal_some_prizes);
}

fn hoard_here(world: &World) -> Result<(Uid, &Hoard), Refusal> {
    site_at(world, here(world)).map(|site| (site, world.component(site))).ok_or(Refusal::NoSiteHere)
}

/// The battle that a challenge would begin.
pub fn guardian_battle(world: &World) -> Result<BeginBattle, Refusal> {
    let (site, hoard) = hoard_here(world)?;
    let guardian = hoard.guardian.ok_or(Refusal::NoGuardian)?;
    if able_heroes(world).is_empty() {
        return Err(Refusal::NobodyAble);
    }
    Ok(BeginBattle {
        cause: Cause::Guardian(site),
        guarded: true,
        ward: None,
        lair: Some(lair_fight(world, site)),
        guests: partner_at(world, site),
        ..BeginBattle::here(world, &[guardian])
    })
}

/// A rival who has come to keep a pact.
fn partner_at(world: &World, site: Uid) -> Option<PartyId> {
    let has_come = |party: &PartyId| {
        let them = AsParty::of(world, *party);
        let pact = them.own::<Rivalry>().0.as_ref().and_then(|rival| rival.dealings.pact);
        pact.is_some_and(|pact| pact.site == site)
            && them.own::<Position>().hex.distance_to(here(world)) <= world.num(Num::RivalReach)
    };
    playing(world).map(|(party, _)| party).filter(|_| !is_a_rival(world)).find(has_come)
}

/// The test that looting needs first, if the door must be forced.
pub fn check_loot(world: &World) -> Result<Option<AttributeTest>, Refusal> {
    let (_, hoard) = hoard_here(world)?;
    if let Some(guardian) = hoard.guardian {
        return Err(Refusal::Guarded(world.content().the_creature(guardian)));
    }
    if hoard.pile.is_empty() {
        return Err(Refusal::Looted);
    }
    check_leagues(world, Leagues(world.num(Num::LootLeagues)))?;
    if hoard.lock.is_none_or(|key| possessions(world).any(|thing| thing.id == key)) {
        return Ok(None);
    }
    let forcing = |hero| AttributeTest::new(world, hero, Attribute::Brawn, "force the door", Stream::Search);
    let test =
        able_heroes(world).into_iter().map(forcing).max_by_key(AttributeTest::chance).ok_or(Refusal::NobodyAble)?;
    Ok(Some(test.against("iron door", world.num(Num::DoorDifficulty))))
}

fn challenge_the_guardian(_: In<Challenge>, world: &World, mut journal: Journal, mut agenda: Agenda) {
    if let Ok(battle) = guardian_battle(world) {
        journal.record(Stopped);
        agenda.then_all(battle.with_aftermath());
    }
}

fn settle_with_the_guardian(
    In(BattleSettled { cause, won }): In<BattleSettled>,
    battle: Res<Battle>,
    mut sites: ByUid<(&mut Hoard, &Location)>,
    mut journal: Journal,
) {
    let Cause::Guardian(site) = cause else { return };
    let (mut hoard, spot) = sites.get_mut(site);
    if won {
        journal.record_all(hoard.guardian.take().map(|guardian| GuardianBeaten { place: spot.place, guardian }));
    } else {
        hoard.awesome_left = Some(battle.foes_awesome + battle.reserved);
    }
}

fn keep_what_was_dropped(In(Routed { dropped, .. }): In<Routed>, battle: Res<Battle>, mut hoards: ByUid<&mut Hoard>) {
    if let Cause::Guardian(site) = battle.cause {
        hoards.get_mut(site).pile.extend(dropped.map(|thing| Prize::Treasure(thing.id)));
    }
}

fn snatch_a_prize(_: In<PrizeSnatched>, battle: Res<Battle>, mut hoards: ByUid<&mut Hoard>, mut journal: Journal) {
    if let Cause::Guardian(site) = battle.cause {
        let mut hoard = hoards.get_mut(site);
        hoard.snatched = true;
        take_prizes(&mut hoard, &mut journal, 1);
    }
}

fn steal_some_prizes(
    In(PrizesStolen { site, .. }): In<PrizesStolen>,
    mut hoards: ByUid<&mut Hoard>,
    content: Res<Tables>,
    mut journal: Journal,
) {
    let mut hoard = hoards.get_mut(site);
    let count = hoard.stealable(&content);
    hoard.snatched = true;
    take_prizes(&mut hoard, &mut journal, count);
}

fn loot(_: In<Loot>, world: &World, mut journal: Journal, mut agenda: Agenda) {
    let (Ok(door), Some(site)) = (check_loot(world), site_at(world, here(world))) else { return };
    match door {
        Some(test) => agenda.test(test, Unlocked(site)),
        None => agenda.then(TakeHaul(site)),
    }
    journal.record(LeaguesSpent { leagues: Leagues(world.num(Num::LootLeagues)), effort: Effort::Still });
}

fn try_the_door(In(Judged(verdict, Unlocked(site))): In<Judged<Unlocked>>, mut agenda: Agenda) {
    if verdict.passed() {
        agenda.then(TakeHaul(site));
    }
}

fn take_the_haul(
    In(TakeHaul(site)): In<TakeHaul>,
    mut sites: ByUid<(&mut Hoard, &Location)>,
    content: Res<Tables>,
    mut dice: PartyDice,
    mut journal: Journal,
) {
    let (mut hoard, spot) = sites.get_mut(site);
    let Role::Site { large, small, .. } = content.places[spot.place].role else { return };
    let haul = ((i32::from(large) + i32::from(small)) * content.num(Num::LootPercent) + 99) / 100;
    hoard.lock = None;
    take_prizes(&mut hoard, &mut journal, haul as usize);
    let roll = dice.pool(Stream::Search, Pool { count: 2, sides: content.num(Num::LooseCoins) as u8, keep: 2 });
    journal.record_roll(CoinsGathered { gold: Gold(roll.total()), loose: true }, roll);
}

fn take_prizes(hoard: &mut Hoard, journal: &mut Journal, count: usize) {
    let mut gold = Gold(0);
    for prize in hoard.pile.split_off(hoard.pile.len().saturating_sub(count)) {
        match prize {
            Prize::Coins(coins) => gold += coins,
            Prize::Treasure(item) => journal.record(PrizeWon { item }),
        }
    }
    if gold > Gold(0) {
        journal.record(CoinsGathered { gold, loose: false });
    }
}

fn pocket_the_coins(
    In(CoinsGathered { gold, .. }): In<CoinsGathered>,
    mut purse: Acting<&mut Purse>,
    mut journal: Journal,
) {
    purse.get_mut().gold += gold;
    journal.record(GoldWon { gold });
}

/// Only for the first who loots it.
fn spring_the_trap(In(TakeHaul(site)): In<TakeHaul>, world: &World, mut agenda: Agenda) {
    if let Some(&looter) = able_heroes(world).first().filter(|_| !world.component::<Hoard>(site).looted) {
        agenda.then_all(Origin::of(looter).applying(
            Target::Figure(looter),
            &world.content().places[world.component::<Location>(site).place].on_looting,
        ));
    }
}

fn count_the_site(
    In(TakeHaul(site)): In<TakeHaul>,
    mut sites: ByUid<(&mut Hoard, &Location)>,
    mut quest: Acting<&mut Quest>,
    mut journal: Journal,
) {
    let (mut hoard, spot) = sites.get_mut(site);
    hoard.looted = true;
    quest.get_mut().looted.insert(site);
    if hoard.pile.is_empty() {
        journal.record(SiteEmptied { place: spot.place });
    }
}

/// From afar, a party knows a site only as it left it.
fn remember_the_site(
    In(HexLeft { hex }): In<HexLeft>,
    realm: Res<Realm>,
    mut hoards: ByUid<&Hoard>,
    mut knowledge: Acting<&mut Knowledge>,
) {
    let mut knowledge = knowledge.get_mut();
    for &(site, _) in realm.places.iter().filter(|(_, at)| *at == hex) {
        if let Some(hoard) = hoards.maybe_mut(site)
            && hoard.is_disturbed()
            && knowledge.places.contains(&site)
        {
            knowledge.sites.insert(site, hoard.view());
        }
    }
}

fn see_the_site_again(
    In(Walked { to, .. }): In<Walked>,
    spots: ByUid<&Location>,
    mut knowledge: Acting<&mut Knowledge>,
) {
    knowledge.get_mut().sites.retain(|site, _| spots.get(*site).hex != to);
}
