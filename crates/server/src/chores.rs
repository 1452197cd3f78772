//! What comes due with no visitor's asking. Every server does it all, and the database lets one win.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use crate::Shared;
use crate::database::{Database, Error, rooms};

const EVERY: Duration = Duration::from_millis(500);
const BETWEEN_COUNTS: u64 = 60;
const BETWEEN_CLEARINGS: u64 = 7200;

pub(crate) async fn run(shared: Arc<Shared>, database: Database) {
    for tick in 0.. {
        if shared.rooms.lease.is_sound() {
            shared.club.pair().await.map_err(Error::report).ok();
            shared.rooms.take_up_those_due().await.ok();
        }
        if tick % BETWEEN_COUNTS == 0 {
            shared.limits.forget_the_quiet();
            let count = database.access(rooms::count).await;
            count.into_iter().for_each(|count| shared.stored_rooms.store(count, Ordering::Relaxed));
        }
        // Not at the start, so that a server that was off for a month has its rooms for an hour.
        if tick % BETWEEN_CLEARINGS == BETWEEN_CLEARINGS - 1 {
            let outcomes =
                [database.access(rooms::forget_old).await, shared.club.forget_old().await];
            outcomes.into_iter().for_each(|outcome| _ = outcome.map_err(Error::report));
        }
        tokio::time::sleep(EVERY).await;
    }
}
