//! How a player's Sprints have gone, week by week.

use std::collections::BTreeMap;

use fourfive_blocks::{Mode, Rules};
use fourfive_store::{Day, Entry, Summary};

use crate::Feats;

/// Until the games span so many days, each day has a point of its own.
pub(crate) const FEWEST_DAYS_FOR_WEEKS: i32 = 28;

/// A figure of 40-line Sprints under the modern rules, which are alike enough to compare.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trend {
    /// In seconds.
    SprintTime,
    /// PPS.
    Speed,
    /// The share of pieces that took no key too many, in percent.
    Finesse,
}

/// The seconds of a Sprint of 40 lines that counts as a result.
pub(crate) fn sprint_seconds(entry: &Entry, feats: &Feats) -> Option<f32> {
    let Summary::Blocks { category, time, .. } = entry.summary else { return None };
    let is_usual =
        (category.mode, category.goal, category.rules) == (Mode::Sprint, 40, Rules::MODERN);
    (is_usual && feats.has_result).then(|| time.as_secs_f64() as f32)
}

impl Trend {
    /// All three.
    pub const ALL: [Self; 3] = [Self::SprintTime, Self::Speed, Self::Finesse];

    /// Its name in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::SprintTime => "sprint_seconds",
            Self::Speed => "pps",
            Self::Finesse => "finesse_percent",
        }
    }

    /// The median of each week that has a game, by its Monday, the earliest first.
    pub fn points<'a>(
        self,
        games: impl Iterator<Item = (&'a Entry, &'a Feats)>,
    ) -> Vec<(Day, f32)> {
        let figure = |(entry, feats): (&Entry, &Feats)| {
            let (seconds, own) = (sprint_seconds(entry, feats)?, feats.performance);
            let value = match self {
                Self::SprintTime => seconds,
                Self::Speed => own.pieces_per_second() as f32,
                Self::Finesse => {
                    100.0 - 100.0 * own.finesse_faults as f32 / own.pieces.max(1) as f32
                }
            };
            Some((Day::of(entry.played_at), value))
        };
        medians(games.filter_map(figure).collect())
    }
}

fn medians(all: Vec<(Day, f32)>) -> Vec<(Day, f32)> {
    let days = || all.iter().map(|(day, _)| day.0);
    let is_long =
        days().max().zip(days().min()).is_some_and(|(a, b)| a - b >= FEWEST_DAYS_FOR_WEEKS);
    let mut spans = BTreeMap::<Day, Vec<f32>>::new();
    for &(day, value) in &all {
        spans.entry(if is_long { day.monday() } else { day }).or_default().push(value);
    }
    let median = |mut values: Vec<f32>| {
        values.sort_by(f32::total_cmp);
        f32::midpoint(values[(values.len() - 1) / 2], values[values.len() / 2])
    };
    spans.into_iter().map(|(day, values)| (day, median(values))).collect()
}

#[test]
fn days_become_weeks_once_the_games_span_four_of_them() {
    let day = |text: &str| text.parse::<Day>().unwrap();
    let [monday, sunday, later] = ["2026-06-01", "2026-06-07", "2026-07-01"].map(day);
    let mut games = vec![(sunday, 90.0), (monday, 50.0), (monday, 60.0)];
    assert_eq!(medians(games.clone()), [(monday, 55.0), (sunday, 90.0)]);
    games.push((later, 40.0));
    assert_eq!(medians(games), [(monday, 60.0), (day("2026-06-29"), 40.0)]);
}
