//! The sections of the settings page.

use egui::{Align, Label, Layout, Ui};
use fourfive_blocks::{Mode, Seat};
use fourfive_store::{Control, KeyPreset, LanguageChoice, ThemeChoice};
use fourfive_text::{Describe, Language, Text, tr};

use super::form::{row, section, switch};
use super::keys::{KeySlot, NewKeys};
use super::{Message, SettingsView, handling, keys, senses};
use crate::board::design_picker;
use crate::context::View;
use crate::route::{Command, Wanted};
use crate::theme;
use crate::well::Play;
use crate::widgets::{Button, Icon, button_grid, caption, choice, name_field, page, page_title};

const WIDTH: f32 = 680.0;

pub(super) fn show(
    ui: &mut Ui,
    view: &mut SettingsView,
    capturing: Option<KeySlot>,
    trial: Option<&Play>,
) {
    let text = view.text;
    page(ui, "settings", WIDTH, |ui| {
        if !theme::is_compact(ui) {
            ui.horizontal(|ui| {
                page_title(ui, tr!(text, "settings"));
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    let done = Button::new(tr!(text, "done")).primary();
                    view.send_if(ui.add(done).clicked(), Command::Back);
                });
            });
        }
        section(ui, tr!(text, "settings-general"), |ui| {
            general(ui, view);
            senses::sound(ui, view);
            row(ui, tr!(text, "backup"), |ui| backup(ui, view));
            row(ui, tr!(text, "gamepad"), |ui| {
                ui.add_space(theme::GAP);
                ui.label(tr!(text, "pads-connected", count = view.around.pads));
                caption(ui, tr!(text, "pads-note"));
            });
        });
        section(ui, tr!(text, "settings-display"), |ui| senses::display(ui, view));
        section(ui, tr!(text, "blocks"), |ui| {
            let has_buttons = view.settings.touch.buttons;
            switch(ui, view, "touch-buttons", has_buttons, |settings, is_on| {
                settings.touch.buttons = is_on
            });
            row(ui, String::new(), |ui| _ = caption(ui, tr!(text, "touch-about")));
            handling::show(ui, view, trial);
            ui.separator();
            presets(ui, view);
            keys::show(ui, view, &Control::of_mode(Mode::Practice), capturing);
        });
        section(ui, Mode::Versus.describe(text), |ui| {
            if view.around.is_desktop() {
                row(ui, tr!(text, "outside-bot"), |ui| outside_bot(ui, view));
            }
            caption(ui, tr!(text, "pads-in-versus"));
            let is_separate = view.settings.blocks.separate_handling;
            switch(ui, view, "separate-handling", is_separate, |settings, is_on| {
                settings.blocks.separate_handling = is_on
            });
            ui.push_id("versus", |ui| {
                if is_separate {
                    handling::rows(ui, view, Seat::Two);
                }
                keys::show(ui, view, &Control::of_mode(Mode::Versus), capturing)
            });
        });
        section(ui, tr!(text, "original-games"), |ui| {
            background(ui, view);
            keys::show(ui, view, Control::BLOCKS, capturing);
        });
        section(ui, tr!(text, "gomoku"), |ui| {
            if let Some(name) =
                name_field(ui, &tr!(text, "name-against-computer"), &view.settings.gomoku.name)
            {
                view.change_settings(|settings| settings.gomoku.name = name);
            }
            row(ui, tr!(text, "board-design"), |ui| design_picker(ui, view));
            let options = &view.settings.gomoku;
            switch(ui, view, "move-numbers", options.move_numbers, |settings, is_on| {
                settings.gomoku.move_numbers = is_on
            });
            switch(ui, view, "confirm-stones", options.confirm_stones, |settings, is_on| {
                settings.gomoku.confirm_stones = is_on
            });
            switch(ui, view, "mark-threats", options.mark_threats, |settings, is_on| {
                settings.gomoku.mark_threats = is_on
            });
            row(ui, String::new(), |ui| _ = caption(ui, tr!(text, "mark-threats-about")));
            if view.around.is_desktop() {
                switch(ui, view, "all-cores", options.all_cores, |settings, is_on| {
                    settings.gomoku.all_cores = is_on
                });
                row(ui, tr!(text, "outside-engines"), |ui| engines(ui, view));
            }
            keys::show(ui, view, Control::GOMOKU, capturing);
        });
    });
}

fn general(ui: &mut Ui, view: &mut View) {
    let text = view.text;
    row(ui, tr!(text, "language"), |ui| {
        let mut choices = vec![(LanguageChoice::System, tr!(text, "follow-system"))];
        choices.extend(
            Language::ALL
                .iter()
                .map(|&language| (LanguageChoice::Fixed(language), language.own_name().into())),
        );
        if let Some(language) = choice(ui, view.settings.language, &choices) {
            view.send(Command::ChooseLanguage(language));
        }
    });
    row(ui, tr!(text, "theme"), |ui| {
        let choices = [
            (ThemeChoice::System, "follow-system"),
            (ThemeChoice::Light, "theme-light"),
            (ThemeChoice::Dark, "theme-dark"),
        ];
        if let Some(theme) =
            choice(ui, view.settings.theme, &choices.map(|(theme, id)| (theme, tr!(text, id))))
        {
            view.change_settings(|settings| settings.theme = theme);
        }
    });
}

fn backup(ui: &mut Ui, view: &mut View) {
    let ways = [("backup-save", Wanted::BackupDestination), ("backup-restore", Wanted::Backup)];
    let buttons =
        ways.map(|(id, wanted)| (Button::new(tr!(view.text, id)), Some(Command::Choose(wanted))));
    view.commands.extend(button_grid(ui, 2, buttons));
    caption(ui, tr!(view.text, "backup-about"));
}

fn presets(ui: &mut Ui, view: &mut SettingsView) {
    let text = view.text;
    let names = [
        (KeyPreset::Arrows, tr!(text, "preset-arrows")),
        (KeyPreset::Wasd, "WASD".to_owned()),
        (KeyPreset::Numpad, tr!(text, "preset-numpad")),
    ];
    row(ui, tr!(text, "key-presets"), |ui| {
        if let Some(Some(preset)) = choice(
            ui,
            view.settings.keys.preset(),
            &names.map(|(preset, name)| (Some(preset), name)),
        ) {
            view.tell(Message::Replace(NewKeys::Preset(preset)));
        }
    });
}

fn background(ui: &mut Ui, view: &mut View) {
    let (text, file) = (view.text, &view.settings.blocks.background);
    row(ui, tr!(text, "background"), |ui| {
        ui.horizontal(|ui| {
            view.send_if(
                ui.add(Button::new(tr!(text, "background-choose"))).clicked(),
                Command::Choose(Wanted::Picture),
            );
            if ui
                .add_enabled(!file.is_empty(), Button::new(tr!(text, "background-remove")))
                .clicked()
            {
                view.change_settings(|settings| settings.blocks.background.clear());
            }
        });
        if !file.is_empty() {
            caption(ui, file);
        }
    });
}

fn engines(ui: &mut Ui, view: &mut View) {
    let text = view.text;
    for command in &view.settings.gomoku.engines {
        if removable(ui, command, text) {
            view.change_settings(|settings| settings.gomoku.remove_engine(command));
        }
    }
    view.send_if(
        ui.add(Button::new(tr!(text, "add-engine"))).clicked(),
        Command::Choose(Wanted::Engine(None)),
    );
    caption(ui, tr!(text, "engines-note"));
}

fn outside_bot(ui: &mut Ui, view: &mut View) {
    let (text, command) = (view.text, &view.settings.blocks.outside_bot);
    if command.is_empty() {
        view.send_if(
            ui.add(Button::new(tr!(text, "add-bot"))).clicked(),
            Command::Choose(Wanted::Bot(None)),
        );
    } else if removable(ui, command, text) {
        view.change_settings(|settings| settings.blocks.outside_bot.clear());
    }
    caption(ui, tr!(text, "bot-note"));
}

/// An outside program's command. Says whether it is to be removed.
fn removable(ui: &mut Ui, command: &str, text: &Text) -> bool {
    let contents = |ui: &mut Ui| {
        let remove =
            Button::new(tr!(text, "remove-engine", name = command)).quiet().icon(Icon::Cross);
        let clicked = ui.add(remove).clicked();
        ui.add(Label::new(command).truncate());
        clicked
    };
    ui.horizontal(contents).inner
}
