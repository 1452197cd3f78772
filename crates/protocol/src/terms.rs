//! What a room is opened for.

use std::time::Duration;

use fourfive_blocks::{Agent, Level, Mode, Randomiser, Rules, Setup};
use fourfive_gomoku::{Opening, Position, Rule, Size, TimeControl};
use serde::{Deserialize, Serialize};

use crate::{Handling, spelling};

/// A friend on a slow line needs the whole countdown to get the round's first message.
const COUNTDOWN_MILLIS: u16 = 3000;

/// All that the opener of a room decides.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Terms {
    /// What is played.
    pub game: GameTerms,
    /// In order. People take the open ones as they come.
    pub seats: Vec<SeatTerms>,
    /// Whether anyone on the server's local network may ask for its link.
    pub listed: bool,
}

#[derive(Deserialize)]
struct Unchecked {
    game: GameTerms,
    seats: Vec<SeatTerms>,
    #[serde(default)]
    listed: bool,
}

impl Terms {
    /// Of a room for Blocks.
    pub const MOST_SEATS: usize = 8;

    /// Between two people. An error says why they could not play.
    pub fn for_two(game: GameTerms) -> Result<Self, &'static str> {
        Unchecked { game, seats: vec![SeatTerms::default(); 2], listed: false }.try_into()
    }
}

impl TryFrom<Unchecked> for Terms {
    type Error = &'static str;

    fn try_from(Unchecked { game, seats, listed }: Unchecked) -> Result<Self, Self::Error> {
        let require = |holds: bool, cause| if holds { Ok(()) } else { Err(cause) };
        require(seats.iter().any(|seat| seat.computer.is_none()), "one seat must be a person's")?;
        require(seats.iter().all(|seat| (1..=100).contains(&seat.attack)), "attack is 1 to 100")?;
        match game {
            GameTerms::Gomoku(terms) => {
                require(seats.len() == 2, "gomoku has 2 seats")?;
                require(
                    terms.rule.own_size().is_none_or(|own| own == terms.size),
                    "renju is played on size 15",
                )?;
                require(terms.opening.fits(terms.size), "the opening does not fit the size")?;
                require(terms.seconds.max(terms.increment) <= 86_400, "a clock has at most a day")?;
                require(terms.days <= GomokuTerms::MOST_DAYS, "a move has at most 14 days")?;
                require(terms.days == 0 || terms.seconds == 0, "a slow game has no clock")?;
            }
            GameTerms::Blocks(terms) => {
                require((2..=Self::MOST_SEATS).contains(&seats.len()), "blocks has 2 to 8 seats")?;
                let most = match terms.mode {
                    Mode::Versus => 99,
                    Mode::Sprint => 1000,
                    _ => return Err("the mode is versus or sprint"),
                };
                require(
                    (1..=most).contains(&terms.goal),
                    "the goal is 1 to 99 rounds, or 1 to 1000 lines",
                )?;
                require(terms.mode.takes(terms.rules), "versus needs rules that have attack")?;
            }
        }
        Ok(Self { game, seats, listed })
    }
}

/// One of the two games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "each is named for its game")]
pub enum GameTerms {
    Gomoku(GomokuTerms),
    Blocks(BlocksTerms),
}

impl GameTerms {
    /// For each move of a slow game; 0 in any other.
    pub fn days(self) -> u8 {
        match self {
            Self::Gomoku(terms) => terms.days,
            Self::Blocks(_) => 0,
        }
    }

    /// With 5 minutes and 3 seconds a move, if nothing else would end a stranger's turn.
    pub fn with_a_clock(self) -> Self {
        match self {
            Self::Gomoku(terms @ GomokuTerms { seconds: 0, days: 0, .. }) => {
                Self::Gomoku(GomokuTerms { seconds: 300, increment: 3, ..terms })
            }
            timed => timed,
        }
    }
}

/// One seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct SeatTerms {
    /// The built-in level that the server plays there. With none it is a person's.
    #[serde(with = "spelling::level")]
    pub computer: Option<Level>,
    /// Its handicap in Versus: the percentage of its attacks that is passed on.
    pub attack: u8,
}

impl Default for SeatTerms {
    fn default() -> Self {
        Self { computer: None, attack: 100 }
    }
}

impl SeatTerms {
    /// Who sits there, for anyone else.
    pub fn agent(self) -> Agent {
        self.computer.map_or(Agent::Remote, Agent::Computer)
    }
}

/// Those of Gomoku.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GomokuTerms {
    /// What wins.
    #[serde(with = "spelling::rule")]
    pub rule: Rule,
    /// The board.
    #[serde(with = "spelling::size")]
    pub size: Size,
    /// The opening rule.
    #[serde(with = "spelling::opening")]
    pub opening: Opening,
    /// Whether a point that Renju forbids can be played, and loses.
    #[serde(default)]
    pub fouls_lose: bool,
    /// On each clock; 0 for no clocks.
    #[serde(default)]
    pub seconds: u32,
    /// The seconds that each turn adds.
    #[serde(default)]
    pub increment: u32,
    /// For each turn of a slow game; 0 in any other.
    #[serde(default)]
    pub days: u8,
}

impl GomokuTerms {
    /// For a turn. A room is deleted when it has not changed for 30.
    pub const MOST_DAYS: u8 = 14;

    /// Without their players, and any stones on the board.
    pub fn of(terms: &fourfive_gomoku::Terms) -> Self {
        let [seconds, increment] = terms
            .time
            .map_or([0; 2], |time| [time.base, time.increment].map(|span| span.as_secs() as u32));
        let (rule, size) = (terms.start.rule(), terms.start.size());
        Self {
            rule,
            size,
            opening: terms.opening,
            fouls_lose: terms.fouls_lose,
            seconds,
            increment,
            days: 0,
        }
    }

    /// For a game between these two.
    pub fn between(self, agents: [Agent; 2]) -> fourfive_gomoku::Terms {
        let [base, increment] =
            [self.seconds, self.increment].map(|span| Duration::from_secs(span.into()));
        fourfive_gomoku::Terms {
            opening: self.opening,
            fouls_lose: self.fouls_lose,
            time: (self.seconds > 0).then_some(TimeControl { base, increment }),
            agents,
            ..fourfive_gomoku::Terms::new(Position::new(self.rule, self.size))
        }
    }
}

/// Those of Blocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BlocksTerms {
    /// Versus, or Sprint for a race.
    #[serde(with = "spelling::mode")]
    pub mode: Mode,
    /// The rounds that win, or the lines to clear.
    pub goal: u16,
    /// A preset's name, or the fields that differ from one.
    #[serde(with = "spelling::rules", default = "modern", skip_serializing_if = "is_modern")]
    pub rules: Rules,
}

fn modern() -> Rules {
    Rules::MODERN
}

fn is_modern(rules: &Rules) -> bool {
    *rules == Rules::MODERN
}

impl BlocksTerms {
    /// Under the modern rules.
    pub const fn new(mode: Mode, goal: u16) -> Self {
        Self { mode, goal, rules: Rules::MODERN }
    }

    /// The rounds that win the match.
    pub fn rounds(self) -> u16 {
        if self.mode == Mode::Versus { self.goal } else { 1 }
    }

    /// One player's game.
    pub fn setup(self, seed: u64, handling: Handling) -> Setup {
        let is_versus = self.mode == Mode::Versus;
        // A server deals kinds, and no states.
        let randomiser = match self.rules.randomiser {
            Randomiser::UniformTurned => Randomiser::Uniform,
            other => other,
        };
        Setup {
            goal: self.goal,
            handling: handling.into(),
            countdown_millis: COUNTDOWN_MILLIS,
            has_remote_wells: is_versus,
            agents: [Agent::Person, if is_versus { Agent::Remote } else { Agent::Person }],
            ..Setup::new(self.mode, seed).under(Rules { randomiser, ..self.rules })
        }
    }
}
