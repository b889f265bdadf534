//! `shot`: draws a real game state in the real window.

use std::{path::PathBuf, sync::Arc};

use bevy::math::UVec2;
use serde_json::json;

use super::{CliResult, Report};
use crate::{
    bot::{Bot, BotKind},
    content::{Content, FileError, Formula, Terrain, Who},
    rules::{
        game::{Action, Game, Setup},
        model::{
            battle::{BeginBattle, Command, Order, Side},
            campaign::Mode,
            figure::Template,
            realm::Day,
            step::Prompt,
        },
        view::{BattleView, Situation},
    },
    ui::{Atlas, Dialog, ForgeState, Lab, Page, Percent, Screen, Settings},
    window::{ShotSetup, shoot},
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
    /// The size of the text
    #[arg(long, value_name = "PERCENT", default_value_t = 100, value_parser = clap::value_parser!(u8).range(80..=200))]
    text: u8,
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
            season: self.season.map(|name| content.seasons.find(&name)).transpose()?,
            mode: if self.saga { Mode::Saga } else { Mode::Quest },
            ..Setup::new(seed)
        };
        let pose = match self.scene {
            ShotScene::Title => ShotSetup::default(),
            ShotScene::Atlas => ShotSetup {
                atlas: Some(Atlas::new(&content, seed, setup.realm, setup.season)?),
                ..ShotSetup::default()
            },
            ShotScene::Codex => ShotSetup {
                page: Some(Page::Creature(content.creatures.find("tremendous-troll")?)),
                ..ShotSetup::default()
            },
            ShotScene::Lab => ShotSetup { lab: Some(Lab::at_work(&content, seed)), ..ShotSetup::default() },
            ShotScene::Party => ShotSetup { game: None, screen: Some(Screen::Setup), ..ShotSetup::default() },
            ShotScene::Battle => {
                ShotSetup { game: Some(crowded_battle(&content, setup)?), dialog: None, ..ShotSetup::default() }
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
                let game = seeds
                    .filter_map(|setup| play_until(&content, setup, scene))
                    .next()
                    .ok_or("no game came to that scene")?;
                let market = game
                    .view()
                    .groups
                    .first()
                    .filter(|_| scene == ShotScene::Trade)
                    .map(|group| Dialog::Trade(group.id));
                ShotSetup { game: Some(game), dialog: market, ..ShotSetup::default() }
            }
        };
        let settings = Settings { text_size: Percent(self.text), hints: false, ..Settings::default() };
        shoot(content, seed, ShotSetup { settings, ..pose }, self.size, &self.out)?;
        Ok(Report {
            text: format!("wrote {}", self.out.display()),
            json: json!({ "path": self.out.to_string_lossy() }),
        })
    }
}

/// Lets the careful bot play until the scene comes up.
fn play_until(content: &Arc<Content>, setup: Setup, scene: ShotScene) -> Option<Game> {
    let (mut bot, mut game) = (Bot::new(BotKind::Careful, setup.seed), Game::new(content.clone(), setup).ok()?);
    for _ in 0..MOST_ACTIONS {
        let view = game.view();
        let free = matches!(view.situation, Situation::Travel);
        let reached = match scene {
            ShotScene::Travel => {
                free && view.day >= if view.mode == Mode::Saga { SOME_MOONS_IN } else { WELL_ON_THE_WAY }
            }
            ShotScene::Encounter => matches!(view.prompt(), Some(Prompt::Encounter(_))),
            ShotScene::Trade => free && view.groups.first().is_some_and(|group| group.market.is_some()),
            _ => view.is_over(),
        };
        if reached {
            return Some(game);
        }
        game.apply(bot.choose(&game)?).ok()?;
    }
    None
}

/// The default party against the most goblins that can come, once the two sides have met.
fn crowded_battle(content: &Arc<Content>, setup: Setup) -> CliResult<Game> {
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
