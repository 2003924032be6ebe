//! What a run starts from.

use std::sync::Arc;

use bevy::prelude::*;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    Clock, Intent, Tally, body::Serials, damage::Blows, director::Director, event::Outbox,
    feint::Promises, habit::Habits, player, radar::Radar, upgrade::Upgrades,
};
use crate::{
    config::Rules,
    data::named_enum,
    stage::{self, Stage},
};

named_enum! {
    #[derive(Default)]
    pub enum Mode {
        #[default]
        Duel = "duel",
        BulletHell = "bullet-hell",
        Pacifist = "pacifist",
    }
}

impl Mode {
    /// Duel and Pacifist share their flight and their campaign.
    pub fn is_newtonian(self) -> bool {
        self != Self::BulletHell
    }
}

#[derive(Clone, Debug)]
pub struct Setup {
    pub mode: Mode,
    pub rules: Rules,
    pub seed: u64,
    /// The Duel wave or Bullet Hell stage to start at, from 1.
    pub stage: u32,
    /// The boss phase to start at, from 1, skipping the waves before it.
    pub phase: Option<u32>,
    /// Played in place of the mode's own stages.
    pub custom_stage: Option<Arc<Stage>>,
    /// A lesson has no weapons, and its hits cost no lives.
    pub lesson: bool,
}

impl Setup {
    pub fn new(mode: Mode, rules: Rules, seed: u64) -> Self {
        Self {
            mode,
            rules,
            seed,
            stage: 1,
            phase: None,
            custom_stage: None,
            lesson: false,
        }
    }

    pub fn stages(&self) -> Vec<Arc<Stage>> {
        match &self.custom_stage {
            Some(stage) => vec![stage.clone()],
            None if self.mode.is_newtonian() => vec![stage::duel()],
            None => stage::bullet_hell().to_vec(),
        }
    }

    /// Says why the run cannot start at the stage and phase asked for.
    pub fn check_start(&self) -> Result<(), String> {
        Director::new(self).map(drop)
    }

    pub(super) fn install(&self, world: &mut World) {
        let contest = Contest {
            mode: self.mode,
            lesson: self.lesson,
        };
        // A reloaded stage file can lose the phase that was being played.
        let from_the_top = || {
            Director::new(&Self {
                stage: 1,
                phase: None,
                ..self.clone()
            })
        };
        let director = Director::new(self).or_else(|_| from_the_top());
        world.insert_resource(director.expect("every stage has a first wave"));
        world.insert_resource(self.rules.clone());
        world.insert_resource(contest);
        world.insert_resource(Dice(Xoshiro256PlusPlus::seed_from_u64(self.seed)));
        world.insert_resource(Tally::new(&self.rules, contest));
        world.init_resource::<Blows>();
        world.init_resource::<Clock>();
        world.init_resource::<Habits>();
        world.init_resource::<Intent>();
        world.init_resource::<Outbox>();
        world.init_resource::<Promises>();
        world.init_resource::<Radar>();
        world.init_resource::<Serials>();
        world.init_resource::<Upgrades>();
        world.spawn(player::bundle(&self.rules, self.mode));
    }
}

/// The few ways in which modes differ.
#[derive(Resource, Clone, Copy)]
pub struct Contest {
    pub mode: Mode,
    pub lesson: bool,
}

impl Contest {
    pub fn is_armed(self) -> bool {
        self.mode != Mode::Pacifist && !self.lesson
    }
}

/// The rules' only source of chance. It places arrivals, turns patterns and deals upgrades.
/// It never aims.
#[derive(Resource, Clone)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    /// A number from 0 up to 1.
    pub fn roll(&mut self) -> f64 {
        self.0.random()
    }
}
