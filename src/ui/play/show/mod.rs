//! Games that are on show: the bot's, a replay, or a fight from the lab. Each can be paused and stepped through.

mod beat;

use bevy_egui::egui::{self, Align, Frame, Layout, Panel, Rect, Sense, Ui, vec2};
use egui_phosphor::regular as icon;
use strum::VariantArray;

use crate::{
    rules::{model::step::Prompt, view::Situation},
    ui::{
        input::Hotkey,
        state::{Caption, Flow, Page, Play, Request, Show, Speed, UiContext, filled_in},
        widgets::{BODY, COVERED, Choice, Face, Hue, SMALL, Writing, barred, compact, refused_if},
    },
};

const BAR: f32 = 66.0;

/// The bar stays above any dialog, so that the show can always be paused.
pub fn draw_bar(ui: &mut Ui, context: &mut UiContext, play: &Play, show: &Show) {
    let height = if show.caption.is_some() { BAR } else { 40.0 };
    let bar = Panel::top("show").exact_size(height).resizable(false).frame(Frame::NONE).show(ui, |_| {}).response.rect;
    let covered = context.state.dialogs.has_codex() || context.state.dialogs.has_menu() || play.view.is_over();
    let area = egui::Area::new(egui::Id::new(("show bar", covered))).fixed_pos(bar.min).fade_in(false).constrain(false);
    area.order(if covered { egui::Order::Middle } else { egui::Order::Tooltip }).show(ui.ctx(), |ui| {
        ui.painter().rect_filled(bar, 0, Hue::Well.on_ink());
        let inner =
            egui::UiBuilder::new().max_rect(bar.shrink2(vec2(10.0, 3.0))).layout(Layout::right_to_left(Align::Center));
        ui.scope_builder(inner, |ui| {
            barred(ui, refused_if(covered, COVERED), |ui| controls(ui, context, play, show));
            ui.with_layout(Layout::top_down(Align::Min), |ui| words(ui, context, play, show));
        });
    });
}

fn controls(ui: &mut Ui, context: &mut UiContext, play: &Play, show: &Show) {
    let (glyph, label, key, request) = match show.caption {
        Some(_) => (icon::HAND_GRABBING, "Take over", Hotkey::TakeOver, Request::TakeOver),
        None => (icon::FLASK, "To the lab", Hotkey::ToLab, Request::ToTitle),
    };
    if Choice::new(glyph, label).key(key).primary(is_decided(play)).show(ui) {
        context.ask(request);
    }
    let mut settings = context.settings;
    if Choice::new(icon::GAUGE, settings.speed.to_string()).key(Hotkey::Speed).tip("Changes the speed.").show(ui) {
        settings.speed = Speed::VARIANTS[(settings.speed as usize + 1) % Speed::VARIANTS.len()];
    }
    context.change_settings(settings);
    let waits = show.caption.is_none() && !play.busy && !matches!(play.view.prompt(), Some(Prompt::Orders));
    let more = refused_if(waits, "Nothing more happens until you choose.");
    let step = Choice::new(icon::SKIP_FORWARD, "Step")
        .key(Hotkey::Step)
        .allowed(more)
        .primary(show.flow != Flow::Running && !waits);
    if step.tip("Plays one count, or one choice.").show(ui) {
        context.ask(Request::Flow(Flow::Stepping));
    }
    let (glyph, label, flow) = if show.flow == Flow::Running {
        (icon::PAUSE, "Pause", Flow::Held)
    } else {
        (icon::PLAY, "Go on", Flow::Running)
    };
    if Choice::new(glyph, label).key(Hotkey::Pause).show(ui) {
        context.ask(Request::Flow(flow));
    }
}

/// A fight in the lab is over.
fn is_decided(play: &Play) -> bool {
    !play.busy && play.view.battle.is_some() && matches!(play.view.situation, Situation::Travel)
}

fn words(ui: &mut Ui, context: &mut UiContext, play: &Play, show: &Show) {
    compact(ui);
    let Some(Caption { doing, why, topic }) = show.caption else {
        let ending = play.journal.last().filter(|_| is_decided(play)).map(|event| event.text.clone());
        ui.add_space(6.0);
        return drop(ui.line(
            ending.unwrap_or_else(|| "A fight in the lab. Nothing here is saved.".into()),
            Face::Strong,
            BODY,
            Hue::Accent,
        ));
    };
    ui.line(doing, Face::Strong, BODY + 1.0, Hue::Accent);
    ui.line(why.map_or("As it was recorded.".to_owned(), |why| why.to_string()), Face::Regular, SMALL + 1.5, Hue::Text);
    let rule = ui.line(filled_in(context.content, &topic.article().gist), Face::Italic, SMALL + 1.0, Hue::Magic);
    if rule.interact(Sense::CLICK).clicked() {
        context.state.open_codex_at(Page::Topic(*topic));
    }
}

/// What was rolled is spelled out while the show is paused.
pub fn draw_rolls(ui: &Ui, play: &Play, scene: Rect) {
    if let Some(show) = play.show.as_ref().filter(|show| show.flow != Flow::Running) {
        beat::draw(ui, show.beat, show.count.filter(|_| play.view.battle.is_some()), scene);
    }
}
