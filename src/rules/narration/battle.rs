//! The words of a battle.

use super::{Narrator, say};
use crate::{
    content::{ConditionId, Days, Sp, Span, Trait},
    rules::{
        figure::{battle, fighter, has},
        model::{
            battle::{Battle, BattleFact, Blow, INITIATIVE_DIE, Outcome, Reception, Round, Side},
            common::{Tone, Uid, Words, listed},
            figure::Until,
            social::{Ware, inventory},
        },
    },
};

pub(super) fn words(names: &Narrator, fact: &BattleFact) -> Option<Words> {
    Some(match fact {
        BattleFact::BattleBegan { surprised, .. } => Words::new(Tone::Heading, title(*surprised)),
        BattleFact::InitiativeRolled { rolls } => say!(
            Detail,
            "Initiative (d{INITIATIVE_DIE}): {}.",
            listed(rolls.iter().map(|(who, roll)| format!("{} ({roll})", names.name(who))))
        ),
        BattleFact::RoundBegan { round } => say!(Heading, "Round {}", round.0),
        BattleFact::AutoStopped { endangered } => {
            say!(Bad, "Auto-resolve stops: {} is in danger.", names.name(endangered))
        }
        BattleFact::TurnLost { who, why } => say!(Plain, "{} {why}.", names.name(who)),
        BattleFact::Prepared { actors, order } => {
            say!(Plain, "{} prepares. {}.", names.mob(actors), order.describe(names.world))
        }
        BattleFact::OrderFailed { actors, why } => say!(Detail, "{} does nothing. {why}", names.mob(actors)),
        BattleFact::Defended { actors } => say!(Detail, "{} defends.", names.mob(actors)),
        BattleFact::Protected { actors, ally } => say!(Plain, "{} protects {}.", names.mob(actors), names.name(ally)),
        BattleFact::StoodUp { actors } => say!(Plain, "{} stands up.", names.mob(actors)),
        BattleFact::PrizeSnatched { actors } => say!(Good, "{} snatches from the pile.", names.mob(actors)),
        BattleFact::PowerUsed { actors, ability, .. } => {
            say!(Plain, "{}: {}.", names.mob(actors), names.ability(ability))
        }
        BattleFact::Struck { hit, blow, .. } => strike(names, blow, *hit),
        BattleFact::BlowShielded { who } => say!(Plain, "{}'s shield stops the blow.", names.name(who)),
        BattleFact::BlowPassedThrough { who } => {
            say!(Plain, "It passes through {}, and does nothing.", names.name(who))
        }
        BattleFact::Fell { who } => {
            Words::new(names.tone_of_harm(who), format!("{} is out of the fight.", names.name(who)))
        }
        BattleFact::CastingBegan { who, spell, level, sp } => say!(
            Plain,
            "{} begins {}, at level {level}{}.",
            names.name(who),
            names.spell(spell),
            if *sp > Sp(0) { format!(", for {sp}") } else { String::new() }
        ),
        BattleFact::CastingFailed { who, why } => say!(Plain, "{} cannot cast. {why}", names.name(who)),
        BattleFact::SpellTooSlow => say!(Bad, "The round ends before it can land, and the spell is lost."),
        BattleFact::SpellFoundNobody { spell } => say!(Plain, "{} finds nobody in range.", names.spell(spell)),
        BattleFact::SpellLanded { at, spell, reception, .. } => {
            say!(Plain, "{} falls on {}{}.", names.spell(spell), names.name(at), reception_words(*reception))
        }
        BattleFact::PointsDealt { dice, multiplier, points, named } => say!(
            Plain,
            "{dice} × {}{} is {points} points, which name {named}.",
            multiplier.total(),
            if multiplier.0.len() > 1 { format!(" ({multiplier})") } else { String::new() }
        ),
        BattleFact::RegenerationRolled { boxes } => say!(Detail, "Boxes that it may clear: {boxes}."),
        BattleFact::Spared { who } => say!(Good, "It has no hold on {}.", names.name(who)),
        BattleFact::ProvedImmune { who, condition } => {
            say!(Plain, "{} cannot be {}.", names.name(who), names.condition(condition).to_lowercase())
        }
        BattleFact::Afflicted { who, condition, span, until } => condition_words(names, who, *condition, *span, *until),
        BattleFact::HeldItsPost { who } => say!(Plain, "{} will not leave its post.", names.name(who)),
        BattleFact::Vanished { who } => say!(Plain, "{} is gone.", names.name(who)),
        BattleFact::FoesSapped { lost } => say!(Plain, "The foes lose {lost}."),
        BattleFact::SpDrained { who, lost } => say!(Bad, "{} loses {lost}.", names.name(who)),
        BattleFact::HeldBack { who } => say!(Plain, "{} is impeded, and cannot leave.", names.name(who)),
        BattleFact::Freed { who } => say!(Plain, "{} is freed.", names.name(who)),
        BattleFact::Moved { actors, to } => say!(Plain, "{} moves to {}.", names.mob(actors), names.arena(to)),
        BattleFact::Fled { actors } => say!(Plain, "{} flees.", names.mob(actors)),
        BattleFact::Thrown { who, to } => say!(Plain, "{} lands in {}.", names.name(who), names.arena(to)),
        BattleFact::Swept { who, to } => say!(Plain, "{} is swept to {}.", names.name(who), names.arena(to)),
        BattleFact::DraggedClear { by, who } => say!(Good, "{} drags {} clear.", names.name(by), names.name(who)),
        BattleFact::GroundReshaped { at, kind } => say!(Plain, "{} is now {kind}.", names.arena(at)),
        BattleFact::DurationRolled => say!(Detail, "Rounds that it lasts."),
        BattleFact::WallRaised { from, toward, until } => say!(
            Plain,
            "A wall stands between {} and {} through round {}.",
            names.arena(from),
            names.arena(toward),
            until.0
        ),
        BattleFact::HazardSpread { hazard, at, until } => {
            say!(Plain, "{hazard} fills {} through round {}.", names.arena(at), until.0)
        }
        BattleFact::CaughtInHazard { who, hazard } => {
            say!(Plain, "{} is caught in the {}.", names.name(who), hazard.to_lowercase())
        }
        BattleFact::Summoned { who, .. } => say!(Plain, "{} takes the field.", names.name(who)),
        BattleFact::SummonsFailed => say!(Plain, "Nothing more answers the call."),
        BattleFact::LastMinionRan { who } => say!(Plain, "{} is the last, and runs.", names.name(who)),
        BattleFact::MoraleBroke { yielded } => {
            Words::new(Tone::Good, if *yielded { "They throw down their arms." } else { "They break and run." })
        }
        BattleFact::BattleEnded { outcome: Outcome::Victory, rounds, on_the_map: true } => {
            no_contest(battle(names.world), *rounds)
        }
        BattleFact::BattleEnded { outcome, .. } => result(*outcome),
        BattleFact::Routed { gold, food, dropped } => {
            let lost = [
                (gold.0 > 0).then(|| gold.to_string()),
                (food.0 > 0).then(|| food.to_string()),
                dropped.map(|thing| names.item(&thing.id).to_owned()),
            ];
            let lost = listed(lost.into_iter().flatten());
            say!(Bad, "It is a rout. Left on the field: {}.", if lost.is_empty() { "only pride" } else { &lost })
                .memorable()
        }
        BattleFact::AdviceGiven => say!(Detail, "The party takes advice."),
        BattleFact::WoundTurnedAside { who, cost, to } => {
            say!(Bad, "{} spends {cost}, and turns the blow aside onto {to}.", names.name(who))
        }
        BattleFact::SpellWithstood { who, spell, resisted, .. } => say!(
            Plain,
            "{} {} {}.",
            names.name(who),
            if *resisted { "resists" } else { "fails to resist" },
            names.spell(spell)
        ),
        BattleFact::GroundBit { who, feature } => Words::new(
            names.tone_of_harm(who),
            format!(
                "{} is at the mercy of the {}.",
                names.name(who),
                names.content.features[*feature].name.to_lowercase()
            ),
        ),
        BattleFact::HazardLoomed { hazard, text, at } => {
            say!(Bad, "{text} {hazard} threatens {} at the end of this round.", names.arena(at))
        }
        BattleFact::LairTwisted { text } => say!(Bad, "{text}"),
        BattleFact::FeatureSpread { feature, at } => {
            say!(Bad, "{} now has {}.", names.arena(at), names.content.features[*feature].name.to_lowercase())
        }
        BattleFact::Reinforced { who, at } => {
            say!(Bad, "More foes come in at {}: {}.", names.arena(at), listed(who.iter().map(|each| names.name(each))))
        }
        BattleFact::WardSurvived => say!(Good, "The one whom the party guarded lives to tell of it."),
        BattleFact::NotorietyGained { notoriety } => say!(Plain, "The party gains {notoriety}."),
        BattleFact::SpoilsTaken { things } => say!(
            Good,
            "The party takes what it can carry: {}.",
            inventory(names.content, &Vec::from_iter(things.iter().copied().map(Ware::Item)))
        ),
        BattleFact::SwarmDrifted => say!(Plain, "The swarm loses interest, and drifts away."),
        BattleFact::Robbed { gold } => {
            say!(Bad, "The victors take {gold} and any treasure, and leave the party in the ditch.").memorable()
        }
        BattleFact::Revived { who } => say!(Plain, "{} comes round.", names.name(who)),
        BattleFact::BattleLoomed { .. }
        | BattleFact::CountReached { .. }
        | BattleFact::EnteredArena { .. }
        | BattleFact::LeftField { .. }
        | BattleFact::FirstOfKindSlain { .. }
        | BattleFact::BattleSettled { .. } => return None,
    })
}

fn title(surprised: Option<Side>) -> &'static str {
    match surprised {
        Some(Side::Foes) => "Battle: the party strikes from ambush",
        Some(Side::Party) => "Battle: the party is ambushed",
        None => "Battle",
    }
}

fn strike(names: &Narrator, blow: &Blow, hit: bool) -> Words {
    let verb = match (blow.counter, blow.shot) {
        (true, _) => "counters",
        (_, true) => "shoots at",
        _ => "attacks",
    };
    let result = if hit {
        "hits"
    } else if has(names.world, blow.target, Trait::Untouchable) {
        "is evaded"
    } else {
        "misses"
    };
    let instead = blow.meant_for.map(|ally| format!(" in {}'s place", names.name(&ally))).unwrap_or_default();
    let (by, at, weapon) = (names.mob(&blow.origin.actors), names.name(&blow.target), blow.weapon.to_lowercase());
    say!(Plain, "{by} {verb} {at}{instead} with {weapon}, and {result}.")
}

fn reception_words(reception: Reception) -> &'static str {
    match reception {
        Reception::Willing => "",
        Reception::Unawares => ", who is taken unawares",
        Reception::Resisted => ", who resists it",
        Reception::Unresisted => ", who fails to resist",
    }
}

fn condition_words(names: &Narrator, who: &Uid, condition: ConditionId, span: Span, until: Until) -> Words {
    let lasts = match (span, until) {
        (Span::Round, _) => " this round".to_owned(),
        (Span::Days(days), _) => format!(" for {}", Days(days.into())),
        (Span::UntilRested, _) => " until rested".to_owned(),
        (_, Until::EndOf(last)) => format!(" through round {}", last.0),
        _ => String::new(),
    };
    let own = &names.content.conditions[condition];
    let tone = if (own.worth < 0) == (fighter(names.world, *who).side == Side::Party) { Tone::Bad } else { Tone::Good };
    Words::new(tone, format!("{} is {}{lasts}.", names.name(who), own.name.to_lowercase()))
}

fn no_contest(battle: &Battle, Round(rounds): Round) -> Words {
    let time = if rounds == 1 { "one round".to_owned() } else { format!("{rounds} rounds") };
    match battle.party_wounds {
        0 => say!(Good, "It is no contest: the party wins in {time}, and nobody is hurt."),
        1 => say!(Plain, "It should be no contest. The party wins in {time}, and takes a wound."),
        wounds => say!(Plain, "It should be no contest. The party wins in {time}, and takes {wounds} wounds."),
    }
}

fn result(outcome: Outcome) -> Words {
    match outcome {
        Outcome::Victory => say!(Good, "The party holds the field."),
        Outcome::Fled => say!(Plain, "The party is away."),
        Outcome::Beaten | Outcome::Routed => say!(Bad, "The party is beaten."),
        Outcome::Parted => say!(Plain, "Nobody can land a blow, and the two sides break off."),
    }
}
