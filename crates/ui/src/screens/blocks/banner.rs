//! The strip over the well during an exercise: the task, the answer, and what can be done next.

use egui::{Align, Layout, Rect, Ui};
use fourfive_blocks_bot::{Grade, Reason};
use fourfive_text::{Describe, tr};

use super::exercise::{Exercise, Stage};
use super::{BlocksScreen, BlocksView, Message, drill_view};
use crate::theme::{self, Form, GAP, MARGIN, Palette};
use crate::widgets::{Button, button_grid, button_row, label, panel_card, verdict, within};

const HEIGHT: f32 = 96.0;

/// Returns the room that is left for the game.
pub(super) fn show(
    ui: &mut Ui,
    view: &mut BlocksView,
    screen: &BlocksScreen,
    exercise: &Exercise,
) -> Rect {
    let (strip, rest) = ui.max_rect().split_top_bottom_at_y(ui.max_rect().top() + HEIGHT + GAP);
    let side = ((strip.width() - theme::PAGE_WIDTH) / 2.0).max(MARGIN);
    let strip = strip.with_min_y(strip.top() + GAP).shrink2([side, 0.0].into());
    within(ui, strip, |ui| {
        panel_card(ui, |ui| {
            ui.set_height(HEIGHT - 2.0 * theme::PANEL_PADDING);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let buttons = buttons(view, screen, exercise);
                view.messages.extend(button_row(ui, buttons));
                ui.with_layout(Layout::top_down(Align::Min), |ui| words(ui, view, exercise));
            });
        });
    });
    rest
}

/// The same buttons for a small screen, in as few lines as there is room for.
pub(super) fn stacked_buttons(
    ui: &mut Ui,
    view: &mut BlocksView,
    screen: &BlocksScreen,
    exercise: &Exercise,
) {
    let buttons = buttons(view, screen, exercise)
        .into_iter()
        .map(|(button, message)| (button, Some(message)));
    view.messages.extend(button_grid(ui, if Form::of(ui) == Form::Tall { 2 } else { 1 }, buttons));
}

fn buttons(
    view: &BlocksView,
    screen: &BlocksScreen,
    exercise: &Exercise,
) -> Vec<(Button, Message)> {
    let can_play_on =
        screen.is_paused() && matches!(exercise, Exercise::Retry { stage: Stage::Graded(_), .. });
    let plain = |(id, message)| (Button::new(tr!(view.text, id)), message);
    match exercise {
        Exercise::Drill(drill) if drill.is_rush() && !drill.is_finished => {
            return vec![plain(("exercise-skip", Message::Skip))];
        }
        Exercise::Drill(drill) if !drill.is_finished => {
            let ways = [
                ("try-again", Message::Restart),
                ("task-solution", Message::Solution),
                ("exercise-skip", exercise.skip()),
            ];
            return ways.map(plain).into();
        }
        Exercise::Calm => {
            return [("train-calm-clear", Message::Restart), ("done", Message::Onward)]
                .map(plain)
                .into();
        }
        Exercise::Retry { .. } | Exercise::Drill(_) => {}
    }
    let buttons = [
        can_play_on.then_some((("retry-play-on", Message::Pause(false)), true)),
        Some((("try-again", Message::Restart), false)),
        Some(((exercise.onward().0, Message::Onward), matches!(exercise, Exercise::Drill(_)))),
    ];
    let button = |((id, message), is_primary)| {
        (Button::new(tr!(view.text, id)).primary_if(is_primary), message)
    };
    buttons.into_iter().flatten().map(button).collect()
}

pub(super) fn words(ui: &mut Ui, view: &BlocksView, exercise: &Exercise) {
    let text = view.text;
    let title = match *exercise {
        Exercise::Retry { ref mistake, .. } => text.piece_moment(mistake),
        Exercise::Drill(ref drill) => drill_view::title(ui, view, drill),
        Exercise::Calm => tr!(text, "train-calm-lines", count = view.settings.training.calm_lines),
    };
    ui.spacing_mut().item_spacing.y = 2.0;
    if theme::is_compact(ui) {
        ui.style_mut().override_text_style = Some(egui::TextStyle::Small);
    }
    label(ui, title, theme::bold(theme::BODY), Palette::of(ui).text);
    match *exercise {
        Exercise::Drill(ref drill) => drill_view::words(ui, view, drill),
        Exercise::Calm => _ = ui.label(tr!(text, "train-calm-about")),
        Exercise::Retry { stage: Stage::Graded(grade), .. } => {
            verdict(ui, grade.describe(text), matches!(grade, Grade::Better | Grade::Best));
        }
        Exercise::Retry { stage: Stage::Judging(_), .. } => {
            ui.label(tr!(text, "coach-thinking"));
        }
        Exercise::Retry { ref mistake, .. } if matches!(mistake.reason, Reason::Finesse(..)) => {
            ui.label(tr!(text, "retry-finesse"));
        }
        Exercise::Retry { .. } => _ = ui.label(tr!(text, "retry-blocks")),
    }
}
