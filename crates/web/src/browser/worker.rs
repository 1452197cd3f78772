//! The worker's end of the engines.

use fourfive_common::{Clock, Stop, Threads};
use fourfive_jobs::{Network, Worker, wire};
use wasm_bindgen::prelude::*;

use super::shell;

/// One lane's engines, inside a Web Worker.
#[wasm_bindgen]
pub struct Thinker(Worker);

#[wasm_bindgen]
impl Thinker {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        shell::report_panics();
        Self(Worker::new(Clock(shell::now), Threads::default()))
    }

    /// Call before the first job that needs that network.
    pub fn provide(name: &str, bytes: &[u8]) {
        Network::ALL.into_iter().filter(|it| it.name() == name).for_each(|it| it.provide(bytes));
    }

    /// No message can reach a worker that is busy, so a job is stopped by ending the worker.
    pub fn work(&mut self, job: &[u8]) {
        self.0
            .work(wire::unpack(job), &Stop::default(), |answer| shell::tell(&wire::pack(&answer)));
    }
}
