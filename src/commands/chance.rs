//! `fourfive blocks chance`.

use std::time::Instant;

use fourfive_blocks::Board;
use fourfive_blocks_bot::training::perfect_clear_chance;
use fourfive_text::tr;
use serde_json::json;

use super::{Context, Failure, Report};
use crate::args::ChanceArgs;

pub(super) fn run(args: &ChanceArgs, context: &Context) -> Result<Report, Failure> {
    let board =
        Board::parse(&args.board, args.rows.into()).map_err(|fault| context.failure(fault))?;
    let cells = usize::from(args.rows) * Board::WIDTH - board.tiles().count();
    if !cells.is_multiple_of(4) {
        return Err(Failure(tr!(context.text, "chance-bad-board", cells = cells)));
    }
    let began = Instant::now();
    let chance = perfect_clear_chance(&board, args.rows, args.hold, args.pieces.into(), args.kicks);
    let (solved, queues, seconds) = (chance.solved, chance.queues, began.elapsed().as_secs_f64());
    let prose = tr!(
        context.text,
        "chance-result",
        percent = format!("{:.2}", chance.percent()),
        solved = solved,
        queues = queues,
        seconds = format!("{seconds:.3}")
    );
    Ok(Report { json: json!({ "solved": solved, "queues": queues, "seconds": seconds }), prose })
}
