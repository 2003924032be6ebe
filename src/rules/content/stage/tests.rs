use super::*;

const HEAD: &str = "format = 1\nname = 'Mine'\n";
const WAVE: &str = "\n[[wave]]\nspawn = [{ enemy = 'dart' }]";

fn parse(text: &str) -> Result<Stage, String> {
    Stage::parse(&Source::new("mine.toml", text)).map_err(|error| error.to_string())
}

#[test]
fn each_built_in_stage_has_waves_and_a_boss_of_three_named_phases() {
    for stage in bullet_hell().iter().chain([&duel()]) {
        let phases = &stage.boss().unwrap().phases;
        assert!(
            stage.waves.len() >= 5 && phases.len() >= 3,
            "{}",
            stage.name
        );
        assert!(
            phases
                .iter()
                .all(|phase| !phase.name.is_empty() && phase.time_limit.is_finite())
        );
    }
}

#[test]
fn every_whole_stage_in_the_manual_is_valid() {
    let manual = include_str!("../../../../docs/stages.md");
    let blocks: Vec<_> = manual
        .split("```toml")
        .skip(1)
        .map(|block| block.split("```").next().unwrap())
        .collect();
    // The walk-through adds each block to the end of the same file.
    for step in 1..=blocks.len() {
        parse(&blocks[..step].concat()).unwrap();
    }
    assert!(parse(&blocks.concat()).unwrap().boss().is_some());
}

#[test]
fn errors_name_the_line_the_key_and_what_is_allowed() {
    let dart = |body: &str| format!("{HEAD}[enemy.dart]\n{body}{WAVE}");
    let cases = [
        (
            dart("helth = 3"),
            "mine.toml, line 4: unknown key `enemy.dart.helth`; did you mean `enemy.dart.health`?",
        ),
        (
            dart("hull = 'saucer'"),
            "line 4: `enemy.dart.hull` must be one of frigate, gunner",
        ),
        (
            dart("weapon = [{ aim = 'psychic' }]"),
            "one of direct, predictive",
        ),
        (
            dart("weapon = [{ count = 9000 }]"),
            "a whole number from 1 to 500, not 9000",
        ),
        (
            dart("weapon = [{ count = 500, layers = 10 }]"),
            "5000 bullets a volley",
        ),
        (dart("weapon = [{ every = 0 }]"), "from 0.03 to 60"),
        (
            dart("route = { points = [[1]] }"),
            "two numbers in brackets",
        ),
        (
            dart("route = { pionts = [] }"),
            "did you mean `enemy.dart.route.points`?",
        ),
        (
            format!("{HEAD}[enemy.darts]{WAVE}"),
            "line 5: `wave.spawn.enemy` must be one of this file's enemies (darts)",
        ),
        (
            dart("weapon = [{ aim = 'predictive', seam = true, arrive = 1 }]"),
            "line 4: a `seam` shot takes a `speed`",
        ),
        (
            format!(
                "{HEAD}[enemy.dart]\n[[wave]]\nspawn = [{{ enemy = 'dart', count = 20, every = 3 }}]"
            ),
            "line 4: the last `dart` is due at 57.0 s, but this wave ends at 30 s",
        ),
        (format!("{HEAD}[enemy.dart]"), "`wave` is missing"),
        (
            "format = 2".to_owned(),
            "must be 1, which is what this version of Feint reads",
        ),
        (String::new(), "starts with `format = 1`"),
    ];
    for (text, expected) in cases {
        let error = parse(&text).unwrap_err();
        assert!(error.contains(expected), "{error}");
    }
}
