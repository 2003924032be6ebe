//! Feint is an arcade shooter whose enemies solve exactly for where you will be. This crate is
//! the game and the solver that they aim with, which is in [`guidance`].
//!
//! With `default-features = false` it is the solver alone, and has no dependencies.

pub mod guidance;

#[cfg(feature = "game")]
mod app;
#[cfg(feature = "game")]
mod audio;
#[cfg(all(feature = "game", not(target_family = "wasm")))]
mod bench;
#[cfg(all(feature = "game", not(target_family = "wasm")))]
mod cli;
#[cfg(feature = "game")]
mod config;
#[cfg(feature = "game")]
mod data;
#[cfg(feature = "game")]
mod driver;
#[cfg(feature = "game")]
mod flight;
#[cfg(feature = "game")]
mod input;
#[cfg(feature = "game")]
mod lab;
#[cfg(all(feature = "game", target_family = "wasm"))]
mod page;
#[cfg(feature = "game")]
mod pilot;
#[cfg(feature = "game")]
mod platform;
#[cfg(feature = "game")]
mod run;
#[cfg(feature = "game")]
mod scenario;
#[cfg(feature = "game")]
mod screens;
#[cfg(feature = "game")]
mod sim;
#[cfg(feature = "game")]
mod stage;
#[cfg(feature = "game")]
mod storage;
#[cfg(feature = "game")]
mod view;

/// The `feint` binary's entry point, which is no part of the library's interface.
#[cfg(feature = "game")]
#[doc(hidden)]
pub fn main() -> std::process::ExitCode {
    #[cfg(not(target_family = "wasm"))]
    return cli::main();
    #[cfg(target_family = "wasm")]
    return page::main();
}

/// Runs the README's example with the other doc tests.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
