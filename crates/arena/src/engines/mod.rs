//! A window's jobs, done on threads.

mod outside;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread::{self, JoinHandle};

use fourfive_common::Stop;
use fourfive_jobs::{Answer, Job, JobId, Lane, Order, Runner, Worker};

use self::outside::Outside;
use crate::{CLOCK, all_cores};

/// A job as its lane's thread sees it.
struct Queued {
    order: Order,
    stop: Stop,
    answers: Sender<Answer>,
}

/// A job whose answers are wanted. Each has a channel of its own, so that none can be taken for
/// another's. Dropping it stops the job.
struct Awaited {
    id: JobId,
    lane: Lane,
    stop: Stop,
    answers: Receiver<Answer>,
}

impl Drop for Awaited {
    fn drop(&mut self) {
        self.stop.raise();
    }
}

/// Does jobs with the built-in engines, and with outside programs for the seats that have them.
/// Dropping it ends every thread and program, and waits until they have ended.
pub struct Engines {
    wake: Arc<dyn Fn() + Send + Sync>,
    /// Each is started for its first job.
    lanes: HashMap<Lane, (Sender<Queued>, JoinHandle<()>)>,
    awaited: Vec<Awaited>,
}

impl Engines {
    /// `wake` is called, on another thread, whenever an answer is waiting.
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self { wake: Arc::new(wake), lanes: HashMap::new(), awaited: Vec::new() }
    }
}

impl Runner<Order, Answer> for Engines {
    fn start(&mut self, id: JobId, order: Order) {
        let (lane, stop, (sender, answers)) = (order.job.lane(), Stop::default(), mpsc::channel());
        if matches!(order.job, Job::Rest(_)) {
            // A rest is not awaited, and so cannot be stopped and leave a program running.
            self.awaited.retain(|job| job.lane != lane);
            if !self.lanes.contains_key(&lane) {
                return;
            }
        } else {
            self.awaited.push(Awaited { id, lane, stop: stop.clone(), answers });
        }
        let (queue, _) = self.lanes.entry(lane).or_insert_with(|| {
            let ((queue, jobs), wake) = (mpsc::channel(), Arc::clone(&self.wake));
            (queue, thread::spawn(move || work(&jobs, &*wake)))
        });
        queue.send(Queued { order, stop, answers: sender }).ok();
    }

    fn stop(&mut self, id: JobId) {
        self.awaited.retain(|job| job.id != id);
    }

    fn answer(&mut self) -> Option<(JobId, Answer)> {
        let mut index = 0;
        while let Some(job) = self.awaited.get(index) {
            match job.answers.try_recv() {
                Ok(answer) => return Some((job.id, answer)),
                Err(TryRecvError::Empty) => index += 1,
                Err(TryRecvError::Disconnected) => drop(self.awaited.remove(index)),
            }
        }
        None
    }
}

impl Drop for Engines {
    fn drop(&mut self) {
        self.awaited.clear();
        // Every queue is closed before any thread is waited for, so that they end side by side.
        let threads = Vec::from_iter(self.lanes.drain().map(|(_, (_, thread))| thread));
        threads.into_iter().for_each(|thread| drop(thread.join()));
    }
}

/// The life of a lane's thread.
fn work(jobs: &Receiver<Queued>, wake: &dyn Fn()) {
    let (mut worker, mut outside) = (Worker::new(CLOCK, all_cores()), Outside::default());
    for Queued { order, stop, answers } in jobs.iter().filter(|job| !job.stop.is_raised()) {
        let tell = |answer| {
            if answers.send(answer).is_ok() {
                wake();
            }
        };
        match outside.play(&order, &stop) {
            Some(answer) => tell(answer),
            None => worker.work(order.job, &stop, tell),
        }
    }
}
