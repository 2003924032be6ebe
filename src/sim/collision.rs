//! Who touched whom during this tick's move. Every test is swept, so nothing tunnels.

use bevy::{ecs::query::QueryData, math::DVec2, prelude::*};

use super::{
    EventKind, Killer, Serial, TICK, Tally, arena,
    body::{Lifetime, Position, Radius, Velocity, Wraps},
    bullet::Hostile,
    damage::{Blow, Blows},
    enemy::Enemy,
    event::Outbox,
    grid::Grid,
    gun::Shot,
    missile::Missile,
    player::Player,
    score,
    setup::Contest,
};
use crate::{config::Rules, flight};

/// A projectile that hurts enemies.
#[derive(Component, Clone, Copy)]
pub struct Warhead {
    pub damage: f64,
    /// An enemy's own fire, so a kill with it counts as baited.
    pub baited: bool,
    pub armed: bool,
    pub pierces: bool,
    pub last_hit: Option<Serial>,
}

impl Warhead {
    pub fn friendly(damage: f64) -> Self {
        Self {
            damage,
            baited: false,
            armed: true,
            pierces: false,
            last_hit: None,
        }
    }

    pub fn hostile(rules: &Rules) -> Self {
        Self {
            baited: true,
            armed: false,
            ..Self::friendly(rules.enemies.friendly_fire)
        }
    }
}

#[derive(QueryData)]
pub struct Collider {
    entity: Entity,
    serial: &'static Serial,
    position: &'static Position,
    velocity: &'static Velocity,
    radius: &'static Radius,
    wraps: Has<Wraps>,
}

/// A collider, copied out of the ECS.
#[derive(Clone, Copy)]
pub struct Disc {
    entity: Entity,
    serial: Serial,
    position: DVec2,
    velocity: DVec2,
    radius: f64,
    wraps: bool,
}

impl ColliderItem<'_, '_> {
    #[inline]
    fn disc(&self) -> Disc {
        Disc {
            entity: self.entity,
            serial: *self.serial,
            position: self.position.0,
            velocity: self.velocity.0,
            radius: self.radius.0,
            wraps: self.wraps,
        }
    }
}

impl Disc {
    /// Whether the two came within `margin` of touching at any time in the last tick.
    #[inline]
    fn touched(&self, other: &Self, margin: f64) -> bool {
        let end = arena::delta(self.position, other.position);
        let travel = (other.velocity - self.velocity) * TICK;
        let reach = self.radius + other.radius + margin;
        let far = end.x.abs() > reach + travel.x.abs() || end.y.abs() > reach + travel.y.abs();
        !far && (other.wraps || self.is_in_reach_of(other, other.position - end))
            && flight::first_touch((end - travel).into(), travel.into(), reach).is_some()
    }

    /// A bullet that does not wrap counts only where it is drawn: inside the arena, and against
    /// the copy of this disc at `image` only if some of that showed during the tick.
    fn is_in_reach_of(&self, bullet: &Self, image: DVec2) -> bool {
        let showed = |place: DVec2, velocity: DVec2, margin: f64| {
            arena::contains(place, margin) || arena::contains(place - velocity * TICK, margin)
        };
        showed(bullet.position, bullet.velocity, 0.0) && showed(image, self.velocity, self.radius)
    }
}

/// Enemy fire turns dangerous to enemies once it is old enough and clear of its launcher.
pub fn arm_warheads(
    rules: Res<Rules>,
    mut warheads: Query<(&mut Warhead, &Lifetime, &Hostile, Collider)>,
    enemies: Query<Collider, With<Enemy>>,
) {
    for (mut warhead, lifetime, hostile, shot) in &mut warheads {
        if !warhead.armed && lifetime.age >= rules.enemies.arm_time {
            let launcher = enemies
                .iter()
                .find(|enemy| *enemy.serial == hostile.shooter);
            warhead.armed = launcher
                .is_none_or(|launcher| !launcher.disc().touched(&shot.disc(), launcher.radius.0));
        }
    }
}

pub fn hit_player(
    mut commands: Commands,
    rules: Res<Rules>,
    contest: Res<Contest>,
    mut blows: ResMut<Blows>,
    mut tally: ResMut<Tally>,
    mut outbox: ResMut<Outbox>,
    ship: Single<(&Player, Collider)>,
    mut shots: Query<(&mut Hostile, Collider, Has<Missile>)>,
    enemies: Query<(&Enemy, Collider)>,
) {
    if ship.0.safe_for > 0.0 {
        return;
    }
    let ship = ship.1.disc();
    let graze = if contest.mode.is_newtonian() {
        0.0
    } else {
        rules.bullet_hell.graze
    };
    let mut killers = Vec::new();
    for (mut hostile, shot, is_missile) in &mut shots {
        let shot = shot.disc();
        if !ship.touched(&shot, graze) {
            continue;
        }
        if ship.touched(&shot, 0.0) {
            commands.entity(shot.entity).despawn();
            killers.push(Killer::projectile(shot.serial, &hostile, is_missile));
        } else if !hostile.grazed {
            hostile.grazed = true;
            tally.grazes += 1;
            tally.award(score::GRAZE);
            outbox.emit(shot.position, EventKind::Grazed);
        }
    }
    let rammers = enemies
        .iter()
        .filter(|(_, hull)| ship.touched(&hull.disc(), 0.0));
    killers.extend(rammers.map(|(enemy, hull)| Killer::hull(*hull.serial, enemy)));
    blows.on_player = killers.into_iter().min_by_key(|killer| killer.culprit);
}

pub fn hit_enemies(
    mut commands: Commands,
    mut blows: ResMut<Blows>,
    mut outbox: ResMut<Outbox>,
    mut warheads: Query<(&mut Warhead, Collider, Has<Missile>)>,
    enemies: Query<Collider, With<Enemy>>,
) {
    let hulls: Vec<_> = enemies.iter().map(|enemy| enemy.disc()).collect();
    let mut landed = Vec::new();
    for (mut warhead, shot, is_missile) in &mut warheads {
        if !warhead.armed {
            continue;
        }
        let shot = shot.disc();
        let struck = hulls
            .iter()
            .filter(|hull| warhead.last_hit != Some(hull.serial) && hull.touched(&shot, 0.0));
        let Some(hull) = struck.min_by_key(|hull| hull.serial) else {
            continue;
        };
        warhead.last_hit = Some(hull.serial);
        landed.push((
            shot.serial,
            Blow {
                enemy: hull.entity,
                damage: warhead.damage,
                baited: warhead.baited,
            },
        ));
        outbox.emit(
            shot.position,
            if is_missile {
                EventKind::MissileBurst
            } else {
                EventKind::EnemyHurt
            },
        );
        if !warhead.pierces {
            commands.entity(shot.entity).despawn();
        }
    }
    landed.sort_unstable_by_key(|&(serial, _)| serial);
    blows
        .on_enemies
        .extend(landed.into_iter().map(|(_, blow)| blow));
}

/// Enemy missiles can be shot down, and two armed ones from different ships destroy each other.
pub fn hit_missiles(
    mut commands: Commands,
    mut grid: Local<Grid>,
    mut tally: ResMut<Tally>,
    mut outbox: ResMut<Outbox>,
    missiles: Query<(Collider, &Hostile, &Warhead), With<Missile>>,
    shots: Query<Collider, With<Shot>>,
) {
    let launcher_if_armed =
        |hostile: &Hostile, warhead: &Warhead| warhead.armed.then_some(hostile.shooter);
    let missiles: Vec<_> = missiles
        .iter()
        .map(|(missile, hostile, warhead)| (missile.disc(), launcher_if_armed(hostile, warhead)))
        .collect();
    let Some(extent) = missiles
        .iter()
        .map(|(disc, _)| disc.radius + disc.velocity.length() * TICK)
        .reduce(f64::max)
    else {
        return;
    };
    grid.fill(missiles.iter().map(|(disc, _)| disc.position), 2.0 * extent);

    let shots: Vec<_> = shots.iter().map(|shot| shot.disc()).collect();
    for (missile, launcher) in &missiles {
        let collides = |index: usize| {
            let (other, other_launcher) = &missiles[index];
            other_launcher.is_some() && other_launcher != launcher && missile.touched(other, 0.0)
        };
        let shot = shots
            .iter()
            .filter(|shot| missile.touched(shot, 0.0))
            .min_by_key(|shot| shot.serial);
        if let Some(shot) = shot {
            commands.entity(shot.entity).try_despawn();
        } else if launcher.is_none() || !grid.near(missile.position).any(collides) {
            continue;
        }
        commands.entity(missile.entity).despawn();
        tally.award(score::MISSILE);
        outbox.emit(missile.position, EventKind::MissileBurst);
    }
}
