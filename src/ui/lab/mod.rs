//! The lab: experiments on the real rules, for showing them to others.

mod battle;
mod blue;
mod forge;
mod parley;
mod plots;
mod presets;
mod run;
#[cfg(test)]
mod tests;
mod weather;

use std::sync::Arc;

use super::prelude::*;

pub struct Lab {
    room: Room,
    seed: u64,
    /// What the last preset is there to show.
    lesson: Option<&'static str>,
    battle: battle::Ring,
    forge: forge::Anvil,
    parley: parley::Audience,
    weather: weather::Year,
    blue: blue::Pupil,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Room {
    Battle,
    Forge,
    Parley,
    Weather,
    BlueMagic,
}

impl Lab {
    /// How many fights `at_work` begins.
    pub const OPENING_FIGHTS: u32 = 300;

    pub fn new(content: &Content, seed: u64) -> Self {
        Self {
            room: Room::Battle,
            seed,
            lesson: None,
            battle: battle::Ring::new(content),
            forge: forge::Anvil::new(content),
            parley: parley::Audience::new(content),
            weather: weather::Year::default(),
            blue: blue::Pupil::default(),
        }
    }

    /// With some fights already under way.
    pub fn at_work(content: &Arc<Content>, seed: u64) -> Self {
        let mut lab = Self::new(content, seed);
        lab.battle.start(content, seed, Self::OPENING_FIGHTS);
        lab
    }

    pub fn is_working(&self) -> bool {
        self.battle.is_running()
    }
}

pub fn draw(ui: &mut Ui, desk: &mut Desk) {
    let Some(mut lab) = desk.memo.lab.take() else { return };
    let mut leaves = false;
    dialog(ui, "lab", 1000.0, |ui| {
        ui.horizontal(|ui| leaves = rooms(ui, &mut lab));
        ui.separator();
        let height = (ui.ctx().viewport_rect().height() - if is_cramped(ui) { 126.0 } else { 154.0 }).min(560.0);
        let room = ScrollArea::vertical().id_salt(lab.room as u8).auto_shrink(false);
        room.max_height(height).min_scrolled_height(height).show(ui, |ui| {
            lab.lesson.into_iter().for_each(|lesson| _ = ui.stat(icon::GRADUATION_CAP, lesson, Hue::Magic));
            match lab.room {
                Room::Battle => battle::draw(ui, desk, &mut lab.battle, &mut lab.seed),
                Room::Forge => forge::draw(ui, desk, &mut lab.forge, &mut lab.seed),
                Room::Parley => parley::draw(ui, desk, &mut lab.parley),
                Room::Weather => weather::draw(ui, desk, &mut lab.weather, &mut lab.seed),
                Room::BlueMagic => blue::draw(ui, desk.content, &mut lab.blue),
            }
        });
        ui.separator();
        ui.horizontal(|ui| presets::draw(ui, desk, &mut lab));
    });
    desk.memo.lab = Some(lab).filter(|_| !leaves);
}

/// Gives whether the lab is to be left.
fn rooms(ui: &mut Ui, lab: &mut Lab) -> bool {
    ui.title("The lab ");
    let rooms = [
        (Room::Battle, icon::SWORD, "Battle"),
        (Room::Forge, icon::MAGIC_WAND, "Forge"),
        (Room::Parley, icon::HANDSHAKE, "Parley"),
        (Room::Weather, icon::CLOUD_SUN, "Weather and road"),
        (Room::BlueMagic, icon::EYE, "Blue Magic"),
    ];
    for ((room, glyph, label), key) in rooms.into_iter().zip(NUMBER_KEYS) {
        if Choice::new(glyph, label).key(key).lit(lab.room == room).show(ui) {
            (lab.room, lab.lesson) = (room, None);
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
