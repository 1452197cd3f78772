//! Numbering facts, so that each has a weight or an embedding of its own.

/// The number of one fact.
pub type Feature = u16;

/// The numbers for one sort of fact, which is a few values that each have a range.
#[derive(Clone, Copy)]
pub(super) struct Table<const N: usize> {
    first: usize,
    ranges: [usize; N],
}

impl<const N: usize> Table<N> {
    pub(super) const fn new(ranges: [usize; N]) -> Self {
        Self { first: 0, ranges }
    }

    pub(super) const fn end(self) -> usize {
        let (mut size, mut index) = (1, 0);
        while index < N {
            size *= self.ranges[index];
            index += 1;
        }
        self.first + size
    }

    pub(super) const fn then<const M: usize>(self, ranges: [usize; M]) -> Table<M> {
        Table { first: self.end(), ranges }
    }

    /// A value beyond its range counts as the last within it.
    #[inline(always)]
    pub(super) fn at(self, values: [usize; N]) -> Feature {
        let mut place = 0;
        for (value, range) in values.into_iter().zip(self.ranges) {
            place = place * range + value.min(range - 1);
        }
        (self.first + place) as Feature
    }
}
