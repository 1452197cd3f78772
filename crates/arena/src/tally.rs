//! What the results of a match say about the players' strengths.
//!
//! Two games from one start are far from independent: a lopsided one gives each player a win.
//! So the unit of chance is the pair, which is worth 0, ½, 1, 1½ or 2 points.

use std::cmp::Ordering;

/// The results so far, for the first player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Games won.
    pub wins: u32,
    /// Games lost.
    pub losses: u32,
    /// Games drawn.
    pub draws: u32,
    /// How many pairs gave each number of half points.
    pub pairs: [u32; 5],
}

/// A difference in strength, with its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Elo {
    /// The likeliest difference. A clean sweep counts as if half a point had been dropped.
    pub estimate: f64,
    /// The lower end of the interval.
    pub low: f64,
    /// The upper end.
    pub high: f64,
}

/// A sequential probability ratio test, which ends a match as soon as the results show whether the
/// first player is nearer to `elo0` or to `elo1` ahead. It errs one time in twenty each way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprt {
    /// The lead that counts as no gain.
    pub elo0: f64,
    /// The lead that counts as a gain.
    pub elo1: f64,
}

impl Tally {
    /// Counts both games of a pair, each as the first player's points against the second's.
    pub fn add_pair(&mut self, games: [Ordering; 2]) {
        for game in games {
            *match game {
                Ordering::Greater => &mut self.wins,
                Ordering::Less => &mut self.losses,
                Ordering::Equal => &mut self.draws,
            } += 1;
        }
        self.pairs[(2 + games[0] as i32 + games[1] as i32) as usize] += 1;
    }

    /// The number of games.
    pub fn games(&self) -> u32 {
        self.wins + self.losses + self.draws
    }

    /// The first player's share of the points, from 0 to 1. A draw is half a point each.
    pub fn share(&self) -> f64 {
        if self.games() == 0 {
            return 0.5;
        }
        (f64::from(self.wins) + f64::from(self.draws) / 2.0) / f64::from(self.games())
    }

    /// The 95% interval of the [`share`](Self::share).
    pub fn share_interval(&self) -> [f64; 2] {
        [-1.0, 1.0].map(|sign| (self.share() + sign * self.error_of_share()).clamp(0.0, 1.0))
    }

    /// How far the first player is ahead.
    pub fn elo(&self) -> Elo {
        let half_point = 0.5 / f64::from(self.games().max(1));
        let error = self.error_of_share();
        let share = self.share().clamp(half_point, 1.0 - half_point);
        let elo = |share: f64| {
            let share = share.clamp(half_point / 10.0, 1.0 - half_point / 10.0);
            400.0 * (share / (1.0 - share)).log10()
        };
        Elo { estimate: elo(share), low: elo(share - error), high: elo(share + error) }
    }

    fn error_of_share(&self) -> f64 {
        1.96 * self.variance_of_share().sqrt()
    }

    /// A fifth of a pair is added to each kind, so that a few like results do not pass for certainty.
    fn variance_of_share(&self) -> f64 {
        let counts = self.pairs.map(|count| f64::from(count) + 0.2);
        let total: f64 = counts.iter().sum();
        let square = |(half_points, count): (u8, f64)| {
            count * (f64::from(half_points) / 4.0 - self.share()).powi(2)
        };
        (0..).zip(counts).map(square).sum::<f64>() / total / total
    }
}

impl Sprt {
    /// The logarithm of 19: the test ends when the ratio is this far from 0.
    pub const BOUND: f64 = 2.944;

    /// The logarithm of how much likelier the results are under `elo1` than under `elo0`.
    pub fn log_ratio(self, tally: &Tally) -> f64 {
        let [low, high] = [self.elo0, self.elo1].map(|elo| 1.0 / (1.0 + 10f64.powf(-elo / 400.0)));
        (high - low) * (2.0 * tally.share() - low - high) / (2.0 * tally.variance_of_share())
    }

    /// Whether the first player has gained, once that is known.
    pub fn verdict(self, tally: &Tally) -> Option<bool> {
        let ratio = self.log_ratio(tally);
        (ratio.abs() >= Self::BOUND).then_some(ratio > 0.0)
    }
}

#[cfg(test)]
mod tests {
    use super::Ordering::{Equal, Greater, Less};
    use super::*;

    fn tally(pairs: &[([Ordering; 2], usize)]) -> Tally {
        let mut tally = Tally::default();
        for &(games, times) in pairs {
            (0..times).for_each(|_| tally.add_pair(games));
        }
        tally
    }

    #[test]
    fn three_points_in_four_are_191_elo() {
        let elo = tally(&[([Greater, Greater], 50), ([Greater, Less], 50)]).elo();
        assert_eq!([elo.low, elo.estimate, elo.high].map(f64::round), [148.0, 191.0, 240.0]);
    }

    #[test]
    fn a_draw_is_half_a_point_each() {
        let tally = tally(&[([Equal, Equal], 3)]);
        assert_eq!((tally.draws, tally.share(), tally.elo().estimate), (6, 0.5, 0.0));
    }

    #[test]
    fn a_clean_sweep_still_has_a_finite_interval() {
        let elo = tally(&[([Less, Less], 2)]).elo();
        assert!(
            elo.low.is_finite() && elo.low < elo.estimate && elo.estimate < elo.high,
            "{elo:?}"
        );
    }

    #[test]
    fn the_test_waits_for_evidence_and_then_decides_either_way() {
        let sprt = Sprt { elo0: 0.0, elo1: 20.0 };
        let verdict = |won, lost| {
            sprt.verdict(&tally(&[([Greater; 2], won), ([Less; 2], lost), ([Greater, Less], won)]))
        };
        assert_eq!(
            [verdict(3, 0), verdict(200, 140), verdict(400, 400)],
            [None, Some(true), Some(false)]
        );
    }
}
