//! What the rules are given: modes, configs, stages and solver scenarios, checked as they are read.

pub mod challenge;
pub mod codex;
pub mod config;
pub mod craft;
pub mod daily;
pub mod date;
pub mod draws;
pub mod geometry;
pub mod medal;
pub mod mode;
#[cfg(not(target_family = "wasm"))]
pub mod output_file;
pub mod reader;
pub mod scenario;
#[cfg(test)]
mod schema_files;
pub mod stage;
pub mod twist;
pub mod upgrade;
pub mod version;
