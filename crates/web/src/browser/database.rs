//! IndexedDB as tables of text. What it has not taken stays here, is read from here, and is tried again.

use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use fourfive_store::{Notice, Reply, Trouble};
use serde::{Deserialize, Serialize};
use wasm_bindgen_futures::spawn_local;

use super::shell;

const RETRY_AFTER_MILLIS: f64 = 5000.0;

/// `docs/web.md` says what each holds.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Table {
    Heads,
    Games,
    Settings,
    Drafts,
}

/// With no text, the row is removed.
pub(super) type Change = (Table, String, Option<String>);

/// What the shell found when it opened the store.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Contents {
    pub(super) heads: Vec<(String, String)>,
    pub(super) settings: Vec<(String, String)>,
    /// The newest first.
    pub(super) drafts: Vec<String>,
    /// Why it could not be opened.
    fault: Option<String>,
    is_newer: bool,
}

#[derive(Default)]
struct State {
    /// Each with the number of its write.
    unsaved: BTreeMap<(Table, String), (u64, Option<String>)>,
    writes: u64,
    is_failing: bool,
    replies: VecDeque<Reply>,
}

/// Clones share one state.
#[derive(Clone, Default)]
pub(super) struct Database(Rc<RefCell<State>>);

impl Database {
    pub(super) fn new(contents: &Contents) -> Self {
        let database = Self::default();
        if contents.is_newer {
            database.0.borrow_mut().is_failing = true;
            database.reply(Reply::Notice(Notice::StoreNewer));
        } else if let Some(cause) = &contents.fault {
            database.fail(cause.clone());
        }
        database
    }

    pub(super) fn reply(&self, reply: Reply) {
        self.0.borrow_mut().replies.push_back(reply);
        shell::wake(0.0);
    }

    pub(super) fn take_reply(&self) -> Option<Reply> {
        self.0.borrow_mut().replies.pop_front()
    }

    pub(super) fn is_failing(&self) -> bool {
        self.0.borrow().is_failing
    }

    /// Begins one transaction at once, so that it outlives a page that is closing. If it `is_urgent`,
    /// no frame is shown until it is done.
    pub(super) fn write(&self, changes: Vec<Change>, is_urgent: bool) {
        if changes.is_empty() {
            return;
        }
        let (json, mut state) = (json(&changes), self.0.borrow_mut());
        state.writes += 1;
        let (number, this) = (state.writes, self.clone());
        let keys = Vec::from_iter(changes.iter().map(|(table, key, _)| (*table, key.clone())));
        state
            .unsaved
            .extend(changes.into_iter().map(|(table, key, text)| ((table, key), (number, text))));
        if !state.is_failing {
            let written = shell::write(&json, is_urgent);
            spawn_local(async move {
                match shell::outcome(written).await {
                    Ok(_) => this.forget(keys, number),
                    Err(cause) => this.fail(cause),
                }
            });
        }
    }

    /// Each row's text, if it has any.
    pub(super) async fn read(
        &self,
        table: Table,
        keys: &[String],
    ) -> Result<Vec<Option<String>>, String> {
        let own = |key: &String| {
            self.0.borrow().unsaved.get(&(table, key.clone())).map(|row| row.1.clone())
        };
        let own = Vec::from_iter(keys.iter().map(own));
        if own.iter().all(Option::is_some) {
            return Ok(own.into_iter().flatten().collect());
        }
        let stored = shell::outcome(shell::read(&json(&(table, keys)))).await?;
        let stored = js_sys::Array::from(&stored);
        Ok(own
            .into_iter()
            .zip(stored)
            .map(|(own, stored)| own.unwrap_or(stored.as_string()))
            .collect())
    }

    fn forget(&self, keys: Vec<(Table, String)>, up_to: u64) {
        let unsaved = &mut self.0.borrow_mut().unsaved;
        for key in keys {
            if unsaved.get(&key).is_some_and(|&(number, _)| number <= up_to) {
                unsaved.remove(&key);
            }
        }
    }

    /// The player is told once, and not at every save that it spoils.
    fn fail(&self, cause: String) {
        if !std::mem::replace(&mut self.0.borrow_mut().is_failing, true) {
            self.reply(Reply::Notice(Notice::StoreRefused(cause)));
            spawn_local(self.clone().retry());
        }
    }

    async fn retry(self) {
        shell::outcome(shell::sleep(RETRY_AFTER_MILLIS)).await.ok();
        loop {
            let (rows, number) = {
                let state = self.0.borrow();
                let rows = state
                    .unsaved
                    .iter()
                    .map(|((table, key), (_, text))| (*table, key.clone(), text.clone()));
                (Vec::from_iter(rows), state.writes)
            };
            if shell::outcome(shell::write(&json(&rows), false)).await.is_err() {
                shell::outcome(shell::sleep(RETRY_AFTER_MILLIS)).await.ok();
                continue;
            }
            self.forget(rows.into_iter().map(|(table, key, _)| (table, key)).collect(), number);
            if self.0.borrow().unsaved.is_empty() {
                self.0.borrow_mut().is_failing = false;
                return self.reply(Reply::Mended(Trouble::Store));
            }
        }
    }
}

pub(super) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every key is a string")
}
