//! The fields by which games are searched.

use egui::Ui;
use fourfive_gomoku::{NamedOpening, Side, read_day};
use fourfive_library::{Order, Query};
use fourfive_text::{Describe, tr};

use super::{LibraryView, Message};
use crate::board::rule_choices;
use crate::games::scope_choice;
use crate::widgets::{Button, Icon, dropdown, name_field, warning};

const NARROWEST_FIELD: f32 = 150.0;
const FIELDS: usize = 10;
/// Those that are always shown.
const FIRST_FIELDS: usize = 2;

#[derive(Clone, Default, PartialEq)]
pub(super) struct Form {
    pub(super) query: Query,
    /// The first day and the last, as they are typed.
    dates: [String; 2],
}

pub(super) fn show(ui: &mut Ui, view: &mut LibraryView, form: &Form, is_whole: bool) {
    let mut changed = form.clone();
    let count = if is_whole { FIELDS } else { FIRST_FIELDS };
    let per_line = if is_whole && ui.available_width() > 5.0 * NARROWEST_FIELD { 5 } else { 2 };
    for first in (0..count).step_by(per_line) {
        ui.columns(per_line, |columns| {
            (first..).zip(columns).for_each(|(index, ui)| {
                _ = ui.push_id(index, |ui| field(ui, view, index, &mut changed))
            });
        });
    }
    if let Some(typed) =
        form.dates.iter().find(|typed| !typed.trim().is_empty() && read_day(typed).is_none())
    {
        warning(ui, tr!(view.text, "search-bad-date", word = typed));
    }
    if let Some(position) = &form.query.position {
        ui.horizontal(|ui| {
            if ui
                .add(Button::new(tr!(view.text, "search-any-position")).quiet().icon(Icon::Cross))
                .clicked()
            {
                changed.query.position = None;
            }
            let count = position.board().stones().count();
            crate::widgets::one_line(
                ui,
                tr!(
                    view.text,
                    "search-position",
                    count = count,
                    rule = position.rule().describe(view.text)
                ),
            );
        });
    }
    view.tell_if(changed != *form, Message::Search(changed.into()));
}

fn field(ui: &mut Ui, view: &LibraryView, index: usize, Form { query, dates }: &mut Form) {
    let (text, any) = (view.text, tr!(view.text, "search-any"));
    let mut words = |id, value: &mut String| set(value, name_field(ui, &tr!(text, id), value));
    match index {
        0 => words("search-player", &mut query.players[0]),
        1 => {
            let chosen = scope_choice(ui, view, &query.scope);
            set(&mut query.scope, chosen);
        }
        2 => words("search-opponent", &mut query.players[1]),
        3 => words("search-event", &mut query.event),
        4 => choose(
            ui,
            tr!(text, "search-order"),
            &mut query.order,
            [(Order::Newest, "search-newest"), (Order::Best, "search-best")]
                .map(|(order, id)| (order, tr!(text, id))),
        ),
        5 => choose(ui, tr!(text, "rule"), &mut query.rule, or_any(any, rule_choices(text))),
        6 => {
            words("search-from", &mut dates[0]);
            query.from = read_day(&dates[0]);
        }
        7 => {
            words("search-to", &mut dates[1]);
            query.to = read_day(&dates[1]);
        }
        8 => {
            let result = |winner| {
                (
                    winner,
                    text.result(fourfive_gomoku::Outcome {
                        winner,
                        ending: fourfive_gomoku::Ending::Unstated,
                    }),
                )
            };
            choose(
                ui,
                tr!(text, "search-result"),
                &mut query.winner,
                or_any(any, [Some(Side::Black), Some(Side::White), None].map(result)),
            );
        }
        _ => choose(
            ui,
            tr!(text, "search-opening"),
            &mut query.opening,
            or_any(any, NamedOpening::all().map(|it| (it, it.describe(text)))),
        ),
    }
}

fn set<T>(value: &mut T, new: Option<T>) {
    new.into_iter().for_each(|new| *value = new);
}

fn choose<T: Copy + PartialEq>(
    ui: &mut Ui,
    name: String,
    value: &mut T,
    choices: impl IntoIterator<Item = (T, String)>,
) {
    set(value, dropdown(ui, &name, *value, &Vec::from_iter(choices)));
}

/// `choices`, after one called `any` that stands for none of them.
pub(super) fn or_any<T>(
    any: String,
    choices: impl IntoIterator<Item = (T, String)>,
) -> Vec<(Option<T>, String)> {
    [(None, any)]
        .into_iter()
        .chain(choices.into_iter().map(|(value, name)| (Some(value), name)))
        .collect()
}
