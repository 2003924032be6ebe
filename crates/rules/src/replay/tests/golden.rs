//! Replays as each version of the rules recorded them. They must always verify.

use std::{collections::BTreeSet, fs, path::PathBuf};

use super::*;
use crate::{
    content::{
        challenge::Challenge, craft::Craft, daily::Daily, date::Date, reader::Named, stage,
        twist::Twist, upgrade::Upgrade, version::RulesVersion,
    },
    sim::PlayerSetup,
};

const ADVICE: &str = "A released replay no longer plays as it did. Never record it again. If you did not \
    mean to change a rule, undo that. If you did, add a version in crates/rules/src/content/version.rs, keep \
    the old files for the old versions, and record the new version's replays with \
    `cargo test -p feint-rules record_golden -- --ignored`. \"Changing the rules\" in docs/replays.md has the steps";

fn folder(version: RulesVersion) -> PathBuf {
    let name = format!("../../tests/data/replays/rules-{}", version.number());
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join(name)
}

/// Verifies one, and returns the name of everything that it met.
fn play(path: PathBuf, version: RulesVersion) -> BTreeSet<String> {
    let replay = Replay::from_link(&fs::read_to_string(&path).unwrap());
    let replay = replay.unwrap_or_else(|error| panic!("{path:?} {error}. {ADVICE}"));
    let setup = replay.setup.clone();
    assert_eq!(setup.version, version, "{path:?}");
    let mut met = BTreeSet::from([
        format!("{:?} {:?}", setup.mode, setup.craft()),
        format!("{:?}", setup.preset()),
        format!("Scrutiny {}", setup.challenge.scrutiny),
    ]);
    met.extend(
        setup
            .challenge
            .twists
            .iter()
            .map(|twist| twist.name.clone()),
    );
    let replay = Arc::new(replay);
    let [mut playback, mut other] = [(); 2].map(|()| Playback::new(replay.clone()));
    while playback.step() {
        if playback.ticks().is_multiple_of(ticks(4.0).into()) {
            // A seek plays on from a checkpoint in another world, so that must be as good as the original.
            let checkpoint = playback.checkpoint();
            std::mem::swap(&mut playback, &mut other);
            playback.go_to(&checkpoint);
            let snapshot = playback.snapshot();
            let (status, player) = (&snapshot.status, snapshot.first_player());
            met.extend(
                status
                    .boss
                    .as_ref()
                    .map(|boss| format!("{} {}", boss.kind.name, boss.phase)),
            );
            met.extend(
                player
                    .upgrades
                    .iter()
                    .chain(&player.built_in)
                    .map(|it| format!("{it:?}")),
            );
        }
    }
    if let Err(error) = playback.verify() {
        panic!("{path:?} {error}. {ADVICE}");
    }
    met
}

#[test]
fn every_released_replay_verifies_and_together_they_cover_the_game() {
    for version in RulesVersion::all() {
        let files = fs::read_dir(folder(version)).expect(ADVICE);
        let met = BTreeSet::from_iter(files.flat_map(|file| play(file.unwrap().path(), version)));
        if version != RulesVersion::LATEST {
            continue;
        }
        let mut wanted = Vec::from_iter(Difficulty::ALL.iter().map(|it| format!("{it:?}")));
        wanted.extend(Upgrade::ALL.iter().map(|it| format!("{it:?}")));
        wanted.extend(Twist::all(version).iter().map(|twist| twist.name.clone()));
        wanted.push(format!("Scrutiny {}", Challenge::highest_scrutiny()));
        for mode in Mode::ALL {
            wanted.extend(Craft::ALL.iter().map(|craft| format!("{mode:?} {craft:?}")));
        }
        let stages = [Mode::Duel, Mode::BulletHell].map(|it| stage::campaign(it, version));
        let waves = stages
            .into_iter()
            .flatten()
            .flat_map(|stage| stage.all_waves());
        for boss in waves.filter_map(|wave| wave.boss()) {
            wanted.extend((0..boss.phases.len()).map(|phase| format!("{} {phase}", boss.name)));
        }
        wanted.retain(|name| !met.contains(name));
        assert_eq!(wanted, [""; 0], "no golden replay has these");
    }
}

#[test]
#[ignore = "records the latest version's replays, once"]
fn record_golden_replays() {
    let folder = folder(RulesVersion::LATEST);
    fs::create_dir(&folder).expect("a version's replays are never recorded twice");
    let keep = |name: String, run: Run| {
        let link = Replay::of(&run).to_link().unwrap();
        fs::write(folder.join(name + ".feint"), link).unwrap();
    };
    let fly = |setup: Setup, seconds: f64| {
        let mut run = Run::new(setup, Some(PilotKind::Expert));
        while !run.is_over(Some(ticks(seconds).into())) {
            run.tick(Intent::default());
        }
        run
    };
    // One ship flies the whole of each mode. The others try it on another preset, farther in.
    for (mode, whole) in Mode::CAMPAIGNS.into_iter().zip(Craft::ALL.iter().cycle()) {
        let mut others = match mode {
            Mode::Duel => [(Difficulty::Lunatic, 22), (Difficulty::Easy, 999)],
            Mode::BulletHell => [(Difficulty::Lunatic, 2), (Difficulty::Hard, 4)],
            Mode::Pacifist => [(Difficulty::Hard, 12), (Difficulty::Easy, 44)],
            Mode::Sprint | Mode::Versus => [(Difficulty::Hard, 3), (Difficulty::Lunatic, 5)],
        }
        .into_iter();
        for &craft in Craft::ALL {
            let other = (craft != *whole).then(|| others.next().unwrap());
            let (preset, stage) = other.unwrap_or((Difficulty::Normal, 1));
            let setup = Setup {
                players: PlayerSetup::solo(craft),
                stage,
                ..Setup::new(mode, preset.params(), 1)
            };
            let seconds = if other.is_some() { 45.0 } else { 1800.0 };
            keep(
                format!("{}-{}", mode.name(), craft.name()),
                fly(setup, seconds),
            );
        }
    }
    // Each ship has a whole match. Two partners fly a boss, with one life between them to be downed by.
    let for_two = |mode, first: usize| Setup {
        players: PlayerSetup::pair([first, first + 1].map(|it| Craft::ALL[it % 3]), mode),
        ..Setup::new(mode, Difficulty::Normal.params(), 1)
    };
    for (first, craft) in Craft::ALL.iter().enumerate() {
        keep(
            format!("versus-{}", craft.name()),
            fly(for_two(Mode::Versus, first), 1800.0),
        );
    }
    for (first, mode) in Mode::CAMPAIGNS.into_iter().enumerate() {
        let mut setup = Setup {
            stage: 5,
            ..for_two(mode, first)
        };
        setup.params.coop.lives = 0.1;
        let mut run = Run::with_pilots(setup, &[PilotKind::Expert, PilotKind::Novice].map(Some));
        while !run.is_over(Some(ticks(60.0).into())) {
            run.tick([]);
        }
        keep(format!("coop-{}", mode.name()), run);
    }
    let version = RulesVersion::LATEST;
    // Each phase of each boss of Duel, under all of Scrutiny, from the first seed that draws it.
    let challenge = Challenge {
        scrutiny: Challenge::highest_scrutiny(),
        twists: Vec::new(),
    };
    let mut bosses = BTreeSet::new();
    for (stage, seed) in [5, 10, 15]
        .into_iter()
        .flat_map(|stage| (1..20).map(move |seed| (stage, seed)))
    {
        let wave = stage::duel().draw(stage as usize - 1, 0, seed).wave;
        for phase in (1..=3).filter(|&phase| bosses.insert((wave.name.clone(), phase))) {
            let params = challenge.params(Difficulty::Normal, version);
            let mut setup = Setup {
                stage,
                phase: Some(phase),
                challenge: challenge.clone(),
                ..Setup::new(Mode::Duel, params, seed)
            };
            setup.players[0].past_dodges = [5, 30, 20, 10, 1];
            let name = wave.name.to_lowercase().replace(' ', "-");
            keep(format!("{name}-{phase}"), fly(setup, 16.0));
        }
    }
    let days = (20_900..21_000).map(|day| Date::of_unix_time(day * Date::SECONDS));
    let mut twists = BTreeSet::new();
    for daily in days.map(|date| Daily { date, version }) {
        if twists.insert(&daily.twist().name) {
            keep(
                format!("daily-{}", daily.date),
                fly(Setup::daily(daily), 25.0),
            );
        }
    }
    keep("commands".to_owned(), eventful_run());
    macro_rules! text_of {
        ($path:literal) => {
            include_str!(concat!("../../../../../", $path))
        };
    }
    for (name, text) in [
        ("stage-file", text_of!("tests/data/stage-v1.toml")),
        ("random", text_of!("assets/stages/recipes/scattershot.toml")),
        ("loop", text_of!("assets/stages/recipes/weavers.toml")),
        (
            "sides",
            text_of!("assets/stages/recipes/squares-and-stars.toml"),
        ),
    ] {
        let setup = Setup {
            mode: Mode::BulletHell,
            ..with_stage(text)
        };
        keep(name.to_owned(), fly(setup, 30.0));
    }
}
