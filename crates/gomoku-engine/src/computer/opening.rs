//! Play under an opening rule. Whoever cuts the cake does not choose the slice, so a stone that the
//! opponent may take over is placed to leave the game even, not to be strong.

use fourfive_gomoku::{Contest, Duty, Move, Opening, Point, Position, Side, Step};

use super::Computer;
use crate::grid::{Cell, Grid};
use crate::{Engine, Limits, Line, Score};

/// How many places are weighed for a stone that should leave the game even.
const PLACES_TO_WEIGH: usize = 16;
/// A lead of fewer points than this is no reason to pick a colour.
const NEARLY_EVEN: i32 = 25;

impl Computer {
    pub(super) fn opening_step(&mut self, contest: &Contest, limits: &Limits) -> Option<Step> {
        let (position, limits) = (contest.game().position(), self.bounded(limits));
        let allowed = contest.allowed_points();
        match contest.duty() {
            Duty::Place(_) if contest.terms().opening != Opening::Pro => {
                self.evenest(position, allowed, &limits).map(Step::Point)
            }
            Duty::Choose(other) => Some(self.pick_colour(contest, other, &limits)),
            Duty::Declare => {
                let fifths = self.fifth_moves(contest, Step::MOST_DECLARED, &limits);
                let counts = (1..).zip(fifths);
                let evenest = counts.min_by_key(|(_, line)| line.score.points().abs());
                Some(Step::Declare(evenest.map_or(1, |(count, _)| count)))
            }
            Duty::Keep => {
                let limits = Limits { lines: allowed.len(), only: allowed, ..limits };
                let weakest = self.engine.analyse(position, &limits, |_| {}).lines.pop()?;
                Some(Step::Point(weakest.moves[0]))
            }
            duty @ (Duty::Place(_) | Duty::Offer(_)) => {
                let parts = if let Duty::Offer(count) = duty { count.into() } else { 1 };
                let limits =
                    Limits { only: self.near_stones(position, allowed), ..limits.share(parts) };
                self.choose_move(contest.game(), &limits).point().map(Step::Point)
            }
        }
    }

    fn evenest(
        &mut self,
        position: &Position,
        allowed: Vec<Point>,
        limits: &Limits,
    ) -> Option<Point> {
        let mut places = self.near_stones(position, allowed);
        super::shuffle(&mut places, &mut self.rng);
        places.truncate(PLACES_TO_WEIGH);
        let limits = limits.share(places.len() as u32);
        places.into_iter().min_by_key(|&point| {
            let mut next = position.clone();
            next.play(Move::Place(point)).expect("the contest allows the point");
            self.engine.analyse(&next, &limits, |_| {}).score().points().abs()
        })
    }

    fn pick_colour(&mut self, contest: &Contest, other: Option<Step>, limits: &Limits) -> Step {
        let position = contest.game().position();
        let must_offer = contest.offers_due().filter(|_| position.turn() == Side::Black);
        let limits = &limits.share(if other == Some(Step::OfferTen) { 2 } else { 1 });
        // White keeps the weakest of the offers, so that is what the position is worth to Black.
        let mut weakest_of = |count| {
            self.fifth_moves(contest, count, limits).last().map_or(Score::EVEN, |line| line.score)
        };
        if other == Some(Step::OfferTen) && weakest_of(10) > Score::EVEN {
            return Step::OfferTen;
        }
        let score = match must_offer {
            Some(count) => weakest_of(count),
            None => self.engine.analyse(position, limits, |_| {}).score(),
        };
        match other {
            Some(Step::AddTwo) if score.points().abs() < NEARLY_EVEN => Step::AddTwo,
            _ if score >= Score::EVEN => Step::Take(position.turn()),
            _ => Step::Take(position.turn().opponent()),
        }
    }

    fn fifth_moves(&mut self, contest: &Contest, count: u8, limits: &Limits) -> Vec<Line> {
        self.engine.fifth_moves(contest.game().position(), count.into(), limits)
    }

    /// Those of `points` that are near a stone, or all of them if none is.
    fn near_stones(&self, position: &Position, points: Vec<Point>) -> Vec<Point> {
        let candidates = Grid::new(position).candidates();
        let near = Vec::from_iter(
            points.iter().copied().filter(|&point| candidates.contains(Cell::of(point))),
        );
        if near.is_empty() { points } else { near }
    }
}

impl Engine {
    /// The best few moves, of which no two are mirror images.
    pub(crate) fn fifth_moves(
        &mut self,
        position: &Position,
        lines: usize,
        limits: &Limits,
    ) -> Vec<Line> {
        let near = Grid::new(position).candidates().into_iter().map(Cell::point);
        let only = near.filter(|&point| position.twins(point).all(|twin| twin >= point)).collect();
        self.analyse(position, &Limits { lines, only, ..limits.clone() }, |_| {}).lines
    }
}
