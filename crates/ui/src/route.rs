//! Where a screen can send the player, and what else it can ask of the app. It is all plain data,
//! so that no screen need know another.

use std::path::PathBuf;
use std::sync::Arc;

use fourfive_blocks::{Agent, Mode, Replay, Rules, Scene, Seat};
use fourfive_blocks_bot::training::Trainer;
use fourfive_gomoku::{Contest, Game, NodeId, Position, Record, Rule};
use fourfive_jobs::{Job, Program, Subject};
use fourfive_protocol::club::Course;
use fourfive_protocol::{Address, Door, Link, Name};
use fourfive_store::{
    Day, Format, GameId, GameKind, LanguageChoice, NamedRules, SavedGame, Slot, Summary,
    local_date, local_time,
};
use fourfive_text::{Text, tr};
use jiff::Timestamp;

use crate::series::Series;
use crate::ticket::Stub;

/// A kind of screen. At most one of each is open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    Home,
    Modes,
    Rules,
    Trainers,
    Lessons,
    Puzzles,
    Progress,
    History,
    Settings,
    Blocks,
    BlocksExercise,
    Replay,
    /// A game, or the options of the next.
    Gomoku,
    Study,
    Library,
    /// A second study board, so that looking at a game closes nothing.
    LibraryGame,
    Quiz,
    Drill,
    Review,
    Friends,
    Room,
    Club,
    Profile,
    Tournament,
}

/// A screen, with all that it takes to open it.
pub(crate) enum Route {
    Home,
    Modes,
    /// With a rule set that has come by a link or a file.
    Rules(Option<NamedRules>),
    Trainers,
    Lessons,
    /// A step, by index.
    Lesson(GameKind, usize),
    PuzzleChoice,
    Puzzles(GameKind, Series),
    Progress,
    History,
    Settings,
    /// A game from the history, which this copy has claimed.
    Resumed(Slot, SavedGame),

    Blocks {
        mode: Mode,
        /// Otherwise those of the settings.
        rules: Option<Rules>,
        agents: [Agent; 2],
        seed: Option<u64>,
    },
    /// Practice, from this board.
    Practice(Box<Scene>, Rules),
    Train(Trainer),
    Calm,
    Fumen(fourfive_blocks::Fumen),
    DailySprint(Day),
    /// From where the game stands, a second try at that seat's mistake.
    BlocksRetry(Box<fourfive_blocks::Game>, Seat, Box<fourfive_blocks_bot::Mistake>),
    Replay(Box<fourfive_blocks::Game>, Box<Replay>),

    /// The empty board beside the options of a new game.
    GomokuOptions,
    /// With the program of each outside engine, by seat.
    Gomoku(Box<Contest>, [Option<Program>; 2]),
    /// From where the game stands, a second try at a step of its opening.
    OpeningRetry(Box<Contest>),
    GomokuRetry(Box<Game>, Box<fourfive_gomoku_engine::Mistake>),
    /// One that has come by a link.
    Puzzle(Box<fourfive_gomoku_engine::Puzzle>),
    /// The study board, with whatever is on it.
    StudyBoard,
    /// With the name of the file, if it came from one.
    Study(Box<Record>, Option<String>),
    /// A record that is in no file, opened at that node.
    StudyAt(Box<Record>, NodeId),

    /// The study board with the explorer open, after these moves or on an empty board.
    Explore(Option<Box<Game>>),
    /// With only the games that reached this position.
    Library(Option<Box<Position>>),
    LibraryGame(Box<Record>, NodeId),
    /// The repertoire's positions that are due, or also those that are not yet.
    Recall {
        is_early: bool,
    },
    /// Guess the moves of this game, from after so many. With the players' names.
    Guess(Box<Game>, Option<usize>, Option<String>),
    /// At that move or piece, or else at its worst moment.
    Review(Arc<Subject>, Option<usize>),

    /// Opening a room, or finding one.
    Friends,
    /// Under the name in the settings, unless one is given.
    Room(Link, Option<Name>),
    Tournament(Link, Option<Name>),
    /// At that server, or else at the usual one.
    Club(Option<Address>),
    Profile(Address, Name),
    /// A run on a seed that this server has just dealt.
    Ranked(Address, Course, u64),
}

impl Route {
    pub(crate) fn of_link(link: Link, name: Option<Name>) -> Self {
        match link.door {
            Door::Room | Door::Watch => Self::Room(link, name),
            Door::Tournament => Self::Tournament(link, name),
        }
    }

    /// A game of Gomoku in which no outside engine plays.
    pub(crate) fn gomoku(contest: Contest) -> Self {
        Self::Gomoku(contest.into(), Default::default())
    }

    pub(crate) fn blocks(mode: Mode, agents: [Agent; 2]) -> Self {
        Self::Blocks { mode, rules: None, agents, seed: None }
    }
}

/// What a screen cannot do by itself.
pub(crate) enum Command {
    Go(Route),
    /// What Esc does.
    Back,
    /// Go to the screen beneath, whatever Esc would do first.
    Leave,
    /// Do the job, and then open the replay or the review that it has made ready.
    Prepare(Box<Job>),
    /// The same for a review of that seat, which opens at that piece.
    ReviewPieces(Box<fourfive_blocks::Recording>, Seat, usize),
    OpenStored(GameId, Purpose),
    /// A game of the library, turned to this position.
    OpenListed(fourfive_library::GameId, Option<Box<Position>>),
    Continue(Unfinished),
    GiveUp(Unfinished),
    /// Ask the player for a file.
    Choose(Wanted),
    /// Write to a file that the player has chosen before.
    Write(PathBuf, Box<Export>),
    /// Outranks `--lang`, even if the setting stays as it was.
    ChooseLanguage(LanguageChoice),
    Share,
    About,
    Quit,
}

impl From<Route> for Command {
    fn from(route: Route) -> Self {
        Self::Go(route)
    }
}

impl Command {
    pub(crate) fn watch(game: fourfive_blocks::Game) -> Self {
        Self::Prepare(Job::Index(game).into())
    }

    pub(crate) fn review_blocks(game: &fourfive_blocks::Game) -> Self {
        Self::Prepare(Job::ListPieces(game.recording().clone(), Seat::One).into())
    }

    pub(crate) fn review_gomoku(contest: &Contest, played_at: Timestamp) -> Self {
        Route::Review(subject_of(contest, played_at), None).into()
    }

    pub(crate) fn study(contest: &Contest, played_at: Timestamp) -> Self {
        Route::Study(record(contest, played_at).into(), None).into()
    }

    pub(crate) fn save_replay(game: fourfive_blocks::Game) -> Self {
        Self::Choose(Wanted::ReplayDestination(game.into()))
    }

    pub(crate) fn save_contest(contest: &Contest, played_at: Timestamp) -> Self {
        let record = record(contest, played_at);
        let export =
            Export { node: record.end(), record, format: Format::Sgf, source: None, saved: None };
        Self::Choose(Wanted::RecordDestination(export.into()))
    }
}

pub(crate) fn subject_of(contest: &Contest, played_at: Timestamp) -> Arc<Subject> {
    Subject::of_contest(contest, record(contest, played_at)).into()
}

fn record(contest: &Contest, played_at: Timestamp) -> Record {
    Record::of_contest(contest).dated(&local_date(played_at))
}

/// Why a stored game is being fetched.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Purpose {
    /// On the study board, or in the replay viewer.
    Open,
    Export,
    Review,
    /// At that move or piece.
    ReviewAt(usize),
}

/// Something that the home screen offers to go on with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unfinished {
    /// A screen that is still open, behind all the others.
    Parked(Place),
    Stored(GameId),
}

/// How the home screen words one.
#[derive(Clone)]
pub(crate) struct Synopsis {
    pub(crate) title: String,
    /// Who and how far, and when.
    pub(crate) details: [String; 2],
    /// Nothing has come of it yet.
    pub(crate) is_empty: bool,
}

impl Synopsis {
    pub(crate) fn of_game(
        summary: &Summary,
        is_retry: bool,
        played_at: Timestamp,
        text: &Text,
    ) -> Self {
        let (title, progress, when) =
            (summary.title(text), summary.progress(text), local_time(played_at));
        Self {
            title: if is_retry { tr!(text, "retry-title", game = title) } else { title },
            details: match summary.players(text) {
                Some(players) => [players, format!("{when} · {progress}")],
                None => [progress, when],
            },
            is_empty: summary.is_empty(),
        }
    }
}

/// What a file is wanted for.
pub(crate) enum Wanted {
    /// A record, a replay or a rule set, to open.
    Game,
    /// Games to merge into this record, and who hears of the result.
    Merge(Box<Record>, Stub<Box<Record>>),
    /// Games for the library, with the rule for those that name none.
    Import {
        is_folder: bool,
        assumed: Option<Rule>,
    },
    Picture,
    /// An outside engine, and the seat that it is for.
    Engine(Option<Seat>),
    Bot(Option<Seat>),
    RecordDestination(Box<Export>),
    ReplayDestination(Box<fourfive_blocks::Game>),
    RulesDestination(NamedRules),
    /// Any other file: the id of the dialog's title, the name to suggest, and the contents.
    Destination {
        title: &'static str,
        stem: String,
        extension: &'static str,
        bytes: Vec<u8>,
    },
    /// To restore.
    Backup,
    BackupDestination,
}

/// A record on its way to a file.
pub(crate) struct Export {
    pub(crate) record: Record,
    pub(crate) node: NodeId,
    pub(crate) format: Format,
    /// The file that it came from, whose name is suggested.
    pub(crate) source: Option<String>,
    /// Hears the file's name, once one holds the whole record.
    pub(crate) saved: Option<Stub<String>>,
}
