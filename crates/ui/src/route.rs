//! Where a screen can send the player, and what else it can ask of the app. It is all plain data,
//! so that no screen need know another.

use std::sync::Arc;

use fourfive_blocks::{Agent, Mode, Replay, Scene, Seat};
use fourfive_gomoku::{Contest, NodeId, Record};
use fourfive_jobs::{Job, Program, Subject};
use fourfive_store::{Format, GameId, LanguageChoice, SavedGame, Slot};

use crate::ticket::Stub;

/// A kind of screen. At most one of each is open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    Home,
    Modes,
    History,
    Settings,
    Blocks,
    BlocksExercise,
    Replay,
    /// A game, or the options of the next.
    Gomoku,
    Study,
    Drill,
    Review,
}

/// A screen, with all that it takes to open it.
pub(crate) enum Route {
    Home,
    Modes,
    History,
    Settings,
    /// A game from the history, which this copy has claimed.
    Resumed(Slot, SavedGame),

    Blocks {
        mode: Mode,
        agents: [Agent; 2],
        seed: Option<u64>,
    },
    /// Practice, from this board.
    Practice(Box<Scene>),
    Fumen(fourfive_blocks::Fumen),
    /// A step, by index.
    BlocksLesson(usize),
    /// From where the game stands, a second try at that seat's mistake.
    BlocksRetry(Box<fourfive_blocks::Game>, Seat, Box<fourfive_blocks_bot::Mistake>),
    Replay(Box<fourfive_blocks::Game>, Replay),

    /// The empty board beside the options of a new game.
    GomokuOptions,
    /// With the program of each outside engine, by seat.
    Gomoku(Box<Contest>, [Option<Program>; 2]),
    GomokuLesson(usize),
    GomokuRetry(Box<fourfive_gomoku::Game>, Box<fourfive_gomoku_engine::Mistake>),
    Puzzle,
    /// The study board, with whatever is on it.
    StudyBoard,
    /// With the name of the file, if it came from one.
    Study(Box<Record>, Option<String>),

    Review(Arc<Subject>),
}

impl Route {
    /// A game of Gomoku in which no outside engine plays.
    pub(crate) fn gomoku(contest: Contest) -> Self {
        Self::Gomoku(contest.into(), Default::default())
    }

    pub(crate) fn blocks(mode: Mode, agents: [Agent; 2]) -> Self {
        Self::Blocks { mode, agents, seed: None }
    }
}

/// What a screen cannot do by itself.
pub(crate) enum Command {
    Go(Route),
    /// What Esc does.
    Back,
    /// Do the job, and then open the replay or the review that it has made ready.
    Prepare(Box<Job>),
    OpenStored(GameId, Purpose),
    Continue(Unfinished),
    GiveUp(Unfinished),
    /// Ask the player for a file.
    Choose(Wanted),
    /// Outranks `--lang`, even if the setting stays as it was.
    ChooseLanguage(LanguageChoice),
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

    pub(crate) fn review_gomoku(contest: &Contest) -> Self {
        Route::Review(Subject::of_contest(contest).into()).into()
    }

    pub(crate) fn study(contest: &Contest) -> Self {
        Route::Study(Record::of_contest(contest).into(), None).into()
    }

    pub(crate) fn save_replay(game: fourfive_blocks::Game) -> Self {
        Self::Choose(Wanted::ReplayDestination(game.into()))
    }

    pub(crate) fn save_contest(contest: &Contest) -> Self {
        let record = Record::of_contest(contest);
        let export =
            Export { node: record.end(), record, format: Format::Sgf, source: None, saved: None };
        Self::Choose(Wanted::RecordDestination(export.into()))
    }
}

/// Why a stored game is being fetched.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Purpose {
    /// On the study board, or in the replay viewer.
    Open,
    Export,
    Review,
}

/// Something that the home screen offers to go on with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unfinished {
    /// A screen that is still open, behind all the others.
    Parked(Place),
    Stored(GameId),
}

/// What a file is wanted for.
pub(crate) enum Wanted {
    /// A record or a replay, to open.
    Game,
    Picture,
    /// An outside engine, and the seat that it is for.
    Engine(Option<Seat>),
    Bot(Option<Seat>),
    RecordDestination(Box<Export>),
    ReplayDestination(Box<fourfive_blocks::Game>),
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
