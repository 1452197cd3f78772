//! What Prometheus is told. Nothing in it is about any one player.

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

/// Clones share the figures.
#[derive(Clone)]
pub(crate) struct Metrics {
    pub(crate) connections: Gauge,
    pub(crate) rooms: Gauge,
    pub(crate) lag: Gauge,
    pub(crate) messages: Counter,
    pub(crate) refusals: Counter,
    pub(crate) results: Counter,
    pub(crate) failed_sign_ins: Counter,
    pub(crate) saves: Histogram,
}

impl Default for Metrics {
    fn default() -> Self {
        let (connections, rooms, lag, messages, refusals, results, failed_sign_ins) =
            Default::default();
        let saves = Histogram::new(exponential_buckets(0.001, 2.0, 12));
        Self { connections, rooms, lag, messages, refusals, results, failed_sign_ins, saves }
    }
}

impl Metrics {
    /// As OpenMetrics text.
    pub(crate) fn encode(&self) -> String {
        let (mut all, own, mut text) =
            (Registry::with_prefix("fourfive"), self.clone(), String::new());
        all.register("connections", "Open connections", own.connections);
        all.register("rooms", "Rooms that this server is running", own.rooms);
        all.register("lag_microseconds", "How long work has lately waited for a core", own.lag);
        all.register("messages", "Messages from visitors", own.messages);
        all.register("refusals", "Connections that were refused as busy", own.refusals);
        all.register("results", "Results of arranged games that were counted", own.results);
        all.register("failed_sign_ins", "Wrong passwords and recovery codes", own.failed_sign_ins);
        all.register("save_seconds", "From a change in a room until it is stored", own.saves);
        prometheus_client::encoding::text::encode(&mut text, &all).expect("a string takes it all");
        text
    }
}
