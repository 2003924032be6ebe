//! Bullets and missiles in flight, whoever fired them.

pub mod bullet;
pub mod expiry;
pub mod missile;
pub mod warhead;
