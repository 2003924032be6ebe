//! Ways in: the command line with its benchmarks and simulator, and the page's address.

#[cfg(any(test, target_family = "wasm"))]
mod address;
#[cfg(all(feature = "game", not(target_family = "wasm")))]
mod bench;
#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod cli;
#[cfg(all(feature = "game", not(target_family = "wasm")))]
mod simulator;
#[cfg(not(target_family = "wasm"))]
mod solve;

#[cfg(target_family = "wasm")]
pub use browser::main;
#[cfg(not(target_family = "wasm"))]
pub use cli::main;
