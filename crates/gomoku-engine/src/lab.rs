//! What the tuning program needs to see. Unlike the rest of the crate, this changes freely.

use std::sync::Arc;

use fourfive_gomoku::{Game, Point, Position, Side};

use crate::grid::{Cell, Grid, Pattern, Shape, Shapes, ThreatCounts, Verdict};
use crate::weights::{Role, Weights, layout};
use crate::{Engine, Score};

/// This many points of a score multiply the odds of winning by e, as the evaluation is fitted.
pub const POINTS_PER_LOGIT: f32 = 200.0;

/// The score as a number.
pub fn points(score: Score) -> i32 {
    score.points()
}

/// Replaces the engine's weights, if `bytes` are a file of them.
pub fn set_weights(engine: &mut Engine, bytes: &[u8]) -> Option<()> {
    engine.weights = Arc::new(Weights::from_bytes(bytes)?);
    Some(())
}

/// Each parameter of the engine's search: its name, its value, and a change large enough to show.
pub fn parameters(engine: &mut Engine) -> Vec<(&'static str, &mut f32, f32)> {
    engine.tuning.parameters()
}

/// A file of weights, from values and appeals in logits.
pub fn encode(values: &[f32], appeals: &[f32], points_per_logit: f32) -> Vec<u8> {
    let values =
        values.iter().map(|value| value * POINTS_PER_LOGIT * Weights::STEPS_PER_POINT as f32);
    let appeals = appeals.iter().map(|appeal| appeal * Weights::APPEAL_PER_LOGIT);
    let numbers = values.chain(appeals).chain([points_per_logit]);
    numbers.flat_map(|number| (number.round() as i16).to_le_bytes()).collect()
}

/// What a weight stands for, so that like weights can share what is learnt.
#[derive(Clone, Debug, Default)]
pub struct Meaning {
    /// Which table it is in. Weights of different tables have nothing in common.
    pub table: u8,
    /// The cases that tell the copies of one table apart, such as whose role it is for.
    pub cases: Vec<u8>,
    /// What it is made of, such as a pattern's four shapes, in order. Empty for an unused weight.
    pub parts: Vec<u8>,
}

const ROLES: [Role; Role::COUNT] = [Role::Plain, Role::RenjuBlack, Role::RenjuWhite];

/// Each code, with its shapes from the least up.
fn codes() -> impl Iterator<Item = (usize, Vec<u8>)> {
    let all = (0..=u16::MAX).map(|bits| [0, 4, 8, 12].map(|shift| Shape::from_bits(bits >> shift)));
    let sorted = all.filter(|shapes| shapes.is_sorted());
    sorted.map(|shapes| (Shapes::new(shapes).code(), shapes.map(|shape| shape as u8).to_vec()))
}

/// What each value weight stands for.
pub fn value_meanings() -> Vec<Meaning> {
    let mut meanings = vec![Meaning::default(); layout::VALUES];
    for role in ROLES {
        let meaning = |table, parts| Meaning { table, cases: vec![role as u8], parts };
        // A point that is dead to a side must be worth nothing to it, as a taken one is.
        for (code, shapes) in codes().filter(|&(code, _)| code != Pattern::default().code()) {
            for is_waiting in [false, true] {
                meanings[layout::worth(role, code, is_waiting)] =
                    meaning(is_waiting.into(), shapes.clone());
            }
        }
        for own in 0..ThreatCounts::SUMMARIES {
            for theirs in 0..ThreatCounts::SUMMARIES {
                let both = own * ThreatCounts::SUMMARIES + theirs;
                let threats = (0..12).filter(|bit| both >> bit & 1 == 1);
                // The last part is in all of them: it learns what the move itself is worth.
                meanings[layout::standing(role, [own, theirs])] =
                    meaning(2, threats.chain([12]).collect());
            }
        }
    }
    meanings
}

/// What each move weight stands for.
pub fn appeal_meanings() -> Vec<Meaning> {
    let mut meanings = vec![Meaning::default(); layout::APPEALS];
    for is_defending in [false, true] {
        for (role, is_theirs) in ROLES.into_iter().flat_map(|role| [(role, false), (role, true)]) {
            let cases = vec![is_defending.into(), role as u8];
            for (code, parts) in codes() {
                meanings[layout::appeal(role, is_defending, is_theirs, code)] =
                    Meaning { table: is_theirs.into(), cases: cases.clone(), parts };
            }
        }
        let corner = Cell::from_index(0);
        let points = (0..layout::GAPS * layout::GAPS)
            .filter_map(|gap| Point::new((gap / layout::GAPS) as i32, (gap % layout::GAPS) as i32));
        for (point, age) in points.flat_map(|point| [(point, 0), (point, 1)]) {
            let (near, far) = (point.column().min(point.row()), point.column().max(point.row()));
            meanings[layout::nearness(is_defending, age, Cell::of(point), Some(corner))] =
                Meaning {
                    table: 2 + age as u8,
                    cases: vec![is_defending.into()],
                    parts: vec![(near * 16 + far) as u8],
                };
        }
    }
    meanings
}

/// Follows a game, and says which weights apply in each of its positions.
pub struct Probe {
    grid: Grid,
    empty: Grid,
}

impl Probe {
    /// Begins where `game` stands.
    pub fn new(game: &Game) -> Self {
        let empty = Position::new(game.position().rule(), game.position().size());
        let weights = Weights::fitted();
        Self {
            grid: Grid::of_game(game, weights.clone()),
            empty: Grid::new(&empty, weights.clone()),
        }
    }

    /// Plays the next move.
    pub fn play(&mut self, point: Point) {
        self.grid.play(Cell::of(point));
    }

    /// Whether the search would ever evaluate this position, or order its moves.
    pub fn is_open(&mut self) -> bool {
        self.grid.verdict() == Verdict::Open
    }

    /// The evaluation with the built-in weights.
    pub fn evaluate(&self) -> Score {
        self.grid.evaluate()
    }

    /// The value weights whose sum is the evaluation, each with how often it counts.
    pub fn value_terms(&self) -> Vec<(u16, i16)> {
        let turn = self.grid.turn();
        let summaries = [turn, turn.opponent()].map(|side| self.grid.threats(side).summary());
        let mut terms = vec![(layout::standing(self.grid.role(turn), summaries) as u16, 1)];
        for (grid, sign) in [(&self.grid, 1), (&self.empty, -1)] {
            for side in Side::BOTH {
                let term = |cell| {
                    layout::worth(grid.role(side), grid.pattern(cell, side).code(), side != turn)
                };
                terms.extend(grid.vacant().into_iter().map(|cell| (term(cell) as u16, sign)));
            }
        }
        terms.sort_unstable_by_key(|&(term, _)| term);
        let runs = terms.chunk_by(|a, b| a.0 == b.0);
        let summed = runs.map(|run| (run[0].0, run.iter().map(|&(_, count)| count).sum()));
        summed.filter(|&(_, count)| count != 0).collect()
    }

    /// The moves that the search would consider, each with the move weights whose sum is its appeal.
    pub fn move_terms(&mut self) -> Vec<(Point, [u16; 4])> {
        let grid = &mut self.grid;
        let defences = grid.defences().map(|(cells, _)| cells);
        let cells = defences.unwrap_or(grid.candidates());
        let with_terms = |cell: Cell| {
            let terms = grid.move_terms(cell, defences.is_some()).map(|term| term as u16);
            grid.is_legal(cell).then_some((cell.point(), terms))
        };
        cells.into_iter().filter_map(with_terms).collect()
    }
}
