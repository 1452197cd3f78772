//! The file of self-play games. It takes four bytes for each position searched.
//!
//! | Bytes | Hold |
//! |---|---|
//! | A line | `Fourfive self-play 1`, which names the format |
//! | A line | The terms on which the games were played, as text |
//! | 5 for each game | The rule set, the size, Black's half points, and the numbers of opening stones and of turns |
//! | 2 for each opening stone | Its point: 22 times the row, plus the column |
//! | 4 for each turn | From the lowest bit: the point played (9 bits), the search's choice (9) and its score (14) |
//!
//! Numbers are little-endian.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use fourfive_gomoku::{Game, Move, Point, Position, Rule, Side, Size};

pub(crate) const FORMAT: &str = "Fourfive self-play 1\n";

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Turn {
    pub(crate) played: Point,
    pub(crate) best: Point,
    /// For the side to move. Every win counts as [`WON`](Self::WON).
    pub(crate) score: i32,
}

impl Turn {
    pub(crate) const WON: i32 = (1 << 13) - 1;

    pub(crate) fn is_exploratory(&self) -> bool {
        self.played != self.best
    }
}

#[derive(Debug, PartialEq)]
pub(crate) struct SelfPlayed {
    pub(crate) opening: Game,
    pub(crate) winner: Option<Side>,
    pub(crate) turns: Vec<Turn>,
}

impl SelfPlayed {
    const HEAD: usize = 5;
    const WINNERS: [Option<Side>; 3] = [Some(Side::White), None, Some(Side::Black)];

    /// What the side that made the turn of that number took from the game.
    pub(crate) fn points_at(&self, turn: usize) -> f32 {
        let first = self.opening.position().turn();
        let side = if turn.is_multiple_of(2) { first } else { first.opponent() };
        self.winner.map_or(0.5, |winner| f32::from(winner == side))
    }

    /// The share of the points that were taken when the turn of that number began.
    pub(crate) fn fill_at(&self, turn: usize) -> f32 {
        (self.opening.moves().len() + turn) as f32
            / self.opening.start().size().lines().pow(2) as f32
    }

    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let start = self.opening.start();
        let stones = Vec::from_iter(self.opening.moves().iter().filter_map(|mv| mv.point()));
        let result = Self::WINNERS.iter().take_while(|&&winner| winner != self.winner).count();
        let head = [
            start.rule() as usize,
            start.size().lines() as usize,
            result,
            stones.len(),
            self.turns.len(),
        ];
        let mut bytes = Vec::from(head.map(|number| number as u8));
        bytes.extend(stones.into_iter().flat_map(|point| (number_of(point) as u16).to_le_bytes()));
        for turn in &self.turns {
            let bits = number_of(turn.played) | number_of(turn.best) << 9 | turn.score << 18;
            bytes.extend(bits.to_le_bytes());
        }
        bytes
    }

    fn from_bytes(head: [u8; Self::HEAD], body: &[u8]) -> Result<Self> {
        let [rule, lines, result, stones, _] = head.map(usize::from);
        let rule = *Rule::ALL.get(rule).context("no such rule set")?;
        let size = Size::new(lines as i32).context("no such size")?;
        let winner = *Self::WINNERS.get(result).context("no such result")?;
        let (stones, turns) = body.split_at(2 * stones);
        let mut opening = Game::new(Position::new(rule, size));
        for &bytes in stones.as_chunks().0 {
            let point = point_of(u16::from_le_bytes(bytes).into())?;
            ensure!(opening.play(Move::Place(point)).is_ok(), "{point} cannot be played");
        }
        let mut position = opening.position().clone();
        let turn = |&bytes| {
            let bits = i32::from_le_bytes(bytes);
            let (played, best) = (point_of(bits & 511)?, point_of(bits >> 9 & 511)?);
            ensure!(position.play(Move::Place(played)).is_ok(), "{played} cannot be played");
            Ok(Turn { played, best, score: bits >> 18 })
        };
        let turns = turns.as_chunks().0.iter().map(turn).collect::<Result<_>>()?;
        Ok(Self { opening, winner, turns })
    }
}

fn number_of(point: Point) -> i32 {
    point.row() * Size::MAX.lines() + point.column()
}

fn point_of(number: i32) -> Result<Point> {
    Point::new(number % Size::MAX.lines(), number / Size::MAX.lines()).context("no such point")
}

/// What a file holds.
pub(crate) struct Archive {
    pub(crate) terms: String,
    pub(crate) games: Vec<SelfPlayed>,
    /// The bytes up to the end of the last whole game. A run that was cut off may have left more.
    pub(crate) length: usize,
}

impl Archive {
    pub(crate) fn read(path: &Path) -> Result<Self> {
        let bytes = fs::read(path).map_err(anyhow::Error::from);
        bytes.and_then(|bytes| Self::from_bytes(&bytes)).with_context(|| path.display().to_string())
    }

    fn from_bytes(bytes: &[u8]) -> Result<Self> {
        let rest = bytes.strip_prefix(FORMAT.as_bytes());
        let rest = rest.with_context(|| format!("it does not begin with “{}”", FORMAT.trim()))?;
        let end = rest.iter().position(|&byte| byte == b'\n').context("its terms are cut short")?;
        let terms = String::from_utf8_lossy(&rest[..end]).into_owned();
        let (mut rest, mut games) = (&rest[end + 1..], Vec::new());
        while let Some((&head @ [.., stones, turns], after)) =
            rest.split_first_chunk::<{ SelfPlayed::HEAD }>()
            && let Some((body, after)) =
                after.split_at_checked(2 * usize::from(stones) + 4 * usize::from(turns))
        {
            let game = SelfPlayed::from_bytes(head, body);
            games.push(game.with_context(|| format!("game {}", games.len() + 1))?);
            rest = after;
        }
        Ok(Self { terms, games, length: bytes.len() - rest.len() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Renju on 15 lines, won by Black: h8 i9, then j8 (+35) and the exploratory g8 (lost, k8 was
    /// chosen).
    const SAMPLE: &[u8] = b"Fourfive self-play 1\nany terms\n\
        \x02\x0f\x02\x02\x02\xa1\x00\xb8\x00\xa3\x46\x8d\x00\xa0\x48\x05\x80";

    #[test]
    fn the_first_format_reads_and_is_written_back_the_same() {
        let Archive { terms, games, length } = Archive::from_bytes(SAMPLE).unwrap();
        let turns = games[0].turns.iter().map(|t| format!("{} {} {}", t.played, t.best, t.score));
        assert_eq!(Vec::from_iter(turns), ["j8 j8 35", "g8 k8 -8191"]);
        assert_eq!((terms.as_str(), games.len(), length), ("any terms", 1, SAMPLE.len()));
        assert_eq!(games[0].opening.start().rule(), Rule::Renju);
        assert_eq!([0, 1].map(|turn| games[0].points_at(turn)), [1.0, 0.0]);
        assert!(SAMPLE.ends_with(&games[0].to_bytes()));
    }

    #[test]
    fn a_game_that_was_cut_off_is_left_out_and_a_broken_one_is_refused() {
        let cut = Archive::from_bytes(&SAMPLE[..SAMPLE.len() - 1]).unwrap();
        assert_eq!((cut.games.len(), cut.length), (0, SAMPLE.len() - 17));
        let mut twice_h8 = SAMPLE.to_vec();
        twice_h8[SAMPLE.len() - 10] = 0xa1;
        let error = Archive::from_bytes(&twice_h8).err().unwrap();
        assert_eq!(format!("{error:#}"), "game 1: h8 cannot be played");
        assert!(Archive::from_bytes(b"Fourfive self-play 2\n\n").is_err());
    }
}
