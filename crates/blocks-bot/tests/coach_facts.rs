//! Whatever the coach says of weak games is held to the rules alone, with none of the bot's code.

use std::collections::BTreeSet;

use fourfive_blocks::{
    Agent, Board, Cell, Kind, Level, Micros, Mode, PlayedPiece, Replay, Seat, Setup, Spin,
    TimedRoute,
};
use fourfive_blocks_bot::{Coverage, Mistake, Move, Reason, Stop, Threads, play_out, review};

/// From the bottom up.
struct Rows(Vec<[bool; Board::WIDTH]>);

impl Rows {
    /// With `cells` added, and no row cleared yet.
    fn of(board: &Board, cells: &[Cell]) -> Self {
        let is_taken = |cell| board.tile(cell).is_some() || cells.contains(&cell);
        let row = |y| std::array::from_fn(|x| is_taken(Cell::new(x as i8, y)));
        Self((0..30).map(row).collect())
    }

    fn lines(&self) -> u8 {
        self.0.iter().filter(|row| !row.contains(&false)).count() as u8
    }

    /// Those that are left after the clear.
    fn column(&self, x: usize) -> Vec<bool> {
        self.0.iter().filter(|row| row.contains(&false)).map(|row| row[x]).collect()
    }

    fn heights(&self) -> [u32; Board::WIDTH] {
        let height = |x| self.column(x).iter().rposition(|&cell| cell).map_or(0, |y| y as u32 + 1);
        std::array::from_fn(height)
    }

    fn steps(&self) -> u32 {
        self.heights().array_windows().map(|[a, b]| a.abs_diff(*b)).sum()
    }

    /// The cells that lie on an empty one, once full rows are gone.
    fn over(&self, empty: Cell) -> usize {
        assert!(!self.0[empty.y as usize][empty.x as usize]);
        let above = self.0[empty.y as usize..].iter();
        above.filter(|row| row.contains(&false) && row[empty.x as usize]).count()
    }

    fn covers(&self, cell: Cell) -> bool {
        !self.0[cell.y as usize][cell.x as usize] && self.over(cell) > 0
    }

    fn newly_covered(&self, before: &Self) -> BTreeSet<Cell> {
        let cells = (0..30).flat_map(|y| (0..Board::WIDTH as i8).map(move |x| Cell::new(x, y)));
        cells.filter(|&cell| self.covers(cell) && !before.covers(cell)).collect()
    }
}

fn check(mistake: &Mistake, piece: &PlayedPiece) {
    let (board, well) = (piece.well.board(), &piece.well);
    let (before, cells) = (Rows::of(board, &[]), BTreeSet::from_iter(mistake.cells.clone()));
    let [played, better] =
        [mistake.played, mistake.better].map(|mv| Rows::of(board, &mv.placement.cells));
    let routes = Vec::from_iter(well.routes().iter().map(Move::of));
    let after = |mv: &Move| Rows::of(board, &mv.placement.cells);
    assert_eq!(mistake.played.placement, piece.placement);
    if mistake.better.kind() == well.active().unwrap().0.kind {
        let filled = |mv: &Move| BTreeSet::from(mv.placement.cells);
        assert!(routes.iter().any(|mv| filled(mv) == filled(&mistake.better)));
    }
    let is_better = |way: TimedRoute| way.placement.covers(mistake.better.placement);
    assert!(mistake.better == mistake.played || piece.reach().routes().any(is_better));
    if matches!(mistake.reason, Reason::Hole | Reason::NeededHold | Reason::CoveredWell(_)) {
        assert!(!cells.is_empty() && played.newly_covered(&before) == cells);
        assert!(better.newly_covered(&before).is_empty());
    }
    match mistake.reason {
        Reason::NeededHold => {
            assert!(routes.iter().all(|mv| !after(mv).newly_covered(&before).is_empty()));
        }
        Reason::CoveredWell(x) => {
            let (heights, x) = (before.heights(), x as usize);
            let walls = [x.wrapping_sub(1), x + 1].map(|x| heights.get(x));
            assert!(walls.into_iter().flatten().all(|&wall| wall >= heights[x] + 3));
            assert!(cells.iter().any(|cell| cell.x as usize == x));
        }
        Reason::BuriedHole(x) => {
            let hole = mistake.cells[0];
            assert!(hole.x == x && before.covers(hole));
            assert!(played.over(hole) > better.over(hole));
        }
        Reason::CoveredGarbage(x) => {
            let (hole, grey) = (mistake.cells[0], board.grey_rows() as i8);
            assert!(hole.x == x && (grey - 2..grey).contains(&hole.y));
            assert!(played.over(hole) > 0);
            let is_over = |cell: &Cell| cell.x == x && better.0[cell.y as usize].contains(&false);
            let cells = mistake.better.placement.cells;
            assert!(cells.contains(&hole) || !cells.iter().any(is_over));
        }
        Reason::MissedGarbage(_) => {
            let top = board.grey_rows() as usize - 1;
            assert!(played.0[top].contains(&false) && !better.0[top].contains(&false));
        }
        Reason::WastedT(lines) => {
            assert_eq!((mistake.played.kind(), mistake.better.kind()), (Kind::T, Kind::T));
            assert_eq!((mistake.better.spin, better.lines()), (Spin::Full, lines));
        }
        Reason::SpoiledSlot(lines) => assert_eq!(Rows::of(board, &mistake.cells).lines(), lines),
        Reason::BrokeBackToBack(lines) => {
            assert!(well.chains().last_was_difficult && mistake.played.spin == Spin::None);
            assert!(played.lines() == lines && (1..4).contains(&lines));
        }
        Reason::DeepGap(x, depth) => {
            let (heights, x) = (played.heights(), x as usize);
            let walls = [x.wrapping_sub(1), x + 1].map(|x| heights.get(x));
            assert_eq!(walls.into_iter().flatten().min(), Some(&(heights[x] + depth)));
            assert!(depth >= 3);
        }
        Reason::Rough(own, other) => assert_eq!([played.steps(), better.steps()], [own, other]),
        Reason::High(own, other) => {
            let tops = [played, better].map(|rows| rows.heights().into_iter().max().unwrap());
            assert_eq!(tops, [own, other]);
        }
        _ => {}
    }
}

#[test]
fn every_sentence_about_weak_play_is_true_of_the_board() {
    let mut said = BTreeSet::new();
    let games = [
        (Mode::Classic, 0),
        (Mode::Minimal, 0),
        (Mode::Marathon, 0),
        (Mode::Marathon, 2),
        (Mode::Dig, 0),
        (Mode::Sprint, 1),
        (Mode::Versus, 1),
        (Mode::Versus, 2),
        (Mode::Marathon, 1),
        (Mode::Sprint, 0),
        (Mode::Dig, 1),
    ];
    // The last leaves a deep gap, which is rare.
    for (seed, (mode, level)) in (0..).zip(games).chain([(19, (Mode::Marathon, 0))]) {
        let mut setup = Setup::new(mode, seed);
        setup.agents = [level, 4].map(|level| Agent::Computer(Level::ALL[level]));
        let game = play_out(setup, Micros::from_secs(60));
        let pieces = Vec::from_iter(Replay::new(game.recording().clone()).pieces(Seat::One));
        // In parts, so that lesser mistakes are heard of too.
        for part in pieces.chunks(12) {
            for mistake in review(
                part,
                Seat::One,
                Coverage::Worst,
                &Stop::default(),
                &Threads::default(),
                |_| {},
            )
            .mistakes
            {
                check(&mistake, &pieces[mistake.number - 1]);
                said.insert(mistake.reason.code());
            }
        }
    }
    for code in [
        "hole",
        "covered-well",
        "needed-digging",
        "deep-gap",
        "rough-surface",
        "high-stack",
        "covered-garbage",
        "missed-garbage",
    ] {
        assert!(said.contains(code), "no {code} among {said:?}");
    }
}
