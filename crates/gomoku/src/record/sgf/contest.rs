//! What a record says of a contest besides its stones: the date, the clocks and the opening.
//!
//! It stays in the properties as they were written, so that another program's way of saying it
//! survives a save. `DT`, `TM`, `OT`, `BL` and `WL` are standard. These are our own:
//!
//! | Property | Where | Holds |
//! |---|---|---|
//! | `OR` | The root | The opening rule's name |
//! | `OD` | A move | The decisions that followed it, each as a [`Step`] displays |
//! | `OF` | A move | The fifth moves that were offered after those |

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::time::Duration;

use super::tokens::{Token, Tokens};
use super::values::{self, escape, spell_point};
use super::write::write_property;
use crate::record::rule_names::opening_named;
use crate::record::{NodeId, Record};
use crate::{Contest, Opening, Position, Side, Step, Terms, TimeControl};

impl Record {
    /// A record of `contest`, with each player named for the colour that they ended with.
    pub fn of_contest(contest: &Contest) -> Self {
        let (mut record, terms) = (Self::of_game(contest.game()), contest.terms());
        for side in Side::BOTH {
            record.set_player(side, terms.name(contest.holder(side)).unwrap_or_default());
        }
        if terms.opening != Opening::Free {
            record.add_property(NodeId::ROOT, "OR", [terms.opening.name().into()]);
        }
        if let Some(TimeControl { base, increment }) = terms.time {
            record.add_property(NodeId::ROOT, "TM", [spell_seconds(base)]);
            let overtime = (!increment.is_zero()).then(|| spell_seconds(increment) + " fischer");
            record.add_property(NodeId::ROOT, "OT", overtime);
        }
        let (line, decisions) =
            (Vec::from_iter(record.main_line(NodeId::ROOT)), contest.decisions());
        for group in decisions.chunk_by(|a, b| a.stones == b.stones) {
            let (mut choices, mut offers) = (Vec::new(), Vec::new());
            for decision in group {
                match decision.step {
                    Step::Point(point) => offers.push(spell_point(point, record.size)),
                    step => choices.push(step.to_string()),
                }
            }
            record.add_property(line[group[0].stones], "OD", choices);
            record.add_property(line[group[0].stones], "OF", offers);
        }
        record.add_clocks(contest, &line);
        record
    }

    /// When the game was played, as the file has it: by the standard, `2026-12-31`.
    pub fn date(&self) -> Option<String> {
        self.property(NodeId::ROOT, "DT").into_iter().find(|date| !date.trim().is_empty())
    }

    /// The tournament or match that it is from.
    pub fn event(&self) -> Option<String> {
        self.property(NodeId::ROOT, "EV").into_iter().find(|name| !name.trim().is_empty())
    }

    /// The Elo rating of who played `side`. A rank such as `3d` is none.
    pub fn rating(&self, side: Side) -> Option<u16> {
        self.property(NodeId::ROOT, &format!("{}R", values::letter(side)))
            .first()?
            .trim()
            .parse()
            .ok()
    }

    /// Says something of the whole game under SGF's `name` for it, unless `text` is blank.
    pub(in crate::record) fn add_info(&mut self, name: &str, text: &str) {
        let text = text.trim();
        self.add_property(NodeId::ROOT, name, (!text.is_empty()).then(|| escape(text)));
    }

    /// Gives a date to a record that has none.
    pub fn dated(mut self, date: &str) -> Self {
        if self.date().is_none() {
            self.add_property(NodeId::ROOT, "DT", [escape(date)]);
        }
        self
    }

    /// Names the tournament that it is from, if that has a name, and its round.
    pub fn of_event(mut self, name: &str, round: Option<u16>) -> Self {
        self.add_property(NodeId::ROOT, "EV", (!name.is_empty()).then(|| escape(name)));
        self.add_property(NodeId::ROOT, "RO", round.map(|round| round.to_string()));
        self
    }

    /// The opening rule, which other programs name together with the rule set.
    pub fn opening(&self) -> Opening {
        let own = self.property(NodeId::ROOT, "OR");
        let mut names = own.iter().chain([&self.spelt_rule]);
        names.find_map(|name| opening_named(name)).unwrap_or_default()
    }

    /// The clocks, if there were any.
    pub fn time_control(&self) -> Option<TimeControl> {
        let base =
            seconds(self.property(NodeId::ROOT, "TM").first()?).filter(|it| !it.is_zero())?;
        let overtime = self.property(NodeId::ROOT, "OT").concat().to_lowercase();
        let increment = overtime.contains("fischer").then(|| {
            overtime.split(|mark: char| !mark.is_ascii_digit() && mark != '.').find_map(seconds)
        });
        Some(TimeControl { base, increment: increment.flatten().unwrap_or_default() })
    }

    /// What the clock of `side` showed at `node`, or after the move before it.
    pub fn time_left(&self, node: NodeId, side: Side) -> Option<Duration> {
        let mut nodes = [node].into_iter().chain(self.parent(node));
        nodes.find_map(|node| seconds(self.property(node, &clock_name(side)).first()?))
    }

    /// The opening as it was played on the line through `node`, to the opening's end. There is none
    /// if the record does not hold the decisions that its rule asks for.
    pub fn opening_played(&self, node: NodeId) -> Option<Contest> {
        let start = Position::new(self.rule, self.size);
        let mut contest = Contest::new(Terms { opening: self.opening(), ..Terms::new(start) });
        for node in self.path_to(node).into_iter().chain(self.main_line(node).skip(1)) {
            if !contest.is_in_opening() {
                break;
            } else if !self.setup_at(node).is_empty() {
                return None;
            }
            let stone = self.move_at(node).map(|(_, mv)| mv.point().map(Step::Point));
            let (choices, offers) = (self.property(node, "OD"), self.property(node, "OF"));
            let choices = choices.iter().map(|word| Step::from_word(word.trim()));
            let offers =
                offers.iter().map(|point| values::point(point, self.size).map(Step::Point));
            for step in stone.into_iter().chain(choices).chain(offers) {
                contest.take(step?).ok()?;
            }
        }
        contest.name_sides(self.players.clone());
        Some(contest)
    }

    /// `line` is the root and then each move.
    fn add_clocks(&mut self, contest: &Contest, line: &[NodeId]) {
        let mut replayed = contest.after(0);
        for &(step, took) in contest.steps() {
            let (moves, side) = (replayed.game().moves().len(), replayed.game().position().turn());
            replayed.spend(took);
            if replayed.take(step).is_ok() && replayed.game().moves().len() > moves {
                let left = replayed.clock(replayed.holder(side)).map(spell_seconds);
                self.add_property(line[moves + 1], &clock_name(side), left);
            }
        }
    }

    fn property(&self, node: NodeId, name: &str) -> Vec<String> {
        let notes = self.notes(node);
        let mut tokens = Tokens::new(&notes.unknown);
        while let Ok(Token::Property(property)) = tokens.next() {
            if property.name == name {
                return property.values().map(values::unescape).collect();
            }
        }
        Vec::new()
    }

    fn add_property(&mut self, node: NodeId, name: &str, values: impl IntoIterator<Item = String>) {
        let mut written = String::new();
        write_property(&mut written, name, values);
        if !written.is_empty() {
            self.notes_mut(node).unknown += &written;
        }
    }
}

fn clock_name(side: Side) -> String {
    format!("{}L", values::letter(side))
}

fn seconds(written: &str) -> Option<Duration> {
    Duration::try_from_secs_f64(written.trim().parse().ok()?).ok()
}

fn spell_seconds(span: Duration) -> String {
    (span.as_millis() as f64 / 1000.0).to_string()
}
