//! Carrying out what views and keys ask for.

use eframe::egui::ViewportCommand;
use fourfive_blocks::{Edit, Mode};
use fourfive_gomoku::{Contest, Level, Record};
use fourfive_store::{Leaving, Settings};
use fourfive_text::Text;

use super::{App, Screen};
use crate::command::{Command, Offer};
use crate::sound::Cue;
use crate::{blocks, gomoku, theme};

impl App {
    pub(super) fn apply(&mut self, command: Command) {
        match command {
            Command::Home => self.show(Screen::Home),
            Command::Back => self.go_back(),
            Command::OpenSettings => {
                self.games.pause_blocks();
                self.in_settings = true;
            }
            Command::CloseSettings => (self.in_settings, self.capturing) = (false, None),
            Command::Quit if self.would_lose_study() => {
                self.unless_study_is_lost(Command::QuitAnyway)
            }
            Command::Quit => self.ctx.send_viewport_cmd(ViewportCommand::Close),
            Command::QuitAnyway => {
                self.study = None;
                self.apply(Command::Quit);
            }
            Command::DiscardStudy => self.study = None,
            Command::Show(dialog) => self.dialog = Some(dialog),
            Command::CloseDialog => self.dialog = None,
            Command::DismissNotice(index) => self.notices.dismiss(index),
            Command::ChangeSettings(settings) => self.change_settings(*settings),
            Command::ChooseLanguage(language) => {
                (self.settings.language, self.has_unsaved_settings) = (language, true);
                self.text = Text::new(language.resolve());
                self.history.refresh(&self.text);
            }
            Command::ToggleFullScreen => {
                self.settings.display.full_screen ^= true;
                self.has_unsaved_settings = true;
            }
            Command::CaptureKey(slot) => self.capturing = slot,
            Command::ChoosePicture => self.choose_picture(),
            Command::Continue(Offer::OpenBlocks) => self.show(Screen::Blocks),
            Command::Continue(Offer::OpenGomoku) => self.show(Screen::Gomoku),
            Command::Continue(Offer::Study) => self.show(Screen::Study),
            Command::Continue(Offer::Stored(id)) => {
                self.store.resume(id);
                self.store.refresh();
            }
            Command::GiveUp(offer) => self.give_up(offer),
            Command::StartBlocks(mode) => {
                self.start_blocks(mode, None, self.settings.blocks.agents_of(mode))
            }
            Command::StartBlocksWith(mode, agents) => self.start_blocks(mode, None, agents),
            Command::ChooseBot(seat) => self.choose_bot(seat),
            Command::PauseBlocks(is_paused) => {
                if let Some(controller) = self.games.blocks_mut() {
                    controller.set_paused(is_paused);
                }
            }
            Command::Blocks(request) => {
                if let Some(controller) = self.games.blocks_mut() {
                    controller.handle(request);
                }
            }
            Command::OpenCategories => self.show(Screen::Categories),
            Command::TryHandling(is_on) => self.try_handling(is_on),
            Command::WatchOpenGame => {
                self.shown_game().cloned().into_iter().for_each(|game| self.watch(game))
            }
            Command::SaveReplay => {
                self.shown_game().cloned().into_iter().for_each(|game| self.save_replay(game))
            }
            Command::Replay(request) => {
                self.replay.iter_mut().for_each(|replay| replay.handle(request))
            }
            Command::PractiseReplay(seat) => self.practise_replay(seat),
            Command::CopyBoard(seat) => self.copy_board(seat),
            Command::CopyGame(seat) => self.copy_game(seat),

            Command::SetUpGomoku => {
                self.open_gomoku(Contest::new(self.settings.gomoku.terms()), false)
            }
            Command::StartGomoku => {
                self.open_gomoku(Contest::new(self.settings.gomoku.terms()), true)
            }
            Command::PlayPerson => self.open_gomoku(
                Contest::new(self.settings.gomoku.terms_between(Default::default())),
                true,
            ),
            Command::PlayComputer => {
                self.open_gomoku(Contest::new(self.settings.gomoku.terms_against_computer()), true)
            }
            Command::MoveUp(seat, level) => self.move_up(seat, level),
            Command::TakeOver(seat) => {
                if let Some(controller) = self.games.gomoku_mut() {
                    let mut contest = controller.contest().clone();
                    Self::seat_computer(&mut contest, seat, Level::HIGHEST);
                    controller.replace(contest, self.now);
                }
            }
            Command::ChooseEngine(seat) => self.choose_engine(seat),
            Command::RestartGomoku => self.follow_gomoku(|old| Contest::new(old.terms().clone())),
            Command::Rematch => self.follow_gomoku(Contest::rematch),
            Command::Gomoku(request) => {
                if let Some(controller) = self.games.gomoku_mut() {
                    controller.handle(request, self.now);
                }
            }

            Command::OpenStudy if self.study.is_some() => self.show(Screen::Study),
            Command::OpenStudy | Command::NewStudy => self.new_study(),
            Command::StudyOpenGame => {
                if let Some(controller) = self.games.gomoku() {
                    self.study(Record::of_contest(controller.contest()), None);
                }
            }
            Command::ReplaceStudy(record, name) => self.replace_study(*record, name),
            Command::Study(request) => {
                if let Some(study) = &mut self.study {
                    study.handle(request);
                }
            }
            Command::PlayOn { is_against_computer } => self.play_on(is_against_computer),
            Command::OpenRecord => self.choose_record(),
            Command::PickGame(index) => self.pick_game(index),
            Command::SaveStudy(format) => self.save_study(format),
            Command::CopyMoves => self.copy_moves(),

            Command::Review => self.review_shown(),
            Command::InReview(request) => {
                self.review.iter_mut().for_each(|review| review.handle(request))
            }
            Command::ReviewSeat(seat) => self.review_seat(seat),
            Command::TryAgain => self.try_again(),
            Command::BackToReview => self.show(Screen::Review),
            Command::Drill(request) => {
                self.drill.iter_mut().for_each(|drill| drill.handle(request, self.now))
            }
            Command::NextPuzzle => self.next_puzzle(),
            Command::GomokuLesson(step) => self.gomoku_lesson(step),
            Command::BlocksLesson(step) => self.blocks_lesson(step),

            Command::OpenHistory => self.show(Screen::History),
            Command::FilterHistory(filter) => self.history.set_filter(filter, &self.text),
            Command::LookUp(id, purpose) => {
                self.looking_up = Some((id, purpose));
                self.store.look_up(id);
            }
            Command::DeleteGame(id) => self.store.delete(id),
            Command::UndoDelete => {
                self.history.take_last_deleted().into_iter().for_each(|id| self.store.restore(id));
                self.store.list();
            }
        }
    }

    pub(super) fn change_settings(&mut self, settings: Settings) {
        // So that the new volume can be judged.
        self.cues.add_if(settings.sound != self.settings.sound, Cue::Tick);
        self.settings = settings;
        self.has_unsaved_settings = true;
        theme::choose(&self.ctx, self.settings.theme);
        if self.settings.blocks.background.is_empty() {
            self.background = None;
        }
        self.try_handling(self.games.trial.is_some());
        // The empty board beside the options follows them.
        if self.screen == Screen::Gomoku
            && self.games.gomoku().is_some_and(|controller| !controller.is_started())
        {
            let was_in_settings = self.in_settings;
            self.apply(Command::SetUpGomoku);
            self.in_settings = was_in_settings;
        }
    }

    /// A new trial well, with the handling as it is now set.
    fn try_handling(&mut self, is_on: bool) {
        self.games.trial = is_on.then(|| {
            let mut trial = self.new_blocks(Mode::Practice, None, Default::default());
            trial.handle(blocks::Request::Edit(Edit::Gravity(1)));
            trial
        });
    }

    pub(super) fn open_gomoku(&mut self, contest: Contest, is_started: bool) {
        // On its own screen the player has agreed to drop the old game; elsewhere they have not.
        let old = if self.screen == Screen::Gomoku { Leaving::ForGood } else { Leaving::ForNow };
        let controller = gomoku::Controller::new(contest, is_started, self.now);
        let slot = self.store.new_slot();
        self.games.open_gomoku(&self.store, slot, controller, old);
        self.show(Screen::Gomoku);
    }

    /// Starts a game that is made from the open one.
    fn follow_gomoku(&mut self, next: fn(&Contest) -> Contest) {
        if let Some(controller) = self.games.gomoku() {
            self.open_gomoku(next(controller.contest()), true);
        }
    }

    pub(super) fn show(&mut self, screen: Screen) {
        if screen != Screen::Blocks {
            self.games.pause_blocks();
            if self.games.blocks().is_some_and(|open| open.is_over() || open.exercise().is_some()) {
                self.games.close_blocks(&self.store, Leaving::ForGood);
            }
        }
        if screen.is_side_trip() && !self.screen.is_side_trip() {
            // A game that has ended was closed just above.
            let is_gone = self.screen == Screen::Blocks && self.games.blocks().is_none();
            self.way_back = if is_gone { Screen::Home } else { self.screen };
        }
        (self.screen, self.in_settings, self.capturing) = (screen, false, None);
        // The lists must hold the games that were open just now.
        self.settle();
        match screen {
            Screen::Home | Screen::Categories | Screen::Blocks => self.store.refresh(),
            Screen::History => self.store.list(),
            _ => {}
        }
    }

    fn go_back(&mut self) {
        if self.games.trial.is_some() {
            self.games.trial = None;
        } else if self.in_settings {
            self.apply(Command::CloseSettings);
        } else if self
            .games
            .blocks()
            .is_some_and(|open| open.is_running() && open.exercise().is_none())
        {
            self.games.pause_blocks();
        } else if !self.pointing_mut().is_some_and(gomoku::Pointing::cancel_typing) {
            let usual = if self.screen.is_side_trip() { self.way_back } else { Screen::Home };
            self.show(self.way_back_from_coach().unwrap_or(usual));
        }
    }

    fn give_up(&mut self, offer: Offer) {
        match offer {
            Offer::OpenBlocks => self.games.close_blocks(&self.store, Leaving::ForGood),
            Offer::OpenGomoku => self.games.close_gomoku(&self.store, Leaving::ForGood),
            Offer::Study => self.unless_study_is_lost(Command::DiscardStudy),
            Offer::Stored(id) => self.store.give_up(id),
        }
        self.store.refresh();
    }
}
