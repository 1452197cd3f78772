//! A game under review and what has been found in it, whichever of the two it is.

use std::sync::Arc;

use fourfive_blocks::{PlayedPiece, Replay, Seat};
use fourfive_blocks_bot as bot;
use fourfive_gomoku::{Contest, Record, Side};
use fourfive_gomoku_engine as engine;

/// What is reviewed.
#[derive(Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Subject {
    /// A game of Gomoku.
    Gomoku {
        /// Its moves, and whose mistakes are wanted.
        brief: Box<engine::Brief>,
        /// The same as a record, for the study board.
        record: Box<Record>,
        /// Whether people at this device played those sides.
        is_own: bool,
    },
    /// One player's part in a game of Blocks.
    Blocks {
        /// The whole game.
        replay: Arc<Replay>,
        /// The player.
        seat: Seat,
        /// All that the player placed.
        pieces: Vec<PlayedPiece>,
    },
}

impl Subject {
    /// Nobody wants to hear of the computer's mistakes, unless no person played.
    pub fn of_contest(contest: &Contest, record: Record) -> Self {
        let is_person =
            |side: &Side| contest.terms().agents[contest.holder(*side) as usize].is_person();
        let is_own = Side::BOTH.iter().any(is_person);
        let sides =
            Vec::from_iter(Side::BOTH.into_iter().filter(|side| !is_own || is_person(side)));
        Self::Gomoku {
            brief: engine::Brief::of_contest(contest, &sides).into(),
            record: record.into(),
            is_own,
        }
    }

    /// This plays the whole game through, which can take a while.
    pub fn of_blocks(replay: Arc<Replay>, seat: Seat) -> Self {
        Self::Blocks { pieces: replay.pieces(seat).collect(), replay, seat }
    }

    /// Moves or pieces.
    pub fn len(&self) -> usize {
        match self {
            Self::Gomoku { brief, .. } => brief.game.moves().len(),
            Self::Blocks { pieces, .. } => pieces.len(),
        }
    }

    /// Whether nothing was played.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }
}

/// What a review has found so far.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Findings {
    /// In a game of Gomoku.
    Gomoku(engine::Review),
    /// In a game of Blocks.
    Blocks(bot::Review),
}

/// One of the [`Findings`].
#[derive(Clone, Copy, Debug)]
pub enum Mistake<'a> {
    /// In a game of Gomoku.
    Gomoku(&'a engine::Mistake),
    /// In a game of Blocks.
    Blocks(&'a bot::Mistake),
}

impl Findings {
    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        match self {
            Self::Gomoku(review) => review.progress,
            Self::Blocks(review) => review.progress,
        }
    }

    /// From 0 to 1, for each move or piece that has been seen.
    pub fn graph(&self) -> &[f32] {
        match self {
            Self::Gomoku(review) => review.chances.get(1..).unwrap_or_default(),
            Self::Blocks(review) => &review.room,
        }
    }

    /// The worst first.
    pub fn mistakes(&self) -> Vec<Mistake<'_>> {
        match self {
            Self::Gomoku(review) => review.mistakes.iter().map(Mistake::Gomoku).collect(),
            Self::Blocks(review) => review.mistakes.iter().map(Mistake::Blocks).collect(),
        }
    }
}

impl Mistake<'_> {
    /// Of its move or piece, from 1.
    pub fn number(self) -> usize {
        match self {
            Self::Gomoku(mistake) => mistake.number,
            Self::Blocks(mistake) => mistake.number,
        }
    }
}
