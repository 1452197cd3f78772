//! `fourfive blocks perft`.

use std::time::Instant;

use fourfive_blocks::{Board, Kind};
use fourfive_blocks_bot::{Spins, perft};
use fourfive_text::tr;
use serde_json::json;

use super::{Context, Failure, Report};
use crate::args::PerftArgs;

/// Any more could overflow the count, and would take centuries.
const LONGEST_QUEUE: usize = 12;

pub(super) fn run(args: &PerftArgs, context: &Context) -> Result<Report, Failure> {
    let text = context.text;
    let board = args
        .board
        .as_deref()
        .unwrap_or("")
        .parse::<Board>()
        .map_err(|fault| context.failure(fault))?;
    let letters = args.queue.chars().filter(|mark| !mark.is_whitespace() && !",，".contains(*mark));
    let queue = (1usize..).zip(letters).map(|(number, letter)| {
        Kind::from_letter(letter).ok_or_else(|| {
            Failure(tr!(text, "perft-bad-piece", number = number, word = letter.to_string()))
        })
    });
    let queue = queue.collect::<Result<Vec<_>, _>>()?;
    if !(1..=LONGEST_QUEUE).contains(&queue.len()) {
        return Err(Failure(tr!(
            text,
            "perft-bad-length",
            count = queue.len(),
            most = LONGEST_QUEUE
        )));
    }

    let began = Instant::now();
    let nodes =
        perft(&board, &queue, args.kicks, if args.spins { Spins::Counted } else { Spins::Ignored });
    let seconds = began.elapsed().as_secs_f64();
    let prose =
        tr!(text, "perft-result", nodes = nodes.to_string(), seconds = format!("{seconds:.3}"));
    Ok(Report { json: json!({ "nodes": nodes, "seconds": seconds }), prose })
}
