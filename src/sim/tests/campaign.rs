use super::*;
use crate::{sim::Outcome, stage};

const BOSS: &str = "
[[enemy.boss.phase]]
name = 'One'
health = 20
time_limit = 8
[[enemy.boss.phase]]
name = 'Two'
health = 20
time_limit = 8";

/// The bonuses for each phase of a harmless boss, and the sim at the end.
fn fight_boss(intent: impl Fn(u64) -> Intent) -> (Vec<u64>, Sim) {
    let mut sim = Sim::new(&Setup {
        custom_stage: stage(BOSS, "{ enemy = 'boss', at = [0, 100] }"),
        ..normal(Mode::BulletHell, 1)
    });
    let mut bonuses = Vec::new();
    while sim.outcome().is_none() {
        sim.tick(intent(sim.ticks()));
        bonuses.extend(sim.events().iter().filter_map(|event| match event.kind {
            EventKind::PhaseEnded { bonus } => Some(bonus),
            _ => None,
        }));
    }
    (bonuses, sim)
}

#[test]
fn a_phase_cleared_without_a_bomb_earns_a_bonus_and_a_boss_a_life() {
    let (bonuses, sim) = fight_boss(|tick| Intent {
        fire: true,
        focus: true,
        special: tick == 200,
        ..default()
    });
    assert_eq!((bonuses, sim.tally().lives), (vec![0, 3000], 5));
}

#[test]
fn a_phase_that_is_waited_out_earns_nothing() {
    let (bonuses, sim) = fight_boss(|_| Intent::default());
    assert_eq!(
        (bonuses, sim.tally().score, sim.tally().lives),
        (vec![0, 0], 0, 4)
    );
}

#[test]
fn a_sector_ends_with_a_choice_of_three_upgrades() {
    let mut run = Run::new(
        Setup {
            stage: 5,
            phase: Some(3),
            ..normal(Mode::Duel, 1)
        },
        Some(PilotKind::Expert),
    );
    while run.memory.at(u64::MAX).status.offer.is_empty() {
        run.tick(Intent::default());
        assert!(!run.is_over(Some(ticks(90.0).into())));
    }
    let (mut sim, offer) = (run.sim, run.memory.at(u64::MAX).status.offer.clone());
    assert_eq!((offer.len(), sim.stage()), (3, 6));
    sim.hold(Intent::default(), 5.0);
    assert!(sim.snapshot().enemies.is_empty(), "the next wave waits");
    sim.tick(Intent {
        pick: Some(2),
        ..default()
    });
    assert_eq!(sim.snapshot().status.upgrades, [offer[2]]);
}

#[test]
fn the_ending_leads_on_to_endless_waves() {
    let mut run = play(
        Setup {
            stage: 15,
            phase: Some(3),
            ..normal(Mode::Duel, 1)
        },
        PilotKind::Expert,
        90.0,
    );
    assert!(matches!(run.sim.outcome(), Some(Outcome::Won)));
    run.sim.play_on();
    run.sim.hold(Intent::default(), 2.0);
    assert_eq!(run.sim.stage(), 16);
    assert!(run.sim.outcome().is_none() && !run.sim.snapshot().enemies.is_empty());
}

#[test]
fn the_killer_is_named_with_its_belief() {
    let run = play(
        Setup {
            stage: 3,
            ..normal(Mode::Duel, 1)
        },
        PilotKind::Circle,
        60.0,
    );
    let Some(Outcome::Dead(killer)) = run.sim.outcome() else {
        panic!("circling should be fatal")
    };
    assert_eq!(killer.title(), "Navigator's shot");
    assert_eq!(
        killer.explanation(),
        "It believed you would keep turning as you were."
    );
}

#[test]
fn a_seed_fixes_the_run_and_another_changes_it() {
    let hash = |seed| {
        play(normal(Mode::Duel, seed), PilotKind::Expert, 20.0)
            .sim
            .state_hash()
    };
    assert_eq!(hash(1), hash(1));
    assert_ne!(hash(1), hash(2));
}

#[test]
fn taking_snapshots_changes_nothing() {
    let (mut watched, mut unwatched) = (
        Sim::new(&normal(Mode::Duel, 1)),
        Sim::new(&normal(Mode::Duel, 1)),
    );
    for _ in 0..ticks(15.0) {
        let intent = Intent {
            fire: true,
            ..Intent::steering(1, 1)
        };
        watched.tick(intent);
        watched.snapshot();
        unwatched.tick(intent);
    }
    assert_eq!(watched.state_hash(), unwatched.state_hash());
}

#[test]
fn the_lesson_can_be_finished_and_costs_no_lives() {
    let setup = Setup {
        custom_stage: Some(stage::lesson()),
        lesson: true,
        ..Setup::new(Mode::BulletHell, Difficulty::Easy.rules(), 1)
    };
    let mut sim = Sim::new(&setup);
    let began = |kind: &EventKind| *kind == EventKind::WaveBegan;
    sim.tick(Intent::default());
    assert!(sim.hold_until(Intent::steering(1, 0), 5.0, began), "move");
    assert!(
        sim.hold_until(Intent::default(), 15.0, began),
        "read the mark"
    );
    for _ in 0..2 {
        assert!(sim.hold_until(Intent::steering(1, 0), 6.0, is_lock));
        assert!(sim.hold_until(Intent::default(), 3.0, |kind| matches!(
            kind,
            EventKind::Feint { .. }
        )));
    }
    assert!(sim.hold_until(Intent::default(), 2.0, began), "feint");
    sim.place_player([0.0, -20.0], [0.0; 2], 0.0);
    assert!(
        sim.hold_until(Intent::default(), 10.0, |kind| *kind == EventKind::Won),
        "bait"
    );
    assert!(sim.tally().hits > 0 && sim.tally().lives == 6);
}
