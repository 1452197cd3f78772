//! Where the pieces come from.

use alloc::collections::VecDeque;

use crate::random::Random;
use crate::{Kind, Orientation, Piece, Randomiser, Rules};

/// The pieces that `seed` gives, without end. A server [deals](crate::Game::deal) them.
pub fn pieces_of(seed: u64, rules: Rules) -> impl Iterator<Item = Kind> + Send {
    let mut queue = Queue::random(seed, rules);
    core::iter::from_fn(move || queue.take(rules)).map(|piece| piece.kind)
}

/// The pieces to come: an endless random list, or a given one that runs out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Queue {
    waiting: VecDeque<Piece>,
    random: Option<Random>,
    last_drawn: Option<Kind>,
    /// Drawn a bag at a time, as random ones would be.
    dealt: VecDeque<Kind>,
}

impl Queue {
    pub(crate) fn random(seed: u64, rules: Rules) -> Self {
        let mut queue = Self { random: Some(Random::new(seed)), ..Self::fixed([]) };
        queue.refill(rules);
        queue
    }

    pub(crate) fn fixed(pieces: impl Into<VecDeque<Piece>>) -> Self {
        Self { waiting: pieces.into(), random: None, last_drawn: None, dealt: VecDeque::new() }
    }

    pub(crate) fn deal(&mut self, kinds: &[Kind], rules: Rules) {
        self.dealt.extend(kinds);
        if self.waiting.is_empty() {
            self.refill(rules);
        }
    }

    /// All that is drawn already, which may be more than a player is shown.
    pub(crate) fn known(&self) -> impl Iterator<Item = Piece> + '_ {
        self.waiting.iter().copied()
    }

    pub(crate) fn take(&mut self, rules: Rules) -> Option<Piece> {
        self.refill(rules);
        self.waiting.pop_front()
    }

    pub(crate) fn put_back(&mut self, piece: Piece) {
        self.waiting.push_front(piece);
    }

    /// Gives the same pieces as this queue does after those that are known.
    pub(crate) fn seed(&self) -> Option<u64> {
        self.random.as_ref().map(Random::seed)
    }

    pub(crate) fn replace(&mut self, kinds: &[Kind], seed: Option<u64>) {
        self.random = seed.map(Random::new).or(self.random.take());
        self.waiting = kinds.iter().copied().map(Piece::north).collect();
    }

    fn refill(&mut self, rules: Rules) {
        while self.waiting.len() <= rules.previews.into() && !self.dealt.is_empty() {
            let bag = self.dealt.drain(..Kind::ALL.len().min(self.dealt.len()));
            self.waiting.extend(bag.map(Piece::north));
        }
        let Some(random) = &mut self.random else { return };
        while self.waiting.len() <= rules.previews.into() {
            match rules.randomiser {
                Randomiser::Uniform => {
                    self.waiting.push_back(Piece::north(random.pick(&Kind::ALL)))
                }
                Randomiser::UniformTurned => {
                    let kind = random.pick(&Kind::ALL);
                    self.waiting
                        .push_back(Piece { kind, orientation: random.pick(&Orientation::ALL) });
                }
                Randomiser::Reroll => {
                    let first = Kind::ALL.get(random.below(Kind::ALL.len() + 1)).copied();
                    let first = first.filter(|&kind| Some(kind) != self.last_drawn);
                    let kind = first.unwrap_or_else(|| random.pick(&Kind::ALL));
                    self.last_drawn = Some(kind);
                    self.waiting.push_back(Piece::north(kind));
                }
                Randomiser::SevenBag => {
                    let mut bag = Kind::ALL;
                    random.shuffle(&mut bag);
                    self.waiting.extend(bag.map(Piece::north));
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use alloc::format;
    use alloc::string::String;

    use super::*;

    fn first_pieces(rules: Rules, seed: u64) -> String {
        let mut queue = Queue::random(seed, rules);
        let name = |piece: Piece| format!("{}{} ", piece.kind.letter(), piece.orientation as u8);
        (0..8).filter_map(|_| queue.take(rules)).map(name).collect()
    }

    #[test]
    fn a_seed_gives_the_same_pieces_for_ever() {
        assert_eq!(first_pieces(Rules::CLASSIC, 1), "T3 O3 S0 I1 O2 O2 I2 L3 ");
        assert_eq!(first_pieces(Rules::MINIMAL, 1), "T0 I0 O0 I0 S0 T0 I0 L0 ");
        assert_eq!(first_pieces(Rules::MODERN, 1), "S0 Z0 J0 L0 I0 O0 T0 O0 ");
    }

    #[test]
    fn a_reroll_repeats_one_piece_in_twenty_eight() {
        let kinds = alloc::vec::Vec::from_iter(pieces_of(3, Rules::RETRO).take(56_000));
        let repeats = kinds.windows(2).filter(|pair| pair[0] == pair[1]).count();
        assert!((1850..2150).contains(&repeats), "{repeats}");
    }

    #[test]
    fn kinds_and_first_states_are_uniform() {
        let mut queue = Queue::random(2, Rules::CLASSIC);
        let mut counts = [[0; 4]; 7];
        for piece in (0..28_000).filter_map(|_| queue.take(Rules::CLASSIC)) {
            counts[piece.kind as usize][piece.orientation as usize] += 1;
        }
        assert!(counts.as_flattened().iter().all(|n| (880..1120).contains(n)), "{counts:?}");
    }
}
