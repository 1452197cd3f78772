//! What the app asks of the world outside its frame: the title, full screen, and sound.

use eframe::egui::ViewportCommand;
use fourfive_text::{Describe, tr};

use super::{App, Screen};
use crate::sound::{self, Cue};

/// What the desktop was last asked for, and what it last said.
#[derive(Default)]
pub(super) struct Window {
    pub(super) title: String,
    is_full_screen: bool,
    was_reported_full: bool,
}

impl App {
    pub(super) fn retitle(&mut self) {
        let text = &self.text;
        let subject = match (self.screen, self.games.blocks()) {
            (Screen::Blocks, Some(open)) => {
                Some(format!("{} · {}", tr!(text, "blocks"), open.mode().describe(text)))
            }
            (Screen::Replay, _) => Some(tr!(text, "replay")),
            (Screen::Review, _) => Some(tr!(text, "review")),
            (Screen::Gomoku | Screen::Drill, _) => Some(tr!(text, "gomoku")),
            (Screen::Study, _) => Some(tr!(text, "study-board")),
            _ => None,
        };
        let title = subject.map_or("Fourfive".into(), |subject| format!("Fourfive · {subject}"));
        if title != self.window.title {
            self.window.title.clone_from(&title);
            self.ctx.send_viewport_cmd(ViewportCommand::Title(title));
        }
    }

    /// The desktop has ways of its own into full screen and out, and the setting follows them.
    pub(super) fn follow_full_screen(&mut self) {
        let (window, wanted) = (&mut self.window, &mut self.settings.display.full_screen);
        let is_full = self.ctx.input(|input| input.viewport().fullscreen) == Some(true);
        if std::mem::replace(&mut window.was_reported_full, is_full) != is_full {
            self.has_unsaved_settings |= *wanted != is_full;
            (*wanted, window.is_full_screen) = (is_full, is_full);
        } else if std::mem::replace(&mut window.is_full_screen, *wanted) != *wanted {
            self.ctx.send_viewport_cmd(ViewportCommand::Fullscreen(*wanted));
        }
    }

    /// What has sounded since this was last asked, each with its gain.
    pub(crate) fn take_sounds(&mut self) -> Vec<(Cue, f32)> {
        let mut cues = self.cues.take();
        cues.extend(self.games.wells().flat_map(|well| well.take_cues()));
        cues.extend(self.games.gomoku_mut().into_iter().flat_map(|open| open.take_cues()));
        cues.extend(self.study.iter_mut().flat_map(|study| study.take_cues()));
        cues.extend(self.drill.iter_mut().flat_map(|drill| drill.take_cues()));
        cues.extend(self.replay.iter_mut().flat_map(|replay| replay.take_cues()));
        let gain = sound::gain(&self.settings.sound);
        cues.into_iter().filter(|_| gain > 0.0).map(|cue| (cue, gain)).collect()
    }
}
