//! The puzzles that come with Fourfive. They are kept as text, so that they are the same everywhere.
//!
//! After its label, a line has the aim's number, the board, the queue, and the cells of each move.

use fastrand::Rng;
use fourfive_blocks::{Board, Kicks, Kind, Scene, Tile};
use fourfive_common::{Label, Pick, Theme, labelled};

use super::boards::bag;
use super::graph::{Graph, Rows};
use super::solver::{sight_of, solve};
use super::tasks::solved;
use super::{Aim, Brief, Task, Trainer};
use crate::field::Field;
use crate::{Move, Sight};

/// Made by `lab blocks puzzles`.
const LIST: &str = include_str!("puzzles.txt");

/// All, in the list's order. One whose solution cannot be played with these `kicks` is left out.
pub fn puzzles(kicks: Kicks) -> impl Iterator<Item = Task> {
    labelled(LIST).filter_map(move |line| read(line, kicks))
}

pub(super) fn pick(pick: Pick, kicks: Kicks) -> Option<Task> {
    read(pick.choose(LIST)?, kicks)
}

fn read((label, rest): (Label, &str), kicks: Kicks) -> Option<Task> {
    let [number, board, queue, moves] = Vec::from_iter(rest.split(' '))[..] else { return None };
    let (queue, number) =
        (Vec::from_iter(queue.chars().filter_map(Kind::from_letter)), number.parse().ok()?);
    let scene = Scene { board: board.parse().ok()?, queue, ..Scene::default() };
    let (mut sight, mut line) = (sight_of(&scene, kicks), Vec::new());
    for word in moves.split(',') {
        let all = sight.at_hand().flat_map(|kind| sight.moves_of(kind));
        let mv = all.filter(|&mv| spell(mv) == word).max_by_key(|mv| mv.spin as u8)?;
        sight.play(mv);
        line.push(mv);
    }
    let aim = match label.theme {
        Theme::TSpin | Theme::Spin => Aim::Spin(line.last()?.kind(), number),
        Theme::Dig => Aim::Dig(number),
        Theme::Combo => Aim::Combo,
        Theme::PerfectClear => Aim::PerfectClear(number),
        _ => Aim::NoHoles,
    };
    Some(Task { label: Some(label), ..solved(scene, aim, &line) })
}

/// As in `e1f1e2f2`.
fn spell(mv: Move) -> String {
    let mut cells = mv.placement.cells;
    cells.sort_unstable();
    cells.map(|cell| format!("{}{}", char::from(b'a' + cell.x as u8), cell.y + 1)).concat()
}

/// A line for the list, unless the puzzle of this seed fails under either rotation system.
pub fn new_puzzle(theme: Theme, seed: u64) -> Option<String> {
    let random = &mut Rng::with_seed(seed);
    let drawn = |trainer, random: &mut Rng| {
        Brief { run: 3 * random.u32(0..2), ..Brief::new(trainer, Kicks::Srs, seed) }.task()
    };
    let task = match theme {
        Theme::TSpin => drawn(Trainer::TSpin(random.u8(1..=3)), random),
        Theme::Spin => drawn(Trainer::OtherSpins, random),
        Theme::Dig => drawn(Trainer::Downstack, random),
        Theme::Combo => drawn(Trainer::FourWide, random),
        Theme::PerfectClear => perfect_clear(random),
        _ => stacking(random),
    }?;
    let (pieces, steps) =
        (task.solution.len() as u16, || task.solution.iter().map(|it| it.steps[0]));
    let (number, rating) = match task.aim {
        Aim::Spin(Kind::T, lines) => (lines, 150 + 130 * u16::from(lines) + 350 * pieces),
        Aim::Spin(_, lines) => (lines, 550 + 100 * u16::from(lines) + 350 * pieces),
        Aim::Dig(rows) => (rows, 500 + 260 * u16::from(rows) - 40 * pieces),
        Aim::PerfectClear(rows) => (rows, 100 + 330 * pieces),
        Aim::Combo => (0, 1100),
        _ => (0, 100 + 130 * pieces),
    };
    let rating = rating + 80 * steps().filter(|step| step.holds).count() as u16;
    let Scene { board, queue, .. } = &task.scene;
    let rest = format!(
        "{number} {} {} {}",
        board.lowest_text_rows(board.height()).join("/"),
        String::from_iter(queue.iter().map(|kind| kind.letter())),
        Vec::from_iter(steps().map(|step| spell(step.mv))).join(","),
    );
    let holds = |&kicks: &Kicks| {
        read((Label { number: 0, rating, theme }, &rest), kicks)
            .is_some_and(|task| task.is_solved())
    };
    Kicks::ALL.iter().all(holds).then(|| format!("{rating} {} {rest}", theme.name()))
}

/// So many pieces of a bag, dropped at random with no hole and no clear, below `top`.
fn heap(pieces: usize, top: i8, random: &mut Rng) -> Option<Board> {
    let mut board = Board::default();
    for kind in bag(random).into_iter().take(pieces) {
        let mut moves = Sight::new(&board, &[]).moves_of(kind);
        moves.retain(|mv| {
            let mut after = Field::of(&board);
            mv.placement.cells.iter().all(|cell| cell.y < top)
                && after.lock(mv.placement.cells) == 0
                && after.covered_cells() == 0
        });
        board.fill(random.choice(moves)?.placement.cells, Tile::Piece(kind));
    }
    Some(board)
}

/// A rough surface on which the first piece has few clean places.
fn stacking(random: &mut Rng) -> Option<Task> {
    const MOST_CLEAN_PLACES: usize = 2;
    let (board, pieces) = (heap(7, 6, random)?, random.usize(2..=5));
    let queue = bag(random)[..pieces].to_vec();
    let is_clean = |mv: &Move| {
        let mut after = Field::of(&board);
        after.lock(mv.placement.cells);
        after.covered_cells() == 0
    };
    let places = Sight::new(&board, &[]).moves_of(queue[0]).into_iter().filter(is_clean).count();
    let scene = Scene { board, queue, ..Scene::default() };
    (places <= MOST_CLEAN_PLACES).then(|| solve(scene, Aim::NoHoles, pieces, Kicks::Srs))?
}

/// Four rows take ten pieces.
fn perfect_clear(random: &mut Rng) -> Option<Task> {
    let left = random.usize(3..=5);
    let (board, queue) = (heap(10 - left, 4, random)?, bag(random)[..=left].to_vec());
    let line = Graph::new(&board, Rows(4), Kicks::Srs).solve(&queue)?;
    Some(solved(Scene { board, queue, ..Scene::default() }, Aim::PerfectClear(4), &line))
}

#[test]
fn there_are_300_and_each_solution_solves_its_puzzle_under_either_rotation_system() {
    for &kicks in Kicks::ALL {
        let all = Vec::from_iter(puzzles(kicks));
        assert!(all.len() >= 300 && all.len() == LIST.lines().count());
        assert!(all.iter().all(Task::is_solved));
        for theme in Theme::BLOCKS {
            assert!(all.iter().filter(|it| it.label.unwrap().theme == theme).count() >= 40);
        }
    }
}
