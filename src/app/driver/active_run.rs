//! The run in progress.

use std::{sync::Arc, time::Duration};

use bevy::prelude::*;

use super::{
    pace::Pace,
    start_run::{OnlineSeat, Purpose, Rival, SharedStage, StartRun},
};
use crate::{
    app::{
        core::{FlownBy, Notices, SceneCut, Screen, Shown},
        input::PlayerControls,
        platform,
        storage::{Edition, League, Save, Score, SecondShip, Tuning, waiting::Origin},
    },
    rules::{
        content::{
            config::{Config, Difficulty, Params, Tuned},
            date::Date,
            medal::Medal,
            stage::Stage,
            version::RulesVersion,
        },
        replay::{Playback, Replay},
        run::{Coach, Demonstration, Encounters, Feats, Profile, Run, RunOptions},
        sim::{DodgeCounts, Intent, Outcome, PlayerId, Setup, SimCommand, Snapshot},
    },
};

#[derive(Resource)]
pub struct ActiveRun {
    pub(super) run: Run,
    /// The run as it stands, which the review does not rewind.
    latest: Arc<Snapshot>,
    pub options: RunOptions,
    pub purpose: Purpose,
    /// See [`StartRun::stage`].
    stage: Option<SharedStage>,
    pub difficulty: Difficulty,
    /// How far it has ever been from its preset and the game's own stages.
    pub(super) tuned: Tuned,
    pub(super) origin: Origin,
    /// Whether it is stored as it stands, so that leaving it loses nothing.
    pub(super) is_put_down: bool,
    /// Whether the player has said that it need not wait.
    pub is_given_up: bool,
    /// The lowest game speed that it has been played at, if that is under 100%.
    pub slowed_to: Option<u8>,
    /// Tells its score from any other run's.
    pub id: u64,
    pub began_on: Date,
    pub(super) feats: Feats,
    pub(super) encounters: Encounters,
    /// The step of Scrutiny that its win has opened, if that was new.
    pub opened_step: Option<u32>,
    /// Those that it has earned for the first time, each with its tick.
    pub medals: Vec<(Medal, u64)>,
    pub profile: Profile,
    /// The replay that it is flown against, played as far as the run has got.
    pub rival: Option<Playback>,
    pub(super) pace: Pace,
    /// Of an online run: whether the friend has gone, and whether a pick has yet to be confirmed.
    pub(super) is_alone: bool,
    pub(super) is_pick_on_its_way: bool,
    /// In a lesson, with what there is to draw of it as the run stands.
    coach: Option<Coach>,
    demonstration: Option<Demonstration>,
    /// The latest step of a lesson that was skipped before it was done.
    skipped_step: Option<usize>,
    /// Whether anyone has steered in it.
    pub(super) is_attended: bool,
    /// Seconds since the run ended.
    pub(super) seconds_since_end: f32,
    /// The real time that its ticks have taken.
    pub spent: Duration,
}

impl ActiveRun {
    /// `own_stage` is for a run of the player's stage file.
    pub(super) fn new(
        start: StartRun,
        config: Config,
        own_stage: Option<Arc<Stage>>,
        past_dodges: DodgeCounts,
    ) -> Self {
        let (seed, options) = (platform::fresh_seed(), &start.options);
        let config = match start.purpose {
            Purpose::Play { .. } => config,
            _ => Config::default(),
        };
        let (mut difficulty, mut rival) = (options.difficulty(&config), None);
        let mut pilots = options.pilots();
        let setup = match &start.purpose {
            Purpose::Attract { .. } => options.setup(&config, None, seed),
            Purpose::Lesson { .. } => Setup::lesson(options.mode.unwrap_or_default(), seed),
            &Purpose::Play { stage_file } => {
                let given = start.stage.clone().map(|SharedStage(stage)| stage);
                let stage = given.or(own_stage.filter(|_| stage_file));
                let mut setup = options.setup(&config, stage, seed);
                // A link carries these, so they go in only if the rules will read them.
                if setup.params.cunning.file > 0 && options.pilot.is_none() {
                    setup.players[0].past_dodges = past_dodges;
                }
                setup
            }
            Purpose::Race(Rival(replay)) => {
                (difficulty, rival) = (replay.setup.preset(), Some(Playback::new(replay.clone())));
                pilots[1] = replay.pilots.get(1).copied().flatten();
                replay.setup.clone()
            }
            Purpose::Online(seat) => {
                (difficulty, pilots) = (seat.setup.preset(), [None; 2]);
                Setup::clone(&seat.setup)
            }
        };
        Self {
            rival,
            ..Self::of(Run::with_pilots(setup, &pilots), start, difficulty)
        }
    }

    pub(super) fn of(mut run: Run, start: StartRun, difficulty: Difficulty) -> Self {
        let StartRun {
            options,
            purpose,
            stage,
            is_from_address,
        } = start;
        let (setup, is_race) = (run.setup(), matches!(purpose, Purpose::Race(_)));
        let is_outdated = is_race && setup.daily.is_none() && setup.version != RulesVersion::LATEST;
        Self {
            tuned: match is_outdated || setup.custom_stage.is_some() {
                true => Tuned::Custom,
                false => run.recording().inputs.tuning(setup),
            },
            origin: match setup.daily {
                _ if is_race || is_from_address => Origin::Link,
                Some(_) => Origin::Daily,
                None => Origin::Own,
            },
            id: setup.seed.rotate_left(20) ^ platform::fresh_seed(),
            coach: setup.lesson.then(Coach::default),
            latest: Arc::new(run.snapshot()),
            run,
            is_put_down: false,
            is_given_up: false,
            slowed_to: None,
            options,
            purpose,
            stage,
            difficulty,
            began_on: platform::today(),
            feats: default(),
            encounters: default(),
            opened_step: None,
            medals: Vec::new(),
            profile: default(),
            rival: None,
            pace: default(),
            is_alone: false,
            is_pick_on_its_way: false,
            demonstration: None,
            skipped_step: None,
            is_attended: false,
            seconds_since_end: 0.0,
            spent: Duration::ZERO,
        }
    }

    pub fn is_attract(&self) -> bool {
        matches!(self.purpose, Purpose::Attract { .. })
    }

    /// Where to go back to, from a screen that a link has opened.
    pub fn home_screen(&self) -> Screen {
        match () {
            () if self.is_attract() => Screen::Title,
            () if self.is_over() => Screen::Results,
            () => Screen::Paused,
        }
    }

    pub fn online_seat(&self) -> Option<&OnlineSeat> {
        match &self.purpose {
            Purpose::Online(seat) => Some(seat),
            _ => None,
        }
    }

    /// Whose run it is.
    pub fn own_player(&self) -> PlayerId {
        self.online_seat().map_or(PlayerId::FIRST, |seat| seat.me)
    }

    /// Whether a bot flies that player's ship, so that the run is no one's own.
    pub fn has_pilot(&self) -> bool {
        match self.online_seat() {
            Some(_) => self.options.pilot.is_some(),
            None => self.run.has_pilot(),
        }
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    pub fn latest(&self) -> &Snapshot {
        &self.latest
    }

    pub fn command(&mut self, command: SimCommand) {
        let status = &self.latest.status;
        if matches!(command, SimCommand::SkipStep) && status.goals < status.wave.times {
            self.skipped_step = Some(status.wave_index);
        }
        self.run.command(command);
        self.note_commands();
        self.refresh();
    }

    pub(super) fn note_commands(&mut self) {
        let tuned = self.run.recording().inputs.tuning(self.run.setup());
        self.tuned = self.tuned.max(tuned);
    }

    /// Whether a lesson is helping with its step.
    pub fn is_helped(&self) -> bool {
        self.coach.as_ref().is_some_and(Coach::is_helping)
    }

    pub fn is_step_skipped(&self) -> bool {
        self.skipped_step == Some(self.latest.status.wave_index)
    }

    /// The share of its speed that a lesson leaves the game. `intent` gives the player's next.
    pub(super) fn lesson_speed(&self, intent: impl FnOnce() -> Intent) -> f32 {
        (self.coach.as_ref()).map_or(1.0, |coach| coach.speed(&self.run, &self.latest, intent()))
    }

    pub(super) fn refresh(&mut self) {
        self.latest = Arc::new(self.run.snapshot());
        self.demonstration = self.coach.as_mut().and_then(Coach::demonstration);
    }

    /// The latest snapshot, with no time passing.
    pub(super) fn still(&self) -> Shown {
        let flown_by = match self.has_pilot() {
            _ if self.is_attract() => FlownBy::Attract,
            true => FlownBy::Pilot,
            false => FlownBy::Player,
        };
        let is_sole =
            self.online_seat().is_some() || matches!(self.run.pilots()[..], [None, Some(_)]);
        let sole_player = is_sole.then(|| self.own_player());
        Shown {
            snapshot: self.latest.clone(),
            offset: 0.0,
            dt: 0.0,
            flown_by,
            tutor: self.demonstration.clone(),
            sole_player,
            own_guess: sole_player.and_then(|player| self.run.guess_of(player)),
            is_hurried: false,
        }
    }

    /// Plays one tick of the run, and of all that keeps pace with it.
    pub(super) fn tick(&mut self, intents: &[Intent]) {
        self.is_attended |= intents.iter().any(|intent| (intent.x, intent.y) != (0, 0));
        self.run.tick(intents);
        self.feats.follow(&self.run);
        self.profile.follow(&self.run, self.own_player());
        if !self.has_pilot() && !self.latest.mode.is_match() && self.online_seat().is_none() {
            self.encounters.follow(&self.run);
        }
        if let Some(coach) = &mut self.coach {
            coach.follow(&self.run);
        }
        if let Some(rival) = &mut self.rival {
            rival.step();
        }
    }

    /// Whether it has a score and a replay, as a lesson does not.
    pub fn is_scored(&self) -> bool {
        matches!(
            self.purpose,
            Purpose::Play { .. } | Purpose::Race(_) | Purpose::Online(_)
        )
    }

    /// Whether starting another run would throw this one away.
    pub fn would_be_lost(&self) -> bool {
        self.is_at_stake() && !self.is_put_down
    }

    /// Whether it counts, and has not ended.
    pub fn is_at_stake(&self) -> bool {
        self.is_scored() && self.latest.status.outcome.is_none()
    }

    /// Whether it has ended, or has had its seconds.
    pub fn is_over(&self) -> bool {
        self.run.is_over(self.options.tick_limit())
    }

    pub fn has_won(&self) -> bool {
        let mut commands = self.run.recording().inputs.commands.iter();
        commands.any(|(_, command)| *command == SimCommand::PlayOn)
            || match self.latest.status.outcome {
                Some(Outcome::MatchWon(winner)) => winner == self.own_player(),
                ref outcome => matches!(outcome, Some(Outcome::Won)),
            }
    }

    /// Whether it has had other rules or stages than the game's own.
    pub(super) fn is_altered(&self) -> bool {
        self.tuned != Tuned::Not
    }

    /// What its config would be with these files.
    pub fn params_under(&self, config: &Config) -> Params {
        let setup = self.run.setup();
        config.over(setup.challenge.params(self.difficulty, setup.version))
    }

    pub fn league(&self) -> League {
        match self.run.setup() {
            // What a link or a friend has chosen must not push the player's own scores out of their tables.
            _ if self.online_seat().is_some() => League::Online,
            setup if setup.daily.is_some_and(|daily| daily.date != self.began_on) => {
                League::Archive
            }
            setup
                if (self.is_altered() || !setup.is_from_the_start())
                    && matches!(self.purpose, Purpose::Race(_)) =>
            {
                League::Race
            }
            _ if self.tuned == Tuned::Custom || self.slowed_to.is_some() => League::Custom,
            _ if self.tuned == Tuned::Assisted => League::Assisted,
            setup => League::of_untuned(setup, &self.run.pilots()),
        }
    }

    pub fn score(&self) -> Score {
        let (setup, status) = (self.run.setup(), &self.latest.status);
        Score {
            id: self.id,
            edition: Edition(setup.version.number()),
            mode: setup.mode,
            craft: setup.craft(),
            difficulty: self.difficulty,
            scrutiny: setup.challenge.scrutiny,
            league: self.league(),
            score: self.latest.score(),
            stage: status.number,
            won: self.has_won(),
            feints: self.latest.players.iter().map(|it| it.tally.feints).sum(),
            seed: setup.seed,
            slowed_to: self.slowed_to,
            daily: setup.daily.map(|daily| daily.date),
            second: SecondShip::of(setup, &self.run.pilots()),
            rounds: (status.round).map_or_else(Vec::new, |_| {
                Vec::from_iter(self.latest.players.iter().map(|it| it.record.rounds_won))
            }),
            names: Vec::new(),
        }
    }

    pub fn replay(&self) -> Replay {
        let mut replay = Replay::of(&self.run);
        replay.slowed_to = self.slowed_to;
        replay
    }

    pub fn again(&self) -> StartRun {
        StartRun {
            options: RunOptions {
                daily: self.next_daily().or(self.options.daily),
                ..self.options.clone()
            },
            purpose: self.purpose.clone(),
            stage: self.stage.clone(),
            is_from_address: self.origin == Origin::Link,
        }
    }

    /// Today, if this was the daily run of a day that has ended since it began.
    pub fn next_daily(&self) -> Option<Date> {
        let was_todays = self.is_scored() && self.options.daily == Some(self.began_on);
        Some(platform::today()).filter(|&today| was_todays && today != self.began_on)
    }

    pub fn after_lesson(&self) -> StartRun {
        match &self.purpose {
            Purpose::Lesson {
                then: Some(options),
            } => StartRun::play(options.clone()),
            _ => StartRun::attract(0),
        }
    }
}

pub fn start_requested_run(
    tuning: Res<Tuning>,
    save: Res<Save>,
    mut requests: MessageReader<StartRun>,
    mut active: ResMut<ActiveRun>,
    mut shown: ResMut<Shown>,
    mut controls: ResMut<PlayerControls>,
    mut next: ResMut<NextState<Screen>>,
    mut cuts: MessageWriter<SceneCut>,
    mut notices: ResMut<Notices>,
) {
    let Some(begin) = requests.read().last() else {
        return;
    };
    let was_attract = active.is_attract();
    // The file may have been forgotten since the run began.
    let own_stage = (tuning.stage().or(active.run.setup().custom_stage.as_ref())).cloned();
    *active = ActiveRun::new(begin.clone(), tuning.config(), own_stage, save.dodges);
    *shown = active.still();
    *controls = PlayerControls::new(active.run.setup().players.len());
    cuts.write(SceneCut);
    if let Some(daily) = active.run.setup().daily
        && active.is_scored()
        && !active.run.has_pilot()
        && daily.date != active.began_on
    {
        let date = daily.date;
        notices.flash(format!(
            "This is the daily run of {date}, not today's, so it makes no streak."
        ));
    }
    match active.is_attract() {
        false => next.set(Screen::Playing),
        true if was_attract => {}
        true => next.set(Screen::Title),
    }
}
