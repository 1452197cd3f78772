//! The study board as a screen: its editor, its analysis, and where its changes are kept.

use std::path::PathBuf;
use std::time::Duration;

use egui::Ui;
use fourfive_gomoku::{Contest, Game, NodeId, Record, Side};
use fourfive_gomoku_engine::{Brief, Question};
use fourfive_jobs::Subject;
use fourfive_library::{Edit, GameId, Line, Repertoire, Scope};
use fourfive_store::{Draft, Format, Slot, local_time};
use fourfive_text::{Describe, Text, tr};
use jiff::Timestamp;

use super::analysis::Analysis;
use super::explorer::Explorer;
use super::request::Tab;
use super::{Editor, Request, menus, page};
use crate::board::{Pointed, copy_moves};
use crate::context::{Context, ScreenView, Sentence};
use crate::link;
use crate::route::{Command, Export, Route, Synopsis, Wanted};
use crate::screen::{Closing, Input, Manner, Presence, Screen};
use crate::ticket::Ticket;
use crate::widgets::Dialog;

/// A record of more bytes is too slow to write at every change, and is kept at intervals.
const MANY_BYTES: usize = 2 << 20;
const DRAFT_INTERVAL: Duration = Duration::from_secs(5);
/// The interval grows by a second for so many more.
const BYTES_A_SECOND: usize = 12 << 20;

pub(super) type StudyView<'a> = ScreenView<'a, Message>;

#[derive(Clone, Debug)]
pub(super) enum Message {
    Edit(Request),
    /// Ask before deleting the present line.
    AskToDelete,
    New,
    /// To the SGF or RenLib file that it came from. With none, the player is asked for one.
    Save,
    SaveAs(Format),
    /// Ask for a file to merge in.
    Merge,
    CopyMoves,
    Ask(Question),
    SaveProof,
    Explore(Scope),
    /// A game of the library, at the present position.
    OpenGame(GameId),
    /// Add the line to the present move to the repertoire, or every line through it.
    Learn {
        side: Side,
        with_variations: bool,
    },
    Guess,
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
    pub(super) analysis: Analysis,
    pub(super) explorer: Explorer,
    /// With the revision that was sent to be merged.
    merging: Option<(Ticket<Box<Record>>, u64)>,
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
        let (analysis, explorer, merging, saving, dialog) = Default::default();
        Self { editor, analysis, explorer, merging, draft, saving, dialog }
    }

    /// An empty board, or one with these moves, with the explorer open.
    pub(crate) fn exploring(game: &Game, cx: &mut Context) -> Self {
        let record = Record::of_game(game);
        let mut screen = Self::at(record.clone(), record.end());
        screen.editor.handle(Request::Tab(Tab::Explorer), &mut cx.cues);
        screen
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
                let path = self.editor.name().map(PathBuf::from).filter(|path| path.is_absolute());
                let usual = if record.is_library() { Format::RenLib } else { Format::Sgf };
                match path.and_then(|path| Some((Format::of(&path)?, path))) {
                    Some((format @ (Format::Sgf | Format::RenLib), path)) => {
                        cx.send(Command::Write(path, self.export(format)))
                    }
                    _ => self.handle(Message::SaveAs(usual), cx),
                }
            }
            Message::SaveAs(format) => {
                cx.send(Command::Choose(Wanted::RecordDestination(self.export(format))))
            }
            Message::Merge => {
                let (ticket, merged) = Ticket::new();
                self.merging = Some((ticket, self.editor.revision()));
                cx.send(Command::Choose(Wanted::Merge(
                    self.editor.record_to_save().into(),
                    merged,
                )));
            }
            Message::Ask(question) => self.analysis.ask(question),
            Message::SaveProof => self.analysis.prove(cx),
            Message::Explore(scope) => self.explorer.scope = scope,
            Message::OpenGame(id) => {
                cx.send(Command::OpenListed(id, Some(self.editor.game().position().clone().into())))
            }
            Message::Learn { side, with_variations } => {
                learn(record, node, side, with_variations, cx)
            }
            Message::Guess => {
                let (line, depth) = self.editor.line();
                let whole = record
                    .game_at(line[line.len() - 1].0)
                    .unwrap_or_else(|_| self.editor.game().clone());
                let from =
                    Some(self.editor.game().moves().len()).filter(|_| depth + 1 < line.len());
                cx.send(Route::Guess(
                    whole.into(),
                    from,
                    cx.text.pairing(Side::BOTH.map(|side| record.player(side))),
                ));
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
                cx.send(Route::Review(subject.into(), None));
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
        let is_whole = matches!(format, Format::Sgf | Format::RenLib);
        let record = if is_whole { editor.record_to_save() } else { editor.record().clone() };
        let source = editor.name().map(str::to_owned);
        Export { record, node: editor.node(), format, source, saved: Some(saved) }.into()
    }

    /// Takes in a merge or a proof that has come.
    fn receive(&mut self, cx: &mut Context) {
        if let Some(merged) = self.merging.as_ref().and_then(|(ticket, _)| ticket.take()) {
            match self
                .merging
                .take()
                .is_some_and(|(_, revision)| revision == self.editor.revision())
            {
                true => self.editor.handle(Request::Merged(merged), &mut cx.cues),
                false => cx.notify(Sentence(tr!(cx.text, "merge-outdated"))),
            }
        }
        match self.analysis.take_proof() {
            Some(Some(tree)) => {
                let side = self.editor.game().position().turn().describe(&cx.text);
                let comment = tr!(
                    cx.text,
                    if tree.is_whole { "proof-comment" } else { "proof-comment-cut" },
                    side = side
                );
                cx.notices.confirm(tr!(cx.text, "proof-saved", count = tree.lines.len()), cx.now);
                self.editor.handle(Request::AddLines(tree.lines, comment), &mut cx.cues);
                self.editor.handle(Request::Tab(Tab::Tree), &mut cx.cues);
            }
            Some(None) => cx.notify(Sentence(tr!(cx.text, "proof-failed"))),
            None => {}
        }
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
            let weight = self.editor.weight();
            let interval = DRAFT_INTERVAL + Duration::from_secs((weight / BYTES_A_SECOND) as u64);
            let wait = (kept.at + interval).saturating_sub(cx.now);
            if !is_last_chance && !wait.is_zero() && weight > MANY_BYTES {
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
        let mut messages = cx.draw_for(|view| page::show(ui, view, self));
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
        let (position, tab) =
            (self.editor.game().position(), presence.is_seen().then(|| self.editor.tab()));
        self.analysis.follow(position, tab == Some(Tab::Engine), cx);
        self.explorer.follow(position, tab == Some(Tab::Explorer), cx);
        self.receive(cx);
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
        self.analysis.rest(cx);
        match closing {
            Closing::ForNow => self.keep_draft(true, cx),
            Closing::Superseded | Closing::ForGood => self.discard_draft(cx),
        }
    }
}

/// Adds the line to `node` to the repertoire of `side`, or all lines through it.
fn learn(record: &Record, node: NodeId, side: Side, with_variations: bool, cx: &mut Context) {
    let is_end = |&end: &NodeId| record.children(end).next().is_none();
    let ends = match with_variations {
        true => {
            Vec::from_iter(record.walk_from(node).filter(is_end).take(Repertoire::MOST_LINES + 1))
        }
        false => vec![node],
    };
    if ends.len() > Repertoire::MOST_LINES {
        return cx.notify(fourfive_library::Fault::RepertoireFull(Repertoire::MOST_LINES));
    }
    let lines = Vec::from_iter(
        ends.into_iter().filter_map(|end| Line::new(side, &record.game_at(end).ok()?)),
    );
    if lines.is_empty() {
        return cx.notify(Sentence(tr!(
            cx.text,
            "repertoire-no-line",
            side = side.describe(&cx.text)
        )));
    }
    cx.notices.confirm(tr!(cx.text, "repertoire-added", count = lines.len()), cx.now);
    cx.library.edit_repertoire(Edit::Add(lines));
}
