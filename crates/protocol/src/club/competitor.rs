//! Players as a club shows them, and what they are rated in.

use fourfive_blocks::{Mode, Rules};
use fourfive_gomoku::{Opening, Rule, Size};
use serde::{Deserialize, Serialize};

use crate::{BlocksTerms, GameTerms, GomokuTerms, Name, Rating};

/// A game under one rule set. Each has ratings of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "&str")]
pub enum Pool {
    /// On any board, and under any opening rule and clock.
    Gomoku(Rule),
    /// Blocks Versus, under the modern rules.
    Versus,
    /// The same under the league rules.
    League,
}

impl Pool {
    /// Those that quick pairing offers.
    pub const ALL: &[Self] = &[
        Self::Gomoku(Rule::Freestyle),
        Self::Gomoku(Rule::Standard),
        Self::Gomoku(Rule::Renju),
        Self::Gomoku(Rule::Caro),
        Self::Versus,
        Self::League,
    ];

    /// A race has none: it has leaderboards. Nor have custom rules.
    pub fn of(game: GameTerms) -> Option<Self> {
        match game {
            GameTerms::Gomoku(terms) => Some(Self::Gomoku(terms.rule)),
            GameTerms::Blocks(terms) => match (terms.mode, terms.rules) {
                (Mode::Versus, Rules::MODERN) => Some(Self::Versus),
                (Mode::Versus, Rules::LEAGUE) => Some(Self::League),
                _ => None,
            },
        }
    }

    /// On the wire, on the command line and in the database.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Gomoku(rule) => rule.name(),
            Self::Versus => "versus",
            Self::League => "league",
        }
    }

    /// The pool with that [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        let blocks = [Self::Versus, Self::League].into_iter().find(|pool| pool.name() == name);
        Rule::from_name(name).map(Self::Gomoku).or(blocks)
    }

    /// What quick pairing plays.
    pub fn usual_terms(self) -> GameTerms {
        let terms = match self {
            Self::Versus => GameTerms::Blocks(BlocksTerms::new(Mode::Versus, 2)),
            Self::League => {
                GameTerms::Blocks(BlocksTerms { mode: Mode::Versus, goal: 2, rules: Rules::LEAGUE })
            }
            Self::Gomoku(rule) => GameTerms::Gomoku(GomokuTerms {
                rule,
                size: Size::STANDARD,
                opening: Opening::Free,
                fouls_lose: false,
                seconds: 0,
                increment: 0,
                days: 0,
            }),
        };
        terms.with_a_clock()
    }
}

impl TryFrom<String> for Pool {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        Self::from_name(&name).ok_or("a pool is a rule of gomoku, versus or league")
    }
}

impl From<Pool> for &str {
    fn from(pool: Pool) -> Self {
        pool.name()
    }
}

/// Someone in a list.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Competitor {
    /// A guest has none, except in a tournament.
    pub name: Name,
    /// Whether that is the name of an account, and so of a profile.
    pub account: bool,
    /// Whether a program plays.
    pub bot: bool,
    /// In the pool that the list is about.
    pub rating: Option<Rating>,
}
