use std::time::Duration;

use fourfive_common::Seat::{One, Two};
use fourfive_common::{Agent, Level};
use fourfive_gomoku::{
    Contest, Ending, Position, Rule, Side, Size, Step, Terms, TimeControl, spell_moves,
};
use fourfive_jobs::{Answer, Fault, Job};
use fourfive_session::gomoku::{Event, GomokuSession, Hint, Machine, Request};
use fourfive_session::{Attention, Offer, Refusal};

use crate::table::Table;

const COMPUTER: Agent = Agent::Computer(Level::LOWEST);

/// Each has a minute.
fn table(agents: [Agent; 2]) -> Table<GomokuSession> {
    let time = Some(TimeControl { base: Duration::from_secs(60), increment: Duration::ZERO });
    let terms =
        Terms { agents, time, ..Terms::new(Position::new(Rule::Freestyle, Size::STANDARD)) };
    Table::new(GomokuSession::new(Contest::new(terms), 1, Duration::ZERO))
}

fn step(point: &str) -> Step {
    Step::from_word(point).unwrap()
}

fn stone(point: &str) -> Request {
    Request::Step(step(point))
}

impl Table<GomokuSession> {
    fn moves(&self) -> String {
        spell_moves(self.session.contest().game().moves())
    }

    fn result(&self) -> Option<(Option<Side>, Ending)> {
        self.session.contest().game().outcome().map(|outcome| (outcome.winner, outcome.ending))
    }

    fn let_two_reply(&mut self) {
        self.run_until(|session| session.contest().actor() == One);
    }
}

#[test]
fn a_whole_game_against_the_computer_with_offers_and_a_timeout() {
    let mut table = table([Agent::Person, COMPUTER]);
    table.ask(One, stone("o15")).unwrap();
    assert_eq!(table.ask(One, stone("a1")), Err(Refusal::OutOfTurn));
    assert_eq!(table.ask(Two, stone("a1")), Err(Refusal::NotTheirSeat));
    table.let_two_reply();
    assert_eq!((table.now.as_millis(), table.saves), (350, 2), "it pauses, and each move is saved");

    table.ask(One, Request::Offer(Offer::Draw)).unwrap();
    table.think();
    assert_eq!(table.events.last(), Some(&Event::Declined(Two, Offer::Draw)));

    let before = table.moves();
    table.ask(One, stone("a1")).unwrap();
    table.let_two_reply();
    table.ask(One, Request::Offer(Offer::Undo)).unwrap();
    assert_eq!(table.moves(), before, "the reply is taken back too");

    table.run_until(GomokuSession::is_over);
    assert_eq!(table.result(), Some((Some(Side::White), Ending::Time)));
    assert!(matches!(table.events[..], [.., Event::SecondPassed(One, _), Event::Ended(_)]));
    assert_eq!(table.ask(One, stone("a1")), Err(Refusal::GameOver));
}

#[test]
fn two_computers_play_to_the_end_unless_they_are_paused() {
    let mut table = table([COMPUTER; 2]);
    table.ask(One, Request::Pause).unwrap();
    table.wait(100_000);
    assert!(table.jobs.is_empty() && table.moves().is_empty() && table.result().is_none());
    table.ask(One, Request::Resume).unwrap();
    table.run_until(GomokuSession::is_over);
    assert!(matches!(table.result(), Some((Some(_), Ending::Five))));
}

#[test]
fn an_offer_needs_the_other_seat_and_lapses_with_the_next_stone() {
    let mut table = table([Agent::Person, Agent::Remote]);
    table.ask(One, stone("h8")).unwrap();
    assert_eq!(table.ask(Two, Request::Offer(Offer::Undo)), Err(Refusal::NothingToUndo));
    table.ask(One, Request::Offer(Offer::Undo)).unwrap();
    assert_eq!(table.ask(One, Request::Accept), Err(Refusal::NoOffer));
    assert_eq!(table.ask(Two, Request::Offer(Offer::Draw)), Err(Refusal::OfferPending));
    table.ask(Two, stone("i9")).unwrap();
    assert_eq!(table.ask(Two, Request::Accept), Err(Refusal::NoOffer));

    table.ask(One, Request::Offer(Offer::Undo)).unwrap();
    table.ask(Two, Request::Accept).unwrap();
    assert_eq!(table.moves(), "");
}

#[test]
fn a_remote_seat_gets_no_engine_and_its_game_waits_for_no_dialog() {
    let mut table = table([Agent::Person, Agent::Remote]);
    assert_eq!(table.ask(One, Request::Hint), Err(Refusal::NotAvailable));
    table.ask(One, stone("h8")).unwrap();
    assert_eq!(table.ask(Two, Request::HandOver(Level::LOWEST)), Err(Refusal::NotAvailable));
    assert!(table.jobs.is_empty());
    table.attend(Attention::Away);
    table.wait(60_000);
    assert_eq!(table.result(), Some((Some(Side::Black), Ending::Time)));
}

#[test]
fn at_one_device_a_dialog_stops_the_clock_and_a_menu_does_not() {
    let mut table = table([Agent::Person; 2]);
    for attention in [Attention::Away, Attention::Glancing] {
        table.attend(attention);
        table.wait(10_000);
    }
    assert_eq!(table.session.contest().clock(One), Some(Duration::from_secs(50)));
}

#[test]
fn an_answer_about_an_earlier_position_is_dropped() {
    let mut table = table([Agent::Person, COMPUTER]);
    table.ask(One, Request::Hint).unwrap();
    let hint = table.jobs[0].0;
    table.ask(One, stone("h8")).unwrap();
    let reply = table.jobs[0].0;
    table.ask(One, Request::Offer(Offer::Undo)).unwrap();
    table.ask(One, stone("a1")).unwrap();
    for late in [hint, reply] {
        table.answer(late, Answer::Step(Some(step("i9"))));
    }
    table.wait(1000);
    assert_eq!((table.moves(), table.session.hint()), ("a1".into(), Hint::Unasked));
}

#[test]
fn a_failed_engine_loses_no_time_and_can_be_tried_again_or_replaced() {
    let mut table = table([Agent::Person, Agent::Outside]);
    table.ask(One, stone("h8")).unwrap();
    table.answer(table.jobs[0].0, Answer::Fault(Fault::Exited));
    table.wait(100_000);
    assert!(matches!(table.session.machine(), Machine::Failed(Fault::Exited)));
    assert!(table.jobs.is_empty() && table.result().is_none());

    table.ask(Two, Request::Resume).unwrap();
    assert!(
        matches!(&table.jobs[..], [(_, Two, job @ Job::GomokuStep(..))] if job.needs_program())
    );
    table.ask(Two, Request::HandOver(Level::LOWEST)).unwrap();
    table.let_two_reply();
    assert_eq!(table.session.contest().game().moves().len(), 2);
}

#[test]
fn a_clock_that_nobody_can_see_stands_still_unless_someone_plays_from_elsewhere() {
    for (other, is_over) in [(Agent::Person, false), (Agent::Remote, true)] {
        // Suspended, and then minimised.
        for steps in [&[600_000][..], &[1000; 600]] {
            let mut table = table([Agent::Person, other]);
            table.session.mark_seen(table.now);
            steps.iter().for_each(|&millis| table.wait(millis));
            table.session.mark_seen(table.now);
            table.wait(1000);
            let left = table.session.contest().clock(One).unwrap().as_secs();
            assert!(table.session.is_over() == is_over && (is_over || (57..=59).contains(&left)));
        }
    }
}
