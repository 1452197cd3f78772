//! How many of all the orders of a bag allow something.

use fourfive_blocks::{Board, Kicks, Kind};

use super::graph::{Graph, Rows};
use super::{OPENERS, Picture, SET_UPS};
use crate::perfect::MOST_ROWS;

/// A share of queues that are all equally likely.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Chance {
    /// Those that allow it.
    pub solved: u32,
    /// All of them.
    pub queues: u32,
}

impl Chance {
    fn of(solved: impl Iterator<Item = bool>) -> Self {
        solved.fold(Self { solved: 0, queues: 0 }, |chance, is_solved| Self {
            solved: chance.solved + u32::from(is_solved),
            queues: chance.queues + 1,
        })
    }

    /// From 0 to 100.
    pub fn percent(self) -> f64 {
        100.0 * f64::from(self.solved) / f64::from(self.queues)
    }
}

/// Those of the catalogue, for a player who has hold and sees far enough.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Chances {
    /// That the first bag builds each of the [`OPENERS`], its mirror image, and one of the two.
    pub openers: Vec<[Chance; 3]>,
    /// That four pieces of the second bag clear each of the [`SET_UPS`], and its mirror image.
    pub set_ups: Vec<[Chance; 2]>,
}

impl Chances {
    /// Tries every queue.
    pub fn new(kicks: Kicks) -> Self {
        let bags = queues(Kind::ALL.len());
        let openers = OPENERS.iter().map(|shape| {
            let [own, mirrored] = [false, true].map(|is_mirrored| {
                let picture = Picture::of(&shape.board(is_mirrored));
                let mut graph = Graph::new(&Board::default(), picture, kicks);
                Vec::from_iter(bags.iter().map(|bag| graph.solve(bag).is_some()))
            });
            let either = Chance::of(own.iter().zip(&mirrored).map(|(a, b)| a | b));
            [Chance::of(own.into_iter()), Chance::of(mirrored.into_iter()), either]
        });
        let set_ups = SET_UPS.iter().map(|shape| {
            [false, true].map(|is_mirrored| {
                perfect_clear_chance(
                    &shape.board(is_mirrored),
                    4,
                    shape.spare(is_mirrored),
                    4,
                    kicks,
                )
            })
        });
        Self { openers: openers.collect(), set_ups: set_ups.collect() }
    }
}

/// That the lowest `rows` of `board`, at most six, can be filled from hold and the first so many pieces
/// of a bag.
///
/// ```
/// use fourfive_blocks::Kicks;
/// use fourfive_blocks_bot::training::perfect_clear_chance;
///
/// let chance = perfect_clear_chance(&"########../########..".parse()?, 2, None, 2, Kicks::Srs);
/// assert_eq!((chance.solved, chance.queues), (12, 42));
/// # Ok::<(), fourfive_blocks::BoardError>(())
/// ```
pub fn perfect_clear_chance(
    board: &Board,
    rows: u8,
    hold: Option<Kind>,
    pieces: usize,
    kicks: Kicks,
) -> Chance {
    let fits = (board.height().max(1)..=MOST_ROWS).contains(&rows.into());
    let mut graph = Graph::new(board, Rows(rows), kicks);
    let mut solves =
        |queue: Vec<Kind>| graph.solve(&Vec::from_iter(hold.into_iter().chain(queue))).is_some();
    Chance::of(queues(pieces).into_iter().map(|queue| fits && solves(queue)))
}

/// Every way in which a bag can begin with so many pieces.
fn queues(length: usize) -> Vec<Vec<Kind>> {
    (0..length.min(Kind::ALL.len())).fold(vec![Vec::new()], |shorter, _| {
        let longer = shorter.iter().flat_map(|queue| {
            let unused = Kind::ALL.into_iter().filter(|kind| !queue.contains(kind));
            unused.map(|kind| [&queue[..], &[kind]].concat())
        });
        longer.collect()
    })
}
