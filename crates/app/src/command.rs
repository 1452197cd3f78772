//! What a view can ask for. Views change nothing themselves.

use fourfive_blocks::{Agent, Mode};
use fourfive_gomoku::{Level, Record, Seat};
use fourfive_store::{Format, GameId, LanguageChoice, Settings};

use crate::dialog::Dialog;
use crate::history::Filter;
use crate::settings::KeySlot;
use crate::{blocks, drill, gomoku, replay, review, study};

#[derive(Clone, Debug)]
pub(crate) enum Command {
    Home,
    /// What Esc does.
    Back,
    OpenSettings,
    CloseSettings,
    Quit,
    /// Quit, though the study board has changes that the disk has refused.
    QuitAnyway,
    Show(Dialog),
    CloseDialog,
    DismissNotice(usize),
    ChangeSettings(Box<Settings>),
    /// Outranks `--lang`, even if the setting stays as it was.
    ChooseLanguage(LanguageChoice),
    ToggleFullScreen,
    /// Wait for a key to bind, or stop waiting.
    CaptureKey(Option<KeySlot>),
    ChoosePicture,
    Continue(Offer),
    GiveUp(Offer),
    /// In Versus, between the players that the options name.
    StartBlocks(Mode),
    StartBlocksWith(Mode, [Agent; 2]),
    /// Add an outside bot, and seat it here.
    ChooseBot(Option<fourfive_blocks::Seat>),
    PauseBlocks(bool),
    Blocks(blocks::Request),
    OpenCategories,
    /// Open or close the small well in the settings.
    TryHandling(bool),
    WatchOpenGame,
    Replay(replay::Request),
    /// Go on from the replay's present instant, in Practice.
    PractiseReplay(fourfive_blocks::Seat),
    SaveReplay,
    /// As a fumen.
    CopyBoard(fourfive_blocks::Seat),
    /// Of Versus, the round that is shown.
    CopyGame(fourfive_blocks::Seat),
    /// Go to the empty board beside the new-game options.
    SetUpGomoku,
    /// Start a game with those options.
    StartGomoku,
    /// The same, but between two people, or against the computer, whatever the options say.
    PlayPerson,
    PlayComputer,
    /// Start the open game again, with the computer in this seat at this level.
    MoveUp(Seat, Level),
    /// Have the computer play on for the outside engine in this seat.
    TakeOver(Seat),
    /// Add an outside engine, and seat it here.
    ChooseEngine(Option<Seat>),
    /// Start the open game again, on the same terms.
    RestartGomoku,
    Rematch,
    Gomoku(gomoku::Request),

    /// Go to the study board, with whatever is on it.
    OpenStudy,
    NewStudy,
    DiscardStudy,
    StudyOpenGame,
    /// Any question about unsaved changes has been answered.
    ReplaceStudy(Box<Record>, Option<String>),
    Study(study::Request),
    /// The person has the side to move.
    PlayOn {
        is_against_computer: bool,
    },
    OpenRecord,
    /// One of a file's games, by index, or none of them.
    PickGame(Option<usize>),
    SaveStudy(Format),
    CopyMoves,

    /// Review the game on screen.
    Review,
    InReview(review::Request),
    ReviewSeat(fourfive_blocks::Seat),
    /// From the mistake that the review shows.
    TryAgain,
    BackToReview,
    Drill(drill::Request),
    NextPuzzle,
    /// A step, by index.
    GomokuLesson(usize),
    BlocksLesson(usize),

    OpenHistory,
    FilterHistory(Filter),
    LookUp(GameId, Purpose),
    DeleteGame(GameId),
    UndoDelete,
}

/// Why a stored game is being fetched.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Purpose {
    /// On the study board, or in the replay viewer.
    Open,
    Export,
    Review,
    /// As the best run, beside the game being played.
    Compare,
}

/// An unfinished game on the home screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Offer {
    /// The blocks game that this window still has open.
    OpenBlocks,
    OpenGomoku,
    /// The study board, while it has unsaved changes.
    Study,
    Stored(GameId),
}
