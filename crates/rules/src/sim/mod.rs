//! The game's rules, as ECS systems in a world of their own.
//!
//! A [`Setup`], one [`Intent`] a player a tick and any [`SimCommand`]s fix every bit of a run. What comes
//! out is [`SimEvent`]s and [`Snapshot`]s, so nothing that draws or plays the game can change it.
//!
//! `schedule.rs` is the place to start. Each folder uses only those before it: `base`, `physics`,
//! `projectile`, `terrain`, `player`, `aim`, `enemy`, `combat`, `versus`, `cunning`, `upgrades`,
//! `director`, `snapshot`.

mod aim;
mod base;
mod combat;
mod command;
mod coop;
mod cost;
mod crowd;
mod cunning;
mod director;
mod encoding;
mod enemy;
mod physics;
mod player;
mod projectile;
mod result;
mod saved;
mod schedule;
mod setup;
pub mod snapshot;
#[cfg(test)]
mod staging;
mod state;
mod terrain;
mod upgrades;
mod versus;

use bevy_ecs::prelude::*;

pub use self::{
    aim::habit::{Dodge, DodgeCounts},
    base::{
        clock::{TICK, TICKS_PER_SECOND, ticks},
        event::{EventKind, Feint, HitCause, NoFeint, SimEvent, Wreck},
        intent::Intent,
        moves::{Move, MoveCounts},
        owner::{PlayerId, Team},
        rng::SimRng,
        serial::Serial,
    },
    combat::outcome::{Killer, Outcome},
    command::SimCommand,
    director::Beacon,
    enemy::{contact::Contact, wreckage::Staging},
    physics::{angle, arena, body::Pose, flight::Flight, handling::Handling, lead::lead},
    player::{dash::jumped, gun::Shot as ShotLook, score::Tally},
    projectile::steps::NextAction,
    result::{Ending, RunResult},
    saved::SavedState,
    setup::{PlayerSetup, Setup},
    snapshot::{History, Snapshot},
    upgrades::offer::REROLL,
    versus::{exchange::MatchRecord, spread::Spread},
};
use self::{
    base::{clock::Clock, event::SimEvents, terms::BaseParams},
    combat::outcome::RunOutcome,
    director::Director,
    enemy::ship::MAX_ENEMIES,
    physics::body::PoseQuery,
    projectile::{beam::MAX_BEAMS, bullet::MAX_BULLETS, missile::MAX_MISSILES},
    upgrades::offer::Upgrades,
    versus::exchange::CurrentExchange,
};
use super::content::{config::Params, mode::ModeSpec, stage::StartPoint, upgrade::Upgrade};

/// What to tell the author of a stage that asks for too much.
pub fn limits_in_words() -> String {
    format!(
        "the stage was capped at the limit of {MAX_BULLETS} bullets, {MAX_BEAMS} beams, {MAX_MISSILES} missiles or {MAX_ENEMIES} enemies at once, or on how many may wait or aim"
    )
}

/// All that is needed to turn a stick or a pointer into a player's next intent.
#[derive(Clone, Copy)]
pub struct OwnShip {
    pub pose: Pose,
    pub handling: Handling,
    pub is_guessing: bool,
    pub is_in_match: bool,
    /// The seconds that a course takes to sell.
    pub hold_time: f64,
}

pub struct Sim {
    world: World,
    schedule: Schedule,
    /// The players' ships, in the order of their ids.
    ships: Vec<Entity>,
    events: Vec<SimEvent>,
}

impl Sim {
    pub fn new(setup: &Setup) -> Self {
        Self::of(setup.world())
    }

    /// No replay can start so.
    pub(super) fn for_rehearsal(setup: &Setup, start: StartPoint, is_unhurtable: bool) -> Self {
        let mut world = setup.world();
        world.resource_mut::<Director>().jump_to(start);
        world.resource_mut::<ModeSpec>().ships_are_unhurtable = is_unhurtable;
        Self::of(world)
    }

    pub fn save(&self) -> SavedState {
        SavedState::of(&self.world)
    }

    /// Goes to a saved state, of this sim or of any other.
    pub fn restore(&mut self, saved: &SavedState) {
        saved.restore(&mut self.world);
        self.find_ships();
        self.events.clear();
    }

    /// See [`encoding`].
    pub(super) fn to_bytes(&self) -> Vec<u8> {
        encoding::encode(&self.world)
    }

    /// `params` are those that were in force, if they were not the setup's.
    pub(super) fn from_bytes(setup: &Setup, params: Option<&Params>, bytes: &[u8]) -> Option<Self> {
        let mut sim = Self::new(setup);
        sim.restore(&encoding::decode(bytes, &sim.world)?);
        if let Some(params) = params {
            (sim.world).insert_resource(BaseParams(params.clone()));
            (sim.world).insert_resource(params.clone());
        }
        Some(sim)
    }

    fn of(mut world: World) -> Self {
        state::reset_scratch(&mut world);
        let mut sim = Self {
            world,
            schedule: schedule::one_tick(),
            ships: Vec::new(),
            events: Vec::new(),
        };
        sim.find_ships();
        sim
    }

    fn find_ships(&mut self) {
        let mut ships = self.world.query::<(&PlayerId, Entity)>();
        let mut ships = Vec::from_iter(ships.iter(&self.world));
        ships.sort_unstable();
        self.ships = ships.into_iter().map(|(_, ship)| ship).collect();
    }

    /// Takes an intent for each player, in order. A player who is given none presses nothing.
    pub fn tick(&mut self, intents: impl AsRef<[Intent]>) {
        let mut intents = intents.as_ref().iter().copied();
        for &ship in &self.ships {
            *self.world.get_mut(ship).expect("each ship has an intent") =
                intents.next().unwrap_or_default();
        }
        state::reset_scratch(&mut self.world);
        self.schedule.run(&mut self.world);
        self.events = SimEvents::take(&mut self.world);
        self.world.resource_mut::<Clock>().0 += 1;
        // No `App` does this for us, and the record of removals would grow for ever.
        self.world.clear_trackers();
    }

    pub fn apply(&mut self, command: &SimCommand) {
        command.apply(&mut self.world);
    }

    /// What happened in the last tick.
    pub fn events(&self) -> &[SimEvent] {
        &self.events
    }

    pub fn snapshot(&mut self) -> Snapshot {
        let captured = self.world.run_system_cached(snapshot::capture);
        captured.expect("its resources are always there")
    }

    pub fn state_hash(&self) -> u64 {
        state::hash(&self.world)
    }

    pub fn result(&self) -> RunResult {
        RunResult::of(&self.world)
    }

    pub fn tally_of(&self, player: PlayerId) -> &Tally {
        self.world
            .get(self.ships[player.index()])
            .expect("each ship has a tally")
    }

    /// Those that a player has taken, in order.
    pub(super) fn upgrades_of(&self, player: PlayerId) -> &[Upgrade] {
        let upgrades = self.world.get::<Upgrades>(self.ships[player.index()]);
        &upgrades.expect("each ship has upgrades").taken
    }

    /// Where a player's ship is and how it flies, for far less than a snapshot costs.
    pub fn ship_of(&self, player: PlayerId) -> (Pose, Handling) {
        let ship = self.world.entity(self.ships[player.index()]);
        let (pose, &handling) = ship.components::<(PoseQuery, &Handling)>();
        (pose.get(), handling)
    }

    /// What a player is guessing, while their keys are for that. No snapshot has it.
    pub fn guess_of(&self, player: PlayerId) -> Option<Move> {
        let exchange = self.world.resource::<CurrentExchange>().0?;
        exchange.is_guessing(player).then_some(exchange.guess)
    }

    pub fn own_ship(&self, player: PlayerId) -> OwnShip {
        let (pose, handling) = self.ship_of(player);
        OwnShip {
            pose,
            handling,
            is_guessing: self.guess_of(player).is_some(),
            is_in_match: self.world.resource::<ModeSpec>().is_match(),
            hold_time: self.params().feint.hold_time,
        }
    }

    /// Of all the players together.
    pub fn score(&self) -> u64 {
        PlayerId::all(self.ships.len())
            .map(|player| self.tally_of(player).score)
            .sum()
    }

    pub fn ticks(&self) -> u64 {
        self.world.resource::<Clock>().0
    }

    pub fn has_offer(&self, player: PlayerId) -> bool {
        let upgrades = self.world.get::<Upgrades>(self.ships[player.index()]);
        self.tally_of(player).lives > 0
            && upgrades.is_some_and(|upgrades| !upgrades.offer.is_empty())
    }

    /// Whether this pick would take a card or spend a reroll.
    pub fn is_valid_pick(&self, player: PlayerId, pick: u8) -> bool {
        let upgrades = self.world.get::<Upgrades>(self.ships[player.index()]);
        self.has_offer(player)
            && upgrades.is_some_and(|it| {
                usize::from(pick) < it.offer.len() || (pick == REROLL && it.rerolls > 0)
            })
    }

    pub fn params(&self) -> &Params {
        &self.world.resource::<BaseParams>().0
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        self.world.resource::<RunOutcome>().0.as_ref()
    }

    /// See [`cost`].
    pub fn cost_of_tick(&mut self) -> usize {
        (self
            .world
            .run_system_cached_with(cost::of_tick, self.events.len()))
        .expect("its resources are always there")
    }

    pub(super) fn cost_of_copy(&mut self) -> usize {
        (self.world.run_system_cached(cost::of_copy)).expect("its resources are always there")
    }

    pub(super) fn entity_count(&self) -> usize {
        self.world.entities().count_spawned() as usize
    }
}

impl Clone for Sim {
    fn clone(&self) -> Self {
        let mut copy = Self::of(World::new());
        copy.restore(&self.save());
        copy
    }
}
