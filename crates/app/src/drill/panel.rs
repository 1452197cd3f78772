//! The panel beside an exercise: the task, how it is going, and what can be done next.

use eframe::egui::Ui;
use fourfive_gomoku_engine::{Grade, Puzzle};
use fourfive_text::{Describe, Text, percent, tr};

use super::controller::Verdict;
use super::lesson::STEPS;
use super::{Controller, Exercise, Request};
use crate::command::Command;
use crate::gomoku::status;
use crate::view::View;
use crate::widgets::{Button, caption, panel_card, verdict};

pub(super) fn show(ui: &mut Ui, view: &mut View, controller: &Controller) {
    let text = view.text;
    status::card(ui, view, controller.game(), None, |ui, _| {
        status::feedback(ui, text, controller.pointing(), controller.remark());
    });
    panel_card(ui, |ui| task(ui, view, controller));
    panel_card(ui, |ui| actions(ui, view, controller));
    // Last, so that no button moves when it comes and goes.
    if controller.task().is_some() {
        panel_card(ui, |ui| caption(ui, tr!(text, "coach-thinking")));
    } else if let Some((words, is_good)) = judgement(controller, text) {
        panel_card(ui, |ui| verdict(ui, words, is_good));
    }
}

fn task(ui: &mut Ui, view: &View, controller: &Controller) {
    let (text, side) = (view.text, controller.side().describe(view.text));
    match *controller.exercise() {
        Exercise::Retry(ref mistake) => {
            caption(ui, text.moment(mistake));
            ui.label(tr!(text, "retry-gomoku", side = side));
        }
        Exercise::Puzzle { ref puzzle, is_own } => {
            let id = if is_own { "puzzle-own" } else { "puzzle-grade" };
            caption(ui, tr!(text, id, number = puzzle.grade(), count = Puzzle::GRADES));
            ui.label(tr!(text, "puzzle-task", side = side, count = puzzle.moves));
            caption(
                ui,
                tr!(text, "puzzle-solved-count", count = view.settings.learning.puzzles_solved),
            );
        }
        Exercise::Lesson(step) => {
            caption(ui, tr!(text, "lesson-step", number = step + 1, count = STEPS.len()));
            ui.heading(tr!(text, &format!("lesson-{}", STEPS[step].name)));
            ui.label(tr!(text, &format!("lesson-{}-about", STEPS[step].name)));
        }
    }
}

fn actions(ui: &mut Ui, view: &mut View, controller: &Controller) {
    let (text, verdict) = (view.text, controller.verdict());
    let (id, onward) = match *controller.exercise() {
        Exercise::Retry(_) => ("review-back", Command::BackToReview),
        Exercise::Puzzle { .. } => ("puzzle-next", Command::NextPuzzle),
        Exercise::Lesson(step) if step + 1 < STEPS.len() => {
            ("lesson-next", Command::GomokuLesson(step + 1))
        }
        Exercise::Lesson(_) => ("lesson-play", Command::PlayComputer),
    };
    let button = |id, is_primary| {
        let button = Button::new(tr!(text, id)).wide();
        if is_primary { button.primary() } else { button }
    };
    view.send_if(ui.add(button(id, verdict == Some(Verdict::Solved))).clicked(), onward);
    ui.columns(2, |columns| {
        let again = button("try-again", matches!(verdict, Some(Verdict::Failed | Verdict::Lost)));
        view.send_if(columns[0].add(again).clicked(), Command::Drill(Request::Again));
        let show = columns[1].add_enabled(controller.is_players_turn(), button("hint", false));
        view.send_if(show.clicked(), Command::Drill(Request::ShowAnswer));
    });
}

/// With whether it is good news.
fn judgement(controller: &Controller, text: &Text) -> Option<(String, bool)> {
    let (id, is_good) = match (controller.verdict()?, controller.exercise()) {
        (Verdict::Retry(retry), _) => {
            let chance = tr!(text, "retry-chance", percent = percent(retry.chance));
            let is_good = matches!(retry.grade, Grade::Better | Grade::Best);
            return Some((format!("{}\n{chance}", retry.grade.describe(text)), is_good));
        }
        (Verdict::Going, _) => ("puzzle-going", true),
        (Verdict::Solved, &Exercise::Lesson(step)) if step + 1 == STEPS.len() => {
            ("lesson-finished", true)
        }
        (Verdict::Solved, Exercise::Lesson(_)) => ("lesson-done", true),
        (Verdict::Solved, _) => ("puzzle-solved", true),
        (Verdict::Failed, _) => ("puzzle-failed", false),
        (Verdict::Lost, _) => ("puzzle-lost", false),
    };
    Some((tr!(text, id), is_good))
}
