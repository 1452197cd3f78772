//! What counts as five.

use crate::board::Run;

/// A rule set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// Five or more in a row wins.
    #[default]
    Freestyle,
}

impl Rule {
    /// Every rule set.
    pub const ALL: &[Self] = &[Self::Freestyle];

    /// The name on the command line and in files.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Freestyle => "freestyle",
        }
    }

    /// The rule set with that [`name`](Self::name), in any case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|rule| rule.name().eq_ignore_ascii_case(name))
    }

    pub(crate) fn wins(self, run: Run) -> bool {
        match self {
            Self::Freestyle => run.length() >= 5,
        }
    }
}
