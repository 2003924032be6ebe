//! Each ship in the snapshot is an entity with the same [`Serial`], and its parts are its children.

mod armour;
mod hull;
mod parts;
mod player;

use std::collections::BTreeMap;

use bevy::prelude::*;

pub use self::player::player_radius;
use self::{
    armour::{ExposedRing, Plating},
    hull::HullPlate,
    parts::{Aura, Contour, Core, Engine, Eye, HealthArc, Pods},
    player::{Fittings, Halo, HitboxDot, StatusRings},
};
use super::{
    Paint,
    batch::Ink,
    canvas::Canvas,
    outlines::{self, Outline, Placement},
    palette::{GHOST, Palette, WHITE},
    wrapping::wrap,
};
use crate::{
    app::core::{Screen, Settings, Shown},
    rules::{
        content::{craft::Craft, stage::Hull},
        sim::{Serial, snapshot},
    },
};

/// How long an enemy is lit by a hit.
const HURT_GLOW: f32 = 0.18;

pub fn plugin(app: &mut App) {
    app.add_plugins((armour::plugin, hull::plugin, parts::plugin, player::plugin))
        .configure_sets(
            Update,
            ShipParts.after(follow_snapshot).in_set(Paint::Ships),
        )
        .add_systems(Update, follow_snapshot.in_set(Paint::Ships));
}

/// Systems that place or paint a part, once its ship has moved.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
struct ShipParts;

/// A ship as this frame shows it.
#[derive(Component)]
#[require(Transform, Visibility)]
struct Ship {
    design: Design,
    placement: Placement,
    /// Its side's colour, and that of its lines, which a hit lights up.
    ink: Ink,
    line_ink: Ink,
    /// In ship radii. A negative flame points forward, from the retro jets.
    flame: f32,
    flame_ink: Ink,
    /// From 1 down to 0.
    health: f32,
    /// Guns that stand off from the hull, measured from its centre.
    pods: Vec<Vec2>,
    /// The colour of its next aimed shot, and how near that is, from 0 to 1.
    core: Option<(Ink, f32)>,
    armour: bool,
    /// How much of its exposure is left, from 1 down to 0.
    exposed: f32,
}

/// What decides a ship's parts.
#[derive(Clone, Copy, PartialEq)]
enum Design {
    Player(Craft),
    Enemy { hull: Hull, boss: bool },
}

impl Design {
    fn outline(self) -> &'static Outline {
        match self {
            Self::Player(craft) => outlines::player(craft),
            Self::Enemy { hull, .. } => outlines::of(hull),
        }
    }
}

impl Ship {
    fn of_enemy(
        enemy: &snapshot::Enemy,
        shown: &Shown,
        palette: &Palette,
        flashes: bool,
        time: f32,
    ) -> Self {
        let spin = if enemy.kind.hull == Hull::Spinner {
            time
        } else {
            0.0
        };
        let ink = if enemy.is_exposed() {
            GHOST
        } else {
            palette.enemy
        };
        let hurt = (1.0 - enemy.seconds_since_hurt as f32 / HURT_GLOW).max(0.0);
        Self {
            design: Design::Enemy {
                hull: enemy.kind.hull,
                boss: enemy.kind.is_boss,
            },
            placement: Placement {
                centre: wrap(shown.place(enemy.pose.position, enemy.pose.velocity)),
                heading: enemy.pose.heading as f32 + spin,
                radius: enemy.radius as f32,
            },
            ink,
            line_ink: ink
                .mix(WHITE, if flashes { hurt * 0.6 } else { 0.0 })
                .faded(0.85),
            flame: f32::from(enemy.thrusting),
            flame_ink: ink.faded(0.5),
            health: enemy.health as f32,
            pods: enemy.pods.iter().map(|pod| pod.as_vec2()).collect(),
            core: enemy
                .belief
                .map(|(belief, charge)| (palette.belief(belief), charge as f32)),
            armour: enemy.armour,
            exposed: enemy.exposed as f32,
        }
    }
}

/// Spawns, moves and despawns ships to match the snapshot.
fn follow_snapshot(
    mut commands: Commands,
    time: Res<Time>,
    shown: Res<Shown>,
    settings: Res<Settings>,
    palette: Res<Palette>,
    canvas: Res<Canvas>,
    mut ships: Query<(Entity, &Serial, &mut Ship, &mut Transform)>,
) {
    let (flashes, time) = (!settings.reduced_flashing, time.elapsed_secs_wrapped());
    let enemies = shown.snapshot.enemies.iter();
    let mut wanted: BTreeMap<_, _> = enemies
        .map(|enemy| {
            (
                enemy.id,
                Ship::of_enemy(enemy, &shown, &palette, flashes, time),
            )
        })
        .chain(player::ship(&shown, &palette).map(|ship| (Serial::PLAYER, ship)))
        .collect();
    let transform_of = |ship: &Ship| {
        Transform::from_translation((ship.placement.centre + canvas.shake).extend(0.0))
    };

    for (entity, serial, mut ship, mut transform) in &mut ships {
        // A new run gives out the same serials to other ships.
        let is_same = wanted
            .get(serial)
            .is_some_and(|new| new.design == ship.design);
        match is_same.then(|| wanted.remove(serial)).flatten() {
            Some(new) => (*transform, *ship) = (transform_of(&new), new),
            None => commands.entity(entity).despawn(),
        }
    }
    for (serial, ship) in wanted {
        let design = ship.design;
        commands
            .spawn((
                serial,
                transform_of(&ship),
                ship,
                DespawnOnEnter(Screen::Lab),
            ))
            .with_children(|ship| spawn_parts(ship, design));
    }
}

fn spawn_parts(ship: &mut ChildSpawnerCommands, design: Design) {
    for image in 0..HullPlate::IMAGES {
        ship.spawn(HullPlate(image));
    }
    let Design::Enemy { hull, boss } = design else {
        ship.spawn(Contour { width: 2.0 });
        ship.spawn(Engine::PLAYER);
        ship.spawn(Halo);
        ship.spawn(StatusRings);
        ship.spawn(Fittings);
        ship.spawn(HitboxDot);
        return;
    };
    ship.spawn(Contour {
        width: if boss { 2.2 } else { 1.6 },
    });
    ship.spawn(Engine::ENEMY);
    ship.spawn(Pods);
    ship.spawn(Plating);
    ship.spawn(ExposedRing);
    match boss {
        true => ship.spawn(Aura),
        false => ship.spawn(HealthArc),
    };
    match boss || hull == Hull::Oracle {
        true => ship.spawn(Eye),
        false => ship.spawn(Core),
    };
}
