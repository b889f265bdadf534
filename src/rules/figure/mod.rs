//! Figures: what heroes and creatures are made of, where they stand in a battle, and what happens to any of them.

mod attribute_test;
mod awesome;
mod body;
mod health;
mod lair;
mod on_the_field;
mod spawn;
mod trait_cache;
mod traits;
mod triggers;

pub(crate) use self::traits::find_trait;
pub use self::{
    awesome::{awesome_of, foes_awesome_for, make_offer},
    body::{
        able_heroes, armor_of, ferocity, gear_of, heroes, hirelings, innate_traits, kind_of, members, members_of,
        size_of, stat_block, weapons_of, worn_armor,
    },
    health::{box_of_points, cleansing, healing, wounding},
    lair::{drawn_lair, is_bloodied, known_weakness},
    on_the_field::{
        adjacent, arena, arena_of, arenas, battle, combatants, counted_by_kind, distance, enemies_of, fighter,
        fighting, gap, is_charge, is_fighting, limbs_of, maybe_battle, mob_name, plans_of, power_of, side_of,
    },
    spawn::{NewFigure, number_namesakes, numbered},
    trait_cache::TraitCache,
    traits::{
        abilities_of, bonus_of, bonuses, check_bar, check_power, feels, has, holds, party_bonuses, party_has, traits_of,
    },
    triggers::triggers_at,
};
use bevy::prelude::App;

pub fn plugin(app: &mut App) {
    app.add_plugins((attribute_test::plugin, awesome::plugin, health::plugin, triggers::plugin));
}
