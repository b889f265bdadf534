//! The mods screen, and a mod's long names.

use bevy_egui::egui::accesskit::Role;
use egui_kittest::kittest::Queryable;

use super::screens::assert_fits;
use crate::{
    content::{Content, Document, Mod, ModReport},
    rules::game::{Game, Setup},
    ui::{
        harness::*,
        state::{Dialog, ModChoice, ModShelf, Request},
    },
};

fn file(name: &str, text: String) -> Document {
    Document { path: name.into(), text }
}

#[test]
fn the_screen_tells_changes_and_clashes_and_asks_for_another_order() {
    let fame = |fame: u8| [file("creatures.ron", format!("{{\"ogre\": Change(fame: {fame})}}"))];
    let mut report = ModReport::default();
    Content::with_mods(vec![Mod::of(0, "one", &fame(8)), Mod::of(1, "two", &fame(9))], &mut report).unwrap();
    let (found, mut title) = (vec!["one".to_owned(), "two".into(), "W".repeat(200)], at_the_title());
    let choice = ModChoice { ticked: found[..2].to_vec(), shown: Some("two".into()) };
    click(&mut title, "Mods");
    assert_eq!(title.state().asked, [Request::Mods(None)]);
    title.state_mut().ui_state.mods = ModShelf { found, choice: choice.clone(), report, ..ModShelf::default() };
    set_dialog(&mut title, Some(Dialog::Mods));
    title.run_steps(4);

    shows(&title, "fame goes from 8 to 9");
    shows(&title, "two overrides one");
    click(&mut title, "Move two up");
    let swapped = ModChoice { ticked: vec!["two".into(), "one".into()], ..choice };
    assert_eq!(title.state().asked.last(), Some(&Request::Mods(Some(swapped))));
    assert_fits(&mut title, "the mods");
}

#[test]
fn a_mods_longest_names_push_no_button_off_the_screen() {
    let usual = Content::built_in();
    let renamed = |table: &str, field: &str| {
        let entry = |id: &String| format!("{id:?}: Change({field}: {:?}),", "Marrow of the ".repeat(22));
        file(table, format!("{{{}}}", String::from_iter(usual.ids_in(table).iter().map(entry))))
    };
    let tables = ["creatures.ron", "items.ron", "groups.ron", "places.ron", "spells.ron", "abilities.ron"];
    let files =
        Vec::from_iter(tables.map(|table| renamed(table, "name")).into_iter().chain([renamed("heroes.ron", "title")]));
    let mut window = window(Game::new(Content::with_files(&files).unwrap(), Setup::new(1)).unwrap());
    let view = window.state().game.view();
    assert!(window.query_all_by_role(Role::Button).count() > 5);
    assert_fits(&mut window, "the map");
    for dialog in [Dialog::Sheet(view.heroes[0].uid), Dialog::Forge, Dialog::Trade(view.groups[0].id), Dialog::Ledger] {
        window.state_mut().ui_state.dialogs.switch_to(dialog);
        assert_fits(&mut window, &format!("{dialog:?}"));
    }
}
