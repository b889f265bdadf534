//! Thirteen Moons: a solo hex-map adventure of weather, monsters, trade and rune magic.
//!
//! [`run`] is the whole program. To drive the rules from code, start a [`Game`]:
//!
//! ```
//! use thirteen_moons::{Action, Content, Ending, Game, Setup, setup::Mode};
//!
//! let mut setup = Setup::new(1);
//! setup.mode = Mode::Quest;
//! setup.difficulty = Some("gentle".parse()?);
//! let mut game = Game::new(Content::built_in(), setup)?;
//!
//! let next_door = game.view().party().hex.all_neighbors().map(Action::Step);
//! game.apply(next_door.into_iter().find(|step| game.check(step).is_ok()).unwrap())?;
//!
//! let folder = tempfile::tempdir()?;
//! let path = folder.path().join("quest.save.ron");
//! game.save(&path)?;
//! let mut game = Game::load(&path, &Content::built_in())?;
//!
//! while let Some(action) = game.suggested_action() {
//!     game.apply(action)?;
//! }
//! assert!(matches!(game.view().ending(), Some(Ending::Won | Ending::Lost | Ending::Died)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![cfg_attr(
    not(feature = "window"),
    expect(dead_code, unused_imports, reason = "much of the view is read only by the window")
)]

mod bot;
mod cli;
mod content;
mod rules;
mod scenario;
#[cfg(feature = "window")]
mod scene;
mod sheets;
mod storage;
#[cfg(feature = "window")]
mod ui;
#[cfg(feature = "window")]
mod window;

pub use cli::run;
pub use content::{Content, FileError};
pub use hexx::Hex;
pub use rules::{
    game::{Action, Game, Setup},
    model::{
        campaign::Ending,
        common::{Event, Refusal},
    },
    view::View,
};

/// The names of things in the data files. Each parses from its text, such as `"white-knight"`.
pub mod id {
    pub use crate::{
        content::{
            AbilityId, CreatureId, DifficultyId, GroupId, HeroId, ItemId, MissionId, PlaceId, RuneId, SeasonId,
            SpellId, StoryId,
        },
        rules::model::common::{PartyId, Uid},
    };
}

/// What a [`Setup`] is made of.
pub mod setup {
    pub use crate::{
        content::{Moon, Points},
        rules::model::{campaign::Mode, party::Build, realm::RealmSize},
    };
}

/// What an [`Action`] is made of.
pub mod action {
    pub use crate::{
        content::{Attribute, Formula, Lore, Service, Style, Topic},
        rules::model::{
            battle::{ArenaIx, Command, Order},
            campaign::SiteAction,
            contracts::{ContractNo, Undertake},
            encounter::{EncounterResponse, Engage, StandingOrder},
            figure::{Target, Thing},
            magic::{Casting, Declare, RoadCast, Study},
            party::{Advance, Gain, Handle},
            rivals::{Overture, Reply, Treat},
            social::{Approach, Basket, Boon, Deal, OpenParley, Retort, Ware},
            story::{ChamberIx, DelveAction},
            travel::Pastime,
        },
    };
}

/// What a [`View`] is made of.
pub mod view {
    pub use crate::rules::{
        model::{
            battle::Side,
            campaign::Progress,
            common::Roll,
            realm::{Day, Map},
            step::Prompt,
        },
        view::{BattleView, ContractView, FigureView, GroupView, PartyView, PlaceView},
    };
}
