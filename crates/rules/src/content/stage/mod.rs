//! Stages are data: enemies made of a hull, a movement and weapons, and waves that bring them in.
//! `docs/stages.md` is the manual for the format.

mod belief;
mod builtin;
mod dice;
mod draw;
mod enemy;
mod keys;
mod look;
mod movement;
mod pattern;
mod read_enemy;
mod read_part;
mod read_squad;
mod read_steps;
mod read_weapon;
mod start_point;
mod terrain;
mod text;
mod trajectory;
mod varying;
mod warnings;
mod wave;
mod weapon;
mod weapon_numbers;
mod weapon_warnings;

use std::sync::Arc;

pub use belief::Belief;
pub use builtin::{bullet_hell, campaign, duel, lesson};
pub use dice::Dice;
pub use draw::DrawnWave;
pub use enemy::{EnemyKind, Mount, Phase, Squad};
pub use look::{Core, Drawing, Hull, Silhouette, Transition};
pub use movement::{Flying, Movement, Route};
pub use pattern::Pattern;
pub use start_point::{Showing, StartPoint};
pub use terrain::{Laid, Lays, Ring, Scatter};
pub use text::Hint;
pub use trajectory::{Beam, Colour, Shape, Split};
pub use varying::Varying;
pub use wave::{Goal, Wave};
pub use weapon::{Action, Aim, Edges, Step, Weapon, loop_after};

use super::{
    reader::{Checked, DataError, Fields, Source, declared::Kind, named_enum},
    version::RulesVersion,
};

const FORMAT: u32 = 1;
const MAX_NAME: usize = 40;

named_enum! {
    /// The colour of the gas behind a stage.
    pub enum Sky {
        Blue = "blue",
        Teal = "teal",
        Violet = "violet",
        Ember = "ember",
        Gold = "gold",
        Void = "void",
    }
}

named_enum! {
    /// The landmark behind a stage, and its music.
    #[derive(Default)]
    pub enum Place {
        #[default]
        Nebula = "nebula",
        Belt = "belt",
        Giant = "giant",
        Veil = "veil",
        Galaxy = "galaxy",
        Comet = "comet",
        Twins = "twins",
        Rift = "rift",
        Eye = "eye",
    }
}

#[derive(Debug)]
pub struct Stage {
    pub name: String,
    /// One for each place in the stage, with the others that may be drawn there inside it.
    pub waves: Vec<Arc<Wave>>,
    /// All that the file defines, whether or not a wave brings them in.
    kinds: Vec<Arc<EnemyKind>>,
    /// What the file says that does nothing, or not what it seems to.
    pub warnings: Vec<DataError>,
    /// The file less its comments, for a replay to carry.
    pub text: String,
}

impl Stage {
    pub fn parse(source: &Source) -> Result<Self, DataError> {
        Self::parse_in(source, RulesVersion::LATEST)
    }

    /// As that version reads it.
    pub fn parse_in(source: &Source, version: RulesVersion) -> Result<Self, DataError> {
        Self::check(source, version).or_first_error()
    }

    /// With every error and warning.
    pub fn check(source: &Source, version: RulesVersion) -> Checked<Self> {
        let finder = text::Finder {
            prefers_exact: version.built_in().prefers_exact_names,
        };
        let mut checked = source.check(Kind::Table(&keys::FILE), |file| {
            check_format(file)?;
            file.check_declared_keys()?;
            Self::read(file, finder, source.without_comments())
        });
        if let Ok(stage) = &mut checked.result {
            stage.warnings.clone_from(&checked.warnings);
        }
        checked
    }

    /// For an editor.
    #[cfg(not(target_family = "wasm"))]
    pub fn schema() -> serde_json::Value {
        super::reader::schema::of_file("A Feint stage", &keys::FILE)
    }

    fn read(file: &Fields, finder: text::Finder, text: String) -> Result<Self, DataError> {
        let name = file.optional("name", text::name)?.unwrap_or_default();
        let names = wave::Names {
            finder,
            kinds: read_enemy::read_kinds(&file.required("enemy")?, finder)?,
            terrains: file
                .optional("terrain", terrain::read_terrains)?
                .unwrap_or_default(),
        };
        let mut setting = wave::Setting {
            sky: file.choice("sky")?,
            place: file.choice("place")?,
            terrain: Arc::default(),
        };
        let mut waves = Vec::new();
        file.tables("wave", |fields| {
            let wave = Arc::new(Wave::read_pool(fields, &names, &setting)?);
            warnings::check_pool(fields, &wave, &waves);
            setting = wave.setting.clone();
            waves.push(wave);
            Ok(())
        })?;
        if waves.is_empty() {
            return Err(file.error("a stage needs at least one [[wave]]"));
        }
        let stage = Self {
            name,
            waves,
            kinds: names.kinds.clone(),
            warnings: Vec::new(),
            text,
        };
        // An enemy with a mistake may be what brings in the others.
        if !file.file_has_errors() {
            warnings::check_unused(file, &names, &stage)?;
        }
        Ok(stage)
    }

    /// One that no file holds, so a replay cannot carry it.
    pub fn of_waves(name: &str, waves: Vec<Arc<Wave>>) -> Arc<Self> {
        Arc::new(Self {
            name: name.to_owned(),
            waves,
            kinds: Vec::new(),
            warnings: Vec::new(),
            text: String::new(),
        })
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

    /// Its text without the gaps that its comments have left.
    pub fn tidy_text(&self) -> String {
        let lines = self.text.trim_start_matches('\u{feff}').trim().lines();
        let mut lines = Vec::from_iter(lines.map(str::trim_end));
        lines.dedup_by(|line, before| line.is_empty() && before.is_empty());
        lines.join("\n") + "\n"
    }

    /// Whether the two differ in no more than comments and spacing.
    pub fn plays_like(&self, other: &Self) -> bool {
        let [ours, theirs] = [self, other].map(|it| Source::new("", it.tidy_text()));
        ours.words().eq(theirs.words())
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
