//! The flood fill, which spreads from the positions that a piece has reached by every step and turn.

use fourfive_blocks::{Board, Cell, Kicks, Kind, Orientation, Piece, Spin, Turn};

use super::landings::anchor;
use super::plane::Plane;
use super::positions::{Corners, Positions, clear_of, difference, stepped};

/// In one turn, no two of the piece's old place and the places that it tries are more rows apart.
const KICK_ROWS: usize = 3;

/// How far a turn moves the anchor at each test, for I or for any piece but I and O.
const fn kicks(is_i: bool, is_plus: bool, facing: usize, quarters: usize) -> Tests {
    let piece =
        Piece { kind: if is_i { Kind::I } else { Kind::T }, orientation: Orientation::ALL[facing] };
    let turn = [Turn::Clockwise, Turn::Half, Turn::Anticlockwise][quarters - 1];
    let table = if is_plus { Kicks::SrsPlus } else { Kicks::Srs };
    let turned = Piece { orientation: Orientation::ALL[(facing + quarters) % 4], ..piece };
    let (from, to) = (anchor(piece), anchor(turned));
    let (mut tests, mut test) = ([None; 6], 0);
    while test < tests.len() {
        if let Some(by) = table.centre_shift(piece, turn, test) {
            tests[test] = Some(Cell::new(by.x + to.x - from.x, by.y + to.y - from.y));
        }
        test += 1;
    }
    tests
}

/// For I, S and Z: from north to the south that covers the same cells, and from east to that west.
pub(super) const fn to_twins(kind: Kind) -> [Cell; 2] {
    match kind {
        Kind::I => [Cell::new(0, 0); 2],
        _ => [Cell::new(0, 1), Cell::new(1, 0)],
    }
}

type Tests = [Option<Cell>; 6];

pub(super) struct Flood<P> {
    /// Where the piece appears, facing north.
    pub(super) start: P,
    pub(super) fits: Positions<P>,
    pub(super) resting: Positions<P>,
    pub(super) reached: Positions<P>,
    /// Reached by a turn: by one of its first tests, and by one late enough to make a spin full.
    turned: Positions<P>,
    turned_late: Positions<P>,
}

impl<P: Plane> Flood<P> {
    /// With every set empty. Any plane will do, since a plane cannot be made from nothing.
    #[inline(always)]
    pub(super) fn new(any: P) -> Self {
        let none = [any.without(any); 4];
        let start = none[0];
        Self { start, fits: none, resting: none, reached: none, turned: none, turned_late: none }
    }

    #[inline(always)]
    pub(super) fn fit<const KIND: usize>(&mut self, filled: P, shade: P) {
        (self.fits, self.reached) = (clear_of::<P, KIND>(filled), clear_of::<P, KIND>(shade));
        each!(FACING in [0, 1, 2, 3] => {
            self.resting[FACING] = self.fits[FACING].without(self.fits[FACING].shifted(0, 1));
        });
    }

    /// Whether every place to rest has been reached, in the first so many orientations.
    #[inline(always)]
    pub(super) fn is_complete<const FORMS: usize>(&self) -> bool {
        difference::<P, FORMS>(self.resting, self.reached).is_empty()
    }

    /// The lowest row of a window that holds every position still to find, and all that decides
    /// whether a turn leads there. Even on a tall stack these are seldom far apart.
    #[inline(always)]
    pub(super) fn foot_of_window(&self, height: usize) -> Option<usize> {
        if P::ROWS == P::Window::ROWS {
            return None;
        }
        let unreached = difference::<P, 4>(self.fits, self.reached).rows_in_use();
        let end = (unreached.checked_ilog2()? as usize).min(height) + KICK_ROWS + 1;
        let foot = end.saturating_sub(P::Window::ROWS).next_multiple_of(2);
        (foot == 0 || foot + KICK_ROWS <= unreached.trailing_zeros() as usize).then_some(foot)
    }

    #[inline(always)]
    pub(super) fn spread_in_window(&mut self, foot: usize, kind: Kind, kicks: Kicks, is_low: bool) {
        let mut window = Flood::new(self.start.window(0));
        each!(FACING in [0, 1, 2, 3] => {
            window.fits[FACING] = self.fits[FACING].window(foot);
            window.resting[FACING] = self.resting[FACING].window(foot);
            window.reached[FACING] = self.reached[FACING].window(foot);
        });
        window.spread(kind, kicks, is_low);
        each!(FACING in [0, 1, 2, 3] => {
            self.reached[FACING] = self.reached[FACING] | P::from_window(window.reached[FACING], foot);
        });
    }

    /// Reaches every place to rest that can be reached.
    #[inline(always)]
    pub(super) fn spread(&mut self, kind: Kind, kicks: Kicks, is_low: bool) {
        if !is_low {
            self.descend(kind);
            if self.is_complete::<4>() {
                return;
            }
        }
        match (kind, kicks) {
            (Kind::O, _) => self.slide::<1>(),
            (Kind::I, Kicks::Srs) => self.run::<true, false, false>(),
            (Kind::I, Kicks::SrsPlus) => self.run::<true, true, false>(),
            (_, Kicks::Srs) => self.run::<false, false, false>(),
            (_, Kicks::SrsPlus) => self.run::<false, true, false>(),
        }
    }

    /// The usual way down from the spawn, with no loop to leave: sideways, a turn on the spot, sideways
    /// again, a fall and a tuck.
    #[inline(always)]
    fn descend(&mut self, kind: Kind) {
        self.tuck::<1>();
        self.tuck::<1>();
        each!(FROM in [0, 1, 2] => {
            let by = const { kicks(true, false, FROM, 1)[0].expect("every turn has a test") };
            let from = self.reached[FROM];
            let turned = if kind == Kind::I { from.shifted(by.x, by.y) } else { from };
            if kind != Kind::O {
                self.reached[FROM + 1] = turned & self.fits[FROM + 1];
            }
        });
        self.tuck::<4>();
        each!(FACING in [0, 1, 2, 3] => {
            // A Kogge-Stone fill: `open` has the ends of clear falls of each length in turn.
            let mut open = self.fits[FACING];
            each!(DEPTH in [1, 2, 4] => {
                let fallen = self.reached[FACING].shifted(0, -(DEPTH as i8));
                self.reached[FACING] = self.reached[FACING] | fallen & open;
                open = open & open.shifted(0, -(DEPTH as i8));
            });
            let _ = open;
        });
        self.tuck::<4>();
    }

    /// Turns and slides by turns. With `EVERY_TURN`, it also finds each other way into the positions
    /// that it has.
    #[inline(always)]
    pub(super) fn run<const IS_I: bool, const IS_PLUS: bool, const EVERY_TURN: bool>(&mut self) {
        loop {
            let before = self.reached;
            // Most often only one or two orientations have anywhere left to go.
            each!(TO in [0, 1, 2, 3] => if EVERY_TURN || !self.fits[TO].without(before[TO]).is_empty() {
                each!(QUARTERS in [1, 2, 3] => {
                    const FROM: usize = (TO + 4 - QUARTERS) % 4;
                    // But for I, a quarter turn has the same tests from south as from north.
                    let is_shared = !IS_I && QUARTERS != 2 && FROM.is_multiple_of(2);
                    if !is_shared || FROM == 0 {
                        let from = if is_shared { before[0] | before[2] } else { before[FROM] };
                        let tests = const { kicks(IS_I, IS_PLUS, FROM, QUARTERS) };
                        self.turn::<IS_I, EVERY_TURN>(from, TO, tests);
                    }
                });
            });
            self.step::<4>();
            let is_still = difference::<P, 4>(self.reached, before).is_empty();
            if is_still | (!EVERY_TURN && self.is_complete::<4>()) {
                return;
            }
            self.slide::<4>();
        }
    }

    /// For I, S and Z, south and west cover the cells of north and east, and so get as far with no turn.
    #[inline(always)]
    pub(super) fn copy_to_twins<const KIND: usize>(&mut self) {
        let [north, east, south, west] = self.reached;
        let [to_south, to_west] = const { to_twins(Kind::ALL[KIND]) };
        self.reached[2] = south | north.shifted(to_south.x, to_south.y);
        self.reached[3] = west | east.shifted(to_west.x, to_west.y);
    }

    /// Two steps sideways, in the first so many orientations. That gets under most overhangs.
    #[inline(always)]
    pub(super) fn tuck<const FORMS: usize>(&mut self) {
        each!(FACING in [0, 1, 2, 3, 0, 1, 2, 3] => if FACING < FORMS {
            let from = self.reached[FACING];
            self.reached[FACING] = (from | from.shifted(-1, 0) | from.shifted(1, 0)) & self.fits[FACING];
        });
    }

    #[inline(always)]
    pub(super) fn step<const FORMS: usize>(&mut self) {
        each!(FACING in [0, 1, 2, 3] => if FACING < FORMS {
            self.reached[FACING] = self.reached[FACING] | stepped(self.reached[FACING], self.fits[FACING]);
        });
    }

    /// Takes every step left, right and down. One loop serves all orientations, since it is the end of
    /// a loop that costs.
    #[inline(always)]
    fn slide<const FORMS: usize>(&mut self) {
        loop {
            let before = self.reached;
            self.step::<FORMS>();
            if difference::<P, FORMS>(self.reached, before).is_empty() {
                return;
            }
        }
    }

    /// Each position of `from` takes the first of `tests` that fits, and no later one.
    #[inline(always)]
    fn turn<const IS_I: bool, const IS_NOTED: bool>(&mut self, from: P, to: usize, tests: Tests) {
        // Those that have failed so far are carried from each test's place to the next, which is half
        // the work of going back. Only I, or a piece at the ceiling, could leave the plane on the way.
        let is_carried = !IS_I && P::ROWS < Board::HEIGHT;
        let (mut untried, mut at, fits) = (from, Cell::new(0, 0), self.fits[to]);
        let mut tried = [from.without(from); 2];
        each!(TEST in [0, 1, 2, 3, 4, 5] => if let Some(by) = tests[TEST] {
            let moved = untried.shifted(by.x - at.x, by.y - at.y);
            let is_late = usize::from(IS_NOTED && (Kicks::FIRST_LATE_TEST..).contains(&TEST));
            tried[is_late] = tried[is_late] | moved;
            (untried, at) = match is_carried {
                true => (moved.without(fits), by),
                false => (untried.without(fits.shifted(-by.x, -by.y)), at),
            };
        });
        let _ = (untried, at);
        self.reached[to] = self.reached[to] | (tried[0] | tried[1]) & fits;
        if IS_NOTED {
            self.turned[to] = self.turned[to] | tried[0] & fits;
            self.turned_late[to] = self.turned_late[to] | tried[1] & fits;
        }
    }

    /// The positions that a T can come to with `spin`.
    #[inline(always)]
    pub(super) fn arrivals(&self, facing: usize, spin: Spin, corners: &Corners<P>) -> P {
        let (early, late, three) = (self.turned[facing], self.turned_late[facing], corners.three());
        match spin {
            Spin::Full => three & (late | early & corners.beside_nose(facing)),
            Spin::Mini => (three & early).without(corners.beside_nose(facing)),
            Spin::None => {
                let moved = stepped(self.reached[facing], self.fits[facing])
                    | (early | late).without(three);
                if facing == Orientation::North as usize { moved | self.start } else { moved }
            }
        }
    }
}
