//! `simulate`: bots play whole games.

use std::{collections::BTreeMap, path::PathBuf, sync::Arc};

use indicatif::ProgressBar;
use rayon::prelude::*;
use serde_json::json;
use strum::VariantArray;

use super::{CliResult, Report};
use crate::{
    bot::{Bot, BotKind, DangerTally, Tally, median, vary},
    content::{Content, Document, Fingerprint, Moon, Terrain, listed},
    rules::{
        game::{Game, Setup, USUAL_RIVALS},
        model::{
            campaign::{Ending, Mode},
            common::{Event, MOST_RIVALS},
            fact::Fact,
            figure::FigureFact,
            realm::{Day, RealmFact, RealmSize, SEASON_DAYS},
        },
        view::Situation,
    },
    storage,
};

const MOST_ACTIONS_A_DAY: u32 = 1000;
const MID_GAME: Day = Day(SEASON_DAYS / 2);

#[derive(clap::Args)]
pub struct Simulate {
    /// How many games; game i has the seed plus i
    #[arg(long, value_name = "N", required_unless_present = "from")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: Option<u32>,
    /// Play this saved game on, in place of a new one; the seed is then only the random bot's
    #[arg(long, value_name = "SAVE")]
    #[arg(conflicts_with_all = ["mode", "party", "no_sp", "realm", "season", "quest", "difficulty", "varied", "rivals", "no_contracts", "no_stories", "moon"])]
    from: Option<PathBuf>,
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    mode: Length,
    /// One to four heroes
    #[arg(long, value_delimiter = ',', value_name = "a,b,c")]
    party: Vec<String>,
    /// Heroes who get no SP, and so never cast
    #[arg(long, value_delimiter = ',', value_name = "a,b")]
    no_sp: Vec<String>,
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    bot: BotKind,
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    realm: RealmSize,
    /// The season to start in
    #[arg(long, value_name = "ID")]
    season: Option<String>,
    /// A ready quest, whose points are played for
    #[arg(long, value_name = "ID")]
    quest: Option<String>,
    /// gentle, standard or grim
    #[arg(long, value_name = "ID")]
    difficulty: Option<String>,
    /// Give each game its own heroes, abilities, season and quest, drawn from its seed
    #[arg(long, conflicts_with_all = ["party", "no_sp", "season", "quest"])]
    varied: bool,
    /// How many rival parties
    #[arg(long, value_name = "0..3", default_value_t = USUAL_RIVALS, value_parser = clap::value_parser!(u8).range(0..=i64::from(MOST_RIVALS)))]
    rivals: u8,
    /// The moon of the ladder
    #[arg(long, value_name = "0..13", default_value_t = 0)]
    moon: u8,
    /// Nobody posts contracts
    #[arg(long)]
    no_contracts: bool,
    /// No stories are told
    #[arg(long)]
    no_stories: bool,
    /// Save and load after every action
    #[arg(long)]
    reload: bool,
    /// Check the game's invariants after every action, and fail if a game gets stuck
    #[arg(long)]
    audit: bool,
    /// Write SEED.replay.ron and a mid-game SEED.save.ron here, over any files of those names
    #[arg(long, value_name = "DIR")]
    record: Option<PathBuf>,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Length {
    /// One season, with goals to reach
    #[default]
    Quest,
    /// Up to thirteen seasons, to seal Thore
    Saga,
}

struct Played {
    seed: u64,
    /// `None` for a game that got stuck.
    ending: Option<Ending>,
    hash: Fingerprint,
    days: u16,
    score: i32,
    /// Wounds that the heroes took, and heroes who died.
    wounds: u32,
    fallen: u32,
    /// How many set out.
    heroes: usize,
    looted_by_rivals: usize,
    /// The mean walk to the great treasures as the game began.
    leagues_to_the_greats: i32,
}

impl Simulate {
    pub fn run(self, content: &Arc<Content>, seed: u64) -> CliResult {
        let season = self.season.as_ref().map(|name| content.seasons.find(name)).transpose()?;
        let party = super::party(content, &self.party)?;
        let no_sp: Vec<_> = self.no_sp.iter().map(|name| content.heroes.find(name)).collect::<Result<_, _>>()?;
        if let Some(absent) = no_sp.iter().find(|hero| !party.contains(hero)) {
            return Err(format!("--no-sp names {absent}, who is not in the party").into());
        }
        let quest = self.quest.as_ref().map(|name| content.quests.find(name)).transpose()?;
        let setup = Setup {
            party,
            no_sp,
            season,
            realm: self.realm,
            rivals: self.rivals,
            moon: Moon(self.moon),
            no_contracts: self.no_contracts,
            no_stories: self.no_stories,
            mode: if matches!(self.mode, Length::Saga) { Mode::Saga } else { Mode::Quest },
            points: quest.map(|quest| content.quests[quest].points.clone()),
            difficulty: self.difficulty.as_ref().map(|name| content.difficulties.find(name)).transpose()?,
            ..Setup::new(seed)
        };
        let (count, save) = (self.games.unwrap_or(1), self.from.as_deref().map(Document::read).transpose()?);
        let content = &save.as_ref().map_or(content.clone(), |save| super::mods::content_for(save, content));
        let (progress, total) = (ProgressBar::new(count.into()), std::sync::Mutex::new(Tally::default()));
        let play = |nth: u32| {
            let seed = seed.wrapping_add(nth.into());
            let setup = Setup { seed, ..setup.clone() };
            let game = match &save {
                Some(save) => storage::open_save(save, content)?,
                None => Game::new(content.clone(), if self.varied { vary(content, setup) } else { setup })?,
            };
            let (played, tally) = self.play(content, game, seed, MOST_ACTIONS_A_DAY)?;
            total.lock().map_err(|_| "a game panicked")?.add(tally);
            progress.inc(1);
            Ok(played)
        };
        let games: CliResult<Vec<_>> = (0..count).into_par_iter().map(play).collect();
        progress.finish_and_clear();
        Ok(report(content, &games?, total.into_inner()?))
    }

    fn play(&self, content: &Arc<Content>, mut game: Game, seed: u64, most_a_day: u32) -> CliResult<(Played, Tally)> {
        let leagues_to_the_greats = game.leagues_to_the_greats();
        let (mut bot, mut tally) = (Bot::new(self.bot, seed), Tally::default());
        tally.note_start(content, &game.view());
        tally.danger = DangerTally::at_the_start(&game);
        let heroes = game.view().party.heroes;
        let hurts = |event: &&Event| matches!(event.fact, Some(Fact::Figure(FigureFact::Wounded { who, .. })) if heroes.contains(&who));
        let (mut today, mut actions_today, mut wounds) = (game.today(), 0, 0);
        let mut mid_game = self.record.as_ref().map(|_| storage::save_text(&game));
        while let Some(action) = bot.choose(&game).filter(|_| actions_today < most_a_day) {
            let events = game.apply(action).map_err(|why| format!("seed {seed}, day {}: {why}", today.0))?;
            events.iter().for_each(|event| tally.note(content, event));
            tally.danger.note(&game, &events);
            tally.pace.note(&events);
            wounds += events.iter().filter(hurts).count() as u32;
            tally.actions += 1;
            actions_today += 1;
            if let Some(dawn) =
                events.iter().find(|event| matches!(event.fact, Some(Fact::Realm(RealmFact::DayBegan { .. }))))
            {
                today = dawn.day;
                actions_today = 0;
                // A game may end before the middle of its season, so each morning until then is kept.
                mid_game.iter_mut().filter(|_| today <= MID_GAME).for_each(|text| *text = storage::save_text(&game));
            }
            if self.audit {
                game.audit().map_err(|breach| format!("seed {seed}, day {}: {breach}", today.0))?;
            }
            if self.reload {
                let path = format!("the save of seed {seed}, day {}", today.0).into();
                game = storage::open_save(&Document { path, text: storage::save_text(&game) }, content)?;
            }
        }
        if let Some((folder, mid_game)) = self.record.as_ref().zip(mid_game) {
            storage::write_atomically(&folder.join(format!("{seed}.save.ron")), &mid_game)?;
            storage::write_atomically(&folder.join(format!("{seed}.replay.ron")), &storage::Replay::of(&game).text())?;
        }
        tally.pace.end_the_day();
        let view = game.view();
        let ending = if let Situation::Ended(ending) = view.situation { Some(ending) } else { None };
        if self.audit && ending.is_none() {
            let last = game.chronicle().actions.last().map(|action| format!(", after {action:?}")).unwrap_or_default();
            return Err(format!("seed {seed}, day {}: the game is stuck{last}", today.0).into());
        }
        let (score, fallen) = (view.goals.iter().map(|goal| goal.score).sum(), view.party.fallen.len() as u32);
        Ok((
            Played {
                seed,
                ending,
                hash: game.hash(),
                days: view.day.0,
                score,
                wounds,
                fallen,
                heroes: view.party.berths,
                looted_by_rivals: game.sites_looted_by_rivals(),
                leagues_to_the_greats,
            },
            tally,
        ))
    }
}

/// The share won in each third of the games, from the nearest great treasures to the farthest.
fn wins_by_distance(games: &[Played]) -> [f64; 3] {
    let mut games = Vec::from_iter(games);
    games.sort_by_key(|game| game.leagues_to_the_greats);
    [0, 1, 2].map(|nth| {
        let third = &games[nth * games.len() / 3..(nth + 1) * games.len() / 3];
        third.iter().filter(|game| game.ending == Some(Ending::Won)).count() as f64 / third.len().max(1) as f64
    })
}

fn report(content: &Content, games: &[Played], mut tally: Tally) -> Report {
    let [won, lost, died, stuck] = [Some(Ending::Won), Some(Ending::Lost), Some(Ending::Died), None]
        .map(|ending| games.iter().filter(|game| game.ending == ending).count());
    let mean = |of: fn(&Played) -> f64| games.iter().map(of).sum::<f64>() / games.len() as f64;
    let (days, score) = (mean(|game| game.days.into()), mean(|game| game.score.into()));
    let (wounds, fallen) = (mean(|game| game.wounds.into()), mean(|game| game.fallen.into()));
    let stuck_seeds = Vec::from_iter(games.iter().filter(|game| game.ending.is_none()).map(|game| game.seed));
    let which = if stuck == 0 { String::new() } else { format!(" (seeds {})", listed(&stuck_seeds)) };
    let hashes: Vec<_> = games.iter().map(|game| game.hash.to_string()).collect();
    let (hash, unused) = (Fingerprint::of(hashes.iter().map(String::as_str)), tally.unused(content));
    let (sites_looted, wins_by_distance) =
        (games.iter().map(|game| game.looted_by_rivals).sum::<usize>(), wins_by_distance(games));
    let median_win_day =
        median(&mut Vec::from_iter(games.iter().filter(|game| game.ending == Some(Ending::Won)).map(|game| game.days)));
    let mean_levels = tally.pace.levels as f64 / games.iter().map(|game| game.heroes).sum::<usize>().max(1) as f64;
    let chapter_days = Vec::from_iter(tally.pace.chapter_days.iter_mut().map(|days| median(days)));
    let (days_played, quiet_days) = (tally.pace.days, tally.pace.quiet_days);
    let chapters = if chapter_days.is_empty() {
        String::new()
    } else {
        format!("; chapters ended on days {}", listed(&chapter_days))
    };
    let (fights, prompts) = (tally.danger.fights, tally.danger.prompts);
    let (games, battles, rounds) = (games.len(), fights.played + fights.settled, median(&mut tally.danger.rounds));
    let by_terrain = Terrain::VARIANTS
        .iter()
        .map(|terrain| (terrain.to_string().to_lowercase(), tally.danger.wounds_per_league(*terrain)));
    let per_league = listed(by_terrain.clone().map(|(terrain, wounds)| format!("{terrain} {wounds:.3}")));
    let (by_terrain, casts) = (BTreeMap::from_iter(by_terrain), std::mem::take(&mut tally.danger.casts));
    let Tally { actions, stops, learned, hired, escorts, road, night, meetings, contracts, contracts_done, .. } = tally;
    let text = format!(
        "{games} games: {won} won, {lost} lost, {died} died, {stuck} stuck{which}\n\
         on average {days:.1} days, a score of {score:.1}, {wounds:.1} wounds and {fallen:.2} heroes dead\n\
         {actions} actions, {stops} stops, {battles} battles with a median of {rounds} rounds, {learned} spells and powers learned\n\
         {quiet_days} of {days_played} days were quiet; {mean_levels:.1} levels a hero; the median win on day {median_win_day}{chapters}\n\
         {hired} hirelings taken on, {escorts} escorts finished\n\
         contracts: {} taken, {} done, {} failed; rivals looted {sites_looted} sites, and were met {meetings} times\n\
         {} stories told, {} of them different; {} delves, of {} rooms\n\
         {prompts} interruptions; {} battles played: {} bloodless, {} with a hero down, {} with a free round; {} settled\n\
         wounds for each league: {per_league}\n\
         road rolls: {} met of {}\nnight rolls: {} met of {}\nnever used: {}\nhash: {hash}",
        contracts.taken,
        contracts.done,
        contracts.failed,
        tally.stories.values().sum::<u64>(),
        tally.stories.len(),
        tally.delves.entered,
        tally.delves.rooms,
        fights.played,
        fights.bloodless,
        fights.hero_down,
        fights.unseen,
        fights.settled,
        road.met,
        road.rolls,
        night.met,
        night.rolls,
        if unused.is_empty() { "nothing".to_owned() } else { unused.join(", ") },
    );
    let json = json!({
        "games": games, "won": won, "lost": lost, "died": died, "stuck": stuck, "stuck_seeds": stuck_seeds, "actions": actions, "battles": battles,
        "stops": stops, "learned": learned, "hired": hired, "escorts": escorts, "median_rounds": rounds, "hash": hash, "road": road, "night": night, "unused": unused,
        "mean_days": days, "mean_score": score, "mean_wounds": wounds, "mean_fallen": fallen,
        "prompts": prompts, "fights": fights, "wounds_per_league": by_terrain, "casts": casts,
        "rivals": {"sites_looted": sites_looted, "meetings": meetings}, "contracts": contracts,
        "stories": tally.stories, "delves": tally.delves,
        "contracts_done": contracts_done, "wins_by_distance": wins_by_distance,
        "days": days_played, "quiet_days": quiet_days, "median_win_day": median_win_day, "mean_levels": mean_levels,
        "chapter_days": chapter_days, "missions": tally.missions,
    });
    Report { text, json }
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use crate::{
        cli::{Arguments, Task},
        content::Content,
        rules::game::{Game, Setup},
    };

    #[test]
    fn a_stuck_game_is_counted_and_fails_an_audit() {
        let cut_short = |line: &str| {
            let Some(Task::Simulate(simulate)) = Arguments::parse_from(line.split(' ')).task else { panic!("{line}") };
            let game = Game::new(Content::built_in(), Setup::new(7)).unwrap();
            simulate
                .play(&Content::built_in(), game, 7, 1)
                .map(|(played, _)| played.ending)
                .map_err(|why| why.to_string())
        };
        assert_eq!(cut_short("moons simulate --games 1"), Ok(None));
        assert!(
            cut_short("moons simulate --games 1 --audit").unwrap_err().starts_with("seed 7, day 1: the game is stuck")
        );
    }
}
