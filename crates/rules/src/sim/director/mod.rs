//! Where a run has got to in its stages, and what comes next.

mod goals;
mod pressure;
mod rounds;
mod spots;
mod squads;
mod terrain;
mod waves;

use std::{collections::BTreeMap, sync::Arc};

use bevy_ecs::{prelude::*, system::SystemParam};
use bevy_math::DVec2;
use serde::{Deserialize, Serialize};

pub use self::{
    goals::{Beacon, clear_lesson_step, count_goals, recentre_ships, tend_beacon},
    pressure::apply_pressure,
    rounds::{advance_rounds, counts_rounds, drive_drones, start_pose},
    squads::{announce_arrivals, call_squads, summon_squads},
    terrain::tend_terrain,
    waves::advance_waves,
};
use super::{
    base::{owner::PlayerId, stage_ref},
    combat::outcome::{Outcome, RunOutcome},
    enemy::{
        arrival::Arrival,
        mount::Part,
        ship::{Enemy, PhaseId},
    },
};
use crate::content::{
    mode::{Campaign, ModeSpec},
    stage::{DrawnWave, Hint, Squad, Stage, StartPoint, Wave},
};

const LAST_ENDLESS_START: u32 = 999;

/// One enemy that the wave has yet to bring in.
#[derive(Clone, Serialize, Deserialize)]
struct ScheduledSpawn {
    time: f64,
    /// An index into the director's squads.
    squad: usize,
    member: u32,
    side: f64,
    /// Where its flock is gathering, once the first has been announced.
    flock: Option<DVec2>,
}

/// A squad of this wave, or one that a boss's phase has summoned.
#[derive(Clone, Serialize, Deserialize)]
struct CalledSquad {
    #[serde(with = "stage_ref")]
    squad: Arc<Squad>,
    summoner: Option<PhaseId>,
}

#[derive(Clone, Serialize, Deserialize)]
enum WaveState {
    /// Before the wave's enemies are scheduled.
    Opening,
    Fighting,
    Resting {
        seconds_left: f64,
        /// The wave's time when it was over.
        since: f64,
    },
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "DrawnWave")]
struct DrawnWaveFields {
    #[serde(with = "stage_ref")]
    wave: Arc<Wave>,
    hint: Hint,
}

#[derive(Resource, Clone, Serialize, Deserialize)]
pub struct Director {
    /// Given at the start, and never changed.
    #[serde(with = "stage_ref::list")]
    stages: Vec<Arc<Stage>>,
    /// What `number` counts.
    campaign: Campaign,
    /// The wave or stage in play, from 1.
    pub number: u32,
    /// An index into the stage's waves, and the wave that the seed drew for that place.
    pub wave: usize,
    #[serde(with = "DrawnWaveFields")]
    pub drawn: DrawnWave,
    seed: u64,
    /// The id of the terrain that is in place.
    terrain: Option<String>,
    pub wave_time: f64,
    state: WaveState,
    squads: Vec<CalledSquad>,
    /// Latest first.
    spawns: Vec<ScheduledSpawn>,
    /// Each squad that repeats, and the earliest time at which it may next come.
    repeats: Vec<(usize, f64)>,
    /// Progress toward the wave's goal.
    pub goals: f64,
    pub beacon: Option<Beacon>,
    /// Whether this wave's boss was outlasted.
    pub boss_escaped: bool,
    first_phase: usize,
    /// Whether no wave is the last: the player has flown on from the ending, or a clock ends the run.
    is_endless: bool,
    /// Whether the waves are for two.
    pub has_partners: bool,
    /// Who took the round that was last over, unless it was drawn.
    pub round_winner: Option<PlayerId>,
}

impl Director {
    /// Starts at wave or stage `number`, and at its boss's `phase` if one is given. Both count from 1.
    pub fn new(
        stages: Vec<Arc<Stage>>,
        mode: &ModeSpec,
        number: u32,
        phase: Option<u32>,
        seed: u64,
    ) -> Result<Self, String> {
        // A lesson's steps are waves, whatever its mode.
        let campaign = match mode.campaign {
            Campaign::Rounds if mode.is_lesson => Campaign::Waves,
            campaign => campaign,
        };
        let last = match campaign {
            Campaign::Waves => LAST_ENDLESS_START,
            Campaign::Stages => stages.len() as u32,
            Campaign::Rounds => stages[0].waves.len() as u32,
        };
        if !(1..=last).contains(&number) {
            return Err(format!("stage must be from 1 to {last} here, not {number}"));
        }
        let mut director = Self {
            drawn: stages[0].draw(0, 0, seed),
            seed,
            terrain: None,
            stages,
            campaign,
            number,
            wave: 0,
            wave_time: 0.0,
            state: WaveState::Opening,
            squads: Vec::new(),
            spawns: Vec::new(),
            repeats: Vec::new(),
            goals: 0.0,
            beacon: None,
            boss_escaped: false,
            first_phase: 0,
            is_endless: mode.time_limits.is_some(),
            has_partners: false,
            round_winner: None,
        };
        match campaign {
            Campaign::Waves => director.wave = director.wave_for(number),
            Campaign::Rounds => (director.wave, director.number) = (number as usize - 1, 1),
            Campaign::Stages if phase.is_some() => director.wave = director.stage().waves.len() - 1,
            Campaign::Stages => {}
        }
        director.draw();
        if let Some(phase) = phase {
            let boss = director
                .current()
                .boss()
                .ok_or("there is no boss here, so no phase to start at")?;
            if !(1..=boss.phases.len()).contains(&(phase as usize)) {
                return Err(format!(
                    "phase must be from 1 to {} here, not {phase}",
                    boss.phases.len()
                ));
            }
            director.first_phase = phase as usize - 1;
        }
        Ok(director)
    }

    /// Before the first tick, and whatever the seed would have drawn there.
    pub fn jump_to(&mut self, start: StartPoint) {
        self.number = match self.campaign {
            Campaign::Stages => start.stage as u32 + 1,
            Campaign::Waves => start.wave as u32 + 1,
            Campaign::Rounds => 1,
        };
        (self.wave, self.first_phase) = (start.wave, start.phase.unwrap_or(0));
        self.draw();
        let wave = start.wave_in(&self.stages).clone();
        if !Arc::ptr_eq(&wave, &self.drawn.wave) {
            let hint = wave.hint.clone();
            self.drawn = DrawnWave { wave, hint };
        }
    }

    pub fn stages(&self) -> &[Arc<Stage>] {
        &self.stages
    }

    pub fn stage(&self) -> &Arc<Stage> {
        &self.stages[match self.campaign {
            Campaign::Stages => self.number as usize - 1,
            Campaign::Waves | Campaign::Rounds => 0,
        }]
    }

    fn counts_waves(&self) -> bool {
        self.campaign == Campaign::Waves
    }

    fn current(&self) -> &Wave {
        &self.drawn.wave
    }

    fn draw(&mut self) {
        let waves = self.stage().waves.len();
        let lap = self.overtime().div_ceil(waves - waves / 3);
        self.drawn = self.stage().draw(self.wave, lap, self.seed);
    }

    /// How many upgrades the waves before this one would have given.
    pub fn picks_so_far(&self) -> u32 {
        let earlier = (1..self.number).filter(|_| self.counts_waves());
        earlier
            .filter(|&number| self.stage().waves[self.wave_for(number)].upgrade)
            .count() as u32
    }

    /// Goes on from a won campaign into the endless waves, if it has any.
    pub fn play_on(&mut self, outcome: &mut RunOutcome) {
        if self.counts_waves() && matches!(outcome.0, Some(Outcome::Won)) {
            (outcome.0, self.is_endless) = (None, true);
        }
    }

    pub fn meet_goal(&mut self) {
        self.goals = self.current().times.into();
    }

    /// How many waves past the end of the campaign this one is.
    fn overtime(&self) -> usize {
        let waves = self.stage().waves.len();
        if self.counts_waves() {
            (self.number as usize).saturating_sub(waves)
        } else {
            0
        }
    }

    /// From 0 in the first wave or stage to 1 in the last, and after it.
    fn progress(&self) -> f64 {
        let stops = match self.counts_waves() {
            true => self.stage().waves.len(),
            false => self.stages.len(),
        };
        (f64::from(self.number - 1) / (stops - 1).max(1) as f64).min(1.0)
    }

    /// Endless play repeats the campaign's last two thirds.
    fn wave_for(&self, number: u32) -> usize {
        let (index, waves) = (number as usize - 1, self.stage().waves.len());
        match index.checked_sub(waves) {
            None => index,
            Some(past) => waves / 3 + past % (waves - waves / 3),
        }
    }

    fn is_final_wave(&self) -> bool {
        let last_stage = self.counts_waves() || self.number as usize == self.stages.len();
        let endless = self.is_endless || self.overtime() > 0;
        last_stage && self.wave + 1 == self.stage().waves.len() && !endless
    }

    fn open_next_wave(&mut self) {
        if self.campaign == Campaign::Rounds {
            (self.number, self.wave) =
                (self.number + 1, (self.wave + 1) % self.stage().waves.len());
        } else if self.counts_waves() {
            self.number += 1;
            self.wave = self.wave_for(self.number);
        } else if self.wave + 1 < self.stage().waves.len() {
            self.wave += 1;
        } else {
            (self.number, self.wave) = (self.number + 1, 0);
        }
        (self.state, self.wave_time, self.goals, self.first_phase) =
            (WaveState::Opening, 0.0, 0.0, 0);
        self.boss_escaped = false;
        self.draw();
    }

    /// Seconds since the wave was over.
    pub fn rest_time(&self) -> f64 {
        match self.state {
            WaveState::Resting { since, .. } => self.wave_time - since,
            _ => 0.0,
        }
    }

    fn is_opening(&self) -> bool {
        matches!(self.state, WaveState::Opening)
    }

    /// The entries in its lists, each of which costs a little on every tick.
    pub fn backlog(&self) -> usize {
        self.squads.len() + self.spawns.len() + self.repeats.len()
    }

    fn is_fighting(&self) -> bool {
        matches!(self.state, WaveState::Fighting)
    }

    /// The arrivals that the wave must wait for.
    fn awaited(&self) -> impl Iterator<Item = (&ScheduledSpawn, &Squad)> {
        let spawns = self
            .spawns
            .iter()
            .map(|spawn| (spawn, &*self.squads[spawn.squad].squad));
        spawns.filter(|(_, squad)| squad.repeat.is_none())
    }
}

/// Every ship that is here or has been announced, and none of their parts.
#[derive(SystemParam)]
pub struct EnemyShips<'w, 's>(
    Query<'w, 's, AnyOf<(&'static Enemy, &'static Arrival)>, Without<Part>>,
);

impl EnemyShips<'_, '_> {
    fn iter(&self) -> impl Iterator<Item = &Enemy> {
        (self.0.iter()).filter_map(|(here, coming)| here.or(coming.map(|coming| &coming.enemy)))
    }

    fn count(&self, counts: impl Fn(&Enemy) -> bool) -> usize {
        self.iter().filter(|enemy| counts(enemy)).count()
    }

    /// By each kind's id.
    fn count_by_kind(&self) -> BTreeMap<&str, u32> {
        let mut counts = BTreeMap::new();
        for enemy in self.iter() {
            *counts.entry(enemy.kind.id.as_str()).or_default() += 1;
        }
        counts
    }

    fn is_thin(&self, wave: &Wave) -> bool {
        let armed = || self.count(|enemy| !enemy.kind.is_drone && !enemy.is_escort);
        wave.boss().is_none() && wave.thin.is_some_and(|thin| armed() <= thin as usize)
    }
}
