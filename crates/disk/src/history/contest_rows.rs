//! A game of Gomoku as a row, and back. Its steps are replayed through the rules when it is read.

use std::time::Duration;

use fourfive_gomoku::{
    Contest, Ending, Opening, Outcome, Position, Rule, Seat, Side, Size, Step, Terms, TimeControl,
    parse_moves, spell_moves,
};
use fourfive_jobs::Program;
use fourfive_store::{GameId, Seating, Summary};
use rusqlite::{Connection, Row, named_params};

use super::rows::column;

pub(super) fn write(
    connection: &Connection,
    id: GameId,
    contest: &Contest,
    programs: &[Option<Program>; 2],
) -> rusqlite::Result<usize> {
    let (terms, game) = (contest.terms(), contest.game());
    let millis = |span: Duration| i64::try_from(span.as_millis()).unwrap_or(i64::MAX);
    let stones = |side| {
        let of_side = terms.start.board().stones().filter(|&(_, stone)| stone == side);
        of_side.map(|(point, _)| point.to_string()).collect::<String>()
    };
    let steps: Vec<_> =
        contest.steps().iter().map(|&(step, took)| format!("{step}/{}", millis(took))).collect();
    let seating =
        |seat: usize| Seating { agent: terms.agents[seat], program: programs[seat].clone() };
    connection.prepare_cached("REPLACE INTO gomoku_games VALUES (
            :id, :rule, :size, :moves, :winner, :ending, :player_1, :player_2, :black_player, :opener, :opening,
            :base_ms, :increment_ms, :black_stones, :white_stones, :first_turn, :steps, :thinking_ms,
            :agent_1, :agent_2, :fouls_lose)")?.execute(
        named_params! {
            ":id": id.0,
            ":rule": terms.start.rule().name(),
            ":size": terms.start.size().lines(),
            ":moves": spell_moves(game.moves()),
            ":winner": game.outcome().and_then(|outcome| outcome.winner).map(Side::name),
            ":ending": game.outcome().map(|outcome| outcome.ending.name()),
            ":player_1": terms.names[0],
            ":player_2": terms.names[1],
            ":black_player": contest.holder(Side::Black) as u8 + 1,
            ":opener": terms.opener as u8 + 1,
            ":opening": terms.opening.name(),
            ":base_ms": terms.time.map(|time| millis(time.base)),
            ":increment_ms": terms.time.map(|time| millis(time.increment)),
            ":black_stones": stones(Side::Black),
            ":white_stones": stones(Side::White),
            ":first_turn": terms.start.turn().name(),
            ":steps": steps.join(" "),
            ":thinking_ms": millis(contest.thinking()),
            ":agent_1": seating(0).to_string(),
            ":agent_2": seating(1).to_string(),
            ":fouls_lose": terms.fouls_lose,
        },
    )
}

pub(super) fn summary(row: &Row) -> Option<Summary> {
    let outcome = match text(row, "ending") {
        Some(ending) => {
            let winner = text(row, "winner").and_then(|name| Side::from_name(&name));
            Some(Outcome { winner, ending: Ending::from_name(&ending)? })
        }
        None => None,
    };
    let (mut players, mut agents) = (names(row)?, seatings(row)?.map(|seating| seating.agent));
    let black = seat(row, "black_player")? as usize;
    players.rotate_left(black);
    agents.rotate_left(black);
    let opening = Opening::from_name(&text(row, "opening")?)?;
    let (rule, size) = (Rule::from_name(&text(row, "rule")?)?, Size::new(column(row, "size")?)?);
    Some(Summary::Gomoku {
        rule,
        size,
        moves: text(row, "moves")?,
        opening,
        outcome,
        players,
        agents,
    })
}

pub(super) fn contest(row: &Row, empty: &Position, outcome: Option<Outcome>) -> Option<Contest> {
    let mut contest = Contest::new(terms(row, empty)?);
    for word in text(row, "steps")?.split_whitespace() {
        let (step, millis) = word.split_once('/')?;
        contest.spend(Duration::from_millis(millis.parse().ok()?));
        contest.take(Step::from_word(step)?).ok()?;
    }
    contest.spend(span(row, "thinking_ms")?);
    match outcome.map(|outcome| outcome.ending) {
        Some(Ending::Resignation) => contest.resign(contest.holder(outcome?.winner?).opponent()),
        Some(Ending::Agreement) => contest.agree_to_draw(),
        Some(Ending::Time) => contest.spend(Duration::MAX),
        _ => {}
    }
    (contest.game().outcome() == outcome).then_some(contest)
}

fn terms(row: &Row, empty: &Position) -> Option<Terms> {
    let mut stones = Vec::new();
    for (name, side) in [("black_stones", Side::Black), ("white_stones", Side::White)] {
        let points = parse_moves(&text(row, name)?).ok()?.into_iter().filter_map(|mv| mv.point());
        stones.extend(points.map(|point| (point, Some(side))));
    }
    let mut terms = Terms::new(empty.set_up(stones, Side::from_name(&text(row, "first_turn")?)?));
    terms.opening = Opening::from_name(&text(row, "opening")?)?;
    terms.time = span(row, "base_ms")
        .zip(span(row, "increment_ms"))
        .map(|(base, increment)| TimeControl { base, increment });
    (terms.names, terms.opener) = (names(row)?, seat(row, "opener")?);
    terms.agents = seatings(row)?.map(|seating| seating.agent);
    terms.fouls_lose = column(row, "fouls_lose")?;
    Some(terms)
}

pub(super) fn seatings(row: &Row) -> Option<[Seating; 2]> {
    let seating = |name| Seating::from_name(&text(row, name)?);
    Some([seating("agent_1")?, seating("agent_2")?])
}

/// A machine that was stored with no name gets the one that it would have now.
fn names(row: &Row) -> Option<[String; 2]> {
    let mut names = [text(row, "player_1")?, text(row, "player_2")?];
    for (name, seating) in names.iter_mut().zip(seatings(row)?).filter(|(name, _)| name.is_empty())
    {
        *name = seating.name().unwrap_or_default();
    }
    Some(names)
}

fn seat(row: &Row, name: &str) -> Option<Seat> {
    Seat::BOTH.get(usize::from(column::<u8>(row, name)?.checked_sub(1)?)).copied()
}

fn span(row: &Row, name: &str) -> Option<Duration> {
    Some(Duration::from_millis(column::<i64>(row, name)?.try_into().ok()?))
}

fn text(row: &Row, name: &str) -> Option<String> {
    column(row, name)
}
