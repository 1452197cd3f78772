//! Keeping the study board's unsaved changes, so that they come back after a quit or a kill.

use std::time::Duration;

use fourfive_store::{Draft, Slot};

use super::App;
use crate::study;

/// A record of more nodes is too slow to copy at every change, and is kept at intervals.
const MANY_NODES: usize = 50_000;
const INTERVAL: Duration = Duration::from_secs(5);
const LONGEST_WAIT_AT_QUITTING: Duration = Duration::from_secs(2);

/// The draft of the board, while it has unsaved changes.
#[derive(Clone, Copy)]
pub(super) struct Kept {
    slot: Slot,
    revision: u64,
    at: Duration,
}

impl App {
    pub(super) fn recover_study(&mut self, slot: Slot, draft: Draft) {
        // With another board open by now, the draft stays on the disk for the next start.
        if self.study.is_none() {
            let study = self.study.insert(study::Controller::recovered(draft));
            self.draft = Some(Kept { slot, revision: study.revision(), at: self.now });
        }
    }

    pub(super) fn keep_study(&mut self, is_last_chance: bool) {
        let Some(study) = self.study.as_ref().filter(|study| study.has_unsaved_changes()) else {
            return self
                .draft
                .take()
                .into_iter()
                .for_each(|kept| self.store.discard_draft(kept.slot));
        };
        if let Some(kept) = self.draft {
            if kept.revision == study.revision() {
                return;
            }
            let wait = (kept.at + INTERVAL).saturating_sub(self.now);
            if !is_last_chance && !wait.is_zero() && study.record().walk().nth(MANY_NODES).is_some()
            {
                return self.ctx.request_repaint_after(wait);
            }
        }
        let slot = self.draft.map_or_else(|| self.store.new_slot(), |kept| kept.slot);
        self.draft = Some(Kept { slot, revision: study.revision(), at: self.now });
        self.store.keep_draft(slot, study.draft());
    }

    /// Whether quitting now would lose changes, which it does only if the disk has refused them.
    pub(super) fn would_lose_study(&mut self) -> bool {
        self.keep_study(true);
        self.draft.is_some() && !self.store.flush_drafts(LONGEST_WAIT_AT_QUITTING)
    }
}
