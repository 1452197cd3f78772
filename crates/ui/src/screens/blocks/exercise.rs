//! A game that is played for an answer: a second try at a piece, a step of the lesson, or a trainer.

use fourfive_blocks::{Event, Game, Mode, Seat};
use fourfive_blocks_bot::{Grade, Mistake};
use fourfive_jobs::{Answer, Job};

use super::drill::Drill;
use super::lesson::STEPS;
use super::{Message, calm};
use crate::context::Context;
use crate::route::{Command, Route};
use crate::ticket::Ticket;
use crate::well::Play;

pub(super) enum Exercise {
    Retry {
        start: Box<Game>,
        seat: Seat,
        mistake: Box<Mistake>,
        stage: Stage,
    },
    /// By index, with whether it was done, once its pieces are played.
    Lesson(usize, Option<bool>),
    Drill(Box<Drill>),
    Calm,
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

    /// Whose pieces it is about, and how many, if it stops after them.
    pub(super) fn length(&self) -> Option<(Seat, u32)> {
        match *self {
            Self::Retry { seat, .. } => Some((seat, 1)),
            Self::Lesson(step, _) => Some((Seat::One, STEPS[step].pieces)),
            Self::Drill(_) | Self::Calm => None,
        }
    }

    /// `events` are all that have happened in the well since the last call.
    pub(super) fn note(&mut self, events: &[Event], play: &mut Play, cx: &mut Context) {
        match self {
            Self::Drill(drill) => drill.note(events, play, cx),
            Self::Calm => calm::note(events, play, cx),
            Self::Retry { .. } | Self::Lesson(..) => {}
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
            Self::Drill(_) | Self::Calm => {}
        }
    }

    pub(super) fn update(&mut self, play: &mut Play, cx: &mut Context) {
        if let Self::Drill(drill) = self {
            drill.update(play, cx);
        } else if let Self::Retry { stage, .. } = self
            && let Stage::Judging(ticket) = stage
            && let Some(Answer::Grade(grade)) = ticket.take()
        {
            *stage = Stage::Graded(grade);
        }
    }

    /// Whether a key of the game starts it, so that nobody has to look for a button first.
    pub(super) fn awaits_keys(&self) -> bool {
        matches!(
            self,
            Self::Retry { stage: Stage::Placing, .. }
                | Self::Lesson(_, None)
                | Self::Drill(_)
                | Self::Calm
        )
    }

    /// A second try goes into the history once its piece is placed.
    pub(super) fn is_kept(&self) -> bool {
        matches!(self, Self::Retry { stage: Stage::Judging(_) | Stage::Graded(_), .. })
    }

    pub(super) fn again(&mut self, play: &mut Play, cx: &mut Context) {
        match self {
            Self::Retry { start, seat, mistake, .. } => {
                cx.send(Route::BlocksRetry(start.clone(), *seat, mistake.clone()))
            }
            Self::Lesson(step, _) => cx.send(Route::BlocksLesson(*step)),
            Self::Drill(drill) => drill.retry(play, cx),
            Self::Calm => calm::empty_board(play, cx),
        }
    }

    /// Where to go when it is done, with the id of its name.
    pub(super) fn onward(&self) -> (&'static str, Command) {
        match *self {
            Self::Retry { .. } => ("review-back", Command::Back),
            Self::Drill(_) | Self::Calm => ("done", Command::Back),
            Self::Lesson(step, _) if step + 1 < STEPS.len() => {
                ("lesson-next", Route::BlocksLesson(step + 1).into())
            }
            Self::Lesson(..) => {
                ("lesson-play", Route::blocks(Mode::Marathon, Default::default()).into())
            }
        }
    }

    /// What the pause key means, where there is nothing to pause.
    pub(super) fn next(&self) -> Option<Message> {
        match self {
            Self::Lesson(_, Some(true)) => Some(Message::Onward),
            Self::Lesson(_, Some(false)) => Some(Message::Restart),
            Self::Drill(_) => Some(Message::Solution),
            _ => None,
        }
    }
}
