//! Choosing one game from a file that holds several.

use egui::Context;
use fourfive_gomoku::{NodeId, Record, RecordFile, Side};
use fourfive_text::{Describe, Text, tr};

use crate::widgets::{answers, caption, modal, pick_list};

const WIDTH: f32 = 560.0;

pub(super) struct Picker {
    pub(super) name: String,
    pub(super) file: RecordFile,
}

impl Picker {
    /// Once it is answered: the index of the game that was picked, if any was.
    pub(super) fn show(&self, ctx: &Context, text: &Text) -> Option<Option<usize>> {
        let mut choice = None;
        let dismissed = modal(ctx, "game picker", WIDTH, |ui| {
            ui.heading(tr!(text, "pick-game", count = self.file.count()));
            caption(ui, &self.name);
            let line = |index| {
                let faults = self.file.faults();
                let fault = faults.binary_search_by_key(&index, |&(broken, _)| broken);
                let game = fault
                    .map_or_else(|_| self.file.peek(index), |at| Err(&faults[at].1))
                    .map_or_else(|fault| fault.describe(text), |record| summary(record, text));
                format!("{}. {game}", index + 1)
            };
            let picked = pick_list(ui, &self.name, self.file.count(), line);
            let answer = answers(ui, &tr!(text, "pick-first"), Some(&tr!(text, "cancel")));
            choice = picked.map(Some).or(answer.map(|is_first| is_first.then_some(0)));
        });
        choice.or(dismissed.then_some(None))
    }
}

fn summary(record: &Record, text: &Text) -> String {
    let moves =
        record.main_line(NodeId::ROOT).filter(|&node| record.move_at(node).is_some()).count();
    let parts = [
        text.pairing(Side::BOTH.map(|side| record.player(side))),
        Some(record.size().to_string()),
        Some(tr!(text, "move-count", count = moves)),
        record.result.map(|result| text.result(result)),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}
