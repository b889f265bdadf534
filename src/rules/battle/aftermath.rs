//! After a battle: fame, spoils, the fallen, and clearing the field.

use crate::rules::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        During::Aftermath,
        (win_renown, take_spoils, study_the_slain, settle_the_cause, see_to_the_fallen).chain(),
    );
    app.on(come_round_or_die).on(disband);
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Aftermath;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct CameRound(Uid);

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Disband;

fn is_out(world: &World, who: Uid) -> bool {
    matches!(fighter(world, who).state, State::Out(_))
}

fn won(world: &World) -> bool {
    battle(world).outcome == Some(Outcome::Victory)
}

fn win_renown(world: &mut World) {
    let content = world.tables();
    let (mut fame, mut notoriety) = (Fame(0), Notoriety(0));
    for foe in side_of(world, Side::Foes)
        .filter(|foe| is_out(world, *foe) && !fighter(world, *foe).summoned)
        .collect::<Vec<_>>()
    {
        let Template::Creature(id) = *world.part(foe) else { continue };
        let party = world.resource_mut::<Party>().into_inner();
        let earlier = party.slain.entry(id).or_default();
        fame += Fame(content.creatures[id].fame.0.checked_shr((*earlier).into()).unwrap_or_default());
        notoriety += content.creatures[id].notoriety;
        *earlier = earlier.saturating_add(1);
        if *earlier == 1 {
            honour_the_slayers(world, id);
            content.creatures[id].trophy.into_iter().for_each(|trophy| win_item(world, trophy));
        }
    }
    if matches!(battle(world).objective, Objective::Guard(ward) if won(world) && !is_out(world, ward) && escorted(world).is_none())
    {
        fame += Fame(content.num(Num::RescueFame));
        world.tell(say!(Good, "The one whom the party guarded lives to tell of it."));
    }
    earn_fame(world, fame);
    if notoriety > Notoriety(0) {
        world.resource_mut::<Party>().notoriety += notoriety;
        world.tell(say!(Plain, "The party gains {notoriety}."));
    }
    for hero in heroes(world).iter().copied().filter(|hero| won(world) && is_fighting(world, *hero)).collect::<Vec<_>>()
    {
        // Only a fight with some risk in it counts as daring.
        if armor_of(world, hero) == Armor::None && battle(world).odds <= Odds::Even {
            reward(world, hero, Deed::Unarmored);
        }
        if battle(world).odds == Odds::Daunting {
            reward(world, hero, Deed::AgainstTheOdds);
        }
    }
}

fn take_spoils(world: &mut World) {
    let beaten = side_of(world, Side::Foes).filter(|foe| won(world) && fighter(world, *foe).state != State::Fled);
    let beaten: Vec<_> = beaten.collect();
    let toughs = beaten.iter().filter(|foe| kind_of(world, **foe) == Kind::Tough);
    let mut gear: Vec<_> =
        toughs.flat_map(|foe| &world.part::<Gear>(*foe).0).map(|thing| Thing { battered: true, ..*thing }).collect();
    let food = beaten.iter().filter_map(|foe| stat_block(world, *foe)).map(|own| own.food).sum();
    let content = world.tables();
    gear.sort_by_key(|thing| std::cmp::Reverse(content.items[thing.id].price));
    gear.retain(|thing| {
        let fits = load(world) + content.items[thing.id].load <= capacity(world).into();
        world.resource_mut::<Party>().pack.extend(fits.then_some(*thing));
        fits
    });
    if !gear.is_empty() {
        world.tell(say!(
            Good,
            "The party takes what it can carry: {}.",
            inventory(&content, &Vec::from_iter(gear.into_iter().map(Ware::Item)))
        ));
    }
    if food > Rations(0) {
        gain_food(world, food);
    }
}

fn settle_the_cause(world: &mut World) {
    match battle(world).cause {
        Cause::Met(whence, group) => {
            be_rid_of(world, whence, won(world) && battle(world).odds != Odds::Trifling);
            group.into_iter().for_each(|group| settle_with_foes(world, group));
        }
        Cause::Quarrel(group) => settle_with_foes(world, group),
        Cause::Feud { friend, foe } => {
            count_losses(world, friend, Side::Party);
            remember(world, friend, Memory::Aided);
            settle_with_foes(world, foe);
        }
        Cause::Guardian(site) if won(world) => {
            let (content, place) = (world.tables(), world.part::<Spot>(site).place);
            if let Some(guardian) = world.part_mut::<Hoard>(site).guardian.take() {
                let (place, guardian) = (&content.places[place].name, &content.creatures[guardian].name);
                world.tell(say!(Good, "{place} is won from the {guardian}.").memorable());
            }
        }
        Cause::Guardian(site) => {
            let left = battle(world).foes_awesome + battle(world).reserved;
            world.part_mut::<Hoard>(site).awesome_left = Some(left);
        }
        Cause::Chapter | Cause::Siege | Cause::Rehearsal => {}
    }
}

fn settle_with_foes(world: &mut World, group: GroupId) {
    count_losses(world, group, Side::Foes);
    bear_a_grudge(world, group);
    if won(world) {
        drive_out(world, group);
    }
}

/// The fallen are replaced in time, and so are the disarmed, whose gear cannot be taken twice.
fn count_losses(world: &mut World, group: GroupId, side: Side) {
    let lost = |who: &Uid| {
        !members(world).contains(who) && (is_out(world, *who) || fighter(world, *who).state == State::Yielded)
    };
    for who in side_of(world, side).filter(lost).collect::<Vec<_>>() {
        if let Template::Creature(id) = *world.part(who) {
            mark_absent(world, group, id, Days(world.num(Num::ReplacementDays)));
        }
    }
}

fn see_to_the_fallen(world: &mut World) {
    let (outcome, deadly) = (battle(world).outcome, world.num(Num::DeadlyOverflow));
    let merciful = |foe| stat_block(world, foe).is_none_or(|own| own.nature == Nature::Folk || own.kind == Kind::Swarm);
    let abandoned =
        matches!(outcome, Some(Outcome::Fled | Outcome::Beaten)) && !combatants(world, Side::Foes).all(merciful);
    let left_behind = outcome == Some(Outcome::Fled);
    if outcome == Some(Outcome::Beaten) && !abandoned {
        be_robbed(world);
    }
    if matches!(battle(world).objective, Objective::Guard(ward) if is_out(world, ward) && !won(world)) {
        fail_escort(world, "is lost in the rout");
    }
    for hero in members(world) {
        match fighter(world, hero).state {
            State::Out(_) if abandoned || left_behind => {
                perish(world, hero, if left_behind { "is left behind to die" } else { "is slain" })
            }
            State::Out(over) if i32::from(over) >= deadly => {
                world.then(Test::new(world, hero, Attribute::Commitment, "cling to life", Stream::Battle));
                world.then(CameRound(hero));
            }
            State::Out(_) => world.tell(say!(Plain, "{} comes round.", world.name(hero))),
            _ => {}
        }
    }
    world.then(Disband);
}

fn be_robbed(world: &mut World) {
    if !combatants(world, Side::Foes).any(|foe| stat_block(world, foe).is_some_and(|own| own.nature == Nature::Folk)) {
        return world.tell(say!(Plain, "The swarm loses interest, and drifts away."));
    }
    let content = world.tables();
    let mut party = world.resource_mut::<Party>();
    let gold = std::mem::take(&mut party.gold);
    party.pack.retain(|thing| content.items[thing.id].treasure.is_none());
    world.tell(
        say!(Bad, "The victors take {gold} and any treasure, and leave the party in the ditch.")
            .about(Fact::Alarm)
            .memorable(),
    );
}

fn come_round_or_die(In(CameRound(hero)): In<CameRound>, world: &mut World) {
    if !verdict(world).passed() {
        perish(world, hero, "dies of the wound");
    }
}

fn disband(In(Disband): In<Disband>, world: &mut World) {
    let Battle { outcome, objective, cause, .. } = *battle(world);
    clear_field(world);
    match cause {
        Cause::Chapter if outcome == Some(Outcome::Victory) => world.then(CloseChapter),
        Cause::Siege if outcome == Some(Outcome::Victory) => world.then(LiftSiege),
        _ => {}
    }
    let driven_off = outcome == Some(Outcome::Parted) && matches!(cause, Cause::Guardian(_));
    if driven_off || (outcome == Some(Outcome::Fled) && objective != Objective::BreakThrough) {
        fall_back(world);
    }
}

fn clear_field(world: &mut World) {
    let (Some(battle), content) = (world.remove_resource::<Battle>(), world.tables()) else { return };
    battle.field.arenas.into_iter().for_each(|arena| world.dismiss(arena));
    for who in battle.figures {
        if !members(world).contains(&who) {
            world.dismiss(who);
            continue;
        }
        lift_conditions(world, who, |each, own| each.until < Until::Rested || own.traits.contains(&Trait::Held));
        let mut hero = world.by_uid(who);
        hero.remove::<Fighter>();
        if let Some(mut abilities) = hero.get_mut::<Abilities>() {
            abilities
                .spent
                .retain(|id| content.abilities[*id].power.as_ref().is_some_and(|power| power.limit == Limit::Rested));
            abilities.survived.retain(|(_, once)| *once == Once::Ever);
        }
        if let Some(mut caster) = hero.get_mut::<Caster>() {
            caster.regain_spellcraft();
        }
    }
}
