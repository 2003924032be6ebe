//! `feint stage`.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use super::Outcome;
use crate::rules::{
    content::{
        reader::{Checked, DataError, Source},
        stage::Stage,
        version::RulesVersion,
    },
    replay::StageLink,
};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Say all that is wrong with a stage file and where, and warn of keys that do nothing
    Check {
        /// Its file, or its link
        file: PathBuf,
    },
    /// Print a JSON Schema, from which an editor completes and checks a stage file
    Schema,
}

pub fn run(command: Command) -> Outcome {
    let report = match command {
        Command::Schema => format!("{:#}", Stage::schema()),
        Command::Check { file } => {
            let (source, _) = StageLink::read_argument(&file)?;
            let warnings = match check(&source)?.warnings.len() {
                0 => String::new(),
                1 => ", with 1 warning".to_owned(),
                count => format!(", with {count} warnings"),
            };
            format!("{} is valid{warnings}", source.name)
        }
    };
    Ok(writeln!(io::stdout(), "{report}")?)
}

/// Reads a stage's file or link, and prints its warnings.
pub fn read(path: &Path) -> Result<Stage, String> {
    let (source, _) = StageLink::read_argument(path).map_err(|error| error.to_string())?;
    check(&source)
}

pub fn check(source: &Source) -> Result<Stage, String> {
    report(Stage::check(source, RulesVersion::LATEST))
}

/// Prints a file's warnings. Its errors become one message, with a line for each.
pub fn report<T>(checked: Checked<T>) -> Result<T, String> {
    print_warnings(&checked.warnings);
    checked.result.map_err(|errors| in_lines(&errors))
}

pub fn in_lines(errors: &[DataError]) -> String {
    Vec::from_iter(errors.iter().map(ToString::to_string)).join("\nfeint: ")
}

pub fn print_warnings(warnings: &[DataError]) {
    for warning in warnings {
        eprintln!("feint: warning: {warning}");
    }
}
