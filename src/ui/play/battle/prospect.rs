//! Putting the odds of a plan into words.

use bevy_egui::egui::Ui;

use super::{BattleContext, verb::Verb};
use crate::{
    content::{Chance, Content, Toward, capitalised, counted, effects_words, listed},
    rules::{
        battle::Harm,
        model::{
            battle::{Count, Order},
            common::{AttributeTest, Refusal},
            figure::Target,
        },
        view::{BlowView, Prospect, SpellView},
    },
    ui::widgets::{Face, Hue, SMALL, Writing, explain_test, is_refereeing, sum},
};

/// The one chance that matters most.
pub fn chance(prospect: &Prospect) -> Option<Chance> {
    if prospect.thwarted.is_some() {
        return Some(Chance::NEVER);
    }
    let blow = prospect.blows.first().map(|blow| blow.hit);
    blow.or(prospect.test.as_ref().map(AttributeTest::chance)).or(prospect.spell.as_ref().map(|spell| !spell.resisted))
}

pub fn headline(prospect: &Prospect) -> String {
    match chance(prospect) {
        _ if prospect.thwarted.is_some() => "In vain:".to_owned(),
        chance => chance.map(|chance| chance.to_string()).unwrap_or_default(),
    }
}

/// How hard it falls: the boxes that its dice can name.
pub fn weight_of(blow: &BlowView) -> String {
    match blow.damage[..] {
        _ if blow.intangible => "needs an Awesome point".into(),
        _ if blow.shielded => "shield blocks the first".into(),
        [] => "no wound".into(),
        [sides] => format!("wound 1–{sides}"),
        [sides, ..] => format!("{} of 1–{sides}", counted(blow.damage.len(), "wound")),
    }
}

/// Nothing, if it could not put its target out.
fn felling(harm: &Harm) -> String {
    if harm.out > Chance::NEVER { format!("; {} to knock out", harm.out) } else { String::new() }
}

fn blow_words(blow: &BlowView) -> String {
    format!("{} to hit, {}{}.", blow.hit, weight_of(blow), felling(&blow.harm))
}

fn spell_words(
    content: &Content,
    battle: &BattleContext,
    SpellView { card, friends, resistance, resisted, harm, .. }: &SpellView,
) -> String {
    let warning = if friends.is_empty() {
        String::new()
    } else {
        format!("It would catch {}! ", listed(friends.iter().map(|friend| battle.name(*friend))))
    };
    let odds = match resistance {
        Some(adds) if *resisted == Chance::ALWAYS => {
            format!("At level {} it is sure to be resisted ({adds}). ", card.level.total())
        }
        _ if card.toward == Toward::Foe => format!("{} to take hold{}. ", !*resisted, felling(harm)),
        _ => String::new(),
    };
    format!("{warning}{odds}For {}: {}.", card.sp, effects_words(content, &card.works.battle))
}

/// A plan's odds on one line.
pub fn summary(content: &Content, battle: &BattleContext, prospect: &Prospect) -> String {
    let parting = match &prospect.struck_first_by[..] {
        [] => String::new(),
        foes => format!(" {} will strike first.", listed(foes.iter().map(|foe| battle.name(*foe)))),
    };
    if let Some(why) = &prospect.thwarted {
        return format!("By its turn it will come to nothing. {why}");
    }
    let instead =
        prospect.instead.as_ref().map(|order| format!("By its turn it will be: {order}. ")).unwrap_or_default();
    let odds = match (&prospect.blows[..], &prospect.test, &prospect.spell) {
        (_, _, Some(spell)) => spell_words(content, battle, spell),
        ([blow, ..], ..) => blow_words(blow),
        (_, Some(test), _) => format!("{} to {}.", test.chance(), test.aim),
        _ => Verb::of(&prospect.plan.order).meaning(content),
    };
    instead + &odds + &parting
}

pub fn explain_blow(ui: &mut Ui, blow: &BlowView) {
    ui.label(format!("{}: {}", capitalised(&blow.weapon), blow_words(blow)));
    if !is_refereeing(ui) {
        return;
    }
    let boxes = listed(blow.harm.boxes.iter().map(|at| at.0));
    ui.note(format!(
        "Damage {}; it could mark {}.",
        listed(blow.damage.iter().map(|sides| format!("d{sides}"))),
        if boxes.is_empty() { "no box" } else { &boxes }
    ));
    let Some(dice) = blow.dice else { return drop(ui.note("It needs no roll.")) };
    let roll = if dice > 2 { format!("The best two of {dice}d10") } else { format!("{dice}d10") };
    let bonuses = if blow.bonuses.0.is_empty() { String::new() } else { format!(" ({})", blow.bonuses) };
    ui.note(format!("{roll}{bonuses} against armour class {} ({}).", blow.armor_class.total(), blow.armor_class));
}

pub fn explain(ui: &mut Ui, content: &Content, battle: &BattleContext, prospect: &Prospect) {
    ui.caption(format!("{}: {}", battle.name(prospect.plan.lead()), prospect.label));
    let (Count(begins), Count(ends)) = prospect.counts;
    if is_refereeing(ui) {
        ui.note(if begins == ends {
            format!("{} step, at count {ends}.", prospect.pace)
        } else if prospect.plan.rush.is_some() {
            format!("Enters the next arena at count {begins}, and attacks at {ends}.")
        } else {
            format!("Begins at count {begins} and takes effect at {ends}; a wound in between may spoil it.")
        });
    }
    if prospect.blows.is_empty() || matches!(prospect.plan.order, Order::Use(..)) {
        ui.label(if prospect.spell.is_some() || prospect.thwarted.is_some() {
            summary(content, battle, prospect)
        } else {
            Verb::of(&prospect.plan.order).meaning(content)
        });
    }
    for blow in &prospect.blows {
        if prospect.blows.len() > 1 || prospect.plan.order.target() != Some(Target::Figure(blow.target)) {
            ui.write(format!("On {}", battle.name(blow.target)), Face::Strong, SMALL, Hue::Text);
        }
        explain_blow(ui, blow);
    }
    if prospect.plan.extra_die {
        ui.say("The second damage die is bought with the foes' Awesome points.", Hue::Bad);
    }
    if let Some(test) = &prospect.test {
        explain_test(ui, battle.play.view, test);
    }
    if let Some(spell) = prospect.spell.as_ref().filter(|_| is_refereeing(ui)) {
        sum(ui, "Total Spell Level", &spell.card.level);
        ui.note(format!("Range {} feet, or {}.", spell.card.feet, counted(spell.card.arenas, "arena")));
        match &spell.resistance {
            Some(resistance) => sum(ui, "To resist, a d20 must reach the level, adding", resistance),
            None => _ = ui.label("The target is willing or taken unawares, and does not resist."),
        }
        if spell.caught.len() > 1 {
            ui.note(format!(
                "Chances to resist: {}.",
                listed(spell.caught.iter().map(|(who, chance)| format!("{} {chance}", battle.name(*who))))
            ));
        }
    }
}

pub fn why_in_vain(prospect: &Prospect) -> &'static str {
    match prospect.thwarted {
        Some(Refusal::TooSlow) => "too slow to land",
        Some(Refusal::OutOfRange) => "will be out of reach",
        _ => "will come to nothing",
    }
}
