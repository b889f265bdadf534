//! Badges: an intent or an order in a few words, with its target and its harm.

use super::{BattleContext, prospect, verb::Verb};
use crate::{
    content::{Ability, Chance, Content, Kind, Toward, effects_words},
    rules::{
        model::{
            battle::{ArenaIx, Order, Side},
            figure::{Target, Template},
        },
        view::{BlowView, Prospect},
    },
    ui::state::UiContext,
};

#[derive(Clone, PartialEq)]
pub struct Badge {
    pub glyph: &'static str,
    /// Whose face to show.
    pub target: Option<Template>,
    pub title: String,
    pub odds: String,
    /// The chance that it puts its target out, if there is any.
    pub fells: Option<Chance>,
}

impl Badge {
    pub fn of(context: &UiContext, battle: &BattleContext, plan: &Prospect) -> Self {
        let (order, verb) = (&plan.plan.order, Verb::of(&plan.plan.order));
        let arena = |at: ArenaIx| battle.field.arenas[at.index()].name.as_str();
        let aimed_at = match order.target() {
            Some(Target::Figure(who)) if plan.ground.is_empty() && who != plan.plan.lead() => Some(who),
            _ => None,
        };
        let victim =
            aimed_at.map(|who| plan.blows.first().filter(|_| plan.blows.len() == 1).map_or(who, |blow| blow.target));
        let title = match (order, victim) {
            (Order::Move(to), _) => format!("Move to {}", arena(*to)),
            (_, Some(who)) if plan.plan.rush.is_some() => format!("Rush {}", battle.name(who)),
            (Order::Cast(_) | Order::Use(..), Some(who)) => format!("{} on {}", verb.label(context), battle.name(who)),
            (_, Some(who)) => format!("{} {}", verb.label(context), battle.name(who)),
            (_, None) if plan.ground.is_empty() => verb.label(context),
            (_, None) => format!("{}: red ground", verb.label(context)),
        };
        let title = match aimed_at.filter(|ward| Some(*ward) != victim && plan.side == Side::Foes) {
            Some(ward) => format!("{title}, who guards {}", battle.name(ward)),
            None => title,
        };
        let is_a_minion = victim.and_then(|who| battle.field.figure(who)).is_some_and(|who| who.kind == Kind::Minion);
        // A breath may catch its own side too, which is not what the tag is for.
        let is_hostile = |blow: &BlowView| battle.field.figure(blow.target).is_some_and(|who| !who.is_on(plan.side));
        let worst = plan.blows.iter().max_by_key(|blow| (is_hostile(blow), blow.harm.out, blow.hit));
        let odds = match (worst, &plan.spell, &plan.test, order) {
            _ if plan.thwarted.is_some() => prospect::why_in_vain(plan).to_owned(),
            (Some(blow), ..) if blow.hit == Chance::NEVER => "cannot hit".to_owned(),
            (Some(blow), ..) if is_a_minion && blow.harm.out > Chance::NEVER => {
                format!("{} to kill one", blow.harm.out)
            }
            (Some(blow), ..) => {
                let top = battle
                    .field
                    .figure(blow.target)
                    .filter(|_| blow.damage.len() == 1 && !blow.shielded && !blow.intangible);
                let scale = top.map(|who| format!(" (top {})", who.wounds.top.0)).unwrap_or_default();
                format!(
                    "{} hit, {}{scale}{}",
                    blow.hit,
                    prospect::weight_of(blow),
                    venom(context.content, battle, plan, blow)
                )
            }
            (_, Some(spell), ..) if spell.resisted == Chance::ALWAYS => "sure to be resisted".to_owned(),
            (_, Some(spell), ..) if spell.card.toward == Toward::Foe => {
                match spell.harm.boxes.first().zip(spell.harm.boxes.last()) {
                    Some((least, most)) if least == most => format!("{} works, marks box {}", !spell.resisted, most.0),
                    Some((least, most)) => format!("{} works, marks box {}–{}", !spell.resisted, least.0, most.0),
                    None => format!("{} works", !spell.resisted),
                }
            }
            (_, _, Some(test), Order::Push(_, to) | Order::Throw(_, to)) => {
                let features =
                    battle.field.arenas[to.index()].features.iter().map(|own| &context.content.features[*own]);
                let harms = Vec::from_iter(features.flat_map(|own| &own.each_round).cloned());
                let harm = if harms.is_empty() {
                    String::new()
                } else {
                    format!(":\n{}", effects_words(context.content, &harms))
                };
                format!("{}, to {}{harm}", test.chance(), arena(*to))
            }
            (_, _, Some(test), _) => format!("{} works", test.chance()),
            (.., Order::Use(ability, _)) if plan.side == Side::Foes => context.content.abilities[*ability]
                .power
                .as_ref()
                .map(|power| effects_words(context.content, &power.effects).replace("; ", ";\n"))
                .unwrap_or_default(),
            _ => String::new(),
        };
        let fells = worst.map(|blow| blow.harm.out).or(plan.spell.as_ref().map(|spell| spell.harm.out));
        Self {
            glyph: verb.glyph(),
            target: victim.and_then(|who| battle.field.figure(who)).map(|who| who.template),
            title,
            odds,
            fells: fells.filter(|chance| {
                *chance > Chance::NEVER && plan.thwarted.is_none() && !(is_a_minion && worst.is_some())
            }),
        }
    }

    pub fn words(&self) -> String {
        let fells = self.fells.map(|chance| format!(", {chance} to knock out")).unwrap_or_default();
        format!("{}{}{}{fells}", self.title, if self.odds.is_empty() { "" } else { ": " }, self.odds.replace('\n', " "))
    }
}

/// Whatever else the attacker's wounds bring.
fn venom(content: &Content, battle: &BattleContext, plan: &Prospect, blow: &BlowView) -> String {
    let abilities = battle.field.figure(plan.plan.lead()).into_iter().flat_map(|who| &who.abilities);
    let follows_a_wound =
        |own: &&Ability| own.triggers.iter().any(|trigger| trigger.on == crate::content::Moment::Wounding);
    let venom = abilities.map(|id| &content.abilities[*id]).find(follows_a_wound).filter(|_| !blow.shielded);
    venom.map(|own| format!("\nand {}", own.name)).unwrap_or_default()
}
