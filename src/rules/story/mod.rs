//! Stories on the road, delves, what they leave on the heroes, and the tale that a game comes to.

mod casting;
mod choices;
mod delve;
mod dying;
mod history;
mod layout;
mod needs;
mod occasions;
mod outcomes;
mod retelling;
mod staging;
mod turning_points;
mod words;

use bevy::prelude::App;

use crate::rules::model::story::Delves;

#[cfg(test)]
pub use self::{casting::cast, layout::lay_out, occasions::begin_the_story};
pub use self::{
    choices::{ChoiceTerms, choice_terms, doer_of},
    delve::{check_delve, delve_here, descent},
    history::{full_name, history_words},
    needs::is_met,
    retelling::{Retelling, retell},
    staging::staging_of,
    words::{cost_words, fill, key_words, stakes_of},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Delves>();
    app.add_plugins((occasions::plugin, choices::plugin, outcomes::plugin, dying::plugin, history::plugin));
    app.add_plugins((delve::plugin, turning_points::plugin));
}
