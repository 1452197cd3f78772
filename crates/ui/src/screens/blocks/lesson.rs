//! The Blocks lesson. Each step's words are `lesson-NAME` and `lesson-NAME-about`.

use fourfive_blocks::{Kind, Scene};

pub(super) struct Step {
    pub(super) name: &'static str,
    board: &'static str,
    queue: &'static str,
    /// The goal is to clear so many lines with so many pieces.
    pub(super) lines: u32,
    pub(super) pieces: u32,
}

impl Step {
    pub(super) fn scene(&self) -> Scene {
        Scene {
            board: self.board.parse().expect("a test plays every step"),
            queue: self.queue.chars().filter_map(Kind::from_letter).collect(),
            ..Scene::default()
        }
    }
}

#[rustfmt::skip]
pub(super) const STEPS: [Step; 8] = [
    Step { name: "move",  queue: "O",  lines: 2, pieces: 1, board: "#######..#/#######..#" },
    Step { name: "turn",  queue: "L",  lines: 2, pieces: 1, board: "###...####/###.######" },
    Step { name: "clean", queue: "JJ", lines: 2, pieces: 2, board: "######..../######...." },
    Step { name: "hold",  queue: "SO", lines: 2, pieces: 1, board: "..########/..########" },
    Step { name: "tuck",  queue: "OO", lines: 2, pieces: 2, board: "##......../....######/....######" },
    Step { name: "quad",  queue: "I",  lines: 4, pieces: 1, board: "###......./#########./#########./#########./#########." },
    Step { name: "spin",  queue: "T",  lines: 2, pieces: 1, board: "####....../###...####/####.#####" },
    Step { name: "slot",  queue: "ST", lines: 2, pieces: 2, board: "#.....####/####.#####" },
];
