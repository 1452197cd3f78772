//! Counts that decide nothing, and that players go by.

use crate::Kind;

/// Those of one well.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Tally {
    /// The cleared rows that held a grey cell.
    pub garbage_cleared: u32,
    /// The rows that were cleared four at a time.
    pub quad_lines: u32,
    /// The rows that were cleared since the last quad.
    pub burn: u32,
    /// The pieces that were locked since the last I.
    pub drought: u32,
    /// The most that there have been.
    pub longest_drought: u32,
}

impl Tally {
    pub(super) fn count(&mut self, kind: Kind, rows: u32, garbage_rows: u32) {
        self.garbage_cleared += garbage_rows;
        (self.quad_lines, self.burn) = match rows {
            4.. => (self.quad_lines + rows, 0),
            _ => (self.quad_lines, self.burn + rows),
        };
        self.drought = if kind == Kind::I { 0 } else { self.drought + 1 };
        self.longest_drought = self.longest_drought.max(self.drought);
    }
}
