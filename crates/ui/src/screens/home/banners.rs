//! The picture at the top of each game's card.

use egui::{Rect, Sense, Ui, vec2};
use fourfive_blocks::{Board, Rules};
use fourfive_gomoku::{Game, Position, Rule, Size};

use crate::board::{BoardPainter, Geometry};
use crate::context::View;
use crate::theme;
use crate::well::Grid;

pub(super) const LOWEST: f32 = 44.0;

pub(super) fn blocks(ui: &mut Ui, view: &View, height: f32) -> Rect {
    const SCENE: &str =
        "....TTT.../.....T..../........../I.......ZZ/I..L....JZ/ILLL...SJJ/IOOZZ.SSLJ";
    const LOW_SCENE: &str = "L...TTT..J/L.OO.T.SSJ/LLOO..SSJJ";
    let (banner, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    ui.painter().rect_filled(banner, theme::CONTROL_RADIUS, theme::well::FLOOR);
    // A low banner has a wide and flat stack.
    let (rows, scene) = if height < 110.0 { (3.0, LOW_SCENE) } else { (7.0, SCENE) };
    let grid = Grid::new(ui, banner.center(), vec2(10.0, rows), (height - theme::edge(ui)) / rows);
    grid.paint_floor(ui.painter(), theme::well::FLOOR);
    let board = scene.parse::<Board>().expect("the scene is a board");
    grid.paint_board(ui.painter(), view.piece_look(Rules::CLASSIC), &board);
    banner
}

pub(super) fn gomoku(ui: &mut Ui, view: &mut View, height: f32) {
    const SCENE: &str = "h8 i9 i7 g9 h9 h7 j8 i8 g10 k7 j6 f7 e8 l9";
    let (banner, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    let mut game = Game::new(Position::new(Rule::Freestyle, Size::GO));
    game.play_list(SCENE).expect("the scene is a game");
    // A close view of the middle of a board that is larger than the banner.
    let cell = (height / 5.6).max(banner.width() / 14.6);
    let geometry =
        Geometry::with_cell(ui, banner.center() + vec2(2.0, -2.0) * cell, Size::GO, cell);
    let mut board = BoardPainter::new(ui.painter().with_clip_rect(banner), view, geometry);
    board.surface(banner);
    board.grid();
    board.stones(game.position().board(), None);
}
