//! A contest from the little that has to be kept of it.

use core::time::Duration;

use super::{Contest, Step, Terms};
use crate::{Ending, Outcome};

impl Contest {
    /// Takes `steps` again, each with the time that it took, and spends `thinking` on the next. There
    /// is none if the rules refuse a step, or if it cannot end in `outcome`.
    pub fn restored(
        terms: Terms,
        steps: &[(Step, Duration)],
        thinking: Duration,
        outcome: Option<Outcome>,
    ) -> Option<Self> {
        let mut contest = Self::new(terms);
        for &(step, took) in steps {
            contest.spend(took);
            contest.take(step).ok()?;
        }
        contest.spend(thinking);
        match outcome.map(|outcome| outcome.ending) {
            Some(Ending::Resignation) => {
                contest.resign(contest.holder(outcome?.winner?).opponent())
            }
            Some(Ending::Agreement) => contest.agree_to_draw(),
            Some(Ending::Time) if contest.terms().time.is_none() => contest.lose_on_time(),
            Some(Ending::Time) => contest.spend(Duration::MAX),
            _ => {}
        }
        (contest.game().outcome() == outcome).then_some(contest)
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Contest {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        (self.terms(), self.steps(), self.thinking(), self.game().outcome()).serialize(to)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Contest {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let (terms, steps, thinking, outcome) = <(_, alloc::vec::Vec<_>, _, _)>::deserialize(from)?;
        Self::restored(terms, &steps, thinking, outcome)
            .ok_or_else(|| serde::de::Error::custom("the steps break the rules"))
    }
}
