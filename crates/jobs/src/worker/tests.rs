use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use fourfive_blocks::{Button, Game, Input, Mode, Reach, Setup};
use fourfive_common::Grade;
use fourfive_gomoku::{Move, Opening, Position, Rule, Size, Terms};

use super::*;
use crate::Mistake;

const COMPUTER: Agent = Agent::Computer(Level::LOWEST);
/// Black, to move, has an open three.
const BLACK_WINS: &str = "h8 a1 i8 a15 j8 o1";

fn worker() -> Worker {
    Worker::new(Clock(|| Duration::ZERO), Threads::default())
}

fn answers(worker: &mut Worker, job: Job) -> Vec<Answer> {
    let mut answers = Vec::new();
    worker.work(job, &Stop::default(), |answer| answers.push(answer));
    answers
}

fn terms(agents: [Agent; 2]) -> Terms {
    let mut terms = Terms::new(Position::new(Rule::Freestyle, Size::STANDARD));
    terms.agents = agents;
    terms
}

fn contest(agents: [Agent; 2], moves: &str) -> Contest {
    let mut contest = Contest::new(terms(agents));
    let mut game = contest.game().clone();
    game.play_list(moves).unwrap();
    game.moves().iter().for_each(|mv| contest.take(Step::Point(mv.point().unwrap())).unwrap());
    contest
}

fn practice(buttons: &[Button]) -> Game {
    let mut game = Game::new(Setup::new(Mode::Practice, 1));
    for &button in buttons {
        game.input(Input::Press(button));
        game.input(Input::Release(button));
    }
    game
}

fn blocks_move(agent: Agent, buttons: &[Button], seed: u64) -> Job {
    Job::BlocksMove { well: practice(buttons).well().clone(), seat: Seat::One, agent, seed }
}

#[test]
fn no_engine_acts_for_a_person_here_or_elsewhere() {
    for (agent, count) in [(Agent::Person, 0), (Agent::Remote, 0), (COMPUTER, 1)] {
        for job in [
            Job::GomokuStep(contest([COMPUTER, agent], "h8"), 1),
            Job::GomokuDraw(contest([Agent::Person, agent], BLACK_WINS)),
            blocks_move(agent, &[], 1),
        ] {
            assert_eq!(answers(&mut worker(), job).len(), count, "{agent}");
        }
    }
}

#[test]
fn an_outside_seat_is_played_only_where_its_protocol_has_no_words() {
    let mut swap = terms([Agent::Outside; 2]);
    swap.opening = Opening::Swap2;
    let jobs = [
        Job::GomokuStep(Contest::new(swap), 1),
        blocks_move(Agent::Outside, &[Button::Hold], 1),
        Job::GomokuStep(contest([Agent::Outside; 2], "h8"), 1),
        blocks_move(Agent::Outside, &[], 1),
    ];
    let all = Vec::from_iter(jobs.into_iter().flat_map(|job| answers(&mut worker(), job)));
    let [Answer::Step(Some(_)), Answer::Move(Some(_)), Answer::Fault(_), Answer::Fault(_)] =
        all[..]
    else {
        panic!("{all:?}");
    };
}

#[test]
fn a_computer_is_kept_until_its_seed_changes_or_its_seat_rests() {
    let game = |worker: &mut Worker, seed| {
        let turn = |_| answers(worker, blocks_move(COMPUTER, &[], seed));
        format!("{:?}", Vec::from_iter((0..12).map(turn)))
    };
    let mut kept = worker();
    let first = game(&mut kept, 2);
    assert_ne!(game(&mut kept, 2), first);
    assert_eq!(game(&mut kept, 4), game(&mut worker(), 4));
    assert_eq!(game(&mut kept, 2), first);
    assert!(answers(&mut kept, Job::Rest(Seat::One)).is_empty());
    assert_eq!(game(&mut kept, 2), first);
}

#[test]
fn a_draw_is_accepted_from_a_side_that_is_winning() {
    for (moves, expected) in [(BLACK_WINS, true), ("a1 h8 a15 i8", false)] {
        let said =
            answers(&mut worker(), Job::GomokuDraw(contest([Agent::Person, COMPUTER], moves)));
        assert!(matches!(said[..], [Answer::Draw { is_accepted }] if is_accepted == expected));
    }
}

fn analyse(moves: &str) -> Job {
    let position = contest([Agent::Person; 2], moves).game().position().clone();
    Job::Analyse {
        position,
        question: fourfive_gomoku_engine::Question::Best,
        uses_all_cores: false,
    }
}

#[test]
fn analysis_proves_a_win_and_ends_when_it_is_stopped() {
    let (stop, mut win) = (Stop::default(), Vec::<Move>::new());
    worker().work(analyse(BLACK_WINS), &stop, |answer| {
        if let Answer::Assessment(found) = answer
            && !found.win.is_empty()
        {
            win = found.win;
            stop.raise();
        }
    });
    assert_eq!(win.len(), 3);
}

#[test]
fn analysis_ends_by_the_clock_that_it_is_given() {
    static SECONDS: AtomicU64 = AtomicU64::new(0);
    let clock = Clock(|| Duration::from_secs(SECONDS.fetch_add(1, Relaxed)));
    let said = answers(&mut Worker::new(clock, Threads::default()), analyse("c3 e5"));
    let Some(Answer::Assessment(last)) = said.last() else { panic!("{said:?}") };
    assert!(last.is_final && (60..70).contains(&SECONDS.load(Relaxed)), "{last:?}");
}

#[test]
fn a_game_of_blocks_is_indexed_listed_reviewed_and_tried_again() {
    let (game, mut worker) = (practice(&[Button::Drop; 4]), worker());
    let recording = game.recording().clone();
    let help = Job::BlocksHelp(bot::Help::BestMove, Reach::of(game.state(), Seat::One));
    assert!(
        matches!(&answers(&mut worker, help)[..], [Answer::Plan(plan)] if plan.first().is_some())
    );
    let indexed = answers(&mut worker, Job::Index(game));
    assert!(matches!(&indexed[..], [Answer::Indexed(_, line)] if *line.recording() == recording));

    let listed = answers(&mut worker, Job::ListPieces(recording, Seat::One)).pop();
    let Some(Answer::Subject(subject)) = listed else { panic!("{listed:?}") };
    assert_eq!(subject.len(), 4);
    let reviewed = answers(&mut worker, Job::Review(subject.into(), Default::default())).pop();
    let Some(Answer::Findings(findings)) = reviewed else { panic!("{reviewed:?}") };
    assert_eq!((findings.progress(), findings.graph().len()), (1.0, 4));

    let Mistake::Blocks(mistake) = findings.mistakes()[0] else { panic!("{findings:?}") };
    let again = practice(&vec![Button::Drop; mistake.number]).recording().clone();
    let graded = answers(&mut worker, Job::GradePiece(again, Seat::One, mistake.clone()));
    assert!(matches!(graded[..], [Answer::Grade(Grade::Same)]), "{graded:?}");
}
