// What casts a shadow, as the sun sees it.

#import moons::air::project
#import moons::poses::{LandVertex, enlivened, jointed, placed, swayed}

// What stands nearer to the sun than the shadow map reaches is flattened onto its face.
fn flattened(position: vec3f) -> vec4f {
    let clip = project(position);
    return vec4f(clip.xy, min(clip.z, 1.0), clip.w);
}

@vertex
fn ground(vertex: LandVertex) -> @builtin(position) vec4f {
    return flattened(vertex.position);
}

@vertex
fn scenery(vertex: LandVertex) -> @builtin(position) vec4f {
    // What glows casts none.
    return flattened(select(swayed(vertex), vec3f(vertex.position.x, -1.0, vertex.position.z), vertex.colour.a < 0.1));
}

@vertex
fn life(vertex: LandVertex) -> @builtin(position) vec4f {
    return flattened(enlivened(vertex).position);
}

@vertex
fn prop(@builtin(instance_index) instance: u32, @location(0) point: vec3f) -> @builtin(position) vec4f {
    return flattened(placed(instance, point, vec3f(0.0, 1.0, 0.0)).position);
}

@vertex
fn miniature(@builtin(instance_index) instance: u32, @location(0) point: vec3f, @location(4) hinge: vec4f) -> @builtin(position) vec4f {
    return flattened(jointed(instance, point, vec3f(0.0, 1.0, 0.0), hinge).position);
}

@vertex
fn nothing() -> @builtin(position) vec4f {
    return vec4f(2.0, 2.0, 0.0, 1.0);
}
