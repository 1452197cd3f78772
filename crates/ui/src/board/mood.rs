//! The music of a game of Gomoku.

use std::time::Duration;

use fourfive_gomoku::Contest;
use fourfive_gomoku_engine::Menace;

use crate::sound::{Mood, Tune};

const LONG_GAME: usize = 30;
const TIME_TROUBLE: Duration = Duration::from_secs(20);

/// Music that rose at each threat would be a hint, so it follows only the `marked` ones, and
/// otherwise the length of the game and the clock.
pub(crate) fn mood(contest: &Contest, marked: &[Menace]) -> Mood {
    let is_hurried = contest.clock(contest.actor()).is_some_and(|left| left < TIME_TROUBLE);
    let danger = match marked.first().map(|worst| worst.stones.len()) {
        _ if contest.game().outcome().is_some() => 0,
        Some(4) => 2,
        _ if is_hurried => 2,
        Some(_) => 1,
        None => (contest.game().moves().len() >= LONG_GAME).into(),
    };
    Mood { tune: Tune::Gomoku, danger }
}
