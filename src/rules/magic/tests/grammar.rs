//! Which runes make a spell.

use super::*;
use crate::content::{Content, Formula, Misspelling, Style};

fn spell(runes: &str) -> Result<Formula, Misspelling> {
    Formula::of_runes(&Content::built_in(), &runes.split(' ').map(id).collect::<Vec<_>>())
}

#[test]
fn each_of_ten_essences_makes_a_root_with_each_of_five_concepts_in_the_concepts_style() {
    use Style::*;
    let content = Content::built_in();
    let concepts = ["creo", "mutatio", "intellego", "corporis", "mentis"];
    for essence in ["ignis", "aqua", "aura", "terra", "fulgur", "virus", "vita", "mortis", "vis", "tempus"] {
        for (concept, style) in concepts.iter().zip([Conjuration, Transmutation, Divination, Enchantment, Glamour]) {
            assert_eq!(content.spells[spell(&format!("{essence} {concept}")).unwrap().root].styles, [style]);
        }
    }
    assert_eq!((content.runes.ids().len(), content.spells.iter().filter(|(_, own)| !own.rare).count()), (17, 50));
}

#[test]
fn the_order_of_riders_makes_no_difference() {
    assert_eq!(spell("aura creo terra ignis"), Ok(id("dust-devil+ignis+terra")));
    assert_eq!(spell("aura creo ignis terra").unwrap().name(&Content::built_in()), "Burning Felling Dust Devil");
}

#[test]
fn runes_that_make_no_spell_are_refused_with_the_reason() {
    for (runes, reason) in [
        ("creo aura", "begins with an essence"),
        ("aura ignis", "needs a concept"),
        ("aura creo ignis terra vis", "at most 2 riders"),
        ("aura creo vis vis", "already in the spell"),
        ("aqua intellego ignis", "not cast in battle"),
        ("vita corporis ignis", "not cast at a foe"),
        ("vita corporis vis", "nobody resists"),
        ("ignis creo tempus", "nothing of it lasts"),
        ("aura corporis fulgur", "only on its caster"),
        ("ignis mutatio creo", "fills an arena already"),
        ("aqua creo ignis", "soaked cannot be burning"),
        ("aura creo ignis aqua", "soaked cannot be burning"),
    ] {
        let refusal = spell(runes).unwrap_err().to_string();
        assert!(refusal.contains(reason), "{runes}: {refusal}");
    }
    let rare = id::<Formula>("waterspout+vis").works(&Content::built_in(), &[]);
    assert_eq!(rare, Err(Misspelling::Rare("Waterspout".into())));
}

#[test]
fn one_rider_can_give_the_other_its_meaning() {
    assert!(spell("ignis creo tempus virus").is_ok() && spell("ignis mutatio creo terra").is_ok());
}

#[test]
fn the_spells_of_the_source_keep_its_costs_and_levels() {
    let content = Content::built_in();
    for (name, costs, level) in [
        ("dust-devil", [(10, 10), (5, 5)], 5),
        ("levitate-self", [(15, 5), (5, 10)], 7),
        ("flight", [(30, 15), (40, 20)], 15),
        ("waterspout", [(35, 10), (15, 15)], 10),
    ] {
        let spell = id::<Formula>(name);
        let own: Vec<_> = spell.parts(&content).iter().map(|part| (part.sp.0, part.growth_sp.0)).collect();
        assert_eq!((own, spell.base_level(&content)), (costs.to_vec(), level), "{name}");
    }
}
