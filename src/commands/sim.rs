//! `fourfive blocks sim`.

use fourfive_blocks::{Board, Cell, Kind, Mode, Rules, Setup, SimError, Well, simulate_from};
use fourfive_text::{Describe, Text, tr};
use serde_json::json;

use super::{Context, Failure, Report};
use crate::args::SimArgs;

pub(super) fn run(args: &SimArgs, context: &Context) -> Result<Report, Failure> {
    let rules = rules_for(Mode::Marathon, &args.rules, context)?;
    let mut setup = Setup { kicks: args.kicks, ..Setup::new(Mode::Marathon, 0).under(rules) };
    if let Some(level) = args.level {
        if !rules.levels.choices().is_some_and(|levels| levels.contains(&level)) {
            return Err(Failure(tr!(context.text, "rules-bad-level", level = level)));
        }
        setup.level = level;
    }
    let board = Board::parse(args.board.as_deref().unwrap_or(""), rules.height());
    let board = board.map_err(|fault| context.failure(fault))?;
    let actions = args.actions.as_deref().unwrap_or("");
    let well = simulate_from(setup, board, &args.pieces, actions).map_err(|fault| {
        let said = fault.describe(context.text);
        if !matches!(fault, SimError::BadAction { .. }) {
            return Failure(said);
        }
        let known: Vec<&str> = rules.actions(args.kicks).map(|action| action.name()).collect();
        Failure(tr!(
            context.text,
            "sim-known-actions",
            fault = said,
            rules = rules.to_string(),
            actions = known.join(" ")
        ))
    })?;

    let mut active: Vec<Cell> = well.active().map(|(_, cells)| cells.to_vec()).unwrap_or_default();
    active.sort();
    let mut json = json!({
        "board": well.board().text_rows(),
        "active": active.iter().map(|cell| [cell.x, cell.y]).collect::<Vec<_>>(),
        "score": well.score(),
        "lines": well.lines(),
        "level": well.level(),
        "over": well.is_over(),
    });
    if rules.has_attack() || rules.has_hold() {
        (json["attack"], json["hold"]) =
            (json!(well.attack()), json!(well.hold().map(Kind::letter)));
    }
    Ok(Report { json, prose: draw(&well, &active, context.text) })
}

/// The rule set that was typed, if `mode` can be played under it.
pub(super) fn rules_for(mode: Mode, typed: &str, context: &Context) -> Result<Rules, Failure> {
    let rules: Rules = typed.parse().map_err(|fault| context.failure(fault))?;
    match mode {
        _ if mode.takes(rules) => Ok(rules),
        Mode::Versus => Err(Failure(tr!(context.text, "rules-need-attack"))),
        _ => Err(Failure(tr!(context.text, "rules-not-for-originals"))),
    }
}

/// So many rows, or as many as the falling piece needs. Locked cells are letters, and it is `@`.
pub(super) fn draw_board(board: &Board, active: &[Cell], rows: usize) -> String {
    let height = active.iter().map(|cell| cell.y as usize + 1).fold(rows, usize::max);
    let mut drawing = String::new();
    for (row, y) in board.lowest_text_rows(height).iter().zip((0..height as i8).rev()) {
        let mark =
            |(x, locked)| [if active.contains(&Cell::new(x, y)) { '@' } else { locked }, ' '];
        drawing += &format!("| {}|\n", (0..).zip(row.chars()).flat_map(mark).collect::<String>());
    }
    drawing + &format!("+{}+", "-".repeat(2 * Board::WIDTH + 1))
}

fn draw(well: &Well, active: &[Cell], text: &Text) -> String {
    let mut lines = vec![
        draw_board(well.board(), active, Board::WELL_HEIGHT),
        tr!(text, "sim-figures", score = well.score(), lines = well.lines(), level = well.level()),
    ];
    if well.rules().has_attack() {
        let hold = well.hold().map_or('—', Kind::letter).to_string();
        lines.push(tr!(text, "sim-modern-figures", attack = well.attack(), hold = hold));
    }
    lines.extend(well.is_over().then(|| tr!(text, "game-over")));
    lines.join("\n")
}
