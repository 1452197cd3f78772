//! The page of rule sets.

use egui::Ui;
use fourfive_blocks::{Field, Mode, Preset, Timing, Values};
use fourfive_store::NamedRules;
use fourfive_text::{Describe, tr};

use super::{Message, RulesScreen, RulesView};
use crate::route::{Command, Route, Wanted};
use crate::theme;
use crate::well;
use crate::widgets::{
    Button, announce, button_grid, caption, card, choice, dropdown, page, page_title, text_field,
    warning,
};

const NARROWEST_FIELD: f32 = 185.0;
const LONGEST_NUMBER: usize = 8;

pub(super) fn show(ui: &mut Ui, view: &mut RulesView, screen: &RulesScreen) {
    page(ui, "rules", theme::PAGE_WIDTH, |ui| {
        page_title(ui, tr!(view.text, "rules"));
        // Whoever comes with a rule set has come to see that one.
        let mut parts: [fn(&mut Ui, &mut RulesView, &RulesScreen); 2] = [in_use, editor];
        parts.rotate_left(screen.is_given.into());
        parts.into_iter().for_each(|part| card(ui, |ui| part(ui, view, screen)));
    });
}

fn in_use(ui: &mut Ui, view: &mut RulesView, _: &RulesScreen) {
    let (text, rules) = (view.text, view.settings.blocks.rules);
    let presets =
        Vec::from_iter(Preset::OFFERED.iter().map(|it| (it.rules, it.rules.describe(text))));
    if let Some(rules) = choice(ui, rules, &presets) {
        view.change_settings(|settings| settings.blocks.rules = rules);
    }
    if view.settings.blocks.rule_sets().next().is_some() {
        well::rules_choice(ui, view, Mode::Marathon);
    }
    let preset = Preset::OFFERED.iter().find(|preset| preset.rules == rules);
    ui.label(tr!(text, &format!("rules-{}-about", preset.map_or("custom", |preset| preset.name))));
    caption(
        ui,
        tr!(text, if Mode::Versus.takes(rules) { "rules-where" } else { "rules-no-versus" }),
    );
    let mode = Mode::Marathon;
    let ways = [
        (
            Button::new(tr!(text, "play-mode", mode = mode.describe(text))).primary(),
            Route::blocks(mode, Default::default()),
        ),
        (Button::new(tr!(text, "modes-and-records")), Route::Modes),
    ];
    view.commands.extend(button_grid(
        ui,
        2,
        ways.map(|(button, route)| (button, Some(route.into()))),
    ));
}

fn editor(ui: &mut Ui, view: &mut RulesView, screen: &RulesScreen) {
    let (text, rules) = (view.text, screen.draft.rules);
    ui.heading(tr!(text, "rules-own"));
    caption(ui, tr!(text, "rules-own-about"));
    let name =
        text_field(ui, &tr!(text, "rules-name"), &screen.draft.name, NamedRules::LONGEST_NAME);
    view.messages.extend(name.map(Message::Name));

    let per_line = ((ui.available_width() / NARROWEST_FIELD) as usize).max(2);
    let fields =
        Vec::from_iter(Field::ALL.iter().filter_map(|field| Some((field, field.of(rules)?))));
    for line in fields.chunks(per_line) {
        ui.columns(per_line, |columns| {
            for (ui, (field, value)) in columns.iter_mut().zip(line) {
                let typed = screen.typed.get(field.name).map_or(value, |(typed, _)| typed);
                let changed = ui.push_id(field.name, |ui| control(ui, view, field, typed)).inner;
                view.messages.extend(changed.map(|value| Message::Set(field, value)));
            }
        });
        for fault in line.iter().filter_map(|(field, _)| screen.typed.get(field.name)?.1.as_ref()) {
            announce(&warning(ui, fault.describe(text)));
        }
    }
    if rules.timing == Timing::Frames {
        caption(ui, tr!(text, "rules-frames-note"));
    }

    let named = screen.named(text);
    let saved = view.settings.blocks.rule_sets().find(|own| own.name == named.name);
    let save = if saved.as_ref().is_some_and(|own| *own != named) {
        "rules-replace"
    } else {
        "rules-save"
    };
    let if_sound = |message| screen.is_sound().then_some(Ok(message));
    let ways = [
        (save, if_sound(Message::Save)),
        ("rules-copy-link", if_sound(Message::CopyLink)),
        ("rules-export", if_sound(Message::Export)),
        ("rules-import", Some(Err(Command::Choose(Wanted::Game)))),
        ("rules-delete", saved.map(|_| Ok(Message::Delete))),
    ];
    let buttons = ways.map(|(id, way)| (Button::new(tr!(text, id)).primary_if(id == save), way));
    match button_grid(ui, if per_line > 3 { buttons.len() } else { 2 }, buttons) {
        Some(Ok(message)) => view.tell(message),
        Some(Err(command)) => view.send(command),
        None => {}
    }
}

/// Returns the new word, or all that is typed.
fn control(ui: &mut Ui, view: &RulesView, field: &Field, value: &str) -> Option<String> {
    let (text, name) = (view.text, tr!(view.text, &format!("field-{}", field.name)));
    let Values::Words(words) = field.values else {
        return text_field(ui, &name, value, LONGEST_NUMBER);
    };
    let named = |&word: &&'static str| match word {
        "on" | "off" => (word, tr!(text, word)),
        _ => (word, tr!(text, &format!("field-{}-{word}", field.name))),
    };
    dropdown(ui, &name, value, &Vec::from_iter(words.iter().map(named))).map(str::to_owned)
}
