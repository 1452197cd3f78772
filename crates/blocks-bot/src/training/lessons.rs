//! The course of Blocks. Each step's words are `lesson-NAME` and `lesson-NAME-about`.

use fourfive_blocks::{Kicks, Kind, Scene};

use super::solver::solve;
use super::{Aim, Brief, Task, Trainer};

/// One step. Its place in [`LESSONS`] is stored, so new ones go at the end.
pub struct Lesson {
    /// For its words.
    pub name: &'static str,
    matter: Matter,
}

enum Matter {
    /// An aim, the pieces for it, the queue and the board. Search finds the solution.
    Drawn(Aim, usize, &'static str, &'static str),
    /// A trainer's task, by its seed.
    Trained(Trainer, u64),
}

impl Lesson {
    /// The trainer whose task it borrows, if it does.
    pub(super) fn trainer(&self) -> Option<&Trainer> {
        if let Matter::Trained(trainer, _) = &self.matter { Some(trainer) } else { None }
    }

    pub(super) fn task(&self, kicks: Kicks) -> Option<Task> {
        match &self.matter {
            Matter::Trained(trainer, seed) => Brief::new(trainer.clone(), kicks, *seed).task(),
            Matter::Drawn(aim, pieces, queue, board) => {
                let queue = queue.chars().filter_map(Kind::from_letter).collect();
                let scene = Scene { board: board.parse().ok()?, queue, ..Scene::default() };
                solve(scene, aim.clone(), *pieces, kicks)
            }
        }
    }
}

const fn drawn(
    name: &'static str,
    aim: Aim,
    pieces: usize,
    queue: &'static str,
    board: &'static str,
) -> Lesson {
    Lesson { name, matter: Matter::Drawn(aim, pieces, queue, board) }
}

const fn trained(name: &'static str, trainer: Trainer, seed: u64) -> Lesson {
    Lesson { name, matter: Matter::Trained(trainer, seed) }
}

/// In order.
#[rustfmt::skip]
pub static LESSONS: [Lesson; 30] = [
    drawn("move",         Aim::Dig(2), 1, "O",  "#######..#/#######..#"),
    drawn("turn",         Aim::Dig(2), 1, "L",  "###...####/###.######"),
    drawn("clean",        Aim::Dig(2), 2, "JJ", "######..../######...."),
    drawn("hold",         Aim::Dig(2), 1, "SO", "..########/..########"),
    drawn("tuck",         Aim::Dig(2), 2, "OO", "##......../....######/....######"),
    drawn("quad",         Aim::Dig(4), 1, "I",  "###......./#########./#########./#########./#########."),
    drawn("spin",         Aim::Spin(Kind::T, 2), 1, "T",  "####....../###...####/####.#####"),
    drawn("slot",         Aim::Spin(Kind::T, 2), 2, "ST", "#.....####/####.#####"),

    drawn("steps",        Aim::NoHoles, 2, "SZ",   "###....###/####..####/#########."),
    drawn("flat",         Aim::NoHoles, 3, "TOO",  "#.#.#.#.#./#########."),
    drawn("two-deep",     Aim::Dig(2), 2, "JL",    "#.######.#/#.######.#"),
    drawn("preview",      Aim::Dig(3), 3, "LOJ",   "###....###/###....###/###....###"),
    drawn("nine-wide",    Aim::Dig(4), 3, "LLI",   "####....#./####....#./#########./#########."),
    drawn("skim",         Aim::Dig(2), 1, "S",     "########../#########./#########./#########."),

    drawn("uncover",      Aim::Dig(2), 2, "IJ",    "######..../##.#######"),
    drawn("cheese",       Aim::Dig(3), 3, "TLI",   "####.#####/#######.##/#.########"),
    trained("downstack",  Trainer::Downstack, 3),
    trained("tap",        Trainer::Finesse, 0),
    trained("wall",       Trainer::Finesse, 3),

    drawn("combo",        Aim::Combo, 3, "III",    "###....###/###....###/###....###"),
    trained("four-wide",  Trainer::FourWide, 1),
    drawn("single",       Aim::Spin(Kind::T, 1), 1, "T",  "####....../###...####/.###.#####"),
    drawn("roof",         Aim::Spin(Kind::T, 2), 2, "ZT", "####.....#/#####.####"),
    drawn("triple",       Aim::Spin(Kind::T, 3), 1, "T",  "##......../#........./#.########/#..#######/#.########"),
    drawn("twist",        Aim::Spin(Kind::S, 2), 1, "S",  "#####..###/####..####"),
    drawn("chain",        Aim::Dig(6), 2, "TI",    "####....../###...####/####.#####/####.#####/####.#####/####.#####/####.#####"),

    drawn("empty",        Aim::PerfectClear(2), 3, "JOJ", "####....../####......"),
    trained("first-bag",  Trainer::Opener(0, false), 1),
    trained("pco",        Trainer::Opener(12, false), 1),
    trained("second-bag", Trainer::PerfectClear(0, false), 1),
];

#[test]
fn every_step_has_a_solution_under_either_rotation_system() {
    for (lesson, &kicks) in LESSONS.iter().flat_map(|it| Kicks::ALL.iter().map(move |k| (it, k))) {
        assert!(lesson.task(kicks).is_some_and(|task| task.is_solved()), "{}", lesson.name);
    }
}
