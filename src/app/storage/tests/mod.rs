mod replays;

use std::{fs, path::Path};

use super::*;
use crate::{
    app::{core::Action, platform::Folder},
    rules::content::{config::Difficulty, craft::Craft, medal::Medal, mode::Mode, reader::Named},
};

const VERSION_1: &str = include_str!("../../../../tests/data/save-v1.json");

fn open(folder: &Path) -> (SaveStore, Save, Vec<String>) {
    let (mut store, mut save) = (
        SaveStore::new(Box::new(Folder(Ok(folder.to_owned())))),
        Save::default(),
    );
    let reports = store.load(&mut save);
    (store, save, reports)
}

fn score(id: u64, score: u64) -> Score {
    Score {
        id,
        edition: Edition::LATEST,
        mode: Mode::Duel,
        difficulty: Difficulty::Normal,
        league: League::Preset,
        score,
        stage: 1,
        won: false,
        feints: 0,
        ..default()
    }
}

fn table(save: &Save) -> Vec<u64> {
    save.scores
        .table((
            Edition::LATEST,
            Mode::Duel,
            Difficulty::Normal,
            League::Preset,
        ))
        .map(|score| score.score)
        .collect()
}

#[test]
fn a_version_1_save_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(
        folder.path().join("save.json"),
        format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n")),
    )
    .unwrap();
    let (_, save, reports) = open(folder.path());
    assert_eq!(reports, [""; 0]);
    let mut expected: serde_json::Value = serde_json::from_str(VERSION_1).unwrap();
    assert_eq!(expected["lesson_done"].take(), true);
    expected["version"] = 3.into();
    assert!(Mode::CAMPAIGNS.iter().all(|&mode| save.has_learnt(mode)));
    assert!(save.runs().all(|run| run.edition == Edition::FIRST));
    assert_keeps(&serde_json::to_value(&save).unwrap(), &expected);
}

#[test]
fn first_edition_scores_stay_apart_once_the_save_is_written_again() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("save.json"), VERSION_1).unwrap();
    let (mut store, mut save, _) = open(folder.path());
    let migrated = save.scores.0.clone();
    save.scores.add(score(7, 100));
    store.write(&mut save);
    let (_, reopened, _) = open(folder.path());
    assert_eq!((table(&reopened), migrated.len()), (vec![100], 2));
    assert!(
        migrated
            .iter()
            .all(|old| reopened.scores.table(old.table()).any(|it| it == old))
    );
    assert_eq!(
        reopened.scores.editions(),
        [Edition::LATEST, Edition::FIRST]
    );
}

#[test]
fn a_ship_that_was_flown_before_there_were_medals_stays_unlocked() {
    let text = r#"{"version": 1, "scores": [{"id": 1, "score": 5, "craft": "anvil"}]}"#;
    let (save, _) = parse::parse(text).unwrap();
    let locks = [Craft::Knave, Craft::Wisp, Craft::Anvil].map(|craft| save.lock_on(craft));
    assert_eq!(locks, [None, Some(Medal::LastInstant), None]);
}

#[test]
fn a_version_2_save_opens_whole_and_an_import_brings_all_of_it() {
    let text = include_str!("../../../../tests/data/save-v2.json");
    let (save, dropped) = parse::parse(text).unwrap();
    assert_eq!(dropped, [""; 0]);
    let mut expected: serde_json::Value = serde_json::from_str(text).unwrap();
    expected["daily"]["bests"] = serde_json::json!([expected["daily"]["best"].take()]);
    expected["version"] = 3.into();
    let (old, new) = (
        expected["first_edition_scores"].take(),
        expected["scores"].take(),
    );
    expected["scores"] = serde_json::json!([old[0], new[0], new[1]]);
    let editions = Vec::from_iter(save.scores.0.iter().map(|score| score.edition.0));
    assert_eq!(editions, [0, 1, 1]);
    // It lists the Anvil, and has the Wisp's medal.
    expected["ships"].take();
    assert!(
        Craft::ALL
            .iter()
            .all(|&craft| save.lock_on(craft).is_none())
    );
    expected["lesson_done"].take();
    assert_keeps(&serde_json::to_value(&save).unwrap(), &expected);
    let mut importer = Save::default();
    importer.apply_changes(&Save::default(), &save);
    assert_eq!(importer, save);
}

#[test]
fn a_version_3_save_opens_whole() {
    let text = include_str!("../../../../tests/data/save-v3.json");
    let (save, dropped) = parse::parse(text).unwrap();
    assert_eq!(dropped, [""; 0]);
    let stored = serde_json::from_str(text).unwrap();
    assert_keeps(&serde_json::to_value(&save).unwrap(), &stored);
}

/// `new` may have more fields than `old`, and nothing else may differ.
fn assert_keeps(new: &serde_json::Value, old: &serde_json::Value) {
    use serde_json::Value::{Array, Object};
    match (new, old) {
        (_, Object(fields)) => fields
            .iter()
            .for_each(|(name, old)| assert_keeps(&new[name], old)),
        (Array(new), Array(old)) if new.len() == old.len() => new
            .iter()
            .zip(old)
            .for_each(|(new, old)| assert_keeps(new, old)),
        _ => assert_eq!(new, old),
    }
}

#[test]
fn a_damaged_or_newer_save_is_set_aside_and_reported() {
    let folder = tempfile::tempdir().unwrap();
    let newer = VERSION_1.replace("\"version\": 1", "\"version\": 99");
    let cases = [
        (&VERSION_1.as_bytes()[..200], "damaged"),
        (newer.as_bytes(), "newer version"),
        (b"\xff\xfe\0", "damaged"),
    ];
    for ((bytes, fault), number) in cases.into_iter().zip(1..) {
        fs::write(folder.path().join("save.json"), bytes).unwrap();
        let (mut store, mut save, reports) = open(folder.path());
        assert!(reports[0].contains(fault), "{reports:?}");
        save.learn(Mode::Duel);
        assert_eq!(store.write(&mut save), [""; 0]);
        assert_eq!(
            fs::read(folder.path().join(format!("save.set-aside-{number}.json"))).unwrap(),
            bytes
        );
    }
}

#[test]
fn a_save_that_cannot_be_written_is_reported_once_and_play_goes_on() {
    let not_a_folder = tempfile::NamedTempFile::new().unwrap();
    let (mut store, mut save, mut reports) = open(not_a_folder.path());
    for points in [100, 500] {
        save.scores.add(score(1, points));
        reports.extend(store.write(&mut save));
    }
    assert!(
        reports.len() == 1 && reports[0].starts_with("Cannot save"),
        "{reports:?}"
    );
    assert_eq!(table(&save), [500]);
}

#[test]
fn two_open_games_keep_each_others_scores_and_settings() {
    let folder = tempfile::tempdir().unwrap();
    let ((mut first, mut one, _), (mut second, mut two, _)) =
        (open(folder.path()), open(folder.path()));
    one.scores.add(score(1, 100));
    one.settings.music = 10;
    first.write(&mut one);
    two.scores.add(score(2, 200));
    two.settings.shake = 30;
    second.write(&mut two);
    let (_, reopened, _) = open(folder.path());
    assert_eq!(table(&reopened), [200, 100]);
    assert_eq!((reopened.settings.music, reopened.settings.shake), (10, 30));
}

#[test]
fn a_table_keeps_its_best_eight_and_lists_a_run_once() {
    let mut save = Save::default();
    (1..=10).for_each(|id| save.scores.add(score(id, id * 10)));
    save.scores.add(score(5, 500));
    assert_eq!(table(&save), [500, 100, 90, 80, 70, 60, 40, 30]);
}

#[test]
fn a_run_whose_config_changes_moves_to_the_custom_table_and_costs_the_old_one_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let (mut store, mut save, _) = open(folder.path());
    (1..=9).for_each(|id| save.scores.add(score(id, id * 10)));
    store.write(&mut save);
    save.scores.add(Score {
        league: League::Custom,
        ..score(9, 90)
    });
    store.write(&mut save);
    let (_, reopened, _) = open(folder.path());
    assert_eq!(table(&reopened), [80, 70, 60, 50, 40, 30, 20, 10]);
    assert_eq!(
        reopened
            .scores
            .table((Edition::LATEST, Mode::Duel, default(), League::Custom))
            .count(),
        1
    );
}

#[test]
fn a_run_that_gets_farther_with_no_more_points_says_so() {
    let mut save = Save::default();
    save.scores.add(score(1, 100));
    save.scores.add(Score {
        stage: 2,
        ..score(1, 100)
    });
    let stages = save
        .scores
        .table((Edition::LATEST, Mode::Duel, default(), League::Preset))
        .map(|row| row.stage);
    assert_eq!(Vec::from_iter(stages), [2]);
}

#[test]
fn one_bad_value_costs_that_value_alone_and_the_original_is_kept() {
    let folder = tempfile::tempdir().unwrap();
    let text = r#"{"version": 2, "lesson_done": true, "reached": {"duel": {"stage": 7, "phase": 0}, "chess": 1},
        "settings": {"music": 300, "shake": 30, "bindings": {"fire": ["KeyF"], "dash": ["Nonesuch"]}},
        "scores": [{"id": 1, "score": 700}, {"id": 2, "score": -5}]}"#;
    fs::write(folder.path().join("save.json"), text).unwrap();
    let (_, save, reports) = open(folder.path());
    assert!(
        reports[0]
            .contains("a score, `reached.chess`, `settings.bindings.dash`, `settings.music` could"),
        "{reports:?}"
    );
    assert_eq!(
        (
            save.settings.music,
            save.settings.shake,
            save.has_learnt(Mode::Pacifist)
        ),
        (60, 30, true)
    );
    assert_eq!(save.settings.bindings.keys(Action::Fire), [KeyCode::KeyF]);
    assert_eq!(
        (
            Vec::from_iter(save.runs().map(|run| run.score)),
            save.reached(Mode::Duel).stage
        ),
        (vec![700], 7)
    );
    assert_eq!(
        fs::read_to_string(folder.path().join("save.set-aside-1.json")).unwrap(),
        text
    );

    let (_, again, reports) = open(folder.path());
    assert_eq!((again, reports), (save, vec![]));
}

#[test]
fn two_open_games_keep_each_others_keys() {
    let folder = tempfile::tempdir().unwrap();
    let games = [open(folder.path()), open(folder.path())];
    let changes = [(Action::Fire, KeyCode::KeyF), (Action::Dash, KeyCode::KeyG)];
    for ((mut store, mut save, _), (action, key)) in games.into_iter().zip(changes) {
        save.settings.bindings.bind(action, key);
        store.write(&mut save);
    }
    let bindings = open(folder.path()).1.settings.bindings;
    assert!(
        changes
            .iter()
            .all(|&(action, key)| bindings.keys(action)[0] == key)
    );
}

#[test]
fn a_save_that_an_older_game_set_aside_as_too_new_is_taken_back() {
    let folder = tempfile::tempdir().unwrap();
    for (name, points) in [("save.set-aside-1.json", 900), ("save.json", 50)] {
        let mut save = Save::default();
        save.scores.add(score(points, points));
        fs::write(folder.path().join(name), save.to_json()).unwrap();
    }
    assert_eq!(table(&open(folder.path()).1), [900, 50]);
    let (_, reopened, reports) = open(folder.path());
    assert_eq!((table(&reopened), reports), (vec![900, 50], vec![]));
}

#[test]
fn only_a_save_of_feints_is_taken_for_one() {
    let version_2 = include_str!("../../../../tests/data/save-v2.json");
    for (text, is_save) in [
        (VERSION_1, true),
        (version_2, true),
        (&version_2[..version_2.len() / 2], true),
        (r#"{"version":2,"scores":[]}"#, true),
        (r#"{"name":"other game","version":1}"#, false),
        (r#"{"version":1,"settings":{},"level":3,"gold":9}"#, false),
        (r#"{"target":{"position":[1]}}"#, false),
    ] {
        assert_eq!(export::resembles_save(text), is_save, "{text}");
    }
}
