//! `feint`, `feint play`, `feint join`, `feint replay` and `feint lab`: the commands that open the window.

use std::path::PathBuf;

use bevy::app::AppExit;

use super::{
    Outcome, failure,
    game_args::{GameArgs, named, seconds},
    replay,
    stage::{in_lines, print_warnings},
};
use crate::{
    app::{
        self, Launch,
        core::Screen,
        driver::{ContinueRun, ONLINE_FAILED, Purpose, RESUME_FAILED, Resumption, StartRun},
        lab::Lab,
        platform::{self, Files},
        storage::{ReplayOpened, Tuning, waiting},
    },
    online::{Failure, Invite},
    rules::{
        content::{mode::Mode, output_file::OutputFile, reader::Source},
        pilot::PilotKind,
        run::RunOptions,
    },
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// Go on with the run that was put down
    #[arg(long = "continue", conflicts_with_all = [
        "mode", "difficulty", "ship", "config", "seed", "stage", "phase", "stage_file", "daily", "pilot",
        "rival", "partner", "second_ship",
    ])]
    resume: bool,
    /// Let a bot fly
    #[arg(long, value_parser = named::<PilotKind>(), ignore_case = true)]
    pilot: Option<PilotKind>,
    /// Stop after this much game time, and print the result
    #[arg(long, value_name = "S", value_parser = seconds)]
    seconds: Option<f64>,
}

#[derive(clap::Args)]
#[command(mut_arg("mode", |arg| arg.help("[default: versus]")))]
pub struct JoinArgs {
    /// The link, in quotes, or its code. Whoever joins first chooses the game, which is Versus unless a mode is named
    invite: String,
    #[command(flatten)]
    game: GameArgs,
    /// Let a bot fly, which is ready at once
    #[arg(long, value_parser = named::<PilotKind>(), ignore_case = true)]
    pilot: Option<PilotKind>,
    /// Stop after this much game time, and print the result
    #[arg(long, value_name = "S", value_parser = seconds)]
    seconds: Option<f64>,
}

pub fn title() -> Outcome {
    open(Launch::Title, load(Files::default())?)
}

pub fn run(mut args: Args) -> Outcome {
    let record = args.game.prepare()?;
    if args.resume {
        let request = waiting_run(args.seconds)?;
        return open(
            recording(Launch::Continue(request), record),
            load(Files::default())?,
        );
    }
    let options = RunOptions {
        pilot: args.pilot,
        seconds: args.seconds,
        ..args.game.options()?
    };
    let tuning = load(Files::new(args.game.config, args.game.stage_file))?;
    options
        .setup(&tuning.config(), tuning.stage().cloned(), 0)
        .check_start()?;
    let purpose = Purpose::Play {
        stage_file: tuning.stage().is_some(),
    };
    let start = StartRun {
        options,
        purpose,
        stage: None,
        is_from_address: false,
    };
    open(recording(Launch::Play(start), record), tuning)
}

pub fn join(mut args: JoinArgs) -> Outcome {
    let mut invite = Invite::parse(&args.invite)?;
    invite.site = invite.site.or_else(platform::online_site);
    let game = RunOptions {
        pilot: args.pilot,
        seconds: args.seconds,
        ..args.game.options()?.for_online()?
    };
    let record = args.game.prepare()?;
    let tuning = load(Files::new(args.game.config, args.game.stage_file))?;
    let first_game = RunOptions {
        mode: game.mode.or(Some(Mode::Versus)),
        ..game.clone()
    };
    (first_game.setup(&tuning.config(), tuning.stage().cloned(), 0)).check_start()?;
    match invite.host_name() {
        _ if !cfg!(feature = "online") => return Err(Failure::NotBuilt.into()),
        None => return Err(Failure::NoSite.into()),
        Some(host) => eprintln!(
            "feint: contacting {host}. You and your friend can each learn the other's network address."
        ),
    }
    open(recording(Launch::Join(invite, game), record), tuning)
}

fn recording(start: Launch, file: Option<OutputFile>) -> Launch {
    match file {
        Some(file) => Launch::Record(Box::new(start), file),
        None => start,
    }
}

/// Whatever can be found wrong with it is, before a window opens.
fn waiting_run(seconds: Option<f64>) -> Result<ContinueRun, String> {
    let store = platform::store();
    let &(id, _) = (waiting::list(&*store).first()).ok_or("no run is waiting to be continued")?;
    let request = ContinueRun { id, seconds };
    let opened = Resumption::open(request, &*store);
    opened
        .map(|_| request)
        .map_err(|error| format!("that run cannot be continued: {error}"))
}

/// A replay has its own config, so a fault in the player's is only shown.
pub fn replay(args: replay::Args) -> Outcome {
    let opened = ReplayOpened::new(args.read()?, Screen::Watching);
    open(Launch::Replay(opened), Tuning::load(Files::default()))
}

pub fn lab(file: Option<PathBuf>) -> Outcome {
    let source = file.as_deref().map(Source::read).transpose()?;
    let read = |source: Source| {
        Lab::open(&source.text).map_err(|error| format!("{}: {error}", source.name))
    };
    let lab = source.map(read).transpose()?.unwrap_or_default();
    open(Launch::Lab(Box::new(lab)), load(Files::default())?)
}

/// A bad file stops the game from starting. Once it runs, one is only reported.
fn load(files: Files) -> Result<Tuning, String> {
    let tuning = Tuning::load(files);
    tuning
        .stage()
        .inspect(|stage| print_warnings(&stage.warnings));
    let error = tuning.errors().next().map(in_lines);
    error.map_or(Ok(tuning), Err)
}

pub fn open(start: Launch, tuning: Tuning) -> Outcome {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    if cfg!(target_os = "linux")
        && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"]
            .into_iter()
            .any(is_set)
    {
        return Err("there is no display to open a window on; `feint autoplay` needs none".into());
    }
    failure::explain_panics_until_started();
    match app::run(start, tuning, Vec::new(), failure::started) {
        AppExit::Success => Ok(()),
        ONLINE_FAILED => Err("the game was not finished".into()),
        RESUME_FAILED => Err("nothing was played".into()),
        _ => {
            Err("the game stopped, because the graphics device failed. Your score is saved".into())
        }
    }
}
