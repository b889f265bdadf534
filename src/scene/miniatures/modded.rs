//! The looks that mods carry. One that is faulty is left out, so that the figure has its usual look.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, PoisonError},
};

use super::{
    BODIES, CREATURE_TEXTS, CREATURES, HERO_TEXT, LIVERIES, Look, MiniatureId,
    items::{ITEM_TEXT, ItemLook},
};
use crate::{
    content::{
        Content, CreatureId, DataFile, Fingerprint, HeroId, IdError, ItemId, LOOKS_FILES, Mod, ModReport, Node,
        TableText,
    },
    scene::{
        Shape,
        parts::{Dyes, Kit, ModelPart, OwnKits, PALETTE},
    },
};

const SIZES: std::ops::RangeInclusive<f32> = 0.2..=4.0;
/// How far a model may reach, and the least that it must.
const REACH: std::ops::RangeInclusive<f32> = 0.01..=20.0;

/// Each set that has been read. They last as long as the program, so that a `MiniatureId` can name one.
static WARDROBES: Mutex<Vec<(Fingerprint, &'static Wardrobe)>> = Mutex::new(Vec::new());

#[derive(Default)]
pub(super) struct Wardrobe {
    heroes: BTreeMap<HeroId, Look>,
    creatures: BTreeMap<CreatureId, Look>,
    pub items: BTreeMap<ItemId, ItemLook>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct WardrobeNo(usize);

impl WardrobeNo {
    pub(super) fn of(content: &Content) -> Option<Self> {
        let (wanted, mut all) = (content.own_looks?, WARDROBES.lock().unwrap_or_else(PoisonError::into_inner));
        Some(Self(all.iter().position(|(own, _)| *own == wanted).unwrap_or_else(|| {
            let wardrobe = read(&content.mods, None, &mut ModReport::default());
            all.push((wanted, Box::leak(Box::new(wardrobe))));
            all.len() - 1
        })))
    }

    pub(super) fn wardrobe(self) -> &'static Wardrobe {
        WARDROBES.lock().unwrap_or_else(PoisonError::into_inner)[self.0].1
    }

    pub(super) fn hero(self, id: HeroId) -> Option<&'static Look> {
        self.wardrobe().heroes.get(&id)
    }

    pub(super) fn creature(self, id: CreatureId) -> Option<&'static Look> {
        self.wardrobe().creatures.get(&id)
    }
}

/// With `content`, a look for an id that it lacks is a fault too.
pub fn check_looks(mods: &[Mod], content: Option<&Content>, report: &mut ModReport) {
    if mods.iter().any(|own| LOOKS_FILES.iter().any(|file| own.file(file).is_some())) {
        read(mods, content, report);
    }
}

fn read(mods: &[Mod], content: Option<&Content>, report: &mut ModReport) -> Wardrobe {
    let built_in: [&[&str]; 4] = [&[], &CREATURE_TEXTS, &[HERO_TEXT], &[ITEM_TEXT]];
    let [kits, creatures, heroes, items] = std::array::from_fn(|nth| {
        let (name, beneath) = (LOOKS_FILES[nth], built_in[nth].iter());
        let modded = mods.iter().filter_map(|own| own.file(name).cloned());
        TableText::of(name, beneath.map(|text| DataFile::built_in(name, text)).chain(modded), report)
    });
    for key in [&creatures, &heroes, &items].into_iter().flat_map(TableText::removals) {
        report.refuse(key.slip("a look can be changed, but not removed"));
    }
    let mut catalogue = content.map(|own| (*own.catalogue).clone()).unwrap_or_default();
    let own_names = kits.keys::<String>().map(|name| name.to_lowercase());
    catalogue.list_names(Kit::KIND, Kit::built_in_names().cloned().chain(own_names));
    catalogue.list_names(Dyes::KIND, PALETTE.names());
    let (kits, creatures, heroes, items) = Arc::new(catalogue).enforce(|| {
        let kits = kits.modded_entries::<Kit, Vec<ModelPart>>(report);
        (kits, creatures.modded_entries(report), heroes.modded_entries(report), items.modded_entries(report))
    });
    let mut own_kits = OwnKits::default();
    for (name, parts, key) in kits {
        own_kits.add(&name, parts).unwrap_or_else(|cause| report.refuse(key.slip(format!("the kit {key} {cause}"))));
    }
    Wardrobe {
        creatures: sound(creatures, report, |look| bind_figure(look, &mut own_kits)),
        heroes: sound(heroes, report, |look| bind_figure(look, &mut own_kits)),
        items: sound(items, report, |look| bind_item(look, &mut own_kits)),
    }
}

fn sound<K: Ord, V>(
    entries: Vec<(K, V, &Node)>,
    report: &mut ModReport,
    mut bind: impl FnMut(&mut V) -> Result<(), String>,
) -> BTreeMap<K, V> {
    let mut kept = BTreeMap::new();
    for (id, mut look, key) in entries {
        match bind(&mut look) {
            Ok(()) => _ = kept.insert(id, look),
            Err(cause) => report.refuse(key.slip(format!("the look of {key} {cause}"))),
        }
    }
    kept
}

/// Makes `name` lower case.
fn known<V>(kind: &'static str, name: &mut String, table: &BTreeMap<String, V>) -> Result<(), String> {
    *name = name.to_lowercase();
    match table.contains_key(name) {
        true => Ok(()),
        false => Err(format!("is amiss: {}", IdError::unknown(kind, name, table.keys()))),
    }
}

fn check_model(dyes: &Dyes, build: impl FnOnce() -> Shape) -> Result<(), String> {
    if let Some(name) = dyes.circular() {
        return Err(format!("has the colour \"{name}\" stand for itself"));
    }
    let shape = build();
    let reach = shape.corners().map(|corner| corner.length()).fold(0.0, f32::max);
    let is_sound = shape.corners().all(|corner| corner.is_finite()) && REACH.contains(&reach);
    is_sound
        .then_some(())
        .ok_or_else(|| format!("is empty, has a part of no length, or reaches beyond {}", REACH.end()))
}

fn bind_figure(look: &mut Look, kits: &mut OwnKits) -> Result<(), String> {
    known("body", &mut look.body, &BODIES)?;
    look.livery.iter_mut().try_for_each(|name| known("livery", name, &LIVERIES))?;
    look.mount.iter_mut().try_for_each(|name| known("mount", name, &CREATURES))?;
    if look.size.iter().chain(&look.base).any(|size| !SIZES.contains(size)) {
        return Err(format!("has a size or a base outside {} to {}", SIZES.start(), SIZES.end()));
    }
    let Look { head, torso, clothes, right, left, ground, .. } = look;
    kits.bind([head, torso, right, left, ground].into_iter().chain(clothes).flatten(), &mut [])?;
    check_model(&look.dyes_over(&PALETTE), || look.sculpt_with_mount().shape)
}

fn bind_item(look: &mut ItemLook, kits: &mut OwnKits) -> Result<(), String> {
    look.livery.iter_mut().try_for_each(|name| known("livery", name, &LIVERIES))?;
    look.figure.iter_mut().try_for_each(|name| known("figure", name, &CREATURES))?;
    if look.stout.is_some_and(|stout| !SIZES.contains(&stout)) {
        return Err(format!("has a stout outside {} to {}", SIZES.start(), SIZES.end()));
    }
    kits.bind(look.held.iter_mut().chain(&mut look.worn), &mut look.model)?;
    let dyes = PALETTE.with(&look.dyes);
    check_model(&dyes, || look.carve(&dyes))
}

impl MiniatureId {
    /// Its own look in a mod comes before one that it borrows.
    pub fn of_hero(content: &Content, id: HeroId) -> Self {
        let borrowed = content.heroes.get(id).and_then(|own| own.looks_like).unwrap_or(id);
        let modded =
            |no: WardrobeNo| [id, borrowed].into_iter().find_map(|id| no.hero(id).map(|_| Self::ModHero(no, id)));
        WardrobeNo::of(content).and_then(modded).unwrap_or(Self::Hero(borrowed))
    }

    pub fn of_creature(content: &Content, id: CreatureId) -> Self {
        let borrowed = content.creatures[id].looks_like.unwrap_or(id);
        let modded = |no: WardrobeNo| {
            [id, borrowed].into_iter().find_map(|id| no.creature(id).map(|_| Self::ModCreature(no, id)))
        };
        WardrobeNo::of(content).and_then(modded).unwrap_or(Self::Creature(borrowed))
    }
}
