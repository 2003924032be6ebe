//! Keeps a [`Meeting`] going through every screen, and plays the run by it while there is a friend.

use std::sync::Arc;

use bevy::{platform::time::Instant, prelude::*};

use super::{
    active_run::ActiveRun,
    start_run::{OnlineSeat, Purpose, StartRun},
    viewer::Viewer,
};
use crate::{
    app::{
        core::{Frame, Notices, Screen, Settings, Shown},
        input::PlayerControls,
        platform,
        storage::{InviteOpened, Tuning},
    },
    online::{
        Autopilot, Choice, ConfirmedRun, Failure, Hold, Invite, Keys, Link, Lobby, Meeting, Moment,
        Progress, Session,
    },
    rules::{
        content::mode::Mode,
        run::{Run, RunOptions, SecondPlayer},
        sim::{Intent, Setup, SimEvent},
    },
};

/// A script's game has failed, and has said why. A page has nothing to exit to.
pub const ONLINE_FAILED: AppExit = AppExit::from_code(4);

pub fn plugin(app: &mut App) {
    app.init_resource::<Online>()
        .add_systems(OnEnter(Screen::Title), |mut it: ResMut<Online>| it.leave())
        .add_systems(OnEnter(Screen::Workshop), |mut it: ResMut<Online>| {
            it.leave()
        })
        .add_systems(OnEnter(Screen::Online), |mut it: ResMut<Online>| {
            it.visit = None
        })
        .add_systems(OnExit(Screen::Lobby), |mut it: ResMut<Online>| {
            it.set_ready(false)
        })
        .add_systems(Update, offer_invites.before(Frame::Command));
}

#[derive(Resource, Default)]
pub struct Online {
    /// One that has been opened. Nothing is contacted until the player takes it up.
    pub offer: Option<Invite>,
    pub visit: Option<Visit>,
    /// What the player has chosen, of which only the first player's mode and rules count.
    pub game: RunOptions,
    pub plays_stage_file: bool,
}

pub struct Visit {
    pub invite: Invite,
    /// Whether the invite came from someone else, who should be there already.
    pub is_guest: bool,
    pub meeting: Meeting,
    pub flies_on: bool,
    proposed: Option<Setup>,
    autopilot: Option<Autopilot>,
}

impl Online {
    pub fn connect(&mut self, invite: Invite, is_guest: bool) {
        // First, since the page has one link at a time.
        self.leave();
        let link = platform::connect(&invite);
        self.visit = Some(Visit::new(invite, is_guest, link));
    }

    pub fn leave(&mut self) {
        (self.offer, self.visit) = (None, None);
    }

    pub fn mode(&self) -> Mode {
        self.game.mode.unwrap_or(Mode::Versus)
    }

    pub fn meeting(&self) -> Option<&Meeting> {
        self.visit.as_ref().map(|visit| &visit.meeting)
    }

    /// While the link is open.
    pub fn lobby(&self) -> Option<&Lobby> {
        let meeting = self.meeting()?;
        let is_open = matches!(meeting.progress(), Progress::Open { .. });
        meeting.lobby.as_ref().filter(|_| is_open)
    }

    pub fn session(&self) -> Option<&Session> {
        self.lobby().and(self.meeting()?.session.as_ref())
    }

    pub fn failure(&self) -> Option<&Failure> {
        self.meeting()?.failure()
    }

    pub fn hold(&self, active: &ActiveRun) -> Option<Hold> {
        self.session()
            .filter(|_| active.is_shared())?
            .hold(active.run())
    }

    pub fn set_ready(&mut self, is_ready: bool) {
        if let Some(lobby) = (self.visit.as_mut()).and_then(|it| it.meeting.lobby.as_mut()) {
            lobby.set_ready(is_ready);
        }
    }

    /// Whether the friend's game needs nothing more from this one.
    pub(super) fn is_settled(&self, active: &ActiveRun) -> bool {
        (self.session()).is_none_or(|session| session.is_settled(active.run()))
    }
}

fn offer_invites(
    mut invites: MessageReader<InviteOpened>,
    mut online: ResMut<Online>,
    mut notices: ResMut<Notices>,
    mut next: ResMut<NextState<Screen>>,
) {
    let Some(InviteOpened(invite)) = invites.read().last() else {
        return;
    };
    let at_home = Invite {
        site: platform::online_site(),
        code: invite.code,
    };
    match invite.host_name() {
        _ if online.lobby().is_some() => {
            notices.reply("Leave your friend first, and then open that invite.".to_owned());
        }
        Some(host) if platform::IS_WEB && at_home.host_name() != Some(host) => {
            notices.reply(format!(
                "That invite is for {host:.60}. Open it in the address bar."
            ));
        }
        host => {
            online.leave();
            online.offer = Some(host.map_or(at_home, |_| invite.clone()));
            next.set(Screen::Online);
        }
    }
}

pub fn hear_friend(
    time: Res<Time<Real>>,
    screen: Res<State<Screen>>,
    settings: Res<Settings>,
    tuning: Res<Tuning>,
    active: Res<ActiveRun>,
    mut online: ResMut<Online>,
    mut begin: MessageWriter<StartRun>,
) {
    if **screen == Screen::Playing && active.online_seat().is_none() {
        online.visit = None;
    }
    let (mode, game) = (online.mode(), online.game.clone());
    let stage = (tuning.stage().cloned()).filter(|_| online.plays_stage_file);
    let Some(visit) = &mut online.visit else {
        return;
    };
    let is_choosing = **screen == Screen::Lobby;
    if let Some(lobby) = &mut visit.meeting.lobby {
        lobby.own = Choice {
            name: settings.names[0].clone(),
            craft: game.craft.unwrap_or_default(),
        };
        if is_choosing && game.pilot.is_some() {
            lobby.set_ready(true);
        }
        if is_choosing && lobby.sets_terms() {
            let options = RunOptions {
                mode: Some(mode),
                difficulty: game.difficulty.filter(|_| !mode.spec().is_match()),
                second: Some(SecondPlayer::Person),
                ..game.clone()
            };
            visit.propose(options.setup(&tuning.config(), stage, 0), game.seed);
        }
    }
    let started = visit.meeting.receive(time.delta_secs_f64());
    let Meeting { lobby, session, .. } = &mut visit.meeting;
    let (Some(setup), Some(lobby), Some(session)) = (started, lobby, session) else {
        return;
    };
    session.tick_limit = game.tick_limit();
    visit.autopilot = (game.pilot).map(|kind| Autopilot::new(kind, lobby.me, &setup));
    let friend = lobby.friend.as_ref().map(|it| it.name.clone());
    begin.write(StartRun {
        options: game,
        purpose: Purpose::Online(OnlineSeat {
            setup: Arc::new(setup),
            me: lobby.me,
            friend: friend.unwrap_or_default(),
        }),
        stage: None,
        is_from_address: true,
    });
}

impl Visit {
    pub(super) fn new(invite: Invite, is_guest: bool, link: Box<dyn Link>) -> Self {
        Self {
            meeting: Meeting::new(link),
            invite,
            is_guest,
            flies_on: false,
            proposed: None,
            autopilot: None,
        }
    }

    /// Only if it is new, since new terms make both players ready afresh.
    fn propose(&mut self, setup: Setup, seed: Option<u64>) {
        let stage = |it: &Setup| it.custom_stage.as_ref().map(Arc::as_ptr);
        let is_same = |old: &Setup| {
            (old.mode, &old.params, stage(old)) == (setup.mode, &setup.params, stage(&setup))
        };
        if let Some(lobby) = &mut self.meeting.lobby
            && !self.proposed.as_ref().is_some_and(is_same)
        {
            self.proposed = Some(setup.clone());
            if let Err(failure) = lobby.propose(setup, seed) {
                self.meeting.fail(failure);
            }
        }
    }
}

struct Confirmed<'a, 'w> {
    active: &'a mut ActiveRun,
    events: MessageWriter<'w, SimEvent>,
}

impl ConfirmedRun for Confirmed<'_, '_> {
    fn run(&mut self) -> &mut Run {
        &mut self.active.run
    }

    fn tick(&mut self, intents: [Intent; 2]) {
        self.active.tick(&intents);
        (self.events).write_batch(self.active.run.events().iter().copied());
    }
}

/// Takes the place of `advance`. There is no hit-stop or slow motion, since two clocks must agree.
pub fn play_with_friend(
    time: Res<Time<Real>>,
    screen: Res<State<Screen>>,
    settings: Res<Settings>,
    viewer: Option<Res<Viewer>>,
    mut online: ResMut<Online>,
    mut active: ResMut<ActiveRun>,
    mut controls: ResMut<PlayerControls>,
    mut shown: ResMut<Shown>,
    events: MessageWriter<SimEvent>,
) {
    let (Some(visit), me) = (&mut online.visit, active.own_player()) else {
        return;
    };
    let (started, is_playing) = (Instant::now(), **screen == Screen::Playing);
    visit.flies_on &= active.is_over();
    let mut keys = |run: &Run, moment: Moment| Keys {
        intent: match &mut visit.autopilot {
            Some(autopilot) => autopilot.keys(run, moment).intent,
            None if is_playing => controls.of(me).take_intent(&settings, moment.ship),
            None => Intent::default(),
        },
        pauses: !is_playing && **screen != Screen::Upgrade,
        flies_on: visit.flies_on,
    };
    let confirmed = &mut Confirmed {
        active: &mut active,
        events,
    };
    (visit.meeting).play(time.delta_secs_f64(), confirmed, &mut keys);
    let Some(session) = &mut visit.meeting.session else {
        return;
    };
    active.spent += started.elapsed();
    active.is_pick_on_its_way = !session.can_pick(active.run());
    if session.ticks_played > 0 || active.is_over() != active.latest().status.outcome.is_some() {
        active.refresh();
    }
    if **screen == Screen::Review || viewer.is_some() {
        return;
    }
    let is_moving = session.is_running() && !session.is_stalled();
    let is_ending = is_playing && active.is_over();
    *shown = Shown {
        dt: time.delta_secs().min(0.15) * f32::from(is_moving || is_ending),
        ..active.still()
    };
    if !active.is_over() {
        shown.snapshot = Arc::new(session.picture(active.latest()));
        (shown.offset, shown.own_guess) = (session.offset() as f32, session.own_guess());
    }
}

/// The run is whole as far as it was confirmed, and from there on it is played on this machine.
pub fn answer_friend(
    screen: Res<State<Screen>>,
    mut online: ResMut<Online>,
    mut active: ResMut<ActiveRun>,
    mut next: ResMut<NextState<Screen>>,
    mut exit: MessageWriter<AppExit>,
) {
    (online.visit.iter_mut()).for_each(|visit| visit.meeting.send());
    if active.is_shared() && online.session().is_none() {
        (active.is_alone, active.is_pick_on_its_way) = (true, false);
        if !active.is_over() && matches!(**screen, Screen::Playing | Screen::Upgrade) {
            next.set(Screen::Paused);
        }
    }
    if active.is_shared()
        && !active.is_over()
        && matches!(**screen, Screen::Results | Screen::Lobby)
    {
        next.set(Screen::Playing);
    }
    let is_finished = active.online_seat().is_some() && active.is_over();
    if let Some(failure) = online.failure()
        && (!is_finished || matches!(failure, Failure::Desync(_)))
        && online.game.seconds.is_some()
        && !platform::IS_WEB
    {
        eprintln!("feint: {failure}");
        exit.write(ONLINE_FAILED);
    }
}
