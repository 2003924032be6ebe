//! What holds for every built-in boss and mid-boss.

use std::{collections::BTreeSet, f64::consts::FRAC_PI_2};

use super::*;
use crate::rules::content::stage::{self, EnemyKind};

/// Where each boss is fought, and its kind.
fn bosses() -> Vec<(Setup, Arc<EnemyKind>)> {
    let stages = stage::bullet_hell().iter().cloned();
    let campaigns = (stages.map(|it| (Mode::BulletHell, it))).chain([(Mode::Duel, stage::duel())]);
    let mut bosses = Vec::new();
    for (mode, stage) in campaigns {
        for (wave, number) in stage.waves.iter().zip(1..) {
            let alone = Stage {
                name: stage.name.clone(),
                waves: vec![wave.clone()],
                warnings: Vec::new(),
            };
            let setup = match mode {
                Mode::Duel => Setup {
                    stage: number,
                    ..normal(mode, 1)
                },
                _ => Setup {
                    custom_stage: Some(Arc::new(alone)),
                    ..normal(mode, 1)
                },
            };
            let boss = wave.squads.iter().find(|squad| squad.kind.is_boss);
            bosses.extend(boss.map(|squad| (setup, squad.kind.clone())));
        }
    }
    bosses
}

/// A start at each phase, with its name.
fn phases() -> Vec<(String, Setup)> {
    let mut phases = Vec::new();
    for (setup, kind) in bosses() {
        phases.extend(kind.phases.iter().zip(1..).map(|(phase, number)| {
            let start = Setup {
                phase: Some(number),
                ..setup.clone()
            };
            (phase.name.clone(), start)
        }));
    }
    phases
}

fn ends_phase(kind: &EventKind) -> bool {
    matches!(kind, EventKind::PhaseEnded { .. })
}

#[test]
fn each_boss_is_large_in_parts_and_its_own_and_has_a_phase_that_only_lies_beat() {
    let (mid_bosses, bosses): (Vec<_>, Vec<_>) =
        (bosses().into_iter().map(|(_, kind)| kind)).partition(|kind| kind.is_mid_boss);
    assert_eq!((mid_bosses.len(), bosses.len()), (5, 8));
    for boss in &bosses {
        let corners = &boss.look.drawing().unwrap().corners;
        let spans = corners
            .iter()
            .map(|a| corners.iter().map(|b| a.distance(*b)));
        assert!(spans.flatten().any(|span| span >= 320.0), "{}", boss.name);
        assert!(boss.parts.len() >= 2, "{}", boss.name);
        assert!(boss.phases.iter().any(|phase| phase.feints.is_some()));
    }
    let traits: [fn(&EnemyKind) -> String; 5] = [
        |boss| format!("{:?}", boss.look.hull),
        |boss| format!("{:?}", boss.look.colour.unwrap()),
        |boss| format!("{:?}", boss.look.core.unwrap()),
        |boss| format!("{:?}", boss.look.entrance.unwrap()),
        |boss| format!("{:?}", boss.look.death.unwrap()),
    ];
    for of in traits {
        let distinct = BTreeSet::from_iter(bosses.iter().map(|boss| of(boss)));
        assert_eq!(distinct.len(), 8, "{distinct:?}");
    }
}

#[test]
fn expert_gets_through_every_lunatic_phase_unhit_on_some_seed() {
    for (name, start) in phases() {
        let is_unhit = |seed| {
            let mut setup = Setup {
                seed,
                rules: Difficulty::Lunatic.rules(),
                ..start.clone()
            };
            (setup.rules.bullet_hell.bombs, setup.rules.feint.per_special) = (0, 99);
            let mut run = Run::new(setup, Some(PilotKind::Expert));
            let is_over = |kind: &EventKind| {
                is_hit(kind) || ends_phase(kind) || *kind == EventKind::ShieldBroke
            };
            while !run.events().iter().any(|event| is_over(&event.kind)) {
                run.tick(Intent::default());
            }
            run.sim.tally().flaws == 0
        };
        assert!((1..=20).any(is_unhit), "{name}");
    }
}

/// The starts and held keys with which a ship is not hit in the first `seconds` of a phase.
fn safe_spots(start: &Setup, places: &[[f64; 2]], seconds: f64) -> Vec<([f64; 2], Intent)> {
    let mut sim = Sim::new(&Setup {
        build: Some(Vec::new()),
        ..start.clone()
    });
    sim.protect_player(99.0);
    assert!(sim.hold_until(Intent::default(), 9.0, |it| *it == EventKind::PhaseBegan));
    sim.hold(Intent::default(), sim.rules().enemies.boss_rest);
    sim.protect_player(0.0);
    let keys = (0..18).map(|index| Intent {
        fire: true,
        focus: index >= 9,
        ..Intent::steering(index % 3 - 1, index / 3 % 3 - 1)
    });
    let tries = keys.flat_map(|keys| places.iter().map(move |&place| (place, keys)));
    Vec::from_iter(tries.filter(|&(place, keys)| {
        let mut sim = sim.clone();
        sim.place_player(place, [0.0; 2], FRAC_PI_2);
        !sim.hold_until(keys, seconds, is_hit)
    }))
}

#[test]
fn no_held_keys_are_safe_for_15_seconds_along_an_edge() {
    let places = [[-636.0, 356.0], [636.0, -356.0], [0.0, 356.0]];
    for (name, start) in phases() {
        assert_eq!(safe_spots(&start, &places, 15.0), [], "{name}");
    }
}

#[test]
#[ignore = "takes minutes"]
fn no_held_keys_are_safe_for_15_seconds_anywhere() {
    let spread = |index: u32, last: u32| f64::from(index) / f64::from(last) * 2.0 - 1.0;
    let places = Vec::from_iter(
        (0..63).map(|index| [spread(index % 9, 8) * 636.0, spread(index / 9, 6) * 356.0]),
    );
    let unsafe_phases = phases().into_iter().filter_map(|(name, start)| {
        let spots = safe_spots(&start, &places, 15.0);
        Some(format!(
            "{name}: {}, such as {:?}",
            spots.len(),
            spots.first()?
        ))
    });
    assert_eq!(Vec::from_iter(unsafe_phases).join("\n"), "");
}

// TEMP
#[test]
#[ignore]
fn temp_stats() {
    let only = std::env::var("ONLY").unwrap_or_default();
    for (name, start) in phases() {
        if !only.is_empty() && !only.split(',').any(|it| name.contains(it)) {
            continue;
        }
        let mut line = format!("{name:20}");
        for (difficulty, pilot, seeds) in [
            (Difficulty::Normal, PilotKind::Expert, 4),
            (Difficulty::Lunatic, PilotKind::Expert, 4),
            (Difficulty::Easy, PilotKind::Novice, 3),
        ] {
            let (mut time, mut hits, mut feints, mut outs, mut most, mut clean) =
                (0.0, 0, 0, 0, 0, 0);
            for seed in 1..=seeds {
                let mut setup = Setup {
                    seed,
                    rules: difficulty.rules(),
                    ..start.clone()
                };
                (
                    setup.rules.bullet_hell.bombs,
                    setup.rules.feint.per_special,
                    setup.rules.player.lives,
                ) = (0, 99, 99);
                let mut run = Run::new(setup, Some(pilot));
                let mut last = (0.0, 0.0);
                while !run.events().iter().any(|event| ends_phase(&event.kind))
                    && run.ticks() < 12000
                {
                    let seen = run.history().at(run.ticks());
                    most = most.max(seen.bullets.len());
                    if let Some(boss) = &seen.status.boss {
                        last = (boss.phase_time, boss.current().time_limit);
                    }
                    run.tick(Intent::default());
                }
                time += last.0;
                outs += u32::from(last.0 > last.1 - 0.1);
                hits += run.sim.tally().hits;
                feints += run.sim.tally().feints;
                clean += u32::from(run.sim.tally().hits == 0);
            }
            let n = seeds as f64;
            line += &format!(
                " | {:4.0}s out{outs} hits {:3.1} ok{clean} f{:3.0} b{most:4}",
                time / n,
                hits as f64 / n,
                feints as f64 / n
            );
        }
        println!("{line}");
    }
}
