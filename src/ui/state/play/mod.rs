//! What the panels remember for one game.

mod errand;
mod moment;
mod story_told;
mod summons;

pub use self::{
    errand::Errand,
    moment::{Moment, Moments, RivalTurn},
    story_told::StoryTold,
    summons::Summons,
};

use std::collections::BTreeMap;

use hexx::Hex;

use super::{FightOdds, ForgeState, Minimap};
use crate::{
    content::GroupId,
    rules::{
        model::{
            common::{Refusal, Uid},
            social::{Basket, OpenParley},
        },
        travel::Route,
    },
};

/// What is remembered for one game.
#[derive(Default)]
pub struct PlayUiState {
    /// How many actions had been taken when the caches below were filled.
    pub(in crate::ui::state) revision: usize,
    pub route: Option<(Hex, Result<Route, Refusal>)>,
    /// To the nearest dwelling, once it has been asked for.
    pub way_home: Option<Option<Route>>,
    /// Of the battle on offer, or of each side of a feud.
    pub fight_odds: BTreeMap<Option<GroupId>, FightOdds>,
    pub basket: Basket,
    pub forge_state: ForgeState,
    /// The hex picked with the arrow keys.
    pub cursor: Option<Hex>,
    /// The hex that was pointed at in the Atlas, a frame ago.
    pub pointed: Option<Hex>,
    /// The latest press of the mouse was meant to skip an animation.
    pub skipping: bool,
    pub hero: Option<Uid>,
    pub parley: Option<OpenParley>,
    /// How many of the journal's older pages are open.
    pub pages: usize,
    pub minimap: Minimap,
    pub moments: Moments,
    /// What can be done next toward the goal, once it has been asked for.
    pub next_step: Option<(String, Option<Hex>)>,
    /// Whether the order bar shows the less usual orders.
    pub more_orders: bool,
    /// Whether a level offers every gain, and not three.
    pub every_gain: bool,
    /// The fight that is unfolded in the journal, by the place of its last line.
    pub unfolded: Option<usize>,
    pub shows_the_hint: bool,
}
