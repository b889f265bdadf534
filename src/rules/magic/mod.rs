//! Rune magic: cards, resistance, casting on the road, study, mishaps and Blue Magic.

mod blue;
mod card;
mod mishap;
mod reach;
mod road;
mod study;
#[cfg(test)]
mod tests;

pub use self::{
    blue::check_declare,
    card::{Card, card_of, check_casting, check_style, check_training, forms_of, runes_at_hand, with_growths},
    reach::{
        D20, bane_of_spell, casting_time, caught_by, chance_to_resist, count_of, effects_for, force_of, is_fit_target,
        landing_count, multiplier, resist_chance, resistance, spell_origin, time_to_cast,
    },
    road::check_road_cast,
    study::{check_learnable, check_study, days_to_learn},
};
use bevy::prelude::App;

pub fn plugin(app: &mut App) {
    app.add_plugins((road::plugin, study::plugin, mishap::plugin, blue::plugin));
}
