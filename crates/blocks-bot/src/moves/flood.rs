//! The flood fill. Everything here is inlined and unrolled, so that each shift is a constant and
//! the whole takes on the instruction set of its caller. Closures would not.

use fourfive_blocks::{Cell, Kicks, Kind, Orientation, Piece, Rules, Spin, Turn};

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
    // 1. Where the piece fits at all, and where it can get to with no turn near the stack.
    let free = P::load(&EVERY_CELL).without(P::load(field.rows()));
    let nothing = free.without(free);
    let fits = room_for(kind, free);
    let mut start = P::load(&SPAWN) & fits[0];
    let reached = match field.height() <= LOW_STACK {
        true => room_for(kind, under_open_sky(field)),
        false => {
            if generator.may_rise && start.is_empty() {
                start = P::load(&SPAWN).shifted(0, 1) & fits[0];
            }
            [start, nothing, nothing, nothing]
        }
    };
    let mut flood = Flood {
        start,
        fits,
        resting: fits,
        reached,
        turned: [nothing; 4],
        turned_late: [nothing; 4],
    };
    each!(FACING in [0, 1, 2, 3] => flood.resting[FACING] = fits[FACING].without(fits[FACING].shifted(0, 1)));

    // 2. The flood, which stops early if there is nothing left to find.
    let counts_spins = kind == Kind::T && generator.spins == Spins::Counted;
    let corners = Corners::of(free);
    let may_spin = counts_spins && !(corners.three() & union(flood.resting)).is_empty();
    match (kind, generator.kicks) {
        (Kind::O, _) => flood.slide(),
        (Kind::I, Kicks::Srs) => flood.run::<true, false, false>(),
        (Kind::I, _) => flood.run::<true, true, false>(),
        (_, Kicks::Srs) if may_spin => flood.run::<false, false, true>(),
        (_, _) if may_spin => flood.run::<false, true, true>(),
        (_, Kicks::Srs) => flood.run::<false, false, false>(),
        (_, _) => flood.run::<false, true, false>(),
    }

    // 3. The positions that cannot fall, with those that cover the same cells counted once.
    landings.begin::<P>(kind);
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

/// The positions at which all four cells are in `cells`.
#[inline(always)]
fn room_for<P: Plane>(kind: Kind, cells: P) -> Positions<P> {
    let mut positions = [cells; 4];
    each!(KIND in [0, 1, 2, 3, 4, 5, 6] => if kind as usize == KIND {
        each!(FACING in [0, 1, 2, 3] => each!(CELL in [0, 1, 2, 3] => {
            const OFFSET: Cell = SHAPES[KIND][FACING][CELL];
            positions[FACING] = positions[FACING] & cells.shifted(-OFFSET.x, -OFFSET.y);
        }));
    });
    positions
}

/// The empty cells with nothing above them.
#[inline(always)]
fn under_open_sky<P: Plane>(field: &Field) -> P {
    let mut shade = P::load(field.rows());
    // Together these reach down every distance that a low stack has.
    each!(DEPTH in [1, 2, 4, 4, 4] => shade = shade | shade.shifted(0, -(DEPTH as i8)));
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

/// How far a turn moves the centre at the given test, for I or for any piece but I and O.
const fn kick(
    is_i: bool,
    is_plus: bool,
    facing: usize,
    quarters: usize,
    test: usize,
) -> Option<Cell> {
    let piece =
        Piece { kind: if is_i { Kind::I } else { Kind::T }, orientation: Orientation::ALL[facing] };
    let turn = [Turn::Clockwise, Turn::Half, Turn::Anticlockwise][quarters - 1];
    if is_plus { Kicks::SrsPlus } else { Kicks::Srs }.centre_shift(piece, turn, test)
}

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
    /// With `EVERY_TURN`, it also finds each other way into the positions that it has.
    #[inline(always)]
    fn run<const IS_I: bool, const IS_PLUS: bool, const EVERY_TURN: bool>(&mut self) {
        loop {
            self.slide();
            if !EVERY_TURN && difference(self.resting, self.reached).is_empty() {
                return;
            }
            let before = self.reached;
            each!(FACING in [0, 1, 2, 3] => each!(QUARTERS in [1, 2, 3] => {
                const TO: usize = (FACING + QUARTERS) % 4;
                // Each position takes the first test that fits, and no later one.
                let mut untried = before[FACING];
                each!(TEST in [0, 1, 2, 3, 4, 5] => {
                    if let Some(by) = const { kick(IS_I, IS_PLUS, FACING, QUARTERS, TEST) } {
                        self.turn::<EVERY_TURN>(&mut untried, TO, by, TEST);
                    }
                });
            }));
            if difference(self.reached, before).is_empty() {
                return;
            }
        }
    }

    /// Takes every step left, right and down. One loop for all four orientations, since it is the
    /// end of a loop that costs.
    #[inline(always)]
    fn slide(&mut self) {
        let (mut new, mut unreached) = (self.reached, self.fits);
        each!(FACING in [0, 1, 2, 3] => unreached[FACING] = unreached[FACING].without(new[FACING]));
        loop {
            each!(FACING in [0, 1, 2, 3] => {
                new[FACING] = stepped(new[FACING], unreached[FACING]);
                unreached[FACING] = unreached[FACING].without(new[FACING]);
            });
            if union(new).is_empty() {
                break;
            }
        }
        each!(FACING in [0, 1, 2, 3] => self.reached[FACING] = self.fits[FACING].without(unreached[FACING]));
    }

    /// Moves those of `untried` that pass one kick test.
    #[inline(always)]
    fn turn<const IS_NOTED: bool>(&mut self, untried: &mut P, to: usize, by: Cell, test: usize) {
        let arrived = untried.shifted(by.x, by.y) & self.fits[to];
        *untried = untried.without(self.fits[to].shifted(-by.x, -by.y));
        self.reached[to] = self.reached[to] | arrived;
        if IS_NOTED {
            let turned = if test < Kicks::FIRST_LATE_TEST {
                &mut self.turned
            } else {
                &mut self.turned_late
            };
            turned[to] = turned[to] | arrived;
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

/// The centres that are in `all` and not in `some`, whichever way they face.
#[inline(always)]
fn difference<P: Plane>(mut all: Positions<P>, some: Positions<P>) -> P {
    each!(FACING in [0, 1, 2, 3] => all[FACING] = all[FACING].without(some[FACING]));
    union(all)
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
