//! The command line: one file for each subcommand.

mod bench;
mod check;
mod export;
mod export_sheets;
#[cfg(feature = "window")]
mod export_sounds;
mod mods;
mod replay;
mod rules;
#[cfg(feature = "window")]
mod shot;
mod simulate;

use std::{
    error::Error,
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
    sync::Arc,
};

use clap::{CommandFactory, Parser, Subcommand};
use serde_json::Value;

use crate::{
    content::{Content, HeroId, Mod},
    rules::game::default_party,
};

type CliResult<T = Report> = Result<T, Box<dyn Error + Send + Sync>>;

const EXAMPLES: &str = "\
With no command, the game opens. For example:
  thirteen-moons --seed 7                          Play in realm 7
  thirteen-moons --demo                            Watch the bot play
  thirteen-moons rules attack --by elf --on ogre   The odds of one blow
  thirteen-moons simulate --games 100              How often the bot wins

Saves are kept in your data folder, or in THIRTEEN_MOONS_HOME if that is set.";

/// A solo hex-map adventure of weather, monsters, trade and rune magic
#[derive(Parser)]
#[command(name = "thirteen-moons", version, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    task: Option<Task>,
    /// The seed of the realm and its dice [default: 1, or random in the window]
    #[arg(long, global = true, value_name = "N")]
    seed: Option<u64>,
    /// Open this save or scenario, or watch this replay, instead of the title screen
    #[arg(long, value_name = "FILE", conflicts_with = "seed")]
    load: Option<PathBuf>,
    /// Watch the careful bot play a quest, with its reasons
    #[arg(long, conflicts_with = "load")]
    demo: bool,
    /// Lay this mod over the built-in rules; given again, later folders lie over earlier ones
    #[arg(long, global = true, value_name = "DIR")]
    data: Vec<PathBuf>,
    /// Print one JSON object instead of text
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Task {
    /// Let a bot play whole games, on all cores
    Simulate(simulate::Simulate),
    /// Play a replay again and verify its hashes
    Replay(replay::Rerun),
    /// Validate a save, a replay, a scenario or a mod
    Check(check::Check),
    /// Write the built-in tables to a folder, to start house rules from
    ExportData(export::Export),
    /// Write a realm's maps, treasure, weather, heroes, monsters and tables as pages to print
    ExportSheets(export_sheets::ExportSheets),
    /// Write every sound and piece of music to a folder, as WAV files
    #[cfg(feature = "window")]
    ExportSounds(export_sounds::ExportSounds),
    /// Draw a real game state in the real window, and save the picture
    #[cfg(feature = "window")]
    Shot(shot::Shot),
    /// Time frames against an empty window, and time the rules
    Bench(bench::Bench),
    /// Look up stat blocks, tables and odds
    #[command(subcommand)]
    Rules(rules::Query),
}

impl Task {
    fn mod_to_check(&self) -> Option<&PathBuf> {
        let Self::Check(check) = self else { return None };
        Some(&check.path).filter(|path| path.is_dir() || Mod::is_an_archive(path))
    }
}

/// What a subcommand found, for people and for scripts.
struct Report {
    text: String,
    json: Value,
}

/// Clap keeps only those that follow the subcommand, if it is given on both sides.
fn every_data_flag() -> Vec<PathBuf> {
    let mut command = Arguments::command();
    let declared = command.get_arguments().find(|own| own.get_id() == "data").cloned().map(|own| own.global(false));
    let Some(local) = declared else { return Vec::new() };
    command = with_flag_throughout(command.mut_arg("data", |_| local.clone()), &local);
    let matches = command.get_matches();
    let levels = std::iter::successors(Some(&matches), |own| own.subcommand().map(|(_, inner)| inner));
    levels.flat_map(|own| own.get_many::<PathBuf>("data").into_iter().flatten().cloned()).collect()
}

fn with_flag_throughout(command: clap::Command, flag: &clap::Arg) -> clap::Command {
    command.mut_subcommands(|inner| with_flag_throughout(inner.arg(flag), flag))
}

/// Runs the program with the process's own arguments.
pub fn run() -> ExitCode {
    let mut arguments = Arguments::parse();
    arguments.data = every_data_flag();
    let as_json = arguments.json;
    let print = |report: Report| {
        let written =
            if as_json { writeln!(io::stdout(), "{}", report.json) } else { writeln!(io::stdout(), "{}", report.text) };
        // A reader that has had enough, such as `head`, is no fault.
        written.or_else(|error| if error.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(error.into()) })
    };
    match perform(arguments).and_then(|report| report.map_or(Ok(()), print)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            _ = writeln!(io::stderr(), "error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn perform(arguments: Arguments) -> CliResult<Option<Report>> {
    if let Some(folder) = arguments.task.as_ref().and_then(Task::mod_to_check).filter(|_| arguments.load.is_none()) {
        let beneath = arguments.data.iter().filter(|own| *own != folder);
        return mods::check(&Vec::from_iter(beneath.chain([folder]).cloned())).map(Some);
    }
    let content = mods::load(&arguments.data)?;
    let Some(task) = arguments.task else {
        return play(content, arguments.seed, arguments.load, arguments.demo).map(|()| None);
    };
    if arguments.load.is_some() || arguments.demo {
        return Err("--load and --demo open the window, and cannot be given with a subcommand".into());
    }
    let seed = arguments.seed.unwrap_or(1);
    Ok(Some(match task {
        Task::Simulate(simulate) => simulate.run(&content, seed)?,
        Task::Replay(replay) => replay.run(&content)?,
        Task::ExportData(export) => export.run()?,
        #[cfg(feature = "window")]
        Task::ExportSounds(export) => export.run()?,
        Task::ExportSheets(export) => export.run(&content, seed)?,
        Task::Check(check) => check.run(&content)?,
        #[cfg(feature = "window")]
        Task::Shot(shot) => shot.run(content, seed)?,
        Task::Bench(bench) => bench.run(&content, seed)?,
        Task::Rules(query) => query.run(&content, seed)?,
    }))
}

#[cfg(feature = "window")]
fn play(content: Arc<Content>, seed: Option<u64>, load: Option<PathBuf>, demo: bool) -> CliResult<()> {
    use crate::window::Opening;
    let opening = load.map_or(if demo { Opening::Demo } else { Opening::Title }, Opening::File);
    Ok(crate::window::play(content, seed, opening)?)
}

#[cfg(not(feature = "window"))]
fn play(_: Arc<Content>, _: Option<u64>, _: Option<PathBuf>, _: bool) -> CliResult<()> {
    Err("this build has no window; see --help for the subcommands".into())
}

/// The default party, if no heroes are named.
fn party(content: &Content, names: &[String]) -> CliResult<Vec<HeroId>> {
    if names.len() > crate::content::MAX_HEROES {
        return Err(crate::Refusal::PartySize.into());
    }
    let named: Vec<_> = names.iter().map(|name| content.heroes.find(name)).collect::<Result<_, _>>()?;
    Ok(if named.is_empty() { default_party(content) } else { named })
}

/// What a subcommand would print with `--json`.
#[cfg(all(test, feature = "window"))]
fn json_of(arguments: &str) -> Value {
    let arguments = Arguments::parse_from(["thirteen-moons"].into_iter().chain(arguments.split(' ')));
    perform(arguments).unwrap().unwrap().json
}
