//! How a room stands. It is sent whole whenever it changes.

use std::time::Duration;

use fourfive_gomoku::{Agent, Contest, Ending, Outcome, Seat, Side, Step};
use serde::{Deserialize, Serialize};

use crate::{GameTerms, GomokuTerms, Name, Rating, Terms};

/// A room, as everyone in it sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Room {
    /// Counts its changes.
    pub number: u64,
    /// What it was opened for.
    pub terms: Terms,
    /// As many as the terms have.
    pub seats: Vec<SeatState>,
    /// How far the present game is.
    pub stage: Stage,
    /// Counts its games, from 1.
    pub game: u32,
    /// Names its Gomoku position, for a request to say what it is about. A step or a withdrawal adds 1,
    /// and any other change more.
    pub turn: u64,
    /// The seat that won, once the game is finished.
    pub winner: Option<usize>,
    /// In Gomoku.
    pub gomoku: Option<GomokuState>,
    /// In Blocks: the round that is being played, or the last.
    pub round: Option<RoundState>,
    /// How many are there with no seat.
    pub spectators: usize,
    /// If the server arranged the game.
    pub fixture: Option<Fixture>,
    /// In a slow game that is being played.
    pub deadline: Option<Deadline>,
}

/// One game whose seats are reserved, and whose result the server keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fixture {
    /// Whether it changes ratings.
    pub rated: bool,
    /// Whether it is one of a tournament.
    pub tournament: bool,
    /// Whether it ended before it began, since a player did not come.
    pub unplayed: bool,
}

/// When a turn of a slow game is lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deadline {
    /// Whose turn it is.
    pub seat: usize,
    /// In seconds since 1970.
    pub at: u64,
}

impl Room {
    /// Whether `seat` may claim the win: all its opponents have given up or are gone, and one is gone.
    pub fn may_claim(&self, seat: usize) -> bool {
        let mut others =
            self.seats.iter().enumerate().filter(|(index, it)| *index != seat && !it.resigned);
        let is_gone = |(_, other): (_, &SeatState)| other.presence == Presence::Gone;
        let is_live = self.stage == Stage::Playing && self.terms.game.days() == 0;
        is_live && others.next().is_some_and(is_gone) && others.all(is_gone)
    }

    /// Whether something is at stake, so that no move is taken back and no hint given.
    pub fn is_serious(&self) -> bool {
        self.fixture.is_some_and(|fixture| fixture.rated || fixture.tournament)
    }

    /// Whether it ended with no game.
    pub fn is_unplayed(&self) -> bool {
        self.fixture.is_some_and(|fixture| fixture.unplayed)
    }

    /// Its game of Gomoku, as the player in `own` seat has it. There is none if it makes no sense.
    pub fn contest(&self, own: Option<usize>) -> Option<Contest> {
        let GameTerms::Gomoku(terms) = self.terms.game else { return None };
        let agents = [0, 1].map(|seat| {
            if Some(seat) == own { Agent::Person } else { self.terms.seats[seat].agent() }
        });
        let name = |seat: usize| Some(self.seats.get(seat)?.name.as_str().to_owned());
        self.gomoku.as_ref()?.contest(terms, agents, [name(0)?, name(1)?])
    }
}

/// How far a game is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    /// For its players.
    Waiting,
    /// It has begun.
    Playing,
    /// It has a result.
    Finished,
}

/// One seat.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatState {
    /// Its player's.
    pub name: Name,
    /// Whether they are there.
    pub presence: Presence,
    /// In Blocks: the rounds won in this game.
    pub wins: u16,
    /// In a race: their time, once they have finished.
    pub time_ms: Option<u64>,
    /// In Versus.
    pub target: Target,
    /// Whether they have given this game up.
    pub resigned: bool,
    /// Whether they have asked for another.
    pub rematch: bool,
    /// Whether they have said that they are a program.
    #[serde(default)]
    pub bot: bool,
    /// In a rated game: before it.
    pub rating: Option<Rating>,
    /// And after it.
    pub new_rating: Option<Rating>,
}

/// Whether a seat's player is there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Presence {
    /// Nobody has taken the seat.
    #[default]
    Open,
    /// Connected, and looking.
    Here,
    /// Connected, but looking at something else.
    Idle,
    /// Not connected.
    Away,
    /// Not connected for so long that the win can be claimed.
    Gone,
}

/// Something that needs the opponent's consent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Offer {
    /// To go back to the asker's last decision.
    Undo,
    /// To end the game as a draw.
    Draw,
    /// To allow both players hints and analysis.
    Help,
}

/// A round of Blocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundState {
    /// Counts the rounds that the room has begun.
    pub number: u32,
    /// Whether it has ended.
    pub over: bool,
    /// The seat that took it.
    pub winner: Option<usize>,
}

/// A game of Gomoku. Its steps are replayed through the rules when it is unpacked.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GomokuState {
    /// The seat that began with Black.
    opener: usize,
    /// Each with its milliseconds, as in `h8/1200 i9/800`.
    steps: String,
    thinking_ms: u64,
    /// The seat that must take the next step, for a client that does not know the opening rule.
    actor: usize,
    status: String,
    ending: Option<String>,
    /// How long the running clock has yet to wait.
    pub free_ms: u64,
    /// The one that waits for an answer, and the seat that made it.
    pub offer: Option<(usize, Offer)>,
    /// Whether hints and analysis have been agreed to.
    pub help: bool,
}

impl GomokuState {
    /// With no offer, and no help.
    pub fn of(contest: &Contest) -> Self {
        let steps =
            contest.steps().iter().map(|(step, took)| format!("{step}/{}", took.as_millis()));
        let outcome = contest.game().outcome();
        Self {
            opener: contest.terms().opener as usize,
            steps: Vec::from_iter(steps).join(" "),
            thinking_ms: contest.thinking().as_millis() as u64,
            actor: contest.actor() as usize,
            status: Outcome::status(outcome).into(),
            ending: outcome.map(|outcome| outcome.ending.name().into()),
            ..Self::default()
        }
    }

    /// There is none if it makes no sense.
    pub fn contest(
        &self,
        terms: GomokuTerms,
        agents: [Agent; 2],
        names: [String; 2],
    ) -> Option<Contest> {
        let step = |word: &str| {
            let (step, millis) = word.split_once('/')?;
            Some((Step::from_word(step)?, Duration::from_millis(millis.parse().ok()?)))
        };
        let steps = self.steps.split_whitespace().map(step).collect::<Option<Vec<_>>>()?;
        let winner = self.status.strip_suffix("-wins").and_then(Side::from_name);
        let outcome = match &self.ending {
            Some(ending) => Some(Outcome { winner, ending: Ending::from_name(ending)? }),
            None => None,
        };
        let terms = fourfive_gomoku::Terms {
            opener: *Seat::BOTH.get(self.opener)?,
            names,
            ..terms.between(agents)
        };
        Contest::restored(terms, &steps, Duration::from_millis(self.thinking_ms), outcome)
    }
}

/// Whom a player attacks in Versus.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Target {
    /// Each of the others in turn.
    #[default]
    Each,
    /// Whoever attacked them last.
    Attacker,
    /// That seat.
    Seat(usize),
}
