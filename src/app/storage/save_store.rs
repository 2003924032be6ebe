//! Reads and writes the save without ever destroying one.

use bevy::prelude::*;

use super::{parse::parse, save::Save};
use crate::app::platform::Store;

const NAME: &str = "save.json";

#[derive(Resource)]
pub struct SaveStore {
    pub(super) store: Box<dyn Store>,
    /// The save as it was last read or written.
    last_stored: Save,
    /// A store that fails goes on failing, and the player is told once.
    reported_failure: Option<String>,
}

impl SaveStore {
    pub fn new(store: Box<dyn Store>) -> Self {
        Self {
            store,
            last_stored: default(),
            reported_failure: None,
        }
    }

    /// Returns whatever the player should be told.
    pub fn load(&mut self, save: &mut Save) -> Vec<String> {
        let mut reports = Vec::new();
        match self.read(&mut reports) {
            Ok(stored) => *save = stored.unwrap_or_default(),
            Err(cause) => reports.extend(self.report_failure(cause)),
        }
        self.last_stored = save.clone();
        reports
    }

    /// Merges `save` with what is stored now, which another tab may have changed, and writes it.
    pub fn write(&mut self, save: &mut Save) -> Vec<String> {
        let mut reports = Vec::new();
        if *save == self.last_stored {
            return reports;
        }
        let written = self.read(&mut reports).and_then(|stored| {
            if let Some(mut stored) = stored {
                stored.apply_changes(&self.last_stored, save);
                *save = stored;
            }
            self.store.write(NAME, &save.to_json())
        });
        match written {
            Ok(()) => self.last_stored = save.clone(),
            Err(cause) => reports.extend(self.report_failure(cause)),
        }
        reports
    }

    /// Waits until what has been written is safe.
    pub fn flush(&mut self) -> Option<String> {
        let cause = self.store.flush().err()?;
        self.report_failure(cause)
    }

    pub(super) fn report_failure(&mut self, cause: String) -> Option<String> {
        let report = cannot_save(&cause);
        (self.reported_failure.replace(cause) != self.reported_failure).then_some(report)
    }

    /// The stored save, if there is a usable one. An error means that nothing may be written.
    fn read(&self, reports: &mut Vec<String>) -> Result<Option<Save>, String> {
        let Some(text) = self.store.read(NAME)? else {
            return Ok(None);
        };
        match parse(&text) {
            Ok((save, dropped)) if dropped.is_empty() => Ok(Some(save)),
            Ok((save, dropped)) => {
                // The original is copied first, so that there is never a moment with no save.
                let copy = self.unused_name()?;
                let repaired = [(copy.as_str(), text), (NAME, save.to_json())]
                    .iter()
                    .try_for_each(|(name, text)| {
                        self.store
                            .write(name, text)
                            .and_then(|()| self.store.flush())
                    });
                let (dropped, place) = (dropped.join(", "), self.store.locate(&copy));
                reports.push(match repaired {
                    Ok(()) => format!("In your save, {dropped} could not be read. The rest is kept, and the original is in {place}."),
                    Err(cause) => cannot_save(&cause),
                });
                Ok(Some(save))
            }
            Err(fault) => {
                let aside = self.unused_name()?;
                self.store.rename(NAME, &aside)?;
                let place = self.store.locate(&aside);
                reports.push(format!(
                    "Your save {fault}. It has been set aside as {place}."
                ));
                Ok(None)
            }
        }
    }

    fn unused_name(&self) -> Result<String, String> {
        let mut number = 1;
        loop {
            let name = format!("save.set-aside-{number}.json");
            if self.store.read(&name)?.is_none() {
                return Ok(name);
            }
            number += 1;
        }
    }
}

fn cannot_save(cause: &str) -> String {
    format!("Cannot save: {cause}. You can play on, but scores and settings will not be kept.")
}
