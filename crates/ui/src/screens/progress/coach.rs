//! The habits that the coach has found, with their instances and drills, and what came of a drill.

use egui::Ui;
use fourfive_progress::{Finding, Report};
use fourfive_store::{Entry, local_date};
use fourfive_text::{Describe, tr};

use super::screen::{Message, ProgressView};
use crate::route::{Command, Purpose};
use crate::theme::{self, GAP, Palette};
use crate::widgets::{Button, announce, button_grid, caption, label, verdict};

const MOST_INSTANCES: usize = 4;

pub(super) fn show(
    ui: &mut Ui,
    view: &mut ProgressView,
    report: Option<&Report>,
    history: &[Entry],
) {
    let text = view.text;
    let Some(Report { diagnosis, changes, .. }) = report else {
        return announce(&caption(ui, tr!(text, "habits-reading")));
    };
    if diagnosis.habits.is_empty() {
        announce(&ui.label(diagnosis.describe(text)));
    }
    for found in &diagnosis.habits {
        ui.push_id(found.habit.name(), |ui| habit(ui, view, found, diagnosis.games, history));
    }
    for change in changes {
        ui.separator();
        caption(ui, tr!(text, "habit-drilled", habit = found_name(&change.since, view)));
        match change.has_helped {
            Some(has_helped) => verdict(ui, change.describe(text), has_helped),
            None => ui.label(change.describe(text)),
        };
    }
}

fn found_name(found: &Finding, view: &ProgressView) -> String {
    tr!(view.text, &format!("habit-{}", found.habit.name()))
}

fn habit(ui: &mut Ui, view: &mut ProgressView, found: &Finding, games: usize, history: &[Entry]) {
    let (text, name) = (view.text, found_name(found, view));
    label(ui, &name, theme::bold(theme::BODY), Palette::of(ui).text);
    ui.label(found.sentence(games, text));
    // One from each game.
    let mut instances = found.instances.clone();
    instances.dedup_by_key(|&mut (id, _)| id);
    let buttons = instances.into_iter().take(MOST_INSTANCES).filter_map(|(id, number)| {
        let entry = history.iter().find(|entry| entry.id == id)?;
        let (id_of_words, date) =
            (format!("instance-{}", entry.summary.kind().name()), local_date(entry.played_at));
        let words = tr!(text, &id_of_words, date = &date[5..], number = number);
        Some((Button::new(words), Some(Command::OpenStored(id, Purpose::ReviewAt(number)))))
    });
    view.commands.extend(button_grid(ui, 2, buttons));
    let drill = Button::new(tr!(text, "habit-drill")).about(&name).primary().wide();
    view.tell_if(ui.add(drill).clicked(), Message::Drill(found.habit));
    ui.add_space(GAP / 2.0);
}
