//! Overlays: danger, travel time, native ranges and treasure, as shades with their figures.

use bevy_egui::egui::{Align2, Color32, Rect, Sense, Ui, Vec2, vec2};
use egui_phosphor::regular as icon;
use hexx::Hex;

use super::Atlas;
use crate::{
    content::{Chance, Content, GroupId, SeasonId, WeatherId},
    rules::model::encounter::Hour,
    scene::Tints,
    ui::{
        input::NUMBER_KEYS,
        shared::chart::focus,
        state::UiContext,
        widgets::{BODY, Choice, Face, Hue, INK, SMALL, Writing, float, ink_card, pick_from},
    },
};

/// From least to most. It darkens all the way, so that it reads without colour.
const RAMP: [Color32; 4] = [
    Color32::from_rgb(255, 250, 200),
    Color32::from_rgb(250, 176, 70),
    Color32::from_rgb(204, 56, 48),
    Color32::from_rgb(64, 12, 70),
];
/// A hex must be this many points wide to have its figure written on it.
const ROOM_FOR_A_FIGURE: f32 = 38.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Theme {
    Plain,
    Danger,
    Travel,
    Natives(GroupId),
    Treasure,
}

#[derive(Default)]
pub struct Shading {
    pub tints: Tints,
    figures: Vec<(Hex, i32)>,
    most: i32,
    /// All that it was worked out from.
    basis: Option<(Theme, SeasonId, WeatherId, Hour, Hex)>,
}

impl Theme {
    fn meaning(self, hour: Hour) -> String {
        let span = if hour == Hour::Day { "each league" } else { "each night" };
        match self {
            Self::Plain => String::new(),
            Self::Danger => format!("The chance of danger, {span}"),
            Self::Travel => "Leagues from the hex last clicked".into(),
            Self::Natives(_) => format!("The chance to meet them, {span}"),
            Self::Treasure => "Gold in a region's piles, at fair prices".into(),
        }
    }

    fn written(self, figure: i32) -> String {
        if matches!(self, Self::Danger | Self::Natives(_)) { format!("{figure}%") } else { figure.to_string() }
    }
}

fn shade_of(share: f32) -> Color32 {
    let along = share.clamp(0.0, 0.999) * (RAMP.len() - 1) as f32;
    RAMP[along as usize].lerp_to_gamma(RAMP[along as usize + 1], along.fract())
}

fn figures(Atlas { realm, view, theme, sky, pinned, .. }: &Atlas) -> Vec<(Hex, i32)> {
    let percent = |chance: Chance| (100.0 * chance.fraction()).round() as i32;
    let each_hex = |figure: &dyn Fn(Hex) -> Option<i32>| {
        view.chart.tiles().filter_map(|(hex, _)| Some((hex, figure(hex)?))).collect()
    };
    match *theme {
        Theme::Plain => Vec::new(),
        Theme::Danger => each_hex(&|hex| realm.danger(hex, sky.watch()).map(percent)),
        Theme::Travel => realm.leagues_from(*pinned).into_iter().map(|(hex, leagues)| (hex, leagues.0)).collect(),
        Theme::Natives(group) => {
            each_hex(&|hex| realm.chance_to_meet(group, hex, sky.watch()).map(percent).filter(|percent| *percent > 0))
        }
        Theme::Treasure => {
            let region = |hex| view.chart.tile(hex).and_then(|tile| tile.region);
            let sites = view.places.iter().filter(|place| place.site.is_some());
            let piles = Vec::from_iter(sites.map(|site| (region(site.hex), realm.pile_worth(site.hex).0)));
            each_hex(&|hex| piles.iter().filter(|pile| pile.0 == region(hex)).map(|pile| pile.1).reduce(|a, b| a + b))
        }
    }
}

/// Works the overlay out again if anything that it depends on has changed.
pub fn shade(content: &Content, atlas: &mut Atlas) {
    let (season, weather) = (atlas.sky.season(content), atlas.sky.weather(content));
    let origin = if atlas.theme == Theme::Travel { atlas.pinned } else { Hex::ZERO };
    let basis = Some((atlas.theme, season, weather, atlas.sky.watch(), origin));
    if atlas.shading.basis != basis {
        atlas.realm.set_sky(season, weather);
        let figures = figures(atlas);
        let most = figures.iter().map(|(_, figure)| *figure).max().unwrap_or_default();
        let tint = |&(hex, figure): &(Hex, i32)| {
            (hex, u32::from_be_bytes(shade_of(figure as f32 / most.max(1) as f32).to_array()) >> 8)
        };
        atlas.shading = Shading { tints: Tints(figures.iter().map(tint).collect()), figures, most, basis };
    }
}

pub fn write_figures(ui: &Ui, context: &UiContext, atlas: &Atlas, scene: Rect) {
    let readable =
        focus(context, scene).filter(|(_, width)| *width >= ROOM_FOR_A_FIGURE && atlas.theme != Theme::Plain);
    let (Some((middle, width)), painter) = (readable, ui.painter_at(scene)) else { return };
    let reach = (scene.size().length() / width) as i32;
    for &(hex, figure) in atlas.shading.figures.iter().filter(|(hex, _)| hex.distance_to(middle) <= reach) {
        if let Some(spot) = context.projection.screen_of(hex).filter(|spot| scene.contains(*spot)) {
            for (offset, ink) in [(1.0, INK), (0.0, Color32::WHITE)] {
                painter.text(
                    spot + Vec2::splat(offset),
                    Align2::CENTER_CENTER,
                    atlas.theme.written(figure),
                    Face::Strong.at(BODY),
                    ink,
                );
            }
        }
    }
}

pub fn choose(ui: &Ui, content: &Content, atlas: &mut Atlas, scene: Rect) {
    const WIDTH: f32 = 150.0;
    let groups = || content.groups.iter().filter(|(_, group)| !group.traveller);
    float(ui, "overlays", scene, Align2::LEFT_TOP, ink_card().inner_margin(6), |ui| {
        ui.set_width(WIDTH);
        let natives = match atlas.theme {
            chosen @ Theme::Natives(_) => Some(chosen),
            _ => groups().find(|(_, group)| group.wanders).or(groups().next()).map(|(id, _)| Theme::Natives(id)),
        };
        let themes = [
            (Some(Theme::Danger), icon::SKULL, "Danger"),
            (Some(Theme::Travel), icon::BOOT, "Travel time"),
            (natives, icon::USERS_THREE, "Natives"),
            (Some(Theme::Treasure), icon::TREASURE_CHEST, "Treasure"),
        ];
        for ((theme, glyph, label), key) in themes.into_iter().zip(NUMBER_KEYS) {
            let lit = theme == Some(atlas.theme);
            if Choice::new(glyph, label).key(key).wide(WIDTH).lit(lit).show(ui) {
                atlas.theme = theme.filter(|_| !lit).unwrap_or(Theme::Plain);
            }
        }
        if let Theme::Natives(group) = &mut atlas.theme {
            pick_from(ui, "Group", WIDTH, group, groups().map(|(id, group)| (id, group.name.clone())));
        }
        if atlas.theme != Theme::Plain {
            legend(ui, atlas);
        }
    });
}

fn legend(ui: &mut Ui, Atlas { theme, shading, sky, .. }: &Atlas) {
    const STEPS: u8 = 5;
    ui.note(theme.meaning(sky.watch()));
    if shading.figures.is_empty() {
        return drop(ui.say("Nowhere, at this hour.", Hue::Accent));
    }
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 20.0), Sense::hover());
    let size = rect.size() / vec2(STEPS.into(), 1.0);
    for step in 0..STEPS {
        let share = f32::from(step) / f32::from(STEPS - 1);
        let swatch = Rect::from_min_size(rect.min + vec2(size.x * f32::from(step), 0.0), size);
        let (figure, ink) =
            ((share * shading.most as f32).round() as i32, if share > 0.5 { Color32::WHITE } else { INK });
        ui.painter().rect_filled(swatch, 0, shade_of(share));
        ui.painter().text(
            swatch.center(),
            Align2::CENTER_CENTER,
            theme.written(figure),
            Face::Strong.at(SMALL - 1.5),
            ink,
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_greater_figure_is_always_darker() {
        let lightness = [0.0, 0.2, 0.4, 0.6, 0.8, 1.0].map(|share| shade_of(share).intensity());
        assert!(lightness.is_sorted_by(|less, more| less > more), "{lightness:?}");
    }
}
