//! A game that is played for an answer: a second try at a piece, or a step of the lesson.

use fourfive_blocks::{Game, Mode, Seat};
use fourfive_blocks_bot::{Grade, Mistake};
use fourfive_jobs::{Answer, Job};

use super::Message;
use super::lesson::STEPS;
use crate::context::Context;
use crate::route::{Command, Route};
use crate::ticket::Ticket;

pub(super) enum Exercise {
    Retry {
        start: Box<Game>,
        seat: Seat,
        mistake: Box<Mistake>,
        stage: Stage,
    },
    /// By index, with whether it was done, once its pieces are played.
    Lesson(usize, Option<bool>),
}

pub(super) enum Stage {
    Placing,
    Judging(Ticket<Answer>),
    Graded(Grade),
}

impl Exercise {
    pub(super) fn retry(start: Game, seat: Seat, mistake: Mistake) -> Self {
        Self::Retry { start: start.into(), seat, mistake: mistake.into(), stage: Stage::Placing }
    }

    /// Whose pieces it is about, and how many.
    pub(super) fn length(&self) -> (Seat, u32) {
        match *self {
            Self::Retry { seat, .. } => (seat, 1),
            Self::Lesson(step, _) => (Seat::One, STEPS[step].pieces),
        }
    }

    /// Call when those pieces are played.
    pub(super) fn judge(&mut self, game: &Game, cx: &mut Context) {
        match self {
            Self::Retry { seat, mistake, stage, .. } => {
                let job = Job::GradePiece(game.recording().clone(), *seat, Mistake::clone(mistake));
                *stage = Stage::Judging(cx.engines.start(job));
            }
            Self::Lesson(step, result) => *result = Some(game.well().lines() >= STEPS[*step].lines),
        }
    }

    pub(super) fn update(&mut self) {
        if let Self::Retry { stage, .. } = self
            && let Stage::Judging(ticket) = stage
            && let Some(Answer::Grade(grade)) = ticket.take()
        {
            *stage = Stage::Graded(grade);
        }
    }

    /// Whether a key of the game starts it, so that nobody has to look for a button first.
    pub(super) fn awaits_keys(&self) -> bool {
        matches!(self, Self::Retry { stage: Stage::Placing, .. } | Self::Lesson(_, None))
    }

    /// A second try goes into the history once its piece is placed.
    pub(super) fn is_kept(&self) -> bool {
        matches!(self, Self::Retry { stage: Stage::Judging(_) | Stage::Graded(_), .. })
    }

    pub(super) fn again(&self) -> Route {
        match self {
            Self::Retry { start, seat, mistake, .. } => {
                Route::BlocksRetry(start.clone(), *seat, mistake.clone())
            }
            Self::Lesson(step, _) => Route::BlocksLesson(*step),
        }
    }

    /// Where to go when it is done, with the id of its name.
    pub(super) fn onward(&self) -> (&'static str, Command) {
        match *self {
            Self::Retry { .. } => ("review-back", Command::Back),
            Self::Lesson(step, _) if step + 1 < STEPS.len() => {
                ("lesson-next", Route::BlocksLesson(step + 1).into())
            }
            Self::Lesson(..) => {
                ("lesson-play", Route::blocks(Mode::Marathon, Default::default()).into())
            }
        }
    }

    /// What the pause key means, once a step of the lesson has ended.
    pub(super) fn next(&self) -> Option<Message> {
        let &Self::Lesson(_, Some(is_done)) = self else { return None };
        Some(if is_done { Message::Onward } else { Message::Restart })
    }
}
