//! `feint bench`.

use std::io::{self, Write};

use super::{
    Outcome,
    game_args::{named, or_all},
};
use crate::{
    rules::content::reader::Named,
    tools::bench::{Bench, Scene},
};

#[derive(clap::Args)]
pub struct Args {
    /// The scenes to measure [default: all but `restarts` and `hour`, which take minutes]
    #[arg(value_parser = named::<Scene>(), ignore_case = true)]
    scenes: Vec<Scene>,
}

pub fn run(args: Args) -> Outcome {
    let mut out = io::stdout().lock();
    writeln!(
        out,
        "| Scene | Median ms | 99th percentile ms | Slowest ms | Peak MB | |"
    )?;
    writeln!(out, "|---|--:|--:|--:|--:|---|")?;
    let mut bench = Bench::default();
    let wanted =
        |scene: &&Scene| !args.scenes.is_empty() || !matches!(scene, Scene::Restarts | Scene::Hour);
    for &scene in or_all(&args.scenes).iter().filter(wanted) {
        let mut timings = bench.measure(scene);
        let [median, slow, slowest] = [50, 99, 100].map(|percent| timings.percentile(percent));
        writeln!(
            out,
            "| {} | {median:.3} | {slow:.3} | {slowest:.3} | {:.0} | {} |",
            scene.name(),
            timings.peak_megabytes,
            timings.remark
        )?;
    }
    if let Some(renderer) = bench.renderer() {
        writeln!(out, "\nDrawn by {renderer}")?;
    }
    Ok(())
}
