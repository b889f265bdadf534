//! Files of each released format.

use super::*;
use crate::{content::Document, rules::model::common::Tone};

/// The fixtures are never written again: each later version must open them as they are.
fn fixture(name: &str) -> Document {
    Document::read(&Path::new("tests/fixtures/format-1").join(name)).unwrap()
}

#[test]
fn saves_of_format_1_open_whole() {
    for (name, waits_on) in [("travel", "travel"), ("battle", "mid-round offer"), ("parley", "plea")] {
        assert_eq!(moment(&open_save(&fixture(&format!("{name}.save.ron")), &content()).unwrap()), waits_on);
    }
    let waiting = fs::read_dir("tests/fixtures/format-1/waiting").unwrap().map(|entry| entry.unwrap().path());
    let named = ["travel", "battle", "parley", "siege"].map(|name| fixture(&format!("{name}.save.ron")));
    for file in waiting.map(|path| Document::read(&path).unwrap()).chain(named) {
        let game = open_save(&file, &content()).unwrap();
        let (view, again) = (game.view(), save_text(&game));
        let written = |key: &str| {
            let line = file.text.lines().find_map(|line| line.strip_prefix(&format!("  {key}: "))).unwrap();
            line.trim_end_matches(',').to_owned()
        };
        let (party, hex) = (&view.party, view.party.hex);
        assert_eq!(
            ["today", "gold", "rations"].map(written),
            [game.today().0.into(), party.gold.0, party.rations.0].map(|figure| figure.to_string())
        );
        assert_eq!(written("hex"), format!("(x: {}, y: {})", hex.x, hex.y));
        // Every name, id and line of the journal.
        let kept = quoted(&again);
        assert_eq!(Vec::from_iter(quoted(&file.text).difference(&kept)), [&""; 0], "{:?}", file.path);
        assert_eq!(open_save(&document(again), &content()).unwrap().hash(), game.hash());
    }
}

/// The strings of a save, from its state on. The map's are left out, as found passages have moved to the chart.
fn quoted(save: &str) -> BTreeSet<&str> {
    save.lines()
        .skip(3)
        .filter(|line| !line.starts_with("  map:"))
        .flat_map(|line| line.split('"').skip(1).step_by(2))
        .collect()
}

#[test]
fn a_replay_of_format_1_keeps_its_journal() {
    let story = ReplayJournal::open(&fixture("travel.replay.ron")).unwrap().told();
    let game = open_save(&fixture("travel.save.ron"), &content()).unwrap();
    let told = game.chronicle().journal.iter().filter(|event| event.tone != Tone::Detail);
    assert!(story.len() > 5 && story.iter().eq(told));
    let refusal = Replay::open(&fixture("travel.replay.ron"), &content()).err().unwrap();
    assert!(refusal.to_string().contains("its journal can be read"), "{refusal}");
}

/// One that is missing is written, to be committed. None is ever written again.
#[test]
fn the_present_format_has_a_fixture_of_every_kind_of_moment() {
    let folder = Path::new("tests/fixtures").join(format!("format-{FORMAT}/waiting"));
    let path_of = |game: &Game| folder.join(format!("{}.save.ron", moment(game).replace(' ', "-")));
    let count = || fs::read_dir(&folder).into_iter().flatten().count();
    let found = count();
    for seed in (1..100).take_while(|_| count() < KINDS) {
        let (mut game, mut bot) = (Game::new(content(), Setup::new(seed)).unwrap(), Bot::new(BotKind::Random, seed));
        while let Some(action) = bot.choose(&game) {
            if !path_of(&game).exists() {
                game.save(&path_of(&game)).unwrap();
            }
            game.apply(action).unwrap();
        }
    }
    assert_eq!(found, KINDS, "the missing ones have now been written");
}

#[test]
fn saves_of_format_2_open_whole() {
    for path in fs::read_dir("tests/fixtures/format-2/waiting").unwrap().map(|entry| entry.unwrap().path()) {
        let file = Document::read(&path).unwrap();
        let game = open_save(&file, &content()).unwrap();
        assert!(path.ends_with(format!("{}.save.ron", moment(&game).replace(' ', "-"))), "{path:?}");
        assert_eq!(Vec::from_iter(quoted(&file.text).difference(&quoted(&save_text(&game)))), [&""; 0], "{path:?}");
    }
}
