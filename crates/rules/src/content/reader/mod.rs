//! Reads the TOML that players edit, so that every mistake names its file, line and key.

mod advice;
mod check;
pub mod declared;
#[cfg(not(target_family = "wasm"))]
mod describe;
mod fields;
mod file;
#[cfg(not(target_family = "wasm"))]
pub mod schema;
mod value;

use std::ops::Range;

pub use advice::{likely_meant, value_advice};
use declared::Kind;
pub use fields::Fields;
pub use file::Checked;
use file::{Fault, File};
use toml::de::{DeTable, DeValue};
use toml_parser::lexer::TokenKind;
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

    /// `limit` is in bytes.
    pub fn from_bytes(name: &str, bytes: Vec<u8>, limit: usize) -> Result<Self, DataError> {
        if bytes.len() > limit {
            let cause = format!("the file is over the limit of {} MB", limit / 1_000_000);
            return Err(DataError::in_file(name, cause));
        }
        let text = String::from_utf8(bytes).map_err(|_| {
            DataError::in_file(name, "the file is not UTF-8 text; save it as UTF-8")
        })?;
        Ok(Self::new(name, text))
    }

    #[cfg(not(target_family = "wasm"))]
    pub fn read(path: &std::path::Path) -> Result<Self, DataError> {
        Self::read_within(path, MAX_FILE_BYTES)
    }

    #[cfg(not(target_family = "wasm"))]
    pub fn read_within(path: &std::path::Path, limit: usize) -> Result<Self, DataError> {
        use std::io::Read;

        let name = path.display().to_string();
        let mut bytes = Vec::new();
        std::fs::File::open(path)
            .and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes))
            .map_err(|error| DataError::in_file(&name, error))?;
        Self::from_bytes(&name, bytes, limit)
    }

    /// Parses the file and hands its top-level keys to `read`, which checks them itself.
    pub fn parse<T>(
        &self,
        read: impl FnOnce(&Fields) -> Result<T, DataError>,
    ) -> Result<T, DataError> {
        self.check(Kind::Undeclared, read).or_first_error()
    }

    /// The same for a file of any `kind`, with every error and warning.
    pub fn check<T>(
        &self,
        kind: Kind,
        read: impl FnOnce(&Fields) -> Result<T, DataError>,
    ) -> Checked<T> {
        let file = File::new(self);
        // What follows a mistake in the syntax cannot be told from its consequences.
        let table =
            DeTable::parse(&self.text).map_err(|error| file.report(self.syntax_error(&error)));
        let value = table.ok().and_then(|table| {
            let root = toml::Spanned::new(table.span(), DeValue::Table(table.into_inner()));
            Value::new(&file, String::new(), kind, &root)
                .table(read)
                .ok()
        });
        file.finish(value)
    }

    /// The text with each line where it was, for sending to someone else.
    pub fn without_comments(&self) -> String {
        let tokens = toml_parser::Source::new(&self.text).lex();
        let kept = tokens.filter(|token| token.kind() != TokenKind::Comment);
        String::from_iter(kept.map(|token| &self.text[token.span().start()..token.span().end()]))
    }

    /// Its keys, values and punctuation, without the comments and the spacing between them.
    pub(crate) fn words(&self) -> impl Iterator<Item = &str> {
        use TokenKind::{Comment, Newline, Whitespace};
        let tokens = toml_parser::Source::new(&self.text).lex();
        let kept = tokens.filter(|token| !matches!(token.kind(), Comment | Newline | Whitespace));
        kept.map(|token| &self.text[token.span().start()..token.span().end()])
    }

    pub(crate) fn is_toml_with_keys(&self) -> bool {
        DeTable::parse(&self.text).is_ok_and(|table| !table.get_ref().is_empty())
    }

    /// The dotted path of each value, as far as the file can be made out, and down to `depth` parts.
    pub fn key_paths(&self, depth: usize) -> Vec<String> {
        fn paths(table: &DeTable, depth: usize) -> Vec<String> {
            let mut all = Vec::new();
            for (key, value) in table {
                let key = key.get_ref();
                match value.get_ref().as_table().filter(|_| depth > 1) {
                    Some(inner) => all.extend(
                        paths(inner, depth - 1)
                            .iter()
                            .map(|rest| format!("{key}.{rest}")),
                    ),
                    None => all.push(key.to_string()),
                }
            }
            all
        }
        paths(DeTable::parse_recoverable(&self.text).0.get_ref(), depth)
    }

    fn syntax_error(&self, error: &toml::de::Error) -> DataError {
        let span = error.span().unwrap_or_default();
        let mut located = self.error_at(span.clone(), error.message());
        let line_start = self
            .text
            .get(..span.start)
            .and_then(|before| before.rfind('\n'))
            .map_or(0, |end| end + 1);
        if let Some(line) = self.text[line_start..].lines().next() {
            located.cause = advice::toml_advice(line, span.start - line_start)
                .unwrap_or_else(|| format!("{} in `{}`", located.cause, abridged(line.trim())));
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
pub(super) fn abridged(text: &str) -> String {
    let first_line = text.split(['\n', '\r']).next().unwrap_or_default();
    match first_line.char_indices().nth(60) {
        Some((end, _)) => format!("{}...", &first_line[..end]),
        None => first_line.to_owned(),
    }
}

/// An enum whose variants are spelled out in files, flags and URLs.
pub trait Named: Copy + PartialEq + 'static {
    const ALL: &'static [Self];

    fn name(self) -> &'static str;

    fn names() -> Vec<&'static str> {
        Vec::from_iter(Self::ALL.iter().map(|variant| variant.name()))
    }

    /// Finds a variant whatever its case; the error lists the choices.
    fn from_name(name: &str) -> Result<Self, String> {
        let mut all = Self::ALL.iter().copied();
        all.find(|variant| variant.name().eq_ignore_ascii_case(name.trim()))
            .ok_or_else(|| format!("one of {}", Self::names().join(", ")))
    }

    /// The variant's place in [`Self::ALL`].
    fn index(self) -> usize {
        Self::ALL.iter().take_while(|&&other| other != self).count()
    }
}

/// Declares an enum and implements [`Named`] and serde for it, with each name beside its variant.
#[macro_export]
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

        impl $crate::content::reader::Named for $type {
            const ALL: &'static [Self] = &[$(Self::$variant),+];

            fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)+
                }
            }
        }
    };
}
pub use named_enum;
