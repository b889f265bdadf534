//! The game: one way in, and one way out.

use std::sync::Arc;

use super::{action, prelude::*};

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
    pub(super) world: World,
    pub(super) chronicle: Chronicle,
}

/// A world with every system and no realm.
pub(super) fn rules_world(content: Arc<Content>, seed: u64) -> World {
    let mut app = App::empty();
    app.insert_resource(Calendar { first_season: default_season(&content), today: Day::FIRST, night: false });
    app.insert_resource(Tables(content)).insert_resource(Fate::new(seed)).add_plugins(super::plugin);
    let routines = Routines::take_from(app.world_mut());
    std::mem::take(app.insert_resource(routines).world_mut())
}

impl Game {
    /// Makes the realm and runs to the first morning.
    pub fn new(content: Arc<Content>, setup: Setup) -> Result<Self, Refusal> {
        let setup = setup.completed(&content)?;
        let mut world = rules_world(content.at(setup.difficulty), setup.seed);
        world.resource_mut::<Calendar>().first_season = setup.season.unwrap_or(default_season(&content));
        prepare_schedules(&mut world);
        let start = raise_realm(&mut world, setup.realm);
        found_society(&mut world);
        stock_sites(&mut world);
        gather_party(&mut world, &setup.party, start);
        let party = heroes(&world).to_vec();
        party.iter().zip(&setup.builds).for_each(|(hero, build)| build.shape(&mut world, *hero));
        number_namesakes(&mut world, &party);
        take_all_sp(&mut world, &setup.no_sp);
        if setup.mode == Mode::Saga {
            begin_saga(&mut world);
        }
        set_goals(&mut world, setup.mode, &setup.points.clone().unwrap_or_default());
        world.then(Dawn);
        let mut game = Self::around(world, setup);
        game.chronicle.route.push(start);
        game.run()?;
        Ok(game)
    }

    pub(super) fn around(world: World, setup: Setup) -> Self {
        Self { chronicle: Chronicle::new(setup, world.content().fingerprint), world }
    }

    /// Says whether `action` is allowed now, and if not, why, in words for the player.
    pub fn check(&self, action: &Action) -> Result<(), Refusal> {
        action::check_action(&self.world, action)
    }

    /// Runs the rules until the player must choose again. A refused action changes nothing.
    pub fn apply(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        self.check(&action)?;
        let before = self.snapshot();
        action::begin_action(&mut self.world, action.clone());
        let events = self.run().inspect_err(|_| before.restore(&mut self.world))?;
        self.chronicle.note_action(action, self.world.content().fingerprint);
        Ok(events)
    }

    /// A bounded sample that covers every kind of action allowed now; [`Game::check`] is the authority.
    pub fn legal_actions(&self) -> Vec<Action> {
        action::candidate_actions(&self.world).into_iter().filter(|action| self.check(action).is_ok()).collect()
    }

    /// What the player knows, as plain owned data.
    pub fn view(&self) -> View {
        View::of(&self.world)
    }

    /// Begins a battle that no roll brought about, to be looked at. The game can no longer be replayed.
    pub(crate) fn stage_battle(&mut self, muster: BeginBattle) -> Result<(), Runaway> {
        join_battle(&mut self.world, muster);
        self.run().map(drop)
    }

    pub(crate) fn is_over(&self) -> bool {
        self.world.resource::<Quest>().ending.is_some()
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

    pub(crate) fn content(&self) -> &Arc<Content> {
        &self.world.resource::<Tables>().0
    }

    pub(super) fn run(&mut self) -> Result<Vec<Event>, Runaway> {
        let events = drive(&mut self.world)?;
        self.chronicle.record(&events);
        Ok(events)
    }
}
