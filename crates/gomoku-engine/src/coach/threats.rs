//! The threats on a board, as a beginner is shown them.

use fourfive_gomoku::{Point, Position, Side};

use super::shapes::{fours_through, open_threes_through};
use crate::grid::{Cell, Grid, Threat};

/// A four or an open three.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Menace {
    /// Whose it is.
    pub side: Side,
    /// Three or four, in order along their line.
    pub stones: Vec<Point>,
}

impl Menace {
    /// Whether it runs along neither a row nor a column.
    pub fn is_diagonal(&self) -> bool {
        let [first, second] = [self.stones[0], self.stones[1]];
        first.row() != second.row() && first.column() != second.column()
    }
}

/// Every four and every open three of either side, the fours first.
pub fn menaces(position: &Position) -> Vec<Menace> {
    let (grid, mut all) = (Grid::new(position), Vec::<Menace>::new());
    // The rules are slow to ask, so only stones in line with a strong point are asked about.
    let strong = Side::BOTH.map(|side| {
        Vec::from_iter(
            grid.offering(side, Threat::Five).chain(grid.offering(side, Threat::OpenFour)),
        )
    });
    for (point, side) in position.board().stones() {
        if strong[side as usize].iter().any(|cell| cell.lines_up_with(Cell::of(point))) {
            let fours = fours_through(position, point).into_iter().map(|(row, _)| row);
            let rows = fours.chain(open_threes_through(position, point));
            all.extend(rows.map(|stones| Menace { side, stones }));
        }
    }
    all.sort_by(|a, b| (b.stones.len(), &a.stones).cmp(&(a.stones.len(), &b.stones)));
    let mut kept = Vec::<Menace>::new();
    for menace in all {
        if !kept.iter().any(|it| menace.stones.iter().all(|stone| it.stones.contains(stone))) {
            kept.push(menace);
        }
    }
    kept
}
