//! `fourfive history`.

use std::io::{self, BufWriter, Write};
use std::mem;
use std::ops::ControlFlow;
use std::path::Path;

use fourfive_disk::{Listing, read_game, read_history, write_replay};
use fourfive_gomoku::{Outcome, Record};
use fourfive_store::{
    AnyGame, Entry, Filter, Format, GameId, Query, REPLAY_EXTENSION, Summary, local_date,
    local_time,
};
use fourfive_text::{Text, tr};
use serde_json::{Value, json};

use super::{Context, Failure, Report, convert, judge};
use crate::args::HistoryArgs;
use crate::console;
use crate::table::Columns;

const HEADING: [&str; 6] = [
    "history-id",
    "history-played",
    "history-game",
    "history-progress",
    "history-result",
    "players",
];

pub(super) fn export(id: i64, file: &Path, context: &Context) -> Result<Report, Failure> {
    context.spare_own_file(file)?;
    match context
        .telling_notices(|notices| read_game(&context.folders, GameId(id), notices))?
        .map(|(saved, played_at)| (saved.game, played_at))
    {
        Some((AnyGame::Gomoku(contest), played_at)) => convert::write(
            &Record::of_contest(&contest).dated(&local_date(played_at)),
            file,
            Format::of(file).unwrap_or(Format::Sgf),
            context,
        ),
        Some((AnyGame::Blocks(game), _)) => {
            write_replay(file, &game).map_err(|fault| context.failure(fault))?;
            let name = file.display().to_string();
            let json = json!({ "output": name, "format": REPLAY_EXTENSION });
            Ok(Report { json, prose: tr!(context.text, "saved-to", file = &name) })
        }
        None => Err(Failure(tr!(context.text, "export-no-game", id = id))),
    }
}

/// Prints each game as it is read, since a history may be far larger than is fit to hold.
pub(super) fn list(args: &HistoryArgs, is_json: bool, context: &Context) -> Result<(), Failure> {
    let filter = Filter {
        game: args.game,
        finished: (args.finished || args.unfinished).then_some(args.finished),
        words: args.search.clone().unwrap_or_default(),
    };
    let (text, rows) = (context.text, 0..args.limit.unwrap_or(usize::MAX));
    let is_all = filter == Filter::default() && !rows.is_empty();
    let query = Query { filter, language: text.language(), rows };
    let mut games = context.telling_notices(|told| read_history(&context.folders, query, told))?;
    if is_json {
        let mut comma = "";
        let item = |entry: &Entry| format!("{}{}", mem::replace(&mut comma, ","), as_json(entry));
        return print(&mut games, [r#"{"games":["#, "]}\n"], item, context);
    }

    let heading = HEADING.map(|id| tr!(text, id));
    let (mut columns, mut is_empty) = (Columns::fitting(&heading), true);
    let measured = games.for_each(|entry| {
        columns.widen(&as_row(&entry, text));
        is_empty = false;
        ControlFlow::Continue(())
    });
    measured.map_err(|notice| context.failure(notice))?;
    if is_empty {
        let id = if is_all { "history-empty" } else { "history-no-match" };
        return console::print(&tr!(text, id), text);
    }
    let line = |row: &[String; 6]| console::printable(&columns.line(row)) + "\n";
    print(&mut games, [&line(&heading), ""], |entry| line(&as_row(entry, text)), context)
}

fn print(
    games: &mut Listing,
    [before, after]: [&str; 2],
    mut spell: impl FnMut(&Entry) -> String,
    context: &Context,
) -> Result<(), Failure> {
    let mut out = BufWriter::new(io::stdout().lock());
    let mut written = out.write_all(before.as_bytes());
    let read = games.for_each(|entry| {
        if written.is_ok() {
            written = out.write_all(spell(&entry).as_bytes());
        }
        if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    read.map_err(|notice| context.failure(notice))?;
    let written = written.and_then(|()| out.write_all(after.as_bytes())).and_then(|()| out.flush());
    console::written(written, context.text)
}

fn as_json(entry: &Entry) -> Value {
    let mut game = match &entry.summary {
        Summary::Blocks { category, score, lines, time, topped_out, .. } => json!({
            "id": entry.id.0,
            "game": "blocks",
            "mode": category.mode.name(),
            "goal": category.goal,
            "score": score,
            "lines": lines,
            "seconds": time.as_secs_f64(),
            "topped_out": topped_out,
        }),
        Summary::Gomoku { rule, size, opening, moves, outcome, players, .. } => json!({
            "id": entry.id.0,
            "game": "gomoku",
            "rule": rule.name(),
            "size": size.lines(),
            "opening": opening.name(),
            "moves": moves,
            "status": Outcome::status(*outcome),
            "players": judge::named_players(|side| Some(players[side as usize].as_str()).filter(|name| !name.is_empty())),
        }),
    };
    if let Summary::Blocks { category, .. } = entry.summary
        && !category.mode.is_original()
    {
        game["start_level"] = category.level.into();
        game["rules"] = category.rules.to_string().into();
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

fn as_row(entry: &Entry, text: &Text) -> [String; 6] {
    [
        entry.id.0.to_string(),
        local_time(entry.played_at),
        entry.title(text),
        entry.summary.progress(text),
        entry.result(text),
        entry.summary.players(text).unwrap_or_default(),
    ]
}
