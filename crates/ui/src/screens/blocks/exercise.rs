//! A game that is played for an answer: a second try at a piece, a drill, or Calm.

use fourfive_blocks::{Event, Game, Mode, Seat};
use fourfive_blocks_bot::training::LESSONS;
use fourfive_blocks_bot::{Grade, Mistake};
use fourfive_jobs::{Answer, Job};
use fourfive_progress::Rush;
use fourfive_store::GameKind;

use super::drill::Drill;
use super::{Message, calm};
use crate::context::Context;
use crate::route::{Command, Route};
use crate::series::Series;
use crate::ticket::Ticket;
use crate::well::Play;

pub(super) enum Exercise {
    Retry { start: Box<Game>, seat: Seat, mistake: Box<Mistake>, stage: Stage },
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
            Self::Drill(_) | Self::Calm => None,
        }
    }

    /// `events` are all that have happened in the well since the last call.
    pub(super) fn note(&mut self, events: &[Event], play: &mut Play, cx: &mut Context) {
        match self {
            Self::Drill(drill) => drill.note(events, play, cx),
            Self::Calm => calm::note(events, play, cx),
            Self::Retry { .. } => {}
        }
    }

    /// Call when those pieces are played.
    pub(super) fn judge(&mut self, game: &Game, cx: &mut Context) {
        match self {
            Self::Retry { seat, mistake, stage, .. } => {
                let job = Job::GradePiece(game.recording().clone(), *seat, Mistake::clone(mistake));
                *stage = Stage::Judging(cx.engines.start(job));
            }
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
        match self {
            Self::Retry { stage, .. } => matches!(stage, Stage::Placing),
            Self::Drill(drill) => !drill.is_finished,
            Self::Calm => true,
        }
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
            Self::Drill(drill) if drill.is_finished => cx.send(match drill.series {
                Some(Series::Rush(_)) => {
                    Route::Puzzles(GameKind::Blocks, Series::Rush(Rush::START))
                }
                Some(series) => Route::Puzzles(GameKind::Blocks, series),
                None => Route::Train(drill.trainer.clone()),
            }),
            Self::Drill(drill) => drill.retry(play, cx),
            Self::Calm => calm::empty_board(play, cx),
        }
    }

    /// Where to go when it is done, with the id of its name.
    pub(super) fn onward(&self) -> (&'static str, Command) {
        match *self {
            Self::Retry { .. } => ("review-back", Command::Back),
            Self::Drill(ref drill) if let Some(step) = drill.lesson() => match step + 1
                < LESSONS.len()
            {
                true => ("lesson-next", Route::Lesson(GameKind::Blocks, step + 1).into()),
                false => ("lesson-play", Route::blocks(Mode::Marathon, Default::default()).into()),
            },
            Self::Drill(_) | Self::Calm => ("done", Command::Back),
        }
    }

    /// What the pause key means, where there is nothing to pause.
    pub(super) fn next(&self) -> Option<Message> {
        let Self::Drill(drill) = self else { return None };
        Some(if drill.is_finished { Message::Onward } else { Message::Solution })
    }

    /// What passes the task over: the next task if there is one, and otherwise whatever follows.
    pub(super) fn skip(&self) -> Message {
        match self {
            Self::Drill(drill)
                if drill.lesson().is_none() && !matches!(drill.series, Some(Series::Daily(_))) =>
            {
                Message::Skip
            }
            _ => Message::Onward,
        }
    }
}
