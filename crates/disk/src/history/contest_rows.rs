//! A game of Gomoku as a row, and back. Its steps are replayed through the rules when it is read.

use fourfive_gomoku::{Contest, Ending, Opening, Outcome, Rule, Seat, Side, Size, spell_moves};
use fourfive_jobs::Program;
use fourfive_store::{GameId, PackedContest, Seating, Summary};
use rusqlite::{Connection, Row, named_params};

use super::rows::column;

pub(super) fn write(
    connection: &Connection,
    id: GameId,
    contest: &Contest,
    programs: &[Option<Program>; 2],
) -> rusqlite::Result<usize> {
    let (packed, agents) = (PackedContest::new(contest), contest.terms().agents);
    let seating = |seat: usize| Seating { agent: agents[seat], program: programs[seat].clone() };
    connection.prepare_cached("REPLACE INTO gomoku_games VALUES (
            :id, :rule, :size, :moves, :winner, :ending, :player_1, :player_2, :black_player, :opener, :opening,
            :base_ms, :increment_ms, :black_stones, :white_stones, :first_turn, :steps, :thinking_ms,
            :agent_1, :agent_2, :fouls_lose, :helped)")?.execute(
        named_params! {
            ":id": id.0,
            ":rule": packed.rule,
            ":size": packed.size,
            ":moves": spell_moves(contest.game().moves()),
            ":winner": packed.winner,
            ":ending": packed.ending,
            ":player_1": packed.players[0],
            ":player_2": packed.players[1],
            ":black_player": contest.holder(Side::Black) as u8 + 1,
            ":opener": packed.opener,
            ":opening": packed.opening,
            ":base_ms": packed.base_ms,
            ":increment_ms": packed.increment_ms,
            ":black_stones": packed.black_stones,
            ":white_stones": packed.white_stones,
            ":first_turn": packed.first_turn,
            ":steps": packed.steps,
            ":thinking_ms": packed.thinking_ms,
            ":agent_1": seating(0).to_string(),
            ":agent_2": seating(1).to_string(),
            ":fouls_lose": packed.fouls_lose,
            ":helped": packed.helped,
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
        is_helped: column(row, "helped")?,
    })
}

pub(super) fn contest(row: &Row) -> Option<Contest> {
    let packed = PackedContest {
        rule: text(row, "rule")?,
        size: column(row, "size")?,
        opening: text(row, "opening")?,
        fouls_lose: column(row, "fouls_lose")?,
        base_ms: column(row, "base_ms"),
        increment_ms: column(row, "increment_ms"),
        players: names(row)?,
        agents: [text(row, "agent_1")?, text(row, "agent_2")?],
        opener: column(row, "opener")?,
        black_stones: text(row, "black_stones")?,
        white_stones: text(row, "white_stones")?,
        first_turn: text(row, "first_turn")?,
        steps: text(row, "steps")?,
        thinking_ms: column(row, "thinking_ms")?,
        winner: text(row, "winner"),
        ending: text(row, "ending"),
        helped: column(row, "helped")?,
    };
    packed.unpack()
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

fn text(row: &Row, name: &str) -> Option<String> {
    column(row, name)
}
