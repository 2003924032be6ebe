//! `feint solve`: a line of JSON for each scenario.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;

use crate::{
    guidance::Kind,
    rules::content::scenario::{self, Description, MAX_DIMENSIONS},
};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// JSON scenarios, one after another [default: standard input]
    file: Option<PathBuf>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Answer {
    Solved {
        intercepts: Vec<Solution>,
        first_contact: Option<f64>,
    },
    Refused {
        error: String,
    },
}

#[derive(Serialize)]
struct Solution {
    time: f64,
    kind: &'static str,
    miss: f64,
    direction: Vec<f64>,
    launch_time: f64,
}

pub(crate) fn run(args: Args) -> Result<(), Box<dyn std::error::Error>> {
    let (name, input) = open(args.file.as_deref())?;
    let mut output = io::stdout().lock();
    let (mut read, mut refused) = (0_u64, 0_u64);
    for entry in scenario::read_all(input) {
        let entry = entry.map_err(|error| format!("cannot read {name}: {error}"))?;
        let answer = entry
            .description
            .and_then(|description| match description.dimensions() {
                ..=3 => solve::<3>(&description),
                4..=8 => solve::<8>(&description),
                _ => solve::<MAX_DIMENSIONS>(&description),
            });
        read += 1;
        refused += u64::from(answer.is_err());
        let answer = answer.unwrap_or_else(|error| Answer::Refused {
            error: format!("line {}: {error}", entry.line),
        });
        match writeln!(output, "{}", serde_json::to_string(&answer)?) {
            // The reader has seen enough, as `head` does.
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => break,
            written => written?,
        }
    }
    match refused {
        0 => Ok(()),
        _ => Err(format!("{refused} of {read} scenarios could not be solved").into()),
    }
}

/// The file, or standard input if there is none or it is `-`, with its name for messages.
pub(super) fn open(file: Option<&Path>) -> Result<(String, Box<dyn BufRead>), String> {
    let Some(path) = file.filter(|&path| path != "-") else {
        return Ok(("standard input".into(), Box::new(io::stdin().lock())));
    };
    let name = path.display().to_string();
    let file = File::open(path).map_err(|error| format!("cannot read {name}: {error}"))?;
    Ok((name, Box::new(BufReader::new(file))))
}

pub(super) fn kind_name(kind: Kind) -> &'static str {
    match kind {
        Kind::Direct => "direct",
        Kind::Glancing => "glancing",
    }
}

fn solve<const N: usize>(description: &Description) -> Result<Answer, scenario::Error> {
    let problem = description.to_problem::<N>()?;
    let encounter = problem.encounter();
    let intercepts = encounter.intercepts()?.into_iter().map(|hit| Solution {
        time: hit.time,
        kind: kind_name(hit.kind),
        miss: hit.miss,
        direction: hit.direction[..description.dimensions()].to_vec(),
        launch_time: hit.launch_time,
    });
    Ok(Answer::Solved {
        intercepts: intercepts.collect(),
        first_contact: encounter.first_contact()?,
    })
}
