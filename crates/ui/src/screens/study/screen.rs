//! The study board as a screen: its editor, its analysis, and where its changes are kept.

use std::path::PathBuf;
use std::time::Duration;

use egui::Ui;
use fourfive_gomoku::{Contest, NodeId, Position, Record, Side};
use fourfive_gomoku_engine::Brief;
use fourfive_jobs::{Answer, Job, Subject};
use fourfive_store::{Draft, Format, Slot, local_time};
use fourfive_text::{Text, tr};
use jiff::Timestamp;

use super::analysis::Findings;
use super::editor::{Editor, Request, Tab};
use super::{menus, page};
use crate::board::{Pointed, copy_moves};
use crate::context::{Context, ScreenView};
use crate::link;
use crate::route::{Command, Export, Route, Synopsis, Wanted};
use crate::screen::{Closing, Input, Manner, Presence, Screen};
use crate::ticket::Ticket;
use crate::widgets::Dialog;

/// A record of more nodes or bytes is too slow to copy at every change, and is kept at intervals.
const MANY_NODES: usize = 50_000;
const MANY_BYTES: usize = 2 << 20;
const DRAFT_INTERVAL: Duration = Duration::from_secs(5);

pub(super) type StudyView<'a> = ScreenView<'a, Message>;

#[derive(Clone, Debug)]
pub(super) enum Message {
    Edit(Request),
    /// Ask before deleting the present line.
    AskToDelete,
    New,
    /// To the SGF file that it came from. With none, the player is asked for one.
    Save,
    SaveAs(Format),
    CopyMoves,
    Review,
    /// The person has the side to move.
    PlayOn {
        is_against_computer: bool,
    },
}

/// The draft of the board, while it has unsaved changes.
#[derive(Clone, Copy)]
struct Kept {
    slot: Slot,
    revision: u64,
    at: Duration,
}

pub(crate) struct StudyScreen {
    pub(crate) editor: Editor,
    /// With the position that they are about, and the search while it is wanted.
    findings: Option<(Position, Findings, Option<Ticket<Answer>>)>,
    draft: Option<Kept>,
    /// Saves that are on their way, each with the revision that it holds.
    saving: Vec<(Ticket<String>, u64)>,
    dialog: Option<Dialog<Message>>,
}

impl StudyScreen {
    pub(crate) fn new(record: Record, name: Option<String>) -> Self {
        Self::with(Editor::new(record, name), None)
    }

    pub(crate) fn at(record: Record, node: NodeId) -> Self {
        Self::with(Editor::new(record, None).showing(node), None)
    }

    pub(crate) fn recovered(slot: Slot, draft: Draft, cx: &Context) -> Self {
        let editor = Editor::recovered(draft);
        let kept = Kept { slot, revision: editor.revision(), at: cx.now };
        Self::with(editor, Some(kept))
    }

    fn with(editor: Editor, draft: Option<Kept>) -> Self {
        Self { editor, findings: None, draft, saving: Vec::new(), dialog: None }
    }

    pub(super) fn findings(&self) -> Option<&Findings> {
        let (about, findings, _) = self.findings.as_ref()?;
        (self.editor.tab() == Tab::Engine && about == self.editor.game().position())
            .then_some(findings)
    }

    fn handle(&mut self, message: Message, cx: &mut Context) {
        let (record, node) = (self.editor.record(), self.editor.node());
        match message {
            Message::Edit(request) => self.editor.handle(request, &mut cx.cues),
            Message::AskToDelete => {
                let delete = Message::Edit(Request::Delete);
                self.dialog =
                    Some(Dialog::confirm(&cx.text, "confirm-delete-line", delete).for_good());
            }
            Message::New => {
                let start = cx.settings.gomoku.terms().start;
                cx.send(Route::Study(Record::new(start.rule(), start.size()).into(), None));
            }
            Message::Save => {
                // A name that is no whole path, such as that of one game of several, names no file.
                let is_own =
                    |path: &PathBuf| path.is_absolute() && Format::of(path) == Some(Format::Sgf);
                match self.editor.name().map(PathBuf::from).filter(is_own) {
                    Some(path) => cx.send(Command::Write(path, self.export(Format::Sgf))),
                    None => self.handle(Message::SaveAs(Format::Sgf), cx),
                }
            }
            Message::SaveAs(format) => {
                cx.send(Command::Choose(Wanted::RecordDestination(self.export(format))))
            }
            Message::CopyMoves => copy_moves(record, node, cx),
            Message::Review => {
                // The line that the board is on, to its end.
                let whole = record.main_line(node).last().and_then(|end| record.game_at(end).ok());
                let game = whole.as_ref().unwrap_or(self.editor.game());
                let brief = Brief::of_record(record, node, game, &Side::BOTH).into();
                let subject = Subject::Gomoku {
                    brief,
                    record: record.line_through(node).into(),
                    is_own: false,
                };
                cx.send(Route::Review(subject.into()));
            }
            Message::PlayOn { is_against_computer } => {
                let names =
                    Side::BOTH.map(|side| record.player(side).unwrap_or_default().to_owned());
                let mut contest = Contest::continuing(self.editor.game(), names);
                if is_against_computer {
                    contest.seat_computer(
                        contest.actor().opponent(),
                        cx.settings.gomoku.computer_level(),
                    );
                }
                cx.send(Route::gomoku(contest));
            }
        }
    }

    fn export(&mut self, format: Format) -> Box<Export> {
        let ((ticket, saved), editor) = (Ticket::new(), &self.editor);
        self.saving.push((ticket, editor.revision()));
        let (record, source) = (editor.record().clone(), editor.name().map(str::to_owned));
        Export { record, node: editor.node(), format, source, saved: Some(saved) }.into()
    }

    /// The engine analyses for as long as its tab is seen.
    fn analyse(&mut self, is_seen: bool, cx: &mut Context) {
        let (position, is_wanted) =
            (self.editor.game().position(), is_seen && self.editor.tab() == Tab::Engine);
        self.findings.take_if(|(about, ..)| about != position);
        if !is_wanted {
            return self.findings.iter_mut().for_each(|(.., search)| *search = None);
        }
        let (_, findings, search) =
            self.findings.get_or_insert_with(|| (position.clone(), Findings::default(), None));
        let search = search.get_or_insert_with(|| {
            let uses_all_cores = cx.settings.gomoku.all_cores;
            cx.engines.start(Job::Analyse { position: position.clone(), uses_all_cores })
        });
        std::iter::from_fn(|| search.take()).for_each(|answer| findings.add(answer));
    }

    /// Hands the store the unsaved changes, so that they come back after a quit or a kill.
    fn keep_draft(&mut self, is_last_chance: bool, cx: &mut Context) {
        if !self.editor.has_unsaved_changes() {
            return self.discard_draft(cx);
        }
        if let Some(kept) = self.draft {
            if kept.revision == self.editor.revision() {
                return;
            }
            let wait = (kept.at + DRAFT_INTERVAL).saturating_sub(cx.now);
            let record = self.editor.record();
            let is_large =
                || record.walk().nth(MANY_NODES).is_some() || record.weight() > MANY_BYTES;
            if !is_last_chance && !wait.is_zero() && is_large() {
                return cx.egui.request_repaint_after(wait);
            }
        }
        let slot = self.draft.map_or_else(|| cx.storage.store.new_slot(), |kept| kept.slot);
        self.draft = Some(Kept { slot, revision: self.editor.revision(), at: cx.now });
        cx.storage.store.keep_draft(slot, self.editor.draft());
    }

    fn discard_draft(&mut self, cx: &mut Context) {
        self.draft.take().into_iter().for_each(|kept| cx.storage.store.discard_draft(kept.slot));
    }
}

impl Screen for StudyScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut messages = cx.draw_for(|view| page::show(ui, view, &self.editor, self.findings()));
        messages.extend(Dialog::show(&mut self.dialog, ui));
        messages.into_iter().for_each(|message| self.handle(message, cx));
    }

    fn menus(&mut self, ui: &mut Ui, cx: &mut Context) {
        let messages = cx.draw_for(|view| menus::show(ui, view, &self.editor));
        messages.into_iter().for_each(|message| self.handle(message, cx));
    }

    fn update(&mut self, presence: Presence, cx: &mut Context) {
        self.editor.pointing_mut().update(presence, cx.now);
        self.saving.retain(|(ticket, revision)| {
            ticket.take().into_iter().for_each(|name| self.editor.mark_saved(*revision, name));
            ticket.is_open()
        });
        self.analyse(presence.is_seen(), cx);
        self.keep_draft(false, cx);
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> bool {
        match input {
            Input::Save => self.handle(Message::Save, cx),
            Input::Undo => self.handle(Message::Edit(Request::Undo), cx),
            Input::Redo => self.handle(Message::Edit(Request::Redo), cx),
            Input::Copy => self.handle(Message::CopyMoves, cx),
            Input::Share => cx.share(&link::of_study(self.editor.game())),
            _ => match self.editor.pointing_mut().input_without_arrows(input, cx) {
                Pointed::Unused => return false,
                Pointed::Used => {}
                Pointed::Entered => self.handle(Message::Edit(Request::Enter), cx),
            },
        }
        true
    }

    fn wake_at(&self) -> Option<Duration> {
        self.editor.pointing().wake_at()
    }

    fn subject(&self, text: &Text) -> Option<String> {
        Some(tr!(text, "study-board"))
    }

    fn manner(&self) -> Manner {
        let position = self.editor.game().position();
        Manner {
            has_dialog: self.dialog.is_some(),
            board: Some((position.rule(), position.size())),
            takes_arrows: true,
            is_kept: true,
            has_link: true,
            has_unsaved_work: self.editor.has_unsaved_changes(),
            ..Manner::default()
        }
    }

    fn unfinished(&self, since: Timestamp, text: &Text) -> Option<Synopsis> {
        let players = text.pairing(Side::BOTH.map(|side| self.editor.record().player(side)));
        self.editor.has_unsaved_changes().then(|| Synopsis {
            title: tr!(text, "study-board"),
            details: [tr!(text, "unsaved"), players.unwrap_or_else(|| local_time(since))],
            is_empty: false,
        })
    }

    fn close(&mut self, closing: Closing, cx: &mut Context) {
        match closing {
            Closing::ForNow => self.keep_draft(true, cx),
            Closing::Superseded | Closing::ForGood => self.discard_draft(cx),
        }
    }
}
