//! A tournament as a state machine with no I/O. Players are numbers, in the order of their coming.
//!
//! Its driver tells it who joins and leaves and how games end, calls [`Tournament::pair`], and opens a
//! room for each game that this returns. The field names are stored.

mod arena;
mod record;
mod round_robin;
mod standings;
mod swiss;

use fourfive_protocol::club::{Board, Denial, System, TournamentTerms};
use fourfive_protocol::{Key, Stage};
use serde::{Deserialize, Serialize};

use self::record::Record;
pub use self::standings::Row;

/// It bounds the stored state of an arena.
const MOST_GAMES: usize = 13_000;

/// One tournament. Every `now` is in milliseconds since 1970.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tournament {
    terms: TournamentTerms,
    stage: Stage,
    players: Vec<Status>,
    /// Those who were there at the start. A round robin's schedule is theirs.
    starters: Vec<usize>,
    /// The last that was paired, from 1.
    round: u16,
    games: Vec<Game>,
    /// Each player who has sat a Swiss round out, as often as they have.
    byes: Vec<usize>,
    /// From when nothing more is paired.
    closes_at: Option<u64>,
}

/// Whether a player is paired.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// They are.
    Active,
    /// They have left, or did not come to a game. They may join again.
    Withdrawn,
    /// By the organiser, for good.
    Removed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Game {
    board: Board,
    round: u16,
    /// A forfeit gives points, but no colour, and the two have not met.
    is_played: bool,
    ended_at: u64,
}

/// How a game has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// By seat: 2 for a win and 1 for a draw. With no result, both have 0.
    pub score: [u8; 2],
    /// Whether it began.
    pub is_played: bool,
    /// By seat: who was not there. They are withdrawn.
    pub absent: [bool; 2],
}

impl Tournament {
    /// One that waits for players.
    pub fn new(terms: TournamentTerms) -> Self {
        let (players, starters, round, games, byes, closes_at) = Default::default();
        Self { terms, stage: Stage::Waiting, players, starters, round, games, byes, closes_at }
    }

    /// What it was opened for.
    pub fn terms(&self) -> &TournamentTerms {
        &self.terms
    }

    /// How far it is.
    pub fn stage(&self) -> Stage {
        self.stage
    }

    /// That of a player who has joined.
    pub fn status(&self, player: usize) -> Status {
        self.players[player]
    }

    /// For a new player, or for one who returns. Gives their number.
    pub fn join(&mut self, known: Option<usize>, now: u64) -> Result<usize, Denial> {
        let player = known.unwrap_or(self.players.len());
        match self.players.get(player) {
            Some(Status::Active) => return Ok(player),
            Some(Status::Removed) => return Err(Denial::NotYours),
            _ if self.stage == Stage::Finished || self.is_closed(now) => {
                return Err(Denial::TooLate);
            }
            Some(Status::Withdrawn) => self.players[player] = Status::Active,
            None if player >= self.terms.system.most_players().into() => {
                return Err(Denial::TooMany);
            }
            None => self.players.push(Status::Active),
        }
        if self.terms.players.is_some_and(|wanted| self.active().count() >= wanted.into()) {
            self.start(now).ok();
        }
        Ok(player)
    }

    /// A game of theirs that has been paired is still to be played.
    pub fn leave(&mut self, player: usize, status: Status) -> Result<(), Denial> {
        let own = self.players.get_mut(player).ok_or(Denial::NotFound)?;
        *own = if *own == Status::Removed { *own } else { status };
        Ok(())
    }

    /// Lets the first round be paired.
    pub fn start(&mut self, now: u64) -> Result<(), Denial> {
        if self.stage != Stage::Waiting {
            return Err(Denial::TooLate);
        } else if self.active().count() < 2 {
            return Err(Denial::TooFew);
        }
        (self.stage, self.starters) = (Stage::Playing, self.active().collect());
        let minutes = u64::from(self.terms.minutes.unwrap_or(TournamentTerms::USUAL_MINUTES));
        self.closes_at = (self.terms.system == System::Arena).then_some(now + 60_000 * minutes);
        Ok(())
    }

    /// It is finished once the games that have been paired are.
    pub fn close(&mut self) {
        self.closes_at = Some(0);
    }

    /// A second result for one game changes nothing.
    pub fn record(&mut self, id: Key, verdict: Verdict, now: u64) {
        let is_it = |game: &&mut Game| game.board.id == id && game.board.score.is_none();
        let Some(game) = self.games.iter_mut().find(is_it) else { return };
        (game.board.score, game.is_played, game.ended_at) =
            (Some(verdict.score), verdict.is_played, now);
        for (player, _) in game.board.players.into_iter().zip(verdict.absent).filter(|&(_, is)| is)
        {
            self.leave(player, Status::Withdrawn).ok();
        }
    }

    /// The games that are due, each under a new id. It finishes when none are, and none can be.
    pub fn pair(&mut self, now: u64, mut new_id: impl FnMut() -> Key) -> Vec<Board> {
        let (is_idle, is_closed) = (self.running().next().is_none(), self.is_closed(now));
        let may_pair = self.stage == Stage::Playing && !is_closed;
        let (records, cap) = (Record::of_all(self), self.terms.rounds.unwrap_or(u16::MAX));
        let pairs = match self.terms.system {
            System::Arena if may_pair => arena::pair(&records, cap, now),
            System::Swiss if may_pair && is_idle && self.round < self.swiss_rounds() => {
                let (pairs, bye) = swiss::pair(&records, self.round);
                self.byes.extend(bye);
                pairs
            }
            System::RoundRobin if may_pair && is_idle => {
                round_robin::pair(&records, &self.starters, self.round, self.cycles())
            }
            _ => Vec::new(),
        };
        let is_spent = match self.terms.system {
            // Others may still come, unless all have had their games.
            System::Arena => {
                let mut active = records.iter().filter(|it| it.is_active);
                active.clone().any(|it| it.games >= cap)
                    && active.by_ref().filter(|it| it.games < cap).count() < 2
            }
            System::Swiss | System::RoundRobin => pairs.is_empty(),
        };
        if is_idle && (is_closed || self.stage == Stage::Playing && is_spent) {
            self.stage = Stage::Finished;
        }
        self.round += u16::from(!pairs.is_empty() && self.terms.system != System::Arena);
        let boards = Vec::from_iter(pairs.into_iter().map(|players| Board {
            id: new_id(),
            players,
            score: None,
        }));
        let round = self.round;
        self.games.extend(boards.iter().map(|&board| Game {
            board,
            round,
            is_played: true,
            ended_at: 0,
        }));
        boards
    }

    /// When [`pair`](Self::pair) may have something to do, with no other change.
    pub fn due_at(&self, now: u64) -> Option<u64> {
        (self.stage == Stage::Playing && self.terms.system == System::Arena).then_some(now + 1000)
    }

    /// The one that is being played, and how many there will be if nobody comes or goes.
    pub fn round(&self) -> Option<[u16; 2]> {
        let planned = match self.terms.system {
            _ if self.round == 0 => return None,
            _ if self.stage == Stage::Finished => self.round,
            System::RoundRobin => self.cycles() * round_robin::cycle_length(self.starters.len()),
            System::Swiss | System::Arena => self.swiss_rounds(),
        };
        Some([self.round, planned.max(self.round)])
    }

    /// Until an arena pairs no more.
    pub fn seconds_left(&self, now: u64) -> Option<u64> {
        let is_timed = self.stage == Stage::Playing && self.terms.system == System::Arena;
        self.closes_at.filter(|_| is_timed).map(|at| at.saturating_sub(now).div_ceil(1000))
    }

    /// Every game with its round, in the order of their pairing.
    pub fn games(&self) -> impl Iterator<Item = (u16, Board)> {
        self.games.iter().map(|game| (game.round, game.board))
    }

    /// Those that have no result yet.
    pub fn running(&self) -> impl Iterator<Item = Board> {
        self.games.iter().map(|game| game.board).filter(|board| board.score.is_none())
    }

    /// Best first. Someone who left before their first game is not in it.
    pub fn standings(&self) -> Vec<Row> {
        standings::of(&Record::of_all(self), self.terms.system)
    }

    fn active(&self) -> impl Iterator<Item = usize> {
        (0..self.players.len()).filter(|&player| self.players[player] == Status::Active)
    }

    fn is_closed(&self, now: u64) -> bool {
        self.closes_at.is_some_and(|at| now >= at) || self.games.len() >= MOST_GAMES
    }

    /// Unless told: enough for one to have beaten all, and three if there are opponents for them.
    fn swiss_rounds(&self) -> u16 {
        let count = self.starters.len().max(2);
        let enough = (count.next_power_of_two().ilog2() as usize).max(3).min(count - 1);
        self.terms.rounds.unwrap_or(enough as u16)
    }

    fn cycles(&self) -> u16 {
        self.terms.rounds.unwrap_or(1).div_ceil(round_robin::cycle_length(self.starters.len()))
    }
}
