//! Who gets a key, a button or a shortcut: the screen, the app, or egui's widgets.

use std::path::PathBuf;
use std::time::Duration;

use egui::{Event, Key, Modifiers, RawInput};
use fourfive_store::PadButton;
use fourfive_text::tr;
use keyboard_types::Code;

use super::App;
use super::overlay::Overlay;
use super::pads::{Edges, menu_key};
use crate::host::PICTURE_EXTENSIONS;
use crate::input::{KeyEvent, PadEvent, PadPress, Source};
use crate::route::{Command, Place, Wanted};
use crate::screen::{Input, Presence, Shortcuts};

impl App {
    /// Acts on a key at once, and says whether it was used. One that was not is for the widgets.
    pub fn key(&mut self, event: KeyEvent) -> bool {
        self.touched_at = Some(event.at);
        self.advance_to(event.at);
        let is_used = event.pressed && self.key_down(event);
        if !event.pressed {
            self.release(Source::Key(event.code));
        }
        if is_used {
            self.cx.egui.request_repaint();
        }
        self.settle();
        is_used
    }

    /// Acts on a change in a gamepad at once.
    pub fn pad(&mut self, event: PadEvent) {
        self.advance_to(event.at);
        // Unlike keys, buttons come whichever window has the focus.
        let Edges { released, pressed, is_lost } = self.pads.follow(event, self.window.has_focus);
        released.into_iter().for_each(|source| self.release(source));
        pressed.into_iter().for_each(|press| self.button_down(press));
        if is_lost {
            self.lose_pad();
        }
        self.settle();
    }

    /// Adds the keys that the gamepads have pressed in the menus to a frame's input.
    pub fn add_pad_keys(&mut self, input: &mut RawInput) {
        self.pads.add_keys(input);
    }

    /// Without the focus no key-up will come, so the screen must hear of its loss.
    pub fn focus_changed(&mut self, has_focus: bool, at: Duration) {
        self.advance_to(at);
        // Some systems tell a new window that it lacks the focus just before they give it.
        if std::mem::replace(&mut self.window.has_focus, has_focus) && !has_focus {
            self.update_screens(Presence::Unfocused);
        } else if has_focus && self.router.place() == Place::Home {
            self.cx.storage.store.refresh(); // Another copy may have left a game, or taken one.
        }
        self.settle();
    }

    pub(super) fn offer(&mut self, input: Input) -> bool {
        self.router.top_mut().input(input, &mut self.cx)
    }

    fn release(&mut self, source: Source) {
        for screen in self.router.screens_mut() {
            screen.input(Input::Released(source), &mut self.cx);
        }
    }

    fn key_down(&mut self, event: KeyEvent) -> bool {
        self.cx.around.has_pad_in_hand = false;
        // A phone's own keyboard has no keys but in a text field.
        self.cx.around.has_finger &= self.cx.egui.text_edit_focused();
        match event.code {
            _ if self.router.top().manner().is_capturing => self.offer(Input::Key(event)),
            Code::Escape => self.escape(),
            Code::F11 => {
                self.cx.settings.display.full_screen ^= true;
                true
            }
            _ if self.is_covered() || self.cx.egui.text_edit_focused() => false,
            _ => self.offer(Input::Key(event)).then(|| self.cx.drop_focus()).is_some(),
        }
    }

    /// Goes back one step. Says whether it did; if not, egui has a menu, dialog or field to leave.
    fn escape(&mut self) -> bool {
        if self.is_covered() || self.cx.egui.text_edit_focused() {
            return false;
        }
        // It first hands the keyboard from a widget back to the board.
        if !(self.router.top().manner().board.is_some() && self.cx.has_focused_widget()) {
            self.cx.send(Command::Back);
        }
        self.cx.drop_focus();
        true
    }

    fn button_down(&mut self, press: PadPress) {
        self.touched_at = Some(self.cx.now);
        (self.cx.around.has_pad_in_hand, self.cx.around.has_finger) = (true, false);
        if self.is_covered() || !self.offer(Input::Pad(press)) {
            self.navigate(press.button);
            self.pads.hold(press, self.cx.now);
        }
    }

    pub(super) fn is_listening_to_pads(&self) -> bool {
        self.window.has_focus && !self.router.top().manner().is_capturing
    }

    pub(super) fn navigate(&mut self, button: PadButton) {
        let Some(key) = menu_key(button) else { return };
        if key.0 == Key::Escape && self.escape() {
            return;
        }
        let is_lost = !self.router.top().manner().takes_arrows
            && !self.is_covered()
            && !self.cx.has_focused_widget();
        if is_lost && !matches!(key.0, Key::Tab | Key::Escape) {
            self.cx.seeks_focus = true;
        } else {
            self.pads.press_key(key);
        }
        self.cx.egui.request_repaint();
    }

    fn lose_pad(&mut self) {
        self.cx.around.has_pad_in_hand = false;
        if self.router.top().manner().has_running_clock {
            self.overlay = Some(Overlay::Unplugged);
        } else {
            self.update_screens(Presence::Unfocused);
            self.cx.notices.confirm(tr!(self.cx.text, "pad-unplugged"), self.cx.now);
        }
    }

    /// Opens a file that was dropped on the window, or offers to import several.
    pub fn drop_files(&mut self, paths: Vec<PathBuf>) {
        let takes_pictures = matches!(self.router.place(), Place::Blocks | Place::Settings);
        match &paths[..] {
            [] => {}
            [path] if takes_pictures && fourfive_store::has_extension(path, PICTURE_EXTENSIONS) => {
                self.files.load_picture(path.clone(), &self.cx.settings)
            }
            [path] => self.files.open(path.clone(), &self.cx.text),
            _ => self.offer_import(paths),
        }
    }

    /// A finger comes to egui as a touch and as a pointer, and a mouse only as a pointer.
    pub(super) fn note_pointer(&mut self) {
        let is_touch = |event: &Event| matches!(event, Event::Touch { .. });
        let is_press = |event: &Event| matches!(event, Event::PointerButton { pressed: true, .. });
        let has_finger = &mut self.cx.around.has_finger;
        self.cx.egui.input(|input| {
            *has_finger &= !input.events.iter().any(is_press);
            *has_finger |= input.events.iter().any(is_touch);
        });
    }

    /// Dropped files, the clipboard, and the shortcuts for opening, saving and undoing.
    pub(super) fn take_shortcuts(&mut self) {
        if self.is_covered() {
            return;
        }
        let egui = self.cx.egui.clone();
        self.drop_files(egui.input(|input| {
            input.raw.dropped_files.iter().map(|file| file.path().to_owned()).collect()
        }));

        let shortcut = |key| egui.input_mut(|input| input.consume_key(Modifiers::COMMAND, key));
        let (opens, saves) = (shortcut(Key::O), shortcut(Key::S));
        match self.router.top().manner().shortcuts {
            Shortcuts::None => return,
            Shortcuts::All if opens => self.cx.send(Command::Choose(Wanted::Game)),
            Shortcuts::All if saves => _ = self.offer(Input::Save),
            Shortcuts::All | Shortcuts::Editing => {}
        }
        // A text field has an undo of its own.
        if !egui.text_edit_focused() {
            let with_shift = Modifiers::COMMAND | Modifiers::SHIFT;
            if egui.input_mut(|input| input.consume_key(with_shift, Key::Z)) || shortcut(Key::Y) {
                self.offer(Input::Redo);
            } else if shortcut(Key::Z) {
                self.offer(Input::Undo);
            }
        }
        let is_clipboard = |event: &&Event| matches!(event, Event::Copy | Event::Paste(_));
        match egui.input(|input| input.events.iter().find(is_clipboard).cloned()) {
            _ if egui.text_edit_focused() => {}
            Some(Event::Paste(pasted)) => self.paste(&pasted),
            Some(_) => _ = self.offer(Input::Copy),
            None => {}
        }
    }
}
