//! An Elo rating, as the mean of a Bayesian posterior over all ratings.
//!
//! Elo's and Glicko's updates assume that opponents are close. Ours are hundreds of points apart, and
//! their ratings are known, so the posterior can simply be kept on a grid.

use fourfive_common::Level;
use fourfive_gomoku::{Opening, Side};
use jiff::Timestamp;

use crate::{Duel, Ladder};

const SPACING: f32 = 20.0;
const POINTS: usize = 226;
/// The prior lies about the strongest opponent that the player has scored against, and until then
/// about this. Whom one has only lost to says nothing: anyone can lose to the best.
const NEWCOMER: f32 = 400.0;
/// The prior's standard deviation.
const FIRST_DOUBT: f32 = 500.0;
/// Each game leaves so much weight to those before it, so that a rating follows a player who improves.
const MEMORY: f32 = 0.99;

/// A player's strength in one game.
#[derive(Clone, Debug, PartialEq)]
pub struct Rating {
    /// After each rated game, the oldest first. It is never empty.
    pub curve: Vec<(Timestamp, f32)>,
    /// The standard deviation of the last.
    pub deviation: f32,
}

/// The share of the points that Elo expects of a player who is so far ahead.
fn expected_score(lead: f32) -> f32 {
    1.0 / (1.0 + 10f32.powf(-lead / 400.0))
}

impl Rating {
    /// From `duels`, the oldest first.
    pub fn of(duels: impl IntoIterator<Item = Duel>) -> Option<Self> {
        let grid = |index: usize| SPACING * index as f32;
        let (mut log_likelihoods, mut prior_mean, mut prior_weight) =
            ([0.0; POINTS], NEWCOMER, 1.0);
        let mut rating = Self { curve: Vec::new(), deviation: 0.0 };
        for Duel { opponent, won, lost, at, .. } in duels {
            for (index, weight) in log_likelihoods.iter_mut().enumerate() {
                let lead = grid(index) - opponent;
                *weight = MEMORY * *weight
                    + won * expected_score(lead).ln()
                    + lost * expected_score(-lead).ln();
            }
            if won > 0.0 {
                prior_mean = prior_mean.max(opponent);
            }
            prior_weight *= MEMORY;
            let log_weights: [f32; POINTS] = std::array::from_fn(|index| {
                let log_prior = -0.5 * ((grid(index) - prior_mean) / FIRST_DOUBT).powi(2);
                log_likelihoods[index] + prior_weight * log_prior
            });
            let peak = log_weights.iter().copied().fold(f32::MIN, f32::max);
            let weights = log_weights.map(|weight| (weight - peak).exp());
            let mean_of = |figure: &dyn Fn(f32) -> f32| {
                let each = weights.iter().enumerate().map(|(at, weight)| weight * figure(grid(at)));
                each.sum::<f32>() / weights.iter().sum::<f32>()
            };
            let mean = mean_of(&|value| value);
            rating.deviation = mean_of(&|value| (value - mean).powi(2)).sqrt();
            rating.curve.push((at, mean));
        }
        (!rating.curve.is_empty()).then_some(rating)
    }

    /// As it stands.
    pub fn value(&self) -> f32 {
        self.curve[self.curve.len() - 1].1
    }

    /// For a plot: by the day on which each game was played, or by game until they span four weeks.
    pub fn points(&self) -> Vec<(f32, f32)> {
        let days = |at: Timestamp| at.duration_since(self.curve[0].0).as_secs_f32() / 86_400.0;
        let is_long =
            days(self.curve[self.curve.len() - 1].0) >= crate::trend::FEWEST_DAYS_FOR_WEEKS as f32;
        let point = |(index, &(at, value))| (if is_long { days(at) } else { index as f32 }, value);
        self.curve.iter().enumerate().map(point).collect()
    }

    /// What the last game did to it, unless that was the first.
    pub fn last_change(&self) -> Option<f32> {
        self.curve.last_chunk().map(|[before, after]| after.1 - before.1)
    }

    /// The `usual` side, unless no level would hold the player to half the points with it.
    pub fn matched_side(&self, usual: Side, opening: Opening) -> Side {
        let hardest = |side| Ladder::of_gomoku(side, opening).rating(Level::HIGHEST);
        if hardest(usual) < self.value().min(hardest(Side::White)) { Side::White } else { usual }
    }

    /// The next opponent of a player who is to win half the time. Between two levels, each comes
    /// as often as that takes.
    pub fn matched_level(&self, ladder: Ladder) -> Level {
        let score = |level| expected_score(self.value() - ladder.rating(level));
        let easier = Level::ALL.into_iter().rfind(|&level| score(level) >= 0.5);
        let Some((easier, harder)) = easier.and_then(|level| Some((level, level.offset(1)?)))
        else {
            return easier.unwrap_or(Level::LOWEST);
        };
        let share_of_harder = (score(easier) - 0.5) / (score(easier) - score(harder));
        // The golden ratio spreads them evenly, and the next is known before it is played.
        let turn = (self.curve.len() as f64 * std::f64::consts::GOLDEN_RATIO).fract() as f32;
        if turn < share_of_harder { harder } else { easier }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn duel(number: u8, won: f32) -> Duel {
        let level = Level::new(number).unwrap();
        let opponent = Ladder::of_blocks().rating(level);
        Duel { level, opponent, won, lost: 1.0 - won, at: Timestamp::UNIX_EPOCH }
    }

    #[test]
    fn three_wins_in_four_are_worth_191_points_and_the_doubt_shrinks() {
        let rated =
            |games| Rating::of((0..games).map(|it| duel(3, f32::from(it % 4 != 1)))).unwrap();
        assert!((rated(200).value() - 1691.0).abs() < 15.0, "{}", rated(200).value());
        assert!(rated(4).deviation > 2.0 * rated(40).deviation);
        assert_eq!(Rating::of([]), None);
    }

    #[test]
    fn to_lose_to_the_best_earns_nothing_but_to_beat_them_does() {
        for level in Level::ALL {
            let [lost, won] =
                [0.0, 1.0].map(|won| Rating::of([duel(level.number(), won)]).unwrap());
            assert!(lost.value() < 600.0, "{level}: {}", lost.value());
            assert!(won.value() > Ladder::of_blocks().rating(level), "{level}: {}", won.value());
        }
        let after_a_dare = Rating::of([duel(8, 0.0), duel(1, 1.0)]).unwrap();
        assert!(after_a_dare.value() < 1000.0, "{}", after_a_dare.value());
    }

    #[test]
    fn a_win_never_lowers_it_nor_a_loss_raises_it_by_more_than_a_point() {
        let duels = (0..300u32).map(|it| duel(1 + (it * it % 3) as u8, f32::from(it * 7 % 5 < 3)));
        let curve = Rating::of(duels.clone()).unwrap().curve;
        for (pair, duel) in curve.windows(2).zip(duels.skip(1)) {
            assert!((pair[1].1 - pair[0].1) * (duel.won - duel.lost) > -1.0, "{pair:?} {duel:?}");
        }
    }

    #[test]
    fn it_follows_a_player_who_improves_and_stays_finite_at_both_ends() {
        let rising = (0..600).map(|it| duel(if it < 300 { 2 } else { 3 }, f32::from(it % 2 == 0)));
        assert!(Rating::of(rising).unwrap().value() > 1440.0);
        for (level, won) in [(Level::LOWEST, 0.0), (Level::HIGHEST, 1.0)] {
            let rating = Rating::of(vec![duel(level.number(), won); 2000]).unwrap();
            assert!((0.0..=4500.0).contains(&rating.value()));
            assert_eq!(rating.matched_level(Ladder::of_blocks()), level);
        }
    }

    #[test]
    fn one_who_beats_every_level_as_black_is_matched_as_white_unless_an_opening_rule_evens_it() {
        let side = |value, opening| {
            let rating = Rating { curve: vec![(Timestamp::UNIX_EPOCH, value)], deviation: 0.0 };
            rating.matched_side(Side::Black, opening)
        };
        assert_eq!([1700.0, 1800.0].map(|it| side(it, Opening::Free)), Side::BOTH);
        assert_eq!(side(4000.0, Opening::Swap2), Side::Black);
    }

    #[test]
    fn between_two_levels_the_matched_opponents_are_beaten_half_the_time() {
        for value in [1000.0, 1100.0, 1250.0, 1480.0] {
            let score = |games| {
                let rating =
                    Rating { curve: vec![(Timestamp::UNIX_EPOCH, value); games], deviation: 0.0 };
                expected_score(
                    value - Ladder::of_blocks().rating(rating.matched_level(Ladder::of_blocks())),
                )
            };
            let mean = (1..=30).map(score).sum::<f32>() / 30.0;
            assert!((mean - 0.5).abs() < 0.03, "{value}: {mean}");
        }
    }
}
