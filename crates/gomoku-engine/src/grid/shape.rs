//! What a stone would make along one line, and the table that answers at once.
//!
//! Shapes are defined by recursion, not listed: a four is what one more stone turns into five, a
//! three is what one more turns into a four, and so on. So each rule set only says what five is.

use std::sync::OnceLock;

use fourfive_gomoku::{Rule, Side};

/// What a stone on a vacant point would be part of, along one line. A wide shape can grow in more
/// ways than its plain form.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Shape {
    /// No five can ever pass through the point.
    Dead,
    One,
    OpenOne,
    Two,
    WideTwo,
    OpenTwo,
    WideOpenTwo,
    WidestOpenTwo,
    Three,
    WideThree,
    OpenThree,
    WideOpenThree,
    Four,
    /// A four that no one stone stops.
    OpenFour,
    Five,
    /// For Black in Renju: an overline, or two fours on this one line.
    Foul,
}

impl Shape {
    #[rustfmt::skip]
    const ALL: [Self; 16] = [
        Self::Dead, Self::One, Self::OpenOne, Self::Two, Self::WideTwo, Self::OpenTwo,
        Self::WideOpenTwo, Self::WidestOpenTwo, Self::Three, Self::WideThree, Self::OpenThree,
        Self::WideOpenThree, Self::Four, Self::OpenFour, Self::Five, Self::Foul,
    ];

    /// The shape in the lowest four bits.
    pub(crate) fn from_bits(bits: u16) -> Self {
        Self::ALL[usize::from(bits % 16)]
    }

    pub(crate) fn is_open_three(self) -> bool {
        matches!(self, Self::OpenThree | Self::WideOpenThree)
    }
}

/// What a point holds, in two bits.
pub(super) const VACANT: u64 = 0;
pub(super) const EDGE: u64 = 3;

pub(super) fn stone_bits(side: Side) -> u64 {
    side as u64 + 1
}

/// The farthest point that can bear on a shape: the one just past a row of five.
pub(super) const FARTHEST: usize = 5;

/// The points on one side of the centre, nearest first.
type Arm = [u64; FARTHEST];

/// The shapes of both sides for every way of filling the points around a centre.
pub(super) struct ShapeTable {
    /// How far a stone's effect reaches. Freestyle need not look past the ends of five.
    pub(super) reach: i32,
    /// From an arm's ten bits to its row in `shapes`, and to its column.
    rows: [u32; 1024],
    columns: [u16; 1024],
    /// Black's shape in the low four bits and White's in the high four.
    shapes: Vec<u8>,
}

impl ShapeTable {
    pub(super) fn of(rule: Rule) -> &'static Self {
        const RULES: usize = Rule::CaroOverline as usize + 1;
        static TABLES: [OnceLock<ShapeTable>; RULES] = [const { OnceLock::new() }; RULES];
        TABLES[rule as usize].get_or_init(|| Self::build(rule))
    }

    /// Black's shape and White's, as bits, at the middle of the eleven lowest points of `points`.
    pub(super) fn look_up(&self, points: u64) -> [u16; 2] {
        let row = self.rows[points as usize % 1024] as usize;
        let column = usize::from(self.columns[(points >> 12) as usize % 1024]);
        let both = u16::from(self.shapes[row + column]);
        [both % 16, both / 16]
    }

    fn build(rule: Rule) -> Self {
        let reach = if rule == Rule::Freestyle { FARTHEST - 1 } else { FARTHEST };
        // Nothing lies beyond an edge, so few of the 1,024 spellings are different arms.
        let mut arms: Vec<Arm> = Vec::new();
        let columns: [u16; 1024] = std::array::from_fn(|bits| {
            let mut arm = cut_after(unpack(bits), EDGE);
            arm[reach..].fill(EDGE);
            arms.iter().position(|&known| known == arm).unwrap_or_else(|| {
                arms.push(arm);
                arms.len() - 1
            }) as u16
        });
        let rows = std::array::from_fn(|bits| {
            let mut arm = unpack(bits);
            arm.reverse();
            u32::from(columns[pack(arm)]) * arms.len() as u32
        });
        let mut shapes = vec![0; arms.len() * arms.len()];
        for side in Side::BOTH {
            let known = vec![None; shapes.len()];
            let mut classifier = Classifier { rule, side, ids: &columns, width: arms.len(), known };
            let enemy = stone_bits(side.opponent());
            let seen: Vec<Arm> = arms.iter().map(|&arm| cut_after(arm, enemy)).collect();
            for (row, &behind) in shapes.chunks_mut(arms.len()).zip(&seen) {
                for (both, &ahead) in row.iter_mut().zip(&seen) {
                    *both |= (classifier.shape([behind, ahead]) as u8) << (4 * side as u8);
                }
            }
        }
        Self { reach: reach as i32, rows, columns, shapes }
    }
}

fn unpack(bits: usize) -> Arm {
    std::array::from_fn(|step| (bits as u64) >> (2 * step) & 3)
}

fn pack(arm: Arm) -> usize {
    arm.iter().rev().fold(0, |bits, &point| bits << 2 | point as usize)
}

/// Whatever lies beyond the first `barrier` might as well be off the board.
fn cut_after(mut arm: Arm, barrier: u64) -> Arm {
    if let Some(step) = arm.iter().position(|&point| point == barrier) {
        arm[step + 1..].fill(EDGE);
    }
    arm
}

/// Works out one side's shapes, each only once.
struct Classifier<'a> {
    rule: Rule,
    side: Side,
    ids: &'a [u16; 1024],
    width: usize,
    known: Vec<Option<Shape>>,
}

impl Classifier<'_> {
    fn shape(&mut self, arms: [Arm; 2]) -> Shape {
        let [behind, ahead] = arms.map(|arm| usize::from(self.ids[pack(arm)]));
        let slot = behind * self.width + ahead;
        let shape = self.known[slot].unwrap_or_else(|| self.work_out(arms));
        self.known[slot] = Some(shape);
        shape
    }

    fn work_out(&mut self, arms: [Arm; 2]) -> Shape {
        use Shape::*;
        let (own, enemy) = (stone_bits(self.side), stone_bits(self.side.opponent()));
        let runs = arms.map(|arm| arm.iter().take_while(|&&point| point == own).count());
        let length = 1 + runs[0] + runs[1];
        let can_foul = self.rule == Rule::Renju && self.side == Side::Black;
        if length >= 5 {
            let is_shut_in = || (0..2).all(|arm| arms[arm][runs[arm]] == enemy);
            return match self.rule {
                Rule::Renju if length > 5 && can_foul => Foul,
                Rule::Standard | Rule::Caro if length > 5 => Dead,
                Rule::Caro | Rule::CaroOverline if length == 5 && is_shut_in() => Dead,
                Rule::Freestyle
                | Rule::Standard
                | Rule::Renju
                | Rule::Caro
                | Rule::CaroOverline => Five,
            };
        }
        let grown = self.after_each(arms, own, FARTHEST - 1);
        let ways = |low, high| grown.iter().filter(|&shape| (low..=high).contains(shape)).count();
        let by_ways = |low, high, shapes: &[Shape]| {
            Some(shapes[ways(low, high).checked_sub(1)?.min(shapes.len() - 1)])
        };
        match ways(Five, Five) {
            0 => by_ways(OpenFour, OpenFour, &[OpenThree, WideOpenThree])
                .or(by_ways(Four, Four, &[Three, Three, WideThree]))
                .or(by_ways(
                    OpenThree,
                    WideOpenThree,
                    &[OpenTwo, OpenTwo, WideOpenTwo, WidestOpenTwo],
                ))
                .or(by_ways(Three, WideThree, &[Two, Two, Two, WideTwo]))
                .or(by_ways(OpenTwo, WidestOpenTwo, &[OpenOne]))
                .or(by_ways(Two, WideTwo, &[One]))
                .unwrap_or(Dead),
            2.. if can_foul && length < 4 => Foul,
            // In Caro even two ways to five may fall to one stone, which shuts the row in.
            _ if self.after_each(arms, enemy, FARTHEST).iter().any(|&left| left < Four) => Four,
            _ => OpenFour,
        }
    }

    /// The shape after `stone` is put on each vacant point within `reach` of the centre.
    fn after_each(&mut self, arms: [Arm; 2], stone: u64, reach: usize) -> Vec<Shape> {
        let places = (0..2).flat_map(|arm| (0..reach).map(move |step| (arm, step)));
        let with_stone = |(arm, step): (usize, usize)| {
            let mut arms = arms;
            arms[arm][step] = stone;
            self.shape(arms)
        };
        places.filter(|&(arm, step)| arms[arm][step] == VACANT).map(with_stone).collect()
    }
}
