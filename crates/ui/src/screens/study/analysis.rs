//! What the engine makes of the position on the study board, and the tab that shows it.

use egui::accesskit::Role;
use egui::{Align2, CornerRadius, ScrollArea, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};
use fourfive_gomoku::{Move, Point, Position, Side};
use fourfive_gomoku_engine::{Analysis, Score};
use fourfive_jobs::Answer;
use fourfive_text::{Describe, Text, percent, tr};

use super::{Message, Request, StudyView};
use crate::board::board_view::Advice;
use crate::theme::{self, GAP, Palette};
use crate::widgets::{caption, focus_ring, label};

const BAR_HEIGHT: f32 = 22.0;
const ROW_HEIGHT: f32 = 24.0;
const CHANCE_WIDTH: f32 = 46.0;
/// About as many as the panel has room for.
const MOVES_SHOWN: usize = 6;

#[derive(Debug, Default)]
pub(crate) struct Findings {
    analysis: Option<Analysis>,
    /// Both sides' moves up to the five, once a win is proved.
    forced_win: Vec<Move>,
}

impl Findings {
    pub(super) fn add(&mut self, answer: Answer) {
        match answer {
            Answer::Lines(analysis) => self.analysis = Some(analysis),
            Answer::ForcedWin(line) => self.forced_win = line,
            _ => {}
        }
    }

    pub(super) fn advice(&self) -> Advice<'_> {
        if !self.forced_win.is_empty() {
            return Advice::Win(&self.forced_win);
        }
        let lines = self.analysis.iter().flat_map(|found| &found.lines);
        Advice::Chances(lines.map(|line| (line.moves[0], percent(line.score.chance()))).collect())
    }
}

pub(super) fn show(ui: &mut Ui, view: &mut StudyView, position: &Position, findings: &Findings) {
    let (text, side) = (view.text, position.turn());
    ScrollArea::vertical().id_salt("analysis").auto_shrink(false).show(ui, |ui| {
        let Some(analysis) = findings.analysis.as_ref().filter(|found| !found.lines.is_empty())
        else {
            let is_idle = position.outcome().is_some() || findings.analysis.is_some();
            caption(ui, tr!(text, if is_idle { "analysis-no-moves" } else { "analysis-coming" }));
            return;
        };
        let mover = percent(analysis.score().chance());
        bar(ui, text, if side == Side::Black { mover } else { 100 - mover });
        ui.spacing_mut().item_spacing.y = 2.0;
        if !findings.forced_win.is_empty() {
            let count = findings.forced_win.len().div_ceil(2);
            let verdict = tr!(text, "analysis-win", side = side.describe(text), count = count);
            label(ui, verdict, theme::bold(theme::SMALL), Palette::of(ui).accent);
        }
        // The search's own line ends where the win becomes plain, and the board shows the proof.
        let proof = Vec::from_iter(findings.forced_win.iter().map_while(|mv| mv.point()));
        for line in &analysis.lines {
            let moves = if proof.first() == line.moves.first() { &proof } else { &line.moves };
            view.tell_if(row(ui, line.score, moves), Message::Edit(Request::Play(moves[0])));
        }
        caption(
            ui,
            tr!(text, "analysis-effort", side = side.describe(text), depth = analysis.depth),
        );
    });
}

/// Black's share from the left, and White's from the right.
fn bar(ui: &mut Ui, text: &Text, black: u8) {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), BAR_HEIGHT), Sense::hover());
    let spoken = tr!(text, "analysis-chances", black = black, white = 100 - black);
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &spoken));
    let (left, right) = rect.split_left_right_at_fraction(f32::from(black) / 100.0);
    let corners = CornerRadius::same(theme::CONTROL_RADIUS / 2);
    for (part, side) in [(left, Side::Black), (right, Side::White)] {
        // Each part is the whole bar, clipped, so a figure that lies across the join stays legible.
        let (painter, ink) = (ui.painter_at(part), theme::stone::ink_on(side));
        painter.rect_filled(rect, corners, theme::stone::ink_on(side.opponent()));
        let inner = rect.shrink2(vec2(GAP, 0.0));
        for (align, share) in [(Align2::LEFT_CENTER, black), (Align2::RIGHT_CENTER, 100 - black)] {
            painter.text(
                align.pos_in_rect(&inner),
                align,
                format!("{share}%"),
                theme::bold(theme::SMALL),
                ink,
            );
        }
    }
    ui.painter().rect_stroke(
        rect,
        corners,
        Stroke::new(1.0, Palette::of(ui).muted),
        StrokeKind::Inside,
    );
}

/// Says whether it was clicked.
fn row(ui: &mut Ui, score: Score, moves: &[Point]) -> bool {
    let (palette, chance) = (Palette::of(ui), format!("{}%", percent(score.chance())));
    let moves = Vec::from_iter(moves.iter().take(MOVES_SHOWN).map(Point::to_string)).join(" ");
    let (rect, response) = ui.allocate_exact_size(
        vec2(ui.available_width(), theme::target(ui, ROW_HEIGHT)),
        Sense::click(),
    );
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("{chance} {moves}")));
    if response.hovered() {
        ui.painter().rect_filled(rect, theme::CONTROL_RADIUS, palette.hovered);
    }
    focus_ring(ui, &response);
    let (painter, join) = (ui.painter_at(rect), rect.left_center() + vec2(CHANCE_WIDTH, 0.0));
    painter.text(
        join - vec2(GAP, 0.0),
        Align2::RIGHT_CENTER,
        chance,
        theme::bold(theme::SMALL),
        palette.text,
    );
    painter.text(join, Align2::LEFT_CENTER, moves, theme::regular(theme::SMALL), palette.text);
    response.clicked()
}
