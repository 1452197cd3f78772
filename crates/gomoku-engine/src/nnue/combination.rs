//! A point's four shapes taken together, more finely than a threat: two open twos are worth more
//! than the sum of each, and a sum of embeddings could not say so.

use crate::grid::Shapes;

/// The ways to have four shapes of six grades, and one more for all that include a decisive shape.
pub(crate) const COMBINATIONS: usize = 127;

/// By shape: less than a two, a two, an open two, a three, an open three, a four, and decisive.
const GRADES: [u32; 16] = [0, 0, 0, 1, 1, 2, 2, 2, 3, 3, 4, 4, 5, 6, 6, 6];
const DECISIVE: usize = 5_usize.pow(5);

/// What two shapes add to a number whose digits, in base 5, count the shapes of each grade from 1 up.
const TALLIES: [u16; 256] = {
    let (mut tallies, mut pair) = ([0; 256], 0);
    while pair < 256 {
        tallies[pair] = 5_u16.pow(GRADES[pair / 16]) / 5 + 5_u16.pow(GRADES[pair % 16]) / 5;
        pair += 1;
    }
    tallies
};

/// From such a number to its rank among those that can occur.
const RANKS: [u8; DECISIVE + 1] = {
    let (mut ranks, mut tally, mut rank) = ([0; DECISIVE + 1], 0, 0);
    while tally <= DECISIVE {
        ranks[tally] = rank;
        rank +=
            (tally % 5 + tally / 5 % 5 + tally / 25 % 5 + tally / 125 % 5 + tally / 625 <= 4) as u8;
        tally += 1;
    }
    ranks
};

#[inline(always)]
pub(crate) fn combination(shapes: Shapes) -> u8 {
    let tally = TALLIES[shapes.index() % 256] + TALLIES[shapes.index() / 256];
    RANKS[usize::from(tally).min(DECISIVE)]
}

/// The grades of a combination's two best shapes.
pub(super) fn best_grades(combination: u8) -> [u8; 2] {
    let tally = RANKS.partition_point(|&rank| rank <= combination) - 1;
    let of_grade =
        |grade: u8| std::iter::repeat_n(grade, tally / 5_usize.pow(u32::from(grade) - 1) % 5);
    let mut grades = (1..=6).rev().flat_map(of_grade);
    [(); 2].map(|()| grades.next().unwrap_or(0))
}

#[test]
fn only_the_grades_count_and_not_their_directions() {
    use crate::grid::Shape::*;
    let of = |shapes| combination(Shapes::new(shapes));
    assert_eq!(of([OpenTwo, One, WideThree, Dead]), of([Three, Dead, OpenOne, WideOpenTwo]));
    assert_eq!(best_grades(of([OpenTwo, Two, WideThree, Dead])), [3, 2]);
    assert_eq!([of([Dead; 4]), of([Four; 4]), of([Foul; 4])], [0, 125, COMBINATIONS as u8 - 1]);
}
