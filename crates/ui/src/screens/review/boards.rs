//! The board of either game, with what was played, what was better, and the fact that shows why.

use egui::{Rect, Stroke, Ui};
use fourfive_blocks::{PlayedPiece, Seat};
use fourfive_blocks_bot as bot;
use fourfive_gomoku_engine::{self as engine, Fork};
use fourfive_jobs::{Mistake, Subject};

use super::screen::Shown;
use super::{ReviewScreen, ReviewView};
use crate::board::board_view::{self, Advice, Correction, Scene};
use crate::theme::{self, Skin};
use crate::well::field::{self, Field};
use crate::well::{Recent, paint_plan};
use crate::widgets::Icon;

pub(super) fn show(ui: &mut Ui, view: &mut ReviewView, rect: Rect, screen: &ReviewScreen) {
    match (screen.shown(), screen.subject(), screen.mistake()) {
        (Some(Shown::Gomoku(game)), _, mistake) => {
            let mistake =
                if let Some(Mistake::Gomoku(mistake)) = mistake { Some(mistake) } else { None };
            gomoku(ui, view, rect, game, mistake);
        }
        (Some(Shown::Blocks(game)), &Subject::Blocks { seat, ref pieces, .. }, mistake) => {
            let mistake =
                if let Some(Mistake::Blocks(mistake)) = mistake { Some(mistake) } else { None };
            blocks(ui, view, rect, (game, seat, &pieces[screen.cursor()]), mistake);
        }
        _ => {}
    }
}

fn gomoku(
    ui: &mut Ui,
    view: &mut ReviewView,
    rect: Rect,
    game: &fourfive_gomoku::Game,
    mistake: Option<&engine::Mistake>,
) {
    use engine::Reason::{Allowed, Forbidden, Missed, WastedFour};
    let mut trap = Vec::new();
    let correction = mistake.map(|mistake| {
        let (line, rows) = match &mistake.reason {
            Missed(win) | Allowed(win) => {
                if let Fork::Trap(point, kind) = win.fork {
                    trap.push((point, kind));
                }
                (win.line_to_show(), &win.rows[..])
            }
            Forbidden(foul) => (&[][..], &foul.rows[..]),
            WastedFour(row, _) => (&[][..], std::slice::from_ref(row)),
            _ => (&[][..], &[][..]),
        };
        Correction {
            side: mistake.side,
            played: mistake.played.point(),
            better: mistake.better,
            line,
            rows,
        }
    });
    let advice = correction.map_or(Advice::None, Advice::Correction);
    board_view::show(ui, view, rect, &Scene { forbidden: &trap, advice, ..Scene::still(game) });
}

fn blocks(
    ui: &mut Ui,
    view: &ReviewView,
    rect: Rect,
    (game, seat, piece): (&fourfive_blocks::Game, Seat, &PlayedPiece),
    mistake: Option<&bot::Mistake>,
) {
    let field = Field {
        state: game.state(),
        seat,
        recent: &Recent::default(),
        more_figures: None,
        has_ghost: false,
    };
    let (grid, painter) = (field::show(ui, view, rect, &field), ui.painter());
    let look = view.piece_look(piece.well.rules());
    let Some(mistake) = mistake else {
        let skin = look.of(piece.placement.piece.kind);
        return grid.paint_phantom(
            painter,
            piece.placement.cells,
            skin,
            0.45,
            Stroke::new(2.0, skin.colour),
        );
    };
    for &cell in &mistake.cells {
        painter.circle_filled(
            grid.cell_rect(cell).center(),
            grid.cell_size() * 0.16,
            theme::well::GOLD,
        );
    }
    if mistake.played != mistake.better {
        let cells = mistake.played.placement.cells;
        let edge = Stroke::new(2.0, theme::well::DANGER);
        grid.paint_phantom(painter, cells, Skin::plain(theme::well::DANGER), 0.27, edge);
        for cell in cells {
            Icon::Cross.paint(
                painter,
                grid.cell_rect(cell).center(),
                grid.cell_size() * 0.16,
                theme::well::DANGER,
            );
        }
    }
    match mistake.reason.plan() {
        Some(plan) => paint_plan(painter, view, &grid, &plan.steps),
        None => {
            let better = mistake.better.placement;
            let edge = Stroke::new(2.5, theme::well::FLASH);
            grid.paint_phantom(painter, better.cells, look.of(better.piece.kind), 0.45, edge);
        }
    }
}
