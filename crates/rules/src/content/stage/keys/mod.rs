//! Every key of a stage file, declared once. After a change, write the manual's tables and the schemas again:
//! `cargo test -p feint-rules --lib write_the -- --ignored`.

mod common;
mod enemies;
mod waves;
mod weapons;

pub use waves::FILE;

#[cfg(test)]
mod tests;
