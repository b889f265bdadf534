//! `shot`: draws a real game state in the real window.

use std::{path::PathBuf, sync::Arc};

use bevy::math::UVec2;
use serde_json::json;

use super::{CliResult, Report};
use crate::{
    bot::{Bot, BotKind},
    content::{Content, FileError, Formula, IdError, PlaceId, Role, Terrain, Who},
    rules::{
        analysis::{Contingent, Matchup, default_contingents},
        game::{Action, Game, Setup},
        model::{
            battle::{BeginBattle, Command, Order, Side},
            campaign::Mode,
            figure::Template,
            realm::Day,
            step::Prompt,
            story::{Script, Telling},
        },
        view::{BattleView, GroupView, RivalView, Situation},
    },
    scenario::Shelved,
    scene::{Quality, Vantage},
    ui::{Atlas, Dialog, ForgeState, Lab, Moment, Page, Percent, Request, ScenarioRequest, Screen, Settings},
    window::{ShotSetup, ShotSky, shoot},
};

const SIDES: std::ops::RangeInclusive<u32> = 320..=4096;
/// Seeds to try, in case a game ends before it comes to the scene.
const TRIES: u64 = 20;
const MOST_ACTIONS: usize = 20_000;
const SOME_MOONS_IN: Day = Day(44);
const WELL_ON_THE_WAY: Day = Day(5);

#[derive(clap::Args)]
pub struct Shot {
    #[arg(value_enum, ignore_case = true)]
    scene: ShotScene,
    #[arg(value_name = "OUT.png")]
    out: PathBuf,
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = parse_size)]
    size: UVec2,
    #[arg(long, value_name = "ID")]
    season: Option<String>,
    /// Show a saga, some moons in, rather than a quest
    #[arg(long)]
    saga: bool,
    /// For a battle: fight in the lair of this site
    #[arg(long, value_name = "ID")]
    site: Option<String>,
    /// For a lesson: which, or a puzzle or a part of the tour
    #[arg(long, value_name = "ID", default_value = "arenas")]
    lesson: String,
    /// And which of its captions
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    caption: Option<u8>,
    /// The size of the text
    #[arg(long, value_name = "PERCENT", default_value_t = 100, value_parser = clap::value_parser!(u8).range(80..=200))]
    text: u8,
    /// Without this, whichever suits the graphics adapter
    #[arg(long, value_enum, ignore_case = true)]
    quality: Option<ShotQuality>,
    #[arg(long, value_enum, ignore_case = true)]
    hour: Option<ShotHour>,
    #[arg(long, value_name = "ID")]
    weather: Option<String>,
    /// For the Atlas: look at this place, and not at the whole realm
    #[arg(long, value_name = "ID")]
    place: Option<String>,
    /// From how far to look at it; a hex is 1.7 across, and 1.5 is a walker's view
    #[arg(long, value_name = "N", requires = "place", default_value_t = 9.0, value_parser = parse_finite)]
    distance: f32,
    /// Degrees from looking north, toward the west
    #[arg(long, value_name = "DEGREES", requires = "place", default_value_t = 0.0, allow_negative_numbers = true, value_parser = parse_finite)]
    turn: f32,
    /// From 0, looking down, to 100, looking at the horizon
    #[arg(long, value_name = "PERCENT", requires = "place", default_value_t = 0, value_parser = clap::value_parser!(u8).range(0..=100))]
    tilt: u8,
    /// For the Atlas: no panels, labels or grid
    #[arg(long)]
    bare: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum ShotQuality {
    Low,
    High,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum ShotHour {
    Dawn,
    Noon,
    Dusk,
    Night,
}

impl ShotHour {
    fn of_the_day(self) -> f32 {
        match self {
            Self::Dawn => 0.0,
            Self::Noon => 0.45,
            Self::Dusk => 0.98,
            Self::Night => 1.25,
        }
    }
}

fn parse_finite(text: &str) -> Result<f32, &'static str> {
    text.parse().ok().filter(|number: &f32| number.abs() <= 1000.0).ok_or("write a number from -1000 to 1000")
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum ShotScene {
    Title,
    Party,
    Travel,
    Encounter,
    Battle,
    Trade,
    Forge,
    Atlas,
    Codex,
    Lab,
    Ending,
    Guardian,
    Spoils,
    Discovery,
    Level,
    Parley,
    Sheet,
    Contracts,
    Rivals,
    Meeting,
    Story,
    Delve,
    Terror,
    Lesson,
}

fn parse_size(text: &str) -> Result<UVec2, String> {
    let side = |text: &str| text.parse().ok().filter(|side| SIDES.contains(side));
    let size = text.split_once(['x', 'X']).and_then(|(width, height)| Some(UVec2::new(side(width)?, side(height)?)));
    size.ok_or_else(|| format!("write such as 1280x720, with each side from {} to {}", SIDES.start(), SIDES.end()))
}

impl Shot {
    pub fn run(self, content: Arc<Content>, seed: u64) -> CliResult {
        if !self.out.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png")) {
            return Err(FileError::new(&self.out, "the picture's name must end in .png").into());
        }
        let setup = Setup {
            season: self.season.as_ref().map(|name| content.seasons.find(name)).transpose()?,
            mode: if self.saga { Mode::Saga } else { Mode::Quest },
            ..Setup::new(seed)
        };
        if self.scene != ShotScene::Atlas && (self.place.is_some() || self.bare) {
            return Err("--place and --bare are for the atlas scene".into());
        }
        let sky = ShotSky {
            hour: self.hour.map(ShotHour::of_the_day),
            weather: self.weather.as_ref().map(|name| content.weathers.find(name)).transpose()?,
        };
        let pose = match self.scene {
            ShotScene::Title => ShotSetup::default(),
            ShotScene::Atlas => ShotSetup { atlas: Some(self.atlas(&content, &setup, sky)?), ..ShotSetup::default() },
            ShotScene::Codex => ShotSetup {
                page: Some(Page::Creature(content.creatures.find("tremendous-troll")?)),
                ..ShotSetup::default()
            },
            ShotScene::Lab => ShotSetup { lab: Some(Lab::new(&content, seed)), ..ShotSetup::default() },
            ShotScene::Lesson => ShotSetup { requests: self.lesson()?, ..ShotSetup::default() },
            ShotScene::Party => ShotSetup { game: None, screen: Some(Screen::Setup), ..ShotSetup::default() },
            ShotScene::Battle => {
                let game = match self.site {
                    Some(site) => battle_in_a_lair(&content, content.places.find(&site)?, seed)?,
                    None => crowded_battle(&content, setup)?,
                };
                ShotSetup { game: Some(game), ..ShotSetup::default() }
            }
            ShotScene::Forge => {
                let game = Game::new(content.clone(), setup)?;
                let runes =
                    game.view().heroes.into_iter().map(|hero| hero.runes).max_by_key(Vec::len).unwrap_or_default();
                let grandest = Formula::all_of(&content, &runes).into_iter().max_by_key(|spell| spell.riders().count());
                let forge_state = grandest.map(|spell| ForgeState::showing(&content, spell)).unwrap_or_default();
                ShotSetup { game: Some(game), dialog: Some(Dialog::Forge), forge_state, ..ShotSetup::default() }
            }
            scene => {
                let seeds = (0..TRIES).map(|nth| Setup { seed: seed.wrapping_add(nth), ..setup.clone() });
                seeds
                    .filter_map(|setup| play_until(&content, setup, scene))
                    .next()
                    .ok_or("no game came to that scene")?
            }
        };
        let quality = self.quality.map(|level| match level {
            ShotQuality::Low => Quality::Low,
            ShotQuality::High => Quality::High,
        });
        let settings = Settings { quality, text_size: Percent(self.text), hints: false, ..Settings::default() };
        shoot(content, seed, ShotSetup { settings, sky, ..pose }, self.size, &self.out)?;
        Ok(Report {
            text: format!("wrote {}", self.out.display()),
            json: json!({ "path": self.out.to_string_lossy() }),
        })
    }

    fn lesson(&self) -> CliResult<Vec<Request>> {
        let unknown = || IdError::unknown("lesson", &self.lesson, Shelved::all().iter().map(|own| own.id));
        let shelved = self.lesson.parse().ok().and_then(Shelved::find).ok_or_else(unknown)?;
        let turn = self.caption.map(|nth| ScenarioRequest::TurnTo(usize::from(nth) - 1));
        Ok([ScenarioRequest::OffTheShelf(shelved)].into_iter().chain(turn).map(Request::Scenario).collect())
    }

    fn atlas(&self, content: &Arc<Content>, setup: &Setup, sky: ShotSky) -> CliResult<Atlas> {
        let mut atlas = Atlas::new(content, setup.seed, setup.realm, setup.season)?;
        atlas.set_sky(sky.hour, sky.weather);
        atlas.bare = self.bare;
        if let Some(name) = &self.place {
            let id = content.places.find(name)?;
            let place =
                atlas.view.places.iter().find(|place| place.id == id).ok_or(format!("this realm has no {id}"))?;
            let (yaw, tilt) = (self.turn.to_radians(), f32::from(self.tilt) / 100.0);
            atlas.open_at(place.hex, Vantage { yaw, tilt, ..Vantage::of(place.hex, self.distance) });
        }
        Ok(atlas)
    }
}

/// Lets the careful bot play until the scene comes up.
fn play_until(content: &Arc<Content>, setup: Setup, scene: ShotScene) -> Option<ShotSetup> {
    let (mut bot, mut game) = (Bot::new(BotKind::Careful, setup.seed), Game::new(content.clone(), setup).ok()?);
    let mut moments = Vec::new();
    for _ in 0..MOST_ACTIONS {
        let (view, next) = (game.view(), bot.choose(&game));
        let free = matches!(view.situation, Situation::Travel);
        let has_market = |group: &&GroupView| group.market.is_some();
        let (reached, dialog) = match (scene, &next) {
            (ShotScene::Travel, _) => {
                (free && view.day >= if view.mode == Mode::Saga { SOME_MOONS_IN } else { WELL_ON_THE_WAY }, None)
            }
            (ShotScene::Encounter, _) => (matches!(view.prompt(), Some(Prompt::Encounter(_))), None),
            (ShotScene::Trade, _) => {
                let market = view.groups.iter().find(has_market).map(|group| Dialog::Trade(group.id));
                (free && market.is_some(), market)
            }
            (ShotScene::Parley, Some(Action::Parley(parley))) => (true, Some(Dialog::Trade(parley.group))),
            (ShotScene::Guardian, Some(Action::Challenge)) => (true, Some(Dialog::Guardian)),
            (ShotScene::Level, Some(Action::Advance(advance))) => (true, Some(Dialog::Level(advance.0))),
            (ShotScene::Sheet, _) => {
                (free && view.party.pack.len() > 3, view.heroes.first().map(|hero| Dialog::Sheet(hero.uid)))
            }
            (ShotScene::Spoils | ShotScene::Discovery, _) => {
                (free && !moments.is_empty() && next != Some(Action::Loot), None)
            }
            (ShotScene::Contracts, _) => (free && view.contracts.len() >= 3, Some(Dialog::Contracts)),
            (ShotScene::Rivals, _) => {
                let has_plunder =
                    |rival: &RivalView| rival.seen.exploits.as_ref().is_some_and(|(_, own)| !own.greats.is_empty());
                (free && view.rivals.iter().any(has_plunder), Some(Dialog::Race))
            }
            (ShotScene::Meeting, _) => {
                let rival =
                    view.rivals.iter().find(|rival| rival.wares.as_ref().is_some_and(|[theirs, _]| !theirs.is_empty()));
                (free && rival.is_some(), rival.map(|rival| Dialog::Rival(rival.party)))
            }
            (ShotScene::Story, _) => {
                let is_on_the_road =
                    |telling: &Telling| matches!(telling.script, Script::Story(_)) && view.day >= Day(3);
                (matches!(view.prompt(), Some(Prompt::Story(telling)) if is_on_the_road(telling)), None)
            }
            (ShotScene::Delve, _) => {
                (free && view.delve.as_ref().is_some_and(|delve| delve.at.0 > 0 && delve.onward().count() > 1), None)
            }
            (ShotScene::Terror, Some(Action::Mission(id))) => {
                (content.missions[*id].is_a_climax(), Some(Dialog::Mission(*id)))
            }
            (ShotScene::Ending, _) => (view.is_over(), None),
            _ => (false, None),
        };
        if reached {
            return Some(ShotSetup { game: Some(game), dialog, moments, ..ShotSetup::default() });
        }
        let (is_looting, events) = (next == Some(Action::Loot), game.apply(next?).ok()?);
        moments.extend(Moment::all_in(&events, &view, &game).into_iter().filter(|moment| match moment {
            Moment::Spoils(..) | Moment::GreatTreasure(_) => scene == ShotScene::Spoils && is_looting,
            Moment::SiteFound(..) => scene == ShotScene::Discovery,
            _ => false,
        }));
    }
    None
}

/// The default party in its second round there.
fn battle_in_a_lair(content: &Arc<Content>, site: PlaceId, seed: u64) -> CliResult<Game> {
    let Role::Site { guardian, .. } = content.places[site].role else {
        return Err(format!("{site} is not a treasure site").into());
    };
    let foes = vec![Contingent::one(Template::Creature(guardian))];
    let mut game = Matchup { party: default_contingents(content), foes, site: Some(site), ..Matchup::default() }
        .begun(content, seed)?;
    let mut bot = Bot::new(BotKind::Careful, seed);
    let is_early = |game: &Game| game.view().battle.is_some_and(|battle| battle.round.0 < 2);
    while let Some(action) = bot.choose(&game).filter(|action| is_early(&game) || matches!(action, Action::Answer(_))) {
        game.apply(action)?;
    }
    Ok(game)
}

/// The default party against the most goblins that can come, once the two sides have met.
pub fn crowded_battle(content: &Arc<Content>, setup: Setup) -> CliResult<Game> {
    let Who::Creatures(kinds) = &content.meetings[content.meetings.find("goblins")?].who else {
        return Err("goblins are not creatures".into());
    };
    let foes: Vec<_> =
        kinds.iter().flat_map(|(id, dice)| vec![Template::Creature(*id); dice.most() as usize]).collect();
    let mut game = Game::new(content.clone(), setup)?;
    game.stage_battle(BeginBattle::new(foes, Terrain::Woods))?;
    let apart =
        |battle: BattleView| !battle.prospects.iter().any(|plan| plan.side == Side::Foes && !plan.blows.is_empty());
    while game.view().battle.is_some_and(apart) && game.check(&Action::PlayRound).is_ok() {
        // Holding their ground leaves all the goblins standing for the picture.
        for hero in game.view().heroes {
            _ = game.apply(Action::Command(Command::Order(hero.uid, Order::Defend)));
        }
        game.apply(Action::PlayRound)?;
    }
    Ok(game)
}
