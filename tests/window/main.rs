//! The real game in a real window, under Xvfb, with keys pressed by xdotool.
#![cfg(target_os = "linux")]

mod desktop;
mod full_disk;
mod replays;
mod resume;
mod sound;
mod two_players;
mod workshop;

use std::process::Command;

use desktop::{Desktop, Game};
use serde_json::{Value, json};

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
    let asked = game.wait_until(|status| status["items"][1] == "Restart?");
    assert_eq!(asked["screen"], "paused");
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
    let open_options = |game: &Game| {
        desktop.click(&laid_out(game, "title"), &item(6, "Confirm"), "");
        laid_out(game, "options")
    };
    desktop.click(&open_options(&game), &item(0, "Left"), "");
    game.wait_until(|status| status["items"][0] == "Music: 50%");
    desktop.xdotool("key Down");
    game.wait_for("selected", 1);
    drop(game);

    assert_eq!(open_options(&desktop.start(""))["items"][0], "Music: 50%");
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

fn item(index: usize, press: &str) -> String {
    format!("Item {{ index: {index}, press: {press} }}")
}

/// The status once `screen` has been laid out.
fn laid_out(game: &Game, screen: &str) -> Value {
    game.wait_until(|status| {
        status["screen"] == screen && status["hotspots"][item(0, "Confirm")].is_array()
    })
}

#[test]
fn memory_is_flat_through_200_window_sizes() {
    let desktop = Desktop::new();
    let game = desktop.start("lab");
    let resize = |width: u32| {
        desktop.xdotool(&format!("search --name ^Feint$ windowsize {width} 400"));
        game.wait_until(|status| {
            (number(&status["scale"]) * 1280.0 - f64::from(width)).abs() < 0.01
        });
    };
    // Below 608 pixels the text's size follows the window's, as it does on a large screen.
    (580..600).for_each(resize);
    let before = game.megabytes();
    (380..580).for_each(resize);
    let grown = game.megabytes() - before;
    assert!(grown < 30.0, "{grown} MB");
}

#[test]
fn a_double_click_opens_one_page_and_an_arrow_stays_under_the_pointer() {
    let desktop = Desktop::new();
    desktop.write(
        "feint/save.json",
        r#"{"version":1,"reached":{"duel":{"stage":14,"phase":0}}}"#,
    );
    let game = desktop.start("");
    desktop.click(&laid_out(&game, "title"), &item(4, "Confirm"), "");
    desktop.click(
        &laid_out(&game, "library"),
        &item(1, "Confirm"),
        "--repeat 2 --delay 120",
    );
    let opened = laid_out(&game, "practice");
    desktop.click(&opened, &item(1, "Left"), "");
    let stepped = game.wait_until(|status| {
        status["items"][1]
            .as_str()
            .is_some_and(|item| item.starts_with("Start at: 14"))
    });
    assert_eq!(stepped["items"][2], "Mode: Duel");
    desktop.xdotool("click 1");
    let again = game.wait_until(|status| status["items"][1] != stepped["items"][1]);
    assert!(
        again["items"][1]
            .as_str()
            .unwrap()
            .starts_with("Start at: 13")
    );
}

#[test]
fn a_mouse_can_pause_and_a_run_is_thrown_away_only_by_a_second_press() {
    let desktop = Desktop::new();
    let game = desktop.start("play --seed 5");
    desktop.xdotool("mousemove 600 300 mousemove 620 320");
    desktop.click(
        &game.wait_until(|status| status["hotspots"]["Pause"].is_array()),
        "Pause",
        "",
    );
    let paused = laid_out(&game, "paused");
    assert_eq!(paused["lines"][1], "Wave\t1\tDuel, normal");
    desktop.xdotool("key Down Return");
    assert_eq!(
        game.wait_until(|status| status["items"][1] == "Restart?")["tick"],
        paused["tick"]
    );
    desktop.xdotool("key Return");
    game.wait_for("screen", "playing");
}

#[test]
fn a_typed_seed_and_a_chosen_ship_start_that_run() {
    let desktop = Desktop::new();
    let save = r#"{"version":2,"lesson_done":true,"medals":{"Last Instant":5}}"#;
    desktop.write("feint/save.json", save);
    let game = desktop.start("");
    desktop.xdotool("key Return");
    game.wait_for("screen", "new-game");
    // To the left of the Knave is the Anvil, which is locked, and then the Wisp.
    desktop.xdotool("key Down Down Down Down Down 4 2 9 BackSpace 7 Up Up Up Left Up Up Return");
    game.wait_for("screen", "playing");
    desktop.xdotool("key Escape");
    assert_eq!(
        game.wait_for("screen", "paused")["lines"][2],
        "Lives\t4\tseed 427"
    );
}

#[test]
fn a_course_that_is_held_and_then_left_is_a_feint() {
    let desktop = Desktop::new();
    let gun = "[enemy.gun]\nweapon = [{ aim = 'predictive', arrive = 5, every = 6 }]";
    let wave = "[[wave]]\ntime_limit = 600\nspawn = [{ enemy = 'gun', at = [400, 0] }]";
    desktop.write(
        "stage.toml",
        &format!("format = 1\nname = 'Slow'\n{gun}\n{wave}"),
    );
    let game = desktop.start("play --mode duel --ship wisp --stage-file stage.toml");
    game.wait_for("ghosts", 1);
    desktop.xdotool("key c");
    assert_eq!(game.wait_for("feints", 1)["lives"], 4);
}

#[test]
fn a_late_start_makes_its_picks_from_cards_unless_a_script_is_waiting() {
    let desktop = Desktop::new();
    let game = desktop.start("play --seed 1 --stage 3");
    let cards = game.wait_until(|status| {
        status["screen"] == "upgrade"
            && status["guarded"] == false
            && status["items"][2].is_string()
    });
    assert_eq!(cards["tick"], 1, "nothing moves while the cards are up");
    let offer = &cards["items"];
    desktop.xdotool("key Right Right");
    game.wait_until(|status| status["selected"] == 2);
    desktop.xdotool("key Return");
    game.wait_until(|status| {
        status["screen"] == "playing" && status["upgrades"] == json!([offer[2]])
    });

    let timed = desktop
        .feint("play --stage 6 --seconds 2")
        .output()
        .unwrap();
    let result = serde_json::from_slice::<Value>(&timed.stdout).unwrap();
    assert!(result["upgrades"][0].is_string());
}

#[test]
fn an_exported_save_brings_its_scores_to_a_new_one() {
    let desktop = Desktop::new();
    desktop.write("feint/save.json", include_str!("../data/save-v1.json"));
    let stored = || {
        serde_json::from_slice::<Value>(
            &std::fs::read(desktop.home.path().join("feint/save.json")).unwrap(),
        )
        .unwrap()
    };
    let mut migrated = stored();
    migrated["lesson_done"].take();
    migrated["version"] = 3.into();
    for (keys, said) in [("Return", "Saved "), ("Down Return", "Imported ")] {
        let game = desktop.start("");
        desktop.xdotool("key Up Up Return");
        game.wait_for("screen", "options");
        desktop.xdotool("key Up Up Up Return");
        game.wait_for("screen", "save");
        desktop.xdotool(&format!("key {keys}"));
        game.wait_until(|status| {
            status["notices"][0]
                .as_str()
                .is_some_and(|notice| notice.starts_with(said))
        });
        desktop.xdotool("key Delete");
        game.wait_for("notices", json!([]));
        drop(game);
        if said == "Saved " {
            desktop.write("feint/save.json", r#"{"version":2}"#);
        }
    }
    assert_holds(&stored(), &migrated);
}

/// Every value of `part` is in `whole`, whose objects may have more fields.
fn assert_holds(whole: &Value, part: &Value) {
    match (whole, part) {
        (Value::Object(_), Value::Object(fields)) => {
            for (name, value) in fields {
                assert_holds(&whole[name], value);
            }
        }
        (Value::Array(items), Value::Array(wanted)) if items.len() == wanted.len() => {
            for (item, value) in items.iter().zip(wanted) {
                assert_holds(item, value);
            }
        }
        _ => assert_eq!(whole, part),
    }
}

#[test]
fn practice_starts_your_stage_as_its_menu_says() {
    let desktop = Desktop::new();
    let boss = "[[enemy.boss.phase]]\nname = 'One'\n[[enemy.boss.phase]]\nname = 'Two'";
    let waves = "[[wave]]\n[[wave]]\nspawn = [{ enemy = 'boss' }]";
    desktop.write(
        "stage.toml",
        &format!("format = 1\nname = 'Mine'\n{boss}\n{waves}"),
    );
    let game = desktop.start("play --stage-file stage.toml");
    game.wait_until(|status| status["screen"] == "playing" && number(&status["tick"]) > 0.0);
    desktop.xdotool("key Escape");
    game.wait_for("screen", "paused");
    desktop.xdotool("key Up Return Return");
    game.wait_for("screen", "title");
    desktop.xdotool("key Down Down Down Down Down Return");
    game.wait_for("screen", "library");
    desktop.xdotool("key Down Return");
    game.wait_for("screen", "practice");
    // Hard, a seed, and the last phase.
    desktop.xdotool("key Down Down Down Down Right Down 4 2 Down Down Left Up Return");
    game.wait_until(|status| status["texts"].as_array().unwrap().contains(&json!("TWO")));
    desktop.xdotool("key Escape");
    let lines = &game.wait_for("screen", "paused")["lines"];
    assert_eq!(lines[1], "Wave\t2\tDuel, hard");
    assert!(lines[2].as_str().unwrap().ends_with("seed 42"), "{lines}");
}

#[test]
fn the_lab_takes_a_size_as_people_type_it() {
    let desktop = Desktop::new();
    let game = desktop.start("lab");
    desktop.xdotool(&format!("key{}", " Down".repeat(16)));
    desktop.xdotool("type (800x600)");
    game.wait_until(|status| status["lab"]["scenario"]["arena"] == json!([800.0, 600.0]));
}

#[test]
fn a_config_from_a_pipe_is_read_once_and_kept() {
    let desktop = Desktop::new();
    let pipe = desktop.home.path().join("pipe");
    assert!(
        Command::new("mkfifo")
            .arg(&pipe)
            .status()
            .unwrap()
            .success()
    );
    std::thread::spawn(|| std::fs::write(pipe, "player.lives = 9").unwrap());
    let game = desktop.start("play --config pipe");
    assert_eq!(
        game.wait_until(|status| number(&status["tick"]) > 120.0)["lives"],
        9
    );
}

#[test]
fn a_display_that_is_not_there_is_explained() {
    let desktop = Desktop::new();
    let nowhere = desktop.home.path().join("no-server:0");
    let output = desktop.feint("").env("DISPLAY", nowhere).output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.code() == Some(1)
            && said.contains("feint: cannot open a window")
            && !said.contains("panicked"),
        "{said}"
    );
}
