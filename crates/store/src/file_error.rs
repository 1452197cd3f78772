//! Faults in the player's own files.

use std::io;

use fourfive_blocks::RecordingError;
use fourfive_gomoku::{Mismatch, MoveListError, Opened, RecordError, RecordFile, Rule, Unwritable};
use fourfive_text::{Describe, Text, tr};

use crate::{BackupFlaw, Notice, RulesFlaw};

/// Past this many, the broken games of a file are only counted.
const MOST_GAMES_NAMED: usize = 10;

/// What went wrong with a record, a replay or a list of openings, and in which file.
#[derive(Debug)]
pub struct FileError {
    /// What the file is called.
    pub name: String,
    /// What is wrong with it.
    pub cause: Cause,
}

/// What can be wrong with a file.
#[derive(Debug)]
#[expect(missing_docs, reason = "the names are the description")]
pub enum Cause {
    CannotRead(io::Error),
    CannotWrite(io::Error),
    Broken(RecordError),
    BrokenReplay(RecordingError),
    BrokenOpenings(OpeningsFlaw),
    BrokenRules(RulesFlaw),
    MoveDropped(RecordError),
    Unwritable(Unwritable),
    /// By the game's number, from 1.
    BrokenGame(usize, RecordError),
    MoreBrokenGames(usize),
    BeliedEncoding(&'static str),
    /// With what the file calls its rule.
    RuleAssumed(Rule, Option<String>),
    /// Saving one game would destroy so many.
    HoldsGames(usize),
    /// With the number of games that could not be merged.
    Mismatch(Mismatch, usize),
    /// A library was written without what it cannot hold.
    BeyondRenLib,
    /// A browser opens no more than so many megabytes.
    TooLargeForBrowser(usize),
    Backup(BackupFlaw),
    /// The library could not be read for a backup, or would not take one.
    Library(fourfive_library::Fault),
    /// The history could not be read for a backup, or would not take one.
    History(Notice),
}

impl FileError {
    /// The file or text called `name` holds no usable game.
    pub fn broken(name: &str, error: RecordError) -> Self {
        Self { name: name.to_owned(), cause: Cause::Broken(error) }
    }

    /// It was opened without its last move.
    pub fn move_dropped(name: &str, error: RecordError) -> Self {
        Self { name: name.to_owned(), cause: Cause::MoveDropped(error) }
    }

    /// What its reader should know of `file`: the games that do not open, and damaged text.
    pub fn about_file(name: &str, file: &RecordFile) -> Vec<Self> {
        let (named, others) = file.faults().split_at(file.faults().len().min(MOST_GAMES_NAMED));
        let broken = named.iter().map(|(index, fault)| Cause::BrokenGame(index + 1, fault.clone()));
        broken
            .chain((!others.is_empty()).then_some(Cause::MoreBrokenGames(others.len())))
            .chain(file.belied_encoding().map(Cause::BeliedEncoding))
            .map(|cause| Self { name: name.to_owned(), cause })
            .collect()
    }

    /// What its reader should know of one game: a last move left out, and a rule that is a guess.
    pub fn about_game(name: &str, Opened { record, dropped, .. }: &Opened) -> Vec<Self> {
        let assumed = || Cause::RuleAssumed(record.rule, record.spelt_rule().map(str::to_owned));
        let causes =
            [record.is_rule_assumed().then(assumed), dropped.clone().map(Cause::MoveDropped)];
        causes.into_iter().flatten().map(|cause| Self { name: name.to_owned(), cause }).collect()
    }
}

impl Describe for FileError {
    fn describe(&self, text: &Text) -> String {
        let file = &self.name;
        let (id, cause) = match &self.cause {
            Cause::BrokenGame(number, cause) => {
                let cause = cause.describe(text);
                return tr!(
                    text,
                    "record-broken-game",
                    file = file,
                    number = *number,
                    cause = cause
                );
            }
            Cause::MoreBrokenGames(count) => {
                return tr!(text, "record-more-broken", file = file, count = *count);
            }
            Cause::BeliedEncoding(name) => {
                return tr!(text, "record-belied-encoding", file = file, encoding = *name);
            }
            Cause::RuleAssumed(rule, name) => {
                let id = if name.is_some() { "record-rule-unknown" } else { "record-rule-unnamed" };
                let name: String = name.iter().flat_map(|name| name.chars()).take(40).collect();
                return tr!(text, id, file = file, rule = rule.describe(text), name = name);
            }
            Cause::HoldsGames(count) => {
                ("cannot-write", tr!(text, "unwritable-collection", count = *count))
            }
            Cause::Mismatch(cause, count) => {
                return tr!(
                    text,
                    "merge-left-out",
                    file = file,
                    count = *count,
                    cause = cause.describe(text)
                );
            }
            Cause::BeyondRenLib => {
                return tr!(
                    text,
                    "record-left-out",
                    file = file,
                    parts = tr!(text, "part-beyond-renlib")
                );
            }
            Cause::TooLargeForBrowser(most) => {
                ("cannot-read", tr!(text, "record-too-large-here", megabytes = *most))
            }
            Cause::Library(cause) => ("backup-library-fault", cause.describe(text)),
            Cause::History(notice) => return notice.describe(text),
            Cause::Backup(cause) => ("cannot-read", cause.describe(text)),
            Cause::CannotRead(cause) => ("cannot-read", cause.describe(text)),
            Cause::Broken(cause) => ("cannot-read", cause.describe(text)),
            Cause::BrokenReplay(cause) => ("cannot-read", cause.describe(text)),
            Cause::BrokenOpenings(cause) => ("cannot-read", cause.describe(text)),
            Cause::BrokenRules(cause) => ("cannot-read", cause.describe(text)),
            Cause::MoveDropped(cause) => ("record-move-dropped", cause.describe(text)),
            Cause::CannotWrite(cause) => ("cannot-write", cause.describe(text)),
            Cause::Unwritable(cause) => ("cannot-write", cause.describe(text)),
        };
        tr!(text, id, file = file, cause = cause)
    }
}

/// Why a file of openings cannot be used.
#[derive(Debug)]
#[expect(missing_docs, reason = "the names are the description; a number is a line's, from 1")]
pub enum OpeningsFlaw {
    Empty,
    TooLarge { megabytes: usize, count: usize },
    BadMove(usize, MoveListError),
    GameOver(usize),
}

impl Describe for OpeningsFlaw {
    fn describe(&self, text: &Text) -> String {
        let at_line =
            |&line: &usize, fault| tr!(text, "fault-at-line", number = line, fault = fault);
        match self {
            Self::Empty => tr!(text, "record-empty"),
            Self::TooLarge { megabytes, count } => {
                tr!(text, "openings-too-large", megabytes = *megabytes, count = *count)
            }
            Self::BadMove(line, fault) => at_line(line, fault.describe(text)),
            Self::GameOver(line) => at_line(line, tr!(text, "openings-game-over")),
        }
    }
}
