//! A hero's name is plain text, whatever is in it.

use bevy_egui::egui::{self, accesskit::Role};
use egui_kittest::kittest::Queryable;

use super::screens::assert_fits;
use crate::{
    content::Content,
    rules::{
        game::{Game, Setup},
        model::party::MOST_NAME_CHARS,
    },
    ui::{
        harness::*,
        state::{Dialog, Request},
    },
};

#[test]
fn a_name_with_a_path_quotes_braces_or_another_script_is_shown_and_kept_as_typed() {
    for name in ["../x", r#""Al" 'O\Neil'"#, "{HuntRations} {0}", "Ярослава Ωμέγα 勇者"] {
        let mut title = at_the_title();
        click(&mut title, "New game");
        title.get_by_role(Role::TextInput).focus();
        title.run_steps(2);
        title.key_press_modifiers(egui::Modifiers::COMMAND, Key::A);
        title.event(egui::Event::Text(name.into()));
        title.run_steps(2);
        click(&mut title, "Set out");
        let [Request::Begin(setup)] = &title.state().asked[..] else { panic!("{name}: {:?}", title.state().asked) };
        let mut window = window(Game::new(Content::built_in(), setup.clone()).unwrap());
        assert_eq!(window.state().game.view().heroes[0].name, name);
        let times_shown = |window: &Window| window.query_all_by_label(name).count();
        let on_the_map = times_shown(&window);
        assert!(on_the_map > 0, "{name} is not on its card");
        press(&mut window, Key::I);
        assert!(times_shown(&window) > on_the_map, "{name} is not on its sheet");
    }
}

#[test]
fn the_longest_names_push_no_button_off_the_screen() {
    let content = Content::built_in();
    let mut setup = Setup::new(1).completed(&content).unwrap();
    for (nth, build) in setup.builds.iter_mut().enumerate() {
        build.name = format!("{}{nth}", "W".repeat(MOST_NAME_CHARS - 1));
    }
    let mut window = window(Game::new(content, setup).unwrap());
    let view = window.state().game.view();
    for dialog in [Dialog::Sheet(view.heroes[0].uid), Dialog::Forge, Dialog::Trade(view.groups[0].id)] {
        window.state_mut().ui_state.dialogs.switch_to(dialog);
        assert_fits(&mut window, &format!("{dialog:?}"));
    }
}
