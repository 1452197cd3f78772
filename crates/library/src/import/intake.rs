//! Gathering new games into segments, and passing over duplicates.

use std::collections::HashSet;

use fourfive_gomoku::Opened;

use crate::games::{Batch, Filed};
use crate::{Backend, Fault, Library};

pub(crate) struct Intake<'a, B> {
    library: &'a mut Library<B>,
    collection: String,
    known: HashSet<[u8; 8]>,
    batch: Batch,
    seen: usize,
    stored: usize,
}

impl<'a, B: Backend> Intake<'a, B> {
    pub(crate) async fn begin(
        library: &'a mut Library<B>,
        collection: String,
    ) -> Result<Self, Fault> {
        let known = library.identities().await?;
        Ok(Self { library, collection, known, batch: Batch::default(), seen: 0, stored: 0 })
    }

    pub(crate) fn backend(&self) -> &B {
        &self.library.backend
    }

    /// Later games go into this one.
    pub(crate) async fn choose_collection(&mut self, name: &str) -> Result<(), Fault> {
        if name != self.collection {
            self.flush().await?;
            self.collection = name.into();
        }
        Ok(())
    }

    /// Says whether the game is new.
    pub(crate) async fn add(&mut self, opened: &Opened) -> Result<bool, Fault> {
        self.seen += 1;
        let identity = Filed::identity_of(opened);
        if !self.known.insert(identity) {
            return Ok(false);
        }
        self.batch.add(Filed::new(opened, identity));
        if self.batch.is_full() {
            self.flush().await?;
        }
        Ok(true)
    }

    pub(crate) async fn flush(&mut self) -> Result<(), Fault> {
        let batch = std::mem::take(&mut self.batch);
        self.stored += self.library.store(&self.collection, batch, &mut self.known).await?;
        Ok(())
    }

    pub(crate) fn seen(&self) -> usize {
        self.seen
    }

    /// The new games, and the duplicates.
    pub(crate) fn counts(&self) -> (usize, usize) {
        let added = self.stored + self.batch.len();
        (added, self.seen - added)
    }
}
