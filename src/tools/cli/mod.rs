//! The command line: one file a subcommand. Those that need the app are left out of a build
//! with the `rules` feature alone.

mod autoplay;
mod balance;
#[cfg(feature = "game")]
mod bench;
#[cfg(feature = "game")]
mod config;
mod failure;
mod game_args;
mod host;
mod netcheck;
#[cfg(feature = "game")]
mod play;
mod replay;
mod share;
mod stage;
#[cfg(feature = "game")]
mod workshop;

use std::{error::Error, io, process::ExitCode};

use clap::{Parser, Subcommand};

#[cfg(feature = "game")]
use super::simulator;
use super::solve;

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
    #[cfg(feature = "game")]
    Play(play::Args),
    /// Let a pilot play with no window, as fast as it can, and print the result
    Autoplay(autoplay::Args),
    /// Watch a replay
    #[cfg(feature = "game")]
    Replay(replay::Args),
    /// Play a replay with no window, check what it claims, and print the result
    Verify(replay::Args),
    /// Print a replay's or a stage's link, to add to the page's address
    Share(share::Args),
    /// Watch a stage file as you edit it, a wave or a phase at a time
    #[cfg(feature = "game")]
    Workshop(workshop::Args),
    /// Run the server that introduces two players, and print an invite
    Host(host::Args),
    /// Join a friend's game online. You connect directly, so each can learn the other's address
    #[cfg(feature = "game")]
    Join(play::JoinArgs),
    /// Let two pilots play each other over a simulated network, and print the result
    Netcheck(netcheck::Args),
    /// Write, check or show a config file
    #[cfg(feature = "game")]
    #[command(subcommand)]
    Config(config::Command),
    /// Check a stage file, or print its schema
    #[command(subcommand)]
    Stage(stage::Command),
    /// Answer intercept scenarios
    Solve(solve::Args),
    /// Fly one missile, step by step, in the terminal
    #[cfg(feature = "game")]
    Simulate(simulator::Args),
    /// Open the guidance lab
    #[cfg(feature = "game")]
    Lab {
        /// A scenario, as for `solve`
        file: Option<std::path::PathBuf>,
    },
    /// Measure ticks and frames under load, off-screen
    #[cfg(feature = "game")]
    Bench(bench::Args),
    /// Play every pilot on every preset and mode, and print a table
    Balance(balance::Args),
}

pub fn main() -> ExitCode {
    let outcome = match Cli::parse().command {
        #[cfg(feature = "game")]
        None => play::title(),
        #[cfg(not(feature = "game"))]
        None => Err("this build has no window; `--help` lists what it can do".into()),
        #[cfg(feature = "game")]
        Some(Command::Play(args)) => play::run(args),
        #[cfg(feature = "game")]
        Some(Command::Lab { file }) => play::lab(file),
        Some(Command::Autoplay(args)) => autoplay::run(args),
        #[cfg(feature = "game")]
        Some(Command::Replay(args)) => play::replay(args),
        Some(Command::Verify(args)) => replay::verify(args),
        Some(Command::Share(args)) => share::run(args),
        #[cfg(feature = "game")]
        Some(Command::Workshop(args)) => workshop::run(args),
        #[cfg(feature = "game")]
        Some(Command::Config(command)) => config::run(command),
        Some(Command::Host(args)) => host::run(args),
        #[cfg(feature = "game")]
        Some(Command::Join(args)) => play::join(args),
        Some(Command::Netcheck(args)) => netcheck::run(args),
        Some(Command::Stage(command)) => stage::run(command),
        Some(Command::Solve(args)) => solve::run(args),
        #[cfg(feature = "game")]
        Some(Command::Simulate(args)) => simulator::run(args),
        #[cfg(feature = "game")]
        Some(Command::Bench(args)) => bench::run(args),
        Some(Command::Balance(args)) => balance::run(args),
    };
    match outcome {
        Err(error) if !is_closed_pipe(&*error) => {
            failure::report(&error.to_string());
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
