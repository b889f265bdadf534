mod codes;
mod damage;
mod fixtures;

use std::{collections::BTreeSet, sync::Arc};

use tempfile::tempdir;

use super::{header::FORMAT, replay::Divergence, *};
use crate::{
    bot::{Bot, BotKind},
    content::{Content, Document, Fingerprint},
    rules::{
        game::{Action, Chronicle, Game, Setup},
        model::step::Prompt,
    },
};

pub(super) fn content() -> Arc<Content> {
    Content::built_in()
}

/// A game after up to so many of the careful bot's actions.
pub(super) fn played(actions: usize) -> Game {
    let (mut game, mut bot) = (Game::new(content(), Setup::new(1)).unwrap(), Bot::new(BotKind::Careful, 1));
    for _ in 0..actions {
        let Some(action) = bot.choose(&game) else { break };
        game.apply(action).unwrap();
    }
    game
}

fn document(text: impl Into<String>) -> Document {
    Document { path: "test.ron".into(), text: text.into() }
}

const KINDS: usize = 15;

/// One of `KINDS`.
fn moment(game: &Game) -> &'static str {
    let view = game.view();
    match view.prompt() {
        None if view.groups.iter().any(|group| group.market.is_some()) => "market",
        None if view.delve.is_some() => "delve",
        None => "travel",
        Some(Prompt::Encounter(_)) if view.night => "night encounter",
        Some(Prompt::Encounter(_)) => "encounter",
        Some(Prompt::Orders) => "orders",
        Some(Prompt::Offer(_)) if view.battle.is_some() => "mid-round offer",
        Some(Prompt::Offer(_)) => "offer",
        Some(Prompt::Plea(..)) => "plea",
        Some(Prompt::Standoff(_)) => "standoff",
        Some(Prompt::Demand(_)) => "demand",
        Some(Prompt::Feud(_)) => "feud",
        Some(Prompt::Proposal(_)) => "proposal",
        Some(Prompt::Story(_)) if view.battle.is_some() => "dying",
        Some(Prompt::Story(_)) => "story",
    }
}

#[test]
fn every_kind_of_moment_survives_a_save_and_goes_on_the_same() {
    let mut seen = BTreeSet::new();
    for seed in 1..100 {
        let (mut game, mut bot) = (Game::new(content(), Setup::new(seed)).unwrap(), Bot::new(BotKind::Random, seed));
        let mut copies = Vec::new();
        while let Some(action) = bot.choose(&game).filter(|_| seen.len() < KINDS || !copies.is_empty()) {
            if seen.insert(moment(&game)) {
                let copy = open_save(&document(save_text(&game)), &content()).unwrap();
                assert_eq!(format!("{:?}", copy.view()), format!("{:?}", game.view()));
                copies.push(copy);
            }
            let events = game.apply(action.clone());
            copies.iter_mut().for_each(|copy| assert_eq!(copy.apply(action.clone()), events));
        }
        copies.iter().for_each(|copy| assert_eq!(save_text(copy), save_text(&game)));
    }
    assert_eq!(seen.len(), KINDS, "only {seen:?}");
}

#[test]
fn a_later_format_is_refused_with_the_reason() {
    let header = to_ron(&Header { format: FORMAT + 1, ..Header::of(&played(0), FileKind::Save) }, 0);
    let file = document(format!("(header: {header}, novelty: Unheard(of: [1, 2.5]))"));
    assert!(open_save(&file, &content()).err().unwrap().cause.contains(&format!("format {}", FORMAT + 1)));
}

#[test]
fn a_failed_write_is_reported_and_leaves_the_old_file() {
    let home = tempdir().unwrap();
    // The name is as long as a file system allows, so that of the temporary file beside it is too long.
    let path = home.path().join("s".repeat(255));
    if fs::write(&path, "old").is_ok() {
        assert!(write_atomically(&path, "new").unwrap_err().cause.contains("could not be written"));
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
    }
}

#[test]
fn a_disk_that_fills_in_the_middle_of_a_save_leaves_the_earlier_one_whole() {
    let (home, game) = (tempdir().unwrap(), played(5));
    let path = home.path().join("saves/a.save.ron");
    write_atomically(&path, &save_text(&game)).unwrap();
    let is_whole = || Game::load(&path, &content()).unwrap().hash() == game.hash();
    let failure = replace_with(&path, |file| {
        file.write_all(b"(header: (form")?;
        assert!(is_whole(), "a game that is killed now would lose its save");
        Err(io::ErrorKind::StorageFull.into())
    });
    assert!(failure.unwrap_err().cause.contains("no storage space"));
    assert!(is_whole());
    assert_eq!(fs::read_dir(home.path().join("saves")).unwrap().count(), 1);
}

#[test]
fn a_save_opens_with_windows_line_endings_and_byte_order_marks() {
    let (home, game) = (tempdir().unwrap(), played(30));
    let (path, text) = (home.path().join("a.save.ron"), format!("\u{feff}{}", save_text(&game).replace('\n', "\r\n")));
    for bytes in [text.clone().into_bytes(), text.encode_utf16().flat_map(u16::to_le_bytes).collect()] {
        fs::write(&path, bytes).unwrap();
        assert_eq!(Game::load(&path, &content()).unwrap().hash(), game.hash());
    }
}

fn verify(text: String) -> Result<Fingerprint, Divergence> {
    document(text).parse::<Replay>().unwrap().verify(&content()).map(|game| game.hash())
}

#[test]
fn a_replay_verifies_and_a_tampered_one_does_not() {
    let game = played(60);
    let tampered = |tamper: fn(&mut Chronicle)| {
        let mut replay = Replay::of(&game);
        tamper(&mut replay.chronicle);
        verify(replay.text())
    };
    assert_eq!(tampered(|_| {}), Ok(game.hash()));
    assert_eq!(tampered(|chronicle| chronicle.setup.seed += 1), Err(Divergence::Hash(0)));
    assert_eq!(tampered(|chronicle| chronicle.rules += 1), Err(Divergence::OtherRules));
    assert_eq!(tampered(|chronicle| _ = chronicle.actions.pop()), Err(Divergence::Unverified));
    assert_eq!(tampered(|chronicle| chronicle.journal[0].text = "We won.".into()), Err(Divergence::Journal));
    assert!(matches!(tampered(|chronicle| chronicle.actions[0] = Action::Loot), Err(Divergence::Refused(1, _))));
    let stranger = tampered(|chronicle| chronicle.setup.party = vec!["nobody".parse().unwrap()]);
    assert!(matches!(stranger, Err(Divergence::Setup(_))));
}

#[test]
fn the_story_of_a_replay_is_read_even_if_its_actions_no_longer_exist() {
    let (game, known) = (played(10), "actions: [");
    let text = Replay::of(&game).text().replacen(known, "actions: [Levitate(feet: 5), ", 1);
    let story = ReplayJournal::open(&document(text)).unwrap();
    assert_eq!(story.actions(), 11);
    assert_eq!(story.told()[0].text, game.chronicle().journal[0].text);
}
