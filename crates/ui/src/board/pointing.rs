//! Naming a point with the keyboard: by moving a cursor, or by typing it.

use std::time::Duration;

use fourfive_gomoku::{Point, Size};
use fourfive_store::Control;
use keyboard_types::Code;

use crate::context::Context;
use crate::input::{KeyEvent, Source, control_of_key, is_enter};
use crate::screen::{Input, Presence};

const REPEAT_DELAY: Duration = Duration::from_millis(260);
const REPEAT_GAP: Duration = Duration::from_millis(60);
/// A letter and two digits.
const LONGEST_NAME: usize = 3;

#[derive(Clone, Copy)]
struct HeldKey {
    key: Source,
    step: (i32, i32),
    due: Duration,
}

/// What came of an input.
pub(crate) enum Pointed {
    Unused,
    Used,
    /// The player means the point. [`Pointing::choose`] says which.
    Entered,
}

pub(crate) struct Pointing {
    size: Size,
    /// Where the cursor is, or will appear.
    point: Point,
    is_shown: bool,
    typed: String,
    held: Option<HeldKey>,
}

impl Pointing {
    pub(crate) fn new(size: Size) -> Self {
        Self { size, point: size.centre(), is_shown: false, typed: String::new(), held: None }
    }

    /// The point that the keyboard is on, if it is in use.
    pub(crate) fn cursor(&self) -> Option<Point> {
        if self.typed.is_empty() {
            self.is_shown.then_some(self.point)
        } else {
            Point::from_name(&self.typed).filter(|&point| self.size.contains(point))
        }
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    pub(crate) fn typed(&self) -> &str {
        &self.typed
    }

    pub(crate) fn wake_at(&self) -> Option<Duration> {
        self.held.map(|held| held.due)
    }

    /// Unless it `takes_controls`, the board's own keys are left for the widgets.
    pub(crate) fn input(&mut self, input: Input, takes_controls: bool, cx: &Context) -> Pointed {
        let (source, control) = match input {
            Input::Key(key) if cx.is_for_a_widget(key.code) => return Pointed::Unused,
            Input::Key(key) if !self.typed.is_empty() && is_enter(key.code) => {
                (Source::Key(key.code), Control::Place)
            }
            Input::Key(key) => match control_of_key(&cx.settings, key.code, Control::GOMOKU) {
                Some(control) => (Source::Key(key.code), control),
                None => return self.type_key(key),
            },
            Input::Pad(press)
                if !cx.has_focused_widget()
                    && let Some(control) =
                        cx.settings.pad.controls(press.button, Control::GOMOKU).next() =>
            {
                (press.source(), control)
            }
            Input::Released(source) => {
                self.held.take_if(|held| held.key == source);
                return Pointed::Used;
            }
            Input::Back if self.cancel_typing() => return Pointed::Used,
            _ => return Pointed::Unused,
        };
        if !takes_controls {
            self.cancel_typing();
            return Pointed::Unused;
        }
        self.press(source, control, cx.now);
        if control == Control::Place { Pointed::Entered } else { Pointed::Used }
    }

    /// For a board whose arrow keys step through a record: the keyboard only types points.
    pub(crate) fn input_without_arrows(&mut self, input: Input, cx: &Context) -> Pointed {
        match input {
            Input::Key(key) if !cx.is_for_a_widget(key.code) => self.type_key(key),
            _ => self.input(input, true, cx),
        }
    }

    fn type_key(&mut self, key: KeyEvent) -> Pointed {
        match key.letter_or_digit() {
            Some(mark) => self.type_mark(mark),
            None if self.typed.is_empty() => return Pointed::Unused,
            None if key.code == Code::Backspace => _ = self.typed.pop(),
            None if is_enter(key.code) => return Pointed::Entered,
            None => return Pointed::Unused,
        }
        Pointed::Used
    }

    /// Moves the cursor, if `control` is one that does, and goes on while `key` is held.
    fn press(&mut self, key: Source, control: Control, now: Duration) {
        let step = match control {
            Control::CursorLeft => (-1, 0),
            Control::CursorRight => (1, 0),
            Control::CursorUp => (0, 1),
            Control::CursorDown => (0, -1),
            _ => return,
        };
        self.held = Some(HeldKey { key, step, due: now + REPEAT_DELAY });
        self.step(step);
    }

    /// One step at the most, however late: a cursor should never leap.
    pub(crate) fn update(&mut self, presence: Presence, now: Duration) {
        self.held.take_if(|_| !matches!(presence, Presence::Front | Presence::UnderMenu));
        if let Some(held) = self.held.filter(|held| held.due <= now) {
            self.held = Some(HeldKey { due: now + REPEAT_GAP, ..held });
            self.step(held.step);
        }
    }

    /// A letter begins a new point, and a digit adds to it.
    fn type_mark(&mut self, mark: char) {
        if mark.is_ascii_alphabetic() {
            self.typed = mark.to_string();
        } else if (1..LONGEST_NAME).contains(&self.typed.len()) {
            self.typed.push(mark);
        }
    }

    /// Forgets what was typed, and says whether anything was.
    pub(crate) fn cancel_typing(&mut self) -> bool {
        !std::mem::take(&mut self.typed).is_empty()
    }

    /// What Enter means: the point typed, or else the cursor's. The first Enter only shows the
    /// cursor. An error holds what was typed, which is no point.
    pub(crate) fn choose(&mut self) -> Result<Option<Point>, String> {
        let typed = std::mem::take(&mut self.typed);
        if typed.is_empty() {
            return Ok(std::mem::replace(&mut self.is_shown, true).then_some(self.point));
        }
        let point = Point::from_name(&typed).ok_or(typed)?;
        self.rest_on(point);
        Ok(Some(point))
    }

    pub(crate) fn show_at(&mut self, point: Point) {
        self.rest_on(point);
        self.is_shown = true;
    }

    /// Hides the cursor at `point`, from where it will next move.
    pub(crate) fn rest_on(&mut self, point: Point) {
        self.typed.clear();
        self.is_shown = false;
        if self.size.contains(point) {
            self.point = point;
        }
    }

    fn step(&mut self, (columns, rows): (i32, i32)) {
        let from = self.cursor().unwrap_or(self.point);
        self.show_at(
            from.offset(columns, rows).filter(|&next| self.size.contains(next)).unwrap_or(from),
        );
    }
}
