//! The realm: its land, calendar and weather, and what each party knows of them.

mod blueprint;
mod calendar;
mod dwellers;
mod flavour;
mod generate;
mod knowledge;
mod lairs;
mod land;
mod weather;

pub use self::{
    calendar::{date_of, dawn_if_all_sleep, is_last_day, is_night, is_the_last_week, last_day, today},
    dwellers::{TableRow, day_watch, dwellers, entry, likelihood, night_watch, road_watch, source_of_chaos},
    flavour::{fresh_line, lines_on, tell_flavour},
    generate::generate,
    knowledge::{chart, chart_common_knowledge, reveal, site_as_known},
    lairs::{keeps_a_secret, lair_at, lair_fight, nearest_secret},
    land::{
        dwelling_at, dwellings, here, is_underground, knows_place, locals, place_at, places, raise_realm, region_at,
        region_hexes, region_name, site_at, terrain_here, unfound_sites, unknown_regions, walks_from, ways_from,
    },
    weather::{Foretelling, foretell, has_quirk, known_weather, weather_on},
};
use bevy::prelude::App;

use crate::rules::model::realm::{Realm, WeatherRecord};

pub fn plugin(app: &mut App) {
    app.init_resource::<Realm>().init_resource::<WeatherRecord>();
    app.add_plugins((calendar::plugin, weather::plugin, knowledge::plugin, lairs::plugin, flavour::plugin));
}
