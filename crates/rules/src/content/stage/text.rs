//! Names and hints, which the game must be able to show, and names that stand for a table.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::content::reader::{DataError, Fields, Value, abridged};

/// What the game puts the player's own controls in place of.
const PLACEHOLDERS: [&str; 11] = [
    "move", "fire", "focus", "dash", "special", "up", "down", "left", "right", "pause", "restart",
];

pub fn name(value: &Value) -> Result<String, DataError> {
    let name = value.any_text()?;
    check_letters(value, &name);
    Ok(name)
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Hint {
    text: String,
    /// In its place, for a ship with no gun.
    unarmed: Option<String>,
}

impl Hint {
    pub(super) fn read(fields: &Fields) -> Result<Self, DataError> {
        Ok(Self {
            text: fields.optional("hint", hint)?.unwrap_or_default(),
            unarmed: fields.optional("unarmed_hint", hint)?,
        })
    }

    pub fn text(&self, has_gun: bool) -> &str {
        (self.unarmed.as_deref().filter(|_| !has_gun)).unwrap_or(&self.text)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.text.is_empty() && self.unarmed.is_none()
    }
}

fn hint(value: &Value) -> Result<String, DataError> {
    let hint = value.any_text()?;
    check_letters(value, &hint);
    let mut braced = hint
        .split('{')
        .skip(1)
        .filter_map(|rest| Some(rest.split_once('}')?.0));
    if let Some(unknown) = braced.find(|word| !PLACEHOLDERS.contains(word)) {
        value.warn(&format!(
            "will show {{{unknown}}} as it is; the controls are {}",
            PLACEHOLDERS.join(", ")
        ));
    }
    Ok(hint)
}

/// Looks up the names that stand for a table, whatever their case.
#[derive(Clone, Copy)]
pub struct Finder {
    pub prefers_exact: bool,
}

impl Finder {
    /// The one of `named` that `value` names.
    pub fn find<T>(
        self,
        value: &Value,
        named: &[Arc<T>],
        id_of: fn(&T) -> &String,
        plural: &str,
    ) -> Result<Arc<T>, DataError> {
        let id = value.any_text()?;
        let alike = named
            .iter()
            .filter(|item| id_of(item).eq_ignore_ascii_case(&id));
        let found = alike.min_by_key(|item| self.prefers_exact && *id_of(item) != id);
        if let Some(found) = found {
            return Ok(found.clone());
        }
        value.skip_unread(&id)?;
        // One that is only waiting to be mended may be what was meant.
        let unread = value.unread_names();
        let ids = named.iter().map(|item| id_of(item)).chain(&unread);
        let ids = Vec::from_iter(ids.map(|id| abridged(id)));
        let ids = if ids.is_empty() {
            "it has none".to_owned()
        } else {
            ids.join(", ")
        };
        Err(value.must_be(&format!("one of this file's {plural} ({ids})")))
    }
}

pub fn check_letters(value: &Value, text: &str) {
    if let Some(letter) = text
        .chars()
        .find(|&letter| letter != '\n' && !is_in_font(letter))
    {
        value.warn(&format!(
            "has {letter:?}, which will show as a box: the game's font has Latin letters only"
        ));
    }
}

/// From `fc-query -f '%{charset}' assets/fonts/Oxanium-Medium.ttf`.
#[rustfmt::skip]
fn is_in_font(letter: char) -> bool {
    matches!(u32::from(letter),
        0x20..=0x7e | 0xa0..=0x107 | 0x10c..=0x113 | 0x116..=0x11b | 0x11e..=0x11f | 0x122..=0x123
        | 0x12a..=0x12b | 0x12e..=0x131 | 0x136..=0x137 | 0x139..=0x13e | 0x141..=0x148 | 0x14c..=0x14d
        | 0x150..=0x15b | 0x15e..=0x165 | 0x16a..=0x16b | 0x16e..=0x173 | 0x178..=0x17e | 0x192
        | 0x218..=0x21b | 0x237 | 0x2c6..=0x2c7 | 0x2c9 | 0x2d8..=0x2dd | 0x300..=0x304
        | 0x306..=0x308 | 0x30a..=0x30c | 0x326..=0x328 | 0x3c0 | 0x1e9e | 0x2013..=0x2014
        | 0x2018..=0x201a | 0x201c..=0x201e | 0x2020..=0x2022 | 0x2026 | 0x2030 | 0x2039..=0x203a
        | 0x2044 | 0x2070 | 0x2074 | 0x2080..=0x2084 | 0x20ac | 0x20ba
        | 0x20bd | 0x2113 | 0x2122 | 0x2126 | 0x212e | 0x2202
        | 0x2206 | 0x220f | 0x2211..=0x2212 | 0x2215 | 0x2219..=0x221a | 0x221e
        | 0x222b | 0x2248 | 0x2260 | 0x2264..=0x2265 | 0x25ca | 0xfb01..=0xfb02)
}
