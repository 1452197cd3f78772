//! Reading a player's last games together: which faults are habits, and whether a drill has helped.

use fourfive_common::{Evidence, Habit, Seat};
use fourfive_gomoku::Side;
use fourfive_gomoku_engine::Brief;
use fourfive_jobs::Job;
use fourfive_store::{AnyGame, Drilled, Entry, GameId, GameKind};
use jiff::Timestamp;

use crate::own_seat;

const FEWEST_GAMES: usize = 5;
const FEWEST_GAMES_WITH_IT: usize = 3;
const MOST_FINDINGS: usize = 3;
/// Nothing is said that luck would explain more often than this.
const MOST_LUCK: f64 = 0.02;
/// The same of a drill's effect, for which one test is made and not a dozen.
const MOST_LUCK_IN_A_CHANGE: f64 = 0.05;

/// The share of its occasions at which anyone slips, with no habit of it.
fn usual_slips(habit: Habit) -> f64 {
    match habit {
        Habit::UnblockedFour
        | Habit::UnblockedDiagonal
        | Habit::UnblockedStraight
        | Habit::AllowedFork
        | Habit::MissedFive
        | Habit::MissedOpenFour
        | Habit::MissedFork => 0.08,
        Habit::Holes | Habit::Burying => 0.04,
        Habit::WastedSlot | Habit::Hesitation => 0.01,
        Habit::Finesse => 0.1,
    }
}

/// The last so many are read. A fork comes up in less than every game of Gomoku, so it takes more.
pub const fn most_games_read(kind: GameKind) -> usize {
    match kind {
        GameKind::Blocks => 20,
        GameKind::Gomoku => 40,
    }
}

/// The games of one kind that the coach reads in a `history`, which has the newest first. Each comes
/// with the player's seat in its summary.
pub fn examined_games(history: &[Entry], kind: GameKind) -> impl Iterator<Item = (&Entry, Seat)> {
    let own = history.iter().filter(move |entry| entry.summary.kind() == kind);
    own.filter_map(|entry| Some((entry, own_seat(entry)?))).take(most_games_read(kind))
}

/// What gives the [`Evidence`] of that seat in `game`.
pub fn examination(game: &AnyGame, seat: Seat) -> Job {
    match game {
        AnyGame::Blocks(game) => Job::ExamineBlocks(game.recording().clone(), seat),
        AnyGame::Gomoku(contest) => {
            Job::ExamineGomoku(Brief::of_contest(contest, &[Side::BOTH[seat as usize]]).into())
        }
    }
}

/// A game that a coach has read.
#[derive(Clone, Debug)]
pub struct Examined {
    /// Which.
    pub id: GameId,
    /// When it was played.
    pub at: Timestamp,
    /// What was seen.
    pub evidence: Evidence,
}

/// One fault, over several games.
#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    /// Which.
    pub habit: Habit,
    /// At which the player could have made it.
    pub occasions: u32,
    /// Each game and move at which they did, in the order of the games.
    pub instances: Vec<(GameId, usize)>,
    /// Those that have an instance.
    pub games: usize,
    cost: f32,
}

impl Finding {
    fn of<'a>(habit: Habit, games: impl Iterator<Item = &'a Examined>) -> Self {
        let mut found = Self { habit, occasions: 0, instances: Vec::new(), games: 0, cost: 0.0 };
        for game in games {
            let before = found.instances.len();
            for occasion in game.evidence.iter().filter(|it| it.habit == habit) {
                found.occasions += 1;
                found.instances.extend(occasion.lapse.map(|_| (game.id, occasion.number)));
                found.cost += occasion.lapse.unwrap_or(0.0);
            }
            found.games += usize::from(found.instances.len() > before);
        }
        found
    }

    /// How many instances there are.
    pub fn lapses(&self) -> u32 {
        self.instances.len() as u32
    }

    fn is_habit(&self) -> bool {
        self.games >= FEWEST_GAMES_WITH_IT
            && chance_of_at_least(self.lapses(), self.occasions, usual_slips(self.habit))
                <= MOST_LUCK
    }
}

/// What the coach makes of some games of one kind.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Diagnosis {
    /// How many were read.
    pub games: usize,
    /// The costliest first.
    pub habits: Vec<Finding>,
}

impl Diagnosis {
    /// How many more games it takes before anything is said.
    pub fn games_lacking(&self) -> usize {
        FEWEST_GAMES.saturating_sub(self.games)
    }
}

/// Finds the habits in `games`.
pub fn diagnose(games: &[Examined]) -> Diagnosis {
    let findings = Habit::ALL.into_iter().map(|habit| Finding::of(habit, games.iter()));
    let mut habits =
        Vec::from_iter(findings.filter(|it| games.len() >= FEWEST_GAMES && it.is_habit()));
    habits.sort_by(|a, b| b.cost.total_cmp(&a.cost));
    habits.truncate(MOST_FINDINGS);
    Diagnosis { games: games.len(), habits }
}

/// A habit since its drill was begun.
#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    /// The lapses and the occasions before it.
    pub before: [u32; 2],
    /// In the games since.
    pub since: Finding,
    /// There is no answer while luck would explain either.
    pub has_helped: Option<bool>,
}

impl Change {
    /// That of `habit`, which was `drilled`.
    pub fn of(habit: Habit, drilled: &Drilled, games: &[Examined]) -> Self {
        let later = || games.iter().filter(|game| game.at.as_millisecond() > drilled.at_ms);
        let since = Finding::of(habit, later());
        // Were there no change, a lapse would be as likely at any occasion, before or since.
        let share_before = f64::from(drilled.occasions)
            / (f64::from(drilled.occasions) + f64::from(since.occasions));
        let all = drilled.lapses.saturating_add(since.lapses());
        let has_helped = match () {
            () if later().count() < FEWEST_GAMES => None,
            () if chance_of_at_least(drilled.lapses, all, share_before)
                <= MOST_LUCK_IN_A_CHANGE =>
            {
                Some(true)
            }
            () => since.is_habit().then_some(false),
        };
        Self { before: [drilled.lapses, drilled.occasions], since, has_helped }
    }
}

/// The upper tail of the binomial distribution.
fn chance_of_at_least(hits: u32, tries: u32, chance: f64) -> f64 {
    // In logarithms, since the first term is too small for a float after some thousand tries.
    let (mut log_term, mut below) = (f64::from(tries) * (1.0 - chance).ln(), 0.0);
    for count in 0..hits.min(tries) {
        below += log_term.exp();
        log_term +=
            (f64::from(tries - count) / f64::from(count + 1) * chance / (1.0 - chance)).ln();
    }
    1.0 - below
}

#[cfg(test)]
mod tests {
    use fourfive_common::Occasion;

    use super::*;

    /// A game to a word, a second apart: `x` is a lapse at a diagonal, `y` at a four, and `.` neither.
    fn games(words: &str) -> Vec<Examined> {
        let occasion = |(number, mark)| Occasion {
            habit: if mark == 'y' { Habit::UnblockedFour } else { Habit::UnblockedDiagonal },
            number,
            lapse: (mark != '.').then_some(1.0),
        };
        let game = |(index, word): (i64, &str)| Examined {
            id: GameId(index),
            at: Timestamp::from_second(index).unwrap(),
            evidence: (1..).zip(word.chars()).map(occasion).collect(),
        };
        (1..).zip(words.split(' ')).map(game).collect()
    }

    fn habits(words: &str) -> Vec<Habit> {
        diagnose(&games(words)).habits.iter().map(|it| it.habit).collect()
    }

    #[test]
    fn nothing_is_said_of_few_games_of_one_bad_game_or_of_rare_slips() {
        assert_eq!(habits("xx xx xx xx"), []);
        assert_eq!(habits("xxxxxxx x . . ."), []);
        assert_eq!(habits("x......... x......... x......... .......... .........."), []);
    }

    #[test]
    fn the_costliest_habit_comes_first_with_its_instances() {
        assert_eq!(habits("xy .xy xy y ."), [Habit::UnblockedFour, Habit::UnblockedDiagonal]);
        let found = diagnose(&games("x .x xx . .")).habits.remove(0);
        let instances = [(1, 1), (2, 2), (3, 1), (3, 2)].map(|(id, number)| (GameId(id), number));
        assert_eq!((found.games, found.occasions, found.instances), (3, 7, instances.into()));
    }

    #[test]
    fn a_drill_is_said_to_have_helped_or_not_only_on_enough_later_games() {
        let drilled = Drilled { habit: String::new(), at_ms: 1000, lapses: 8, occasions: 14 };
        let after =
            |words| Change::of(Habit::UnblockedDiagonal, &drilled, &games(words)).has_helped;
        assert_eq!(after("xx ... ... ... ..."), None);
        assert_eq!(after("xx ... ... ... ... ..."), Some(true));
        assert_eq!(after("xx x. x. x. x. .."), Some(false));
        assert_eq!(after("xx . x . . ."), None);
    }

    #[test]
    fn the_tail_is_right_for_few_tries_and_for_many() {
        assert!((chance_of_at_least(2, 3, 0.5) - 0.5).abs() < 1e-12);
        assert!((chance_of_at_least(1001, 10_000, 0.1) - 0.4916).abs() < 1e-3);
    }
}
