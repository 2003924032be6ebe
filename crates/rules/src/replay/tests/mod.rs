//! Replays, from a run to a link and back.

mod golden;
mod links;
mod refusals;
mod stage_links;

use std::sync::Arc;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{error::VerifyError, *};
use crate::{
    content::{
        config::{Difficulty, Params},
        mode::Mode,
        reader::Source,
        stage::Stage,
    },
    sim::{Ending, Intent, SimCommand, ticks},
};

/// One wave with nothing in it, which is won in a moment and goes on if asked.
const BRIEF_STAGE: &str = "format = 1\nname = 'Brief'\n[enemy.drone]\n[[wave]]\ntime_limit = 2\nspawn = [{ enemy = 'drone' }]";

fn with_lives(lives: u32) -> Params {
    let mut params = Difficulty::Normal.params();
    params.player.lives = lives;
    params
}

fn duel() -> Setup {
    Setup::new(Mode::Duel, with_lives(99), 1)
}

fn with_stage(text: &str) -> Setup {
    Setup {
        custom_stage: Some(Arc::new(Stage::parse(&Source::new("test", text)).unwrap())),
        ..duel()
    }
}

/// Presses or lets go of a key five times a second, at random, which packs worse than any habit.
fn mash(run: &mut Run, seconds: f64) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(run.ticks());
    let mut held = [false; 6];
    for _ in 0..ticks(seconds) {
        if rng.random_ratio(5, TICKS_PER_SECOND) {
            held[rng.random_range(0..6)] ^= true;
        }
        let [left, right, down, up, fire, focus] = held;
        if !run.is_over(None) {
            run.tick(Intent {
                fire,
                focus,
                pick: run.chooser().map(|_| 2),
                ..Intent::steering(
                    i8::from(right) - i8::from(left),
                    i8::from(up) - i8::from(down),
                )
            });
        }
    }
}

fn mashed(setup: Setup, seconds: f64) -> Run {
    let mut run = Run::new(setup, None);
    mash(&mut run, seconds);
    run
}

/// A run of a stage file, with a config changed twice and a Fly on.
fn eventful_run() -> Run {
    let mut run = mashed(with_stage(BRIEF_STAGE), 1.0);
    run.command(SimCommand::SetParams(Difficulty::Lunatic.params().into()));
    mash(&mut run, 9.0);
    assert_eq!(run.summary().outcome, "won");
    run.command(SimCommand::PlayOn);
    mash(&mut run, 8.0);
    run.command(SimCommand::SetParams(with_lives(7).into()));
    run
}

fn through_a_link(replay: &Replay) -> Playback {
    let link = replay.to_link().unwrap();
    Playback::new(Replay::from_link(&link).unwrap().into())
}

#[test]
fn a_link_plays_to_the_runs_own_result() {
    for mut run in [Run::new(duel(), None), mashed(duel(), 40.0), eventful_run()] {
        assert_eq!(
            through_a_link(&Replay::of(&run)).verify(),
            Ok(run.summary())
        );
    }
}

#[test]
fn three_minutes_of_keys_fit_in_a_chat_message() {
    let run = mashed(duel(), 180.0);
    let (replay, changes) = (Replay::of(&run), run.recording().inputs.intents[0].len());
    assert!(run.ticks() == 180 * 120 && changes > 850, "{changes}");
    let length = replay.to_link().unwrap().len();
    println!("{changes} changes in {length} characters");
    assert!(length <= 3 * 600, "{length}");
}

#[test]
fn a_changed_key_is_traced_to_its_five_seconds() {
    let mut replay = Replay::of(&mashed(duel(), 22.0));
    let late = (replay.inputs.intents[0].iter_mut()).filter(|(tick, _)| *tick > 1300);
    late.for_each(|(_, intent)| intent.y = -intent.y);
    let error = through_a_link(&replay).verify().unwrap_err();
    assert_eq!(
        error.to_string(),
        "parts from its record between 0:10 and 0:15 (ticks 1200 to 1800)"
    );
}

#[test]
fn each_claim_is_checked() {
    let honest = Replay::of(&mashed(duel(), 7.0));
    let lies: [(fn(&mut Replay), &str); 6] = [
        (|it| it.claim.score += 1, "claims a score of"),
        (|it| it.claim.ending = Ending::Won, "claims the outcome won"),
        (|it| it.claim.stage = 9, "claims stage 9"),
        (|it| it.claim.feints = 50, "claims a feint count of 50"),
        (
            |it| it.claim.ticks += 1,
            "parts from its record between 0:05",
        ),
        (|it| it.setup.seed = 2, "parts from its record between 0:00"),
    ];
    for (lie, complaint) in lies {
        let mut replay = honest.clone();
        lie(&mut replay);
        let error = through_a_link(&replay).verify().unwrap_err().to_string();
        assert!(error.starts_with(complaint), "{error}");
    }
}

#[test]
fn a_run_cannot_be_played_past_its_end() {
    let mut run = mashed(with_stage(BRIEF_STAGE), 9.0);
    let at = run.ticks();
    run.tick(Intent::default());
    assert_eq!(
        through_a_link(&Replay::of(&run)).verify(),
        Err(VerifyError::Overruns { at })
    );
}

#[test]
fn checking_stops_at_the_cap_on_work() {
    let mut playback = through_a_link(&Replay::of(&mashed(duel(), 2.0)));
    playback.work = playback::MAX_WORK;
    assert_eq!(playback.verify(), Err(VerifyError::TooCrowded { at: 1 }));
}

#[test]
fn a_run_past_a_limit_is_cut_at_its_last_check() {
    let mut run = mashed(duel(), 12.0);
    for lives in 0..=MAX_COMMANDS as u32 {
        run.command(SimCommand::SetParams(with_lives(50 + lives % 2).into()));
    }
    mash(&mut run, 6.0);
    assert_eq!(
        through_a_link(&Replay::of(&run)).verify().unwrap().seconds,
        10.0
    );
}

#[test]
fn a_seek_gives_the_state_that_playing_through_does() {
    let replay = Arc::new(Replay::of(&eventful_run()));
    let (mut timeline, mut playback) =
        (Timeline::new(replay.clone()), Playback::new(replay.clone()));
    let mut hashes = vec![timeline.loader.sim.state_hash()];
    timeline.seek(&mut playback, 500, || true);
    assert_eq!(playback.ticks(), 0, "nothing is loaded yet");
    while timeline.load() {
        hashes.push(timeline.loader.sim.state_hash());
    }
    for tick in [1000, 999, 0, 480, 481, 120, timeline.length(), 479] {
        // A tick at a time, as on a frame that has no time to spare.
        while !timeline.seek(&mut playback, tick, || false) {}
        assert_eq!(playback.sim.state_hash(), hashes[tick as usize], "{tick}");
    }
}

#[test]
fn seeks_stay_true_once_a_crowded_replays_checkpoints_are_thinned() {
    let mut timeline = Timeline::new(Replay::of(&mashed(duel(), 30.0)).into());
    timeline.checkpoints.max_weight = 500;
    let mut hashes = vec![timeline.loader.sim.state_hash()];
    while timeline.load() {
        hashes.push(timeline.loader.sim.state_hash());
    }
    assert!(
        timeline.checkpoints.weight() <= 500,
        "{}",
        timeline.checkpoints.weight()
    );
    let mut playback = Playback::new(timeline.loader.replay().clone());
    for tick in [3600, 1919, 1920, 500] {
        timeline.seek(&mut playback, tick, || true);
        assert_eq!(playback.sim.state_hash(), hashes[tick as usize], "{tick}");
    }
}
