// All that is not solid: soft shadows, smoke, marks, the sky, clouds, what falls from them, and the panels' fills.

#import bevy_pbr::mesh_functions::get_world_from_local
#import bevy_pbr::mesh_view_bindings::view
#import moons::air::{CLOUD_HEIGHT, chance, clock, cloud_over, flash, level_light, nearer, now, project, wave}
#import moons::heavens::{cloud_colour, whole_sky}
#import moons::poses::{LandVertex, standing}

struct Painted {
    @builtin(position) clip: vec4f,
    @location(0) colour: vec4f,
}

struct Sighted {
    @builtin(position) clip: vec4f,
    // Where it is on the screen, from -1 to 1.
    @location(0) screen: vec2f,
}

@fragment
fn paint(in: Painted) -> @location(0) vec4f {
    return in.colour;
}

// A puff faces the viewer, and swells and thins as it climbs. Its swatch is its turn, and its footing a corner.
fn smoke(vertex: LandVertex) -> Painted {
    let age = fract(clock() * 0.16 + vertex.season.x);
    let drift = vec3f((0.2 + 0.45 * now.air.wind) * age * age + 0.04 * age * wave(age * 1.5 + vertex.season.x * 3.0), 0.85 * age, 0.0);
    let corner = view.world_from_view[0].xyz * vertex.footing.x + view.world_from_view[1].xyz * vertex.footing.y;
    let position = vertex.position + drift + corner * (0.025 + 0.11 * age);
    let alpha = 0.42 * mix(0.75, 1.0, vertex.colour.a) * (1.0 - age) * saturate(age * 30.0);
    return Painted(project(position), vec4f(vertex.colour.rgb * level_light(), alpha));
}

@vertex
fn shadow(vertex: LandVertex) -> Painted {
    if vertex.season.x > 0.0 {
        return smoke(vertex);
    }
    let there = select(1.0, standing(vec3f(vertex.footing.x, vertex.position.y, vertex.footing.y)), vertex.season.y > 0.0);
#ifdef HIGH
    // The sun casts true shadows, so this is only the dark at a thing's foot.
    let fallen = vertex.position;
    let strength = 0.42 * there * (1.0 - now.air.mist);
#else
    let fallen = vertex.position - vec3f(now.air.to_sun.x, 0.0, now.air.to_sun.z) * vertex.season.w / (now.air.to_sun.y + 0.25);
    let strength = there * (0.55 + 0.45 * saturate(now.air.sunlight.g * 1.6));
#endif
    return Painted(project(nearer(fallen, 0.12)), vec4f(vertex.colour.rgb, vertex.colour.a * strength));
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

fn sight_through(screen: vec2f) -> vec3f {
    let near = view.view_from_clip * vec4f(screen, 1.0, 1.0);
    return normalize((view.world_from_view * vec4f(near.xyz / near.w, 0.0)).xyz);
}

// The depth at which the line of sight through `screen` comes down to `height`; 0 if it never does.
fn depth_of_level(screen: vec2f, height: f32) -> f32 {
    let sight = sight_through(screen);
    let clip = project(view.world_position + sight * abs(view.world_position.y - height) / max(-sight.y, 1e-5));
    return select(0.0, saturate(clip.z / clip.w), sight.y < 0.0);
}

// The mesh's corners are those of the screen. The sky's lower ones come up to just under the horizon.
@vertex
fn sky(@location(0) corner: vec3f) -> Sighted {
    let forward = -view.world_from_view[2].xyz;
    let horizon = view.clip_from_view * vec4f(0.0, -forward.y / length(forward.xz) - 0.12, -1.0, 1.0);
    let screen = vec2f(corner.x, clamp(horizon.y / horizon.w, corner.y, 1.0));
    return Sighted(vec4f(screen, 0.0, 1.0), screen);
}

@fragment
fn paint_sky(in: Sighted) -> @location(0) vec4f {
    let dither = (chance(in.clip.xy) - 0.5) * 0.02;
    return vec4f(whole_sky(sight_through(in.screen)) * (1.0 + dither), 1.0);
}

@vertex
fn clouds(@location(0) corner: vec3f) -> Sighted {
    return Sighted(vec4f(corner.xy, 1.0, 1.0), corner.xy);
}

// Seen from above them. They keep to the edges of the picture, and leave the land to be read.
@fragment
fn paint_clouds(in: Sighted) -> @location(0) vec4f {
    let sight = sight_through(in.screen);
    let above = view.world_position.y - CLOUD_HEIGHT;
    let spot = view.world_position.xz + sight.xz * above / max(-sight.y, 0.02);
    let parted = 0.3 * smoothstep(1.05, 0.35, length(in.screen)) + 0.08 * now.air.overcast;
    let thickness = cloud_over(spot) - parted;
    let sunward = cloud_over(spot + now.air.to_sun.xz * 0.9) - parted;
    let near = smoothstep(12.0 - 10.0 * now.air.overcast, 40.0 - 30.0 * now.air.overcast, above);
    let alpha = 0.8 * smoothstep(0.0, 0.16, thickness) * near * smoothstep(0.03, 0.3, -sight.y) * (1.0 - now.air.underground);
    return vec4f(cloud_colour(0.0, (sunward - thickness) * 0.4 - 0.03) * 0.88, alpha);
}

// Rain, snow and leaves fall across the screen. `lot` is a particle's place on it and its turn to be shown.
// They show only in front of what is nearer than the level `dry_below`, and so never over a cavern's floor.
@vertex
fn downfall(@location(0) lot: vec3f, @location(2) corner: vec2f) -> Painted {
    let fall = now.air.downfall;
    let near = 0.5 + 0.7 * fract(lot.z * 97.0);
    let flutter = saturate(1.0 - fall.y);
    let heading = vec2f(now.air.wind * (0.25 + 0.6 * flutter), -1.0);
    let sway = flutter * 0.012 * wave(clock() * 0.3 + lot.x * 31.0);
    let centre = fract(lot.xy + heading * fall.y * near * clock() * vec2f(0.56, 1.0)) * 2.1 - 1.05;
    let along = normalize(heading + vec2f(sway * 90.0, 0.0));
    let offset = vec2f(-along.y, along.x) * corner.x * fall.z + along * corner.y * fall.w;
    let size = near * step(lot.z, fall.x * (1.0 - now.air.underground)) * vec2f(view.viewport.w / view.viewport.z, 1.0);
    let tint = mix(vec3f(1.0), level_light(), now.air.downfall_colour.a) * (0.7 + 0.3 * near);
    let colour = vec4f(now.air.downfall_colour.rgb * tint, mix(0.4, 0.9, flutter));
    let screen = centre + vec2f(sway, 0.0) + offset * size;
    return Painted(vec4f(screen, depth_of_level(screen, now.stance.dry_below), 1.0), colour);
}

// A ribbon down the screen, which takes a new way for each flash. `joint` is its side, its height and its number.
@vertex
fn bolt(@location(0) joint: vec3f) -> Painted {
    let strike = floor(clock() * 0.17);
    let foot = vec2f(chance(vec2f(strike, 1.0)) * 1.6 - 0.8, chance(vec2f(strike, 2.0)) * 0.35 + 0.1);
    let astray = (chance(vec2f(strike, joint.z + 3.0)) - 0.5) * 0.07 + joint.y * (chance(vec2f(strike, 0.0)) - 0.5) * 0.4;
    let width = joint.x * (0.0012 + 0.003 * joint.y) * step(0.01, flash()) * (1.0 - now.air.underground);
    return Painted(vec4f(foot.x + astray + width, mix(foot.y, 1.0, joint.y), 1.0, 1.0), vec4f(2.6, 2.7, 4.0, 1.0));
}
