//! A store that forgets, for benchmarks and tests.

use std::{collections::HashMap, sync::Mutex};

use super::Store;

#[derive(Default)]
pub struct Scratch(Mutex<HashMap<String, String>>);

impl Scratch {
    fn texts(&self) -> std::sync::MutexGuard<'_, HashMap<String, String>> {
        self.0
            .lock()
            .expect("nothing panics while it holds the lock")
    }
}

impl Store for Scratch {
    fn read(&self, name: &str) -> Result<Option<String>, String> {
        Ok(self.texts().get(name).cloned())
    }

    fn write(&self, name: &str, text: &str) -> Result<(), String> {
        self.texts().insert(name.to_owned(), text.to_owned());
        Ok(())
    }

    fn rename(&self, from: &str, to: &str) -> Result<(), String> {
        let text = self.texts().remove(from);
        self.write(to, &text.unwrap_or_default())
    }

    fn remove(&self, name: &str) -> Result<(), String> {
        self.texts().remove(name);
        Ok(())
    }

    fn locate(&self, name: &str) -> String {
        name.to_owned()
    }
}
