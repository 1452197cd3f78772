//! The bot's help in Practice: the buttons that ask for it, and its plan in words and on the well.

use std::sync::Arc;

use eframe::egui::{Align2, Painter, Stroke, Ui};
use fourfive_blocks::{Board, Reach, Rules, Seat, Spin, State};
use fourfive_blocks_bot::{Plan, Sight, Step};
use fourfive_text::{Text, tr};

use super::{Grid, Request, effects};
use crate::command::Command;
use crate::theme;
use crate::thinker::blocks::Help;
use crate::view::View;
use crate::widgets::{caption, choice};

/// The help that is wanted, for the position as it stands.
pub(super) struct Advice {
    pub(super) question: (Help, Sight),
    /// From where the piece was when the bot was last asked.
    pub(super) reach: Arc<Reach>,
    pub(super) is_answered: bool,
    pub(super) plan: Option<Plan>,
}

impl Advice {
    pub(super) fn new(help: Help, state: &State) -> Self {
        let (question, reach) = ((help, help.sight(state.well())), Reach::of(state, Seat::One));
        Self { question, reach: reach.into(), is_answered: false, plan: None }
    }

    /// A plan is dropped as soon as it is for another position. When the piece has merely moved, it
    /// stays in view while the bot checks that it can still be reached.
    pub(super) fn follow(&mut self, state: &State) {
        let (help, well) = (self.question.0, state.well());
        if help.sight(well) != self.question.1 {
            *self = Self::new(help, state);
        } else if self.is_answered && well.active() != self.reach.well().active() {
            *self = Self { plan: self.plan.take(), ..Self::new(help, state) };
        }
    }

    pub(super) fn steps(&self) -> &[Step] {
        self.plan.as_ref().map_or(&[], |plan| &plan.steps)
    }
}

pub(super) fn show(ui: &mut Ui, view: &mut View, advice: Option<&Advice>) {
    let (text, wanted) = (view.text, advice.map(|advice| advice.question.0));
    let choices = [(Help::BestMove, "hint"), (Help::PerfectClear, "perfect-clear")];
    if let Some(help) = choice(ui, wanted, &choices.map(|(help, id)| (Some(help), tr!(text, id)))) {
        // A second click turns it off.
        view.send(Command::Blocks(Request::Help(help.filter(|_| help != wanted))));
    }
    let Some(advice) = advice else { return };
    ui.vertical(|ui| {
        // So that the controls below stay where they are from piece to piece.
        ui.set_min_height(theme::HELP_HEIGHT);
        ui.spacing_mut().item_spacing.y = 2.0;
        match (advice.steps().first(), &advice.plan, advice.question.0) {
            (Some(first), ..) => {
                ui.label(instruction(first, text));
                caption(ui, outline(advice.steps(), text))
            }
            (None, None, _) => caption(ui, tr!(text, "help-looking")),
            (None, Some(_), Help::BestMove) => caption(ui, tr!(text, "help-no-move")),
            (None, Some(_), Help::PerfectClear) => caption(ui, tr!(text, "help-no-perfect")),
        };
    });
}

fn instruction(step: &Step, text: &Text) -> String {
    let id = match (step.holds, step.mv.spin) {
        (false, Spin::None) => "help-place",
        (true, Spin::None) => "help-hold-and-place",
        (false, _) => "help-spin",
        (true, _) => "help-hold-and-spin",
    };
    tr!(text, id, piece = step.mv.kind().letter().to_string())
}

/// Each step's piece, with what it clears.
fn outline(steps: &[Step], text: &Text) -> String {
    let words = (1usize..).zip(steps).map(|(number, step)| {
        let piece = step.mv.kind().letter().to_string();
        match step.clear.filter(|clear| clear.lines > 0) {
            Some(clear) if clear.is_perfect => {
                tr!(
                    text,
                    "help-step-clear",
                    number = number,
                    piece = piece,
                    clear = tr!(text, "perfect-clear")
                )
            }
            Some(clear) => tr!(
                text,
                "help-step-clear",
                number = number,
                piece = piece,
                clear = effects::name(clear, text)
            ),
            None => tr!(text, "help-step", number = number, piece = piece),
        }
    });
    Vec::from_iter(words).join("   ")
}

/// Each piece where it is to go, with its number. The first stands out.
pub(crate) fn paint_plan(painter: &Painter, view: &View, grid: &Grid, steps: &[Step]) {
    let is_in_view = |(_, step): &(usize, &Step)| {
        step.cells.iter().all(|cell| cell.y <= Board::WELL_HEIGHT as i8)
    };
    for (index, step) in steps.iter().enumerate().filter(is_in_view).rev() {
        // Its number takes the place of a pattern.
        let colour = view.piece_look(Rules::Modern).of(step.mv.kind()).colour;
        let (strength, edge) = match index {
            0 => (0.5, Stroke::new(2.5, theme::well::FLASH)),
            _ => (0.16, Stroke::new(1.0, colour)),
        };
        grid.paint_phantom(painter, step.cells, theme::Skin::plain(colour), strength, edge);
        let font = theme::bold((grid.cell_size() * 0.6).round());
        let middle = grid.cell_rect(step.cells[1]).center();
        painter.text(middle, Align2::CENTER_CENTER, index + 1, font, theme::well::FLASH);
    }
}
