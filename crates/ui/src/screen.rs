//! What the router and the app know of a screen.

use std::any::Any;
use std::time::Duration;

use egui::Ui;
use fourfive_blocks::Fumen;
use fourfive_gomoku::{Rule, Size};
use fourfive_session::Attention;
use fourfive_store::Slot;
use fourfive_text::Text;
use jiff::Timestamp;

use crate::context::Context;
use crate::input::{KeyEvent, PadPress, Source};
use crate::menu_items::plain_menus;
use crate::route::Synopsis;
use crate::sound::Mood;

/// One page of the program. It owns its state, and sees nothing else but the [`Context`].
pub(crate) trait Screen: Any {
    /// Lays the page out, and acts on what was clicked.
    fn show(&mut self, ui: &mut Ui, cx: &mut Context);

    /// The same for its part of the menu bar.
    fn menus(&mut self, ui: &mut Ui, cx: &mut Context) {
        cx.draw(|view| plain_menus(ui, view));
    }

    /// The same for what a thumb must reach in the bar without opening a menu.
    fn bar_buttons(&mut self, _ui: &mut Ui, _cx: &mut Context) {}

    /// Lets time pass, and takes any answers. It is called for every open screen, in every frame and
    /// round every input, and also while the window is hidden.
    fn update(&mut self, _presence: Presence, _cx: &mut Context) {}

    /// Acts on an input the moment it arrives, and says whether it was used.
    fn input(&mut self, input: Input, cx: &mut Context) -> bool {
        matches!(input, Input::Key(key) if cx.page_key(key.code))
    }

    /// When it will next change by itself.
    fn wake_at(&self) -> Option<Duration> {
        None
    }

    /// For the window's title.
    fn subject(&self, _text: &Text) -> Option<String> {
        None
    }

    fn manner(&self) -> Manner {
        Manner::default()
    }

    /// How the home screen offers it while it is parked, as it has been since that instant.
    fn unfinished(&self, _since: Timestamp, _text: &Text) -> Option<Synopsis> {
        None
    }

    /// Its last chance to save.
    fn close(&mut self, _closing: Closing, _cx: &mut Context) {}
}

/// How a screen stands at present, as far as the app must know.
#[derive(Default)]
pub(crate) struct Manner {
    /// A question of its own lies over it.
    pub(crate) has_dialog: bool,
    /// It takes the next key or button, whichever that is.
    pub(crate) is_capturing: bool,
    /// Of the Gomoku board that it shows. Esc first hands the keyboard from a widget back to it.
    pub(crate) board: Option<(Rule, Size)>,
    /// It has a use of its own for the arrows and Enter.
    pub(crate) takes_arrows: bool,
    pub(crate) shortcuts: Shortcuts,
    /// Only a dialog stops it.
    pub(crate) has_running_clock: bool,
    /// Where its game is saved.
    pub(crate) slot: Option<Slot>,
    /// When the player leaves it, it is parked and not closed.
    pub(crate) is_kept: bool,
    /// Closing it for good would lose work, so the player is asked first.
    pub(crate) has_unsaved_work: bool,
    /// It changes in every frame by itself.
    pub(crate) is_busy: bool,
    pub(crate) mood: Mood,
    /// It answers [`Input::Share`].
    pub(crate) has_link: bool,
    /// The query that leads back to it, if it is a place on a server.
    pub(crate) room: Option<String>,
}

/// Which of Ctrl+O, Ctrl+S, Ctrl+Z, Ctrl+C and Ctrl+V a screen allows.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Shortcuts {
    #[default]
    All,
    /// All but the first two. Ctrl is a key of the game, but nothing is at stake.
    Editing,
    None,
}

/// Where a screen is, from the player's side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Presence {
    Front,
    /// In front, but the keys or the gamepad have just been taken away.
    Unfocused,
    UnderMenu,
    UnderDialog,
    /// Under another screen, or parked.
    Behind,
}

impl Presence {
    pub(crate) fn attention(self) -> Attention {
        match self {
            Self::Front => Attention::Full,
            Self::Unfocused => Attention::Unfocused,
            Self::UnderMenu => Attention::Glancing,
            Self::UnderDialog | Self::Behind => Attention::Away,
        }
    }

    pub(crate) fn is_seen(self) -> bool {
        self.attention() != Attention::Away
    }
}

/// What reaches a screen other than through egui's widgets.
#[derive(Clone, Copy)]
pub(crate) enum Input<'a> {
    /// A key goes down.
    Key(KeyEvent),
    Pad(PadPress),
    /// A key or a button comes up. Every open screen hears of it.
    Released(Source),
    /// Esc. If the screen has no step of its own to go back, it is left.
    Back,
    Save,
    Undo,
    Redo,
    Copy,
    /// Make a link to what is shown.
    Share,
    Pasted(&'a Fumen),
}

/// Why a screen is being closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Closing {
    /// The program ends, or a stored game takes its place.
    ForNow,
    /// The player has started another of its kind.
    Superseded,
    /// The player has left it, or given it up.
    ForGood,
}
