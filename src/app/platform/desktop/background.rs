//! Writes on a thread of its own, so that no frame waits for a disk.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc},
    thread,
    time::Duration,
};

use crate::app::platform::Store;

/// A score can change on every frame. The disk hears of it this often at most.
const REST: Duration = Duration::from_millis(250);

pub struct InBackground<S> {
    shared: Arc<Shared<S>>,
    wake: mpsc::SyncSender<()>,
}

struct Shared<S> {
    store: S,
    /// The latest text for each name that is not on the disk yet.
    unwritten: Mutex<HashMap<String, String>>,
    failure: Mutex<Option<String>>,
    /// Held while writing, so that an older text never lands on a newer one.
    writing: Mutex<()>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<S: Store> Shared<S> {
    fn write_all(&self) {
        let _writing = lock(&self.writing);
        let texts = lock(&self.unwritten).clone();
        for (name, text) in texts {
            match self.store.write(&name, &text) {
                Ok(()) => lock(&self.unwritten)
                    .retain(|other, latest| (other, &*latest) != (&name, &text)),
                Err(cause) => *lock(&self.failure) = Some(cause),
            }
        }
    }

    fn take_failure(&self) -> Result<(), String> {
        lock(&self.failure).take().map_or(Ok(()), Err)
    }
}

impl<S: Store + 'static> InBackground<S> {
    pub fn new(store: S) -> Self {
        let shared = Arc::new(Shared {
            store,
            unwritten: Mutex::default(),
            failure: Mutex::default(),
            writing: Mutex::default(),
        });
        let ((wake, woken), writer) = (mpsc::sync_channel(1), shared.clone());
        thread::spawn(move || {
            for () in woken {
                writer.write_all();
                thread::sleep(REST);
            }
        });
        Self { shared, wake }
    }
}

impl<S: Store> Store for InBackground<S> {
    fn read(&self, name: &str) -> Result<Option<String>, String> {
        let unwritten = lock(&self.shared.unwritten).get(name).cloned();
        unwritten.map_or_else(|| self.shared.store.read(name), |text| Ok(Some(text)))
    }

    fn write(&self, name: &str, text: &str) -> Result<(), String> {
        lock(&self.shared.unwritten).insert(name.to_owned(), text.to_owned());
        // If the channel is full, the thread is about to wake anyway.
        _ = self.wake.try_send(());
        self.shared.take_failure()
    }

    fn flush(&self) -> Result<(), String> {
        self.shared.write_all();
        self.shared.take_failure()
    }

    fn rename(&self, from: &str, to: &str) -> Result<(), String> {
        self.flush()?;
        self.shared.store.rename(from, to)
    }

    fn remove(&self, name: &str) -> Result<(), String> {
        let _writing = lock(&self.shared.writing);
        lock(&self.shared.unwritten).remove(name);
        self.shared.store.remove(name)
    }

    fn locate(&self, name: &str) -> String {
        self.shared.store.locate(name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::platform::Folder;

    #[test]
    fn the_last_of_many_writes_is_read_at_once_and_is_on_the_disk_after_a_flush() {
        let place = tempfile::tempdir().unwrap();
        let store = InBackground::new(Folder(Ok(place.path().to_owned())));
        (0..100).for_each(|score| store.write("save.json", &score.to_string()).unwrap());
        assert_eq!(store.read("save.json").unwrap().unwrap(), "99");
        store.flush().unwrap();
        assert_eq!(
            std::fs::read_to_string(place.path().join("save.json")).unwrap(),
            "99"
        );
    }
}
