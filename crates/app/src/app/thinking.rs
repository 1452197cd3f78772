//! Keeping the engine at work on whatever the screen wants, and seating computers.

use std::path::PathBuf;

use fourfive_gomoku::{Agent, Contest, Level, Seat};
use fourfive_store::record_name;
use fourfive_text::tr;

use super::errands::Wanted;
use super::{App, Screen};
use crate::file_chooser::FileQuery;

impl App {
    /// Nothing is thought about behind a dialog or another screen.
    pub(super) fn direct_thinker(&mut self) {
        let task = match self.shown() {
            Some(Screen::Gomoku) => self.games.gomoku().and_then(|controller| controller.task()),
            Some(Screen::Study) => {
                self.study.as_ref().and_then(|study| study.task(self.settings.gomoku.all_cores))
            }
            _ => None,
        };
        self.thinker.pursue(task);
    }

    pub(super) fn collect_answers(&mut self) {
        // The game may have changed since the thinker was last directed, and changes with an answer.
        self.direct_thinker();
        while let Some(answer) = self.thinker.answer() {
            match (self.screen, &mut self.study, self.games.gomoku_mut()) {
                (Screen::Study, Some(study), _) => study.receive(answer),
                (Screen::Gomoku, _, Some(controller)) => controller.receive(answer, self.now),
                _ => {}
            }
            self.direct_thinker();
        }
    }

    /// Gives `seat` of `contest` to the computer.
    pub(super) fn seat_computer(contest: &mut Contest, seat: Seat, level: Level) {
        let agent = Agent::Computer(level);
        contest.hand_over(seat, record_name(&agent).unwrap_or_default(), agent);
    }

    /// Starts the open game again, with a stronger computer in `seat`.
    pub(super) fn move_up(&mut self, seat: Seat, level: Level) {
        let Some(controller) = self.games.gomoku() else { return };
        let mut contest = Contest::new(controller.contest().terms().clone());
        Self::seat_computer(&mut contest, seat, level);
        self.settings.gomoku.set_level(level);
        self.has_unsaved_settings = true;
        self.open_gomoku(contest, true);
    }

    /// Asks for an engine's program, and then offers it `seat`.
    pub(super) fn choose_engine(&mut self, seat: Option<Seat>) {
        self.choose_file(FileQuery::program(tr!(self.text, "engine-title")), Wanted::Engine(seat));
    }

    pub(super) fn add_engine(&mut self, program: PathBuf, seat: Option<Seat>) {
        let (mut settings, command) =
            (self.settings.clone(), program.to_string_lossy().into_owned());
        if !settings.gomoku.engines.contains(&command) {
            settings.gomoku.engines.push(command.clone());
        }
        if let Some(seat) = seat {
            settings.gomoku.seat(seat, Agent::Engine(command));
        }
        self.change_settings(settings);
    }
}
