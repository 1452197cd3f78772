//! The state of the progress screen: the history as it is read, and what follows from it.

use std::time::Duration;

use egui::Ui;
use fourfive_blocks_bot::training::Trainer;
use fourfive_common::Habit;
use fourfive_progress::{Report, diagnose};
use fourfive_store::{Drilled, Entry, GameKind, Page};
use fourfive_text::{Text, tr};

use super::reader::Reader;
use super::{achievements, coach, figures};
use crate::context::{Context, ScreenView};
use crate::route::Route;
use crate::screen::{Presence, Screen};
use crate::series::Series;
use crate::theme;
use crate::ticket::{Ticket, redeem};
use crate::widgets::{card, choice, columns_or_rows, page, page_title};

const NARROWEST_CARD: f32 = 345.0;

pub(super) type ProgressView<'a> = ScreenView<'a, Message>;

pub(super) enum Message {
    Show(GameKind),
    Drill(Habit),
}

pub(crate) struct ProgressScreen {
    /// There is none until the player chooses, or the history has come.
    game: Option<GameKind>,
    is_in_front: bool,
    listing: Option<Ticket<Page>>,
    history: Vec<Entry>,
    reader: Option<Reader>,
    /// By game, once all of it has been read.
    reports: [Option<Report>; 2],
}

impl ProgressScreen {
    pub(crate) fn new() -> Self {
        let (game, is_in_front, listing, history, reader, reports) = Default::default();
        Self { game, is_in_front, listing, history, reader, reports }
    }

    fn game(&self) -> GameKind {
        self.game.unwrap_or(GameKind::Gomoku)
    }

    fn page(&self, ui: &mut Ui, view: &mut ProgressView) {
        let (text, game) = (view.text, self.game());
        let report = self.reports[game as usize].as_ref();
        page_title(ui, tr!(text, "progress"));
        let games = [GameKind::Blocks, GameKind::Gomoku].map(|game| (game, tr!(text, game.name())));
        view.messages.extend(choice(ui, game, &games).map(Message::Show));
        let section = |ui: &mut Ui, id: &str, contents: &mut dyn FnMut(&mut Ui)| {
            ui.push_id(id, |ui| {
                card(ui, |ui| {
                    ui.vertical(|ui| {
                        ui.heading(tr!(text, id));
                        contents(ui)
                    })
                })
            });
        };
        columns_or_rows(ui, 2, NARROWEST_CARD, |ui, column| match column {
            0 => section(ui, "rating", &mut |ui| figures::rating(ui, view, game)),
            _ => section(ui, "habits", &mut |ui| coach::show(ui, view, report, &self.history)),
        });
        let Some(report) = report else { return };
        if game == GameKind::Blocks {
            section(ui, "trends", &mut |ui| figures::trends(ui, text, report));
            section(ui, "bests", &mut |ui| figures::bests(ui, view));
        } else {
            section(ui, "bests", &mut |ui| figures::best_wins(ui, view, report));
        }
        section(ui, "achievements", &mut |ui| achievements::show(ui, view, report));
    }

    fn drill(&self, habit: Habit, cx: &mut Context) {
        let games = self
            .reader
            .iter()
            .flat_map(|reader| diagnose(&reader.examined[self.game() as usize]).habits);
        for found in games.filter(|found| found.habit == habit) {
            cx.settings.learning.note_drill(Drilled {
                habit: habit.name().into(),
                at_ms: (cx.calendar)().as_millisecond(),
                lapses: found.lapses(),
                occasions: found.occasions,
            });
        }
        let themed = habit.theme().map(|theme| Route::Puzzles(self.game(), Series::Themed(theme)));
        cx.send(themed.unwrap_or(Route::Train(Trainer::Finesse)));
    }
}

impl Screen for ProgressScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        for message in
            cx.draw_for(|view| page(ui, "progress", theme::PAGE_WIDTH, |ui| self.page(ui, view)))
        {
            match message {
                Message::Show(game) => self.game = Some(game),
                Message::Drill(habit) => self.drill(habit, cx),
            }
        }
    }

    fn update(&mut self, presence: Presence, cx: &mut Context) {
        let is_in_front = presence != Presence::Behind;
        let is_back = !std::mem::replace(&mut self.is_in_front, is_in_front) && is_in_front;
        if is_back {
            cx.storage.store.refresh();
            self.listing = Some(cx.storage.list_finished());
        }
        if let Some(Page { entries, .. }) = redeem(&mut self.listing)
            && (self.reader.is_none() || entries != self.history)
        {
            cx.ratings.take(&entries);
            self.game = self.game.or(entries.first().map(|last| last.summary.kind()));
            (self.reader, self.history, self.reports) =
                (Some(Reader::new(&entries)), entries, [None, None]);
        }
        let Some(reader) = self.reader.as_mut().filter(|_| is_in_front) else { return };
        reader.update(cx);
        for &game in GameKind::ALL {
            let (report, examined) =
                (&mut self.reports[game as usize], &reader.examined[game as usize]);
            if (report.is_none() || is_back) && reader.has_read(game) {
                *report = Some(Report::new(
                    game,
                    &self.history,
                    &reader.feats,
                    examined,
                    &cx.settings.learning,
                ));
                cx.egui.request_repaint();
            }
        }
    }

    fn wake_at(&self) -> Option<Duration> {
        self.reader.as_ref().filter(|_| self.is_in_front)?.wake_at()
    }

    fn subject(&self, text: &Text) -> Option<String> {
        Some(tr!(text, "progress"))
    }
}
