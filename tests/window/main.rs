//! The real game in a real window, under Xvfb, with keys pressed by xdotool.
#![cfg(target_os = "linux")]

use std::{
    fs,
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    sync::mpsc::{Receiver, channel},
    thread,
    time::{Duration, Instant},
};

use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

/// Only so that a hang is a failure. Every wait is for the game's own signal.
const PATIENCE: Duration = Duration::from_secs(180);

struct KillOnDrop(Child);

impl Drop for KillOnDrop {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

/// A display and a home folder of its own.
struct Desktop {
    _server: KillOnDrop,
    display: String,
    home: TempDir,
}

impl Desktop {
    fn new() -> Self {
        let server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-noreset", "-screen", "0", "1280x720x24"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn();
        let mut server = KillOnDrop(server.expect("Xvfb is needed; scripts/test installs it"));
        let number = BufReader::new(server.0.stdout.take().unwrap())
            .lines()
            .next()
            .unwrap()
            .unwrap();
        Self {
            _server: server,
            display: format!(":{number}"),
            home: tempdir().unwrap(),
        }
    }

    fn command(&self, program: &str, args: &str) -> Command {
        let mut command = Command::new(program);
        command
            .args(args.split_whitespace())
            .current_dir(&self.home)
            .env("DISPLAY", &self.display)
            .env_remove("WAYLAND_DISPLAY")
            .envs(["XDG_CONFIG_HOME", "XDG_DATA_HOME"].map(|name| (name, self.home.path())));
        command
    }

    fn feint(&self, args: &str) -> Command {
        self.command(env!("CARGO_BIN_EXE_feint"), args)
    }

    fn xdotool(&self, args: &str) {
        assert!(
            self.command("xdotool", args)
                .status()
                .expect("xdotool is needed; scripts/test installs it")
                .success()
        );
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.home.path().join(name), text).unwrap();
    }

    fn start(&self, args: &str) -> Game {
        let mut process = KillOnDrop(
            self.feint(args)
                .env("FEINT_STATUS", "1")
                .stderr(Stdio::piped())
                .spawn()
                .unwrap(),
        );
        let lines = BufReader::new(process.0.stderr.take().unwrap())
            .lines()
            .map_while(Result::ok);
        let (sender, statuses) = channel();
        thread::spawn(move || {
            lines
                .filter_map(|line| serde_json::from_str(&line).ok())
                .try_for_each(|status| sender.send(status))
        });
        let game = Game {
            _process: process,
            statuses,
        };
        game.wait_until(|_| true);
        self.xdotool("search --sync --onlyvisible --name ^Feint$ windowfocus --sync");
        game
    }
}

struct Game {
    _process: KillOnDrop,
    statuses: Receiver<Value>,
}

impl Game {
    #[track_caller]
    fn wait_until(&self, holds: impl Fn(&Value) -> bool) -> Value {
        let (deadline, mut last) = (Instant::now() + PATIENCE, Value::Null);
        while let Ok(status) = self
            .statuses
            .recv_timeout(deadline.saturating_duration_since(Instant::now()))
        {
            if holds(&status) {
                return status;
            }
            last = status;
        }
        panic!("the game never got there; its last status was {last}");
    }

    #[track_caller]
    fn wait_for(&self, key: &str, value: impl Into<Value>) -> Value {
        let value = value.into();
        self.wait_until(|status| status[key] == value)
    }
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

#[test]
fn keys_thrust_turn_fire_pause_and_restart() {
    let desktop = Desktop::new();
    let game = desktop.start("play --seed 1");
    desktop.xdotool("keydown Up");
    game.wait_until(|status| number(&status["velocity"][1]) > 50.0);
    desktop.xdotool("keyup Up keydown d");
    game.wait_until(|status| number(&status["heading"]) < 1.0);
    desktop.xdotool("keyup d key space");
    game.wait_until(|status| status["shots"] != 0);
    desktop.xdotool("key Escape");
    game.wait_for("screen", "paused");
    desktop.xdotool("key r");
    game.wait_until(|status| {
        status["screen"] == "playing" && status["velocity"] == json!([0.0, 0.0])
    });
}

#[test]
fn the_window_plays_the_same_game_as_autoplay() {
    let desktop = Desktop::new();
    let result = |command| {
        let output = desktop
            .feint(&format!("{command} --seed 7 --pilot expert --seconds 5"))
            .output()
            .unwrap();
        assert!(output.status.success());
        serde_json::from_slice::<Value>(&output.stdout).unwrap()
    };
    assert_eq!(result("play"), result("autoplay"));
}

#[test]
fn a_saved_config_or_stage_applies_and_a_bad_one_is_shown() {
    let desktop = Desktop::new();
    let stage =
        |name| format!("format = 1\nname = '{name}'\n[enemy.none]\n[[wave]]\ntime_limit = 600");
    desktop.write("mine.toml", "[player]\nlives = 9");
    desktop.write("stage.toml", &stage("Before"));
    let game = desktop.start("play --config mine.toml --stage-file stage.toml");
    game.wait_for("lives", 9);
    desktop.write("mine.toml", "[player]\nlives = 20");
    game.wait_for("lives", 20);
    desktop.write("mine.toml", "[player]\nlives = 200");
    let status = game.wait_until(|status| {
        status["notices"][0]
            .as_str()
            .is_some_and(|notice| notice.contains("line 2"))
    });
    assert_eq!(status["lives"], 20);
    desktop.write("stage.toml", &stage("After"));
    game.wait_for("stage", "After");
}

#[test]
fn an_option_set_by_mouse_survives_a_killed_process() {
    let desktop = Desktop::new();
    let game = desktop.start("");
    let click = |x, y| desktop.xdotool(&format!("mousemove {x} {y} click 1"));
    click(200, 490);
    game.wait_for("screen", "options");
    click(354, 166);
    game.wait_until(|status| status["items"][0] == "Music: 50%");
    desktop.xdotool("key Down");
    game.wait_for("selected", 1);
    drop(game);

    let game = desktop.start("");
    click(200, 490);
    assert_eq!(game.wait_for("screen", "options")["items"][0], "Music: 50%");
}

#[test]
fn losing_focus_pauses_and_no_key_sticks() {
    let desktop = Desktop::new();
    let _other_window = desktop.start("lab");
    let other = String::from_utf8(
        desktop
            .command("xdotool", "getwindowfocus")
            .output()
            .unwrap()
            .stdout,
    )
    .unwrap();
    desktop.xdotool(&format!("set_window --name Other {other}"));
    let game = desktop.start("play --mode bullet-hell");
    desktop.xdotool("keydown Left");
    game.wait_for("steering", json!([-1, 0]));
    desktop.xdotool(&format!("windowfocus --sync {other} keyup Left"));
    let paused_at = game.wait_for("screen", "paused")["tick"].clone();
    desktop.xdotool("search --name ^Feint$ windowfocus --sync key Escape");
    let resumed =
        game.wait_until(|status| status["screen"] == "playing" && status["tick"] != paused_at);
    assert_eq!(resumed["steering"], json!([0, 0]));
}
