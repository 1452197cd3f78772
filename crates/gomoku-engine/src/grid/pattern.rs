//! A point's four shapes taken together: a code for the weights, and the threat that they amount to.

use std::sync::LazyLock;

use super::cell::Direction;
use super::shape::Shape;

/// One side's shapes at a point, four bits to a direction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Shapes(u16);

impl Shapes {
    pub(crate) fn new(shapes: [Shape; 4]) -> Self {
        Self(shapes.iter().rev().fold(0, |bits, &shape| bits << 4 | shape as u16))
    }

    pub(crate) fn along(self, direction: Direction) -> Shape {
        Shape::from_bits(self.0 >> (4 * direction as u16))
    }

    pub(crate) fn with(self, direction: Direction, shape: Shape) -> Self {
        self.with_bits(direction, shape as u16)
    }

    pub(super) fn with_bits(self, direction: Direction, bits: u16) -> Self {
        let shift = 4 * direction as u16;
        Self(self.0 & !(15 << shift) | bits << shift)
    }

    pub(super) fn index(self) -> usize {
        self.0.into()
    }

    pub(crate) fn all(self) -> [Shape; 4] {
        Direction::ALL.map(|direction| self.along(direction))
    }

    pub(super) fn open_threes(self) -> usize {
        self.all().into_iter().filter(|shape| shape.is_open_three()).count()
    }

    /// Numbers the 3,876 ways to choose four shapes, whichever direction each lies in.
    pub(crate) fn code(self) -> usize {
        let mut sorted = self.all().map(|shape| shape as usize);
        sorted.sort_unstable();
        let [a, b, c, d] = sorted;
        a + b * (b + 1) / 2 + c * (c + 1) * (c + 2) / 6 + d * (d + 1) * (d + 2) * (d + 3) / 24
    }

    fn threat(self, can_foul: bool) -> Threat {
        let count = |wanted| self.all().into_iter().filter(|&shape| shape == wanted).count();
        let fours = count(Shape::Four) + count(Shape::OpenFour);
        match (fours, self.open_threes()) {
            _ if count(Shape::Five) > 0 => Threat::Five,
            _ if can_foul && (count(Shape::Foul) > 0 || fours > 1) => Threat::Foul,
            _ if count(Shape::OpenFour) > 0 || fours > 1 => Threat::OpenFour,
            (1, 1..) => Threat::FourThree,
            (1, 0) if count(Shape::Three) + count(Shape::WideThree) > 0 => Threat::FourAndMore,
            (1, 0) => Threat::Four,
            (_, 2..) => Threat::DoubleThree,
            (_, 1) => Threat::OpenThree,
            _ => Threat::None,
        }
    }
}

/// The most that a stone on a point would make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Threat {
    None = 0,
    OpenThree = 1,
    DoubleThree = 2,
    /// Renju's overline or double four. From here on the fourth bit is set, and marks the fours.
    Foul = 8,
    Four = 9,
    /// A four, and a closed three that promises another.
    FourAndMore = 10,
    FourThree = 11,
    /// Or two fours.
    OpenFour = 12,
    Five = 13,
}

impl Threat {
    #[rustfmt::skip]
    const BY_NUMBER: [Self; 16] = [
        Self::None, Self::OpenThree, Self::DoubleThree, Self::None, Self::None, Self::None,
        Self::None, Self::None, Self::Foul, Self::Four, Self::FourAndMore, Self::FourThree,
        Self::OpenFour, Self::Five, Self::None, Self::None,
    ];
}

/// A [code](Shapes::code) and a [`Threat`] in one word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Pattern(u16);

impl Pattern {
    /// More than any code.
    pub(crate) const CODES: usize = 4096;

    pub(crate) fn code(self) -> usize {
        usize::from(self.0) % Self::CODES
    }

    pub(crate) fn threat(self) -> Threat {
        Threat::BY_NUMBER[usize::from(self.0 >> 12)]
    }

    /// Whether the stone would make a four or better, legally or not.
    pub(crate) fn makes_four(self) -> bool {
        self.0 >> 12 >= Threat::Foul as u16
    }
}

/// The pattern of every four shapes.
pub(super) struct PatternTable(Box<[Pattern; 1 << 16]>);

impl PatternTable {
    pub(super) fn of(can_foul: bool) -> &'static Self {
        static FREE: LazyLock<PatternTable> = LazyLock::new(|| PatternTable::build(false));
        static BOUND: LazyLock<PatternTable> = LazyLock::new(|| PatternTable::build(true));
        if can_foul { &BOUND } else { &FREE }
    }

    /// By [`Shapes::index`].
    pub(super) fn patterns(&self) -> &[Pattern; 1 << 16] {
        &self.0
    }

    fn build(can_foul: bool) -> Self {
        let pattern =
            |shapes: Shapes| Pattern((shapes.threat(can_foul) as u16) << 12 | shapes.code() as u16);
        let patterns: Box<[Pattern]> = (0..=u16::MAX).map(Shapes).map(pattern).collect();
        Self(patterns.try_into().expect("there is a pattern for every 16 bits"))
    }
}

/// How many points offer one side each threat, packed so that one addition updates them all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ThreatCounts(u64);

impl ThreatCounts {
    /// Enough to count every point of the largest board.
    const BITS: usize = 9;
    #[rustfmt::skip]
    const COUNTED: [Threat; 7] = [
        Threat::OpenThree, Threat::DoubleThree, Threat::Four, Threat::FourAndMore,
        Threat::FourThree, Threat::OpenFour, Threat::Five,
    ];
    /// What one point adds, by its threat's number.
    const UNITS: [u64; 16] = {
        let (mut units, mut lane) = ([0; 16], 0);
        while lane < Self::COUNTED.len() {
            units[Self::COUNTED[lane] as usize] = 1 << (Self::BITS * lane);
            lane += 1;
        }
        units
    };
    /// More than any [`summary`](Self::summary).
    pub(crate) const SUMMARIES: usize = 64;

    pub(super) fn replace(&mut self, old: Pattern, new: Pattern) {
        let unit = |pattern: Pattern| Self::UNITS[usize::from(pattern.0 >> 12)];
        self.0 = self.0 + unit(new) - unit(old);
    }

    /// Whether some point offers exactly `threat`, which must not be `None` or `Foul`.
    pub(crate) fn has(self, threat: Threat) -> bool {
        self.0 & (Self::UNITS[threat as usize] * ((1 << Self::BITS) - 1)) != 0
    }

    /// Whether some point offers `threat` or better.
    pub(crate) fn reaches(self, threat: Threat) -> bool {
        self.0 >= Self::UNITS[threat as usize]
    }

    /// A bit for each threat short of five that some point offers.
    pub(crate) fn summary(self) -> usize {
        (0..6).fold(0, |bits, lane| bits | usize::from(self.has(Self::COUNTED[lane])) << lane)
    }
}
