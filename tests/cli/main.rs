//! The commands that open no window, as scripts use them.

mod share;

use std::{fs, path::Path};

use assert_cmd::{Command, assert::Assert};
use serde_json::Value;
use tempfile::{TempDir, tempdir};

/// Runs in an empty folder that is also the user's home.
fn feint(home: &TempDir, args: &str) -> Assert {
    Command::new(env!("CARGO_BIN_EXE_feint"))
        .args(args.split_whitespace())
        .current_dir(home)
        .envs(
            ["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "APPDATA"].map(|name| (name, home.path())),
        )
        .assert()
}

fn stdout(run: Assert) -> String {
    String::from_utf8(run.success().get_output().stdout.clone()).unwrap()
}

fn complaint(run: Assert, status: i32) -> String {
    String::from_utf8(run.code(status).stdout("").get_output().stderr.clone()).unwrap()
}

fn write(home: &TempDir, name: &str, text: impl AsRef<[u8]>) {
    let path = home.path().join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

#[test]
fn equal_arguments_give_an_equal_result_line() {
    let home = tempdir().unwrap();
    let line = || {
        stdout(feint(
            &home,
            "autoplay --mode duel --seed 7 --pilot still --seconds 60",
        ))
    };
    assert_eq!(line(), line());
    let result: Value = serde_json::from_str(&line()).unwrap();
    assert_eq!(
        (&result["mode"], &result["seed"], &result["outcome"]),
        (&"duel".into(), &7.into(), &"dead".into())
    );
    assert_eq!(result["ticks"].as_f64().unwrap() / 120.0, result["seconds"]);
    assert!(result["first_hit_seconds"].as_f64().unwrap() < 20.0);
    assert_eq!(result["state_hash"].as_str().unwrap().len(), 16);
    assert_eq!(
        fs::read_dir(&home).unwrap().count(),
        0,
        "autoplay saves nothing"
    );
}

#[test]
fn a_trace_has_a_line_for_each_tick() {
    let output = stdout(feint(
        &tempdir().unwrap(),
        "autoplay --pilot circle --seconds 15 --trace",
    ));
    let lines: Vec<Value> = output
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    assert_eq!(
        (lines.len(), &lines[0]["tick"], &lines[1800]["outcome"]),
        (1801, &1.into(), &"timeout".into())
    );
    assert_eq!(lines[0]["arena"], serde_json::json!([1280, 720]));
    let launch = lines
        .iter()
        .find(|line| line["missiles"][0].is_object())
        .unwrap();
    assert!(launch["missiles"][0]["fuel"].as_f64().unwrap() > 0.0);
    assert_eq!(launch["enemies"][0]["max_speed"], 100.0);
    assert_eq!(launch["enemies"][0]["armed"], true);
    assert_eq!(lines[359]["enemies"][0]["armed"], false);
}

#[test]
fn the_result_names_the_ship_the_upgrades_and_the_waves() {
    let home = tempdir().unwrap();
    let line = stdout(feint(
        &home,
        "autoplay --pilot expert --seconds 1 --stage 5 --ship Anvil --seed 1",
    ));
    let result: Value = serde_json::from_str(&line).unwrap();
    assert_eq!(
        (&result["ship"], &result["waves"]),
        (&"anvil".into(), &serde_json::json!(["The Carrier"]))
    );
    assert!(result["upgrades"][1].is_string() && result["upgrades"][2].is_null());
    assert!(
        complaint(
            feint(&home, "autoplay --pilot still --seconds 1 --ship tug"),
            2
        )
        .contains("knave, wisp, anvil")
    );
}

#[test]
fn autoplay_reads_only_the_preset_and_its_own_config() {
    let home = tempdir().unwrap();
    let play = |more: &str| {
        stdout(feint(
            &home,
            &format!("autoplay --pilot still --seconds 30 {more}"),
        ))
    };
    let plain = play("");
    for name in ["assets/config.toml", "feint/config.toml"] {
        write(&home, name, "[player]\nlives = 1");
    }
    assert_eq!(play(""), plain);
    assert_ne!(play("--config feint/config.toml"), plain);
}

#[test]
fn init_writes_a_valid_file_and_never_overwrites() {
    let home = tempdir().unwrap();
    let said = stdout(feint(&home, "config init"));
    let path = Path::new(said.trim().strip_prefix("Wrote ").unwrap());
    assert!(path.starts_with(&home));
    feint(&home, "config check feint/config.toml").success();
    fs::write(path, "mine").unwrap();
    assert!(complaint(feint(&home, "config init"), 1).contains("already exists"));
    assert_eq!(fs::read_to_string(path).unwrap(), "mine");
}

#[test]
fn show_layers_the_files_and_the_flag_beats_their_difficulty() {
    let home = tempdir().unwrap();
    write(
        &home,
        "assets/config.toml",
        "difficulty = 'easy'\n[player]\nlives = 9\nthrust = 555",
    );
    write(&home, "feint/config.toml", "[player]\nlives = 7");
    let shown = stdout(feint(&home, "config show --difficulty Lunatic"));
    for line in [
        "difficulty = \"lunatic\"",
        "lives = 7",
        "thrust = 555",
        "delay = 0.05",
    ] {
        assert!(shown.lines().any(|shown| shown == line), "{line}");
    }
}

#[test]
fn bad_input_exits_1_with_its_cause_and_bad_usage_exits_2() {
    let home = tempdir().unwrap();
    write(&home, "typo.toml", "[player]\nlivs = 3");
    write(&home, "huge.toml", vec![b'#'; 1_000_001]);
    write(&home, "wide.toml", b"\xff\xfed\0");
    let cases = [
        (
            "config check typo.toml",
            1,
            "typo.toml, line 2: unknown key `player.livs`; did you mean `player.lives`?",
        ),
        ("play --config typo.toml", 1, "typo.toml, line 2"),
        ("config check huge.toml", 1, "over the limit of 1 MB"),
        ("config check wide.toml", 1, "save it as UTF-8"),
        ("config check absent.toml", 1, "absent.toml"),
        (
            "autoplay --pilot still --seconds 1 --stage-file typo.toml",
            1,
            "format = 1",
        ),
        (
            "autoplay --pilot still --seconds 1 --mode bullet-hell --stage 6",
            1,
            "from 1 to 5",
        ),
        ("lab typo.toml", 1, "typo.toml: line 1"),
        ("autoplay --pilot ace --seconds 1", 2, "still, straight"),
        ("autoplay --pilot still --seconds nan", 2, "from 0 to 86400"),
    ];
    for (args, status, cause) in cases {
        let said = complaint(feint(&home, args), status);
        assert!(said.contains(cause), "{args}: {said}");
    }
}

#[test]
fn each_releases_config_and_stage_files_still_play() {
    let home = tempdir().unwrap();
    write(&home, "stage.toml", include_str!("../data/stage-v1.toml"));
    for config in [
        include_str!("../data/config-v1.toml"),
        include_str!("../data/config-v2.toml"),
    ] {
        write(&home, "config.toml", config);
        let shown = stdout(feint(&home, "config show --config config.toml"));
        assert!(
            config
                .lines()
                .all(|line| shown.lines().any(|shown| shown == line))
        );
    }
    write(&home, "config.toml", "player.lives = 99");
    let result = stdout(feint(
        &home,
        "autoplay --pilot still --seconds 60 --config config.toml --stage-file stage.toml",
    ));
    assert!(result.contains(r#""outcome":"won""#), "{result}");
}

const STAGE: &str = "format = 1\nname = 'Mine'\n[enemy.gun]\nweapon = [{ aim = 'missile', speed = 900 }]\n[[wave]]\nspawn = [{ enemy = 'gun' }]";

#[test]
fn stage_check_warns_of_a_key_that_does_nothing_and_refuses_a_bad_one() {
    let home = tempdir().unwrap();
    write(&home, "mine.toml", STAGE);
    for args in [
        "stage check mine.toml",
        "autoplay --pilot still --seconds 1 --stage-file mine.toml",
    ] {
        let run = feint(&home, args).success();
        let said = String::from_utf8_lossy(&run.get_output().stderr);
        assert!(
            said.starts_with(
                "feint: warning: mine.toml, line 4: `enemy.gun.weapon.speed` has no effect"
            ),
            "{said}"
        );
    }
    write(&home, "mine.toml", STAGE.replace("900", "9000"));
    assert!(complaint(feint(&home, "stage check mine.toml"), 1).contains("line 4"));
}

#[test]
fn the_checkers_list_every_mistake_and_print_their_schemas() {
    let home = tempdir().unwrap();
    write(
        &home,
        "stage.toml",
        "format = 1\nname = 7\nsky = 'plaid'\n[enemy.dart]\n[[wave]]",
    );
    write(&home, "config.toml", "[player]\nlives = 0\nthrust = 0");
    for (kind, key) in [("stage", "wave"), ("config", "player")] {
        let said = complaint(feint(&home, &format!("{kind} check {kind}.toml")), 1);
        let starts = said.lines().map(|line| line.split('`').next().unwrap());
        assert!(
            starts.eq([2, 3].map(|line| format!("feint: {kind}.toml, line {line}: "))),
            "{said}"
        );
        let schema = stdout(feint(&home, &format!("{kind} schema")));
        let schema: serde_json::Value = serde_json::from_str(&schema).unwrap();
        assert!(schema["properties"][key].is_object());
    }
}

#[test]
fn another_programs_config_in_the_working_folder_is_passed_over() {
    let home = tempdir().unwrap();
    let usual = stdout(feint(&home, "config show"));
    write(
        &home,
        "assets/config.toml",
        "title = 'My blog'\n[server]\nport = 80",
    );
    assert_eq!(stdout(feint(&home, "config show")), usual);
    write(&home, "assets/config.toml", "[player]\nlives = 0");
    assert!(complaint(feint(&home, "config show"), 1).contains("line 2"));
}

#[test]
fn simulate_does_not_write_over_its_own_input() {
    let (home, scenario) = (
        tempdir().unwrap(),
        r#"{"target":{"position":[400,0]},"projectile":{"speed":50}}"#,
    );
    write(&home, "shot.json", scenario);
    for args in [
        "--html ./shot.json",
        "--wav shot.json",
        "--html out --wav out",
    ] {
        assert!(
            complaint(feint(&home, &format!("simulate shot.json {args}")), 1).contains("are both")
        );
    }
    assert_eq!(
        fs::read_to_string(home.path().join("shot.json")).unwrap(),
        scenario
    );
}

#[test]
fn an_output_flag_replaces_only_an_empty_file_or_one_of_its_own_kind() {
    let home = tempdir().unwrap();
    let scenario = r#"{"target":{"position":[400,0]},"projectile":{"speed":500}}"#;
    write(&home, "private/shot.json", scenario);
    let link = include_str!("../data/replays/rules-1/commands.feint");
    let mut recording = b"RIFF\x2c\0\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0\x44\xac\0\0\x88\x58\x01\0\x02\0\x10\0data\x08\0\0\0".to_vec();
    recording.extend([9, 0, 3, 0, 200, 255, 5, 0]);
    let others = [
        include_bytes!("../data/stage-v1.toml").to_vec(),
        format!("{link}\nMy best run, and some notes.").into_bytes(),
        b"<!doctype html><title>My site</title>".to_vec(),
        recording,
    ];
    let read = || fs::read(home.path().join("out")).unwrap();
    for command in [
        "autoplay --pilot still --seconds 1 --record out",
        "simulate private/shot.json --html out",
        "simulate private/shot.json --wav out",
    ] {
        for other in &others {
            write(&home, "out", other);
            let said = complaint(feint(&home, command), 1);
            assert!(
                said.contains("and was left as it is") && read() == *other,
                "{said}"
            );
        }
        write(&home, "out", "");
        stdout(feint(&home, command));
        let first = read();
        stdout(feint(&home, command));
        assert!(!first.is_empty() && read() == first, "{command}");
        assert!(
            !String::from_utf8_lossy(&first).contains("private"),
            "{command}"
        );
    }
    assert_eq!(
        fs::read_dir(&home).unwrap().count(),
        2,
        "no temporary file is left"
    );
}

#[cfg(unix)]
#[test]
fn a_replay_can_be_recorded_to_a_pipe_or_through_a_symbolic_link() {
    let home = tempdir().unwrap();
    let record = |to| {
        stdout(feint(
            &home,
            &format!("autoplay --pilot still --seconds 1 --record {to}"),
        ))
    };
    write(&home, "real.feint", "");
    std::os::unix::fs::symlink("real.feint", home.path().join("link.feint")).unwrap();
    let line = record("link.feint");
    let link = fs::read_to_string(home.path().join("real.feint")).unwrap();
    assert!(link.starts_with("#replay="));
    assert_eq!(record("/dev/stdout"), link + &line);
}

#[test]
fn a_recorded_run_verifies_to_its_own_result_line_as_a_file_and_as_a_link() {
    let home = tempdir().unwrap();
    write(&home, "mine.toml", "[player]\nlives = 9\nthrust = 512.5");
    write(&home, "stage.toml", include_str!("../data/stage-v1.toml"));
    for game in [
        "--seed 3 --ship wisp",
        "--daily 2027-01-01",
        "--config mine.toml --stage-file stage.toml",
    ] {
        let args = format!("autoplay {game} --pilot novice --seconds 12 --record run.feint");
        let line = stdout(feint(&home, &args));
        let link = stdout(feint(&home, "share run.feint"));
        assert!(link.starts_with("#replay="), "{link}");
        assert_eq!(stdout(feint(&home, "verify run.feint")), line);
        // Elsewhere, with none of the files.
        let verify = format!("verify https://example.org/feint/{link}");
        assert_eq!(stdout(feint(&tempdir().unwrap(), &verify)), line);
    }
}

#[test]
fn a_bad_replay_is_refused_by_each_command_with_its_fault() {
    let home = tempdir().unwrap();
    let good = include_str!("../data/replays/rules-1/commands.feint");
    let files = [
        (good[..200].to_owned(), "bad.feint is cut off"),
        (
            format!("{}{}", &good[..100], good[100..].to_lowercase()),
            "bad.feint is damaged",
        ),
        (
            good.repeat(2000),
            "bad.feint: the file is over the limit of 1 MB",
        ),
        ("[player]".to_owned(), "bad.feint is not a Feint replay"),
    ];
    for (text, fault) in files {
        write(&home, "bad.feint", text);
        for command in ["verify", "share", "replay"] {
            let complaint = complaint(feint(&home, &format!("{command} bad.feint")), 1);
            assert!(complaint.contains(fault), "{complaint}");
        }
    }
    let bare = complaint(feint(&home, &format!("verify {}", &good[1..])), 1);
    assert!(
        bare.contains("neither a file nor a link") && bare.len() < 200,
        "{bare}"
    );
    let nowhere = "autoplay --pilot still --seconds 1 --trace --record no/such.feint";
    assert!(complaint(feint(&home, nowhere), 1).contains("cannot write no/such.feint"));
}

#[test]
fn the_daily_flag_decides_everything_else() {
    let home = tempdir().unwrap();
    let daily = |more: &str| {
        feint(
            &home,
            &format!("autoplay --pilot circle --seconds 3 --daily {more}"),
        )
    };
    let overruled = daily("2027-01-01 --seed 1 --mode pacifist --config missing.toml");
    assert!(
        overruled
            .get_output()
            .stderr
            .starts_with(b"feint: warning: --daily")
    );
    assert_eq!(stdout(overruled), stdout(daily("2027-01-01").stderr("")));
    assert_ne!(stdout(daily("2027-01-02")), stdout(daily("2027-01-01")));
    assert!(complaint(daily("2027-02-29"), 2).contains("a real date"));
}

#[test]
fn netcheck_plays_a_match_on_a_poor_network_and_records_it() {
    let home = tempdir().unwrap();
    let network = "--ping 150 --jitter 20 --loss 5";
    let command = format!("netcheck --pilot novice --seconds 15 {network} --record a.feint");
    let mut report: Value = serde_json::from_str(&stdout(feint(&home, &command))).unwrap();
    let figures = [
        "desyncs",
        "stalls_a_minute",
        "deepest_rollback",
        "input_delay_ms",
    ]
    .map(|name| {
        report
            .as_object_mut()
            .unwrap()
            .remove(name)
            .unwrap()
            .as_f64()
            .unwrap()
    });
    let [desyncs, stalls, rollback, delay] = figures;
    assert!(
        desyncs == 0.0 && stalls <= 1.0 && rollback > 0.0 && delay <= 35.0,
        "{figures:?}"
    );
    assert_eq!(
        (&report["mode"], &report["ticks"]),
        (&"versus".into(), &1800.into())
    );
    let verified: Value = serde_json::from_str(&stdout(feint(&home, "verify a.feint"))).unwrap();
    assert_eq!(verified, report);
}

#[test]
fn the_commands_of_online_play_say_what_is_wrong() {
    let home = tempdir().unwrap();
    write(&home, "site/index.html", "Not the game");
    let netcheck = "netcheck --pilot still --seconds 1";
    for (command, status, cause) in [
        (
            format!("{netcheck} --loss 100"),
            1,
            "too little gets through",
        ),
        (format!("{netcheck} --loss 101"), 2, "from 0 to 100"),
        (
            format!("{netcheck} --daily 2027-01-01"),
            1,
            "for one player",
        ),
        (format!("{netcheck} --rival human"), 1, "only pilots"),
        ("host --page site".to_owned(), 1, "not a built page"),
        ("host example.org".to_owned(), 2, "such as 192.168.1.20"),
        ("join K7M2-QXP".to_owned(), 1, "this has 7"),
        (
            "join http://127.0.0.1:9/#join=2222-2223".to_owned(),
            1,
            "mistyped",
        ),
        ("join 2222-2222".to_owned(), 1, "feint host"),
    ] {
        let told = complaint(feint(&home, &command), status);
        assert!(told.contains(cause), "{command}: {told}");
    }
}
