//! The state of the Gomoku screen: clicks become requests, and events become sounds and questions.

use std::time::Duration;

use egui::Ui;
use fourfive_gomoku::{
    Agent, Contest, Duty, Ending, Forbidden, Level, Point, Position, Record, Seat, Side, Step,
};
use fourfive_gomoku_engine::{Menace, menaces};
use fourfive_jobs::Program;
use fourfive_session::gomoku::{Event, GomokuSession, Request};
use fourfive_session::{Effect, Lineup, Offer, Refusal, Session};
use fourfive_store::{AnyGame, Leaving, SavedGame, Slot, Summary};
use fourfive_text::{Text, tr};
use jiff::Timestamp;

use super::questions::{self, Question};
use super::{menus, panel};
use crate::board::{Pointed, Pointing, Remark, copy_moves, mood, players};
use crate::context::{Context, ScreenView, View};
use crate::driver::Driver;
use crate::postcard::{Motif, Postcard};
use crate::route::{Command, Route, Synopsis};
use crate::screen::{Closing, Input, Manner, Presence, Screen};
use crate::sound::Cue;
use crate::widgets::Dialog;
use crate::{link, opponents};

/// A person's clock is heard through these last seconds.
const CLOCK_TICKS_FROM: u64 = 5;

pub(super) type GomokuView<'a> = ScreenView<'a, Message>;

#[derive(Clone, Copy, Debug)]
pub(super) enum Message {
    Click(Point),
    /// A click when each stone must be confirmed: the second on one point counts.
    Pick(Point),
    /// For the player whose turn it is.
    Step(Step),
    Request(Seat, Request),
    Ask(Question),
    Study,
    Review,
    SavePicture,
    CopyMoves,
    /// Start again, on the same terms.
    Restart,
    Rematch,
    /// Start again, with the computer in this seat at this level.
    MoveUp(Seat, Level),
    /// Go to the options.
    NewGame,
}

pub(crate) struct GomokuScreen {
    driver: Driver<GomokuSession>,
    /// There is none once it is closed.
    slot: Option<Slot>,
    is_retry: bool,
    pub(super) pointing: Pointing,
    /// Found once for each position rather than for each frame.
    forbidden: Vec<(Point, Forbidden)>,
    /// The same, with the position that they are of, while they are marked.
    menaces: Option<(Position, Vec<Menace>)>,
    pub(super) remark: Option<Remark>,
    /// When the last stone was placed, if it was by the last request.
    pub(super) placed_at: Option<Duration>,
    pub(super) has_machine_declined: bool,
    dialog: Option<Dialog<Message>>,
}

impl GomokuScreen {
    pub(crate) fn new(
        mut contest: Contest,
        programs: [Option<Program>; 2],
        cx: &mut Context,
    ) -> Self {
        // A game that is taken up from a link or the study board may be won already.
        let (game, lineup) = (contest.game(), Lineup::of(&contest.terms().agents));
        if matches!(lineup, Lineup::Solo(_)) && game.position().board().stones().next().is_some() {
            contest.mark_helped();
        }
        Self::resumed(cx.storage.store.new_slot(), contest, programs, false, cx)
    }

    pub(crate) fn resumed(
        slot: Slot,
        contest: Contest,
        programs: [Option<Program>; 2],
        is_retry: bool,
        cx: &Context,
    ) -> Self {
        let position = contest.game().position();
        Self {
            slot: Some(slot),
            is_retry,
            pointing: Pointing::new(position.size()),
            forbidden: position.forbidden_points(),
            menaces: None,
            remark: None,
            placed_at: None,
            has_machine_declined: false,
            dialog: None,
            driver: Driver::new(GomokuSession::new(contest, (cx.seed)(), cx.now), programs),
        }
    }

    pub(super) fn session(&self) -> &GomokuSession {
        &self.driver.session
    }

    pub(crate) fn contest(&self) -> &Contest {
        self.session().contest()
    }

    pub(super) fn is_in_play(&self) -> bool {
        !self.session().is_over()
    }

    /// Whether leaving now would leave a game half played.
    pub(super) fn is_under_way(&self) -> bool {
        self.is_in_play() && !self.contest().steps().is_empty()
    }

    pub(super) fn is_persons_turn(&self) -> bool {
        self.is_in_play() && self.agent(self.contest().actor()).is_person()
    }

    pub(super) fn agent(&self, seat: Seat) -> Agent {
        self.contest().terms().agents[seat as usize]
    }

    pub(super) fn forbidden(&self) -> &[(Point, Forbidden)] {
        if self.is_in_play() && !self.contest().terms().fouls_lose { &self.forbidden } else { &[] }
    }

    pub(super) fn menaces(&self) -> &[Menace] {
        self.menaces.as_ref().map_or(&[], |(_, all)| all)
    }

    /// The beginner's aid. A game in which it has shown anything is a helped one.
    fn mark_threats(&mut self, is_wanted: bool) {
        let position = self.driver.session.contest().game().position();
        self.menaces.take_if(|(known, _)| !is_wanted || known != position);
        if is_wanted
            && !self
                .menaces
                .get_or_insert_with(|| (position.clone(), menaces(position)))
                .1
                .is_empty()
        {
            self.driver.session.mark_helped();
        }
    }

    pub(super) fn rating_news(&self, view: &View) -> Option<String> {
        opponents::rating_news(view, Summary::of_gomoku(self.contest()), self.is_retry)
    }

    fn postcard(&self, text: &Text) -> Postcard<'_> {
        let (contest, game) = (self.contest(), self.contest().game());
        let [black, white] =
            Side::BOTH.map(|side| players::name(contest, contest.holder(side), text));
        Postcard {
            title: format!("{} · {black} – {white}", Summary::of_gomoku(contest).title(text)),
            result: game.outcome().map_or_else(|| text.turn(game.position()), |it| text.result(it)),
            motif: Motif::Gomoku(game),
        }
    }

    fn handle(&mut self, message: Message, cx: &mut Context) {
        (self.remark, self.placed_at) = (None, None);
        match message {
            Message::Pick(point)
                if self.pointing.cursor() != Some(point)
                    && self.contest().check(Step::Point(point)).is_ok() =>
            {
                self.pointing.show_at(point);
            }
            Message::Click(point) | Message::Pick(point) => {
                self.pointing.rest_on(point);
                self.handle(Message::Step(Step::Point(point)), cx);
            }
            Message::Step(Step::Point(point))
                if matches!(self.contest().duty(), Duty::Offer(_))
                    && self.contest().offers().contains(&point) =>
            {
                self.request(self.contest().actor(), Request::Withdraw(point), cx)
            }
            Message::Step(step) => self.request(self.contest().actor(), Request::Step(step), cx),
            Message::Request(seat, request) => self.request(seat, request, cx),
            Message::Ask(question) => self.dialog = Some(question.dialog(self.contest(), &cx.text)),
            Message::Study | Message::Review => {
                // Both have the engine's opinion of the game.
                if self.is_in_play() {
                    self.driver.session.mark_helped();
                }
                let open = if matches!(message, Message::Study) {
                    Command::study
                } else {
                    Command::review_gomoku
                };
                cx.send(open(self.contest(), (cx.calendar)()));
            }
            Message::SavePicture => self.postcard(&cx.text).save(cx),
            Message::CopyMoves => {
                let record = Record::of_contest(self.contest());
                copy_moves(&record, record.end(), cx);
            }
            Message::Restart => self.follow_with(Contest::new(self.contest().terms().clone()), cx),
            Message::Rematch => self.follow_with(self.contest().rematch(), cx),
            Message::MoveUp(seat, level) => {
                let mut contest = Contest::new(self.contest().terms().clone());
                contest.seat_computer(seat, level);
                cx.settings.gomoku.set_level(level);
                self.follow_with(contest, cx);
            }
            Message::NewGame => {
                self.close(Closing::ForGood, cx);
                cx.send(Route::GomokuOptions);
            }
        }
    }

    /// The player has agreed to drop this game for that one.
    fn follow_with(&mut self, contest: Contest, cx: &mut Context) {
        self.close(Closing::ForGood, cx);
        *self = Self::new(contest, self.driver.programs.clone(), cx);
    }

    fn request(&mut self, seat: Seat, request: Request, cx: &mut Context) {
        self.has_machine_declined = false;
        let effects = self.driver.call(cx, |session, now| session.handle(seat, request, now));
        // Any other step has a button, which is there only while the step is due.
        if let (
            Request::Step(Step::Point(point)),
            Some(Effect::Refused(_, Refusal::Step(refusal))),
        ) = (request, effects.iter().find(|effect| matches!(effect, Effect::Refused(..))))
        {
            self.object(Remark::refused(point, *refusal, self.contest().game().position()), cx);
        }
        self.digest(effects, cx);
    }

    fn object(&mut self, remark: Remark, cx: &mut Context) {
        self.remark = Some(remark);
        cx.cues.add(Cue::Refusal);
    }

    fn digest(&mut self, effects: Vec<Effect<Event>>, cx: &mut Context) {
        for effect in effects {
            match effect {
                Effect::Event(event) => self.note(event, cx),
                Effect::Save => {
                    if !self.is_in_play() || self.contest().is_helped() {
                        cx.ratings.outdate();
                    }
                    let game = AnyGame::Gomoku(self.contest().clone().into());
                    let (programs, is_retry) = (self.driver.programs.clone(), self.is_retry);
                    if let Some(slot) = self.slot {
                        cx.storage.store.save(slot, SavedGame { game, programs, is_retry });
                    }
                }
                Effect::Refused(..) | Effect::Start(..) | Effect::Stop(_) => {}
            }
        }
    }

    fn note(&mut self, event: Event, cx: &mut Context) {
        let contest = self.driver.session.contest();
        match event {
            Event::Stepped(_, side, step) => {
                let point = if let Step::Point(point) = step { Some(point) } else { None };
                cx.cues.add_if(point.is_some(), Cue::Stone(side));
                self.placed_at =
                    (point.is_some() && contest.game().last_point() == point).then_some(cx.now);
                (self.remark, self.forbidden) =
                    (None, contest.game().position().forbidden_points());
            }
            Event::Undone => self.forbidden = contest.game().position().forbidden_points(),
            Event::Offered(asker, offer) if self.agent(asker.opponent()).is_person() => {
                self.dialog = Some(questions::consent(contest, asker, offer, &cx.text));
            }
            Event::Offered(..) => {}
            Event::Declined(seat, offer) => {
                self.has_machine_declined = offer == Offer::Draw && self.agent(seat).is_machine();
            }
            Event::SecondPassed(seat, left) => {
                cx.cues.add_if(left <= CLOCK_TICKS_FROM && self.agent(seat).is_person(), Cue::Tick)
            }
            Event::Ended(outcome) => {
                if let Some(point) =
                    contest.game().last_point().filter(|_| outcome.ending == Ending::Forbidden)
                {
                    let before = contest.after(contest.steps().len() - 1);
                    self.remark = before
                        .game()
                        .position()
                        .foul(point)
                        .map(|foul| Remark::Forbidden(point, foul));
                }
                let winner = outcome.winner.map(|side| contest.holder(side));
                cx.cues.add(match (winner, self.session().lineup()) {
                    (None, _) => Cue::Draw,
                    (Some(winner), Lineup::Solo(person)) if winner != person => Cue::Loss,
                    _ => Cue::Win,
                });
            }
        }
    }

    fn point(&mut self, input: Input, cx: &mut Context) -> bool {
        // While a choice is due, the board's keys lead to the choices in the panel.
        let is_choosing = self.is_persons_turn()
            && matches!(self.contest().duty(), Duty::Choose(_) | Duty::Declare);
        match self.pointing.input(input, !is_choosing, cx) {
            Pointed::Unused => return false,
            Pointed::Used => {}
            // A point typed out of turn is dropped, or the next would be added to it.
            Pointed::Entered if !self.is_persons_turn() => _ = self.pointing.cancel_typing(),
            Pointed::Entered => match self.pointing.choose() {
                Ok(Some(point)) => self.handle(Message::Step(Step::Point(point)), cx),
                Ok(None) => self.remark = None,
                Err(typed) => self.object(Remark::NotAPoint(typed), cx),
            },
        }
        true
    }
}

impl Screen for GomokuScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut messages = cx.draw_for(|view| panel::page(ui, view, self));
        messages.extend(Dialog::show(&mut self.dialog, ui));
        if ui.input(|input| input.viewport().minimized) != Some(true) {
            self.driver.session.mark_seen(cx.now);
        }
        messages.into_iter().for_each(|message| self.handle(message, cx));
    }

    fn menus(&mut self, ui: &mut Ui, cx: &mut Context) {
        let messages = cx.draw_for(|view| menus::show(ui, view, self));
        messages.into_iter().for_each(|message| self.handle(message, cx));
    }

    fn update(&mut self, presence: Presence, cx: &mut Context) {
        self.pointing.update(presence, cx.now);
        let effects = self.driver.update(presence.attention(), cx);
        self.digest(effects, cx);
        self.mark_threats(
            cx.settings.gomoku.mark_threats && self.is_in_play() && presence.is_seen(),
        );
        if !self.is_in_play() && presence.is_seen() {
            cx.ratings.update(&mut cx.storage);
        }
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> bool {
        match input {
            Input::Save => cx.send(Command::save_contest(self.contest(), (cx.calendar)())),
            Input::Undo => questions::undo(self).into_iter().for_each(|undo| self.handle(undo, cx)),
            Input::Copy => self.handle(Message::CopyMoves, cx),
            Input::Share => cx.share(&link::of_gomoku(self.contest().game())),
            Input::Key(_) | Input::Pad(_) | Input::Back if !self.is_in_play() => return false,
            _ => return self.point(input, cx),
        }
        true
    }

    fn wake_at(&self) -> Option<Duration> {
        self.session().wake_at().into_iter().chain(self.pointing.wake_at()).min()
    }

    fn subject(&self, text: &Text) -> Option<String> {
        Some(tr!(text, "gomoku"))
    }

    fn manner(&self) -> Manner {
        let position = self.contest().game().position();
        Manner {
            has_dialog: self.dialog.is_some(),
            board: Some((position.rule(), position.size())),
            takes_arrows: self.is_in_play(),
            has_running_clock: self.session().running_clock().is_some(),
            slot: self.slot,
            is_kept: self.is_under_way(),
            has_link: true,
            mood: mood(self.contest(), self.menaces()),
            ..Manner::default()
        }
    }

    fn unfinished(&self, since: Timestamp, text: &Text) -> Option<Synopsis> {
        Some(Synopsis::of_game(&Summary::of_gomoku(self.contest()), self.is_retry, since, text))
    }

    fn close(&mut self, closing: Closing, cx: &mut Context) {
        self.update(Presence::Behind, cx); // Saves a running clock.
        let leaving = match closing {
            Closing::ForNow | Closing::Superseded if self.is_under_way() => Leaving::ForNow,
            _ => Leaving::ForGood,
        };
        self.slot.take().into_iter().for_each(|slot| cx.storage.store.close(slot, leaving));
    }
}
