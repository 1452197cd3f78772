//! What a view can ask for. Views change nothing themselves.

use fourfive_blocks::Mode;
use fourfive_store::{GameId, LanguageChoice, Settings};

use crate::dialog::Dialog;
use crate::gomoku;
use crate::settings::KeySlot;

#[derive(Clone, Debug)]
pub(crate) enum Command {
    Home,
    /// What Esc does.
    Back,
    OpenSettings,
    Quit,
    Show(Dialog),
    CloseDialog,
    DismissNotice(usize),
    ChangeSettings(Box<Settings>),
    /// Outranks `--lang`, even if the setting stays as it was.
    ChooseLanguage(LanguageChoice),
    /// Wait for a key to bind, or stop waiting.
    CaptureKey(Option<KeySlot>),
    ChoosePicture,
    Continue(Offer),
    GiveUp(Offer),
    StartBlocks(Mode),
    PauseBlocks(bool),
    /// Go to the empty board beside the new-game options.
    SetUpGomoku,
    /// Start on a clean board.
    StartGomoku,
    Gomoku(gomoku::Request),
}

/// An unfinished game on the home screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Offer {
    /// The blocks game that this window still has open.
    OpenBlocks,
    OpenGomoku,
    Stored(GameId),
}
