//! What there is to achieve. Each takes skill in one game, and none takes mere time.

use fourfive_blocks::{Mode, Rules};
use fourfive_common::Agent;
use fourfive_gomoku::{Opening, Rule, Side, parse_moves};
use fourfive_store::{Entry, GameKind, Summary};

use crate::trend::sprint_seconds;
use crate::{Duel, Feats, own_seat};

/// A win of a particular kind counts from this level up.
const LEAST_LEVEL: u8 = 3;

/// Something that one game can show. Numbers are levels, seconds or counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "`progress.ftl` words each")]
pub enum Achievement {
    BeatAtGomoku(u8),
    WinAsWhite,
    WinAtRenju,
    WinAfterOpeningRule,
    WinQuickly(u8),
    BeatAtBlocks(u8),
    Sprint(u8),
    FlawlessSprint,
    Quad,
    TSpin(u8),
    BackToBacks(u8),
    Combo(u8),
    PerfectClear,
    Marathon,
    Dig(u8),
}

use Achievement::*;

impl Achievement {
    /// Gomoku's, and then those of Blocks.
    #[rustfmt::skip]
    pub const ALL: [Self; 30] = [
        BeatAtGomoku(1), BeatAtGomoku(2), BeatAtGomoku(3), BeatAtGomoku(4),
        BeatAtGomoku(5), BeatAtGomoku(6), BeatAtGomoku(7), BeatAtGomoku(8),
        WinAsWhite, WinAtRenju, WinAfterOpeningRule, WinQuickly(12),
        BeatAtBlocks(1), BeatAtBlocks(3), BeatAtBlocks(5), BeatAtBlocks(7),
        Sprint(180), Sprint(120), Sprint(60), Sprint(40), FlawlessSprint,
        Quad, TSpin(2), TSpin(3), BackToBacks(10), Combo(5), Combo(10), PerfectClear,
        Marathon, Dig(60),
    ];

    /// Whose it is.
    pub const fn game(self) -> GameKind {
        match self {
            BeatAtGomoku(_) | WinAsWhite | WinAtRenju | WinAfterOpeningRule | WinQuickly(_) => {
                GameKind::Gomoku
            }
            _ => GameKind::Blocks,
        }
    }

    /// Its kind's name in JSON, and its number.
    pub const fn code(self) -> (&'static str, Option<u8>) {
        match self {
            BeatAtGomoku(level) | BeatAtBlocks(level) => ("beat-level", Some(level)),
            WinAsWhite => ("win-as-white", None),
            WinAtRenju => ("win-at-renju", None),
            WinAfterOpeningRule => ("win-after-opening-rule", None),
            WinQuickly(stones) => ("win-quickly", Some(stones)),
            Sprint(seconds) => ("sprint", Some(seconds)),
            FlawlessSprint => ("flawless-sprint", None),
            Quad => ("quad", None),
            TSpin(lines) => ("t-spin", Some(lines)),
            BackToBacks(count) => ("back-to-backs", Some(count)),
            Combo(length) => ("combo", Some(length)),
            PerfectClear => ("perfect-clear", None),
            Marathon => ("marathon", None),
            Dig(seconds) => ("dig", Some(seconds)),
        }
    }

    /// The first game of a `history`, which has the newest first, that shows it.
    pub(crate) fn earned_in<'a, 'f>(
        self,
        history: &'a [Entry],
        feats: impl Fn(&Entry) -> Option<&'f Feats>,
    ) -> Option<&'a Entry> {
        let mut own = history.iter().rev().filter(|entry| entry.summary.kind() == self.game());
        own.find(|entry| {
            self.is_won_in(entry) || feats(entry).is_some_and(|it| self.is_shown_by(entry, it))
        })
    }

    fn is_won_in(self, entry: &Entry) -> bool {
        let Some(duel) = Duel::of(entry).filter(|duel| duel.won > duel.lost) else { return false };
        match (self, &entry.summary) {
            (BeatAtGomoku(level) | BeatAtBlocks(level), _) => duel.level.number() >= level,
            _ if duel.level.number() < LEAST_LEVEL => false,
            (WinAsWhite, Summary::Gomoku { agents, .. }) => {
                agents[Side::White as usize] == Agent::Person
            }
            (WinAtRenju, Summary::Gomoku { rule, .. }) => *rule == Rule::Renju,
            (WinAfterOpeningRule, Summary::Gomoku { opening, .. }) => *opening != Opening::Free,
            (WinQuickly(stones), Summary::Gomoku { moves, .. }) => {
                parse_moves(moves).is_ok_and(|moves| moves.len().div_ceil(2) <= stones.into())
            }
            _ => false,
        }
    }

    fn is_shown_by(self, entry: &Entry, feats: &Feats) -> bool {
        let (Summary::Blocks { category, time, topped_out, .. }, Some(_)) =
            (&entry.summary, own_seat(entry))
        else {
            return false;
        };
        let (clears, sprint) = (feats.clears, sprint_seconds(entry, feats));
        let is_done = |mode, goal| {
            (category.mode, category.rules) == (mode, Rules::MODERN)
                && category.goal >= goal
                && !topped_out
        };
        match self {
            Sprint(seconds) => sprint.is_some_and(|took| took < seconds.into()),
            FlawlessSprint => sprint.is_some() && feats.performance.finesse_faults == 0,
            Quad => clears.by_lines[3] > 0,
            TSpin(lines) => clears.greatest_t_spin >= lines,
            BackToBacks(count) => clears.back_to_backs >= count.into(),
            Combo(length) => clears.longest_combo >= length.into(),
            PerfectClear => clears.perfect_clears > 0,
            Marathon => is_done(Mode::Marathon, 150),
            Dig(seconds) => {
                is_done(Mode::Dig, 18) && feats.has_result && time.as_secs_f64() < seconds.into()
            }
            _ => false,
        }
    }
}
