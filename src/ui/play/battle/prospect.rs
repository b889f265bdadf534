//! Putting the odds of a plan into words.

use bevy_egui::egui::Ui;

use super::{BattleContext, verb::Verb};
use crate::{
    content::{Chance, Content, Toward, effects_words},
    rules::{
        battle::Harm,
        model::{
            battle::{Count, Order},
            common::{AttributeTest, capitalised, listed},
            figure::Target,
        },
        view::{BlowView, Prospect, SpellView},
    },
    ui::widgets::{Face, Hue, SMALL, Writing, explain_test, sum},
};

pub fn actors(battle: &BattleContext, prospect: &Prospect) -> String {
    listed(prospect.plan.actors.iter().map(|who| battle.name(*who)))
}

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
        _ if prospect.thwarted.is_some() => "(in vain)".to_owned(),
        chance => chance.map(|chance| format!("({chance})")).unwrap_or_default(),
    }
}

fn harm_words(harm: &Harm) -> String {
    let boxes: Vec<_> = harm.boxes.iter().map(|at| at.0).collect();
    let span = match boxes[..] {
        [] => return "marks no box".into(),
        [only] => only.to_string(),
        [first, .., last] if usize::from(last - first) + 1 == boxes.len() => format!("{first}–{last}"),
        _ => boxes.iter().map(u8::to_string).collect::<Vec<_>>().join(", "),
    };
    format!("marks box {span}; {} to put out", harm.out)
}

fn blow_words(blow: &BlowView) -> String {
    let result = if blow.intangible {
        "only Awesome points can make it tell".to_owned()
    } else if blow.shielded {
        "a shield will stop it".to_owned()
    } else if blow.damage.is_empty() {
        "does no damage".to_owned()
    } else {
        format!("{} {}", listed(blow.damage.iter().map(|sides| format!("d{sides}"))), harm_words(&blow.harm))
    };
    format!("{} to hit; {result}.", blow.hit)
}

fn spell_words(
    content: &Content,
    battle: &BattleContext,
    SpellView { card, friends, resisted, harm, .. }: &SpellView,
) -> String {
    let warning = if friends.is_empty() {
        String::new()
    } else {
        format!("It would catch {}! ", listed(friends.iter().map(|friend| battle.name(*friend))))
    };
    let odds = if card.toward == Toward::Foe { format!(" {resisted} resisted.") } else { String::new() };
    let harm = if harm.boxes.is_empty() { String::new() } else { format!(" It {}.", harm_words(harm)) };
    format!(
        "{warning}{}, level {}: {}.{odds}{harm}",
        card.sp,
        card.level.total(),
        effects_words(content, &card.works.battle)
    )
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
    let Some(dice) = blow.dice else { return drop(ui.note("It needs no roll.")) };
    let roll = if dice > 2 { format!("The best two of {dice}d10") } else { format!("{dice}d10") };
    let bonuses = if blow.bonuses.0.is_empty() { String::new() } else { format!(" ({})", blow.bonuses) };
    ui.note(format!("{roll}{bonuses} against armour class {} ({}).", blow.armor_class.total(), blow.armor_class));
}

pub fn explain(ui: &mut Ui, content: &Content, battle: &BattleContext, prospect: &Prospect) {
    ui.caption(format!("{}: {}", actors(battle, prospect), prospect.label));
    let (Count(begins), Count(ends)) = prospect.counts;
    ui.note(if begins == ends {
        format!("{} step, at count {ends}.", prospect.pace)
    } else if prospect.plan.rush.is_some() {
        format!("Enters the next arena at count {begins}, and attacks at {ends}.")
    } else {
        format!("Begins at count {begins} and takes effect at {ends}; a wound in between may spoil it.")
    });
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
    if let Some(spell) = &prospect.spell {
        sum(ui, "Total Spell Level", &spell.card.level);
        ui.note(format!("Range {} feet, or {} arenas.", spell.card.feet, spell.card.arenas));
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
