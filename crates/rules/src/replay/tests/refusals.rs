//! Whatever is handed to the decoder, it answers with a replay or a reason.

use miniz_oxide::deflate::compress_to_vec;
use proptest::{
    prelude::*,
    sample::Index,
    test_runner::{Config, RngSeed},
};

use super::*;
use crate::{
    content::{twist::Twist, version::RulesVersion},
    replay::format::{Body, Command, Start},
};

fn sealed(body: &[u8]) -> String {
    sealed_as(1, body)
}

fn sealed_as(format: u32, body: &[u8]) -> String {
    link::seal(
        &link::REPLAY,
        format,
        RulesVersion::LATEST.number(),
        &compress_to_vec(body, 1),
    )
}

fn refusal(text: &str) -> LinkError {
    Replay::from_link(text).unwrap_err()
}

#[test]
fn a_link_that_is_cut_anywhere_is_called_cut_off() {
    let link = Replay::of(&eventful_run()).to_link().unwrap();
    for end in "#replay=".len()..link.len() {
        assert_eq!(refusal(&link[..end]), LinkError::CutOff, "{end}");
    }
}

#[test]
fn a_link_with_any_character_changed_or_added_is_refused() {
    let link = Replay::of(&eventful_run()).to_link().unwrap();
    for place in 0..link.len() {
        for other in ["x", "0", "%", "é"]
            .into_iter()
            .filter(|it| *it != &link[place..=place])
        {
            let refusal = refusal(&[&link[..place], other, &link[place + 1..]].concat());
            // A changed length reads as a cut.
            assert!(matches!(
                refusal,
                LinkError::Damaged | LinkError::CutOff | LinkError::NoLink
            ));
        }
    }
    assert_eq!(refusal(&format!("{link}A")), LinkError::Damaged);
}

#[test]
fn a_newer_or_oversized_one_is_refused_unread() {
    let next = RulesVersion::LATEST.number() + 1;
    assert_eq!(
        refusal(&link::seal(&link::REPLAY, 3, 1, b"?")),
        LinkError::Newer("format", 3)
    );
    assert_eq!(
        refusal(&link::seal(&link::REPLAY, 1, next, b"?")),
        LinkError::Newer("rules", next)
    );
    assert_eq!(refusal(&"A".repeat(1_000_001)), LinkError::TooLarge("1 MB"));
    assert_eq!(
        refusal(&sealed(&vec![0; 4_000_001])),
        LinkError::TooLarge("4 MB, once unpacked")
    );
}

#[test]
fn a_sealed_one_that_no_game_could_have_written_is_refused_with_its_fault() {
    fn set(body: &mut Body, change: (&'static str, &'static str, f64)) {
        body.commands[0].1 = Command::SetParams(vec![change]);
    }
    let faults: [(fn(&mut Body), &str); 12] = [
        (|it| it.ticks = u32::MAX, "two hours"),
        (|it| it.checks = &[], "a hash for every five seconds"),
        (|it| it.gaps[3] = 0, "keys out of order"),
        (|it| it.gaps[3] = u32::MAX, "past its end"),
        (|it| it.gaps.truncate(1), "pair up"),
        (|it| it.flips[0] = 0b11, "no one could press"),
        (|it| it.commands.reverse(), "commands out of order"),
        (
            |it| it.commands.resize_with(1001, || (0, Command::PlayOn)),
            "1,000 commands",
        ),
        (
            |it| set(it, ("gun", "speed", f64::NAN)),
            "`gun.speed` is out of its range",
        ),
        (
            |it| set(it, ("gun", "\u{1b}[2J", 1.0)),
            "no config key `gun. [2J`",
        ),
        (
            |it| it.start = Start::Daily("2027-01-01"),
            "a daily run cannot change",
        ),
        (|it| it.start = Start::Daily("2027-02-30"), "a real date"),
    ];
    let bytes = format::write(&Replay::of(&eventful_run())).1.concat();
    for (spoil, fault) in faults {
        let mut body = postcard::from_bytes(&bytes).unwrap();
        spoil(&mut body);
        let complaint = refusal(&sealed(&format::to_bytes(&body)));
        assert!(complaint.to_string().contains(fault), "{complaint}");
    }
}

pub(super) fn seeded() -> Config {
    Config {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

fn any_intent() -> impl Strategy<Value = Intent> {
    let parts = (-1..=1i8, -1..=1i8, any::<[bool; 4]>(), any::<Option<u8>>());
    parts.prop_map(|(x, y, [fire, focus, special, dash], pick)| Intent {
        x,
        y,
        fire,
        focus,
        special,
        dash,
        pick,
    })
}

#[test]
fn any_keys_and_any_seed_come_back_from_a_link() {
    let blank = Replay::of(&Run::new(duel(), None));
    proptest!(seeded(), |(seed: u64, keys in prop::collection::vec((1..2000u64, any_intent()), 0..200))| {
        let mut replay = blank.clone();
        replay.setup.seed = seed;
        for (held_for, intent) in keys {
            replay.inputs.intents[0].push((replay.claim.ticks, intent));
            replay.claim.ticks += held_for;
        }
        replay.checks = vec![seed as u16; (replay.claim.ticks / CHECK_EVERY) as usize];
        let read = Replay::from_link(&replay.to_link().unwrap()).unwrap();
        prop_assert_eq!(
            (read.setup.seed, read.inputs, read.claim, read.checks),
            (seed, replay.inputs, replay.claim, replay.checks)
        );
    });
}

/// The checksum is made good, so that the changes reach the decoder and the sim behind it.
#[test]
fn changed_bytes_are_refused_or_give_a_replay_that_plays_and_can_be_written_again() {
    let mut challenged = duel();
    challenged.challenge.scrutiny = 10;
    (challenged.challenge.twists).push(&Twist::all(RulesVersion::LATEST)[0]);
    let runs = [eventful_run(), mashed(duel(), 6.0), mashed(challenged, 2.0)];
    let bodies = runs.map(|run| format::write(&Replay::of(&run)));
    proptest!(seeded(), |(which in 0..3usize, edits in prop::collection::vec(any::<(Index, u8, u8)>(), 1..4))| {
        let (format, mut body) = (bodies[which].0, bodies[which].1.concat());
        for (place, byte, how) in edits {
            let place = place.index(body.len());
            match how % 8 {
                0 => body.insert(place, byte),
                1 => _ = body.remove(place),
                2..5 => body[place] ^= 1 << (byte % 8),
                _ => body[place] = byte,
            }
        }
        if let Ok(replay) = Replay::from_link(&sealed_as(format, &body)) {
            let mut again = through_a_link(&replay);
            prop_assert_eq!(&again.replay().inputs, &replay.inputs);
            let played = (0..60).take_while(|_| again.step()).count();
            prop_assert!(played == 60 || again.verdict().is_some());
        }
    });
}

#[test]
fn noise_is_refused() {
    proptest!(seeded(), |(text in "[A-Za-z0-9_%é\n-]{0,90}", bytes: Vec<u8>)| {
        for noise in [format!("#replay={text}"), link::seal(&link::REPLAY, 1, 1, &bytes), sealed(&bytes)] {
            prop_assert!(Replay::from_link(&noise).is_err());
        }
    });
}
