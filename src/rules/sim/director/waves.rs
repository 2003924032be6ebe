//! Brings each wave in, sees it out, and decides when the run is won.

use bevy_ecs::prelude::*;
use bevy_math::DVec2;

use super::{Director, MAX_ENEMIES, ScheduledSpawn, WaveState};
use crate::rules::{
    content::{config::Rules, mode::ModeRules, stage::Goal},
    sim::{
        base::{
            clock::TICK,
            event::{EventKind, SimEvents},
            intent::Intent,
            rng::SimRng,
            serial::Serials,
        },
        combat::outcome::{Outcome, RunOutcome},
        enemy::{
            arrival::Arrival,
            ship::{CurrentPhase, Enemy, Stay},
        },
        physics::{arena, body::Position},
        player::{ship::Player, upgrade::Upgrades},
    },
};

/// This many bosses come however full the arena is. Others may never leave, and bosses always do.
const ROOM_FOR_BOSSES: usize = 4;
/// Seconds until a boss that found the arena full tries again.
const BOSS_RETRY: f64 = 1.0;

pub fn advance_waves(
    rules: Res<Rules>,
    mode: Res<ModeRules>,
    mut director: ResMut<Director>,
    mut upgrades: ResMut<Upgrades>,
    mut rng: ResMut<SimRng>,
    mut events: ResMut<SimEvents>,
    mut outcome: ResMut<RunOutcome>,
    mut enemies: Query<(&mut Stay, AnyOf<(&Enemy, &Arrival)>)>,
) {
    director.wave_time += TICK;
    let had_boss = director.current().boss().is_some();
    match &mut director.state {
        WaveState::Opening if upgrades.offer.is_empty() => {
            director.schedule_wave(&rules);
            (director.state, director.wave_time) = (WaveState::Fighting, 0.0);
            events.emit(DVec2::ZERO, EventKind::WaveBegan);
        }
        WaveState::Opening => director.wave_time = 0.0,
        WaveState::Fighting => {
            let mut everyone = enemies
                .iter()
                .filter_map(|(_, (here, coming))| here.or(coming.map(|coming| &coming.enemy)));
            if !director.is_wave_over(
                !enemies.is_empty(),
                everyone.any(|enemy| enemy.kind.is_boss),
            ) {
                return;
            }
            if !mode.waves_overlap || had_boss || director.is_final_wave() {
                for (mut stay, _) in &mut enemies {
                    stay.0 = 0.0;
                }
            }
            director.spawns.clear();
            let extra = if had_boss {
                rules.enemies.boss_breather
            } else {
                0.0
            };
            director.state = WaveState::Resting {
                seconds_left: rules.enemies.breather + extra,
            };
        }
        WaveState::Resting { seconds_left } if *seconds_left > 0.0 => *seconds_left -= TICK,
        WaveState::Resting { .. } => {
            if director.is_final_wave() {
                outcome.0 = Some(Outcome::Won);
                events.emit(DVec2::ZERO, EventKind::Won);
                return;
            }
            if had_boss && mode.offers_upgrades {
                upgrades.deal(&mut rng, mode.gun.is_some());
            }
            director.open_next_wave();
        }
    }
}

pub fn announce_arrivals(
    mut commands: Commands,
    rules: Res<Rules>,
    mut director: ResMut<Director>,
    mut rng: ResMut<SimRng>,
    mut serials: ResMut<Serials>,
    mut events: ResMut<SimEvents>,
    player: Single<&Position, With<Player>>,
    present: Query<AnyOf<(&Enemy, &Arrival)>>,
) {
    let now = director.wave_time;
    let mut crowd = present.count();
    let everyone = present
        .iter()
        .filter_map(|(here, coming)| here.or(coming.map(|coming| &coming.enemy)));
    let mut bosses = everyone.filter(|enemy| enemy.kind.is_boss).count();
    while let Some(spawn) = director.spawns.pop_if(|spawn| spawn.time <= now) {
        let ScheduledSpawn {
            squad,
            member,
            side,
            ..
        } = spawn;
        let is_boss = director.current().squads[squad].kind.is_boss;
        crowd += 1;
        bosses += usize::from(is_boss);
        if crowd > MAX_ENEMIES && !(is_boss && bosses <= ROOM_FOR_BOSSES) {
            events.emit(DVec2::ZERO, EventKind::LimitReached);
            // A boss that was dropped would count as beaten.
            if is_boss {
                let time = now + BOSS_RETRY;
                director.spawns.push(ScheduledSpawn { time, ..spawn });
            }
            continue;
        }
        let squad = &director.current().squads[squad];
        let position = match squad.at {
            Some(at) => arena::wrap((at + squad.step * f64::from(member)) * DVec2::new(side, 1.0)),
            None => spot_away_from(player.0, rules.enemies.arrival_distance, &mut rng),
        };
        let phase = director.first_phase.min(squad.kind.phases.len() - 1);

        commands.spawn((
            serials.issue(),
            Position(position),
            Stay(squad.stay),
            Arrival {
                enemy: Enemy {
                    kind: squad.kind.clone(),
                    side,
                },
                phase: CurrentPhase::new(&squad.kind, phase, &rules),
                seconds_left: rules.enemies.warning,
            },
        ));
        events.emit(position, EventKind::Announced);
    }
}

fn spot_away_from(player: DVec2, distance: f64, rng: &mut SimRng) -> DVec2 {
    loop {
        let spot = (DVec2::new(rng.roll(), rng.roll()) - 0.5) * arena::SIZE * 0.85;
        if arena::distance(spot, player) >= distance {
            return spot;
        }
    }
}

pub fn count_goals(intent: Res<Intent>, events: Res<SimEvents>, mut director: ResMut<Director>) {
    let count = |counts: fn(&EventKind) -> bool| {
        events.0.iter().filter(|event| counts(&event.kind)).count() as f64
    };
    director.goals += match director.current().until {
        Goal::Clear => 0.0,
        Goal::Move => intent.direction().length() * TICK,
        Goal::Shot => {
            count(|kind| matches!(kind, EventKind::EnemyFired(_) | EventKind::MissileLaunched))
        }
        Goal::Feint => count(|kind| matches!(kind, EventKind::Feint { .. })),
        Goal::Bait => count(|kind| matches!(kind, EventKind::EnemyDestroyed { baited: true, .. })),
    };
}
