//! Candidates: the actions that are worth checking, from which the legal ones are listed.

use bevy::prelude::{World, default};
use strum::VariantArray;

use super::action::Action;
use crate::{
    content::{Formula, Lore},
    rules::{
        battle::conceivable_orders,
        contracts::contracts_on_offer,
        engine::{AsParty, Lookup},
        figure::{arenas, battle, heroes, hirelings, is_fighting, members},
        magic::{check_learnable, runes_at_hand, with_growths},
        model::{
            battle::Command,
            campaign::{Missions, SiteAction},
            common::stacked,
            contracts::{Contracts, Undertake},
            encounter::{EncounterResponse, Engage, StandingOrder},
            figure::{Abilities, Gear},
            magic::{BlueMagic, Caster, Casting, Declare, RoadCast, Study},
            party::{Advance, Gain, Handle, Pack},
            rivals::{Overture, Reply, Treat},
            social::{Approach, Basket, Boon, Deal, Feud, OpenParley, Retort, Ware},
            step::Prompt,
            story::DelveAction,
            travel::Pastime,
        },
        party::calling_of,
        realm::{here, places, site_at},
        rivals::{rivals_at_hand, treasures_of},
        social::{Market, groups_at_hand},
        story::descent,
    },
};

/// Every kind, and a bounded sample of each.
pub fn candidate_actions(world: &World) -> Vec<Action> {
    [prompted_candidates(world), magic_candidates(world)].concat()
}

/// Reckless castings are left out: they are allowed, but are never a sample of ordinary play.
fn magic_candidates(world: &World) -> Vec<Action> {
    const MOST_DESIGNS: usize = 8;
    let mut actions = Vec::new();
    for &hero in heroes(world) {
        let known = &world.component::<Caster>(hero).training.spells;
        actions.extend(known.iter().map(|spell| Action::Cast(RoadCast(hero, Casting::plain(*spell, hero)))));
        let tracked = world.maybe::<BlueMagic>(hero).into_iter().flat_map(|watcher| &watcher.tracked);
        actions.extend(
            tracked.flat_map(|each| [Action::Declare(Declare(hero, each.lore)), Action::Study(Study(hero, each.lore))]),
        );
        if world.prompt().is_none() {
            let runes = runes_at_hand(world, hero);
            let roots = world
                .content()
                .spells
                .iter()
                .filter(|(_, root)| root.runes.iter().all(|part| runes.contains(&part.rune)));
            let riders = [None].into_iter().chain(runes.iter().copied().map(Some));
            let designs = roots
                .flat_map(|(root, _)| riders.clone().filter_map(move |rider| Formula::new(root, rider.as_slice())));
            let learnable = designs.filter(|spell| check_learnable(world, hero, *spell).is_ok()).take(MOST_DESIGNS);
            actions.extend(learnable.map(|spell| Action::Study(Study(hero, Lore::Spell(spell)))));
        }
    }
    actions
}

fn prompted_candidates(world: &World) -> Vec<Action> {
    match world.prompt() {
        Some(Prompt::Encounter(_)) => EncounterResponse::VARIANTS.iter().copied().map(Action::Respond).collect(),
        Some(Prompt::Plea(..)) => Approach::VARIANTS.iter().copied().map(Action::Plead).collect(),
        Some(Prompt::Standoff(_)) => [true, false].map(|fight| Action::Stand { fight }).into(),
        Some(Prompt::Offer(offer)) => (0..offer.bids.len()).map(Some).chain([None]).map(Action::Answer).collect(),
        Some(Prompt::Demand(_)) => Approach::VARIANTS
            .iter()
            .copied()
            .map(Retort::Talk)
            .chain([Retort::Pay, Retort::Refuse])
            .map(Action::Retort)
            .collect(),
        Some(Prompt::Feud(Feud([(one, _), (other, _)]))) => [None, Some(*one), Some(*other)].map(Action::Side).into(),
        Some(Prompt::Proposal(_)) => Reply::VARIANTS.iter().copied().map(Action::Reply).collect(),
        Some(Prompt::Story(telling)) => {
            (0..telling.script.story(world.content()).choices.len()).map(Action::Choose).collect()
        }
        Some(Prompt::Orders) => battle_candidates(world),
        None => [road_candidates(world), trade_candidates(world), living_candidates(world), delve_candidates(world)]
            .concat(),
    }
}

fn battle_candidates(world: &World) -> Vec<Action> {
    let mut commands = vec![Command::Retreat(!battle(world).retreating), Command::Advise];
    for &hero in members(world).iter().filter(|hero| is_fighting(world, **hero)) {
        let orders = conceivable_orders(world, hero).into_iter().flat_map(|order| with_growths(world, hero, order));
        commands.extend(orders.map(|order| Command::Order(hero, order)));
        commands.extend(arenas(world).map(|at| Command::Deploy(hero, at)));
        commands
            .extend(world.component::<Abilities>(hero).spent.iter().map(|ability| Command::Refresh(hero, *ability)));
    }
    commands.into_iter().map(Action::Command).chain([Action::PlayRound, Action::AutoResolve]).collect()
}

fn road_candidates(world: &World) -> Vec<Action> {
    use Action::{Bury, Camp, Challenge, ClaimVictory, Hunt, Loot, Rest, Retire, Search, Standing, Step};
    let mut actions = vec![Camp, Rest, Search, Hunt, Challenge, Action::Scout, Loot, ClaimVictory, Retire, Bury];
    actions.extend(SiteAction::VARIANTS.iter().copied().map(Action::Venture));
    actions.extend(Pastime::VARIANTS.iter().copied().map(Action::Pass));
    actions.extend(world.own::<Missions>().open.iter().map(|own| Action::Mission(own.id)));
    actions.extend(world.content().heroes.ids().map(Action::Recruit));
    actions.extend(here(world).all_neighbors().map(Step));
    actions.extend(Engage::VARIANTS.iter().copied().map(Action::Engage));
    actions.extend(StandingOrder::VARIANTS.iter().copied().map(Standing));
    let pack = stacked(&world.own::<Pack>().things);
    actions.extend(pack.iter().map(|(thing, _)| Action::Handle(Handle::Drop(*thing))));
    for &hero in heroes(world) {
        let gains = calling_of(world, hero).into_iter().flat_map(|own| Gain::all_for(world.content(), own));
        actions.extend(gains.map(|gain| Action::Advance(Advance(hero, gain))));
        actions.extend(pack.iter().map(|(thing, _)| Action::Handle(Handle::Equip(hero, *thing))));
        actions.extend(pack.iter().map(|(thing, _)| Action::Handle(Handle::Consume(hero, *thing))));
        actions.extend(world.component::<Gear>(hero).0.iter().map(|thing| Action::Handle(Handle::Stow(hero, *thing))));
    }
    actions
}

fn trade_candidates(world: &World) -> Vec<Action> {
    let mut actions: Vec<_> = hirelings(world).iter().copied().map(Action::Dismiss).collect();
    for group in groups_at_hand(world) {
        actions.push(Action::Escort(group));
        for (face, approach) in
            heroes(world).iter().flat_map(|face| Approach::OPENINGS.map(|approach| (*face, approach)))
        {
            let parley = |ingratiate| OpenParley { group, face, ingratiate, approach, hiring: true };
            actions.extend([true, false].map(parley).map(Action::Parley));
        }
        let Ok(Market { terms, theirs, ours, .. }) = Market::of(world, group) else { continue };
        let pupil = |ware| heroes(world).last().copied().filter(|_| matches!(ware, Ware::Spell(_)));
        let buys = theirs.iter().map(|lot| Basket {
            buy: vec![lot.ware],
            hero: pupil(lot.ware),
            boon: terms.boon.then_some(Boon::Take),
            ..default()
        });
        let sales =
            ours.iter().map(|lot| Basket { sell: vec![lot.ware], boon: terms.boon.then_some(Boon::Give), ..default() });
        actions.extend(buys.chain(sales).map(|basket| Action::Deal(Deal(group, basket))));
    }
    actions
}

fn living_candidates(world: &World) -> Vec<Action> {
    let taken = contracts_on_offer(world).map(|own| Undertake::Take(own.number));
    let dropped = world.resource::<Contracts>().held_by(world.acting()).map(|own| Undertake::GiveUp(own.number));
    let mut actions = Vec::from_iter(taken.chain(dropped).map(Action::Contract));
    for (rival, _) in rivals_at_hand(world) {
        let sites = places(world)
            .filter(|(uid, spot, _)| site_at(world, spot.hex) == Some(*uid))
            .map(|(_, spot, _)| Overture::Join(spot.hex));
        let trades = (treasures_of(&AsParty::of(world, rival)).into_iter().map(Overture::Buy))
            .chain(treasures_of(world).into_iter().map(Overture::Sell));
        let overtures = [Overture::SwapNews, Overture::WarnOff, Overture::Rob].into_iter().chain(sites).chain(trades);
        actions.extend(overtures.map(|overture| Action::Treat(Treat(rival, overture))));
    }
    actions
}

fn delve_candidates(world: &World) -> Vec<Action> {
    let onward = descent(world).into_iter().flat_map(|(own, plan)| plan.onward(own.at)).map(DelveAction::Go);
    onward
        .chain([DelveAction::Enter, DelveAction::Leave, DelveAction::Spy, DelveAction::Steal])
        .map(Action::Delve)
        .collect()
}
