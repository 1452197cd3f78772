//! Going through a game: a quick look at every position, and then a hard one where it turned.

use std::cmp::Reverse;

use fourfive_gomoku::{Duty, Move, Point, Position, Side};

use super::reason::{Case, Evaluation};
use super::{Brief, Mistake, Praise, Reason, opening, praise};
use crate::{Coverage, Engine, Limits, Stop, Threads};

const NODES_FOR_A_GLANCE: u64 = 30_000;
const NODES_FOR_A_HARD_LOOK: u64 = 200_000;
const NODES_FOR_A_PROOF: u64 = 400_000;
/// All hard looks together, which bounds the time that a game can take.
const NODES_FOR_HARD_LOOKS: usize = 3_400_000;
const MEMORY: usize = 8 << 20;
/// A fact teaches more than an opinion, so some places are kept for those.
const MOST_UNPROVED: usize = 3;
/// Of each side's good moves, so many of the last are compared with the next best.
const MOST_PRAISED: usize = 8;
/// The graph is filled in by so many positions at a time.
const STRIDE: usize = 6;

/// What is known of a game so far.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Review {
    /// Black's winning chances, from 0 to 1, at the start and after each move that has been seen.
    pub chances: Vec<f32>,
    /// Those that mattered most, the worst first.
    pub mistakes: Vec<Mistake>,
    /// The best move that was found in each of those positions.
    pub best_moves: Vec<Option<Point>>,
    /// For each side that was asked about, once the review is done.
    pub praise: Vec<Praise>,
    /// From 0 to 1, which it reaches unless it is stopped.
    pub progress: f32,
}

/// Reviews a game. `report` hears of the review as it grows. The result
/// is the same on every run, and on any number of `threads`.
///
/// ```
/// use fourfive_gomoku::{Game, Position, Rule, Side, Size};
/// use fourfive_gomoku_engine::{Brief, Coverage, Stop, Threads, review};
///
/// let mut game = Game::new(Position::new(Rule::Freestyle, Size::STANDARD));
/// game.play_list("h8 g8 i8 h9 j8 i9 k8 a1 l8")?;
/// let brief = Brief::of_game(&game, &[Side::White]);
/// let review = review(&brief, Coverage::Worst, &Stop::default(), &Threads::default(), |_| {});
/// assert!(review.mistakes.iter().any(|mistake| mistake.reason.code() == "unblocked-four"));
/// # Ok::<(), fourfive_gomoku::MoveListError>(())
/// ```
pub fn review(
    brief: &Brief,
    coverage: Coverage,
    stop: &Stop,
    threads: &Threads,
    mut report: impl FnMut(&Review),
) -> Review {
    let mut reviewer = Reviewer::new(brief, coverage, stop, threads);
    let count = reviewer.positions.len();
    // 1. A glance at each position.
    for first in (0..count).step_by(STRIDE) {
        let evaluations = reviewer
            .evaluations(&Vec::from_iter(first..count.min(first + STRIDE)), NODES_FOR_A_GLANCE);
        if stop.is_raised() {
            return reviewer.review;
        }
        reviewer.evaluations.extend(evaluations);
        report(reviewer.update(0.4 * reviewer.evaluations.len() as f32 / count as f32));
    }

    // 2. A hard look at the worst fall. It may show that the game was lost before, which makes an
    // earlier move the worst.
    let mut spent = 0;
    while spent < coverage.bound(NODES_FOR_HARD_LOOKS)
        && let Some(index) = reviewer.suspects().find(|&index| !reviewer.is_sure(index))
    {
        let unsure = Vec::from_iter(
            [index, index + 1].into_iter().filter(|&at| !reviewer.was_looked_at_hard[at]),
        );
        let evaluations = reviewer.evaluations(&unsure, NODES_FOR_A_HARD_LOOK);
        if stop.is_raised() {
            return reviewer.review;
        }
        for (at, evaluation) in unsure.into_iter().zip(evaluations) {
            (reviewer.evaluations[at], reviewer.was_looked_at_hard[at]) = (evaluation, true);
            spent += evaluation.nodes as usize;
        }
        report(reviewer.update(0.4 + 0.4 * (spent as f32 / NODES_FOR_HARD_LOOKS as f32).min(1.0)));
    }

    // 3. The reasons, for as many as it takes.
    let suspects = Vec::from_iter(reviewer.suspects().filter(|&index| reviewer.is_sure(index)));
    for pair in suspects.chunks(2).take(coverage.bound(2 * Coverage::MOMENTS)) {
        let limits = reviewer.limits(NODES_FOR_A_PROOF);
        let judge = |_: &mut (), &index: &usize| {
            reviewer.case(index).judge(&mut Engine::new(MEMORY), &limits)
        };
        let mistakes = threads.map(pair, || (), judge);
        if stop.is_raised() {
            return reviewer.review;
        }
        for mistake in mistakes.into_iter().flatten() {
            // Under Pro, a plain move is confined to a zone.
            let opening_step = brief.opening_turns().position(|turn| {
                matches!(turn.duty(), Duty::Place(_))
                    && turn.game().moves().len() == mistake.moves_before()
            });
            reviewer.add(Mistake { opening_step, ..mistake });
        }
        let found = reviewer.review.mistakes.len();
        report(reviewer.update(0.8 + 0.03 * found.min(Coverage::MOMENTS) as f32));
        if found == coverage.bound(Coverage::MOMENTS) {
            break;
        }
    }

    // 4. The opening, where the best move is not the aim.
    let in_opening = opening::mistakes(brief, stop, threads);
    if stop.is_raised() {
        return reviewer.review;
    }
    in_opening.into_iter().for_each(|mistake| reviewer.insert(mistake));

    // 5. What was done well.
    let praise = Vec::from_iter(brief.sides.iter().filter_map(|&side| reviewer.praise(side)));
    if stop.is_raised() {
        return reviewer.review;
    }
    Review { praise, ..reviewer.update(1.0).clone() }
}

fn outranks(one: &Mistake, other: &Mistake) -> bool {
    let rank = |it: &Mistake| (it.before - it.after, Reverse(it.number));
    rank(one) > rank(other)
}

struct Reviewer<'a> {
    moves: &'a [Move],
    sides: &'a [Side],
    /// See [`Brief::plain_moves`].
    plain_moves: Vec<Option<Vec<Point>>>,
    coverage: Coverage,
    stop: &'a Stop,
    threads: &'a Threads,
    /// Before each move, and after the last.
    positions: Vec<Position>,
    evaluations: Vec<Evaluation>,
    was_looked_at_hard: Vec<bool>,
    review: Review,
}

impl<'a> Reviewer<'a> {
    fn new(brief: &'a Brief, coverage: Coverage, stop: &'a Stop, threads: &'a Threads) -> Self {
        // A record may go on passing for ever, and nothing happens after two passes.
        let (game, moves) = (&brief.game, brief.game.moves());
        let moves = &moves[..moves
            .array_windows()
            .position(|&pair| pair == [Move::Pass; 2])
            .unwrap_or(moves.len())];
        let mut positions = vec![game.start().clone()];
        for &mv in moves {
            let mut next = positions[positions.len() - 1].clone();
            next.play(mv).expect("it was played in the game");
            positions.push(next);
        }
        let was_looked_at_hard = vec![false; positions.len()];
        Self {
            moves,
            sides: &brief.sides,
            plain_moves: brief.plain_moves(),
            stop,
            coverage,
            threads,
            positions,
            evaluations: Vec::new(),
            was_looked_at_hard,
            review: Review::default(),
        }
    }

    fn limits(&self, nodes: u64) -> Limits {
        Limits { stop: self.stop.clone(), ..Limits::nodes(nodes) }
    }

    fn evaluations(&self, indices: &[usize], nodes: u64) -> Vec<Evaluation> {
        let evaluation = |engine: &mut Engine, &index: &usize| {
            let only = self.plain_moves.get(index).cloned().flatten().unwrap_or_default();
            engine.evaluation(&self.positions[index], &Limits { only, ..self.limits(nodes) })
        };
        self.threads.map(indices, || Engine::new(MEMORY), evaluation)
    }

    fn case(&self, index: usize) -> Case<'_> {
        Case {
            number: index + 1,
            played: self.moves[index],
            positions: [&self.positions[index], &self.positions[index + 1]],
            evaluations: [self.evaluations[index], self.evaluations[index + 1]],
        }
    }

    fn is_sure(&self, index: usize) -> bool {
        self.was_looked_at_hard[index] && self.was_looked_at_hard[index + 1]
    }

    /// The moves that may be mistakes: the one that lost the game at last, which a player always wants
    /// to know, and then the weightiest.
    fn suspects(&self) -> impl Iterator<Item = usize> + use<> {
        let own = (0..self.moves.len())
            .filter(|&index| self.plain_moves[index].is_some())
            .filter(|&index| self.sides.contains(&self.positions[index].turn()));
        let mut weighed =
            Vec::from_iter(own.filter_map(|index| Some((index, self.case(index).weight()?))));
        let losing = weighed.iter().map(|&(index, _)| index).rfind(|&at| self.case(at).loses());
        weighed.sort_by_key(|&(index, weight)| Reverse((Some(index) == losing, weight.to_bits())));
        weighed.into_iter().map(|(index, _)| index)
    }

    /// A chance that is passed over again and again is one lesson, told where it cost most or came first.
    fn add(&mut self, mistake: Mistake) {
        if self.coverage == Coverage::Every {
            return self.insert(mistake);
        }
        let mistakes = &mut self.review.mistakes;
        let is_repeat = |known: &Mistake| {
            (known.side, known.better, known.reason.code())
                == (mistake.side, mistake.better, mistake.reason.code())
                && mistake.reason != Reason::ChancesFell
        };
        mistakes.retain(|known| !(is_repeat(known) && outranks(&mistake, known)));
        let unproved = mistakes.iter().filter(|known| !known.reason.is_proved()).count();
        let has_place = mistake.reason.is_proved() || unproved < MOST_UNPROVED;
        if has_place && mistakes.len() < Coverage::MOMENTS && !mistakes.iter().any(is_repeat) {
            self.insert(mistake);
        }
    }

    /// Ranks it among the others by what it cost.
    fn insert(&mut self, mistake: Mistake) {
        let mistakes = &mut self.review.mistakes;
        let rank = mistakes.iter().position(|known| outranks(&mistake, known));
        mistakes.insert(rank.unwrap_or(mistakes.len()), mistake);
        mistakes.truncate(self.coverage.bound(Coverage::MOMENTS));
    }

    fn praise(&self, side: Side) -> Option<Praise> {
        let own = (0..self.moves.len())
            .filter(|&at| self.plain_moves[at].is_some() && self.positions[at].turn() == side);
        let accuracy = praise::accuracy(own.clone().map(|index| self.case(index)))?;
        let good = own.rev().filter(|&index| {
            self.case(index).is_engines_choice() && praise::is_free_choice(&self.positions[index])
        });
        let lead = |engine: &mut Engine, &index: &usize| {
            Some((
                praise::lead(&self.case(index), engine, &self.limits(NODES_FOR_A_GLANCE))?,
                index,
            ))
        };
        let good = Vec::from_iter(good.take(MOST_PRAISED));
        let leads = self.threads.map(&good, || Engine::new(MEMORY), lead).into_iter().flatten();
        let best_move = leads.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, index)| index + 1);
        Some(Praise { side, accuracy, best_move })
    }

    fn update(&mut self, progress: f32) -> &Review {
        let for_black = |(evaluation, position): (&Evaluation, &Position)| match position.turn() {
            Side::Black => evaluation.score.chance(),
            Side::White => 1.0 - evaluation.score.chance(),
        };
        self.review.chances = self.evaluations.iter().zip(&self.positions).map(for_black).collect();
        self.review.best_moves = self.evaluations.iter().map(|it| it.best).collect();
        self.review.progress = progress;
        &self.review
    }
}
