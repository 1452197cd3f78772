//! The fitted numbers: what each pattern is worth, and how likely it makes a move.
//!
//! `weights.bin` is written by `fourfive-lab fit`. It holds, as little-endian 16-bit integers, the
//! value weights, the move weights and the scale of winning chances.

use std::sync::{Arc, LazyLock};

use fourfive_gomoku::{Rule, Side};

use crate::Score;
use crate::grid::{Cell, Pattern, ThreatCounts};

/// Whose weights apply. Shapes already say what each rule set lets a line become, so only Renju,
/// where the sides play different games, needs its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Plain,
    RenjuBlack,
    RenjuWhite,
}

impl Role {
    pub(crate) const COUNT: usize = 3;

    pub(crate) fn of(rule: Rule, side: Side) -> Self {
        match (rule, side) {
            (Rule::Renju, Side::Black) => Self::RenjuBlack,
            (Rule::Renju, Side::White) => Self::RenjuWhite,
            _ => Self::Plain,
        }
    }
}

/// What patterns are worth to a side: in the low half if it is to move, and in the high half if it
/// is not. One addition updates both.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Worth(i64);

impl Worth {
    fn new([moving, waiting]: [i16; 2]) -> Self {
        Self((i64::from(waiting) << 32) + i64::from(moving))
    }

    pub(crate) fn replace(&mut self, old: Self, new: Self) {
        self.0 += new.0 - old.0;
    }

    fn moving(self) -> i32 {
        self.0 as i32
    }

    fn waiting(self) -> i32 {
        ((self.0 - i64::from(self.moving())) >> 32) as i32
    }
}

/// Where each weight lies.
pub(crate) mod layout {
    use super::{Cell, Pattern, Role, ThreatCounts};

    const STANDINGS: usize = ThreatCounts::SUMMARIES * ThreatCounts::SUMMARIES;
    pub(crate) const FIRST_STANDING: usize = Role::COUNT * Pattern::CODES * 2;
    pub(crate) const VALUES: usize = FIRST_STANDING + Role::COUNT * STANDINGS;
    /// Gaps of six or more columns or rows are all alike.
    pub(crate) const GAPS: usize = 7;
    pub(crate) const FIRST_NEARNESS: usize = Role::COUNT * 4 * Pattern::CODES;
    pub(crate) const APPEALS: usize = FIRST_NEARNESS + 4 * GAPS * GAPS;

    /// A value weight for a vacant point's pattern.
    #[cfg(feature = "lab")]
    pub(crate) const fn worth(role: Role, code: usize, is_waiting: bool) -> usize {
        (role as usize * Pattern::CODES + code) * 2 + is_waiting as usize
    }

    /// A value weight for the threats on offer to the mover and to the opponent.
    pub(crate) const fn standing(role: Role, [own, theirs]: [usize; 2]) -> usize {
        FIRST_STANDING + role as usize * STANDINGS + own * ThreatCounts::SUMMARIES + theirs
    }

    /// A move weight for the pattern that the move makes, or takes from the opponent.
    pub(crate) const fn appeal(
        role: Role,
        is_defending: bool,
        is_theirs: bool,
        code: usize,
    ) -> usize {
        (role as usize * 4 + is_defending as usize * 2 + is_theirs as usize) * Pattern::CODES + code
    }

    /// A move weight for the gap to the last move (`age` 0) or the one before.
    pub(crate) fn nearness(
        is_defending: bool,
        age: usize,
        cell: Cell,
        recent: Option<Cell>,
    ) -> usize {
        let (columns, rows) = recent.map_or((0, 0), |recent| cell.gap(recent));
        let [columns, rows] = [columns, rows].map(|gap| (gap as usize).min(GAPS - 1));
        FIRST_NEARNESS + ((usize::from(is_defending) * 2 + age) * GAPS + columns) * GAPS + rows
    }
}

pub(crate) struct Weights {
    values: Box<[i16; layout::VALUES]>,
    /// The patterns' values again, by role and code, in the form that is quickest to add.
    worths: Vec<[Worth; Pattern::CODES]>,
    appeals: Box<[i16; layout::APPEALS]>,
    points_per_logit: i16,
}

impl Weights {
    /// Hundreds of value weights are summed, so each is kept finer than a point.
    pub(crate) const STEPS_PER_POINT: i32 = 8;
    /// This much more appeal makes a move e times as likely to be the best.
    pub(crate) const APPEAL_PER_LOGIT: f32 = 128.0;

    pub(crate) fn fitted() -> &'static Arc<Self> {
        static FITTED: LazyLock<Arc<Weights>> = LazyLock::new(|| {
            let weights = Weights::from_bytes(include_bytes!("weights.bin"));
            Arc::new(weights.expect("weights.bin fits the layout"))
        });
        &FITTED
    }

    pub(crate) fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let numbers: Vec<i16> =
            bytes.as_chunks().0.iter().copied().map(i16::from_le_bytes).collect();
        let (&points_per_logit, tables) = numbers.split_last()?;
        let (values, appeals) = tables.split_at_checked(layout::VALUES)?;
        let pairs = values[..layout::FIRST_STANDING].as_chunks().0;
        Some(Self {
            worths: pairs.as_chunks().0.iter().map(|of_role| of_role.map(Worth::new)).collect(),
            values: values.to_vec().try_into().ok()?,
            appeals: appeals.to_vec().try_into().ok()?,
            points_per_logit,
        })
    }

    /// By code.
    pub(crate) fn worth(&self, role: Role) -> &[Worth; Pattern::CODES] {
        &self.worths[role as usize]
    }

    /// Each pair is the mover's, then the opponent's.
    pub(crate) fn evaluate(
        &self,
        role: Role,
        worth: [Worth; 2],
        threats: [ThreatCounts; 2],
    ) -> Score {
        let standing = self.values[layout::standing(role, threats.map(ThreatCounts::summary))];
        let steps = worth[0].moving() + worth[1].waiting() + i32::from(standing);
        Score::estimate(steps / Self::STEPS_PER_POINT)
    }

    /// How much a move with these [terms](crate::grid::Grid::move_terms) looks like the best.
    pub(crate) fn appeal(&self, terms: [usize; 4]) -> i32 {
        terms.into_iter().map(|term| i32::from(self.appeals[term])).sum()
    }

    /// How many points of a search's score multiply the odds of winning by e.
    pub(crate) fn points_per_logit(&self) -> f32 {
        self.points_per_logit.into()
    }
}
