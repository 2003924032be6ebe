//! Input, pacing, pausing and scores, through the app's real systems with no window.

mod assist;
mod controls;
mod files;
mod guard;
mod ladder;
mod mouse;
mod online;
mod records;
mod replays;
mod resume;
mod rumble;
mod two_players;
mod workshop;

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
    window::{WindowEvent, WindowFocused, WindowOccluded},
};

use super::*;
use crate::{
    app::{
        core, input,
        platform::Scratch,
        storage::{self, Edition, League, Save, SaveStore},
    },
    rules::{
        content::mode::Mode,
        pilot::PilotKind,
        run::RunOptions,
        sim::{Intent, PlayerSetup, Snapshot, TICK},
    },
};

struct Game(App);

impl Game {
    /// At the title.
    fn open(store: Scratch) -> Self {
        let mut app = App::new();
        app.add_plugins((TimePlugin, StatesPlugin, InputPlugin))
            .add_message::<WindowFocused>()
            .add_message::<WindowOccluded>()
            .add_message::<WindowEvent>()
            .insert_resource(SaveStore::new(Box::new(store)))
            .init_resource::<Tuning>()
            .add_plugins((core::plugin, storage::plugin, input::plugin, plugin));
        let mut game = Self(app);
        game.frame(0.0);
        game
    }

    fn new(options: RunOptions) -> Self {
        let mut game = Self::open(default());
        game.start(StartRun::play(RunOptions {
            seed: Some(1),
            ..options
        }));
        game
    }

    fn start(&mut self, start: StartRun) {
        self.send(start);
        (0..2).for_each(|_| self.frame(0.0));
    }

    fn play_for(&mut self, seconds: u32) {
        (0..10 * seconds).for_each(|_| self.frame(0.1));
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

    fn active(&mut self) -> &mut ActiveRun {
        self.0.world_mut().resource_mut::<ActiveRun>().into_inner()
    }

    fn notices(&self) -> Vec<&str> {
        self.0.world().resource::<Notices>().all().collect()
    }

    fn save(&self) -> &Save {
        self.0.world().resource()
    }

    fn settings(&mut self) -> &mut Settings {
        self.0.world_mut().resource_mut::<Settings>().into_inner()
    }

    fn score_something(&mut self) {
        self.key(KeyCode::Space, ButtonState::Pressed);
        while self.snapshot().first_player().tally.score == 0 {
            self.frame(0.1);
            assert_eq!(self.screen(), Screen::Playing, "it ended with no score");
        }
    }

    fn stored(&mut self) -> Save {
        let mut stored = Save::default();
        self.0
            .world_mut()
            .resource_mut::<SaveStore>()
            .load(&mut stored);
        stored
    }

    fn take_menu_presses(&mut self) -> Vec<input::MenuPress> {
        self.0
            .world_mut()
            .resource_mut::<Messages<input::MenuPress>>()
            .drain()
            .collect()
    }

    fn plug_in_gamepad(&mut self) -> Entity {
        let pad = self.0.world_mut().spawn_empty().id();
        let connection = GamepadConnection::Connected {
            name: "Pad".into(),
            vendor_id: None,
            product_id: None,
        };
        self.send(GamepadConnectionEvent::new(pad, connection));
        (0..2).for_each(|_| self.frame(0.05));
        pad
    }
}
