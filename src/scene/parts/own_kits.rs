//! A mod's kits, and the limits that make its models safe to build.

use std::{collections::BTreeMap, ops::RangeInclusive, sync::Arc};

use super::{Kit, ModelPart, PALETTE, kits::KITS};

const MOST_FACETS: usize = 20_000;
const MOST_DEPTH: usize = 32;
const SIDES: RangeInclusive<usize> = 3..=32;
const COPIES: RangeInclusive<usize> = 1..=64;

#[derive(Default)]
pub struct OwnKits {
    own: BTreeMap<String, (Arc<[ModelPart]>, Bulk)>,
    /// The facets of each built-in kit that has been asked for.
    built_in: BTreeMap<String, usize>,
}

#[derive(Clone, Copy, Default)]
struct Bulk {
    /// At most.
    facets: usize,
    depth: usize,
}

type Measured = Result<Bulk, String>;

fn within(what: &str, count: usize, range: RangeInclusive<usize>) -> Result<usize, String> {
    let (least, most) = (range.start(), range.end());
    if range.contains(&count) {
        Ok(count)
    } else {
        Err(format!("has {count} {what}; the limits are {least} to {most}"))
    }
}

impl Bulk {
    fn flat(facets: usize) -> Measured {
        Ok(Self { facets, depth: 0 })
    }

    fn and(self, other: Self) -> Measured {
        let facets = within("facets or more", self.facets + other.facets, 0..=MOST_FACETS)?;
        Ok(Self { facets, depth: self.depth.max(other.depth) })
    }

    fn copied(self, times: usize) -> Measured {
        let depth = within("parts and kits within one another", self.depth + 1, 0..=MOST_DEPTH)?;
        // Even copies of nothing take time.
        Ok(Self { facets: self.facets.max(1) * within("copies", times, COPIES)?, depth })
    }
}

impl OwnKits {
    /// Each of these says what is wrong, in words that follow an entry's name.
    pub fn add(&mut self, name: &Kit, mut parts: Vec<ModelPart>) -> Result<(), String> {
        if KITS.contains_key(&name.name) {
            return Err("has the name of one of the game's own kits".into());
        }
        let bulk = self.measure_all(&mut parts)?;
        self.own.insert(name.name.clone(), (parts.into(), bulk));
        Ok(())
    }

    /// Gives the mod's kits their parts, if the whole model is within the limits.
    pub fn bind<'a>(&mut self, kits: impl Iterator<Item = &'a mut Kit>, parts: &mut [ModelPart]) -> Result<(), String> {
        let mut bulk = self.measure_all(parts)?;
        for kit in kits {
            bulk = bulk.and(self.measure_kit(kit)?)?;
        }
        Ok(())
    }

    fn measure_kit(&mut self, kit: &mut Kit) -> Measured {
        if let Some((parts, bulk)) = self.own.get(&kit.name) {
            kit.own_parts = Some(parts.clone());
            return bulk.copied(1);
        }
        if !KITS.contains_key(&kit.name) {
            return Err(format!("uses the kit \"{}\", which is faulty or comes only later", kit.name));
        }
        Bulk::flat(*self.built_in.entry(kit.name.clone()).or_insert_with(|| kit.carve(&PALETTE).facets.len()))
    }

    fn measure_all(&mut self, parts: &mut [ModelPart]) -> Measured {
        parts.iter_mut().try_fold(Bulk::default(), |bulk, part| bulk.and(self.measure(part)?))
    }

    fn measure(&mut self, part: &mut ModelPart) -> Measured {
        let rings =
            |sides, rings| Bulk::flat(2 * within("sides", sides, SIDES)? * within("rings in a part", rings, 2..=100)?);
        let fan = |corners| Bulk::flat(2 * within("corners in a part", corners, 3..=100)?);
        match part {
            ModelPart::Box(..) | ModelPart::Gable(..) | ModelPart::Patch(..) => Bulk::flat(12),
            ModelPart::Rock(..) => Bulk::flat(48),
            ModelPart::Ball(sides, ..) => rings(*sides, (*sides / 2 + 1).clamp(2, 100)),
            ModelPart::Tube(sides, joints, _) | ModelPart::Hull(sides, joints, _) => rings(*sides, joints.len()),
            ModelPart::Lathe(sides, _, profile, _) => rings(*sides, profile.len()),
            ModelPart::Sheet(corners, _) => fan(corners.len()),
            ModelPart::Blade(outline, ..) => fan(outline.len()),
            ModelPart::Put(kit, ..) | ModelPart::Use(kit) => self.measure_kit(kit),
            ModelPart::At(.., parts) | ModelPart::Dyed(_, parts) => self.measure_all(parts)?.copied(1),
            ModelPart::Pair(parts) => self.measure_all(parts)?.copied(2),
            ModelPart::Ring(count, parts) | ModelPart::Row(count, _, parts) | ModelPart::Strew(count, .., parts) => {
                self.measure_all(parts)?.copied(*count as usize)
            }
        }
    }
}
