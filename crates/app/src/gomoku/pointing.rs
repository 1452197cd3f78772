//! Naming a point with the keyboard: by moving a cursor, or by typing it.

use std::time::Duration;

use fourfive_gomoku::{Point, Size};
use fourfive_store::Control;

use crate::keyboard::Source;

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

    pub(crate) fn typed(&self) -> &str {
        &self.typed
    }

    pub(crate) fn wake_at(&self) -> Option<Duration> {
        self.held.map(|held| held.due)
    }

    /// Moves the cursor, if `control` is one that does, and goes on while `key` is held.
    pub(crate) fn press(&mut self, key: Source, control: Control, now: Duration) {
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

    pub(crate) fn release(&mut self, key: Source) {
        self.held.take_if(|held| held.key == key);
    }

    pub(crate) fn release_all(&mut self) {
        self.held = None;
    }

    /// One step at the most, however late: a cursor should never leap.
    pub(crate) fn advance_to(&mut self, now: Duration) {
        if let Some(held) = self.held.filter(|held| held.due <= now) {
            self.held = Some(HeldKey { due: now + REPEAT_GAP, ..held });
            self.step(held.step);
        }
    }

    /// A letter begins a new point, and a digit adds to it.
    pub(crate) fn type_mark(&mut self, mark: char) {
        if mark.is_ascii_alphabetic() {
            self.typed = mark.to_string();
        } else if (1..LONGEST_NAME).contains(&self.typed.len()) {
            self.typed.push(mark);
        }
    }

    pub(crate) fn erase(&mut self) {
        self.typed.pop();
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

    pub(super) fn show_at(&mut self, point: Point) {
        self.rest_on(point);
        self.is_shown = true;
    }

    /// Hides the cursor at `point`, from where it will next move.
    pub(super) fn rest_on(&mut self, point: Point) {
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
