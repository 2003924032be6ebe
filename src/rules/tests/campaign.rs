use std::f64::consts::FRAC_PI_2;

use super::*;
use crate::rules::{
    content::stage,
    sim::{Outcome, SimCommand},
};

const BOSS: &str = "
[[enemy.boss.phase]]
name = 'One'
health = 20
time_limit = 8
[[enemy.boss.phase]]
name = 'Two'
health = 20
time_limit = 8";

const FIRE: Intent = Intent {
    x: 0,
    y: 0,
    fire: true,
    focus: true,
    special: false,
    dash: false,
    pick: None,
};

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
        special: tick == 200,
        ..FIRE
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
fn one_twins_new_phase_does_not_restore_the_others_bonus() {
    let mut sim = Sim::new(&Setup {
        custom_stage: stage(BOSS, "{ enemy = 'boss', at = [200, 100], mirror = true }"),
        ..normal(Mode::BulletHell, 1)
    });
    sim.hold(Intent::default(), 1.5);
    sim.tick(Intent {
        special: true,
        ..Default::default()
    });
    for x in [200.0, -200.0] {
        sim.place_player([x, 0.0], [0.0; 2], FRAC_PI_2);
        let unpaid = |kind: &EventKind| *kind == EventKind::PhaseEnded { bonus: 0 };
        assert!(sim.hold_until(FIRE, 3.0, unpaid), "the twin at {x}");
    }
}

#[test]
fn a_boss_comes_to_a_full_arena_and_the_stage_ends() {
    let crowd = "{ enemy = 'dart', at = [300, 200], count = 50, every = 0, mirror = true }";
    let mut sim = Sim::new(&Setup {
        custom_stage: stage(
            &format!("[enemy.dart]{BOSS}"),
            &format!("{crowd}, {crowd}, {{ enemy = 'boss', at = [0, 200], delay = 1, count = 6 }}"),
        ),
        ..normal(Mode::Pacifist, 1)
    });
    assert!(sim.hold_until(Intent::default(), 60.0, |kind| *kind == EventKind::Won));
}

#[test]
fn an_enemy_can_be_killed_after_its_health_is_tuned_below_its_wounds() {
    let mut sim = Sim::new(&Setup {
        custom_stage: stage(
            "[enemy.dart]\nhealth = 100",
            "{ enemy = 'dart', at = [0, 100] }",
        ),
        ..normal(Mode::BulletHell, 1)
    });
    sim.hold(FIRE, 4.0);
    let mut rules = sim.rules().clone();
    rules.enemies.health = 0.1;
    sim.apply(&SimCommand::SetRules(rules.into()));
    assert_eq!(sim.snapshot().enemies[0].health, 0.0);
    sim.hold(FIRE, 1.0);
    assert_eq!(sim.tally().kills, 1);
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
    while run.history().at(u64::MAX).status.offer.is_empty() {
        run.tick(Intent::default());
        assert!(!run.is_over(Some(ticks(90.0).into())));
    }
    let (offer, mut sim) = (run.snapshot().status.offer, run.sim);
    assert_eq!((offer.len(), sim.stage()), (3, 6));
    sim.hold(Intent::default(), 5.0);
    assert!(sim.snapshot().enemies.is_empty(), "the next wave waits");
    sim.tick(Intent {
        pick: Some(2),
        ..Default::default()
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
    run.command(SimCommand::PlayOn);
    run.sim.tick(Intent::default());
    assert_eq!(
        run.sim.snapshot().status.offer.len(),
        3,
        "the Oracle's upgrade"
    );
    run.sim.tick(Intent {
        pick: Some(0),
        ..Default::default()
    });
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
    let events = |seed| {
        let mut run = Run::new(normal(Mode::Duel, seed), Some(PilotKind::Expert));
        let mut events = Vec::new();
        for _ in 0..ticks(20.0) {
            run.tick(Intent::default());
            events.extend_from_slice(run.events());
        }
        events
    };
    assert_eq!(events(1), events(1));
    assert_ne!(events(1), events(2));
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

#[test]
fn a_launched_missile_meets_a_waves_goal_of_a_shot() {
    let mut sim = Sim::new(&Setup {
        custom_stage: stage_until(
            "shot",
            "[enemy.launcher]\nweapon = [{ aim = 'missile' }]",
            "{ enemy = 'launcher', at = [0, 200] }",
        ),
        ..normal(Mode::BulletHell, 1)
    });
    assert!(sim.hold_until(Intent::default(), 15.0, |kind| *kind == EventKind::Won));
}
