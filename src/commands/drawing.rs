//! A Gomoku board in plain text, with Black as `X` and White as `O`.

use fourfive_gomoku::{Board, Forbidden, Game, Move, Point, Side};

/// With forbidden points as `!` and the last move in brackets.
pub(super) fn board(game: &Game, forbidden: &[(Point, Forbidden)]) -> String {
    let board = game.position().board();
    let is_last = |point: Option<Point>| point.is_some() && point == game.last_point();
    draw(board, 2, |point| {
        let before = if is_last(Some(point)) { '(' } else { ' ' };
        let before = if is_last(point.offset(-1, 0)) { ')' } else { before };
        let is_forbidden = forbidden.iter().any(|&(barred, _)| barred == point);
        let mark = if is_forbidden { '!' } else { mark(board, point) };
        let ends_row = point.column() + 1 == board.size().lines();
        format!("{before}{mark}{}", if ends_row && is_last(Some(point)) { ")" } else { "" })
    })
}

/// With the moves of `line` as numbers.
pub(super) fn line(game: &Game, line: &[Move]) -> String {
    let board = game.position().board();
    draw(board, 3, |point| match line.iter().position(|mv| mv.point() == Some(point)) {
        Some(index) => (index + 1).to_string(),
        None => mark(board, point).to_string(),
    })
}

fn mark(board: &Board, point: Point) -> char {
    match board.stone(point) {
        Some(Side::Black) => 'X',
        Some(Side::White) => 'O',
        None if board.size().star_points().contains(&point) => '+',
        None => '.',
    }
}

fn draw(board: &Board, width: usize, cell: impl Fn(Point) -> String) -> String {
    let lines = board.size().lines();
    let row = |row, cell: &dyn Fn(Point) -> String| -> String {
        let points = (0..lines).filter_map(|column| Point::new(column, row));
        points.map(|point| format!("{:>width$}", cell(point))).collect()
    };
    let rows = (0..lines).rev().map(|number| format!("{:>2} {}\n", number + 1, row(number, &cell)));
    String::from_iter(rows) + "   " + &row(0, &|point| point.letter().to_string())
}
