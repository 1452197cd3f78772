//! A game that is played for an answer: a second try at a piece, or a step of the lesson.

use std::sync::Arc;

use fourfive_blocks::{Game, Recording, Seat};
use fourfive_blocks_bot::{Grade, Mistake};

use super::lesson::STEPS;
use crate::command::Command;
use crate::thinker::coach::Task;

pub(crate) enum Exercise {
    Retry {
        mistake: Mistake,
        seat: Seat,
        stage: Stage,
    },
    /// By index, with whether it was done, once its pieces are played.
    Lesson(usize, Option<bool>),
}

pub(crate) enum Stage {
    Placing,
    Judging(Arc<(Recording, Seat, Mistake)>),
    Graded(Grade),
}

impl Exercise {
    pub(crate) fn retry(mistake: Mistake, seat: Seat) -> Self {
        Self::Retry { mistake, seat, stage: Stage::Placing }
    }

    /// Call when `who` has locked a piece. Says whether the game must now wait for the player.
    pub(super) fn note_lock(&mut self, who: Seat, game: &Game) -> bool {
        match self {
            Self::Retry { mistake, seat, stage: stage @ Stage::Placing } if *seat == who => {
                *stage = Stage::Judging(Arc::new((game.recording().clone(), who, mistake.clone())));
                true
            }
            Self::Lesson(step, result @ None) if game.well().pieces() >= STEPS[*step].pieces => {
                *result = Some(game.well().lines() >= STEPS[*step].lines);
                true
            }
            _ => false,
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

    pub(crate) fn task(&self) -> Option<Task> {
        let Self::Retry { stage: Stage::Judging(question), .. } = self else { return None };
        Some(Task::Blocks(Arc::clone(question)))
    }

    pub(super) fn receive(&mut self, grade: Grade) {
        if let Self::Retry { stage, .. } = self {
            *stage = Stage::Graded(grade);
        }
    }

    pub(super) fn again(&self) -> Command {
        match *self {
            Self::Retry { .. } => Command::TryAgain,
            Self::Lesson(step, _) => Command::BlocksLesson(step),
        }
    }

    /// Where to go when it is done, with the id of its name.
    pub(super) fn onward(&self) -> (&'static str, Command) {
        match *self {
            Self::Retry { .. } => ("review-back", Command::BackToReview),
            Self::Lesson(step, _) if step + 1 < STEPS.len() => {
                ("lesson-next", Command::BlocksLesson(step + 1))
            }
            Self::Lesson(..) => {
                ("lesson-play", Command::StartBlocks(fourfive_blocks::Mode::Marathon))
            }
        }
    }

    /// What the pause key means, once a step of the lesson has ended.
    pub(crate) fn next(&self) -> Option<Command> {
        let &Self::Lesson(_, Some(is_done)) = self else { return None };
        Some(if is_done { self.onward().1 } else { self.again() })
    }
}
