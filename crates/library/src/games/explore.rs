//! The opening explorer: what was played in a position, and how it ended.

use std::cmp::Reverse;

use fourfive_gomoku::{Move, Position};

use super::Scope;
use super::postings::{self, Posting};
use crate::{Backend, Fault, Library};

/// Games, and how many ended each way. The rest have no result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names are the description")]
pub struct Tally {
    pub games: usize,
    pub black_wins: usize,
    pub white_wins: usize,
    pub draws: usize,
}

impl Tally {
    /// `counts` are by the code of the result.
    fn add(&mut self, counts @ [_, black_wins, white_wins, draws]: [usize; 4]) {
        self.games += counts.iter().sum::<usize>();
        self.black_wins += black_wins;
        self.white_wins += white_wins;
        self.draws += draws;
    }
}

/// A move, together with its mirror images if the position has any.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Continuation {
    /// In the orientation that was asked about.
    pub mv: Move,
    /// The games that went on so.
    pub tally: Tally,
}

/// What the library knows of a position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Explored {
    /// The games that reached it, those that ended there too.
    pub tally: Tally,
    /// The most played first.
    pub continuations: Vec<Continuation>,
}

impl<B: Backend> Library<B> {
    /// Counts the games of the position's rule set and size that reached it, in any orientation and
    /// any order of moves.
    pub async fn explore(&mut self, position: &Position, scope: &Scope) -> Result<Explored, Fault> {
        let canonical = position.canonical();
        let count = async |library: &mut Self| {
            let mut counts = vec![[0; 4]; Posting::NEXT_CODES];
            for (part, segment) in library.shelves.catalogue.segments(scope)? {
                let bucket = library.bucket(&segment, &part, canonical.key).await?;
                for posting in postings::find(&bucket, canonical.key) {
                    counts[posting.next_code()][usize::from(posting.result())] += 1;
                }
            }
            Ok(counts)
        };
        let mut explored = Explored::default();
        for (code, counts) in self
            .reading(count)
            .await?
            .into_iter()
            .enumerate()
            .filter(|(_, counts)| *counts != [0; 4])
        {
            explored.tally.add(counts);
            let mv = match Posting::next_move(code) {
                None => continue,
                Some(Move::Pass) => Move::Pass,
                Some(Move::Place(point)) => Move::Place(
                    position
                        .representative(canonical.symmetry.inverse().apply(point, position.size())),
                ),
            };
            let known =
                explored.continuations.iter().position(|known| known.mv == mv).unwrap_or_else(
                    || {
                        explored.continuations.push(Continuation { mv, tally: Tally::default() });
                        explored.continuations.len() - 1
                    },
                );
            explored.continuations[known].tally.add(counts);
        }
        explored.continuations.sort_by_key(|known| (Reverse(known.tally.games), known.mv.point()));
        Ok(explored)
    }
}
