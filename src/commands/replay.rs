//! `fourfive blocks verify` and `fourfive blocks fumen`.

use std::io::{self, Read};
use std::path::Path;

use fourfive_blocks::{Cell, Fumen, Page};
use fourfive_store::{Summary, read_replay};
use fourfive_text::{Describe, tr};
use serde_json::{Value, json};

use super::{Context, Failure, Report, sim};

pub(super) fn verify(file: &Path, context: &Context) -> Result<Report, Failure> {
    let game = read_replay(file).map_err(|fault| context.failure(fault))?;
    let (state, well, text) = (game.state(), game.well(), context.text);
    let json = json!({
        "ok": true,
        "mode": state.setup().mode.name(),
        "score": well.score(),
        "lines": well.lines(),
        "pieces": well.pieces(),
        "seconds": state.time_played().as_secs_f64(),
        "finished": state.is_over(),
    });
    let summary = Summary::of_blocks(&game);
    let prose = format!(
        "{}\n{}\n{}",
        tr!(text, "replay-sound"),
        summary.title(text),
        summary.progress(text)
    );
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
