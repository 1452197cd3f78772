//! How far the player has got with the trainers of Blocks.

use fourfive_blocks::{FinesseTable, Kind, Placement, Scene};
use serde::{Deserialize, Serialize};

/// A fault adds so much to a placement's weakness, and each time that it is right takes one off.
const WEAKNESS_OF_FAULT: u8 = 2;
const GREATEST_WEAKNESS: u8 = 6;

/// How far the player has got with the trainers of Blocks.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Training {
    /// By the trainer's name.
    records: Vec<(String, TrainingRecord)>,
    /// Placements by their [key](FinesseTable::key), each with how weak the player is at it.
    pub weaknesses: Vec<(u16, u8)>,
    /// All that have been cleared in Calm.
    pub calm_lines: u32,
    /// Calm's board, queue and hold, as text.
    calm_scene: [String; 3],
}

/// That at one trainer. Only the first try at a task counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "[u32; 4]", into = "[u32; 4]")]
pub struct TrainingRecord {
    /// The tasks.
    pub tried: u32,
    /// Those of them that had no miss.
    pub solved: u32,
    /// How many of the last were solved.
    pub run: u32,
    /// The most that have been.
    pub best_run: u32,
}

impl TrainingRecord {
    /// Notes one more task.
    pub fn add(&mut self, is_solved: bool) {
        self.tried = self.tried.saturating_add(1);
        self.solved = self.solved.saturating_add(is_solved.into());
        self.run = if is_solved { self.run.saturating_add(1) } else { 0 };
        self.best_run = self.best_run.max(self.run);
    }
}

impl From<[u32; 4]> for TrainingRecord {
    fn from([tried, solved, run, best_run]: [u32; 4]) -> Self {
        Self { tried, solved, run, best_run }
    }
}

impl From<TrainingRecord> for [u32; 4] {
    fn from(record: TrainingRecord) -> Self {
        [record.tried, record.solved, record.run, record.best_run]
    }
}

impl Training {
    /// That at the trainer of this name.
    pub fn record(&self, name: &str) -> TrainingRecord {
        self.records
            .iter()
            .find(|(own, _)| own == name)
            .map(|&(_, record)| record)
            .unwrap_or_default()
    }

    /// Replaces it.
    pub fn set_record(&mut self, name: &str, record: TrainingRecord) {
        self.records.retain(|(own, _)| own != name);
        self.records.push((name.into(), record));
    }

    /// Notes the first try at the keys for `placement`.
    pub fn note_finesse(&mut self, placement: Placement, is_right: bool) {
        let key = FinesseTable::key(placement);
        let old =
            self.weaknesses.extract_if(.., |(own, _)| *own == key).last().map_or(0, |it| it.1);
        let new =
            if is_right { old.saturating_sub(1) } else { old.saturating_add(WEAKNESS_OF_FAULT) };
        self.weaknesses.extend((new > 0).then_some((key, new.min(GREATEST_WEAKNESS))));
    }

    /// Where Calm was left.
    pub fn calm(&self) -> Scene {
        let [board, queue, hold] = &self.calm_scene;
        let kinds = |letters: &str| {
            Vec::from_iter(letters.chars().filter_map(Kind::from_letter).take(Scene::LONGEST_QUEUE))
        };
        Scene {
            board: board.parse().unwrap_or_default(),
            queue: kinds(queue),
            hold: kinds(hold).pop(),
            seed: None,
        }
    }

    /// Notes where it is now.
    pub fn set_calm(&mut self, Scene { board, queue, hold, .. }: &Scene) {
        let letters = |kinds: &[Kind]| kinds.iter().map(|kind| kind.letter()).collect();
        self.calm_scene = [
            board.lowest_text_rows(board.height()).join("/"),
            letters(queue),
            letters(hold.as_slice()),
        ];
    }

    /// The further of each.
    pub(super) fn merged(mut self, other: &Self) -> Self {
        for (name, theirs) in &other.records {
            if theirs.tried > self.record(name).tried {
                self.set_record(name, *theirs);
            }
        }
        if self.weaknesses.is_empty() {
            self.weaknesses.clone_from(&other.weaknesses);
        }
        if other.calm_lines > self.calm_lines || self.calm_scene == Self::default().calm_scene {
            (self.calm_lines, self.calm_scene) = (other.calm_lines, other.calm_scene.clone());
        }
        self
    }
}
