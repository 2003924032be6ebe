//! One value in a file, checked as it is read.

use std::ops::RangeInclusive;

use bevy_math::DVec2;
use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

use super::{DataError, Fault, File, Named, abridged, declared::Kind};

pub struct Value<'a> {
    pub(super) file: &'a File<'a>,
    /// The dotted path to the value, as in `player.lives`.
    key: String,
    pub kind: Kind,
    raw: &'a Spanned<DeValue<'a>>,
}

impl<'a> Value<'a> {
    pub(super) fn new(
        file: &'a File<'a>,
        key: String,
        kind: Kind,
        raw: &'a Spanned<DeValue<'a>>,
    ) -> Self {
        Self {
            file,
            key,
            kind,
            raw,
        }
    }

    pub fn error(&self, cause: impl Into<String>) -> DataError {
        self.file.source.error_at(self.raw.span(), cause)
    }

    /// Notes something that is allowed, and is probably not what the author wants.
    pub fn warn(&self, cause: &str) {
        self.file
            .warn(self.raw.span(), format!("`{}` {cause}", self.key));
    }

    /// The error for a value that is not `allowed`.
    pub fn must_be(&self, allowed: &str) -> DataError {
        let typed = abridged(
            self.file
                .source
                .text
                .get(self.raw.span())
                .unwrap_or_default(),
        );
        let is_quoted_number = self
            .raw
            .get_ref()
            .as_str()
            .is_some_and(|text| text.parse::<f64>().is_ok())
            && (allowed.contains("number") || allowed.starts_with(char::is_numeric));
        let advice = if is_quoted_number {
            " (a number takes no quotes)"
        } else {
            ""
        };
        self.error(format!(
            "`{}` must be {allowed}, not {typed}{advice}",
            self.key
        ))
    }

    pub fn as_f64(&self) -> Option<f64> {
        match self.raw.get_ref() {
            DeValue::Float(float) => float.as_str().parse().ok(),
            DeValue::Integer(integer) => i64::from_str_radix(integer.as_str(), integer.radix())
                .ok()
                .map(|integer| integer as f64),
            _ => None,
        }
    }

    pub fn number(&self, range: RangeInclusive<f64>) -> Result<f64, DataError> {
        let (min, max) = (range.start(), range.end());
        self.as_f64()
            .filter(|number| range.contains(number))
            .ok_or_else(|| self.must_be(&format!("a number from {min} to {max}")))
    }

    pub fn whole(&self, range: RangeInclusive<u32>) -> Result<u32, DataError> {
        let (min, max) = range.into_inner();
        self.number(min.into()..=max.into())
            .ok()
            .filter(|number| number.fract() == 0.0)
            .map(|number| number as u32)
            .ok_or_else(|| self.must_be(&format!("a whole number from {min} to {max}")))
    }

    pub fn flag(&self) -> Result<bool, DataError> {
        let flag = self.raw.get_ref().as_bool();
        flag.ok_or_else(|| self.must_be("true or false"))
    }

    pub fn text(&self, max_chars: usize) -> Result<String, DataError> {
        let text = self.raw.get_ref().as_str();
        text.filter(|text| text.chars().count() <= max_chars)
            .map(str::to_owned)
            .ok_or_else(|| self.must_be(&format!("quoted text of at most {max_chars} characters")))
    }

    /// Declared text, whose length has been checked.
    pub fn any_text(&self) -> Result<String, DataError> {
        self.text(usize::MAX)
    }

    pub fn choice<T: Named>(&self) -> Result<T, DataError> {
        T::from_name(self.raw.get_ref().as_str().unwrap_or_default())
            .map_err(|allowed| self.must_be(&allowed))
    }

    /// As a choice is declared, whatever its case.
    pub fn as_word(&self) -> String {
        (self.raw.get_ref().as_str().unwrap_or_default().trim()).to_lowercase()
    }

    /// As in `"#ffaa33"`.
    pub fn as_colour_code(&self) -> Option<u32> {
        let digits = self.raw.get_ref().as_str()?.strip_prefix('#')?;
        let code = u32::from_str_radix(digits, 16).ok();
        code.filter(|_| digits.len() == 6 && !digits.starts_with('+'))
    }

    /// Two numbers.
    pub fn pair(&self) -> Result<DVec2, DataError> {
        let [x, y] = self.two()?.map(|half| half.number(f64::MIN..=f64::MAX));
        Ok(DVec2::new(x?, y?))
    }

    /// The two halves of a pair, unread.
    pub fn two(&self) -> Result<[Self; 2], DataError> {
        match self.raw.get_ref().as_array().map(|array| &array[..]) {
            Some([x, y]) => Ok([self.item(0, x), self.item(1, y)]),
            _ => Err(self.must_be("two numbers in brackets, such as [0, 200]")),
        }
    }

    /// Reads the items after one that fails too, to find their mistakes.
    pub fn list<T>(
        &self,
        max_length: usize,
        mut read: impl FnMut(&Value) -> Result<T, DataError>,
    ) -> Result<Vec<T>, DataError> {
        let items = self.items(max_length)?;
        let results = items.iter().map(|item| match self.file.is_full() {
            true => Err(self.file.reported_error()),
            false => read(item),
        });
        Vec::from_iter(results).into_iter().collect()
    }

    /// The same for a declared list, whose length has been checked.
    pub fn each<T>(
        &self,
        read: impl FnMut(&Value) -> Result<T, DataError>,
    ) -> Result<Vec<T>, DataError> {
        self.list(usize::MAX, read)
    }

    pub(super) fn items(&self, max_length: usize) -> Result<Vec<Self>, DataError> {
        let Some(items) = self.raw.get_ref().as_array() else {
            return Err(self.must_be(&format!("a list, in [ ] or under [[{}]]", self.key)));
        };
        self.refuse_over(items.len(), max_length)?;
        Ok(Vec::from_iter(items.iter().map(|item| self.item(0, item))))
    }

    /// What it holds under names that the author has picked.
    pub fn entries(&self) -> Result<Vec<(&'a str, Self)>, DataError> {
        let entries = self.as_table()?.iter().map(|(name, raw)| {
            let name: &str = name.get_ref();
            (
                name,
                Self::new(self.file, self.path_to(name), self.kind.item(0), raw),
            )
        });
        Ok(entries.collect())
    }

    /// Fails, with no new error, if `name` is that of a table which had a mistake of its own.
    pub fn skip_unread(&self, name: &str) -> Result<(), DataError> {
        let unread = self.file.unread_names.borrow();
        match unread
            .iter()
            .any(|unread| unread.eq_ignore_ascii_case(name))
        {
            true => Err(self.file.reported_error()),
            false => Ok(()),
        }
    }

    /// The named tables that have a mistake of their own.
    pub(crate) fn unread_names(&self) -> Vec<String> {
        self.file.unread_names.borrow().clone()
    }

    pub fn is_table(&self) -> bool {
        self.raw.get_ref().is_table()
    }

    /// Whether it is a table with this key.
    pub fn has(&self, key: &str) -> bool {
        let table = self.raw.get_ref().as_table();
        table.is_some_and(|table| table.contains_key(key))
    }

    pub(super) fn as_table(&self) -> Result<&'a DeTable<'a>, DataError> {
        let table = self.raw.get_ref().as_table();
        table.ok_or_else(|| self.must_be(&format!("a table, under [{}] or in {{ }}", self.key)))
    }

    pub(super) fn refuse_over(&self, length: usize, max_length: usize) -> Result<(), DataError> {
        match length > max_length {
            true => Err(self.error(format!(
                "`{}` has {length} entries; the limit is {max_length}",
                self.key
            ))),
            false => Ok(()),
        }
    }

    pub(super) fn path_to(&self, key: &str) -> String {
        match self.key.as_str() {
            "" => key.to_owned(),
            table => format!("{table}.{key}"),
        }
    }

    pub(super) fn mark(&self, fault: Fault) {
        self.file.faults.borrow_mut().push((self.address(), fault));
    }

    pub(super) fn fault(&self) -> Option<Fault> {
        let faults = self.file.faults.borrow();
        let found = faults
            .iter()
            .find(|(address, _)| *address == self.address());
        found.map(|&(_, fault)| fault)
    }

    fn address(&self) -> usize {
        std::ptr::from_ref(self.raw).addr()
    }

    fn item(&self, index: usize, raw: &'a Spanned<DeValue<'a>>) -> Self {
        Self::new(self.file, self.key.clone(), self.kind.item(index), raw)
    }
}
