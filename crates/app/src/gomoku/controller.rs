//! Between the window and the rules: a game that is not started, in play, or over.

use std::time::Duration;

use fourfive_gomoku::{Contest, Forbidden, Point, Step};
use fourfive_store::SavedGame;

use super::{Pointing, Remark};

/// How much of a running clock a crash can give back.
const SAVE_CLOCK_EVERY: Duration = Duration::from_secs(2);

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
    Resign,
    Draw,
}

pub(crate) struct Controller {
    contest: Contest,
    is_started: bool,
    /// Clocks run only while the players can reach the board.
    is_shown: bool,
    /// The instant up to which the clocks have been charged.
    counted_to: Duration,
    saved_at: Duration,
    pointing: Pointing,
    /// Found once for each position rather than for each frame.
    forbidden: Vec<(Point, Forbidden)>,
    remark: Option<Remark>,
    placed_at: Option<Duration>,
    must_save: bool,
}

impl Controller {
    pub(crate) fn new(contest: Contest, is_started: bool, now: Duration) -> Self {
        let position = contest.game().position();
        Self {
            pointing: Pointing::new(position.size()),
            forbidden: position.forbidden_points(),
            contest,
            is_started,
            is_shown: false,
            counted_to: now,
            saved_at: now,
            remark: None,
            placed_at: None,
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

    pub(crate) fn set_shown(&mut self, is_shown: bool) {
        if !is_shown {
            self.pointing.release_all();
            self.must_save |= self.running_clock().is_some() && self.is_under_way();
        }
        self.is_shown = is_shown;
    }

    pub(crate) fn advance_to(&mut self, now: Duration) {
        self.pointing.advance_to(now);
        // Whole milliseconds, as they are stored. The remainder is charged next time.
        let span = Duration::from_millis(now.saturating_sub(self.counted_to).as_millis() as u64);
        self.counted_to += span;
        if self.running_clock().is_some() {
            self.contest.spend(span);
            self.must_save |= !self.is_in_play()
                || (self.is_under_way() && now >= self.saved_at + SAVE_CLOCK_EVERY);
        }
    }

    /// When the cursor will next move, or a clock show another second.
    pub(crate) fn wake_at(&self) -> Option<Duration> {
        let tick = self.running_clock().map(|left| match left.subsec_millis() {
            0 => self.counted_to + Duration::from_secs(1),
            millis => self.counted_to + Duration::from_millis(millis.into()),
        });
        tick.into_iter().chain(self.pointing.wake_at()).min()
    }

    pub(crate) fn handle(&mut self, request: Request, now: Duration) {
        let state = |contest: &Contest| (contest.steps().len(), contest.game().outcome());
        let before = state(&self.contest);
        (self.remark, self.placed_at) = (None, None);
        match request {
            Request::Undo => self.contest.undo(),
            _ if !self.is_in_play() => {}
            Request::Resign => self.contest.resign(),
            Request::Draw => self.contest.agree_to_draw(),
            // Only steps that are due are offered.
            Request::Step(step) => _ = self.contest.take(step),
            Request::Pick(point)
                if self.pointing.cursor() != Some(point)
                    && self.contest.check(Step::Point(point)).is_ok() =>
            {
                self.pointing.show_at(point);
            }
            Request::Click(point) | Request::Pick(point) => {
                self.pointing.rest_on(point);
                self.place(point, now);
            }
            Request::Enter => match self.pointing.choose() {
                Ok(Some(point)) => self.place(point, now),
                Ok(None) => {}
                Err(typed) => self.remark = Some(Remark::NotAPoint(typed)),
            },
        }
        if before != state(&self.contest) {
            self.must_save = true;
            self.forbidden = self.contest.game().position().forbidden_points();
        }
    }

    /// The game, if it is time to save it.
    pub(crate) fn take_save(&mut self) -> Option<SavedGame> {
        std::mem::take(&mut self.must_save).then(|| {
            self.saved_at = self.counted_to;
            SavedGame::Gomoku(self.contest.clone().into())
        })
    }

    fn running_clock(&self) -> Option<Duration> {
        self.contest.clock(self.contest.actor()).filter(|_| self.is_in_play() && self.is_shown)
    }

    fn place(&mut self, point: Point, now: Duration) {
        match self.contest.take(Step::Point(point)) {
            Ok(()) => {
                self.placed_at = (self.contest.game().last_point() == Some(point)).then_some(now)
            }
            Err(refusal) => {
                self.remark = Some(Remark::refused(point, refusal, self.contest.game().position()))
            }
        }
    }
}
