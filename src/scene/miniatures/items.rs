//! The models of items, alone and on a hero.

use std::{collections::BTreeMap, sync::LazyLock};

use bevy::prelude::{Color, Transform, Vec3};
use serde::Deserialize;

use super::{CREATURES, LIVERIES, MiniatureId, body::BodyStance, modded::WardrobeNo};
use crate::{
    content::{Armor, Content, Heft, HeroId, Item, ItemId, ItemKind, Range, RuneId, Slot, Sort},
    scene::{
        Paint, Shape,
        parts::{Dyes, Kit, ModelPart, PALETTE, Point, carve, placed, read},
        scatter,
    },
};

pub(super) const ITEM_TEXT: &str = include_str!("../../../assets/looks/items.ron");
static ITEMS: LazyLock<BTreeMap<String, ItemLook>> = LazyLock::new(|| read(ITEM_TEXT));
static GLYPHS: LazyLock<BTreeMap<String, Glyph>> =
    LazyLock::new(|| read(include_str!("../../../assets/looks/runes.ron")));

/// The entry for an item of which nothing better is known.
const ANYTHING: &str = "any-kit";
/// The liveries that a hero takes off with the armour.
const ARMOURED: [&str; 2] = ["mail", "plate"];

/// An ink, and strokes on a grid from (0, 0) at the top left to (8, 8).
type Glyph = ((u8, u8, u8), Vec<Vec<(u8, u8)>>);

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct ItemLook {
    /// What a hero's hand holds.
    pub held: Vec<Kit>,
    /// What a hero's torso wears; for a bow, only while a shield takes the hand.
    pub worn: Vec<Kit>,
    /// Dyes from `liveries.ron` for the wearer's limbs.
    pub livery: Option<String>,
    /// What the picture shows, if not `held` and `worn`.
    pub model: Vec<ModelPart>,
    /// A creature to show.
    pub figure: Option<String>,
    /// Degrees about X, Y and Z, applied in the order Y, X, Z.
    turn: Option<Point>,
    /// Thickens an upright weapon so many times, and lays it diagonally.
    pub stout: Option<f32>,
    /// For the picture alone: a hero wears it in the hero's colours.
    pub dyes: Dyes,
}

fn look_of(content: &Content, id: ItemId) -> Option<&'static ItemLook> {
    WardrobeNo::of(content).and_then(|no| no.wardrobe().items.get(&id)).or_else(|| ITEMS.get(id.as_ref()))
}

/// An item, turned to be seen from +Z.
pub fn item_model(content: &Content, id: ItemId) -> Shape {
    let item = content.items.get(id);
    let look = look_of(content, id).unwrap_or_else(|| item.map_or(&ITEMS[ANYTHING], stand_in));
    let mut dyes = PALETTE.with(&look.dyes);
    let mut strokes = Shape::default();
    if let Some(ItemKind::Rune(rune)) = item.map(|item| item.kind) {
        let ((red, green, blue), lines) = GLYPHS.get(rune.as_ref()).cloned().unwrap_or_else(|| made_up_glyph(rune));
        let ink = Paint::from(Color::srgb_u8(red, green, blue));
        dyes.set("field", ink);
        strokes = engrave(&lines, ink.glowing(0.6));
    }
    let mut shape = look.carve(&dyes);
    shape.append(&strokes, Transform::IDENTITY);
    let mut posed = Shape::default();
    posed.append(&shape, look.pose()).glint();
    posed
}

/// A hero on a base, with `gear` in place of the usual arms and armour. Of two items for one slot, the first shows.
pub fn equipped(content: &Content, hero: HeroId, gear: &[ItemId]) -> Shape {
    let mut look = MiniatureId::of_hero(content, hero).look().clone();
    look.torso = look.clothes.take().unwrap_or(look.torso);
    look.livery.retain(|livery| !ARMOURED.contains(&livery.as_str()));
    look.right.clear();
    look.left.clear();

    let items: Vec<_> = gear.iter().filter_map(|&id| Some((id, content.items.get(id)?))).collect();
    let shielded = items.iter().any(|(_, item)| item.kind.slot() == Some(Slot::Shield));
    let mut slots = Vec::new();
    let mut liveries = Vec::new();
    for (id, item) in items {
        let Some(slot) = item.kind.slot().filter(|slot| !slots.contains(slot)) else { continue };
        slots.push(slot);
        // A mod may make a weapon of what had only a picture.
        let piece = look_of(content, id).filter(|piece| piece.shows_on_a_hero()).unwrap_or_else(|| stand_in(item));
        match slot {
            Slot::Hand => look.right.clone_from(&piece.held),
            Slot::Bow if shielded => look.torso.extend_from_slice(&piece.worn),
            Slot::Bow | Slot::Shield => look.left.clone_from(&piece.held),
            Slot::Body | Slot::Worn(_) => {
                look.torso.extend_from_slice(&piece.worn);
                liveries.extend(piece.livery.as_ref().map(|livery| (slot != Slot::Body, livery)));
            }
            Slot::Mount | Slot::Rune(_) => {}
        }
    }
    // Boots and gloves go over the armour's own.
    liveries.sort();
    look.dyes = liveries.iter().fold(look.dyes, |dyes, (_, livery)| dyes.with(&LIVERIES[*livery]));
    look.sculpt(&PALETTE, BodyStance::Standing).on_plain_base()
}

/// The look of a plain item of the same kind.
fn stand_in(item: &Item) -> &'static ItemLook {
    let name = match item.kind {
        ItemKind::Weapon(Heft::Heavy | Heft::VeryHeavy, Range::Shot(_)) => "heavy-crossbow",
        ItemKind::Weapon(_, Range::Shot(_)) => "short-bow",
        ItemKind::Weapon(Heft::Reach, _) | ItemKind::Weapon(_, Range::Long(_)) => "spear",
        ItemKind::Weapon(Heft::Bare | Heft::Light, _) => "dagger",
        ItemKind::Weapon(Heft::Medium, _) => "hand-sword",
        ItemKind::Weapon(Heft::Heavy, _) => "heavy-sword",
        ItemKind::Weapon(Heft::VeryHeavy, _) => "great-sword",
        ItemKind::Armor(Armor::None | Armor::Light) => "light-armor",
        ItemKind::Armor(Armor::Medium) => "medium-armor",
        ItemKind::Armor(Armor::Heavy) => "heavy-armor",
        ItemKind::Armor(Armor::VeryHeavy) => "very-heavy-armor",
        ItemKind::Shield(0 | 1) => "light-shield",
        ItemKind::Shield(_) => "heavy-shield",
        ItemKind::Mount(_) => "horse",
        ItemKind::Worn(garment) => &format!("any-{garment:?}").to_lowercase(),
        ItemKind::Rune(_) => "any-rune",
        ItemKind::Food(_) => "rations",
        ItemKind::Kit => match item.sort {
            Some(Sort::Book) => "any-book",
            Some(Sort::Potion) => "any-potion",
            Some(Sort::Artifact) => "any-artifact",
            None => ANYTHING,
        },
    };
    ITEMS.get(name).unwrap_or_else(|| &ITEMS[ANYTHING])
}

impl ItemLook {
    fn shows_on_a_hero(&self) -> bool {
        !self.held.is_empty() || !self.worn.is_empty() || self.livery.is_some()
    }

    pub(super) fn carve(&self, dyes: &Dyes) -> Shape {
        if let Some(figure) = &self.figure {
            return CREATURES[figure].sculpt(dyes, BodyStance::Standing).shape;
        }
        let mut shape = carve(&self.model, dyes);
        if self.model.is_empty() {
            for kit in self.held.iter().chain(&self.worn) {
                shape.append(&kit.carve(dyes), Transform::IDENTITY);
            }
        }
        shape
    }

    fn pose(&self) -> Transform {
        let usual = if self.stout.is_some() { [0.0, -12.0, -45.0] } else { [14.0, -20.0, 0.0] };
        let [x, y, z] = self.turn.unwrap_or(usual);
        let stout = self.stout.unwrap_or(1.0);
        let about = |degrees| placed(Vec3::ZERO, degrees, 1.0);
        (about([0.0, 0.0, z]) * about([x, 0.0, 0.0]) * about([0.0, y, 0.0])).with_scale(Vec3::new(stout, 1.0, stout))
    }
}

/// A stave with a zigzag across it, which depends on the rune's name.
fn made_up_glyph(rune: RuneId) -> Glyph {
    let name: &str = rune.as_ref();
    let seed = name.bytes().fold(0_u32, |seed, byte| seed.wrapping_mul(31).wrapping_add(byte.into()));
    let zigzag = (0..4_u8).map(|n| (1 + n % 2 * 6, n * 2 + (scatter(seed, n.into()) * 3.0) as u8)).collect();
    ((60, 44, 32), vec![vec![(4, 0), (4, 8)], zigzag])
}

/// A glyph on the face of a rune stone, which is at Z = 0.1.
fn engrave(strokes: &[Vec<(u8, u8)>], ink: Paint) -> Shape {
    const RADIUS: f32 = 0.04;
    let point = |&(x, y): &(u8, u8)| Vec3::new((f32::from(x) - 4.0) * 0.064, (4.0 - f32::from(y)) * 0.064, 0.1);
    let mut shape = Shape::default();
    for ends in strokes.iter().flat_map(|stroke| stroke.windows(2)) {
        shape.limb((point(&ends[0]), RADIUS), (point(&ends[1]), RADIUS), 6, ink);
    }
    for joint in strokes.iter().flatten() {
        shape.ball(point(joint), Vec3::splat(RADIUS), 8, ink);
    }
    shape
}

#[cfg(test)]
mod tests {
    use super::{ANYTHING, GLYPHS, ITEMS, PALETTE, equipped, item_model, stand_in};
    use crate::{
        content::{Content, Document, ItemId, ItemKind},
        scene::{picture_of_hero, picture_of_item},
    };

    #[test]
    fn every_item_has_a_look_of_its_own() {
        let content = Content::built_in();
        let mut models = Vec::new();
        for (id, item) in content.items.iter() {
            let engraved = matches!(item.kind, ItemKind::Rune(rune) if GLYPHS.contains_key(rune.as_ref()));
            assert!(engraved || ITEMS.contains_key(id.as_ref()), "{id} has no look");
            let model = item_model(&content, id);
            assert!(!model.facets.is_empty() && model.corners().all(|corner| corner.is_finite()), "{id}");
            assert!(!models.contains(&model), "{id} looks like another item");
            models.push(model);
        }
    }

    #[test]
    fn every_look_builds_and_is_an_item_or_a_stand_in() {
        let content = Content::built_in();
        for (name, look) in ITEMS.iter() {
            assert!(!look.carve(&PALETTE.with(&look.dyes)).facets.is_empty(), "{name} is empty");
            assert!(name.starts_with("any-") || content.items.get(name.parse().unwrap()).is_some(), "{name}");
        }
    }

    #[test]
    fn every_kind_of_item_has_a_stand_in() {
        for (id, item) in Content::built_in().items.iter().filter(|(_, item)| item.kind != ItemKind::Kit) {
            assert!(!std::ptr::eq(stand_in(item), &ITEMS[ANYTHING]), "{id}");
        }
    }

    #[test]
    fn a_mods_items_have_pictures_and_can_be_worn() {
        let text = String::from(
            r#"{"flail": (name: "Flail", kind: Weapon(Heavy, Long(1)), price: 1),
                "lantern": (name: "Lantern", kind: Shield(9), price: 1),
                "mitts": (name: "Mitts", kind: Worn(Gloves), price: 1),
                "lux-rune": (name: "Lux Rune", kind: Rune("lux"), price: 1)}"#,
        );
        let (_, runes) = Content::built_in_files().find(|(name, _)| name.ends_with("runes.ron")).unwrap();
        let files = [("items.ron", text), ("runes.ron", runes.replacen("\"ignis\":", "\"lux\":", 1))];
        let content = Content::with_files(&files.map(|(name, text)| Document { path: name.into(), text })).unwrap();
        let mage = "mage".parse().unwrap();
        for (name, shows) in [("flail", true), ("lantern", true), ("mitts", true), ("lux-rune", false), ("no", false)] {
            let id = name.parse().unwrap();
            assert!(picture_of_item(&content, id, 36).chunks(4).any(|pixel| pixel[3] == 255), "{name}");
            assert_eq!(equipped(&content, mage, &[id]) != equipped(&content, mage, &[]), shows, "{name}");
        }
    }

    #[test]
    fn a_heros_picture_changes_with_the_gear() {
        let content = Content::built_in();
        let names = ["hand-sword", "longbow", "light-shield", "heavy-armor", "drovers-cloak", "ogre-gloves"];
        let gear = names.map(|name| name.parse::<ItemId>().unwrap());
        for hero in content.heroes.ids() {
            let pictures: Vec<_> = (0..=gear.len()).map(|n| picture_of_hero(&content, hero, &gear[..n], 48)).collect();
            assert!(pictures.windows(2).all(|pair| pair[0] != pair[1]), "{hero}");
        }
    }

    #[test]
    fn all_arms_and_clothes_show_on_a_hero() {
        let (content, sage) = (Content::built_in(), "sage".parse().unwrap());
        let bare = equipped(&content, sage, &[]);
        for (id, item) in content.items.iter() {
            let carried =
                matches!(item.kind, ItemKind::Mount(_) | ItemKind::Rune(_) | ItemKind::Food(_) | ItemKind::Kit);
            assert_eq!(equipped(&content, sage, &[id]) == bare, carried, "{id}");
        }
    }
}
