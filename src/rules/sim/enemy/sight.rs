//! One firing solution for one weapon.

use bevy_math::DVec2;
use serde::Serialize;

use super::missile::solve_launch;
use crate::rules::{
    content::{
        config::Rules,
        stage::{Aim, Belief, Weapon},
    },
    sim::{
        aim::{
            belief::Forecaster,
            forecast::{Forecast, cruising},
            prediction::Prediction,
            solve::{self, Flight},
        },
        base::serial::Serial,
        physics::arena,
    },
};

#[derive(Clone, Copy, Serialize)]
pub struct Sight {
    pub prediction: Prediction,
    /// Where the muzzle is expected to be.
    pub muzzle: DVec2,
    pub flight: Flight,
    /// Reserved at the lock, so that a ghost can know its shot before it exists.
    pub shot: Option<Serial>,
}

/// What taking aim depends on.
pub struct AimContext<'a, 'w, 's> {
    pub rules: &'a Rules,
    pub forecaster: &'a Forecaster<'w, 's>,
    pub now: f64,
    pub muzzle: DVec2,
    pub velocity: DVec2,
}

impl AimContext<'_, '_, '_> {
    /// Solves for a shot that leaves in `wait` seconds, at a forecast that was `made` at that time.
    pub fn sight(
        &self,
        weapon: &Weapon,
        belief: Belief,
        forecast: Forecast,
        made: f64,
        wait: f64,
    ) -> Sight {
        let muzzle = arena::wrap(self.muzzle + self.velocity * wait);
        let age = self.now - made + wait;
        let (bullets, foresight) = (&self.rules.bullets, self.rules.enemies.foresight);
        let speed = |belief| match belief {
            Belief::Still => weapon.trajectory.speed * bullets.direct_speed,
            _ => weapon.trajectory.speed * bullets.predictive_speed,
        };
        let solved = match (weapon.aim, forecast) {
            (Aim::Missile, Forecast::Steady(target)) => {
                solve_launch(self.rules, muzzle, self.velocity, target.after(age))
            }
            _ => solve::solve(&forecast, weapon, muzzle, age, speed(belief), foresight),
        };
        let (belief, forecast, flight) = match solved {
            Some(flight) => (belief, forecast, flight),
            None => {
                let (point, _) = self.forecaster.seen();
                let still = Forecast::Steady(cruising(point, DVec2::ZERO));
                (
                    Belief::Still,
                    still,
                    solve::straight_at(point, muzzle, speed(Belief::Still)),
                )
            }
        };
        let due = self.now + wait + flight.time;
        Sight {
            prediction: Prediction {
                belief,
                forecast,
                by_seam: weapon.seam,
                made,
                due,
            },
            muzzle,
            flight,
            shot: None,
        }
    }
}
