//! Where a piece can lock and by which buttons, found by trying every step under the real rules.

use alloc::vec;
use alloc::vec::Vec;

use super::falling::Falling;
use super::{LEFT, RIGHT, Well};
use crate::{Board, Button, Cell, Kicks, Piece, Placement, Rules, SoftDrop, Spin, Turn};

/// Turns and shifts come first, so that of two equally short ways the one that falls later is kept.
const STEPS: [Button; 6] = [
    Button::Clockwise,
    Button::Anticlockwise,
    Button::Half,
    Button::Left,
    Button::Right,
    Button::Down,
];

/// How far outside the board the origin of a shape can lie.
const MARGIN: i8 = 3;
const COLUMNS: usize = Board::WIDTH + 2 * MARGIN as usize;
const ROWS: usize = Board::HEIGHT + 2 * MARGIN as usize;

/// A place where a piece can lock, and a shortest way there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    /// Where the piece comes to rest.
    pub placement: Placement,
    /// Whether it gets there by a spin.
    pub spin: Spin,
    /// The taps after which it only has to fall straight down.
    pub taps: Vec<Button>,
}

/// The routes of a piece that is about to appear on `board`, leaving gravity aside.
///
/// ```
/// use fourfive_blocks::{Board, Kicks, Kind, Piece, Rules, routes};
///
/// let found = routes(Rules::CLASSIC, Kicks::Srs, &Board::default(), Piece::north(Kind::O));
/// assert_eq!((found.len(), found[0].taps.len()), (9, 0));
/// ```
pub fn routes(rules: Rules, kicks: Kicks, board: &Board, piece: Piece) -> Vec<Route> {
    let start = Falling::spawned(piece, rules, board, false);
    start.map_or_else(Vec::new, |start| Search { rules, kicks, board }.routes(start, |_| false))
}

impl Well {
    /// The [`routes`] of the falling piece, from where it is now.
    pub fn routes(&self) -> Vec<Route> {
        self.routes_until(|_| false)
    }

    /// The same, up to the first that `is_wanted`. A short one is found far sooner than all.
    pub fn routes_until(&self, is_wanted: impl Fn(&Route) -> bool) -> Vec<Route> {
        self.falling.map_or_else(Vec::new, |start| self.search().routes(start, is_wanted))
    }

    /// Where the falling piece locks if it is left to fall.
    pub(crate) fn landing(&self) -> Option<(Placement, Spin)> {
        Some(self.search().landing(self.falling?))
    }

    /// Whether a tap of `button` would move the falling piece.
    pub(crate) fn can_move(&self, button: Button) -> bool {
        let moved = |from| self.search().step(from, button).filter(|&to| to != from);
        self.falling.and_then(moved).is_some()
    }

    fn search(&self) -> Search<'_> {
        Search { rules: self.rules(), kicks: self.setup.kicks, board: &self.board }
    }
}

struct Search<'a> {
    rules: Rules,
    kicks: Kicks,
    board: &'a Board,
}

/// A position, with the visit that it was reached from and the tap between them.
struct Visit {
    falling: Falling,
    from: Option<(usize, Button)>,
}

impl Search<'_> {
    /// Breadth first, so the shortest come first.
    fn routes(&self, start: Falling, is_wanted: impl Fn(&Route) -> bool) -> Vec<Route> {
        let mut is_seen = [[[[false; COLUMNS]; ROWS]; 4]; 3];
        let mut visits = vec![Visit { falling: start, from: None }];
        let (mut routes, mut index) = (Vec::<Route>::new(), 0);
        while let Some(&Visit { falling, from }) = visits.get(index) {
            // A step down leaves the landing place as it was, and that is known already.
            if from.is_none_or(|(_, tap)| tap != Button::Down) {
                let (placement, spin) = self.landing(falling);
                let is_same =
                    |known: &Route| known.spin == spin && known.placement.covers(placement);
                if !routes.iter().any(is_same) {
                    routes.push(Route { placement, spin, taps: taps_to(index, &visits) });
                    if routes.last().is_some_and(&is_wanted) {
                        break;
                    }
                }
            }
            for tap in STEPS {
                let Some(next) = self.step(falling, tap) else { continue };
                let Cell { x, y } = next.origin + Cell::new(MARGIN, MARGIN);
                let layer = &mut is_seen[self.spin(next) as usize][next.piece.orientation as usize];
                if !core::mem::replace(&mut layer[y as usize][x as usize], true) {
                    visits.push(Visit { falling: next, from: Some((index, tap)) });
                }
            }
            index += 1;
        }
        routes
    }

    fn step(&self, falling: Falling, tap: Button) -> Option<Falling> {
        let turned = |turn| falling.kicked(turn, self.rules, self.kicks, self.board);
        let moved = match tap {
            Button::Clockwise => return turned(Turn::Clockwise),
            Button::Anticlockwise => return turned(Turn::Anticlockwise),
            Button::Half => return turned(Turn::Half),
            Button::Left => falling.shifted(LEFT),
            Button::Right => falling.shifted(RIGHT),
            Button::Down if self.rules.soft_drop == SoftDrop::Sonic => self.landed(falling),
            Button::Down => falling.lowered(1),
            Button::Drop | Button::Hold => return None,
        };
        self.board.has_room(moved.cells).then_some(moved)
    }

    fn landed(&self, falling: Falling) -> Falling {
        match self.board.room_below(falling.cells) {
            0 => falling,
            rows => falling.lowered(rows),
        }
    }

    fn landing(&self, falling: Falling) -> (Placement, Spin) {
        let landed = self.landed(falling);
        (landed.placement(), self.spin(landed))
    }

    fn spin(&self, falling: Falling) -> Spin {
        falling.spin(self.rules, self.board)
    }
}

fn taps_to(index: usize, visits: &[Visit]) -> Vec<Button> {
    let back = core::iter::successors(visits[index].from, |&(index, _)| visits[index].from);
    let mut taps: Vec<Button> = back.map(|(_, tap)| tap).collect();
    taps.reverse();
    taps
}
