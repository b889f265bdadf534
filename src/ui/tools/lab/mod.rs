//! The lab: experiments on the real rules, for showing them to others.

mod battle;
mod blue;
mod forge;
mod parley;
mod plots;
mod presets;
#[cfg(test)]
mod tests;
mod weather;

use bevy_egui::egui::{Align, Layout, ScrollArea, Ui};
use egui_phosphor::regular as icon;

use crate::{
    content::{Content, CreatureId},
    ui::{
        input::{Hotkey, NUMBER_KEYS},
        state::{Screen, UiContext},
        widgets::{Choice, Hue, Writing, dialog, is_cramped, refused_if, stepper},
    },
};

pub struct Lab {
    tab: LabTab,
    /// What the last preset is there to show.
    lesson: Option<&'static str>,
    rooms: LabRooms,
    /// The player's own set-up, while an example or a saved scenario has its place.
    set_aside: Option<LabRooms>,
}

struct LabRooms {
    seed: u64,
    battle: battle::BattleExperiment,
    forge: forge::SpellExperiment,
    parley: parley::ParleyExperiment,
    weather: weather::WeatherExperiment,
    blue: blue::BlueMagicExperiment,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum LabTab {
    Battle,
    Forge,
    Parley,
    Weather,
    BlueMagic,
}

impl LabRooms {
    fn new(content: &Content, seed: u64) -> Self {
        Self {
            seed,
            battle: battle::BattleExperiment::new(content, seed),
            forge: forge::SpellExperiment::new(content),
            parley: parley::ParleyExperiment::new(content),
            weather: weather::WeatherExperiment::default(),
            blue: blue::BlueMagicExperiment::default(),
        }
    }
}

impl Lab {
    /// How many fights `at_work` begins.
    #[cfg(test)]
    pub const OPENING_FIGHTS: u32 = 300;

    pub fn new(content: &Content, seed: u64) -> Self {
        Self { tab: LabTab::Battle, lesson: None, rooms: LabRooms::new(content, seed), set_aside: None }
    }

    pub fn stop_fights(&mut self) {
        self.rooms.battle.stop();
    }

    /// Clears the rooms for an example, and keeps what the player had there.
    fn make_room(&mut self, content: &Content) {
        let fresh = LabRooms::new(content, self.rooms.seed);
        let own = std::mem::replace(&mut self.rooms, fresh);
        self.set_aside.get_or_insert(own);
    }

    /// With some fights already under way.
    #[cfg(test)]
    pub fn at_work(content: &std::sync::Arc<Content>, seed: u64) -> Self {
        let mut lab = Self::new(content, seed);
        lab.rooms.battle.start(content, seed, Self::OPENING_FIGHTS);
        lab
    }

    #[cfg(test)]
    pub fn is_working(&self) -> bool {
        self.rooms.battle.is_running()
    }
}

pub fn draw(ui: &mut Ui, context: &mut UiContext, lab: &mut Lab) {
    let mut leaves = false;
    dialog(ui, "lab", 1000.0, |ui| {
        ui.horizontal(|ui| leaves = tabs(ui, lab));
        ui.separator();
        let height = (ui.ctx().viewport_rect().height() - if is_cramped(ui) { 126.0 } else { 154.0 }).min(560.0);
        let tab = ScrollArea::vertical().id_salt(lab.tab as u8).auto_shrink(false);
        tab.max_height(height).min_scrolled_height(height).show(ui, |ui| {
            if let Some(lesson) = lab.lesson {
                ui.stat(icon::GRADUATION_CAP, lesson, Hue::Magic);
            }
            room(ui, context, lab);
        });
        ui.separator();
        ui.horizontal(|ui| presets::draw(ui, context, lab));
    });
    if leaves {
        context.state.scenarios = None;
        context.state.go_to(Screen::Title);
    }
}

fn room(ui: &mut Ui, context: &mut UiContext, lab: &mut Lab) {
    let rooms = &mut lab.rooms;
    match lab.tab {
        LabTab::Battle => {
            if let Some(opened) = battle::draw(ui, context, &mut rooms.battle, ui.available_height()) {
                lab.make_room(context.content);
                lab.rooms.battle = opened;
            }
        }
        LabTab::Forge => forge::draw(ui, context, &mut rooms.forge, rooms.seed),
        LabTab::Parley => parley::draw(ui, context, &mut rooms.parley, rooms.seed),
        LabTab::Weather => weather::draw(ui, context, &mut rooms.weather, &mut rooms.seed),
        LabTab::BlueMagic => blue::draw(ui, context.content, &mut rooms.blue),
    }
}

/// Gives whether the lab is to be left.
fn tabs(ui: &mut Ui, lab: &mut Lab) -> bool {
    ui.title("The lab ");
    let tabs = [
        (LabTab::Battle, icon::SWORD, "Battle"),
        (LabTab::Forge, icon::MAGIC_WAND, "Forge"),
        (LabTab::Parley, icon::HANDSHAKE, "Parley"),
        (LabTab::Weather, icon::CLOUD_SUN, "Weather and road"),
        (LabTab::BlueMagic, icon::EYE, "Blue Magic"),
    ];
    for ((tab, glyph, label), key) in tabs.into_iter().zip(NUMBER_KEYS) {
        if Choice::new(glyph, label).key(key).lit(lab.tab == tab).show(ui) {
            lab.tab = tab;
            lab.lesson = None;
        }
    }
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| Choice::new("", "Back").key(Hotkey::Back).show(ui)).inner
}

/// Minus and plus around a number, from `least` to `most`.
fn count(ui: &mut Ui, label: &str, tip: &str, value: &mut u8, least: u8, most: u8) {
    let check = |wanted| refused_if(!(least..=most).contains(&wanted), format!("It runs from {least} to {most}."));
    *value = stepper(ui, label, tip, *value, check).unwrap_or(*value);
}

/// Every creature, by name.
fn creatures(content: &Content) -> Vec<(CreatureId, String)> {
    let mut all = Vec::from_iter(content.creatures.iter().map(|(id, own)| (id, own.name.clone())));
    all.sort_by(|a, b| a.1.cmp(&b.1));
    all
}
