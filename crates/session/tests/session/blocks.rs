use std::time::Duration;

use fourfive_blocks::{Button, Ending, Game, Micros, Mode, Phase, Setup};
use fourfive_common::Seat::{One, Two};
use fourfive_common::{Agent, Level, Seat};
use fourfive_jobs::{Answer, Fault};
use fourfive_session::blocks::{BlocksSession, Event, Request};
use fourfive_session::{Attention, Refusal};

use crate::table::Table;

const COMPUTER: Agent = Agent::Computer(Level::ALL[2]);

pub(crate) fn table(mode: Mode, agents: [Agent; 2]) -> Table<BlocksSession> {
    let setup = Setup { agents, countdown_millis: 0, ..Setup::new(mode, 1) };
    Table::new(BlocksSession::new(Game::new(setup), Duration::ZERO))
}

impl Table<BlocksSession> {
    fn tap(&mut self, seat: Seat, button: Button) {
        self.ask(seat, Request::Press(button)).unwrap();
        if !self.session.is_over() {
            self.ask(seat, Request::Release(button)).unwrap();
        }
    }

    fn played(&self) -> Micros {
        self.session.game().state().now()
    }

    fn pieces(&self, seat: Seat) -> u32 {
        self.session.game().state().players()[seat as usize].well().pieces()
    }
}

#[test]
fn a_whole_match_against_an_outside_bot_that_times_out() {
    let mut table = table(Mode::Versus, [Agent::Person, Agent::Outside]);
    table.tap(One, Button::Drop);
    assert_eq!(table.ask(Two, Request::Press(Button::Drop)), Err(Refusal::NotTheirSeat));
    table.answer(table.jobs[0].0, Answer::Fault(Fault::Silent));
    assert!(table.events.iter().any(|event| matches!(event, Event::BotFailed(Two, Fault::Silent))));
    assert!(table.session.is_paused() && table.jobs.is_empty());

    table.ask(One, Request::Resume).unwrap();
    table.run_until(BlocksSession::is_over);
    assert_eq!(table.session.game().state().phase(), Phase::Over(Ending::Won(Two)));
    assert!(matches!(table.events.last(), Some(Event::Ended)));
}

#[test]
fn the_computer_plays_ultra_until_time_is_up_and_is_saved_on_the_way() {
    let mut table = table(Mode::Ultra, [COMPUTER; 2]);
    table.run_until(BlocksSession::is_over);
    let state = table.session.game().state();
    assert_eq!(state.phase(), Phase::Over(Ending::GoalReached));
    let seconds = state.time_played().0 / 1_000_000;
    assert_eq!(seconds, u64::from(state.setup().goal));
    assert!(table.saves as u64 >= seconds / 5, "{} saves", table.saves);
}

#[test]
fn a_menu_stops_a_local_game_while_it_is_open_and_lost_focus_until_it_is_resumed() {
    let mut table = table(Mode::Marathon, [Agent::Person; 2]);
    for (attention, goes_on) in [(Attention::Glancing, true), (Attention::Unfocused, false)] {
        table.attend(attention);
        table.wait(1000);
        table.attend(Attention::Full);
        assert_eq!((table.played(), table.session.is_running()), (Micros::ZERO, goes_on));
    }
    assert_eq!(table.ask(Two, Request::Press(Button::Drop)), Err(Refusal::NotTheirSeat));
}

#[test]
fn a_stall_is_not_caught_up_on_and_a_long_one_pauses() {
    let mut table = table(Mode::Classic, [Agent::Person; 2]);
    table.wait(600_000);
    assert_eq!(table.pieces(One), 0);
    table.session.mark_seen(table.now);
    table.wait(3000);
    assert!(table.session.is_paused());
}

#[test]
fn a_halt_comes_at_the_very_lock() {
    let mut table = table(Mode::Marathon, [Agent::Person; 2]);
    table.session.halt_after(One, 2);
    (0..5).for_each(|_| table.tap(One, Button::Drop));
    assert_eq!((table.pieces(One), table.session.is_paused()), (2, true));
}

#[test]
fn a_pause_ends_with_a_countdown_and_the_keys_that_are_down_by_then() {
    let mut table =
        Table::new(BlocksSession::new(Game::new(Setup::new(Mode::Sprint, 1)), Duration::ZERO));
    table.wait(1500);
    for request in [
        Request::Press(Button::Left),
        Request::Press(Button::Hold),
        Request::Pause,
        Request::Resume,
    ] {
        table.ask(One, request).unwrap();
    }
    let (played, mut beats) = (table.played(), Vec::new());
    for button in [Button::Clockwise, Button::Drop] {
        table.ask(One, Request::Press(button)).unwrap();
    }
    while let Some(beat) = table.session.resuming_beat() {
        beats.push(beat);
        table.wait(500);
    }
    assert_eq!((beats, table.played(), table.session.is_running()), (vec![3, 2, 1], played, true));
    assert_eq!(table.session.game().state().players()[0].held(), [Button::Left, Button::Clockwise]);
}

#[test]
fn each_lock_of_a_persons_is_saved_at_once() {
    let mut table = table(Mode::Sprint, [Agent::Person; 2]);
    (0..3).for_each(|_| table.tap(One, Button::Drop));
    assert_eq!(table.saves, 3);
}
