//! The board of either game, with what was played, what was better, and the fact that shows why.

use egui::{Rect, Stroke, Ui};
use fourfive_blocks::{PlayedPiece, Seat};
use fourfive_blocks_bot as bot;
use fourfive_gomoku::Side;
use fourfive_gomoku_engine as engine;
use fourfive_jobs::{Mistake, Subject};

use super::screen::Shown;
use super::{ReviewScreen, ReviewView};
use crate::board::Proof;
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
            gomoku(ui, view, rect, (screen, game), mistake);
        }
        (Some(Shown::Blocks(game)), &Subject::Blocks { seat, ref pieces, .. }, mistake) => {
            let mistake =
                if let Some(Mistake::Blocks(mistake)) = mistake { Some(mistake) } else { None };
            blocks(
                ui,
                view,
                rect,
                (game, seat, &pieces[screen.cursor()]),
                mistake,
                screen.is_revealed(),
            );
        }
        _ => {}
    }
}

fn gomoku(
    ui: &mut Ui,
    view: &mut ReviewView,
    rect: Rect,
    (screen, game): (&ReviewScreen, &fourfive_gomoku::Game),
    mistake: Option<&engine::Mistake>,
) {
    use engine::Reason::{Forbidden, WastedFour};
    let (proof, is_revealed) = (screen.proof(), screen.is_revealed());
    let correction = mistake.map(|mistake| Correction {
        // In an opening, a player may place either colour.
        side: if mistake.moves_shown() == mistake.moves_before() {
            game.position().turn()
        } else {
            game.position().turn().opponent()
        },
        played: mistake.played.point(),
        better: mistake.better.point().filter(|_| is_revealed),
        line: proof.map_or(&[], Proof::line),
        rows: match &mistake.reason {
            _ if !is_revealed => &[],
            Forbidden(foul) => &foul.rows,
            WastedFour(row, _) => std::slice::from_ref(row),
            _ => proof.map_or(&[], Proof::rows),
        },
    });
    let contest =
        if let Subject::Gomoku { brief, .. } = screen.subject() { brief.contest() } else { None };
    let here = contest
        .into_iter()
        .flat_map(|it| it.decisions())
        .filter(|it| it.stones == game.moves().len());
    let scene = Scene {
        forbidden: proof.map_or(&[], Proof::forbidden),
        candidates: here
            .filter_map(|decision| Some((decision.step.point()?, Side::Black)))
            .collect(),
        advice: correction.map_or(Advice::None, Advice::Correction),
        ..Scene::still(game)
    };
    board_view::show(ui, view, rect, &scene);
}

fn blocks(
    ui: &mut Ui,
    view: &ReviewView,
    rect: Rect,
    (game, seat, piece): (&fourfive_blocks::Game, Seat, &PlayedPiece),
    mistake: Option<&bot::Mistake>,
    is_revealed: bool,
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
    for &cell in mistake.cells.iter().filter(|_| is_revealed) {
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
        _ if !is_revealed => {}
        Some(plan) => paint_plan(painter, view, &grid, &plan.steps),
        None => {
            let better = mistake.better.placement;
            let edge = Stroke::new(2.5, theme::well::FLASH);
            grid.paint_phantom(painter, better.cells, look.of(better.piece.kind), 0.45, edge);
        }
    }
}
