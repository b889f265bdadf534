//! Named colours, so that one part can be painted in many liveries.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::scene::Paint;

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
        let name = text.trim_end_matches(['-', '+']);
        let shade = text[name.len()..].chars().map(|sign| if sign == '-' { 0.62 } else { 1.4 }).product();
        Ok(Self::Named { name: name.to_owned(), shade })
    }
}

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(transparent)]
pub struct Dyes(BTreeMap<String, Dye>);

impl Dyes {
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
        self.paint(self.0.get(name).unwrap_or_else(|| panic!("the palette has no \"{name}\"")))
    }
}
