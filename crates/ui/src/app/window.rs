//! Keeping the window and the store in step with the screen and the settings.

use egui::ViewportCommand;
use fourfive_store::Settings;
use fourfive_text::Text;

use crate::context::Context;
use crate::sound::Cue;
use crate::theme;

pub(super) struct Window {
    pub(super) title: String,
    pub(super) has_focus: bool,
    pub(super) is_menu_open: bool,
    /// What the desktop was last asked for, and what it last said.
    is_full_screen: bool,
    was_reported_full: bool,
    /// The settings as they were last acted on, and whether the store has them.
    followed: Settings,
    is_saved: bool,
}

impl Window {
    pub(super) fn new(settings: &Settings) -> Self {
        let (title, has_focus, is_menu_open, is_full_screen, was_reported_full) =
            Default::default();
        let (followed, is_saved) = (settings.clone(), true);
        Self {
            title,
            has_focus,
            is_menu_open,
            is_full_screen,
            was_reported_full,
            followed,
            is_saved,
        }
    }

    pub(super) fn retitle(&mut self, subject: Option<String>, egui: &egui::Context) {
        let title = subject.map_or("Fourfive".into(), |subject| format!("Fourfive · {subject}"));
        if title != self.title {
            self.title.clone_from(&title);
            egui.send_viewport_cmd(ViewportCommand::Title(title));
        }
    }

    /// The desktop has ways of its own into full screen and out, and the setting follows them.
    pub(super) fn follow_full_screen(&mut self, cx: &mut Context) {
        let wanted = &mut cx.settings.display.full_screen;
        let is_full = cx.egui.input(|input| input.viewport().fullscreen) == Some(true);
        if std::mem::replace(&mut self.was_reported_full, is_full) != is_full {
            (*wanted, self.is_full_screen) = (is_full, is_full);
        } else if std::mem::replace(&mut self.is_full_screen, *wanted) != *wanted {
            cx.egui.send_viewport_cmd(ViewportCommand::Fullscreen(*wanted));
        }
    }

    pub(super) fn follow_settings(&mut self, cx: &mut Context) {
        if cx.settings != self.followed {
            // So that the new volume can be judged.
            cx.cues.add_if(
                cx.settings.sound != self.followed.sound
                    && cx.settings.sound.music == self.followed.sound.music,
                Cue::Tick,
            );
            theme::choose(&cx.egui, cx.settings.theme);
            if cx.settings.language != self.followed.language {
                cx.text = Text::new(cx.settings.language.resolve());
            }
            cx.around.background.take_if(|_| cx.settings.blocks.background.is_empty());
            (self.followed, self.is_saved) = (cx.settings.clone(), false);
        }
        // Not at every step of a slider that is being dragged.
        if !self.is_saved && !cx.egui.input(|input| input.pointer.any_down()) {
            self.save_settings(cx);
        }
    }

    pub(super) fn save_settings(&mut self, cx: &mut Context) {
        if !std::mem::replace(&mut self.is_saved, true) || cx.settings != self.followed {
            cx.storage.store.save_settings(&cx.settings);
        }
    }
}
