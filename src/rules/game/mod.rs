//! The game: one way in, and one way out.

mod action;
mod audit;
mod battle_preview;
mod candidates;
mod checkpoint;
mod chronicle;
mod format_1;
mod preview;
mod setup;
mod snapshot;
mod social_preview;
mod trial;

#[cfg(test)]
pub use self::trial::TrialStage;
pub use self::{
    action::Action,
    candidates::candidate_actions,
    chronicle::{Bookmark, Chronicle},
    format_1::SnapshotV1,
    setup::{Life, Setup, default_party, default_season},
    snapshot::{PartyRecord, Snapshot},
    trial::set_the_stage,
};
use std::sync::Arc;

use bevy::prelude::{App, IntoSystem, World};
use hexx::Hex;

use self::{action::check_action, checkpoint::Checkpoint};
use crate::{
    content::{Content, HeroId, SeasonId},
    rules::{
        battle,
        campaign::{
            self, bury_the_hoards, draw_up_goals, lay_the_trail, loose_chaos, open_chapter, stock_sites,
            take_up_the_quest, take_up_the_trail,
        },
        encounter,
        engine::{self, ActingParty, Alter, EventLog, Lookup, Parties, Tables, drive, run_now},
        figure::{self, number_namesakes},
        magic,
        model::{
            battle::BeginBattle,
            campaign::{Mode, Quest},
            common::{Event, PartyId, Refusal, Runaway},
            party::Build,
            realm::{BeginDay, Calendar, Day},
        },
        narration::narrate,
        party::{self, Founder, gather_party},
        realm::{self, chart_common_knowledge, raise_realm, today},
        social::{self, found_society},
        travel,
        view::View,
    },
};

/// Raised whenever the same actions would no longer give the same game, so that old replays are not re-run.
pub const RULES_VERSION: u32 = 2;

/// A game in progress. The same set-up and actions always give the same game.
///
/// ```
/// use thirteen_moons::{Action, Content, Game, Setup};
///
/// let mut game = Game::new(Content::built_in(), Setup::new(1)).unwrap();
/// assert!(game.check(&Action::Loot).is_err());
/// let events = game.apply(Action::Camp).unwrap();
/// assert!(events.iter().any(|event| event.text().starts_with("Sunset table")));
/// ```
pub struct Game {
    pub(in crate::rules) world: World,
    pub(in crate::rules) chronicle: Chronicle,
    /// Drop it when the world is changed by anything but an action.
    pub(in crate::rules) checkpoint: Option<Checkpoint>,
}

impl Game {
    /// Makes the realm and runs to the first morning.
    pub fn new(content: Arc<Content>, setup: Setup) -> Result<Self, Refusal> {
        let setup = setup.completed(&content)?;
        let mut world = rules_world(content.at(setup.difficulty), setup.seed);
        world.resource_mut::<Calendar>().first_season = setup.season.unwrap_or(default_season(&content));
        let (start, highways) = run_now(&mut world, raise_realm, setup.realm);
        run_now(&mut world, found_society, ());
        run_now(&mut world, stock_sites.pipe(bury_the_hoards), ());
        set_out(&mut world, &setup, start, highways);
        world.then(BeginDay);
        let mut game = Self::around(world, setup);
        game.chronicle.route.push(start);
        game.run()?;
        Ok(game)
    }

    pub(in crate::rules) fn around(world: World, setup: Setup) -> Self {
        Self { chronicle: Chronicle::new(setup, world.content().fingerprint), world, checkpoint: None }
    }

    /// Says whether `action` is allowed now, and if not, why, in words for the player.
    pub fn check(&self, action: &Action) -> Result<(), Refusal> {
        check_action(&self.world, action)
    }

    /// Runs the rules until the player must choose again. A refused action changes nothing.
    pub fn apply(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        self.check(&action)?;
        let events = self.attempt(&action)?;
        self.chronicle.note_action(action, self.world.content().fingerprint);
        Ok(events)
    }

    /// A bounded sample that covers every kind of action allowed now; [`Game::check`] is the authority.
    pub fn legal_actions(&self) -> Vec<Action> {
        candidate_actions(&self.world).into_iter().filter(|action| self.check(action).is_ok()).collect()
    }

    /// What the player knows, as plain owned data.
    pub fn view(&self) -> View {
        View::of(&self.world)
    }

    /// Begins a battle that no roll brought about, to be looked at. The game can no longer be replayed.
    pub(crate) fn stage_battle(&mut self, muster: BeginBattle) -> Result<(), Runaway> {
        self.checkpoint = None;
        self.world.then_all(muster.with_aftermath());
        self.run().map(drop)
    }

    /// All that the player has been told, from the first morning.
    pub fn journal(&self) -> &[Event] {
        &self.chronicle.journal
    }

    pub(crate) fn is_over(&self) -> bool {
        self.world.own::<Quest>().ending.is_some()
    }

    pub(crate) fn today(&self) -> Day {
        today(&self.world)
    }

    pub(crate) fn season(&self) -> SeasonId {
        self.world.resource::<Calendar>().season_on(self.today(), self.content())
    }

    pub(crate) fn chronicle(&self) -> &Chronicle {
        &self.chronicle
    }

    /// Lets a watched game of one life be played on without touching that life's save.
    pub(crate) fn forget_its_life(&mut self) {
        self.chronicle.setup.one_life = None;
    }

    /// The tables that it is played by, with the numbers of its difficulty.
    pub fn content(&self) -> &Arc<Content> {
        &self.world.resource::<Tables>().0
    }

    pub(in crate::rules) fn run(&mut self) -> Result<Vec<Event>, Runaway> {
        let mut events = drive(&mut self.world)?;
        self.chronicle.record(&events);
        let asker = self.world.acting();
        events.retain(|event| event.is_known_to(asker));
        Ok(events)
    }
}

/// A world with every system, no realm, and an empty party.
pub(in crate::rules) fn rules_world(content: Arc<Content>, seed: u64) -> World {
    let mut app = App::empty();
    app.insert_resource(Calendar { first_season: default_season(&content), today: Day::FIRST })
        .insert_resource(Tables(content));
    // Where several topics answer one step or fact, they do so in this order.
    app.add_plugins((engine::plugin, realm::plugin, figure::plugin, party::plugin, magic::plugin, battle::plugin));
    app.add_plugins((encounter::plugin, social::plugin, travel::plugin, campaign::plugin, trial::plugin));
    let mut world = std::mem::take(app.world_mut());
    world.resource_mut::<EventLog>().narrator = Some(narrate);
    let entity = world.spawn(PartyRecord::new(PartyId::PLAYER, seed)).id();
    world.resource_mut::<Parties>().0.push(entity);
    world.insert_resource(ActingParty { id: PartyId::PLAYER, entity });
    world
}

/// Gives the acting party its chart, heroes and goals.
pub(in crate::rules) fn set_out(world: &mut World, setup: &Setup, start: Hex, highways: Vec<Hex>) {
    let founder = |(&kind, build): (&HeroId, &Build)| Founder {
        kind,
        build: Some(build.clone()),
        has_sp: !setup.no_sp.contains(&kind),
    };
    run_now(world, chart_common_knowledge, highways);
    let heroes = run_now(world, gather_party, (setup.party.iter().zip(&setup.builds).map(founder).collect(), start));
    run_now(world, number_namesakes, heroes);
    if setup.mode == Mode::Saga {
        run_now(world, lay_the_trail.pipe(take_up_the_trail), ());
        run_now(world, loose_chaos, ());
        run_now(world, open_chapter, ());
    }
    run_now(world, draw_up_goals.pipe(take_up_the_quest), (setup.mode, setup.points.clone().unwrap_or_default()));
}
