use std::io::ErrorKind;
use std::time::{Duration, Instant};

use fourfive_blocks::{Game, Mode, Setup};
use fourfive_common::{Agent, Level};
use fourfive_gomoku::{Contest, Point, Position, Rule, Size, Step, Terms};
use fourfive_jobs::{Fault, Program};

use fourfive_common::Seat;

use super::*;

/// Well short of the minute after which analysis ends by itself.
const PATIENCE: Duration = Duration::from_secs(30);

/// Engines, with what they wake.
struct Host(Engines, Receiver<()>);

impl Host {
    fn new() -> Self {
        let (wake, woken) = mpsc::channel();
        Self(Engines::new(move || wake.send(()).unwrap_or_default()), woken)
    }

    fn next(&mut self) -> (JobId, Answer) {
        loop {
            self.1.recv_timeout(PATIENCE).expect("an answer wakes the host");
            if let Some(answer) = self.0.answer() {
                return answer;
            }
        }
    }

    fn ask(&mut self, job: Job, command: &str) -> Answer {
        self.0.start(JobId(9), Order { job, program: Some(Program(command.into())) });
        let (id, answer) = self.next();
        assert_eq!(id, JobId(9));
        answer
    }
}

/// Player 2 is to move.
fn contest(agent: Agent) -> Contest {
    let mut terms = Terms::new(Position::new(Rule::Freestyle, Size::STANDARD));
    terms.agents = [Agent::Person, agent];
    let mut contest = Contest::new(terms);
    contest.take(Step::Point(Point::new(2, 2).unwrap())).unwrap();
    contest
}

fn step(agent: Agent) -> Job {
    Job::GomokuStep(contest(agent), 1)
}

fn blocks_move(agent: Agent) -> Job {
    let well = Game::new(Setup::new(Mode::Practice, 1)).well().clone();
    Job::BlocksMove { well, seat: Seat::Two, agent, seed: 1 }
}

fn analysis() -> Order {
    let position = contest(Agent::Person).game().position().clone();
    Job::Analyse {
        position,
        question: fourfive_gomoku_engine::Question::Best,
        uses_all_cores: true,
    }
    .into()
}

#[test]
fn a_seat_does_not_wait_for_analysis_and_a_stopped_job_frees_its_lane() {
    let mut host = Host::new();
    host.0.start(JobId(1), analysis());
    assert!(matches!(host.next(), (JobId(1), Answer::Assessment(_))));
    host.0.start(JobId(2), step(Agent::Computer(Level::LOWEST)).into());
    assert_eq!(host.0.lanes.len(), 2);
    while !matches!(host.next(), (JobId(2), Answer::Step(Some(_)))) {}
    host.0.stop(JobId(1));
    let hint = host.ask(Job::GomokuHint(contest(Agent::Person), 1), "");
    assert!(matches!(hint, Answer::Step(Some(_))));
}

#[test]
fn dropping_it_ends_a_search_and_its_thread() {
    let mut host = Host::new();
    host.0.start(JobId(1), analysis());
    host.next();
    let (Host(engines, woken), began) = (host, Instant::now());
    drop(engines);
    assert!(began.elapsed() < PATIENCE);
    woken.try_iter().for_each(drop);
    assert_eq!(woken.try_recv(), Err(TryRecvError::Disconnected));
}

#[test]
fn a_missing_program_is_a_fault_and_the_seat_can_be_taken_over() {
    let mut host = Host::new();
    for job in [step(Agent::Outside), blocks_move(Agent::Outside)] {
        let answer = host.ask(job, "./no-such-program");
        assert!(matches!(answer, Answer::Fault(Fault::NotStarted(ErrorKind::NotFound, _))));
    }
    let answer = host.ask(blocks_move(Agent::Computer(Level::LOWEST)), "./no-such-program");
    assert!(matches!(answer, Answer::Move(Some(_))));
}

#[cfg(unix)]
mod scripts {
    use std::fs;

    use tempfile::TempDir;

    use super::*;

    /// The command of an engine that does `on_turn` when it is to move, and notes all that it hears.
    fn engine(folder: &TempDir, on_turn: &str) -> String {
        let (script, log) = (folder.path().join("engine"), folder.path().join("heard"));
        let cases = format!("*START*) echo OK;; TURN*) {on_turn};; END*) exit;;");
        let body = format!("echo \"$line\" >>{log:?}; case $line in {cases} esac");
        fs::write(&script, format!("while read line; do {body}; done")).unwrap();
        format!("sh {script:?}")
    }

    fn heard(folder: &TempDir, word: &str) -> usize {
        let log = fs::read_to_string(folder.path().join("heard")).unwrap_or_default();
        log.lines().filter(|line| line.starts_with(word)).count()
    }

    fn wait_for(folder: &TempDir, word: &str) {
        let began = Instant::now();
        while heard(folder, word) == 0 {
            assert!(began.elapsed() < PATIENCE, "{word} never came");
            thread::sleep(Duration::from_millis(5));
        }
    }

    #[test]
    fn a_program_runs_from_move_to_move_until_a_rest_or_the_end() {
        let (mut host, folder) = (Host::new(), TempDir::new().unwrap());
        let command = engine(&folder, "echo 7,7");
        let play = |host: &mut Host| {
            assert!(matches!(host.ask(step(Agent::Outside), &command), Answer::Step(Some(_))));
            ["START", "END"].map(|word| heard(&folder, word))
        };
        assert_eq!([play(&mut host), play(&mut host)], [[1, 0]; 2]);
        host.0.start(JobId(1), Job::Rest(Seat::Two).into());
        host.0.stop(JobId(1));
        assert_eq!(play(&mut host), [2, 1]);
        drop(host);
        assert_eq!(heard(&folder, "END"), 2);
    }

    #[test]
    fn a_rest_breaks_off_the_seats_move_and_no_fault_comes_of_it() {
        let (mut host, folder) = (Host::new(), TempDir::new().unwrap());
        let program = Some(Program(engine(&folder, ":")));
        host.0.start(JobId(1), Order { job: step(Agent::Outside), program });
        wait_for(&folder, "TURN");
        host.0.start(JobId(2), Job::Rest(Seat::Two).into());
        let answer = host.ask(step(Agent::Computer(Level::LOWEST)), "");
        assert!(matches!(answer, Answer::Step(Some(_))));
    }

    #[test]
    fn a_move_on_a_stone_is_a_fault() {
        let folder = TempDir::new().unwrap();
        let answer = Host::new().ask(step(Agent::Outside), &engine(&folder, "echo 2,12"));
        assert!(matches!(answer, Answer::Fault(Fault::Taken(point)) if point.to_string() == "c3"));
    }
}
