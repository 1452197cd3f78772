//! `fourfive blocks verify`, `fumen` and `to-fumen`.

use std::io::{self, Read};
use std::num::NonZeroUsize;
use std::path::Path;

use fourfive_blocks::{Cell, Fumen, Loss, Page, Performance, Replay, Round, Seat, State};
use fourfive_disk::read_replay;
use fourfive_store::Summary;
use fourfive_text::{Describe, Text, clock_time, tr};
use serde_json::{Value, json};

use super::{Context, Failure, Report, sim};
use crate::args::PlayerArgs;

pub(super) fn verify(file: &Path, context: &Context) -> Result<Report, Failure> {
    let game = read_replay(file).map_err(|fault| context.failure(fault))?;
    let (state, well, text) = (game.state(), game.well(), context.text);
    let replay = Replay::new(game.recording().clone());
    let json = json!({
        "ok": true,
        "mode": state.setup().mode.name(),
        "score": well.score(),
        "lines": well.lines(),
        "pieces": well.pieces(),
        "seconds": state.time_played().as_secs_f64(),
        "finished": state.is_over(),
        "rounds": Vec::from_iter(replay.rounds().iter().map(|round| round_as_json(round, state))),
    });
    let summary = Summary::of_blocks(&game);
    let mut lines = vec![tr!(text, "replay-sound"), summary.title(text), summary.progress(text)];
    if state.players().len() > 1 {
        lines.extend(
            (1..).zip(replay.rounds()).map(|(number, round)| describe(number, round, state, text)),
        );
    }
    Ok(Report { json, prose: lines.join("\n") })
}

fn round_as_json(round: &Round, state: &State) -> Value {
    let player = |seat: Seat| {
        let Performance { score, lines, pieces, attack, .. } = round.players[seat as usize];
        json!({ "score": score, "lines": lines, "pieces": pieces, "attack": attack })
    };
    json!({
        "seconds": round.players[0].time.as_secs_f64(),
        "winner": round.winner.map(|seat| seat as u8 + 1),
        "players": Vec::from_iter(state.seats().map(player)),
    })
}

fn describe(number: usize, round: &Round, state: &State, text: &Text) -> String {
    let time = clock_time(round.players[0].time, 1);
    let heading = match round.winner {
        Some(seat) => {
            tr!(text, "replay-round-won", round = number, time = time, player = seat as u8 + 1)
        }
        None => tr!(text, "replay-round", round = number, time = time),
    };
    let players = state.seats().map(|seat| {
        let Performance { score, lines, pieces, attack, .. } = round.players[seat as usize];
        tr!(
            text,
            "replay-round-player",
            player = seat as u8 + 1,
            score = score,
            lines = lines,
            pieces = pieces,
            attack = attack
        )
    });
    format!("\n{heading}\n  {}", Vec::from_iter(players).join("\n  "))
}

/// The replay, and the seat in it that is asked for.
pub(super) fn open(args: &PlayerArgs, context: &Context) -> Result<(Replay, Seat), Failure> {
    let game = read_replay(&args.replay).map_err(|fault| context.failure(fault))?;
    let Some(seat) = game.state().seats().nth(usize::from(args.player) - 1) else {
        let file = args.replay.display().to_string();
        return Err(Failure(tr!(context.text, "review-one-player", file = file)));
    };
    Ok((Replay::new(game.recording().clone()), seat))
}

pub(super) fn to_fumen(
    args: &PlayerArgs,
    round: Option<NonZeroUsize>,
    context: &Context,
) -> Result<Report, Failure> {
    let ((replay, seat), text) = (open(args, context)?, context.text);
    let export =
        Fumen::of_game(&replay, seat, round.map(|round| round.get() - 1)).ok_or_else(|| {
            let (file, count) = (args.replay.display().to_string(), replay.rounds().len());
            let round = round.map_or(1, NonZeroUsize::get);
            Failure(tr!(text, "replay-no-round", file = file, round = round, count = count))
        })?;
    let prose = export.fumen.to_string();
    let mut json = json!({ "fumen": prose, "pages": export.fumen.pages().len(), "cropped": [], "left_out": 0 });
    for loss in export.losses {
        context.warn(&loss.describe(text));
        match loss {
            Loss::Cropped(runs) => json["cropped"] = runs.into_iter().flatten().collect(),
            Loss::LeftOut(pages) => json["left_out"] = pages.count().into(),
        }
    }
    Ok(Report { json, prose })
}

pub(super) fn fumen(given: &str, context: &Context) -> Result<Report, Failure> {
    let mut piped = Vec::new();
    if given == "-" {
        let read = io::stdin().take(2 * Fumen::MOST_BYTES as u64 + 4).read_to_end(&mut piped);
        read.map_err(|cause| {
            let (file, cause) = (tr!(context.text, "standard-input"), cause.describe(context.text));
            Failure(tr!(context.text, "cannot-read", file = file, cause = cause))
        })?;
    }
    let text = if given == "-" { fourfive_gomoku::decode_text(&piped) } else { given.into() };
    let fumen: Fumen = text.parse().map_err(|fault| context.failure(fault))?;
    let (pages, text) = (fumen.pages(), context.text);
    let drawn = (1..).zip(pages).map(|(number, page): (usize, &Page)| {
        let cells = cells(page);
        let height = page.field.height().max(4);
        let heading = tr!(text, "fumen-page", number = number, count = pages.len());
        format!("{heading}  {}\n{}", page.comment, sim::draw_board(&page.field, &cells, height))
    });
    let json = json!({ "pages": Vec::from_iter(pages.iter().map(as_json)) });
    Ok(Report { json, prose: Vec::from_iter(drawn).join("\n\n") })
}

fn cells(page: &Page) -> Vec<Cell> {
    page.piece.map_or(Vec::new(), |placement| placement.cells.to_vec())
}

fn as_json(page: &Page) -> Value {
    let piece = page.piece.map(|placement| {
        json!({ "type": placement.piece.kind.letter(), "cells": placement.cells.map(|cell| [cell.x, cell.y]) })
    });
    json!({ "field": page.field.lowest_text_rows(page.field.height()), "piece": piece, "comment": *page.comment })
}
