//! The coach's thinking: whole reviews, and the answer to one move of an exercise.

use std::sync::Arc;
use std::time::{Duration, Instant};

use fourfive_blocks::{Recording, Seat, Timeline};
use fourfive_blocks_bot as bot;
use fourfive_gomoku::{Point, Position};
use fourfive_gomoku_engine::{self as engine, Defence, Engine, Grade, Retry, Stop};

use super::Work;
use crate::review::{Findings, Subject};

/// An instant reply is hard to follow.
const PAUSE_BEFORE_A_REPLY: Duration = Duration::from_millis(300);
const MEMORY: usize = 16 << 20;

#[derive(Clone)]
pub(crate) enum Task {
    Review(Arc<Subject>),
    Gomoku(Arc<GomokuQuestion>),
    /// The grade of the last piece of that seat, as a second try at the mistake.
    Blocks(Arc<(Recording, Seat, bot::Mistake)>),
}

pub(crate) struct GomokuQuestion {
    /// The best move here is wanted.
    pub(crate) position: Position,
    /// And the grade of this point, as a second try at a mistake in that position.
    pub(crate) retry: Option<(Position, engine::Mistake, Point)>,
}

pub(crate) enum Answer {
    Findings(Findings),
    Gomoku(Defence, Option<Retry>),
    Blocks(Grade),
}

#[derive(Default)]
pub(crate) struct Coach;

impl Work for Coach {
    type Task = Task;
    type Answer = Answer;

    fn is_same(task: &Task, other: &Task) -> bool {
        match (task, other) {
            (Task::Review(a), Task::Review(b)) => Arc::ptr_eq(a, b),
            (Task::Gomoku(a), Task::Gomoku(b)) => Arc::ptr_eq(a, b),
            (Task::Blocks(a), Task::Blocks(b)) => Arc::ptr_eq(a, b),
            _ => false,
        }
    }

    fn work(&mut self, task: Task, stop: Stop, tell: &dyn Fn(Answer)) {
        match task {
            Task::Review(subject) => {
                review(&subject, &stop, &|findings| tell(Answer::Findings(findings)))
            }
            Task::Gomoku(question) => {
                let (began, mut engine) = (Instant::now(), Engine::new(MEMORY));
                let retry = question
                    .retry
                    .as_ref()
                    .map(|(before, mistake, point)| engine.retry(before, mistake, *point, &stop));
                let defence = engine.defend(&question.position, &stop);
                std::thread::sleep(PAUSE_BEFORE_A_REPLY.saturating_sub(began.elapsed()));
                tell(Answer::Gomoku(defence, retry));
            }
            Task::Blocks(question) => {
                let (recording, seat, mistake) = &*question;
                let last = Timeline::new(recording.clone()).pieces(*seat).last();
                tell(Answer::Blocks(
                    last.map_or(Grade::NoBetter, |again| bot::retry(mistake, &again)),
                ));
            }
        }
    }
}

fn review(subject: &Subject, stop: &Stop, tell: &dyn Fn(Findings)) {
    match subject {
        Subject::Gomoku { game, sides, .. } => {
            let report = |review: &engine::Review| tell(Findings::Gomoku(review.clone()));
            report(&engine::review(game, sides, stop, report));
        }
        Subject::Blocks { pieces, seat, .. } => {
            let report = |review: &bot::Review| tell(Findings::Blocks(review.clone()));
            report(&bot::review(pieces, *seat, stop, report));
        }
    }
}
