//! This server's right to write its rooms, which it must keep renewing.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use fourfive_protocol::Key;
use tokio::sync::watch;

use crate::database::{Database, Result, rooms};
use crate::secrets::new_key;

/// How long the rooms of a server that has died wait for another.
const AMONG_SEVERAL: Duration = Duration::from_secs(4);
/// Nobody waits for this one but a room with no visitor.
const ALONE: Duration = Duration::from_secs(30);

pub(crate) struct Lease {
    database: Database,
    /// This server's name on the bus.
    server: Key,
    term: Duration,
    /// The id under which it writes. There is none once it is stopping.
    pub(super) holder: watch::Sender<Option<Key>>,
    is_renewed: AtomicBool,
}

impl Lease {
    pub(crate) async fn begin(database: Database, server: Key, is_alone: bool) -> Result<Self> {
        let term = if is_alone { ALONE } else { AMONG_SEVERAL };
        let (holder, is_renewed) = (watch::Sender::new(Some(new_key())), true.into());
        let lease = Self { database, server, term, holder, is_renewed };
        lease.begin_again().await?;
        Ok(lease)
    }

    pub(super) fn holder(&self) -> Option<Key> {
        *self.holder.borrow()
    }

    /// Whether the database answered the last time, and the server is not stopping.
    pub(crate) fn is_sound(&self) -> bool {
        self.is_renewed.load(Ordering::Relaxed) && self.holder().is_some()
    }

    pub(crate) async fn keep(&self) {
        while let Some(holder) = self.holder() {
            let term = self.term;
            let renewal = match self
                .database
                .access(move |sql| rooms::renew_lease(sql, holder, term))
                .await
            {
                Ok(false) => {
                    tracing::warn!("the lease has expired, and its rooms are given up");
                    self.begin_again().await
                }
                renewal => renewal.map(drop),
            };
            self.is_renewed
                .store(renewal.map_err(|cause| cause.report()).is_ok(), Ordering::Relaxed);
            tokio::time::sleep(self.term / 5).await;
        }
    }

    /// Under a new id, which ends every room that was held under the old: another server may have it.
    async fn begin_again(&self) -> Result<()> {
        let (holder, server, term) = (new_key(), self.server, self.term);
        self.database.access(move |sql| rooms::begin_lease(sql, holder, server, term)).await?;
        self.holder.send_modify(|old| *old = old.and(Some(holder)));
        Ok(())
    }

    /// Has every room store itself and stop, and then lets any server take them at once.
    pub(crate) async fn end(&self) {
        let Some(holder) = self.holder.send_replace(None) else { return };
        self.holder.closed().await;
        self.database
            .access(move |sql| rooms::end_lease(sql, holder))
            .await
            .map_err(|cause| cause.report())
            .ok();
    }
}
