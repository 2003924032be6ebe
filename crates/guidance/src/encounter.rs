//! A scenario with more to it than [`Scenario`]'s fields can say.

use crate::arena::{Catchment, Images, Tiles};
use crate::error::check_vector;
use crate::exact::Chase;
use crate::{Error, Intercept, Scenario};

/// A [`Scenario`] in which gravity pulls the projectile.
///
/// ```
/// # use feint_guidance::{Encounter, Projectile, Scenario, Target};
/// let lob = Encounter::new(Scenario {
///     target: Target { position: [240.0, 0.0], ..Target::default() },
///     projectile: Projectile { speed: 50.0, ..Projectile::default() },
///     ..Scenario::default()
/// })
/// .with_gravity([0.0, -10.0]);
/// let [low, high] = lob.intercepts()?[..] else { panic!("there are two arcs") };
/// assert_eq!((low.time, high.time), (6.0, 8.0));
/// assert!(high.direction[1] > low.direction[1]);
/// # Ok::<(), feint_guidance::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Encounter<const N: usize> {
    scenario: Scenario<N>,
    gravity: [f64; N],
}

impl<const N: usize> Encounter<N> {
    /// The same question as `scenario`, until more is added.
    pub fn new(scenario: Scenario<N>) -> Self {
        Self {
            scenario,
            gravity: [0.0; N],
        }
    }

    /// Pulls the projectile, and goes on doing so after burnout and after the target's speed cap.
    /// If the target falls too, put that in its own acceleration.
    #[must_use]
    pub fn with_gravity(self, gravity: [f64; N]) -> Self {
        Self { gravity, ..self }
    }

    /// The earliest direct hit, or `None` if there is none or the encounter is invalid.
    /// It never allocates or panics.
    pub fn earliest_hit(&self) -> Option<Intercept<N>> {
        if self.gravity == [0.0; N] {
            return self.scenario.earliest_hit();
        }
        self.chases()
            .ok()?
            .filter_map(|chase| chase.direct_hits().next())
            .min_by(|a, b| a.time.total_cmp(&b.time))
    }

    /// Every direct hit and glancing blow up to the horizon, earliest first.
    ///
    /// # Errors
    /// Those of [`Scenario::validate`], which apply to the gravity too.
    pub fn intercepts(&self) -> Result<Vec<Intercept<N>>, Error> {
        let mut intercepts = Vec::new();
        for chase in self.chases()? {
            intercepts.extend(chase.direct_hits());
            if self.scenario.tolerance > 0.0 {
                intercepts.extend(chase.glancing_blows());
            }
        }
        intercepts.sort_by(|a, b| a.time.total_cmp(&b.time));
        Ok(intercepts)
    }

    /// The earliest time at which some aim brings the projectile within the tolerance of the target.
    ///
    /// # Errors
    /// Those of [`intercepts`](Self::intercepts).
    pub fn first_contact(&self) -> Result<Option<f64>, Error> {
        Ok(self
            .chases()?
            .filter_map(|chase| chase.first_contact())
            .reduce(f64::min))
    }

    /// One for each image of the target that matters.
    fn chases(&self) -> Result<impl Iterator<Item = Chase<'_, N>> + use<'_, N>, Error> {
        let scenario = &self.scenario;
        scenario.validate()?;
        check_vector("projectile.gravity", &self.gravity)?;
        let images = Images::of(scenario);
        let tiles = match scenario.arena {
            Some(size) => {
                let (cap_time, horizon) = (scenario.target.cap_time(), scenario.horizon);
                let catchment = Catchment::new(scenario, cap_time, horizon, scenario.tolerance)
                    .widened_by_fall(self.gravity, horizon);
                if catchment.has_too_many_images(size) {
                    return Err(Error::TooManyImages);
                }
                images.within(&catchment)
            }
            None => Tiles::only([0.0; N]),
        };
        Ok(tiles.map(move |laps| Chase::new(scenario, self.gravity, &images, laps)))
    }
}
