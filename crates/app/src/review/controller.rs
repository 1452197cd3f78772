//! A review as it grows, and the place in the game that is shown.

use std::sync::Arc;

use fourfive_blocks::PlayedPiece;
use fourfive_gomoku_engine::{Puzzle, Reason};

use super::{Findings, Mistake, Subject};
use crate::thinker::coach::Task;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Request {
    /// To a move or piece, by index.
    Go(usize),
    Step(isize),
    /// To one of the mistakes, by rank.
    Pick(usize),
    /// So many places along the list of mistakes.
    Moment(isize),
    Cancel,
    StartAgain,
}

/// The game at the cursor.
pub(super) enum Shown {
    Gomoku(Box<fourfive_gomoku::Game>),
    Blocks(Box<fourfive_blocks::Game>),
}

pub(crate) struct Controller {
    subject: Arc<Subject>,
    findings: Option<Findings>,
    is_cancelled: bool,
    cursor: usize,
    /// The rank of the mistake at the cursor, if there is one.
    picked: Option<usize>,
    /// Until the player moves about, the review opens at its worst moment when it is done.
    is_untouched: bool,
    shown: Option<Shown>,
}

impl Controller {
    pub(crate) fn new(subject: Subject) -> Self {
        let mut controller = Self {
            subject: Arc::new(subject),
            findings: None,
            is_cancelled: false,
            cursor: 0,
            picked: None,
            is_untouched: true,
            shown: None,
        };
        controller.go(usize::MAX, None);
        controller
    }

    pub(crate) fn subject(&self) -> &Subject {
        &self.subject
    }

    pub(crate) fn cursor(&self) -> usize {
        self.cursor
    }

    /// The one at the cursor, in a game of Blocks.
    pub(super) fn piece(&self) -> Option<&PlayedPiece> {
        let Subject::Blocks { pieces, .. } = self.subject() else { return None };
        pieces.get(self.cursor)
    }

    pub(super) fn shown(&self) -> Option<&Shown> {
        self.shown.as_ref()
    }

    pub(super) fn graph(&self) -> &[f32] {
        self.findings.as_ref().map_or(&[], Findings::graph)
    }

    pub(super) fn progress(&self) -> f32 {
        self.findings.as_ref().map_or(0.0, Findings::progress)
    }

    pub(super) fn is_cancelled(&self) -> bool {
        self.is_cancelled
    }

    pub(super) fn is_done(&self) -> bool {
        self.progress() == 1.0
    }

    pub(super) fn mistakes(&self) -> Vec<Mistake<'_>> {
        self.findings.as_ref().map_or_else(Vec::new, Findings::mistakes)
    }

    pub(super) fn picked(&self) -> Option<usize> {
        self.picked
    }

    pub(crate) fn mistake(&self) -> Option<Mistake<'_>> {
        self.mistakes().get(self.picked?).copied()
    }

    pub(super) fn index_of(&self, mistake: Mistake) -> usize {
        mistake.number() - 1
    }

    pub(crate) fn task(&self) -> Option<Task> {
        (!self.is_cancelled && !self.is_done()).then(|| Task::Review(Arc::clone(&self.subject)))
    }

    pub(crate) fn receive(&mut self, findings: Findings) {
        self.findings = Some(findings);
        if self.is_done() && self.is_untouched {
            self.pick(0);
        } else if self.picked.is_some() || self.is_done() {
            self.go(self.cursor, None);
        }
    }

    /// The wins that the player missed, once all are known.
    pub(crate) fn missed_wins(&self) -> Vec<Puzzle> {
        let Subject::Gomoku { game, is_own: true, .. } = self.subject() else { return Vec::new() };
        let puzzle = |mistake| match mistake {
            Mistake::Gomoku(mistake) if let Reason::Missed(win) = &mistake.reason => Some(
                Puzzle::new(game_after(game, mistake.number - 1).position().clone(), win.moves()),
            ),
            _ => None,
        };
        self.mistakes().into_iter().filter(|_| self.is_done()).filter_map(puzzle).collect()
    }

    /// A game of Gomoku as it stood before the move at the cursor.
    pub(crate) fn game_before(&self) -> Option<fourfive_gomoku::Game> {
        let Subject::Gomoku { game, .. } = self.subject() else { return None };
        Some(game_after(game, self.cursor))
    }

    pub(crate) fn handle(&mut self, request: Request) {
        self.is_untouched &= matches!(request, Request::Cancel | Request::StartAgain);
        match request {
            Request::Go(index) => self.go(index, None),
            Request::Step(steps) => self.go(self.cursor.saturating_add_signed(steps), None),
            Request::Pick(rank) => self.pick(rank),
            Request::Moment(steps) => {
                self.pick(self.picked.map_or(0, |rank| rank.saturating_add_signed(steps)))
            }
            Request::Cancel => self.is_cancelled = true,
            Request::StartAgain => self.is_cancelled = false,
        }
    }

    fn pick(&mut self, rank: usize) {
        if let Some(index) = self.mistakes().get(rank).map(|&mistake| self.index_of(mistake)) {
            self.go(index, Some(rank));
        }
    }

    /// One piece can have two mistakes, so `rank` may say which is meant.
    fn go(&mut self, index: usize, rank: Option<usize>) {
        self.cursor = index.min(self.subject.len().saturating_sub(1));
        self.picked = rank.or(self
            .mistakes()
            .into_iter()
            .position(|mistake| self.index_of(mistake) == self.cursor));
        self.shown = match self.subject() {
            Subject::Gomoku { game, .. } => {
                // What could have been is drawn on the board before the move, and what follows from it after.
                let is_before = matches!(self.mistake(), Some(Mistake::Gomoku(mistake)) if matches!(mistake.reason, Reason::Missed(_)));
                Some(Shown::Gomoku(game_after(game, self.cursor + usize::from(!is_before)).into()))
            }
            Subject::Blocks { timeline, .. } => self.piece().map(|piece| {
                Shown::Blocks(timeline.game_at(piece, piece.well.setup().agents).into())
            }),
        };
    }
}

fn game_after(game: &fourfive_gomoku::Game, moves: usize) -> fourfive_gomoku::Game {
    let mut earlier = game.clone();
    while earlier.moves().len() > moves {
        earlier.undo();
    }
    earlier
}

#[test]
fn a_cancelled_review_asks_for_no_work_until_it_is_started_again() {
    use fourfive_gomoku::{Game, Position, Rule, Side, Size};

    let game = Game::new(Position::new(Rule::Freestyle, Size::STANDARD)).into();
    let mut review =
        Controller::new(Subject::Gomoku { game, sides: Side::BOTH.to_vec(), is_own: false });
    review.handle(Request::Cancel);
    assert!(review.is_cancelled() && review.task().is_none());
    review.handle(Request::StartAgain);
    assert!(!review.is_cancelled() && review.task().is_some());
}
