//! Great things get a moment, which never stands in the way.

use egui_kittest::kittest::Queryable;

use crate::{
    bot::{Bot, BotKind},
    content::{Content, Gold, Grade, Lore, Measure},
    rules::{
        game::Action,
        model::{battle::Outcome, common::PartyId, figure::Thing, party::Handle},
    },
    ui::{
        harness::{Key, actions, click, new_game, press, shows, window},
        state::{CameraMove, Moment, Request, RivalTurn, UiState},
    },
};

pub fn every_kind_of_moment() -> Vec<Moment> {
    let (content, hero) = (Content::built_in(), new_game().view().heroes.remove(0));
    let things =
        ["heavy-armor", "longbow", "tent", "lantern", "horse"].map(|id| content.items.find(id).unwrap().into());
    let (great, _) = content.items.iter().find(|(_, item)| item.treasure == Some(Grade::Great)).unwrap();
    vec![
        Moment::SettingOut,
        Moment::SiteFound("lair".parse().unwrap(), "tremendous-dragon".parse().unwrap()),
        Moment::Fought(Outcome::Victory, Some(hero.template), "The party beats an ogre.".into()),
        Moment::Spoils(things.into(), Gold(12)),
        Moment::GreatTreasure(great.into()),
        Moment::Learned(hero.uid, Lore::Spell("fire-bolt".parse().unwrap())),
        Moment::Death(hero.template, "Thessaly is slain.".into()),
        Moment::OfARival(PartyId(1), RivalTurn::Threat, "They mean to rob the party.".into()),
        Moment::ContractEnded("rogue-1".parse().unwrap(), true, "A bounty is done.".into()),
        Moment::FullMoon,
        Moment::GoalsMet(vec![Measure::Fame]),
    ]
}

#[test]
fn a_quest_brings_its_moments() {
    let (mut game, mut bot, mut moments) = (new_game(), Bot::new(BotKind::Careful, 1), Vec::new());
    while let Some(action) = bot.choose(&game) {
        let before = game.view();
        moments.extend(Moment::all_in(&game.apply(action).unwrap(), &before, &game));
    }
    let kinds: [fn(&Moment) -> bool; 5] = [
        |moment| matches!(moment, Moment::SiteFound(..)),
        |moment| matches!(moment, Moment::Fought(_, Some(_), _)),
        |moment| matches!(moment, Moment::Spoils(..)),
        |moment| matches!(moment, Moment::GoalsMet(_)),
        |moment| matches!(moment, Moment::Ended(_)),
    ];
    assert_eq!(kinds.map(|is_it| moments.iter().any(is_it)), [true; 5]);
}

#[test]
fn every_moment_is_skipped_by_one_key() {
    for moment in every_kind_of_moment() {
        let mut window = window(new_game());
        window.state_mut().ui_state.add_moments([moment.clone()]);
        window.run_steps(4);
        let waiting = |state: &UiState| {
            state.play.moments.banners().len() + state.play.moments.holding_the_screen().iter().count()
        };
        assert_eq!(waiting(&window.state().ui_state), 1, "{moment:?}");
        press(&mut window, Key::Space);
        assert_eq!((waiting(&window.state().ui_state), actions(&window)), (0, &[][..]), "{moment:?}");
    }
}

#[test]
fn a_banner_needs_no_dismissing_and_a_find_draws_the_camera() {
    let mut game = new_game();
    game.reveal_all();
    let lair = game.view().places.iter().find(|place| place.site.is_some()).map(|place| (place.id, place.hex)).unwrap();
    let mut window = window(game);
    window.state_mut().ui_state.add_moments([Moment::SiteFound(lair.0, "ogre".parse().unwrap())]);
    window.run_steps(4);
    shows(&window, "guarded by the Ogre");
    assert!(
        matches!(window.state().asked[..], [Request::Camera(CameraMove::Visit(at))] if at == crate::scene::Vantage::of(lair.1, at.distance))
    );
    press(&mut window, Key::C);
    assert!(actions(&window) == [Action::Camp] && window.query_by_label_contains("guarded by").is_none());
}

#[test]
fn spoils_are_compared_and_put_on_from_their_card() {
    let mut game = new_game();
    let heroes = game.view().heroes;
    let armor = Thing::from(game.content().items.find("medium-armor").unwrap());
    game.apply(Action::Handle(Handle::Stow(heroes[1].uid, armor))).unwrap();
    let mut window = window(game);
    window.state_mut().ui_state.add_moments([Moment::Spoils(vec![armor], Gold(0))]);
    window.run_steps(4);
    shows(&window, "Oriel: armour 12, in an empty slot");
    click(&mut window, "Give Medium Armour to Oriel");
    assert!(window.state().game.view().heroes[3].gear.contains(&armor));
}
