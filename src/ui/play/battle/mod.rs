//! The battle screen: the countdown above, the party beside, orders below, and the field between.

mod aim;
mod danger;
mod field;
mod intent;
mod orders;
mod pointing;
mod prospect;
#[cfg(test)]
mod tests;
mod timeline;
mod verb;

pub use aim::likeliest;

use bevy_egui::egui::{Margin, Panel, Ui};
use egui_phosphor::regular as icon;

use crate::{
    content::{Content, Fame, Num},
    rules::{
        model::{
            battle::{FighterState, Objective, Order, Side},
            common::Uid,
            step::Prompt,
        },
        view::{BattleView, FigureView},
    },
    ui::{
        input::{NUMBER_KEYS, key_pressed},
        shared::{
            figure::{hero_card, party_panel},
            viewport,
        },
        state::{Play, UiContext},
        widgets::{Face, Hue, SMALL, Writing, barred, ink_panel, refused_if, with_icon},
    },
};

/// A battle, and whose orders are being given in it.
struct BattleContext<'a> {
    play: &'a Play<'a>,
    field: &'a BattleView,
    /// `None` while the round is being played.
    hero: Option<&'a FigureView>,
}

impl BattleContext<'_> {
    fn name(&self, who: Uid) -> &str {
        self.field.figure(who).map_or("", |figure| &figure.name)
    }

    fn is_ordering(&self) -> bool {
        !self.play.busy && matches!(self.play.view.prompt(), Some(Prompt::Orders))
    }

    /// The selected hero's order.
    fn order(&self) -> Option<&Order> {
        Some(&self.field.prospect_of(self.hero?.uid)?.plan.order)
    }
}

pub fn draw(ui: &mut Ui, context: &mut UiContext, play: &Play, field: &BattleView) {
    let mut battle = BattleContext { play, field, hero: None };
    if battle.is_ordering() && context.state.dialogs.current().is_none() {
        let able = || play.view.members().filter(|hero| hero.is_fighting() && field.prospect_of(hero.uid).is_some());
        if let Some((hero, _)) = play.view.members().zip(NUMBER_KEYS).find(|(_, key)| key_pressed(ui, *key)) {
            context.state.play.hero = Some(hero.uid);
        }
        battle.hero = able().find(|hero| Some(hero.uid) == context.state.play.hero).or_else(|| able().next());
    }
    Panel::top("countdown")
        .exact_size(64.0)
        .resizable(false)
        .frame(ink_panel().inner_margin(Margin::symmetric(10, 4)))
        .show(ui, |ui| {
            timeline::draw(ui, context, &battle);
        });
    party_panel(ui, |ui| party(ui, context, &battle));
    Panel::bottom("orders")
        .exact_size(158.0)
        .resizable(false)
        .frame(ink_panel())
        .show(ui, |ui| orders::draw(ui, context, &battle));
    super::journal::draw(ui, context, play);
    let scene = viewport::claim_in_play(ui, context, play);
    field::draw(ui, context, &battle, &scene);
    super::show::draw_rolls(ui, play, scene.rect);
}

fn party(ui: &mut Ui, context: &mut UiContext, battle: &BattleContext) {
    let content = context.content;
    for hero in battle.play.view.members() {
        let lit = battle.hero.is_some_and(|selected| selected.uid == hero.uid);
        if hero_card(ui, context, hero, lit, |ui| outlook(ui, content, battle, hero)) {
            context.state.play.hero = Some(hero.uid);
        }
    }
    let caster = battle.hero.is_some() && !battle.play.view.heroes.is_empty();
    let can_cast = refused_if(!caster, "Spells are chosen while a hero is being given orders.");
    barred(ui, battle.play.check_idle().and(can_cast), |ui| super::forge::open_button(ui, context));
    if let Some(weakness) = &battle.field.weakness {
        ui.write(weakness.words(content), Face::Italic, SMALL, Hue::Good);
    }
    let aim = match battle.field.objective {
        _ if battle.field.surprised == Some(Side::Foes) => {
            "The foes are surprised, and do nothing this round. Click any arena to put the chosen hero there, for free."
                .to_owned()
        }
        Objective::Rout => return,
        Objective::BreakThrough => {
            "Cut off: the only exit is beyond the foes. Leave by it, and the journey goes on.".to_owned()
        }
        Objective::Guard(ward) => match battle.play.view.party.escort {
            Some(_) => format!("Guard the {}: a rout would end the escort.", battle.name(ward)),
            None => format!("Keep the {} alive, for {}.", battle.name(ward), Fame(content.num(Num::RescueFame))),
        },
        Objective::Snatch(at) => {
            format!(
                "The pile lies in {}: one prize can be snatched and run with.",
                battle.field.arenas[at.index()].name
            )
        }
    };
    ui.write(aim, Face::Italic, SMALL + 1.0, Hue::Accent);
}

/// A hero's order, and what threatens them.
fn outlook(ui: &mut Ui, content: &Content, battle: &BattleContext, hero: &FigureView) {
    let line = |ui: &mut Ui, glyph, words: &str, hue: Hue| ui.label(with_icon(glyph, words, SMALL, hue.on(ui)));
    match hero.fighter.as_ref().map(|fighter| fighter.state) {
        Some(FighterState::Out(_)) => return drop(line(ui, icon::SKULL, "Out of the fight", Hue::Bad)),
        Some(FighterState::Fled) => return drop(line(ui, icon::PERSON_SIMPLE_RUN, "Away", Hue::Faint)),
        _ => {}
    }
    if let Some(plan) = battle.field.prospect_of(hero.uid) {
        let words = format!("{} {}", plan.instead.as_ref().unwrap_or(&plan.label), prospect::headline(plan));
        let hue = if plan.thwarted.is_some() && battle.is_ordering() { Hue::Bad } else { Hue::Text };
        line(ui, verb::Verb::of(&plan.plan.order).glyph(), &words, hue)
            .on_hover_ui(|ui| prospect::explain(ui, content, battle, plan));
    }
    if battle.is_ordering() {
        danger::line(ui, content, battle, hero);
    }
}
