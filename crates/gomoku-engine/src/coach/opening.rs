//! Judging the steps of an opening rule, each by what its own player was after.
//!
//! A stone that the opponent may take over should leave the game even, an offer should be one that
//! White cannot use, and a choice should take the better side. So a step is worth what is left for
//! its player once the remaining choices have been made well. All of it is the search's opinion.

use std::collections::HashMap;

use fourfive_gomoku::{Contest, Duty, Move, Point, Position, Side, Step, Zone};

use super::{Brief, Mistake, Reason};
use crate::{Engine, Limits, Stop, Threads};

const MEMORY: usize = 8 << 20;
const NODES_FOR_A_GLANCE: u64 = 15_000;
const NODES_FOR_A_HARD_LOOK: u64 = 100_000;
const EVEN: f32 = 0.5;
/// A stone that is put up for a choice can lose no more than [`EVEN`].
const LEAST_FALL: f32 = 0.25;
const MOST_OFFERS: usize = 10;
/// For a stone that left the game uneven, every place near the centre gets a glance, and so many others.
const FAR_PLACES: usize = 12;
const HARD_LOOKS: usize = 3;

/// The mistakes of `brief`'s players in its opening.
pub(super) fn mistakes(brief: &Brief, stop: &Stop, threads: &Threads) -> Vec<Mistake> {
    let Some(played) = brief.contest() else { return Vec::new() };
    let is_wanted = |turn: &Contest| brief.sides.contains(&played.side_of(turn.actor()));
    let turns = Vec::from_iter(brief.opening_turns().filter(is_wanted));
    let mistake = |(): &mut (), turn: &Contest| {
        let (index, stones) = (turn.steps().len(), turn.game().moves().len());
        let verdict =
            Judge::new(NODES_FOR_A_HARD_LOOK, stop).judge(turn, played.steps()[index].0)?;
        let places_none = matches!(turn.duty(), Duty::Choose(_) | Duty::Declare);
        (verdict.before - verdict.after >= LEAST_FALL).then(|| Mistake {
            number: stones + usize::from(!places_none),
            opening_step: Some(index),
            side: played.side_of(turn.actor()),
            played: verdict.played,
            better: verdict.better,
            before: verdict.before,
            after: verdict.after,
            reason: verdict.reason,
        })
    };
    threads.map(&turns, || (), mistake).into_iter().flatten().collect()
}

/// A step beside the best one that was found, each with the chances that it leaves its player.
struct Verdict {
    reason: Reason,
    played: Step,
    after: f32,
    better: Step,
    before: f32,
}

struct Judge {
    engine: Engine,
    limits: Limits,
    /// Several choices lead to the same stones.
    chances: HashMap<Position, f32>,
    fifth_moves: HashMap<Position, Vec<(Point, f32)>>,
}

impl Judge {
    fn new(nodes: u64, stop: &Stop) -> Self {
        let limits = Limits { stop: stop.clone(), ..Limits::nodes(nodes) };
        let (chances, fifth_moves) = Default::default();
        Self { engine: Engine::new(MEMORY), limits, chances, fifth_moves }
    }

    fn judge(&mut self, turn: &Contest, played: Step) -> Option<Verdict> {
        let reason = match turn.duty() {
            Duty::Place(_) if turn.choices_ahead() == 0 => return None,
            Duty::Place(_) => Reason::UnevenStone,
            Duty::Choose(_) => Reason::WrongChoice,
            Duty::Declare => Reason::WrongCount,
            Duty::Offer(count) => return self.judge_offers(turn, played, count.into()),
            Duty::Keep => Reason::WrongKeep,
        };
        let after = self.worth_of(turn, played);
        let (better, before) = match reason {
            Reason::UnevenStone if after > EVEN - LEAST_FALL => return None,
            Reason::UnevenStone => self.evenest(turn)?,
            _ => self.best(turn, options(turn))?,
        };
        Some(Verdict { reason, played, after, better, before })
    }

    /// White keeps the weakest, so the offers are judged together, at the last of them.
    fn judge_offers(&mut self, turn: &Contest, last: Step, count: usize) -> Option<Verdict> {
        let offered = taken(turn, last).filter(|offered| offered.duty() == Duty::Keep)?;
        let (played, for_white) = self.best(&offered, options(&offered))?;
        // The rule refuses an offer that was made already, and each of its mirror images.
        let position = turn.game().position();
        let is_new = |point: Point| {
            let is_like_last =
                last.point().is_some_and(|last| position.twins(point).any(|twin| twin == last));
            turn.check(Step::Point(point)).is_ok() && !is_like_last
        };
        let best = self.fifth_moves(position);
        let &(_, weakest_of_best) = best.get(count - 1)?;
        let &(better, _) = best.iter().find(|&&(point, _)| is_new(point))?;
        let mut with_it = position.clone();
        with_it.play(Move::Place(better)).ok()?;
        let (before, after) = (weakest_of_best.min(1.0 - self.chance(&with_it)), 1.0 - for_white);
        Some(Verdict {
            reason: Reason::WeakOffer,
            played,
            after,
            better: Step::Point(better),
            before,
        })
    }

    fn evenest(&mut self, turn: &Contest) -> Option<(Step, f32)> {
        let position = turn.game().position();
        let mut all = turn.allowed_points();
        all.retain(|&point| position.twins(point).all(|twin| twin >= point));
        // Most even stones are near the others, but a large lead is given back only far away.
        let is_near = |point: &Point| Zone::Inside(7).contains(*point, position.size());
        let (near, far): (Vec<_>, Vec<_>) = all.into_iter().partition(is_near);
        let stride = far.len().div_ceil(FAR_PLACES).max(1);
        let places = near.into_iter().chain(far.into_iter().step_by(stride)).map(Step::Point);
        let mut glance = Self::new(NODES_FOR_A_GLANCE, &self.limits.stop);
        let mut weighed = Vec::from_iter(places.map(|step| (step, glance.worth_of(turn, step))));
        weighed.sort_by(|(_, a), (_, b)| b.total_cmp(a));
        self.best(turn, weighed.into_iter().take(HARD_LOOKS).map(|(step, _)| step).collect())
    }

    /// Of equals, the first.
    fn best(&mut self, turn: &Contest, steps: Vec<Step>) -> Option<(Step, f32)> {
        let weighed = steps.into_iter().rev().map(|step| (step, self.worth_of(turn, step)));
        weighed.max_by(|(_, a), (_, b)| a.total_cmp(b))
    }

    /// The chances that `step` leaves to the player who takes it.
    fn worth_of(&mut self, turn: &Contest, step: Step) -> f32 {
        let Some(next) = taken(turn, step) else { return 0.0 };
        let worth = self.worth(&next);
        if next.actor() == turn.actor() { worth } else { 1.0 - worth }
    }

    /// The chances of the player who must act.
    fn worth(&mut self, turn: &Contest) -> f32 {
        let position = turn.game().position();
        match turn.duty() {
            Duty::Place(_) if turn.choices_ahead() == 0 => self.chance(position),
            // One stone can throw away a lead, but cannot make up for the lack of one.
            Duty::Place(_) if is_before_the_last_choice(turn) => self.chance(position).min(EVEN),
            // More stones or more swaps are to come, and can set right whatever is on the board.
            Duty::Place(_) => EVEN,
            Duty::Offer(count) => {
                let best = self.fifth_moves(position);
                best.get(usize::from(count) - 1).or(best.last()).map_or(EVEN, |&(_, chance)| chance)
            }
            Duty::Choose(_) | Duty::Declare | Duty::Keep => {
                self.best(turn, options(turn)).map_or(EVEN, |(_, worth)| worth)
            }
        }
    }

    /// For the side to move.
    fn chance(&mut self, position: &Position) -> f32 {
        let search = || self.engine.evaluation(position, &self.limits).score.chance();
        *self.chances.entry(position.clone()).or_insert_with(search)
    }

    /// Black's best, each with its chances, the best first.
    fn fifth_moves(&mut self, position: &Position) -> Vec<(Point, f32)> {
        let search = || {
            let limits =
                Limits { nodes: self.limits.nodes.map(|nodes| 3 * nodes), ..self.limits.clone() };
            self.engine.clear();
            let lines = self.engine.fifth_moves(position, MOST_OFFERS, &limits);
            lines.iter().map(|line| (line.moves[0], line.score.chance())).collect()
        };
        self.fifth_moves.entry(position.clone()).or_insert_with(search).clone()
    }
}

fn taken(turn: &Contest, step: Step) -> Option<Contest> {
    let mut next = turn.clone();
    next.take(step).ok().map(|()| next)
}

/// All that can be done, where that is no stone of one's own.
fn options(turn: &Contest) -> Vec<Step> {
    match turn.duty() {
        Duty::Choose(other) => Side::BOTH.map(Step::Take).into_iter().chain(other).collect(),
        Duty::Declare => (1..=Step::MOST_DECLARED).map(Step::Declare).collect(),
        Duty::Keep => turn.offers().iter().copied().map(Step::Point).collect(),
        Duty::Place(_) | Duty::Offer(_) => Vec::new(),
    }
}

fn is_before_the_last_choice(turn: &Contest) -> bool {
    let next = turn.allowed_points().first().and_then(|&point| taken(turn, Step::Point(point)));
    turn.choices_ahead() == 1 && next.is_some_and(|next| next.duty() == Duty::Choose(None))
}
