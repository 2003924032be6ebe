//! The workshop, on a stage file.

use super::*;
use crate::{
    app::{driver::workshop::Playhead, platform::LinkOpened, storage::waiting},
    rules::{
        content::{
            reader::Source,
            stage::{Stage, StartPoint},
        },
        replay::StageLink,
    },
};

const STAGE: &str = "format = 1\nname = 'Mine'
    enemy.dart = { health = 1, weapon = [{ count = 3, every = 60, speed = 10 }] }
    enemy.boss.phase = [{ name = 'One', time_limit = 1 }, { name = 'Two', health = 1 }]
    [[wave]]\ntime_limit = 8\nspawn = [{ enemy = 'dart', at = [0, 100] }]
    [[wave]]\nspawn = [{ enemy = 'boss', at = [0, 100] }]\n";

fn stage(text: &str) -> std::sync::Arc<Stage> {
    Stage::parse(&Source::new("mine", text)).unwrap().into()
}

impl Game {
    fn workshop(&mut self) -> &mut Workshop {
        self.0.world_mut().resource_mut::<Workshop>().into_inner()
    }

    fn playhead(&mut self) -> &mut Playhead {
        self.workshop().playhead.as_mut().unwrap()
    }

    /// Until whatever has been asked for is shown.
    pub(super) fn settle(&mut self) {
        (0..3).for_each(|_| self.frame(0.0));
        while self.playhead().is_seeking() {
            self.frame(0.0);
        }
    }

    fn in_workshop(store: Scratch) -> Self {
        let mut game = Self::open(store);
        game.workshop().draft.edit_stage(stage(STAGE));
        game.send(WorkshopCommand::Show);
        game.settle();
        game
    }

    fn play_until(&mut self, holds: impl Fn(&Self) -> bool) {
        let has_come = (0..600).any(|_| {
            self.frame(0.1);
            holds(self)
        });
        assert!(has_come, "still at {:?}", self.screen());
    }
}

#[test]
fn a_saved_file_starts_again_where_its_run_had_got_to_and_then_keeps_its_tools() {
    let folder = tempfile::tempdir().unwrap();
    let (store, path) = (Scratch::default(), folder.path().join("mine.toml"));
    let mut game = Game::open(store.clone());
    game.drop_file(&path, STAGE);
    game.play_until(|it| (it.snapshot().status.boss.as_ref()).is_some_and(|it| it.phase == 1));

    game.drop_file(&path, &STAGE.replace("Two", "Deux"));
    game.settle();
    assert_eq!(game.screen(), Screen::Workshop);
    assert_eq!(game.playhead().label(), "Wave 2, phase 2: Deux");
    assert!(waiting::list(&store).is_empty(), "a try does not wait");

    game.workshop().tools.mode = Mode::Pacifist;
    let longer = STAGE.replacen("[[wave]]", "[[wave]]\n[[wave]]", 1);
    game.drop_file(&path, &longer.replace("Two", "Deux"));
    game.settle();
    assert_eq!(game.playhead().label(), "Wave 3, phase 2: Deux");
    assert_eq!(game.snapshot().mode.name, Mode::Pacifist);

    game.drop_file(&path, &STAGE.replace("= 1 }", "= -1 }"));
    assert_eq!(game.notices()[0].lines().count(), 2, "{:?}", game.notices());
}

#[test]
fn an_edit_is_in_the_next_picture_and_a_still_one_keeps_its_moment() {
    let mut game = Game::in_workshop(default());
    assert_eq!(game.snapshot().bullets.len(), 3);

    game.workshop().is_paused = true;
    game.playhead().seek(777);
    game.settle();
    (game.workshop().draft).edit_stage(stage(&STAGE.replace("count = 3", "count = 4")));
    game.settle();
    assert_eq!(
        (game.snapshot().tick, game.snapshot().bullets.len()),
        (777, 4)
    );

    // The cursor moves from the enemy to its wave.
    for focus in [
        Focus::Enemy("dart".to_owned(), None),
        Focus::Start(StartPoint::default()),
    ] {
        game.workshop().is_paused = false;
        game.workshop().draft.focus = focus;
        game.settle();
        assert_eq!(game.snapshot().tick, 777);
    }
    game.play_until(|it| it.snapshot().tick < 100);
    assert_eq!(game.snapshot().status.wave_index, 0, "it goes round");
    assert_eq!(game.stored().scores, default());
}

#[test]
fn a_pause_shows_the_paths_ahead() {
    let mut game = Game::in_workshop(default());
    game.workshop().tools.shows_paths = true;
    game.settle();
    game.play_for(3);
    game.workshop().is_paused = true;
    game.settle();
    let (now, bullet) = (game.snapshot().tick, game.snapshot().bullets[0].id);
    let path = game.playhead().rehearsal.path_of(bullet).unwrap();
    assert!(u64::from(path[path.len() - 1].tick) > now + 120);
}

#[test]
fn a_win_goes_with_the_link_until_the_stage_or_the_mode_is_changed() {
    let mut game = Game::in_workshop(default());
    game.send(WorkshopCommand::Play);
    game.key(KeyCode::Space, ButtonState::Pressed);
    game.play_until(|it| it.screen() == Screen::Results);
    let score = game.snapshot().score();
    game.send(StartRun::attract(0));
    game.settle();
    assert_eq!(game.screen(), Screen::Workshop);

    for (text, mode, carried) in [
        (format!("# A note.\n{STAGE}"), Mode::BulletHell, Some(score)),
        (STAGE.replace("= 10", "= 11"), Mode::BulletHell, None),
        (STAGE.to_owned(), Mode::Duel, None),
        (STAGE.to_owned(), Mode::BulletHell, Some(score)),
    ] {
        game.workshop().draft.edit_stage(stage(&text));
        game.workshop().tools.mode = mode;
        let run = game.workshop().link().unwrap().run;
        assert_eq!(run.map(|it| it.claim.score), carried, "{text}");
    }
}

#[test]
fn a_stages_link_leaves_the_run_and_the_players_own_stage_as_they_were() {
    let link = StageLink {
        stage: stage(STAGE),
        mode: Mode::Duel,
        run: None,
    };
    let mut game = Game::bullet_hell();
    let id = game.active().id;
    game.send(LinkOpened(link.to_link().unwrap()));
    game.play_for(1);
    assert_eq!((game.screen(), game.active().id), (Screen::Stage, id));
    assert!(game.0.world().resource::<Tuning>().stage().is_none());
}
