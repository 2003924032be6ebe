//! The menu actions that open a replay, or hand one to someone else.

use super::{actions::MenuActions, model::WhichReplay};
use crate::{
    app::{
        core::{Screen, grouped},
        platform::{self, CHAT_LENGTH, SystemRequest},
        storage::ReplayOpened,
    },
    rules::{
        content::{mode::Mode, reader::Named},
        replay::Replay,
        sim::Setup,
    },
};

impl MenuActions<'_, '_> {
    fn replay(&self, which: WhichReplay) -> Result<Replay, String> {
        match (which, &self.viewer) {
            (WhichReplay::Kept(id), _) => self.store.read_replay(id),
            (WhichReplay::InTheViewer, Some(viewer)) => Ok(Replay::clone(viewer.replay())),
            _ => Ok(self.active.replay()),
        }
    }

    fn link(&self, which: WhichReplay) -> Result<String, String> {
        (self.replay(which)?.to_link()).map_err(|error| format!("This replay {error}."))
    }

    pub(super) fn open_replay(&mut self, which: WhichReplay, screen: Screen) -> Result<(), String> {
        let opened = ReplayOpened::new(self.replay(which)?, screen);
        self.replays.write(opened);
        Ok(())
    }

    pub(super) fn copy_link(&mut self, which: WhichReplay) -> Result<(), String> {
        if let Some(text) = sprint_challenge(&self.replay(which)?, platform::page_address()) {
            let confirmation = "Copied the seed and your score. The replay is too long for a chat, so export it from Replays.".to_owned();
            self.requests
                .write(SystemRequest::Copy { text, confirmation });
            return Ok(());
        }
        let request = SystemRequest::copy_link(&self.link(which)?, "Copied the link.");
        self.requests.write(request);
        Ok(())
    }

    pub(super) fn export_replay(&mut self) -> Result<(), String> {
        let link = self.link(WhichReplay::InTheViewer)?;
        self.notices.reply(platform::export_replay(&link));
        Ok(())
    }
}

/// What is sent in place of a Sprint's replay, if that would not fit a message.
fn sprint_challenge(replay: &Replay, page: Option<String>) -> Option<String> {
    let setup = &replay.setup;
    let length = page.as_ref().map_or(0, String::len) + replay.to_link().ok()?.len();
    let is_plain = !replay.is_tuned() && setup.custom_stage.is_none() && setup.is_from_the_start();
    (setup.mode == Mode::Sprint && is_plain && setup.players.len() == 1 && length > CHAT_LENGTH)
        .then(|| {
            let (score, how) = (grouped(replay.claim.score), how_to_play(setup, page));
            format!("Feint Sprint: {score}. Beat it: {how}")
        })
}

/// A link that starts the same game, or with no page to link to, a command.
fn how_to_play(setup: &Setup, page: Option<String>) -> String {
    let challenge = &setup.challenge;
    let mut options = vec![
        ("mode", setup.mode.name().to_owned()),
        ("difficulty", setup.preset().name().to_owned()),
        ("ship", setup.craft().name().to_owned()),
        ("seed", setup.seed.to_string()),
    ];
    options.extend((challenge.scrutiny > 0).then(|| ("scrutiny", challenge.scrutiny.to_string())));
    options.extend(
        challenge
            .twists
            .iter()
            .map(|it| ("twist", it.name_for_flags())),
    );
    let join = |sign: &str, between: &str| {
        Vec::from_iter(
            options
                .iter()
                .map(|(name, value)| format!("{name}{sign}{value}")),
        )
        .join(between)
    };
    match page {
        Some(page) => format!("{page}?{}", join("=", "&")),
        None => format!("feint play --{}", join(" ", " --")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{
        content::{config::Difficulty, twist::Twist, version::RulesVersion},
        pilot::PilotKind,
        run::{Run, RunOptions},
        sim::Intent,
    };

    #[test]
    fn a_sprint_whose_replay_is_too_long_for_a_chat_is_sent_as_its_game_and_its_score() {
        let mut options = RunOptions {
            mode: Some(Mode::Sprint),
            difficulty: Some(Difficulty::Easy),
            ..Default::default()
        };
        options
            .challenge
            .twists
            .push(Twist::named("Old News", RulesVersion::LATEST).unwrap());
        let mut run = Run::new(
            options.setup(&Default::default(), None, 7),
            Some(PilotKind::Expert),
        );
        let page = || Some("https://example.org/".to_owned());
        assert_eq!(sprint_challenge(&Replay::of(&run), page()), None);
        while !run.is_over(None) {
            run.tick(Intent::default());
        }
        let (replay, score) = (Replay::of(&run), grouped(run.summary().score));
        let how = [page(), None].map(|page| sprint_challenge(&replay, page).unwrap());
        let start = format!("Feint Sprint: {score}. Beat it: ");
        assert_eq!(
            how,
            [
                format!(
                    "{start}https://example.org/?mode=sprint&difficulty=easy&ship=knave&seed=7&twist=old-news"
                ),
                format!(
                    "{start}feint play --mode sprint --difficulty easy --ship knave --seed 7 --twist old-news"
                ),
            ]
        );
    }
}
