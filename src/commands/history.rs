//! `fourfive history`.

use std::path::Path;

use fourfive_gomoku::{Outcome, Record};
use fourfive_store::{
    AnyGame, Entry, Format, GameId, Notice, REPLAY_EXTENSION, Summary, read_game, read_history,
    write_replay,
};
use fourfive_text::{Describe, Text, tr};
use serde_json::{Value, json};

use super::{Context, Failure, Report, convert, judge};
use crate::table::table;

pub(super) fn export(id: i64, file: &Path, context: &Context) -> Result<Report, Failure> {
    if context.folders.is_own_file(file) {
        let file = file.display().to_string();
        return Err(Failure(tr!(context.text, "export-own-file", file = file)));
    }
    match telling_notices(context, |notices| read_game(&context.folders, GameId(id), notices))?
        .map(|saved| saved.game)
    {
        Some(AnyGame::Gomoku(contest)) => convert::write(
            &Record::of_contest(&contest),
            file,
            Format::of(file).unwrap_or(Format::Sgf),
            context,
        ),
        Some(AnyGame::Blocks(game)) => {
            write_replay(file, &game).map_err(|fault| context.failure(fault))?;
            let name = file.display().to_string();
            let json = json!({ "output": name, "format": REPLAY_EXTENSION });
            Ok(Report { json, prose: tr!(context.text, "saved-to", file = &name) })
        }
        None => Err(Failure(tr!(context.text, "export-no-game", id = id))),
    }
}

fn telling_notices<T>(
    context: &Context,
    read: impl FnOnce(&mut Vec<Notice>) -> Result<T, Notice>,
) -> Result<T, Failure> {
    let mut notices = Vec::new();
    let answer = read(&mut notices);
    notices.iter().for_each(|notice| context.warn(&notice.describe(context.text)));
    answer.map_err(|notice| context.failure(notice))
}

pub(super) fn list(context: &Context) -> Result<Report, Failure> {
    let entries = telling_notices(context, |notices| read_history(&context.folders, notices))?;
    let games: Vec<Value> = entries.iter().map(as_json).collect();
    Ok(Report { json: json!({ "games": games }), prose: as_table(&entries, context.text) })
}

fn as_json(entry: &Entry) -> Value {
    let mut game = match &entry.summary {
        Summary::Blocks { category, score, lines, time, .. } => json!({
            "id": entry.id.0,
            "game": "blocks",
            "mode": category.mode.name(),
            "goal": category.goal,
            "score": score,
            "lines": lines,
            "seconds": time.as_secs_f64(),
        }),
        Summary::Gomoku { rule, size, moves, outcome, players, .. } => json!({
            "id": entry.id.0,
            "game": "gomoku",
            "rule": rule.name(),
            "size": size.lines(),
            "moves": moves,
            "status": Outcome::status(*outcome),
            "players": judge::named_players(|side| Some(players[side as usize].as_str()).filter(|name| !name.is_empty())),
        }),
    };
    if let Summary::Blocks { category, .. } = entry.summary
        && !category.mode.is_original()
    {
        game["start_level"] = category.level.into();
        game["kicks"] = category.kicks.name().into();
    }
    if let Summary::Blocks { category, rounds, .. } = entry.summary
        && category.mode == fourfive_blocks::Mode::Versus
    {
        game["rounds_won"] = json!(rounds);
    }
    game["finished"] = entry.finished.into();
    game["retry"] = entry.is_retry.into();
    game["played_at"] = entry.played_at.to_string().into();
    game
}

fn as_table(entries: &[Entry], text: &Text) -> String {
    if entries.is_empty() {
        return tr!(text, "history-empty");
    }
    let heading = [
        "history-id",
        "history-played",
        "history-game",
        "history-progress",
        "history-result",
        "players",
    ];
    let mut rows = vec![heading.map(|id| tr!(text, id))];
    rows.extend(entries.iter().map(|entry| {
        let summary = &entry.summary;
        [
            entry.id.0.to_string(),
            entry.local_time(),
            entry.title(text),
            summary.progress(text),
            entry.result(text),
            summary.players(text).unwrap_or_default(),
        ]
    }));
    table(&rows)
}
