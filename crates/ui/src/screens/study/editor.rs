//! A record, the place in it that is shown, and the changes that can be made there.

use std::cell::Cell;
use std::ops::Range;

use fourfive_gomoku::{
    Contest, Decision, Forbidden, Game, Mark, Move, MoveListError, NodeId, Outcome, Point,
    Position, Record, Symmetry, Transposition,
};
use fourfive_store::Draft;

use super::comment;
use super::joins::Joins;
use super::request::{Request, Tab, Tool};
use super::tree::Tree;
use super::undo::{State, Typing, UndoStack};
use crate::board::{Pointing, Remark, add_line};
use crate::sound::{Cue, Cues};

pub(crate) struct Editor {
    /// As it is shown.
    record: Record,
    /// As in [`State`].
    facing: Symmetry,
    is_joined: bool,
    joins: Joins,
    /// The file that it came from, if any.
    name: Option<String>,
    /// The nodes through the present one to a leaf, each with the number of moves up to it.
    /// Stepping back and forth stays on this line, even if it is a variation.
    line: Vec<(NodeId, usize)>,
    depth: usize,
    game: Game,
    forbidden: Vec<(Point, Forbidden)>,
    /// That of the present line, if the record holds it.
    opening: Option<Contest>,
    comment_part: Range<usize>,
    undo: UndoStack,
    typing: Option<Typing>,
    tree: Tree,
    tool: Tool,
    tab: Tab,
    pointing: Pointing,
    remark: Option<Remark>,
    wheel: f32,
    /// Rises with every change, so that a save in the background can tell if it is still current.
    revision: u64,
    saved_revision: u64,
    /// With the revision that was weighed.
    weight: Cell<(u64, usize)>,
}

impl Editor {
    /// Shows the end of the main line, or the start of a record that has variations.
    pub(crate) fn new(record: Record, name: Option<String>) -> Self {
        let mut editor = Self {
            game: Game::new(Position::new(record.rule, record.size())),
            pointing: Pointing::new(record.size()),
            tab: if record.is_annotated() { Tab::Tree } else { Tab::Moves },
            facing: Symmetry::IDENTITY,
            is_joined: record.is_library(),
            joins: Joins::default(),
            record,
            name,
            line: Vec::new(),
            depth: 0,
            forbidden: Vec::new(),
            opening: None,
            comment_part: 0..0,
            undo: UndoStack::default(),
            typing: None,
            tree: Tree::default(),
            tool: Tool::Play,
            remark: None,
            wheel: 0.0,
            revision: 0,
            saved_revision: 0,
            weight: Cell::new((u64::MAX, 0)),
        };
        editor.go(if editor.tab == Tab::Tree { NodeId::ROOT } else { editor.record.end() });
        editor
    }

    /// A board that comes back with its changes still unsaved.
    pub(crate) fn recovered(Draft { record, node, name }: Draft) -> Self {
        Self { revision: 1, ..Self::new(record, name).showing(node) }
    }

    pub(super) fn showing(mut self, node: NodeId) -> Self {
        self.go(node);
        self
    }

    pub(crate) fn draft(&self) -> Draft {
        Draft { record: self.record_to_save(), node: self.node(), name: self.name.clone() }
    }

    /// Following a mirrored line turns the board, but not the file.
    pub(super) fn record_to_save(&self) -> Record {
        let mut record = self.record.clone();
        record.transform(self.facing.inverse());
        record
    }

    /// That of the record. Weighing a large one at every frame would be slow.
    pub(super) fn weight(&self) -> usize {
        if self.weight.get().0 != self.revision {
            self.weight.set((self.revision, self.record.weight()));
        }
        self.weight.get().1
    }

    pub(super) fn joins(&self) -> &Joins {
        &self.joins
    }

    pub(super) fn is_joined(&self) -> bool {
        self.is_joined
    }

    /// Whether there is a move after this one, here or where the position stands again.
    pub(super) fn can_step_on(&self) -> bool {
        self.depth + 1 < self.line.len() || !self.joins.moves.is_empty()
    }

    pub(crate) fn record(&self) -> &Record {
        &self.record
    }

    pub(crate) fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    pub(crate) fn node(&self) -> NodeId {
        self.line[self.depth].0
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn pointing(&self) -> &Pointing {
        &self.pointing
    }

    pub(crate) fn pointing_mut(&mut self) -> &mut Pointing {
        &mut self.pointing
    }

    pub(crate) fn revision(&self) -> u64 {
        self.revision
    }

    pub(crate) fn has_unsaved_changes(&self) -> bool {
        self.revision != self.saved_revision
    }

    pub(crate) fn mark_saved(&mut self, revision: u64, name: String) {
        if revision >= self.saved_revision {
            (self.saved_revision, self.name) = (revision, Some(name));
        }
    }

    /// The present line, and the place in it.
    pub(super) fn line(&self) -> (&[(NodeId, usize)], usize) {
        (&self.line, self.depth)
    }

    pub(super) fn opening(&self) -> Option<&Contest> {
        self.opening.as_ref()
    }

    /// Those of its decisions that came right after the last move.
    pub(super) fn decisions_here(&self) -> Vec<Decision> {
        let (stones, is_move) =
            (self.game.moves().len(), self.record.move_at(self.node()).is_some());
        self.opening
            .iter()
            .flat_map(Contest::decisions)
            .filter(|it| is_move && it.stones == stones)
            .collect()
    }

    pub(super) fn comment_part(&self) -> Range<usize> {
        self.comment_part.clone()
    }

    pub(super) fn undo_stack(&self) -> &UndoStack {
        &self.undo
    }

    pub(super) fn tree(&self) -> &Tree {
        &self.tree
    }

    pub(super) fn forbidden(&self) -> &[(Point, Forbidden)] {
        &self.forbidden
    }

    pub(super) fn remark(&self) -> Option<&Remark> {
        self.remark.as_ref()
    }

    pub(super) fn tool(&self) -> &Tool {
        &self.tool
    }

    pub(super) fn tab(&self) -> Tab {
        self.tab
    }

    pub(crate) fn handle(&mut self, request: Request, cues: &mut Cues) {
        let (moves, revision) = (self.game.moves().len(), self.revision);
        let before = self.may_need_undo(&request).then(|| self.state());
        self.remark = None;
        self.carry_out(request);
        if let Some(before) = before.filter(|_| self.revision != revision) {
            let shown = self.node();
            self.undo.push(before, &self.record, shown);
        }
        let mover = self.game.position().turn().opponent();
        cues.add_if(self.game.moves().len() == moves + 1, Cue::Stone(mover));
        cues.add_if(self.remark.is_some(), Cue::Refusal);
    }

    fn state(&self) -> State {
        State { record: self.record.clone(), node: self.node(), facing: self.facing }
    }

    /// Not if it changes nothing, or goes on from the last one.
    fn may_need_undo(&mut self, request: &Request) -> bool {
        use Request::*;
        let typing = match *request {
            Comment(_) => Some(Typing::Comment),
            Name(side, _) => Some(Typing::Name(side)),
            _ => None,
        };
        let goes_on = std::mem::replace(&mut self.typing, typing) == typing && typing.is_some();
        match *request {
            Go(_)
            | Step(_)
            | Wheel(_)
            | Sibling(_)
            | Elsewhere
            | Join(_)
            | Tool(_)
            | Tab(_)
            | CommentPart { .. }
            | Undo
            | Redo => false,
            Click(_) | Play(_) | Enter | Turn(_) | Comment(_) | Name(..) | Rule(_) | Size(_)
            | Transform(_) | AddLines(..) | Merged(_) | Promote | Delete => !goes_on,
        }
    }

    fn carry_out(&mut self, request: Request) {
        let node = self.node();
        match request {
            Request::Go(node) => self.go(node),
            Request::Step(steps) => self.step(steps),
            Request::Wheel(turned) => {
                let total = self.wheel + turned;
                self.wheel = total.fract();
                self.step(total as isize);
            }
            Request::Sibling(step) => self.switch_variation(step),
            Request::Click(point) => self.use_tool(point),
            Request::Enter => match self.pointing.choose() {
                Ok(point) => point.into_iter().for_each(|point| self.use_tool(point)),
                Err(typed) => self.remark = Some(Remark::NotAPoint(typed)),
            },
            Request::Play(mv) => self.play(mv),
            Request::Elsewhere => {
                // By their ids, in a circle, so that each is reached.
                let next = self
                    .joins
                    .elsewhere
                    .iter()
                    .min_by_key(|other| (other.node < node, other.node))
                    .copied();
                next.into_iter().for_each(|next| self.jump(next));
            }
            Request::Join(is_joined) => {
                self.is_joined = is_joined;
                self.go(node);
            }
            Request::Tool(tool) => self.tool = tool,
            Request::Tab(tab) => self.tab = tab,
            Request::Turn(side) => {
                self.set_up(|record, node| record.notes_mut(node).turn = Some(side))
            }
            Request::Comment(text) => {
                let part = self.comment_part();
                self.edit(node, |record| {
                    record.notes_mut(node).comment.replace_range(part.clone(), &text)
                });
                self.comment_part = part.start..part.start + text.len();
            }
            Request::CommentPart { is_next } => {
                let (whole, Range { start, end }) =
                    (&self.record.notes(node).comment, self.comment_part());
                self.comment_part = if is_next {
                    comment::part_from(whole, end)
                } else {
                    comment::part_before(whole, start)
                };
            }
            Request::Undo | Request::Redo => {
                let step = if matches!(request, Request::Undo) {
                    UndoStack::undo
                } else {
                    UndoStack::redo
                };
                let present = self.state();
                if let Some(State { record, node, facing }) = step(&mut self.undo, present) {
                    self.line.clear();
                    (self.revision, self.pointing) =
                        (self.revision + 1, Pointing::new(record.size()));
                    (self.record, self.facing) = (record, facing);
                    self.go(node);
                }
            }
            Request::Name(side, name) => self.edit(node, |record| record.set_player(side, &name)),
            Request::Rule(rule) => self.edit(node, |record| record.set_rule(rule)),
            Request::Size(size) => {
                self.record.resize(size);
                self.pointing = Pointing::new(self.record.size());
                self.go(node);
            }
            Request::Transform(symmetry) => {
                self.facing = Symmetry::IDENTITY;
                self.edit(node, |record| record.transform(symmetry));
            }
            Request::AddLines(lines, comment) => {
                let side = self.game.position().turn();
                self.line.clear();
                self.edit(node, |record| {
                    lines.iter().for_each(|line| add_line(record, node, side, line));
                    let first = record.follow(node, side, lines[0][0]);
                    if !record.notes(first).comment.contains(&comment) {
                        record.notes_mut(first).add_comment(&comment);
                    }
                });
            }
            Request::Merged(merged) => {
                self.line.clear();
                self.is_joined = true;
                let facing = self.facing;
                self.edit(node, |record| {
                    *record = *merged;
                    record.transform(facing);
                });
            }
            Request::Promote => self.edit(node, |record| record.promote(node)),
            Request::Delete => {
                self.line.clear();
                self.edit(self.record.parent(node).unwrap_or(node), |record| record.remove(node));
            }
        }
    }

    /// Goes there, and turns the record so that the stones stay where they are.
    fn jump(&mut self, Transposition { node, symmetry }: Transposition) {
        self.record.transform(symmetry);
        self.facing = self.facing.then(symmetry);
        self.go(node);
    }

    fn step(&mut self, steps: isize) {
        if let Some(&(_, onward)) =
            self.joins.moves.first().filter(|_| steps > 0 && self.depth + 1 == self.line.len())
        {
            return self.jump(onward);
        }
        self.go(self.line[self.depth.saturating_add_signed(steps).min(self.line.len() - 1)].0);
    }

    fn switch_variation(&mut self, step: isize) {
        let has_siblings =
            |pair: &&[(NodeId, usize)]| self.record.children(pair[0].0).nth(1).is_some();
        let Some(&[(fork, _), (taken, _)]) =
            self.line[..=self.depth].windows(2).rev().find(has_siblings)
        else {
            return;
        };
        let index = self.record.children(fork).position(|child| child == taken);
        let other =
            index.and_then(|index| self.record.children(fork).nth(index.checked_add_signed(step)?));
        other.into_iter().for_each(|other| self.go(other));
    }

    fn use_tool(&mut self, point: Point) {
        let (node, position) = (self.node(), self.game.position());
        let notes = self.record.notes(node);
        let marks = notes.marks();
        let old_mark = marks.iter().find(|&&(marked, _)| marked == point).map(|(_, mark)| mark);
        // Using a tool where it has been used takes its work away again.
        let mark = match &self.tool {
            Tool::Play => return self.play(Move::Place(point)),
            _ if !position.size().contains(point) => return self.play(Move::Place(point)),
            Tool::SetUp(stone) => {
                let stone = stone.filter(|&side| position.board().stone(point) != Some(side));
                if stone != position.board().stone(point) {
                    self.set_up(|record, node| record.notes_mut(node).set_stone(point, stone));
                }
                return;
            }
            Tool::Mark(mark) => Some(mark.clone()).filter(|mark| old_mark != Some(mark)),
            Tool::Letter if matches!(old_mark, Some(Mark::Label(_))) => None,
            Tool::Letter => {
                let mut letters = ('A'..='Z').map(|letter| Mark::Label(letter.to_string().into()));
                letters.find(|letter| marks.iter().all(|(_, mark)| mark != letter))
            }
        };
        self.edit(node, |record| record.notes_mut(node).set_mark(point, mark));
    }

    /// Follows the move if the record has it, and otherwise begins a variation.
    fn play(&mut self, mv: Move) {
        let (here, position) = (self.node(), self.game.position());
        let node =
            self.record.parent(here).filter(|_| self.record.is_closing(here)).unwrap_or(here);
        let played = Some((position.turn(), mv));
        let known = self.record.children(node).find(|&child| self.record.move_at(child) == played);
        if let Some(child) = known {
            return self.go(child);
        } else if let Some(there) = self.joins.leading(mv) {
            return self.jump(there);
        }
        self.remark = mv.point().and_then(|point| Remark::against(point, position));
        if self.remark.is_none() && position.check(mv).is_ok() {
            let child = self.record.follow(node, position.turn(), mv);
            self.edit(child, |_| {});
        }
    }

    /// A set-up changes what follows it, so it goes on a node of its own unless nothing does.
    fn set_up(&mut self, change: impl FnOnce(&mut Record, NodeId)) {
        let here = self.record.branch_point(self.node());
        let is_free =
            self.record.move_at(here).is_none() && self.record.children(here).next().is_none();
        let node = if is_free { here } else { self.record.add(here, None) };
        self.edit(node, |record| change(record, node));
    }

    fn edit(&mut self, then_show: NodeId, change: impl FnOnce(&mut Record)) {
        let old_end = self.record.end();
        change(&mut self.record);
        // A result belongs to the line that it was reached by, and a five also to the rule.
        let on_board = || self.record.game_at(self.record.end()).ok()?.position().outcome();
        let holds = |result: &Outcome| match result.ending.is_on_board() {
            true => on_board() == Some(*result),
            false => self.record.main_line(NodeId::ROOT).any(|node| node == old_end),
        };
        self.record.result = self.record.result.filter(holds);
        self.revision += 1;
        self.go(then_show);
    }

    /// Shows `node` or, if the way there breaks the rules, the last node before the breach.
    fn go(&mut self, node: NodeId) {
        if self.line.iter().all(|&(on_line, _)| on_line != node) {
            let nodes =
                self.record.path_to(node).into_iter().chain(self.record.main_line(node).skip(1));
            let numbered = nodes.scan(0, |moves, node| {
                *moves += usize::from(self.record.move_at(node).is_some());
                Some((node, *moves))
            });
            self.line = numbered.collect();
        }
        self.depth = self.line.iter().position(|&(on_line, _)| on_line == node).unwrap_or(0);
        match self.record.game_at(node) {
            Ok(game) => {
                self.forbidden = game.position().forbidden_points();
                (self.game, self.opening) = (game, self.record.opening_played(node));
                self.comment_part = comment::part_from(&self.record.notes(node).comment, 0);
                self.joins = Joins::at(&self.record, node, self.is_joined);
                self.tree = Tree::around(&self.record, &self.line, self.depth);
            }
            Err(fault) => {
                let breach =
                    if let MoveListError::Illegal { number, .. } = fault { number } else { 1 };
                let before = self.line.iter().take_while(|&&(_, moves)| moves < breach).last();
                self.go(before.map_or(NodeId::ROOT, |&(node, _)| node));
                self.remark = Some(Remark::BrokenLine(fault));
            }
        }
    }
}
