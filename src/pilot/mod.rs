//! Bots. They give the same [`Intent`]s as a player, from old snapshots of the screen.

mod ace;
mod bullet_hell;
mod duel;
mod habit;
mod missiles;
mod threats;

use crate::{
    config::Rules,
    data::named_enum,
    run::Memory,
    sim::{Intent, Mode},
};

pub trait Pilot: Send + Sync {
    /// The intent for the tick after `tick`. A pilot knows the rules as a practised player does.
    fn fly(&mut self, tick: u64, memory: &Memory, rules: &Rules) -> Intent;
}

named_enum! {
    pub enum PilotKind {
        Still = "still",
        Straight = "straight",
        Circle = "circle",
        Wiggle = "wiggle",
        Novice = "novice",
        Expert = "expert",
    }
}

impl PilotKind {
    pub fn hire(self, mode: Mode) -> Box<dyn Pilot> {
        let habit = |keys| Box::new(habit::Habit { keys, mode });
        match self {
            Self::Still => habit(habit::still),
            Self::Straight => habit(habit::straight),
            Self::Circle => habit(habit::circle),
            Self::Wiggle => habit(habit::wiggle),
            Self::Novice => Box::new(ace::Ace::new(ace::NOVICE)),
            Self::Expert => Box::new(ace::Ace::new(ace::EXPERT)),
        }
    }
}
