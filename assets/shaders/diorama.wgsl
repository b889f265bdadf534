// Every layer of the diorama. Work is done per vertex wherever it can be, as a software renderer pays dearly per pixel.

#import bevy_pbr::mesh_functions::get_world_from_local
#import bevy_pbr::mesh_view_bindings::{globals, view}

struct Air {
    palette: array<vec4f, 11>,
    haze: vec4f,
    downfall_colour: vec4f,
    downfall: vec4f,
    to_sun: vec3f,
    snowline: f32,
    sunlight: vec3f,
    wind: f32,
    skylight: vec3f,
    lightning: f32,
    firelight: vec3f,
    motion: f32,
    party: vec3f,
    clearing: f32,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> air: Air;

const GRASS = 0;
const MEADOW = 1;
const SHALLOWS = 2;
const DEEPS = 3;
const SNOW = vec3f(0.80, 0.84, 0.90);
const PAPER = vec3f(0.72, 0.59, 0.35);
const INK = vec3f(0.16, 0.085, 0.035);

// Land meshes are in world space.
struct LandVertex {
    @location(0) position: vec3f,
    // Its length is the baked shade.
    @location(1) normal: vec3f,
    // Ground: the depth of water, and how unknown the land is. Scenery: the foot of its tree, in X and Z.
    @location(2) footing: vec2f,
    // The seasonal swatch, how much of it to add, the height as snow feels it, and the height up a tree.
    // The last is negative up a peak, which stoops rather than shrinks for the party.
    @location(4) season: vec4f,
    @location(5) colour: vec4f,
}

struct Painted {
    @builtin(position) clip: vec4f,
    @location(0) colour: vec4f,
}

struct Ground {
    @builtin(position) clip: vec4f,
    // Alpha is the brightness of blank parchment here.
    @location(0) colour: vec4f,
    // X and Z, then the footing.
    @location(1) spot: vec4f,
}

struct DryGround {
    @builtin(position) clip: vec4f,
    // Alpha is the strength of the grid.
    @location(0) colour: vec4f,
    // X and Z, and the sharpness of the grid.
    @location(1) spot: vec3f,
}

fn clock() -> f32 {
    return globals.time * air.motion;
}

// A smooth wave of period 1, far cheaper than a sine.
fn wave(phase: f32) -> f32 {
    let ramp = abs(fract(phase) * 2.0 - 1.0);
    return ramp * ramp * (6.0 - 4.0 * ramp) - 1.0;
}

fn project(position: vec3f) -> vec4f {
    return view.clip_from_world * vec4f(position, 1.0);
}

// Moves a point along the line of sight, so that it stays put on screen but wins the depth test.
fn nearer(position: vec3f, distance: f32) -> vec3f {
    return position + normalize(view.world_position - position) * distance;
}

fn skylight() -> vec3f {
    let flash = step(0.965, fract(clock() * 0.17)) * (0.6 + 0.4 * wave(clock() * 13.0));
    return air.skylight + air.lightning * flash * vec3f(0.35, 0.38, 0.5);
}

fn level_light() -> vec3f {
    return skylight() + air.sunlight * air.to_sun.y;
}

fn light(position: vec3f, normal: vec3f, sunny: f32) -> vec3f {
    let to_fire = air.party + vec3f(0.0, 0.45, 0.0) - position;
    let range = dot(to_fire, to_fire);
    let flicker = 1.0 + 0.07 * wave(clock() * 2.3) + 0.05 * wave(clock() * 5.9);
    let fire = flicker * max(0.55 + 0.45 * dot(normal, to_fire) * inverseSqrt(range + 0.01), 0.0) / (0.6 + range * (0.7 + 0.2 * range));
    return skylight() * (0.62 + 0.38 * normal.y) + air.sunlight * sunny * max(dot(normal, air.to_sun), 0.0) + air.firelight * fire;
}

fn lit_land(vertex: LandVertex, swatch: vec3f) -> vec3f {
    let shade = length(vertex.normal);
    let normal = vertex.normal / shade;
    let snow = smoothstep(0.0, 0.16, vertex.season.z - air.snowline) * smoothstep(0.15, 0.45, normal.y);
    let hue = mix(vertex.colour.rgb + swatch * vertex.season.y, SNOW * mix(vec3f(0.8, 0.9, 1.05), vec3f(1.0), saturate(shade * 5.0 - 4.0)), snow);
    // Colours drain away in dim light.
    let albedo = mix(hue, dot(hue, vec3f(0.3, 0.55, 0.15)) * vec3f(0.85, 1.05, 1.45), 0.2 * saturate(1.0 - air.sunlight.r * 4.0) * vertex.colour.a);
    let drift = vertex.position.xz * 0.045 + clock() * vec2f(0.006, 0.002);
    let cloud = smoothstep(0.1, 0.7, wave(drift.x + 0.2 * wave(drift.y * 1.7)) * wave(drift.y + drift.x * 0.4));
    return albedo * mix(vec3f(1.0), light(vertex.position, normal, 1.0 - 0.3 * cloud) * shade, vertex.colour.a);
}

// `up_screen` runs from -1 at the bottom to 1 at the top.
fn hazed(colour: vec3f, up_screen: f32) -> vec3f {
    let far = saturate(0.5 + 0.5 * up_screen);
    return mix(colour, air.haze.rgb, air.haze.a * (0.15 + 0.85 * far * far));
}

// 0 for a tree that stands in the party's way, and 1 for one that is clear of it.
fn standing(foot: vec2f) -> f32 {
    return smoothstep(air.clearing - 0.25, air.clearing, distance(foot, before_party(0.2)));
}

// A spot this far from the party towards the viewer.
fn before_party(distance: f32) -> vec2f {
    return air.party.xz + normalize(view.world_from_view[2].xz) * distance;
}

@vertex
fn ground(vertex: LandVertex) -> Ground {
    let turf = mix(air.palette[GRASS].rgb, air.palette[MEADOW].rgb, vertex.season.x);
    let slope = 0.8 + 0.2 * dot(normalize(vertex.normal), air.to_sun) / air.to_sun.y;
    let colour = vec4f(lit_land(vertex, turf), vertex.season.w * slope);
    return Ground(project(vertex.position), colour, vec4f(vertex.position.xz, vertex.footing));
}

@vertex
fn dry_ground(vertex: LandVertex) -> DryGround {
    let clip = project(vertex.position);
    let pixel = 2.0 * clip.w / (view.clip_from_view[1][1] * view.viewport.w);
    let turf = mix(air.palette[GRASS].rgb, air.palette[MEADOW].rgb, vertex.season.x);
    let colour = vec4f(hazed(lit_land(vertex, turf), clip.y / clip.w), saturate(0.3 - pixel * 3.5) * (1.0 - 0.5 * air.haze.a));
    return DryGround(clip, colour, vec3f(vertex.position.xz, 1.0 / (0.008 + pixel * 1.1)));
}

fn distance_to_grid(spot: vec2f) -> f32 {
    let cell = vec2f(1.7320508, 3.0);
    let folded = abs(fract(spot / cell + 0.5) - 0.5) * cell;
    let across = cell * 0.5 - folded;
    let slant = vec2f(0.5, 0.8660254);
    return 0.8660254 - min(max(folded.x, dot(folded, slant)), max(across.x, dot(across, slant)));
}

fn water(spot: vec2f, depth: f32, pixel: f32) -> vec3f {
    let time = clock();
    let swell = wave(spot.x * 0.37 + spot.y * 0.21 + time * 0.05) + wave(spot.y * 0.53 - spot.x * 0.17 - time * 0.04);
    let body = mix(air.palette[SHALLOWS].rgb, air.palette[DEEPS].rgb, saturate(depth * (1.6 - 0.6 * depth)));
    let surf = smoothstep(0.6, 1.0, wave(depth * 5.0 + time * 0.16 + swell * 0.14)) * saturate(1.0 - depth * 2.4);
    let crest = smoothstep(0.8, 1.0, wave(spot.y * 1.7 + swell * 0.22 + wave(spot.x * 0.9) * 0.08)) * saturate(wave(spot.x * 0.45 + spot.y * 0.6 + swell * 0.5) - 0.35);
    let foam = max(saturate(1.3 - depth * 24.0) * 0.8, surf * 0.4) + crest * saturate(0.085 - pixel * 1.1);
    return mix(body * (1.0 + saturate(0.04 - pixel * 0.5) * swell), SNOW, foam) * level_light();
}

fn parchment(spot: vec2f, unknown: f32, brightness: f32, grid: f32) -> vec3f {
    let margin = saturate((1.0 - unknown) * 2.0);
    let hatch = smoothstep(0.2, 0.9, wave((spot.x + spot.y) * 5.0)) * saturate(margin * 2.5);
    let ink = max(grid * 0.2, hatch * 0.2) + margin * margin * margin * 0.6;
    // Paper takes little of the light's colour, so that it is still paper at night.
    let lit = level_light();
    return mix(PAPER * brightness, INK, ink) * mix(lit, vec3f(lit.g), 0.88) * (0.65 + 0.35 * saturate(lit.g * 1.4));
}

// About how much ground one pixel covers.
fn pixel_size(spot: vec2f) -> f32 {
    return abs(dpdx(spot.x)) + abs(dpdx(spot.y));
}

fn grid_line(spot: vec2f, pixel: f32) -> f32 {
    return saturate(1.0 - distance_to_grid(spot) / (0.008 + pixel * 1.1));
}

fn gridded(colour: vec3f, grid: f32, pixel: f32) -> vec3f {
    return colour * (1.0 - grid * saturate(0.3 - pixel * 3.5));
}

fn finished(colour: vec3f, row: f32) -> vec4f {
    return vec4f(hazed(colour, 1.0 - 2.0 * (row - view.viewport.y) / view.viewport.w), 1.0);
}

@fragment
fn paint_dry_ground(in: DryGround) -> @location(0) vec4f {
    return vec4f(in.colour.rgb * (1.0 - in.colour.a * saturate(1.0 - distance_to_grid(in.spot.xy) * in.spot.z)), 1.0);
}

@fragment
fn paint_ground(in: Ground) -> @location(0) vec4f {
    let pixel = pixel_size(in.spot.xy);
    let grid = grid_line(in.spot.xy, pixel);
    let wet = saturate(in.spot.z / pixel);
    let blank = saturate((in.spot.w - 0.5) / pixel * 0.7);
    var colour = gridded(in.colour.rgb, grid, pixel);
    if wet > 0.0 {
        colour = mix(colour, water(in.spot.xy, in.spot.z, pixel), wet);
    }
    if blank > 0.0 {
        colour = mix(colour, parchment(in.spot.xy, in.spot.w, in.colour.a, grid), blank);
    }
    return finished(colour, in.clip.y);
}

@vertex
fn scenery(vertex: LandVertex) -> Painted {
    let swatch = air.palette[u32(vertex.season.x)];
    var position = vertex.position;
    let rise = vertex.season.w;
    if rise > 0.0 {
        let foot = vec3f(vertex.footing.x, position.y - rise, vertex.footing.y);
        position.x += rise * air.wind * 0.07 * wave(clock() * 0.35 + foot.x * 0.23 + foot.z * 0.31);
        position = foot + (position - foot) * vec3f(swatch.a, 1.0, swatch.a) * standing(vertex.footing);
    } else if rise < 0.0 && air.clearing > 0.0 {
        position.y += rise * 0.8 * (1.0 - smoothstep(1.3, 2.0, distance(vertex.footing, before_party(1.7))));
    }
    let clip = project(nearer(position, 0.08));
    let colour = lit_land(vertex, swatch.rgb);
    return Painted(clip, vec4f(hazed(colour, clip.y / clip.w), 1.0));
}

// A puff faces the viewer, and swells and thins as it climbs. Its swatch is its turn, and its footing a corner.
fn smoke(vertex: LandVertex) -> Painted {
    let age = fract(clock() * 0.16 + vertex.season.x);
    let drift = vec3f((0.2 + 0.45 * air.wind) * age * age + 0.04 * age * wave(age * 1.5 + vertex.season.x * 3.0), 0.85 * age, 0.0);
    let corner = view.world_from_view[0].xyz * vertex.footing.x + view.world_from_view[1].xyz * vertex.footing.y;
    let position = vertex.position + drift + corner * (0.08 + 0.24 * age);
    return Painted(project(position), vec4f(vertex.colour.rgb * level_light(), vertex.colour.a * (1.0 - age) * saturate(age * 12.0)));
}

@vertex
fn shadow(vertex: LandVertex) -> Painted {
    if vertex.season.x > 0.0 {
        return smoke(vertex);
    }
    let fallen = vertex.position - vec3f(air.to_sun.x, 0.0, air.to_sun.z) * vertex.season.w / (air.to_sun.y + 0.25);
    let there = select(1.0, standing(vertex.footing), vertex.season.y > 0.0);
    let strength = there * (0.55 + 0.45 * saturate(air.sunlight.g * 1.6));
    return Painted(project(nearer(fallen, 0.12)), vec4f(vertex.colour.rgb, vertex.colour.a * strength));
}

@vertex
fn figure(
    @builtin(instance_index) instance: u32,
    @location(0) local: vec3f,
    @location(1) local_normal: vec3f,
    @location(5) colour: vec4f,
) -> Painted {
    let placed = get_world_from_local(instance);
    let position = (placed * vec4f(local, 1.0)).xyz;
    let normal = normalize((placed * vec4f(local_normal, 0.0)).xyz);
    // A lamp at the viewer's shoulder keeps miniatures readable against the sun and at night.
    let lamp = max(dot(normal, view.world_from_view[2].xyz), 0.0) * max(0.62 - 0.5 * level_light().g, 0.1);
    let lit = min(light(position, normal, 1.0) + lamp * vec3f(1.0, 0.9, 0.8), vec3f(1.5));
    return Painted(project(position), vec4f(colour.rgb * mix(vec3f(1.0), lit, colour.a), 1.0));
}

@vertex
fn decal(@builtin(instance_index) instance: u32, @location(0) local: vec3f, @location(5) colour: vec4f) -> Painted {
    return Painted(project(nearer((get_world_from_local(instance) * vec4f(local, 1.0)).xyz, 0.16)), colour);
}

@vertex
fn marking(@builtin(instance_index) instance: u32, @location(0) local: vec3f, @location(5) colour: vec4f) -> Painted {
    let clip = project((get_world_from_local(instance) * vec4f(local, 1.0)).xyz);
    return Painted(vec4f(clip.xy, clip.w * 0.99, clip.w), colour);
}

@vertex
fn backing(@location(0) clip: vec3f, @location(5) colour: vec4f) -> Painted {
    return Painted(vec4f(clip, 1.0), colour);
}

// Rain, snow and leaves fall across the screen. `lot` is a particle's place on it and its turn to be shown.
@vertex
fn downfall(@location(0) lot: vec3f, @location(2) corner: vec2f) -> Painted {
    let near = 0.5 + 0.7 * fract(lot.z * 97.0);
    let flutter = saturate(1.0 - air.downfall.y);
    let heading = vec2f(air.wind * (0.25 + 0.6 * flutter), -1.0);
    let sway = flutter * 0.012 * wave(clock() * 0.3 + lot.x * 31.0);
    let centre = fract(lot.xy + heading * air.downfall.y * near * clock() * vec2f(0.56, 1.0)) * 2.1 - 1.05;
    let along = normalize(heading + vec2f(sway * 90.0, 0.0));
    let offset = vec2f(-along.y, along.x) * corner.x * air.downfall.z + along * corner.y * air.downfall.w;
    let size = near * step(lot.z, air.downfall.x) * vec2f(view.viewport.w / view.viewport.z, 1.0);
    let tint = mix(vec3f(1.0), level_light(), air.downfall_colour.a) * (0.7 + 0.3 * near);
    let colour = vec4f(air.downfall_colour.rgb * tint, mix(0.4, 0.9, flutter));
    return Painted(vec4f(centre + vec2f(sway, 0.0) + offset * size, 1.0, 1.0), colour);
}

@fragment
fn paint(in: Painted) -> @location(0) vec4f {
    return in.colour;
}
