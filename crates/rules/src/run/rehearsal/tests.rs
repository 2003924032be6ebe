use std::sync::Arc;

use super::*;
use crate::{
    content::{
        config::Difficulty,
        mode::Mode,
        reader::{Named, Source},
        stage::Stage,
    },
    sim::TICKS_PER_SECOND,
};

const SECOND: u64 = TICKS_PER_SECOND as u64;
const STAGE: &str = r#"
    format = 1
    name = "Mine"
    enemy.idler = {}
    enemy.dart.weapon = [{ aim = "direct", every = 0.5, speed = 400 }]
    enemy.top.weapon = [{ every = 60, speed = 100, angle = 90, steps = [{ wait = 1 }, { turn = 90 }] }]
    enemy.boss.phase = [{ name = "One", time_limit = 9 }, { name = "Two", time_limit = 4 }, { name = "Three" }]
    [[wave]]
    spawn = [{ enemy = "idler" }]
    [[wave]]
    time_limit = 20
    spawn = [{ enemy = "dart", at = [0, 200] }]
    [[wave.or]]
    spawn = [{ enemy = "top", at = [0, 200] }]
    [[wave]]
    spawn = [{ enemy = "boss", at = [0, 200] }]
    [[wave]]
    spawn = [{ enemy = "idler" }]
"#;
const DART: StartPoint = start(1, 0, None);

const fn start(wave: usize, choice: usize, phase: Option<usize>) -> StartPoint {
    StartPoint {
        stage: 0,
        wave,
        choice,
        phase,
    }
}

fn script(mode: Mode, start: StartPoint) -> Script {
    let stage = Stage::parse(&Source::new("mine", STAGE)).unwrap();
    Script {
        setup: Setup {
            custom_stage: Some(Arc::new(stage)),
            build: Some(Vec::new()),
            ..Setup::new(mode, Difficulty::Normal.params(), 1)
        },
        start,
        due: 0.0,
        pilots: [None; 2],
        is_unhurtable: true,
        traces_paths: false,
    }
}

impl Rehearsal {
    fn go_to(&mut self, tick: u64) -> u64 {
        while !self.seek(tick) {}
        self.sim.state_hash()
    }
}

#[test]
fn it_starts_at_any_wave_choice_or_phase_in_every_mode() {
    for &mode in Mode::ALL {
        for (start, id, phase) in [
            (DART, "dart", None),
            (start(1, 1, None), "top", None),
            (start(2, 0, Some(1)), "boss", Some(1)),
        ] {
            let mut rehearsal = Rehearsal::new(script(mode, start));
            rehearsal.go_to(4 * SECOND);
            let status = rehearsal.snapshot().status;
            assert_eq!(status.wave.squads[0].kind.id, id, "{mode:?}");
            // A match has only a wave's place and its drones.
            let phase = phase.filter(|_| mode != Mode::Versus);
            assert_eq!(status.boss.map(|it| it.phase), phase, "{mode:?}");
        }
    }
}

#[test]
fn it_ends_with_its_wave_or_just_after_its_phase() {
    let mut wave = Rehearsal::new(script(Mode::BulletHell, DART));
    wave.go_to(600 * SECOND);
    assert!(wave.is_over() && !wave.step(Intent::default()));
    assert!((20..24).contains(&(wave.length() / SECOND)));

    let mut phase = Rehearsal::new(script(Mode::BulletHell, start(2, 0, Some(1))));
    phase.go_to(600 * SECOND);
    let boss = phase.snapshot().status.boss.unwrap();
    assert_eq!(boss.phase, 2);
    assert!((boss.phase_age - AFTER_PHASE).abs() < 0.02);
}

#[test]
fn an_unhurtable_ship_loses_nothing_where_another_is_destroyed() {
    let hits = [true, false].map(|is_unhurtable| {
        let mut rehearsal = Rehearsal::new(Script {
            is_unhurtable,
            ..script(Mode::BulletHell, DART)
        });
        rehearsal.go_to(20 * SECOND);
        rehearsal.sim().tally_of(PlayerId::FIRST).hits
    });
    assert!(hits[0] == 0 && hits[1] > 0, "{hits:?}");
}

#[test]
fn each_tick_is_the_same_from_either_side() {
    let by_bot = Script {
        pilots: [Some(PilotKind::Amateur); 2],
        ..script(Mode::Duel, start(2, 0, None))
    };
    let mut straight = Rehearsal::new(by_bot.clone());
    let ticks = [1, 3 * SECOND, 4 * SECOND, 7 * SECOND + 5];
    let hashes = ticks.map(|tick| straight.go_to(tick));
    let mut scrubbed = Rehearsal::new(Script {
        traces_paths: true,
        ..by_bot
    });
    for index in [2, 0, 3, 1, 2] {
        assert_eq!(scrubbed.go_to(ticks[index]), hashes[index], "{index}");
    }
}

#[test]
fn a_flight_is_kept_through_a_scrub_and_an_edit_until_a_key_is_pressed() {
    let x_of = |it: &Rehearsal| it.sim().ship_of(PlayerId::FIRST).0.position.x;
    let mut flown = Rehearsal::new(script(Mode::BulletHell, DART));
    (0..SECOND).for_each(|_| _ = flown.step(Intent::steering(1, 0)));
    let right = x_of(&flown);
    assert!(right > 100.0);

    let mut edited = flown.edited(script(Mode::BulletHell, start(1, 1, None)));
    for rehearsal in [&mut flown, &mut edited] {
        rehearsal.go_to(0);
        (0..SECOND).for_each(|_| _ = rehearsal.step(Intent::default()));
        assert_eq!(x_of(rehearsal), right);

        rehearsal.go_to(0);
        rehearsal.step(Intent::steering(-1, 0));
        assert_eq!(rehearsal.explored(), 1);
        rehearsal.go_to(SECOND);
        assert!(x_of(rehearsal) < 0.0);
    }
}

#[test]
fn the_action_is_a_moment_after_the_first_shot() {
    let mut rehearsal = Rehearsal::new(script(Mode::BulletHell, start(1, 1, None)));
    while !rehearsal.seek(rehearsal.action()) {}
    let age = f64::from(rehearsal.snapshot().bullets[0].age);
    assert!((age - AFTER_FIRST_SHOT).abs() < 0.02, "{age}");
}

#[test]
fn a_path_has_its_corners_and_reaches_ahead_of_a_still_picture() {
    let mut rehearsal = Rehearsal::new(Script {
        traces_paths: true,
        ..script(Mode::BulletHell, start(1, 1, None))
    });
    while !rehearsal.seek(rehearsal.action()) {}
    let bullet = rehearsal.snapshot().bullets[0].id;
    let path = rehearsal.path_of(bullet).unwrap();
    let (first, last) = (path[0], path[path.len() - 1]);
    assert!((3..=4).contains(&path.len()), "{path:?}");
    assert!((path[1].position.y - first.position.y).abs() < 0.1);
    assert!(last.position.y > first.position.y + 100.0);
    assert!(u64::from(last.tick) > rehearsal.ticks() + SECOND);
}
