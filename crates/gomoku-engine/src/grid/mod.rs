//! The engine's board. For every vacant point it knows what a stone of either side would make, and
//! keeps that up to date move by move, so that threats are looked up and never searched for.

mod cell;
mod lines;
mod pattern;
mod renju;
mod shape;
mod tactics;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use fourfive_gomoku::{Game, Point, Position, Rule, Side, Size};

pub(crate) use self::cell::{Cell, CellSet, Direction};
use self::lines::Lines;
use self::pattern::PatternTable;
pub(crate) use self::pattern::{Pattern, Shapes, Threat, ThreatCounts};
pub(crate) use self::shape::Shape;
pub(crate) use self::tactics::Verdict;
use crate::Score;
use crate::weights::{Role, Weights, Worth, layout};

/// What each side would make on one vacant point.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Prospect {
    shapes: [Shapes; 2],
    patterns: [Pattern; 2],
}

/// Totals over the whole board, by side. It is quicker to copy them back than to undo them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Totals {
    key: u64,
    worth: [Worth; 2],
    threats: [ThreatCounts; 2],
    fours: [CellSet; 2],
    near_stones: CellSet,
}

/// The totals while a move is being made, held where the compiler can keep them in registers.
struct Ledger<'a> {
    worth_of: [&'a [Worth; Pattern::CODES]; 2],
    worth: [Worth; 2],
    threats: [ThreatCounts; 2],
    fours: &'a mut [CellSet; 2],
}

impl Ledger<'_> {
    #[inline(always)]
    fn replace(&mut self, cell: Cell, old: [Pattern; 2], new: [Pattern; 2]) {
        for side in 0..2 {
            let (old, new, worth_of) = (old[side], new[side], self.worth_of[side]);
            self.worth[side].replace(worth_of[old.code()], worth_of[new.code()]);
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
    recent: [Option<Cell>; 2],
    changes: usize,
}

#[derive(Clone)]
pub(crate) struct Grid {
    rule: Rule,
    size: Size,
    turn: Side,
    weights: Arc<Weights>,
    roles: [Role; 2],
    tables: [&'static PatternTable; 2],
    lines: Lines,
    vacant: CellSet,
    /// That of a taken point is left as it was, and so is right again once the stone is lifted.
    prospects: Box<[Prospect; Cell::COUNT]>,
    totals: Totals,
    /// The last move, then the one before.
    recent: [Option<Cell>; 2],
    played: Vec<Played>,
    changes: Vec<(Cell, Prospect)>,
}

impl Grid {
    pub(crate) fn new(position: &Position, weights: Arc<Weights>) -> Self {
        let (rule, size) = (position.rule(), position.size());
        let roles = Side::BOTH.map(|side| Role::of(rule, side));
        let mut grid = Self {
            rule,
            size,
            turn: Side::Black,
            weights,
            roles,
            tables: roles.map(|role| PatternTable::of(role == Role::RenjuBlack)),
            lines: Lines::new(rule, size),
            vacant: CellSet::whole_board(size),
            prospects: Box::new([Prospect::default(); Cell::COUNT]),
            // Worth is counted from the empty board's, so the same weights serve every size.
            totals: Totals::default(),
            recent: [None; 2],
            played: Vec::new(),
            changes: Vec::new(),
        };
        for cell in grid.vacant {
            let shapes = Side::BOTH.map(|side| grid.lines.shapes(cell, side));
            let patterns = Side::BOTH.map(|side| grid.pattern_of(shapes[side as usize], side));
            grid.prospects[cell.index()] = Prospect { shapes, patterns };
        }
        for (point, side) in position.board().stones() {
            grid.turn = side;
            grid.settle(Cell::of(point));
        }
        grid.totals.key ^= scramble((1 + rule as u64) << 32 | (size.lines() as u64) << 16);
        Self { turn: position.turn(), recent: [None; 2], ..grid }
    }

    /// As [`new`](Self::new), but knowing the last two moves, near which the next is likely to be.
    pub(crate) fn of_game(game: &Game, weights: Arc<Weights>) -> Self {
        Self::new(game.position(), weights)
            .following(game.moves().iter().filter_map(|mv| mv.point()))
    }

    /// The same grid, told in which order its stones came.
    pub(crate) fn following(self, stones: impl DoubleEndedIterator<Item = Point>) -> Self {
        let mut last_first = stones.rev().map(Cell::of);
        Self { recent: [last_first.next(), last_first.next()], ..self }
    }

    /// Plays a move for good, so that a search can begin from the new position.
    pub(crate) fn settle(&mut self, cell: Cell) {
        self.play(cell);
        self.played.clear();
        self.changes.clear();
    }

    /// Puts a stone of the side to move on the vacant `cell`.
    pub(crate) fn play(&mut self, cell: Cell) {
        let Self { totals, recent, prospects, changes, .. } = self;
        self.played.push(Played { totals: *totals, recent: *recent, changes: changes.len() });
        *recent = [Some(cell), recent[0]];
        totals.key ^= stone_key(cell, self.turn);
        totals.near_stones.insert_around(cell);
        self.vacant.toggle(cell);
        self.lines.toggle(cell, self.turn);
        self.turn = self.turn.opponent();

        let mut ledger = Ledger {
            worth_of: self.roles.map(|role| self.weights.worth(role)),
            worth: totals.worth,
            threats: totals.threats,
            fours: &mut totals.fours,
        };
        // A taken point counts as one that is dead to both sides.
        ledger.replace(cell, prospects[cell.index()].patterns, [Pattern::default(); 2]);
        let (tables, prospects) = (self.tables.map(PatternTable::patterns), &mut **prospects);
        for direction in Direction::ALL {
            let line = self.lines.through(cell, direction);
            for steps in line.vacancies() {
                let neighbour = cell.along(direction, steps);
                let (old, bits) = (prospects[neighbour.index()], line.shape_bits(steps));
                let shapes = [0, 1].map(|side| old.shapes[side].with_bits(direction, bits[side]));
                let patterns = [0, 1].map(|side| tables[side][shapes[side].index()]);
                changes.push((neighbour, old));
                prospects[neighbour.index()] = Prospect { shapes, patterns };
                ledger.replace(neighbour, old.patterns, patterns);
            }
        }
        (totals.worth, totals.threats) = (ledger.worth, ledger.threats);
    }

    /// Takes back the last move played since the grid was made.
    pub(crate) fn undo(&mut self) {
        let (Some(played), Some(cell)) = (self.played.last(), self.recent[0]) else { return };
        for &(changed, old) in &self.changes[played.changes..] {
            self.prospects[changed.index()] = old;
        }
        self.changes.truncate(played.changes);
        (self.totals, self.recent) = (played.totals, played.recent);
        self.played.truncate(self.played.len() - 1);
        self.turn = self.turn.opponent();
        self.lines.toggle(cell, self.turn);
        self.vacant.toggle(cell);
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
        self.size.points().count() - self.vacant.into_iter().count()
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

    pub(crate) fn weights(&self) -> &Weights {
        &self.weights
    }

    /// The last move, then the one before.
    pub(crate) fn recent(&self) -> [Option<Cell>; 2] {
        self.recent
    }

    /// A hash of the rule, the size, the stones and the turn.
    pub(crate) fn key(&self) -> u64 {
        self.totals.key ^ (self.turn as u64).wrapping_neg()
    }

    pub(crate) fn key_after(&self, cell: Cell) -> u64 {
        !self.key() ^ stone_key(cell, self.turn)
    }

    pub(crate) fn vacant(&self) -> CellSet {
        self.vacant
    }

    /// The vacant points near a stone, or all of them if there are no such.
    pub(crate) fn candidates(&self) -> CellSet {
        let near = self.vacant & self.totals.near_stones;
        if near.is_empty() { self.vacant } else { near }
    }

    pub(crate) fn shapes(&self, cell: Cell, side: Side) -> Shapes {
        self.prospects[cell.index()].shapes[side as usize]
    }

    pub(crate) fn pattern(&self, cell: Cell, side: Side) -> Pattern {
        self.prospects[cell.index()].patterns[side as usize]
    }

    pub(crate) fn threat(&self, cell: Cell, side: Side) -> Threat {
        self.pattern(cell, side).threat()
    }

    pub(crate) fn threats(&self, side: Side) -> ThreatCounts {
        self.totals.threats[side as usize]
    }

    /// Where `side` would make a four or better, legally or not.
    pub(crate) fn fours(&self, side: Side) -> CellSet {
        self.totals.fours[side as usize]
    }

    pub(crate) fn pattern_of(&self, shapes: Shapes, side: Side) -> Pattern {
        self.tables[side as usize].patterns()[shapes.index()]
    }

    /// Which move weights apply to `cell`, as one of the [defences](Self::defences) or as a free move.
    #[inline(always)]
    pub(crate) fn move_terms(&self, cell: Cell, is_defending: bool) -> [usize; 4] {
        let patterns = [self.turn, self.turn.opponent()].map(|side| self.pattern(cell, side));
        self.terms_if(cell, patterns, is_defending)
    }

    /// The same, if the mover's pattern and the opponent's were these.
    #[inline(always)]
    pub(crate) fn terms_if(
        &self,
        cell: Cell,
        [own, theirs]: [Pattern; 2],
        is_defending: bool,
    ) -> [usize; 4] {
        let role = self.role(self.turn);
        [
            layout::appeal(role, is_defending, false, own.code()),
            layout::appeal(role, is_defending, true, theirs.code()),
            layout::nearness(is_defending, 0, cell, self.recent[0]),
            layout::nearness(is_defending, 1, cell, self.recent[1]),
        ]
    }

    /// How good the position looks for the side to move, with no search.
    pub(crate) fn evaluate(&self) -> Score {
        let sides = [self.turn, self.turn.opponent()];
        let worth = sides.map(|side| self.totals.worth[side as usize]);
        self.weights.evaluate(self.role(self.turn), worth, sides.map(|side| self.threats(side)))
    }
}

fn stone_key(cell: Cell, side: Side) -> u64 {
    scramble(1 + 2 * cell.index() as u64 + side as u64)
}

/// SplitMix64's mixing step: as good as a table of random keys, and needs no memory.
fn scramble(number: u64) -> u64 {
    let mut bits = number.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}
