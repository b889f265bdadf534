//! Costs, keys, histories and dying, each in a story made for the purpose.

use std::panic;

use hexx::Hex;

use super::with_story;
use crate::{
    content::{Attribute, Attributes, Chance, Fame, Fate, Gold, HistoryKind, Leagues, Rations, Stat, Terrain},
    rules::{
        battle::put_out,
        engine::Alter,
        figure::{bonus_of, heroes},
        game::Action,
        model::{
            battle::BeginBattle,
            common::Refusal,
            magic::Casting,
            party::{Death, Died, Position, Renown},
            step::Prompt,
            story::{StoryLog, Succumb},
        },
        story::{cast, retell},
        tests::scene::{CALM, Scene, id},
    },
};

const PASS: &str = r#"(label: "Pass", then: (text: "So."))"#;

fn story(cast: &str, choice: &str) -> String {
    format!(r#"on: [Road], cast: ({cast}), text: "{{hero}} stops.", choices: [{choice}, {PASS}]"#)
}

fn valley(choice: &str) -> Scene {
    Scene::new(Terrain::Valley).telling(&story("other: []", choice))
}

#[test]
fn a_choice_is_paid_for_and_its_odds_are_those_of_its_test() {
    let choice = r#"(label: "Try", costs: [Gold(15), Rations(4)], test: (Hero, Charm, 1),
        then: (text: "Yes.", effects: [Fame(2)]), otherwise: (text: "No.", hero: [Wound(3)], effects: [Gold(-100)]))"#;
    // The Amazon's Charm of 2 needs a 6 to reach 8.
    assert_eq!(valley(choice).chance(Action::Choose(0)), Chance::of(7, 12));
    let mut scene = valley(choice);
    let party = scene.act(Action::Choose(0), &[6]).game.view().party;
    assert_eq!((party.gold, party.rations, scene.own::<Renown>().fame), (Gold(25), Rations(36), Fame(2)));
    let mut scene = valley(choice);
    scene.act(Action::Choose(0), &[5]);
    assert_eq!((scene.wounds(), scene.game.view().party.gold), (vec![3], Gold(0)));
    let dear = valley(r#"(label: "Pay", costs: [Gold(41)], then: (text: "Yes."))"#);
    assert_eq!(dear.refusal(Action::Choose(0)), Some(Refusal::TooDear(Gold(1))));
    assert_eq!(dear.refusal(Action::Camp), Some(Refusal::ChoicePending));
}

#[test]
fn a_known_spell_opens_a_choice_at_its_price_in_sp() {
    let choice = |rune| format!(r#"(label: "Cast", key: Rune("{rune}"), then: (text: "{{doer}} casts {{spell}}."))"#);
    let mut scene = valley(&choice("ignis"));
    let sp = |scene: &Scene| scene.game.view().heroes[2].caster.as_ref().unwrap().sp;
    let (before, mage) = (sp(&scene), heroes(scene.world())[2]);
    let price = scene.game.card(mage, &Casting::plain(id("fire-bolt"), mage)).unwrap().sp;
    assert!(scene.act(Action::Choose(0), &[]).said("Emiel casts Fire Bolt."));
    assert_eq!(sp(&scene), before - price);
    let locked = valley(&choice("tempus")).refusal(Action::Choose(0)).unwrap();
    assert_eq!(locked.to_string(), "That needs a spell with the Tempus rune.");
}

#[test]
fn leagues_that_today_cannot_spare_come_out_of_tomorrow() {
    let mut scene = valley(r#"(label: "Wait", costs: [Leagues(7)], then: (text: "Yes."))"#);
    assert_eq!(scene.act(Action::Choose(0), &[]).game.view().leagues_left(), Leagues(0));
    assert_eq!(scene.act(Action::Camp, &[CALM]).game.view().leagues_left(), Leagues(3));
}

#[test]
fn a_wound_from_a_story_never_kills() {
    let scene = Scene::new(Terrain::Valley).wounded(&[1, 2, 3, 4, 5]);
    let mut scene = scene.telling(&story("", r#"(label: "Jump", then: (text: "Yes.", hero: [Wound(5)]))"#));
    assert_eq!(scene.act(Action::Choose(0), &[]).game.view().heroes.len(), 4);
}

#[test]
fn a_bond_is_on_both_sheets_replaces_another_and_ends_with_a_death() {
    let earn = |bond| story("other: []", &format!(r#"(label: "Talk", then: (text: "Yes.", hero: [Earn("{bond}")]))"#));
    let bonus = |scene: &Scene, nth: usize| {
        bonus_of(&scene.game.world, heroes(&scene.game.world)[nth], Stat::Test(Attribute::Commitment))
    };
    let mut scene = Scene::of(Terrain::Valley, &["fighter", "elf"]).telling(&earn("grudge"));
    scene.act(Action::Choose(0), &[]);
    assert_eq!((bonus(&scene, 0), bonus(&scene, 1)), (-1, -1));
    let mut scene = scene.telling(&earn("friends"));
    scene.act(Action::Choose(0), &[]);
    assert_eq!((bonus(&scene, 0), bonus(&scene, 1)), (1, 1));
    let elf = heroes(scene.world())[1];
    scene.world().record(Died { who: elf, cause: Death::Slain });
    assert_eq!(bonus(&scene, 0), 0);
    assert!(retell(scene.world(), &[], 1).epilogues[0].text.ends_with("Corvin went on laying a place for Ilvane."));
}

#[test]
fn a_sequel_waits_two_days_and_is_dropped_if_its_hero_has_died() {
    let tags = r#"(label: "Swear", then: (text: "Yes.", tags: ["oath"]))"#;
    let mut scene = valley(tags);
    scene.act(Action::Choose(0), &[]);
    let sequel = with_story(&format!(r#"needs: [Tag("oath")], {}"#, story(r#"hero: [Tagged("oath")]"#, tags))).unwrap();
    let casts = |scene: &Scene| {
        Vec::from_iter(cast(&scene.game.world, &sequel.stories[id("test")], None).iter().map(|own| own.hero))
    };
    let (hero, scene) = (scene.hero(), scene.day(2));
    assert_eq!(casts(&scene), []);
    let mut scene = scene.day(3);
    assert_eq!(casts(&scene), [hero]);
    scene.world().record(Died { who: hero, cause: Death::Slain });
    assert_eq!(casts(&scene), []);
}

/// The whole party has gone down before a troll, and the first hero has failed to crawl away.
fn routed() -> Scene {
    let mut scene = Scene::new(Terrain::Valley).place("inn", Hex::new(5, 0));
    scene.own::<StoryLog>().listening = true;
    scene.game.stage_battle(BeginBattle::here(&scene.game.world, &[id("troll")])).unwrap();
    for who in heroes(scene.world()).to_vec() {
        put_out(scene.world(), who, 0);
    }
    let first = scene.hero();
    scene.world().component_mut::<Attributes>(first)[Attribute::Commitment] = -2;
    scene.act(Action::PlayRound, &[1]);
    scene
}

fn choice_with(scene: &Scene, fate: Option<Fate>) -> Action {
    let Some(Prompt::Story(telling)) = scene.game.prompt() else { panic!("no way out was offered") };
    let choices = &telling.script.story(scene.game.content()).choices;
    Action::Choose(
        choices.iter().position(|own| own.then.fate == fate && own.key.is_none() && own.costs.is_empty()).unwrap(),
    )
}

#[test]
fn a_maimed_hero_lives_with_a_scar_but_is_never_spared_again() {
    let mut scene = routed();
    let (hero, maiming) = (scene.hero(), choice_with(&scene, None));
    let view = scene.act(maiming, &[12, 12, 12]).game.view();
    let scar = &scene.game.content().histories[view.heroes[0].history.0[0].id];
    assert!(view.heroes.len() == 4 && scar.kind == HistoryKind::Scar && scar.worth() < 0);
    assert_eq!(view.party.hex, Hex::new(5, 0));
    scene.world().then(Succumb(hero, Death::Wound));
    scene.game.run().unwrap();
    assert_eq!(heroes(scene.world()).len(), 3);
}

#[test]
fn a_last_stand_saves_the_rest_their_rolls_and_the_days_of_a_rout() {
    let mut scene = routed();
    let stand = choice_with(&scene, Some(Fate::HoldsTheRear));
    assert!(scene.act(stand, &[]).said("Thessaly falls holding the rear") && !scene.said("crawl away"));
    assert_eq!((heroes(scene.world()).len(), scene.own::<Position>().laid_up), (3, None));
}

#[test]
fn a_mod_that_cannot_be_told_is_refused_with_the_cause() {
    let faults = [
        (story("", r#"(label: "Ask {other}", then: (text: "So."))"#), "has {other} in a text where nothing fills it"),
        (story("", r#"(label: "Ask {hreo}", then: (text: "So."))"#), "did you mean \"hero\""),
        (
            story("", r#"(label: "Try", test: (Hero, Brawn, 0), then: (text: "So."))"#),
            "only one of `test` and `otherwise`",
        ),
        (story("", r#"(label: "Bond", then: (text: "So.", hero: [Earn("friends")]))"#), "casts no `other`"),
        (story("", r#"(label: "Die", then: (text: "So.", fate: Dies))"#), "only a story on Dying"),
        (format!(r#"needs: [Tag("never")], {}"#, story("", PASS)), "which no story sets"),
    ];
    for (fields, cause) in faults {
        let fault = with_story(&fields).err().unwrap().to_string();
        assert!(fault.starts_with("stories.ron:2") && fault.contains(cause), "{fault}");
    }
}
