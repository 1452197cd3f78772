//! A plain bot: it tries every route under the real rules, and adds up a dozen measures of the board
//! that each leaves. It plays the original games, and the lowest levels of Versus.

use fourfive_blocks::{Board, Button, Kicks, Piece, Route, Rules, Spin, routes};

use crate::field::{FULL_ROW, Field};

/// So many of the best moves are tried with the preview.
const MOVES_FOLLOWED: usize = 6;
/// Over a higher stack, a bot that plays for score plays for its life.
const HIGHEST_FOR_SCORE: usize = 11;

/// What each of the [`measures`] is worth.
pub type Weights = [f32; 14];

/// Both were found by `lab blocks breed`.
pub(crate) const FOR_SURVIVAL: Weights =
    [-2.32, 0.00, -0.39, 1.70, -7.13, -1.29, -1.90, -3.22, -0.97, -2.32, -1.22, -0.98, 0.45, -2.28];
pub(crate) const FOR_SCORE: Weights = [
    -3.72, -9.87, -11.99, -4.33, 10.32, -1.62, -5.98, -2.98, -0.31, -1.98, -0.46, -0.44, 1.31, 0.38,
];

#[derive(Clone, Copy)]
pub(crate) struct Plain {
    pub(crate) rules: Rules,
    pub(crate) kicks: Kicks,
    pub(crate) for_survival: Weights,
    /// For a low stack, if four lines at once are worth waiting for.
    pub(crate) for_score: Option<Weights>,
    /// Whether it slides pieces under others. It never spins one.
    pub(crate) tucks: bool,
    /// How far it may misjudge a move.
    pub(crate) blur: f32,
}

impl Plain {
    /// As well as it can, for the score that `rules` give.
    pub(crate) fn new(rules: Rules, kicks: Kicks) -> Self {
        let for_score = (rules != Rules::Minimal).then_some(FOR_SCORE);
        Self { rules, kicks, for_survival: FOR_SURVIVAL, for_score, tucks: true, blur: 0.0 }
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

    /// The same, with its worth.
    pub(crate) fn best(
        &self,
        board: &Board,
        choices: Vec<Route>,
        next: Option<Piece>,
        random: &mut fastrand::Rng,
    ) -> Option<(f32, Route)> {
        let field = Field::of(board);
        let weights = self.for_score.filter(|_| field.height() <= HIGHEST_FOR_SCORE);
        let weights = weights.as_ref().unwrap_or(&self.for_survival);
        let mut judged: Vec<(Judged, Route)> = choices
            .into_iter()
            .filter(|route| self.takes(route))
            .map(|route| (self.judge(&field, &route, weights), route))
            .collect();
        judged.iter_mut().for_each(|(judged, _)| judged.of_board += self.blur * random.f32());
        judged.sort_by(|(a, _), (b, _)| b.worth().total_cmp(&a.worth()));
        let Some(next) = next else {
            return judged.into_iter().next().map(|(judged, route)| (judged.worth(), route));
        };

        let with_next = |first: &Judged| {
            let seconds = routes(self.rules, self.kicks, &first.field.to_board(), next);
            let taken = seconds.iter().filter(|route| self.takes(route));
            let worths = taken.map(|route| self.judge(&first.field, route, weights).worth());
            first.of_move + worths.fold(2.0 * Judged::LOST, f32::max)
        };
        let followed = judged
            .into_iter()
            .take(MOVES_FOLLOWED)
            .map(|(first, route)| (with_next(&first), route));
        followed.max_by(|(a, _), (b, _)| a.total_cmp(b))
    }

    fn takes(&self, route: &Route) -> bool {
        route.spin == Spin::None && (self.tucks || !route.taps.contains(&Button::Down))
    }

    fn judge(&self, field: &Field, route: &Route, weights: &Weights) -> Judged {
        let mut field = *field;
        let lines = field.lock(route.placement.cells);
        let mut products =
            measures(&field, route, lines).into_iter().zip(weights).map(|(a, b)| a * b);
        let of_move = products.by_ref().take(MEASURES_OF_MOVE).sum::<f32>();
        let is_lost = self.rules.limit_row().is_some_and(|row| field.rows()[row] != 0);
        Judged {
            field,
            of_move: of_move + if is_lost { Judged::LOST } else { 0.0 },
            of_board: products.sum(),
        }
    }
}

struct Judged {
    field: Field,
    /// This counts even when a later board replaces the other.
    of_move: f32,
    of_board: f32,
}

impl Judged {
    const LOST: f32 = -1e4;

    fn worth(&self) -> f32 {
        self.of_move + self.of_board
    }
}

const MEASURES_OF_MOVE: usize = 5;

/// First of the move, and then of the board after it. Most are Pierre Dellacherie's, and those that
/// Thiery and Scherrer added to them.
fn measures(field: &Field, route: &Route, lines: u8) -> Weights {
    const LAST_COLUMN: u16 = 1 << (Board::WIDTH - 1);
    let landing = route.placement.cells.iter().map(|cell| f32::from(cell.y)).sum::<f32>() / 4.0;
    let [mut across, mut upward, mut holes, mut rows_with_holes] = [0; 4];
    let [mut buried, mut wells, mut in_last_column, mut in_last_well] = [0; 4];
    let (mut shade, mut above) = (0, 0);
    let (mut cover, mut well_depth) = ([0; Board::WIDTH], [0; Board::WIDTH]);
    for &row in field.stack().iter().rev() {
        let walled = row << 1 | 1 | 1 << (Board::WIDTH + 1);
        across += ((walled ^ walled >> 1) & (FULL_ROW << 1 | 1)).count_ones() - 2;
        upward += (row ^ above).count_ones();
        holes += (shade & !row).count_ones();
        rows_with_holes += u32::from(shade & !row != 0);
        in_last_column += u32::from(row & LAST_COLUMN != 0);
        let in_well = !row & walled & walled >> 2 & !shade;
        for x in 0..Board::WIDTH {
            cover[x] += u32::from(row >> x & 1);
            buried += cover[x] * u32::from(!row >> x & 1);
            well_depth[x] = (well_depth[x] + 1) * u32::from(in_well >> x & 1);
        }
        wells += well_depth[..Board::WIDTH - 1].iter().sum::<u32>();
        in_last_well += well_depth[Board::WIDTH - 1];
        (shade, above) = (shade | row, row);
    }
    upward += (above ^ FULL_ROW).count_ones();
    let counts = [
        across,
        upward,
        holes,
        rows_with_holes,
        buried,
        wells,
        in_last_well,
        in_last_column,
        field.height() as u32,
    ];
    let mut measures = [landing; _];
    measures[1..MEASURES_OF_MOVE]
        .copy_from_slice(&[1, 2, 3, 4].map(|count| f32::from(lines == count)));
    measures[MEASURES_OF_MOVE..].copy_from_slice(&counts.map(|count| count as f32));
    measures
}
