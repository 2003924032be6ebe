//! What a hit costs a player. The run is lost when the last one has no lives left.

use bevy_ecs::prelude::*;

use super::{
    damage::PendingHit,
    ghost::Ghost,
    outcome::{Outcome, RunOutcome},
};
use crate::{
    content::{config::Params, craft::Craft, mode::ModeSpec},
    sim::{
        base::{
            clock::{Clock, TICK},
            event::{EventKind, SimEvents},
            owner::{Owner, PlayerId},
            serial::Serial,
        },
        physics::body::{Acceleration, Pose, PoseQuery, Velocity},
        player::{
            roster::{Eliminated, Player, Players},
            score::Tally,
        },
        projectile::{
            blast::{Blast, Blasts},
            expiry::PendingSweep,
        },
    },
};

/// Whether the first player, whom a lesson teaches, has been hit on this tick with no shield.
#[derive(Resource, Default)]
pub struct PlayerWasHit(pub bool);

pub fn hurt_players(
    mut commands: Commands,
    clock: Res<Clock>,
    params: Res<Params>,
    mode: Res<ModeSpec>,
    mut was_hit: ResMut<PlayerWasHit>,
    mut outcome: ResMut<RunOutcome>,
    mut blasts: ResMut<Blasts>,
    mut sweep: ResMut<PendingSweep>,
    mut events: ResMut<SimEvents>,
    mut ships: Players<(
        Entity,
        &Serial,
        &Craft,
        &mut Player,
        &mut PendingHit,
        &mut Tally,
        PoseQuery,
    )>,
    owned: Query<(Entity, &Owner, Has<Ghost>)>,
    ghosts: Query<(Entity, &Ghost)>,
) {
    let mut flying = ships.iter().count();
    for (id, (ship, &serial, craft, mut player, mut hit, mut tally, pose)) in ships.iter_mut() {
        player.safe_for = (player.safe_for - TICK).max(0.0);
        let Some(killer) = hit.0.take().filter(|_| !mode.ships_are_unhurtable) else {
            continue;
        };
        player.safe_for = params.player.safe_time;
        let belongings = || owned.iter().filter(|(_, owner, _)| owner.0 == id);
        for (ghost, ..) in belongings().filter(|&(.., is_ghost)| is_ghost) {
            commands.entity(ghost).try_despawn();
        }

        let Pose {
            position, heading, ..
        } = pose.get();
        events.emit_for(id, position, EventKind::Struck(killer.cause));
        // Or a swarm would be waiting for the safe time to end.
        blasts.add(Blast::clearing_drones(id, position, &params), None);
        if std::mem::take(&mut tally.shield) {
            tally.flaws += 1;
            events.emit_for(id, position, EventKind::ShieldBroke);
            continue;
        }
        was_hit.0 |= id == PlayerId::FIRST;
        tally.count_hit(clock.now() + TICK);
        if !mode.is_lesson {
            tally.lives = tally.lives.saturating_sub(1);
        }
        if tally.lives == 0 && tally.continues_left(&params) > 0 {
            tally.continues_used += 1;
            tally.lives = craft.stats(&params).lives;
            sweep.0 = true;
            events.emit_for(id, position, EventKind::Continued);
        }
        let (fatal, belief) = (tally.lives == 0, killer.belief);
        events.emit_for(
            id,
            position,
            EventKind::PlayerHit {
                heading,
                fatal,
                belief,
                shooter: killer.shooter,
            },
        );
        if fatal && flying == 1 {
            // In a match, only the round is over.
            outcome.0 = (!mode.is_match()).then_some(Outcome::Dead(killer));
        } else if fatal {
            flying -= 1;
            (commands.entity(ship)).insert((
                Eliminated,
                Velocity::default(),
                Acceleration::default(),
            ));
            // Its seekers go with it, and were not beaten.
            let unbeaten = ghosts.iter().filter(|(_, ghost)| ghost.shooter == serial);
            for entity in belongings().map(|it| it.0).chain(unbeaten.map(|it| it.0)) {
                commands.entity(entity).try_despawn();
            }
        }
    }
}
