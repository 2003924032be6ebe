//! One wave or phase, played for its author: time goes both ways, and nothing is scored or kept.

mod paths;

pub use self::paths::PathPoint;
use self::paths::{BulletPath, Paths};
use super::checkpoints::Checkpoints;
use crate::{
    content::stage::{StartPoint, Wave},
    pilot::{Pilot, PilotKind},
    sim::{
        EventKind, History, Intent, PlayerId, SavedState, Serial, Setup, Sim, SimEvent, Snapshot,
        ticks,
    },
};

/// These are in seconds. No rehearsal is longer than the first.
const LONGEST: f64 = 600.0;
/// Until its end is known, it is taken to last as long as the wave or phase may, up to this.
const LONGEST_EXPECTED: f64 = 60.0;
/// For which it goes on after a phase, so that the phase is seen to end.
const AFTER_PHASE: f64 = 1.0;
/// The action is under way this long after the first shot, or if there is none, after the last.
const AFTER_FIRST_SHOT: f64 = 1.5;
const WITHOUT_A_SHOT: f64 = 5.0;
/// How far ahead of a still picture the bullets' paths are found.
const PATHS_AHEAD: f64 = 3.0;

/// All that decides a rehearsal, but for a person's keys.
#[derive(Clone)]
pub struct Script {
    pub setup: Setup,
    /// One of [`Setup::stages`]'s.
    pub start: StartPoint,
    /// The seconds until whatever the author is working on is announced.
    pub due: f64,
    /// For each player. Only the first can be a person.
    pub pilots: [Option<PilotKind>; 2],
    pub is_unhurtable: bool,
    pub traces_paths: bool,
}

pub struct Rehearsal {
    script: Script,
    sim: Sim,
    /// For each tick that has been played, wherever `sim` is now.
    intents: Vec<[Intent; 2]>,
    checkpoints: Checkpoints<SavedState>,
    /// These two are as they were at the last of those ticks.
    pilots: Vec<Option<Box<dyn Pilot>>>,
    history: History,
    /// What the person pressed before the last edit, to be pressed again.
    earlier_keys: Vec<Intent>,
    /// The ticks of each, once they have been reached.
    began: Option<u64>,
    first_shot: Option<u64>,
    phase_ended: Option<u64>,
    wave_ended: Option<u64>,
    paths: Paths,
}

impl Rehearsal {
    pub fn new(script: Script) -> Self {
        let sim = Sim::for_rehearsal(&script.setup, script.start, script.is_unhurtable);
        let mut rehearsal = Self {
            checkpoints: Checkpoints::new(sim.save()),
            script,
            sim,
            intents: Vec::new(),
            pilots: Vec::new(),
            history: History::default(),
            earlier_keys: Vec::new(),
            began: None,
            first_shot: None,
            phase_ended: None,
            wave_ended: None,
            paths: Paths::default(),
        };
        rehearsal.forget_the_future();
        rehearsal
    }

    /// After an edit. Whatever a person has flown is flown again, so only the edit differs.
    pub fn edited(&self, script: Script) -> Self {
        let is_by_hand = self.script.pilots[0].is_none();
        let played = self.intents.iter().map(|&[first, _]| first);
        let rest = self.earlier_keys.iter().skip(self.intents.len()).copied();
        Self {
            earlier_keys: played.chain(rest).filter(|_| is_by_hand).collect(),
            ..Self::new(script)
        }
    }

    /// Plays one tick, and says whether there was one. What was played before is played again, until
    /// a person presses something.
    pub fn step(&mut self, keys: Intent) -> bool {
        let now = self.ticks();
        if self.end().is_some_and(|end| now >= end) {
            return false;
        }
        let takes_over = keys != Intent::default() && self.script.pilots[0].is_none();
        if takes_over {
            self.earlier_keys.clear();
        }
        if takes_over && now < self.explored() {
            self.forget_the_future();
        }
        match self.intents.get(now as usize) {
            Some(intents) => self.sim.tick(intents),
            None => self.explore(*self.earlier_keys.get(now as usize).unwrap_or(&keys)),
        }
        true
    }

    /// Plays a tick that has not been played before.
    fn explore(&mut self, keys: Intent) {
        let mut intents = [Intent::default(); 2];
        for (player, pilot) in self.script.setup.player_ids().zip(&mut self.pilots) {
            intents[player.index()] = match pilot {
                Some(pilot) => pilot.fly(self.sim.ticks(), &self.history, self.sim.params()),
                // No menu is shown, so the first card is taken.
                None => Intent {
                    pick: self.sim.has_offer(player).then_some(0),
                    ..keys
                },
            };
        }
        self.sim.tick(intents);
        self.intents.push(intents);
        let (now, sim) = (self.sim.ticks(), &mut self.sim);
        (self.checkpoints).offer(now, || (sim.save(), sim.cost_of_copy()));
        let is_watched = self.script.traces_paths || self.pilots.iter().any(Option::is_some);
        if is_watched && History::is_due(now) {
            let snapshot = self.sim.snapshot();
            if self.script.traces_paths {
                self.paths.follow(&snapshot);
            }
            self.history.push(snapshot);
        }
        self.note_landmarks();
    }

    fn note_landmarks(&mut self) {
        let now = self.ticks();
        if self.sim.outcome().is_some() || now >= in_ticks(LONGEST) {
            self.wave_ended = Some(now);
        }
        for event in self.sim.events() {
            match event.kind {
                EventKind::WaveBegan if self.began.is_none() => self.began = Some(now),
                EventKind::WaveBegan => self.wave_ended = Some(now),
                EventKind::PhaseEnded { .. } if self.script.start.phase.is_some() => {
                    self.phase_ended.get_or_insert(now);
                }
                EventKind::EnemyFired(_)
                | EventKind::BeamAnnounced
                | EventKind::MissileLaunched
                    if now >= in_ticks(self.script.due) =>
                {
                    self.first_shot.get_or_insert(now);
                }
                _ => {}
            }
        }
    }

    fn end(&self) -> Option<u64> {
        let after_phase = self.phase_ended.map(|tick| tick + in_ticks(AFTER_PHASE));
        after_phase.into_iter().chain(self.wave_ended).min()
    }

    fn forget_the_future(&mut self) {
        let (now, Script { setup, pilots, .. }) = (self.sim.ticks(), &self.script);
        self.intents.truncate(now as usize);
        self.checkpoints.forget_after(now);
        self.paths.forget_after(now);
        for landmark in [
            &mut self.began,
            &mut self.first_shot,
            &mut self.phase_ended,
            &mut self.wave_ended,
        ] {
            landmark.take_if(|tick| *tick > now);
        }
        let create = |player: PlayerId| Some(pilots[player.index()]?.create(player, setup));
        self.pilots = setup.player_ids().map(create).collect();
        self.history = History::default();
        self.history.push(self.sim.snapshot());
    }

    /// Takes one step toward `tick`, or the end if that is sooner, and says whether it is there.
    pub fn seek(&mut self, tick: u64) -> bool {
        let ahead = u64::from(self.script.traces_paths) * in_ticks(PATHS_AHEAD);
        let [tick, farthest] = [tick, tick + ahead].map(|it| it.min(self.end().unwrap_or(it)));
        let goal = if self.explored() < farthest {
            farthest
        } else {
            tick
        };
        if let Some(state) = self.checkpoints.on_the_way(self.ticks(), goal) {
            self.sim.restore(state);
        }
        if self.ticks() < goal {
            self.step(Intent::default());
        }
        goal == tick && self.ticks() == tick
    }

    /// The tick at which there is something to see. It is exact once that tick has been reached.
    pub fn action(&self) -> u64 {
        match self.first_shot {
            Some(shot) => shot + in_ticks(AFTER_FIRST_SHOT),
            None => in_ticks(self.script.due + WITHOUT_A_SHOT),
        }
    }

    /// In ticks. Until the end has been reached, it is a guess.
    pub fn length(&self) -> u64 {
        let stages = self.script.setup.stages();
        let expected = time_limit(self.script.start.wave_in(&stages), self.script.start.phase);
        let guess = in_ticks(expected.min(LONGEST_EXPECTED)).max(self.explored());
        self.end().unwrap_or(guess)
    }

    pub fn is_over(&self) -> bool {
        self.end() == Some(self.ticks())
    }

    /// The farthest tick that has been played.
    pub fn explored(&self) -> u64 {
        self.intents.len() as u64
    }

    pub fn ticks(&self) -> u64 {
        self.sim.ticks()
    }

    pub fn script(&self) -> &Script {
        &self.script
    }

    pub fn sim(&self) -> &Sim {
        &self.sim
    }

    pub fn events(&self) -> &[SimEvent] {
        self.sim.events()
    }

    pub fn snapshot(&mut self) -> Snapshot {
        self.sim.snapshot()
    }

    /// Of a bullet, as far as time has been played either way.
    pub fn path_of(&self, bullet: Serial) -> Option<&BulletPath> {
        self.paths.of(bullet)
    }
}

fn in_ticks(seconds: f64) -> u64 {
    ticks(seconds).into()
}

fn time_limit(wave: &Wave, phase: Option<usize>) -> f64 {
    let phase = wave.boss().zip(phase);
    phase.map_or(wave.time_limit, |(boss, it)| boss.phases[it].time_limit)
}

#[cfg(test)]
mod tests;
