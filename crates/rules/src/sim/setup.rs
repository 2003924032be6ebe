//! What a run starts from.

use std::sync::Arc;

use bevy_ecs::prelude::*;
use bevy_math::DVec2;

use super::{
    aim::{
        habit::{DodgeCounts, Habits},
        radar::Radar,
    },
    base::{
        clock::Clock,
        owner::{PlayerId, Team},
        rng::SimRng,
        serial::Serials,
        terms::{BaseParams, Twists},
    },
    combat::{damage::PendingHit, no_feint::LostFeints, outcome::RunOutcome},
    coop::SharedLives,
    director::{Director, start_pose},
    enemy::turns::Turns,
    physics::{
        arena,
        body::{Gravity, Heading, Position},
    },
    player::{score::Tally, ship},
    projectile::blast::Blasts,
    upgrades::offer::{Deck, Upgrades},
    versus::exchange::{CurrentExchange, LockCharge, MatchRecord},
};
use crate::content::{
    challenge::Challenge,
    codex::Entry,
    config::{Difficulty, Params},
    craft::Craft,
    daily::Daily,
    draws::Draws,
    mode::{Mode, ModeSpec},
    reader::Named,
    stage::{self, Stage},
    upgrade::Upgrade,
    version::RulesVersion,
};

/// The ships of several players start in a row, this far apart.
const START_SPACING: f64 = 160.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PlayerSetup {
    pub craft: Craft,
    pub team: Team,
    /// How the player dodged in earlier runs. See the config's `cunning.file`.
    pub past_dodges: DodgeCounts,
}

impl PlayerSetup {
    /// The list for a run of one player.
    pub fn solo(craft: Craft) -> Vec<Self> {
        vec![Self {
            craft,
            ..Self::default()
        }]
    }

    /// The list for two, who are rivals if `mode` is a match, and otherwise partners.
    pub fn pair(crafts: [Craft; 2], mode: Mode) -> Vec<Self> {
        let teams = [0, mode.spec().is_match().into()].map(Team);
        let player = |(craft, team)| Self {
            craft,
            team,
            ..Self::default()
        };
        crafts.into_iter().zip(teams).map(player).collect()
    }
}

#[derive(Clone, Debug)]
pub struct Setup {
    pub version: RulesVersion,
    pub mode: Mode,
    /// With the challenge's changes in them.
    pub params: Params,
    pub challenge: Challenge,
    pub seed: u64,
    /// In the order of their ids. There is at least one.
    pub players: Vec<PlayerSetup>,
    /// For measuring a build: each ship has these from the start, and is offered no others.
    pub build: Option<Vec<Upgrade>>,
    /// The Duel wave or Bullet Hell stage to start at, from 1.
    pub stage: u32,
    /// The boss phase to start at, from 1, skipping the waves before it.
    pub phase: Option<u32>,
    /// Played in place of the mode's own stages.
    pub custom_stage: Option<Arc<Stage>>,
    /// See [`ModeSpec::for_lesson`].
    pub lesson: bool,
    pub daily: Option<Daily>,
}

impl Setup {
    pub fn new(mode: Mode, params: Params, seed: u64) -> Self {
        Self {
            version: RulesVersion::LATEST,
            mode,
            params,
            challenge: Challenge::default(),
            seed,
            players: match mode.spec().is_match() {
                true => PlayerSetup::pair(Default::default(), mode),
                false => PlayerSetup::solo(Craft::default()),
            },
            build: None,
            stage: 1,
            phase: None,
            custom_stage: None,
            lesson: false,
            daily: None,
        }
    }

    pub fn daily(daily: Daily) -> Self {
        Self {
            version: daily.version,
            players: PlayerSetup::solo(daily.craft()),
            challenge: daily.challenge(),
            daily: Some(daily),
            ..Self::new(Mode::Duel, daily.params(), daily.seed())
        }
    }

    /// Shows an entry of the codex, for as long as anyone watches.
    pub fn exhibit(entry: &Entry, seed: u64) -> Self {
        let mut params = Difficulty::Normal.params();
        (params.player.lives, params.enemies.health) = (99, 2.0);
        (params.enemies.warning, params.pressure) = (0.5, Default::default());
        Self {
            custom_stage: Some(entry.stage.clone()),
            build: Some(entry.build.clone()),
            ..Self::new(entry.mode, params, seed)
        }
    }

    pub fn player_ids(&self) -> impl Iterator<Item = PlayerId> + use<> {
        PlayerId::all(self.players.len())
    }

    /// The first player's.
    pub fn craft(&self) -> Craft {
        self.players[0].craft
    }

    /// The preset that its config is nearest to.
    pub fn preset(&self) -> Difficulty {
        let distance = |preset: &&Difficulty| {
            let base = self.challenge.params(**preset, self.version);
            self.params.changes_from(&base).len()
        };
        *(Difficulty::ALL.iter().min_by_key(distance)).expect("there are presets")
    }

    /// What its config would be with no file.
    pub fn usual_params(&self) -> Params {
        self.challenge.params(self.preset(), self.version)
    }

    pub fn is_from_the_start(&self) -> bool {
        (self.stage, self.phase) == (1, None)
    }

    /// A mode's lesson is flown on easy, with more time to answer, and with armour that only a feint opens.
    pub fn lesson(mode: Mode, seed: u64) -> Self {
        let mut params = Difficulty::Easy.params();
        // Against easy's slow shots, a loop of blind keys would pass.
        let bullets = &mut params.bullets;
        (bullets.predictive_speed, bullets.direct_speed) = (0.85, 0.8);
        (bullets.timed_speed, bullets.least_flight) = (1.0, 0.0);
        bullets.overshoot = 600.0;
        (params.armour.leak, params.armour.exposed_time) = (0.0, 5.0);
        (params.player.max_speed, params.player.safe_time) = (200.0, 0.6);
        (params.enemies.lock_time, params.enemies.track_time) = (0.7, 1.0);
        (params.enemies.warning, params.enemies.breather) = (0.6, 2.2);
        let versus = &mut params.versus;
        (versus.guess_time, versus.dodge_time, versus.burst) = (1.2, 1.1, 0.0);
        (versus.charge_time, versus.exposed_time) = (1.5, 5.0);
        Self {
            custom_stage: Some(stage::lesson(mode)),
            lesson: true,
            ..Self::new(mode.taught_by(), params, seed)
        }
    }

    /// Those that it plays through.
    pub fn stages(&self) -> Vec<Arc<Stage>> {
        match &self.custom_stage {
            Some(stage) => vec![stage.clone()],
            None => stage::campaign(self.mode, self.version).to_vec(),
        }
    }

    fn director(&self, stage: u32, phase: Option<u32>) -> Result<Director, String> {
        let stages = self.stages();
        if stages.is_empty() {
            let (version, mode) = (self.version.number(), self.mode.name());
            return Err(format!("version {version} of the rules has no {mode}"));
        }
        let mut director = Director::new(stages, &self.spec(), stage, phase, self.seed)?;
        director.has_partners = self.has_partners();
        Ok(director)
    }

    fn spec(&self) -> ModeSpec {
        match self.lesson {
            true => self.mode.spec().for_lesson(),
            false => self.mode.spec(),
        }
    }

    /// Whether it has several ships, all on one side.
    pub fn has_partners(&self) -> bool {
        let [first, others @ ..] = &self.players[..] else {
            return false;
        };
        !others.is_empty() && others.iter().all(|other| other.team == first.team)
    }

    /// Says why the run cannot start at the stage and phase asked for.
    pub fn check_start(&self) -> Result<(), String> {
        if self.mode.spec().is_match() && self.players.len() != 2 {
            return Err(format!("{} is for two ships", self.mode.name()));
        }
        self.director(self.stage, self.phase).map(drop)
    }

    pub(super) fn world(&self) -> World {
        let mut mode = self.spec();
        // A reloaded stage file can lose the phase that was being played.
        let director = self
            .director(self.stage, self.phase)
            .or_else(|_| self.director(1, None));
        let director = director.expect("every stage has a first wave");
        mode.offers_upgrades &= self.build.is_none();
        let owed = match mode.offers_upgrades {
            _ if self.build.is_some() => 0,
            true => mode.first_picks + director.picks_so_far(),
            false => mode.first_picks,
        };
        let (steps, later_steps) = self.challenge.steps(self.version);

        let mut world = World::new();
        world.insert_resource(BaseParams(self.params.clone()));
        world.insert_resource(Twists {
            chosen: self.challenge.twists_in(self.version).collect(),
            steps,
            later_steps,
        });
        let draws = Draws::of(self.version);
        world.insert_resource(Deck(match mode.is_match() {
            true => &draws.versus_cards,
            false => &draws.cards,
        }));
        world.insert_resource(director);
        world.insert_resource(self.params.clone());
        world.insert_resource(mode);
        world.insert_resource(SimRng::seeded(self.seed));
        world.init_resource::<Blasts>();
        world.init_resource::<Clock>();
        world.init_resource::<CurrentExchange>();
        world.init_resource::<Gravity>();
        world.init_resource::<SharedLives>();
        world.init_resource::<RunOutcome>();
        world.init_resource::<Serials>();
        for player in self.player_ids() {
            self.spawn_player(&mut world, player, &mode, owed);
        }
        if self.has_partners() {
            self.pool_lives(&mut world);
        }
        world
    }

    fn pool_lives(&self, world: &mut World) {
        let mut tallies = world.query::<&mut Tally>();
        let own = tallies.iter(world).map(|tally| tally.lives).sum::<u32>();
        let lives = (f64::from(own) * self.params.coop.lives).round().max(1.0) as u32;
        (tallies.iter_mut(world)).for_each(|mut tally| tally.lives = lives);
        world.insert_resource(SharedLives(lives));
    }

    fn spawn_player(&self, world: &mut World, player: PlayerId, mode: &ModeSpec, picks: u32) {
        let PlayerSetup {
            craft,
            team,
            past_dodges,
        } = self.players[player.index()];
        let twisted = (self.challenge.twists_in(self.version)).flat_map(|twist| &twist.upgrades);
        let mut built_in = [mode.upgrades, craft.upgrades()].concat();
        built_in.extend(twisted.filter(|it| mode.gun.is_some() || !it.card().is_weapon));
        let mut upgrades = Upgrades::new(built_in, picks, self.seed.wrapping_add(player.0.into()));
        upgrades.rerolls = self.params.draft.rerolls;
        upgrades.taken.extend(self.build.iter().flatten());

        let from_middle = f64::from(player.0) - (self.players.len() - 1) as f64 / 2.0;
        let start = arena::wrap(mode.start + DVec2::new(from_middle * START_SPACING, 0.0));
        let serial = world.resource_mut::<Serials>().for_player(player);
        let mut ship = world.spawn((
            (player, team, serial),
            (LockCharge::default(), MatchRecord::default()),
            ship::bundle(&self.params, mode, craft, start),
            upgrades,
            (PendingHit::default(), LostFeints::default()),
            // What enemies know of it, and how they take turns at it.
            (
                Radar::default(),
                Habits::with_file(past_dodges, &self.params),
                Turns::default(),
            ),
        ));
        if mode.is_match() {
            let start = start_pose(player);
            ship.insert((Position(start.position), Heading(start.heading)));
        }
    }
}
