//! The feint: hold a course, leave it, and let the shot hit your ghost. The ghost bursts, and the
//! ship that was fooled is exposed.

use bevy_ecs::{prelude::*, system::SystemParam};
use bevy_math::DVec2;

use super::{damage::PendingDamage, ghost::Ghost, seeker};
use crate::rules::{
    content::{config::Rules, mode::ModeRules},
    sim::{
        aim::prediction::Marked,
        base::{
            event::{EventKind, Feint, SimEvents},
            serial::{Serial, Serials},
        },
        enemy::ship::Exposure,
        physics::{
            arena,
            body::{Position, Velocity},
        },
        player::{
            score::{self, Tally},
            ship::Player,
            upgrade::{Upgrade, Upgrades},
        },
        projectile::{
            blast::{Blast, Blasts},
            bullet::Bullet,
            missile::Missile,
            warhead::{Cause, Warhead},
        },
    },
};

/// Each ghost whose shot is spent is a feint, if the ship is clear of it.
pub fn judge_feints(
    rules: Res<Rules>,
    pending: Res<PendingDamage>,
    mut payback: Payback,
    ship: Single<&Position, With<Player>>,
    ghosts: Query<(Entity, &Ghost)>,
    shots: Query<(Entity, &Serial, &Velocity, Option<&Missile>), Or<(With<Marked>, With<Missile>)>>,
) {
    let mut open = Vec::from_iter(
        ghosts
            .iter()
            .filter(|(_, ghost)| ghost.has_arrived() || ghost.guided),
    );
    if open.is_empty() || pending.on_player.is_some() {
        return;
    }
    open.sort_unstable_by_key(|(_, ghost)| ghost.shot);
    let shots: Vec<_> = shots.iter().sort_unstable::<&Serial>().collect();

    for (entity, ghost) in open {
        let found = shots.binary_search_by_key(&ghost.shot, |&(_, &serial, ..)| serial);
        let shot = found.ok().map(|index| shots[index]);
        // A missile is beaten once it is destroyed, or its time is up and it has no early intercept.
        let is_closing = |missile: &Missile| {
            missile
                .time_to_go
                .is_some_and(|time| time <= rules.feint.missile_warning)
        };
        let missile = shot.and_then(|(.., missile)| missile);
        if missile.is_some_and(|missile| !ghost.has_arrived() || is_closing(missile)) {
            continue;
        }
        payback.commands.entity(entity).despawn();
        let is_clear = arena::distance(ghost.pose().position, ship.0) >= rules.feint.clearance;
        if is_clear && (ghost.guided || shot.is_some()) {
            payback.strike(ghost, ship.0);
            payback.rebound(
                ghost,
                shot.map(|(entity, _, velocity, _)| (entity, velocity.0)),
            );
        }
    }
}

/// What a feint acts on.
#[derive(SystemParam)]
pub struct Payback<'w, 's> {
    commands: Commands<'w, 's>,
    rules: Res<'w, Rules>,
    mode: Res<'w, ModeRules>,
    upgrades: Res<'w, Upgrades>,
    tally: ResMut<'w, Tally>,
    serials: ResMut<'w, Serials>,
    blasts: ResMut<'w, Blasts>,
    events: ResMut<'w, SimEvents>,
    enemies: Query<'w, 's, (&'static Serial, &'static Position, &'static mut Exposure)>,
}

impl Payback<'_, '_> {
    fn strike(&mut self, ghost: &Ghost, ship: DVec2) {
        let (pose, lateness) = (ghost.pose(), ghost.lateness());
        let feint = Feint {
            heading: pose.heading,
            lateness,
            points: self.tally.count_feint(lateness, &self.rules),
            radius: self.rules.feint.burst + self.rules.feint.late_burst * lateness,
            fooled: self.expose(ghost.shooter),
            of_missile: ghost.guided,
        };
        self.blasts.add(
            Blast::instant(pose.position, feint.radius, true, &self.rules),
            None,
        );
        self.events.emit(pose.position, EventKind::Feint(feint));
        if self
            .tally
            .add_charge(self.upgrades.has(Upgrade::Aegis), &self.rules)
            && self.mode.special.is_some()
        {
            self.events.emit(ship, EventKind::Charged);
        }
    }

    /// Returns where the ship is, if it still lives.
    fn expose(&mut self, shooter: Serial) -> Option<DVec2> {
        let mut enemies = self.enemies.iter_mut();
        let (_, position, mut exposure) = enemies.find(|(serial, ..)| **serial == shooter)?;
        exposure.expose(&self.rules);
        self.events.emit(position.0, EventKind::Exposed);
        Some(position.0)
    }

    /// Turns the shot on the ship that fired it, where the mode or an upgrade says so.
    fn rebound(&mut self, ghost: &Ghost, shot: Option<(Entity, DVec2)>) {
        if !self.mode.feints_rebound && !self.upgrades.has(Upgrade::Mirror) {
            return;
        }
        let mut velocity = DVec2::ZERO;
        if let Some((shot, shot_velocity)) = shot {
            self.commands.entity(shot).despawn();
            velocity = -shot_velocity.clamp_length_max(self.rules.salvo.launch_speed);
        }
        self.commands.spawn(seeker::bundle(
            &self.rules,
            self.serials.issue(),
            ghost.pose().position,
            velocity,
            Some(ghost.shooter),
            Warhead::new(self.rules.enemies.friendly_fire, Cause::EnemyFire),
        ));
    }
}

/// Pattern bullets inside any of this tick's bursts turn into score.
pub fn sweep_bursts(
    mut commands: Commands,
    mut tally: ResMut<Tally>,
    mut events: ResMut<SimEvents>,
    patterns: Query<(Entity, &Position), (With<Bullet>, Without<Warhead>)>,
) {
    let bursts = Vec::from_iter(events.0.iter().filter_map(|event| match event.kind {
        EventKind::Feint(feint) => Some((event.at, feint.radius)),
        _ => None,
    }));
    if bursts.is_empty() {
        return;
    }
    for (entity, position) in &patterns {
        if bursts
            .iter()
            .any(|&(centre, radius)| arena::is_within(centre, position.0, radius))
        {
            commands.entity(entity).despawn();
            tally.award(score::BURST_BULLET);
            events.emit(position.0, EventKind::Swept);
        }
    }
}
