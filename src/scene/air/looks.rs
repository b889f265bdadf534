//! The looks of each season, weather and hour, as their files give them.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::Deserialize;

use super::setting::{Air, BARE};
use crate::scene::{Ambience, Paint, land::ramp};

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
    #[serde(default)]
    ice: f32,
    /// Tints for what is dark and what is light, and the saturation.
    grade: (Paint, Paint, f32),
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
    zenith: Paint,
    horizon: Paint,
    #[serde(default)]
    mist: f32,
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
        let HourLook { to_sun, sun, sky, zenith, horizon, mist, .. } = self.hour(ambience.hour);
        let (to_sun, night) = (Vec3::from(to_sun).normalize(), ramp(0.93, 1.2, ambience.hour));
        let (sun, sky) = (sun.rgb * (1.0 - night * 0.6 * (1.0 - ambience.moon.clamp(0.0, 1.0))), sky.rgb);
        let tint = weather.tint.map_or(Vec3::ONE, |tint| tint.rgb);
        let sunlight = sun * tint * (1.0 - 0.8 * weather.overcast);
        let skylight = (sky * tint + Vec3::splat(sun.y * 0.16 * weather.overcast)) * (1.0 - 0.15 * weather.lightning);
        let (haze, thickness) = weather.haze.unwrap_or((Paint::hex(0xdfe8ec), 0.045));
        let (fall, amount) = weather.fall.unwrap_or((Fall::Snow, 0.0));
        let is_broadleaf = |at| (Swatch::Oak as usize..=Swatch::Maple as usize).contains(&at);
        let (particle, motion) = fall.particle();
        let swatches = [&season.turf[..], &season.water, &season.trees, &season.crops, &[season.bloom]].concat();
        let fullness = if season.foliage > BARE { season.foliage.sqrt() } else { 1.0 };
        let haze = haze.rgb * (skylight + sunlight * to_sun.y);
        let clouded = |clear: Paint, shade: f32| (clear.rgb * tint).lerp(haze * shade, weather.overcast.max(thickness));
        // A grade changes hues, and leaves the brightness alone.
        let cast = |paint: Paint| paint.rgb / paint.rgb.dot(Vec3::new(0.27, 0.62, 0.11));
        Air {
            palette: std::array::from_fn(|at| swatches[at].rgb.extend(if is_broadleaf(at) { fullness } else { 1.0 })),
            haze: haze.extend(thickness),
            zenith: clouded(zenith, 0.7),
            horizon: clouded(horizon, 1.1),
            overcast: weather.overcast,
            shade_tint: cast(season.grade.0),
            light_tint: cast(season.grade.1),
            saturation: season.grade.2 * (1.0 - 0.15 * weather.overcast),
            ice: season.ice,
            foliage: season.foliage,
            mist: mist / (1.0 + weather.wind.max(0.0)),
            moon: ambience.moon,
            night,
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

    fn hour(&self, at: f32) -> HourLook {
        let next = self.hours.partition_point(|hour| hour.at < at).clamp(1, self.hours.len() - 1);
        let (before, after) = (&self.hours[next - 1], &self.hours[next]);
        let share = f32::inverse_lerp(before.at, after.at, at).clamp(0.0, 1.0);
        HourLook {
            at,
            to_sun: Vec3::from(before.to_sun).lerp(after.to_sun.into(), share).into(),
            sun: before.sun.mixed(after.sun, share),
            sky: before.sky.mixed(after.sky, share),
            zenith: before.zenith.mixed(after.zenith, share),
            horizon: before.horizon.mixed(after.horizon, share),
            mist: before.mist.lerp(after.mist, share),
        }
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
            assert!(air.skylight.max_element() > 0.1, "{id}");
        }
    }
}
