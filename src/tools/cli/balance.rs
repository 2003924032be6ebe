//! `feint balance`.

use std::{
    io::{self, Write},
    num::NonZero,
    thread,
};

use super::{
    Outcome,
    game_args::{named, or_all},
};
use crate::rules::{
    content::{config::Difficulty, mode::Mode, reader::Named},
    pilot::PilotKind,
    run::{Run, Summary},
    sim::{Intent, Setup, ticks},
};

/// Longer than any campaign.
const SECONDS: f64 = 1800.0;

#[derive(clap::Args)]
pub struct Args {
    /// Play seeds 1 to N
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = clap::value_parser!(u64).range(1..=10_000))]
    seeds: u64,
    /// Only this mode (may be repeated, like the next two)
    #[arg(long, value_parser = named::<Mode>(), ignore_case = true)]
    mode: Vec<Mode>,
    /// Only this preset
    #[arg(long, value_parser = named::<Difficulty>(), ignore_case = true)]
    difficulty: Vec<Difficulty>,
    /// Only this pilot
    #[arg(long, value_parser = named::<PilotKind>(), ignore_case = true)]
    pilot: Vec<PilotKind>,
}

pub fn run(args: Args) -> Outcome {
    let mut out = io::stdout().lock();
    writeln!(
        out,
        "| Mode | Preset | Pilot | Median seconds | Longest | Median stage | Won | Median feints |"
    )?;
    writeln!(out, "|---|---|---|--:|--:|--:|--:|--:|")?;
    for &mode in or_all(&args.mode) {
        for &difficulty in or_all(&args.difficulty) {
            for &pilot in or_all(&args.pilot) {
                let runs = play_seeds(mode, difficulty, pilot, args.seeds);
                let sorted = |figure: fn(&Summary) -> f64| {
                    let mut figures: Vec<_> = runs.iter().map(figure).collect();
                    figures.sort_by(f64::total_cmp);
                    figures
                };
                let (seconds, median) = (sorted(|run| run.seconds), (runs.len() - 1) / 2);
                writeln!(
                    out,
                    "| {} | {} | {} | {:.0} | {:.0} | {} | {}/{} | {} |",
                    mode.name(),
                    difficulty.name(),
                    pilot.name(),
                    seconds[median],
                    seconds[runs.len() - 1],
                    sorted(|run| run.stage.into())[median],
                    runs.iter().filter(|run| run.outcome == "won").count(),
                    runs.len(),
                    sorted(|run| run.feints.into())[median],
                )?;
            }
        }
    }
    Ok(())
}

fn play_seeds(mode: Mode, difficulty: Difficulty, pilot: PilotKind, seeds: u64) -> Vec<Summary> {
    let play = move |seed| {
        let mut run = Run::new(Setup::new(mode, difficulty.rules(), seed), Some(pilot));
        while !run.is_over(Some(ticks(SECONDS).into())) {
            run.tick(Intent::default());
        }
        run.summary()
    };
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let workers: Vec<_> = (1..=cores as u64)
        .map(|first| {
            thread::spawn(move || (first..=seeds).step_by(cores).map(play).collect::<Vec<_>>())
        })
        .collect();
    workers
        .into_iter()
        .flat_map(|worker| worker.join().expect("a run does not panic"))
        .collect()
}
