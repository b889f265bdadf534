//! Battle: figures in joined arenas, acting on a countdown.

mod aftermath;
mod blow;
mod damage;
mod field;
mod footing;
mod foresight;
mod interpreter;
mod legality;
mod might;
mod morale;
mod odds;
mod orders;
mod round;
mod spells;
mod spoils;
mod tactics;
#[cfg(test)]
pub(super) mod tests;

pub use self::{
    blow::{armor_class, blows_of, damage_die, favours, intangibility, stance_of},
    field::escorted,
    footing::{escape_test, grapple_test, strikes_first},
    foresight::{Danger, Foreseen, Reckoning, Threat, dangers, foresee},
    interpreter::battle_mut,
    legality::{Tense, check_order, plan_for},
    might::{actions_against, is_losing, peril, peril_of_guardian},
    odds::{Harm, odds, odds_of_points},
    orders::{check_command, conceivable_orders, destination, turns_of},
    round::{planned_by, with_orders},
    tactics::{Purpose, best_ground, ground_struck, name_of_plan},
};
#[cfg(test)]
pub use self::{
    interpreter::{begin_casting, put_out},
    orders::timeline,
};
use bevy::prelude::App;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        interpreter::plugin,
        round::plugin,
        damage::plugin,
        morale::plugin,
        spells::plugin,
        footing::plugin,
    ));
    app.add_plugins((spoils::plugin, aftermath::plugin));
}
