//! The flags that choose a game, shared by the commands that play one.

use std::{error::Error, path::PathBuf, sync::Arc};

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::rules::{
    content::{
        challenge::Challenge,
        config::{Config, Difficulty, Layer},
        craft::Craft,
        date::Date,
        mode::Mode,
        output_file::OutputFile,
        reader::{Named, Source},
        twist::Twist,
        version::RulesVersion,
    },
    replay::{StageLink, is_replay_file},
    run::{RunOptions, SecondPlayer},
    sim::Setup,
};

#[derive(clap::Args)]
pub struct GameArgs {
    /// [default: duel, or with --stage-file, bullet-hell or the link's]
    #[arg(long, value_parser = named::<Mode>(), ignore_case = true)]
    mode: Option<Mode>,
    /// The preset; beats the config file's [default: normal]
    #[arg(long, value_parser = named::<Difficulty>(), ignore_case = true)]
    difficulty: Option<Difficulty>,
    /// [default: knave]
    #[arg(long, value_parser = named::<Craft>(), ignore_case = true)]
    ship: Option<Craft>,
    /// Who flies the second ship in Versus: a pilot, or `human`
    #[arg(long, value_name = "P", value_parser = second_player)]
    rival: Option<SecondPlayer>,
    /// Who flies a second ship on your side: a pilot, or `human`
    #[arg(long, value_name = "P", value_parser = second_player)]
    partner: Option<SecondPlayer>,
    /// [default: knave]
    #[arg(long, value_name = "SHIP", value_parser = named::<Craft>(), ignore_case = true)]
    second_ship: Option<Craft>,
    #[command(flatten)]
    challenge: ChallengeArgs,
    /// Your config file
    #[arg(long, value_name = "FILE")]
    pub config: Option<PathBuf>,
    /// Fixes the waves, the upgrades on offer and where enemies arrive
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The Duel wave, Bullet Hell stage or Versus place to start at, from 1
    #[arg(long, value_name = "N")]
    stage: Option<u32>,
    /// The boss phase to start at, from 1
    #[arg(long, value_name = "N")]
    phase: Option<u32>,
    /// A stage of your own to play, or a stage's link
    #[arg(long, value_name = "FILE")]
    pub stage_file: Option<PathBuf>,
    /// That day's daily run, which decides all of the above
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = date)]
    daily: Option<Date>,
    /// Write the run's replay to this file
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct ChallengeArgs {
    /// How many steps of Scrutiny are in force, each a new habit of the enemy
    #[arg(long, value_name = "N", value_parser = scrutiny, default_value_t = 0)]
    scrutiny: u32,
    /// A twist of the daily run, such as old-news (may be repeated)
    #[arg(long, value_name = "NAME", value_parser = twist)]
    twist: Vec<&'static Twist>,
}

impl ChallengeArgs {
    pub fn challenge(&self) -> Challenge {
        Challenge {
            scrutiny: self.scrutiny,
            twists: self.twist.clone(),
        }
    }
}

impl GameArgs {
    /// Says what will be ignored, and returns the file to record to, if it can be written.
    pub fn prepare(&mut self) -> Result<Option<OutputFile>, String> {
        let has_files = self.config.is_some() || self.stage_file.is_some();
        let options = RunOptions {
            second: self.rival.or(self.partner),
            ..self.choices()
        };
        if options.is_overruled() || (self.daily.is_some() && has_files) {
            eprintln!(
                "feint: warning: --daily decides the whole game, so the other flags that choose one are ignored"
            );
            (self.config, self.stage_file) = (None, None);
        }
        // A pipe can be read only once.
        let file = (self.stage_file.as_deref()).filter(|it| it.is_file() || !it.exists());
        let linked = file.and_then(|it| StageLink::read_argument(it).ok()?.1);
        self.mode = self.mode.or(linked.filter(|_| self.rival.is_none()));
        let open = |path| OutputFile::new(path, "a replay", is_replay_file);
        self.record.as_deref().map(open).transpose()
    }

    /// From these files alone, for a command that has no player and so no files of theirs.
    pub fn setup(&self, options: &RunOptions) -> Result<Setup, Box<dyn Error>> {
        let mut config = Config::default();
        if let Some(path) = &self.config {
            config.layers.push(Layer::parse(&Source::read(path)?)?);
        }
        let stage = self.stage_file.as_deref().map(super::stage::read);
        let setup = options.setup(&config, stage.transpose()?.map(Arc::new), 0);
        setup.check_start()?;
        Ok(setup)
    }

    pub fn options(&self) -> Result<RunOptions, &'static str> {
        self.choices().with_second(self.rival, self.partner)
    }

    /// If no second player is named, it is `second`, and Versus unless a mode is named.
    pub fn options_for_two(&self, second: SecondPlayer) -> Result<RunOptions, &'static str> {
        match (self.mode, self.rival.or(self.partner)) {
            _ if self.daily.is_some() => Err("the daily run is for one player"),
            (None | Some(Mode::Versus), None) => self.choices().with_second(Some(second), None),
            (_, None) => self.choices().with_second(None, Some(second)),
            (_, Some(_)) => self.options(),
        }
    }

    fn choices(&self) -> RunOptions {
        RunOptions {
            second_craft: self.second_ship,
            daily: self.daily,
            mode: self.mode,
            difficulty: self.difficulty,
            challenge: self.challenge.challenge(),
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

fn second_player(name: &str) -> Result<SecondPlayer, String> {
    SecondPlayer::parse(name).map_err(|allowed| format!("must be {allowed}"))
}

fn scrutiny(text: &str) -> Result<u32, String> {
    Challenge::parse_scrutiny(text).map_err(|allowed| format!("must be {allowed}"))
}

fn twist(name: &str) -> Result<&'static Twist, String> {
    Twist::named(name, RulesVersion::LATEST).map_err(|allowed| format!("must be {allowed}"))
}

fn date(text: &str) -> Result<Date, String> {
    text.parse().map_err(|allowed| format!("must be {allowed}"))
}

/// Choosing none means choosing all.
pub fn or_all<T: Named>(chosen: &[T]) -> &[T] {
    if chosen.is_empty() { T::ALL } else { chosen }
}
