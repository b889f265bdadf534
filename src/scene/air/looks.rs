//! The looks of each season, weather and hour, as their files give them.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::Deserialize;

use crate::scene::{Ambience, Paint, material::Air};

/// A colour that changes with the season, by its place in the shader's palette.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Swatch {
    Grass,
    Meadow,
    Shallows,
    Deeps,
    Needles,
    Oak,
    Birch,
    Maple,
    Grain,
    Greens,
    Bloom,
}

#[derive(Resource)]
pub struct AirLooks {
    seasons: ById<SeasonLook>,
    weathers: ById<WeatherLook>,
    hours: Vec<HourLook>,
}

/// Ids are kept as text, since these files may name seasons and weathers that a data folder lacks.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ById<T> {
    default: T,
    looks: BTreeMap<String, T>,
}

impl<T> ById<T> {
    fn get(&self, id: impl AsRef<str>) -> &T {
        self.looks.get(id.as_ref()).unwrap_or(&self.default)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SeasonLook {
    turf: [Paint; 2],
    water: [Paint; 2],
    trees: [Paint; 4],
    crops: [Paint; 2],
    bloom: Paint,
    snowline: f32,
    foliage: f32,
}

#[derive(Deserialize, Default)]
#[serde(default, deny_unknown_fields)]
struct WeatherLook {
    overcast: f32,
    wind: f32,
    haze: Option<(Paint, f32)>,
    tint: Option<Paint>,
    fall: Option<(Fall, f32)>,
    snow: f32,
    lightning: f32,
}

#[derive(Deserialize, Clone, Copy)]
enum Fall {
    Rain,
    Sleet,
    Snow,
    Leaves,
    Petals,
    Sparks,
}

impl Fall {
    /// The colour, then screens fallen a second, width and length.
    fn particle(self) -> (Paint, Vec3) {
        match self {
            Self::Rain => (Paint::hex(0xd5e4f2), Vec3::new(1.5, 0.0024, 0.05)),
            Self::Sleet => (Paint::hex(0xf0f6ff), Vec3::new(0.75, 0.0034, 0.018)),
            Self::Snow => (Paint::hex(0xffffff).glowing(0.5), Vec3::new(0.12, 0.0075, 0.0075)),
            Self::Leaves => (Paint::hex(0xe0822a), Vec3::new(0.16, 0.008, 0.016)),
            Self::Petals => (Paint::hex(0xffe3ec), Vec3::new(0.06, 0.005, 0.009)),
            Self::Sparks => (Paint::hex(0xbfe6ff).glowing(1.0), Vec3::new(0.03, 0.011, 0.011)),
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct HourLook {
    at: f32,
    to_sun: [f32; 3],
    sun: Paint,
    sky: Paint,
}

impl AirLooks {
    pub fn built_in() -> Self {
        Self {
            seasons: ron::from_str(include_str!("../../../assets/looks/seasons.ron")).expect("built-in seasons"),
            weathers: ron::from_str(include_str!("../../../assets/looks/weathers.ron")).expect("built-in weathers"),
            hours: ron::from_str(include_str!("../../../assets/looks/hours.ron")).expect("built-in hours"),
        }
    }

    pub(in crate::scene) fn air(&self, ambience: &Ambience) -> Air {
        let (season, weather) = (self.seasons.get(ambience.season), self.weathers.get(ambience.weather));
        let (to_sun, sun, sky) = self.daylight(ambience);
        let tint = weather.tint.map_or(Vec3::ONE, |tint| tint.rgb);
        let sunlight = sun * tint * (1.0 - 0.8 * weather.overcast);
        let skylight = sky * tint + Vec3::splat(sun.y * 0.12 * weather.overcast);
        let (haze, thickness) = weather.haze.unwrap_or((Paint::hex(0xdfe8ec), 0.045));
        let (fall, amount) = weather.fall.unwrap_or((Fall::Snow, 0.0));
        let is_broadleaf = |at| (Swatch::Oak as usize..=Swatch::Maple as usize).contains(&at);
        let (particle, motion) = fall.particle();
        let swatches = [&season.turf[..], &season.water, &season.trees, &season.crops, &[season.bloom]].concat();
        Air {
            palette: std::array::from_fn(|at| {
                swatches[at].rgb.extend(if is_broadleaf(at) { season.foliage } else { 1.0 })
            }),
            haze: (haze.rgb * (skylight + sunlight * to_sun.y)).extend(thickness),
            downfall_colour: particle.vertex_colour().into(),
            downfall: Vec4::from((amount, motion)),
            snowline: season.snowline - weather.snow,
            wind: 0.25 + weather.wind,
            lightning: weather.lightning,
            to_sun,
            sunlight,
            skylight,
            ..default()
        }
    }

    /// The way to the sun or moon, its light, and the light of the sky.
    fn daylight(&self, ambience: &Ambience) -> (Vec3, Vec3, Vec3) {
        let next = self.hours.partition_point(|hour| hour.at < ambience.hour).clamp(1, self.hours.len() - 1);
        let (before, after) = (&self.hours[next - 1], &self.hours[next]);
        let share = f32::inverse_lerp(before.at, after.at, ambience.hour).clamp(0.0, 1.0);
        let night = ((ambience.hour - 1.0) * 4.0).clamp(0.0, 1.0);
        let moonlight = 1.0 - night * 0.6 * (1.0 - ambience.moon.clamp(0.0, 1.0));
        let to_sun = Vec3::from(before.to_sun).lerp(after.to_sun.into(), share).normalize();
        (to_sun, before.sun.mixed(after.sun, share).rgb * moonlight, before.sky.mixed(after.sky, share).rgb)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thirteen_seasons_look_different_and_an_unknown_one_has_a_look() {
        let looks = AirLooks::built_in();
        let palette = |id: &str| looks.air(&Ambience { season: id.parse().unwrap(), ..default() }).palette;
        let mut palettes: Vec<_> = looks.seasons.looks.keys().map(|id| format!("{:?}", palette(id))).collect();
        palettes.sort();
        palettes.dedup();
        assert_eq!(palettes.len(), 13);
        assert_eq!(palette("monsoon")[Swatch::Bloom as usize], looks.seasons.default.bloom.rgb.extend(1.0));
    }

    #[test]
    fn the_darkest_night_is_still_lit_in_every_weather() {
        let looks = AirLooks::built_in();
        for id in looks.weathers.looks.keys() {
            let air = looks.air(&Ambience { weather: id.parse().unwrap(), hour: 9.0, moon: 0.0, ..default() });
            assert!(air.skylight.min_element() > 0.06, "{id}");
        }
    }
}
