//! Input, pacing and pausing, through the app's real systems with no window.

use std::time::Duration;

use bevy::{
    input::{
        ButtonState, InputPlugin,
        gamepad::{
            GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent,
            RawGamepadButtonChangedEvent, RawGamepadEvent,
        },
        keyboard::{Key, KeyboardFocusLost, KeyboardInput},
    },
    state::app::StatesPlugin,
    time::{TimePlugin, TimeUpdateStrategy},
    window::{WindowFocused, WindowOccluded},
};

use super::*;
use crate::{
    app::{
        core, input,
        platform::Scratch,
        storage::{self, League, Save, SaveStore},
    },
    rules::{
        content::mode::Mode,
        pilot::PilotKind,
        run::RunOptions,
        sim::{Intent, Snapshot, TICK},
    },
};

struct Game(App);

impl Game {
    fn new(options: RunOptions) -> Self {
        let mut app = App::new();
        app.add_plugins((TimePlugin, StatesPlugin, InputPlugin))
            .add_message::<WindowFocused>()
            .add_message::<WindowOccluded>()
            .insert_resource(SaveStore::new(Box::<Scratch>::default()))
            .init_resource::<Tuning>()
            .add_plugins((core::plugin, storage::plugin, input::plugin, plugin));
        let mut game = Self(app);
        game.send(StartRun::play(RunOptions {
            seed: Some(1),
            ..options
        }));
        game.frame(0.0);
        game.frame(0.0);
        game
    }

    fn bullet_hell() -> Self {
        Self::new(RunOptions {
            mode: Some(Mode::BulletHell),
            ..default()
        })
    }

    fn send(&mut self, message: impl Message) {
        self.0.world_mut().write_message(message);
    }

    fn frame(&mut self, seconds: f64) {
        self.0
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs_f64(
                seconds,
            )));
        self.0.update();
    }

    fn key(&mut self, key_code: KeyCode, state: ButtonState) {
        // Every key types "z" here, as W does on AZERTY.
        let logical_key = Key::Character("z".into());
        self.send(KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat: false,
            window: Entity::PLACEHOLDER,
        });
    }

    fn tap(&mut self, key: KeyCode) {
        self.key(key, ButtonState::Pressed);
        self.key(key, ButtonState::Released);
    }

    fn snapshot(&self) -> &Snapshot {
        &self.0.world().resource::<Shown>().snapshot
    }

    fn screen(&self) -> Screen {
        *self.0.world().resource::<State<Screen>>().get()
    }

    fn go(&mut self, screen: Screen) {
        self.0
            .world_mut()
            .resource_mut::<NextState<Screen>>()
            .set(screen);
    }

    fn save(&self) -> &Save {
        self.0.world().resource()
    }

    fn settings(&mut self) -> &mut Settings {
        self.0.world_mut().resource_mut::<Settings>().into_inner()
    }
}

#[test]
fn equal_input_gives_an_equal_run_at_any_frame_rate() {
    let results = [30.0, 60.0, 144.0, 240.0].map(|rate| {
        let mut game = Game::new(RunOptions {
            seconds: Some(12.0),
            ..default()
        });
        [KeyCode::ArrowUp, KeyCode::ArrowLeft, KeyCode::Space]
            .into_iter()
            .for_each(|key| game.key(key, ButtonState::Pressed));
        let frames = (1..).find(|_| {
            game.frame(1.0 / rate);
            game.0.should_exit().is_some()
        });
        assert!(
            (11.9..12.6).contains(&(f64::from(frames.unwrap()) / rate)),
            "too fast or slow at {rate}"
        );
        game.0.world_mut().resource_mut::<ActiveRun>().run.summary()
    });
    assert!(results.iter().all(|result| *result == results[0]));
}

#[test]
fn a_tap_shorter_than_a_tick_acts_exactly_once() {
    for ticks_in_its_frame in [0.0, 3.0] {
        let mut game = Game::bullet_hell();
        game.tap(KeyCode::KeyX);
        game.tap(KeyCode::ArrowRight);
        game.frame((ticks_in_its_frame + 0.1) * TICK);
        (0..5).for_each(|_| game.frame(2.0 * TICK));
        assert_eq!(game.snapshot().status.tally.specials, 1);
        assert!((game.snapshot().player.pose.position.x - 260.0 * TICK).abs() < 1e-9);
    }
}

#[test]
fn keys_go_by_position() {
    let mut game = Game::bullet_hell();
    game.key(KeyCode::KeyW, ButtonState::Pressed);
    game.frame(0.05);
    assert_eq!(game.snapshot().player.intent, Intent::steering(0, 1));
}

#[test]
fn losing_focus_pauses_and_nothing_is_held_on_return() {
    let mut game = Game::bullet_hell();
    game.send(WindowFocused {
        window: Entity::PLACEHOLDER,
        focused: true,
    });
    game.key(KeyCode::ArrowLeft, ButtonState::Pressed);
    game.frame(0.05);
    let tick = game.snapshot().tick;
    game.send(WindowFocused {
        window: Entity::PLACEHOLDER,
        focused: false,
    });
    game.send(KeyboardFocusLost);
    game.frame(0.05);
    assert_eq!(
        (game.screen(), game.snapshot().tick),
        (Screen::Paused, tick)
    );
    game.go(Screen::Playing);
    (0..2).for_each(|_| game.frame(0.05));
    assert!(game.snapshot().tick > tick && game.snapshot().player.intent == Intent::default());
}

#[test]
fn a_minute_hidden_leaves_a_player_paused_and_a_pilot_flying_with_no_burst() {
    for (pilot, screen, most_ticks) in [
        (None, Screen::Paused, 0),
        (Some(PilotKind::Circle), Screen::Playing, 18),
    ] {
        let mut game = Game::new(RunOptions { pilot, ..default() });
        game.send(WindowOccluded {
            window: Entity::PLACEHOLDER,
            occluded: true,
        });
        game.frame(60.0);
        assert_eq!((game.screen(), game.snapshot().tick), (screen, most_ticks));
    }
}

#[test]
fn autofire_and_toggled_focus_need_no_third_key() {
    let mut game = Game::bullet_hell();
    game.settings().autofire = true;
    game.settings().toggle_focus = true;
    game.tap(KeyCode::ShiftLeft);
    game.key(KeyCode::ArrowUp, ButtonState::Pressed);
    game.key(KeyCode::ArrowLeft, ButtonState::Pressed);
    (0..3).for_each(|_| game.frame(0.05));
    assert_eq!(
        game.snapshot().player.intent,
        Intent {
            fire: true,
            focus: true,
            ..Intent::steering(-1, 1)
        }
    );
    game.tap(KeyCode::ShiftLeft);
    game.frame(0.05);
    assert!(!game.snapshot().player.intent.focus);
}

#[test]
fn half_speed_plays_half_the_ticks() {
    let mut game = Game::bullet_hell();
    game.settings().game_speed = 50;
    (0..10).for_each(|_| game.frame(0.1001));
    assert_eq!(game.snapshot().tick, 60);
}

#[test]
fn a_gamepad_plugged_in_mid_run_flies_the_ship_and_pauses_when_pulled_out() {
    let mut game = Game::bullet_hell();
    let pad = game.0.world_mut().spawn_empty().id();
    game.send(GamepadConnectionEvent::new(
        pad,
        GamepadConnection::Connected {
            name: "Pad".into(),
            vendor_id: None,
            product_id: None,
        },
    ));
    game.frame(0.05);
    game.send(RawGamepadEvent::Axis(RawGamepadAxisChangedEvent::new(
        pad,
        GamepadAxis::LeftStickX,
        -0.9,
    )));
    game.send(RawGamepadEvent::Button(RawGamepadButtonChangedEvent::new(
        pad,
        GamepadButton::South,
        1.0,
    )));
    game.frame(0.05);
    assert_eq!(
        game.snapshot().player.intent,
        Intent {
            fire: true,
            ..Intent::steering(-1, 0)
        }
    );

    game.send(RawGamepadEvent::Button(RawGamepadButtonChangedEvent::new(
        pad,
        GamepadButton::Start,
        1.0,
    )));
    game.frame(0.05);
    assert_eq!(game.screen(), Screen::Paused);
    game.send(RawGamepadEvent::Button(RawGamepadButtonChangedEvent::new(
        pad,
        GamepadButton::DPadDown,
        1.0,
    )));
    game.frame(0.05);
    let presses: Vec<_> = game
        .0
        .world_mut()
        .resource_mut::<Messages<input::MenuPress>>()
        .drain()
        .collect();
    assert_eq!(presses.last(), Some(&input::MenuPress::Down));

    game.go(Screen::Playing);
    game.frame(0.05);
    game.send(GamepadConnectionEvent::new(
        pad,
        GamepadConnection::Disconnected,
    ));
    game.frame(0.05);
    assert_eq!(game.screen(), Screen::Paused);
}

#[test]
fn a_lost_run_is_reviewed_and_its_score_kept_in_the_right_league() {
    for (stage, league) in [(None, League::Preset), (Some(2), League::Practice)] {
        let mut game = Game::new(RunOptions {
            mode: Some(Mode::BulletHell),
            stage,
            ..default()
        });
        game.key(KeyCode::Space, ButtonState::Pressed);
        let mut screens = vec![game.screen()];
        for _ in 0..900 {
            game.frame(0.1);
            screens.push(game.screen());
        }
        screens.dedup();
        assert_eq!(screens, [Screen::Playing, Screen::Review, Screen::Results]);
        assert_eq!(
            game.save()
                .table(Mode::BulletHell, default(), league)
                .count(),
            1
        );
    }
}

#[test]
fn closing_the_game_in_mid_run_keeps_the_score() {
    let mut game = Game::bullet_hell();
    game.key(KeyCode::Space, ButtonState::Pressed);
    while game.snapshot().status.tally.score == 0 {
        game.frame(0.1);
    }
    assert_eq!(game.screen(), Screen::Playing);
    game.send(AppExit::Success);
    game.frame(0.0);

    let mut stored = Save::default();
    game.0
        .world_mut()
        .resource_mut::<SaveStore>()
        .load(&mut stored);
    let scores = stored.table(Mode::BulletHell, default(), League::Preset);
    assert_eq!(
        Vec::from_iter(scores.map(|row| row.score)),
        [game.snapshot().status.tally.score]
    );
}
