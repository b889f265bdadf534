// All that is solid: the ground, its water, scenery and miniatures.
// On Low, work is done per vertex wherever it can be, as a software renderer pays dearly per pixel.

#import bevy_pbr::mesh_view_bindings::view
#import moons::air::{chance, clock, finer, hazed, level_light, nearer, noise, now, project, wave}
#import moons::light::{Surface, shaded}
#import moons::poses::{LandVertex, Posed, enlivened, jointed, placed, swayed}
#import moons::water::{Water, water}
#ifdef HIGH
#import moons::light::sun_reaches
#endif

const GRASS = 0;
const MEADOW = 1;
const PAPER = vec3f(0.72, 0.59, 0.35);
const INK = vec3f(0.16, 0.085, 0.035);

#ifdef HIGH
struct Solid {
    @builtin(position) clip: vec4f,
    @location(0) colour: vec4f,
    // The last of each is the chill, and the openness.
    @location(1) position: vec4f,
    @location(2) normal: vec4f,
    // Gloom, glow and footlight.
    @location(3) shelter: vec3f,
    // For the ground: the depth of water, how unknown the land is, the brightness of parchment, and the share of turf.
    // For scenery, the first is whether it is built.
    @location(4) footing: vec4f,
}

fn solid(surface: Surface, clip: vec4f) -> Solid {
    let shelter = vec3f(surface.gloom, surface.glow, surface.footlight);
    return Solid(clip, surface.colour, vec4f(surface.position, surface.chill), vec4f(surface.normal, surface.openness), shelter, vec4f(0.0));
}

fn surface_of(in: Solid) -> Surface {
    let normal = normalize(in.normal.xyz);
    let sunny = sun_reaches(in.position.xyz, normal, 1.0 / in.clip.w, in.clip.xy);
    // An edge's samples can lie outside its triangle, where these would overshoot.
    let shelter = saturate(in.shelter);
    return Surface(in.position.xyz, normal, saturate(in.colour), in.position.w, clamp(in.normal.w, 0.0, 1.2), sunny, shelter.x, shelter.y, shelter.z);
}

@fragment
fn paint(in: Solid) -> @location(0) vec4f {
    var surface = surface_of(in);
    let pixel = length(fwidth(surface.position));
    let built = in.footing.x * saturate(1.2 - pixel * 45.0) * surface.colour.a;
    surface.colour = vec4f(surface.colour.rgb * (1.0 + built * courses(surface.position, surface.normal)), surface.colour.a);
    return vec4f(shaded(surface, 1.0 / in.clip.w), 1.0);
}

// Rows of stones, planks or tiles, each a little lighter or darker than the next.
fn courses(position: vec3f, normal: vec3f) -> f32 {
    let slope = length(normal.xz);
    let row = position.y * 30.0 / max(slope, 0.3);
    let along = dot(position.xz, vec2f(normal.z, -normal.x)) / max(slope, 0.01) * 17.0 + floor(row) * 0.5;
    let lap = smoothstep(0.3, 0.0, fract(row)) * (0.1 + 0.25 * abs(normal.y));
    return ((chance(floor(vec2f(along, row))) - 0.5) * 0.17 - lap) * smoothstep(0.2, 0.35, slope);
}
#else
struct Solid {
    @builtin(position) clip: vec4f,
    @location(0) colour: vec3f,
}

fn solid(surface: Surface, clip: vec4f) -> Solid {
    return Solid(clip, shaded(surface, clip.w));
}

@fragment
fn paint(in: Solid) -> @location(0) vec4f {
    return vec4f(in.colour, 1.0);
}
#endif

// Snow is no deeper than this, so that what sheds some of it always shows through.
fn chill_at(height: f32) -> f32 {
    return clamp(height - now.air.snowline, -0.6, 0.5);
}

fn land_surface(vertex: LandVertex, position: vec3f, swatch: vec3f, shed: f32, sunny: f32) -> Surface {
    let openness = length(vertex.normal);
    let colour = vec4f(vertex.colour.rgb + swatch * vertex.season.y, vertex.colour.a);
    let chill = chill_at(vertex.season.z) - shed;
    return Surface(position, vertex.normal / openness, colour, chill, openness, sunny, vertex.shelter.z, vertex.shelter.w, 0.0);
}

fn ground_surface(vertex: LandVertex) -> Surface {
    let turf = mix(now.air.palette[GRASS].rgb, now.air.palette[MEADOW].rgb, vertex.season.x);
    // The sun is hidden while it is lower than the land to the east or the west.
    let skyline = select(vertex.shelter.y, vertex.shelter.x, now.air.to_sun.x > 0.0) * 2.0;
    let sunny = saturate((now.air.to_sun.y / (abs(now.air.to_sun.x) + 0.01) - skyline) * 4.0 + 0.5);
    return land_surface(vertex, vertex.position, turf, 0.0, sunny);
}

fn paper_brightness(vertex: LandVertex) -> f32 {
    return vertex.season.w * (0.8 + 0.2 * dot(normalize(vertex.normal), now.air.to_sun) / now.air.to_sun.y);
}

fn distance_to_grid(spot: vec2f) -> f32 {
    let cell = vec2f(1.7320508, 3.0);
    let folded = abs(fract(spot / cell + 0.5) - 0.5) * cell;
    let across = cell * 0.5 - folded;
    let slant = vec2f(0.5, 0.8660254);
    return 0.8660254 - min(max(folded.x, dot(folded, slant)), max(across.x, dot(across, slant)));
}

// About how much ground one pixel covers.
fn pixel_size(spot: vec2f) -> f32 {
    return abs(dpdx(spot.x)) + abs(dpdx(spot.y));
}

fn grid_line(spot: vec2f, pixel: f32) -> f32 {
    return saturate(1.0 - distance_to_grid(spot) / (0.008 + pixel * 1.1));
}

fn grid_strength(pixel: f32) -> f32 {
    return saturate(0.3 - pixel * 3.5) * now.stance.grid;
}

fn parchment(spot: vec2f, unknown: f32, brightness: f32, grid: f32) -> vec3f {
    let margin = saturate((1.0 - unknown) * 2.0);
    let hatch = smoothstep(0.2, 0.9, wave((spot.x + spot.y) * 5.0)) * saturate(margin * 2.5);
    let ink = max(grid * 0.2, hatch * 0.2) + margin * margin * margin * 0.6;
    // Paper takes little of the light's colour, so that it is still paper at night.
    let lit = level_light();
    return mix(PAPER * brightness, INK, ink) * mix(lit, vec3f(lit.g), 0.8) * (0.65 + 0.35 * saturate(lit.g * 1.4));
}

#ifdef HIGH
@vertex
fn ground(vertex: LandVertex) -> Solid {
    var out = solid(ground_surface(vertex), project(vertex.position));
    out.footing = vec4f(vertex.footing, paper_brightness(vertex), vertex.season.y);
    return out;
}

// Tufts in turf. Each face of rock has a tone of its own, and ledges where it is steep.
fn grain(position: vec3f, normal: vec3f, turf: f32, pixel: f32) -> f32 {
    let spot = position.xz;
    let broad = noise(finer(spot) * 1.6) - 0.5;
    let tufts = (noise(spot * 14.0) - 0.5) * saturate(1.0 - pixel * 22.0) + (noise(finer(spot) * 27.0) - 0.5) * saturate(1.0 - pixel * 90.0);
    let rock = saturate(1.0 - turf * 3.0) * smoothstep(0.93, 0.85, normal.y);
    let face = chance(floor(normal.xz * 7.0 + 0.37));
    let bed = position.y * 3.1 + face * 0.35 + 0.1 * (spot.x + spot.y);
    let ledge = (0.16 * step(0.9, fract(bed)) - 0.3 * smoothstep(0.55, 0.9, fract(bed)) * step(fract(bed), 0.9)) * step(0.72, chance(vec2f(floor(bed), face * 99.0)));
    let cut = 0.42 * (face - 0.55) + ledge * smoothstep(0.8, 0.65, normal.y) * saturate(1.2 - pixel * 14.0);
    return 1.0 + mix(0.13 * broad + 0.17 * tufts, cut, rock);
}

fn ledges(spot: vec2f) -> f32 {
    return 6.0 * (0.72 * noise(finer(spot) * 0.42) + 0.23 * noise(spot * 2.9) + 0.05 * noise(spot * 9.0));
}

// A cavern's floor is flat, and is lit as if it lay in shallow steps.
fn terraced(flat: Surface, pixel: f32) -> Surface {
    var surface = flat;
    let spot = flat.position.xz;
    let level = ledges(spot);
    let downhill = normalize(level - vec2f(ledges(spot + vec2f(0.01, 0.0)), ledges(spot + vec2f(0.0, 0.01))) + 1e-5);
    let detail = 0.55 * flat.gloom * saturate(1.3 - pixel * 14.0);
    let riser = smoothstep(0.84, 0.88, fract(level)) * detail;
    surface.normal = normalize(mix(flat.normal, vec3f(downhill.x, 0.5, downhill.y), riser));
    surface.openness *= 1.0 - detail * (0.3 * smoothstep(0.4, 0.86, fract(level)) + 0.1 * riser - 0.12);
    return surface;
}

@fragment
fn paint_ground(in: Solid) -> @location(0) vec4f {
    let spot = in.position.xz;
    let pixel = pixel_size(spot);
    let grid = grid_line(spot, pixel);
    let wet = saturate(in.footing.x / pixel * 2.0);
    let blank = saturate((in.footing.y - 0.5) / pixel * 0.7);
    var colour = vec3f(0.0);
    if wet < 1.0 {
        var surface = surface_of(in);
        let damp = 1.0 - 0.3 * smoothstep(-0.07, -0.02, in.footing.x);
        surface.colour = vec4f(surface.colour.rgb * grain(surface.position, surface.normal, in.footing.w, pixel) * damp, surface.colour.a);
        if surface.gloom > 0.0 {
            surface = terraced(surface, pixel);
        }
        colour = shaded(surface, 1.0 / in.clip.w) * (1.0 - grid * grid_strength(pixel));
    }
    if wet > 0.0 {
        colour = mix(colour, water(Water(in.position.xyz, in.footing.x, 0.0, pixel, in.clip)), wet);
    }
    if blank > 0.0 {
        let sunny = 0.74 + 0.26 * sun_reaches(in.position.xyz, vec3f(0.0, 1.0, 0.0), 1.0 / in.clip.w, in.clip.xy);
        let paper = parchment(spot, in.footing.y, in.footing.z * sunny * (0.95 + 0.1 * noise(finer(spot) * 9.0)), grid);
        colour = mix(colour, hazed(paper, 1.0 / in.clip.w), blank);
    }
    return vec4f(colour, 1.0);
}
#else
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

@vertex
fn ground(vertex: LandVertex) -> Ground {
    let clip = project(vertex.position);
    let colour = vec4f(shaded(ground_surface(vertex), clip.w), paper_brightness(vertex));
    return Ground(clip, colour, vec4f(vertex.position.xz, vertex.footing));
}

@vertex
fn dry_ground(vertex: LandVertex) -> DryGround {
    let clip = project(vertex.position);
    let pixel = 2.0 * abs(clip.w) / (view.clip_from_view[1][1] * view.viewport.w);
    let colour = vec4f(shaded(ground_surface(vertex), clip.w), grid_strength(pixel) * (1.0 - 0.5 * now.air.haze.a));
    return DryGround(clip, colour, vec3f(vertex.position.xz, 1.0 / (0.008 + pixel * 1.1)));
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
    var colour = in.colour.rgb * (1.0 - grid * grid_strength(pixel));
    if wet > 0.0 {
        colour = mix(colour, water(Water(vec3f(in.spot.x, 0.0, in.spot.y), in.spot.z, 0.0, pixel, in.clip)), wet);
    }
    if blank > 0.0 {
        colour = mix(colour, hazed(parchment(in.spot.xy, in.spot.w, in.colour.a, grid), 1.0 / in.clip.w), blank);
    }
    return vec4f(colour, 1.0);
}
#endif

struct River {
    @builtin(position) clip: vec4f,
    // The last is the depth.
    @location(0) position: vec4f,
    // How far downstream, how far across, and how fast.
    @location(1) course: vec3f,
}

@vertex
fn river(vertex: LandVertex) -> River {
    return River(project(nearer(vertex.position, 0.1)), vec4f(vertex.position, vertex.footing.x), vertex.season.xyz);
}

@fragment
fn paint_river(in: River) -> @location(0) vec4f {
    let pixel = pixel_size(in.position.xz);
    let lane = wave(in.course.y * 1.3 + 0.2 * wave(in.course.x));
    let streaks = saturate(wave(in.course.x * 2.0 - clock() * 0.45 + in.course.y * 2.7) * lane * 3.0 - 1.9 + 2.0 * in.course.z);
    let rapids = streaks * saturate(0.2 + in.course.z) * saturate(1.3 - pixel * 20.0) * (1.0 - now.air.ice * (1.0 - in.course.z));
    return vec4f(water(Water(in.position.xyz, in.position.w, rapids * saturate(in.position.y * 20.0 - 0.5), pixel, in.clip)), 1.0);
}

@vertex
fn scenery(vertex: LandVertex) -> Solid {
    let position = swayed(vertex);
    let swatch = now.air.palette[u32(vertex.season.x)].rgb;
    var out = solid(land_surface(vertex, position, swatch, vertex.shelter.x, 1.0), project(nearer(position, 0.06)));
#ifdef HIGH
    out.footing.x = vertex.shelter.y;
#endif
    return out;
}

@vertex
fn life(vertex: LandVertex) -> Solid {
    let posed = enlivened(vertex);
    let surface = Surface(posed.position, posed.normal, vertex.colour, -1.0, 1.0, 1.0, vertex.shelter.z, vertex.shelter.w, 0.12);
    return solid(surface, project(nearer(posed.position, 0.06)));
}

fn model_surface(posed: Posed, colour: vec4f, footlight: f32) -> Surface {
    return Surface(posed.position, posed.normal, colour, -1.0, 1.0, 1.0, 0.0, 0.0, footlight * max(0.62 - 0.5 * level_light().g, 0.1));
}

@vertex
fn prop(@builtin(instance_index) instance: u32, @location(0) point: vec3f, @location(1) normal: vec3f, @location(5) colour: vec4f) -> Solid {
    let posed = placed(instance, point, normal);
#ifdef HIGH
    let footlight = 0.12;
#else
    let footlight = 0.6;
#endif
    return solid(model_surface(posed, colour, footlight), project(posed.position));
}

struct RiggedVertex {
    @builtin(instance_index) instance: u32,
    @location(0) point: vec3f,
    @location(1) normal: vec3f,
    @location(4) hinge: vec4f,
    @location(5) colour: vec4f,
}

@vertex
fn miniature(vertex: RiggedVertex) -> Solid {
    let posed = jointed(vertex.instance, vertex.point, vertex.normal, vertex.hinge);
    return solid(model_surface(posed, vertex.colour, 0.9), project(posed.position));
}

// From above, no ridge or wall may hide those who walk the land.
@vertex
fn token(vertex: RiggedVertex) -> Solid {
    let posed = jointed(vertex.instance, vertex.point, vertex.normal, vertex.hinge);
    let seen = nearer(posed.position, clamp(now.stance.focus * 0.12 - 0.8, 0.06, 1.3));
    return solid(model_surface(posed, vertex.colour, 1.0), project(seen));
}
