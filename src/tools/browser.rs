//! The browser's entry point, which takes `play`'s options from the URL.

use std::{process::ExitCode, str::FromStr};

use crate::{
    app::{
        self, Launch,
        lab::Lab,
        platform::{Files, url_option},
        storage::Tuning,
    },
    rules::{content::reader::Named, run::RunOptions},
};

pub fn main() -> ExitCode {
    let tuning = Tuning::load(Files::default());
    let start = start_from_url(&tuning).unwrap_or_else(Launch::Error);
    app::run(start, tuning);
    ExitCode::SUCCESS
}

fn start_from_url(tuning: &Tuning) -> Result<Launch, String> {
    if let Some(scenario) = url_option("lab") {
        let lab = if scenario.is_empty() {
            Ok(Lab::default())
        } else {
            Lab::open(&scenario)
        };
        let lab = lab.map_err(|error| {
            format!("The scenario in the page's address is not valid: {error}.")
        })?;
        return Ok(Launch::Lab(Box::new(lab)));
    }
    let options = RunOptions {
        mode: option("mode", Named::from_name)?,
        difficulty: option("difficulty", Named::from_name)?,
        seed: option("seed", whole)?,
        stage: option("stage", whole)?,
        phase: option("phase", whole)?,
        pilot: option("pilot", Named::from_name)?,
        seconds: option("seconds", RunOptions::parse_seconds)?,
    };
    if options == RunOptions::default() {
        return Ok(Launch::Title);
    }
    options.setup(&tuning.config(), None, 0).check_start()?;
    Ok(Launch::Play(options))
}

fn option<T>(name: &str, parse: fn(&str) -> Result<T, String>) -> Result<Option<T>, String> {
    let parsed = url_option(name).map(|text| parse(&text)).transpose();
    parsed.map_err(|allowed| format!("In the page's address, `{name}` must be {allowed}."))
}

fn whole<T: FromStr>(text: &str) -> Result<T, String> {
    text.parse().map_err(|_| "a whole number".to_owned())
}
