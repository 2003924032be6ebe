//! Reads and writes the save without ever destroying one.

use bevy::prelude::*;

use super::save::{Save, VERSION};
use crate::app::platform::Store;

const NAME: &str = "save.json";

#[derive(Resource)]
pub struct SaveStore {
    store: Box<dyn Store>,
    /// The save as it was last read or written.
    last_stored: Save,
}

impl SaveStore {
    pub fn new(store: Box<dyn Store>) -> Self {
        Self {
            store,
            last_stored: default(),
        }
    }

    /// Returns whatever the player should be told.
    pub fn load(&mut self, save: &mut Save) -> Vec<String> {
        let mut reports = Vec::new();
        match self.read(&mut reports) {
            Ok(stored) => *save = stored.unwrap_or_default(),
            Err(cause) => reports.push(cannot_save(&cause)),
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
            if let Some(stored) = stored {
                save.settings = stored
                    .settings
                    .with_changes(&self.last_stored.settings, &save.settings);
                save.absorb(stored);
            }
            self.store.write(
                NAME,
                &serde_json::to_string_pretty(save).expect("a save is plain data"),
            )
        });
        match written {
            Ok(()) => self.last_stored = save.clone(),
            Err(cause) => reports.push(cannot_save(&cause)),
        }
        reports
    }

    /// The stored save, if there is a usable one. An error means that nothing may be written.
    fn read(&self, reports: &mut Vec<String>) -> Result<Option<Save>, String> {
        let Some(text) = self.store.read(NAME)? else {
            return Ok(None);
        };
        match parse(&text) {
            Ok(save) => Ok(Some(save)),
            Err(fault) => {
                let place = self.set_aside()?;
                reports.push(format!(
                    "Your save {fault}. It has been set aside as {place}."
                ));
                Ok(None)
            }
        }
    }

    fn set_aside(&self) -> Result<String, String> {
        let mut number = 1;
        loop {
            let name = format!("save.set-aside-{number}.json");
            if self.store.read(&name)?.is_none() {
                self.store.rename(NAME, &name)?;
                return Ok(self.store.locate(&name));
            }
            number += 1;
        }
    }
}

fn cannot_save(cause: &str) -> String {
    format!("Cannot save: {cause}. You can play on, but scores and settings will not be kept.")
}

/// The error completes "Your save ...".
fn parse(text: &str) -> Result<Save, String> {
    #[derive(serde::Deserialize)]
    struct Header {
        version: u64,
    }

    let text = text.trim_start_matches('\u{feff}');
    let damaged = |error| format!("is damaged ({error})");
    let Header { version } = serde_json::from_str(text).map_err(damaged)?;
    if version > VERSION {
        return Err(format!(
            "is from a newer version of Feint (format {version})"
        ));
    }
    let mut save: Save = serde_json::from_str(text).map_err(damaged)?;
    save.settings.constrain();
    Ok(save)
}
