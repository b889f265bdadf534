//! The six attributes.

use std::ops::{Index, IndexMut, RangeInclusive};

use bevy::prelude::Component;
use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
pub enum Attribute {
    Brawn,
    Cunning,
    Daring,
    Commitment,
    Charm,
    Awareness,
}

#[derive(Component, Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Attributes {
    brawn: i8,
    cunning: i8,
    daring: i8,
    commitment: i8,
    charm: i8,
    awareness: i8,
}

impl Attributes {
    pub const RANGE: RangeInclusive<i8> = -2..=5;

    pub fn total(&self) -> i32 {
        Attribute::VARIANTS.iter().map(|each| i32::from(self[*each])).sum()
    }

    pub fn is_in_range(&self) -> bool {
        Attribute::VARIANTS.iter().all(|each| Self::RANGE.contains(&self[*each]))
    }
}

impl Index<Attribute> for Attributes {
    type Output = i8;

    fn index(&self, attribute: Attribute) -> &i8 {
        match attribute {
            Attribute::Brawn => &self.brawn,
            Attribute::Cunning => &self.cunning,
            Attribute::Daring => &self.daring,
            Attribute::Commitment => &self.commitment,
            Attribute::Charm => &self.charm,
            Attribute::Awareness => &self.awareness,
        }
    }
}

impl IndexMut<Attribute> for Attributes {
    fn index_mut(&mut self, attribute: Attribute) -> &mut i8 {
        match attribute {
            Attribute::Brawn => &mut self.brawn,
            Attribute::Cunning => &mut self.cunning,
            Attribute::Daring => &mut self.daring,
            Attribute::Commitment => &mut self.commitment,
            Attribute::Charm => &mut self.charm,
            Attribute::Awareness => &mut self.awareness,
        }
    }
}
