//! The puzzles that come with Fourfive, and what makes a position one of them.

use std::fmt;

use fourfive_common::{Habit, Label, Pick, Theme, labelled};
use fourfive_gomoku::{Move, Point, Position, parse_moves};

use super::habits::threatened;
use super::shapes::{fours_through, with_stone};
use super::{Fork, Puzzle, Win};
use crate::grid::{Cell, Grid, Verdict};
use crate::{Engine, Limits, Solution};

/// Made by `lab puzzles`.
const LIST: &str = include_str!("puzzles.txt");
const NODES_FOR_A_PROOF: u64 = 15_000;
/// A win that is claimed to be the quickest, or a defence that is claimed to hold, stands up to this.
const NODES_FOR_A_CHECK: u64 = 40_000;
const LONGEST_WIN: usize = 9;
const MOST_DEFENCES: usize = 3;
/// A defence that leaves lower chances than these would be no answer.
const LEAST_CHANCE: f32 = 0.15;

/// A built-in puzzle. As text it is the rating, the theme, the answers, and then the [`Puzzle`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct ListedPuzzle {
    /// What it is chosen by.
    pub label: Label,
    /// A first move that wins or, in a defence, every move that is not proved to lose.
    pub answers: Vec<Point>,
    /// A defence is one move long.
    pub puzzle: Puzzle,
}

impl ListedPuzzle {
    /// In the list's order.
    pub fn all() -> impl Iterator<Item = Self> {
        labelled(LIST).filter_map(Self::read)
    }

    /// There is none for a theme of Blocks.
    pub fn pick(pick: Pick) -> Option<Self> {
        Self::read(pick.choose(LIST)?)
    }

    fn read((label, rest): (Label, &str)) -> Option<Self> {
        let (answers, puzzle) = rest.split_once(' ')?;
        let answers = parse_moves(answers).ok()?.into_iter().filter_map(Move::point).collect();
        Some(Self { label, answers, puzzle: Puzzle::from_text(puzzle)? })
    }
}

impl fmt::Display for ListedPuzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let answers = String::from_iter(self.answers.iter().map(Point::to_string));
        write!(f, "{} {} {answers} {}", self.label.rating, self.label.theme.name(), self.puzzle)
    }
}

impl Engine {
    /// The puzzle of winning in `position`, if the solver proves a win that is not too long.
    pub fn win_puzzle(&mut self, position: &Position) -> Option<ListedPuzzle> {
        let win = self.prove(position, &Limits::nodes(NODES_FOR_A_PROOF))?;
        let quiet = quiet_moves(position, &win);
        let theme = match (win.fork, win.moves()) {
            (_, moves) if moves > LONGEST_WIN => return None,
            (Fork::Five, _) => Theme::Five,
            (Fork::OpenFour, _) => Theme::OpenFour,
            (Fork::Trap(..), _) => Theme::Trap,
            (_, ..=3) => Theme::Fork,
            _ if quiet == 0 => Theme::Vcf,
            _ => Theme::Vct,
        };
        // A move that is no four leaves the defender a choice, and is harder to see past.
        let effort = 400.0 * (win.moves() as f32).log2() + 110.0 * quiet as f32;
        Some(self.listed(position, win.moves(), theme, vec![win.first()], 250.0 + effort))
    }

    /// Whether no quicker win than the stated one is in plain sight.
    pub fn is_quickest(&mut self, puzzle: &Puzzle) -> bool {
        let score = self.evaluation(&puzzle.position, &Limits::nodes(NODES_FOR_A_CHECK)).score;
        score.is_win() && score.moves_to_five() >= Some(2 * puzzle.moves - 1)
    }

    /// What a defence in `position` would be about, if the opponent threatens anything.
    pub fn defence_theme(position: &Position) -> Option<Theme> {
        let mut grid = Grid::new(position);
        let is_free_to_defend = matches!(grid.verdict(), Verdict::Open | Verdict::Block(_));
        threatened(&mut grid)
            .filter(|_| is_free_to_defend)
            .and_then(|(habit, _)| Habit::theme(habit))
    }

    /// The puzzle of defending in `position`, if all but a few moves are proved to lose.
    pub fn defence_puzzle(&mut self, position: &Position) -> Option<ListedPuzzle> {
        let (theme, side, mut answers) = (Self::defence_theme(position)?, position.turn(), vec![]);
        for point in position.size().points() {
            let Some(after) = with_stone(position, side, point) else { continue };
            let is_lost = matches!(Grid::new(&after).verdict(), Verdict::Win(_))
                || matches!(
                    self.solve(&after, &Limits::nodes(NODES_FOR_A_PROOF)),
                    Solution::Win(_)
                );
            if !is_lost {
                // A four would only put the threat off.
                let holds = answers.len() < MOST_DEFENCES
                    && fours_through(&after, point).is_empty()
                    && self.evaluation(&after, &Limits::nodes(NODES_FOR_A_CHECK)).score.chance()
                        <= 1.0 - LEAST_CHANCE;
                answers.push(holds.then_some(point)?);
            }
        }
        let spare =
            MOST_DEFENCES.checked_sub(answers.len()).filter(|_| !answers.is_empty())? as f32;
        let rating = match theme {
            Theme::BlockFour => 300.0,
            Theme::BlockStraight => 400.0 + 200.0 * spare,
            Theme::BlockDiagonal => 480.0 + 200.0 * spare,
            _ => 950.0 + 200.0 * spare,
        };
        Some(self.listed(position, 1, theme, answers, rating))
    }

    /// The rating rises with the stones to look through, and with how unlikely the answer looks.
    fn listed(
        &mut self,
        position: &Position,
        moves: usize,
        theme: Theme,
        answers: Vec<Point>,
        rating: f32,
    ) -> ListedPuzzle {
        let (grid, mut logits) = (Grid::new(position), Vec::new());
        self.network().policy_logits(&grid, grid.candidates(), false, |cell, logit| {
            logits.push((logit, cell));
        });
        logits.sort_by_key(|&(logit, _)| std::cmp::Reverse(logit));
        let rank =
            logits.iter().position(|&(_, cell)| answers.iter().any(|&it| Cell::of(it) == cell));
        // The network has learnt nothing of positions that the threats decide.
        let rank = rank.filter(|_| moves > 3 || theme == Theme::PreventFork).unwrap_or(0);
        let rating = rating + 4.0 * grid.stones() as f32 + 90.0 * (1.0 + rank as f32).log2();
        let label = Label { number: 0, rating: (rating / 10.0).round() as u16 * 10, theme };
        ListedPuzzle { label, answers, puzzle: Puzzle::new(position.clone(), moves) }
    }
}

/// How many of the winner's moves make no four and no five.
fn quiet_moves(start: &Position, win: &Win) -> usize {
    let (mut position, mut count) = (start.clone(), 0);
    for (index, &mv) in win.line[..win.line.len() - 1].iter().enumerate() {
        position.play(mv).ok();
        let is_four = mv.point().is_some_and(|point| !fours_through(&position, point).is_empty());
        count += usize::from(index % 2 == 0 && !is_four);
    }
    count
}
