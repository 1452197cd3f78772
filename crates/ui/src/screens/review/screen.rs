//! A review as it grows, and the place in the game that is shown.

use std::sync::Arc;

use egui::Ui;
use fourfive_blocks::{Agent, Level, PlayedPiece, Seat};
use fourfive_gomoku::{Move, NodeId};
use fourfive_gomoku_engine::{Coverage, Puzzle, Reason};
use fourfive_jobs::{Answer, Findings, Job, Mistake, Subject};
use fourfive_text::{Text, tr};

use super::page;
use crate::board::{Proof, add_line};
use crate::context::{Context, Freshness, ScreenView};
use crate::route::{Command, Route};
use crate::screen::{Input, Manner, Presence, Screen};
use crate::ticket::Ticket;

/// Takes a person's seat when the other player tries a piece again.
const SPARRING_PARTNER: Level = Level::ALL[2];

pub(super) type ReviewView<'a> = ScreenView<'a, Message>;

#[derive(Clone, Copy, Debug)]
pub(super) enum Message {
    /// To a move or piece, by index.
    Go(usize),
    Step(isize),
    /// To one of the mistakes, by rank.
    Pick(usize),
    /// So many places along the list of mistakes.
    Moment(isize),
    /// List every mistake, and not only the worst.
    ListAll,
    Cancel,
    StartAgain,
    /// Review this player of Versus instead.
    Seat(Seat),
    TryAgain,
    Reveal,
    /// So many stones along the proof.
    Proof(isize),
    Study,
}

/// The game at the cursor.
pub(super) enum Shown {
    Gomoku(Box<fourfive_gomoku::Game>),
    Blocks(Box<fourfive_blocks::Game>),
}

pub(crate) struct ReviewScreen {
    subject: Arc<Subject>,
    coverage: Coverage,
    findings: Option<Findings>,
    work: Option<Ticket<Answer>>,
    is_cancelled: bool,
    cursor: usize,
    /// The rank of the mistake at the cursor, if there is one.
    picked: Option<usize>,
    /// Until the player moves about, the review opens at its worst moment when it is done.
    is_untouched: bool,
    shown: Option<Shown>,
    /// The numbers of the mistakes that the player has tried again, or asked to be told of.
    revealed: Vec<usize>,
    proof: Option<Proof>,
    freshness: Freshness,
}

impl ReviewScreen {
    /// One that opens at the move with that `number` lists every mistake, so as to have that one.
    pub(crate) fn new(subject: Arc<Subject>, number: Option<usize>) -> Self {
        let mut screen = Self {
            subject,
            coverage: if number.is_some() { Coverage::Every } else { Coverage::Worst },
            work: None,
            findings: None,
            is_cancelled: false,
            cursor: 0,
            picked: None,
            is_untouched: number.is_none(),
            shown: None,
            revealed: Vec::new(),
            proof: None,
            freshness: Freshness::default(),
        };
        screen.go(number.map_or(usize::MAX, |number| number - 1), None);
        screen
    }

    pub(crate) fn subject(&self) -> &Subject {
        &self.subject
    }

    pub(crate) fn cursor(&self) -> usize {
        self.cursor
    }

    /// The one at the cursor, in a game of Blocks.
    pub(super) fn piece(&self) -> Option<&PlayedPiece> {
        let Subject::Blocks { pieces, .. } = self.subject() else { return None };
        pieces.get(self.cursor)
    }

    pub(super) fn shown(&self) -> Option<&Shown> {
        self.shown.as_ref()
    }

    pub(super) fn graph(&self) -> &[f32] {
        self.findings.as_ref().map_or(&[], Findings::graph)
    }

    pub(super) fn findings(&self) -> Option<&Findings> {
        self.findings.as_ref()
    }

    pub(super) fn lists_all(&self) -> bool {
        self.coverage == Coverage::Every
    }

    pub(super) fn progress(&self) -> f32 {
        self.findings.as_ref().map_or(0.0, Findings::progress)
    }

    pub(super) fn is_cancelled(&self) -> bool {
        self.is_cancelled
    }

    pub(super) fn is_done(&self) -> bool {
        self.progress() == 1.0
    }

    pub(super) fn mistakes(&self) -> Vec<Mistake<'_>> {
        self.findings.as_ref().map_or_else(Vec::new, Findings::mistakes)
    }

    pub(super) fn picked(&self) -> Option<usize> {
        self.picked
    }

    pub(crate) fn mistake(&self) -> Option<Mistake<'_>> {
        self.mistakes().get(self.picked?).copied()
    }

    /// Whether the mistake at the cursor is shown with its answer. One that can be found is asked first.
    pub(super) fn is_revealed(&self) -> bool {
        self.mistake().is_some_and(|mistake| {
            let has_nothing_to_find = match mistake {
                Mistake::Gomoku(mistake) => mistake.was_already_lost(),
                Mistake::Blocks(mistake) => mistake.better == mistake.played,
            };
            has_nothing_to_find || self.revealed.contains(&mistake.number())
        })
    }

    pub(super) fn proof(&self) -> Option<&Proof> {
        self.proof.as_ref()
    }

    pub(super) fn index_of(&self, mistake: Mistake) -> usize {
        // A game may end before any offer is kept.
        mistake.number().min(self.subject.len()) - 1
    }

    fn receive(&mut self, findings: Findings) {
        self.findings = Some(findings);
        if self.is_done() && self.is_untouched {
            self.pick(0);
        } else if self.picked.is_some() || self.is_done() {
            self.go(self.cursor, None);
        }
    }

    /// The wins that the player missed, once all are known.
    fn missed_wins(&self) -> Vec<Puzzle> {
        let Subject::Gomoku { brief, is_own: true, .. } = self.subject() else { return Vec::new() };
        let puzzle = |mistake| match mistake {
            Mistake::Gomoku(mistake) if let Reason::Missed(win) = &mistake.reason => {
                Some(Puzzle::new(
                    brief.game.after(mistake.moves_before()).position().clone(),
                    win.moves(),
                ))
            }
            _ => None,
        };
        self.mistakes().into_iter().filter(|_| self.is_done()).filter_map(puzzle).collect()
    }

    /// The way to a second try at the mistake that is shown.
    fn retry(&self) -> Option<Route> {
        Some(match (self.mistake()?, self.subject()) {
            (Mistake::Gomoku(mistake), Subject::Gomoku { brief, .. }) => {
                let Some((played, step)) = brief.contest().zip(mistake.opening_step) else {
                    let game = brief.game.after(mistake.moves_before());
                    return Some(Route::GomokuRetry(game.into(), mistake.clone().into()));
                };
                // Only a whole game knows the opening rule. Offers are made again from the first.
                let offered = if mistake.reason == Reason::WeakOffer {
                    played.after(step).offers().len()
                } else {
                    0
                };
                let mut contest = played.after(step - offered);
                contest.take_over(Level::HIGHEST);
                Route::OpeningRetry(contest.into())
            }
            (Mistake::Blocks(mistake), &Subject::Blocks { ref replay, seat, .. }) => {
                let piece = self.piece()?;
                let agents =
                    Seat::BOTH.map(|other| match piece.well.setup().agents[other as usize] {
                        _ if other == seat => Agent::Person,
                        bot @ Agent::Computer(_) => bot,
                        Agent::Person | Agent::Outside | Agent::Remote => {
                            Agent::Computer(SPARRING_PARTNER)
                        }
                    });
                Route::BlocksRetry(
                    replay.game_at(piece, agents).into(),
                    seat,
                    mistake.clone().into(),
                )
            }
            _ => return None,
        })
    }

    /// The game on the study board, at the cursor. An answer that has been seen is there as a variation.
    fn study(&self) -> Option<Route> {
        let (Subject::Gomoku { record, brief, .. }, Shown::Gomoku(shown)) =
            (self.subject(), self.shown()?)
        else {
            return None;
        };
        let mut record = record.clone();
        let line = Vec::from_iter(record.main_line(NodeId::ROOT));
        let played =
            |node| record.game_at(node).ok().filter(|game| game.start() == brief.game.start());
        let node_after = |moves| {
            line.iter()
                .copied()
                .find(|&node| played(node).is_some_and(|game| game.moves().len() >= moves))
        };
        let node = node_after(shown.moves().len())?;
        if let Some(Mistake::Gomoku(mistake)) = self.mistake().filter(|_| self.is_revealed()) {
            let (before, mover) = (
                node_after(mistake.moves_before())?,
                shown.after(mistake.moves_before()).position().turn(),
            );
            let better = Vec::from_iter(mistake.better.point().map(Move::Place));
            add_line(&mut record, before, mover, &better);
            let proof = self.proof().map_or(&[][..], Proof::whole_line);
            add_line(&mut record, node, shown.position().turn(), proof);
        }
        Some(Route::StudyAt(record, node))
    }

    fn reveal(&mut self) {
        self.revealed.extend(self.mistake().map(Mistake::number));
        self.go(self.cursor, self.picked);
    }

    fn handle(&mut self, message: Message, cx: &mut Context) {
        self.is_untouched &= matches!(message, Message::Cancel | Message::StartAgain);
        match message {
            Message::Go(index) => self.go(index, None),
            Message::Step(steps) => self.go(self.cursor.saturating_add_signed(steps), None),
            Message::Pick(rank) => self.pick(rank),
            Message::Moment(steps) => {
                self.pick(self.picked.map_or(0, |rank| rank.saturating_add_signed(steps)))
            }
            Message::Seat(seat) => {
                if let Subject::Blocks { replay, .. } = self.subject() {
                    cx.send(Command::Prepare(
                        Job::ListPieces(replay.recording().clone(), seat).into(),
                    ));
                }
            }
            Message::TryAgain => {
                cx.commands.extend(self.retry().map(Command::Go));
                self.reveal();
            }
            Message::Reveal => self.reveal(),
            Message::Proof(stones) => self.proof.iter_mut().for_each(|proof| proof.step(stones)),
            Message::Study => cx.commands.extend(self.study().map(Command::Go)),
            Message::ListAll => {
                (self.coverage, self.findings) = (Coverage::Every, None);
                self.go(self.cursor, None);
            }
            Message::Cancel => self.is_cancelled = true,
            Message::StartAgain => self.is_cancelled = false,
        }
    }

    fn pick(&mut self, rank: usize) {
        if let Some(index) = self.mistakes().get(rank).map(|&mistake| self.index_of(mistake)) {
            self.go(index, Some(rank));
        }
    }

    /// One piece can have two mistakes, so `rank` may say which is meant.
    fn go(&mut self, index: usize, rank: Option<usize>) {
        self.cursor = index.min(self.subject.len().saturating_sub(1));
        self.picked = rank.or(self
            .mistakes()
            .into_iter()
            .position(|mistake| self.index_of(mistake) == self.cursor));
        let in_gomoku =
            if let Some(Mistake::Gomoku(it)) = self.mistake() { Some(it.clone()) } else { None };
        self.proof = None;
        self.shown = match &*self.subject {
            Subject::Gomoku { brief, .. } => {
                let game = brief
                    .game
                    .after(in_gomoku.as_ref().map_or(self.cursor + 1, |it| it.moves_shown()));
                let win = in_gomoku
                    .as_ref()
                    .and_then(|it| it.reason.win())
                    .filter(|_| self.is_revealed());
                self.proof = win.map(|win| Proof::new(game.position().clone(), win.clone()));
                Some(Shown::Gomoku(game.into()))
            }
            Subject::Blocks { replay, .. } => self.piece().map(|piece| {
                Shown::Blocks(replay.game_at(piece, piece.well.setup().agents).into())
            }),
        };
    }
}

impl Screen for ReviewScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let messages = cx.draw_for(|view| page::show(ui, view, self));
        messages.into_iter().for_each(|message| self.handle(message, cx));
    }

    fn update(&mut self, presence: Presence, cx: &mut Context) {
        while let Some(Answer::Findings(findings)) = self.work.as_ref().and_then(Ticket::take) {
            self.receive(findings);
            self.missed_wins()
                .iter()
                .for_each(|puzzle| cx.settings.learning.add_missed_win(puzzle));
        }
        let is_gomoku = matches!(*self.subject, Subject::Gomoku { .. });
        if self.freshness.has_lapsed(is_gomoku && presence != Presence::Behind, cx) {
            cx.library.load_repertoire();
        }
        if presence == Presence::Behind || self.is_cancelled || self.is_done() {
            self.work = None;
        } else if self.work.is_none() {
            self.work =
                Some(cx.engines.start(Job::Review(Arc::clone(&self.subject), self.coverage)));
        }
    }

    /// Its keys come through egui, so that they repeat.
    fn input(&mut self, _: Input, _: &mut Context) -> bool {
        false
    }

    fn subject(&self, text: &Text) -> Option<String> {
        Some(tr!(text, "review"))
    }

    fn manner(&self) -> Manner {
        Manner { takes_arrows: true, ..Manner::default() }
    }
}
