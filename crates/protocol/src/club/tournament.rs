//! A tournament's terms, and its table.

use serde::{Deserialize, Serialize};

use super::Competitor;
use crate::{Address, GameTerms, Key, Name, Stage};

/// How players are paired.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum System {
    /// Each plays each.
    RoundRobin,
    /// In rounds, against those with as many points.
    Swiss,
    /// As soon as two are free, until the time is up.
    Arena,
}

impl System {
    /// From the longest.
    pub const ALL: &[Self] = &[Self::RoundRobin, Self::Swiss, Self::Arena];

    /// On the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::RoundRobin => "round-robin",
            Self::Swiss => "swiss",
            Self::Arena => "arena",
        }
    }

    /// With those who have left.
    pub const fn most_players(self) -> u16 {
        match self {
            Self::RoundRobin => 64,
            Self::Swiss | Self::Arena => 256,
        }
    }
}

/// All that an organiser decides.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TournamentTerms {
    /// What is played.
    pub game: GameTerms,
    /// How players are paired.
    pub system: System,
    /// It may be empty.
    #[serde(default)]
    pub title: Name,
    /// It starts when so many have come. With none, the organiser starts it.
    pub players: Option<u16>,
    /// A round robin rounds them up to whole cycles. In an arena, they are the most games for each.
    pub rounds: Option<u16>,
    /// How long an arena pairs.
    pub minutes: Option<u16>,
    /// Whether it takes accounts, and changes ratings.
    #[serde(default)]
    pub rated: bool,
}

impl TournamentTerms {
    /// Of one tournament.
    pub const MOST_ROUNDS: u16 = 100;
    /// Of an arena.
    pub const MOST_MINUTES: u16 = 360;
    /// Of an arena that names none.
    pub const USUAL_MINUTES: u16 = 20;
}

/// What can be done in a tournament.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    /// Nothing.
    Look,
    /// Take part, or do so again.
    Join {
        /// A guest's. An account has its own.
        name: Name,
        /// Whether a program plays.
        bot: bool,
    },
    /// Be paired no more.
    Leave,
    /// For the organiser: pair the first round.
    Start,
    /// For the organiser: pair no more.
    Finish,
    /// For the organiser: have the player with that number leave for good, and hide their name.
    Remove(usize),
}

/// What a tournament can be saved as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Export {
    /// The table.
    Csv,
    /// The games of Gomoku.
    Sgf,
}

impl Export {
    /// Of its file's name.
    pub const fn extension(self) -> &'static str {
        match self {
            Self::Csv => "csv",
            Self::Sgf => "sgf",
        }
    }
}

/// A tournament in a list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TournamentCard {
    /// Which its link has.
    pub key: Key,
    /// What it was opened for.
    pub terms: TournamentTerms,
    /// How far it is.
    pub stage: Stage,
}

/// A tournament as one visitor sees it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tournament {
    /// What a list has of it.
    pub card: TournamentCard,
    /// The address to put in its link, if it is not the one that was used.
    pub server: Option<Address>,
    /// The one that is being played, from 1, and how many are planned. An arena has neither.
    pub round: Option<[u16; 2]>,
    /// In an arena that is running.
    pub seconds_left: Option<u64>,
    /// Best first.
    pub standings: Vec<Standing>,
    /// The games of this round, or those of an arena that are being played.
    pub boards: Vec<Board>,
    /// Whether the visitor runs it.
    pub organiser: bool,
    /// The name of the visitor's account.
    pub account: Option<Name>,
    /// The visitor's number, once they have joined.
    pub you: Option<usize>,
    /// The key of the room in which their seat waits.
    pub room: Option<Key>,
}

impl Tournament {
    /// The row of the player with that number.
    pub fn standing(&self, number: usize) -> Option<&Standing> {
        self.standings.iter().find(|standing| standing.number == number)
    }

    /// The visitor's.
    pub fn own(&self) -> Option<&Standing> {
        self.standing(self.you?)
    }
}

/// A row of the table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    /// In the order of their coming, from 0.
    pub number: usize,
    /// From 1. Those whom no tie-break parts share one.
    pub rank: usize,
    /// Who it is.
    pub player: Competitor,
    /// Whether they are still to be paired.
    pub active: bool,
    /// A win is 1, and so is a bye in a Swiss tournament.
    pub points: f64,
    /// Those that have ended, forfeits too.
    pub games: u16,
    /// Among them.
    pub wins: u16,
    /// Among them.
    pub draws: u16,
    /// The sum of their opponents' points.
    pub buchholz: f64,
    /// The same, each by the share that was won from that opponent.
    pub sonneborn_berger: f64,
}

/// One game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    /// Its room's key for watching.
    pub id: Key,
    /// Their numbers, by seat. The first opens.
    pub players: [usize; 2],
    /// By seat, once it has ended: 2 for a win and 1 for a draw.
    pub score: Option<[u8; 2]>,
}
