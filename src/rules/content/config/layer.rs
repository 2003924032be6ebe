//! One config file.

use super::{
    Difficulty,
    key::Key,
    rules::{Rules, SECTIONS},
};
use crate::rules::content::reader::{DataError, Fields, Source};

/// What a file changes. Every value in it is within its key's range.
#[derive(Clone, Debug)]
pub struct Layer {
    pub difficulty: Option<Difficulty>,
    pub(super) overrides: Vec<(&'static Key, f64)>,
}

impl Layer {
    pub fn parse(source: &Source) -> Result<Self, DataError> {
        source.parse(|file| {
            refuse_misplaced_keys(file, &[])?;
            let difficulty = file.optional("difficulty", |value| value.choice())?;
            let mut overrides = Vec::new();
            for section in SECTIONS {
                file.optional(section.name, |table| {
                    table.table(|fields| {
                        refuse_misplaced_keys(fields, section.keys)?;
                        for key in section.keys {
                            let value = fields.optional(key.name, |value| key.read(value))?;
                            overrides.extend(value.map(|value| (key, value)));
                        }
                        Ok(())
                    })
                })?;
            }
            Ok(Self {
                difficulty,
                overrides,
            })
        })
    }

    /// How many of the preset's values the file replaces.
    pub fn override_count(&self) -> usize {
        self.overrides.len()
    }

    pub(super) fn apply(&self, rules: &mut Rules) {
        for (key, value) in &self.overrides {
            (key.set)(rules, *value);
        }
    }
}

/// A good key under the wrong heading is no typo, so it gets advice of its own.
fn refuse_misplaced_keys(fields: &Fields, expected: &[Key]) -> Result<(), DataError> {
    let has = |keys: &[Key], typed: &str| keys.iter().any(|key| key.name == typed);
    for typed in fields.keys().filter(|typed| !has(expected, typed)) {
        if typed == "difficulty" && !expected.is_empty() {
            return Err(fields.unknown(typed, "`difficulty` belongs above the first [heading]"));
        }
        let homes = SECTIONS.iter().filter(|section| has(section.keys, typed));
        let homes: Vec<_> = homes.map(|section| format!("[{}]", section.name)).collect();
        if !homes.is_empty() {
            return Err(fields.unknown(typed, &format!("it belongs under {}", homes.join(" or "))));
        }
    }
    Ok(())
}
