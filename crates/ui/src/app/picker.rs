//! Choosing one game from a file that holds several.

use egui::Context;
use fourfive_gomoku::{NodeId, Record, RecordFile, Side};
use fourfive_text::{Describe, Text, tr};

use crate::widgets::{Button, answers, caption, modal, pick_list};

const WIDTH: f32 = 560.0;

pub(super) struct Picker {
    pub(super) name: String,
    pub(super) file: RecordFile,
    /// Otherwise it is pasted text, which cannot be imported.
    pub(super) is_file: bool,
}

pub(super) enum Pick {
    /// By its index.
    Game(usize),
    /// For the library.
    All,
    Nothing,
}

impl Picker {
    /// Once it is answered.
    pub(super) fn show(&self, ctx: &Context, text: &Text) -> Option<Pick> {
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
            let is_for_all =
                self.is_file && ui.add(Button::new(tr!(text, "import-all")).wide()).clicked();
            let answer = answers(ui, &tr!(text, "pick-first"), Some(&tr!(text, "cancel")));
            let answer =
                answer.map(|is_first| if is_first { Pick::Game(0) } else { Pick::Nothing });
            choice = picked.map(Pick::Game).or(is_for_all.then_some(Pick::All)).or(answer);
        });
        choice.or(dismissed.then_some(Pick::Nothing))
    }
}

fn summary(record: &Record, text: &Text) -> String {
    let moves =
        record.main_line(NodeId::ROOT).filter(|&node| record.move_at(node).is_some()).count();
    let parts = [
        text.pairing(Side::BOTH.map(|side| record.player(side))),
        record.day(),
        Some(record.size().to_string()),
        Some(tr!(text, "move-count", count = moves)),
        record.result.map(|result| text.result(result)),
        record.event().map(|event| fourfive_text::short_name(&event)),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}
