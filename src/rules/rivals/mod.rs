//! Rivals: parties that nobody plays. They act by the same steps and checks as the player, on what they know.

mod answers;
mod chores;
mod memory;
mod overtures;
mod pledges;
mod policy;
mod proposals;
mod robbery;
mod turn;

#[cfg(test)]
pub use self::policy::{choose_a_site, rival_step};
pub use self::{
    overtures::{asking_price, bidding_price, check_overture, rival_of, rivals_at_hand, treasures_of},
    proposals::reply_test,
    turn::draw_rivals,
};
use bevy::prelude::App;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        turn::plugin,
        answers::plugin,
        proposals::plugin,
        overtures::plugin,
        pledges::plugin,
        robbery::plugin,
        memory::plugin,
    ));
}
