//! What holds on every screen: it fits the window, and each disabled control says why.

use bevy_egui::egui::{accesskit::Role, vec2};
use egui_kittest::kittest::{NodeT, Queryable};

use super::moments::every_kind_of_moment;
use crate::{
    bot::{Bot, BotKind},
    content::{Content, FileError},
    rules::{
        game::{Action, Game, Setup},
        model::campaign::{Mode, SiteAction},
        view::DelveView,
    },
    scenario::Course,
    storage::home::{Hall, HallEntry, Home, Trouble},
    ui::{
        harness::*,
        state::{Caption, CodexTopic, Dialog, Percent, Request, ScenarioRequest, Screen, Settings},
    },
};

/// Is given each screen, and what to call it.
type ScreenCheck = fn(&mut Window, &str);

fn visit_every_screen(check: ScreenCheck) {
    visit_the_title(check);
    visit_a_quest(check);
    for (choice, game) in at_each_prompt() {
        check(&mut window(game), choice);
    }
    visit_a_saga(check);
    for course in [Course::Lessons, Course::Puzzles] {
        let mut title = at_the_title();
        title
            .state_mut()
            .asked
            .extend(course.scenarios().next().map(ScenarioRequest::OffTheShelf).map(Request::Scenario));
        check(&mut staged_by(&title), &course.to_string());
    }
    let mut lab = in_the_lab();
    click(&mut lab, "Play it");
    check(&mut staged_by(&lab), "a fight from the lab");
    for moment in every_kind_of_moment() {
        let mut window = window(new_game());
        window.state_mut().ui_state.add_moments([moment.clone()]);
        check(&mut window, &format!("{moment:?}"));
    }
    let mut unsaved = window(new_game());
    let fault = FileError::new("saves/game-1-latest-1.save.ron".as_ref(), "could not be written: ".repeat(12));
    unsaved.state_mut().ui_state.trouble = Trouble { game: Some(fault), profile: None };
    for dialog in [Dialog::Retire, Dialog::ClaimVictory, Dialog::Menu] {
        unsaved.state_mut().ui_state.dialogs.switch_to(dialog);
        check(&mut unsaved, &format!("{dialog:?} with no saves"));
    }
    shows(&unsaved, "Leave without saving");
    for game in [new_game(), against(&["ogre"])] {
        let mut window = window(game);
        window.state_mut().busy = true;
        check(&mut window, "an animation");
        window.state_mut().busy = false;
        window.state_mut().caption = Some(Caption { doing: "It camps.".into(), why: None, topic: CodexTopic::Travel });
        check(&mut window, "a watched game");
        window.state_mut().ui_state.dialogs.switch_to(Dialog::Menu);
        check(&mut window, "the menu of a watched game");
    }
}

fn visit_the_title(check: ScreenCheck) {
    let mut title = at_the_title();
    check(&mut title, "the title");
    let tours = [
        &["New game", "Pilgrim", "The journey", "Back"][..],
        &["Settings", "Keys", "Key for Camp", "General", "Back", "Codex", "Close"],
        &["Atlas", "Settings", "Back", "Natives", "Tour", "End", "Title"],
        &["Learn", "Puzzles", "Tour", "Close"],
        &["Lab", "Select Amazon", "Add an arena at 2, 0", "Words, goal and dice", "Add a caption", "Save and open"],
        &["Forge", "Parley", "Weather and road", "Blue Magic", "Back"],
    ];
    for label in tours.concat() {
        title.get_all_by_label(label).last().unwrap().click_accesskit();
        title.run_steps(2);
        check(&mut title, label);
    }
    let (home, harness) = (Home::at("tests/fixtures/format-1/home".as_ref()), title.state_mut());
    harness.ui_state.library = home.library();
    harness.ui_state.schooling.offers_a_lesson = true;
    harness.ui_state.replays = home.replays();
    let damage = FileError::new("a.save.ron".as_ref(), "it ends too soon");
    harness.ui_state.library.games[1].saves[0].label = Err(damage.clone());
    harness.ui_state.library.strays.push(damage);
    harness.ui_state.story.clone_from(&harness.game.chronicle().journal);
    for dialog in [Dialog::Saves, Dialog::Delete(harness.ui_state.library.games[0].id), Dialog::Replays, Dialog::Story]
    {
        title.state_mut().ui_state.dialogs.switch_to(dialog);
        check(&mut title, &format!("{dialog:?}"));
    }
}

/// Opens each dialog at every new kind of moment in a whole quest.
fn visit_a_quest(check: ScreenCheck) {
    let (mut window, mut bot, mut seen) = (window(new_game()), Bot::new(BotKind::Careful, 1), Vec::new());
    window.state_mut().ui_state.draft.shown = "mage".parse().ok();
    while let Some(action) = bot.choose(&window.state().game) {
        let view = window.state().game.view();
        let market = view.groups.first().map(|group| group.market.is_some());
        let rival = view.rivals.iter().find(|rival| rival.wares.is_some()).map(|rival| Dialog::Rival(rival.party));
        let moment = (
            view.prompt().map(std::mem::discriminant),
            market,
            view.passing.is_some(),
            action == Action::Challenge,
            rival.is_some(),
            view.delve.as_ref().map(DelveView::is_at_the_heart),
        );
        if !seen.contains(&moment) {
            seen.push(moment);
            let trade = view.groups.first().map(|group| Dialog::Trade(group.id));
            let sheet = Dialog::Sheet(view.heroes[0].uid);
            let others = [
                sheet,
                Dialog::Journal,
                Dialog::Level(view.heroes[0].uid),
                Dialog::Ledger,
                Dialog::Contracts,
                Dialog::Race,
                Dialog::Forge,
                Dialog::Guardian,
                Dialog::Recruit,
                Dialog::Menu,
            ];
            for dialog in others.into_iter().chain(trade).chain(rival).map(Some).chain([None]) {
                set_dialog(&mut window, dialog);
                check(&mut window, &format!("{dialog:?} before {action:?}"));
            }
        }
        window.state_mut().game.apply(action).unwrap();
    }
    check(&mut window, "the ending");
    let harness = window.state_mut();
    let hall = Hall { games: HallEntry::of(&harness.game).into_iter().collect() };
    harness.ui_state.hall = hall;
    harness.at_title = true;
    harness.ui_state.go_to(Screen::Title);
    harness.ui_state.dialogs.push(Dialog::Hall);
    check(&mut window, "the hall");
}

fn visit_a_saga(check: ScreenCheck) {
    let saga = |seed| Game::new(Content::built_in(), Setup { mode: Mode::Saga, ..Setup::new(seed) }).unwrap();
    check(&mut window(saga(1)), "a saga");
    let mut at_the_inn = window(saga(1));
    set_dialog(&mut at_the_inn, Some(Dialog::Pastimes));
    check(&mut at_the_inn, "pastimes");
    let mut quest = window(new_game());
    for mission in quest.state().game.view().missions.open {
        set_dialog(&mut quest, Some(Dialog::Mission(mission.id)));
        check(&mut quest, "a mission");
    }
    let mut ladder = at_the_title();
    click(&mut ladder, "New game");
    click(&mut ladder, "The ladder");
    check(&mut ladder, "the ladder");
    for site_action in [SiteAction::Chapter, SiteAction::Siege] {
        let about_to_venture = |seed| {
            let (mut game, mut bot) = (saga(seed), Bot::new(BotKind::Careful, seed));
            while game.check(&Action::Venture(site_action)).is_err()
                || game.battle_of(&Action::Venture(site_action)).is_none()
            {
                game.apply(bot.choose(&game)?).unwrap();
            }
            Some(game)
        };
        let mut window = window((1..10).find_map(about_to_venture).unwrap());
        window.state_mut().ui_state.dialogs.switch_to(Dialog::SiteAction(site_action));
        check(&mut window, &format!("{site_action:?}"));
        shows(&window, "Not yet");
    }
}

/// What lies too low can be scrolled to, but nothing scrolls sideways.
pub fn assert_fits(window: &mut Window, screen: &str) {
    for (pixels, text) in [(vec2(1280.0, 720.0), 150), (vec2(1024.0, 560.0), 100), (vec2(3840.0, 2160.0), 100)] {
        let size = pixels / Settings { text_size: Percent(text), ..Settings::default() }.zoom(pixels).unwrap();
        window.set_size(size).run_steps(5);
        for node in window.query_all_by(|node| matches!(node.role(), Role::Button | Role::Label | Role::ComboBox)) {
            let (rect, about) = (node.rect(), node.accesskit_node());
            let (fits, words) = (rect.left() >= -1.0 && rect.right() <= size.x + 1.0, about.label().or(about.value()));
            assert!(fits, "{screen}, in {size:?}: {words:?} is cut off at the side, at {rect:?}");
        }
        let depths = |window: &Window| {
            Vec::from_iter(window.query_all_by_role(Role::Button).map(|button| button.rect().center().y))
        };
        let lowest = depths(window).into_iter().enumerate().max_by(|a, b| a.1.total_cmp(&b.1));
        if let Some((nth, _)) = lowest.filter(|(_, depth)| *depth > size.y) {
            let button = window.query_all_by_role(Role::Button).nth(nth).unwrap();
            let label = button.accesskit_node().label();
            button.scroll_to_me();
            window.run_steps(5);
            assert!(depths(window)[nth] <= size.y, "{screen}, in {size:?}: {label:?} cannot be scrolled to");
        }
    }
}

#[test]
fn every_screen_fits_from_1024x600_to_4k_and_at_the_largest_text() {
    visit_every_screen(assert_fits);
}

#[test]
fn every_disabled_control_on_every_screen_has_a_reason() {
    visit_every_screen(|window, screen| {
        window.run_steps(5);
        let controls = [Role::Button, Role::ComboBox, Role::CheckBox, Role::TextInput, Role::Slider];
        for control in window.query_all_by(|node| controls.contains(&node.role()) && node.is_disabled()) {
            let about = control.accesskit_node();
            let has_reason = about.description().is_some_and(|why| !why.is_empty());
            assert!(has_reason, "{screen}: the {:?} {:?} does not say why it is disabled", about.role(), about.label());
        }
    });
}

#[test]
fn the_reason_shows_when_a_disabled_control_is_pointed_at() {
    let mut busy = window(new_game());
    busy.state_mut().busy = true;
    for (mut window, label, why) in [(at_the_title(), "Continue", "no saved game"), (busy, "Magic", "party is busy")] {
        window.get_by_label(label).hover();
        window.run_steps(8);
        shows(&window, why);
    }
}
