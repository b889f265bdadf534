// The sky in one direction, as the eye and the water see it.
#define_import_path moons::heavens

#import moons::air::{chance, clock, cloud_over, flash, now, wave}

// The sun and the moon are drawn lower than their light falls from, or they would never be in the picture.
fn to_disc() -> vec3f {
    return normalize(now.air.to_sun * vec3f(1.0, 0.27, 1.0));
}

fn clear_sky(way: vec3f) -> vec3f {
    let up = max(way.y, 0.0);
    let toward = max(dot(way, to_disc()), 0.0);
    let halo = (0.3 * pow(toward, 7.0) + 0.45 * pow(toward, 90.0)) * saturate(up * 22.0 + 0.3);
    return mix(now.air.horizon, now.air.zenith, up * 6.5 / (1.0 + up * 5.5)) + now.air.sunlight * halo * (1.0 - now.air.underground);
}

fn stars(way: vec3f) -> f32 {
    let chart = way.xz / (1.0 + way.y) * 95.0;
    let cell = floor(chart);
    let luck = chance(cell);
    let off = length(chart - cell - 0.2 - 0.6 * vec2f(chance(cell + 31.0), chance(cell + 57.0)));
    let size = saturate(luck * 5.0 - 4.0);
    return smoothstep(0.07 + 0.1 * size, 0.0, off) * size * (1.3 + 0.5 * wave(clock() * 0.4 + luck * 91.0));
}

fn disc(way: vec3f) -> vec3f {
    let offset = (way - to_disc()) / mix(0.026, 0.04, now.air.night);
    let face = smoothstep(1.0, 0.93, length(offset));
    let across = dot(offset, normalize(cross(to_disc(), vec3f(0.0, 1.0, 0.0))));
    let waxed = smoothstep(-0.06, 0.06, across - (1.0 - 2.0 * now.air.moon) * sqrt(saturate(1.0 - offset.y * offset.y)));
    let seas = 0.86 + 0.14 * wave(across * 0.8 + 0.3 * wave(offset.y * 0.7)) * wave(offset.y * 0.9 + 0.2);
    return face * mix(now.air.sunlight * 4.0 + 1.0, vec3f(1.25, 1.25, 1.15) * seas * max(waxed, 0.02), now.air.night);
}

// `thickness` is above 0 within the cloud, and `sunward` is the same a little nearer to the sun.
fn cloud_colour(thickness: f32, sunward: f32) -> vec3f {
    let lit = saturate(0.55 + 7.0 * (thickness - sunward) - 1.2 * thickness);
    let belly = mix(now.air.horizon, now.air.skylight, 0.55) * (1.0 - 1.9 * saturate(thickness) * now.air.overcast);
    return belly + now.air.sunlight * lit * (0.55 - 0.35 * now.air.night) + flash() * 0.6 * lit;
}

fn whole_sky(way: vec3f) -> vec3f {
    let clear = (1.0 - now.air.overcast) * (1.0 - now.air.underground) * saturate(way.y * 25.0);
    var colour = clear_sky(way) + disc(way) * clear;
    // Underground, what shines overhead is glow-worms.
    let shine = mix(vec3f(now.air.night * clear), vec3f(0.12, 0.5, 0.45) * saturate(way.y * 8.0), now.air.underground);
    colour += stars(way) * shine;
    let overhead = way.xz / (max(way.y, 0.0) + 0.13) * 13.0;
    let thickness = cloud_over(overhead) + 0.045;
    let cover = smoothstep(0.0, 0.09, thickness) * smoothstep(0.0, 0.09, way.y) * (1.0 - now.air.underground);
    if cover > 0.0 {
        let sunward = cloud_over(overhead + now.air.to_sun.xz * 1.3 - way.xz * 1.1) + 0.045;
        colour = mix(colour, cloud_colour(thickness, sunward), cover * 0.94);
    }
    return colour;
}
