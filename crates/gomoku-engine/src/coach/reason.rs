//! Why a move was a mistake. Each reason is a fact that the rules or the solver has checked.

use fourfive_gomoku::{Foul, Move, Point, Position, Side, Step};

use super::shapes::{fives, fours_through, with_stone};
use super::{Fork, Win};
use crate::{Engine, Limits, Score};

/// With no proof, the chances must fall this far. The search is not sure of less.
const LEAST_FALL_UNPROVED: f32 = 0.35;
/// The odds must shrink so many times too, since chances swing most where the game is even.
const LEAST_SHRINKING_OF_ODDS: f32 = 6.0;
/// A smaller fall will do for a move that leaves no hope.
const LEAST_FALL_TO_A_LOSS: f32 = 0.2;
/// With a proof, they must fall this far, or the game was all but decided either way.
const LEAST_FALL_PROVED: f32 = HOPELESS;
/// A five that is at most so many moves of both sides away is one that a learner can see.
const NEAR: usize = 7;
/// And one this far off, the search would have seen coming a move earlier.
const IN_SIGHT: usize = 13;

/// With lower chances than these, a better move would only have put the loss off.
pub(super) const HOPELESS: f32 = 0.05;

/// Such a lead is most often a forced win, even if the search has not yet seen its end.
fn is_crushing(score: Score) -> bool {
    score.chance() >= 0.98
}

/// One move, or one step of an opening, that mattered.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Mistake {
    /// Of the move, from 1. A choice has that of the stone before it.
    pub number: usize,
    /// Its index among the contest's steps, if it was one of an opening rule's.
    pub opening_step: Option<usize>,
    /// The colour that its player ended with, which in an opening may not be the stone's.
    pub side: Side,
    /// What was done.
    pub played: Step,
    /// What should have been.
    pub better: Step,
    /// The player's winning chances with that, from 0 to 1.
    pub before: f32,
    /// And with the move that it played.
    pub after: f32,
    /// Why.
    pub reason: Reason,
}

impl Mistake {
    /// Whether the game was lost, or as good as lost, even with the better move.
    pub fn was_already_lost(&self) -> bool {
        self.before < HOPELESS && !matches!(self.reason, Reason::Missed(_))
    }

    /// How many moves had been played when it was made.
    pub fn moves_before(&self) -> usize {
        self.number - usize::from(!matches!(self.reason, Reason::WrongChoice | Reason::WrongCount))
    }

    /// How many the board should show, for its evidence to be drawn there: what could have been goes
    /// on the board before the move, and what follows from it after.
    pub fn moves_shown(&self) -> usize {
        match self.reason {
            Reason::Missed(_) | Reason::WeakOffer | Reason::WrongKeep => self.moves_before(),
            _ => self.number,
        }
    }
}

/// What was wrong with a move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Reason {
    /// It gave up this win.
    Missed(Win),
    /// It gave the opponent this win, which the better move does not.
    Allowed(Win),
    /// Renju forbids it, and it lost the game.
    Forbidden(Foul),
    /// It made these stones a four, which this block ends, and the chances fell.
    WastedFour(Vec<Point>, Point),
    /// The chances fell, and nothing more is known.
    ChancesFell,
    /// The stone left one colour far ahead, and the opponent could choose it.
    UnevenStone,
    /// It took the worse colour, or passed over a better way to go on.
    WrongChoice,
    /// So many fifth moves left one colour far ahead, and the opponent could choose it.
    WrongCount,
    /// One of the offers was weak, and White could keep it.
    WeakOffer,
    /// White kept a strong offer when there was a weak one.
    WrongKeep,
}

impl Reason {
    /// The name in JSON.
    pub fn code(&self) -> &'static str {
        let (win, is_missed) = match self {
            Self::Missed(win) => (win, true),
            Self::Allowed(win) => (win, false),
            Self::Forbidden(_) => return "forbidden-move",
            Self::WastedFour(..) => return "wasted-four",
            Self::ChancesFell => return "chances-fell",
            Self::UnevenStone => return "uneven-stone",
            Self::WrongChoice => return "wrong-choice",
            Self::WrongCount => return "wrong-count",
            Self::WeakOffer => return "weak-offer",
            Self::WrongKeep => return "wrong-keep",
        };
        let [missed, allowed] = match win.fork {
            Fork::Five => ["missed-five", "unblocked-four"],
            Fork::OpenFour => ["missed-open-four", "unblocked-three"],
            Fork::DoubleFour => ["missed-double-four", "allowed-double-four"],
            Fork::FourThree => ["missed-four-three", "allowed-four-three"],
            Fork::DoubleThree => ["missed-double-three", "allowed-double-three"],
            Fork::Trap(..) => ["missed-trap", "allowed-trap"],
            Fork::Later => ["missed-win", "allowed-win"],
        };
        if is_missed { missed } else { allowed }
    }

    /// Whether it rests on a proof, and not on the search's opinion.
    pub fn is_proved(&self) -> bool {
        matches!(self, Self::Missed(_) | Self::Allowed(_) | Self::Forbidden(_))
    }

    /// The proof, if it is a win.
    pub fn win(&self) -> Option<&Win> {
        if let Self::Missed(win) | Self::Allowed(win) = self { Some(win) } else { None }
    }
}

/// What the search makes of a position, for the side to move.
#[derive(Clone, Copy, Debug)]
pub(super) struct Evaluation {
    pub(super) score: Score,
    pub(super) best: Option<Point>,
    pub(super) nodes: u64,
}

impl Engine {
    /// It depends on no earlier search, and so not on which thread came to which position.
    pub(super) fn evaluation(&mut self, position: &Position, limits: &Limits) -> Evaluation {
        self.clear();
        let mut analysis = self.analyse(position, limits, |_| {});
        // The search hardly looks at a forced move, unless it is told to.
        if analysis.nodes < limits.nodes.unwrap_or(0) / 2
            && analysis.score().moves_to_five().is_none()
        {
            let only = Vec::from_iter(analysis.best_move().point());
            analysis = self.analyse(position, &Limits { only, ..limits.clone() }, |_| {});
        }
        let score = match position.outcome().and_then(|outcome| outcome.winner) {
            Some(winner) if winner == position.turn() => Score::win_in(0),
            Some(_) => Score::loss_in(0),
            None => analysis.score(),
        };
        Evaluation { score, best: analysis.best_move().point(), nodes: analysis.nodes }
    }
}

/// One move of a game, with the positions on either side of it and their evaluations.
pub(super) struct Case<'a> {
    pub(super) number: usize,
    pub(super) played: Move,
    pub(super) positions: [&'a Position; 2],
    pub(super) evaluations: [Evaluation; 2],
}

impl Case<'_> {
    /// How much it seems to matter, before anything is proved. None if it is plainly no mistake.
    pub(super) fn weight(&self) -> Option<f32> {
        let [before, after] = self.evaluations.map(|evaluation| evaluation.score);
        // These are worth a word even if the game was as good as decided.
        let drops_a_win =
            before >= Score::win_in(NEAR) && !after.is_loss() || self.passes_over_a_five();
        let hastens_a_loss = after
            .moves_to_five()
            .filter(|&moves| after.is_win() && moves <= IN_SIGHT)
            .is_some_and(|moves| {
                // Any block of a four is better than none. Otherwise it must gain two moves.
                before >= Score::loss_in(if moves <= 1 { moves + 2 } else { moves + 5 })
            });
        let is_glaring = drops_a_win || hastens_a_loss || self.loses() && after.is_win();
        let is_decisive =
            before.is_win() != after.is_loss() || before.is_loss() != is_crushing(after);
        let least = if is_decisive { LEAST_FALL_PROVED } else { LEAST_FALL_UNPROVED / 2.0 };
        (!self.is_engines_choice() && (is_glaring || self.fall() >= least))
            .then(|| self.fall().max(0.0))
    }

    pub(super) fn passes_over_a_five(&self) -> bool {
        let [before, after] = self.evaluations.map(|evaluation| evaluation.score);
        before == Score::win_in(1) && after != Score::loss_in(0)
    }

    /// Whether there was still hope before the move, and none after it.
    pub(super) fn loses(&self) -> bool {
        !is_crushing(-self.evaluations[0].score) && is_crushing(self.evaluations[1].score)
    }

    /// The mistake, if it is one.
    pub(super) fn judge(&self, engine: &mut Engine, limits: &Limits) -> Option<Mistake> {
        self.weight()?;
        let ([before, after], best) = (self.chances(), self.evaluations[0].best?);
        let reason = self.proved_reason(best, engine, limits).or_else(|| self.likely_reason())?;
        let better = if let Reason::Missed(win) = &reason { win.first() } else { best };
        let (number, side, played) = (self.number, self.positions[0].turn(), self.played);
        (Move::Place(better) != played).then_some(Mistake {
            number,
            opening_step: None,
            side,
            played: played.into(),
            better: Step::Point(better),
            before,
            after,
            reason,
        })
    }

    /// The mover's, before and after.
    pub(super) fn chances(&self) -> [f32; 2] {
        [self.evaluations[0].score.chance(), 1.0 - self.evaluations[1].score.chance()]
    }

    pub(super) fn is_engines_choice(&self) -> bool {
        self.evaluations[0].best.is_none_or(|best| Move::Place(best) == self.played)
    }

    pub(super) fn fall(&self) -> f32 {
        self.chances()[0] - self.chances()[1]
    }

    /// Whether the search's opinion is enough to blame the move.
    fn is_plain_fall(&self) -> bool {
        let [before, after] = self.chances();
        let odds_shrank =
            before * (1.0 - after) >= LEAST_SHRINKING_OF_ODDS * after * (1.0 - before);
        odds_shrank
            && self.fall() >= if self.loses() { LEAST_FALL_TO_A_LOSS } else { LEAST_FALL_UNPROVED }
    }

    fn proved_reason(&self, best: Point, engine: &mut Engine, limits: &Limits) -> Option<Reason> {
        let ([before, after], [own, theirs]) =
            (self.positions, self.evaluations.map(|evaluation| evaluation.score));
        if let Some(foul) = self.played.point().and_then(|point| before.foul(point)) {
            return Some(Reason::Forbidden(foul));
        }
        // A slower win is still a win, but nothing excuses passing over a five.
        let is_given_up = own.is_win() && (!theirs.is_loss() || own == Score::win_in(1));
        let missed = is_given_up.then(|| engine.prove(before, limits)).flatten();
        // A win that the search has not seen is a long one.
        let effort = if theirs.is_win() { 1 } else { 3 };
        let limits = &Limits { nodes: limits.nodes.map(|nodes| effort * nodes), ..limits.clone() };
        let allowed = is_crushing(theirs).then(|| engine.prove(after, limits)).flatten();
        let allowed = allowed.filter(|win| self.is_put_off(win, best, engine, limits));
        // Of two, the quicker is the plainer.
        match (missed, allowed) {
            (Some(missed), Some(allowed)) if allowed.moves() < missed.moves() => {
                Some(Reason::Allowed(allowed))
            }
            (missed, allowed) => missed.map(Reason::Missed).or(allowed.map(Reason::Allowed)),
        }
    }

    /// Whether `better` really does more against `win`. In a lost game, every move allows one.
    fn is_put_off(&self, win: &Win, better: Point, engine: &mut Engine, limits: &Limits) -> bool {
        let [before, after] = self.positions;
        with_stone(before, before.turn(), better).is_some_and(|next| match win.fork {
            _ if next.outcome().is_some() => true,
            Fork::Five => fives(&next, after.turn()).is_empty(),
            _ if self.fall() >= LEAST_FALL_UNPROVED => true,
            _ => engine.prove(&next, limits).is_none_or(|other| other.moves() >= win.moves() + 2),
        })
    }

    fn likely_reason(&self) -> Option<Reason> {
        let fours = self.played.point().map(|point| fours_through(self.positions[1], point));
        self.is_plain_fall().then(|| match fours.as_deref() {
            Some([(row, fifths)]) if fifths.len() == 1 => {
                Reason::WastedFour(row.clone(), fifths[0])
            }
            _ => Reason::ChancesFell,
        })
    }
}
