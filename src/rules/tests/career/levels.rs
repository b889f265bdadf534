use super::*;
use crate::{
    content::{ArenaKind, Attribute, Awesome, Content, Crowd, Leagues, Num, Rations, Sp, Style, Terrain},
    rules::{
        engine::{Alter, Lookup},
        figure::battle,
        game::Action,
        model::{
            battle::{BeginBattle, FieldLayout},
            common::{Refusal, stacked},
            figure::{AwesomePoints, Origin, PointsSpent, Target, Template},
            party::{Advance, Gain, Pack},
        },
    },
};

fn having_spent(hero: &str, levels: i32) -> Scene {
    let mut scene = Scene::of(Terrain::Valley, &[hero]);
    let (hero, spent) = (scene.hero(), AwesomePoints::needed_for(scene.game.content(), 1 + levels));
    scene.world().component_mut::<AwesomePoints>(hero).spent = Awesome(spent);
    scene
}

fn take(scene: &Scene, gain: Gain) -> Action {
    Action::Advance(Advance(scene.hero(), gain))
}

#[test]
fn a_level_comes_of_points_spent_and_not_of_points_held() {
    let mut scene = having_spent("fighter", 0);
    let (hero, brawn) = (scene.hero(), take(&scene, Gain::Attribute(Attribute::Brawn)));
    let each = scene.world().num(Num::AwesomePerLevel);
    scene.world().component_mut::<AwesomePoints>(hero).points = Awesome(99);
    scene.world().record(PointsSpent { who: hero, cost: Awesome(each - 1) });
    assert_eq!(scene.refusal(brawn.clone()), Some(Refusal::NoLevel));
    scene.world().record(PointsSpent { who: hero, cost: Awesome(1) });
    assert_eq!(scene.act(brawn.clone(), &[]).game.view().heroes[0].attributes[Attribute::Brawn], 3);
    assert_eq!(scene.refusal(brawn), Some(Refusal::NoLevel));
}

#[test]
fn every_third_level_brings_a_wound_box() {
    let mut scene = having_spent("fighter", 4);
    let charm = take(&scene, Gain::Attribute(Attribute::Charm));
    let tops = [(); 4].map(|()| scene.act(charm.clone(), &[]).game.view().heroes[0].wounds.top.0);
    assert_eq!(tops, [5, 6, 6, 6]);
}

#[test]
fn a_hero_takes_only_their_own_abilities_and_each_once() {
    let mut scene = having_spent("amazon", 2);
    let stride = take(&scene, Gain::Talent(id("long-stride")));
    assert_eq!(scene.refusal(take(&scene, Gain::Talent(id("flurry")))), Some(Refusal::NoSuchTalent));
    assert_eq!(scene.act(stride.clone(), &[]).game.view().leagues, Some(Leagues(6)));
    assert_eq!(scene.refusal(stride), Some(Refusal::NoSuchTalent));
}

#[test]
fn a_style_brings_skill_and_sp_and_no_attribute_passes_five() {
    let mut scene = having_spent("mage", 1);
    let conjuration = take(&scene, Gain::Style(Style::Conjuration));
    let training = scene.act(conjuration, &[]).game.view().heroes[0].caster.clone().unwrap().training;
    assert_eq!((training.skill(Style::Conjuration), training.sp), (4, Sp(70)));
    let mut scene = having_spent("berserker", 3);
    let brawn = take(&scene, Gain::Attribute(Attribute::Brawn));
    assert_eq!(scene.act(brawn.clone(), &[]).act(brawn.clone(), &[]).refusal(brawn), Some(Refusal::AtItsHeight));
}

#[test]
fn every_hero_has_an_inherent_ability_and_four_to_choose_that_are_theirs_alone() {
    let content = Content::built_in();
    let talents: Vec<_> = content.heroes.iter().flat_map(|(_, hero)| hero.talents.clone()).collect();
    assert!(content.heroes.iter().all(|(_, hero)| !hero.abilities.is_empty() && hero.talents.len() >= 4));
    assert_eq!(stacked(&talents).len(), talents.len());
}

#[test]
fn a_dawn_ability_fires_once_however_many_share_it() {
    let mut scene = Scene::new(Terrain::Valley).carrying(&["bottomless-pot"]);
    // Four eat, and the pot gives four.
    assert_eq!(scene.act(Action::Camp, &[CALM]).own::<Pack>().rations, Rations(40));
}

#[test]
fn a_rally_heartens_friends_and_a_war_cry_shakes_only_foes() {
    let mut scene = Scene::of(Terrain::Valley, &["captain", "dwarf"]);
    let layout = Some(FieldLayout::row(&[(ArenaKind::Neutral, &[])], 0));
    scene
        .game
        .stage_battle(BeginBattle { layout, ..BeginBattle::new(vec![Template::Creature(id("ogre"))], Terrain::Valley) })
        .unwrap();
    let world = &scene.game.world;
    let [captain, dwarf, ogre] = battle(world).figures[..] else { panic!() };
    let over = |crowd, at| Origin::of(captain).over(world, crowd, Target::Figure(at)).1;
    assert_eq!((over(Crowd::Friends, captain), over(Crowd::Enemies, ogre)), (vec![captain, dwarf], vec![ogre]));
}
