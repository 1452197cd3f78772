//! A sitting with the repertoire: each position that is due, on a board turned at random, until it is known.

use std::collections::VecDeque;

use fourfive_gomoku::{Game, Move, Point, Symmetry};
use fourfive_library::{Card, Edit};

use crate::context::Context;

const MOST_IN_A_SITTING: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    Right,
    /// With the point that was tried, unless the answer was asked for.
    Wrong(Option<Point>),
}

pub(super) struct Recall {
    /// Whether positions are asked before they are due.
    is_early: bool,
    /// The first is being asked. There is none until the repertoire has come.
    cards: Option<VecDeque<Card>>,
    /// Shown once the last has been answered too.
    pub(super) game: Game,
    pub(super) verdict: Option<Verdict>,
    pub(super) count: usize,
    pub(super) slips: usize,
    rng: fastrand::Rng,
}

impl Recall {
    pub(super) fn new(is_early: bool, cx: &mut Context) -> Self {
        cx.library.load_repertoire();
        let (game, rng) =
            (Game::new(cx.settings.gomoku.terms().start), fastrand::Rng::with_seed((cx.seed)()));
        Self { is_early, cards: None, game, verdict: None, count: 0, slips: 0, rng }
    }

    pub(super) fn deal_when_ready(&mut self, cx: &Context) {
        if self.cards.is_none() && cx.library.is_current() {
            let by = if self.is_early { i64::MAX } else { (cx.calendar)().as_second() };
            let cards = VecDeque::from_iter(
                cx.library.repertoire.iter().flat_map(|it| it.due(by, MOST_IN_A_SITTING)),
            );
            (self.count, self.cards) = (cards.len(), Some(cards));
            self.ask();
        }
    }

    pub(super) fn card(&self) -> Option<&Card> {
        self.cards.as_ref()?.front()
    }

    /// How many are still to be known, if they have been dealt.
    pub(super) fn left(&self) -> Option<usize> {
        self.cards.as_ref().map(VecDeque::len)
    }

    /// `point` is legal. With none, the player has given up.
    pub(super) fn answer(&mut self, point: Option<Point>, cx: &mut Context) -> bool {
        let Some(card) = self.card() else { return false };
        let right = point.filter(|point| card.answers.contains(point));
        let (key, now) = (card.game.position().canonical().key, (cx.calendar)().as_second());
        cx.library.edit_repertoire(Edit::Answer { key, is_right: right.is_some(), now });
        right.into_iter().for_each(|point| _ = self.game.play(Move::Place(point)));
        self.verdict = Some(if right.is_some() { Verdict::Right } else { Verdict::Wrong(point) });
        self.slips += usize::from(right.is_none());
        right.is_some()
    }

    /// One that was not known comes again at the end.
    pub(super) fn next(&mut self) {
        let (Some(cards), Some(verdict)) = (&mut self.cards, self.verdict.take()) else { return };
        let again = cards.pop_front().filter(|_| verdict != Verdict::Right);
        cards.extend(again);
        self.ask();
    }

    fn ask(&mut self) {
        let symmetry = Symmetry::all().nth(self.rng.usize(..8)).expect("there are eight");
        if let Some(card) = self.cards.as_mut().and_then(VecDeque::front_mut) {
            *card = card.transformed(symmetry);
            self.game = card.game.clone();
        }
    }
}
