//! What the shaders are told, field for field as `air.wgsl` has it. Colours are linear.

use bevy::{prelude::*, render::render_resource::ShaderType};

/// How many seasonal colours and lamps the shaders hold.
const SWATCHES: usize = 11;
pub const MOST_LAMPS: usize = 48;
/// With no more foliage than this, broadleaf trees are bare.
pub const BARE: f32 = 0.5;
const CAVERN_DARK: Vec3 = Vec3::new(0.008, 0.008, 0.016);

#[derive(ShaderType, Debug, Clone, Default, PartialEq)]
pub struct Setting {
    pub air: Air,
    pub stance: AirStance,
    pub lamps: Lamplight,
}

/// Light, season and weather.
#[derive(ShaderType, Debug, Clone, Default, PartialEq)]
pub struct Air {
    /// Alpha is how full a tree of that colour is.
    pub palette: [Vec4; SWATCHES],
    /// The colour, and how much of it veils what lies behind the focus.
    pub haze: Vec4,
    pub downfall_colour: Vec4,
    /// The share of particles shown, screens fallen a second, width, and length.
    pub downfall: Vec4,
    pub to_sun: Vec3,
    /// Snow settles above this height.
    pub snowline: f32,
    pub sunlight: Vec3,
    pub wind: f32,
    pub skylight: Vec3,
    pub lightning: f32,
    pub zenith: Vec3,
    pub overcast: f32,
    pub horizon: Vec3,
    pub night: f32,
    /// The season's grade multiplies dark colours by one tint, and light ones by the other.
    pub shade_tint: Vec3,
    pub saturation: f32,
    pub light_tint: Vec3,
    /// At 1 the lakes are frozen over. Above a half it is winter to all that lives.
    pub ice: f32,
    /// What the party carries.
    pub firelight: Vec3,
    pub mist: f32,
    /// From 0 when new to 1 when full.
    pub moon: f32,
    pub underground: f32,
    /// From 0 to about 1 in full leaf.
    pub foliage: f32,
}

/// Where the party and the eye are.
#[derive(ShaderType, Debug, Clone, Default, PartialEq)]
pub struct AirStance {
    pub party: Vec3,
    /// 1 while water, wind and weather move, and 0 while they rest.
    pub motion: f32,
    /// X, Z and the radius within which trees make way.
    pub clearing: Vec3,
    /// How strongly the hexes are drawn.
    pub grid: f32,
    /// From the eye to what it looks at.
    pub focus: f32,
    /// Nothing falls on what lies below this height.
    pub dry_below: f32,
}

#[derive(ShaderType, Debug, Clone, PartialEq)]
pub struct Lamplight {
    /// Each with its reach.
    pub places: [Vec4; MOST_LAMPS],
    /// Each with the share of it that shows by day.
    pub colours: [Vec4; MOST_LAMPS],
    pub count: u32,
}

impl Default for Lamplight {
    fn default() -> Self {
        Self { places: [Vec4::ZERO; MOST_LAMPS], colours: [Vec4::ZERO; MOST_LAMPS], count: 0 }
    }
}

impl Air {
    pub fn is_in_leaf(&self) -> bool {
        self.foliage > BARE
    }

    pub fn blended(&self, to: &Self, share: f32) -> Self {
        if share >= 1.0 {
            return to.clone();
        }
        Self {
            palette: std::array::from_fn(|at| self.palette[at].lerp(to.palette[at], share)),
            haze: self.haze.lerp(to.haze, share),
            downfall: to.downfall.with_x(self.downfall.x.lerp(to.downfall.x, share)),
            to_sun: self.to_sun.lerp(to.to_sun, share).normalize(),
            snowline: self.snowline.lerp(to.snowline, share),
            sunlight: self.sunlight.lerp(to.sunlight, share),
            skylight: self.skylight.lerp(to.skylight, share),
            zenith: self.zenith.lerp(to.zenith, share),
            overcast: self.overcast.lerp(to.overcast, share),
            horizon: self.horizon.lerp(to.horizon, share),
            night: self.night.lerp(to.night, share),
            shade_tint: self.shade_tint.lerp(to.shade_tint, share),
            saturation: self.saturation.lerp(to.saturation, share),
            light_tint: self.light_tint.lerp(to.light_tint, share),
            ice: self.ice.lerp(to.ice, share),
            firelight: self.firelight.lerp(to.firelight, share),
            mist: self.mist.lerp(to.mist, share),
            foliage: self.foliage.lerp(to.foliage, share),
            ..to.clone()
        }
    }

    /// As it is from within a cavern, by this share: the day dims, and the sky turns to rock.
    pub fn under_ground(self, share: f32) -> Self {
        let dimmed = |light: Vec3, least: Vec3| light.lerp(light.min(least), share);
        Self {
            sunlight: dimmed(self.sunlight, Vec3::new(0.1, 0.11, 0.16)),
            skylight: dimmed(self.skylight, Vec3::new(0.11, 0.115, 0.17)),
            zenith: self.zenith.lerp(CAVERN_DARK, share),
            horizon: self.horizon.lerp(CAVERN_DARK * 1.5, share),
            haze: self.haze.lerp(CAVERN_DARK.extend(0.3), share),
            mist: self.mist * (1.0 - share),
            lightning: self.lightning * (1.0 - share),
            underground: share,
            ..self
        }
    }

    /// The season's grade, as the shaders give it.
    pub fn graded(&self, colour: Vec3) -> Vec3 {
        let level = colour.dot(Vec3::new(0.27, 0.62, 0.11));
        let tint = self.shade_tint.lerp(self.light_tint, (level * 2.2).min(1.0));
        Vec3::splat(level).lerp(colour, self.saturation).max(Vec3::ZERO) * tint
    }
}
