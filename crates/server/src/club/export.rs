//! A tournament as files: its table for a spreadsheet, and its games for any Gomoku program.

use fourfive_gomoku::Record;
use fourfive_protocol::Key;
use fourfive_protocol::club::{Answer, Denial, Export, Standing, StoredGame};
use jiff::Timestamp;

use super::{games, tournaments};
use crate::database::{Result, Sql};

/// Games in one answer.
pub(super) const PAGE: usize = 100;

pub(super) fn tournament(
    sql: &mut dyn Sql,
    key: Key,
    format: Export,
    from: usize,
) -> Result<Answer> {
    let stored = tournaments::load(sql, key)?;
    if format == Export::Csv {
        return Ok(Answer::File { text: csv(&stored.standings()), next: None });
    } else if matches!(stored.tournament.terms().game, fourfive_protocol::GameTerms::Blocks(_)) {
        return Err(Denial::BadTerms.into());
    }
    let (title, mut text) = (stored.tournament.terms().title.as_str(), String::new());
    for (round, board) in stored.tournament.games().skip(from).take(PAGE) {
        let record = games::stored(sql, board.id)?.as_ref().and_then(record);
        text.extend(
            record.map(|record| {
                record.of_event(title, Some(round).filter(|&round| round > 0)).to_sgf()
            }),
        );
    }
    let next =
        Some(from.saturating_add(PAGE)).filter(|&next| next < stored.tournament.games().count());
    Ok(Answer::File { text, next })
}

/// Of a game of Gomoku, dated in UTC.
pub(super) fn record(game: &StoredGame) -> Option<Record> {
    let date = Timestamp::from_second(game.at as i64).ok()?.strftime("%F").to_string();
    Some(Record::of_contest(&game.room.contest(None)?).dated(&date))
}

fn csv(standings: &[Standing]) -> String {
    // Without the mark, Excel reads Chinese names in the system's own encoding.
    let mut table = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from("\u{feff}"));
    let heading =
        ["rank", "name", "points", "games", "wins", "draws", "buchholz", "sonneborn_berger", "bot"];
    table.write_record(heading).expect("memory takes it all");
    for Standing { rank, player, points, games, wins, draws, buchholz, sonneborn_berger, .. } in
        standings
    {
        let row = (
            rank,
            as_text(player.name.as_str()),
            points,
            games,
            wins,
            draws,
            buchholz,
            sonneborn_berger,
            player.bot,
        );
        table.serialize(row).expect("memory takes it all");
    }
    String::from_utf8(table.into_inner().expect("memory takes it all")).expect("it was all text")
}

/// A spreadsheet would run a name that begins like a formula. Where its separator is the semicolon, a
/// cell also begins after one.
fn as_text(name: &str) -> String {
    let guard = |cell: &str| {
        let is_formula = cell
            .trim_start_matches([' ', '"'])
            .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        format!("{}{cell}", if is_formula { "'" } else { "" })
    };
    Vec::from_iter(name.split(';').map(guard)).join(";")
}
