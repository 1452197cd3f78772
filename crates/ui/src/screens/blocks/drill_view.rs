//! A trainer's words, and its guides on the well.

use egui::{Painter, Stroke, Ui};
use fourfive_blocks::{Kind, Rules};
use fourfive_blocks_bot::training::{LESSONS, Trainer};
use fourfive_store::GameKind;
use fourfive_text::{Describe, tr};

use super::drill::{Current, Drill, Feedback};
use crate::context::View;
use crate::theme;
use crate::well::{Grid, instruction, paint_plan};
use crate::widgets::verdict;

/// After so many in a row, a shape is built from memory.
const RUN_WITHOUT_GUIDES: u32 = 5;

pub(super) fn title(ui: &Ui, view: &View, drill: &Drill) -> String {
    let (text, record, name) = (view.text, drill.record, drill.trainer.describe(view.text));
    if let Some(step) = drill.lesson() {
        return format!(
            "{} · {name}",
            tr!(text, "lesson-step", number = step + 1, count = LESSONS.len())
        );
    } else if let Some(series) = drill.series {
        let label =
            drill.current.as_ref().and_then(|it| it.task.label).filter(|_| series.rush().is_none());
        let rating =
            label.map(|it| format!(" · {}", tr!(text, "puzzle-rated", rating = it.rating)));
        return series.headline(GameKind::Blocks, &view.settings.learning, text)
            + &rating.unwrap_or_default();
    }
    let (solved, tried, run, best) = (record.solved, record.tried, record.run, record.best_run);
    match theme::is_compact(ui) {
        true => format!("{name} · {solved}/{tried}"),
        false => format!(
            "{name} · {}",
            tr!(text, "train-record", solved = solved, tried = tried, run = run, best = best)
        ),
    }
}

pub(super) fn words(ui: &mut Ui, view: &View, drill: &Drill) {
    let (text, lesson) = (view.text, drill.lesson());
    if let Some(Current { task, attempt, shows_solution, .. }) = &drill.current {
        let step =
            attempt.plan(task).filter(|_| *shows_solution).and_then(|plan| plan.steps.first());
        ui.label(match (step, lesson) {
            (Some(step), _) => instruction(step, text),
            // The task is said in brief, where a miss needs the room.
            (None, Some(step)) if drill.feedback.is_none() => {
                tr!(text, &format!("lesson-{}-about", LESSONS[step].name))
            }
            (None, _) => task.describe(text),
        });
    }
    match &drill.feedback {
        Some(Feedback::Solved) if drill.is_finished => {
            let is_last = lesson.map(|step| step + 1 == LESSONS.len());
            let id = is_last
                .map_or("puzzle-solved", |is| if is { "lesson-finished" } else { "lesson-done" });
            verdict(ui, tr!(text, id), true);
        }
        Some(Feedback::Solved) => _ = verdict(ui, tr!(text, "task-solved"), true),
        Some(Feedback::Missed(miss)) => _ = verdict(ui, miss.describe(text), false),
        Some(Feedback::NoTask) => _ = verdict(ui, tr!(text, "train-fumen-empty"), false),
        None => {}
    }
}

pub(super) fn paint_guides(painter: &Painter, view: &View, grid: &Grid, drill: &Drill) {
    let Some(Current { task, attempt, is_missed, shows_solution, .. }) = &drill.current else {
        return;
    };
    if let Some(plan) = attempt.plan(task).filter(|_| *shows_solution) {
        return paint_plan(painter, view, grid, &plan.steps);
    }
    let fades = !is_missed && drill.trainer != Trainer::Finesse;
    let faded = if fades { drill.record.run.min(RUN_WITHOUT_GUIDES) } else { 0 };
    let strength = 1.0 - faded as f32 / RUN_WITHOUT_GUIDES as f32;
    if let Some(target) = attempt.target(task) {
        grid.outline(
            painter,
            target.cells,
            Stroke::new(2.5, theme::well::GOLD.gamma_multiply(strength)),
        );
    }
    let Some(picture) = attempt.picture().filter(|_| strength > 0.0) else { return };
    for kind in Kind::ALL {
        let cells = Vec::from_iter(picture.cells().iter().filter(|it| it.1 == kind).map(|it| it.0));
        let skin = theme::Skin::plain(view.piece_look(Rules::MODERN).of(kind).colour);
        let edge = Stroke::new(1.5, skin.colour.gamma_multiply(0.7 * strength));
        grid.paint_phantom(painter, cells, skin, 0.3 * strength, edge);
    }
}
