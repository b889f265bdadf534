// Where a vertex is at this moment: trees sway, creatures go about their day, and miniatures move their limbs.
#define_import_path moons::poses

#import bevy_pbr::mesh_functions::{get_tag, get_world_from_local}
#import bevy_pbr::mesh_view_bindings::view
#import moons::air::{clock, now, wave}

// Land meshes are in world space. `Vertex` in land/mesh.rs says what each layer keeps in these.
struct LandVertex {
    @location(0) position: vec3f,
    @location(1) normal: vec3f,
    @location(2) footing: vec2f,
    @location(3) shelter: vec4f,
    @location(4) season: vec4f,
    @location(5) colour: vec4f,
}

struct Posed {
    position: vec3f,
    normal: vec3f,
}

const TAU = 6.2831853;

// The order of `Gait` in land/nooks.rs.
const BREATHE = 1u;
const WORK = 2u;
const GRAZE = 3u;
const WALK = 4u;
const FLY = 5u;
const SAIL = 6u;
const SPIN = 7u;
const TURN = 8u;
const FLOAT = 9u;
const FLICKER = 10u;
const FLUTTER = 11u;
const POUR = 12u;

fn spun(pair: vec2f, angle: f32) -> vec2f {
    let turn = vec2f(cos(angle), sin(angle));
    return vec2f(pair.x * turn.x - pair.y * turn.y, pair.x * turn.y + pair.y * turn.x);
}

fn pitched(point: vec3f, angle: f32) -> vec3f {
    return vec3f(point.x, spun(point.yz, angle));
}

fn yawed(point: vec3f, angle: f32) -> vec3f {
    let level = spun(point.zx, angle);
    return vec3f(level.y, point.y, level.x);
}

fn rolled(point: vec3f, angle: f32) -> vec3f {
    return vec3f(spun(point.xy, angle), point.z);
}

// 0 for a tree that stands in the way of the party or the eye, and 1 for one that is clear of both.
fn standing(foot: vec3f) -> f32 {
    let clearing = now.stance.clearing;
    let clear = saturate((distance(foot.xz, clearing.xy) - clearing.z) * 4.0 + 1.0);
#ifdef PREPASS_PIPELINE
    return clear;
#else
    return clear * saturate(distance(foot, view.world_position) * 3.0 - 2.6);
#endif
}

fn swayed(vertex: LandVertex) -> vec3f {
    let rise = vertex.season.w;
    if rise <= 0.0 {
        return vertex.position;
    }
    let foot = vec3f(vertex.footing.x, vertex.position.y - rise, vertex.footing.y);
    let lean = rise * now.air.wind * 0.07 * wave(clock() * 0.35 + foot.x * 0.23 + foot.z * 0.31);
    let fullness = now.air.palette[u32(vertex.season.x)].a;
    return foot + (vertex.position - foot + vec3f(lean, 0.0, 0.0)) * fullness * standing(foot);
}

// In the order of `Hours` in land/nooks.rs.
fn presence(hours: u32) -> f32 {
    let night = smoothstep(0.35, 0.65, now.air.night);
    let winter = smoothstep(0.35, 0.65, now.air.ice);
    var shares = array(1.0, 1.0 - night, night, 1.0 - winter, (1.0 - winter) * (1.0 - night), (1.0 - winter) * night, winter);
    return shares[hours];
}

fn enlivened(vertex: LandVertex) -> Posed {
    let gait = u32(vertex.season.x);
    let reach = vertex.season.w;
    let time = clock() + vertex.shelter.y * 97.0;
    var point = vertex.position * presence(u32(vertex.season.y));
    var normal = vertex.normal;
    var heading = vertex.shelter.x * TAU;
    var circling = 0.0;
    switch gait {
        case BREATHE: {
            point *= 1.0 + vec3f(0.02, 0.015, 0.02) * wave(time * 0.3);
        }
        case WORK: {
            let stroke = fract(time * 0.8);
            point = pitched(point, 0.5 * min(stroke * 5.0, (1.0 - stroke) * 1.25) - 0.08);
        }
        case GRAZE: {
            circling = 0.035 * (floor(time * 0.2) + smoothstep(0.0, 0.4, fract(time * 0.2))) / max(reach, 0.04) * 1.5;
            point = pitched(point, 0.16 * smoothstep(0.2, 0.8, wave(time * 0.2 + 0.3)));
        }
        case WALK: {
            circling = time * 0.055 / max(reach, 0.04);
            point = rolled(point, 0.07 * wave(time * 1.1)) + vec3f(0.0, 0.004 + 0.004 * wave(time * 2.2), 0.0);
        }
        case FLY: {
            circling = time * 0.3 / max(reach, 0.3);
            point.y += abs(point.x) * 0.6 * wave(time * 2.4) + 0.04 * wave(time * 0.23);
        }
        case SAIL: {
            circling = time * 0.022 / max(reach, 0.1);
            point = rolled(point, (0.04 + 0.05 * now.air.wind) * wave(time * 0.3));
        }
        case SPIN: {
            point = rolled(point, time * 0.8);
            normal = rolled(normal, time * 0.8);
        }
        case TURN: {
            heading += time * 0.25;
        }
        case FLOAT: {
            point.y += 0.028 * wave(time * 0.22);
        }
        case FLICKER: {
            point *= 1.0 + vec3f(-0.08, 0.2, -0.08) * (0.6 * wave(time * 2.3) + 0.4 * wave(time * 5.1));
        }
        case FLUTTER: {
            let away = length(point);
            point.z += away * (0.14 + 0.06 * now.air.wind) * wave(time * 0.9 - away * 4.0);
        }
        case POUR: {
            point.y -= reach * fract(time * 0.6);
        }
        default: {}
    }
    if gait >= GRAZE && gait <= SAIL {
        point.x -= reach;
    }
    let pivot = vec3f(vertex.footing.x, vertex.season.z, vertex.footing.y);
    return Posed(pivot + yawed(point, heading + circling), yawed(normal, heading + circling));
}

fn placed(instance: u32, point: vec3f, normal: vec3f) -> Posed {
    let frame = get_world_from_local(instance);
    return Posed((frame * vec4f(point, 1.0)).xyz, normalize((frame * vec4f(normal, 0.0)).xyz));
}

// `hinge` is a limb's pivot, and its place in `Limb`. The mesh's tag is a `Posture`.
fn jointed(instance: u32, point: vec3f, normal: vec3f, hinge: vec4f) -> Posed {
    let posture = unpack4x8snorm(get_tag(instance));
    let stride = posture.x;
    let strike = posture.y;
    let slack = posture.z;
    let time = clock() + posture.w * 31.0;
    let breath = wave(time * 0.27) * (1.0 - slack);
    let limb = u32(hinge.w);
    var swings = array(
        0.0,
        0.6 * stride - 0.3 * strike - 0.5 * slack,
        -0.6 * stride + 0.3 * strike - 0.15 * slack,
        0.05 * breath + 0.3 * stride + 1.35 * strike - 1.3 * slack,
        0.04 * breath - 0.3 * stride - 0.3 * strike - 0.6 * slack,
        sign(hinge.x) * (0.13 * wave(time * 0.45) * (1.0 - slack) - 0.4 * strike - 0.5 * slack),
        0.16 * wave(time * 0.33) * (1.0 - slack) + 0.2 * stride,
    );
    let axis = select(select(vec3f(1.0, 0.0, 0.0), vec3f(0.0, 0.0, 1.0), limb == 5u), vec3f(0.0, 1.0, 0.0), limb == 6u);
    // A rotation, as a quaternion whose first part is the tangent of half the angle.
    let half = axis * swings[limb] * 0.55;
    let scale = 2.0 / (1.0 + dot(half, half));
    let arm = point - hinge.xyz;
    let swung = point + scale * cross(half, arm + cross(half, arm));
    let swell = 1.0 + vec3f(0.016, 0.012, 0.022) * breath * saturate(swung.y * 3.0 - 0.3);
    return placed(instance, swung * swell, normal + scale * cross(half, normal + cross(half, normal)));
}
