//! A file that is opened in mid-run.

use std::{fs, path::Path};

use super::*;
use crate::{app::platform::FileOpened, rules::content::reader::Source};

const STAGE: &str =
    "format = 1\nname = 'Mine'\n[enemy.a]\n[[wave]]\ntime_limit = 600\nspawn = [{ enemy = 'a' }]\n";

impl Game {
    pub(super) fn drop_file(&mut self, path: &Path, text: &str) {
        fs::write(path, text).unwrap();
        self.send(FileOpened(Source::read(path)));
        (0..6).for_each(|_| self.frame(0.1));
    }
}

#[test]
fn a_dropped_stage_waits_for_the_run_and_once_it_is_flown_restarts_as_it_is_saved() {
    let folder = tempfile::tempdir().unwrap();
    let (mut game, path) = (Game::bullet_hell(), folder.path().join("mine.toml"));
    let id = game.active().id;
    game.drop_file(&path, STAGE);
    assert_eq!((game.screen(), game.active().id), (Screen::Paused, id));
    assert_eq!(game.notices(), ["Mine is ready: choose Play your stage."]);

    game.send(StartRun::stage_file(default()));
    game.frame(0.1);
    game.drop_file(&path, &STAGE.replace("Mine", "Edited"));
    let flown = |game: &Game| (game.screen(), game.snapshot().status.stage.name.clone());
    game.settle();
    assert_eq!(flown(&game), (Screen::Workshop, "Edited".to_owned()));

    game.send(WorkshopCommand::Close);
    game.frame(0.1);
    game.start(StartRun::stage_file(default()));
    game.drop_file(&folder.path().join("other.toml"), STAGE);
    assert_eq!(flown(&game), (Screen::Paused, "Edited".to_owned()));
}

#[test]
fn each_file_is_told_its_own_fault_and_a_mended_one_takes_that_back() {
    let (folder, mut game) = (tempfile::tempdir().unwrap(), Game::bullet_hell());
    for (name, text, said) in [
        (
            "a.json",
            r#"{"name":"other game","version":1}"#,
            "is neither a Feint save nor",
        ),
        ("b.json", "", "is empty"),
        ("c.toml", "[player]\nlives = 0", "`player.lives` must be"),
    ] {
        game.drop_file(&folder.path().join(name), text);
        assert!(
            matches!(game.notices()[..], [only] if only.contains(said)),
            "{:?}",
            game.notices()
        );
    }
    game.drop_file(&folder.path().join("c.toml"), "[player]\nlives = 9");
    assert_eq!(game.notices(), [""; 0]);

    let wasteful = format!("{STAGE}[enemy.b]\n[enemy.c]\n");
    game.drop_file(&folder.path().join("d.toml"), &wasteful);
    assert_eq!(game.notices()[0].matches("Warning").count(), 2);
}
