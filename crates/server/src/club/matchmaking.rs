//! Quick pairing: who fits whom, and which built-in level stands in for nobody.

use fourfive_common::Level;
use fourfive_protocol::club::Pool;

/// In seconds.
const BOT_AFTER: u64 = 15;
const NEWCOMER: i32 = 1500;

/// Someone who waits.
#[derive(Clone, Copy)]
pub(super) struct Seeker {
    pub(super) pool: Pool,
    pub(super) is_rated: bool,
    pub(super) is_bot: bool,
    pub(super) rating: Option<i32>,
    /// In seconds.
    pub(super) waited: u64,
}

impl Seeker {
    fn rating(self) -> i32 {
        self.rating.unwrap_or(NEWCOMER)
    }

    pub(super) fn window(self) -> u32 {
        (100 + 25 * self.waited).min(5000) as u32
    }

    /// Levels are some 300 points apart, and a newcomer gets the third.
    pub(super) fn computer(self) -> Option<Level> {
        let level = (3 + (self.rating() - NEWCOMER + 150).div_euclid(300)).clamp(1, 8);
        Level::new(level as u8).filter(|_| self.waited >= BOT_AFTER)
    }

    /// Programs meet only programs. A rated seek takes a casual game once it has waited a while.
    fn gap_to(self, other: Self) -> Option<u32> {
        let gap = self.rating().abs_diff(other.rating());
        let agree = self.is_rated == other.is_rated
            || [self, other].iter().all(|it| !it.is_rated || it.waited >= BOT_AFTER / 2);
        let fits = (self.pool, self.is_bot) == (other.pool, other.is_bot) && agree;
        (fits
            && gap <= self.window().min(other.window()).max(self.window().max(other.window()) / 2))
        .then_some(gap)
    }
}

/// Pairs of indices. `seekers` has the longest waiting first, and each takes the nearest that fits.
pub(super) fn pair(seekers: &[Seeker]) -> Vec<[usize; 2]> {
    let (mut is_taken, mut pairs) = (vec![false; seekers.len()], Vec::new());
    for (index, seeker) in seekers.iter().enumerate() {
        let free = (index + 1..seekers.len()).filter(|&other| !is_taken[index] && !is_taken[other]);
        if let Some((_, other)) =
            free.filter_map(|other| Some((seeker.gap_to(seekers[other])?, other))).min()
        {
            is_taken[other] = true;
            pairs.push([index, other]);
        }
    }
    pairs
}

#[test]
fn the_nearest_is_taken_and_the_window_widens() {
    let at = |rating, waited| Seeker {
        pool: Pool::Versus,
        is_rated: true,
        is_bot: false,
        rating: Some(rating),
        waited,
    };
    assert_eq!(pair(&[at(1500, 0), at(1590, 0), at(1450, 0), at(1900, 0)]), [[0, 2]]);
    assert!(pair(&[at(1500, 11), at(1900, 11)]).is_empty());
    assert_eq!(pair(&[at(1500, 12), at(1900, 12)]), [[0, 1]]);
    assert_eq!(pair(&[at(1500, 28), at(1900, 0)]), [[0, 1]], "a long wait counts for half alone");

    let others =
        [Seeker { is_bot: true, ..at(1500, 60) }, Seeker { pool: Pool::ALL[0], ..at(1500, 60) }];
    assert!(pair(&[others[0], others[1], at(1500, 60)]).is_empty());
    let casual = Seeker { is_rated: false, ..at(1500, 0) };
    assert_eq!([0, 7].map(|waited| pair(&[at(1500, waited), casual]).len()), [0, 1]);
    let offered = [at(1500, 14), at(1500, 15), at(600, 15), at(2100, 15), at(4000, 15)];
    assert_eq!(
        offered.map(|it| it.computer().map(Level::number)),
        [None, Some(3), Some(1), Some(5), Some(8)]
    );
}
