//! The engine's board. For every vacant point it knows what a stone of either side would make, and
//! keeps that up to date move by move, so that threats are looked up and never searched for.

mod cell;
mod lines;
mod renju;
#[cfg_attr(not(feature = "lab"), expect(unreachable_pub, reason = "the lab reaches it"))]
pub(crate) mod role;
mod shape;
mod tactics;
#[cfg(test)]
mod tests;
mod threat;

use fourfive_gomoku::{Position, Rule, Side, Size};

pub(crate) use self::cell::{Cell, CellSet, Direction};
use self::lines::Lines;
pub(crate) use self::role::Role;
pub(crate) use self::shape::Shape;
pub(crate) use self::tactics::Verdict;
use self::threat::ThreatTable;
pub(crate) use self::threat::{Shapes, Threat, ThreatCounts};

/// What each side would make on one vacant point.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, align(8))]
pub(crate) struct Patterns {
    pub(crate) shapes: [Shapes; 2],
    pub(crate) threats: [Threat; 2],
}

/// Totals over the whole board, by side. It is quicker to copy them back than to undo them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Totals {
    key: u64,
    stones: usize,
    threats: [ThreatCounts; 2],
    fours: [CellSet; 2],
    near_stones: CellSet,
}

/// The totals while a move is being made, held where the compiler can keep them in registers.
struct Ledger<'a> {
    threats: [ThreatCounts; 2],
    fours: &'a mut [CellSet; 2],
}

impl Ledger<'_> {
    #[inline(always)]
    fn replace(&mut self, cell: Cell, old: [Threat; 2], new: [Threat; 2]) {
        for side in 0..2 {
            let (old, new) = (old[side], new[side]);
            self.threats[side].replace(old, new);
            if old.makes_four() != new.makes_four() {
                self.fours[side].toggle(cell);
            }
        }
    }
}

#[derive(Clone)]
struct Played {
    totals: Totals,
    /// None for a pass.
    cell: Option<Cell>,
    changes: usize,
}

#[derive(Clone)]
pub(crate) struct Grid {
    rule: Rule,
    size: Size,
    turn: Side,
    roles: [Role; 2],
    tables: [&'static ThreatTable; 2],
    lines: Lines,
    vacant: CellSet,
    stones: [CellSet; 2],
    /// That of a taken point is left as it was, and so is right again once the stone is lifted.
    patterns: Box<[Patterns; Cell::COUNT]>,
    totals: Totals,
    played: Vec<Played>,
    changes: Vec<(Cell, Patterns)>,
}

impl Grid {
    pub(crate) fn new(position: &Position) -> Self {
        let (rule, size) = (position.rule(), position.size());
        let roles = Side::BOTH.map(|side| Role::of(rule, side));
        let mut grid = Self {
            rule,
            size,
            turn: Side::Black,
            roles,
            tables: roles.map(|role| ThreatTable::of(role == Role::RenjuBlack)),
            lines: Lines::new(rule, size),
            vacant: CellSet::whole_board(size),
            stones: [CellSet::default(); 2],
            patterns: Box::new([Patterns::default(); Cell::COUNT]),
            totals: Totals::default(),
            played: Vec::new(),
            changes: Vec::new(),
        };
        for cell in grid.vacant {
            let shapes = Side::BOTH.map(|side| grid.lines.shapes(cell, side));
            let threats = Side::BOTH.map(|side| grid.threat_of(shapes[side as usize], side));
            grid.patterns[cell.index()] = Patterns { shapes, threats };
        }
        for (point, side) in position.board().stones() {
            grid.turn = side;
            grid.settle(Cell::of(point));
        }
        grid.totals.key ^= splitmix64((1 + rule as u64) << 32 | (size.lines() as u64) << 16);
        Self { turn: position.turn(), ..grid }
    }

    /// Plays a move for good, so that a search can begin from the new position.
    pub(crate) fn settle(&mut self, cell: Cell) {
        self.play(cell);
        self.forget();
    }

    /// Makes the moves so far final.
    pub(crate) fn forget(&mut self) {
        self.played.clear();
        self.changes.clear();
    }

    /// Gives the turn away. It is undone like any move.
    pub(crate) fn pass(&mut self) {
        self.played.push(Played { totals: self.totals, cell: None, changes: self.changes.len() });
        self.turn = self.turn.opponent();
    }

    pub(crate) fn follows_a_pass(&self) -> bool {
        self.played.last().is_some_and(|played| played.cell.is_none())
    }

    /// Puts a stone of the side to move on the vacant `cell`.
    pub(crate) fn play(&mut self, cell: Cell) {
        let Self { totals, patterns, changes, .. } = self;
        self.played.push(Played { totals: *totals, cell: Some(cell), changes: changes.len() });
        totals.key ^= zobrist_key(cell, self.turn);
        totals.stones += 1;
        totals.near_stones.insert_around(cell);
        self.vacant.toggle(cell);
        self.stones[self.turn as usize].toggle(cell);
        self.lines.toggle(cell, self.turn);
        self.turn = self.turn.opponent();

        let mut ledger = Ledger { threats: totals.threats, fours: &mut totals.fours };
        // A taken point counts as one that is dead to both sides.
        ledger.replace(cell, patterns[cell.index()].threats, [Threat::None; 2]);
        let (tables, patterns) = (self.tables, &mut **patterns);
        for direction in Direction::ALL {
            let line = self.lines.through(cell, direction);
            for steps in line.vacancies() {
                let neighbour = cell.along(direction, steps);
                let (old, bits) = (patterns[neighbour.index()], line.shape_bits(steps));
                let shapes = [0, 1].map(|side| old.shapes[side].with_bits(direction, bits[side]));
                let threats = [0, 1].map(|side| tables[side].threat(shapes[side]));
                changes.push((neighbour, old));
                patterns[neighbour.index()] = Patterns { shapes, threats };
                ledger.replace(neighbour, old.threats, threats);
            }
        }
        totals.threats = ledger.threats;
    }

    /// Takes back the last move played since the grid was made.
    pub(crate) fn undo(&mut self) {
        let Some(played @ &Played { cell, .. }) = self.played.last() else { return };
        for &(changed, old) in &self.changes[played.changes..] {
            self.patterns[changed.index()] = old;
        }
        self.changes.truncate(played.changes);
        self.totals = played.totals;
        self.played.truncate(self.played.len() - 1);
        self.turn = self.turn.opponent();
        let Some(cell) = cell else { return };
        self.lines.toggle(cell, self.turn);
        self.vacant.toggle(cell);
        self.stones[self.turn as usize].toggle(cell);
    }

    /// Looks at the position after `cell` is played.
    pub(crate) fn after<T>(&mut self, cell: Cell, look: impl FnOnce(&mut Self) -> T) -> T {
        self.play(cell);
        let seen = look(self);
        self.undo();
        seen
    }

    /// The number of moves that can be undone.
    pub(crate) fn ply(&self) -> usize {
        self.played.len()
    }

    pub(crate) fn stones(&self) -> usize {
        self.totals.stones
    }

    pub(crate) fn rule(&self) -> Rule {
        self.rule
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    pub(crate) fn turn(&self) -> Side {
        self.turn
    }

    pub(crate) fn role(&self, side: Side) -> Role {
        self.roles[side as usize]
    }

    /// The last of the moves that can be undone, unless it was a pass.
    pub(crate) fn last_move(&self) -> Option<Cell> {
        self.played.last()?.cell
    }

    /// The Zobrist key: a hash of the rule, the size, the stones and the turn.
    pub(crate) fn key(&self) -> u64 {
        self.totals.key ^ (self.turn as u64).wrapping_neg()
    }

    pub(crate) fn key_after(&self, cell: Cell) -> u64 {
        !self.key() ^ zobrist_key(cell, self.turn)
    }

    pub(crate) fn vacant(&self) -> CellSet {
        self.vacant
    }

    pub(crate) fn stones_of(&self, side: Side) -> &CellSet {
        &self.stones[side as usize]
    }

    /// The vacant points near a stone, or all of them if there are no such.
    #[inline(always)]
    pub(crate) fn candidates(&self) -> CellSet {
        let near = self.vacant & self.totals.near_stones;
        if near.is_empty() { self.vacant } else { near }
    }

    pub(crate) fn shapes(&self, cell: Cell, side: Side) -> Shapes {
        self.patterns[cell.index()].shapes[side as usize]
    }

    pub(crate) fn patterns(&self, cell: Cell) -> Patterns {
        self.patterns[cell.index()]
    }

    pub(crate) fn threat(&self, cell: Cell, side: Side) -> Threat {
        self.patterns[cell.index()].threats[side as usize]
    }

    pub(crate) fn threats(&self, side: Side) -> ThreatCounts {
        self.totals.threats[side as usize]
    }

    /// Where `side` would make a four or better, legally or not.
    pub(crate) fn fours(&self, side: Side) -> CellSet {
        self.totals.fours[side as usize]
    }

    pub(crate) fn threat_of(&self, shapes: Shapes, side: Side) -> Threat {
        self.tables[side as usize].threat(shapes)
    }
}

fn zobrist_key(cell: Cell, side: Side) -> u64 {
    splitmix64(1 + 2 * cell.index() as u64 + side as u64)
}

/// SplitMix64's mixing step: as good as a table of random keys, and needs no memory.
fn splitmix64(number: u64) -> u64 {
    let mut bits = number.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}
