//! The state of the settings screen: the key that is being rebound, and the trial well.

use std::time::Duration;

use egui::Ui;
use fourfive_blocks::{Edit, Mode};
use fourfive_session::blocks::Request;
use fourfive_store::{BlocksSettings, Control};
use fourfive_text::{Text, tr};
use keyboard_types::Code;

use super::keys::{Device, KeySlot, NewKeys};
use super::page;
use crate::context::{Context, ScreenView};
use crate::input::{Source, control_of_key};
use crate::screen::{Input, Manner, Presence, Screen, Shortcuts};
use crate::well::Play;
use crate::widgets::Dialog;

pub(super) type SettingsView<'a> = ScreenView<'a, Message>;

pub(super) enum Message {
    /// Wait for a key to bind, or stop waiting.
    Capture(Option<KeySlot>),
    /// Open or close the trial well.
    TryHandling(bool),
    /// The player is asked first, if keys of their own would be lost.
    Replace(NewKeys),
}

#[derive(Default)]
pub(crate) struct SettingsScreen {
    capturing: Option<KeySlot>,
    /// A game that is never saved, and the settings that it was started under.
    trial: Option<(Play, BlocksSettings)>,
    dialog: Option<Dialog<NewKeys>>,
}

impl SettingsScreen {
    fn try_handling(&mut self, cx: &mut Context) {
        let mut trial =
            Play::start(Mode::Practice, Some(Mode::Practice.rules()), Default::default(), None, cx);
        trial.request(Request::Edit(Edit::Gravity(1)), cx);
        self.trial = Some((trial, cx.settings.blocks.clone()));
    }

    /// Says whether the control had a use.
    fn play(&mut self, source: Source, control: Option<Control>, cx: &mut Context) -> bool {
        let button = control.and_then(Control::button);
        let Some(((trial, _), (seat, button))) = self.trial.as_mut().zip(button) else {
            return false;
        };
        trial.request(Request::Resume, cx);
        trial.press(source, seat, button, cx);
        true
    }
}

fn rebind(KeySlot { control, device }: KeySlot, input: Input, cx: &mut Context) {
    let settings = &mut cx.settings;
    match (input, device) {
        (Input::Pad(press), Device::Pad) => settings.pad.bind_only(control, Some(press.button)),
        (Input::Key(key), _) => match (key.code, device) {
            (Code::Escape | Code::F11, _) => {}
            (Code::Delete | Code::Backspace, Device::Key(index)) => {
                settings.keys.bind(control, index, None)
            }
            (Code::Delete | Code::Backspace, Device::Pad) => settings.pad.bind_only(control, None),
            (code, Device::Key(index)) => settings.keys.bind(control, index, Some(code)),
            (_, Device::Pad) => {}
        },
        _ => {}
    }
}

impl Screen for SettingsScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let trial = self.trial.as_ref().map(|(trial, _)| trial);
        for message in cx.draw_for(|view| page::show(ui, view, self.capturing, trial)) {
            match message {
                Message::Capture(slot) => self.capturing = slot,
                Message::TryHandling(true) => self.try_handling(cx),
                Message::TryHandling(false) => self.trial = None,
                Message::Replace(keys) if keys.would_erase(&cx.settings) => {
                    self.dialog = Some(Dialog::confirm(&cx.text, "confirm-keys", keys).for_good())
                }
                Message::Replace(keys) => keys.apply(&mut cx.settings),
            }
        }
        Dialog::show(&mut self.dialog, ui)
            .into_iter()
            .for_each(|keys| keys.apply(&mut cx.settings));
        self.trial.iter_mut().for_each(|(trial, _)| trial.session_mut().mark_seen(cx.now));
    }

    fn update(&mut self, presence: Presence, cx: &mut Context) {
        match &mut self.trial {
            _ if presence == Presence::Unfocused => *self = Self::default(),
            Some((_, started_under)) if *started_under != cx.settings.blocks => {
                self.try_handling(cx)
            }
            Some((trial, _)) => {
                trial.update(presence.attention(), cx);
                trial.take_effects();
            }
            None => {}
        }
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> bool {
        let controls = Control::of_mode(Mode::Sprint);
        match input {
            Input::Key(_) | Input::Pad(_) if let Some(slot) = self.capturing.take() => {
                rebind(slot, input, cx)
            }
            Input::Key(key) if self.trial.is_none() => return cx.page_key(key.code),
            Input::Key(key) => {
                let control = control_of_key(&cx.settings, key.code, &controls);
                return self.play(Source::Key(key.code), control, cx);
            }
            Input::Pad(press) if self.trial.is_some() => {
                let control = cx.settings.pad.controls(press.button, &controls).next();
                self.trial.take_if(|_| control == Some(Control::Pause));
                self.play(press.source(), control, cx);
            }
            Input::Released(source) => {
                self.trial.iter_mut().for_each(|(trial, _)| trial.release(source, cx))
            }
            Input::Back => return self.trial.take().is_some(),
            Input::Pad(_)
            | Input::Save
            | Input::Undo
            | Input::Redo
            | Input::Copy
            | Input::Share
            | Input::Pasted(_) => return false,
        }
        true
    }

    fn wake_at(&self) -> Option<Duration> {
        self.trial.as_ref()?.0.wake_at()
    }

    fn subject(&self, text: &Text) -> Option<String> {
        Some(tr!(text, "settings"))
    }

    fn manner(&self) -> Manner {
        Manner {
            has_dialog: self.dialog.is_some(),
            is_capturing: self.capturing.is_some(),
            shortcuts: Shortcuts::None,
            ..Manner::default()
        }
    }
}
