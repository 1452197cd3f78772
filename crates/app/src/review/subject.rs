//! A game under review and what has been found in it, whichever of the two it is.

use std::sync::Arc;

use fourfive_blocks::{PlayedPiece, Seat, Timeline};
use fourfive_blocks_bot as bot;
use fourfive_gomoku::{Contest, Game, Side};
use fourfive_gomoku_engine as engine;

pub(crate) enum Subject {
    Gomoku {
        game: Box<Game>,
        sides: Vec<Side>,
        /// Whether people at this window played those sides.
        is_own: bool,
    },
    Blocks {
        timeline: Arc<Timeline>,
        seat: Seat,
        pieces: Vec<PlayedPiece>,
    },
}

impl Subject {
    /// Nobody wants to hear of the computer's mistakes, unless no person played.
    pub(crate) fn of_contest(contest: &Contest) -> Self {
        let is_person =
            |side: &Side| contest.terms().agents[contest.holder(*side) as usize].is_person();
        let is_own = Side::BOTH.iter().any(is_person);
        let sides = Side::BOTH.into_iter().filter(|side| !is_own || is_person(side)).collect();
        Self::Gomoku { game: contest.game().clone().into(), sides, is_own }
    }

    /// This plays the whole game through, which can take a while.
    pub(crate) fn of_blocks(timeline: Arc<Timeline>, seat: Seat) -> Self {
        Self::Blocks { pieces: timeline.pieces(seat).collect(), timeline, seat }
    }

    /// Moves or pieces.
    pub(super) fn len(&self) -> usize {
        match self {
            Self::Gomoku { game, .. } => game.moves().len(),
            Self::Blocks { pieces, .. } => pieces.len(),
        }
    }
}

pub(crate) enum Findings {
    Gomoku(engine::Review),
    Blocks(bot::Review),
}

#[derive(Clone, Copy)]
pub(crate) enum Mistake<'a> {
    Gomoku(&'a engine::Mistake),
    Blocks(&'a bot::Mistake),
}

impl Findings {
    pub(super) fn progress(&self) -> f32 {
        match self {
            Self::Gomoku(review) => review.progress,
            Self::Blocks(review) => review.progress,
        }
    }

    /// From 0 to 1, for each move or piece that has been seen.
    pub(super) fn graph(&self) -> &[f32] {
        match self {
            Self::Gomoku(review) => review.chances.get(1..).unwrap_or_default(),
            Self::Blocks(review) => &review.room,
        }
    }

    /// The worst first.
    pub(crate) fn mistakes(&self) -> Vec<Mistake<'_>> {
        match self {
            Self::Gomoku(review) => review.mistakes.iter().map(Mistake::Gomoku).collect(),
            Self::Blocks(review) => review.mistakes.iter().map(Mistake::Blocks).collect(),
        }
    }
}

impl Mistake<'_> {
    pub(super) fn number(self) -> usize {
        match self {
            Self::Gomoku(mistake) => mistake.number,
            Self::Blocks(mistake) => mistake.number,
        }
    }
}
