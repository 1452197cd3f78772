//! From a record to SGF.

use alloc::format;
use alloc::string::String;
use core::iter::successors;

use super::values::{self, escape, spell_point};
use super::{SETUP, SHAPES};
use crate::record::rule_names::rule_named;
use crate::record::{Mark, NodeId, Notes, Record};
use crate::{Rule, Side};

/// Long lines are broken between nodes once they pass this length.
const LINE_BYTES: usize = 72;

impl Record {
    /// The whole record as SGF, to be saved as UTF-8.
    pub fn to_sgf(&self) -> String {
        let mut sgf = format!("(;FF[4]GM[4]CA[UTF-8]SZ[{}]", self.size.lines());
        self.write_game_info(&mut sgf);
        self.write_notes(&mut sgf, NodeId::ROOT);
        let is_variation =
            |node| self.parent(node).is_some_and(|parent| self.children(parent).nth(1).is_some());
        let mut line_start = 0;
        for node in self.walk().skip(1) {
            if is_variation(node) || line_start == 0 || sgf.len() - line_start > LINE_BYTES {
                sgf.push('\n');
                line_start = sgf.len();
            }
            sgf += if is_variation(node) { "(;" } else { ";" };
            if let Some((side, mv)) = self.move_at(node) {
                let point = mv.point().map(|point| spell_point(point, self.size));
                sgf.extend([values::letter(side), '[']);
                sgf.extend([&point.unwrap_or_default(), "]"]);
            }
            self.write_notes(&mut sgf, node);
            // A leaf ends each variation above it, as far up as the first that has another to come.
            let mut ended = Some(node).filter(|_| self.children(node).next().is_none());
            while let Some(node) = ended {
                sgf.extend(is_variation(node).then_some(')'));
                let mut younger = successors(self.nodes.next_sibling(node), |&node| {
                    self.nodes.next_sibling(node)
                });
                ended = self.parent(node).filter(|_| younger.all(|node| self.is_label(node)));
            }
        }
        sgf + ")\n"
    }

    fn write_game_info(&self, sgf: &mut String) {
        // A rule that was only assumed must not be saved as a fact.
        let is_rule_as_read = match rule_named(&self.spelt_rule) {
            Some(named) => named == self.rule,
            None => self.is_rule_assumed() && self.rule == Rule::default(),
        };
        let rule =
            if is_rule_as_read { self.spelt_rule.clone() } else { values::spell_rule(self.rule) };
        let result = match self.result {
            _ if values::result(&self.spelt_result) == self.result => self.spelt_result.clone(),
            result => result.map(values::spell_result).unwrap_or_default(),
        };
        let [black, white] = Side::BOTH.map(|side| self.player(side).unwrap_or_default());
        for (name, value) in [("RU", &*rule), ("PB", black), ("PW", white), ("RE", &result)] {
            write_property(sgf, name, (!value.is_empty()).then(|| escape(value)));
        }
    }

    fn write_notes(&self, sgf: &mut String, node: NodeId) {
        let notes = self.notes(node);
        if *notes == *Notes::NONE {
            return;
        }
        let spell = |point| spell_point(point, self.size);
        for (name, wanted) in SETUP {
            write_property(
                sgf,
                name,
                notes
                    .setup
                    .iter()
                    .filter(|(_, stone)| *stone == wanted)
                    .map(|&(point, _)| spell(point)),
            );
        }
        write_property(sgf, "PL", notes.turn.map(|side| values::letter(side).into()));
        for (name, shape) in &SHAPES {
            write_property(
                sgf,
                name,
                notes
                    .marks
                    .iter()
                    .filter(|(_, mark)| mark == shape)
                    .map(|&(point, _)| spell(point)),
            );
        }
        let labels = notes.marks.iter().filter_map(|(point, mark)| match mark {
            Mark::Label(label) => Some(format!("{}:{}", spell(*point), escape(label))),
            _ => None,
        });
        write_property(sgf, "LB", labels);
        write_property(sgf, "C", (!notes.comment.is_empty()).then(|| escape(&notes.comment)));
        *sgf += &notes.unknown;
    }
}

/// Writes nothing if there are no `values`.
pub(super) fn write_property(
    sgf: &mut String,
    name: &str,
    values: impl IntoIterator<Item = String>,
) {
    for (index, value) in values.into_iter().enumerate() {
        sgf.extend([if index == 0 { name } else { "" }, "[", &value, "]"]);
    }
}
