//! `bench`: times frames against an empty window in the same run, and times the rules.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use serde_json::json;

use super::{CliResult, Report};
use crate::{
    bot::{Bot, BotKind},
    content::Content,
    rules::{
        game::{Chronicle, Game, Setup},
        model::{
            campaign::Mode,
            realm::{Day, RealmSize},
        },
    },
    storage::{
        self,
        home::{Haste, Home, SaveWriter},
    },
};

const QUESTS: u64 = 10;
const REPEATS: u64 = 15;
/// The first and the last of a saga's days are each taken as a span of this many.
const SAGA_SPAN: u16 = 28;

#[derive(clap::Args)]
pub struct Bench {
    /// Time only the rules, which needs no display
    #[arg(long)]
    no_frames: bool,
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (work(), start.elapsed())
}

fn percentile(times: impl IntoIterator<Item = Duration>, percent: usize) -> Duration {
    let mut times = Vec::from_iter(times);
    times.sort();
    times.get(times.len() * percent / 100).copied().unwrap_or_default()
}

fn median_ms<T>(work: impl Fn(u64) -> CliResult<T>) -> CliResult<f64> {
    let times = (0..REPEATS).map(|nth| timed(|| work(nth))).map(|(result, time)| result.map(|_| time));
    Ok(percentile(times.collect::<CliResult<Vec<_>>>()?, 50).as_secs_f64() * 1000.0)
}

/// An action, by the day on which it ends.
struct Timing {
    day: Day,
    time: Duration,
    brings_dawn: bool,
}

/// A whole game by the careful bot, with the cost of each action.
fn play(content: &Arc<Content>, setup: Setup) -> CliResult<(Game, Vec<Timing>)> {
    let (mut bot, mut game, mut times) =
        (Bot::new(BotKind::Careful, setup.seed), Game::new(content.clone(), setup)?, Vec::new());
    while let Some(action) = bot.choose(&game) {
        let before = game.today();
        let (events, time) = timed(|| game.apply(action));
        events?;
        times.push(Timing { day: game.today(), time, brings_dawn: game.today() > before });
    }
    Ok((game, times))
}

/// The 99th percentile of those that are wanted, in microseconds.
fn slowest<'a>(times: impl IntoIterator<Item = &'a Timing>, wanted: impl Fn(&Timing) -> bool) -> u128 {
    percentile(times.into_iter().filter(|each| wanted(each)).map(|each| each.time), 99).as_micros()
}

/// Plays the last days of `saga` again while it is kept. Gives what each action costs the frame, and how long it takes
/// to reach the disk in a game of one life.
fn keeping(saga: &Game) -> CliResult<(Vec<Duration>, Vec<Duration>)> {
    let (folder, Chronicle { setup, actions, .. }) = (tempfile::tempdir()?, saga.chronicle());
    let (home, mut game) = (Home::at(folder.path()), Game::new(saga.content().clone(), setup.clone())?);
    let (mut writer, mut files) = (SaveWriter::new(home.clone()), Some(home.begin(setup)?));
    let (mut in_the_frame, mut to_the_disk) = (Vec::new(), Vec::new());
    // The last action also leaves a replay, which nothing waits for.
    for action in &actions[..actions.len().saturating_sub(1)] {
        game.apply(action.clone())?;
        if game.today().0 + SAGA_SPAN < saga.today().0 {
            continue;
        }
        if let Some(files) = files.take() {
            writer.begin(files, &game);
        }
        in_the_frame.push(timed(|| writer.follow(&game, Haste::AtOnce)).1);
        let (trouble, wait) = timed(|| writer.flush());
        trouble.game.map_or(Ok(()), Err)?;
        to_the_disk.push(wait);
    }
    Ok((in_the_frame, to_the_disk))
}

/// Empty, standard, vast, walking, fighting, and on High.
#[cfg(feature = "window")]
fn frames(content: &Arc<Content>, seed: u64) -> CliResult<Option<[f64; 6]>> {
    let revealed = |realm| {
        let mut game = Game::new(content.clone(), Setup { realm, ..Setup::new(seed) })?;
        game.reveal_all();
        CliResult::Ok(game)
    };
    let battle = super::shot::crowded_battle(content, Setup::new(seed))?;
    let games = [
        revealed(RealmSize::Standard)?,
        revealed(RealmSize::Vast)?,
        revealed(RealmSize::Standard)?,
        battle,
        revealed(RealmSize::Standard)?,
    ];
    let crate::window::FrameCosts { empty, standard, vast, walk, battle, high } =
        crate::window::time_frames(content.clone(), games)?;
    Ok(Some([empty, standard, vast, walk, battle, high]))
}

#[cfg(not(feature = "window"))]
fn frames(_: &Arc<Content>, _: u64) -> CliResult<Option<[f64; 6]>> {
    Ok(None)
}

impl Bench {
    pub fn run(self, content: &Arc<Content>, seed: u64) -> CliResult {
        let frames = if self.no_frames { None } else { frames(content, seed)? };
        let quests =
            (0..QUESTS).map(|nth| play(content, Setup::new(seed.wrapping_add(nth)))).collect::<CliResult<Vec<_>>>()?;
        let action = slowest(quests.iter().flat_map(|(_, times)| times), |each| !each.brings_dawn);
        let crowded = (0..QUESTS)
            .map(|nth| {
                play(
                    content,
                    Setup { rivals: crate::rules::model::common::MOST_RIVALS, ..Setup::new(seed.wrapping_add(nth)) },
                )
            })
            .collect::<CliResult<Vec<_>>>()?;
        let dawn = slowest(crowded.iter().flat_map(|(_, times)| times), |each| each.brings_dawn);
        let (finished, saga) = play(content, Setup { mode: Mode::Saga, ..Setup::new(seed) })?;
        let (in_the_frame, to_the_disk) = keeping(&finished)?;
        let (keeping, writing) =
            (percentile(in_the_frame, 99).as_micros(), percentile(to_the_disk, 50).as_secs_f64() * 1000.0);
        let days = saga.last().map_or(0, |each| each.day.0);
        let [early, late] = [0..=SAGA_SPAN, days.saturating_sub(SAGA_SPAN)..=days]
            .map(|span| slowest(&saga, |each| span.contains(&each.day.0) && !each.brings_dawn));
        let make = |realm| {
            median_ms(|nth| Ok(Game::new(content.clone(), Setup { realm, ..Setup::new(seed.wrapping_add(nth)) })?))
        };
        let (realm, vast_realm) = (make(RealmSize::Standard)?, make(RealmSize::Vast)?);

        let (longest, _) = quests.iter().max_by_key(|(_, times)| times.len()).ok_or("no quest was played")?;
        let folder = tempfile::tempdir()?;
        let path = folder.path().join("bench.save.ron");
        let save = median_ms(|_| Ok(storage::write_atomically(&path, &storage::save_text(longest))?))?;
        let load = median_ms(|_| Ok(Game::load(&path, content)?))?;

        let drawn = frames.map_or_else(String::new, |[empty, frame, vast, walk, battle, high]| {
            format!(
                "a frame: {frame:.1} ms, {:.2} times an empty window's {empty:.1} ms; in a vast realm {vast:.1} ms, {:.2} times that\n\
                 walking: {walk:.1} ms; in a round of battle: {battle:.1} ms; on High at 2560x1440: {high:.1} ms\n",
                frame / empty,
                vast / frame
            )
        });
        let text = format!(
            "{drawn}an action, at the 99th percentile: {action} µs; in a saga of {days} days, {early} µs early and {late} µs late\n\
             a dawn with three rivals, at the 99th percentile: {dawn} µs\n\
             keeping that saga, late: {keeping} µs of a frame at the 99th percentile, and {writing:.1} ms in the background\n\
             a new realm: {realm:.1} ms; a vast one {vast_realm:.1} ms, {:.1} times that\n\
             a finished quest: {save:.1} ms to save, {load:.1} ms to load",
            vast_realm / realm
        );
        let frame = |nth: usize| frames.map(|costs| costs[nth]);
        let json = json!({
            "empty_frame_ms": frame(0), "frame_ms": frame(1), "vast_frame_ms": frame(2), "walk_frame_ms": frame(3), "battle_frame_ms": frame(4),
            "high_frame_ms": frame(5),
            "action_p99_us": action, "dawn_p99_us": dawn,
            "early_saga_p99_us": early, "late_saga_p99_us": late, "realm_ms": realm, "vast_realm_ms": vast_realm,
            "late_keeping_p99_us": keeping, "late_writing_ms": writing, "save_ms": save, "load_ms": load,
        });
        Ok(Report { text, json })
    }
}
