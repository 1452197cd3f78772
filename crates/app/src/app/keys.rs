//! Who gets a key: a game, the key being rebound, or egui's widgets.

use std::time::Duration;

use fourfive_blocks::{Edit, Mode};
use fourfive_gomoku::Duty;
use fourfive_store::Control;
use keyboard_types::Code;

use super::{App, Screen};
use crate::command::Command;
use crate::gomoku::{Pointing, Request};
use crate::keyboard::KeyEvent;
use crate::settings::KeySlot;
use crate::{blocks, drill, study};

impl App {
    /// Acts on a key at once, and says whether it was used. One that was not is for the widgets.
    pub(crate) fn key(&mut self, event: KeyEvent) -> bool {
        self.advance_to(event.at);
        let is_used = event.pressed && self.key_down(event);
        if !event.pressed {
            self.key_up(event.code);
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
            (self.capturing, self.games.trial) = (None, None);
        } else if has_focus && self.screen == Screen::Home {
            self.store.refresh(); // Another copy may have left a game, or taken one.
        }
        self.settle();
    }

    fn key_up(&mut self, code: Code) {
        self.games.wells().for_each(|controller| controller.release(code));
        if let Some(controller) = self.games.gomoku_mut() {
            controller.pointing_mut().release(code);
        }
    }

    fn key_down(&mut self, event: KeyEvent) -> bool {
        if let Some(slot) = self.capturing.take() {
            self.rebind(slot, event.code);
            return true;
        }
        if self.is_covered() || self.ctx.text_edit_focused() {
            return false;
        }
        let focused = self.ctx.memory(|memory| memory.focused());
        let is_for_widget = focused.is_some() && is_navigation(event.code);
        let is_used = match self.screen {
            // Esc first hands the keyboard from a widget back to the board.
            Screen::Gomoku | Screen::Study | Screen::Drill
                if event.code == Code::Escape && focused.is_some() && !self.in_settings =>
            {
                true
            }
            _ if event.code == Code::Escape => self.run(Command::Back),
            _ if self.games.trial.is_some() => self.trial_key(event.code),
            _ if self.in_settings || is_for_widget => false,
            Screen::Blocks => self.blocks_key(event),
            Screen::Gomoku => self.gomoku_key(event),
            Screen::Study => self.typing_key(event, Command::Study(study::Request::Enter)),
            Screen::Drill => self.typing_key(event, Command::Drill(drill::Request::Enter)),
            Screen::Home | Screen::History | Screen::Courses | Screen::Replay | Screen::Review => {
                false
            }
        };
        if let Some(widget) = focused.filter(|_| is_used) {
            self.ctx.memory_mut(|memory| memory.surrender_focus(widget));
        }
        is_used
    }

    fn run(&mut self, command: Command) -> bool {
        self.apply(command);
        true
    }

    fn rebind(&mut self, slot: KeySlot, code: Code) {
        let key = match code {
            Code::Escape => return,
            Code::Delete | Code::Backspace => None,
            code => Some(code),
        };
        let mut settings = self.settings.clone();
        settings.keys.bind(slot.control, slot.index, key);
        self.change_settings(settings);
    }

    /// The keypad's Enter stands in for the main one unless it has a use of its own.
    fn control(&self, code: Code, among: &[Control]) -> Option<Control> {
        let bound = |code| self.settings.keys.controls(code, among).next();
        bound(code).or_else(|| bound(Code::Enter).filter(|_| code == Code::NumpadEnter))
    }

    fn blocks_key(&mut self, event: KeyEvent) -> bool {
        let Some(open) = self.games.blocks() else { return false };
        let (mode, restart) = (open.mode(), open.restart());
        let (code, control) =
            (event.code, self.control(event.code, &Control::of_mode(open.keys_as_in())));
        let Some(controller) = self.games.blocks_mut() else { return false };
        let is_paused = controller.is_paused();
        if let Some((seat, button)) = control.and_then(Control::button) {
            controller.press(code, seat, button);
            return true;
        }
        let (is_exercise, next) = (
            controller.exercise().is_some(),
            controller.exercise().and_then(blocks::Exercise::next),
        );
        match control {
            Some(Control::Pause) if let Some(next) = next => self.run(next),
            Some(Control::Undo | Control::Redo) if is_exercise => self.run(restart),
            Some(Control::Pause) if !controller.is_over() => {
                self.run(Command::PauseBlocks(!is_paused))
            }
            Some(Control::Undo) => self.run(Command::Blocks(blocks::Request::Edit(Edit::Undo))),
            Some(Control::Redo) => self.run(Command::Blocks(blocks::Request::Edit(Edit::Redo))),
            Some(_) => self.run(restart),
            // Practice has widgets beside its well, and takes a paste.
            None if mode == Mode::Practice => false,
            // Tab moves to the widgets, which then take the arrow keys, so the game must wait.
            None if code == Code::Tab => !self.run(Command::PauseBlocks(true)),
            None => controller.is_running(),
        }
    }

    fn trial_key(&mut self, code: Code) -> bool {
        let button = self.control(code, &Control::of_mode(Mode::Sprint)).and_then(Control::button);
        let Some((trial, (seat, button))) = self.games.trial.as_mut().zip(button) else {
            return false;
        };
        trial.set_paused(false);
        trial.press(code, seat, button);
        true
    }

    fn gomoku_key(&mut self, event: KeyEvent) -> bool {
        let control = self.control(event.code, Control::GOMOKU);
        let Some(controller) = self.games.gomoku_mut() else { return false };
        if !controller.is_in_play() {
            return !controller.is_started()
                && control == Some(Control::Place)
                && self.run(Command::StartGomoku);
        }
        if matches!(controller.contest().duty(), Duty::Choose(_) | Duty::Declare)
            && controller.is_persons_turn()
            && is_navigation(event.code)
        {
            controller.pointing_mut().cancel_typing();
            return false; // These keys now lead to the choices in the panel.
        }
        let ends_typing = is_enter(event.code) && !controller.pointing().typed().is_empty();
        match control.filter(|_| !ends_typing) {
            Some(Control::Place) => self.run(Command::Gomoku(Request::Enter)),
            Some(control) => {
                controller.pointing_mut().press(event.code, control, event.at);
                true
            }
            None => self.typing_key(event, Command::Gomoku(Request::Enter)),
        }
    }

    /// Typing a point, which Enter ends by running `enter`.
    fn typing_key(&mut self, event: KeyEvent, enter: Command) -> bool {
        let Some(pointing) = self.pointing_mut() else { return false };
        match event.letter_or_digit() {
            Some(mark) => pointing.type_mark(mark),
            None if pointing.typed().is_empty() => return false,
            None if event.code == Code::Backspace => pointing.erase(),
            None => return is_enter(event.code) && self.run(enter),
        }
        true
    }

    /// The keyboard of the board that is on screen.
    pub(super) fn pointing_mut(&mut self) -> Option<&mut Pointing> {
        match self.screen {
            Screen::Gomoku => Some(self.games.gomoku_mut()?.pointing_mut()),
            Screen::Study => Some(self.study.as_mut()?.pointing_mut()),
            Screen::Drill => Some(self.drill.as_mut()?.pointing_mut()),
            _ => None,
        }
    }
}

fn is_enter(code: Code) -> bool {
    matches!(code, Code::Enter | Code::NumpadEnter)
}

/// The keys that work a focused widget or move on from it.
fn is_navigation(code: Code) -> bool {
    use Code::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter, NumpadEnter, Space, Tab};
    matches!(code, Tab | Enter | NumpadEnter | Space | ArrowLeft | ArrowRight | ArrowUp | ArrowDown)
}
