use bevy_egui::egui;
use egui_kittest::kittest::Queryable;

use crate::{
    content::{Content, Leagues, Sp},
    rules::model::magic::Caster,
    storage::home::{Edit, Home, ProfileFile},
    ui::{harness::*, state::Spellbook},
};

fn forge_with(runes: &[&str]) -> Window {
    let mut window = window(new_game());
    press(&mut window, Key::M);
    runes.iter().for_each(|rune| click(&mut window, rune));
    window
}

fn mage(window: &Window) -> Caster {
    window.state().game.view().heroes[2].caster.clone().unwrap()
}

#[test]
fn the_card_follows_the_runes_and_growths_to_emiels_figures() {
    let mut window = crate::ui::harness::as_referee(forge_with(&["Aura"]));
    shows(&window, "needs a concept");
    click(&mut window, "Creo");
    shows(&window, "15 of 60 SP: Aura 10 and Creo 5");
    for more in ["More Aura", "More Creo", "More Spellcraft", "More Spellcraft"] {
        click(&mut window, more);
    }
    for words in ["Dust Devil", "30 of 60 SP", "12: +5 base level", "60 feet", "count 11", "monster 45%"] {
        shows(&window, words);
    }
}

#[test]
fn a_rune_can_be_dragged_into_a_socket() {
    let mut window = forge_with(&["Creo"]);
    let (from, to) = (window.get_by_label("Ignis").rect().center(), window.get_by_label("Socket 1").rect().center());
    window.hover_at(from);
    window.drag_at(from);
    [from.lerp(to, 0.5), to].into_iter().for_each(|on_the_way| window.hover_at(on_the_way));
    window.drop_at(to);
    window.run_steps(4);
    shows(&window, "Fire Bolt");
}

#[test]
fn runes_that_are_not_owned_can_be_previewed_and_meaningless_riders_say_why() {
    let mut window = forge_with(&["Terra", "Intellego"]);
    shows(&window, "Sense Treasure");
    shows(&window, "needs the Terra rune");
    click(&mut window, "Ignis");
    shows(&window, "Ignis means nothing on Sense Treasure");
}

#[test]
fn a_design_is_learned_by_a_day_of_study() {
    let mut window = forge_with(&["Aura", "Creo", "Ignis"]);
    click(&mut window, "Study: 1 day");
    assert!(mage(&window).knows("dust-devil+ignis".parse().unwrap()));
    assert_eq!(window.state().game.view().leagues_left(), Leagues(0));
}

#[test]
fn an_untrained_casting_waits_for_its_warning_to_be_answered() {
    let mut window = forge_with(&["Ignis", "Corporis"]);
    click(&mut window, "Try it untrained");
    assert_eq!(mage(&window).sp, Sp(60));
    click(&mut window, "Do it anyway");
    assert!(window.state().game.view().heroes.iter().all(|hero| hero.wounds.count() > 0));
}

#[test]
fn a_spell_is_cast_from_the_map_and_the_sage_starts_to_track_it() {
    let mut window = forge_with(&["Aura", "Corporis"]);
    click(&mut window, "Cast");
    assert_eq!(mage(&window).sp, Sp(40));
    press(&mut window, Key::M);
    click(&mut window, "Blue Magic");
    shows(&window, "Levitate Self");
}

#[test]
fn a_typed_name_is_kept_as_plain_text() {
    let (mut window, name) = (forge_with(&["Aura", "Creo"]), "../\"Пыль\"");
    window.get_by_role(egui::accesskit::Role::TextInput).focus();
    window.run_steps(2);
    window.event(egui::Event::Text(name.into()));
    click(&mut window, "Keep in the spellbook");
    assert_eq!(window.state().ui_state.spellbook.spells.len(), 1);

    let folder = tempfile::tempdir().unwrap();
    let (home, file) = (Home::at(folder.path()), ProfileFile::Spellbook);
    home.edit(file, [&Edit::of_list(file, &[], &window.state().ui_state.spellbook.spells)]).unwrap();
    let read = Spellbook { spells: home.read_list(file).unwrap() };
    assert_eq!(read.name_of(&Content::built_in(), "dust-devil".parse().unwrap()), name);
}
