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

fn with_looks(files: &[(&str, &str)]) -> (std::sync::Arc<Content>, Vec<String>) {
    use crate::content::{Document, ModReport};
    let document = |(name, text): &(&str, &str)| Document { path: name.into(), text: format!("{{{text}}}") };
    let (content, mut report) =
        (Content::with_files(&Vec::from_iter(files.iter().map(document))).unwrap(), ModReport::default());
    check_looks(&content.mods, Some(&content), &mut report);
    (content, report.faults.into_iter().map(|fault| fault.cause).collect())
}

#[test]
fn a_mod_gives_looks_to_creatures_heroes_and_items() {
    let (content, faults) = with_looks(&[
        ("heroes.ron", r#""elf": Change(looks_like: "dwarf")"#),
        ("looks/kits.ron", r##""cube": [Box((0, 1, 0), (1, 1, 1), "#123456")], "cubes": [Pair([Use("cube")])]"##),
        ("looks/creatures.ron", r#""ogre": Change(head: Add(["cubes"]))"#),
        ("looks/heroes.ron", r#""mage": (body: "human", head: ["face", "cube"])"#),
        ("looks/items.ron", r#""tent": (model: [Use("cube")])"#),
    ]);
    let cubes = |shape: Shape| shape.facets.iter().filter(|facet| facet.paint == Paint::hex(0x123456)).count() / 12;
    let (ogre, mage) = (Template::Creature("ogre".parse().unwrap()), "mage".parse().unwrap());

    assert_eq!(faults, [""; 0]);
    assert_eq!([&content, &Content::built_in()].map(|own| cubes(miniature(figure_of(own, ogre)))), [2, 0]);
    assert_eq!([equipped(&content, mage, &[]), item_model(&content, "tent".parse().unwrap())].map(cubes), [1, 1]);
    assert_eq!(figure_of(&content, Template::Hero("elf".parse().unwrap())), hero("dwarf"));
}

#[test]
fn a_faulty_look_is_named_and_left_out() {
    let bomb = format!("\"k\": [{}Box((0, 0, 0), (1, 1, 1), \"skin\"){}]", "Ring(64, [".repeat(9), "])".repeat(9));
    let faults = [
        ("", r#""ogre": Change(head: ["helmat"])"#, "did you mean \"helmet\""),
        ("", r#""ogre": Change(body: "Humen")"#, "did you mean \"human\""),
        ("", r##""ogre": Change(dyes: {"skn": "#ffffff"})"##, "did you mean \"skin\""),
        ("", r#""ogre": Change(dyes: {"skin": "skin-"})"#, "stand for itself"),
        ("", r#""ogre": Change(size: 0)"#, "outside 0.2 to 4"),
        ("", r#""ogre": Change(mount: "nag")"#, "there is no mount"),
        ("", r#""orge": (body: "human")"#, "did you mean \"ogre\""),
        (r#""k": [Use("k")]"#, r#""ogre": Change(head: ["k"])"#, "comes only later"),
        (r#""k": [Tube(0, [], "skin")]"#, "", "0 sides"),
        (&bomb, "", "facets"),
    ];
    for (kits, creatures, cause) in faults {
        let (content, faults) = with_looks(&[("looks/kits.ron", kits), ("looks/creatures.ron", creatures)]);
        assert!(faults.iter().any(|own| own.contains(cause)), "{cause}: {faults:?}");
        assert_eq!(figure_of(&content, Template::Creature("ogre".parse().unwrap())), creature("ogre"));
    }
}

#[test]
fn the_games_own_looks_would_pass_as_a_mods() {
    let within = |text: &'static str| &text[text.find("\n{").unwrap() + 2..text.rfind('}').unwrap()];
    let creatures = CREATURE_TEXTS.map(within).concat();
    let files = [
        ("looks/creatures.ron", &*creatures),
        ("looks/heroes.ron", within(HERO_TEXT)),
        ("looks/items.ron", within(items::ITEM_TEXT)),
    ];
    let is_a_stand_in = |fault: &String| {
        ["creature", "hero", "item"].iter().any(|kind| fault.starts_with(&format!("there is no {kind} ")))
    };

    assert_eq!(Vec::from_iter(with_looks(&files).1.into_iter().filter(|own| !is_a_stand_in(own))), [""; 0]);
}
