//! The move generator. It follows all the positions of a piece at once, as sets of centre cells.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod flood;
mod landings;
mod plane;
#[cfg(test)]
mod tests;

use fourfive_blocks::{Kicks, Kind};

#[cfg(target_arch = "x86_64")]
pub(crate) use self::avx2::Avx2;
pub(crate) use self::flood::forms;
pub(crate) use self::landings::{Landings, corner_of};
use self::plane::{Plane, Words};
use crate::field::Field;

/// With this many empty rows over the stack, the top of a plane acts on no kick that matters.
const HEADROOM: usize = 5;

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
        if has_room::<Words<4>>(field) {
            flood::find::<Words<4>>(self, field, kind, landings);
        } else {
            flood::find::<Words<10>>(self, field, kind, landings);
        }
    }
}

/// Most stacks are low, and a plane that is cut to fit is so much less work.
fn has_room<P: Plane>(field: &Field) -> bool {
    field.height() + HEADROOM <= P::ROWS
}
