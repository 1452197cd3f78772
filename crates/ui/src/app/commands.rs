//! Carrying out what screens ask for, and opening screens for what the store and the engines answer.

use std::time::Duration;

use egui::{UserAttentionType, ViewportCommand};
use fourfive_blocks::Seat;
use fourfive_jobs::{Answer, Job};
use fourfive_library::Fault;
use fourfive_store::{AnyGame, Notice, Reply};
use fourfive_text::Text;

use super::overlay::{Consent, Overlay};
use super::{App, Awaited};
use crate::route::{Command, Place, Purpose, Route, Unfinished, subject_of};
use crate::screen::{Closing, Input, Presence};
use crate::widgets::Dialog;

const LONGEST_WAIT_AT_QUITTING: Duration = Duration::from_millis(1500);

impl App {
    pub(super) fn apply(&mut self, command: Command) {
        match command {
            Command::Go(route) => {
                self.unless_work_is_lost(self.router.replaced_by(&route), Consent::Go(route))
            }
            Command::Back if self.router.top_mut().input(Input::Back, &mut self.cx) => {}
            Command::Back | Command::Leave => self.router.back(&mut self.cx),
            Command::Prepare(job) => {
                self.awaited = Some(Awaited::Prepared(self.cx.engines.start(*job), None))
            }
            Command::ReviewPieces(recording, seat, number) => {
                let ticket = self.cx.engines.start(Job::ListPieces(*recording, seat));
                self.awaited = Some(Awaited::Prepared(ticket, Some(number)));
            }
            Command::OpenStored(id, purpose) => {
                self.awaited = Some(Awaited::Stored(self.cx.storage.look_up(id), purpose))
            }
            Command::OpenListed(id, position) => {
                let ticket = self.cx.library.ask(fourfive_library::Job::Game(id));
                self.awaited = Some(Awaited::Listed(ticket, position));
            }
            Command::Continue(Unfinished::Parked(place)) => {
                self.router.return_to(place, &mut self.cx);
            }
            Command::Continue(Unfinished::Stored(id)) => {
                self.cx.storage.store.resume(id);
                self.cx.storage.store.refresh();
            }
            Command::GiveUp(Unfinished::Parked(place)) => {
                self.unless_work_is_lost(Some(place), Consent::GiveUp(place))
            }
            Command::GiveUp(Unfinished::Stored(id)) => {
                self.cx.storage.store.give_up(id);
                self.cx.storage.store.refresh();
            }
            Command::Choose(wanted) => self.files.choose(wanted, &self.cx),
            Command::Write(path, export) => self.files.write_record(path, *export),
            Command::ChooseLanguage(language) => {
                (self.cx.settings.language, self.cx.text) =
                    (language, Text::new(language.resolve()))
            }
            Command::Share => _ = self.offer(Input::Share),
            Command::About => self.overlay = Some(Overlay::About),
            Command::Quit => self.ask("confirm-quit", Consent::Quit),
        }
    }

    /// Does what needed the player's consent, or turned out not to.
    pub(super) fn proceed(&mut self, consent: Consent) {
        match consent {
            Consent::Go(route) => self.router.go(route, &mut self.cx),
            Consent::GiveUp(place) => {
                self.router.close(place, Closing::ForGood, &mut self.cx);
                self.cx.storage.store.refresh();
            }
            Consent::Import(paths) => self.import(paths, None),
            Consent::Restore(path) => self.files.restore(path),
            Consent::Quit if !self.is_all_saved() => self.ask_to_quit_anyway(),
            Consent::Quit | Consent::QuitAnyway => {
                self.may_close = true;
                self.cx.egui.send_viewport_cmd(ViewportCommand::Close);
            }
        }
    }

    /// The window's own close button asks nothing, unless work would be lost.
    pub(super) fn guard_closing(&mut self) {
        if !self.may_close && !self.is_all_saved() {
            self.cx.egui.send_viewport_cmd(ViewportCommand::CancelClose);
            self.ask_to_quit_anyway();
        }
    }

    fn is_all_saved(&mut self) -> bool {
        self.update_screens(Presence::Behind); // A game that stops is saved.
        self.cx.storage.store.flush(LONGEST_WAIT_AT_QUITTING)
    }

    fn ask_to_quit_anyway(&mut self) {
        let question = Dialog::confirm(&self.cx.text, "confirm-unsaved", Consent::QuitAnyway);
        self.overlay = Some(Overlay::Question(Some(question.for_good()).into()));
        // A window can be closed from the taskbar. Wayland lets it ask for attention, and no more.
        let attention = ViewportCommand::RequestUserAttention(UserAttentionType::Critical);
        for command in [ViewportCommand::Minimized(false), ViewportCommand::Focus, attention] {
            self.cx.egui.send_viewport_cmd(command);
        }
        self.cx.egui.request_repaint();
    }

    fn has_unsaved_work(&self, place: Place) -> bool {
        self.router
            .screens()
            .any(|(open, screen)| open == place && screen.manner().has_unsaved_work)
    }

    fn unless_work_is_lost(&mut self, closed: Option<Place>, consent: Consent) {
        if closed.is_some_and(|place| self.has_unsaved_work(place)) {
            let question = Dialog::confirm(&self.cx.text, "confirm-discard", consent).for_good();
            self.overlay = Some(Overlay::Question(Some(question).into()));
        } else {
            self.proceed(consent);
        }
    }

    pub(super) fn ask(&mut self, id: &str, consent: Consent) {
        let question = Dialog::confirm(&self.cx.text, id, consent);
        self.overlay = Some(Overlay::Question(Some(question).into()));
    }

    pub(super) fn collect_replies(&mut self) {
        while let Some(reply) = self.cx.storage.reply() {
            match reply {
                Reply::Resumed(slot, game) => self.cx.send(Route::Resumed(slot, game)),
                Reply::AlreadyOpen(slot) => {
                    let place = self.router.place_of_slot(slot).map(Unfinished::Parked);
                    self.cx.commands.extend(place.map(Command::Continue));
                }
                Reply::Deleted(_, slot) => {
                    let place = slot.and_then(|slot| self.router.place_of_slot(slot));
                    place.into_iter().for_each(|place| self.router.forget(place));
                }
                Reply::TakenAway(slot) => {
                    if let Some(place) = self.router.place_of_slot(slot) {
                        if place == self.router.place() {
                            self.cx.notify(Notice::GameElsewhere);
                        }
                        self.router.forget(place);
                    }
                }
                Reply::Draft(slot, draft) => self.router.park_draft(slot, *draft, &self.cx),
                Reply::Notice(notice) => self.cx.notices.add_of_store(notice, &self.cx.text),
                Reply::Mended(trouble) => self.cx.notices.mend(&trouble),
                Reply::Restored(_) | Reply::Changed => self.cx.storage.store.refresh(),
                // These have gone to their tickets.
                Reply::Overview(_) | Reply::Found(..) | Reply::Page(_) => {}
            }
        }
        if let Some(command) = self.awaited.as_ref().and_then(Awaited::take) {
            self.awaited = None;
            match command {
                Ok(command) => self.cx.send(command),
                Err(fault) => self.cx.notify(fault),
            }
        }
    }
}

impl Awaited {
    fn take(&self) -> Option<Result<Command, Fault>> {
        Some(Ok(match self {
            Self::Listed(ticket, position) => match ticket.take()? {
                fourfive_library::Answer::Game(mut record) => {
                    let there = position.as_ref().and_then(|position| record.turn_to(position));
                    let node = there.unwrap_or(record.end());
                    Route::LibraryGame(record, node).into()
                }
                fourfive_library::Answer::Fault(fault) => return Some(Err(fault)),
                _ => return None,
            },
            Self::Stored(ticket, purpose) => {
                let (saved, at) = ticket.take()?;
                match (saved.game, purpose) {
                    (AnyGame::Blocks(game), Purpose::Open) => Command::watch(*game),
                    (AnyGame::Blocks(game), Purpose::Export) => Command::save_replay(*game),
                    (AnyGame::Blocks(game), Purpose::Review) => Command::review_blocks(&game),
                    (AnyGame::Blocks(game), &Purpose::ReviewAt(number)) => {
                        let own =
                            Seat::BOTH[usize::from(!game.state().setup().agents[0].is_person())];
                        Command::ReviewPieces(game.recording().clone().into(), own, number)
                    }
                    (AnyGame::Gomoku(contest), &Purpose::ReviewAt(number)) => {
                        Route::Review(subject_of(&contest, at), Some(number)).into()
                    }
                    (AnyGame::Gomoku(contest), Purpose::Open) => Command::study(&contest, at),
                    (AnyGame::Gomoku(contest), Purpose::Export) => {
                        Command::save_contest(&contest, at)
                    }
                    (AnyGame::Gomoku(contest), Purpose::Review) => {
                        Command::review_gomoku(&contest, at)
                    }
                }
            }
            Self::Prepared(ticket, number) => match ticket.take()? {
                Answer::Indexed(game, replay) => Route::Replay(game, replay.into()).into(),
                Answer::Subject(subject) => Route::Review(subject.into(), *number).into(),
                _ => return None,
            },
        }))
    }
}
