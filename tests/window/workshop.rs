//! The workshop, with a file and a real keyboard and mouse.

use super::*;

#[test]
fn the_tools_answer_to_keys_and_clicks_and_a_save_keeps_the_place_and_the_moment() {
    let desktop = Desktop::new();
    let boss = include_str!("../../assets/stages/starts/boss.toml");
    desktop.write("boss.toml", boss);
    let game = desktop.start("workshop boss.toml --phase 2");
    let until_place = |place: &str| {
        game.wait_until(|it| it["workshop"]["place"] == place && it["workshop"]["seeking"] == false)
    };
    until_place("Wave 1, phase 2: The Question");
    desktop.xdotool("key Prior");
    until_place("Wave 1, phase 1: Petals");

    let status = game.wait_until(|it| it["hotspots"]["Slider"].is_array());
    desktop.click(&status, "Slider", "");
    let still = |it: &Value| it["workshop"]["paused"] == true && it["workshop"]["seeking"] == false;
    let before = game.wait_until(still);
    assert!(number(&before["tick"]) > 2000.0, "{before}");

    desktop.write("boss.toml", &boss.replace("count = 36", "count = 72"));
    let bullets = number(&before["bullets"]);
    let after = game.wait_until(|it| still(it) && number(&it["bullets"]) > 1.5 * bullets);
    assert_eq!(after["tick"], before["tick"]);

    desktop.xdotool("key 7");
    game.wait_for("screen", "playing");
}

#[test]
fn it_opens_on_an_empty_file_and_shows_the_stage_once_there_is_one() {
    let desktop = Desktop::new();
    desktop.write("mine.toml", "");
    let game = desktop.start("workshop mine.toml");
    game.wait_until(|it| {
        it["notices"]
            .to_string()
            .contains("starts with `format = 1`")
    });
    desktop.write(
        "mine.toml",
        include_str!("../../assets/stages/starts/first.toml"),
    );
    game.wait_until(|it| it["stage"] == "My Stage" && number(&it["bullets"]) > 0.0);
}
