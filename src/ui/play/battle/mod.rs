//! The battle screen: the order of turns above, the party beside, orders below, and the field.

mod aim;
mod badge;
mod danger;
mod field;
mod intent;
mod orders;
mod pointing;
mod prospect;
mod tags;
#[cfg(test)]
mod tests;
mod timeline;
mod verb;

pub use aim::likeliest;

use bevy_egui::egui::{self, Margin, Panel, Response, Ui};
use egui_phosphor::regular as icon;

use self::verb::Verb;
use crate::{
    content::{Content, Fame, Num, the},
    rules::{
        model::{
            battle::{FighterState, Objective, Order, Side},
            common::Uid,
            figure::Target,
            step::Prompt,
        },
        view::{BattleView, FigureView, Prospect},
    },
    ui::{
        input::{NUMBER_KEYS, key_pressed},
        play::top_bar::top_bar,
        shared::{
            figure::{PanelPart, hero_card, party_panel},
            units::{Unit, units},
            viewport,
        },
        state::{Play, UiContext},
        widgets::{COVERED, Face, Hue, SMALL, Writing, barred, ink_panel, is_cramped, refused_if, with_icon},
    },
};

const ORDER_BAR: f32 = 68.0;
const ROUND_BUTTONS: f32 = 66.0;

/// A battle, and whose orders are being given in it.
struct BattleContext<'a> {
    play: &'a Play<'a>,
    field: &'a BattleView,
    units: Vec<Unit>,
    /// `None` while the round is being played.
    hero: Option<&'a FigureView>,
}

impl BattleContext<'_> {
    fn unit_of(&self, who: Uid) -> Option<&Unit> {
        self.units.iter().find(|unit| unit.has(who))
    }

    /// A minion goes by the name of its mob, and a foe with a long name by its last word, if no other shares it.
    fn name(&self, who: Uid) -> &str {
        const LONG: usize = 15;
        let name = self.unit_of(who).map_or("", |unit| &unit.name);
        let is_a_foe = self.field.figure(who).is_some_and(|who| who.is_on(Side::Foes));
        let is_its_own = |word: &&str| self.units.iter().filter(|unit| unit.name.contains(word)).count() == 1;
        name.rsplit(' ')
            .next()
            .filter(|word| is_a_foe && name.len() > LONG && word.len() > 3)
            .filter(is_its_own)
            .unwrap_or(name)
    }

    /// A plan in words, with the names that the player sees.
    fn label(&self, context: &UiContext, plan: &Prospect) -> String {
        let words = context.state.spellbook.renaming(context.content, &plan.label);
        match plan.plan.order.target() {
            Some(Target::Figure(who)) => {
                self.field.figure(who).map_or(words.clone(), |own| words.replace(&own.name, self.name(who)))
            }
            _ => words,
        }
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
    let mut battle = BattleContext { play, field, units: units(context.content, field), hero: None };
    // A story's outcome may still be up when its fight begins.
    let is_held = super::moments::holding_the_screen(context, play).is_some();
    if battle.is_ordering() && context.state.dialogs.current().is_none() && !is_held {
        let able = || play.view.members().filter(|hero| hero.is_fighting() && field.prospect_of(hero.uid).is_some());
        if let Some((hero, _)) = play.view.members().zip(NUMBER_KEYS).find(|(_, key)| key_pressed(ui, *key)) {
            context.state.play.hero = Some(hero.uid);
        }
        battle.hero = able().find(|hero| Some(hero.uid) == context.state.play.hero).or_else(|| able().next());
    }
    top_bar(ui, context, play, |ui, context| timeline::draw(ui, context, &battle));
    let has_journal = !is_cramped(ui) && play.view.hirelings.len() < 2;
    let foot = ROUND_BUTTONS + if has_journal { super::journal::FOLDED_HEIGHT } else { 0.0 };
    party_panel(ui, context, foot, |ui, context, part| match part {
        PanelPart::Body => {
            super::show::draw_rolls(ui, play);
            party(ui, context, &battle);
        }
        PanelPart::Foot => {
            if has_journal {
                super::journal::last_lines(ui, context, play);
            }
            barred(ui, context.state.check_uncovered().and(refused_if(is_held, COVERED)), |ui| {
                orders::round_buttons(ui, context, &battle)
            });
        }
    });
    let bar = Panel::bottom("orders").exact_size(ORDER_BAR + if is_cramped(ui) { 18.0 } else { 0.0 });
    bar.resizable(false)
        .frame(ink_panel().inner_margin(Margin::symmetric(8, 3)))
        .show(ui, |ui| orders::draw(ui, context, &battle));
    let scene = viewport::claim_in_play(ui, context, play);
    field::draw(ui, context, &battle, &scene);
    super::hints::draw(ui, context, play, scene.rect);
}

fn party(ui: &mut Ui, context: &mut UiContext, battle: &BattleContext) {
    let content = context.content;
    if let Some(aim) = aim_of(content, battle) {
        ui.write(aim, Face::Italic, SMALL, Hue::Accent);
    }
    for hero in battle.play.view.members() {
        let lit = battle.hero.is_some_and(|selected| selected.uid == hero.uid);
        let label = battle.field.prospect_of(hero.uid).map(|plan| battle.label(context, plan));
        if hero_card(ui, context, hero, lit, |ui| outlook(ui, content, battle, hero, label)) {
            context.state.play.hero = Some(hero.uid);
        }
    }
    if let Some(weakness) = &battle.field.weakness {
        ui.write(format!("Weak to {}", weakness.to.words(content)), Face::Italic, SMALL, Hue::Good)
            .on_hover_text(weakness.words(content));
    }
}

fn aim_of(content: &Content, battle: &BattleContext) -> Option<String> {
    Some(match battle.field.objective {
        _ if battle.field.surprised == Some(Side::Foes) => {
            "Surprise! Click any arena to put the chosen hero there, for free.".to_owned()
        }
        Objective::Rout | Objective::Snatch(_) => return None,
        Objective::BreakThrough => "Cut off: the only exit is beyond the foes.".to_owned(),
        Objective::Guard(ward) => match battle.play.view.party.escort {
            Some(_) => format!("Guard {}: a rout would end the escort.", the(battle.name(ward))),
            None => format!("Keep {} alive, for {}.", the(battle.name(ward)), Fame(content.num(Num::RescueFame))),
        },
    })
}

/// A hero's order, and what threatens them. There are always two lines, so that the cards stay put.
fn outlook(ui: &mut Ui, content: &Content, battle: &BattleContext, hero: &FigureView, label: Option<String>) {
    let plan = battle.field.prospect_of(hero.uid).zip(label);
    match (hero.fighter.as_ref().map(|fighter| fighter.state), plan) {
        (Some(FighterState::Out(_)), _) => _ = card_line(ui, icon::SKULL, "Out of the fight", Hue::Bad),
        (Some(FighterState::Fled), _) => _ = card_line(ui, icon::PERSON_SIMPLE_RUN, "Away", Hue::Faint),
        (_, Some((plan, label))) => {
            let odds = if battle.is_ordering() { prospect::headline(plan) } else { String::new() };
            let hue = if plan.thwarted.is_some() && battle.is_ordering() { Hue::Bad } else { Hue::Text };
            card_line(ui, Verb::of(&plan.plan.order).glyph(), format!("{odds} {label}").trim(), hue)
                .on_hover_ui(|ui| prospect::explain(ui, content, battle, plan));
        }
        _ => _ = card_line(ui, "", " ", Hue::Faint),
    }
    danger::line(ui, content, battle, hero);
}

fn card_line(ui: &mut Ui, glyph: &str, words: &str, hue: Hue) -> Response {
    ui.add(egui::Label::new(with_icon(glyph, words, SMALL, hue.on(ui))).truncate().show_tooltip_when_elided(false))
}
