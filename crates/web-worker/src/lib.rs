//! The engines inside a Web Worker, which `crates/web/shell/worker.ts` drives.
//!
//! They are a module apart from the page, so that one is built for speed and the other for size, and
//! no first visit waits for a search that it has not asked for.
#![cfg(target_family = "wasm")]

use std::time::Duration;

use fourfive_common::{Clock, Stop, Threads};
use fourfive_jobs::{Network, Worker, wire};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = shell)]
    fn tell(answer: &[u8]);
    #[wasm_bindgen(js_namespace = shell)]
    fn crashed(report: &str);
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds() -> f64;
}

/// One lane's engines.
#[wasm_bindgen]
pub struct Thinker(Worker);

#[wasm_bindgen]
impl Thinker {
    /// There is one in each worker.
    pub fn start() -> Self {
        std::panic::set_hook(Box::new(|panic| crashed(&panic.to_string())));
        Self(Worker::new(
            Clock(|| Duration::from_secs_f64(milliseconds() / 1000.0)),
            Threads::default(),
        ))
    }

    /// Call before the first job that needs that network.
    pub fn provide(name: &str, bytes: &[u8]) {
        Network::all().filter(|it| it.name() == name).for_each(|it| it.provide(bytes));
    }

    /// No message can reach a worker that is busy, so a job is stopped by ending the worker.
    pub fn work(&mut self, job: &[u8]) {
        self.0.work(wire::unpack(job), &Stop::default(), |answer| tell(&wire::pack(&answer)));
    }
}
