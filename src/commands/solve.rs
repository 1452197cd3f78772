//! `fourfive gomoku solve`.

use fourfive_arena::{CLOCK, threads};
use fourfive_gomoku::{Game, Move, Opened, spell_moves};
use fourfive_gomoku_engine::{Engine, Limits, Solution};
use fourfive_text::{Describe, Text, tr};
use serde_json::json;

use super::{Context, Failure, Report, drawing, position};
use crate::args::SolveArgs;

pub(super) fn run(args: &SolveArgs, context: &Context) -> Result<Report, Failure> {
    let Opened { game, .. } = position::open(&args.position, context)?;
    let (text, limits) = (context.text, Limits::time(args.time, CLOCK));
    // The board decides: a game that was resigned can still be asked about.
    let solution = if args.vcf {
        Engine::new(0).solve_by_fours(game.position(), &limits)
    } else {
        let mut engine = Engine::default();
        engine.set_threads(threads(args.threads));
        engine.solve(game.position(), &limits)
    };
    let side = game.position().turn().describe(text);
    let (json, verdict) = match &solution {
        Solution::Win(line) => return Ok(win(&game, line, args.vcf, text)),
        Solution::None if args.vcf => (json!({ "result": "none" }), "solve-no-fours"),
        Solution::None => (json!({ "result": "none" }), "solve-none"),
        Solution::Unknown => (json!({ "result": "unknown" }), "solve-unknown"),
    };
    let verdict = tr!(text, verdict, side = side, seconds = args.time.as_secs_f64().to_string());
    Ok(Report { json, prose: format!("{}\n\n{verdict}", drawing::board(&game, &[])) })
}

fn win(game: &Game, line: &[Move], is_by_fours: bool, text: &Text) -> Report {
    let (side, before_five) = (game.position().turn().describe(text), line.len() / 2);
    let mut json =
        json!({ "result": "win", "move": line[0].to_string(), "line": spell_moves(line) });
    let verdict = if is_by_fours {
        json["fours"] = before_five.into();
        tr!(text, "solve-fours", side = side, count = before_five)
    } else {
        tr!(text, "solve-win", side = side, count = before_five + 1)
    };
    let moves = Vec::from_iter((1..).zip(line).map(|(number, mv)| format!("{number}. {mv}")));
    Report {
        json,
        prose: format!("{}\n\n{verdict}\n{}", drawing::line(game, line), moves.join("  ")),
    }
}
