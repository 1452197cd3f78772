//! A forced win, shown a stone at a time.

use egui::{Key, Ui};
use fourfive_gomoku::{Forbidden, Move, NodeId, Point, Position, Record, Side};
use fourfive_gomoku_engine::{Fork, Win};
use fourfive_text::tr;

use crate::context::View;
use crate::widgets::{Button, Icon, announce, caption, warning};

/// A longer line cannot be taken in at once, and begins with its first stone alone.
const LONGEST_SHOWN_WHOLE: usize = 5;

pub(crate) struct Proof {
    start: Position,
    win: Win,
    shown: usize,
    /// The blocks that Renju forbids after the last stone that is shown.
    forbidden: Vec<(Point, Forbidden)>,
    /// The stones that make them so, or else those of the win's first threats.
    rows: Vec<Vec<Point>>,
}

impl Proof {
    /// The side to move in `start` has `win`.
    pub(crate) fn new(start: Position, win: Win) -> Self {
        let length = win.line_to_show().len();
        let mut proof = Self { start, win, shown: 0, forbidden: Vec::new(), rows: Vec::new() };
        proof.step(if length <= LONGEST_SHOWN_WHOLE { isize::MAX } else { 1 });
        proof
    }

    pub(crate) fn step(&mut self, stones: isize) {
        self.shown =
            self.shown.saturating_add_signed(stones).clamp(1, self.win.line_to_show().len());
        let blocks = self.win.forbidden_blocks(&self.start, self.shown);
        self.forbidden = blocks.iter().map(|(point, foul)| (*point, foul.kind)).collect();
        self.rows = blocks.into_iter().flat_map(|(_, foul)| foul.rows).collect();
        if self.rows.is_empty() && !matches!(self.win.fork, Fork::Trap(..)) {
            self.rows.clone_from(&self.win.rows);
        }
    }

    /// As far as it is shown.
    pub(crate) fn line(&self) -> &[Move] {
        &self.win.line[..self.shown]
    }

    pub(crate) fn whole_line(&self) -> &[Move] {
        self.win.line_to_show()
    }

    pub(crate) fn forbidden(&self) -> &[(Point, Forbidden)] {
        &self.forbidden
    }

    pub(crate) fn rows(&self) -> &[Vec<Point>] {
        &self.rows
    }

    /// Its buttons and keys. Returns the step that was asked for.
    pub(crate) fn controls(&self, ui: &mut Ui, view: &View) -> Option<isize> {
        let (text, count, mut asked) = (view.text, self.whole_line().len(), None);
        if count > 1 {
            ui.horizontal(|ui| {
                for (stones, icon, id, key) in [
                    (-1, Icon::Previous, "proof-back", Key::PageUp),
                    (1, Icon::Next, "proof-on", Key::PageDown),
                ] {
                    let is_pressed = !view.is_covered && ui.input(|input| input.key_pressed(key));
                    if ui.add(Button::new(tr!(text, id)).icon(icon)).clicked() || is_pressed {
                        asked = Some(stones);
                    }
                }
                announce(&caption(
                    ui,
                    tr!(text, "proof-place", number = self.shown, count = count),
                ));
            });
        }
        for &(point, kind) in &self.forbidden {
            announce(&warning(ui, text.forbidden_block(point, kind)));
        }
        asked
    }
}

/// Adds `line` after `node` as a variation, by each side in turn from `first`. Moves that the record
/// has already are followed.
pub(crate) fn add_line(record: &mut Record, node: NodeId, first: Side, line: &[Move]) {
    let sides = [first, first.opponent()].into_iter().cycle();
    sides.zip(line).fold(node, |node, (side, &mv)| record.follow(node, side, mv));
}
