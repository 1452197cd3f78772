//! The generator's three steps, for any kind of plane.

use fourfive_blocks::{Kicks, Kind, Rules, Spin};

use super::extent::is_low;
use super::flood::{Flood, to_twins};
use super::plane::Plane;
use super::positions::{Corners, EVERY_CELL, shade_of, union};
use super::{Generator, Landings, Spins};
use crate::field::{Field, ROWS, Rows};

const SPAWN: Rows = {
    let (mut rows, centre) = ([0; ROWS], Rules::MODERN.spawn());
    rows[centre.y as usize] = 1 << centre.x;
    rows
};

/// The plane begins at the row `floor`, below which no piece may be able to get.
#[inline(always)]
pub(super) fn find<P: Plane>(
    generator: Generator,
    field: &Field,
    kind: Kind,
    floor: usize,
    landings: &mut Landings,
) {
    landings.begin::<P>(kind, floor);
    let filled = P::load(&field.rows()[floor..]);
    let corners = Corners::of(P::load(&EVERY_CELL).without(filled));
    let counts_spins = kind == Kind::T && generator.spins == Spins::Counted;
    let is_low = is_low(field, kind);

    // 1. Where the piece fits at all, and where it can get to with no turn near the stack. Most often
    // that is everywhere, and the work is done.
    let shade = if is_low { shade_of(filled) } else { P::load(&EVERY_CELL) };
    let mut flood = Flood::new(shade);
    let mut may_spin = false;
    each!(KIND in [0, 1, 2, 3, 4, 5, 6] => if kind as usize == KIND {
        const FORMS: usize = forms(Kind::ALL[KIND]);
        flood.fit::<KIND>(filled, shade);
        may_spin = counts_spins && !(corners.three() & union(flood.resting)).is_empty();
        if is_low {
            flood.tuck::<FORMS>();
            if !may_spin && flood.is_complete::<FORMS>() {
                return each!(FACING in [0, 1, 2, 3] => if FACING < FORMS {
                    landings.push(flood.reached[FACING] & flood.resting[FACING]);
                });
            }
            if FORMS == 2 {
                flood.step::<2>();
                flood.copy_to_twins::<KIND>();
            }
        }
    });
    let spawn = P::load(&SPAWN[floor..]);
    flood.start = spawn & flood.fits[0];
    if !is_low {
        if generator.may_rise && flood.start.is_empty() {
            flood.start = spawn.shifted(0, 1) & flood.fits[0];
        }
        flood.reached[0] = flood.start;
    }

    // 2. The flood, which stops early if there is nothing left to find.
    if may_spin {
        match generator.kicks {
            Kicks::Srs => flood.run::<false, false, true>(),
            Kicks::SrsPlus => flood.run::<false, true, true>(),
        }
    } else if let Some(foot) = flood.foot_of_window(field.height() - floor) {
        flood.spread_in_window(foot, kind, generator.kicks, is_low);
    } else {
        flood.spread(kind, generator.kicks, is_low);
    }

    // 3. The positions that cannot fall, with those that cover the same cells counted once.
    let mut landed = flood.reached;
    each!(FACING in [0, 1, 2, 3] => landed[FACING] = landed[FACING] & flood.resting[FACING]);
    match kind {
        Kind::O => landings.push(landed[0]),
        Kind::I => landings.push_twins(landed, const { to_twins(Kind::I) }),
        Kind::S | Kind::Z => landings.push_twins(landed, const { to_twins(Kind::S) }),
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
