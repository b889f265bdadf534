// Draws egui's meshes. The conversion from sRGB is near enough a power law that a texel and a tint can be converted
// apart and then multiplied, so no pixel needs a `pow`.

struct Placement {
    scale: vec2f,
    offset: vec2f,
}

struct Tinted {
    @builtin(position) clip: vec4f,
    @location(0) tint: vec4f,
    @location(1) uv: vec2f,
}

@group(0) @binding(0) var<uniform> placement: Placement;
@group(1) @binding(0) var picture: texture_2d<f32>;
@group(1) @binding(1) var filtering: sampler;

@vertex
fn vs_main(@location(0) point: vec2f, @location(1) uv: vec2f, @location(2) tint: vec4f) -> Tinted {
    return Tinted(vec4f(point * placement.scale + placement.offset, 0.0, 1.0), tint, uv);
}

@fragment
fn fs_main(in: Tinted) -> @location(0) vec4f {
    let srgb = in.tint.rgb;
    let linear = srgb * (0.0245 + srgb * (0.6465 + srgb * 0.329));
    return textureSampleLevel(picture, filtering, in.uv, 0.0) * vec4f(linear, in.tint.a);
}
