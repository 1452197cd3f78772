//! The 26 ways in which the first three stones of Renju can lie.

use alloc::format;
use alloc::string::String;

use crate::{Game, Move, Position, Size, Symmetry};

/// Where stone 2 is, and then stone 3 of each opening by number, as steps right and up from stone 1.
type Family = ((i32, i32), [(i32, i32); 13]);

#[rustfmt::skip]
const DIRECT: Family = ((0, 1), [
    (0, 2), (1, 2), (2, 2), (1, 1), (2, 1), (1, 0), (2, 0), (0, -1), (1, -1), (2, -1), (0, -2), (1, -2), (2, -2),
]);
#[rustfmt::skip]
const INDIRECT: Family = ((1, 1), [
    (2, 2), (2, 1), (2, 0), (2, -1), (2, -2), (1, 0), (1, -1), (1, -2), (0, -1), (0, -2), (-1, -1), (-1, -2), (-2, -2),
]);

/// One of the 26 Renju openings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NamedOpening {
    /// Whether stone 2 is beside stone 1, rather than diagonal to it.
    pub is_direct: bool,
    /// Its number within its family, from 1 to 13.
    pub number: u8,
}

impl NamedOpening {
    /// The direct ones by number, and then the others.
    pub fn all() -> impl Iterator<Item = Self> {
        [true, false]
            .into_iter()
            .flat_map(|is_direct| (1..=13).map(move |number| Self { is_direct, number }))
    }

    /// `D1` to `D13`, or `I1` to `I13`.
    pub fn code(self) -> String {
        format!("{}{}", if self.is_direct { 'D' } else { 'I' }, self.number)
    }

    /// The opening of a game that began on an empty board, under whatever rule set.
    pub fn of_game(game: &Game) -> Option<Self> {
        let start = game.start();
        Self::of(game.moves(), start.size())
            .filter(|_| *start == Position::new(start.rule(), start.size()))
    }

    /// The opening that `moves` begin with, in any orientation.
    pub fn of(moves: &[Move], size: Size) -> Option<Self> {
        let &[Move::Place(first), Move::Place(second), Move::Place(third), ..] = moves else {
            return None;
        };
        if first != size.centre() || size.lines() % 2 == 0 {
            return None;
        }
        Symmetry::all().find_map(|symmetry| {
            let [second, third] = [second, third].map(|point| {
                let point = symmetry.apply(point, size);
                (point.column() - first.column(), point.row() - first.row())
            });
            let (_, thirds) = [DIRECT, INDIRECT].into_iter().find(|&(step, _)| step == second)?;
            let index = thirds.iter().position(|&step| step == third)?;
            Some(Self { is_direct: second == DIRECT.0, number: index as u8 + 1 })
        })
    }
}
