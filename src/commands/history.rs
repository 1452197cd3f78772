//! `fourfive history`.

use fourfive_gomoku::Outcome;
use fourfive_store::{Entry, Summary, read_history};
use fourfive_text::{Text, tr};
use serde_json::{Value, json};

use super::{Context, Failure, Report};
use crate::table::table;

pub(super) fn list(context: &Context) -> Result<Report, Failure> {
    let mut notices = Vec::new();
    let entries = read_history(&context.folders, &mut notices);
    notices.iter().for_each(|notice| context.warn(notice));
    let entries = entries.map_err(|notice| context.failure(notice))?;
    let games: Vec<Value> = entries.iter().map(as_json).collect();
    Ok(Report { json: json!({ "games": games }), prose: as_table(&entries, context.text) })
}

fn as_json(entry: &Entry) -> Value {
    let mut game = match &entry.summary {
        Summary::Blocks { mode, score, lines, .. } => {
            json!({ "id": entry.id.0, "game": "blocks", "mode": mode.name(), "score": score, "lines": lines })
        }
        Summary::Gomoku { rule, size, moves, outcome, .. } => json!({
            "id": entry.id.0,
            "game": "gomoku",
            "rule": rule.name(),
            "size": size.lines(),
            "moves": moves,
            "status": Outcome::status(*outcome),
        }),
    };
    game["finished"] = entry.finished.into();
    game["played_at"] = entry.played_at.to_string().into();
    game
}

fn as_table(entries: &[Entry], text: &Text) -> String {
    if entries.is_empty() {
        return tr!(text, "history-empty");
    }
    let heading =
        ["history-id", "history-played", "history-game", "history-progress", "history-result"];
    let mut rows = vec![heading.map(|id| tr!(text, id))];
    rows.extend(entries.iter().map(|entry| {
        let summary = &entry.summary;
        [
            entry.id.0.to_string(),
            entry.local_time(),
            summary.title(text),
            summary.progress(text),
            entry.result(text),
        ]
    }));
    table(&rows)
}
