//! Renju's forbidden points, from shapes. Only a double three needs more than a look-up.

use fourfive_gomoku::Side;

use super::{Cell, Direction, Grid, Role, Shape, Shapes, Threat};

impl Grid {
    /// Whether the side to move may play the vacant `cell`.
    pub(crate) fn is_legal(&mut self, cell: Cell) -> bool {
        let shapes = self.shapes(cell, self.turn);
        self.is_plainly_legal(shapes, self.turn) || !self.is_foul(cell, shapes)
    }

    /// Whether a stone that makes `shapes` is legal, and stays so whatever the opponent plays.
    pub(super) fn is_plainly_legal(&self, shapes: Shapes, side: Side) -> bool {
        self.role(side) != Role::RenjuBlack
            || match self.threat_of(shapes, side) {
                Threat::Foul | Threat::DoubleThree => false,
                Threat::FourThree | Threat::OpenFour => shapes.open_threes() < 2,
                _ => true,
            }
    }

    /// Only the lines are changed on the way down, so the rest of the grid is not to be read.
    fn is_foul(&mut self, cell: Cell, shapes: Shapes) -> bool {
        if self.threat_of(shapes, Side::Black) == Threat::Foul {
            return true;
        }
        if self.is_plainly_legal(shapes, Side::Black) {
            return false;
        }
        let lines = Direction::ALL.map(|direction| self.lines.through(cell, direction));
        self.lines.toggle(cell, Side::Black);
        let is_real_three = |&direction: &Direction| {
            let line = lines[direction as usize];
            shapes.along(direction).is_open_three()
                && line.vacancies().any(|steps| {
                    line.with(steps, Side::Black).shape(0, Side::Black) == Shape::OpenFour
                        && self.can_open_four(cell.along(direction, steps))
                })
        };
        let real_threes = Direction::ALL.into_iter().filter(is_real_three).count();
        self.lines.toggle(cell, Side::Black);
        real_threes >= 2
    }

    /// A point that also makes five would end the game, and so never leaves an open four.
    fn can_open_four(&mut self, cell: Cell) -> bool {
        let shapes = self.lines.shapes(cell, Side::Black);
        !shapes.all().contains(&Shape::Five) && !self.is_foul(cell, shapes)
    }
}
