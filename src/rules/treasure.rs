//! Treasure sites: how they are stocked, guarded and looted.

use rand::seq::SliceRandom;

use super::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.on(challenge_the_guardian).on(loot).on(try_the_door).on(take_the_haul);
}

#[derive(Component, Debug, Clone, Serialize, Deserialize)]
pub struct Hoard {
    /// `None` once it is slain.
    pub guardian: Option<CreatureId>,
    /// What opens its door; `None` once it is open.
    pub lock: Option<ItemId>,
    pub pile: Vec<Prize>,
    /// What its guardian has left after a fight, so that fleeing and coming back farms nothing.
    pub awesome_left: Option<Awesome>,
    /// Only one prize can ever be snatched.
    pub snatched: bool,
    pub looted: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Prize {
    Treasure(ItemId),
    Coins(Gold),
}

/// Deals each treasure, and some of the great ones, to one place in one pile; the other places hold coin.
pub fn stock_sites(world: &mut World) {
    let content = world.tables();
    let sites = places(world).filter_map(|(uid, _, place)| match place.role {
        Role::Site { guardian, large, small, key } => Some((uid, guardian, key, [large, small])),
        _ => None,
    });
    let sites: Vec<_> = sites.collect();
    let first_site = sites.first().map(|(site, ..)| world.part::<Spot>(*site).place);
    let grades = [(&[Grade::Large, Grade::Great][..], Num::LargeCoins), (&[Grade::Small], Num::SmallCoins)];
    let mut piles = vec![Vec::new(); sites.len()];
    for (size, (grades, coins)) in grades.into_iter().enumerate() {
        let mut shelves: Vec<_> =
            sites.iter().enumerate().flat_map(|(at, site)| vec![at; site.3[size].into()]).collect();
        shelves.shuffle(world.fate().stream(Stream::Realm));
        let graded =
            content.items.iter().filter(|(_, item)| item.treasure.is_some_and(|grade| grades.contains(&grade)));
        let mut treasures: Vec<_> = graded.map(|(id, _)| id).collect();
        treasures.shuffle(world.fate().stream(Stream::Realm));
        // A vast realm has more sites of each kind, and as many more great treasures.
        let copies = places(world).filter(|(_, spot, _)| Some(spot.place) == first_site).count();
        let mut greats = 0..content.num(Num::GreatsDealt) as usize * copies;
        treasures.retain(|id| content.items[*id].treasure != Some(Grade::Great) || greats.next().is_some());
        if grades.contains(&Grade::Small) {
            deal_to_the_natives(world, &mut treasures);
        }
        let mut treasures = treasures.into_iter().map(Prize::Treasure);
        for site in shelves {
            let purse = Pool { count: 2, sides: content.num(coins) as u8, keep: 2 };
            let coins = || Prize::Coins(Gold(world.fate().pool(Stream::Realm, purse).total()));
            piles[site].push(treasures.next().unwrap_or_else(coins));
        }
    }
    for ((site, guardian, lock, _), mut pile) in sites.into_iter().zip(piles) {
        pile.shuffle(world.fate().stream(Stream::Realm));
        world.by_uid(site).insert(Hoard {
            guardian: Some(guardian),
            lock,
            pile,
            awesome_left: None,
            snatched: false,
            looted: false,
        });
    }
}

fn deal_to_the_natives(world: &mut World, treasures: &mut Vec<ItemId>) {
    for (id, group) in world.tables().groups.iter() {
        let dealt = treasures.split_off(treasures.len().saturating_sub(group.treasures.into()));
        let Some(stall) = stall_mut(world, id) else { continue };
        stall.stock.extend(dealt.into_iter().map(|item| Ware::Item(item.into())));
    }
}

fn hoard_here(world: &World) -> Result<(Uid, &Hoard), Refusal> {
    site_at(world, here(world)).map(|site| (site, world.part(site))).ok_or(Refusal::NoSiteHere)
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Challenge;

/// The battle that a challenge would begin.
pub fn guardian_battle(world: &World) -> Result<BeginBattle, Refusal> {
    let (site, hoard) = hoard_here(world)?;
    let guardian = hoard.guardian.ok_or(Refusal::NoGuardian)?;
    if able_heroes(world).is_empty() {
        return Err(Refusal::NobodyAble);
    }
    Ok(BeginBattle { cause: Cause::Guardian(site), guarded: true, ward: None, ..BeginBattle::here(world, &[guardian]) })
}

fn challenge_the_guardian(In(Challenge): In<Challenge>, world: &mut World) {
    if let Ok(battle) = guardian_battle(world) {
        world.tell(Fact::Stopped);
        join_battle(world, battle);
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Loot;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Unlocked(Uid);

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct TakeHaul(Uid);

/// The test that looting needs first, if the door must be forced.
pub fn check_loot(world: &World) -> Result<Option<Test>, Refusal> {
    let (_, hoard) = hoard_here(world)?;
    if let Some(guardian) = hoard.guardian {
        return Err(Refusal::Guarded(world.content().creatures[guardian].name.clone()));
    }
    if hoard.pile.is_empty() {
        return Err(Refusal::Looted);
    }
    check_leagues(world, Leagues(world.num(Num::LootLeagues)))?;
    if hoard.lock.is_none_or(|key| possessions(world).any(|thing| thing.id == key)) {
        return Ok(None);
    }
    let forcing = |hero| Test::new(world, hero, Attribute::Brawn, "force the door", Stream::Search);
    let test = able_heroes(world).into_iter().map(forcing).max_by_key(Test::chance).ok_or(Refusal::NobodyAble)?;
    Ok(Some(test.against("iron door", world.num(Num::DoorDifficulty))))
}

fn loot(In(Loot): In<Loot>, world: &mut World) {
    let (Ok(door), Some(site)) = (check_loot(world), site_at(world, here(world))) else { return };
    match door {
        Some(test) => {
            world.then(test);
            world.then(Unlocked(site));
        }
        None => world.then(TakeHaul(site)),
    }
    spend_leagues(world, Leagues(world.num(Num::LootLeagues)), Effort::Still);
}

fn try_the_door(In(Unlocked(site)): In<Unlocked>, world: &mut World) {
    if verdict(world).passed() {
        world.then(TakeHaul(site));
    }
}

fn take_the_haul(In(TakeHaul(site)): In<TakeHaul>, world: &mut World) {
    let Spot { place, .. } = *world.part(site);
    let Role::Site { large, small, .. } = world.content().places[place].role else { return };
    let haul = ((i32::from(large) + i32::from(small)) * world.num(Num::LootPercent) + 99) / 100;
    world.part_mut::<Hoard>(site).lock = None;
    take_prizes(world, site, haul as usize);
    let loose = Pool { count: 2, sides: world.num(Num::LooseCoins) as u8, keep: 2 };
    let roll = world.fate().pool(Stream::Search, loose);
    let coins = Gold(roll.total());
    world.resource_mut::<Party>().gold += coins;
    world.tell(say!(Good, "Loose coins come to {coins}.").rolled(roll));
    share_gold(world, coins);
    let first_time = !std::mem::replace(&mut world.part_mut::<Hoard>(site).looted, true);
    if let Some(&looter) = able_heroes(world).first().filter(|_| first_time) {
        let content = world.tables();
        apply_all(world, &Origin::of(looter), Target::Figure(looter), &content.places[place].on_looting);
    }
    if world.part::<Hoard>(site).pile.is_empty() {
        world.tell(say!(Plain, "{} is picked clean.", world.content().places[place].name));
    }
}

pub fn take_prizes(world: &mut World, site: Uid, count: usize) {
    let pile = &mut world.part_mut::<Hoard>(site).pile;
    let mut coins = Gold(0);
    for prize in pile.split_off(pile.len().saturating_sub(count)) {
        match prize {
            Prize::Coins(gold) => coins += gold,
            Prize::Treasure(id) => win_item(world, id),
        }
    }
    if coins > Gold(0) {
        world.resource_mut::<Party>().gold += coins;
        world.tell(say!(Good, "The party gathers {coins}."));
        share_gold(world, coins);
    }
}

/// Any curse on it falls on the first hero.
pub fn win_item(world: &mut World, id: ItemId) {
    let content = world.tables();
    let item = &content.items[id];
    let event = match item.treasure {
        Some(Grade::Small | Grade::Large) => say!(Good, "Treasure: the {}. {}", item.name, item.text),
        Some(Grade::Great) => say!(Good, "A great treasure: the {}. {}", item.name, item.text).memorable(),
        None => say!(Good, "The party wins the {}. {}", item.name, item.text).memorable(),
    };
    world.tell(event);
    if item.kind.slot().is_some() && !item.abilities.is_empty() {
        world.tell(say!(Plain, "It does nothing until a hero equips it from the pack."));
    }
    gain(world, id.into());
    if let Some((condition, &taker)) = item.curse.zip(heroes(world).first()) {
        curse(world, taker, condition, None);
    }
}
