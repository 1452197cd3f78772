//! Doing a job with the built-in engines.

mod coach;
mod gomoku;
#[cfg(test)]
mod tests;

use std::io;

use fourfive_blocks::{Replay, Well};
use fourfive_blocks_bot as bot;
use fourfive_common::{Agent, Clock, Level, Seat, Stop, Threads};
use fourfive_gomoku::{Contest, Step};
use fourfive_gomoku_engine::{self as engine, Engine};

use crate::{Answer, Fault, Job, STAND_IN};

/// Does one job at a time, on its caller's thread. Whatever is costly to make is made when it is first
/// needed, and kept.
pub struct Worker {
    clock: Clock,
    threads: Threads,
    seats: [Players; 2],
    gomoku_adviser: Kept<engine::Computer>,
    blocks_adviser: bot::Adviser,
    analyst: Option<Engine>,
}

#[derive(Default)]
struct Players {
    gomoku: Kept<engine::Computer>,
    blocks: Kept<bot::Computer>,
}

/// A computer player, which is made anew when its level or its seed changes.
struct Kept<C>(Option<((Level, u64), C)>);

impl<C> Default for Kept<C> {
    fn default() -> Self {
        Self(None)
    }
}

impl<C> Kept<C> {
    fn get(&mut self, level: Level, seed: u64, new: fn(Level, u64) -> C) -> &mut C {
        self.0.take_if(|(known, _)| *known != (level, seed));
        &mut self.0.get_or_insert_with(|| ((level, seed), new(level, seed))).1
    }
}

impl Worker {
    /// Limits on time are read from `clock`. Reviews and analysis on all cores use `threads`.
    pub fn new(clock: Clock, threads: Threads) -> Self {
        Self {
            clock,
            threads,
            seats: Default::default(),
            gomoku_adviser: Kept::default(),
            blocks_adviser: bot::Adviser::default(),
            analyst: None,
        }
    }

    /// Does `job`, or as much as it can before `stop` is raised, and `tell`s each answer as it is
    /// found. A job that [needs a program](Job::needs_program) gets a fault, since a worker runs none.
    pub fn work(&mut self, job: Job, stop: &Stop, mut tell: impl FnMut(Answer)) {
        if job.needs_program() {
            return tell(Answer::Fault(Fault::not_started(io::ErrorKind::Unsupported.into())));
        }
        match job {
            Job::GomokuStep(contest, seed) => {
                self.step(&contest, seed, stop).into_iter().map(Answer::Step).for_each(tell);
            }
            Job::GomokuHint(contest, seed) => {
                let adviser = self.gomoku_adviser.get(Level::HIGHEST, seed, engine::Computer::new);
                tell(Answer::Step(adviser.step(&contest, &gomoku::for_advice(stop))));
            }
            Job::GomokuDraw(contest) => {
                if contest.terms().agents[contest.actor().opponent() as usize].is_machine() {
                    let is_accepted = gomoku::accepts_draw(self.analyst(false), &contest, stop);
                    tell(Answer::Draw { is_accepted });
                }
            }
            Job::Analyse { position, question, uses_all_cores } => {
                let limits = gomoku::for_analysis(stop, self.clock);
                let report =
                    &mut |found: &engine::Assessment| tell(Answer::Assessment(found.clone()));
                let last =
                    self.analyst(uses_all_cores).assess(&position, &question, &limits, report);
                tell(Answer::Assessment(last));
            }
            Job::Compare(position, points) => {
                let (question, limits) =
                    (engine::Question::Among(points.into()), gomoku::for_advice(stop));
                tell(Answer::Assessment(self.analyst(false).assess(
                    &position,
                    &question,
                    &limits,
                    &mut |_| {},
                )));
            }
            Job::Prove(position) => {
                let limits = gomoku::for_analysis(stop, self.clock);
                tell(Answer::ProofTree(Engine::default().proof_tree(&position, &limits)));
            }
            Job::BlocksMove { well, seat, agent, seed } => {
                self.place(&well, seat, agent, seed, stop)
                    .into_iter()
                    .map(Answer::Move)
                    .for_each(tell);
            }
            Job::BlocksHelp(help, reach) => {
                tell(Answer::Plan(self.blocks_adviser.advise(help, &reach, stop)));
            }
            Job::Train(brief) => tell(Answer::Task(brief.task().map(Box::new))),
            Job::Chances(kicks) => tell(Answer::Chances(bot::training::Chances::new(kicks))),
            Job::Review(subject, coverage) => {
                coach::review(&subject, coverage, stop, &self.threads, &mut tell)
            }
            Job::ExamineGomoku(brief) => tell(Answer::Evidence(engine::examine(&brief))),
            Job::ExamineBlocks(recording, seat) => {
                tell(Answer::Evidence(bot::examine(Replay::new(recording).pieces(seat))));
            }
            Job::Puzzle(pick) => {
                tell(Answer::Puzzle(engine::ListedPuzzle::pick(pick).map(Box::new)))
            }
            Job::Defend { position, retry } => tell(coach::defend(&position, retry, stop)),
            Job::Solve(position) => tell(coach::solve(&position, stop)),
            Job::GradePiece(recording, seat, mistake) => {
                tell(Answer::Grade(coach::grade_piece(recording, seat, &mistake)));
            }
            Job::Index(_) | Job::ListPieces(..) => job.play_through().into_iter().for_each(tell),
            Job::Rest(seat) => self.seats[seat as usize] = Players::default(),
        }
    }

    /// None if the seat is no engine's to play.
    fn step(&mut self, contest: &Contest, seed: u64, stop: &Stop) -> Option<Option<Step>> {
        let seat = contest.actor() as usize;
        let (level, limits) = match contest.terms().agents[seat] {
            Agent::Computer(level) => (level, gomoku::on_the_clock(contest, stop, self.clock)),
            Agent::Outside => {
                let time = gomoku::on_the_clock(contest, stop, self.clock).time;
                (Level::HIGHEST, engine::Limits { time, ..gomoku::for_advice(stop) })
            }
            Agent::Person | Agent::Remote => return None,
        };
        Some(self.seats[seat].gomoku.get(level, seed, engine::Computer::new).step(contest, &limits))
    }

    /// None if the seat is no bot's to play.
    fn place(
        &mut self,
        well: &Well,
        seat: Seat,
        agent: Agent,
        seed: u64,
        stop: &Stop,
    ) -> Option<Option<bot::Move>> {
        let level = match agent {
            Agent::Computer(level) => level,
            Agent::Outside => STAND_IN,
            Agent::Person | Agent::Remote => return None,
        };
        Some(
            self.seats[seat as usize]
                .blocks
                .get(level, seed, bot::Computer::new)
                .choose(well, stop),
        )
    }

    fn analyst(&mut self, uses_all_cores: bool) -> &mut Engine {
        let analyst = self.analyst.get_or_insert_default();
        analyst.set_threads(if uses_all_cores { self.threads.clone() } else { Threads::default() });
        analyst
    }
}
