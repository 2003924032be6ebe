//! Reads the TOML that players edit, so that every mistake names its file, line and key.

mod fields;
mod value;

use std::ops::Range;

pub use fields::Fields;
use toml::de::{DeTable, DeValue};
pub use value::Value;

/// The largest config or stage file that is read.
pub const MAX_FILE_BYTES: usize = 1_000_000;

/// A file's text, with the name that messages call it by.
#[derive(Clone, Debug, PartialEq)]
pub struct Source {
    pub name: String,
    pub text: String,
}

/// What is wrong with a file, and where.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{file}{}: {cause}", line.map(|line| format!(", line {line}")).unwrap_or_default())]
pub struct DataError {
    pub file: String,
    pub line: Option<usize>,
    pub cause: String,
}

impl DataError {
    pub fn in_file(file: impl Into<String>, cause: impl ToString) -> Self {
        Self {
            file: file.into(),
            line: None,
            cause: cause.to_string(),
        }
    }
}

impl Source {
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            text: text.into(),
        }
    }

    pub fn from_bytes(name: &str, bytes: Vec<u8>) -> Result<Self, DataError> {
        if bytes.len() > MAX_FILE_BYTES {
            return Err(DataError::in_file(
                name,
                "the file is over the limit of 1 MB",
            ));
        }
        let text = String::from_utf8(bytes).map_err(|_| {
            DataError::in_file(name, "the file is not UTF-8 text; save it as UTF-8")
        })?;
        Ok(Self::new(name, text))
    }

    #[cfg(not(target_family = "wasm"))]
    pub fn read(path: &std::path::Path) -> Result<Self, DataError> {
        use std::io::Read;

        let name = path.display().to_string();
        let mut bytes = Vec::new();
        std::fs::File::open(path)
            .and_then(|file| file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes))
            .map_err(|error| DataError::in_file(&name, error))?;
        Self::from_bytes(&name, bytes)
    }

    /// Parses the file and hands its top-level keys to `read`.
    pub fn parse<T>(
        &self,
        read: impl FnOnce(&Fields) -> Result<T, DataError>,
    ) -> Result<T, DataError> {
        let table = DeTable::parse(&self.text).map_err(|error| self.syntax_error(&error))?;
        let root = toml::Spanned::new(table.span(), DeValue::Table(table.into_inner()));
        Value::new(self, String::new(), &root).table(read)
    }

    fn syntax_error(&self, error: &toml::de::Error) -> DataError {
        let mut located = self.error_at(error.span().unwrap_or_default(), error.message());
        let line = located
            .line
            .and_then(|line| self.text.lines().nth(line - 1));
        if let Some(line) = line {
            located.cause += &format!(" in `{}`", abridged(line.trim()));
        }
        located
    }

    fn error_at(&self, span: Range<usize>, cause: impl Into<String>) -> DataError {
        let before = self.text.bytes().take(span.start);
        DataError {
            file: self.name.clone(),
            line: Some(before.filter(|&byte| byte == b'\n').count() + 1),
            cause: cause.into(),
        }
    }
}

/// Enough of the player's own text to recognise it by.
fn abridged(text: &str) -> String {
    let first_line = text.split(['\n', '\r']).next().unwrap_or_default();
    match first_line.char_indices().nth(60) {
        Some((end, _)) => format!("{}...", &first_line[..end]),
        None => first_line.to_owned(),
    }
}

/// The candidate that `typed` looks most like.
fn nearest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = abridged(typed).to_lowercase();
    let likeness = |candidate: &str| strsim::jaro_winkler(&typed, candidate);
    candidates
        .into_iter()
        .max_by(|a, b| likeness(a).total_cmp(&likeness(b)))
}

/// An enum whose variants are spelled out in files, flags and URLs.
pub trait Named: Copy + PartialEq + 'static {
    const ALL: &'static [Self];

    fn name(self) -> &'static str;

    /// Finds a variant whatever its case; the error lists the choices.
    fn from_name(name: &str) -> Result<Self, String> {
        let mut all = Self::ALL.iter().copied();
        all.find(|variant| variant.name().eq_ignore_ascii_case(name.trim()))
            .ok_or_else(|| {
                let names: Vec<_> = Self::ALL.iter().map(|variant| variant.name()).collect();
                format!("one of {}", names.join(", "))
            })
    }

    /// The variant's place in [`Self::ALL`].
    fn index(self) -> usize {
        Self::ALL.iter().take_while(|&&other| other != self).count()
    }
}

/// Declares an enum and implements [`Named`] and serde for it, with each name beside its variant.
macro_rules! named_enum {
    ($(#[$meta:meta])* pub enum $type:ident {
        $($(#[$variant_meta:meta])* $variant:ident = $name:literal,)+
    }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize)]
        $(#[$meta])*
        pub enum $type {
            $($(#[$variant_meta])* #[serde(rename = $name)] $variant,)+
        }

        impl $crate::rules::content::reader::Named for $type {
            const ALL: &'static [Self] = &[$(Self::$variant),+];

            fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)+
                }
            }
        }
    };
}
pub(crate) use named_enum;
