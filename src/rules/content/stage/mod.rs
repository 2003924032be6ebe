//! Stages are data: enemies made of a hull, a movement and weapons, and waves that bring them in.
//! `docs/stages.md` is the manual for the format.

mod builtin;
mod enemy;
mod wave;
mod weapon;

pub use builtin::{bullet_hell, duel, lesson};
pub use enemy::{EnemyKind, Flying, Hull, Movement, Phase, Route};
pub use wave::{Goal, Wave};
pub use weapon::{Aim, Belief, Colour, Pattern, Split, Trajectory, Weapon};

use super::reader::{DataError, Fields, Source, named_enum};

const FORMAT: u32 = 1;
const MAX_ENEMY_KINDS: usize = 100;
const MAX_WAVES: usize = 100;
const MAX_NAME: usize = 40;
const MAX_HINT: usize = 160;

named_enum! {
    /// The colour of the space behind a stage.
    pub enum Sky {
        Blue = "blue",
        Teal = "teal",
        Violet = "violet",
        Ember = "ember",
        Gold = "gold",
        Void = "void",
    }
}

#[derive(Debug)]
pub struct Stage {
    pub name: String,
    pub sky: Sky,
    pub waves: Vec<Wave>,
}

impl Stage {
    pub fn parse(source: &Source) -> Result<Self, DataError> {
        source.parse(|file| {
            check_format(file)?;
            let name = file.required("name")?.text(MAX_NAME)?;
            let sky = file.choice("sky", Sky::Blue)?;
            let kinds = file.required("enemy")?.table(enemy::read_kinds)?;
            let waves = file.required("wave")?;
            let waves = waves.list(MAX_WAVES, |wave| {
                wave.table(|wave| Wave::read(wave, &kinds))
            })?;
            if waves.is_empty() {
                return Err(file.error("a stage needs at least one [[wave]]"));
            }
            Ok(Self { name, sky, waves })
        })
    }

    /// Whether a file was meant as a stage rather than a config, even if it is not a valid one.
    #[cfg(target_family = "wasm")]
    pub fn resembles(source: &Source) -> bool {
        let (table, _) = toml::de::DeTable::parse_recoverable(&source.text);
        ["format", "enemy", "wave"]
            .iter()
            .any(|&key| table.get_ref().contains_key(key))
    }

    /// The boss that closes the stage, if one does.
    pub fn boss(&self) -> Option<&EnemyKind> {
        self.waves.last()?.boss()
    }
}

fn check_format(file: &Fields) -> Result<(), DataError> {
    let Some(format) = file.get("format") else {
        return Err(file.error(format!("a stage file starts with `format = {FORMAT}`")));
    };
    match format.whole(FORMAT..=FORMAT) {
        Ok(_) => Ok(()),
        Err(_) => Err(format.must_be(&format!(
            "{FORMAT}, which is what this version of Feint reads"
        ))),
    }
}

#[cfg(test)]
mod tests;
