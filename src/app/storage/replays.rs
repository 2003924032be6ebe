//! The replays that are kept: the last few, and the best of each table. Each is a file of its own,
//! and a list beside them says what they are.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{save_store::SaveStore, score::Score};
use crate::{app::platform::Store, rules::replay::Replay};

const LIST: &str = "replays.json";
const RECENT: usize = 10;
/// A browser gives a site about five times this, and a host's other games may share it.
const MAX_BYTES: usize = 1_000_000;

#[derive(Clone, Serialize, Deserialize)]
struct Entry {
    run: Score,
    bytes: usize,
}

/// Newest first.
#[derive(Resource, Default)]
pub struct KeptReplays(Vec<Entry>);

fn file_name(id: u64) -> String {
    format!("replay-{id}.feint")
}

impl KeptReplays {
    /// Whatever stops this is reported when a replay is next kept.
    pub(super) fn load(saves: &SaveStore) -> Self {
        let text = saves.store.read(LIST).ok().flatten().unwrap_or_default();
        Self(read_list(&text).unwrap_or_default())
    }

    pub fn recent(&self) -> impl Iterator<Item = &Score> {
        self.0.iter().take(RECENT).map(|entry| &entry.run)
    }

    pub fn has(&self, run: &Score) -> bool {
        self.0.iter().any(|entry| entry.run.id == run.id)
    }

    /// Keeps `link` in place of any earlier record of the run. Returns whatever the player should
    /// be told.
    pub fn keep(&mut self, saves: &mut SaveStore, run: Score, link: &str) -> Option<String> {
        (self.write(&*saves.store, run, link)).unwrap_or_else(|cause| saves.report_failure(cause))
    }

    fn write(
        &mut self,
        store: &dyn Store,
        run: Score,
        link: &str,
    ) -> Result<Option<String>, String> {
        let mut report = None;
        // Another tab may have added to it.
        let mut entries = match store.read(LIST)?.as_deref().map(read_list) {
            Some(None) => {
                let aside = format!("replays.set-aside-{}.json", run.id);
                store.rename(LIST, &aside)?;
                report = Some(format!(
                    "Your list of replays is damaged, and has been set aside as {}. The replays are still beside it.",
                    store.locate(&aside)
                ));
                Vec::new()
            }
            listed => listed.flatten().unwrap_or_default(),
        };
        store.write(&file_name(run.id), link)?;
        entries.retain(|entry| entry.run.id != run.id);
        entries.insert(
            0,
            Entry {
                run,
                bytes: link.len(),
            },
        );
        let dropped = prune(&mut entries);
        store.write(
            LIST,
            &serde_json::to_string(&entries).expect("it is plain data"),
        )?;
        self.0 = entries;
        (dropped.iter()).try_for_each(|entry| store.remove(&file_name(entry.run.id)))?;
        Ok(report)
    }
}

impl SaveStore {
    /// The error is whatever the player should be told.
    pub fn read_replay(&self, id: u64) -> Result<Replay, String> {
        let text = self.store.read(&file_name(id));
        let text = text.map_err(|cause| format!("Cannot read that replay: {cause}."))?;
        Replay::from_link(&text.ok_or("That replay is no longer kept.")?)
            .map_err(|refusal| format!("That replay {refusal}."))
    }
}

fn read_list(text: &str) -> Option<Vec<Entry>> {
    serde_json::from_str(text.trim_start_matches('\u{feff}')).ok()
}

/// Takes out those that are no longer worth their room. The newest always stays, and the best of a
/// table goes only when no other is left to go.
fn prune(entries: &mut Vec<Entry>) -> Vec<Entry> {
    let mut dropped = Vec::new();
    loop {
        let is_full = entries
            .iter()
            .map(|entry| entry.bytes.min(MAX_BYTES))
            .sum::<usize>()
            > MAX_BYTES;
        let first_spare = if is_full { 1 } else { RECENT };
        let spare = (first_spare..entries.len()).rfind(|&index| !is_a_best(entries, index));
        match spare.or((is_full && entries.len() > 1).then(|| entries.len() - 1)) {
            Some(index) => dropped.push(entries.remove(index)),
            None => return dropped,
        }
    }
}

/// Whether it leads its table, or the latest day's daily runs. A tie goes to the older, as in the
/// table. The newest is no rival, since a run in play may yet move to another table.
fn is_a_best(entries: &[Entry], index: usize) -> bool {
    let run = &entries[index].run;
    let others = || (entries.iter().map(|entry| &entry.run).zip(0..)).skip(1);
    let leads = |is_peer: &dyn Fn(&Score) -> bool| {
        others().all(|(other, place)| !is_peer(other) || (other.score, place) <= (run.score, index))
    };
    let latest_day = others().find_map(|(other, _)| other.daily);
    leads(&|other| other.table() == run.table())
        || (run.daily.is_some()
            && run.daily == latest_day
            && leads(&|other| other.daily == run.daily))
}
