//! The menu actions that open a replay, or hand one to someone else.

use super::{actions::MenuActions, model::WhichReplay};
use crate::{
    app::{
        core::{Screen, grouped},
        platform,
        storage::ReplayOpened,
    },
    rules::{content::reader::Source, replay::Replay},
};

/// The most that a message holds in some chat programs.
const CHAT_LENGTH: usize = 2000;

/// What the player should be told.
pub type Told = Result<Option<String>, String>;

impl MenuActions<'_, '_> {
    fn replay(&self, which: WhichReplay) -> Result<Replay, String> {
        match (which, &self.viewer) {
            (WhichReplay::Kept(id), _) => self.store.read_replay(id),
            (WhichReplay::InTheViewer, Some(viewer)) => Ok(Replay::clone(viewer.replay())),
            _ => Ok(self.active.replay()),
        }
    }

    fn link(&self, which: WhichReplay) -> Result<String, String> {
        (self.replay(which)?.to_link()).map_err(|refusal| format!("This replay {refusal}."))
    }

    pub(super) fn open_replay(&mut self, which: WhichReplay, screen: Screen) -> Told {
        let opened = ReplayOpened::new(self.replay(which)?, screen);
        self.replays.write(opened);
        Ok(None)
    }

    pub(super) fn copy_link(&self, which: WhichReplay) -> Told {
        let address = platform::page_address();
        let advice = match address {
            Some(_) => "",
            None => " It opens under Replays, or added to the address of any Feint page.",
        };
        let link = address.unwrap_or_default() + &self.link(which)?;
        let warning = match link.len() {
            ..=CHAT_LENGTH => String::new(),
            length => format!(
                " It has {} characters, so a chat may want it as a file.",
                grouped(length as u64)
            ),
        };
        copy(&link, format!("Copied the link.{advice}{warning}"))
    }

    pub(super) fn export_replay(&self) -> Told {
        Ok(Some(platform::export_replay(
            &self.link(WhichReplay::InTheViewer)?,
        )))
    }

    pub(super) fn paste_link(&mut self) -> Told {
        let text = platform::paste_link().map_err(|cause| format!("Cannot paste: {cause}"))?;
        let opened = text.map(|text| ReplayOpened::read(&Source::new("What was pasted", text)));
        self.replays.write_batch(opened.transpose()?);
        Ok(None)
    }
}

pub fn copy(text: &str, report: String) -> Told {
    platform::copy(text).map_err(|cause| format!("Cannot copy: {cause}"))?;
    Ok(Some(report))
}
