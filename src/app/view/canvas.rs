//! Seven layers, each uploaded as one mesh a frame: seven draw calls, however many bullets.

use bevy::{
    asset::{AssetEventSystems, RenderAssetUsages},
    camera::visibility::NoFrustumCulling,
    mesh::{Indices, PrimitiveTopology, VertexAttributeValues::Unorm8x4},
    prelude::*,
};

use super::{
    batch::{Batch, Ink},
    dots::Dots,
    material::{COLOUR, Glow, Job, LOCAL, STYLE},
};
use crate::rules::content::stage::Shape;

/// Each layer's job and depth, in the order of [`Canvas`]'s fields. Hulls go at depth 0.
const LAYERS: [(Job, f32); 7] = [
    (Job::Backdrop, -2.0),
    (Job::Shapes, -1.0),
    (Job::Shapes, 1.0),
    (Job::Dots, 2.0),
    (Job::Crowd, 2.5),
    (Job::Shapes, 3.0),
    (Job::Shapes, 4.0),
];

pub fn plugin(app: &mut App) {
    app.init_resource::<Canvas>()
        .add_systems(Startup, spawn_layers)
        .add_systems(PostUpdate, upload.before(AssetEventSystems));
}

/// Within a layer, what is painted later covers what was painted earlier.
#[derive(Resource, Default)]
pub struct Canvas {
    /// Gradients only.
    pub(super) backdrop: Batch,
    /// Behind the hulls.
    pub back: Batch,
    pub front: Batch,
    pub(super) patterns: Dots,
    /// Takes the place of `patterns` when there are too many to glow.
    pub(super) crowd: Dots,
    pub(super) aimed: Batch,
    pub hud: Batch,
    /// How far the arena is shaken this frame. The HUD keeps still.
    pub(super) shake: Vec2,
}

#[derive(Component)]
struct Layer(usize);

impl Canvas {
    /// Empties every layer into a mesh.
    fn take_meshes(&mut self) -> [Mesh; LAYERS.len()] {
        let shake = std::mem::take(&mut self.shake);
        [
            quads(&mut self.backdrop, Vec2::ZERO),
            quads(&mut self.back, shake),
            quads(&mut self.front, shake),
            triangles(&mut self.patterns, shake),
            triangles(&mut self.crowd, shake),
            quads(&mut self.aimed, shake),
            quads(&mut self.hud, Vec2::ZERO),
        ]
    }
}

fn spawn_layers(
    mut commands: Commands,
    mut canvas: ResMut<Canvas>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<Glow>>,
) {
    for (index, ((job, depth), mesh)) in LAYERS.into_iter().zip(canvas.take_meshes()).enumerate() {
        commands.spawn((
            Layer(index),
            Mesh2d(meshes.add(mesh)),
            MeshMaterial2d(materials.add(Glow { job })),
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
    let in_order = layers.iter().sort_by_key::<&Layer, _>(|layer| layer.0);
    for ((_, handle), mesh) in in_order.zip(canvas.take_meshes()) {
        meshes
            .insert(&handle.0, mesh)
            .expect("the layer holds its mesh");
    }
}

/// Leaves room for as much again next frame.
fn take<T>(list: &mut Vec<T>) -> Vec<T> {
    std::mem::replace(list, Vec::with_capacity(list.len() + list.len() / 8))
}

fn coloured(mut positions: Vec<[f32; 3]>, colours: Vec<[u8; 4]>, shake: Vec2) -> Mesh {
    if shake != Vec2::ZERO {
        positions
            .iter_mut()
            .for_each(|[x, y, _]| (*x, *y) = (*x + shake.x, *y + shake.y));
    }
    Mesh::new(
        PrimitiveTopology::TriangleList,
        RenderAssetUsages::RENDER_WORLD,
    )
    .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, positions)
    .with_inserted_attribute(COLOUR, Unorm8x4(colours))
}

// The renderer cannot allocate a mesh with no vertices, so each of these adds a shape of no size.

fn triangles(dots: &mut Dots, shake: Vec2) -> Mesh {
    dots.add(
        Shape::Dot,
        Vec2::ZERO,
        Vec2::ZERO,
        1.0,
        Ink::rgb(0.0, 0.0, 0.0),
    );
    coloured(take(&mut dots.positions), take(&mut dots.colours), shake)
}

fn quads(batch: &mut Batch, shake: Vec2) -> Mesh {
    batch.plate(Rect::default(), Ink::rgb(0.0, 0.0, 0.0));
    let firsts = (0..batch.positions.len() as u32).step_by(4);
    let indices = firsts
        .flat_map(|first| [0, 1, 2, 0, 2, 3].map(|corner| first + corner))
        .collect();
    coloured(take(&mut batch.positions), take(&mut batch.colours), shake)
        .with_inserted_attribute(LOCAL, take(&mut batch.locals))
        .with_inserted_attribute(STYLE, Unorm8x4(take(&mut batch.styles)))
        .with_inserted_indices(Indices::U32(indices))
}
