//! The Atlas's two bars: the realm above, and the year, day and weather below.

use bevy_egui::egui::{self, Align, Layout, Sense, Ui, Vec2};
use egui_phosphor::regular as icon;

use super::{Atlas, Sky, tour::Tour};
use crate::{
    content::Content,
    rules::{
        game::Setup,
        model::realm::{RealmSize, SEASON_DAYS},
    },
    ui::{
        input::{Hotkey, key_name, key_pressed},
        shared::moon::paint_moon,
        state::{CameraMove, Dialog, Request, Screen, UiContext},
        widgets::{Choice, Writing, is_cramped, pick_from, say_why_barred, vast_box},
    },
};

const MIDNIGHT: f32 = 1.25;
const DAYS_A_SECOND: f32 = 10.0;
/// Random seeds stay short enough to read out to a friend.
const SEEDS: u64 = 1_000_000;

pub fn random_seed() -> u64 {
    rand::random_range(1..SEEDS)
}

/// Gives whether the Atlas is to be left.
pub fn realm_bar(ui: &mut Ui, context: &mut UiContext, atlas: &mut Atlas) -> bool {
    let cramped = is_cramped(ui);
    let short = |glyph, label: &str| Choice::new(glyph, if cramped { "" } else { label }).spoken(label.to_owned());
    let row = ui.horizontal_centered(|ui| {
        let back = Choice::new(icon::CARET_LEFT, "Title").key(atlas.is_a_map().then_some(Hotkey::Back));
        let leaves = back.show(ui);
        seed(ui, context, atlas);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if Choice::new(icon::FOOTPRINTS, "Start a quest here").key(Hotkey::NewGame).primary(true).show(ui) {
                context.state.draft.set_realm(
                    context.content,
                    atlas.seed,
                    atlas.size,
                    atlas.sky.season(context.content),
                );
                context.state.go_to(Screen::Setup);
            }
            if Choice::new(icon::GEAR, "").spoken("Settings".into()).tip("Settings and keys").show(ui) {
                context.state.dialogs.switch_to(Dialog::Settings);
            }
            if short(icon::CAMERA, "Picture")
                .key(Hotkey::Picture)
                .tip("Saves a picture with no panels, labels or grid.")
                .show(ui)
            {
                context.ask(Request::Picture(atlas.picture));
            }
            let sheets = Choice::new(icon::PRINTER, "").spoken("Sheets for the table".into());
            let tip = "Sheets for the table: saves this realm's maps, treasure and weather, with heroes, monsters and tables, as pages to print.";
            if sheets.tip(format!("{tip} ({})", key_name(ui, Hotkey::Sheets))).show(ui) || (ui.is_enabled() && key_pressed(ui, Hotkey::Sheets)) {
                let drafted = context.state.draft.setup.clone().unwrap_or(Setup::new(0));
                let (season, realm) = (Some(atlas.sky.season(context.content)), atlas.size);
                let Setup { party, builds, .. } = drafted;
                context.ask(Request::Sheets(Setup { party, builds, season, realm, ..Setup::new(atlas.seed) }));
            }
            if short(icon::EYE_SLASH, "Hide").key(Hotkey::HidePanels).tip("Hides the panels.").show(ui) {
                atlas.bare = true;
                atlas.tour = None;
                let [hide, picture] = [Hotkey::HidePanels, Hotkey::Picture].map(|key| key_name(ui, key));
                context.state.notify(format!("A click or {hide} brings the panels back. {picture} saves a picture."));
            }
            if short(icon::SIGNPOST, "Tour")
                .key(Hotkey::Tour)
                .lit(atlas.tour.is_some())
                .tip("A guided tour of the sights.")
                .show(ui)
            {
                atlas.tour = atlas.tour.is_none().then(|| Tour::of(context.content, &atlas.view));
                atlas.outing = None;
                context.ask(Request::Camera(CameraMove::Hover));
            }
            if short(icon::CORNERS_OUT, "Whole realm")
                .tip(format!("Shows all of the realm ({}).", key_name(ui, Hotkey::FindParty)))
                .show(ui)
            {
                atlas.tour = None;
                atlas.outing = None;
                context.ask(Request::Camera(CameraMove::Home));
            }
        });
        leaves
    });
    row.inner
}

fn seed(ui: &mut Ui, context: &mut UiContext, atlas: &mut Atlas) {
    let label = ui.caption("  Seed");
    let field = ui.add(egui::TextEdit::singleline(&mut atlas.typed_seed).desired_width(76.0).char_limit(24));
    say_why_barred(ui, &field);
    if field.labelled_by(label.id).lost_focus() {
        match atlas.typed_seed.trim().parse() {
            Ok(seed) if seed == atlas.seed => {}
            Ok(seed) => atlas.turn_to(context, seed, atlas.size),
            Err(_) => context.state.notify("The seed must be a whole number."),
        }
    }
    if Choice::new(icon::DICE_FIVE, "")
        .key(Hotkey::Reroll)
        .spoken("Another realm".into())
        .tip("Another realm, at random.")
        .show(ui)
    {
        atlas.turn_to(context, random_seed(), atlas.size);
    }
    let mut vast = atlas.size == RealmSize::Vast;
    if vast_box(ui, &mut vast).changed() {
        atlas.turn_to(context, atlas.seed, if vast { RealmSize::Vast } else { RealmSize::Standard });
    }
}

fn hour_name(hour: f32) -> &'static str {
    match hour {
        ..0.12 => "Dawn",
        ..0.42 => "Morning",
        ..0.62 => "Noon",
        ..0.9 => "Afternoon",
        ..1.05 => "Dusk",
        _ => "Night",
    }
}

fn days_in_a_year(content: &Content) -> u16 {
    u16::try_from(content.seasons.ids().len()).unwrap_or(u16::MAX).saturating_mul(SEASON_DAYS)
}

pub(super) fn play_the_year(ui: &Ui, content: &Content, atlas: &mut Atlas) {
    let Some(part) = &mut atlas.lapse else { return };
    *part += ui.input(|input| input.stable_dt.min(0.25)) * DAYS_A_SECOND;
    atlas.sky.date.0 = (atlas.sky.date.0 - 1).saturating_add(*part as u16) % days_in_a_year(content) + 1;
    *part = part.fract();
    ui.ctx().request_repaint();
}

pub(super) fn sky_bar(ui: &mut Ui, content: &Content, sky: &mut Sky, lapse: &mut Option<f32>) {
    const WEATHER: f32 = 180.0;
    ui.horizontal_centered(|ui| {
        ui.spacing_mut().item_spacing.x = 14.0;
        let (moon, _) = ui.allocate_exact_size(Vec2::splat(36.0), Sense::hover());
        paint_moon(ui.painter(), moon.center(), 16.0, f32::from(sky.date.of_season()) / f32::from(SEASON_DAYS));
        let play =
            Choice::new(if lapse.is_some() { icon::PAUSE } else { icon::PLAY }, "").spoken("Play the year".into());
        if play.key(Hotkey::PlayYear).lit(lapse.is_some()).tip("Plays the year as a time-lapse.").show(ui) {
            *lapse = lapse.is_none().then_some(0.0);
            sky.weather = None;
        }
        let (room, season) = (ui.available_width() - WEATHER - 30.0, &content.seasons[sky.season(content)]);
        let year = days_in_a_year(content);
        let date = format!("{}, day {}", season.name, sky.date.of_season());
        dial(ui, date, room * 0.66, egui::Slider::new(&mut sky.date.0, 1..=year));
        dial(
            ui,
            hour_name(sky.hour).to_owned(),
            room * 0.34,
            egui::Slider::new(&mut sky.hour, 0.0..=MIDNIGHT).step_by(0.025),
        );

        let fairest = content.weathers[Sky { weather: None, ..*sky }.weather(content)].name.clone();
        let mut weathers = Vec::from_iter(content.weathers.iter());
        let is_rare = |id| season.weather.iter().all(|outlook| outlook.0 != id);
        weathers.sort_by_key(|(id, own)| (is_rare(*id), &own.name));
        let options = weathers.into_iter().map(|(id, own)| (Some(id), own.name.clone()));
        pick_from(
            ui,
            "Weather",
            WEATHER,
            &mut sky.weather,
            [(None, format!("{fairest} (usual)"))].into_iter().chain(options),
        );
    });
}

fn dial(ui: &mut Ui, label: String, width: f32, slider: egui::Slider) {
    ui.vertical(|ui| {
        ui.set_width(width);
        ui.spacing_mut().slider_width = width;
        ui.spacing_mut().interact_size.y = 20.0;
        let label = ui.caption(label);
        ui.add(slider.show_value(false).smart_aim(false)).labelled_by(label.id);
    });
}
