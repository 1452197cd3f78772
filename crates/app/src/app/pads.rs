//! Who gets a gamepad's button: a game, the control being rebound, or egui's widgets, as a key.

use std::time::Duration;

use eframe::egui::{Event, Key, Modifiers, RawInput};
use fourfive_blocks::{Mode, Seat};
use fourfive_store::{Control, PadButton};
use fourfive_text::tr;

use super::{App, Screen};
use crate::dialog::Dialog;
use crate::gamepad::{Pad, PadChange, PadEvent, PadId};
use crate::keyboard::Source;
use crate::settings::Place;

const REPEAT_DELAY: Duration = Duration::from_millis(350);
const REPEAT_GAP: Duration = Duration::from_millis(80);
/// Thumbs go on for a moment after a game has ended, and must not dismiss its result.
const DEAF_AFTER_GAME: Duration = Duration::from_millis(800);

#[derive(Default)]
pub(super) struct Pads {
    /// In the order in which they were plugged in.
    plugged: Vec<Pad>,
    /// For egui's next frame.
    keys: Vec<(Key, Modifiers)>,
    /// A button that is held in the menus, and when it next acts.
    repeating: Option<(PadId, PadButton, Duration)>,
    /// Whether a pad was touched since the keyboard was.
    pub(super) are_in_hand: bool,
}

impl Pads {
    pub(super) fn count(&self) -> usize {
        self.plugged.len()
    }

    pub(super) fn wake_at(&self) -> Option<Duration> {
        self.repeating.map(|(.., due)| due)
    }

    /// Between two people, a lone pad is the second's, and the first has the keyboard.
    fn seat_of(&self, id: PadId) -> Seat {
        match &self.plugged[..] {
            [first, _, ..] if first.id == id => Seat::One,
            _ => Seat::Two,
        }
    }
}

impl App {
    pub(crate) fn pad(&mut self, PadEvent { pad: id, change, at }: PadEvent) {
        self.advance_to(at);
        let plugged = &mut self.pads.plugged;
        let index = plugged.iter().position(|pad| pad.id == id).unwrap_or_else(|| {
            plugged.push(Pad::new(id));
            plugged.len() - 1
        });
        let [released, mut pressed] = plugged[index].follow(change);
        // Unlike keys, buttons come whichever window has the focus.
        pressed.retain(|_| self.has_focus);
        plugged[index].is_in_use |= !pressed.is_empty();
        let is_lost = matches!(change, PadChange::Unplugged) && plugged.remove(index).is_in_use;
        for button in released {
            self.pads.repeating.take_if(|&mut (whose, held, _)| (whose, held) == (id, button));
            self.release(Source::Pad(id, button));
        }
        pressed.into_iter().for_each(|button| self.button_down(id, button));
        if is_lost {
            self.lose_pad();
        }
        self.settle();
    }

    /// Adds the keys that the gamepads have pressed in the menus to a frame's input.
    pub(crate) fn add_pad_keys(&mut self, input: &mut RawInput) {
        for (key, modifiers) in self.pads.keys.drain(..) {
            let edge =
                |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
            input.events.extend([true, false].map(edge));
        }
    }

    pub(super) fn repeat_pad(&mut self) {
        let is_held_up = !self.has_focus || self.capturing.is_some();
        self.pads.repeating.take_if(|_| is_held_up);
        if let Some((id, button, _)) = self.pads.repeating.filter(|&(.., due)| due <= self.now) {
            self.pads.repeating = Some((id, button, self.now + REPEAT_GAP));
            self.navigate(button);
        }
    }

    fn lose_pad(&mut self) {
        self.pads.are_in_hand = false;
        self.games.pause_blocks();
        let has_clock = self.games.gomoku().is_some_and(|open| open.is_clock_running());
        if has_clock {
            self.dialog = Some(Dialog::Unplugged); // A dialog is the only thing that stops a clock.
        } else {
            self.notices.confirm(tr!(self.text, "pad-unplugged"), self.now);
        }
    }

    fn button_down(&mut self, id: PadId, button: PadButton) {
        (self.pads.are_in_hand, self.pads.repeating) = (true, None);
        if let Some(slot) = self.capturing.take() {
            if slot.place == Place::Pad {
                let mut settings = self.settings.clone();
                settings.pad.bind_only(slot.control, Some(button));
                self.change_settings(settings);
            }
        } else if self.is_covered() || !self.play_with_pad(id, button) {
            self.navigate(button);
            if !matches!(button, PadButton::South | PadButton::East) {
                self.pads.repeating = Some((id, button, self.now + REPEAT_DELAY));
            }
        }
    }

    /// Says whether a game took the button.
    fn play_with_pad(&mut self, id: PadId, button: PadButton) -> bool {
        let (source, bindings) = (Source::Pad(id, button), &self.settings.pad);
        let bound = |among: &[Control]| bindings.controls(button, among).next();
        if self.games.trial.is_some() {
            let control = bound(&Control::of_mode(Mode::Sprint));
            self.games.trial.take_if(|_| control == Some(Control::Pause));
            self.trial_control(source, control);
            return true;
        }
        match (self.shown(), self.games.blocks()) {
            (Some(Screen::Blocks), Some(open)) => {
                let (is_shared, takes_buttons) =
                    (open.keys_as_in() == Mode::Versus, open.takes_buttons());
                if open.stopped_at().is_some_and(|at| self.now < at + DEAF_AFTER_GAME) {
                    return true;
                }
                let alone = if is_shared { Mode::Sprint } else { open.keys_as_in() };
                let control = match bound(&Control::of_mode(alone)) {
                    Some(Control::Modern(button)) if is_shared => {
                        Control::Versus(self.pads.seat_of(id), button)
                    }
                    Some(Control::Restart) if is_shared => return true,
                    Some(control) => control,
                    None => return open.is_running(),
                };
                if control.button().is_some() && !takes_buttons {
                    return false;
                }
                self.drop_focus();
                self.blocks_control(source, control)
            }
            (Some(Screen::Gomoku | Screen::Study | Screen::Drill), _)
                if !self.has_focused_widget() =>
            {
                bound(Control::GOMOKU).is_some_and(|control| self.board_control(source, control))
            }
            _ => false,
        }
    }

    /// The menus' buttons are fixed, so that no rebinding can lock a player out of the settings.
    fn navigate(&mut self, button: PadButton) {
        const NEXT: (Key, Modifiers) = (Key::Tab, Modifiers::NONE);
        const PREVIOUS: (Key, Modifiers) = (Key::Tab, Modifiers::SHIFT);
        let plain = |key| (key, Modifiers::NONE);
        let key = match button {
            PadButton::East if self.escape() => return,
            PadButton::East => plain(Key::Escape),
            PadButton::RightShoulder => NEXT,
            PadButton::LeftShoulder => PREVIOUS,
            PadButton::South => plain(Key::Enter),
            PadButton::Up => plain(Key::ArrowUp),
            PadButton::Down => plain(Key::ArrowDown),
            PadButton::Left | PadButton::LeftTrigger => plain(Key::ArrowLeft),
            PadButton::Right | PadButton::RightTrigger => plain(Key::ArrowRight),
            _ => return,
        };
        // These screens have a use of their own for the arrows and Enter.
        let takes_keys = match self.shown() {
            Some(Screen::Gomoku) => self.games.gomoku().is_some_and(|open| open.is_in_play()),
            Some(screen) => matches!(screen, Screen::Study | Screen::Replay | Screen::Review),
            None => false,
        };
        let is_lost = !takes_keys && !self.is_covered() && !self.has_focused_widget();
        if is_lost && !matches!(key.0, Key::Tab | Key::Escape) {
            self.seeks_focus = true;
        } else {
            self.pads.keys.push(key);
        }
        self.ctx.request_repaint();
    }
}
