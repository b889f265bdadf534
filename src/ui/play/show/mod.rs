//! Games that are on show: the bot's, a replay, or a scenario. Each can be paused and stepped through.

mod beat;
mod scenario;
mod script;
mod watch;

pub use self::{beat::draw as draw_rolls, script::mark_the_way};

use bevy_egui::egui::{self, Align, Frame, Layout, Panel, Ui, vec2};
use egui_phosphor::regular as icon;
use strum::VariantArray;

use crate::{
    rules::model::step::Prompt,
    ui::{
        input::{Hotkey, key_name, key_pressed},
        state::{Flow, Play, Request, Show, Speed, UiContext},
        widgets::{COVERED, Choice, Hue, barred, is_cramped, keep_dialogs_below, refused_if},
    },
};

const ONE_ROW: f32 = 38.0;
const TWO_ROWS: f32 = 68.0;

/// The bar stays above any dialog, so that the show can always be paused.
pub fn draw_bar(ui: &mut Ui, context: &mut UiContext, play: &Play, show: &Show) {
    let height = match &show.scenario {
        Some(own) if script::has_words(own) => {
            if is_cramped(ui) {
                84.0
            } else {
                94.0
            }
        }
        Some(_) => ONE_ROW,
        None => TWO_ROWS,
    };
    let bar = Panel::top("show").exact_size(height).resizable(false).frame(Frame::NONE).show(ui, |_| {}).response.rect;
    let covered = context.state.dialogs.has_codex() || context.state.dialogs.has_menu();
    let covered = covered || (play.view.is_over() && show.scenario.is_none());
    keep_dialogs_below(ui, if covered { 0.0 } else { height });
    let area = egui::Area::new(egui::Id::new(("show bar", covered))).fixed_pos(bar.min).fade_in(false).constrain(false);
    area.order(if covered { egui::Order::Middle } else { egui::Order::Tooltip }).show(ui.ctx(), |ui| {
        ui.painter().rect_filled(bar, 0, Hue::Well.on_ink());
        let inner =
            egui::UiBuilder::new().max_rect(bar.shrink2(vec2(10.0, 3.0))).layout(Layout::right_to_left(Align::Center));
        ui.scope_builder(inner, |ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            let free = refused_if(covered, COVERED);
            match (&show.scenario, show.caption) {
                (Some(own), _) if script::has_words(own) => {
                    barred(ui, free, |ui| {
                        two_rows(ui, context, |ui, context, is_upper| match is_upper {
                            true => script::buttons(ui, context, play, own),
                            false => scenario::buttons(ui, context, play, show, own, false),
                        })
                    });
                    ui.with_layout(Layout::top_down(Align::Min), |ui| script::words(ui, context, own));
                }
                (Some(own), _) => {
                    barred(ui, free, |ui| scenario::buttons(ui, context, play, show, own, true));
                    ui.with_layout(Layout::left_to_right(Align::Center), |ui| scenario::title(ui, play, own));
                }
                (None, Some(caption)) => {
                    barred(ui, free, |ui| {
                        two_rows(ui, context, |ui, context, is_upper| match is_upper {
                            true => watch::buttons(ui, context, play, show),
                            false => watch::skips(ui, context),
                        })
                    });
                    ui.with_layout(Layout::top_down(Align::Min), |ui| watch::words(ui, context, caption));
                }
                (None, None) => {}
            }
        });
    });
}

fn two_rows(ui: &mut Ui, context: &mut UiContext, mut row: impl FnMut(&mut Ui, &mut UiContext, bool)) {
    ui.with_layout(Layout::top_down(Align::Max), |ui| {
        ui.add_space((ui.available_height() - 60.0).max(0.0) / 2.0);
        for is_upper in [true, false] {
            let size = vec2(ui.available_width(), 28.0);
            ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| row(ui, context, is_upper));
        }
    });
    ui.add_space(8.0);
}

/// With its label and key if there is room, and otherwise with those in its tip.
fn control(ui: &mut Ui, glyph: &str, label: &str, key: Option<Hotkey>, tip: &str, look: ControlLook) -> bool {
    let ControlLook { labelled, allowed } = look;
    if labelled {
        return Choice::new(glyph, label).key(key).tip(tip).allowed(allowed).show(ui);
    }
    let named = key.map_or(label.to_owned(), |key| format!("{label} ({})", key_name(ui, key)));
    let clicked = Choice::new(glyph, "").spoken(label.into()).tip(format!("{named}. {tip}")).allowed(allowed).show(ui);
    clicked || (ui.is_enabled() && allowed.is_ok() && key.is_some_and(|key| key_pressed(ui, key)))
}

#[derive(Clone, Copy)]
struct ControlLook {
    labelled: bool,
    allowed: Result<(), &'static str>,
}

impl ControlLook {
    fn new(labelled: bool) -> Self {
        Self { labelled, allowed: Ok(()) }
    }
}

fn speed_button(ui: &mut Ui, context: &mut UiContext, labelled: bool) {
    let mut settings = context.settings;
    let label = settings.speed.to_string();
    if control(ui, icon::GAUGE, &label, Some(Hotkey::Speed), "Changes the speed.", ControlLook::new(labelled)) {
        settings.speed = Speed::VARIANTS[(settings.speed as usize + 1) % Speed::VARIANTS.len()];
    }
    context.change_settings(settings);
}

fn step_and_pause(ui: &mut Ui, context: &mut UiContext, play: &Play, show: &Show, labelled: bool) {
    let waits = show.caption.is_none() && !play.busy && !matches!(play.view.prompt(), Some(Prompt::Orders));
    let look = ControlLook { labelled, allowed: refused_if(waits, "Nothing more happens until you choose.") };
    if control(ui, icon::SKIP_FORWARD, "Step", Some(Hotkey::Step), "Plays one count, or one choice.", look) {
        context.ask(Request::Flow(Flow::Stepping));
    }
    let (glyph, label, tip, flow) = match show.flow {
        Flow::Running => (icon::PAUSE, "Pause", "Goes a count at a time, with each roll spelled out.", Flow::Held),
        Flow::Stepping | Flow::Held => (icon::PLAY, "Go on", "Plays on without stopping.", Flow::Running),
    };
    if control(ui, glyph, label, Some(Hotkey::Pause), tip, ControlLook::new(labelled)) {
        context.ask(Request::Flow(flow));
    }
}
