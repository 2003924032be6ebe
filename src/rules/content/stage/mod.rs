//! Stages are data: enemies made of a hull, a movement and weapons, and waves that bring them in.
//! `docs/stages.md` is the manual for the format.

mod builtin;
mod enemy;
mod text;
mod warnings;
mod wave;
mod weapon;

pub use builtin::{bullet_hell, duel, lesson};
pub use enemy::{EnemyKind, Flying, Hull, Movement, Phase, Route};
pub use wave::{Goal, Squad, Wave};
pub use weapon::{Aim, Belief, Colour, Pattern, Split, Trajectory, Weapon};

use super::reader::{DataError, Fields, Source, named_enum};

const FORMAT: u32 = 1;
const MAX_ENEMY_KINDS: usize = 100;
const MAX_WAVES: usize = 100;
const MAX_NAME: usize = 40;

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
    /// What the file says that does nothing, or not what it seems to.
    pub warnings: Vec<DataError>,
}

impl Stage {
    pub fn parse(source: &Source) -> Result<Self, DataError> {
        let (stage, warnings) = source.parse(|file| {
            check_format(file)?;
            let name = text::name(&file.required("name")?)?;
            let sky = file.choice("sky", Sky::Blue)?;
            let kinds = file.required("enemy")?.table(enemy::read_kinds)?;
            let waves = file.required("wave")?;
            let waves = waves.list(MAX_WAVES, |wave| {
                wave.table(|wave| Wave::read(wave, &kinds))
            })?;
            if waves.is_empty() {
                return Err(file.error("a stage needs at least one [[wave]]"));
            }
            warnings::check_kinds(file, &kinds, &waves)?;
            Ok(Self {
                name,
                sky,
                waves,
                warnings: Vec::new(),
            })
        })?;
        Ok(Self { warnings, ..stage })
    }

    /// Whether a file was meant as a stage rather than a config, even if it is not a valid one.
    pub fn resembles(source: &Source) -> bool {
        // A config may misspell `[enemies]`, but has no tables inside it.
        let is_a_stages = |path: &String| {
            ["format", "wave"].contains(&path.as_str())
                || (path.starts_with("enemy.") && path.split('.').count() > 2)
        };
        source.key_paths(3).iter().any(is_a_stages)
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
