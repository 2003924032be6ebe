//! Three [`Batch`]es, each uploaded as one mesh a frame: three draw calls, however many bullets.

use bevy::{
    asset::{AssetEventSystems, RenderAssetUsages, uuid_handle},
    camera::visibility::NoFrustumCulling,
    mesh::{Indices, MeshVertexAttribute, MeshVertexBufferLayoutRef, VertexAttributeValues},
    prelude::*,
    render::render_resource::{
        AsBindGroup, BlendState, PrimitiveTopology, RenderPipelineDescriptor,
        SpecializedMeshPipelineError, VertexFormat,
    },
    shader::ShaderRef,
    sprite_render::{AlphaMode2d, Material2d, Material2dKey, Material2dPlugin},
};

use super::{Batch, Ink};

const SHADER: Handle<Shader> = uuid_handle!("6f1e6a52-7b0c-4c55-9a36-1d5b2f0e8c41");
const LOCAL: MeshVertexAttribute =
    MeshVertexAttribute::new("Local", 0xFE1_0001, VertexFormat::Float32x4);
const COLOUR: MeshVertexAttribute =
    MeshVertexAttribute::new("Colour", 0xFE1_0002, VertexFormat::Unorm8x4);
const STYLE: MeshVertexAttribute =
    MeshVertexAttribute::new("Style", 0xFE1_0003, VertexFormat::Unorm8x4);

/// The depths of the layers. Hulls go at 0.
const DEPTHS: [f32; 3] = [-1.0, 1.0, 2.0];

pub fn plugin(app: &mut App) {
    let shader = Shader::from_wgsl(include_str!("glow.wgsl"), "glow.wgsl");
    let mut shaders = app.world_mut().resource_mut::<Assets<Shader>>();
    shaders
        .insert(&SHADER, shader)
        .expect("a UUID handle is always valid");
    app.add_plugins(Material2dPlugin::<Glow>::default())
        .init_resource::<Canvas>()
        .add_systems(Startup, spawn_layers)
        .add_systems(PostUpdate, upload.before(AssetEventSystems));
}

/// Within a layer, what is painted later covers what was painted earlier.
#[derive(Resource, Default)]
pub struct Canvas {
    /// Behind the hulls.
    pub back: Batch,
    pub front: Batch,
    pub hud: Batch,
    /// How far the arena is shaken this frame. The HUD keeps still.
    pub(super) shake: Vec2,
}

#[derive(Component)]
struct Layer(usize);

#[derive(Asset, TypePath, AsBindGroup, Clone)]
struct Glow {}

impl Material2d for Glow {
    fn vertex_shader() -> ShaderRef {
        SHADER.into()
    }

    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }

    fn specialize(
        descriptor: &mut RenderPipelineDescriptor,
        layout: &MeshVertexBufferLayoutRef,
        _: Material2dKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        descriptor.vertex.buffers = vec![layout.0.get_layout(&[
            Mesh::ATTRIBUTE_POSITION.at_shader_location(0),
            LOCAL.at_shader_location(1),
            COLOUR.at_shader_location(2),
            STYLE.at_shader_location(3),
        ])?];
        // Premultiplied alpha lets light that adds and shapes that cover share one draw call.
        let targets = descriptor
            .fragment
            .iter_mut()
            .flat_map(|fragment| &mut fragment.targets);
        for target in targets.flatten() {
            target.blend = Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING);
        }
        Ok(())
    }
}

fn spawn_layers(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<Glow>>,
) {
    let material = materials.add(Glow {});
    for (index, depth) in DEPTHS.into_iter().enumerate() {
        commands.spawn((
            Layer(index),
            Mesh2d(meshes.add(take_mesh(&mut Batch::default()))),
            MeshMaterial2d(material.clone()),
            Transform::from_xyz(0.0, 0.0, depth),
            NoFrustumCulling,
        ));
    }
}

fn upload(
    mut canvas: ResMut<Canvas>,
    mut meshes: ResMut<Assets<Mesh>>,
    layers: Query<(&Layer, &Mesh2d)>,
) {
    let Canvas {
        back,
        front,
        hud,
        shake,
    } = &mut *canvas;
    if *shake != Vec2::ZERO {
        for position in back.positions.iter_mut().chain(&mut front.positions) {
            *position = [position[0] + shake.x, position[1] + shake.y, 0.0];
        }
    }
    let batches = [back, front, hud];
    for (layer, mesh) in &layers {
        meshes
            .insert(&mesh.0, take_mesh(batches[layer.0]))
            .expect("the layer holds its mesh");
    }
}

/// Empties a batch into a mesh, leaving room for as much again.
fn take_mesh(batch: &mut Batch) -> Mesh {
    fn take<T>(list: &mut Vec<T>) -> Vec<T> {
        std::mem::replace(list, Vec::with_capacity(list.len() + list.len() / 8))
    }

    // The renderer cannot allocate a mesh with no vertices.
    batch.plate(Rect::default(), Ink::rgb(0.0, 0.0, 0.0));
    let mut indices = Vec::with_capacity(batch.positions.len() / 4 * 6);
    for first in (0..batch.positions.len() as u32).step_by(4) {
        indices.extend_from_slice(&[first, first + 1, first + 2, first, first + 2, first + 3]);
    }
    Mesh::new(
        PrimitiveTopology::TriangleList,
        RenderAssetUsages::RENDER_WORLD,
    )
    .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, take(&mut batch.positions))
    .with_inserted_attribute(LOCAL, take(&mut batch.locals))
    .with_inserted_attribute(
        COLOUR,
        VertexAttributeValues::Unorm8x4(take(&mut batch.colours)),
    )
    .with_inserted_attribute(
        STYLE,
        VertexAttributeValues::Unorm8x4(take(&mut batch.styles)),
    )
    .with_inserted_indices(Indices::U32(indices))
}
