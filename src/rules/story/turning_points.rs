//! Noting what the ending will tell of, as it happens.

use bevy::prelude::{App, In, World};

use super::{
    staging::{foes_on_stage, staging_here},
    words::fill,
};
use crate::{
    content::{Effect, Gold, Grade, SceneProp, agreeing, capitalised, counted, listed, mid_sentence, the},
    rules::{
        engine::{Acting, AddRule, Journal, Lookup, is_a_rival, party_name},
        figure::{battle, combatants, counted_by_kind, fighter, heroes},
        model::{
            battle::{BattleRole, BattleSettled, Cause, FighterState, Routed, Side},
            campaign::{ChapterClosed, GuardianBeaten, Hoard, MissionDone, SiegeLifted},
            common::Uid,
            contracts::ContractDone,
            figure::Template,
            party::{Died, PrizeWon},
            realm::Realm,
            story::{PointReached, PrizesStolen, Staging, StoryEnded, Telling, TurningPoint, TurningPoints},
        },
        realm::{here, place_at, region_name, today},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(of_a_story).on(of_a_guardian).on(of_a_treasure).on(of_a_death).on(of_a_rout).on(of_a_theft);
    app.on(of_a_contract).on(of_a_robbery).on(of_a_chapter).on(of_a_siege).on(of_a_mission).on(keep_the_point);
}

/// A long game keeps only so many, the weightiest.
const MOST_KEPT: usize = 24;
/// The weights of finding a great treasure, and of getting the better of a guardian.
const GREAT_FIND: u8 = 5;
const GUARDIAN: u8 = 7;

/// A scratch game has no realm, and a rival has no ending.
fn reach(world: &World, journal: &mut Journal, weight: u8, told: impl FnOnce() -> (String, String, Staging)) {
    if !is_a_rival(world) && !world.resource::<Realm>().regions.is_empty() {
        let (heading, text, staging) = told();
        journal.record(PointReached {
            point: Box::new(TurningPoint { day: today(world), weight, heading, text, staging }),
        });
    }
}

fn whereabouts(world: &World) -> String {
    place_at(world, here(world)).map_or_else(|| region_name(world, here(world)), |(_, place)| mid_sentence(&place.name))
}

fn of_a_story(
    In(StoryEnded { doing, passed, text, staging, .. }): In<StoryEnded>,
    world: &World,
    mut journal: Journal,
) {
    let Telling { script, cast, dying } = doing.telling;
    let story = script.story(world.content());
    let outcome = story.choices[doing.choice].outcome(passed);
    let lasts =
        outcome.all_effects().any(|effect| matches!(effect, Effect::Earn(_) | Effect::Treasure | Effect::Curse));
    let weight = [(story.room.is_none(), 2), (lasts, 4), (!story.tags_asked().is_empty(), 4), (dying.is_some(), 10)];
    reach(world, &mut journal, weight.into_iter().map(|(holds, more)| u8::from(holds) * more).sum(), || {
        (story.title.clone(), format!("{}\n{text}", fill(world, &story.text, cast, None)), *staging)
    });
}

fn of_a_guardian(In(GuardianBeaten { place, guardian }): In<GuardianBeaten>, world: &World, mut journal: Journal) {
    reach(world, &mut journal, GUARDIAN, || {
        let (content, battle) = (world.content(), battle(world));
        let is_the_guardian = |who| fighter(world, who).role == BattleRole::Guardian;
        let struck = |who: &Uid| {
            fighter(world, *who).hits.iter().any(|&(at, round)| round == battle.round && is_the_guardian(at))
        };
        let strikers = Vec::from_iter(heroes(world).iter().copied().filter(struck));
        let down = Vec::from_iter(
            heroes(world).iter().copied().filter(|who| matches!(fighter(world, *who).state, FighterState::Out(_))),
        );
        let some_do = |who: &[Uid], one: &str, several: &str| {
            format!("{} {}", listed(who.iter().map(|who| world.name(*who))), if who.len() == 1 { one } else { several })
        };
        let beast = content.the_creature(guardian);
        let mut text = format!("The fight with {beast} lasts {}.", counted(battle.round.0, "round"));
        if !down.is_empty() {
            text += &format!(" {} down in it.", some_do(&down, "goes", "go"));
        }
        if !strikers.is_empty() {
            text += &format!(" {} the last blow.", some_do(&strikers, "strikes", "share"));
        }
        let lair = &content.places[place].name;
        let (is, has) = (agreeing(lair, "is", "are"), agreeing(lair, "has", "have"));
        let afterwards = [
            format!(" {lair} {has} no keeper now."),
            format!(" {lair} {is} very quiet afterwards."),
            format!(" {lair} {is} open to visitors."),
        ];
        let earlier =
            world.own::<TurningPoints>().0.iter().filter(|own| own.text.starts_with("The fight with")).count();
        text += &afterwards[earlier % afterwards.len()];
        let staging = Staging { others: vec![Template::Creature(guardian)], ..staging_here(world, &strikers) };
        (format!("{} of {}", capitalised(&beast), mid_sentence(&content.places[place].name)), text, staging)
    });
}

fn of_a_treasure(In(PrizeWon { item }): In<PrizeWon>, world: &World, mut journal: Journal) {
    let item = &world.content().items[item];
    if item.treasure == Some(Grade::Great) {
        reach(world, &mut journal, GREAT_FIND, || {
            let text = format!(
                "{} comes out of {} with the party. {}",
                capitalised(&the(&item.name)),
                whereabouts(world),
                item.text
            );
            (
                item.name.clone(),
                text,
                Staging { props: vec![SceneProp::Chest, SceneProp::Coins], ..staging_here(world, &[]) },
            )
        });
    }
}

fn of_a_death(In(Died { who, cause }): In<Died>, world: &World, mut journal: Journal) {
    if matches!(world.maybe(who), Some(Template::Hero(_))) {
        reach(world, &mut journal, 12, || {
            let foes = world.battle().map(|_| counted_by_kind(world, &Vec::from_iter(combatants(world, Side::Foes))));
            let fight = foes.map(|foes| format!(", after the fight with {foes}")).unwrap_or_default();
            let staging =
                Staging { others: foes_on_stage(world), fallen: Some(Side::Party), ..staging_here(world, &[who]) };
            let name = world.name(who);
            (format!("The Death of {name}"), format!("{name} {cause} at {}{fight}.", whereabouts(world)), staging)
        });
    }
}

fn of_a_rout(In(Routed { gold, dropped, .. }): In<Routed>, world: &World, mut journal: Journal) {
    reach(world, &mut journal, 8, || {
        let foes = counted_by_kind(world, &Vec::from_iter(combatants(world, Side::Foes)));
        let lost = dropped
            .map(|own| the(&world.content().items[own.id].name))
            .into_iter()
            .chain((gold > Gold(0)).then(|| gold.to_string()));
        let lost = listed(lost.chain(["its pride".to_owned()]));
        let staging = Staging { others: foes_on_stage(world), fallen: Some(Side::Party), ..staging_here(world, &[]) };
        (
            format!("The Rout at {}", whereabouts(world)),
            format!("The party is broken by {foes}, and runs, leaving behind {lost}."),
            staging,
        )
    });
}

fn of_a_theft(In(PrizesStolen { site, thief }): In<PrizesStolen>, world: &World, mut journal: Journal) {
    let Some(guardian) = world.component::<Hoard>(site).guardian else { return };
    reach(world, &mut journal, GUARDIAN, || {
        let (name, beast) = (world.name(thief), world.content().the_creature(guardian));
        let text = format!(
            "{name} walks up to the pile within a yard of {beast}, chooses, and walks away again. Nobody breathes until it is over."
        );
        let staging = Staging {
            others: vec![Template::Creature(guardian)],
            props: vec![SceneProp::Coins],
            ..staging_here(world, &[thief])
        };
        (format!("The Theft at {}", whereabouts(world)), text, staging)
    });
}

fn of_a_contract(In(ContractDone { contract, pay }): In<ContractDone>, world: &World, mut journal: Journal) {
    reach(world, &mut journal, 3, || {
        let (content, giver) = (world.content(), capitalised(&world.content().the_creature(contract.giver)));
        let text =
            format!("{giver} had put it this way: “{}” The party sees to it, for {pay}.", contract.pitch(content));
        let staging = Staging { others: vec![Template::Creature(contract.giver)], ..staging_here(world, &[]) };
        (content.contracts[contract.kind].name.clone(), text, staging)
    });
}

fn of_a_robbery(In(BattleSettled { cause, won }): In<BattleSettled>, world: &World, mut journal: Journal) {
    let Cause::Rivals(rival) = cause else { return };
    reach(world, &mut journal, 8, || {
        let (them, end) = (party_name(world, rival), if won { "the party is" } else { "they are" });
        let text = format!("At {} it comes to blows with {them}, and {end} left standing.", whereabouts(world));
        let staging = Staging {
            others: foes_on_stage(world),
            fallen: Some(if won { Side::Foes } else { Side::Party }),
            ..staging_here(world, &[])
        };
        (capitalised(&them), text, staging)
    });
}

fn of_a_chapter(In(ChapterClosed { chapter }): In<ChapterClosed>, world: &World, mut journal: Journal) {
    let chapter = &world.content().saga[chapter];
    reach(world, &mut journal, 10, || (chapter.title.clone(), chapter.found.clone(), staging_here(world, &[])));
}

fn of_a_mission(In(MissionDone { mission }): In<MissionDone>, world: &World, mut journal: Journal) {
    let (content, kind) = (world.content(), &world.content().missions[mission.id]);
    reach(world, &mut journal, if kind.is_a_climax() { 13 } else { 6 }, || {
        let others = Vec::from_iter(kind.foes.iter().take(3).copied().map(Template::Creature));
        let text = format!("{}\n{}", mission.lead(content), mission.words(content, &kind.done));

        (mission.title(content), text, Staging { others, ..staging_here(world, &[]) })
    });
}

fn of_a_siege(In(SiegeLifted { place }): In<SiegeLifted>, world: &World, mut journal: Journal) {
    let name = mid_sentence(&world.content().places[place].name);
    reach(world, &mut journal, 9, || {
        let text =
            format!("Chaos is at the walls of {name} when the party comes up behind it. The walls are still there.");
        (format!("The Relief of {name}"), text, staging_here(world, &[]))
    });
}

/// A great treasure joins the tale of the fight or the theft that has just won it.
fn keep_the_point(In(PointReached { point }): In<PointReached>, mut party: Acting<&mut TurningPoints>) {
    let points = &mut party.get_mut().into_inner().0;
    let is_a_prize = point.weight == GREAT_FIND;
    match points
        .last_mut()
        .filter(|last| is_a_prize && last.weight == GUARDIAN && last.staging.hex == point.staging.hex)
    {
        Some(last) => {
            last.text = format!("{}\n{}", last.text, point.text);
            last.weight += 2;
        }
        None => points.push(*point),
    }
    if let Some(least) = (0..points.len()).min_by_key(|at| points[*at].weight).filter(|_| points.len() > MOST_KEPT) {
        points.remove(least);
    }
}
