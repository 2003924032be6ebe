//! Bullets, missiles and blasts, whoever fired them.

pub mod blast;
pub mod bullet;
pub mod expiry;
pub mod missile;
pub mod warhead;
