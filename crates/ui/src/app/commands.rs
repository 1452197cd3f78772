//! Carrying out what screens ask for, and opening screens for what the store and the engines answer.

use std::time::Duration;

use egui::ViewportCommand;
use fourfive_jobs::Answer;
use fourfive_store::{AnyGame, Reply};
use fourfive_text::Text;

use super::overlay::{Consent, Overlay};
use super::{App, Awaited};
use crate::route::{Command, Place, Purpose, Route, Unfinished};
use crate::screen::{Closing, Input};
use crate::widgets::Dialog;

const LONGEST_WAIT_AT_QUITTING: Duration = Duration::from_secs(2);

impl App {
    pub(super) fn apply(&mut self, command: Command) {
        match command {
            Command::Go(route) => {
                self.unless_work_is_lost(self.router.replaced_by(&route), Consent::Go(route))
            }
            Command::Back if self.router.top_mut().input(Input::Back, &mut self.cx) => {}
            Command::Back => self.router.back(&mut self.cx),
            Command::Prepare(job) => {
                self.awaited = Some(Awaited::Prepared(self.cx.engines.start(*job)))
            }
            Command::OpenStored(id, purpose) => {
                self.awaited = Some(Awaited::Stored(self.cx.storage.look_up(id), purpose))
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
            Command::Choose(wanted) => self.files.choose(wanted, &self.cx.text),
            Command::ChooseLanguage(language) => {
                (self.cx.settings.language, self.cx.text) =
                    (language, Text::new(language.resolve()))
            }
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
            Consent::Quit if self.would_quitting_lose_work() => {
                self.unless_work_is_lost(Some(Place::Study), Consent::QuitAnyway)
            }
            Consent::Quit => self.cx.egui.send_viewport_cmd(ViewportCommand::Close),
            Consent::QuitAnyway => {
                self.router.close(Place::Study, Closing::ForGood, &mut self.cx);
                self.proceed(Consent::Quit);
            }
        }
    }

    /// The window's own close button asks nothing, unless work would be lost.
    pub(super) fn guard_closing(&mut self) {
        if self.would_quitting_lose_work() {
            self.cx.egui.send_viewport_cmd(ViewportCommand::CancelClose);
            self.unless_work_is_lost(Some(Place::Study), Consent::QuitAnyway);
        }
    }

    /// It would only if the disk has refused the study board's draft.
    fn would_quitting_lose_work(&mut self) -> bool {
        self.has_unsaved_work(Place::Study)
            && !self.cx.storage.store.flush_drafts(LONGEST_WAIT_AT_QUITTING)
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

    fn ask(&mut self, id: &str, consent: Consent) {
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
                Reply::Draft(slot, draft) => self.router.park_draft(slot, *draft, &self.cx),
                Reply::Notice(notice) => self.cx.notify(notice),
                // These have gone to their tickets.
                Reply::Overview(_) | Reply::Found(..) | Reply::Page(_) => {}
            }
        }
        if let Some(command) = self.awaited.as_ref().and_then(Awaited::take) {
            self.awaited = None;
            self.cx.send(command);
        }
    }
}

impl Awaited {
    fn take(&self) -> Option<Command> {
        Some(match self {
            Self::Stored(ticket, purpose) => match (ticket.take()?.game, purpose) {
                (AnyGame::Blocks(game), Purpose::Open) => Command::watch(*game),
                (AnyGame::Blocks(game), Purpose::Export) => Command::save_replay(*game),
                (AnyGame::Blocks(game), Purpose::Review) => Command::review_blocks(&game),
                (AnyGame::Gomoku(contest), Purpose::Open) => Command::study(&contest),
                (AnyGame::Gomoku(contest), Purpose::Export) => Command::save_contest(&contest),
                (AnyGame::Gomoku(contest), Purpose::Review) => Command::review_gomoku(&contest),
            },
            Self::Prepared(ticket) => match ticket.take()? {
                Answer::Indexed(game, replay) => Route::Replay(game, replay).into(),
                Answer::Subject(subject) => Route::Review(subject.into()).into(),
                _ => return None,
            },
        })
    }
}
