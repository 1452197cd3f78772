//! Counting sequences of placements, which checks the move generator and measures its speed.

use fourfive_blocks::{Board, Kicks, Kind};

use crate::Spins;
use crate::field::Field;
use crate::moves::{Generator, Landings};

/// The number of ways to place the pieces of `queue` on `board`, one after another.
///
/// There is no hold, gravity or top-out, and full rows clear. A piece whose usual spawn place is
/// blocked has no placements. Placements that cover the same cells count once, and sequences that
/// leave the same board count separately.
pub fn perft(board: &Board, queue: &[Kind], kicks: Kicks, spins: Spins) -> u64 {
    let mut scratch = vec![Ply::default(); queue.len()];
    count(Generator::for_perft(kicks, spins), &[Field::of(board)], queue, &mut scratch)
}

/// Room to work in, at one depth.
#[derive(Clone, Default)]
struct Ply {
    landings: Landings,
    children: Vec<Field>,
}

/// The sum over `fields`. Siblings are all made before any is looked at, since a vector read of a row
/// that has only just been written stalls the processor.
fn count(generator: Generator, fields: &[Field], queue: &[Kind], scratch: &mut [Ply]) -> u64 {
    let (Some((&kind, queue)), Some((Ply { landings, children }, scratch))) =
        (queue.split_first(), scratch.split_first_mut())
    else {
        return fields.len() as u64;
    };
    let mut total = 0;
    for field in fields {
        generator.find(field, kind, landings);
        if queue.is_empty() {
            total += u64::from(landings.len());
            continue;
        }
        children.clear();
        children.resize(landings.len() as usize, *field);
        let mut unmade = children.iter_mut();
        landings.for_each_mask(|mask| _ = unmade.next().map(|child| child.lock_mask(mask)));
        total += count(generator, children, queue, scratch);
    }
    total
}

#[test]
fn it_gives_the_published_counts_and_none_for_a_piece_that_cannot_appear() {
    let queue = [Kind::I, Kind::O, Kind::L, Kind::J, Kind::S];
    let count = |board: &str, depth| {
        perft(&board.parse().unwrap(), &queue[..depth], Kicks::Srs, Spins::Ignored)
    };
    assert_eq!([1, 2, 3, 4, 5].map(|depth| count("", depth)), [17, 153, 5266, 188_374, 3_497_187]);
    assert_eq!(count(&"....#...../".repeat(20), 1), 0);
    assert_eq!(count(&"##########/".repeat(3), 3), 5266);
}
