//! Great things, each with a picture and a sound.

mod banner;
mod guardian;
mod level;
mod spoils;

pub use self::{
    banner::{BANNER_OVERLAP, draw_banners},
    guardian::draw as draw_guardian,
    level::draw as draw_level,
};

use bevy_egui::egui::{self, Color32, Pos2, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, pos2};
use egui_phosphor::regular as icon;

use crate::{
    rules::{model::figure::Template, view::Situation},
    scene::figure_of,
    ui::{
        input::{Hotkey, key_name, key_pressed},
        state::{CameraMove, Moment, PictureSubject, Play, Request, Summons, UiContext},
        widgets::{BLOOD, BODY, BRASS, Choice, Face, GOLD, Hue, INK, Writing, dialog, is_cramped, refused_if},
    },
};

/// It waits for the party to be at leisure, except that the ending waits for a death.
pub fn holding_the_screen(context: &UiContext, play: &Play) -> Option<Moment> {
    let is_time = |moment: &Moment| match play.view.situation {
        _ if matches!(moment, Moment::Story(_)) => true,
        Situation::Travel => play.view.battle.is_none(),
        Situation::Ended(_) => matches!(moment, Moment::Death(..) | Moment::Summons(_)),
        Situation::Asked(_) => false,
    };
    context.state.play.moments.holding_the_screen().filter(|moment| !play.busy && is_time(moment))
}

/// Sounds it once, and says whether this was the time.
pub fn announce(context: &mut UiContext, moment: &Moment) -> bool {
    let is_new = context.state.play.moments.is_new(moment);
    if is_new {
        context.ask(Request::Sound(moment.noise()));
    }
    is_new
}

pub fn draw(ui: &mut Ui, context: &mut UiContext, play: &Play, moment: &Moment) {
    announce(context, moment);
    let is_done = match moment {
        Moment::Spoils(things, gold) => spoils::draw(ui, context, play, things, *gold),
        Moment::GreatTreasure(thing) => spoils::draw_great(ui, context, play, *thing),
        Moment::Story(told) => super::story::page::draw_outcome(ui, context, play, told),
        Moment::Summons(call) => summons(ui, context, play, call),
        Moment::Death(who, words) => death(ui, context, *who, words),
        _ => true,
    };
    if is_done {
        context.state.play.moments.dismiss(moment);
    }
}

/// Any of the keys that mean "go on" will do.
fn go_on(ui: &mut Ui, label: &str) -> bool {
    let pressed = Choice::new("", label).key(Hotkey::Confirm).primary(true).show(ui);
    pressed || key_pressed(ui, Hotkey::Back) || key_pressed(ui, Hotkey::Skip)
}

pub fn take_back_button(ui: &mut Ui, context: &mut UiContext, play: &Play) {
    let check = refused_if(!play.can_take_back, "Nothing has been chosen since the last die was rolled.");
    let tip = format!("Takes back the latest choice ({}).", key_name(ui, Hotkey::TakeBack));
    if Choice::new(icon::ARROW_U_UP_LEFT, "Undo").allowed(check).tip(tip).show(ui) {
        context.ask(Request::TakeBack);
    }
}

/// A picture on a dark ground, in rays of `light`.
fn showcase(ui: &mut Ui, context: &mut UiContext, subject: PictureSubject, size: f32, light: Color32) {
    const RAYS: u8 = 14;
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(size), Sense::hover());
    let mut rays = egui::Mesh::default();
    for ray in 0..RAYS {
        let tip = |share: f32| {
            rect.center()
                + Vec2::angled(std::f32::consts::TAU * (f32::from(ray) + share) / f32::from(RAYS)) * size * 0.72
        };
        let first = rays.vertices.len() as u32;
        rays.colored_vertex(rect.center(), light);
        rays.colored_vertex(tip(0.0), Color32::TRANSPARENT);
        rays.colored_vertex(tip(0.6), Color32::TRANSPARENT);
        rays.add_triangle(first, first + 1, first + 2);
    }
    let picture = context.state.portraits.picture(ui, context.content, subject);
    let painter = ui.painter_at(rect);
    painter.rect_filled(rect, 6, INK.lerp_to_gamma(light, 0.22));
    painter.add(rays);
    painter.image(picture, rect.shrink(size * 0.05), Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)), Color32::WHITE);
    painter.rect_stroke(rect, 6, Stroke::new(2.0, BRASS), StrokeKind::Inside);
}

fn large_picture(ui: &Ui) -> f32 {
    if is_cramped(ui) { 190.0 } else { 280.0 }
}

fn death(ui: &mut Ui, context: &mut UiContext, who: Template, words: &str) -> bool {
    let mut is_done = false;
    dialog(ui, "death", 640.0, |ui| {
        ui.horizontal_top(|ui| {
            let whole = PictureSubject::Whole(figure_of(context.content, who));
            showcase(ui, context, whole, large_picture(ui), Color32::from_rgb(120, 130, 170));
            ui.vertical(|ui| {
                ui.stat(icon::SKULL, "A death", Hue::Bad);
                ui.title(words);
                ui.flavour(
                    "The dead who are not buried rise at the full moon. The Inn has others who would take the place.",
                );
                is_done = go_on(ui, "Farewell");
            });
        });
    });
    is_done
}

fn summons(ui: &mut Ui, context: &mut UiContext, play: &Play, call: &Summons) -> bool {
    let (content, mut is_done) = (context.content, false);
    dialog(ui, "summons", 700.0, |ui| {
        ui.horizontal_top(|ui| {
            showcase(ui, context, call.picture(content), large_picture(ui), if call.is_grave { BLOOD } else { GOLD });
            ui.vertical(|ui| {
                ui.title(&call.title);
                ui.write(&call.words, Face::Regular, BODY + 1.0, Hue::Text);
                if let Some(day) = play.view.next_lead.filter(|_| call.hex.is_none() && call.foe.is_none()) {
                    ui.flavour(format!("No more will be heard of it before {}.", play.view.date(day, content)));
                }
                ui.add_space(8.0);
                is_done = go_on(ui, if call.hex.is_some() { "Show on the map" } else { "Go on" });
            });
        });
    });
    if let Some(hex) = call.hex.filter(|_| is_done) {
        context.ask(Request::Camera(CameraMove::LookAt(hex)));
    }

    is_done
}
