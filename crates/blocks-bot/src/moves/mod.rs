//! The move generator. It follows all the positions of a piece at once, as sets of anchor cells.
//!
//! Everything in it is inlined and unrolled, so that each shift is a constant and the whole takes on
//! the instruction set of its caller. Closures would not.

/// A loop that is sure to be unrolled, with `$name` a constant.
macro_rules! each {
    ($name:ident in [$($value:expr),*] => $body:expr) => {{
        $({
            const $name: usize = $value;
            $body;
        })*
    }};
}

#[cfg(target_arch = "x86_64")]
mod avx2;
mod extent;
mod find;
mod flood;
mod landings;
mod plane;
mod positions;
#[cfg(target_feature = "simd128")]
mod simd128;
#[cfg(test)]
mod tests;
#[cfg(not(target_feature = "simd128"))]
mod words;

use fourfive_blocks::{Kicks, Kind};

#[cfg(target_arch = "x86_64")]
pub(crate) use self::avx2::Avx2;
pub(crate) use self::find::forms;
pub(crate) use self::landings::{Landings, corner_of};
use crate::field::Field;

// The planes of sixteen rows and of the whole board that every processor of the target has.
cfg_select! {
    target_feature = "simd128" => {
        type Low = simd128::Vectors<2>;
        type Whole = simd128::Vectors<5>;
    }
    _ => {
        type Low = words::Words<4>;
        type Whole = words::Words<10>;
    }
}

/// Whether it matters how a T came to its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spins {
    /// It is one placement, however it got there.
    Ignored,
    /// It is one for each of no spin, a mini and a full spin that can bring it there.
    Counted,
}

#[derive(Clone, Copy)]
pub(crate) struct Generator {
    kicks: Kicks,
    spins: Spins,
    /// Whether a piece that has no room in its usual place appears one row higher.
    may_rise: bool,
    #[cfg(target_arch = "x86_64")]
    avx2: Option<avx2::Avx2>,
}

impl Generator {
    /// As in a real game.
    pub(crate) fn for_play(kicks: Kicks) -> Self {
        Self { may_rise: true, ..Self::for_perft(kicks, Spins::Counted) }
    }

    pub(crate) fn for_perft(kicks: Kicks, spins: Spins) -> Self {
        Self {
            kicks,
            spins,
            may_rise: false,
            #[cfg(target_arch = "x86_64")]
            avx2: avx2::Avx2::detect(),
        }
    }

    /// Replaces `landings` with the places where `kind` can lock.
    #[inline]
    pub(crate) fn find(self, field: &Field, kind: Kind, landings: &mut Landings) {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = self.avx2
            && avx2.find(self, field, kind, landings)
        {
            return;
        }
        self.find_portably(field, kind, landings);
    }

    fn find_portably(self, field: &Field, kind: Kind, landings: &mut Landings) {
        match extent::floor_for::<Low>(field, kind) {
            Some(floor) => find::find::<Low>(self, field, kind, floor, landings),
            None => find::find::<Whole>(self, field, kind, 0, landings),
        }
    }
}
