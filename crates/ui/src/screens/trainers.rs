//! The page of trainers, with the player's progress at each and the true chance of every shape.

use egui::{Sense, Ui, ViewportCommand, vec2};
use fourfive_blocks::{Board, Mode, Rules};
use fourfive_blocks_bot::training::{Chance, Chances, Diagram, OPENERS, SET_UPS, Shape, Trainer};
use fourfive_jobs::{Answer, Job};
use fourfive_store::Category;
use fourfive_text::{Describe, Text, tr};

use crate::context::{Context, ScreenView};
use crate::route::Route;
use crate::screen::{Input, Presence, Screen};
use crate::theme::{self, GAP};
use crate::ticket::{Ticket, redeem};
use crate::well::{self, Grid};
use crate::widgets::{Button, caption, card, choice, columns_or_rows, one_line, page, page_title};

const NARROWEST_HALF: f32 = 330.0;
const NARROWEST_TILE: f32 = 150.0;
/// Those of the highest shape.
const ROWS_IN_PICTURE: f32 = 6.0;

/// Its one message is whether shapes are to be mirrored.
type TrainersView<'a> = ScreenView<'a, bool>;

pub(crate) struct TrainersScreen {
    is_mirrored: bool,
    chances: Option<Chances>,
    counting: Option<Ticket<Answer>>,
}

impl TrainersScreen {
    pub(crate) fn new(cx: &mut Context) -> Self {
        cx.storage.store.refresh();
        let counting = Some(cx.engines.start(Job::Chances(cx.settings.blocks.kicks)));
        Self { is_mirrored: false, chances: None, counting }
    }

    fn page(&self, ui: &mut Ui, view: &mut TrainersView) {
        page_title(ui, tr!(view.text, "trainers"));
        let spins = [Trainer::TSpin(1), Trainer::TSpin(2), Trainer::TSpin(3), Trainer::OtherSpins];
        columns_or_rows(ui, 2, NARROWEST_HALF, |ui, half| match half {
            0 => {
                group(ui, view, "train-finesse", &[Trainer::Finesse]);
                group(ui, view, "train-clearing", &[Trainer::Downstack, Trainer::FourWide]);
                fumen(ui, view);
            }
            _ => {
                group(ui, view, "train-spins", &spins);
                survival(ui, view);
            }
        });
        let (text, side, chances) =
            (view.text, usize::from(self.is_mirrored), self.chances.as_ref());
        let line = |id, chance: Option<Chance>| match chance {
            Some(chance) => tr!(text, id, percent = format!("{:.1}", chance.percent())),
            None => "…".into(),
        };
        section(ui, text, "train-openers", |ui| {
            let sides = [(false, tr!(text, "train-as-drawn")), (true, tr!(text, "train-mirrored"))];
            view.messages.extend(choice(ui, self.is_mirrored, &sides));
            self.shapes(ui, view, OPENERS, Trainer::Opener, |index| {
                let of = |side: usize| chances.map(|all| all.openers[index][side]);
                vec![line("train-chance", of(side)), line("train-either-way", of(2))]
            });
        });
        section(ui, text, "train-perfect-clears", |ui| {
            self.shapes(ui, view, SET_UPS, Trainer::PerfectClear, |index| {
                vec![line("train-chance", chances.map(|all| all.set_ups[index][side]))]
            });
        });
    }

    fn shapes(
        &self,
        ui: &mut Ui,
        view: &mut TrainersView,
        shapes: &[Shape],
        trainer: fn(usize, bool) -> Trainer,
        chances: impl Fn(usize) -> Vec<String>,
    ) {
        let per_line = ((ui.available_width() / NARROWEST_TILE) as usize).max(2);
        for first in (0..shapes.len()).step_by(per_line) {
            ui.columns(per_line, |columns| {
                for (ui, index) in columns.iter_mut().zip(first..shapes.len()) {
                    ui.spacing_mut().item_spacing.y = 2.0;
                    picture(ui, view, &shapes[index].board(self.is_mirrored));
                    let name = trainer(index, false).describe(view.text);
                    start(ui, view, name, trainer(index, self.is_mirrored));
                    chances(index).into_iter().for_each(|line| _ = one_line(ui, line));
                    ui.add_space(GAP);
                }
            });
        }
    }
}

impl Screen for TrainersScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let chosen =
            cx.draw_for(|view| page(ui, "trainers", theme::PAGE_WIDTH, |ui| self.page(ui, view)));
        self.is_mirrored = chosen.last().copied().unwrap_or(self.is_mirrored);
    }

    fn update(&mut self, _: Presence, _: &mut Context) {
        if let Some(Answer::Chances(chances)) = redeem(&mut self.counting) {
            self.chances = Some(chances);
        }
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> bool {
        match input {
            Input::Pasted(fumen) => {
                cx.send(Route::Train(Trainer::Diagram(Diagram::new(fumen, 0).into())))
            }
            Input::Key(key) => return cx.page_key(key.code),
            _ => return false,
        }
        true
    }

    fn subject(&self, text: &Text) -> Option<String> {
        Some(tr!(text, "trainers"))
    }
}

/// A card under the message `id` and its `-about`.
fn section(ui: &mut Ui, text: &Text, id: &str, contents: impl FnOnce(&mut Ui)) {
    card(ui, |ui| {
        ui.vertical(|ui| {
            ui.heading(tr!(text, id));
            caption(ui, tr!(text, &format!("{id}-about")));
            ui.push_id(id, contents);
        })
    });
}

fn group(ui: &mut Ui, view: &mut TrainersView, id: &str, trainers: &[Trainer]) {
    section(ui, view.text, id, |ui| {
        for line in trainers.chunks(2) {
            ui.columns(line.len(), |columns| {
                for (ui, trainer) in columns.iter_mut().zip(line) {
                    ui.spacing_mut().item_spacing.y = 2.0;
                    let name = if trainers.len() > 1 {
                        trainer.describe(view.text)
                    } else {
                        tr!(view.text, "train-start")
                    };
                    start(ui, view, name, trainer.clone());
                }
            });
        }
    });
}

/// Its button, and the record at it.
fn start(ui: &mut Ui, view: &mut TrainersView, name: String, trainer: Trainer) {
    let record = view.settings.training.record(&trainer.name().unwrap_or_default());
    view.send_if(ui.add(Button::new(name).wide()).clicked(), Route::Train(trainer));
    match record.tried {
        0 => one_line(ui, tr!(view.text, "train-untried")),
        tried => one_line(
            ui,
            tr!(view.text, "train-record-brief", solved = record.solved, tried = tried),
        ),
    };
}

fn picture(ui: &mut Ui, view: &TrainersView, board: &Board) {
    let (shape, cell) = (vec2(Board::WIDTH as f32, ROWS_IN_PICTURE), ui.available_width() / 11.0);
    let (rect, _) =
        ui.allocate_exact_size(vec2(ui.available_width(), (shape.y + 1.0) * cell), Sense::hover());
    ui.painter().rect_filled(rect, theme::CONTROL_RADIUS, theme::well::FLOOR);
    let grid = Grid::new(ui, rect.center(), shape, cell);
    grid.paint_floor(ui.painter(), theme::well::FLOOR);
    grid.paint_board(ui.painter(), view.piece_look(Rules::MODERN), board);
}

fn fumen(ui: &mut Ui, view: &mut TrainersView) {
    section(ui, view.text, "train-fumen", |ui| {
        if ui.add(Button::new(tr!(view.text, "train-fumen-paste")).wide()).clicked() {
            ui.send_viewport_cmd(ViewportCommand::RequestPaste);
        }
    });
}

/// And Calm, its opposite.
fn survival(ui: &mut Ui, view: &mut TrainersView) {
    let (text, mode) = (view.text, Mode::Survival);
    section(ui, text, "train-lasting", |ui| {
        well::pressure_choice(ui, view);
        let ways = [
            (mode.describe(text), Route::blocks(mode, Default::default())),
            (tr!(text, "train-calm"), Route::Calm),
        ];
        let category = Category::of(&view.settings.blocks.setup(mode, 0));
        let best = view
            .storage
            .best(category)
            .map(|best| tr!(text, "best-score", score = category.spell(best)));
        let records = [
            best.unwrap_or_else(|| tr!(text, "train-untried")),
            tr!(text, "train-calm-lines", count = view.settings.training.calm_lines),
        ];
        ui.columns(2, |columns| {
            for (ui, ((name, route), record)) in
                columns.iter_mut().zip(ways.into_iter().zip(records))
            {
                ui.spacing_mut().item_spacing.y = 2.0;
                view.send_if(ui.add(Button::new(name).wide()).clicked(), route);
                one_line(ui, record);
            }
        });
    });
}
