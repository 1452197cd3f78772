//! What the puzzles of both games are known by, and how the next is chosen.

use alloc::vec::Vec;

/// What a puzzle teaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[expect(missing_docs, reason = "docs/puzzles.md describes each")]
pub enum Theme {
    Five,
    OpenFour,
    Fork,
    Trap,
    Vcf,
    Vct,
    BlockFour,
    BlockDiagonal,
    BlockStraight,
    PreventFork,
    Stacking,
    TSpin,
    Spin,
    Dig,
    Combo,
    PerfectClear,
}

impl Theme {
    /// The wins, and then the defences.
    pub const GOMOKU: [Self; 10] = [
        Self::Five,
        Self::OpenFour,
        Self::Fork,
        Self::Trap,
        Self::Vcf,
        Self::Vct,
        Self::BlockFour,
        Self::BlockDiagonal,
        Self::BlockStraight,
        Self::PreventFork,
    ];
    /// Those of Blocks.
    pub const BLOCKS: [Self; 6] =
        [Self::Stacking, Self::TSpin, Self::Spin, Self::Dig, Self::Combo, Self::PerfectClear];

    /// Its name in files and in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Five => "five",
            Self::OpenFour => "open-four",
            Self::Fork => "fork",
            Self::Trap => "trap",
            Self::Vcf => "vcf",
            Self::Vct => "vct",
            Self::BlockFour => "block-four",
            Self::BlockDiagonal => "block-diagonal",
            Self::BlockStraight => "block-straight",
            Self::PreventFork => "prevent-fork",
            Self::Stacking => "stacking",
            Self::TSpin => "t-spin",
            Self::Spin => "spin",
            Self::Dig => "dig",
            Self::Combo => "combo",
            Self::PerfectClear => "perfect-clear",
        }
    }

    /// Whether the task is to stop a win, and not to find one.
    pub const fn is_defence(self) -> bool {
        matches!(
            self,
            Self::BlockFour | Self::BlockDiagonal | Self::BlockStraight | Self::PreventFork
        )
    }
}

/// What a built-in puzzle is chosen by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Label {
    /// Its line in its game's list, from 1.
    pub number: u32,
    /// That of a player who should solve it half the time.
    pub rating: u16,
    /// What it teaches.
    pub theme: Theme,
}

/// Which puzzle is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Pick {
    /// That of a day, counted from 1970.
    Daily(i32),
    /// The next in the list of those that are near a rating.
    Near {
        /// The player's.
        rating: u16,
        /// Otherwise any will do.
        theme: Option<Theme>,
        /// The number of the last one.
        after: u32,
    },
    /// Any of those that are near a rating.
    Any {
        /// The one that is wanted.
        rating: u16,
        /// It decides which.
        seed: u32,
    },
}

impl Pick {
    /// A minute or two for most players.
    const DAILY_RATINGS: core::ops::RangeInclusive<u16> = 900..=1700;

    /// Chooses from a `list` whose lines begin with a rating and a theme, and returns the rest of
    /// the line too. Lists are shuffled, so no puzzle comes twice before its like have all come.
    pub fn choose(self, list: &str) -> Option<(Label, &str)> {
        let mut all = Vec::from_iter(labelled(list));
        match self {
            Self::Daily(day) => {
                all.retain(|(it, _)| {
                    Self::DAILY_RATINGS.contains(&it.rating) && !it.theme.is_defence()
                });
                all.get(day.checked_rem_euclid(all.len() as i32)? as usize).copied()
            }
            Self::Near { rating, theme, after } => {
                all.retain(|(it, _)| theme.is_none_or(|theme| theme == it.theme));
                keep_near(&mut all, rating);
                all.into_iter().min_by_key(|(it, _)| (it.number <= after, it.number))
            }
            Self::Any { rating, seed } => {
                keep_near(&mut all, rating);
                all.get(seed.checked_rem(all.len() as u32)? as usize).copied()
            }
        }
    }
}

/// An eighth of them, but no fewer than twenty.
fn keep_near(all: &mut Vec<(Label, &str)>, rating: u16) {
    all.sort_by_key(|(it, _)| it.rating.abs_diff(rating));
    all.truncate((all.len() / 8).max(20));
}

/// Each line of a list of puzzles, as its label and the rest.
pub fn labelled(list: &str) -> impl Iterator<Item = (Label, &str)> {
    (1..).zip(list.lines()).filter_map(|(number, line)| {
        let (rating, (name, rest)) = line
            .split_once(' ')
            .and_then(|(rating, rest)| Some((rating, rest.split_once(' ')?)))?;
        let theme = Theme::GOMOKU.into_iter().chain(Theme::BLOCKS).find(|it| it.name() == name)?;
        Some((Label { number, rating: rating.parse().ok()?, theme }, rest))
    })
}

#[cfg(test)]
mod tests {
    use alloc::format;
    use alloc::string::String;

    use super::*;

    fn list() -> String {
        let theme = |index| if index % 2 == 0 { "vcf" } else { "block-four" };
        (0..400)
            .map(|index| format!("{} {} x\n", 400 + index * 37 % 400 * 5, theme(index)))
            .collect()
    }

    #[test]
    fn a_series_keeps_near_the_rating_and_repeats_only_when_it_has_come_round() {
        let (list, mut seen) = (list(), Vec::new());
        for _ in 0..26 {
            let after = seen.last().copied().unwrap_or(0);
            let pick = Pick::Near { rating: 1500, theme: Some(Theme::Vcf), after };
            let (label, _) = pick.choose(&list).unwrap();
            assert!(label.theme == Theme::Vcf && label.rating.abs_diff(1500) <= 130, "{label:?}");
            seen.push(label.number);
        }
        assert!(seen[..25].is_sorted_by(|a, b| a < b) && seen[25] == seen[0]);
    }

    #[test]
    fn every_day_has_a_win_and_another_than_the_day_before() {
        let list = list();
        let of = |day| Pick::Daily(day).choose(&list).unwrap().0;
        for day in [i32::MIN + 1, -1, 0, 20_819, i32::MAX] {
            assert!(of(day).theme == Theme::Vcf && of(day) != of(day - 1));
        }
    }
}
