//! Only what one of the two texts gives is marked as source.

use strum::VariantArray;

use super::scene::id;
use crate::content::{BlockPart, Content, Mark, Num};

#[test]
fn the_texts_give_no_dragon_its_armour_nor_the_eagle_its_kind_and_wounds() {
    let content = Content::built_in();
    let house = |name| {
        let parts = BlockPart::VARIANTS.iter().copied();
        Vec::from_iter(parts.filter(|part| content.creatures[id(name)].mark_of(*part) == Mark::House))
    };
    assert_eq!(["heavy-dragon", "tremendous-dragon"].map(house), [[BlockPart::Armor]; 2]);
    assert_eq!(house("eagle"), [BlockPart::Kind, BlockPart::Wounds]);
    assert_eq!((house("ogre").len(), house("chaos-knight").len()), (0, 4));
}

#[test]
fn two_points_are_source_only_against_a_swarm_or_a_further_minion() {
    let content = Content::built_in();
    let marked = |number: Num| (content.num(number), content.numbers[number].mark);
    assert_eq!([Num::SwarmShiftCost, Num::PloughCost].map(marked), [(2, Mark::Source); 2]);
    assert_eq!([Num::WoundShiftCost, Num::DamageDieCost].map(|number| marked(number).1), [Mark::House; 2]);
}

#[test]
fn dust_devil_is_the_only_source_spell_and_its_range_is_no_rule_for_the_rest() {
    let content = Content::built_in();
    let source = content.spells.iter().filter(|(_, spell)| spell.mark == Mark::Source);
    assert_eq!(Vec::from_iter(source.map(|(root, _)| root)), [id("dust-devil")]);
    assert_eq!(content.numbers[Num::FeetPerLevel].mark, Mark::House);
}

#[test]
fn the_wares_of_the_six_travellers_are_source_and_no_others() {
    let content = Content::built_in();
    let source = content.groups.iter().filter(|(_, group)| group.mark == Mark::Source);
    let travellers = ["cleric", "crone", "shaman", "scholar", "warlock", "fortune-teller"];
    assert_eq!(Vec::from_iter(source.map(|(group, _)| group)), travellers.map(id));
}
