//! Who gets a key: a game, the key being rebound, or egui's widgets.

use std::time::Duration;

use fourfive_blocks::Mode;
use fourfive_store::Control;
use keyboard_types::Code;

use super::{App, Screen};
use crate::command::Command;
use crate::keyboard::{KeyEvent, Source};
use crate::settings::{KeySlot, Place};

impl App {
    /// Acts on a key at once, and says whether it was used. One that was not is for the widgets.
    pub(crate) fn key(&mut self, event: KeyEvent) -> bool {
        self.advance_to(event.at);
        let is_used = event.pressed && self.key_down(event);
        if !event.pressed {
            self.release(Source::Key(event.code));
        }
        if is_used {
            self.ctx.request_repaint();
        }
        self.settle();
        is_used
    }

    /// Without the focus no key-up will come, so every held key ends and a timed game pauses.
    pub(crate) fn focus_changed(&mut self, has_focus: bool, at: Duration) {
        self.advance_to(at);
        // Some systems tell a new window that it lacks the focus just before they give it.
        if std::mem::replace(&mut self.has_focus, has_focus) && !has_focus {
            self.games.pause_blocks();
            self.games.set_shown(None, false);
            self.pointing_mut().into_iter().for_each(|pointing| pointing.release_all());
            (self.capturing, self.games.trial) = (None, None);
        } else if has_focus && self.screen == Screen::Home {
            self.store.refresh(); // Another copy may have left a game, or taken one.
        }
        self.settle();
    }

    fn key_down(&mut self, event: KeyEvent) -> bool {
        self.pads.are_in_hand = false;
        if let Some(slot) = self.capturing.take() {
            self.rebind(slot, event.code);
            return true;
        }
        match event.code {
            Code::Escape => return self.escape(),
            Code::F11 => return self.run(Command::ToggleFullScreen),
            _ if self.is_covered() || self.ctx.text_edit_focused() => return false,
            _ => {}
        }
        let is_used = match self.screen {
            _ if self.games.trial.is_some() => {
                let control = self.control(event.code, &Control::of_mode(Mode::Sprint));
                self.trial_control(Source::Key(event.code), control)
            }
            _ if self.has_focused_widget() && is_navigation(event.code) => false,
            _ if self.in_settings => self.page_key(event.code),
            Screen::Home | Screen::History | Screen::Categories => self.page_key(event.code),
            Screen::Blocks => self.blocks_key(event.code),
            Screen::Gomoku | Screen::Drill => self.board_key(event),
            // Its arrows step through the record.
            Screen::Study => self.typing_key(event),
            Screen::Replay | Screen::Review => false,
        };
        if is_used {
            self.drop_focus();
        }
        is_used
    }

    /// Goes back one step. Says whether it did; if not, egui has a menu, dialog or field to leave.
    pub(super) fn escape(&mut self) -> bool {
        if self.is_covered() || self.ctx.text_edit_focused() {
            return false;
        }
        // It first hands the keyboard from a widget back to the board.
        let has_board =
            matches!(self.shown(), Some(Screen::Gomoku | Screen::Study | Screen::Drill));
        if !(has_board && self.has_focused_widget()) {
            self.apply(Command::Back);
        }
        self.drop_focus();
        true
    }

    pub(super) fn has_focused_widget(&self) -> bool {
        self.ctx.memory(|memory| memory.focused().is_some())
    }

    pub(super) fn drop_focus(&self) {
        self.ctx.memory_mut(|memory| memory.focused().map(|widget| memory.surrender_focus(widget)));
    }

    fn rebind(&mut self, slot: KeySlot, code: Code) {
        let key = match code {
            Code::Escape | Code::F11 => return,
            Code::Delete | Code::Backspace => None,
            code => Some(code),
        };
        let mut settings = self.settings.clone();
        match slot.place {
            Place::Key(index) => settings.keys.bind(slot.control, index, key),
            Place::Pad if key.is_none() => settings.pad.bind_only(slot.control, None),
            Place::Pad => return,
        }
        self.change_settings(settings);
    }

    /// The keypad's Enter stands in for the main one unless it has a use of its own.
    fn control(&self, code: Code, among: &[Control]) -> Option<Control> {
        let bound = |code| self.settings.keys.controls(code, among).next();
        bound(code).or_else(|| bound(Code::Enter).filter(|_| code == Code::NumpadEnter))
    }

    /// On a page of widgets, the first arrow leads to the first of them.
    fn page_key(&mut self, code: Code) -> bool {
        self.seeks_focus |= is_arrow(code);
        is_arrow(code)
    }

    fn blocks_key(&mut self, code: Code) -> bool {
        let Some(open) = self.games.blocks() else { return false };
        match self.control(code, &Control::of_mode(open.keys_as_in())) {
            Some(control) => self.blocks_control(Source::Key(code), control),
            // Practice has widgets beside its well, and takes a paste.
            None if open.mode() == Mode::Practice => false,
            // Tab moves to the widgets, which then take the arrow keys, so the game must wait.
            None if code == Code::Tab => !self.run(Command::PauseBlocks(true)),
            None => open.is_running(),
        }
    }

    fn board_key(&mut self, event: KeyEvent) -> bool {
        let is_typing = self.pointing_mut().is_some_and(|pointing| !pointing.typed().is_empty());
        let control = match self.control(event.code, Control::GOMOKU) {
            _ if is_typing && is_enter(event.code) => Control::Place,
            Some(control) => control,
            None => return self.typing_key(event),
        };
        self.board_control(Source::Key(event.code), control)
    }

    /// Typing a point, which Enter ends.
    fn typing_key(&mut self, event: KeyEvent) -> bool {
        let Some(pointing) = self.pointing_mut() else { return false };
        match event.letter_or_digit() {
            Some(mark) => pointing.type_mark(mark),
            None if pointing.typed().is_empty() => return false,
            None if event.code == Code::Backspace => pointing.erase(),
            None => {
                let source = Source::Key(event.code);
                return is_enter(event.code) && self.board_control(source, Control::Place);
            }
        }
        true
    }
}

fn is_enter(code: Code) -> bool {
    matches!(code, Code::Enter | Code::NumpadEnter)
}

fn is_arrow(code: Code) -> bool {
    matches!(code, Code::ArrowLeft | Code::ArrowRight | Code::ArrowUp | Code::ArrowDown)
}

/// The keys that work a focused widget or move on from it.
fn is_navigation(code: Code) -> bool {
    matches!(code, Code::Tab | Code::Space) || is_enter(code) || is_arrow(code)
}
