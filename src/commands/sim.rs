//! `fourfive blocks sim`.

use fourfive_blocks::{Board, Cell, SimError, Well, simulate};
use fourfive_text::{Describe, Text, tr};
use serde_json::json;

use super::{Context, Failure, Report};
use crate::args::SimArgs;

pub(super) fn run(args: &SimArgs, context: &Context) -> Result<Report, Failure> {
    let board: Board =
        args.board.as_deref().unwrap_or("").parse().map_err(|fault| context.failure(fault))?;
    let actions = args.actions.as_deref().unwrap_or("");
    let well = simulate(args.rules, board, &args.pieces, actions).map_err(|fault| {
        let said = fault.describe(context.text);
        if !matches!(fault, SimError::BadAction { .. }) {
            return Failure(said);
        }
        let known: Vec<&str> = args.rules.actions().iter().map(|action| action.name()).collect();
        Failure(tr!(
            context.text,
            "sim-known-actions",
            fault = said,
            rules = args.rules.name(),
            actions = known.join(" ")
        ))
    })?;

    let mut active: Vec<Cell> = well.active().map(|(_, cells)| cells.to_vec()).unwrap_or_default();
    active.sort();
    let json = json!({
        "board": well.board().text_rows(),
        "active": active.iter().map(|cell| [cell.x, cell.y]).collect::<Vec<_>>(),
        "score": well.score(),
        "lines": well.lines(),
        "level": well.level(),
        "over": well.is_over(),
    });
    Ok(Report { json, prose: draw(&well, &active, context.text) })
}

/// The well, with locked cells as letters and the falling piece as `@`.
fn draw(well: &Well, active: &[Cell], text: &Text) -> String {
    let mut lines = Vec::new();
    for (row, y) in well.board().text_rows().iter().zip((0..Board::WELL_HEIGHT as i8).rev()) {
        let mark = |(x, locked)| {
            if active.contains(&Cell::new(x, y)) { ['@', ' '] } else { [locked, ' '] }
        };
        lines.push(format!("| {}|", (0..).zip(row.chars()).flat_map(mark).collect::<String>()));
    }
    lines.push(format!("+{}+", "-".repeat(2 * Board::WIDTH + 1)));
    lines.push(tr!(
        text,
        "sim-figures",
        score = well.score(),
        lines = well.lines(),
        level = well.level()
    ));
    lines.extend(well.is_over().then(|| tr!(text, "game-over")));
    lines.join("\n")
}
