//! Every stat block, held against the source.

use Armor as A;
use Heft as H;
use Kind::*;

use super::*;
use crate::{
    content::{AbilityId, Armor, Attribute, Content, CreatureId, Heft, Kind},
    rules::{
        figure::{armor_of, combatants, fighter, stat_block, weapons_of},
        model::battle::Side,
    },
};

/// Ids, kind, wounds, armour, melee weapons, bow and blows that a shield stops.
type Block = (&'static str, Kind, &'static str, Armor, &'static [Heft], Option<Heft>, u8);

const BLOCKS: &[Block] = &[
    ("bats", Swarm, "2d5k1", A::None, &[H::Light], None, 0),
    ("bees", Swarm, "2d3k1", A::Light, &[H::Light], None, 0),
    ("spiders", Swarm, "2d3k1", A::None, &[H::Light], None, 0),
    ("bear", Tough, "3", A::Light, &[H::Heavy], None, 0),
    ("cat deer frog wild-goat", Minion, "1", A::None, &[H::Bare], None, 0),
    ("eagle", Tough, "2", A::None, &[H::Medium], None, 0),
    ("lurker", Tough, "8", A::Light, &[H::Medium], None, 0),
    ("lurker-tentacle", Tough, "3", A::Light, &[H::Bare], None, 0),
    ("serpent goblin imp rogue-5 rogue-6 rogue-7", Minion, "1", A::None, &[H::Light], None, 0),
    ("tremendous-serpent", Tough, "6", A::Medium, &[H::Light], None, 0),
    ("tremendous-spider", Tough, "6", A::Light, &[H::Medium], None, 0),
    ("wild-boar", Tough, "5", A::Light, &[H::Medium], None, 0),
    ("wolf", Minion, "1", A::None, &[H::Reach], None, 0),
    ("demon", Monster, "6", A::Medium, &[H::Heavy], None, 0),
    ("heavy-dragon", Monster, "6", A::Medium, &[H::Heavy], None, 0),
    ("tremendous-dragon", Monster, "8", A::Heavy, &[H::VeryHeavy], None, 0),
    ("ghast", Monster, "4", A::None, &[H::Medium], None, 0),
    ("ghost", Monster, "6", A::None, &[H::Heavy], None, 0),
    ("giant", Monster, "8", A::Light, &[H::VeryHeavy], None, 0),
    ("ogre", Monster, "6", A::Light, &[H::Heavy], None, 0),
    ("troll", Monster, "8", A::Medium, &[H::Medium], None, 0),
    ("tremendous-troll", Monster, "10", A::Heavy, &[H::VeryHeavy], None, 0),
    ("chaos-warrior", Tough, "3", A::Heavy, &[H::Heavy], None, 0),
    ("chaos-magus", Tough, "3", A::Medium, &[H::Light], None, 0),
    ("shade", Tough, "3", A::None, &[H::Medium], None, 0),
    ("chaos-knight", Monster, "12", A::VeryHeavy, &[H::VeryHeavy], None, 0),
    ("yule-glutton", Monster, "9", A::Light, &[H::VeryHeavy], None, 0),
    ("rime-hart", Monster, "10", A::Medium, &[H::VeryHeavy], None, 0),
    ("mire-hag", Monster, "9", A::Light, &[H::Heavy], None, 0),
    ("thorn-bride", Monster, "10", A::Medium, &[H::VeryHeavy], None, 0),
    ("noon-wraith", Monster, "9", A::Medium, &[H::Heavy], None, 0),
    ("straw-king", Monster, "10", A::Medium, &[H::VeryHeavy], None, 0),
    ("pale-huntsman", Monster, "10", A::Medium, &[H::VeryHeavy], None, 0),
    ("coffer-crab", Monster, "5", A::Light, &[H::VeryHeavy], None, 0),
    ("puffball", Minion, "1", A::None, &[H::Light], None, 0),
    ("chaos-hound", Tough, "2", A::Light, &[H::Medium], None, 0),
    ("chaos-herald", Tough, "3", A::Medium, &[H::Medium], None, 0),
    ("the-unmade", Monster, "14", A::Medium, &[H::VeryHeavy], None, 0),
    ("bashkar-1 bashkar-2 bashkar-3 bashkar-4 bashkar-5 bashkar-hq", Tough, "2", A::Light, &[H::Medium], None, 1),
    ("company-1 company-hq", Tough, "2", A::Medium, &[H::Light], None, 1),
    (
        "company-2 company-3 company-4 soldier-1 soldier-2 soldier-4 soldier-5 soldier-7 soldier-8",
        Tough,
        "2",
        A::Medium,
        &[H::Reach],
        None,
        0,
    ),
    (
        "company-5 guard-1 guard-2 guard-3 guard-4 guard-5 guard-6 guard-hq",
        Tough,
        "4",
        A::Medium,
        &[H::VeryHeavy],
        None,
        0,
    ),
    ("company-6", Tough, "2", A::Light, &[H::Medium], Some(H::Heavy), 0),
    ("lancer-1 lancer-2 lancer-3", Tough, "2", A::Light, &[H::Reach, H::Medium], None, 1),
    ("lancer-hq", Tough, "4", A::Light, &[H::Reach, H::Medium], None, 1),
    ("order-1 order-2 order-3 order-hq", Tough, "5", A::VeryHeavy, &[H::VeryHeavy, H::Reach], None, 0),
    ("patrol-1 patrol-2 patrol-hq", Tough, "3", A::Medium, &[H::Reach, H::Medium], None, 1),
    ("rogue-1", Tough, "4", A::Light, &[H::Heavy], None, 0),
    ("rogue-2", Tough, "2", A::Light, &[H::Heavy], None, 0),
    ("rogue-3 rogue-hq", Tough, "2", A::Light, &[H::Medium], None, 0),
    ("rogue-4", Tough, "2", A::None, &[H::Bare], Some(H::Medium), 0),
    ("soldier-3 soldier-6 soldier-9", Tough, "2", A::Medium, &[H::Medium], Some(H::Heavy), 0),
    ("soldier-hq", Tough, "3", A::Medium, &[H::Heavy], None, 1),
    ("woodsfolk-1 woodsfolk-2 woodsfolk-3", Minion, "1", A::None, &[H::Light], Some(H::Medium), 0),
    ("woodsfolk-hq", Tough, "2", A::Light, &[H::Light], Some(H::Medium), 0),
];

#[test]
fn each_stat_block_has_its_kind_wounds_armour_weapons_and_shield() {
    for &(names, kind, wounds, armor, melee, bow, shield) in BLOCKS {
        let fight = Skirmish::new("sage", names).dealt();
        for (name, who) in names.split(' ').zip(combatants(&fight, Side::Foes)) {
            let block = stat_block(&fight, who).unwrap();
            let hefts = |shot| -> Vec<_> {
                weapons_of(&fight, who).iter().filter(|own| own.range.is_shot() == shot).map(|own| own.heft).collect()
            };
            assert_eq!((block.kind, block.wounds, armor_of(&fight, who)), (kind, id(wounds), armor), "{name}");
            assert_eq!((&hefts(false)[..], hefts(true).pop()), (melee, bow), "{name}");
            assert_eq!(fighter(&fight, who).shield, shield, "{name}");
        }
    }
}

#[test]
fn only_travellers_and_peasants_are_missing_from_the_table() {
    let content = Content::built_in();
    let listed: Vec<CreatureId> = BLOCKS.iter().flat_map(|block| block.0.split(' ')).map(id).collect();
    let rest: Vec<_> = content.creatures.ids().filter(|each| !listed.contains(each)).collect();
    assert_eq!(rest, ["cleric", "crone", "shaman", "scholar", "warlock", "fortune-teller", "peasant"].map(id));
}

#[test]
fn commitment_goes_by_kind() {
    for (name, creature) in Content::built_in().creatures.iter() {
        let expected = match (name.as_ref(), creature.kind) {
            ("demon", _) => -1,
            ("tremendous-dragon", _) | (_, Swarm | Minion) => 0,
            (_, Tough) if !creature.leader => 1,
            (_, Tough | Monster) => 2,
        };
        assert_eq!(creature.attributes[Attribute::Commitment], expected, "{name}");
    }
}

#[test]
fn each_native_group_has_its_number() {
    let content = Content::built_in();
    let groups = ["bashkars", "company", "guard", "lancers", "order", "patrol", "rogues", "soldiers", "woodsfolk"];
    assert_eq!(groups.map(|group| content.groups[id(group)].roster.len()), [6, 7, 3, 4, 4, 3, 8, 4, 4]);
}

#[test]
fn each_creature_has_the_abilities_of_its_entry() {
    let entries = [
        ("bats", "flight eyeless-hunter"),
        ("bees", "flight pursuit numbing-venom"),
        ("eagle", "flight peer"),
        ("troll tremendous-troll", "regeneration"),
        ("bashkar-1 bashkar-2 bashkar-3 bashkar-4 bashkar-5 bashkar-hq", "mounted charger"),
        ("lancer-1 lancer-2 lancer-3 lancer-hq", "mounted lance-charge"),
        ("order-1 order-2 order-3 order-hq", "mounted knightly-charge trample vow"),
        ("patrol-1 patrol-2 patrol-hq", "mounted"),
    ];
    for (names, abilities) in entries {
        for name in names.split(' ') {
            let expected: Vec<AbilityId> = abilities.split(' ').map(id).collect();
            assert_eq!(Content::built_in().creatures[id(name)].abilities, expected, "{name}");
        }
    }
}
