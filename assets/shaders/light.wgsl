// How a surface is lit. On Low this is worked out for each vertex, and on High for each pixel, with shadows and lamps.
#define_import_path moons::light

#import bevy_pbr::mesh_view_bindings::view
#import moons::air::{CLOUD_HEIGHT, SNOW, brightness, clock, cloud_over, graded, hazed, misted, noise, now, skylight, wave}
#ifdef HIGH
#import bevy_pbr::shadows::fetch_directional_shadow
#endif

struct Surface {
    position: vec3f,
    normal: vec3f,
    // Alpha is the share that is lit; the rest glows.
    colour: vec4f,
    // Snow lies where this is above 0.
    chill: f32,
    // How open it is to the sky, and to the sun.
    openness: f32,
    sunny: f32,
    // How far it is underground, and how near to something that glows.
    gloom: f32,
    glow: f32,
    // How much it takes of a lamp at the viewer's shoulder, which keeps miniatures readable against the sun and at night.
    footlight: f32,
}

const CAVE = vec3f(0.085, 0.085, 0.125);
const HEARTH = vec3f(0.9, 0.42, 0.12);

fn flicker(seed: f32) -> f32 {
    return 1.0 + 0.07 * wave(clock() * 2.3 + seed) + 0.05 * wave(clock() * 5.9 + seed * 3.0);
}

fn carried_light(position: vec3f, normal: vec3f) -> vec3f {
    let to_fire = now.stance.party + vec3f(0.0, 0.45, 0.0) - position;
    let range = dot(to_fire, to_fire);
    let facing = max(0.55 + 0.45 * dot(normal, to_fire) * inverseSqrt(range + 0.01), 0.0);
    return now.air.firelight * flicker(0.0) * facing / (0.6 + range * (0.7 + 0.2 * range));
}

#ifdef HIGH
// Most lamps count only in the `dark`.
fn lamplight(position: vec3f, normal: vec3f, dark: f32) -> vec3f {
    var sum = vec3f(0.0);
    for (var nth = 0u; nth < now.lamps.count; nth += 1u) {
        let place = now.lamps.places[nth];
        let way = (place.xyz - position) / place.w;
        let range = dot(way, way);
        if range < 1.0 {
            let facing = saturate(0.35 + 0.65 * dot(normal, way) * inverseSqrt(range + 1e-4));
            let colour = now.lamps.colours[nth];
            sum += colour.rgb * mix(colour.a, 1.0, dark * dark) * facing * (1.0 - range) * (1.0 - range) / (1.0 + 7.0 * range);
        }
    }
    // A crowd of lamps must not burn out what is among them.
    return sum * flicker(position.x * 0.3) / (1.0 + 0.3 * max(sum.r, max(sum.g, sum.b)));
}

fn cloud_shade(position: vec3f) -> f32 {
    let above = position.xz + now.air.to_sun.xz * (CLOUD_HEIGHT - position.y) / (now.air.to_sun.y + 0.3);
    return smoothstep(-0.03, 0.09, cloud_over(above)) * (1.0 - now.air.underground);
}

fn sun_reaches(position: vec3f, normal: vec3f, depth: f32, pixel: vec2f) -> f32 {
    return fetch_directional_shadow(0u, vec4f(position, 1.0), normal, -depth, pixel);
}

fn mist_patches(spot: vec2f) -> f32 {
    let drift = clock() * vec2f(0.03, 0.008);
    return smoothstep(0.25, 0.85, 0.68 * noise(spot * vec2f(0.2, 0.33) + drift) + 0.32 * noise(spot * vec2f(0.6, 1.1) - drift));
}
#else
fn cloud_shade(position: vec3f) -> f32 {
    let drift = position.xz * 0.045 + clock() * vec2f(0.006, 0.002);
    return saturate(wave(drift.x + 0.2 * wave(drift.y * 1.7)) * wave(drift.y + drift.x * 0.4) * 1.7 - 0.2 + 0.5 * now.air.overcast);
}

fn mist_patches(spot: vec2f) -> f32 {
    return 0.45 + 0.35 * wave(spot.y * 0.19 + spot.x * 0.07);
}
#endif

fn snow_on(surface: Surface) -> f32 {
#ifdef HIGH
    let ragged = surface.chill + 0.07 * noise(surface.position.xz * 4.0) - 0.035;
    return smoothstep(0.06, 0.075, ragged) * smoothstep(0.24, 0.3, surface.normal.y);
#else
    return saturate(surface.chill * 6.25) * saturate(surface.normal.y * 3.3 - 0.5);
#endif
}

// `depth` is along the line of sight.
fn shaded(surface: Surface, depth: f32) -> vec3f {
    let normal = surface.normal;
    let cloud = cloud_shade(surface.position);
    let hue = mix(surface.colour.rgb, SNOW, snow_on(surface));
    // Colours drain away by moonlight, though not by firelight.
    let moonlit = mix(hue, vec3f(brightness(hue)), 0.5 * now.air.night);
    let sky = skylight() * (0.7 + 0.3 * normal.y + (0.14 + 0.3 * now.air.overcast) * normal.x) * surface.openness * (1.0 - 0.38 * cloud * now.air.overcast);
    // A low sun would leave level ground in the dark, so it reaches a little further round.
    let facing = max(dot(normal, now.air.to_sun), 0.0) * (1.0 + max(normal.y, 0.0) * max(0.62 - now.air.to_sun.y, 0.0) * 2.2);
    let sun = now.air.sunlight * facing * surface.sunny * (1.0 - 0.55 * cloud) * (0.5 + 0.5 * surface.openness);
    let cave = CAVE * (0.8 + 0.2 * normal.y + 0.25 * normal.z) * surface.openness;
    let toward_eye = max(dot(normal, view.world_from_view[2].xyz), 0.0);
    let footlight = surface.footlight * toward_eye * vec3f(1.0, 0.9, 0.8);
#ifdef HIGH
    let dark = max(surface.gloom, max(now.air.night, now.air.underground));
    let bounce = now.air.sunlight * vec3f(0.13, 0.12, 0.07) * (1.0 - normal.y) * surface.openness;
    let open_air = moonlit * (sky * vec3f(0.58, 0.66, 0.8) + sun * 1.32 + bounce) + hue * HEARTH * surface.glow * now.air.night * 0.3;
    let lamps = lamplight(surface.position, normal, dark) * surface.openness * surface.openness;
    // A lamp's colour fades before its light does, so that it lies in a pool.
    let near = carried_light(surface.position, normal) + mix(vec3f(brightness(lamps)), lamps, mix(1.0, 0.5 + 0.4 * surface.glow, surface.gloom));
    // What is pale has no room to grow brighter, and would lose its facets.
    let radiance = mix(1.0, mix(1.1 + 1.4 * dark, 1.3 - 0.5 * surface.gloom, min(hue.r, min(hue.g, hue.b))) * (0.8 + 0.2 * toward_eye + 0.14 * normal.y), smoothstep(0.3, 0.0, surface.colour.a));
    let pool = 1.15 + 4.0 * surface.glow;
#else
    let open_air = moonlit * (sky + sun) + hue * HEARTH * surface.glow * now.air.night;
    let near = carried_light(surface.position, normal);
    let radiance = 1.0;
    let pool = 1.7 + 9.0 * surface.glow;
#endif
    let lit = mix(open_air, hue * cave * pool, surface.gloom) + hue * (near + footlight);
    // The brightest lit colours roll off, which leaves only what glows to bloom.
    let rolled = lit / (1.0 + 0.8 * max(max(lit.r, max(lit.g, lit.b)) - 0.8, 0.0));
    var colour = mix(hue * radiance, graded(rolled), surface.colour.a);
    // On a test of the uniform alone, Mesa 22 compiles the shader anew for each frame, and leaks every copy.
    if now.air.mist * (1.0 - surface.gloom) > 0.0 {
        colour = mix(misted(colour, surface.position.y, mist_patches(surface.position.xz)), colour, surface.gloom);
    }
    return mix(hazed(colour, depth), colour, 0.7 * surface.gloom * (1.0 - now.air.underground));
}
