//! One game's line in the catalogue, and its JSON in the store. The field names are stored.

use fourfive_blocks::{Agent, Micros};
use fourfive_gomoku::{Ending, Opening, Outcome, Rule, Side, Size};
use fourfive_store::{AnyGame, Category, Stamp, Summary};
use serde::{Deserialize, Serialize};

/// All that lists and bests need of a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Head {
    /// When, and how it was left.
    pub stamp: Stamp,
    /// Whether it has ended.
    pub finished: bool,
    /// In milliseconds since 1970, while the deletion can be undone.
    pub deleted_at: Option<i64>,
    /// What it is ranked by, if it counts towards a best.
    pub result: Option<u64>,
    /// How it stands.
    pub summary: Summary,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    stamp: Stamp,
    finished: bool,
    deleted_at: Option<i64>,
    result: Option<u64>,
    agents: [String; 2],
    game: StoredGame,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum StoredGame {
    Blocks {
        mode: String,
        goal: u16,
        level: u8,
        kicks: String,
        score: u64,
        lines: u32,
        millis: u64,
        rounds: [u16; 2],
        topped_out: bool,
    },
    Gomoku {
        rule: String,
        size: i32,
        opening: String,
        moves: String,
        winner: Option<String>,
        ending: Option<String>,
        players: [String; 2],
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        helped: bool,
    },
}

impl Head {
    /// That of `game` as it stands.
    pub fn new(game: &AnyGame, stamp: Stamp) -> Self {
        let result = match game {
            AnyGame::Blocks(game) if !stamp.retry => Category::result(game),
            AnyGame::Blocks(_) | AnyGame::Gomoku(_) => None,
        };
        Self {
            stamp,
            finished: game.is_finished(),
            deleted_at: None,
            result,
            summary: game.summary(),
        }
    }

    /// As it is stored.
    pub fn to_json(&self) -> String {
        let Self { stamp, finished, deleted_at, result, .. } = *self;
        let (game, agents) = match self.summary.clone() {
            Summary::Blocks { category, score, lines, time, rounds, agents, topped_out } => {
                let Category { mode, goal, level, .. } = category;
                let (mode, kicks, millis) =
                    (mode.name().into(), category.kicks_and_rules(), time.as_millis());
                (
                    StoredGame::Blocks {
                        mode,
                        goal,
                        level,
                        kicks,
                        score,
                        lines,
                        millis,
                        rounds,
                        topped_out,
                    },
                    agents,
                )
            }
            Summary::Gomoku {
                rule,
                size,
                opening,
                moves,
                outcome,
                players,
                agents,
                is_helped: helped,
            } => {
                let (rule, size, opening) =
                    (rule.name().into(), size.lines(), opening.name().into());
                let winner =
                    outcome.and_then(|outcome| outcome.winner).map(|side| side.name().into());
                let ending = outcome.map(|outcome| outcome.ending.name().into());
                (
                    StoredGame::Gomoku {
                        rule,
                        size,
                        opening,
                        moves,
                        winner,
                        ending,
                        players,
                        helped,
                    },
                    agents,
                )
            }
        };
        let agents = agents.map(|agent| agent.to_string());
        let stored = Stored { stamp, finished, deleted_at, result, agents, game };
        serde_json::to_string(&stored).expect("it has no map")
    }

    /// There is none if it makes no sense.
    pub fn from_json(json: &str) -> Option<Self> {
        let Stored { stamp, finished, deleted_at, result, agents, game } =
            serde_json::from_str(json).ok()?;
        let agents = [Agent::from_name(&agents[0])?, Agent::from_name(&agents[1])?];
        let summary = match game {
            StoredGame::Blocks {
                mode,
                goal,
                level,
                kicks,
                score,
                lines,
                millis,
                rounds,
                topped_out,
            } => {
                let category = Category::stored(&mode, goal, level, &kicks)?;
                let time = Micros::from_millis(millis);
                Summary::Blocks { category, score, lines, time, rounds, agents, topped_out }
            }
            StoredGame::Gomoku { rule, size, opening, moves, winner, ending, players, helped } => {
                let winner = winner.as_deref().and_then(Side::from_name);
                let outcome = match ending {
                    Some(ending) => Some(Outcome { winner, ending: Ending::from_name(&ending)? }),
                    None => None,
                };
                let (rule, size, opening) =
                    (Rule::from_name(&rule)?, Size::new(size)?, Opening::from_name(&opening)?);
                Summary::Gomoku {
                    rule,
                    size,
                    opening,
                    moves,
                    outcome,
                    players,
                    agents,
                    is_helped: helped,
                }
            }
        };
        Some(Self { stamp, finished, deleted_at, result, summary })
    }
}
