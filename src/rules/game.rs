//! The game: one way in, and one way out.

use std::sync::Arc;

use super::{action, prelude::*};

/// What a new game starts from.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Setup {
    pub seed: u64,
    /// The default party, if empty.
    pub party: Vec<HeroId>,
    /// The default season, if `None`.
    pub season: Option<SeasonId>,
    pub realm: RealmSize,
    /// Heroes who have no SP, and so never cast: a measure of what magic is worth.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub no_sp: Vec<HeroId>,
}

impl Setup {
    /// The default party and season in a standard realm.
    pub fn new(seed: u64) -> Self {
        Self { seed, party: Vec::new(), season: None, realm: RealmSize::Standard, no_sp: Vec::new() }
    }
}

/// How the game has gone so far.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Chronicle {
    pub setup: Setup,
    /// The rules that it began under; it can be re-run only under the same.
    pub rules: u32,
    pub data: Fingerprint,
    pub actions: Vec<Action>,
    pub journal: Vec<Event>,
}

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
    std::mem::take(app.world_mut())
}

pub fn default_season(content: &Content) -> SeasonId {
    let nth = content.num(Num::DefaultSeason) as usize - 1;
    content.seasons.ids().cycle().nth(nth).expect("data can add seasons, but never remove the built-in ones")
}

pub fn default_party(content: &Content) -> Vec<HeroId> {
    content.parties.iter().next().map(|(_, party)| party.heroes.clone()).unwrap_or_default()
}

impl Game {
    /// Makes the realm and runs to the first morning.
    pub fn new(content: Arc<Content>, mut setup: Setup) -> Result<Self, Refusal> {
        if setup.party.is_empty() {
            setup.party = default_party(&content);
        }
        if setup.party.len() > MAX_HEROES {
            return Err(Refusal::PartySize);
        }
        setup.party.iter().try_for_each(|hero| content.heroes.find(hero.as_ref()).map(drop))?;
        let season = content.seasons.find(setup.season.get_or_insert(default_season(&content)).as_ref())?;

        let mut world = rules_world(content, setup.seed);
        world.resource_mut::<Calendar>().first_season = season;
        let start = raise_realm(&mut world, setup.realm);
        found_society(&mut world);
        stock_sites(&mut world);
        gather_party(&mut world, &setup.party, start);
        take_all_sp(&mut world, &setup.no_sp);
        set_goals(&mut world);
        world.then(Dawn);
        let mut game = Self::around(world, setup);
        game.run();
        Ok(game)
    }

    pub(super) fn around(world: World, setup: Setup) -> Self {
        let data = world.content().fingerprint;
        Self {
            world,
            chronicle: Chronicle { setup, rules: RULES_VERSION, data, actions: Vec::new(), journal: Vec::new() },
        }
    }

    /// Says whether `action` is allowed now, and if not, why, in words for the player.
    pub fn check(&self, action: &Action) -> Result<(), Refusal> {
        action::check_action(&self.world, action)
    }

    /// Runs the rules until the player must choose again. A refused action changes nothing.
    pub fn apply(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        self.check(&action)?;
        self.chronicle.actions.push(action.clone());
        action::begin_action(&mut self.world, action);
        Ok(self.run())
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
    pub(crate) fn stage_battle(&mut self, muster: BeginBattle) {
        join_battle(&mut self.world, muster);
        self.run();
    }

    pub(crate) fn chronicle(&self) -> &Chronicle {
        &self.chronicle
    }

    pub(crate) fn content(&self) -> &Arc<Content> {
        &self.world.resource::<Tables>().0
    }

    pub(super) fn run(&mut self) -> Vec<Event> {
        drive(&mut self.world);
        let events = self.world.resource_mut::<Log>().take();
        let worded = events.iter().filter(|event| !event.text.is_empty());
        self.chronicle.journal.extend(worded.map(|event| Event { fact: None, ..event.clone() }));
        events
    }
}
