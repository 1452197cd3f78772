//! The thinking for Gomoku: the computer's steps, hints and analysis.

use std::time::Duration;

use fourfive_gomoku::{Agent, Contest, Level, Move, Position, Step};
use fourfive_gomoku_engine::{
    Analysis, Computer, Engine, Fault, Limits, OutsideEngine, Player, Solution, Stop,
};

use super::Work;

const OUTSIDE_ENGINE_TIME: Duration = Duration::from_secs(2);
/// Quick enough to feel immediate.
const NODES_FOR_ADVICE: u64 = 200_000;
const LINES: usize = 4;
/// Analysis ends by itself, so that a window left open does not drain a battery.
const LONGEST_ANALYSIS: Duration = Duration::from_secs(60);
/// The first iterations come in a blur and would only flicker.
const FIRST_DEPTH_SHOWN: u32 = 5;
const PROVER_MEMORY: usize = 8 << 20;
/// Before so many moves, an even game is still worth playing.
const MOVES_BEFORE_A_DRAW: usize = 40;

#[derive(Clone, Debug)]
pub(crate) enum Task {
    /// The next step of the computer or engine whose turn it is.
    Step(Contest),
    Hint(Contest),
    /// Whether to accept a draw from the player whose turn it is.
    Draw(Contest),
    Analyse {
        position: Position,
        uses_all_cores: bool,
    },
}

#[derive(Debug)]
pub(crate) enum Answer {
    /// None if there is no legal step.
    Step(Option<Step>),
    Fault(Fault),
    Hint(Option<Step>),
    Draw {
        is_accepted: bool,
    },
    Lines(Analysis),
    ForcedWin(Vec<Move>),
}

enum Machine {
    Computer(Box<Computer>),
    Outside(Box<OutsideEngine>),
}

/// Whatever is costly to make is made when it is first needed, and kept.
#[derive(Default)]
pub(crate) struct Worker {
    /// By seat.
    machines: [Option<(Agent, Machine)>; 2],
    adviser: Option<Computer>,
    analyst: Option<Engine>,
}

impl Work for Worker {
    type Task = Task;
    type Answer = Answer;

    /// A running clock does not make it another task.
    fn is_same(task: &Task, other: &Task) -> bool {
        match (task, other) {
            (Task::Step(a), Task::Step(b))
            | (Task::Hint(a), Task::Hint(b))
            | (Task::Draw(a), Task::Draw(b)) => a.terms() == b.terms() && a.steps() == b.steps(),
            (Task::Analyse { position: a, .. }, Task::Analyse { position: b, .. }) => a == b,
            _ => false,
        }
    }

    fn work(&mut self, task: Task, stop: Stop, tell: &dyn Fn(Answer)) {
        let mut limits = Limits::default();
        limits.stop = stop;
        match task {
            Task::Step(contest) => tell(self.step(&contest, limits)),
            Task::Hint(contest) => tell(Answer::Hint(self.advise(&contest, limits))),
            Task::Draw(contest) => {
                limits.nodes = Some(NODES_FOR_ADVICE);
                let (game, analyst) = (contest.game(), self.analyst.get_or_insert_default());
                let offerers_chance =
                    analyst.analyse(game.position(), &limits, |_| {}).score().chance();
                let enough = if game.moves().len() < MOVES_BEFORE_A_DRAW { 0.9 } else { 0.4 };
                tell(Answer::Draw { is_accepted: offerers_chance >= enough });
            }
            Task::Analyse { position, uses_all_cores } => {
                let analyst = self.analyst.get_or_insert_default();
                analyst.set_threads(if uses_all_cores { 0 } else { 1 });
                analyse(analyst, &position, limits, tell);
            }
        }
    }
}

impl Worker {
    fn step(&mut self, contest: &Contest, mut limits: Limits) -> Answer {
        let (seat, terms) = (contest.actor(), contest.terms());
        limits.game_time = contest.clock(seat);
        limits.increment = terms.time.map_or(Duration::ZERO, |time| time.increment);
        for (machine, agent) in self.machines.iter_mut().zip(&terms.agents) {
            machine.take_if(|(known, _)| known != agent);
        }
        let agent = &terms.agents[seat as usize];
        let (_, machine) =
            self.machines[seat as usize].get_or_insert_with(|| (agent.clone(), machine(agent)));
        match machine {
            Machine::Computer(computer) => Answer::Step(computer.step(contest, &limits)),
            // The protocol has no words for most opening rules.
            Machine::Outside(_) if contest.is_in_opening() => {
                Answer::Step(self.advise(contest, limits))
            }
            Machine::Outside(engine) => {
                limits.move_time = Some(OUTSIDE_ENGINE_TIME);
                match engine.choose(contest.game(), &limits) {
                    Ok(mv) => Answer::Step(Some(mv.point().map_or(Step::Pass, Step::Point))),
                    Err(fault) => Answer::Fault(fault),
                }
            }
        }
    }

    fn advise(&mut self, contest: &Contest, mut limits: Limits) -> Option<Step> {
        limits.nodes = Some(NODES_FOR_ADVICE);
        self.adviser.get_or_insert_with(|| computer(Level::HIGHEST)).step(contest, &limits)
    }
}

fn machine(agent: &Agent) -> Machine {
    match agent {
        Agent::Engine(command) => Machine::Outside(OutsideEngine::new(command).into()),
        Agent::Computer(level) => Machine::Computer(computer(*level).into()),
        _ => Machine::Computer(computer(Level::HIGHEST).into()),
    }
}

fn computer(level: Level) -> Computer {
    Computer::new(level, crate::seed::fresh())
}

/// A win that the search sees is shown as one only when the solver has proved it.
fn analyse(engine: &mut Engine, position: &Position, mut limits: Limits, tell: &dyn Fn(Answer)) {
    (limits.lines, limits.move_time) = (LINES, Some(LONGEST_ANALYSIS));
    let mut has_tried_a_proof = false;
    let mut report = |analysis: &Analysis| {
        tell(Answer::Lines(analysis.clone()));
        if analysis.score().is_win() && !std::mem::replace(&mut has_tried_a_proof, true) {
            prove(position, limits.clone()).into_iter().map(Answer::ForcedWin).for_each(tell);
        }
    };
    let last = engine.analyse(position, &limits, |analysis| {
        if analysis.depth >= FIRST_DEPTH_SHOWN {
            report(analysis);
        }
    });
    report(&last);
}

/// By fours if there is such a win, since that is the easiest to follow.
fn prove(position: &Position, limits: Limits) -> Option<Vec<Move>> {
    let (mut prover, mut brief) = (Engine::new(PROVER_MEMORY), limits.clone());
    brief.nodes = Some(NODES_FOR_ADVICE);
    let solution = match prover.solve_by_fours(position, &brief) {
        Solution::None | Solution::Unknown => prover.solve(position, &limits),
        win => win,
    };
    if let Solution::Win(line) = solution { Some(line) } else { None }
}
