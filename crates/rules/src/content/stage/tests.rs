use super::*;
use crate::content::mode::Mode;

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
    let manual = include_str!("../../../../../docs/stages.md");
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
        (dart("weapon = [{ every = 0 }]"), "from 0.008 to 60"),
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

/// The lines of its errors, and of its warnings.
fn marked_lines(text: &str) -> [Vec<usize>; 2] {
    let checked = Stage::check(&Source::new("mine.toml", text), RulesVersion::LATEST);
    [checked.result.err().unwrap_or_default(), checked.warnings]
        .map(|problems| Vec::from_iter(problems.iter().map(|problem| problem.line.unwrap())))
}

#[test]
fn every_mistake_is_found_at_once_and_none_of_their_consequences() {
    let text = "format = 1
name = 7
[enemy.dart]
helth = 3
radius = 900
weapon = [
    { aim = 'psychic', follow = true },
    { count = 500, layers = 10 },
    { spread = 40 },
    { from = [0, 'up'], speed = { start = 1 } },
]
[enemy.boss]
parts = [{ enemy = 'dart' }]
[[enemy.boss.phase]]
name = 'One'
feints = 3
[enemy.gnat]
drone = true
health = 2
armour = true
[[wave]]
spawn = [{ enemy = 'boss' }, { enemy = 'gnat' }]
[[wave]]
spawn = [
    { enemy = 'nobody' },
    { enemy = 'dart', count = 0 },
    { count = 2 },
]";
    let errors = vec![2, 4, 5, 7, 8, 10, 10, 19, 20, 25, 26, 27];
    assert_eq!(marked_lines(text), [errors, vec![9]]);
}

#[test]
fn a_stray_bracket_and_a_slip_in_a_name_are_told_what_they_are() {
    let last_error = |rest: &str| {
        let text = format!("format = 1\nname = 'Mine'\n{rest}");
        let checked = Stage::check(&Source::new("mine", text), RulesVersion::LATEST);
        checked.result.unwrap_err().pop().unwrap().cause
    };
    assert!(last_error("]").starts_with("this `]` matches no open bracket"));
    let slip = last_error("enemy.claw.health = 0\n[[wave]]\nspawn = [{ enemy = 'claws' }]");
    assert!(slip.contains("this file's enemies (claw)"), "{slip}");
}

#[test]
fn a_file_of_nothing_but_mistakes_gives_no_more_than_the_limit() {
    let keys = String::from_iter((0..5000).map(|key| format!("key_{key} = 1\n")));
    let squads = "{ enemy = 'nobody' },\n".repeat(32);
    let waves = format!("[[wave]]\nspawn = [{squads}]\n").repeat(100);
    for body in [keys, waves] {
        let [errors, _] = marked_lines(&format!("{HEAD}[enemy.dart]\n{body}"));
        assert!((100..=200).contains(&errors.len()), "{}", errors.len());
    }
}

fn warnings(weapon: &str) -> Vec<String> {
    let stage = parse(&format!(
        "{HEAD}[enemy.dart]\nweapon = [{{ {weapon} }}]{WAVE}"
    ))
    .unwrap();
    stage.warnings.iter().map(ToString::to_string).collect()
}

#[test]
fn a_key_that_does_nothing_loads_with_a_warning_that_names_its_line() {
    for (weapon, key) in [
        ("count = 36, door = 60", "door"),
        ("count = 9, width = 50, door = 60", "door"),
        ("count = 9, width = 500, door_sway = 60", "door_sway"),
        ("aim = 'missile', speed = 900", "speed"),
        ("aim = 'missile', colour = 'mint'", "colour"),
        ("aim = 'direct', curve = 90", "curve"),
        ("aim = 'direct', arrive = 1, speed = 90", "speed"),
        ("arrive = 1", "arrive"),
        ("aim = 'direct', follow = true", "follow"),
        ("spread = 40", "spread"),
        ("count = 5, period = 4", "period"),
        ("layer_step = 0.2", "layer_step"),
        ("petal_depth = 0.2", "petal_depth"),
        ("ease = 1", "ease"),
        ("gap = 20", "gap"),
        ("beam = {}, speed = 90", "speed"),
        (
            "lifetime = 1, steps = [{ wait = 2 }, { turn = 9 }]",
            "steps",
        ),
        ("steps = [{ speed = 0 }, { bounce = 1 }]", "steps"),
        ("steps = [{ fire = { every = 1 } }]", "steps.fire.every"),
        ("speed = { start = 90, period = 4 }", "speed.period"),
        ("speed = { start = 90, per = 'bullet' }", "speed.per"),
        (
            "count = { start = 9, random = 3, per = 'bullet' }",
            "count.per",
        ),
        (
            "aim = 'direct', angle = { start = 0, random = 9, per = 'bullet' }",
            "aim",
        ),
        ("count = 9, notch = 0.5", "notch"),
        ("count = 8, spread = 90, sides = 4", "sides"),
        ("count = 5, sides = 5, notch = 0.5", "sides"),
        ("count = 9, sides = 4", "sides"),
        (
            "steps = [{ wait = 1 }, { loop = 1 }, { turn = 9 }]",
            "steps",
        ),
    ] {
        let [warning] = &warnings(weapon)[..] else {
            panic!("{weapon}: {:?}", warnings(weapon));
        };
        assert!(
            warning.starts_with(&format!("mine.toml, line 4: `enemy.dart.weapon.{key}` ")),
            "{warning}"
        );
    }
    assert_eq!(
        warnings("aim = 'direct', count = 3, spread = 20, curve = 90, ease = 1"),
        [""; 0]
    );
}

#[test]
fn text_that_cannot_be_shown_and_an_enemy_that_never_comes_are_warned_of() {
    let text = format!(
        "format = 1\nname = 'Привет'\n[enemy.dart]\nname = 'Élan'\n[enemy.spare]{WAVE}\nhint = '{{fire}} or {{jump}}'"
    );
    let warnings = parse(&text).unwrap().warnings;
    let found = Vec::from_iter(
        warnings
            .iter()
            .map(|warning| (warning.line.unwrap(), &warning.cause[..22])),
    );
    assert_eq!(
        found,
        [
            (2, "`name` has 'П', which"),
            (5, "`enemy.spare` is in no"),
            (8, "`wave.hint` will show ")
        ]
    );
}

#[test]
fn armour_drones_and_last_stands_are_checked() {
    let read = |body: &str| parse(&format!("{HEAD}[enemy.dart]\n{body}{WAVE}"));
    let phase = "[[enemy.dart.phase]]\nname = 'a'\n";
    for (body, cause) in [
        ("drone = true\nhealth = 3", "a drone is unarmed"),
        ("armor = true", "did you mean `enemy.dart.armour`?"),
        (&format!("armour = true\n{phase}"), "in each of its phases"),
        (
            &format!("{phase}last_stand = true\n{phase}"),
            "only a boss's last phase",
        ),
    ] {
        let error = read(body).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
    let warnings = read("armour = true\nweapon = [{ count = 9 }]")
        .unwrap()
        .warnings;
    assert!(warnings[0].cause.contains("only to a bait"), "{warnings:?}");
}

#[test]
fn terrain_and_pools_are_checked() {
    let read = |body: &str, wave: &str| parse(&format!("{HEAD}[enemy.dart]\n{body}{WAVE}\n{wave}"));
    for (body, wave, cause) in [
        (
            "",
            "terrain = 'belt'",
            "line 7: `wave.terrain` must be one of this file's terrains (it has none)",
        ),
        (
            "[terrain.belt]\nrock = {}",
            "",
            "did you mean `terrain.belt.rocks`?",
        ),
        ("[terrain.belt]\nrocks = { count = 99 }", "", "from 1 to 16"),
        ("lays = { what = 'egg' }", "", "one of rock, cloud, mine"),
        (
            "weapon = [{ arcs = true }]",
            "",
            "`arcs` is for a gun with a mark",
        ),
        (
            "",
            "[[wave.or]]\nupgrade = true",
            "belongs to the [[wave]] above",
        ),
        (
            "[[enemy.dart.phase]]\nname = 'a'",
            "[[wave.or]]",
            "a boss keeps its place",
        ),
    ] {
        let error = read(body, wave).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
    let pool = "[[wave.or]]\nspawn = [{ enemy = 'dart' }, { enemy = 'other' }]";
    assert!(
        read("[enemy.other]", pool).unwrap().warnings[0]
            .cause
            .contains("wave 2 is passed over")
    );
    let stage = read(
        "weapon = [{ aim = 'direct', arcs = true }]\n[terrain.moon]",
        "",
    )
    .unwrap();
    let causes = Vec::from_iter(stage.warnings.iter().map(|warning| &warning.cause[..36]));
    assert_eq!(
        causes,
        [
            "`enemy.dart` has a weapon with `arcs",
            "`terrain.moon` is no wave's `terrain"
        ]
    );
}

#[test]
fn the_built_in_stages_earn_no_warnings() {
    let lessons = Mode::with_lessons().map(lesson);
    for stage in lessons.chain(bullet_hell().to_vec()).chain([
        duel(),
        campaign(Mode::Versus, RulesVersion::LATEST)[0].clone(),
    ]) {
        assert_eq!(stage.warnings, []);
    }
}

#[test]
fn no_key_is_suggested_unless_it_is_likely() {
    let error = |body: &str| parse(&format!("{HEAD}[enemy.dart]\n{body}{WAVE}")).unwrap_err();
    for body in [
        "shield = 3",
        "weapon = [{ bounce = 1 }]",
        "health = 9\n[[enemy.dart.phase]]\nname = 'a'",
    ] {
        assert!(!error(body).contains("did you mean"), "{}", error(body));
    }
    assert!(
        error("weapon = [{ color = 'mint' }]").contains("did you mean `enemy.dart.weapon.colour`?")
    );
    assert!(error("weapons = []").contains("did you mean `enemy.dart.weapon`?"));
}

#[test]
fn a_config_that_says_enemy_is_not_taken_for_a_stage() {
    let resembles = |text: &str| Stage::resembles(&Source::new("mine.toml", text));
    assert!(resembles(HEAD) && resembles("[enemy.dart]\nhealth = 2") && resembles(WAVE));
    assert!(!resembles("[player]\nlives = 5\n[enemy]\nhealth = 2"));
}

#[test]
fn a_weapon_past_a_limit_is_refused_with_its_line() {
    let nested = |depth: usize, keys: &str| {
        format!("{keys}, steps = [{{ fire = {{ ").repeat(depth) + keys + &" } }]".repeat(depth)
    };
    let read = |weapon: &str| {
        parse(&format!(
            "{HEAD}[enemy.dart]\n\nweapon = [{{ {weapon} }}]{WAVE}"
        ))
    };
    assert!(read(&nested(3, "count = 6")).is_ok());
    for (weapon, cause) in [
        (
            nested(4, "count = 1"),
            "4 deep inside other bullets; the limit is 3",
        ),
        (nested(3, "count = 7"), "2800 bullets a volley"),
        (
            nested(1, "count = 20, burst = 200"),
            "80020 bullets a volley",
        ),
        (
            "count = { start = 1, grow = 1 }, layers = 5".into(),
            "2500 bullets a volley",
        ),
        (
            format!("steps = [{}]", "{ wait = 1 }, ".repeat(17)),
            "17 entries; the limit is 16",
        ),
        (
            "count = 25, beam = {}".into(),
            "25 beams a volley; the limit is 24",
        ),
        ("beam = {}, sweep = 9".into(), "goes inside `beam = { }`"),
        ("beam = { warning = 0 }".into(), "from 0.3 to 5"),
        (
            "steps = [{ wait = 1, turn = 9 }]".into(),
            "a step does one thing",
        ),
        (
            "steps = [{ wiat = 1 }]".into(),
            "did you mean `enemy.dart.weapon.steps.wait`?",
        ),
        (
            "steps = [{ fire = { beam = {} } }]".into(),
            "can `fire` only bullets",
        ),
        (
            "speed = { start = 99, grow = 1, limit = 50 }".into(),
            "on the side of `start`",
        ),
        (
            "speed = { grow = 1 }".into(),
            "`enemy.dart.weapon.speed.start` is missing",
        ),
        ("count = { start = 300, random = 200 }, layers = 5".into(), "2500 bullets a volley"),
        ("count = 4, sides = 4, beam = {}".into(), "for a ring of bullets"),
        ("steps = [{ wait = 1 }, { loop = 2 }]".into(), "past the first step"),
        ("steps = [{ turn = 1 }, { loop = 1 }]".into(), "must take some time"),
        ("steps = [{ wait = 1 }, { times = 2 }]".into(), "`times` needs a `loop`"),
        ("steps = [{ wait = 1 }, { loop = 1, times = 2 }, { loop = 2 }]".into(), "over another"),
        // Its 20 seconds hold 40 laps.
        ("count = 50, steps = [{ fire = {} }, { wait = 0.5 }, { loop = 2 }]".into(), "2050 bullets a volley"),
        ("count = 50, steps = [{ fire = { count = 4 } }, { wait = 0.5 }, { loop = 2, times = 9 }]".into(), "2050 bullets a volley"),
        ("steps = [{ fire = {} }, { wait = { start = 1, random = 1 } }, { loop = 2 }]".into(), "counts for every lap"),
    ] {
        let error = read(&weapon).unwrap_err();
        assert!(
            error.starts_with("mine.toml, line 5: ") && error.contains(cause),
            "{error}"
        );
    }
}

#[test]
fn hulls_parts_and_phases_are_checked() {
    let phase = "[[enemy.dart.phase]]\nname = 'a'\n";
    for (body, cause) in [
        (
            "hull = { points = [[0, 0], [9, 9], [0, 0]] }",
            "at least three different corners",
        ),
        ("colour = '#ffaa3'", "a code such as"),
        (
            "parts = [{ enemy = 'dart' }]",
            "with no parts or phases of their own (it has none)",
        ),
        (
            "parts = [{ enemy = 'pod', count = 13, orbit = {}, mirror = true }]\n[enemy.pod]",
            "26 parts; the limit is 24",
        ),
        ("feints = 3", "that is for a boss"),
        (&format!("{phase}feints = 3"), "needs a weapon with a mark"),
        (
            &format!("{phase}spawn = [{{ enemy = 'dart' }}]"),
            "that are not bosses",
        ),
        (&format!("{phase}colour = 'red'"), "before its first phase"),
    ] {
        let error = parse(&format!("{HEAD}[enemy.dart]\n{body}{WAVE}")).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_buried_guard_and_a_hull_mirrored_onto_itself_are_warned_of() {
    let causes = |points: &str, at: &str| {
        let text = format!(
            "{HEAD}[enemy.pod]\n[enemy.dart]\nhull = {{ mirror = true, points = [{points}] }}\n\
             parts = [{{ enemy = 'pod', guard = true, at = {at} }}]{WAVE}"
        );
        let warnings = parse(&text).unwrap().warnings;
        String::from_iter(warnings.into_iter().map(|warning| warning.cause))
    };
    let half = "[0, 90], [90, 0], [0, -90]";
    assert_eq!(causes(half, "[0, -80]"), "");
    assert!(causes(half, "[0, -40]").contains("wholly inside its hull"));
    assert!(causes(&format!("{half}, [-90, 0]"), "[0, -99]").contains("has both halves"));
}
