//! Brings each wave in, sees it out, and decides when the run is won.

use bevy::{math::DVec2, prelude::*};

use super::{Beat, Booking, Director, MAX_ENEMIES, Outcome};
use crate::{
    config::Rules,
    sim::{
        EventKind, Intent, Mode, TICK, arena,
        body::{Position, Serials},
        enemy::{Arrival, Enemy},
        event::Outbox,
        player::Player,
        setup::{Contest, Dice},
        upgrade::Upgrades,
    },
    stage::Goal,
};

/// Seconds until a boss that found the arena full tries again.
const BOSS_RETRY: f64 = 1.0;

pub fn advance_waves(
    rules: Res<Rules>,
    contest: Res<Contest>,
    mut director: ResMut<Director>,
    mut upgrades: ResMut<Upgrades>,
    mut dice: ResMut<Dice>,
    mut outbox: ResMut<Outbox>,
    mut enemies: Query<AnyOf<(&mut Enemy, &mut Arrival)>>,
) {
    director.wave_time += TICK;
    let had_boss = director.current().boss().is_some();
    match &mut director.beat {
        Beat::Opening if upgrades.offer.is_empty() => {
            director.book_wave(&rules);
            (director.beat, director.wave_time) = (Beat::Fighting, 0.0);
            outbox.emit(DVec2::ZERO, EventKind::WaveBegan);
        }
        Beat::Opening => director.wave_time = 0.0,
        Beat::Fighting => {
            let mut everyone = enemies
                .iter()
                .filter_map(|(here, coming)| here.or(coming.map(|coming| &coming.enemy)));
            if !director.is_wave_over(
                !enemies.is_empty(),
                everyone.any(|enemy| enemy.kind.is_boss),
            ) {
                return;
            }
            // In Duel the next wave comes as reinforcements. Elsewhere the last one makes way.
            if contest.mode != Mode::Duel || had_boss || director.is_final_wave() {
                for (here, coming) in &mut enemies {
                    let enemy = here
                        .map(Mut::into_inner)
                        .or(coming.map(|coming| &mut coming.into_inner().enemy));
                    enemy.into_iter().for_each(|enemy| enemy.stay = 0.0);
                }
            }
            director.bookings.clear();
            let extra = if had_boss {
                rules.enemies.boss_breather
            } else {
                0.0
            };
            director.beat = Beat::Breathing {
                seconds_left: rules.enemies.breather + extra,
            };
        }
        Beat::Breathing { seconds_left } if *seconds_left > 0.0 => *seconds_left -= TICK,
        Beat::Breathing { .. } => {
            if director.is_final_wave() {
                director.outcome = Some(Outcome::Won);
                outbox.emit(DVec2::ZERO, EventKind::Won);
                return;
            }
            if had_boss && contest.mode.is_newtonian() {
                upgrades.deal(&mut dice, contest.is_armed());
            }
            director.open_next_wave();
        }
    }
}

pub fn announce_arrivals(
    mut commands: Commands,
    rules: Res<Rules>,
    mut director: ResMut<Director>,
    mut dice: ResMut<Dice>,
    mut serials: ResMut<Serials>,
    mut outbox: ResMut<Outbox>,
    player: Single<&Position, With<Player>>,
    present: Query<(), Or<(With<Enemy>, With<Arrival>)>>,
) {
    let now = director.wave_time;
    let mut crowd = present.count();
    while let Some(booking) = director.bookings.pop_if(|booking| booking.time <= now) {
        let Booking {
            squad,
            member,
            side,
            ..
        } = booking;
        crowd += 1;
        if crowd > MAX_ENEMIES {
            outbox.emit(DVec2::ZERO, EventKind::LimitReached);
            // A boss that was dropped would count as beaten.
            if director.current().squads[squad].kind.is_boss {
                let time = now + BOSS_RETRY;
                director.bookings.push(Booking { time, ..booking });
            }
            continue;
        }
        let squad = &director.current().squads[squad];
        let position = match squad.at {
            Some(at) => arena::wrap((at + squad.step * f64::from(member)) * DVec2::new(side, 1.0)),
            None => spot_away_from(player.0, rules.enemies.arrival_distance, &mut dice),
        };
        let phase = director.first_phase.min(squad.kind.phases.len() - 1);
        let enemy = Enemy::new(squad.kind.clone(), phase, side, squad.stay, &rules);
        commands.spawn((
            serials.issue(),
            Position(position),
            Arrival {
                enemy,
                seconds_left: rules.enemies.warning,
            },
        ));
        outbox.emit(position, EventKind::Announced);
    }
}

fn spot_away_from(player: DVec2, distance: f64, dice: &mut Dice) -> DVec2 {
    loop {
        let spot = (DVec2::new(dice.roll(), dice.roll()) - 0.5) * arena::SIZE * 0.85;
        if arena::distance(spot, player) >= distance {
            return spot;
        }
    }
}

pub fn count_goals(intent: Res<Intent>, outbox: Res<Outbox>, mut director: ResMut<Director>) {
    let events = |counts: fn(&EventKind) -> bool| {
        outbox.0.iter().filter(|event| counts(&event.kind)).count() as f64
    };
    director.goals += match director.current().until {
        Goal::Clear => 0.0,
        Goal::Move => intent.direction().length() * TICK,
        Goal::Shot => {
            events(|kind| matches!(kind, EventKind::EnemyFired(_) | EventKind::MissileLaunched))
        }
        Goal::Feint => events(|kind| matches!(kind, EventKind::Feint { .. })),
        Goal::Bait => events(|kind| matches!(kind, EventKind::EnemyDestroyed { baited: true, .. })),
    };
}
