//! The bot's help in Practice: the buttons that ask for it, and its plan in words.

use egui::Ui;
use fourfive_blocks::{Cell, Piece, Reach, Seat, State};
use fourfive_blocks_bot::{Help, Plan, Sight, Step, perfect_clear_beyond};
use fourfive_jobs::{Answer, Job};
use fourfive_text::{Text, tr};

use super::workbench::Tool;
use super::{BlocksView, Message};
use crate::context::Context;
use crate::theme;
use crate::ticket::{Ticket, redeem};
use crate::well::{effects, instruction};
use crate::widgets::{caption, choice};

/// The help that is wanted, for the position as it stands.
pub(super) struct Advice {
    pub(super) question: (Help, Sight),
    /// Where the piece was when the bot was last asked, if it has been.
    asked_from: Option<Option<(Piece, [Cell; 4])>>,
    coming: Option<Ticket<Answer>>,
    pub(super) plan: Option<Plan>,
}

impl Advice {
    pub(super) fn new(help: Help, state: &State) -> Self {
        Self {
            question: (help, help.sight(state.well())),
            asked_from: None,
            coming: None,
            plan: None,
        }
    }

    /// A plan is dropped as soon as it is for another position. When the piece has merely moved, it
    /// stays in view while the bot checks that it can still be reached.
    pub(super) fn update(&mut self, state: &State, is_running: bool, cx: &mut Context) {
        let (help, well) = (self.question.0, state.well());
        if help.sight(well) != self.question.1 {
            *self = Self::new(help, state);
        }
        if let Some(Answer::Plan(plan)) = redeem(&mut self.coming) {
            self.plan = Some(plan);
        }
        if is_running && self.coming.is_none() && self.asked_from != Some(well.active()) {
            self.asked_from = Some(well.active());
            self.coming =
                Some(cx.engines.start(Job::BlocksHelp(help, Reach::of(state, Seat::One))));
        }
    }

    pub(super) fn steps(&self) -> &[Step] {
        self.plan.as_ref().map_or(&[], |plan| &plan.steps)
    }
}

pub(super) fn show(ui: &mut Ui, view: &mut BlocksView, advice: Option<&Advice>) {
    let (text, wanted) = (view.text, advice.map(|advice| advice.question.0));
    let choices = [(Help::BestMove, "hint"), (Help::PerfectClear, "perfect-clear")];
    if let Some(help) = choice(ui, wanted, &choices.map(|(help, id)| (Some(help), tr!(text, id)))) {
        // A second click turns it off.
        view.tell(Message::Tool(Tool::Help(help.filter(|_| help != wanted))));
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
            (None, Some(_), Help::PerfectClear) => {
                caption(ui, no_perfect_clear(&advice.question.1, text))
            }
        };
    });
}

fn no_perfect_clear(sight: &Sight, text: &Text) -> String {
    let known = sight.queue.len() + usize::from(sight.hold.is_some());
    match perfect_clear_beyond(sight) {
        Some(count) => tr!(text, "help-too-few-pieces", known = known, count = count),
        None => tr!(text, "help-no-perfect"),
    }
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
