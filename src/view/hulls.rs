//! Ships' bodies. lyon tessellates each kind once, and a pool of entities shares those meshes.

use bevy::{prelude::*, transform::TransformSystems};
use bevy_prototype_lyon::prelude::*;

use super::{
    Canvas, Ink,
    outlines::{self, Outline, Placement},
};
use crate::{data::Named, stage::Hull};

/// lyon's tolerance is absolute, so outlines are tessellated at about the size they are shown.
const MODEL_RADIUS: f32 = 32.0;

pub fn plugin(app: &mut App) {
    app.add_plugins(ShapePlugin)
        .init_resource::<Hulls>()
        .add_systems(Startup, spawn_models)
        .add_systems(PostUpdate, show_hulls.before(TransformSystems::Propagate));
}

/// The hulls to show this frame. `None` is the player's.
#[derive(Resource, Default)]
pub struct Hulls(pub Vec<(Option<Hull>, Placement, Ink)>);

#[derive(Component)]
struct Model(Option<Hull>);

#[derive(Component)]
struct Pooled;

fn spawn_models(mut commands: Commands) {
    commands.spawn((Model(None), shape(&outlines::PLAYER), Visibility::Hidden));
    for &hull in Hull::ALL {
        commands.spawn((
            Model(Some(hull)),
            shape(outlines::of(hull)),
            Visibility::Hidden,
        ));
    }
}

/// Grey, for a material to tint: a dark plate with a lighter bevel.
fn shape(outline: &Outline) -> Shape {
    let points = outline.corners(Placement {
        radius: MODEL_RADIUS,
        ..Placement::UNIT
    });
    let mut bevel = Stroke::new(Color::srgb(0.36, 0.36, 0.36), 3.0);
    bevel.options.line_join = LineJoin::Round;
    ShapeBuilder::with(&shapes::Polygon {
        points,
        closed: true,
    })
    .fill(Color::srgb(0.2, 0.2, 0.2))
    .stroke(bevel)
    .build()
}

fn show_hulls(
    mut commands: Commands,
    canvas: Res<Canvas>,
    mut hulls: ResMut<Hulls>,
    mut materials: ResMut<Assets<ColorMaterial>>,
    mut tints: Local<Vec<(Ink, Handle<ColorMaterial>)>>,
    models: Query<(&Model, &Mesh2d), Without<Pooled>>,
    mut pool: Query<
        (
            &mut Mesh2d,
            &mut MeshMaterial2d<ColorMaterial>,
            &mut Transform,
            &mut Visibility,
        ),
        With<Pooled>,
    >,
) {
    let mut parts = hulls.0.drain(..).filter_map(|(hull, placement, ink)| {
        let (_, mesh) = models.iter().find(|(model, _)| model.0 == hull)?;
        if tints.iter().all(|(known, _)| *known != ink) {
            // Blended, so that it is sorted between the canvas's layers.
            let material = ColorMaterial {
                color: ink.color(),
                ..default()
            };
            tints.push((ink, materials.add(material)));
        }
        let (_, tint) = tints.iter().find(|(known, _)| *known == ink)?;
        let transform = Transform::from_translation((placement.centre + canvas.shake).extend(0.0))
            .with_rotation(Quat::from_rotation_z(placement.heading))
            .with_scale(Vec3::splat(placement.radius / MODEL_RADIUS));
        Some((mesh.clone(), MeshMaterial2d(tint.clone()), transform))
    });
    for (mut mesh, mut material, mut transform, mut visibility) in &mut pool {
        let part = parts.next();
        visibility.set_if_neq(if part.is_some() {
            Visibility::Visible
        } else {
            Visibility::Hidden
        });
        if let Some(part) = part {
            mesh.set_if_neq(part.0);
            material.set_if_neq(part.1);
            *transform = part.2;
        }
    }
    for part in parts {
        commands.spawn((Pooled, part));
    }
}
