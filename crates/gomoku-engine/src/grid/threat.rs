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

    pub(crate) fn index(self) -> usize {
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

/// The threat of every four shapes. It is looked up by two pairs, so that it fits the fastest cache.
pub(super) struct ThreatTable {
    /// From two shapes to one number for all pairs that count alike.
    pairs: [u8; 256],
    threats: [[Threat; 32]; 32],
}

impl ThreatTable {
    pub(super) fn of(can_foul: bool) -> &'static Self {
        static FREE: LazyLock<ThreatTable> = LazyLock::new(|| ThreatTable::build(false));
        static BOUND: LazyLock<ThreatTable> = LazyLock::new(|| ThreatTable::build(true));
        if can_foul { &BOUND } else { &FREE }
    }

    #[inline(always)]
    pub(super) fn threat(&self, shapes: Shapes) -> Threat {
        let [low, high] =
            shapes.0.to_le_bytes().map(|pair| usize::from(self.pairs[usize::from(pair)]) % 32);
        self.threats[low][high]
    }

    fn build(can_foul: bool) -> Self {
        // Twos make no threat, and it does not matter whether a three is wide.
        let kind = |shape: usize| [0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 2, 3, 4, 5, 6][shape];
        let pairs: [u8; 256] = std::array::from_fn(|pair| {
            let [a, b]: [u8; 2] = [kind(pair / 16), kind(pair % 16)];
            a.max(b) * (a.max(b) + 1) / 2 + a.min(b)
        });
        let example = |class: usize| {
            pairs.iter().position(|&own| usize::from(own) == class).unwrap_or(0) as u16
        };
        let row = |low| {
            std::array::from_fn(|high| Shapes(example(low) | example(high) << 8).threat(can_foul))
        };
        Self { pairs, threats: std::array::from_fn(row) }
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

#[test]
fn the_table_has_the_threat_of_every_four_shapes() {
    for (can_foul, shapes) in
        [false, true].into_iter().flat_map(|it| (0..=u16::MAX).map(move |bits| (it, Shapes(bits))))
    {
        assert_eq!(ThreatTable::of(can_foul).threat(shapes), shapes.threat(can_foul));
    }
}
