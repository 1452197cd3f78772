//! The panel beside an exercise: the task, how it is going, and what can be done next.

use egui::Ui;
use fourfive_gomoku::Contest;
use fourfive_gomoku_engine::{Grade, LESSONS};
use fourfive_progress::Rush;
use fourfive_store::GameKind;
use fourfive_text::{Describe, Text, percent, tr};

use super::exercise::{Origin, Task, Verdict};
use super::{DrillScreen, DrillView, Message};
use crate::board::status;
use crate::route::{Command, Route};
use crate::series::{Series, theme_name};
use crate::theme::{self, Palette};
use crate::widgets::{Button, announce, caption, label, panel_card, verdict};

pub(super) fn show(ui: &mut Ui, view: &mut DrillView, screen: &DrillScreen) {
    let text = view.text;
    if theme::is_compact(ui) {
        // There is room for little but the task, or the answer to it.
        if screen.remark.is_some() || !screen.pointing.typed().is_empty() {
            panel_card(ui, |ui| {
                status::feedback(ui, text, &screen.pointing, screen.remark.as_ref())
            });
        }
        ui.push_id("answer", |ui| answer(ui, view, screen));
        if !screen.exercise.is_over() || screen.series.is_some() {
            panel_card(ui, |ui| task(ui, view, screen));
        }
        return ui.push_id("actions", |ui| actions(ui, view, screen)).inner;
    }
    status::card(ui, view, screen.exercise.game(), None, |ui, _| {
        status::feedback(ui, text, &screen.pointing, screen.remark.as_ref());
    });
    panel_card(ui, |ui| task(ui, view, screen));
    panel_card(ui, |ui| actions(ui, view, screen));
    // Last, so that no button moves when it comes and goes.
    answer(ui, view, screen);
}

fn answer(ui: &mut Ui, view: &mut DrillView, screen: &DrillScreen) {
    let text = view.text;
    if let Some(proof) = &screen.solution {
        let step = panel_card(ui, |ui| {
            ui.label(tr!(text, "puzzle-solution-starts", point = text.move_name(proof.line()[0])));
            proof.controls(ui, view)
        });
        view.messages.extend(step.map(Message::Proof));
    } else if screen.exercise.is_waiting() || screen.solving.is_some() {
        panel_card(ui, |ui| caption(ui, tr!(text, "coach-thinking")));
    } else if let Some((words, is_good)) = judgement(screen, text) {
        panel_card(ui, |ui| verdict(ui, words, is_good));
    }
}

fn task(ui: &mut Ui, view: &mut DrillView, screen: &DrillScreen) {
    let (text, side) = (view.text, screen.exercise.side().describe(view.text));
    match *screen.exercise.task() {
        Task::Retry(ref mistake) => {
            caption(ui, text.moment(mistake));
            ui.label(tr!(text, "retry-gomoku", side = side));
        }
        Task::Coming => _ = caption(ui, tr!(text, "help-looking")),
        Task::Puzzle(ref puzzle, ref origin) => {
            let headline = match (origin, screen.series) {
                (Origin::List(..), Some(series)) => {
                    series.headline(GameKind::Gomoku, &view.settings.learning, text)
                }
                (Origin::OwnGame, _) => tr!(text, "puzzle-own"),
                _ => tr!(text, "puzzles"),
            };
            label(ui, headline, theme::bold(theme::BODY), Palette::of(ui).text);
            announce(&ui.label(match screen.exercise.defences() {
                Some(_) => tr!(text, "puzzle-defend", side = side),
                None => tr!(text, "puzzle-task", side = side, count = puzzle.moves),
            }));
            // The theme would be a hint.
            if let Origin::List(label, _) = origin {
                let theme = screen
                    .exercise
                    .is_over()
                    .then(|| format!(" · {}", theme_name(label.theme, text)));
                caption(
                    ui,
                    tr!(text, "puzzle-rated", rating = label.rating) + &theme.unwrap_or_default(),
                );
            }
        }
        Task::Lesson(step) => {
            caption(ui, tr!(text, "lesson-step", number = step + 1, count = LESSONS.len()));
            ui.heading(tr!(text, &format!("lesson-{}", LESSONS[step].name)));
            ui.label(tr!(text, &format!("lesson-{}-about", LESSONS[step].name)));
        }
    }
}

fn actions(ui: &mut Ui, view: &mut DrillView, screen: &DrillScreen) {
    let (text, verdict) = (view.text, screen.exercise.verdict());
    if screen.is_rush_over() {
        let again = Route::Puzzles(GameKind::Gomoku, Series::Rush(Rush::START));
        view.send_if(
            ui.add(Button::new(tr!(text, "play-again")).wide().primary()).clicked(),
            again,
        );
        return view
            .send_if(ui.add(Button::new(tr!(text, "done")).wide()).clicked(), Command::Leave);
    } else if screen.series.and_then(Series::rush).is_some() {
        return view.tell_if(
            ui.add(Button::new(tr!(text, "exercise-skip")).wide()).clicked(),
            Message::NextPuzzle,
        );
    }
    let (id, onward) = match *screen.exercise.task() {
        Task::Retry(_) => ("review-back", Some(Command::Back)),
        Task::Puzzle(..) | Task::Coming => ("puzzle-next", None),
        Task::Lesson(step) if step + 1 < LESSONS.len() => {
            ("lesson-next", Some(Route::Lesson(GameKind::Gomoku, step + 1).into()))
        }
        Task::Lesson(_) => {
            let contest = Contest::new(view.settings.gomoku.terms_against_computer());
            ("lesson-play", Some(Route::gomoku(contest).into()))
        }
    };
    let button = |id, is_primary| Button::new(tr!(text, id)).wide().primary_if(is_primary);
    let is_clicked = ui.add(button(id, verdict == Some(Verdict::Solved))).clicked();
    match onward {
        Some(command) => view.send_if(is_clicked, command),
        None => view.tell_if(is_clicked, Message::NextPuzzle),
    }
    ui.columns(2, |columns| {
        let again = button("try-again", verdict.is_some_and(Verdict::is_failure));
        view.tell_if(columns[0].add(again).clicked(), Message::Again);
        let show = columns[1].add_enabled(screen.takes_moves(), button("hint", false));
        view.tell_if(show.clicked(), Message::ShowAnswer);
    });
    let is_puzzle =
        matches!(screen.exercise.task(), Task::Puzzle(..)) && screen.exercise.defences().is_none();
    let others = [("puzzle-solution", Message::ShowSolution), ("study-game", Message::Study)];
    let others = &others[usize::from(!is_puzzle)..];
    ui.columns(others.len(), |columns| {
        for (ui, &(id, message)) in columns.iter_mut().zip(others) {
            view.tell_if(ui.add(button(id, false)).clicked(), message);
        }
    });
}

/// With whether it is good news.
fn judgement(screen: &DrillScreen, text: &Text) -> Option<(String, bool)> {
    let (id, is_good) = match (screen.exercise.verdict()?, screen.exercise.task()) {
        (Verdict::Retry(retry), _) => {
            let chance = tr!(text, "retry-chance", percent = percent(retry.chance));
            let is_good = matches!(retry.grade, Grade::Better | Grade::Best);
            return Some((format!("{}\n{chance}", retry.grade.describe(text)), is_good));
        }
        (Verdict::Going, _) => ("puzzle-going", true),
        (Verdict::Solved, &Task::Lesson(step)) if step + 1 == LESSONS.len() => {
            ("lesson-finished", true)
        }
        (Verdict::Solved, Task::Lesson(_)) => ("lesson-done", true),
        (Verdict::Solved, _) => ("puzzle-solved", true),
        (Verdict::Failed, _) => ("puzzle-failed", false),
        (Verdict::NotFive, _) => ("puzzle-not-five", false),
        (Verdict::Lost, _) => ("puzzle-lost", false),
    };
    Some((tr!(text, id), is_good))
}
