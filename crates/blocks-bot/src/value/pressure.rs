//! How much garbage has been coming, which tells how much room to keep for more.

/// Rows for each piece, as an average in which older pieces count for less and less.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pressure(f32);

impl Pressure {
    /// What to expect of an opponent who has not been seen yet.
    pub(crate) const ORDINARY: Self = Self(0.3);
    /// That of a strong opponent.
    pub(crate) const HEAVY: Self = Self(0.5);
    pub(super) const GRADES: usize = Self::BOUNDS.len() + 1;

    const BOUNDS: [f32; 7] = [0.02, 0.08, 0.17, 0.28, 0.4, 0.55, 0.75];

    /// After one more piece, under which so many rows rose. The average is over about `memory` pieces.
    pub(crate) fn after(self, rows: u32, memory: f32) -> Self {
        Self(self.0 + (rows as f32 - self.0) / memory)
    }

    pub(crate) fn grade(self) -> usize {
        Self::BOUNDS.iter().filter(|&&bound| self.0 > bound).count()
    }
}
