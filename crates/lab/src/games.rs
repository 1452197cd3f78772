//! Self-play games as text, one to a line: the rule, the size, the opening, Black's points, and then
//! for each move what was played, what the search preferred and its score.
//!
//! `freestyle 15 h8i9 0.5 j8/j8/35 g8/k8/-20`

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Error, Result, bail, ensure};
use fourfive_gomoku::{Game, Move, Point, Position, Rule, Size, spell_moves};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Turn {
    pub(crate) played: Point,
    pub(crate) best: Point,
    /// For the side to move.
    pub(crate) score: i32,
}

#[derive(Debug, PartialEq)]
pub(crate) struct SelfPlayed {
    pub(crate) opening: Game,
    pub(crate) black_points: f32,
    pub(crate) turns: Vec<Turn>,
}

impl fmt::Display for SelfPlayed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (start, moves) = (self.opening.start(), spell_moves(self.opening.moves()));
        write!(
            f,
            "{} {} {moves} {}",
            start.rule().name(),
            start.size().lines(),
            self.black_points
        )?;
        self.turns
            .iter()
            .try_for_each(|turn| write!(f, " {}/{}/{}", turn.played, turn.best, turn.score))
    }
}

impl FromStr for SelfPlayed {
    type Err = Error;

    fn from_str(line: &str) -> Result<Self> {
        let [rule, size, moves, points, turns @ ..] =
            &line.split_whitespace().collect::<Vec<_>>()[..]
        else {
            bail!("the line is cut short");
        };
        let rule = Rule::from_name(rule).context("no such rule set")?;
        let mut opening =
            Game::new(Position::new(rule, Size::new(size.parse()?).context("no such size")?));
        opening.play_list(moves)?;
        let mut position = opening.position().clone();
        let mut turn = |word: &str| {
            let [played, best, score] = word.split('/').collect::<Vec<_>>()[..] else {
                bail!("“{word}” is not a turn");
            };
            let point =
                |name| Point::from_name(name).with_context(|| format!("“{name}” is not a point"));
            let turn = Turn { played: point(played)?, best: point(best)?, score: score.parse()? };
            ensure!(position.play(Move::Place(turn.played)).is_ok(), "{played} cannot be played");
            Ok(turn)
        };
        let turns = turns.iter().map(|word| turn(word)).collect::<Result<_>>()?;
        Ok(Self { opening, black_points: points.parse()?, turns })
    }
}

#[test]
fn a_game_reads_back_as_it_was_written_and_a_broken_one_is_refused() {
    let line = "renju 15 h8i9 0.5 j8/j8/35 g8/k8/-20";
    assert_eq!(line.parse::<SelfPlayed>().unwrap().to_string(), line);
    for broken in ["renju 15", "renju 15 h8i9 0.5 j8/j8", "renju 15 h8i9 1 h8/h8/0"] {
        assert!(broken.parse::<SelfPlayed>().is_err(), "{broken}");
    }
}
