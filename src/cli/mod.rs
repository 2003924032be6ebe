//! The command line: one file a subcommand.

mod autoplay;
mod balance;
mod bench;
mod config;
mod game_args;
mod play;
mod simulate;
mod solve;

use std::{error::Error, io, path::PathBuf, process::ExitCode};

use clap::{Parser, Subcommand};

type Outcome = Result<(), Box<dyn Error>>;

/// The enemy knows where you will be. You win by lying to it.
///
/// With no command, opens the title screen.
#[derive(Parser)]
#[command(name = "feint", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Start a run at once, with no title or lesson
    Play(play::Args),
    /// Let a pilot play with no window, as fast as it can, and print the result
    Autoplay(autoplay::Args),
    /// Write, check or show a config file
    #[command(subcommand)]
    Config(config::Command),
    /// Answer intercept scenarios
    Solve(solve::Args),
    /// Fly one missile, step by step, in the terminal
    Simulate(simulate::Args),
    /// Open the guidance lab
    Lab {
        /// A scenario, as for `solve`
        file: Option<PathBuf>,
    },
    /// Measure ticks and frames under load, off-screen
    Bench(bench::Args),
    /// Play every pilot on every preset and mode, and print a table
    Balance(balance::Args),
}

pub fn main() -> ExitCode {
    let outcome = match Cli::parse().command {
        None => play::title(),
        Some(Command::Play(args)) => play::run(args),
        Some(Command::Lab { file }) => play::lab(file),
        Some(Command::Autoplay(args)) => autoplay::run(args),
        Some(Command::Config(command)) => config::run(command),
        Some(Command::Solve(args)) => solve::run(args),
        Some(Command::Simulate(args)) => simulate::run(args),
        Some(Command::Bench(args)) => bench::run(args),
        Some(Command::Balance(args)) => balance::run(args),
    };
    match outcome {
        Err(error) if !is_closed_pipe(&*error) => {
            eprintln!("feint: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// A reader such as `head` has all that it wants.
fn is_closed_pipe(error: &(dyn Error + 'static)) -> bool {
    error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
