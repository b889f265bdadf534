//! What a battle earns: fame, Awesome points, gear and meat.

use std::cmp::Reverse;

use bevy::prelude::{App, In, Res, World};

use crate::{
    content::{Armor, Fame, Kind, Load, Notoriety, Num, Rations},
    rules::{
        engine::{Acting, AddRule, ByUid, Journal, Lookup, Tables},
        figure::{armor_of, battle, fighter, heroes, is_fighting, kind_of, side_of, stat_block},
        model::{
            battle::{
                Aftermath, Battle, Fighter, FighterState, FirstOfKindSlain, NotorietyGained, Objective, Odds, Side,
                SpoilsTaken, WardSurvived,
            },
            figure::{Deed, DeedDone, Gear, Template, Thing},
            party::{FameWon, FoodFound, Pack, PrizeWon, Renown},
            social::Escorting,
        },
        party::{capacity, carried_by_mounts, load},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(win_renown).on(reward_daring).on(take_spoils).on(stow_the_spoils);
}

/// Each further one of a kind is worth half the fame.
fn win_renown(
    _: In<Aftermath>,
    battle: Res<Battle>,
    figures: ByUid<(&Fighter, &Template)>,
    mut party: Acting<(&mut Renown, &Escorting)>,
    content: Res<Tables>,
    mut journal: Journal,
) {
    let (mut renown, escorting) = party.get_mut();
    let (mut fame, mut notoriety) = (Fame(0), Notoriety(0));
    let is_out = |own: &Fighter| matches!(own.state, FighterState::Out(_));
    for (_, template) in battle
        .figures
        .iter()
        .map(|who| figures.get(*who))
        .filter(|(own, _)| own.side == Side::Foes && is_out(own) && !own.summoned)
    {
        let Template::Creature(kind) = *template else { continue };
        let (creature, earlier) = (&content.creatures[kind], renown.slain.entry(kind).or_default());
        fame += Fame(creature.fame.0.checked_shr((*earlier).into()).unwrap_or_default());
        notoriety += creature.notoriety;
        *earlier = earlier.saturating_add(1);
        if *earlier == 1 {
            journal.record(FirstOfKindSlain { kind });
            journal.record_all(creature.trophy.map(|item| PrizeWon { item }));
        }
    }
    if let Objective::Guard(ward) = battle.objective
        && battle.is_won()
        && !is_out(figures.get(ward).0)
        && escorting.0.is_none()
    {
        fame += Fame(content.num(Num::RescueFame));
        journal.record(WardSurvived);
    }
    journal.record(FameWon { fame });
    if notoriety > Notoriety(0) {
        renown.notoriety += notoriety;
        journal.record(NotorietyGained { notoriety });
    }
}

fn reward_daring(_: In<Aftermath>, world: &World, mut journal: Journal) {
    let battle = battle(world);
    for &who in heroes(world).iter().filter(|hero| battle.is_won() && is_fighting(world, **hero)) {
        // Only a fight with some risk in it counts as daring.
        if armor_of(world, who) == Armor::None && battle.odds <= Odds::Even {
            journal.record(DeedDone { who, deed: Deed::Unarmored });
        }
        if battle.odds == Odds::Daunting {
            journal.record(DeedDone { who, deed: Deed::AgainstTheOdds });
        }
    }
}

fn take_spoils(_: In<Aftermath>, world: &World, mut journal: Journal) {
    if battle(world).owners.foes.is_some() {
        return;
    }
    let content = world.content();
    let beaten = || {
        side_of(world, Side::Foes)
            .filter(|foe| battle(world).is_won() && fighter(world, *foe).state != FighterState::Fled)
    };
    let gear =
        beaten().filter(|foe| kind_of(world, *foe) == Kind::Tough).flat_map(|foe| &world.component::<Gear>(foe).0);
    let mut things = Vec::from_iter(gear.map(|thing| Thing { battered: true, ..*thing }));
    things.sort_by_key(|thing| Reverse(content.items[thing.id].price));
    let mut room = Load::from(capacity(world)) - load(world);
    things.retain(|thing| {
        let fits = content.items[thing.id].load <= room;
        if fits {
            room += carried_by_mounts(content, [*thing].into_iter()) - content.items[thing.id].load;
        }
        fits
    });
    if !things.is_empty() {
        journal.record(SpoilsTaken { things });
    }
    let food = beaten().filter_map(|foe| stat_block(world, foe)).map(|own| own.food).sum();
    if food > Rations(0) {
        journal.record(FoodFound { food });
    }
}

fn stow_the_spoils(In(SpoilsTaken { things }): In<SpoilsTaken>, mut pack: Acting<&mut Pack>) {
    pack.get_mut().things.extend(things);
}
