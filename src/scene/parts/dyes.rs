//! Named colours, so that one part can be painted in many liveries.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::{
    content::{Catalogue, IdError},
    scene::Paint,
};

/// Of names that stand for other names. One that is longer is taken to go round, and gives grey.
const LONGEST_CHAIN: usize = 16;
const GREY: u32 = 0x808080;

/// A colour as a looks file gives it: `"#rrggbb"`, or a name with a `-` for each shade darker or `+` for lighter.
#[derive(Debug, Clone, Deserialize)]
#[serde(try_from = "String")]
pub enum Dye {
    Exact(Paint),
    Named { name: String, shade: f32 },
}

impl TryFrom<String> for Dye {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        if text.starts_with('#') {
            return text.try_into().map(Self::Exact);
        }
        if text.len() == 6 && text.chars().all(|own| own.is_ascii_hexdigit()) {
            return Err(format!("a colour in figures begins with #, as in \"#{text}\""));
        }
        let name = text.trim_end_matches(['-', '+']);
        let shade = text[name.len()..].chars().map(|sign| if sign == '-' { 0.62 } else { 1.4 }).product();
        Ok(Self::Named { name: DyeName::try_from(name.to_owned()).map_err(|unknown| unknown.to_string())?.0, shade })
    }
}

#[derive(PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
struct DyeName(String);

impl TryFrom<String> for DyeName {
    type Error = IdError;

    fn try_from(name: String) -> Result<Self, IdError> {
        let name = name.to_lowercase();
        Catalogue::admit(Dyes::KIND, &name).map(|()| Self(name))
    }
}

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(from = "BTreeMap<DyeName, Dye>")]
pub struct Dyes(BTreeMap<String, Dye>);

impl From<BTreeMap<DyeName, Dye>> for Dyes {
    fn from(dyes: BTreeMap<DyeName, Dye>) -> Self {
        Self(dyes.into_iter().map(|(DyeName(name), dye)| (name, dye)).collect())
    }
}

impl Dyes {
    pub const KIND: &str = "colour";

    pub fn names(&self) -> impl Iterator<Item = &String> {
        self.0.keys()
    }

    /// A name that leads, through others, back to itself.
    pub fn circular(&self) -> Option<&String> {
        self.names().find(|name| self.follow(name).is_none())
    }

    fn follow(&self, name: &str) -> Option<Paint> {
        let (mut name, mut shades) = (name, Vec::new());
        while shades.len() < LONGEST_CHAIN {
            match self.0.get(name).unwrap_or_else(|| panic!("the palette has no \"{name}\"")) {
                Dye::Exact(paint) => return Some(shades.into_iter().rfold(*paint, Paint::shaded)),
                Dye::Named { name: next, shade } => {
                    name = next;
                    shades.push(*shade);
                }
            }
        }
        None
    }

    /// These dyes with `over` laid on top.
    pub fn with(&self, over: &Dyes) -> Self {
        Self(self.0.iter().chain(&over.0).map(|(name, dye)| (name.clone(), dye.clone())).collect())
    }

    pub fn set(&mut self, name: &str, paint: Paint) {
        self.0.insert(name.to_owned(), Dye::Exact(paint));
    }

    pub fn paint(&self, dye: &Dye) -> Paint {
        match dye {
            Dye::Exact(paint) => *paint,
            Dye::Named { name, shade } => self.named(name).shaded(*shade),
        }
    }

    pub fn named(&self, name: &str) -> Paint {
        self.follow(name).unwrap_or_else(|| Paint::hex(GREY))
    }
}
