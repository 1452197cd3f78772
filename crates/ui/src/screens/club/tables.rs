//! The best rated, and the best runs.

use egui::Ui;
use fourfive_protocol::club::{Course, Lobby, Placing, Pool, Question};
use fourfive_text::{Describe, tr};

use super::{ClubScreen, ClubView, Message};
use crate::club::rows;
use crate::theme;
use crate::widgets::{Button, TableRow, TableStyle, caption, card, dropdown, table};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Subject {
    Ratings(Pool),
    Runs(Course),
}

impl Default for Subject {
    fn default() -> Self {
        Self::Ratings(Pool::ALL[0])
    }
}

impl Subject {
    pub(super) fn question(self, bots: bool) -> Question {
        match self {
            Self::Ratings(pool) => Question::Ratings { pool, bots },
            Self::Runs(course) => Question::Leaderboard { course, bots },
        }
    }
}

pub(super) fn show(ui: &mut Ui, view: &mut ClubView, screen: &ClubScreen, lobby: &Lobby) {
    let (text, &(subject, is_of_bots, ref placings)) = (view.text, &screen.table);
    card(ui, |ui| {
        let ratings = Pool::ALL.iter().map(|&pool| (Subject::Ratings(pool), pool.describe(text)));
        let all = Vec::from_iter(ratings.chain(
            Course::ALL.map(|course| (Subject::Runs(course), course.mode().describe(text))),
        ));
        let kinds = [(false, tr!(text, "club-people")), (true, tr!(text, "club-bots"))];
        ui.columns(2, |columns| {
            view.messages.extend(
                dropdown(&mut columns[0], &tr!(text, "club-table-of"), subject, &all)
                    .map(|it| Message::Table(it, is_of_bots)),
            );
            view.messages.extend(
                dropdown(&mut columns[1], &tr!(text, "players"), is_of_bots, &kinds)
                    .map(|it| Message::Table(subject, it)),
            );
        });
        if let Subject::Runs(course) = subject {
            let run = Button::new(tr!(text, "club-ranked-run")).wide().primary();
            view.tell_if(
                ui.add_enabled(lobby.name.is_some(), run).clicked(),
                Message::Ask(Question::Deal(course)),
            );
            caption(
                ui,
                tr!(
                    text,
                    if lobby.name.is_some() { "club-ranked-about" } else { "denial-sign-in-first" }
                ),
            );
        }
        let Some(placings) = placings else { return };
        let heads = match subject {
            _ if placings.is_empty() => {
                caption(ui, tr!(text, "club-empty-table"));
                return;
            }
            Subject::Ratings(_) => &["column-rating", "column-games"][..],
            Subject::Runs(_) => &["column-best"],
        };
        let row = |(index, Placing { player, figure }): (usize, &Placing)| TableRow {
            rank: (index + 1).to_string(),
            name: player.name.as_str().into(),
            figures: match subject {
                Subject::Ratings(_) => vec![
                    player.rating.map(|it| it.describe(text)).unwrap_or_default(),
                    figure.to_string(),
                ],
                Subject::Runs(course) => vec![rows::result(course, *figure)],
            },
            is_own: lobby.name.as_ref() == Some(&player.name),
            is_faint: false,
        };
        let (heads, rows) = (
            Vec::from_iter(heads.iter().map(|id| tr!(text, id))),
            Vec::from_iter(placings.iter().enumerate().map(row)),
        );
        let clicked =
            table(ui, &heads, &rows, TableStyle { size: theme::BODY, takes_clicks: true });
        view.messages
            .extend(clicked.map(|index| Message::Profile(placings[index].player.name.clone())));
        if let Subject::Ratings(_) = subject {
            caption(ui, tr!(text, "club-provisional"));
        }
    });
}
