//! The game: one way in, and one way out.

mod action;
mod audit;
mod candidates;
mod checkpoint;
mod chronicle;
mod format_1;
mod previews;
mod sequel;
mod setup;
mod snapshot;
mod take_back;
mod trial;

#[cfg(test)]
pub use self::trial::TrialStage;
pub use self::{
    action::Action,
    candidates::candidate_actions,
    chronicle::{Bookmark, Chronicle},
    format_1::SnapshotV1,
    previews::{ChoiceCard, OutcomeCard, StoryPage},
    setup::{Life, Setup, USUAL_RIVALS, default_party, default_season},
    snapshot::{PartyRecord, Snapshot},
    take_back::Earlier,
    trial::set_the_stage,
};
use std::sync::Arc;

use bevy::prelude::{App, IntoSystem, World, default};
use hexx::Hex;
use xxhash_rust::xxh3::xxh3_64;

use self::{action::check_action, checkpoint::Checkpoint};
use crate::{
    content::{Content, HeroId, RivalId, SeasonId},
    rules::{
        battle,
        campaign::{
            self, bury_the_hoards, draw_up_goals, lay_the_trail, loose_chaos, stock_sites, take_up_the_quest,
            take_up_the_trail,
        },
        contracts, encounter,
        engine::{self, ActingParty, Alter, EventLog, Lookup, Parties, Tables, act_for, drive, is_a_rival, run_now},
        figure::{self, number_namesakes},
        magic,
        missions::{self, give_the_first_missions},
        model::{
            battle::BeginBattle,
            campaign::{Mode, OpenChapter, Quest},
            common::{Event, PartyId, Refusal, Runaway},
            contracts::Contracts,
            party::Build,
            realm::{BeginDay, Calendar, Day},
            rivals::{Rival, Rivalry},
            roaming::Roamers,
            story::StoryLog,
        },
        narration::narrate,
        news,
        party::{self, Founder, gather_party, recall_histories, resume_careers, take_the_start},
        realm::{self, chart_common_knowledge, dwellings, raise_realm, today},
        rivals::{self, draw_rivals},
        roaming,
        social::{self, found_society, hear_the_first_leads},
        story, travel,
        view::View,
    },
};

/// Raised whenever the same actions would no longer give the same game, so that old replays are not re-run.
pub const RULES_VERSION: u32 = 3;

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
        let mut world = rules_world(content.at(setup.difficulty, setup.moon), setup.seed);
        world.resource_mut::<Calendar>().first_season = setup.season.unwrap_or(default_season(&content));
        let (start, highways) = run_now(&mut world, raise_realm, setup.realm);
        run_now(&mut world, found_society, ());
        run_now(&mut world, stock_sites.pipe(bury_the_hoards), start);
        let elsewhere = setup.start.and_then(|id| content.deeds[id].start.as_ref()?.at);
        let start =
            dwellings(&world).find(|(_, spot, _)| Some(spot.place) == elsewhere).map_or(start, |(_, spot, _)| spot.hex);
        set_out(&mut world, &setup, start, highways.clone());
        for (kind, home) in run_now(&mut world, draw_rivals, setup.rivals.into()) {
            send_out_a_rival(&mut world, &setup, kind, home, highways.clone());
        }
        world.resource_mut::<Roamers>().astir = true;
        world.resource_mut::<Contracts>().posting = !setup.no_contracts;
        *world.own_mut() = StoryLog { listening: !setup.no_stories, familiar: setup.stories_seen.clone(), ..default() };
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
    app.add_plugins((encounter::plugin, social::plugin, travel::plugin, campaign::plugin));
    app.add_plugins((roaming::plugin, news::plugin, contracts::plugin, rivals::plugin, story::plugin));
    app.add_plugins((missions::plugin, trial::plugin));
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
    let careers = heroes.iter().zip(&setup.careers).filter_map(|(who, career)| Some((*who, career.clone()?)));
    run_now(world, resume_careers.pipe(recall_histories), careers.collect());
    if let Some(deed) = setup.start {
        run_now(world, take_the_start, deed);
    }
    run_now(world, number_namesakes, heroes);
    run_now(world, hear_the_first_leads, ());
    if setup.mode == Mode::Saga && !is_a_rival(world) {
        run_now(world, lay_the_trail.pipe(take_up_the_trail), ());
        run_now(world, loose_chaos, ());
        world.then(OpenChapter);
    }
    let points = setup.points.clone().unwrap_or_default();
    if !is_a_rival(world) {
        run_now(world, give_the_first_missions, (setup.mode, points.clone(), setup.veterans.clone()));
    }
    run_now(world, draw_up_goals.pipe(take_up_the_quest), (setup.mode, points, setup.moon));
}

fn send_out_a_rival(world: &mut World, setup: &Setup, kind: RivalId, home: Hex, highways: Vec<Hex>) {
    let (content, id) = (world.tables(), PartyId(world.resource::<Parties>().0.len() as u8));
    let record = PartyRecord {
        rivalry: Rivalry(Some(Rival::new(kind))),
        ..PartyRecord::new(id, xxh3_64(format!("{} {}", setup.seed, id.0).as_bytes()))
    };
    let entity = world.spawn(record).id();
    world.resource_mut::<Parties>().0.push(entity);
    let heroes = content.rivals[kind].heroes.iter();
    let (party, builds) = heroes
        .map(|(hero, name)| (*hero, Build { name: name.clone(), ..Build::usual(&content.heroes[*hero]) }))
        .unzip();
    act_for(world, id);
    set_out(
        world,
        &Setup { party, builds, no_sp: Vec::new(), start: None, careers: Vec::new(), ..setup.clone() },
        home,
        highways,
    );
    act_for(world, PartyId::PLAYER);
}
