//! Between the window and the rules: a game that is not started, in play, or over.

use std::time::Duration;

use fourfive_gomoku::{Contest, Forbidden, Point, Seat, Step};
use fourfive_store::{AnyGame, SavedGame};

use super::machines::{self, Consultation, Lineup};
use super::{Pointing, Remark};
use crate::sound::{Cue, Cues};
use crate::thinker::gomoku::{Answer, Task};

/// How much of a running clock a crash can give back.
const SAVE_CLOCK_EVERY: Duration = Duration::from_secs(2);
/// A person's clock is heard through these last seconds.
const CLOCK_TICKS_BELOW: u64 = 5;

/// What a player can do to the game. Any question has been answered by the time one is made.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Request {
    Click(Point),
    /// A click when each stone must be confirmed: the second on one point counts.
    Pick(Point),
    /// Place a stone where the keyboard points.
    Enter,
    Step(Step),
    Undo,
    Resign(Seat),
    /// Between people it has been agreed; to a machine it is an offer.
    Draw,
    Hint,
    /// For a game between machines.
    Pause,
    /// Let a machine think again, after a pause or a fault.
    Resume,
}

pub(crate) struct Controller {
    contest: Contest,
    pub(crate) is_retry: bool,
    is_started: bool,
    /// Clocks run only while the players can reach the board.
    is_shown: bool,
    /// The instant up to which the clocks have been charged.
    counted_to: Duration,
    saved_at: Duration,
    pointing: Pointing,
    /// Found once for each position rather than for each frame.
    forbidden: Vec<(Point, Forbidden)>,
    can_undo: bool,
    consultation: Consultation,
    turn_began: Duration,
    remark: Option<Remark>,
    placed_at: Option<Duration>,
    cues: Cues,
    must_save: bool,
}

impl Controller {
    pub(crate) fn new(contest: Contest, is_started: bool, now: Duration) -> Self {
        let position = contest.game().position();
        Self {
            pointing: Pointing::new(position.size()),
            forbidden: position.forbidden_points(),
            can_undo: machines::can_undo(&contest),
            consultation: Consultation::Open,
            turn_began: now,
            contest,
            is_retry: false,
            is_started,
            is_shown: false,
            counted_to: now,
            saved_at: now,
            remark: None,
            placed_at: None,
            cues: Cues::default(),
            must_save: false,
        }
    }

    pub(crate) fn contest(&self) -> &Contest {
        &self.contest
    }

    pub(crate) fn is_started(&self) -> bool {
        self.is_started
    }

    pub(crate) fn is_in_play(&self) -> bool {
        self.is_started && self.contest.game().outcome().is_none()
    }

    /// Whether leaving now would leave a game half played.
    pub(crate) fn is_under_way(&self) -> bool {
        self.is_in_play() && !self.contest.steps().is_empty()
    }

    pub(crate) fn is_persons_turn(&self) -> bool {
        self.is_in_play() && machines::is_persons_turn(&self.contest)
    }

    pub(super) fn can_undo(&self) -> bool {
        self.can_undo
    }

    pub(super) fn consultation(&self) -> &Consultation {
        &self.consultation
    }

    /// What the engine should be working on.
    pub(crate) fn task(&self) -> Option<Task> {
        self.consultation.task(&self.contest).filter(|_| self.is_in_play())
    }

    /// Takes the answer to the present [`task`](Self::task).
    pub(crate) fn receive(&mut self, answer: Answer, now: Duration) {
        self.consultation = match answer {
            Answer::Step(step) => Consultation::Decided(step),
            Answer::Fault(fault) => Consultation::Failed(fault),
            Answer::Hint(Some(step)) => Consultation::Hinted(step),
            Answer::Draw { is_accepted: false } => Consultation::DrawDeclined,
            Answer::Draw { is_accepted: true } => {
                self.contest.agree_to_draw();
                return self.note_change(now);
            }
            _ => Consultation::Open,
        };
        self.advance_to(now);
    }

    /// Plays on with `contest`, which is this game with another player.
    pub(crate) fn replace(&mut self, contest: Contest, now: Duration) {
        self.contest = contest;
        self.note_change(now);
    }

    pub(crate) fn pointing(&self) -> &Pointing {
        &self.pointing
    }

    pub(crate) fn pointing_mut(&mut self) -> &mut Pointing {
        &mut self.pointing
    }

    pub(super) fn forbidden(&self) -> &[(Point, Forbidden)] {
        if self.is_in_play() { &self.forbidden } else { &[] }
    }

    pub(super) fn remark(&self) -> Option<&Remark> {
        self.remark.as_ref()
    }

    /// When the last stone was placed, if it was by the last request.
    pub(super) fn placed_at(&self) -> Option<Duration> {
        self.placed_at
    }

    pub(crate) fn take_cues(&mut self) -> Vec<Cue> {
        self.cues.take()
    }

    pub(crate) fn is_clock_running(&self) -> bool {
        self.running_clock().is_some()
    }

    pub(crate) fn set_shown(&mut self, is_shown: bool) {
        if !is_shown {
            self.pointing.release_all();
            self.must_save |= self.running_clock().is_some() && self.is_under_way();
        }
        self.is_shown = is_shown;
    }

    pub(crate) fn advance_to(&mut self, now: Duration) {
        // Whole milliseconds, as they are stored. The remainder is charged next time.
        let span = Duration::from_millis(now.saturating_sub(self.counted_to).as_millis() as u64);
        self.counted_to += span;
        if let Some(left) = self.running_clock() {
            self.contest.spend(span);
            let seconds = left.saturating_sub(span).as_secs();
            let ticks = seconds < left.as_secs() && seconds < CLOCK_TICKS_BELOW;
            self.cues.add_if(ticks && self.is_persons_turn(), Cue::Tick);
            self.must_save |= self.is_under_way() && now >= self.saved_at + SAVE_CLOCK_EVERY;
            if !self.is_in_play() {
                self.note_change(now);
            }
        }
        if let Consultation::Decided(step) = self.consultation
            && self.decision_due().is_some_and(|due| now >= due)
        {
            self.remark = None;
            match step.filter(|&step| self.contest.check(step).is_ok()) {
                Some(step) => self.take(step, now),
                None => self.contest.resign(self.contest.actor()),
            }
            self.note_change(now);
        }
    }

    /// When a clock will show another second, or a machine play.
    pub(crate) fn wake_at(&self) -> Option<Duration> {
        let tick = self.running_clock().map(|left| match left.subsec_millis() {
            0 => self.counted_to + Duration::from_secs(1),
            millis => self.counted_to + Duration::from_millis(millis.into()),
        });
        tick.into_iter().chain(self.decision_due()).min()
    }

    pub(crate) fn handle(&mut self, request: Request, now: Duration) {
        let state = |contest: &Contest| (contest.steps().len(), contest.game().outcome());
        let before = state(&self.contest);
        (self.remark, self.placed_at) = (None, None);
        match request {
            Request::Undo => return self.undo(now),
            _ if !self.is_in_play() => {}
            Request::Pause => self.consultation = Consultation::Paused,
            Request::Resume => self.consultation = Consultation::Open,
            Request::Resign(seat) => self.contest.resign(seat),
            // A point typed out of turn is dropped, or the next would be added to it.
            _ if !self.is_persons_turn() => _ = self.pointing.cancel_typing(),
            Request::Hint => self.consultation = Consultation::HintAsked,
            Request::Draw if Lineup::of(&self.contest) == Lineup::TwoPeople => {
                self.contest.agree_to_draw()
            }
            Request::Draw => self.consultation = Consultation::DrawOffered,
            Request::Step(step) => self.take(step, now),
            Request::Pick(point)
                if self.pointing.cursor() != Some(point)
                    && self.contest.check(Step::Point(point)).is_ok() =>
            {
                self.pointing.show_at(point);
            }
            Request::Click(point) | Request::Pick(point) => {
                self.pointing.rest_on(point);
                self.take(Step::Point(point), now);
            }
            Request::Enter => match self.pointing.choose() {
                Ok(Some(point)) => self.take(Step::Point(point), now),
                Ok(None) => {}
                Err(typed) => self.remark = Some(Remark::NotAPoint(typed)),
            },
        }
        self.cues.add_if(self.remark.is_some(), Cue::Refusal);
        if before != state(&self.contest) {
            self.note_change(now);
        }
    }

    fn undo(&mut self, now: Duration) {
        let Some(earlier) = machines::undone(&self.contest) else { return };
        self.replace(earlier, now);
        if Lineup::of(&self.contest) == Lineup::Watched {
            self.consultation = Consultation::Paused;
        }
    }

    fn note_change(&mut self, now: Duration) {
        if let Some(outcome) = self.contest.game().outcome() {
            let winner = outcome.winner.map(|side| self.contest.holder(side));
            self.cues.add(match (winner, Lineup::of(&self.contest)) {
                (None, _) => Cue::Draw,
                (Some(winner), Lineup::Solo(person)) if winner != person => Cue::Loss,
                _ => Cue::Win,
            });
        }
        self.forbidden = self.contest.game().position().forbidden_points();
        self.can_undo = machines::can_undo(&self.contest);
        (self.consultation, self.turn_began, self.must_save) = (Consultation::Open, now, true);
    }

    fn decision_due(&self) -> Option<Duration> {
        let is_waiting = matches!(self.consultation, Consultation::Decided(_)) && self.is_shown;
        is_waiting.then(|| self.turn_began + machines::pause(&self.contest))
    }

    /// The game, if it is time to save it.
    pub(crate) fn take_save(&mut self) -> Option<SavedGame> {
        std::mem::take(&mut self.must_save).then(|| {
            self.saved_at = self.counted_to;
            SavedGame {
                game: AnyGame::Gomoku(self.contest.clone().into()),
                is_retry: self.is_retry,
            }
        })
    }

    fn running_clock(&self) -> Option<Duration> {
        let is_running = self.is_in_play() && self.is_shown && !self.consultation.stops_the_clock();
        self.contest.clock(self.contest.actor()).filter(|_| is_running)
    }

    fn take(&mut self, step: Step, now: Duration) {
        let (side, taken) = (self.contest.game().position().turn(), self.contest.take(step));
        self.placed_at = None;
        // Any other step has a button, which is there only while the step is due.
        let Step::Point(point) = step else { return };
        self.cues.add_if(taken.is_ok(), Cue::Stone(side));
        let game = self.contest.game();
        match taken {
            Ok(()) => self.placed_at = (game.last_point() == Some(point)).then_some(now),
            Err(refusal) => self.remark = Some(Remark::refused(point, refusal, game.position())),
        }
    }
}
