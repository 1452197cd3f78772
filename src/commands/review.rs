//! `fourfive gomoku review` and `fourfive blocks review`.

use fourfive_arena::all_cores;
use fourfive_blocks_bot::{self as bot, Coverage, Move};
use fourfive_gomoku::{Game, Opened, Side, spell_moves};
use fourfive_gomoku_engine::{self as engine, Praise, Stop};
use fourfive_library::Departure;
use fourfive_text::{Describe, Text, percent, tr};
use indicatif::ProgressBar;
use serde_json::{Value, json};

use super::{Context, Failure, Report, drawing, position, replay, sim};
use crate::args::{GomokuReviewArgs, PlayerArgs};

pub(super) fn gomoku(args: &GomokuReviewArgs, context: &Context) -> Result<Report, Failure> {
    let (Opened { record, game, .. }, text) =
        (position::open(&args.position, context)?, context.text);
    let sides = args.side.map_or(Side::BOTH.to_vec(), |side| vec![side]);
    let brief = engine::Brief::of_record(&record, record.end(), &game, &sides);
    let review = with_bar(|show| {
        engine::review(&brief, coverage(args.every), &Stop::default(), &all_cores(), |review| {
            show(review.progress)
        })
    });
    let moments = review.mistakes.iter().map(|mistake| {
        let sentence = mistake.describe(text);
        let mut json = json!({
            "number": mistake.number,
            "side": mistake.side.name(),
            "played": mistake.played.to_string(),
            "better": mistake.better.to_string(),
            "reason": mistake.reason.code(),
            "text": sentence,
            "proved": mistake.reason.is_proved(),
            "already_lost": mistake.was_already_lost(),
            "chances": [thousandths(mistake.before), thousandths(mistake.after)],
        });
        let shown = game
            .after(mistake.reason.win().map_or(mistake.moves_before(), |_| mistake.moves_shown()));
        let mut sentences = vec![sentence];
        let line = match mistake.reason.win() {
            Some(win) => {
                json["line"] = spell_moves(&win.line).into();
                let blocks = (1..=win.line_to_show().len())
                    .flat_map(|moves| win.forbidden_blocks(shown.position(), moves));
                sentences
                    .extend(blocks.map(|(point, foul)| text.forbidden_block(point, foul.kind)));
                win.line_to_show().to_vec()
            }
            None => Vec::from_iter(mistake.better.point().map(fourfive_gomoku::Move::Place)),
        };
        sentences.dedup();
        let (better, sentence) = (text.better_step(mistake), sentences.join("\n"));
        (
            json,
            format!(
                "{} · {better}\n{sentence}\n\n{}",
                text.moment(mistake),
                drawing::line(&shown, &line)
            ),
        )
    });
    let mut report = report(moments, game.moves().len(), "chances", &review.chances, text);
    for Praise { side, accuracy, best_move } in review.praise {
        report.json["players"][side.name()] =
            json!({ "accuracy": thousandths(accuracy), "best_move": best_move });
        report.prose += &format!(
            "\n\n{}",
            tr!(
                text,
                "review-accuracy-of",
                side = side.describe(text),
                percent = percent(accuracy)
            )
        );
        if let Some(number) = best_move {
            let name = text.move_name(game.moves()[number - 1]);
            report.prose +=
                &format!(" · {}", tr!(text, "review-best-move", number = number, name = name));
        }
    }
    add_departures(&mut report, &game, &sides, context);
    Ok(report)
}

/// Where the game left the repertoire of each side. A library that cannot be read spoils no review.
fn add_departures(report: &mut Report, game: &Game, sides: &[Side], context: &Context) {
    let repertoire =
        pollster::block_on(fourfive_disk::open_library(&context.folders).repertoire(None));
    let (repertoire, text, mut all) = (repertoire.unwrap_or_default(), context.text, Vec::new());
    for (side, departure) in
        sides.iter().filter_map(|&side| Some((side, repertoire.departure(side, game)?)))
    {
        let heading = tr!(text, "repertoire-of", side = side.describe(text));
        report.prose += &format!("\n\n{heading}\n{}", departure.describe(text));
        let (by, number, known) = match departure {
            Departure::Own(number, known) => (Some("player"), number, known),
            Departure::Opponent(number) => (Some("opponent"), number, Vec::new()),
            Departure::Followed(number) => (None, number, Vec::new()),
        };
        let known = Vec::from_iter(known.iter().map(ToString::to_string));
        all.push(json!({ "side": side.name(), "left_by": by, "number": number, "known": known }));
    }
    report.json["repertoire"] = all.into();
}

pub(super) fn blocks(args: &PlayerArgs, every: bool, context: &Context) -> Result<Report, Failure> {
    let ((played, seat), text) = (replay::open(args, context)?, context.text);
    let pieces = Vec::from_iter(played.pieces(seat));
    let review = with_bar(|show| {
        bot::review(&pieces, seat, coverage(every), &Stop::default(), &all_cores(), |review| {
            show(review.progress)
        })
    });
    let moments = review.mistakes.iter().map(|mistake| {
        let sentence = mistake.describe(text);
        let json = json!({
            "number": mistake.number,
            "played": as_json(mistake.played),
            "better": as_json(mistake.better),
            "reason": mistake.reason.code(),
            "text": sentence,
            "proved": mistake.reason.is_proved(),
        });
        let piece = &pieces[mistake.number - 1];
        let (board, moves) = (piece.well.board(), [mistake.played, mistake.better]);
        let rows = moves
            .iter()
            .flat_map(|mv| mv.placement.cells)
            .map(|cell| cell.y as usize + 1)
            .fold(board.height(), usize::max);
        let [played, better] = moves.map(|mv| sim::draw_board(board, &mv.placement.cells, rows));
        let picture = match text.better_place(mistake, piece, &tr!(text, "review-on-the-right")) {
            Some(advice) => {
                let lines = played.lines().zip(better.lines());
                let boards =
                    Vec::from_iter(lines.map(|(played, better)| format!("{played}   {better}")));
                format!("{advice}\n\n{}", boards.join("\n"))
            }
            None => format!("\n{}", played.trim_end()),
        };
        (json, format!("{}\n{sentence}\n{picture}", text.piece_moment(mistake)))
    });
    let mut report = report(moments, pieces.len(), "room", &review.room, text);
    report.json["accuracy"] = review.accuracy.map(thousandths).into();
    report.json["best_piece"] = review.best_piece.into();
    for accuracy in review.accuracy.iter() {
        report.prose +=
            &format!("\n\n{}", tr!(text, "review-accuracy", percent = percent(*accuracy)));
    }
    Ok(report)
}

fn coverage(every: bool) -> Coverage {
    if every { Coverage::Every } else { Coverage::Worst }
}

fn as_json(mv: Move) -> Value {
    let mut cells = mv.placement.cells.map(|cell| [cell.x, cell.y]);
    cells.sort_unstable();
    json!({ "type": mv.kind().letter(), "cells": cells })
}

fn with_bar<T>(work: impl FnOnce(&dyn Fn(f32)) -> T) -> T {
    let bar = ProgressBar::new(100);
    let done = work(&|progress| bar.set_position((100.0 * progress) as u64));
    bar.finish_and_clear();
    done
}

pub(super) fn thousandths(share: f32) -> f64 {
    (f64::from(share) * 1000.0).round() / 1000.0
}

fn report(
    moments: impl Iterator<Item = (Value, String)>,
    moves: usize,
    graph_name: &str,
    graph: &[f32],
    text: &Text,
) -> Report {
    let (mistakes, paragraphs): (Vec<_>, Vec<_>) = moments.unzip();
    let prose = match (moves, &paragraphs[..]) {
        (0, _) => tr!(text, "review-no-moves"),
        (_, []) => tr!(text, "review-flawless"),
        _ => paragraphs.join("\n\n"),
    };
    let graph = Vec::from_iter(graph.iter().copied().map(thousandths));
    Report { json: json!({ "mistakes": mistakes, graph_name: graph }), prose }
}
