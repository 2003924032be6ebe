//! The flags that choose a game, shared by `play` and `autoplay`.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::rules::{
    content::{config::Difficulty, craft::Craft, mode::Mode, reader::Named},
    run::RunOptions,
};

#[derive(clap::Args)]
pub struct GameArgs {
    /// [default: duel, or bullet-hell with --stage-file]
    #[arg(long, value_parser = named::<Mode>(), ignore_case = true)]
    mode: Option<Mode>,
    /// The preset; beats the config file's [default: normal]
    #[arg(long, value_parser = named::<Difficulty>(), ignore_case = true)]
    difficulty: Option<Difficulty>,
    /// [default: knave]
    #[arg(long, value_parser = named::<Craft>(), ignore_case = true)]
    ship: Option<Craft>,
    /// Your config file
    #[arg(long, value_name = "FILE")]
    pub config: Option<PathBuf>,
    /// Fixes the waves, the upgrades on offer and where enemies arrive
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The Duel wave or Bullet Hell stage to start at, from 1
    #[arg(long, value_name = "N")]
    stage: Option<u32>,
    /// The boss phase to start at, from 1
    #[arg(long, value_name = "N")]
    phase: Option<u32>,
    /// A stage of your own to play
    #[arg(long, value_name = "FILE")]
    pub stage_file: Option<PathBuf>,
}

impl GameArgs {
    pub fn options(&self) -> RunOptions {
        RunOptions {
            mode: self.mode,
            difficulty: self.difficulty,
            craft: self.ship,
            seed: self.seed,
            stage: self.stage,
            phase: self.phase,
            ..RunOptions::default()
        }
    }
}

/// Parses a [`Named`] enum, and lists its names in the help.
pub fn named<T: Named + Send + Sync>() -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::ALL.iter().map(|variant| variant.name()))
        .try_map(|name| T::from_name(&name))
}

pub fn seconds(text: &str) -> Result<f64, String> {
    RunOptions::parse_seconds(text).map_err(|allowed| format!("must be {allowed}"))
}

/// Choosing none means choosing all.
pub fn or_all<T: Named>(chosen: &[T]) -> &[T] {
    if chosen.is_empty() { T::ALL } else { chosen }
}
