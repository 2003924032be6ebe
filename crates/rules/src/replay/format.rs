//! The formats, as postcard lays out these types. Format 1 is a [`Body`], and format 2 has
//! [`Additions`] before it. Released types never change: what is read from them is checked here, and
//! they name things as files do, never by a place in an enum.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{MAX_COMMANDS, MAX_TICKS, Replay};
use crate::{
    content::{
        challenge::Challenge,
        config::{Change, Difficulty},
        daily::Daily,
        reader::{MAX_FILE_BYTES, Named, Source},
        stage::Stage,
        twist::Twist,
        version::RulesVersion,
    },
    run::{CHECK_EVERY, Inputs},
    sim::{DodgeCounts, Intent, PlayerSetup, RunResult, Setup, SimCommand},
};

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Additions<'a> {
    pub scrutiny: u32,
    #[serde(borrow)]
    pub twists: Vec<&'a str>,
    pub past_dodges: DodgeCounts,
    /// A rival or a partner, as the mode has it.
    pub second: Option<SecondPlayer<'a>>,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub(super) struct SecondPlayer<'a> {
    pub craft: &'a str,
    pub pilot: Option<&'a str>,
    /// As in [`Body`].
    pub gaps: Vec<u32>,
    pub flips: Vec<u32>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Body<'a> {
    #[serde(borrow)]
    pub start: Start<'a>,
    pub pilot: Option<&'a str>,
    pub slowed_to: Option<u8>,
    pub ticks: u32,
    pub ending: &'a str,
    pub score: u64,
    pub stage: u32,
    pub feints: u32,
    pub digest: u32,
    /// Two bytes each, low byte first.
    pub checks: &'a [u8],
    pub commands: Vec<(u32, Command<'a>)>,
    /// For each change of keys, the ticks since the last one, and the bits that flip.
    pub gaps: Vec<u32>,
    pub flips: Vec<u32>,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Start<'a> {
    Chosen {
        mode: &'a str,
        craft: &'a str,
        seed: u64,
        stage: u32,
        phase: Option<u32>,
        preset: &'a str,
        changes: Vec<Change<'a>>,
        stage_file: Option<&'a str>,
    },
    /// The date alone, so that no other run can pass for a daily one.
    Daily(&'a str),
}

#[derive(Serialize, Deserialize)]
pub(super) enum Command<'a> {
    PlayOn,
    /// From the rules that were in force until then.
    SetParams(#[serde(borrow)] Vec<Change<'a>>),
}

/// The oldest format that can hold it, and its bytes in three parts, each of which packs best alone:
/// the last two are the keys' columns.
pub(super) fn write(replay: &Replay) -> (u32, [Vec<u8>; 3]) {
    let Replay {
        setup,
        inputs,
        claim,
        ..
    } = replay;
    let (date, preset) = (
        setup.daily.map(|daily| daily.date.to_string()),
        setup.preset(),
    );
    let checks = Vec::from_iter(replay.checks.iter().flat_map(|check| check.to_le_bytes()));
    let mut body = Body {
        start: match &date {
            Some(date) => Start::Daily(date),
            None => Start::Chosen {
                mode: setup.mode.name(),
                craft: setup.craft().name(),
                seed: setup.seed,
                stage: setup.stage,
                phase: setup.phase,
                preset: preset.name(),
                changes: setup.params.changes_from(&setup.usual_params()),
                stage_file: setup.custom_stage.as_ref().map(|stage| stage.text.as_str()),
            },
        },
        pilot: replay.pilots[0].map(Named::name),
        slowed_to: replay.slowed_to,
        ticks: claim.ticks as u32,
        ending: claim.ending.name(),
        score: claim.score,
        stage: claim.stage,
        feints: claim.feints,
        digest: claim.digest,
        checks: &checks,
        commands: Vec::new(),
        gaps: Vec::new(),
        flips: Vec::new(),
    };
    let mut in_force = &setup.params;
    for (tick, command) in &inputs.commands {
        let command = match command {
            SimCommand::PlayOn => Command::PlayOn,
            SimCommand::SetParams(params) => {
                Command::SetParams(params.changes_from(std::mem::replace(&mut in_force, params)))
            }
            // Those of lessons and benchmarks are no part of a game.
            SimCommand::SkipStep | SimCommand::RestoreLives | SimCommand::Crowd { .. } => continue,
        };
        body.commands.push((*tick as u32, command));
    }
    (body.gaps, body.flips) = gaps_and_flips(&inputs.intents[0]);
    let (mut head, gaps, flips) = (to_bytes(&body), to_bytes(&body.gaps), to_bytes(&body.flips));
    head.truncate(head.len() - gaps.len() - flips.len());
    let twists = setup.challenge.twists_in(setup.version);
    let additions = Additions {
        scrutiny: setup.challenge.scrutiny,
        twists: twists.map(|twist| twist.name.as_str()).collect(),
        past_dodges: setup.players[0].past_dodges,
        second: setup.players.get(1).map(|player| {
            let (gaps, flips) = gaps_and_flips(&inputs.intents[1]);
            SecondPlayer {
                craft: player.craft.name(),
                pilot: replay.pilots[1].map(Named::name),
                gaps,
                flips,
            }
        }),
    };
    match setup.daily.is_some() || additions == Additions::default() {
        true => (1, [head, gaps, flips]),
        false => (2, [[to_bytes(&additions), head].concat(), gaps, flips]),
    }
}

fn gaps_and_flips(intents: &[(u64, Intent)]) -> (Vec<u32>, Vec<u32>) {
    let mut last = (0, 0);
    let changes = intents.iter().map(|&(tick, intent)| {
        let (last_tick, last_keys) = std::mem::replace(&mut last, (tick, intent.to_bits()));
        ((tick - last_tick) as u32, intent.to_bits() ^ last_keys)
    });
    changes.unzip()
}

pub(super) fn to_bytes(value: &impl Serialize) -> Vec<u8> {
    postcard::to_extend(value, Vec::new()).expect("a replay is plain data")
}

/// The error completes "It is not valid: ...".
pub(super) fn read(format: u32, version: RulesVersion, bytes: &[u8]) -> Result<Replay, String> {
    let fields = match format {
        1 => postcard::take_from_bytes(bytes)
            .map(|(body, rest)| ((Additions::default(), body), rest)),
        _ => postcard::take_from_bytes::<(Additions, Body)>(bytes),
    };
    let Ok(((additions, body), [])) = fields else {
        return Err(format!("its fields are not those of format {format}"));
    };
    let ticks = u64::from(body.ticks);
    ensure(ticks <= MAX_TICKS, "it is over the limit of two hours")?;
    let has_checks = body.checks.len() as u64 == 2 * (ticks / CHECK_EVERY);
    ensure(has_checks, "it lacks a hash for every five seconds")?;
    let setup = read_setup(version, &additions, &body.start)?;
    let second = (additions.second.iter()).map(|it| (it.pilot, &it.gaps, &it.flips));
    let players = [(body.pilot, &body.gaps, &body.flips)]
        .into_iter()
        .chain(second);
    let intents = (players.clone()).map(|(_, gaps, flips)| read_intents(gaps, flips, body.ticks));
    let pilots = players.map(|(pilot, ..)| pilot.map(|name| named("pilot", name)).transpose());
    let inputs = Inputs {
        intents: intents.collect::<Result<_, _>>()?,
        commands: read_commands(&body, &setup)?,
    };
    let is_fair = setup.daily.is_none() || !inputs.changes_params();
    ensure(is_fair, "a daily run cannot change its config")?;
    Ok(Replay {
        setup,
        inputs,
        claim: RunResult {
            ticks,
            ending: named("outcome", body.ending)?,
            score: body.score,
            stage: body.stage,
            feints: body.feints,
            digest: body.digest,
        },
        checks: (body.checks.as_chunks().0.iter())
            .map(|&pair| u16::from_le_bytes(pair))
            .collect(),
        pilots: pilots.collect::<Result<_, _>>()?,
        slowed_to: body.slowed_to,
    })
}

fn read_setup(
    version: RulesVersion,
    additions: &Additions,
    start: &Start,
) -> Result<Setup, String> {
    let setup = match *start {
        Start::Daily(date) => {
            let date = (date.parse()).map_err(|allowed| format!("its day must be {allowed}"))?;
            ensure(
                *additions == Additions::default(),
                "a daily run cannot choose its twists, or have a partner",
            )?;
            Setup::daily(Daily { date, version })
        }
        Start::Chosen {
            mode,
            craft,
            seed,
            stage,
            phase,
            preset,
            ref changes,
            stage_file,
        } => {
            let challenge = read_challenge(version, additions)?;
            let preset = challenge.params(named::<Difficulty>("preset", preset)?, version);
            let (mode, craft) = (named("mode", mode)?, named("ship", craft)?);
            let mut players = match &additions.second {
                Some(second) => {
                    PlayerSetup::pair([craft, named("second ship", second.craft)?], mode)
                }
                None => PlayerSetup::solo(craft),
            };
            players[0].past_dodges = additions.past_dodges;
            Setup {
                version,
                challenge,
                players,
                stage,
                phase,
                custom_stage: stage_file
                    .map(|text| read_stage(text, version))
                    .transpose()?,
                ..Setup::new(mode, preset.with_changes(changes)?, seed)
            }
        }
    };
    setup.check_start().map(|()| setup)
}

fn read_challenge(version: RulesVersion, additions: &Additions) -> Result<Challenge, String> {
    let has_step = additions.scrutiny as usize <= Twist::scrutiny_steps(version).len();
    ensure(has_step, "its rules have no such step of Scrutiny")?;
    ensure(
        additions.twists.len() <= Twist::all(version).len(),
        "it has more twists than there are",
    )?;
    let twists = additions
        .twists
        .iter()
        .map(|name| Twist::named(name, version));
    Ok(Challenge {
        scrutiny: additions.scrutiny,
        twists: (twists.collect::<Result<_, _>>())
            .map_err(|allowed| format!("its twists must each be {allowed}"))?,
    })
}

pub(super) fn read_stage(text: &str, version: RulesVersion) -> Result<Arc<Stage>, String> {
    ensure(
        text.len() <= MAX_FILE_BYTES,
        "its stage is over the limit of 1 MB",
    )?;
    let stage = Stage::parse_in(&Source::new("its stage", text), version);
    stage.map(Arc::new).map_err(|error| error.to_string())
}

fn read_intents(gaps: &[u32], flips: &[u32], ticks: u32) -> Result<Vec<(u64, Intent)>, String> {
    ensure(
        gaps.len() == flips.len(),
        "its keys and their times do not pair up",
    )?;
    let (mut intents, mut tick, mut held) = (Vec::new(), 0, 0);
    for (&gap, &flips) in gaps.iter().zip(flips) {
        (tick, held) = (tick + u64::from(gap), held ^ flips);
        let is_in_order = (gap > 0 || intents.is_empty()) && tick < ticks.into();
        ensure(is_in_order, "it has keys out of order, or past its end")?;
        ensure(
            Intent::from_bits(held).to_bits() == held,
            "it has keys that no one could press",
        )?;
        intents.push((tick, Intent::from_bits(held)));
    }
    Ok(intents)
}

fn read_commands(body: &Body, setup: &Setup) -> Result<Vec<(u64, SimCommand)>, String> {
    ensure(
        body.commands.len() <= MAX_COMMANDS,
        "it is over the limit of 1,000 commands",
    )?;
    let (mut commands, mut earliest, mut params) = (Vec::new(), 0, setup.params.clone());
    for &(tick, ref command) in &body.commands {
        let is_in_order = (earliest..=body.ticks).contains(&tick);
        ensure(is_in_order, "it has commands out of order, or past its end")?;
        let command = match command {
            Command::PlayOn => SimCommand::PlayOn,
            Command::SetParams(changes) => {
                params = params.with_changes(changes)?;
                SimCommand::SetParams(params.clone().into())
            }
        };
        commands.push((tick.into(), command));
        earliest = tick;
    }
    Ok(commands)
}

pub(super) fn named<T: Named>(what: &str, name: &str) -> Result<T, String> {
    T::from_name(name).map_err(|allowed| format!("its {what} must be {allowed}"))
}

fn ensure(holds: bool, otherwise: &str) -> Result<(), String> {
    holds.then_some(()).ok_or_else(|| otherwise.to_owned())
}
