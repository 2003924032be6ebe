use std::{fs, path::Path};

use super::*;
use crate::{
    app::platform::Folder,
    rules::content::{config::Difficulty, mode::Mode},
};

const VERSION_1: &str = include_str!("../../../tests/data/save-v1.json");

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
        mode: Mode::Duel,
        difficulty: Difficulty::Normal,
        league: League::Preset,
        score,
        stage: 1,
        won: false,
        feints: 0,
        seed: 0,
    }
}

fn table(save: &Save) -> Vec<u64> {
    save.table(Mode::Duel, Difficulty::Normal, League::Preset)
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
    assert_eq!(
        serde_json::to_value(&save).unwrap(),
        serde_json::from_str::<serde_json::Value>(VERSION_1).unwrap()
    );
}

#[test]
fn a_damaged_or_newer_save_is_set_aside_and_reported() {
    let folder = tempfile::tempdir().unwrap();
    let newer = VERSION_1.replace("\"version\": 1", "\"version\": 2");
    let cases = [
        (&VERSION_1.as_bytes()[..200], "damaged"),
        (newer.as_bytes(), "newer version"),
        (b"\xff\xfe\0", "damaged"),
    ];
    for ((bytes, fault), number) in cases.into_iter().zip(1..) {
        fs::write(folder.path().join("save.json"), bytes).unwrap();
        let (mut store, mut save, reports) = open(folder.path());
        assert!(reports[0].contains(fault), "{reports:?}");
        save.lesson_done = true;
        assert_eq!(store.write(&mut save), [""; 0]);
        assert_eq!(
            fs::read(folder.path().join(format!("save.set-aside-{number}.json"))).unwrap(),
            bytes
        );
    }
}

#[test]
fn a_save_that_cannot_be_written_is_reported_and_play_goes_on() {
    let not_a_folder = tempfile::NamedTempFile::new().unwrap();
    let (mut store, mut save, _) = open(not_a_folder.path());
    save.add_score(score(1, 500));
    assert!(store.write(&mut save)[0].starts_with("Cannot save"));
    assert_eq!(table(&save), [500]);
}

#[test]
fn two_open_games_keep_each_others_scores_and_settings() {
    let folder = tempfile::tempdir().unwrap();
    let ((mut first, mut one, _), (mut second, mut two, _)) =
        (open(folder.path()), open(folder.path()));
    one.add_score(score(1, 100));
    one.settings.music = 10;
    first.write(&mut one);
    two.add_score(score(2, 200));
    two.settings.shake = 30;
    second.write(&mut two);
    let (_, reopened, _) = open(folder.path());
    assert_eq!(table(&reopened), [200, 100]);
    assert_eq!((reopened.settings.music, reopened.settings.shake), (10, 30));
}

#[test]
fn a_table_keeps_its_best_eight_and_lists_a_run_once() {
    let mut save = Save::default();
    (1..=10).for_each(|id| save.add_score(score(id, id * 10)));
    save.add_score(score(5, 500));
    save.add_score(Score {
        league: League::Custom,
        ..score(5, 9999)
    });
    assert_eq!(table(&save), [500, 100, 90, 80, 70, 60, 40, 30]);
}
