//! `feint stage`.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use super::Outcome;
use crate::rules::content::{
    reader::{DataError, Source},
    stage::Stage,
};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Say what is wrong with a stage file and where, and warn of keys that do nothing
    Check { file: PathBuf },
}

pub fn run(Command::Check { file }: Command) -> Outcome {
    let warnings = match read(&file)?.warnings.len() {
        0 => String::new(),
        1 => ", with 1 warning".to_owned(),
        count => format!(", with {count} warnings"),
    };
    Ok(writeln!(
        io::stdout(),
        "{} is valid{warnings}",
        file.display()
    )?)
}

/// Reads a stage, and prints its warnings.
pub fn read(path: &Path) -> Result<Stage, DataError> {
    Stage::parse(&Source::read(path)?).inspect(print_warnings)
}

pub fn print_warnings(stage: &Stage) {
    for warning in &stage.warnings {
        eprintln!("feint: warning: {warning}");
    }
}
