//! Gomoku in a room: pointing at the board, hints, and the sounds of what the server says.

use std::time::Duration;

use fourfive_client::Client;
use fourfive_gomoku::{Contest, Duty, Forbidden, Game, Point, Step};
use fourfive_jobs::{Answer, Job};
use fourfive_protocol::{Offer, Request, Stage};

use crate::board::{Pointed, Pointing, Remark};
use crate::context::Context;
use crate::route::Command;
use crate::screen::{Input, Presence};
use crate::sound::Cue;
use crate::ticket::{Ticket, redeem};

/// One's own clock is heard through these last seconds.
const CLOCK_TICKS_BELOW: u64 = 5;

#[derive(Clone, Copy, Debug)]
pub(super) enum BoardMessage {
    Click(Point),
    Step(Step),
    Hint,
    Study,
}

pub(super) struct Board {
    pub(super) pointing: Pointing,
    /// The game when this last looked, and what was found for it.
    seen: Game,
    pub(super) forbidden: Vec<(Point, Forbidden)>,
    pub(super) remark: Option<Remark>,
    pub(super) placed_at: Option<Duration>,
    pub(super) hint: Option<Step>,
    asked: Option<Ticket<Answer>>,
    /// The steps, and the whole seconds on one's own clock, when this last looked.
    steps: usize,
    seconds: Option<u64>,
}

pub(super) fn is_own_turn(client: &Client) -> bool {
    let is_due = |contest: &Contest| {
        contest.game().outcome().is_none() && Some(contest.actor() as usize) == client.seat()
    };
    client.room().is_some_and(|room| room.stage == Stage::Playing)
        && client.contest().is_some_and(is_due)
}

impl Board {
    pub(super) fn new(contest: &Contest) -> Self {
        let (remark, placed_at, hint, asked, seconds) = Default::default();
        let (seen, steps) = (contest.game().clone(), contest.steps().len());
        let (pointing, forbidden) =
            (Pointing::new(seen.position().size()), seen.position().forbidden_points());
        Self { pointing, seen, forbidden, remark, placed_at, hint, asked, steps, seconds }
    }

    pub(super) fn handle(&mut self, message: BoardMessage, client: &mut Client, cx: &mut Context) {
        let Some(contest) = client.contest() else { return };
        self.remark = None;
        match message {
            BoardMessage::Click(point) => {
                let must_confirm = cx.settings.gomoku.confirm_stones && !cx.around.has_finger;
                if must_confirm
                    && self.pointing.cursor() != Some(point)
                    && contest.check(Step::Point(point)).is_ok()
                {
                    return self.pointing.show_at(point);
                }
                self.pointing.rest_on(point);
                self.handle(BoardMessage::Step(Step::Point(point)), client, cx);
            }
            BoardMessage::Step(step @ Step::Point(point))
                if matches!(contest.duty(), Duty::Offer(_))
                    && contest.offers().contains(&point) =>
            {
                client.request(Request::Withdraw(step), cx.now)
            }
            BoardMessage::Step(step) => match contest.check(step) {
                Ok(()) => client.request(Request::Step(step), cx.now),
                Err(refusal) => {
                    self.remark = step
                        .point()
                        .map(|point| Remark::refused(point, refusal, contest.game().position()));
                    cx.cues.add(Cue::Refusal);
                }
            },
            BoardMessage::Hint => {
                self.asked = Some(cx.engines.start(Job::GomokuHint(contest.clone(), (cx.seed)())))
            }
            BoardMessage::Study => cx.send(Command::study(contest, (cx.calendar)())),
        }
    }

    pub(super) fn update(&mut self, client: &Client, presence: Presence, cx: &mut Context) {
        self.pointing.update(presence, cx.now);
        let Some(contest) = client.contest() else { return };
        let game = contest.game();
        if std::mem::replace(&mut self.steps, contest.steps().len()) != self.steps
            || *game != self.seen
        {
            let has_new_stone =
                game.moves().len() > self.seen.moves().len() && game.last_point().is_some();
            cx.cues.add_if(has_new_stone, Cue::Stone(game.position().turn().opponent()));
            (self.seen, self.forbidden) = (game.clone(), game.position().forbidden_points());
            (self.remark, self.hint, self.asked, self.placed_at) =
                (None, None, None, has_new_stone.then_some(cx.now));
        }
        if let Some(Answer::Step(step)) = redeem(&mut self.asked) {
            self.hint = step;
        }
        let seconds = client
            .clock(contest.actor(), cx.now)
            .filter(|_| is_own_turn(client))
            .map(|left| left.as_secs());
        let has_ticked = std::mem::replace(&mut self.seconds, seconds)
            .zip(seconds)
            .is_some_and(|(old, new)| new < old);
        cx.cues.add_if(has_ticked && seconds < Some(CLOCK_TICKS_BELOW), Cue::Tick);
    }

    pub(super) fn input(&mut self, input: Input, client: &mut Client, cx: &mut Context) -> bool {
        if let (Input::Undo, Some(_)) = (input, client.seat()) {
            client.request(Request::Offer(Offer::Undo), cx.now);
            return true;
        }
        let is_choosing = client
            .contest()
            .is_some_and(|contest| matches!(contest.duty(), Duty::Choose(_) | Duty::Declare));
        match self.pointing.input(input, !(is_choosing && is_own_turn(client)), cx) {
            Pointed::Unused => return false,
            Pointed::Used => {}
            Pointed::Entered if !is_own_turn(client) => _ = self.pointing.cancel_typing(),
            Pointed::Entered => match self.pointing.choose() {
                Ok(point) => point.into_iter().for_each(|point| {
                    self.handle(BoardMessage::Step(Step::Point(point)), client, cx)
                }),
                Err(typed) => self.remark = Some(Remark::NotAPoint(typed)),
            },
        }
        true
    }

    /// When the cursor moves on, or a clock shows another second.
    pub(super) fn wake_at(&self, client: &Client, now: Duration) -> Option<Duration> {
        let contest = client.contest().filter(|contest| contest.game().outcome().is_none());
        let left = contest.and_then(|contest| client.clock(contest.actor(), now));
        let tick = left.map(|left| {
            now + Duration::from_millis(u64::from(left.subsec_millis() + 999) % 1000 + 1)
        });
        tick.into_iter().chain(self.pointing.wake_at()).min()
    }
}
