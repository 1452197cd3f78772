//! A replay, the place in it, and how fast that moves.

use std::time::Duration;

use egui::Ui;
use fourfive_blocks::{Game, Micros, Mode, Playhead, Replay, Seat, State};
use fourfive_text::{Text, tr};

use super::page;
use crate::context::{Context, ScreenView};
use crate::route::{Command, Route};
use crate::screen::{Input, Manner, Presence, Screen};
use crate::well::{Listener, Recent, fumen};

/// In quarters of the true speed.
pub(super) const SPEEDS: [u8; 6] = [1, 2, 4, 8, 16, 32];
const TRUE_SPEED: u8 = 4;
/// A longer gap between frames means that nobody was watching.
const LONGEST_FRAME: Duration = Duration::from_millis(250);

pub(super) type ReplayView<'a> = ScreenView<'a, Message>;

#[derive(Clone, Copy, Debug)]
pub(super) enum Message {
    PlayOrPause,
    Seek(Micros),
    /// To the lock before or after this instant.
    PreviousPiece,
    NextPiece,
    Speed(u8),
    /// So many steps along [`SPEEDS`].
    Faster(isize),
    /// Go on from this instant in Practice, with that seat's well.
    TakeOver(Seat),
    Review,
    Save,
    Copy(fumen::Part),
}

pub(crate) struct ReplayScreen {
    game: Game,
    replay: Replay,
    head: Playhead,
    recent: Recent,
    /// None until it plays on from a place that was sought.
    listener: Option<Listener>,
    speed: u8,
    is_playing: bool,
    /// The instant up to which it has been played, while it is on screen.
    played_to: Option<Duration>,
}

impl ReplayScreen {
    pub(crate) fn new(game: Game, replay: Replay) -> Self {
        let head = replay.seek(Micros::ZERO);
        Self {
            game,
            replay,
            head,
            recent: Recent::default(),
            listener: None,
            speed: TRUE_SPEED,
            is_playing: true,
            played_to: None,
        }
    }

    /// As it is shown.
    pub(crate) fn state(&self) -> &State {
        self.head.state()
    }

    pub(super) fn recent(&self) -> &Recent {
        &self.recent
    }

    pub(super) fn speed(&self) -> u8 {
        self.speed
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.is_playing
    }

    pub(super) fn length(&self) -> Micros {
        self.game.recording().length()
    }

    fn advance(&mut self, is_shown: bool, cx: &mut Context) {
        let now = cx.now;
        let last =
            std::mem::replace(&mut self.played_to, (is_shown && self.is_playing).then_some(now));
        let Some(span) =
            last.zip(self.played_to).map(|(last, now)| (now - last).min(LONGEST_FRAME))
        else {
            return;
        };
        let end = self.state().now()
            + Micros(span.as_micros() as u64 * u64::from(self.speed) / u64::from(TRUE_SPEED));
        let listener = self.listener.get_or_insert_with(|| Listener::new(self.head.state()));
        let mut events = Vec::new();
        self.replay.play_to(&mut self.head, end, |seat, event| events.push((seat, event)));
        self.recent.add(&events, now);
        listener.hear(self.head.state(), &events, &mut cx.cues);
        self.is_playing = end < self.length();
    }

    fn handle(&mut self, message: Message, cx: &mut Context) {
        let (now, mut locks) =
            (self.state().now(), self.replay.milestones().iter().map(|lock| lock.at));
        match message {
            Message::PlayOrPause => {
                if now >= self.length() {
                    self.seek(Micros::ZERO);
                }
                self.is_playing ^= true;
            }
            Message::Seek(instant) => self.seek(instant),
            Message::PreviousPiece | Message::NextPiece => {
                let instant = match message {
                    Message::NextPiece => locks.find(|&at| at > now).unwrap_or(self.length()),
                    _ => locks.rfind(|&at| at < now).unwrap_or(Micros::ZERO),
                };
                self.seek(instant);
                self.is_playing = false;
            }
            Message::TakeOver(seat) => {
                self.is_playing = false;
                let well = self.state().players()[seat as usize].well();
                let rules = if well.setup().mode.is_original() {
                    Mode::Practice.rules()
                } else {
                    well.rules()
                };
                cx.send(Route::Practice(well.continuation().into(), rules));
            }
            Message::Review => cx.send(Command::review_blocks(&self.game)),
            Message::Save => cx.send(Command::save_replay(self.game.clone())),
            Message::Copy(part) => fumen::copy(part, &self.game, self.state(), cx),
            Message::Speed(speed) => self.speed = speed,
            Message::Faster(steps) => {
                let index = SPEEDS.iter().position(|&speed| speed == self.speed).unwrap_or(0);
                self.speed = SPEEDS[index.saturating_add_signed(steps).min(SPEEDS.len() - 1)];
            }
        }
    }

    fn seek(&mut self, instant: Micros) {
        (self.head, self.recent) = (self.replay.seek(instant), Recent::default());
        self.listener = None;
    }
}

impl Screen for ReplayScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let messages = cx.draw_for(|view| page::show(ui, view, self));
        messages.into_iter().for_each(|message| self.handle(message, cx));
    }

    fn menus(&mut self, ui: &mut Ui, cx: &mut Context) {
        let messages = cx.draw_for(|view| page::menus(ui, view, self));
        messages.into_iter().for_each(|message| self.handle(message, cx));
    }

    fn update(&mut self, presence: Presence, cx: &mut Context) {
        self.advance(matches!(presence, Presence::Front | Presence::Unfocused), cx);
    }

    /// Its keys come through egui, so that they repeat.
    fn input(&mut self, input: Input, cx: &mut Context) -> bool {
        match input {
            Input::Save => self.handle(Message::Save, cx),
            Input::Copy => self.handle(Message::Copy(fumen::Part::Board(Seat::One)), cx),
            Input::Share => fumen::share(self.state(), cx),
            _ => return false,
        }
        true
    }

    fn subject(&self, text: &Text) -> Option<String> {
        Some(tr!(text, "replay"))
    }

    fn manner(&self) -> Manner {
        Manner { takes_arrows: true, has_link: true, is_busy: self.is_playing, ..Manner::default() }
    }
}
