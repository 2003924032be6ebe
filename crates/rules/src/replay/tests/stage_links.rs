//! A stage as a link.

use proptest::prelude::*;

use super::*;
use crate::content::version::RulesVersion;

const MINE: &str = "# My address is secret.\r\nformat = 1\r\nname = '<b>#1 Été</b>' # So is this.\r\n\r\n\r\n\
    [enemy.dart]\r\nhealth = 2\r\n[[wave]]\r\nspawn = [{ enemy = 'dart', at = [0, 100] }]\r\n";

fn alone() -> StageLink {
    StageLink {
        stage: Arc::new(Stage::parse(&Source::new("mine", MINE)).unwrap()),
        mode: Mode::BulletHell,
        run: None,
    }
}

fn flown(pilot: PilotKind, most_ticks: u64) -> Arc<Replay> {
    let setup = Setup {
        custom_stage: Some(alone().stage),
        ..Setup::new(Mode::BulletHell, Difficulty::Normal.params(), 3)
    };
    let mut run = Run::new(setup, Some(pilot));
    while !run.is_over(Some(most_ticks)) {
        run.tick(Intent::default());
    }
    Arc::new(Replay::of(&run))
}

#[test]
fn it_carries_the_stage_and_its_mode_but_no_comments() {
    let link = StageLink {
        mode: Mode::Pacifist,
        ..alone()
    };
    let link = link.to_link().unwrap();
    let escaped = link.replace('#', "%23").replace('=', "%3D");
    for message in [
        link.clone(),
        format!("Try <https://example.org/{link}>, it is good"),
        format!("https://example.org/out?to={escaped}"),
        format!("{}\n> {}", &link[..4], &link[4..]),
    ] {
        assert!(StageLink::is_in(&message) && !is_link(&message));
        let opened = StageLink::from_link(&message).unwrap();
        assert_eq!(opened.mode, Mode::Pacifist);
        assert_eq!(
            opened.stage.text,
            "format = 1\nname = '<b>#1 Été</b>'\n\n[enemy.dart]\nhealth = 2\n[[wave]]\nspawn = [{ enemy = 'dart', at = [0, 100] }]\n"
        );
    }
}

#[test]
fn it_carries_only_a_win_and_a_false_one_fails_its_check() {
    let win = flown(PilotKind::Expert, 9000);
    let reopened = |run: Replay| {
        let link = StageLink::with_run(run.into()).unwrap().to_link().unwrap();
        Playback::new(StageLink::from_link(&link).unwrap().run.unwrap()).verify()
    };
    assert_eq!(
        reopened(Replay::clone(&win)).unwrap().score,
        win.claim.score
    );
    let mut boast = Replay::clone(&win);
    boast.claim.score += 1;
    assert!(matches!(reopened(boast), Err(VerifyError::Claims { .. })));

    let unfinished = flown(PilotKind::Still, 100);
    assert_eq!(
        StageLink::with_run(unfinished.clone()).unwrap_err(),
        "does not win the stage"
    );
    let forged = StageLink {
        run: Some(unfinished),
        ..alone()
    };
    let refusal = StageLink::from_link(&forged.to_link().unwrap()).unwrap_err();
    assert_eq!(
        refusal.to_string(),
        "is not valid: its run does not win the stage"
    );
}

#[test]
fn each_bad_link_is_told_its_own_fault() {
    let link = alone().to_link().unwrap();
    let flipped = if &link[30..31] == "A" { "B" } else { "A" };
    for (text, fault) in [
        (link[..40].to_owned(), LinkError::CutOff),
        (
            [&link[..30], flipped, &link[31..]].concat(),
            LinkError::Damaged,
        ),
        (
            link::seal(&link::STAGE, 2, 2, b"?"),
            LinkError::Newer("format", 2),
        ),
        (link.repeat(10_000), LinkError::TooLarge("1 MB")),
    ] {
        assert_eq!(StageLink::from_link(&text).unwrap_err(), fault);
    }
}

#[test]
fn neither_a_misplaced_option_nor_a_comment_is_taken_for_one() {
    let link = alone().to_link().unwrap();
    assert!(!StageLink::is_in("#stage=5"));
    assert!(StageLink::is_file(&Source::new(
        "a",
        format!("\u{feff}{link}\r\n")
    )));
    for (name, text) in [
        ("a", MINE.to_owned()),
        ("a", MINE.replace("format", "formta")),
        ("a", "player.lives = 5".to_owned()),
        ("a.toml", "player.lives = ".to_owned()),
    ] {
        let file = Source::new(name, format!("# From {link}\n{text}"));
        assert!(!StageLink::is_file(&file), "{text}");
    }
}

proptest! {
    #![proptest_config(super::refusals::seeded())]

    #[test]
    fn no_body_makes_it_panic(body in proptest::collection::vec(0u8..8, 0..60)) {
        let link = link::write(&link::STAGE, 1, RulesVersion::LATEST, &[body]).unwrap();
        prop_assert!(StageLink::from_link(&link).is_err());
    }
}
