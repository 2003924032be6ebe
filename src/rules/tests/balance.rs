//! A small seeded slice of `feint balance`. `docs/balance.md` has the aims.

use super::*;
use crate::rules::{
    content::reader::Named,
    run::figures::{Figures, Mean},
    sim::{Outcome, TICK},
};

const HABITS: [PilotKind; 4] = [
    PilotKind::Still,
    PilotKind::Straight,
    PilotKind::Circle,
    PilotKind::Wiggle,
];

fn seconds(run: &Run) -> f64 {
    run.sim.ticks() as f64 * TICK
}

#[test]
fn still_and_straight_are_hit_within_20_seconds_everywhere() {
    let starts = (1..=5)
        .map(|stage| (Mode::BulletHell, stage))
        .chain([(Mode::Duel, 1)]);
    for (mode, stage) in starts {
        for (pilot, seed) in
            (1..=5).flat_map(|seed| [(PilotKind::Still, seed), (PilotKind::Straight, seed)])
        {
            let run = play(
                Setup {
                    stage,
                    ..normal(mode, seed)
                },
                pilot,
                20.0,
            );
            assert!(
                run.sim.tally().hits > 0,
                "{mode:?} {stage} {pilot:?} seed {seed}"
            );
        }
    }
}

#[test]
fn expert_wins_half_its_runs_on_normal_and_lasts_four_times_as_long_as_any_habit() {
    for &mode in Mode::ALL {
        let runs = |pilot| [1, 2, 3, 4].map(|seed| play(normal(mode, seed), pilot, 1800.0));
        let habits = HABITS.map(runs);
        let best_habit = habits
            .as_flattened()
            .iter()
            .map(seconds)
            .fold(0.0, f64::max);
        assert!(best_habit < 120.0, "{mode:?}: {best_habit}");

        let expert = runs(PilotKind::Expert);
        let mean = expert.iter().map(seconds).sum::<f64>() / expert.len() as f64;
        assert!(
            mean >= 4.0 * best_habit,
            "{mode:?}: {mean} against {best_habit}"
        );
        let has_won = |run: &&Run| matches!(run.sim.outcome(), Some(Outcome::Won));
        assert!(
            2 * expert.iter().filter(has_won).count() >= expert.len(),
            "{mode:?}"
        );
    }
}

#[test]
fn without_feints_expert_loses_on_normal_and_gets_through_on_easy() {
    for mode in [Mode::Duel, Mode::BulletHell] {
        let wins = |difficulty, seeds| {
            let has_won = |&seed: &u64| {
                let setup = Setup::new(mode, without_feints(difficulty), seed);
                let run = play(setup, PilotKind::Expert, 1500.0);
                matches!(run.sim.outcome(), Some(Outcome::Won))
            };
            (1..=seeds).filter(has_won).count()
        };
        assert_eq!(wins(Difficulty::Normal, 2), 0, "{mode:?}");
        assert_eq!(wins(Difficulty::Easy, 1), 1, "{mode:?}");
    }
}

#[test]
fn duel_is_full_and_won_by_lying_in_ten_to_fifteen_minutes_by_every_ship() {
    for &craft in Craft::ALL {
        let measure = |seed| {
            Figures::measure(
                Setup {
                    craft,
                    ..normal(Mode::Duel, seed)
                },
                PilotKind::Expert,
                1800.0,
            )
        };
        let runs = [1, 2, 3, 4].map(measure);
        let mean = |figure| Mean::of(&runs, figure).unwrap();
        assert!(mean(Figures::feints_a_minute) >= 15.0, "{craft:?}");
        assert!(mean(|run| run.damage_by_lies) >= 0.5, "{craft:?}");
        assert!(
            mean(|run| run.ships) >= 8.0 && mean(|run| run.armed) >= 2.0,
            "{craft:?}"
        );
        assert!(mean(|run| run.quiet) <= 0.08, "{craft:?}");
        let wins = Vec::from_iter(runs.iter().filter(|run| run.summary.outcome == "won"));
        let minutes = wins
            .iter()
            .map(|run| run.summary.seconds / 60.0)
            .sum::<f64>()
            / wins.len() as f64;
        assert!(
            wins.len() >= 2 && (10.0..=15.0).contains(&minutes),
            "{craft:?}: {minutes}"
        );
    }
}

#[test]
fn duel_begins_gently() {
    for (pilot, least) in [(PilotKind::Still, 30.0), (PilotKind::Novice, 180.0)] {
        let lasts = |&seed: &u64| seconds(&play(normal(Mode::Duel, seed), pilot, least)) >= least;
        assert!((1..=20).filter(lasts).count() >= 10, "{pilot:?}");
    }
}

#[test]
fn novice_gets_going_on_easy_and_lasts_half_as_long_on_lunatic() {
    for (mode, cleared) in [(Mode::Duel, 3), (Mode::BulletHell, 1)] {
        let runs = |difficulty: Difficulty| {
            [1, 2, 3].map(|seed| {
                play(
                    Setup::new(mode, difficulty.rules(), seed),
                    PilotKind::Novice,
                    500.0,
                )
            })
        };
        let (easy, lunatic) = (runs(Difficulty::Easy), runs(Difficulty::Lunatic));
        assert!(
            easy.iter().filter(|run| run.sim.stage() > cleared).count() >= 2,
            "{mode:?}"
        );
        assert!(
            lunatic.iter().map(seconds).sum::<f64>() * 2.0 <= easy.iter().map(seconds).sum(),
            "{mode:?}"
        );
    }
}

#[test]
fn lunatics_last_stage_passes_1000_bullets() {
    let setup = Setup {
        stage: 5,
        phase: Some(4),
        ..Setup::new(Mode::BulletHell, Difficulty::Lunatic.rules(), 1)
    };
    let bullets = play(setup, PilotKind::Expert, 15.0)
        .sim
        .snapshot()
        .bullets
        .len();
    assert!(bullets > 1000, "{bullets}");
}
