//! From a difficulty preset and the config files layered over it to validated [`Rules`].

mod key;
mod layer;
#[cfg(not(target_family = "wasm"))]
pub mod print;
mod rules;

#[cfg(test)]
pub use key::Key;
pub use layer::Layer;
pub use rules::*;

use super::reader::{Named, Source, named_enum};

named_enum! {
    #[derive(Default)]
    pub enum Difficulty {
        Easy = "easy",
        #[default]
        Normal = "normal",
        Hard = "hard",
        Lunatic = "lunatic",
    }
}

impl Difficulty {
    /// The preset's own file. Normal sets every key, and the others say how they differ from it.
    fn preset(self) -> Layer {
        let text = match self {
            Self::Easy => include_str!("../../../../assets/presets/easy.toml"),
            Self::Normal => include_str!("../../../../assets/presets/normal.toml"),
            Self::Hard => include_str!("../../../../assets/presets/hard.toml"),
            Self::Lunatic => include_str!("../../../../assets/presets/lunatic.toml"),
        };
        Layer::parse(&Source::new(self.name(), text)).expect("the presets are tested")
    }

    pub fn rules(self) -> Rules {
        let mut rules = Rules::default();
        Self::Normal.preset().apply(&mut rules);
        self.preset().apply(&mut rules);
        rules
    }
}

/// The config files in force, each over the last.
#[derive(Clone, Debug, Default)]
pub struct Config {
    pub layers: Vec<Layer>,
}

impl Config {
    /// The preset that the files name, if any does.
    pub fn difficulty(&self) -> Option<Difficulty> {
        self.layers.iter().rev().find_map(|layer| layer.difficulty)
    }

    pub fn rules(&self, difficulty: Difficulty) -> Rules {
        let mut rules = difficulty.rules();
        for layer in &self.layers {
            layer.apply(&mut rules);
        }
        rules
    }
}

/// Every key, with its section's name.
#[cfg(test)]
pub fn keys() -> impl Iterator<Item = (&'static str, &'static Key)> {
    SECTIONS
        .iter()
        .flat_map(|section| section.keys.iter().map(|key| (section.name, key)))
}

#[cfg(test)]
mod tests;
