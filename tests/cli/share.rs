//! A stage as a link, and each command that takes one.

use super::*;

const MINE: &str = "format = 1\nname = 'Mine'\n[enemy.a]\nhealth = 2\n[[wave]]\nspawn = [{ enemy = 'a', at = [0, 100] }]\n";
const PLAY: &str = "autoplay --pilot expert --seconds 60 --stage-file";

fn output(home: &TempDir, args: &str) -> String {
    stdout(feint(home, args)).trim_end().to_owned()
}

#[test]
fn whatever_takes_a_stage_file_takes_its_link() {
    let home = tempdir().unwrap();
    write(&home, "mine.toml", format!("# Like #replay=AAAA\n{MINE}"));
    let link = output(&home, "share mine.toml --mode duel");
    assert!(link.starts_with("#stage="), "{link}");
    write(
        &home,
        "sent.txt",
        format!("\u{feff}Try this:\r\n{link}\r\n"),
    );

    let direct = output(&home, &format!("{PLAY} mine.toml --mode duel"));
    for given in [&link, &format!("https://example.org/{link}"), "sent.txt"] {
        assert_eq!(output(&home, &format!("{PLAY} {given}")), direct);
        assert_eq!(output(&home, &format!("share {given}")), link);
        assert!(output(&home, &format!("stage check {given}")).ends_with(" is valid"));
    }
    assert!(output(&home, &format!("{PLAY} {link} --mode pacifist")).contains("pacifist"));
    for command in ["stage check", "share", PLAY] {
        let said = complaint(feint(&home, &format!("{command} {}", &link[..40])), 1);
        assert!(
            said.contains("the link") && said.contains("is cut off"),
            "{said}"
        );
    }
}

#[test]
fn a_link_carries_only_a_true_win_of_that_very_stage() {
    let home = tempdir().unwrap();
    write(&home, "mine.toml", MINE);
    let won = output(&home, &format!("{PLAY} mine.toml --record won.feint"));
    write(
        &home,
        "mine.toml",
        format!("# A later note.\n{}", MINE.replace(" = ", "=")),
    );
    let link = output(&home, "share mine.toml --run won.feint");
    assert_eq!(output(&home, &format!("verify {link}")), won);

    write(&home, "edited.toml", MINE.replace("= 2", "= 3"));
    write(&home, "bad.toml", MINE.replace("= 2", "= -2"));
    let brief = "autoplay --pilot still --seconds 1 --stage-file mine.toml --record brief.feint";
    output(&home, brief);
    let alone = format!("verify {}", output(&home, "share mine.toml"));
    for (args, said) in [
        ("share edited.toml --run won.feint", "before an edit"),
        ("share mine.toml --run brief.feint", "does not win"),
        ("share mine.toml --run won.feint --mode duel", "not of duel"),
        ("share won.feint --mode duel", "are for a stage"),
        ("share bad.toml", "bad.toml, line 4"),
        (&alone, "no run in it"),
    ] {
        let complaint = complaint(feint(&home, args), 1);
        assert!(complaint.contains(said), "{args}: {complaint}");
    }
}

#[test]
fn links_of_format_1_still_open() {
    let home = tempdir().unwrap();
    write(
        &home,
        "alone",
        include_str!("../data/stage-links/format-1.txt"),
    );
    write(
        &home,
        "won",
        include_str!("../data/stage-links/format-1-won.txt"),
    );
    assert!(output(&home, &format!("{PLAY} alone")).contains(r#""mode":"duel""#));
    assert!(output(&home, "verify won").contains(r#""outcome":"won""#));
}
