//! The colour of a facet.

use bevy::prelude::*;
use serde::Deserialize;

/// Linear RGB, and how far the facet ignores the light. Looks files write `"#rrggbb"`, or `"#rrggbb*"` to glow.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct Paint {
    pub rgb: Vec3,
    pub glow: f32,
}

impl Paint {
    /// From sRGB written as `0xrrggbb`.
    pub fn hex(srgb: u32) -> Self {
        let [_, red, green, blue] = srgb.to_be_bytes();
        Color::srgb_u8(red, green, blue).into()
    }

    pub fn glowing(self, glow: f32) -> Self {
        Self { glow, ..self }
    }

    /// Darker below 1, lighter above.
    pub fn shaded(self, factor: f32) -> Self {
        Self { rgb: (self.rgb * factor).min(Vec3::ONE), ..self }
    }

    pub fn mixed(self, other: Self, share: f32) -> Self {
        Self { rgb: self.rgb.lerp(other.rgb, share), glow: self.glow.lerp(other.glow, share) }
    }

    /// As the material reads it: alpha is the share that is lit.
    pub fn vertex_colour(self) -> [f32; 4] {
        self.rgb.extend(1.0 - self.glow).to_array()
    }
}

impl From<LinearRgba> for Paint {
    fn from(colour: LinearRgba) -> Self {
        Self { rgb: colour.to_vec3(), glow: 1.0 - colour.alpha }
    }
}

impl From<Color> for Paint {
    fn from(colour: Color) -> Self {
        colour.to_linear().into()
    }
}

impl TryFrom<String> for Paint {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let (colour, glow) = text.strip_suffix('*').map_or((text.as_str(), 0.0), |colour| (colour, 1.0));
        let srgb = Srgba::hex(colour).map_err(|_| format!("\"{text}\" is not a colour like #a05030"))?;
        Ok(Self::from(Color::from(srgb)).glowing(glow))
    }
}
