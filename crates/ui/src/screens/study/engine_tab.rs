//! The tab that shows what the engine makes of the position.

use egui::accesskit::Role;
use egui::{Align2, CornerRadius, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};
use fourfive_gomoku::{Move, Point, Position, Side};
use fourfive_gomoku_engine::{Assessment, Line, Question, Score};
use fourfive_text::{Describe, Text, percent, tr};

use super::analysis::Analysis;
use super::{Message, Request, StudyView};
use crate::board::board_view::Advice;
use crate::theme::{self, GAP, Palette};
use crate::widgets::{Button, announce, caption, dropdown, focus_ring, label};

const BAR_HEIGHT: f32 = 22.0;
const ROW_HEIGHT: f32 = 24.0;
const CHANCE_WIDTH: f32 = 46.0;
/// About as many as the panel has room for.
const MOVES_SHOWN: usize = 6;
/// Taraguchi-10 asks for the most.
const MOST_FIFTHS: u8 = 10;
const LOSING_DEFENCES_LISTED: usize = 3;

pub(super) fn advice(analysis: &Analysis) -> Advice<'_> {
    let Some((found, _)) = analysis.shown() else { return Advice::None };
    let moves = found.lines.iter().map(|line| (line.moves[0], line.score));
    match analysis.question() {
        Question::Defences => Advice::Defences(moves.collect()),
        _ if !found.win.is_empty() => Advice::Win(&found.win),
        _ => {
            Advice::Chances(moves.map(|(point, score)| (point, percent(score.chance()))).collect())
        }
    }
}

pub(super) fn show(ui: &mut Ui, view: &mut StudyView, position: &Position, analysis: &Analysis) {
    questions(ui, view, analysis.question());
    let (text, side) = (view.text, position.turn());
    let is_defending = *analysis.question() == Question::Defences;
    let Some((found, is_remembered)) =
        analysis.shown().filter(|(found, _)| !found.lines.is_empty())
    else {
        let id = match analysis.shown().is_some_and(|(found, _)| found.is_final) {
            true if is_defending && position.outcome().is_none() => "defences-no-threat",
            true => "analysis-no-moves",
            false => "analysis-coming",
        };
        caption(ui, tr!(text, id, side = side.opponent().describe(text)));
        return;
    };
    match is_defending {
        true => defences(ui, view, side, found),
        false => lines(ui, view, side, analysis, found),
    }
    if is_remembered {
        caption(ui, tr!(text, "analysis-remembered"));
    }
}

fn questions(ui: &mut Ui, view: &mut StudyView, asked: &Question) {
    let text = view.text;
    let count = if let Question::Fifths(count) = *asked { count } else { MOST_FIFTHS };
    let all = [Question::Best, Question::Defences, Question::Balance, Question::Fifths(count)];
    let names =
        ["best", "defences", "balance", "fifths"].map(|id| tr!(text, &format!("question-{id}")));
    let current = all.iter().position(|question| question == asked).unwrap_or(0);
    let chosen = dropdown(ui, &tr!(text, "question"), current, &Vec::from_iter((0..).zip(names)));
    view.messages.extend(chosen.map(|index| Message::Ask(all[index].clone())));
    if matches!(asked, Question::Fifths(_)) {
        let counts = Vec::from_iter((1..=MOST_FIFTHS).map(|count| (count, count.to_string())));
        let chosen = dropdown(ui, &tr!(text, "fifths-count"), count, &counts);
        view.messages.extend(chosen.map(|count| Message::Ask(Question::Fifths(count))));
    }
}

fn lines(ui: &mut Ui, view: &mut StudyView, side: Side, analysis: &Analysis, found: &Assessment) {
    let (text, is_balancing) = (view.text, *analysis.question() == Question::Balance);
    // White keeps the weakest of the offers.
    let telling =
        if matches!(analysis.question(), Question::Fifths(_)) { found.lines.len() - 1 } else { 0 };
    let mover = percent(found.lines[telling].score.chance());
    bar(ui, text, if side == Side::Black { mover } else { 100 - mover });
    if !found.win.is_empty() {
        let verdict = tr!(
            text,
            "analysis-win",
            side = side.describe(text),
            count = found.win.len().div_ceil(2)
        );
        label(ui, verdict, theme::bold(theme::SMALL), Palette::of(ui).accent);
        let save = Button::new(tr!(
            text,
            if analysis.is_proving() { "proof-coming" } else { "proof-save" }
        ))
        .wide();
        view.tell_if(ui.add_enabled(!analysis.is_proving(), save).clicked(), Message::SaveProof);
    }
    ui.spacing_mut().item_spacing.y = 2.0;
    // The search's own line ends where the win becomes plain, and the board shows the proof.
    let proof = Vec::from_iter(found.win.iter().map_while(|mv| mv.point()));
    for line in &found.lines {
        let moves = if proof.first() == line.moves.first() { &proof } else { &line.moves };
        let spelt = Vec::from_iter(moves.iter().take(MOVES_SHOWN).map(Point::to_string)).join(" ");
        row(ui, view, moves[0], format!("{}%", percent(line.score.chance())), spelt);
    }
    let id = if is_balancing { "balance-effort" } else { "analysis-effort" };
    caption(ui, tr!(text, id, side = side.describe(text), depth = found.depth));
}

/// All that hold, and those that hold out longest.
fn defences(ui: &mut Ui, view: &mut StudyView, side: Side, found: &Assessment) {
    let (text, attacker) = (view.text, side.opponent().describe(view.text));
    let holding = found.lines.iter().filter(|line| !line.score.is_loss()).count();
    let threat =
        tr!(text, "defences-threat", side = &attacker, point = text.move_name(found.win[0]));
    label(ui, threat, theme::bold(theme::SMALL), Palette::of(ui).accent);
    if found.depth > 0 {
        announce(&caption(ui, tr!(text, "defences-count", count = holding)));
    }
    ui.spacing_mut().item_spacing.y = 2.0;
    for Line { score, moves } in found.lines.iter().take(holding + LOSING_DEFENCES_LISTED) {
        row(ui, view, moves[0], moves[0].to_string(), fate(*score, text));
    }
    caption(
        ui,
        tr!(
            text,
            if found.is_final { "defences-legend" } else { "defences-working" },
            side = attacker
        ),
    );
}

fn fate(score: Score, text: &Text) -> String {
    match score.moves_to_five() {
        Some(moves) if score.is_loss() => tr!(text, "defence-loses", count = moves / 2),
        Some(_) => tr!(text, "defence-wins"),
        None => tr!(text, "defence-holds"),
    }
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

/// A click plays `point`.
fn row(ui: &mut Ui, view: &mut StudyView, point: Point, head: String, rest: String) {
    let palette = Palette::of(ui);
    let (rect, response) = ui.allocate_exact_size(
        vec2(ui.available_width(), theme::target(ui, ROW_HEIGHT)),
        Sense::click(),
    );
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("{head} {rest}")));
    if response.hovered() {
        ui.painter().rect_filled(rect, theme::CONTROL_RADIUS, palette.hovered);
    }
    focus_ring(ui, &response);
    let (painter, join) = (ui.painter_at(rect), rect.left_center() + vec2(CHANCE_WIDTH, 0.0));
    painter.text(
        join - vec2(GAP, 0.0),
        Align2::RIGHT_CENTER,
        head,
        theme::bold(theme::SMALL),
        palette.text,
    );
    painter.text(join, Align2::LEFT_CENTER, rest, theme::regular(theme::SMALL), palette.text);
    view.tell_if(response.clicked(), Message::Edit(Request::Play(Move::Place(point))));
}
