//! Putting a run down, and going on with it in another process.

use super::*;
use crate::{
    app::{platform::Store, storage::waiting},
    rules::{content::config::Difficulty, replay::Replay, sim::SimCommand},
};

impl Game {
    /// Long enough to be put down, and with lives to spare.
    fn begin_and_fly(&mut self, start: StartRun, seconds: u32) -> u64 {
        self.start(start);
        self.key(KeyCode::Space, ButtonState::Pressed);
        self.key(KeyCode::ArrowLeft, ButtonState::Pressed);
        self.play_for(seconds);
        self.active().id
    }

    pub(super) fn resume(&mut self, id: u64) {
        self.send(ContinueRun { id, seconds: None });
        (0..2).for_each(|_| self.frame(0.0));
        while self.screen() == Screen::Resuming {
            self.frame(0.0);
        }
    }

    fn leave(&mut self) {
        self.start(StartRun::attract(0));
    }
}

fn duel() -> StartRun {
    StartRun::play(RunOptions {
        seed: Some(7),
        difficulty: Some(Difficulty::Easy),
        ..default()
    })
}

fn bullet_hell() -> StartRun {
    StartRun::play(RunOptions {
        mode: Some(Mode::BulletHell),
        ..duel().options
    })
}

fn waiting(store: &Scratch) -> Vec<u64> {
    Vec::from_iter(waiting::list(store).into_iter().map(|(id, _)| id))
}

#[test]
fn a_run_that_was_put_down_in_format_1_goes_on() {
    let (store, id) = (Scratch::default(), 4_589_759);
    let stored = include_str!("../../../../tests/data/waiting-v1.json");
    store.write(&format!("waiting-{id}.json"), stored).unwrap();
    let mut game = Game::open(store);
    game.resume(id);
    let snapshot = game.snapshot();
    assert_eq!(
        (game.screen(), snapshot.tick, snapshot.score()),
        (Screen::Paused, 4924, 26_628)
    );
}

#[test]
fn a_killed_run_goes_on_paused_from_under_ten_seconds_back_with_one_score_and_one_replay() {
    for bookmark in [None, Some("from another build")] {
        let store = Scratch::default();
        let mut killed = Game::open(store.clone());
        let id = killed.begin_and_fly(bullet_hell(), 23);
        let at_the_kill = killed.snapshot().tick;
        if let Some(text) = bookmark {
            store
                .write(&format!("waiting-{id}.bookmark"), text)
                .unwrap();
        }

        let mut game = Game::open(store.clone());
        game.resume(id);
        let tick = game.snapshot().tick;
        assert_eq!((game.screen(), game.active().id), (Screen::Paused, id));
        assert!((1..1200).contains(&(at_the_kill - tick)), "{tick}");
        assert_eq!(game.active().league(), League::Preset);

        game.go(Screen::Playing);
        game.key(KeyCode::Space, ButtonState::Pressed);
        // Back and forth under the enemies, until it has a score to list.
        for key in [KeyCode::ArrowRight, KeyCode::ArrowLeft]
            .into_iter()
            .cycle()
        {
            game.key(key, ButtonState::Pressed);
            game.play_for(3);
            game.key(key, ButtonState::Released);
            if game.snapshot().score() > 0 || game.snapshot().status.outcome.is_some() {
                break;
            }
        }
        game.key(KeyCode::Space, ButtonState::Released);
        let mut params = game.active().run.params().clone();
        params.player.lives = 1;
        game.active().command(SimCommand::SetParams(params.into()));
        while game.snapshot().status.outcome.is_none() {
            game.frame(0.1);
            assert_eq!(game.screen(), Screen::Playing);
        }
        game.frame(0.1);
        let score = game.active().score();
        assert!(score.score > 0);
        assert_eq!(game.save().scores.table(score.table()).count(), 1);
        let first_table = (score.edition, score.mode, score.difficulty, League::Preset);
        assert_eq!(game.save().scores.table(first_table).count(), 0);
        let saves = game.0.world().resource::<SaveStore>();
        assert_eq!(saves.replays.recent().count(), 1);
        let replayed = Playback::new(saves.read_replay(id).unwrap().into()).verify();
        assert_eq!(replayed.unwrap(), game.active().run.summary());
        assert_eq!(waiting(&store), [0; 0]);
    }
}

#[test]
fn a_run_that_is_quit_goes_on_exactly_with_its_config_its_speed_and_the_oracles_file() {
    let store = Scratch::default();
    let mut quit = Game::open(store.clone());
    quit.settings().game_speed = 90;
    let id = quit.begin_and_fly(bullet_hell(), 20);
    quit.go(Screen::Paused);
    quit.frame(0.1);
    let mut params = quit.active().run.params().clone();
    params.player.lives = 50;
    quit.active().command(SimCommand::SetParams(params.into()));
    quit.send(AppExit::Success);
    quit.frame(0.0);

    let mut game = Game::open(store);
    game.resume(id);
    let standing = |game: &mut Game| {
        let active = game.active();
        (
            active.run.summary(),
            active.score(),
            active.profile.clone(),
            active.again(),
        )
    };
    let (before, after) = (standing(&mut quit), standing(&mut game));
    assert!(before.2.dodges.iter().sum::<u32>() > 0);
    assert_eq!((after.0, after.1, after.2), (before.0, before.1, before.2));
    assert_eq!(after.3.options.seed, Some(7));
    assert!(game.snapshot().first_player().tally.lives > 40);
}

#[test]
fn no_number_of_daily_runs_lessons_or_links_takes_the_place_of_the_players_own() {
    let store = Scratch::default();
    let mut game = Game::open(store.clone());
    let own = game.begin_and_fly(duel(), 6);
    let rival = std::sync::Arc::new(game.active().replay());
    let daily = StartRun::play(RunOptions {
        daily: Some(platform::today()),
        ..default()
    });
    let address = StartRun {
        is_from_address: true,
        ..duel()
    };
    let others = [
        daily,
        StartRun::lesson(Mode::Duel, None),
        StartRun::race(rival),
        address,
    ];
    for start in others.iter().cycle().take(16) {
        game.leave();
        game.begin_and_fly(start.clone(), 7);
    }
    game.leave();
    assert_eq!((waiting(&store)[0], waiting(&store).len()), (own, 7));
    for id in waiting(&store) {
        game.resume(id);
        assert_eq!((game.screen(), game.active().id), (Screen::Paused, id));
        let active = game.active();
        let rival = active.rival.as_ref().map(Playback::ticks);
        assert_eq!(rival.is_some(), matches!(active.purpose, Purpose::Race(_)));
        assert_ne!(rival, Some(0));
        game.leave();
    }
}

#[test]
fn a_run_that_is_restarted_or_given_up_does_not_wait() {
    let store = Scratch::default();
    let mut game = Game::open(store.clone());
    let first = game.begin_and_fly(duel(), 9);
    assert_eq!(waiting(&store), [first]);
    let again = game.active().again();
    let second = game.begin_and_fly(again, 9);
    assert_eq!(waiting(&store), [second]);
    game.active().is_given_up = true;
    game.leave();
    assert!(
        store
            .list()
            .unwrap()
            .iter()
            .all(|(name, _)| !name.starts_with("waiting"))
    );
}

#[test]
fn a_run_that_has_gone_on_in_another_window_is_not_written_over() {
    let store = Scratch::default();
    let [mut first, mut second] = [(); 2].map(|()| Game::open(store.clone()));
    let id = first.begin_and_fly(duel(), 6);
    first.go(Screen::Paused);
    first.frame(0.1);
    second.resume(id);
    second.go(Screen::Playing);
    second.play_for(3);
    second.leave();
    let stored = waiting::read(&store, id).unwrap();

    first.go(Screen::Playing);
    first.play_for(1);
    assert_eq!(first.screen(), Screen::Title);
    assert_eq!(first.notices(), ["That run has gone on in another window."]);
    assert_eq!(waiting::read(&store, id).unwrap(), stored);
}

#[test]
fn a_run_that_cannot_go_on_says_why_and_is_kept_if_a_newer_game_could() {
    type Spoil = fn(&mut serde_json::Value);
    let untrue: Spoil = |file| {
        let mut replay = Replay::from_link(file["link"].as_str().unwrap()).unwrap();
        replay.setup.seed += 1;
        file["link"] = replay.to_link().unwrap().into();
    };
    let cases: [(Spoil, &str, bool); 4] = [
        (
            |file| file["format"] = 2.into(),
            "it is from a newer version of Feint.",
            true,
        ),
        (|file| *file = 3.into(), "its file is damaged", false),
        (
            |file| file["link"] = file["link"].as_str().unwrap()[..40].into(),
            "its replay is cut off.",
            false,
        ),
        (
            untrue,
            "its replay parts from its record between 0:00 and 0:05",
            false,
        ),
    ];
    for (spoil, cause, is_kept) in cases {
        let store = Scratch::default();
        let id = Game::open(store.clone()).begin_and_fly(duel(), 9);
        let name = format!("waiting-{id}.json");
        let mut file = serde_json::from_str(&store.read(&name).unwrap().unwrap()).unwrap();
        spoil(&mut file);
        store.write(&name, &file.to_string()).unwrap();
        store.remove(&format!("waiting-{id}.bookmark")).unwrap();

        let mut game = Game::open(store.clone());
        game.resume(id);
        let notice = game.notices().concat();
        assert!(
            notice.starts_with(&format!("That run cannot be continued: {cause}")),
            "{notice}"
        );
        assert_eq!(
            (game.screen(), waiting(&store).len()),
            (Screen::Title, is_kept.into())
        );
    }
}

#[test]
fn a_run_that_cannot_be_stored_is_not_left_without_asking() {
    let mut store = Scratch::default();
    for (quota, would_be_lost) in [(None, false), (Some(10), true)] {
        store.quota = quota;
        let mut game = Game::open(store.clone());
        game.begin_and_fly(duel(), 9);
        assert_eq!(game.active().would_be_lost(), would_be_lost);
    }
}
