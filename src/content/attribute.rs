//! The six attributes.

use std::ops::{Index, RangeInclusive};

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
