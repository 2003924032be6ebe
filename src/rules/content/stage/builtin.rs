//! The stages that ship inside the game.

use std::sync::{Arc, LazyLock};

use super::Stage;
use crate::rules::content::{mode::Mode, reader::Source};

macro_rules! embedded {
    ($file:literal) => {{
        let source = Source::new(
            $file,
            include_str!(concat!("../../../../assets/stages/", $file)),
        );
        Arc::new(Stage::parse(&source).expect("the built-in stages are tested"))
    }};
}

/// The Duel campaign, which Pacifist shares.
pub fn duel() -> Arc<Stage> {
    static DUEL: LazyLock<Arc<Stage>> = LazyLock::new(|| embedded!("duel.toml"));
    DUEL.clone()
}

pub fn lesson(mode: Mode) -> Arc<Stage> {
    match mode {
        Mode::Duel => embedded!("lessons/duel.toml"),
        Mode::BulletHell => embedded!("lessons/bullet-hell.toml"),
        Mode::Pacifist => embedded!("lessons/pacifist.toml"),
    }
}

pub fn bullet_hell() -> &'static [Arc<Stage>] {
    static STAGES: LazyLock<[Arc<Stage>; 5]> = LazyLock::new(|| {
        [
            embedded!("1-first-lie.toml"),
            embedded!("2-the-stream.toml"),
            embedded!("3-double.toml"),
            embedded!("4-the-seam.toml"),
            embedded!("5-the-oracle.toml"),
        ]
    });
    &*STAGES
}
