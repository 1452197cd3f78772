//! Prints jobs, what this machine answers to each, and how long that takes, as JSON. The page's tests
//! give the same jobs to its workers, and its benchmark compares the times.

#![expect(clippy::disallowed_methods, reason = "it times the engines")]

use std::time::{Duration, Instant};

use fourfive_blocks::{Button, Game, Input, Micros, Mode, Setup};
use fourfive_blocks_bot::Pilot;
use fourfive_common::{Agent, Clock, Level, Seat, Stop, Threads};
use fourfive_gomoku::{Contest, Opening, Position, Rule, Size, Terms};
use fourfive_jobs::{Answer, Job, Network, Worker, wire};
use serde_json::{Value, json};

/// The jobs of one game, for one worker.
struct Series {
    worker: Worker,
    jobs: Vec<Value>,
}

impl Series {
    fn new() -> Self {
        // With a clock that stands still, only the level limits a search.
        Self { worker: Worker::new(Clock(|| Duration::ZERO), Threads::default()), jobs: Vec::new() }
    }

    fn ask(&mut self, job: Job) -> Answer {
        let (packed, mut last) = (wire::pack(&job), None);
        let networks = Vec::from_iter(job.networks().into_iter().map(Network::name)).join(" ");
        let began = Instant::now();
        self.worker.work(job, &Stop::default(), |answer| last = Some(answer));
        let (seconds, answer) =
            (began.elapsed().as_secs_f64(), last.expect("a move has an answer"));
        let entry = json!({ "job": packed, "networks": networks, "answer": wire::pack(&answer), "seconds": seconds });
        self.jobs.push(entry);
        answer
    }
}

fn gomoku(level: Level, rule: Rule, opening: Opening) -> Value {
    let mut terms = Terms::new(Position::new(rule, Size::STANDARD));
    (terms.agents, terms.opening) = ([Agent::Computer(level); 2], opening);
    let (mut contest, mut series) = (Contest::new(terms), Series::new());
    let steps = if level == Level::HIGHEST { 7 } else { 30 };
    while contest.steps().len() < steps
        && let Answer::Step(Some(step)) = series.ask(Job::GomokuStep(contest.clone(), 7))
    {
        contest.take(step).expect("the computer plays by the rules");
    }
    json!({ "game": "gomoku", "level": level.number(), "jobs": series.jobs })
}

/// The bot takes over after so many pieces have been dropped in a heap.
fn blocks(level: Level, heap: usize) -> Value {
    let mut game = Game::new(Setup { countdown_millis: 0, ..Setup::new(Mode::Marathon, 7) });
    let (mut series, agent, seat) = (Series::new(), Agent::Computer(level), Seat::One);
    game.input(Input::Resume);
    for _ in 0..heap {
        game.advance(Micros::from_millis(300));
        game.input(Input::Press(Button::Drop));
        game.input(Input::Release(Button::Drop));
    }
    while series.jobs.len() < 40 && !game.state().is_over() {
        game.advance(Micros::from_millis(300));
        match series.ask(Job::BlocksMove { well: game.well().clone(), seat, agent, seed: 7 }) {
            Answer::Move(Some(mv)) => Pilot::place(&mut game, seat, mv),
            _ => break,
        }
    }
    json!({ "game": "blocks", "level": level.number(), "jobs": series.jobs })
}

fn main() {
    let mut all = Vec::from_iter(Level::ALL.map(|level| blocks(level, 0)));
    // A tall stack with overhangs takes the move generator and the features down other paths.
    all.extend([6, 7, 8, 9, 10].map(|heap| blocks(Level::ALL[5], heap)));
    all.extend(Level::ALL.map(|level| gomoku(level, Rule::Freestyle, Opening::Free)));
    all.push(gomoku(Level::ALL[4], Rule::Renju, Opening::Taraguchi10));
    println!("{}", Value::from(all));
}
