//! Runes in untrained hands.

use hexx::Hex;

use super::*;
use crate::{
    content::{Content, Formula, Role, Sp, Style, Terrain, Trait},
    rules::{
        engine::{Alter, Lookup},
        figure::{has, heroes},
        game::Action,
        model::{
            battle::Order,
            campaign::{Ending, Quest},
            common::{Refusal, WoundBox, Wounds},
            figure::Gear,
            magic::{Caster, RoadCast},
            party::{Pack, Position},
            realm::Day,
        },
        realm::{places, today},
    },
};

/// The first of the party has these runes, and tries a spell with them.
fn dabble(party: &[&str], spell: &str, dice: &[u8]) -> Scene {
    let mut scene = Scene::of(Terrain::Valley, party);
    let (hero, parts) = (scene.hero(), id::<Formula>(spell).parts(&Content::built_in()));
    scene.own::<Pack>().things.extend(parts.iter().map(|part| thing(&format!("{}-rune", part.rune))));
    scene.act(Action::Cast(RoadCast(hero, reckless(spell, hero))), dice);
    scene
}

/// Whether each scar is a frozen one.
fn scars(scene: &Scene) -> Vec<bool> {
    let scar = |role: &Role| if let Role::Scar { frozen } = *role { Some(frozen) } else { None };
    places(&scene.game.world).filter_map(|(.., place)| scar(&place.role)).collect()
}

#[test]
fn a_mishap_needs_the_warning_to_be_taken_and_the_runes() {
    let scene = Scene::of(Terrain::Valley, &["fighter"]).carrying(&["ignis-rune"]);
    let refusal = |casting| scene.refusal(Action::Cast(RoadCast(scene.hero(), casting)));
    assert_eq!(refusal(plain("fire-bolt", scene.hero())), Some(Refusal::UnknownSpell));
    assert_eq!(refusal(reckless("fire-bolt", scene.hero())), Some(Refusal::NeedsRune("Creo".into())));
}

#[test]
fn a_blast_burns_the_caster_and_the_party_and_costs_the_sp() {
    // Level 4 adds 1 to a multiplier of 4 × 5 points, and then 2 × 5.
    let mut scene = dabble(&["fighter", "amazon"], "fire-bolt", &[4, 2]);
    let amazon = heroes(scene.world())[1];
    assert_eq!((scene.wounds(), scene.caster().sp, scars(&scene)), (vec![4], Sp(10), vec![]));
    assert_eq!(scene.world().component::<Wounds>(amazon).marked().collect::<Vec<_>>(), [WoundBox(2)]);
}

#[test]
fn a_higher_level_makes_it_worse_and_from_eight_scars_the_map_for_good() {
    // Levels 5 and 9: 3 × 5 points, and 3 × 7.
    let mild = dabble(&["fighter"], "earthen-wall", &[3]);
    assert_eq!((mild.wounds(), scars(&mild)), (vec![3], vec![]));
    let mut great = dabble(&["mage"], "earthen-wall+intellego", &[3]);
    assert_eq!((great.wounds(), scars(&great)), (vec![4], vec![false]));
    assert_eq!(scars(great.sleep()), [false]);
}

#[test]
fn the_runes_shape_it() {
    let conditions = |scene: Scene| scene.game.view().heroes[0].conditions.clone();
    assert_eq!(conditions(dabble(&["fighter"], "corrode", &[1])), [id("diseased")]);
    assert_eq!(conditions(dabble(&["fighter"], "heal", &[1])), [id("warped")]);
    let mut blown = dabble(&["fighter"], "whisper", &[]);
    assert!(blown.wounds().is_empty() && (1..=4).contains(&blown.own::<Position>().hex.distance_to(Hex::ZERO)));
    let mut both = dabble(&["fighter"], "corrode+aura", &[1]);
    assert_ne!(both.own::<Position>().hex, Hex::ZERO);
    assert_eq!(conditions(both), [id("diseased")]);
}

#[test]
fn tempus_freezes_the_blast_and_the_day_is_lost() {
    let mut scene = dabble(&["fighter"], "ember-skin+tempus", &[CALM]);
    assert_eq!((scene.wounds(), scars(&scene)), (vec![], vec![true]));
    assert_eq!(today(scene.world()), Day(2));
}

#[test]
fn a_known_spell_without_its_style_backfires_too() {
    let (mut fight, [mage, ogre]) = Skirmish::new("mage", "ogre").foes_in(MIDDLE).begin();
    fight.component_mut::<Caster>(mage).training.styles.clear();
    assert_eq!(fight.allows(mage, cast("fire-bolt", ogre)), Err(Refusal::NeedsStyle(Style::Conjuration, 1)));
    fight.round(&[(mage, Order::Cast(reckless("fire-bolt", ogre)))], &[2]);
    assert_eq!((fight.marked(mage), fight.marked(ogre)), (vec![2], vec![]));
}

#[test]
fn in_battle_tempus_stills_the_party_and_not_its_foes() {
    let (mut fight, [mage, fighter, ogre]) = Skirmish::new("mage fighter", "ogre").begin();
    fight.component_mut::<Gear>(mage).0.push(thing("tempus-rune"));
    fight.round(&[(mage, Order::Cast(reckless("stasis", ogre))), (fighter, attack(ogre))], &[]);
    assert_eq!([mage, fighter, ogre].map(|who| has(&fight, who, Trait::Idle)), [true, true, false]);
}

#[test]
fn a_mishap_can_end_the_game() {
    let mut scene = Scene::of(Terrain::Valley, &["mage"]).wounded(&[1, 2, 3, 4, 5]);
    let mage = scene.hero();
    scene.act(Action::Cast(RoadCast(mage, reckless("fire-bolt+aura", mage))), &[1]);
    assert_eq!(scene.world().own::<Quest>().ending, Some(Ending::Died));
}
