//! `fourfive bench`.

use fourfive_arena::CLOCK;
use fourfive_text::tr;
use serde_json::json;

use super::{Context, Report};

pub(super) fn run(context: &Context) -> Report {
    let (gomoku, blocks) =
        (fourfive_gomoku_engine::bench(CLOCK), fourfive_blocks_bot::bench(CLOCK));
    let (mut json, mut lines) = (json!({}), Vec::new());
    for (game, nodes, time) in
        [("gomoku", gomoku.nodes, gomoku.time), ("blocks", blocks.nodes, blocks.time)]
    {
        let seconds = time.as_secs_f64();
        let speed = (nodes as f64 / seconds) as u64;
        json[game] = json!({ "nodes": nodes, "seconds": seconds, "nodes_per_second": speed });
        let (nodes, seconds, speed) =
            (nodes.to_string(), format!("{seconds:.2}"), speed.to_string());
        let game = tr!(context.text, game);
        lines.push(tr!(
            context.text,
            "bench-result",
            game = game,
            nodes = nodes,
            seconds = seconds,
            speed = speed
        ));
    }
    Report { json, prose: lines.join("\n") }
}
