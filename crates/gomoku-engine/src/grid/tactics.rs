//! What follows from the threats on the board with no search. Nothing here is a guess: the solver's
//! proofs rest on it.

use fourfive_gomoku::Side;

use super::{Cell, CellSet, Direction, Grid, Role, Shape, Threat};

/// A certain result for the side to move, with the moves of both sides up to the five.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Win(usize),
    Loss(usize),
    /// The opponent threatens five, and only this stone stops it.
    Block(Cell),
    /// The opponent threatens five, and there are several ways to stop it. Only Caro has these.
    Blocks,
    Open,
}

impl Grid {
    pub(crate) fn verdict(&mut self) -> Verdict {
        let (side, opponent) = (self.turn, self.turn.opponent());
        let own = self.threats(side);
        if own.has(Threat::Five) {
            return Verdict::Win(1);
        }
        if self.threats(opponent).has(Threat::Five) {
            let mut blocks = self.blocks().into_iter();
            return match (blocks.next(), blocks.next()) {
                (Some(_), Some(_)) => Verdict::Blocks,
                (Some(block), None) if self.is_legal(block) => Verdict::Block(block),
                _ => Verdict::Loss(2),
            };
        }
        if own.has(Threat::OpenFour)
            && self.offering(side, Threat::OpenFour).any(|cell| self.is_legal(cell))
        {
            return Verdict::Win(3);
        }
        let has_four_three = own.has(Threat::FourThree)
            && self
                .offering(side, Threat::FourThree)
                .any(|cell| self.block_of_winning_four_three(cell, side).is_some());
        // Two open threes are too slow against an opponent with a four to play.
        let has_double_three = own.has(Threat::DoubleThree)
            && self.role(side) != Role::RenjuBlack
            && self.fours(opponent).is_empty();
        if has_four_three || has_double_three { Verdict::Win(5) } else { Verdict::Open }
    }

    /// The points at which `side` would make exactly `threat`, which must be a four or better.
    pub(crate) fn offering(
        &self,
        side: Side,
        threat: Threat,
    ) -> impl Iterator<Item = Cell> + use<> {
        let cells = self.fours(side).into_iter().filter(|&cell| self.threat(cell, side) == threat);
        cells.collect::<CellSet>().into_iter()
    }

    /// The stones, legal or not, after which the opponent cannot make five.
    pub(crate) fn blocks(&self) -> CellSet {
        let opponent = self.turn.opponent();
        self.offering(opponent, Threat::Five).fold(self.vacant, |blocks, five| {
            blocks
                & match self.rule {
                    rule if rule.is_caro() => self.spoilers(five, opponent),
                    _ => CellSet::from_iter([five]),
                }
        })
    }

    /// If the opponent threatens a sure win, the only moves that might not lose to it, with the
    /// length of the loss otherwise.
    pub(crate) fn defences(&self) -> Option<(CellSet, usize)> {
        let (side, opponent) = (self.turn, self.turn.opponent());
        let threats = self.threats(opponent);
        if !threats.reaches(Threat::FourThree) {
            return None;
        }
        if threats.has(Threat::Five) {
            return Some((self.blocks(), 2));
        }
        let against_open_fours = self
            .offering(opponent, Threat::OpenFour)
            .filter(|&cell| self.is_plainly_legal(self.shapes(cell, opponent), opponent))
            .map(|cell| self.spoilers(cell, opponent));
        let against_four_threes = || {
            let answers = self.offering(opponent, Threat::FourThree).filter_map(|cell| {
                let block = self.block_of_winning_four_three(cell, opponent)?;
                Some(self.spoilers(cell, opponent) | self.builders_of_four(block, side))
            });
            Some((answers.reduce(|all, next| all & next)?, 6))
        };
        let (answers, length) = against_open_fours
            .reduce(|all, next| all & next)
            .map(|answers| (answers, 4))
            .or_else(against_four_threes)?;
        Some((answers | self.fours(side), length))
    }

    /// Where the opponent of `side` could play to lessen the four or five that `cell` offers.
    fn spoilers(&self, cell: Cell, side: Side) -> CellSet {
        let (shapes, threat) = (self.shapes(cell, side), self.threat(cell, side));
        let mut spoilers = CellSet::from_iter([cell]);
        for direction in Direction::ALL {
            if shapes.along(direction) < Shape::OpenThree {
                continue;
            }
            let line = self.lines.through(cell, direction);
            for steps in line.vacancies() {
                let left = line.with(steps, side.opponent()).shape(0, side);
                if self.threat_of(shapes.with(direction, left), side) < threat {
                    spoilers.insert(cell.along(direction, steps));
                }
            }
        }
        spoilers
    }

    /// Where `side` could play so that a later stone on `cell` makes a four.
    fn builders_of_four(&self, cell: Cell, side: Side) -> CellSet {
        let builders = Direction::ALL.into_iter().flat_map(|direction| {
            let line = self.lines.through(cell, direction);
            let builds = move |&steps: &i32| line.with(steps, side).shape(0, side) >= Shape::Four;
            line.vacancies().filter(builds).map(move |steps| cell.along(direction, steps))
        });
        builders.collect()
    }

    /// The forced reply to the four-three at `cell`, if the open four is sure to follow it.
    fn block_of_winning_four_three(&self, cell: Cell, side: Side) -> Option<Cell> {
        let shapes = self.shapes(cell, side);
        if self.rule.is_caro() || !self.is_plainly_legal(shapes, side) {
            return None;
        }
        // The points that would raise the shape in some direction from `from` to `to`.
        let raisers = |from: fn(Shape) -> bool, to: Shape| {
            let direction = Direction::ALL.into_iter().find(|&way| from(shapes.along(way)))?;
            let line = self.lines.through(cell, direction);
            let raises = move |&steps: &i32| line.with(steps, side).shape(0, side) == to;
            Some(
                line.vacancies()
                    .filter(raises)
                    .map(move |at| (cell.along(direction, at), direction)),
            )
        };
        let (block, _) = raisers(|shape| shape == Shape::Four, Shape::Five)?.next()?;
        let can_open = |(opener, direction): (Cell, Direction)| {
            self.is_plainly_legal(self.shapes(opener, side).with(direction, Shape::OpenFour), side)
        };
        let wins = !self.threat(block, side.opponent()).makes_four()
            && (self.role(side) != Role::RenjuBlack
                || raisers(Shape::is_open_three, Shape::OpenFour)?.any(can_open));
        wins.then_some(block)
    }
}
