//! The thread that writes drafts. It is not the history's, since a large record takes long to write
//! and a move must not wait for it.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use fourfive_store::{Draft, Reply, Slot, Trouble};

use crate::drafts::Drafts;

const RETRY_AFTER: Duration = Duration::from_secs(5);

enum Request {
    Recover(Slot),
    /// With none, the draft is discarded.
    Keep(Slot, Option<Box<Draft>>),
    /// Answered once all before it has been tried.
    Flush(Sender<bool>),
}

/// Dropping it waits for the work that is left.
pub(crate) struct DraftKeeper(Option<(Sender<Request>, JoinHandle<()>)>);

impl DraftKeeper {
    pub(crate) fn start(folder: PathBuf, reply: impl Fn(Reply) + Send + 'static) -> Self {
        let (requests, inbox) = mpsc::channel();
        Self(Some((requests, thread::spawn(move || run(Drafts::new(folder), &inbox, reply)))))
    }

    pub(crate) fn recover(&self, slot: Slot) {
        self.ask(Request::Recover(slot));
    }

    pub(crate) fn keep(&self, slot: Slot, draft: Option<Draft>) {
        self.ask(Request::Keep(slot, draft.map(Box::new)));
    }

    /// Says whether every draft is on the disk, after waiting at most `most`.
    pub(crate) fn flush(&self, most: Duration) -> bool {
        let (done, answer) = mpsc::channel();
        self.ask(Request::Flush(done));
        answer.recv_timeout(most) == Ok(true)
    }

    fn ask(&self, request: Request) {
        self.0.as_ref().and_then(|(requests, _)| requests.send(request).ok());
    }
}

impl Drop for DraftKeeper {
    fn drop(&mut self) {
        if let Some((requests, thread)) = self.0.take() {
            drop(requests);
            thread.join().ok();
        }
    }
}

fn run(mut drafts: Drafts, requests: &Receiver<Request>, reply: impl Fn(Reply)) {
    let (mut unwritten, mut is_failing) = (BTreeMap::<Slot, Box<Draft>>::new(), false);
    loop {
        let first =
            requests.recv_timeout(if unwritten.is_empty() { Duration::MAX } else { RETRY_AFTER });
        let is_last = matches!(first, Err(RecvTimeoutError::Disconnected));
        let (mut notices, mut waiting) = (Vec::new(), Vec::new());
        // Of several states of one board, only the latest is written.
        for request in first.into_iter().chain(requests.try_iter()) {
            match request {
                Request::Recover(slot) => {
                    if let Some(draft) = drafts.recover(slot, &mut notices) {
                        reply(Reply::Draft(slot, draft.into()));
                    }
                }
                Request::Keep(slot, Some(draft)) => _ = unwritten.insert(slot, draft),
                Request::Keep(slot, None) => {
                    unwritten.remove(&slot);
                    drafts.discard(slot);
                }
                Request::Flush(done) => waiting.push(done),
            }
        }
        let was_failing = is_failing;
        unwritten.retain(|&slot, draft| {
            let fault = drafts.write(slot, draft).err();
            // A fault is told when it begins, not at every save that it spoils.
            if !std::mem::replace(&mut is_failing, fault.is_some()) {
                notices.extend(fault);
            }
            is_failing
        });
        is_failing = !unwritten.is_empty();
        if was_failing && !is_failing {
            reply(Reply::Mended(Trouble::Saving(drafts.folder().to_owned())));
        }
        notices.into_iter().map(Reply::Notice).for_each(&reply);
        waiting.into_iter().for_each(|done| _ = done.send(unwritten.is_empty()));
        if is_last {
            return;
        }
    }
}
