//! The coach's thinking: whole reviews, and the answer to one move of an exercise.

use fourfive_blocks::{Recording, Replay};
use fourfive_blocks_bot as bot;
use fourfive_common::{Coverage, Grade, Seat, Stop, Threads};
use fourfive_gomoku::{Point, Position};
use fourfive_gomoku_engine::{self as engine, Engine};

use crate::{Answer, Findings, Subject};

const MEMORY: usize = 16 << 20;

pub(super) fn review(
    subject: &Subject,
    coverage: Coverage,
    stop: &Stop,
    threads: &Threads,
    tell: &mut dyn FnMut(Answer),
) {
    let mut tell = |findings| tell(Answer::Findings(findings));
    let last = match subject {
        Subject::Gomoku { brief, .. } => {
            let report = |review: &engine::Review| tell(Findings::Gomoku(review.clone()));
            Findings::Gomoku(engine::review(brief, coverage, stop, threads, report))
        }
        Subject::Blocks { pieces, seat, .. } => {
            let report = |review: &bot::Review| tell(Findings::Blocks(review.clone()));
            Findings::Blocks(bot::review(pieces, *seat, coverage, stop, threads, report))
        }
    };
    tell(last);
}

pub(super) fn defend(
    position: &Position,
    retry: Option<(Position, engine::Mistake, Point)>,
    stop: &Stop,
) -> Answer {
    let mut engine = Engine::new(MEMORY);
    let retry = retry.map(|(before, mistake, point)| engine.retry(&before, &mistake, point, stop));
    Answer::Defence(engine.defend(position, stop), retry)
}

pub(super) fn solve(position: &Position, stop: &Stop) -> Answer {
    Answer::Solution(Engine::new(MEMORY).solution(position, stop))
}

pub(super) fn grade_piece(recording: Recording, seat: Seat, mistake: &bot::Mistake) -> Grade {
    let last = Replay::new(recording).pieces(seat).last();
    last.map_or(Grade::NoBetter, |again| bot::retry(mistake, &again))
}
