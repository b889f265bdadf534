use super::*;

const HERO_IDS: &str = "amazon berserker captain druid dwarf elf fighter mage pilgrim sage swordsman white-knight \
    black-knight magician sorcerer witch witch-king wizard woods-girl";
const CREATURE_IDS: &str = "bats bear bees cat deer eagle frog lurker lurker-tentacle serpent spiders \
    tremendous-serpent tremendous-spider wild-boar wild-goat wolf demon heavy-dragon tremendous-dragon ghast ghost \
    giant goblin imp ogre troll tremendous-troll chaos-warrior chaos-magus chaos-knight cleric crone shaman scholar \
    warlock fortune-teller peasant shade yule-glutton rime-hart mire-hag thorn-bride noon-wraith straw-king \
    pale-huntsman coffer-crab puffball chaos-hound chaos-herald the-unmade";
const GROUPS: [(&str, u8); 9] = [
    ("bashkar", 5),
    ("company", 6),
    ("guard", 2),
    ("lancer", 3),
    ("order", 3),
    ("patrol", 2),
    ("rogue", 7),
    ("soldier", 3),
    ("woodsfolk", 3),
];

fn hero(id: &str) -> MiniatureId {
    MiniatureId::Hero(id.parse().unwrap())
}

fn creature(id: &str) -> MiniatureId {
    MiniatureId::Creature(id.parse().unwrap())
}

#[test]
fn every_figure_differs_from_every_other_and_from_a_stranger() {
    let natives = GROUPS.into_iter().flat_map(|(group, count)| {
        (1..=count).map(|n| n.to_string()).chain(["hq".into()]).map(move |rank| creature(&format!("{group}-{rank}")))
    });
    let named = HERO_IDS.split(' ').map(hero).chain(CREATURE_IDS.split(' ').map(creature));
    let figures = named.chain(natives).chain([hero("unknown"), creature("unknown")]);
    let models: Vec<_> = figures.map(|figure| (figure, miniature(figure))).collect();
    for (at, (figure, model)) in models.iter().enumerate() {
        for (other, other_model) in &models[..at] {
            assert!(model != other_model, "{figure:?} looks like {other:?}");
        }
    }
}

#[test]
fn every_look_builds_within_the_triangle_budget() {
    for figure in HEROES.keys().map(|id| hero(id)).chain(CREATURES.keys().map(|id| creature(id))) {
        let model = miniature(figure);
        assert!(model.corners().all(Vec3::is_finite), "{figure:?}");
        assert!((100..2000).contains(&model.facets.len()), "{figure:?} has {} triangles", model.facets.len());
    }
}

#[test]
fn a_goblin_a_person_an_ogre_and_a_giant_stand_in_that_order() {
    let heights = ["goblin", "peasant", "ogre", "giant"].map(|id| creature(id).sculpt().face.unwrap().0.y);
    assert!(heights.is_sorted(), "{heights:?}");
}
