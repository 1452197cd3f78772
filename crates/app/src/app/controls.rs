//! What a game's controls do, whether a key or a gamepad works them. Each method says whether the
//! control had a use.

use fourfive_blocks::Edit;
use fourfive_gomoku::Duty;
use fourfive_store::Control;

use super::{App, Screen};
use crate::command::Command;
use crate::gomoku::Pointing;
use crate::keyboard::Source;
use crate::{blocks, drill, gomoku, study};

impl App {
    pub(super) fn run(&mut self, command: Command) -> bool {
        self.apply(command);
        true
    }

    pub(super) fn release(&mut self, source: Source) {
        self.games.wells().for_each(|controller| controller.release(source));
        self.pointings().for_each(|pointing| pointing.release(source));
    }

    pub(super) fn blocks_control(&mut self, source: Source, control: Control) -> bool {
        let Some(controller) = self.games.blocks_mut() else { return false };
        if let Some((seat, button)) = control.button() {
            controller.press(source, seat, button);
            return true;
        }
        let edit = |edit| Command::Blocks(blocks::Request::Edit(edit));
        let command = match (control, controller.exercise()) {
            (Control::Pause, Some(exercise)) if let Some(next) = exercise.next() => next,
            (Control::Pause, _) if !controller.is_over() => {
                Command::PauseBlocks(!controller.is_paused())
            }
            (Control::Undo, None) => edit(Edit::Undo),
            (Control::Redo, None) => edit(Edit::Redo),
            _ => controller.restart(),
        };
        self.run(command)
    }

    pub(super) fn trial_control(&mut self, source: Source, control: Option<Control>) -> bool {
        let button = control.and_then(Control::button);
        let Some((trial, (seat, button))) = self.games.trial.as_mut().zip(button) else {
            return false;
        };
        trial.set_paused(false);
        trial.press(source, seat, button);
        true
    }

    pub(super) fn board_control(&mut self, source: Source, control: Control) -> bool {
        let enter = match (self.screen, self.games.gomoku_mut()) {
            (Screen::Study, _) => Command::Study(study::Request::Enter),
            (Screen::Drill, _) => Command::Drill(drill::Request::Enter),
            (_, Some(open)) if !open.is_started() && control == Control::Place => {
                Command::StartGomoku
            }
            (_, Some(open))
                if open.is_persons_turn()
                    && matches!(open.contest().duty(), Duty::Choose(_) | Duty::Declare) =>
            {
                open.pointing_mut().cancel_typing();
                return false; // These keys now lead to the choices in the panel.
            }
            _ => Command::Gomoku(gomoku::Request::Enter),
        };
        let (now, is_start) = (self.now, matches!(enter, Command::StartGomoku));
        match self.pointing_mut() {
            None => is_start && self.run(enter),
            Some(_) if control == Control::Place => self.run(enter),
            Some(pointing) => {
                pointing.press(source, control, now);
                true
            }
        }
    }

    /// The cursor of the board that is on screen, unless it takes no moves.
    pub(super) fn pointing_mut(&mut self) -> Option<&mut Pointing> {
        match self.screen {
            Screen::Gomoku => {
                Some(self.games.gomoku_mut().filter(|open| open.is_in_play())?.pointing_mut())
            }
            Screen::Study => Some(self.study.as_mut()?.pointing_mut()),
            Screen::Drill => {
                Some(self.drill.as_mut().filter(|drill| !drill.is_over())?.pointing_mut())
            }
            _ => None,
        }
    }

    /// The cursors of all boards.
    pub(super) fn pointings(&mut self) -> impl Iterator<Item = &mut Pointing> {
        let game = self.games.gomoku_mut().map(gomoku::Controller::pointing_mut);
        let study = self.study.as_mut().map(study::Controller::pointing_mut);
        [game, study, self.drill.as_mut().map(drill::Controller::pointing_mut)]
            .into_iter()
            .flatten()
    }
}
