//! The threads that an engine may use. It starts none of its own, since a browser has none to give.

use alloc::boxed::Box;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// Work for another thread.
pub type Task<'a> = Box<dyn FnOnce() + Send + 'a>;

/// A host's way to run several things at once.
pub trait Pool: Send + Sync {
    /// Runs `own` on this thread and each of `helpers` on another, and waits for them all. Helpers
    /// for which there is no thread may be left out, so `own` must be able to do all the work.
    fn join(&self, helpers: Vec<Task>, own: &mut dyn FnMut());
}

/// The caller's thread and, unless it is the default, some helpers. Clones share the helpers.
#[derive(Clone, Default)]
pub struct Threads(Option<(usize, Arc<dyn Pool>)>);

impl Threads {
    /// With so many `helpers` from `pool`.
    pub fn new(helpers: usize, pool: impl Pool + 'static) -> Self {
        Self((helpers > 0).then(|| (helpers, Arc::new(pool) as _)))
    }

    /// How many there are, with the caller's.
    pub fn count(&self) -> usize {
        1 + self.0.as_ref().map_or(0, |(helpers, _)| *helpers)
    }

    /// As [`Pool::join`], with the result of `own`.
    pub fn join<T>(&self, helpers: Vec<Task>, own: impl FnOnce() -> T) -> T {
        let Some((_, pool)) = self.0.as_ref().filter(|_| !helpers.is_empty()) else { return own() };
        let (mut own, mut result) = (Some(own), None);
        pool.join(helpers, &mut || result = own.take().map(|own| own()));
        result.expect("a pool runs the caller's own work once")
    }

    /// The result of `work` on each of `items`, in their order. Each thread has a `scratch` of its own.
    pub fn map<T: Sync, Scratch, R: Send>(
        &self,
        items: &[T],
        scratch: impl Fn() -> Scratch + Sync,
        work: impl Fn(&mut Scratch, &T) -> R + Sync,
    ) -> Vec<R> {
        let next = AtomicUsize::new(0);
        let take_turns = &|| {
            let (mut own, mut done) = (None, Vec::new());
            loop {
                let index = next.fetch_add(1, Relaxed);
                let Some(item) = items.get(index) else { return done };
                done.push((index, work(own.get_or_insert_with(&scratch), item)));
            }
        };
        let mut shares = Vec::from_iter((1..self.count().min(items.len())).map(|_| Vec::new()));
        let helpers =
            shares.iter_mut().map(|share| Box::new(move || *share = take_turns()) as Task);
        let mut all = self.join(helpers.collect(), take_turns);
        all.extend(shares.into_iter().flatten());
        all.sort_unstable_by_key(|&(index, _)| index);
        all.into_iter().map(|(_, result)| result).collect()
    }
}
