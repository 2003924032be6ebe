//! Where the two sides meet: hits, damage, feints and the player's specials.

pub mod collision;
pub mod damage;
pub mod feint;
pub mod ghost;
pub mod outcome;
pub mod seeker;
pub mod special;
