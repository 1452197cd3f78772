//! Each trainer's way to a task: draw one at random, and keep it if search solves it.

use fastrand::Rng;
use fourfive_blocks::{Board, FinesseTable, Kicks, Kind, Scene};

use super::boards::{self, bag};
use super::digging::dig;
use super::graph::{Combo, Graph, Rows};
use super::{Aim, Brief, LESSONS, OPENERS, Picture, SET_UPS, Task, Trainer, puzzles, spins};
use crate::{Move, Plan, Sight};

/// The rarest kind of board, a triple whose slot has to be built, takes about a thousand.
const MOST_TRIES: usize = 100_000;
const MOST_BAGS: usize = 300;
/// Further on, a plan is too crowded to read.
const STEPS_SHOWN: usize = 4;
const RUN_FOR_BUILDING: u32 = 3;
/// Each point of weakness makes a placement come so many times more often.
const WEIGHT_OF_WEAKNESS: u32 = 12;
const PIECES_OF_COMBO: u8 = 6;

impl Brief {
    /// For a player who has no record yet.
    pub fn new(trainer: Trainer, kicks: Kicks, seed: u64) -> Self {
        Self { trainer, kicks, seed, run: 0, weaknesses: Vec::new() }
    }

    /// There is none only of a fumen in which nothing can be played.
    pub fn task(&self) -> Option<Task> {
        let random = &mut Rng::with_seed(self.seed);
        let tries = if self.trainer.name().is_none() { 1 } else { MOST_TRIES };
        (0..tries).find_map(|_| self.draw(random))
    }

    fn draw(&self, random: &mut Rng) -> Option<Task> {
        let kicks = self.kicks;
        match self.trainer {
            Trainer::Finesse => self.finesse(random),
            Trainer::Opener(index, is_mirrored) => {
                let picture = Picture::of(&OPENERS[index].board(is_mirrored));
                with_a_bag(&Board::default(), &picture, kicks, random)
            }
            Trainer::PerfectClear(index, is_mirrored) => {
                let (board, hold) =
                    (SET_UPS[index].board(is_mirrored), SET_UPS[index].spare(is_mirrored));
                let queue = bag(random).to_vec();
                let pieces = Vec::from_iter(hold.into_iter().chain(queue[..4].iter().copied()));
                let line = Graph::new(&board, Rows(4), kicks).solve(&pieces)?;
                Some(solved(Scene { board, queue, hold, seed: None }, Aim::PerfectClear(4), &line))
            }
            Trainer::TSpin(lines) => self.spin(Kind::T, lines, random),
            Trainer::OtherSpins => {
                // Drawn by the seed, or the kinds whose boards are easiest to find would be all there is.
                let kinds = [Kind::S, Kind::Z, Kind::L, Kind::J, Kind::I];
                let kind = kinds[Rng::with_seed(self.seed).usize(..kinds.len())];
                self.spin(kind, if kind == Kind::I { 1 } else { random.u8(2..=3) }, random)
            }
            Trainer::Downstack => {
                let (board, queue) = (boards::littered_cheese(random)?, bag(random).to_vec());
                let (line, rows) = dig(&board, &queue[..6], kicks);
                (rows >= 3).then(|| {
                    solved(Scene { board, queue, ..Scene::default() }, Aim::Dig(rows), &line)
                })
            }
            Trainer::FourWide => {
                let (board, queue) = (boards::four_wide(random), bag(random).to_vec());
                let line = Graph::new(&board, Combo(PIECES_OF_COMBO), kicks).solve(&queue)?;
                Some(solved(Scene { board, queue, ..Scene::default() }, Aim::Combo, &line))
            }
            Trainer::Diagram(ref diagram) => diagram.task(kicks, random),
            Trainer::Lesson(index) => LESSONS.get(index)?.task(kicks),
            Trainer::Puzzle(pick) => puzzles::pick(pick, kicks),
        }
    }

    fn finesse(&self, random: &mut Rng) -> Option<Task> {
        let empty = Sight::new(&Board::default(), &[]);
        let moves = Vec::from_iter(Kind::ALL.into_iter().flat_map(|kind| empty.moves_of(kind)));
        let weight = |mv: &Move| {
            let own =
                self.weaknesses.iter().find(|&&(key, _)| key == FinesseTable::key(mv.placement));
            1 + WEIGHT_OF_WEAKNESS * own.map_or(0, |&(_, weakness)| u32::from(weakness))
        };
        let mut left = random.u32(..moves.iter().map(weight).sum::<u32>());
        let mv = *moves
            .iter()
            .find(|mv| left.checked_sub(weight(mv)).map(|rest| left = rest).is_none())?;
        let scene = Scene { queue: vec![mv.kind()], ..Scene::default() };
        Some(solved(scene, Aim::Finesse(mv.placement), &[mv]))
    }

    fn spin(&self, kind: Kind, lines: u8, random: &mut Rng) -> Option<Task> {
        let (board, line) =
            spins::slot(kind, lines, self.run >= RUN_FOR_BUILDING, self.kicks, random)?;
        let queue = line.iter().map(|mv| mv.kind()).collect();
        Some(solved(Scene { board, queue, ..Scene::default() }, Aim::Spin(kind, lines), &line))
    }
}

/// Building `picture` from a bag that allows it. If that leaves a T and a slot for it, the spin follows.
pub(super) fn with_a_bag(
    board: &Board,
    picture: &Picture,
    kicks: Kicks,
    random: &mut Rng,
) -> Option<Task> {
    let mut graph = Graph::new(board, picture.clone(), kicks);
    let mut bags = std::iter::repeat_with(|| bag(random)).take(MOST_BAGS);
    let (queue, mut line) = bags.find_map(|bag| Some((bag.to_vec(), graph.solve(&bag)?)))?;

    let mut after = Sight { kicks, ..Sight::new(board, &queue) };
    line.iter().for_each(|&mv| _ = after.play(mv));
    let lines_of = |mv: &Move| after.field.rows_filled_by(mv.placement.cells).count_ones() as u8;
    let spins =
        after.moves_of(Kind::T).into_iter().filter(|&mv| spins::counts(mv) && lines_of(&mv) > 0);
    let has_t = line.len() == queue.len() - 1 && line.iter().all(|mv| mv.kind() != Kind::T);
    let spin = spins.max_by_key(lines_of).filter(|_| has_t);
    line.extend(spin);
    let aim = Aim::Build(picture.clone(), spin.as_ref().map_or(0, lines_of));
    Some(solved(Scene { board: board.clone(), queue, ..Scene::default() }, aim, &line))
}

pub(super) fn solved(scene: Scene, aim: Aim, line: &[Move]) -> Task {
    let mut sight = Sight { hold: scene.hold, ..Sight::new(&scene.board, &scene.queue) };
    let plans = (0..line.len()).map(|index| {
        let plan = Plan::of(&sight, &line[index..line.len().min(index + STEPS_SHOWN)], 0);
        sight.play(line[index]);
        plan
    });
    Task { solution: plans.collect(), scene, aim, label: None }
}
