// What every layer shares: the season's and the hour's light, the clock, noise, and the air between a thing and the eye.
#define_import_path moons::air

#import bevy_pbr::mesh_view_bindings::view
#ifdef PREPASS_PIPELINE
#import bevy_render::globals::Globals
@group(0) @binding(1) var<uniform> globals: Globals;
#else
#import bevy_pbr::mesh_view_bindings::globals
#endif

// air/setting.rs explains each field.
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
    zenith: vec3f,
    overcast: f32,
    horizon: vec3f,
    night: f32,
    shade_tint: vec3f,
    saturation: f32,
    light_tint: vec3f,
    ice: f32,
    firelight: vec3f,
    mist: f32,
    moon: f32,
    underground: f32,
    foliage: f32,
}

struct Stance {
    party: vec3f,
    motion: f32,
    clearing: vec3f,
    grid: f32,
    focus: f32,
    dry_below: f32,
}

struct Lamplight {
    places: array<vec4f, 48>,
    colours: array<vec4f, 48>,
    count: u32,
}

struct Setting {
    air: Air,
    stance: Stance,
    lamps: Lamplight,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> now: Setting;

const SNOW = vec3f(0.80, 0.85, 0.92);
const CLOUD_HEIGHT: f32 = 7.0;

fn clock() -> f32 {
    return globals.time * now.stance.motion;
}

// A smooth wave of period 1, far cheaper than a sine.
fn wave(phase: f32) -> f32 {
    let ramp = abs(fract(phase) * 2.0 - 1.0);
    return ramp * ramp * (6.0 - 4.0 * ramp) - 1.0;
}

fn chance(cell: vec2f) -> f32 {
    let seed = bitcast<vec2u>(vec2i(cell)) * vec2u(0x9e3779b9u, 0x85ebca6bu);
    let mixed = (seed.x ^ (seed.y + (seed.x >> 15u))) * 0x7feb352du;
    return f32(((mixed ^ (mixed >> 15u)) * 0x846ca68bu) >> 8u) / 16777216.0;
}

// From 0 to 1, with features about 1 wide.
fn noise(spot: vec2f) -> f32 {
    let cell = floor(spot);
    let part = spot - cell;
    let ease = part * part * (3.0 - 2.0 * part);
    let near = mix(chance(cell), chance(cell + vec2f(1.0, 0.0)), ease.x);
    return mix(near, mix(chance(cell + vec2f(0.0, 1.0)), chance(cell + 1.0), ease.x), ease.y);
}

// Each octave is turned, so that the lattice does not show.
fn finer(spot: vec2f) -> vec2f {
    return vec2f(1.7 * spot.x - 1.2 * spot.y, 1.2 * spot.x + 1.7 * spot.y) + 17.3;
}

fn billows(spot: vec2f) -> f32 {
    let second = finer(spot);
    let third = finer(second);
#ifdef HIGH
    let fourth = finer(third);
    return 0.5 * noise(spot) + 0.26 * noise(second) + 0.13 * noise(third) + 0.07 * noise(fourth) + 0.04 * noise(finer(fourth));
#else
    return 0.57 * noise(spot) + 0.28 * noise(second) + 0.15 * noise(third);
#endif
}

// Above 0 within a cloud.
fn cloud_over(spot: vec2f) -> f32 {
    return billows(spot * 0.085 + clock() * vec2f(-0.012, -0.004)) - 0.585 + 0.26 * now.air.overcast;
}

fn project(position: vec3f) -> vec4f {
    return view.clip_from_world * vec4f(position, 1.0);
}

// Moves a point along the line of sight, so that it stays put on screen but wins the depth test.
fn nearer(position: vec3f, distance: f32) -> vec3f {
    let to_eye = view.world_position - position;
    return position + to_eye * min(distance * inverseSqrt(dot(to_eye, to_eye)), 0.3);
}

fn flash() -> f32 {
    return now.air.lightning * step(0.955, fract(clock() * 0.17)) * (0.6 + 0.4 * wave(clock() * 13.0));
}

fn skylight() -> vec3f {
    return now.air.skylight + flash() * vec3f(0.35, 0.38, 0.5);
}

fn level_light() -> vec3f {
    return skylight() + now.air.sunlight * now.air.to_sun.y;
}

fn brightness(colour: vec3f) -> f32 {
    return dot(colour, vec3f(0.27, 0.62, 0.11));
}

fn graded(colour: vec3f) -> vec3f {
    let level = brightness(colour);
    let tint = mix(now.air.shade_tint, now.air.light_tint, saturate(level * 2.2));
    return max(mix(vec3f(level), colour, now.air.saturation), vec3f(0.0)) * tint;
}

// The weather's veil, and then the distance's. `depth` is along the line of sight.
fn hazed(colour: vec3f, depth: f32) -> vec3f {
    let focus = now.stance.focus;
    let behind = saturate((depth - 0.7 * focus) / (0.8 * focus + 7.0));
    let veiled = mix(colour, now.air.haze.rgb, now.air.haze.a * (0.15 + 0.85 * behind * behind));
    let far = max(depth - focus, 0.0) * (1.0 + 7.0 * now.air.haze.a + 9.0 * now.air.underground) / (150.0 + 2.5 * focus);
    return mix(veiled, now.air.horizon, far / (1.0 + far));
}

// It lies in the low ground, in `patches` from 0 to 1.
fn misted(colour: vec3f, height: f32, patches: f32) -> vec3f {
    let low = saturate((0.3 + 0.75 * patches - height) * 1.7) * saturate(0.45 + height * 4.0);
    return mix(colour, (now.air.horizon + level_light()) * 0.5, now.air.mist * low * (0.12 + 0.88 * patches));
}
