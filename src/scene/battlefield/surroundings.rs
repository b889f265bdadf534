//! The land around the arenas: rolling ground, scenery, the paths out, and the site that is fought over.

use bevy::prelude::*;

use super::{
    field::{APOTHEM, ArenaLayout, SPACING, direction},
    setting::{DioramaBuilder, LOOKS, PropLimits, TerrainLook},
};
use crate::{
    content::PlaceId,
    scene::{landmark, lifted, parts::placed, scatter},
};

/// The height of the land at the arenas' feet.
pub const GROUND: f32 = -0.22;
const EXTENT: Rect = Rect { min: Vec2::new(-34.0, -34.0), max: Vec2::new(34.0, 18.0) };
const FACET: f32 = 1.3;
const PATH_LENGTH: f32 = 16.0;
const SITE_SCALE: f32 = 3.0;

pub struct Surroundings<'a> {
    field: &'a ArenaLayout,
    setting: &'a TerrainLook,
    /// The centre of each exit, and the way out of it.
    exits: Vec<(Vec2, Vec2)>,
    site: Option<(PlaceId, Vec2)>,
}

impl<'a> Surroundings<'a> {
    pub fn new(
        field: &'a ArenaLayout,
        setting: &'a TerrainLook,
        exits: Vec<(Vec2, Vec2)>,
        site: Option<PlaceId>,
    ) -> Self {
        let mut land = Self { field, setting, exits, site: None };
        land.site = site.zip(land.spot_for_site());
        land
    }

    pub fn build(&self, builder: &mut DioramaBuilder) {
        self.lay_ground(builder);
        self.plant_scenery(builder);
        for &(centre, way) in &self.exits {
            self.lay_path(builder, centre, way);
        }
        if let Some((place, spot)) = self.site {
            builder.solid.append(&landmark(place), placed(lifted(spot, GROUND), [0.0; 3], SITE_SCALE));
            builder.shadows.cast(lifted(spot - Vec2::Y * 0.6, GROUND), SITE_SCALE * 0.7, 1.0);
        }
    }

    /// The free cell, next to an arena and hiding none, that is most in view.
    fn spot_for_site(&self) -> Option<Vec2> {
        let cells = self
            .field
            .centres
            .iter()
            .flat_map(|&centre| (0..6).map(move |way| centre + direction(way) * SPACING * 0.8));
        let free = |spot: &Vec2| self.field.headroom(*spot, 1.2, 0.0) > 3.0 && self.off_path(*spot) > 2.2;
        let remoteness = |spot: &Vec2| (*spot - Vec2::new(1.0, -1.5)).length() + (-spot.y - 3.5).max(0.0) * 2.0;
        cells.filter(free).min_by(|a, b| remoteness(a).total_cmp(&remoteness(b)))
    }

    fn off_path(&self, spot: Vec2) -> f32 {
        let distance = |&(centre, way): &(Vec2, Vec2)| {
            spot.distance(centre + way * (spot - centre).dot(way).clamp(0.0, PATH_LENGTH))
        };
        self.exits.iter().map(distance).fold(f32::INFINITY, f32::min)
    }

    /// How far `spot` is from everything that needs level ground.
    fn wildness(&self, spot: Vec2) -> f32 {
        let off_site =
            self.site.map_or(f32::INFINITY, |(_, site)| spot.distance(site - Vec2::Y * 0.4) - SITE_SCALE * 0.7);
        self.field.beyond(spot).min(self.off_path(spot) - 0.7).min(off_site)
    }

    fn height(&self, spot: Vec2) -> f32 {
        let swell = 0.65 + 0.35 * (spot.x * 0.55 + 1.0).sin() * (spot.y * 0.7).cos();
        let rise = (self.wildness(spot) - 1.3).clamp(0.0, 6.0) * self.setting.relief * swell;
        GROUND + rise.min(self.field.headroom(spot, 1.0, 0.0) * 0.3)
    }

    fn lay_ground(&self, builder: &mut DioramaBuilder) {
        let count = (EXTENT.size() / FACET).as_uvec2();
        let corner = |x: u32, z: u32| {
            let astray = Vec2::new(scatter(x, z), scatter(z + 500, x)) * 0.6;
            let spot = EXTENT.min + (UVec2::new(x, z).as_vec2() + astray) * FACET;
            lifted(spot, self.height(spot))
        };
        let rows: Vec<Vec<_>> = (0..=count.y).map(|z| (0..=count.x).map(|x| corner(x, z)).collect()).collect();
        let (wild, rock) = (builder.snowed(builder.dyes.named("wild"), 0.92), builder.dyes.named("rock"));
        for (far, near) in rows.iter().zip(&rows[1..]) {
            for x in 0..count.x as usize {
                for corners in [[far[x], near[x], near[x + 1]], [far[x], near[x + 1], far[x + 1]]] {
                    if self.is_under_an_arena(corners) {
                        continue;
                    }
                    let [a, b, c] = corners;
                    let steepness = 1.0 - (b - a).cross(c - a).normalize().y;
                    let paint = wild.mixed(rock, (steepness * 6.0 - 0.4).clamp(0.0, 1.0));
                    let mottled = paint.shaded(0.92 + 0.16 * builder.chance());
                    builder.solid.triangle(corners, mottled);
                }
            }
        }
    }

    fn is_under_an_arena(&self, corners: [Vec3; 3]) -> bool {
        let [a, b, c] =
            corners.map(|corner| self.field.arena_at(corner.xz()).filter(|_| self.field.beyond(corner.xz()) < -0.25));
        a.is_some() && a == b && b == c
    }

    fn plant_scenery(&self, builder: &mut DioramaBuilder) {
        const STEP: f32 = 1.15;
        let lots: Vec<_> =
            self.setting.scenery.iter().flat_map(|(prop, share)| (0..*share).map(move |_| prop)).collect();
        let count = (EXTENT.size() / STEP).as_uvec2();
        for cell in (0..count.x).flat_map(|x| (0..count.y).map(move |z| UVec2::new(x, z))) {
            let spot = EXTENT.min + (cell.as_vec2() + Vec2::new(builder.chance(), builder.chance()) * 0.8) * STEP;
            // Far scenery is mostly behind the panels, and not worth its triangles.
            let density = (1.2 - self.field.beyond(spot) / 4.5).clamp(0.13, 0.8);
            let room = self.wildness(spot);
            if !(0.35..11.0).contains(&room) || builder.chance() > density {
                continue;
            }
            let prop = lots[(builder.chance() * lots.len() as f32) as usize];
            let yaw = builder.chance() * 360.0;
            let headroom = |half_width| PropLimits::under(self.headroom(spot, half_width).min(0.3 + room * 2.6));
            builder.plant(prop, lifted(spot, self.height(spot)), yaw, headroom);
        }
    }

    /// As the field's, but the site and the start of each path must stay in view too.
    fn headroom(&self, spot: Vec2, half_width: f32) -> f32 {
        let paths = self.exits.iter().map(|&(centre, way)| centre + way * (APOTHEM + 1.0));
        let sights = paths.chain(self.site.map(|(_, site)| site));
        let before =
            sights.map(|sight| spot - sight).filter(|offset| offset.y > 0.0 && offset.x.abs() < 1.4 + half_width);
        before
            .map(|offset| offset.y * 0.6)
            .fold(self.field.headroom(spot, half_width * 1.4, 0.0) * 0.8 - GROUND, f32::min)
    }

    fn lay_path(&self, builder: &mut DioramaBuilder, centre: Vec2, way: Vec2) {
        const STRIDE: f32 = 0.8;
        let [track, arrow] = ["track", "way-out"].map(|name| builder.dyes.named(name));
        let edges = |step: u32| {
            let along = APOTHEM - 0.1 + step as f32 * STRIDE;
            let middle = centre + way * along + way.perp() * 0.2 * (step as f32 * 0.7).sin();
            let height = if step == 0 { 0.01 } else { GROUND + 0.04 };
            [1.0, -1.0]
                .map(|side| lifted(middle + way.perp() * side * (0.55 + 0.15 * scatter(step, side as u32)), height))
        };
        for step in 0..((PATH_LENGTH - APOTHEM) / STRIDE) as u32 {
            let ([a, b], [c, d]) = (edges(step), edges(step + 1));
            let paint = track.shaded(0.9 + 0.2 * builder.chance());
            builder.solid.sheet(&[a, c, d, b], paint);
        }
        for (along, height) in [(APOTHEM + 0.1, 0.03), (APOTHEM + 0.6, -0.05)] {
            let outline = [(0.0, 0.0), (-0.22, 0.4), (-0.02, 0.4), (0.24, 0.0), (-0.02, -0.4), (-0.22, -0.4)];
            builder
                .solid
                .sheet(&outline.map(|(x, z)| lifted(centre + way.rotate(Vec2::new(along + x, z)), height)), arrow);
        }
        let far_side = way.perp() * -way.x.signum();
        let post = centre + way * (APOTHEM + 0.45) + far_side * 0.9;
        builder.plant(&LOOKS.signpost, lifted(post, GROUND), if way.x < 0.0 { 180.0 } else { 0.0 }, |_| {
            PropLimits::under(2.0)
        });
    }
}
