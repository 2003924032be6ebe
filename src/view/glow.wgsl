// Every dot, ring, diamond and line is the same distance function with different parameters.
// The soft edge and the glow come from that distance, so they need no MSAA and no bloom.

#import bevy_sprite::mesh2d_functions::mesh2d_position_world_to_clip

struct Vertex {
    @location(0) position: vec3<f32>,
    // xy: the place within the shape; z: a capsule's half length; w: a ring's radius.
    @location(1) local: vec4<f32>,
    @location(2) colour: vec4<f32>,
    // x: diamond rather than round; y: white core; z: solid; w: the glow's reach, over 16.
    @location(3) style: vec4<f32>,
};

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) place: vec2<f32>,
    @location(1) colour: vec4<f32>,
    @location(2) @interpolate(flat, either) form: vec2<f32>,
    @location(3) @interpolate(flat, either) style: vec4<f32>,
};

@vertex
fn vertex(in: Vertex) -> Fragment {
    let clip = mesh2d_position_world_to_clip(vec4(in.position, 1.0));
    let style = vec4(in.style.xyz, 1.0 / (in.style.w * 16.0 - 1.0));
    return Fragment(clip, in.local.xy, in.colour * in.colour, in.local.zw, style);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let p = vec2(max(abs(in.place.x) - in.form.x, 0.0), abs(in.place.y));
    // 0 along the shape's spine, and 1 at its edge.
    let distance = abs(mix(length(p), p.x + p.y, in.style.x) - in.form.y);
    let pixel = max(length(vec2(dpdx(in.place.y), dpdy(in.place.y))), 1e-4);

    let body = saturate((1.0 - distance) / pixel + 0.5);
    let core = saturate((0.58 - distance) / max(pixel, 0.3) + 0.5) * in.style.y;
    let halo = saturate(1.0 - (distance - 1.0) * in.style.w);
    let light = mix(in.colour.rgb * max(body, 0.3 * halo * halo * halo), vec3(1.0), core);
    // Solid shapes have a dark rim, which keeps them apart from whatever they cross.
    let cover = in.style.z * saturate(2.0 * halo - 0.7);
    return vec4(light, cover) * in.colour.a;
}
