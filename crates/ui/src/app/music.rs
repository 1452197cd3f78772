//! Which music is wanted, and what else the host plays.

use std::time::Duration;

use egui::Event;

use super::App;
use crate::sound::{self, Cue, Mood};

/// With nothing pressed for so long the music rests, so that an idle window uses no CPU.
const LONGEST_IDLE: Duration = Duration::from_secs(120);

/// What a frame has left for the host to play.
#[derive(Debug, Default, PartialEq)]
pub struct Sounds {
    /// Each with its gain from 0 to 1.
    pub cues: Vec<(Cue, f32)>,
    /// For how many milliseconds a phone is to vibrate.
    pub vibration: Option<u16>,
}

impl App {
    /// What has sounded since this was last asked.
    pub fn take_sounds(&mut self) -> Sounds {
        let (cues, settings) = (self.cx.cues.take(), &self.cx.settings.sound);
        let gain = sound::gain(settings.volume.get(), settings);
        Sounds {
            vibration: cues
                .iter()
                .filter_map(|cue| cue.vibration())
                .max()
                .filter(|_| settings.vibration),
            cues: cues.into_iter().filter(|_| gain > 0.0).map(|cue| (cue, gain)).collect(),
        }
    }

    /// The music that should be playing, with its gain. There is none before the first press.
    pub fn music(&self) -> Option<(Mood, f32)> {
        let (settings, manner) = (&self.cx.settings.sound, self.router.top().manner());
        let gain = sound::gain(settings.music.get(), settings);
        let is_attended = self.window.has_focus && self.cx.now < self.touched_at? + LONGEST_IDLE;
        (is_attended && gain > 0.0).then_some((manner.mood, gain))
    }

    /// Call in each frame. Keys and buttons are noted as they come.
    pub(super) fn follow_presses(&mut self) {
        let is_press = |event: &Event| matches!(event, Event::PointerButton { .. });
        if self.cx.egui.input(|input| input.events.iter().any(is_press)) {
            self.touched_at = Some(self.cx.now);
        }
        if let Some((at, _)) = self.touched_at.zip(self.music()) {
            self.cx.egui.request_repaint_after(at + LONGEST_IDLE - self.cx.now);
        }
    }
}
