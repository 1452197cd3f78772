//! What the engine has found on the study board, kept by position so that it is there at once next time.

use fourfive_gomoku::{Move, Position, parse_moves, spell_moves};
use fourfive_gomoku_engine::{Assessment, Line, Question, Score};
use serde::{Deserialize, Serialize};

use crate::rows::json;
use crate::{Backend, Fault, Library};

/// A position's row is chosen by its key, so that a save writes little.
pub(crate) const ROWS: u64 = 256;
/// Past this many in a row, the one that was stored longest ago is dropped.
const MOST_IN_A_ROW: usize = 400;

/// Its points are in the canonical orientation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Remembered {
    /// The position's key, in hex.
    position: String,
    question: String,
    depth: u32,
    /// Each score as it displays, with its moves.
    lines: Vec<(String, String)>,
    win: String,
}

impl Remembered {
    fn is_about(&self, other: &Self) -> bool {
        (&self.position, &self.question) == (&other.position, &other.question)
    }

    /// There is none for a question that is not worth remembering.
    fn of(position: &Position, question: &Question, found: Assessment) -> Option<Self> {
        let question = match question {
            Question::Best => "best".into(),
            Question::Defences => "defences".into(),
            Question::Balance => "balance".into(),
            Question::Fifths(count) => format!("fifths-{count}"),
            Question::Among(_) => return None,
        };
        let canonical = position.canonical();
        let Assessment { lines, win, depth, .. } =
            found.transformed(canonical.symmetry, position.size());
        let line = |line: Line| {
            (line.score.to_string(), line.moves.iter().map(ToString::to_string).collect())
        };
        let (position, lines) =
            (format!("{:016x}", canonical.key.0), lines.into_iter().map(line).collect());
        Some(Self { position, question, depth, lines, win: spell_moves(&win) })
    }

    /// A backup may have been written by anything, so its moves are held to the board.
    fn assessment(&self, position: &Position) -> Option<Assessment> {
        let line = |(score, moves): &(String, String)| {
            let moves =
                Option::<Vec<_>>::from_iter(parse_moves(moves).ok()?.into_iter().map(Move::point))?;
            Some(Line { score: Score::from_text(score)?, moves })
                .filter(|line| !line.moves.is_empty())
        };
        let (lines, win) =
            (self.lines.iter().map(line).collect::<Option<_>>()?, parse_moves(&self.win).ok()?);
        let found = Assessment { lines, win, depth: self.depth, is_final: false };
        let found = found.transformed(position.canonical().symmetry.inverse(), position.size());
        let mut points = found
            .lines
            .iter()
            .map(|line| line.moves[0])
            .chain(found.win.iter().filter_map(|mv| mv.point()));
        points.all(|point| position.board().is_vacant(point)).then_some(found.clone())
    }

    fn row(&self) -> u64 {
        u64::from_str_radix(&self.position, 16).unwrap_or(0) % ROWS
    }
}

impl<B: Backend> Library<B> {
    /// What was found before, in any orientation.
    pub async fn recall(
        &mut self,
        position: &Position,
        question: &Question,
    ) -> Result<Option<Assessment>, Fault> {
        let Some(wanted) = Remembered::of(position, question, Assessment::default()) else {
            return Ok(None);
        };
        let row = self.analyses(wanted.row()).await?;
        Ok(row
            .iter()
            .find(|known| known.is_about(&wanted))
            .and_then(|known| known.assessment(position)))
    }

    /// Keeps `found` if it is final, or deeper than what is known.
    pub async fn remember(
        &mut self,
        position: &Position,
        question: &Question,
        found: Assessment,
    ) -> Result<(), Fault> {
        let is_final = found.is_final;
        self.keep_analyses(Vec::from_iter(Remembered::of(position, question, found)), is_final)
            .await
    }

    pub(crate) async fn analyses(&mut self, row: u64) -> Result<Vec<Remembered>, Fault> {
        self.update_row(&key(row), |old| Ok((None, read(old)))).await
    }

    pub(crate) async fn keep_analyses(
        &mut self,
        mut all: Vec<Remembered>,
        outranks_depth: bool,
    ) -> Result<(), Fault> {
        all.sort_by_key(Remembered::row);
        for new in all.chunk_by(|a, b| a.row() == b.row()) {
            let change = |old: Option<Option<&[u8]>>| {
                let (mut row, mut is_changed) = (read(old), false);
                for new in &new[new.len().saturating_sub(MOST_IN_A_ROW)..] {
                    row.retain(|known| {
                        !known.is_about(new)
                            || known == new
                            || known.depth >= new.depth && !outranks_depth
                    });
                    if row.iter().all(|known| !known.is_about(new)) {
                        row.push(new.clone());
                        is_changed = true;
                    }
                }
                Ok((is_changed.then(|| json(&&row[row.len().saturating_sub(MOST_IN_A_ROW)..])), ()))
            };
            self.update_row(&key(new[0].row()), change).await?;
        }
        Ok(())
    }
}

fn key(row: u64) -> String {
    format!("analyses/{row}")
}

/// What a damaged row held can be found again.
fn read(row: Option<Option<&[u8]>>) -> Vec<Remembered> {
    row.flatten().and_then(|bytes| serde_json::from_slice(bytes).ok()).unwrap_or_default()
}
