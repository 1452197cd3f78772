//! `fourfive gomoku engine` and `fourfive bench`.

use std::io;

use fourfive_gomoku_engine::serve;
use fourfive_text::tr;
use serde_json::json;

use super::{Context, Failure, Report};
use crate::args::EngineArgs;
use crate::console;

pub(super) fn run(args: &EngineArgs, context: &Context) -> Result<(), Failure> {
    console::written(serve(io::stdin(), io::stdout(), args.level), context.text)
}

pub(super) fn bench(context: &Context) -> Report {
    let bench = fourfive_gomoku_engine::bench();
    let seconds = bench.time.as_secs_f64();
    let speed = (bench.nodes as f64 / seconds) as u64;
    let json = json!({ "gomoku": { "nodes": bench.nodes, "seconds": seconds, "nodes_per_second": speed } });
    let (nodes, seconds, speed) =
        (bench.nodes.to_string(), format!("{seconds:.2}"), speed.to_string());
    Report {
        json,
        prose: tr!(context.text, "bench-gomoku", nodes = nodes, seconds = seconds, speed = speed),
    }
}
