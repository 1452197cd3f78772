//! What a key, a finger or a gamepad's button does in Blocks. Each function says whether it had a use.

use std::time::Duration;

use fourfive_blocks::{Button, Edit, Mode};
use fourfive_store::{Control, KeySet};
use keyboard_types::Code;

use super::exercise::Exercise;
use super::workbench::Tool;
use super::{BlocksScreen, Message};
use crate::context::Context;
use crate::input::{KeyEvent, PadPress, Source, control_of_key};
use crate::link;
use crate::screen::Input;
use crate::well::fumen;
use crate::well::touch::Edge;

/// Thumbs go on for a moment after a game has ended, and must not dismiss its result.
const DEAF_AFTER_GAME: Duration = Duration::from_millis(800);

impl BlocksScreen {
    pub(super) fn take_input(&mut self, input: Input, cx: &mut Context) -> bool {
        let is_exercise = self.exercise.is_some();
        match input {
            Input::Key(key) if self.is_undo_shortcut(key, cx) => return false,
            Input::Key(key) => return self.key(key.code, cx),
            Input::Pad(press) => return self.pad(press, cx),
            Input::Released(source) => self.play.release(source, cx),
            Input::Back if self.is_live() && !is_exercise => self.handle(Message::Pause(true), cx),
            Input::Pasted(fumen) if self.mode() == Mode::Practice && !is_exercise => {
                self.handle(Message::Tool(Tool::Fumen(fumen.clone())), cx)
            }
            Input::Share if self.mode() == Mode::Practice => fumen::share(self.game().state(), cx),
            Input::Share => cx.share(&link::of_blocks(self.game().state())),
            Input::Undo if !is_exercise => self.handle(Message::Tool(Tool::Edit(Edit::Undo)), cx),
            Input::Redo if !is_exercise => self.handle(Message::Tool(Tool::Edit(Edit::Redo)), cx),
            Input::Back
            | Input::Undo
            | Input::Redo
            | Input::Pasted(_)
            | Input::Save
            | Input::Copy => return false,
        }
        true
    }

    /// Ctrl+Z or Ctrl+Y in Practice, which come back as [`Input::Undo`] and [`Input::Redo`]. For a
    /// player who has two different moves on Ctrl and on that letter, the two together are no shortcut.
    fn is_undo_shortcut(&self, key: KeyEvent, cx: &Context) -> bool {
        let bound = |code| {
            control_of_key(&cx.settings, code, &Control::of_mode(Mode::Practice))
                .and_then(Control::button)
        };
        let is_a_move = [Code::ControlLeft, Code::ControlRight]
            .into_iter()
            .any(|ctrl| bound(ctrl).zip(bound(key.code)).is_some_and(|(one, other)| one != other));
        let letter = KeyEvent { is_shortcut: false, ..key }.letter_or_digit();
        self.mode() == Mode::Practice
            && key.is_shortcut
            && matches!(letter, Some('z' | 'y'))
            && !is_a_move
    }

    fn key(&mut self, code: Code, cx: &mut Context) -> bool {
        match control_of_key(&cx.settings, code, &Control::of_mode(self.keys_as_in())) {
            _ if cx.is_for_a_widget(code) => false,
            Some(control) => {
                self.control(Source::Key(code), control, cx);
                true
            }
            // Practice has widgets beside its well, and takes a paste.
            None if self.mode() == Mode::Practice => false,
            // Tab moves to the widgets, which then take the arrow keys, so the game must wait.
            None if code == Code::Tab => {
                self.handle(Message::Pause(true), cx);
                false
            }
            None => self.is_live(),
        }
    }

    fn pad(&mut self, press: PadPress, cx: &mut Context) -> bool {
        if self.stopped_at.is_some_and(|at| cx.now < at + DEAF_AFTER_GAME) {
            return true;
        }
        let is_shared = self.keys_as_in() == Mode::Versus;
        let among = Control::of_mode(if is_shared { Mode::Sprint } else { self.keys_as_in() });
        let control = match cx.settings.pad.controls(press.button, &among).next() {
            Some(Control::Button(_, button)) if is_shared => {
                Control::Button(KeySet::Versus(press.seat), button)
            }
            Some(Control::Restart) if is_shared => return true,
            Some(control) => control,
            None => return self.is_live(),
        };
        if control.button().is_some() && !self.is_live() && !self.awaits_keys() {
            return false;
        }
        cx.drop_focus();
        self.control(press.source(), control, cx);
        true
    }

    pub(super) fn take_touches(&mut self, cx: &mut Context) {
        for edge in self.fingers.take(cx, self.is_live() || self.awaits_keys()) {
            match edge {
                Edge::Press(source, button) => {
                    // The original games turn one way only.
                    let is_one_way = button == Button::Anticlockwise && self.mode().is_original();
                    let button = if is_one_way { Button::Clockwise } else { button };
                    self.control(source, Control::Button(KeySet::Modern, button), cx);
                }
                Edge::Release(source) => self.play.release(source, cx),
            }
        }
        self.digest(cx);
    }

    pub(super) fn awaits_keys(&self) -> bool {
        self.exercise().is_some_and(Exercise::awaits_keys)
    }

    pub(super) fn control(&mut self, source: Source, control: Control, cx: &mut Context) {
        if let Some((seat, button)) = control.button() {
            if self.awaits_keys() {
                self.handle(Message::Pause(false), cx);
            }
            return self.play.press(source, seat, button, cx);
        }
        let message = match (control, self.exercise()) {
            (Control::Pause, Some(exercise)) if let Some(next) = exercise.next() => next,
            (Control::Pause, _) if !self.is_over() => Message::Pause(!self.is_paused()),
            (Control::Undo, None) => Message::Tool(Tool::Edit(Edit::Undo)),
            (Control::Redo, None) => Message::Tool(Tool::Edit(Edit::Redo)),
            _ => Message::Retry,
        };
        self.handle(message, cx);
    }
}
