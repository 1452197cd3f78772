//! A fumen as a task. Its pages' pieces are followed, or else its picture is built, or else its board
//! is cleared.

use fastrand::Rng;
use fourfive_blocks::{Board, Fumen, Kicks, Placement, Scene, Tile};

use super::boards::bag;
use super::digging::dig;
use super::graph::Graph;
use super::tasks::{solved, with_a_bag};
use super::{Aim, Picture, Task};
use crate::perfect::PerfectClearSearch;
use crate::{Plan, Sight, Stop};

const NODES_FOR_A_PERFECT_CLEAR: u64 = 3_000_000;

/// What a task needs of a fumen.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Diagram {
    /// Those that have a piece.
    pages: Vec<(Board, Placement)>,
    scene: Scene,
}

impl Diagram {
    /// From the page at `index` on.
    pub fn new(fumen: &Fumen, index: usize) -> Self {
        let pages = fumen.pages().iter().skip(index);
        let pages = pages.filter_map(|page| Some((page.field.clone(), page.piece?)));
        let scene = fumen.scene(index).unwrap_or_default();
        Self { pages: pages.take(Scene::LONGEST_QUEUE).collect(), scene }
    }

    /// There is none if its board is empty, or too high to play on.
    pub(super) fn task(&self, kicks: Kicks, random: &mut Rng) -> Option<Task> {
        self.follow(kicks)
            .or_else(|| self.build(kicks, random))
            .or_else(|| self.perfect_clear(kicks))
            .or_else(|| self.dig(kicks, random))
    }

    /// A piece that is drawn where none can get to is left out.
    fn follow(&self, kicks: Kicks) -> Option<Task> {
        let step = |(board, placement): &(Board, Placement)| {
            let sight = Sight { kicks, ..Sight::new(board, &[placement.piece.kind]) };
            let mut moves = sight.moves_of(placement.piece.kind).into_iter();
            let mv = moves.rfind(|mv| mv.placement.covers(*placement))?;
            Some(((board.clone(), *placement), Plan::of(&sight, &[mv], 0)))
        };
        let (pages, solution): (Vec<_>, _) = self.pages.iter().filter_map(step).unzip();
        Some(Task { label: None, scene: scene_of(&pages)?, aim: Aim::Follow(pages), solution })
    }

    fn build(&self, kicks: Kicks, random: &mut Rng) -> Option<Task> {
        let (picture, mut board) = (Picture::of(&self.scene.board), self.scene.board.clone());
        picture.cells().iter().for_each(|&(cell, _)| board.set(cell, None));
        let line = Graph::new(&board, picture.clone(), kicks)
            .solve_freely()
            .filter(|it| !it.is_empty())?;
        with_a_bag(&board, &picture, kicks, random).or_else(|| {
            let scene = Scene {
                board,
                queue: line.iter().map(|mv| mv.kind()).collect(),
                ..Scene::default()
            };
            Some(solved(scene, Aim::Build(picture, 0), &line))
        })
    }

    fn perfect_clear(&self, kicks: Kicks) -> Option<Task> {
        let Scene { board, queue, hold, .. } = &self.scene;
        let sight = Sight { kicks, hold: *hold, ..Sight::new(board, queue) };
        let line =
            PerfectClearSearch::new(&sight, NODES_FOR_A_PERFECT_CLEAR, Stop::default()).line()?;
        let rows = (board.tiles().count() + 4 * line.len()) / Board::WIDTH;
        Some(solved(self.scene.clone(), Aim::PerfectClear(rows as u8), &line))
    }

    fn dig(&self, kicks: Kicks, random: &mut Rng) -> Option<Task> {
        let mut board = Board::default();
        self.scene.board.tiles().for_each(|(cell, _)| board.set(cell, Some(Tile::Grey)));
        let queue = bag(random).to_vec();
        let (line, rows) = dig(&board, &queue, kicks);
        (rows > 0)
            .then(|| solved(Scene { board, queue, ..Scene::default() }, Aim::Dig(rows), &line))
    }
}

/// The first of those pages, with the pieces of all.
pub(super) fn scene_of(pages: &[(Board, Placement)]) -> Option<Scene> {
    let queue = pages.iter().map(|(_, placement)| placement.piece.kind).collect();
    Some(Scene { board: pages.first()?.0.clone(), queue, ..Scene::default() })
}
