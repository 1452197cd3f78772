//! The table: on the page, and filling a projector's screen.

use egui::{Align, Label, Layout, RichText, Ui, vec2};
use fourfive_protocol::Stage;
use fourfive_protocol::club::{Standing, System, Tournament};
use fourfive_text::{Text, tr};

use super::{Message, TournamentScreen, TournamentView};
use crate::club::rows;
use crate::theme::{self, GAP, MARGIN, Palette};
use crate::widgets::{Button, TableRow, TableStyle, announce, caption, label, table, within};

/// The width that the tie-breaks need beside a name.
const ROOMY: f32 = 380.0;
/// A column's least width and the largest type, for each point of type and in points.
const COLUMN_WIDTH: f32 = 16.0;
const LARGEST: f32 = 44.0;

type Column = (&'static str, fn(&Standing) -> f64);

fn contents(tournament: &Tournament, count: usize, text: &Text) -> (Vec<String>, Vec<TableRow>) {
    let [points, games, buchholz, berger]: [Column; 4] = [
        ("column-points", |it| it.points),
        ("column-games", |it| it.games.into()),
        ("column-buchholz", |it| it.buchholz),
        ("column-berger", |it| it.sonneborn_berger),
    ];
    let mut columns = match tournament.card.terms.system {
        _ if tournament.card.stage == Stage::Waiting => Vec::new(),
        System::Swiss => vec![points, buchholz, berger, games],
        System::RoundRobin => vec![points, berger, games],
        System::Arena => vec![points, games, berger],
    };
    columns.truncate(count);
    let row = |(index, it): (usize, &Standing)| TableRow {
        rank: if columns.is_empty() { index + 1 } else { it.rank }.to_string(),
        name: text.marked(text.entrant_name(it), it.player.bot),
        figures: columns.iter().map(|(_, figure)| rows::points(figure(it))).collect(),
        is_own: tournament.you == Some(it.number),
        is_faint: !it.active,
    };
    (
        columns.iter().map(|(id, _)| tr!(text, id)).collect(),
        tournament.standings.iter().enumerate().map(row).collect(),
    )
}

pub(super) fn show(ui: &mut Ui, view: &mut TournamentView, tournament: &Tournament) {
    let (heads, rows) =
        contents(tournament, if ui.available_width() < ROOMY { 2 } else { 4 }, view.text);
    if rows.is_empty() {
        caption(ui, tr!(view.text, "tournament-nobody"));
        return;
    }
    let takes_clicks = tournament.organiser && tournament.card.stage != Stage::Finished;
    let clicked = table(ui, &heads, &rows, TableStyle { size: theme::BODY, takes_clicks });
    view.messages
        .extend(clicked.map(|index| Message::Remove(tournament.standings[index].clone().into())));
    if takes_clicks {
        caption(ui, tr!(view.text, "tournament-click-removes"));
    }
}

/// In as many columns as make its type largest, with no scrolling.
pub(super) fn project(
    ui: &mut Ui,
    view: &mut TournamentView,
    screen: &TournamentScreen,
    tournament: &Tournament,
) {
    let (text, palette, whole) = (view.text, Palette::of(ui), ui.max_rect().shrink(MARGIN));
    let share = match tournament.card.stage {
        Stage::Waiting => 0.36,
        Stage::Playing => 0.16,
        Stage::Finished => 0.0,
    };
    let heading = (whole.height() / 18.0).clamp(theme::HEADING, 1.2 * LARGEST);
    let (top, below) = whole
        .split_top_bottom_at_y(whole.top() + (1.6 * heading).max(theme::control_height(ui) + GAP));
    within(ui, top, |ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            view.tell_if(
                ui.add(Button::new(tr!(text, "tournament-stop-projecting"))).clicked(),
                Message::Project(false),
            );
            ui.add_space(MARGIN);
            let size = (0.7 * heading).min(whole.width() / 24.0);
            let progress =
                RichText::new(text.tournament_progress(tournament)).font(theme::bold(size));
            announce(&ui.add(Label::new(progress.color(palette.accent)).truncate()));
            let title = RichText::new(text.tournament_title(&tournament.card.terms))
                .font(theme::bold(heading));
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(Label::new(title).truncate())
            });
        })
    });
    let (room, side) = below
        .split_left_right_at_x(below.right() - (share * whole.width()).min(0.85 * below.height()));
    if let Some((_, Some(code))) = screen.invitation.as_ref().filter(|_| share > 0.0) {
        within(ui, side.with_min_x(side.left() + MARGIN).translate(vec2(0.0, MARGIN)), |ui| {
            ui.vertical_centered(|ui| {
                code.show(ui, ui.available_width(), &tr!(text, "room-qr-code"));
                label(
                    ui,
                    tr!(text, "tournament-scan"),
                    theme::bold((side.width() / 14.0).max(theme::SMALL)),
                    palette.text,
                );
            })
        });
    }
    let (heads, mut rows) = contents(tournament, 2, text);
    let size_with = |columns: usize| {
        let lines = rows.len().div_ceil(columns) as f32 + 1.0;
        (room.height() / lines / TableStyle::LEADING)
            .min(room.width() / columns as f32 / COLUMN_WIDTH)
            .min(LARGEST)
    };
    let columns = (1..=8).rev().max_by_key(|&columns| size_with(columns) as u32).unwrap_or(1);
    let style =
        TableStyle { size: size_with(columns).max(theme::SMALL).floor(), takes_clicks: false };
    // A small screen has room only for the leaders.
    let lines = rows
        .len()
        .div_ceil(columns)
        .min(((room.height() / (TableStyle::LEADING * style.size)) as usize).saturating_sub(1))
        .max(1);
    rows.truncate(lines * columns);
    within(ui, room, |ui| {
        ui.spacing_mut().item_spacing.x = 2.0 * MARGIN;
        ui.columns(columns, |uis| {
            uis.iter_mut()
                .zip(rows.chunks(lines))
                .for_each(|(ui, rows)| _ = table(ui, &heads, rows, style))
        })
    });
}
