//! A day of the player's own calendar.

use std::fmt;
use std::str::FromStr;

use jiff::civil::{Date, date};
use jiff::{Span, Timestamp};
use serde::{Deserialize, Serialize};

const FIRST: Date = date(1970, 1, 1);

/// Counted from 1 January 1970. As text it is `YYYY-MM-DD`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub i32);

impl Day {
    /// In the system's time zone.
    pub fn of(instant: Timestamp) -> Self {
        instant.to_zoned_datetime(crate::history::zone(instant)).date().into()
    }

    /// That of its week.
    pub fn monday(self) -> Self {
        // The first day was a Thursday.
        Self(self.0 - (self.0 + 3).rem_euclid(7))
    }

    /// Of its Sprint: the digits of its date, as in 20270101.
    pub fn seed(self) -> u64 {
        self.to_string().replace('-', "").parse().unwrap_or_default()
    }
}

impl From<Date> for Day {
    fn from(date: Date) -> Self {
        Self((date.duration_since(FIRST).as_hours() / 24) as i32)
    }
}

impl FromStr for Day {
    type Err = jiff::Error;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.trim().parse::<Date>().map(Self::from)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let span = Span::new().try_days(self.0).unwrap_or_default();
        FIRST.saturating_add(span).fmt(f)
    }
}

#[test]
fn a_day_is_its_date_and_its_seed() {
    let day: Day = "2027-01-01".parse().unwrap();
    assert_eq!(
        (day, day.seed(), day.monday().to_string()),
        (Day(20_819), 20_270_101, "2026-12-28".into())
    );
    assert!("2027-02-29".parse::<Day>().is_err());
}
