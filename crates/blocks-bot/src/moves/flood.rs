//! The flood fill. Everything here is inlined and unrolled, so that each shift is a constant and
//! the whole takes on the instruction set of its caller. Closures would not.

use fourfive_blocks::{Board, Cell, Kicks, Kind, Orientation, Piece, Rules, Spin, Turn};

use super::landings::SHAPES;
use super::plane::Plane;
use super::{Generator, Landings, Spins};
use crate::field::{FULL_ROW, Field, ROWS, Rows};

/// Over a stack no higher than this, a new piece can face any way above any column.
const LOW_STACK: usize = 16;

const EVERY_CELL: Rows = [FULL_ROW; ROWS];
const SPAWN: Rows = {
    let (mut rows, centre) = ([0; ROWS], Rules::MODERN.spawn());
    rows[centre.y as usize] = 1 << centre.x;
    rows
};

/// A loop that is sure to be unrolled, with `$name` a constant.
macro_rules! each {
    ($name:ident in [$($value:expr),*] => $body:expr) => {{
        $({
            const $name: usize = $value;
            $body;
        })*
    }};
}

/// Centre cells, by orientation.
type Positions<P> = [P; 4];

#[inline(always)]
pub(super) fn find<P: Plane>(
    generator: Generator,
    field: &Field,
    kind: Kind,
    landings: &mut Landings,
) {
    landings.begin::<P>(kind);
    let free = P::load(&EVERY_CELL).without(P::load(field.rows()));
    let corners = Corners::of(free);
    let counts_spins = kind == Kind::T && generator.spins == Spins::Counted;
    let is_low = field.height() <= LOW_STACK;

    // 1. Where the piece fits at all, and where it can get to with no turn near the stack. Most often
    // that is everywhere, and the work is done.
    let sky = if is_low { under_open_sky(field) } else { free.without(free) };
    let mut flood = Flood::new(sky);
    let mut may_spin = false;
    each!(KIND in [0, 1, 2, 3, 4, 5, 6] => if kind as usize == KIND {
        const FORMS: usize = forms(Kind::ALL[KIND]);
        flood.fit::<KIND>(free, sky);
        may_spin = counts_spins && !(corners.three() & union(flood.resting)).is_empty();
        if is_low {
            flood.tuck::<FORMS>();
            if !may_spin && flood.is_complete::<FORMS>() {
                return each!(FACING in [0, 1, 2, 3] => if FACING < FORMS {
                    landings.push(flood.reached[FACING] & flood.resting[FACING]);
                });
            }
        }
    });
    flood.start = P::load(&SPAWN) & flood.fits[0];
    if !is_low {
        if generator.may_rise && flood.start.is_empty() {
            flood.start = P::load(&SPAWN).shifted(0, 1) & flood.fits[0];
        }
        flood.reached[0] = flood.start;
    }

    // 2. The flood, which stops early if there is nothing left to find.
    match (kind, generator.kicks) {
        (Kind::O, _) => flood.slide::<1>(),
        (Kind::I, Kicks::Srs) => flood.run::<true, false, false>(),
        (Kind::I, _) => flood.run::<true, true, false>(),
        (_, Kicks::Srs) if may_spin => flood.run::<false, false, true>(),
        (_, _) if may_spin => flood.run::<false, true, true>(),
        (_, Kicks::Srs) => flood.run::<false, false, false>(),
        (_, _) => flood.run::<false, true, false>(),
    }

    // 3. The positions that cannot fall, with those that cover the same cells counted once.
    let mut landed = flood.reached;
    each!(FACING in [0, 1, 2, 3] => landed[FACING] = landed[FACING] & flood.resting[FACING]);
    let [north, east, south, west] = landed;
    match kind {
        Kind::O => landings.push(north),
        Kind::I => {
            landings.push(north | south.shifted(-1, 0));
            landings.push(east | west.shifted(0, 1));
        }
        Kind::S | Kind::Z => {
            landings.push(north | south.shifted(0, -1));
            landings.push(east | west.shifted(-1, 0));
        }
        _ if may_spin => {
            for spin in [Spin::None, Spin::Mini, Spin::Full] {
                each!(FACING in [0, 1, 2, 3] => landings.push(landed[FACING] & flood.arrivals(FACING, spin, &corners)));
            }
        }
        _ => each!(FACING in [0, 1, 2, 3] => landings.push(landed[FACING])),
    }
}

/// How many of its orientations differ by more than a shift. They are the first ones.
pub(crate) const fn forms(kind: Kind) -> usize {
    match kind {
        Kind::O => 1,
        Kind::I | Kind::S | Kind::Z => 2,
        Kind::T | Kind::L | Kind::J => 4,
    }
}

/// The positions at which all four cells are in `cells`.
#[inline(always)]
fn room_for<P: Plane, const KIND: usize>(cells: P) -> Positions<P> {
    let mut positions = [cells; 4];
    each!(FACING in [0, 1, 2, 3] => each!(CELL in [0, 1, 2, 3] => {
        let offset = const { SHAPES[KIND][FACING][CELL] };
        positions[FACING] = positions[FACING] & cells.shifted(-offset.x, -offset.y);
    }));
    positions
}

/// The empty cells with nothing above them.
#[inline(always)]
fn under_open_sky<P: Plane>(field: &Field) -> P {
    let mut shade = P::load(field.rows());
    // Together these reach down every distance that a low stack has.
    each!(DEPTH in [1, 2, 4, 8] => shade = shade | shade.shifted(0, -(DEPTH as i8)));
    P::load(&EVERY_CELL).without(shade)
}

#[inline(always)]
fn union<P: Plane>([north, east, south, west]: Positions<P>) -> P {
    north | east | south | west
}

/// One step left, right or down.
#[inline(always)]
fn stepped<P: Plane>(from: P, fits: P) -> P {
    (from.shifted(-1, 0) | from.shifted(1, 0) | from.shifted(0, -1)) & fits
}

/// How far a turn moves the centre at each test, for I or for any piece but I and O.
const fn kicks(is_i: bool, is_plus: bool, facing: usize, quarters: usize) -> Tests {
    let piece =
        Piece { kind: if is_i { Kind::I } else { Kind::T }, orientation: Orientation::ALL[facing] };
    let turn = [Turn::Clockwise, Turn::Half, Turn::Anticlockwise][quarters - 1];
    let (mut tests, mut test) = ([None; 6], 0);
    while test < tests.len() {
        tests[test] =
            if is_plus { Kicks::SrsPlus } else { Kicks::Srs }.centre_shift(piece, turn, test);
        test += 1;
    }
    tests
}

type Tests = [Option<Cell>; 6];

struct Flood<P> {
    /// Where the piece appears, facing north.
    start: P,
    fits: Positions<P>,
    resting: Positions<P>,
    reached: Positions<P>,
    /// Reached by a turn: by one of its first tests, and by one late enough to make a spin full.
    turned: Positions<P>,
    turned_late: Positions<P>,
}

impl<P: Plane> Flood<P> {
    /// With every set empty. Any plane will do, since a plane cannot be made from nothing.
    #[inline(always)]
    fn new(any: P) -> Self {
        let none = [any.without(any); 4];
        let start = none[0];
        Self { start, fits: none, resting: none, reached: none, turned: none, turned_late: none }
    }

    #[inline(always)]
    fn fit<const KIND: usize>(&mut self, free: P, sky: P) {
        (self.fits, self.reached) = (room_for::<P, KIND>(free), room_for::<P, KIND>(sky));
        each!(FACING in [0, 1, 2, 3] => {
            self.resting[FACING] = self.fits[FACING].without(self.fits[FACING].shifted(0, 1));
        });
    }

    /// Whether every place to rest has been reached, in the first so many orientations.
    #[inline(always)]
    fn is_complete<const FORMS: usize>(&self) -> bool {
        difference::<P, FORMS>(self.resting, self.reached).is_empty()
    }

    /// Turns and slides by turns. With `EVERY_TURN`, it also finds each other way into the positions
    /// that it has.
    #[inline(always)]
    fn run<const IS_I: bool, const IS_PLUS: bool, const EVERY_TURN: bool>(&mut self) {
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

    /// Two steps sideways, in the first so many orientations. That gets under most overhangs.
    #[inline(always)]
    fn tuck<const FORMS: usize>(&mut self) {
        each!(FACING in [0, 1, 2, 3, 0, 1, 2, 3] => if FACING < FORMS {
            let from = self.reached[FACING];
            self.reached[FACING] = (from | from.shifted(-1, 0) | from.shifted(1, 0)) & self.fits[FACING];
        });
    }

    #[inline(always)]
    fn step<const FORMS: usize>(&mut self) {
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
    fn arrivals(&self, facing: usize, spin: Spin, corners: &Corners<P>) -> P {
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

/// The centres that are in `all` and not in `some`, in any of the first so many orientations.
#[inline(always)]
fn difference<P: Plane, const FORMS: usize>(all: Positions<P>, some: Positions<P>) -> P {
    let mut lacking = all[0].without(some[0]);
    each!(FACING in [1, 2, 3] => if FACING < FORMS {
        lacking = lacking | all[FACING].without(some[FACING]);
    });
    lacking
}

/// The centres whose corner is solid, clockwise from the upper left.
struct Corners<P>([P; 4]);

impl<P: Plane> Corners<P> {
    #[inline(always)]
    fn of(free: P) -> Self {
        Self([
            free.without(free.shifted(1, -1)),
            free.without(free.shifted(-1, -1)),
            free.without(free.shifted(-1, 1)),
            free.without(free.shifted(1, 1)),
        ])
    }

    /// At least three.
    #[inline(always)]
    fn three(&self) -> P {
        let [a, b, c, d] = self.0;
        a & b & (c | d) | c & d & (a | b)
    }

    #[inline(always)]
    fn beside_nose(&self, facing: usize) -> P {
        self.0[facing] & self.0[(facing + 1) % 4]
    }
}
