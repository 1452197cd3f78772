//! Guess the move: one side's moves of a game are asked in turn, and the other's are played.

use fourfive_gomoku::{Game, Point, Side};
use fourfive_jobs::{Answer, Job};

use crate::context::Context;
use crate::ticket::{Ticket, redeem};

/// The first stones are a matter of taste, or of the opening rule.
const FIRST_ASKED: usize = 4;
/// Chances that are closer than this cannot be told apart.
const NOISE: f32 = 0.05;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Verdict {
    Same,
    /// The guess, and once the engine has compared them, its chances and those of the move that was played.
    Other(Point, Option<[f32; 2]>),
    Shown,
}

impl Verdict {
    /// Two moves that both lose by force are equal, but there is no merit in that.
    pub(super) fn is_as_good(self) -> bool {
        matches!(self, Self::Other(_, Some([guess, played])) if guess > 0.0 && guess >= played - NOISE)
    }
}

pub(super) struct Guess {
    whole: Game,
    first: usize,
    pub(super) players: Option<String>,
    pub(super) side: Side,
    /// As far as it has been shown.
    pub(super) game: Game,
    pub(super) verdict: Option<Verdict>,
    /// The verdicts before that one.
    pub(super) past: Vec<Verdict>,
    comparing: Option<Ticket<Answer>>,
}

impl Guess {
    /// From the position after so many moves, or else for the winner from after the opening.
    pub(super) fn new(whole: Game, from: Option<usize>, players: Option<String>) -> Self {
        let from = from.filter(|&moves| moves > 0);
        let first = from.unwrap_or(FIRST_ASKED.min(whole.moves().len().saturating_sub(2)));
        let winner = whole.outcome().and_then(|outcome| outcome.winner).filter(|_| from.is_none());
        let (game, verdict, past, comparing) = (whole.clone(), None, Vec::new(), None);
        let mut guess =
            Self { whole, first, players, side: Side::Black, game, verdict, past, comparing };
        guess.rewind();
        guess.start(winner.unwrap_or(guess.game.position().turn()));
        guess
    }

    /// Again from the first position, for that side.
    pub(super) fn start(&mut self, side: Side) {
        (self.side, self.verdict, self.past, self.comparing) = (side, None, Vec::new(), None);
        self.rewind();
        self.play_to_a_question();
    }

    /// The move that is being asked for.
    pub(super) fn wanted(&self) -> Option<Point> {
        self.whole.moves().get(self.game.moves().len())?.point()
    }

    /// `guess` is legal. With none, the player has given up.
    pub(super) fn answer(&mut self, guess: Option<Point>, cx: &mut Context) -> bool {
        let (Some(wanted), position) = (self.wanted(), self.game.position()) else { return false };
        let verdict = match guess {
            Some(guess) if position.twins(wanted).any(|twin| twin == guess) => Verdict::Same,
            Some(guess) => {
                self.comparing =
                    Some(cx.engines.start(Job::Compare(position.clone(), [guess, wanted])));
                Verdict::Other(guess, None)
            }
            None => Verdict::Shown,
        };
        self.verdict = Some(verdict);
        if verdict == Verdict::Same {
            self.play_one();
        }
        verdict == Verdict::Same
    }

    pub(super) fn receive(&mut self) {
        let (Some(Verdict::Other(guess, _)), Some(played)) = (self.verdict, self.wanted()) else {
            return;
        };
        if let Some(Answer::Assessment(found)) = redeem(&mut self.comparing) {
            // A forbidden move has no line, and loses.
            let chance = |point| {
                found
                    .lines
                    .iter()
                    .find(|line| line.moves[0] == point)
                    .map_or(0.0, |line| line.score.chance())
            };
            self.verdict = Some(Verdict::Other(guess, Some([guess, played].map(chance))));
        }
    }

    pub(super) fn next(&mut self) {
        let Some(verdict) = self.verdict.take() else { return };
        if verdict != Verdict::Same {
            self.play_one();
        }
        self.past.push(verdict);
        self.comparing = None;
        self.play_to_a_question();
    }

    fn play_to_a_question(&mut self) {
        let is_asked =
            |guess: &Self| guess.game.position().turn() == guess.side && guess.wanted().is_some();
        while self.game.moves().len() < self.whole.moves().len() && !is_asked(self) {
            self.play_one();
        }
    }

    fn play_one(&mut self) {
        self.show(self.game.moves().len() + 1);
    }

    fn rewind(&mut self) {
        self.show(self.first);
    }

    fn show(&mut self, moves: usize) {
        self.game = self.whole.after(moves);
    }
}
