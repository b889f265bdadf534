use std::collections::BTreeSet;

use bevy_egui::egui;
use egui_kittest::kittest::Queryable;
use strum::VariantArray;

use super::{entry::Line, *};
use crate::{
    content::{Content, Mark, Num},
    ui::{
        harness::{Key, at_the_title, click, new_game, press, window},
        state::{CodexTopic, Page, ScenarioRequest, parted},
    },
};

fn book(content: &Content) -> Book {
    Book::of(content, &Names::of(content))
}

fn with_house_rules() -> Arc<Content> {
    Content::with_folder("examples/house-rules".as_ref()).unwrap()
}

#[test]
fn every_id_in_the_data_has_an_entry_with_a_marked_rule_and_every_link_resolves() {
    for content in [Content::built_in(), with_house_rules()] {
        let book = book(&content);
        let written = BTreeSet::from_iter(book.0.iter().filter_map(|entry| entry.page.key()));
        // The keys of the lines of prose are made of other ids, and a page would spoil a story or a room.
        for (kind, id) in content
            .catalogue
            .all()
            .filter(|(kind, _)| !["subject", "story", "room", "episode", "mission"].contains(kind))
        {
            assert!(written.contains(&(kind, id.to_owned())), "the {kind} {id}");
        }
        for entry in &book.0 {
            assert!(entry.lines.iter().any(|line| matches!(line, Line::Rule(..))), "{}", entry.title);
            assert!(
                entry.spans().filter_map(|span| span.link).all(|page| book.entry(page).is_some()),
                "{}",
                entry.title
            );
        }
    }
}

#[test]
fn every_number_that_an_article_names_exists() {
    for article in CodexTopic::VARIANTS.iter().map(|topic| topic.article()) {
        for text in article.rules.iter().map(|(_, text)| text).chain([&article.gist]) {
            assert_eq!(parted(text).filter_map(|part| part.1).count(), text.matches('{').count(), "{text}");
        }
    }
}

#[test]
fn an_article_follows_a_changed_number() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("numbers.ron"), r#"{HuntRations: (value: 77, text: "")}"#).unwrap();
    let book = book(&Content::with_folder(folder.path()).unwrap());
    assert_eq!(book.search("gives 77 rations"), [Page::Topic(CodexTopic::Supplies)]);
}

#[test]
fn the_longest_name_is_found_in_any_case_and_in_the_plural() {
    let found = Names::of(&Content::built_in()).mentions("Éa's tremendous trolls cast Fire Bolt, and were slow.");
    let expected = [
        Page::Creature("tremendous-troll".parse().unwrap()),
        Page::Topic(CodexTopic::Spells),
        Page::Spell("fire-bolt".parse().unwrap()),
    ];
    assert_eq!(Vec::from_iter(found.iter().map(|mention| mention.page)), expected);
}

#[test]
fn a_search_opens_its_best_match_and_links_lead_on_and_back() {
    let mut window = at_the_title();
    click(&mut window, "Codex");
    window.event(egui::Event::Text("VAULT".into()));
    window.run_steps(2);
    press(&mut window, Key::Enter);
    assert_eq!(window.state().ui_state.codex.trail.last(), Some(&Page::Place("vault".parse().unwrap())));
    window.get_all_by_label("Lost Keys").last().unwrap().click_accesskit();
    window.run_steps(3);
    assert_eq!(window.state().ui_state.codex.trail.last(), Some(&Page::Item("lost-keys".parse().unwrap())));
    click(&mut window, "Back");
    assert_eq!(window.state().ui_state.codex.trail.len(), 2);
}

#[test]
fn a_right_click_on_a_name_opens_its_page_and_no_key_reaches_the_game() {
    let mut window = window(new_game());
    window.get_by_label("Fighter").click_secondary();
    window.run_steps(4);
    assert_eq!(window.state().ui_state.codex.trail, [Page::Hero("fighter".parse().unwrap())]);
    for key in [Key::Tab, Key::C, Key::Escape] {
        press(&mut window, key);
    }
    assert!(window.state().game.chronicle().actions.is_empty() && !window.state().ui_state.dialogs.has_codex());
    assert_eq!(window.state().ui_state.dialogs.current(), None);
}

#[test]
fn search_puts_topics_first_and_coming_round_is_about_wounds() {
    let content = Content::built_in();
    let book = book(&content);
    assert_eq!(
        [book.search("mob")[0], book.search("Arenas")[0]],
        [CodexTopic::Foes, CodexTopic::Arenas].map(Page::Topic)
    );
    assert_eq!(Names::of(&content).mentions("She comes round.")[0].page, Page::Topic(CodexTopic::Wounds));
}

#[test]
fn every_topic_has_an_example_and_all_that_can_be_tried_opens() {
    let content = Content::built_in();
    for page in Page::all(&content) {
        match (trying::trial(&content, page), page) {
            (Some(ScenarioRequest::Open(scenario, _)), _) => {
                assert_eq!(scenario.staged(&content).err(), None, "{page:?}")
            }
            (trial, Page::Topic(topic)) => assert!(trial.is_some() && topic.article().example.len() > 60, "{topic:?}"),
            _ => {}
        }
    }
}

#[test]
fn a_source_number_that_a_mod_has_changed_is_a_house_rule() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("numbers.ron"), r#"{SwarmDie: (value: 3, mark: Source, text: "")}"#).unwrap();
    let marks = |content: &Content| {
        let first = |page| {
            book(content).entry(page).unwrap().lines.iter().find_map(|line| match line {
                Line::Rule(mark, _) => Some(*mark),
                _ => None,
            })
        };
        [Page::Number(Num::SwarmDie), Page::Topic(CodexTopic::Foes)].map(first)
    };
    assert_eq!(marks(&Content::built_in()), [Some(Mark::Source); 2]);
    assert_eq!(marks(&Content::with_folder(folder.path()).unwrap()), [Some(Mark::House); 2]);
}

#[test]
fn it_opens_again_where_it_was_left() {
    let mut window = at_the_title();
    for label in ["Codex", "Wounds", "Close", "Codex"] {
        window.get_all_by_label(label).next().unwrap().click_accesskit();
        window.run_steps(4);
    }
    assert_eq!(window.state().ui_state.codex.trail, [Page::Topic(CodexTopic::Wounds)]);
}
