//! How a second try compares with the first.

/// Both games' coaches answer in these terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Grade {
    /// It is the same move again.
    Same,
    /// It is another, and no better.
    NoBetter,
    /// It is better, and there is better still.
    Better,
    /// It is as good as the coach's own.
    Best,
}
