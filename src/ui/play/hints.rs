//! Hints for a first game. Each shows when its rule first matters, and is done with once the player has acted.

use std::{collections::BTreeMap, sync::LazyLock};

use bevy_egui::egui::{Align2, Rect, Ui};
use egui_phosphor::regular as icon;
use strum::VariantArray;

use crate::{
    content::{Content, Days, Leagues, Role},
    rules::{
        game::Action,
        model::{realm::Day, step::Prompt},
        view::FigureView,
    },
    ui::{
        state::{CodexTopic, Hint, Page, Play, Settings, UiContext, filled_in},
        widgets::{Choice, Face, Hue, SMALL, Writing, float, parchment_card},
    },
};

const FEW_DAYS_OF_FOOD: Days = Days(3);

/// A title, words, and the topic that says more.
static WORDS: LazyLock<BTreeMap<Hint, (String, String, CodexTopic)>> = LazyLock::new(|| {
    ron::from_str(include_str!("../../../assets/codex/hints.ron")).expect("the hints are checked by a test")
});

impl Hint {
    fn applies(self, content: &Content, play: &Play) -> bool {
        let (view, allowed) = (play.view, |action| play.game.check(&action).is_ok());
        let is_hurt = |figure: &FigureView| figure.wounds.count() > 0;
        match (self, view.prompt()) {
            (Self::Offer, Some(Prompt::Offer(_)))
            | (Self::Orders | Self::Countdown, Some(Prompt::Orders))
            | (Self::Encounter, Some(Prompt::Encounter(_))) => true,
            (Self::Boxes, Some(Prompt::Orders)) => view.battle.iter().flat_map(|battle| &battle.figures).any(is_hurt),
            (Self::Offer | Self::Orders | Self::Countdown | Self::Boxes | Self::Encounter, _) | (_, Some(_)) => false,
            (Self::Severe, None) => view.leagues.is_none(),
            (Self::SettingOut, None) => view.party.came_from.is_none() && view.last_day.is_some(),
            (Self::Loot, None) => allowed(Action::Loot),
            (Self::Guardian, None) => {
                view.places.iter().any(|place| place.site.is_some_and(|site| site.guardian.is_some()))
            }
            (Self::Level, None) => {
                view.heroes.iter().filter_map(|hero| hero.awesome_points).any(|spirit| spirit.levels_due(content) > 0)
            }
            (Self::Rolls, None) => view.party.came_from.is_some(),
            (Self::DayIsDone, None) => view.leagues.is_some() && view.leagues_left() == Leagues(0),
            (Self::Search, None) => allowed(Action::Search),
            (Self::Passing, None) => view.passing.is_some(),
            (Self::Hungry, None) => view.days_of_food() < FEW_DAYS_OF_FOOD,
            (Self::Wounded, None) => view.heroes.iter().any(is_hurt),
            (Self::Equip, None) => view.party.pack.iter().any(|thing| content.items[thing.id].kind.slot().is_some()),
            (Self::Dwelling, None) => view
                .place_at(view.party.hex)
                .is_some_and(|place| matches!(content.places[place.id].role, Role::Dwelling { .. })),
            (Self::Contracts, None) => view.contracts.iter().any(|own| !own.is_held),
            (Self::Race, None) => view.rivals.iter().any(|rival| rival.seen.last.is_some()),
            (Self::Week, None) => view.day > Day::FIRST,
        }
    }
}

pub fn draw(ui: &mut Ui, context: &mut UiContext, play: &Play, scene: Rect) {
    let is_covered = !context.state.dialogs.is_empty()
        || !context.state.play.moments.banners().is_empty() && play.view.battle.is_none();
    if !context.settings.hints || is_covered || play.show.is_some() || play.busy || play.view.is_over() {
        return;
    }
    let (content, actions) = (context.content, play.game.chronicle().actions.len());
    if let Some((heeded, _)) = context.state.hints.showing.filter(|(_, since)| *since != actions) {
        be_done_with(context, heeded);
    }
    let is_due = |hint: &Hint| !context.state.hints.seen.contains(hint) && hint.applies(content, play);
    let Some(hint) = Hint::VARIANTS.iter().copied().find(is_due) else { return };
    context.state.hints.showing = Some((hint, actions));
    let (title, words, topic) = &WORDS[&hint];
    float(ui, "hint", scene, Align2::LEFT_TOP, parchment_card().inner_margin(7), |ui| {
        ui.set_width(205.0);
        ui.stat(icon::LIGHTBULB, title, Hue::Magic);
        ui.write(filled_in(content, words), Face::Regular, SMALL + 1.0, Hue::Text);
        ui.horizontal(|ui| {
            if Choice::new("", "Got it").show(ui) {
                be_done_with(context, hint);
            }
            if Choice::new("", "More").tip("Opens the codex.").show(ui) {
                context.state.open_codex_at(Page::Topic(*topic));
            }
            if Choice::new(icon::X, "")
                .spoken("No more hints".into())
                .tip("No more hints. The settings bring them back.")
                .show(ui)
            {
                context.change_settings(Settings { hints: false, ..context.settings });
            }
        });
    });
}

fn be_done_with(context: &mut UiContext, hint: Hint) {
    context.state.hints.seen.push(hint);
    context.state.hints.showing = None;
}

#[cfg(test)]
mod tests {
    use egui_kittest::kittest::Queryable;

    use super::*;
    use crate::{
        content::Content,
        rules::game::Action,
        ui::{
            harness::{Key, Window, against, click, new_game, press, window},
            state::Request,
        },
    };

    #[test]
    fn every_hint_has_words_whose_numbers_exist() {
        for hint in Hint::VARIANTS {
            let words = filled_in(&Content::built_in(), &WORDS[hint].1);
            assert_eq!(
                words.chars().any(|letter| letter.is_ascii_digit()),
                WORDS[hint].1.contains(['{', '9', '2']),
                "{hint:?}"
            );
        }
    }

    #[test]
    fn a_hint_blocks_nothing_and_makes_way_whatever_the_player_does() {
        let mut window = window(new_game());
        assert!(window.query_by_label_contains("Setting out").is_some());
        press(&mut window, Key::C);
        assert_eq!(window.state().game.chronicle().actions, [Action::Camp]);
        assert!(window.query_by_label_contains("Setting out").is_none());
        assert!(window.state().ui_state.hints.seen.contains(&Hint::SettingOut));
    }

    #[test]
    fn a_player_who_strays_into_a_fight_is_told_of_that_and_loses_no_other_hint() {
        let showing = |window: &Window| window.state().ui_state.hints.showing.map(|(hint, _)| hint);
        let mut window = window(against(&["ogre"]));
        assert_eq!(showing(&window), Some(Hint::Orders));
        click(&mut window, "Got it");
        assert_eq!(showing(&window), Some(Hint::Countdown));
        window.state_mut().game = new_game();
        window.run_steps(3);
        assert!(window.query_by_label_contains("Setting out").is_some(), "the first hint was lost");
    }

    #[test]
    fn hints_can_be_turned_off() {
        let mut window = window(new_game());
        click(&mut window, "No more hints");
        assert!(matches!(window.state().asked[..], [Request::ChangeSettings(Settings { hints: false, .. })]));
    }
}
