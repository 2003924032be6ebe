//! `feint netcheck`.

use std::io::{self, Write};

use serde::Serialize;

use super::{
    Outcome,
    game_args::{GameArgs, named, seconds},
};
use crate::{
    online::{
        Failure, INPUT_DELAY,
        netcheck::{Conditions, Pair},
    },
    rules::{
        pilot::PilotKind,
        replay::Replay,
        run::{RunOptions, SecondPlayer, Summary},
        sim::TICK,
    },
};

#[derive(clap::Args)]
#[command(mut_arg("mode", |arg| arg.help("[default: versus, or duel with --partner]")))]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// The bot that flies both ships, unless --rival or --partner names the second's
    #[arg(long, value_parser = named::<PilotKind>(), ignore_case = true)]
    pilot: PilotKind,
    /// The most game time to play
    #[arg(long, value_name = "S", value_parser = seconds)]
    seconds: f64,
    /// The time there and back
    #[arg(long, value_name = "MS", value_parser = up_to::<2000>, default_value_t = 0.0)]
    ping: f64,
    /// The most by which a packet is early or late
    #[arg(long, value_name = "MS", value_parser = up_to::<1000>, default_value_t = 0.0)]
    jitter: f64,
    /// The packets that are lost, each way
    #[arg(long, value_name = "PERCENT", value_parser = up_to::<100>, default_value_t = 0.0)]
    loss: f64,
}

#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    result: Summary,
    desyncs: u32,
    /// Of whichever peer had more, like the rollback, which is in ticks.
    stalls_a_minute: f64,
    deepest_rollback: u32,
    input_delay_ms: f64,
}

pub fn run(mut args: Args) -> Outcome {
    let record = args.game.prepare()?;
    let options = RunOptions {
        pilot: Some(args.pilot),
        seconds: Some(args.seconds),
        ..args.game.options_for_two(SecondPlayer::Pilot(args.pilot))?
    };
    let [Some(first), Some(second)] = options.pilots() else {
        return Err("only pilots fly in `netcheck`; a human needs `feint join`".into());
    };
    let conditions = Conditions {
        ping: args.ping / 1e3,
        jitter: args.jitter / 1e3,
        loss: args.loss / 100.0,
    };
    let setup = args.game.setup(&options)?;
    let mut pair = Pair::new(setup, [first, second], options.tick_limit(), conditions);
    let finished = pair.finish();
    match finished {
        Ok(()) | Err(Failure::Desync(_)) => {}
        Err(Failure::Lost) => return Err("too little gets through for the game to go on".into()),
        Err(failure) => return Err(failure.into()),
    }

    let sessions = pair
        .peers
        .iter()
        .filter_map(|it| it.meeting.session.as_ref());
    let stalls = sessions.clone().fold(0, |most, it| it.stalls.max(most));
    let deepest_rollback = sessions.fold(0, |most, it| it.deepest_rollback.max(most));
    let [Some(mut run), Some(mut other)] = pair.peers.map(|peer| peer.run) else {
        return Err("the game never began".into());
    };
    let result = run.summary();
    let is_desync = finished.is_err() || result != other.summary();
    if let Some(file) = record {
        let mut replay = Replay::of(&run);
        replay.pilots = options.pilots().into();
        super::replay::write(&replay, &file)?;
    }
    let rounded = |number: f64| (number * 100.0).round() / 100.0;
    let report = Report {
        desyncs: is_desync.into(),
        stalls_a_minute: rounded(f64::from(stalls) * 60.0 / result.seconds.max(TICK)),
        deepest_rollback,
        input_delay_ms: rounded(INPUT_DELAY as f64 * TICK * 1e3),
        result,
    };
    writeln!(io::stdout(), "{}", serde_json::to_string(&report)?)?;
    match is_desync {
        true => Err("the two games fell out of step".into()),
        false => Ok(()),
    }
}

fn up_to<const MOST: u16>(text: &str) -> Result<f64, String> {
    let number = text
        .parse()
        .ok()
        .filter(|it| (0.0..=MOST.into()).contains(it));
    number.ok_or_else(|| format!("must be a number from 0 to {MOST}"))
}
