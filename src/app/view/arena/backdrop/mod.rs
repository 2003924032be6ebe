//! What is behind the fight: one opaque mesh with the place's picture on it. Its vertices light
//! the picture's gas in the sky's colours, and carry the lattice, which the shader rules over it.

mod dust;
mod gallery;

use bevy::{camera::visibility::NoFrustumCulling, math::ops, prelude::*};

use self::gallery::Gallery;
use super::lattice::{KNOTS, Knot, Lattice, knot_position};
use crate::{
    app::{
        core::{HALF_ARENA, SceneCut, Screen, Settings, Shown},
        view::{
            Paint,
            render::{
                batch::{Batch, Ink},
                canvas::{Canvas, batch_mesh},
                depth,
                material::{Glow, Job},
                palette::Palette,
                quality::DrawnQuality,
            },
            shapes::scenery,
        },
    },
    rules::content::stage::{Place, Sky},
};

/// The seconds in which one picture fades out, and the next in.
const FADE_OUT: f32 = 0.7;
const FADE_IN: f32 = 0.9;
const PALE_CLOUD: Ink = Ink::rgb(0.22, 0.2, 0.22);
/// The lattice's lines at rest, in linear light, and the units between them.
const RULING: Vec3 = vec3(0.003, 0.0055, 0.011);
const SQUARE: f32 = 64.0;
/// With no lattice to bend. A software renderer shades the pixels along each edge twice.
const COARSE_KNOTS: UVec2 = UVec2::new(4, 3);

/// The place dims as the bullets near this many, so that the gaps between them stay dark.
const THICK_FIRE: f32 = 1000.0;
const MOST_DIMMING: f32 = 0.55;

/// The share of the way to its goal that a colour or a zoom goes each second.
const EASE_RATE: f32 = 1.2;
/// In radians a second, and arena units.
const SWAY_RATE_X: f32 = 0.13;
const SWAY_RATE_Y: f32 = 0.09;
const SWAY: f32 = 17.0;
/// The picture leans by this much of the ship's flight, up to a limit.
const LEAN_SECONDS: f32 = 0.04;
const MOST_LEAN: f32 = 13.0;
/// The pull that brings the picture a whole step nearer.
const ZOOM_GRAVITY: f32 = 500.0;
/// The size of the patches of light that drift across it.
const WEATHER_SIZE: f32 = 380.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Gallery>()
        .init_resource::<Lattice>()
        .add_systems(Startup, spawn_backdrop)
        .add_systems(
            Update,
            (
                gallery::paint,
                change_place,
                drift,
                shape_meshes,
                dust::draw_dust,
            )
                .chain()
                .in_set(Paint::Sky),
        );
}

#[derive(Resource)]
struct Backdrop {
    place: Place,
    /// How far it has faded in a jump to another place, from 0 to 1.
    jump: f32,
    age: f32,
    /// The two colours of its gas, which ease toward the sky's.
    gas: [Ink; 2],
    pan: Vec2,
    /// How much nearer a strong gravity has brought it.
    zoom: f32,
    /// The share of its light that it gives up to thick fire.
    dimming: f32,
    material: Handle<Glow>,
    /// One behind the arena, and one round it while it is shown in a monitor.
    meshes: [Handle<Mesh>; 2],
}

fn spawn_backdrop(
    mut commands: Commands,
    meshes: Res<Assets<Mesh>>,
    mut materials: ResMut<Assets<Glow>>,
) {
    let material = materials.add(Glow::new(Job::Backdrop));
    let meshes = [depth::BACKDROP, depth::MONITOR_SURROUND].map(|z| {
        let mesh = meshes.reserve_handle();
        commands.spawn((
            Mesh2d(mesh.clone()),
            MeshMaterial2d(material.clone()),
            Transform::from_xyz(0.0, 0.0, z),
            NoFrustumCulling,
        ));
        mesh
    });
    commands.insert_resource(Backdrop {
        place: Place::Nebula,
        jump: 0.0,
        age: 0.0,
        gas: gas(Sky::Blue),
        pan: Vec2::ZERO,
        zoom: 0.0,
        dimming: 0.0,
        material,
        meshes,
    });
}

fn gas(sky: Sky) -> [Ink; 2] {
    let colours = match sky {
        Sky::Blue => [(0.08, 0.17, 0.38), (0.2, 0.1, 0.34)],
        Sky::Teal => [(0.04, 0.22, 0.25), (0.08, 0.13, 0.34)],
        Sky::Violet => [(0.21, 0.09, 0.36), (0.3, 0.08, 0.22)],
        Sky::Ember => [(0.34, 0.11, 0.07), (0.22, 0.07, 0.22)],
        Sky::Gold => [(0.28, 0.18, 0.05), (0.14, 0.1, 0.28)],
        Sky::Void => [(0.08, 0.07, 0.12), (0.1, 0.04, 0.09)],
    };
    colours.map(|(red, green, blue)| Ink::rgb(red, green, blue))
}

/// A place stays until the next one's picture is ready, so that none is ever black or blurred.
fn change_place(
    time: Res<Time>,
    shown: Res<Shown>,
    gallery: Res<Gallery>,
    quality: Res<DrawnQuality>,
    mut cuts: MessageReader<SceneCut>,
    mut backdrop: ResMut<Backdrop>,
    mut materials: ResMut<Assets<Glow>>,
) -> Result {
    let wanted = shown.snapshot.status.wave.setting.place();
    let mut material = materials
        .get_mut(&backdrop.material)
        .ok_or("the backdrop holds its material")?;
    let (dt, is_cut) = (
        time.delta_secs(),
        cuts.read().count() > 0 || material.picture.is_none(),
    );
    let picture = gallery.picture(wanted);
    let is_leaving = picture.is_some() && picture != material.picture.as_ref();
    backdrop.jump = match is_leaving {
        _ if is_cut => 0.0,
        true => (backdrop.jump + dt / FADE_OUT).min(1.0),
        false => (backdrop.jump - dt / FADE_IN).max(0.0),
    };
    if is_leaving && (is_cut || backdrop.jump == 1.0) {
        (backdrop.place, material.picture) = (wanted, picture.cloned());
    }
    let job = if quality.is_coarse() {
        Job::CoarseBackdrop
    } else {
        Job::Backdrop
    };
    if material.job != job {
        material.job = job;
    }
    Ok(())
}

/// The picture sways by itself, and leans away from the ship's flight.
fn drift(shown: Res<Shown>, screen: Res<State<Screen>>, mut backdrop: ResMut<Backdrop>) {
    let (snapshot, ease) = (&shown.snapshot, (shown.dt * EASE_RATE).min(1.0));
    backdrop.age += shown.dt;
    let mut goals = gas(snapshot.status.sky);
    if shown.style().pale_cloud {
        goals[1] = PALE_CLOUD;
    }
    // An edit of the sky must show in a still picture too.
    let gas_ease = if **screen == Screen::Workshop {
        1.0
    } else {
        ease
    };
    backdrop.gas = [0, 1].map(|which| backdrop.gas[which].mix(goals[which], gas_ease));
    let sway = vec2(
        ops::sin(backdrop.age * SWAY_RATE_X),
        ops::sin(backdrop.age * SWAY_RATE_Y),
    ) * SWAY;
    let lean = (shown.ship_velocity() * LEAN_SECONDS).clamp_length_max(MOST_LEAN);
    backdrop.pan = backdrop.pan.lerp(sway + lean, ease * 0.5);
    let zoom = (snapshot.gravity.length() as f32 / ZOOM_GRAVITY - 0.6).clamp(0.0, 0.6);
    backdrop.zoom = backdrop.zoom.lerp(zoom, ease);
    let thickness = (snapshot.bullets.len() as f32 / THICK_FIRE).min(1.0);
    backdrop.dimming = backdrop.dimming.lerp(MOST_DIMMING * thickness, ease);
}

impl Backdrop {
    /// Adds a vertex at `position`, which shows what is behind the arena's point `at`.
    fn vertex(&self, batch: &mut Batch, position: Vec2, at: Vec2, look: Look) {
        let foot = Vec2::NEG_Y * HALF_ARENA.y;
        let seen = foot + (at - look.knot.shift * 0.35 - foot) / (1.0 + self.zoom) + self.pan;
        let uv = 0.5 + seen * vec2(1.0, -1.0) / scenery::SIZE.as_vec2();
        let ruling = (at - look.knot.shift) / SQUARE;
        let [red, green, blue] = look.knot.light.to_array().map(f32::sqrt);
        batch.positions.push(position.extend(0.0).to_array());
        batch.locals.push([uv.x, uv.y, ruling.x, ruling.y]);
        let exposure = look.exposure * (1.0 - self.jump) * (1.0 - self.dimming);
        batch.colours.push(look.gas.faded(exposure).packed());
        batch.styles.push(Ink::rgb(red, green, blue).packed());
    }
}

/// How the backdrop is lit at a point.
#[derive(Clone, Copy)]
struct Look {
    gas: Ink,
    exposure: f32,
    knot: Knot,
}

fn shape_meshes(
    shown: Res<Shown>,
    settings: Res<Settings>,
    palette: Res<Palette>,
    screen: Res<State<Screen>>,
    gallery: Res<Gallery>,
    backdrop: Res<Backdrop>,
    canvas: Res<Canvas>,
    quality: Res<DrawnQuality>,
    mut lattice: ResMut<Lattice>,
    mut meshes: ResMut<Assets<Mesh>>,
) -> Result {
    let mut batch = Batch::default();
    // Light drifts across the picture, the way that its dust does.
    let wind = scenery::current(backdrop.place, vec2(0.0, -200.0)).normalize_or_zero();
    let blown = wind * (backdrop.age * 0.1 % 240.0);
    lattice.advance(shown.dt);
    let (size, knots) = match quality.is_coarse() {
        true => (
            COARSE_KNOTS,
            vec![default(); COARSE_KNOTS.element_product() as usize],
        ),
        false => (KNOTS, lattice.knots(&shown, &settings, palette.enemy)),
    };
    for (index, mut knot) in (0..).zip(knots) {
        let at = match (quality.is_coarse(), uvec2(index % size.x, index / size.x)) {
            (true, knot) => (2.0 * knot.as_vec2() / (size - 1).as_vec2() - 1.0) * HALF_ARENA,
            (false, knot) => knot_position(knot),
        };
        let weather = gallery.noise.at(at / WEATHER_SIZE - blown);
        knot.light += RULING;
        let look = match **screen {
            // The lab has axes of its own.
            Screen::Lab => Look {
                gas: backdrop.gas[0],
                exposure: 0.15,
                knot: default(),
            },
            _ => Look {
                gas: backdrop.gas[0].mix(backdrop.gas[1], (0.35 + weather).clamp(0.0, 1.0)),
                exposure: 0.84 - 0.2 * weather,
                knot,
            },
        };
        backdrop.vertex(&mut batch, canvas.framed(at), at, look);
    }
    let cells = (0..(size.y - 1) * size.x).filter(|cell| cell % size.x < size.x - 1);
    let indices =
        cells.flat_map(|cell| [0, 1, size.x + 1, 0, size.x + 1, size.x].map(|it| cell + it));
    meshes.insert(
        &backdrop.meshes[0],
        batch_mesh(&mut batch, indices.collect()),
    )?;

    let look = Look {
        gas: backdrop.gas[0],
        exposure: 0.22,
        knot: default(),
    };
    for corner in [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)] {
        let outer = Vec2::from(corner) * HALF_ARENA;
        for at in [outer, canvas.framed(outer)] {
            backdrop.vertex(&mut batch, at, at, look);
        }
    }
    let sides = (0..4).flat_map(|side| [0, 2, 3, 0, 3, 1].map(|it| (2 * side + it) % 8));
    meshes.insert(&backdrop.meshes[1], batch_mesh(&mut batch, sides.collect()))?;
    Ok(())
}
