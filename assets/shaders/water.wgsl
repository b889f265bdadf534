// The sea, lakes and rivers, and their ice.
#define_import_path moons::water

#import bevy_pbr::mesh_view_bindings::view
#import moons::air::{SNOW, clock, finer, graded, hazed, level_light, misted, noise, now, skylight, wave}
#ifdef HIGH
#import moons::heavens::{clear_sky, to_disc}
#import moons::light::{carried_light, cloud_shade, lamplight, mist_patches, sun_reaches}
#endif

const SHALLOWS = 2;
const DEEPS = 3;
const ICE = vec3f(0.5, 0.69, 0.82);

struct Water {
    position: vec3f,
    depth: f32,
    // How much of it is white with hurry.
    rapids: f32,
    // About how much ground one pixel covers.
    pixel: f32,
    // Its place on the screen, as a fragment has it.
    clip: vec4f,
}

fn body(depth: f32) -> vec3f {
    return mix(now.air.palette[SHALLOWS].rgb, now.air.palette[DEEPS].rgb, saturate(depth * (1.6 - 0.6 * depth)));
}

// Ice spreads out from the shore.
fn frozen(depth: f32) -> f32 {
    return saturate((now.air.ice * 0.72 - 0.06 - depth) * 40.0);
}

#ifdef HIGH
fn ripples(spot: vec2f, fineness: f32) -> f32 {
    let time = clock();
    let second = finer(spot);
    let fine = noise(finer(second) * 2.1 + time * 0.6) * 0.16 * fineness;
    return noise(spot * vec2f(1.1, 1.9) + time * 0.13) * 0.8 + noise(second * 1.7 - time * 0.27) * 0.4 + fine;
}

fn water(at: Water) -> vec3f {
    let spot = at.position.xz;
    let time = clock();
    let distance = 1.0 / at.clip.w;
    let detail = saturate(1.15 - at.pixel * 7.0);
    let fineness = saturate(1.2 - at.pixel * 40.0);
    let crest = ripples(spot, fineness);
    let slope = (vec2f(ripples(spot + vec2f(0.02, 0.0), fineness), ripples(spot + vec2f(0.0, 0.02), fineness)) - crest) * 50.0;
    let normal = normalize(vec3f(-slope.x, 0.0, -slope.y) * (0.055 + 0.04 * now.air.wind) * (0.04 + 0.96 * detail * detail) / (1.0 + distance * 0.03) + vec3f(0.0, 1.0, 0.0));
    let broad = noise(spot * 0.11) * 0.6 + noise(finer(spot) * 0.16 + time * 0.01) * 0.4;
    let depth = at.depth * (0.86 + 0.28 * broad);

    let cloud = cloud_shade(at.position);
    let sunny = sun_reaches(at.position, vec3f(0.0, 1.0, 0.0), distance, at.clip.xy) * (1.0 - 0.5 * cloud);
    let lamps = carried_light(at.position, normal) + lamplight(at.position, normal, now.air.night);
    let light = skylight() * (1.0 - 0.38 * cloud * now.air.overcast) + now.air.sunlight * sunny * max(dot(normal, now.air.to_sun), 0.0) + lamps;

    let caustics = smoothstep(0.1, 0.0, abs(noise(spot * 6.0 + slope * 0.3 + time * 0.2) - 0.5)) * fineness;
    let bed = vec3f(0.5, 0.56, 0.36) + caustics * 0.16;
    let hue = mix(bed, body(depth), saturate(0.42 + depth * 4.5)) * (0.86 + 0.28 * broad * saturate(depth * 2.0));
    let surf = smoothstep(0.72, 0.98, wave(depth * 5.5 + time * 0.15 + crest * 0.22)) * saturate(1.0 - depth * 2.6);
    let shore = smoothstep(0.055, 0.03, depth + (crest - 0.6) * 0.035 + 0.012 * wave(time * 0.15));
    let gale = saturate(now.air.wind * 0.6 - 0.25);
    let whitecaps = smoothstep(1.0 - 0.16 * gale, 1.12 - 0.16 * gale, crest) * gale * detail;
    let foam = saturate(max(shore * 0.85, surf * 0.55 * noise(spot * 2.3)) + whitecaps + at.rapids);

    let sight = normalize(at.position - view.world_position);
    let mirrored = reflect(sight, normal);
    let fresnel = 0.03 + 0.6 * pow(1.0 - saturate(-dot(sight, normal)), 4.5);
    let path = pow(max(dot(mirrored, to_disc()), 0.0), 260.0) + pow(max(dot(mirrored, now.air.to_sun), 0.0), 190.0);
    let sparks = smoothstep(0.9, 0.98, noise(finer(spot) * 5.0 + time * 0.7) * 0.5 + noise(spot * 13.0 - time * 0.5) * 0.5) * fineness;
    let glints = now.air.sunlight * sunny * (path * 2.2 + sparks * 1.6) * (1.0 - now.air.overcast);
    var colour = mix(mix(hue * light, clear_sky(mirrored), fresnel) + glints + lamps * 0.12, SNOW * light, foam);

    let ice = frozen(depth + 0.09 * noise(spot * 1.7) - 0.04) * (1.0 - saturate(at.rapids * 2.0 - 0.6));
    if ice > 0.0 {
        let cracks = smoothstep(0.025 + at.pixel, 0.0, abs(noise(finer(spot) * 0.9) + 0.12 * noise(spot * 7.0) - 0.56)) * detail;
        let drifts = smoothstep(0.5, 0.75, noise(spot * vec2f(0.8, 2.2)) * 0.7 + noise(spot * 6.0) * 0.3 + 0.25 - depth * 1.6);
        let sheet = mix(ICE * (1.05 - 0.6 * depth), SNOW, max(drifts * 0.85, cracks * 0.6));
        let flat_light = skylight() + now.air.sunlight * sunny * now.air.to_sun.y + lamps;
        colour = mix(colour, mix(sheet * flat_light, clear_sky(sight * vec3f(1.0, -1.0, 1.0)), fresnel * 0.5), ice);
    }
    return hazed(misted(graded(colour), at.position.y, mist_patches(spot) * saturate(1.9 - at.depth * 1.8)), distance);
}
#else
fn water(at: Water) -> vec3f {
    let spot = at.position.xz;
    let time = clock();
    let swell = wave(spot.x * 0.37 + spot.y * 0.21 + time * 0.05) + wave(spot.y * 0.53 - spot.x * 0.17 - time * 0.04);
    let surf = smoothstep(0.6, 1.0, wave(at.depth * 5.0 + time * 0.16 + swell * 0.14)) * saturate(1.0 - at.depth * 2.4);
    let crest = saturate(wave(spot.y * 1.7 + swell * 0.22) * 5.0 - 4.0) * saturate(wave(spot.x * 0.45 + spot.y * 0.6 + swell * 0.5) - 0.35);
    let foam = max(saturate(1.3 - at.depth * 24.0) * 0.8, surf * 0.4) + crest * saturate(0.07 + 0.12 * now.air.wind - at.pixel * 1.1) + at.rapids;
    let open = mix(body(at.depth) * (1.0 + saturate(0.04 - at.pixel * 0.5) * swell), SNOW, saturate(foam));
    let sheet = mix(SNOW, ICE, saturate(at.depth * 4.0 + swell * 0.15));
    return hazed(mix(open, sheet, frozen(at.depth + swell * 0.015)) * level_light(), 1.0 / at.clip.w);
}
#endif
