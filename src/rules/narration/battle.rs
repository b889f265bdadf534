//! The words of a battle.

use super::{Narrator, does, fight::summary, say};
use crate::{
    content::{ConditionId, Days, Sp, Trait, a, counted, is_plural, listed, plural, the},
    rules::{
        engine::Lookup,
        figure::{battle, fighter, gear_of, has},
        model::{
            battle::{BattleFact, Blow, FighterState, INITIATIVE_DIE, Reception, Side},
            common::{Refusal, Tone, Uid, Words},
            figure::{Conditions, Until},
            social::{Ware, inventory},
        },
        realm::today,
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
            let is_down = matches!(fighter(names.world, *endangered).state, FighterState::Out(_));
            say!(
                Bad,
                "Auto-resolve stops: {} is {}.",
                names.name(endangered),
                if is_down { "down" } else { "in danger" }
            )
        }
        BattleFact::TurnLost { who, why } => say!(Plain, "{} {why}.", names.name(who)),
        BattleFact::Prepared { actors, order } => {
            say!(Plain, "{}. {}.", names.mob_does(actors, "prepares", "prepare"), order.describe(names.world))
        }
        BattleFact::OrderFailed { actors, why } => {
            say!(Detail, "{} nothing{}", names.mob_does(actors, "does", "do"), hindrance(why))
        }
        BattleFact::Defended { actors } => say!(Detail, "{}.", names.mob_does(actors, "defends", "defend")),
        BattleFact::Protected { actors, ally } => {
            say!(Plain, "{} {}.", names.mob_does(actors, "protects", "protect"), names.name(ally))
        }
        BattleFact::StoodUp { actors } => say!(Plain, "{}.", names.mob_does(actors, "stands up", "stand up")),
        BattleFact::PrizeSnatched { actors } => {
            say!(Good, "{} from the pile.", names.mob_does(actors, "snatches", "snatch"))
        }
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
        BattleFact::CastingFailed { who, why } => say!(Plain, "{} cannot cast{}", names.name(who), hindrance(why)),
        BattleFact::SpellTooSlow => say!(Bad, "The round ends before it can land, and the spell is lost."),
        BattleFact::SpellFoundNobody { spell } => say!(Plain, "{} finds nobody in range.", names.spell(spell)),
        BattleFact::SpellLanded { at, spell, reception, .. } => {
            say!(Plain, "{} falls on {}{}.", names.spell(spell), names.name(at), reception_words(*reception))
        }
        BattleFact::PointsDealt { dice, multiplier, points, named } => say!(
            Detail,
            "{dice} × {}{} is {}, for {named}.",
            multiplier.total(),
            if multiplier.0.len() > 1 { format!(" ({multiplier})") } else { String::new() },
            counted(points, "point")
        ),
        BattleFact::RegenerationRolled { boxes } => say!(Detail, "Boxes that it may clear: {boxes}."),
        BattleFact::Spared { who } => say!(Good, "It has no hold on {}.", names.name(who)),
        BattleFact::ProvedImmune { who, condition } => {
            say!(Plain, "{} cannot be {}.", names.name(who), names.condition(condition).to_lowercase())
        }
        BattleFact::Afflicted { who, condition, until, .. } => condition_words(names, who, *condition, *until),
        BattleFact::HeldItsPost { who } => say!(Plain, "{} will not leave its post.", names.name(who)),
        BattleFact::Vanished { who } => say!(Plain, "{} is gone.", names.name(who)),
        BattleFact::FoesSapped { lost } => say!(Plain, "The foes lose {lost}."),
        BattleFact::SpDrained { who, lost } => say!(Bad, "{} loses {lost}.", names.name(who)),
        BattleFact::HeldBack { who } => say!(Plain, "{} is impeded, and cannot leave.", names.name(who)),
        BattleFact::Freed { who } => say!(Plain, "{} is freed.", names.name(who)),
        BattleFact::Moved { actors, to } => {
            say!(Plain, "{} to {}.", names.mob_does(actors, "moves", "move"), names.arena(to))
        }
        BattleFact::Fled { actors } => say!(Plain, "{}.", names.mob_does(actors, "flees", "flee")),
        BattleFact::Thrown { who, to } => say!(Plain, "{} lands in {}.", names.name(who), names.arena(to)),
        BattleFact::Swept { who, to } => say!(Plain, "{} is swept to {}.", names.name(who), names.arena(to)),
        BattleFact::DraggedClear { by, who } => say!(Good, "{} drags {} clear.", names.name(by), names.name(who)),
        BattleFact::GroundReshaped { at, kind } => say!(Plain, "{} now {kind}.", does(&names.arena(at), "is", "are")),
        BattleFact::DurationRolled => say!(Detail, "Rounds that it lasts."),
        BattleFact::WallRaised { from, toward, until } => say!(
            Plain,
            "A wall stands between {} and {} through round {}.",
            names.arena(from),
            names.arena(toward),
            until.0
        ),
        BattleFact::HazardSpread { hazard, at, until } => {
            say!(Plain, "{} {} through round {}.", does(hazard, "fills", "fill"), names.arena(at), until.0)
        }
        BattleFact::CaughtInHazard { who, hazard } => {
            say!(Plain, "{} is caught in {}.", names.name(who), the(&hazard.to_lowercase()))
        }
        BattleFact::Summoned { who, .. } => say!(Plain, "{} takes the field.", names.name(who)),
        BattleFact::SummonsFailed => say!(Plain, "Nothing more answers the call."),
        BattleFact::LastMinionRan { who } => say!(Plain, "{} is the last, and runs.", names.name(who)),
        BattleFact::MoraleBroke { yielded } => {
            Words::new(Tone::Good, if *yielded { "They throw down their arms." } else { "They break and run." })
        }
        BattleFact::BattleEnded { outcome, rounds, .. } => summary(names, *outcome, *rounds),
        BattleFact::Routed { gold, food, dropped } => {
            let lost = [
                (gold.0 > 0).then(|| gold.to_string()),
                (food.0 > 0).then(|| food.to_string()),
                dropped.map(|thing| names.item(&thing.id)),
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
            say!(Bad, "{text} {} {} at the end of this round.", does(hazard, "threatens", "threaten"), names.arena(at))
        }
        BattleFact::LairTwisted { text } => say!(Bad, "{text}"),
        BattleFact::FeatureSpread { feature, at } => {
            say!(
                Bad,
                "{} {}.",
                does(&names.arena(at), "now has", "now have"),
                names.content.features[*feature].name.to_lowercase()
            )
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
        BattleFact::Robbed { gold, .. } => {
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

/// Why an order that was sound when given has come to nothing. A refusal's own words answer a click, and say "that".
fn hindrance(why: &Refusal) -> String {
    let clause = match why {
        Refusal::NotAFoe => "the foe is already down or gone",
        Refusal::NotAnAlly => "the friend is already down or gone",
        Refusal::OutOfRange => "the target is out of reach",
        Refusal::TooClose => "the target is too close",
        Refusal::Cowed => "fear has the upper hand",
        Refusal::NoBow => "there is no bow to hand",
        Refusal::Prone => "it cannot be done lying down",
        Refusal::NotProne => "there is no need to stand up",
        Refusal::NotYet => "the moment has passed",
        Refusal::Spent(_) => "the ability is used up",
        Refusal::Silenced => "the magic is stilled",
        Refusal::WrongTarget => "the spell has no fit target",
        _ => return format!(". {why}"),
    };
    format!(": {clause}.")
}

fn strike(names: &Narrator, blow: &Blow, hit: bool) -> Words {
    let actors = &blow.origin.actors;
    let by = match (blow.counter, blow.shot) {
        (true, _) => names.mob_does(actors, "counters", "counter"),
        (_, true) => names.mob_does(actors, "shoots at", "shoot at"),
        _ => names.mob_does(actors, "attacks", "attack"),
    };
    let (one, several) = if hit {
        ("hits", "hit")
    } else if has(names.world, blow.target, Trait::Untouchable) {
        ("is evaded", "are evaded")
    } else {
        ("misses", "miss")
    };
    let instead = blow.meant_for.map(|ally| format!(" in {}'s place", names.name(&ally))).unwrap_or_default();
    let with = weapon_words(names, blow).map(|weapon| format!(" with {weapon}")).unwrap_or_default();
    let result = if actors.len() == 1 { one } else { several };
    say!(Plain, "{by} {}{instead}{with}, and {result}.", names.name(&blow.target))
}

/// `None` for a blow that is named after a power, which has had a line of its own.
fn weapon_words(names: &Narrator, blow: &Blow) -> Option<String> {
    if blow.weapon.is_empty() || blow.origin.ability.is_some_and(|id| names.ability(&id) == blow.weapon) {
        return None;
    }
    let (weapon, is_alone) = (blow.weapon.to_lowercase(), blow.origin.actors.len() == 1);
    Some(match gear_of(names.world, blow.by()).find(|item| item.name == blow.weapon) {
        Some(item) if item.treasure.is_some() => the(&item.name),
        Some(_) if is_alone => a(&weapon),
        Some(_) => plural(&weapon),
        None if is_plural(&weapon) => weapon,
        None => format!("{} {weapon}", if is_alone { "its" } else { "their" }),
    })
}

fn reception_words(reception: Reception) -> &'static str {
    match reception {
        Reception::Willing => "",
        Reception::Unawares => ", who is taken unawares",
        Reception::Resisted => ", who resists it",
        Reception::Unresisted => ", who fails to resist",
    }
}

/// It tells the time that now holds, which may be that of an earlier and longer dose.
fn condition_words(names: &Narrator, who: &Uid, condition: ConditionId, until: Until) -> Words {
    let held = names.world.component::<Conditions>(*who).0.iter().find(|each| each.condition == condition);
    let lasts = match held.map_or(until, |held| held.until) {
        Until::EndOf(last) if last == battle(names.world).round => " this round".to_owned(),
        Until::EndOf(last) => format!(" through round {}", last.0),
        Until::Dawn(day) => format!(" for {}", Days(i32::from(day.0) - i32::from(today(names.world).0))),
        Until::Rested => " until rested".to_owned(),
        Until::BattleEnds | Until::Lifted => String::new(),
    };
    let own = &names.content.conditions[condition];
    let tone = if (own.worth < 0) == (fighter(names.world, *who).side == Side::Party) { Tone::Bad } else { Tone::Good };
    Words::new(tone, format!("{} is {}{lasts}.", names.name(who), own.name.to_lowercase()))
}
