//! A heuristic bot after Dellacherie: it tries every route under the real rules, and adds up a
//! dozen features of the board that each leaves. It plays the lowest levels of Versus, and under all
//! the rules that the search does not know.

use fourfive_blocks::{
    Board, Button, Kicks, Micros, Piece, Route, Rules, Scoring, Spin, Well, routes,
};

use crate::Move;
use crate::field::{FULL_ROW, Field};

/// So many of the best moves are tried with the preview.
const MOVES_FOLLOWED: usize = 6;
/// Over a higher stack, a bot that plays for score plays for its life.
const HIGHEST_FOR_SCORE: usize = 11;

/// What each of the [`features`] is worth.
pub type Weights = [f32; 14];

/// Both were found by `lab blocks breed`.
pub(crate) const FOR_SURVIVAL: Weights =
    [-2.32, 0.00, -0.39, 1.70, -7.13, -1.29, -1.90, -3.22, -0.97, -2.32, -1.22, -0.98, 0.45, -2.28];
pub(crate) const FOR_SCORE: Weights = [
    -3.72, -9.87, -11.99, -4.33, 10.32, -1.62, -5.98, -2.98, -0.31, -1.98, -0.46, -0.44, 1.31, 0.38,
];
/// Set by hand, to keep the last column open and burn seldom.
const FOR_QUADS: Weights =
    [-1.5, -8.0, -10.0, -8.0, 25.0, -2.0, -5.0, -10.0, -5.0, -1.5, -1.0, 0.0, -8.0, 0.0];
/// With no lock delay, an I that falls faster seldom gets to the last column.
const QUICKEST_FOR_QUADS: Micros = Micros::from_millis(60);

#[derive(Clone, Copy)]
pub(crate) struct Heuristic {
    pub(crate) rules: Rules,
    pub(crate) kicks: Kicks,
    pub(crate) for_survival: Weights,
    /// For a low stack, if four lines at once are worth waiting for.
    pub(crate) for_score: Option<Weights>,
    /// Whether it slides pieces under others. It never spins one.
    pub(crate) tucks: bool,
    /// How far it may misjudge a move.
    pub(crate) noise: f32,
}

impl Heuristic {
    /// As well as it can, for the score that `rules` give.
    pub(crate) fn new(rules: Rules, kicks: Kicks) -> Self {
        let for_score = match rules.scoring {
            Scoring::Rows => None,
            Scoring::Retro | Scoring::Course => Some(FOR_QUADS),
            _ => Some(FOR_SCORE),
        };
        Self { rules, kicks, for_survival: FOR_SURVIVAL, for_score, tucks: true, noise: 0.0 }
    }

    /// The best of `among` for the player at `well`, with its value.
    pub(crate) fn best_among(well: &Well, among: &[Move]) -> Option<(f32, Move)> {
        // Under rules that it plays no spin is worth anything, but a player may have made one.
        let route =
            |mv: &Move| Route { placement: mv.placement, spin: Spin::None, taps: Vec::new() };
        let (choices, next) = (among.iter().map(route).collect(), well.previews().next());
        let rules = well.rules();
        let mut heuristic = Self::new(rules, well.setup().kicks);
        if !rules.has_lock_delay() && rules.fall_interval(well.level()) < QUICKEST_FOR_QUADS {
            heuristic.for_score = heuristic.for_score.and(Some(FOR_SCORE));
        }
        let (value, best) =
            heuristic.best(well.board(), choices, next, &mut fastrand::Rng::with_seed(0))?;
        Some((value, *among.iter().find(|mv| mv.placement == best.placement)?))
    }

    /// The best of `choices` on `board`, looking at the `next` piece if there is one.
    pub(crate) fn choose(
        &self,
        board: &Board,
        choices: Vec<Route>,
        next: Option<Piece>,
        random: &mut fastrand::Rng,
    ) -> Option<Route> {
        self.best(board, choices, next, random).map(|(_, route)| route)
    }

    /// The same, with its value.
    fn best(
        &self,
        board: &Board,
        choices: Vec<Route>,
        next: Option<Piece>,
        random: &mut fastrand::Rng,
    ) -> Option<(f32, Route)> {
        let field = Field::of(board);
        let weights = self.for_score.filter(|_| field.height() <= HIGHEST_FOR_SCORE);
        let weights = weights.as_ref().unwrap_or(&self.for_survival);
        let mut evaluated: Vec<(Evaluated, Route)> = choices
            .into_iter()
            .filter(|route| self.takes(route))
            .map(|route| (self.evaluate(&field, &route, weights), route))
            .collect();
        evaluated
            .iter_mut()
            .for_each(|(evaluated, _)| evaluated.of_board += self.noise * random.f32());
        evaluated.sort_by(|(a, _), (b, _)| b.value().total_cmp(&a.value()));
        let Some(next) = next else {
            return evaluated
                .into_iter()
                .next()
                .map(|(evaluated, route)| (evaluated.value(), route));
        };

        let with_next = |first: &Evaluated| {
            let seconds = routes(self.rules, self.kicks, &first.field.to_board(), next);
            let taken = seconds.iter().filter(|route| self.takes(route));
            let values = taken.map(|route| self.evaluate(&first.field, route, weights).value());
            first.of_move + values.fold(2.0 * Evaluated::LOST, f32::max)
        };
        let followed = evaluated
            .into_iter()
            .take(MOVES_FOLLOWED)
            .map(|(first, route)| (with_next(&first), route));
        followed.max_by(|(a, _), (b, _)| a.total_cmp(b))
    }

    fn takes(&self, route: &Route) -> bool {
        route.spin == Spin::None && (self.tucks || !route.taps.contains(&Button::Down))
    }

    fn evaluate(&self, field: &Field, route: &Route, weights: &Weights) -> Evaluated {
        let mut field = *field;
        let lines = field.lock(route.placement.cells);
        let mut products =
            features(&field, route, lines).into_iter().zip(weights).map(|(a, b)| a * b);
        let of_move = products.by_ref().take(FEATURES_OF_MOVE).sum::<f32>();
        let is_lost = self
            .rules
            .limit_row()
            .is_some_and(|row| field.rows().get(row).is_some_and(|&row| row != 0));
        Evaluated {
            field,
            of_move: of_move + if is_lost { Evaluated::LOST } else { 0.0 },
            of_board: products.sum(),
        }
    }
}

struct Evaluated {
    field: Field,
    /// This counts even when a later board replaces the other.
    of_move: f32,
    of_board: f32,
}

impl Evaluated {
    const LOST: f32 = -1e4;

    fn value(&self) -> f32 {
        self.of_move + self.of_board
    }
}

const FEATURES_OF_MOVE: usize = 5;

/// First of the move, and then of the board after it. Most are Pierre Dellacherie's, and those that
/// Thiery and Scherrer added to them.
fn features(field: &Field, route: &Route, lines: u8) -> Weights {
    const LAST_COLUMN: u16 = 1 << (Board::WIDTH - 1);
    let landing_height =
        route.placement.cells.iter().map(|cell| f32::from(cell.y)).sum::<f32>() / 4.0;
    let [mut row_transitions, mut column_transitions, mut holes, mut rows_with_holes] = [0; 4];
    let [mut hole_depth, mut wells, mut in_last_column, mut in_last_well] = [0; 4];
    let (mut shade, mut above) = (0, 0);
    let (mut cover, mut well_depth) = ([0; Board::WIDTH], [0; Board::WIDTH]);
    for &row in field.stack().iter().rev() {
        let walled = row << 1 | 1 | 1 << (Board::WIDTH + 1);
        row_transitions += ((walled ^ walled >> 1) & (FULL_ROW << 1 | 1)).count_ones() - 2;
        column_transitions += (row ^ above).count_ones();
        holes += (shade & !row).count_ones();
        rows_with_holes += u32::from(shade & !row != 0);
        in_last_column += u32::from(row & LAST_COLUMN != 0);
        let in_well = !row & walled & walled >> 2 & !shade;
        for x in 0..Board::WIDTH {
            cover[x] += u32::from(row >> x & 1);
            hole_depth += cover[x] * u32::from(!row >> x & 1);
            well_depth[x] = (well_depth[x] + 1) * u32::from(in_well >> x & 1);
        }
        wells += well_depth[..Board::WIDTH - 1].iter().sum::<u32>();
        in_last_well += well_depth[Board::WIDTH - 1];
        (shade, above) = (shade | row, row);
    }
    column_transitions += (above ^ FULL_ROW).count_ones();
    let counts = [
        row_transitions,
        column_transitions,
        holes,
        rows_with_holes,
        hole_depth,
        wells,
        in_last_well,
        in_last_column,
        field.height() as u32,
    ];
    let mut features = [landing_height; _];
    features[1..FEATURES_OF_MOVE]
        .copy_from_slice(&[1, 2, 3, 4].map(|count| f32::from(lines == count)));
    features[FEATURES_OF_MOVE..].copy_from_slice(&counts.map(|count| count as f32));
    features
}
