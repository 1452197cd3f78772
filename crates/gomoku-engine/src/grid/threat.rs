//! A point's four shapes taken together: the threat that they amount to.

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

    /// A byte for each direction, with the shape in its low half.
    pub(crate) fn spread(self) -> u32 {
        let halves = (u32::from(self.0) | u32::from(self.0) << 8) & 0x00ff_00ff;
        (halves | halves << 4) & 0x0f0f_0f0f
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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Threat {
    #[default]
    None,
    OpenThree,
    DoubleThree,
    /// Renju's overline or double four. This and all after it are fours or better.
    Foul,
    Four,
    /// A four, and a closed three that promises another.
    FourAndMore,
    FourThree,
    /// Or two fours.
    OpenFour,
    Five,
}

impl Threat {
    pub(crate) const COUNT: usize = Self::Five as usize + 1;

    /// Whether the stone would make a four or better, legally or not.
    pub(crate) fn makes_four(self) -> bool {
        self >= Self::Foul
    }
}

/// The threat of every four shapes.
pub(super) struct ThreatTable(Box<[Threat; 1 << 16]>);

impl ThreatTable {
    pub(super) fn of(can_foul: bool) -> &'static Self {
        static FREE: LazyLock<ThreatTable> = LazyLock::new(|| ThreatTable::build(false));
        static BOUND: LazyLock<ThreatTable> = LazyLock::new(|| ThreatTable::build(true));
        if can_foul { &BOUND } else { &FREE }
    }

    /// By [`Shapes::index`].
    pub(super) fn threats(&self) -> &[Threat; 1 << 16] {
        &self.0
    }

    fn build(can_foul: bool) -> Self {
        let threats = Vec::from_iter((0..=u16::MAX).map(|bits| Shapes(bits).threat(can_foul)));
        Self(threats.try_into().expect("there is a threat for every 16 bits"))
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
    const UNITS: [u64; Threat::COUNT] = {
        let (mut units, mut lane) = ([0; Threat::COUNT], 0);
        while lane < Self::COUNTED.len() {
            units[Self::COUNTED[lane] as usize] = 1 << (Self::BITS * lane);
            lane += 1;
        }
        units
    };
    /// More than any [`summary`](Self::summary).
    pub(crate) const SUMMARIES: usize = 64;

    pub(super) fn replace(&mut self, old: Threat, new: Threat) {
        self.0 = self.0 + Self::UNITS[new as usize] - Self::UNITS[old as usize];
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
