//! Every legal spell is cast, with and without each rider and growth.

use std::collections::{BTreeMap, BTreeSet};

use rayon::prelude::*;

use super::{proving_ground::*, *};
use crate::{
    content::{Content, Formula, Sp, Terrain, Training},
    rules::{
        engine::{Alter, Tables},
        figure::heroes,
        game::Action,
        magic::card::Card,
        model::{
            figure::Abilities,
            magic::{Caster, Casting, RoadCast},
        },
    },
};

pub fn every_spell(content: &Content) -> Vec<Formula> {
    let rare = content.spells.iter().filter(|(_, spell)| spell.rare).map(|(root, _)| Formula::from(root));
    Formula::all_of(content, &content.runes.ids().collect::<Vec<_>>()).into_iter().chain(rare).collect()
}

/// A spell, and which of its runes is grown once.
type Variant = (Formula, Option<usize>);

/// Casts each variant at most once in each setting.
struct Trials<'a> {
    ground: &'a mut ProvingGround,
    changes: BTreeMap<(usize, Variant), String>,
}

impl Trials<'_> {
    fn change(&mut self, setting: usize, variant @ (spell, grown): Variant) -> String {
        let cast = || {
            let growths: Vec<_> =
                grown.into_iter().flat_map(|at| (0..=at).map(move |nth| u8::from(nth == at))).collect();
            let trace = self.ground.cast(setting, spell, &growths);
            assert!(trace.change.is_empty() || trace.sp_gained < Sp(0), "{spell} {growths:?} is free");
            assert!(!trace.purse_changed, "{spell} makes gold, or something to sell");
            trace.change
        };
        self.changes.entry((setting, variant)).or_insert_with(cast).clone()
    }

    fn differ(&mut self, one: Variant, other: Variant) -> bool {
        (0..SETTINGS.len()).any(|setting| self.change(setting, one) != self.change(setting, other))
    }

    fn faults(&mut self, content: &Content, spell: Formula) -> Vec<String> {
        let mut faults = Vec::new();
        if (0..SETTINGS.len()).all(|setting| self.change(setting, (spell, None)).is_empty()) {
            faults.push(format!("{spell} does nothing"));
        }
        for rider in spell.riders() {
            let others: Vec<_> = spell.riders().filter(|other| *other != rider).collect();
            // The other rider may mean nothing without this one.
            let without = Formula::new(spell.root, &others).filter(|rest| rest.works(content, &[]).is_ok());
            if !self.differ((spell, None), (without.unwrap_or(spell.root.into()), None)) {
                faults.push(format!("{rider} adds nothing to {spell}"));
            }
        }
        for (nth, part) in spell.parts(content).iter().enumerate() {
            if !self.differ((spell, None), (spell, Some(nth))) {
                faults.push(format!("growing {} adds nothing to {spell}", part.rune));
            }
        }
        faults
    }
}

#[test]
fn every_spell_has_its_own_name_a_description_and_a_cost() {
    let content = Content::built_in();
    let spells = every_spell(&content);
    assert!(spells.len() >= 2000, "{}", spells.len());
    assert_eq!(spells.iter().map(|spell| spell.name(&content)).collect::<BTreeSet<_>>().len(), spells.len());
    for spell in spells {
        let card = Card::new(&content, spell, &Training::default(), &[], 0).unwrap();
        let words = card.works.battle_words(&content, card.toward).or(card.works.road_words(&content));
        assert!(words.is_some_and(|words| words.len() > 20) && card.sp > Sp(0), "{spell}");
        assert!(spell.parts(&content).iter().all(|part| part.sp > Sp(0) && part.growth_sp > Sp(0)), "{spell}");
        assert!(spell.riders().count() == 0 || spell.base_level(&content) > content.spells[spell.root].level);
        assert_eq!(spell.to_string().parse(), Ok(spell));
    }
}

#[test]
fn every_spell_rider_and_growth_does_something_and_none_yields_sp_or_gold() {
    let content = Content::built_in();
    let spells = every_spell(&content);
    let families: Vec<_> = spells.chunk_by(|one, next| one.root == next.root).collect();
    let try_family = |ground: &mut ProvingGround, family: &&[Formula]| {
        let mut trials = Trials { ground, changes: BTreeMap::new() };
        family.iter().flat_map(|spell| trials.faults(&content, *spell)).collect::<Vec<_>>()
    };
    let faults: Vec<_> =
        families.par_iter().with_min_len(7).map_init(ProvingGround::new, try_family).flatten().collect();
    assert_eq!(faults, [""; 0]);
}

#[test]
fn no_two_roots_have_the_same_effect() {
    let (mut ground, mut seen) = (ProvingGround::new(), BTreeMap::new());
    for root in Content::built_in().spells.ids() {
        let changes: Vec<_> = (0..SETTINGS.len()).map(|nth| ground.cast(nth, root.into(), &[]).change).collect();
        assert_eq!(seen.insert(changes, root), None, "{root}");
    }
}

#[test]
fn two_casters_lose_sp_by_passing_them_round_even_when_an_item_pays() {
    let data = tempfile::tempdir().unwrap();
    let pays = r#"{"pays-ignis": (name: "Stored Magic", text: "Pays for Vis.", traits: [Pays("vis")])}"#;
    std::fs::write(data.path().join("abilities.ron"), pays).unwrap();
    let mut scene = Scene::of(Terrain::Valley, &["mage", "mage"]);
    scene.world().insert_resource(Tables(Content::with_folder(data.path()).unwrap()));
    let pair = heroes(scene.world()).to_vec();
    for &mage in &pair {
        teach(scene.world(), mage, "siphon");
        scene.world().component_mut::<Caster>(mage).sp = Sp(50);
        scene.world().component_mut::<Abilities>(mage).innate.push(id("pays-ignis"));
    }
    let mut total = 100;
    for (&mage, growth) in pair.iter().cycle().zip([0, 0, 1, 1, 2, 2]) {
        scene.act(Action::Cast(RoadCast(mage, Casting { growths: vec![growth], ..plain("siphon", mage) })), &[]);
        let left = pair.iter().map(|mage| sp(&scene.game.world, *mage)).sum();
        assert!(left < total);
        total = left;
    }
}
