//! Choosing how the board looks.

use egui::accesskit::Role;
use egui::{Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};
use fourfive_gomoku::{Game, Position, Rule, Size};
use fourfive_store::BoardDesign;
use fourfive_text::{Text, tr};

use super::{BoardPainter, Geometry};
use crate::context::View;
use crate::theme::{self, Palette};
use crate::widgets::focus_ring;

const SWATCH_HEIGHT: f32 = 40.0;

pub(super) fn design_name(design: BoardDesign, text: &Text) -> String {
    let id = match design {
        BoardDesign::Jade => "design-jade",
        BoardDesign::Paper => "design-paper",
        BoardDesign::Contrast => "design-contrast",
        BoardDesign::Wood => "design-wood",
    };
    tr!(text, id)
}

/// A row of swatches, each a corner of a board in one design.
pub(crate) fn design_picker(ui: &mut Ui, view: &mut View) {
    let mut sample = Game::new(Position::new(Rule::Freestyle, Size::new(6).expect("6 is a size")));
    sample.play_list("c4 d3").expect("two free points");
    ui.columns(BoardDesign::ALL.len(), |columns| {
        for (ui, &design) in columns.iter_mut().zip(BoardDesign::ALL) {
            let (name, is_chosen) =
                (design_name(design, view.text), design == view.settings.gomoku.board);
            let (rect, response) = ui.allocate_exact_size(
                vec2(ui.available_width(), theme::target(ui, SWATCH_HEIGHT)),
                Sense::click(),
            );
            response
                .widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_chosen, &name));

            let swatch = rect.shrink(3.0);
            let geometry = Geometry::with_cell(ui, rect.center(), sample.position().size(), 15.0);
            let mut board = BoardPainter::new(ui.painter_at(swatch), view, geometry)
                .with_look(theme::board_look(design));
            board.surface(swatch);
            board.stones(sample.position().board(), None);
            if is_chosen {
                let ring = Stroke::new(2.0, Palette::of(ui).accent);
                ui.painter().rect_stroke(
                    rect.expand(1.0),
                    theme::CONTROL_RADIUS + 3,
                    ring,
                    StrokeKind::Inside,
                );
            }
            focus_ring(ui, &response);
            if response.on_hover_text(name).clicked() {
                view.change_settings(|settings| settings.gomoku.board = design);
            }
        }
    });
}
