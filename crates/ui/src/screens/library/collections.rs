//! The collections, and the ways to add one.

use egui::Ui;
use fourfive_library::{Collection, Scope};
use fourfive_text::tr;

use super::form::or_any;
use super::{LibraryScreen, LibraryView, Message};
use crate::board::rule_choices;
use crate::widgets::{
    Button, Icon, button_grid, caption, dropdown, list_item_with, panel_card, text_field,
};

pub(super) fn show(ui: &mut Ui, view: &mut LibraryView, screen: &LibraryScreen) {
    let text = view.text;
    import_card(ui, view, screen, "import-about");
    let Some(overview) = &view.library.overview else { return };
    let (button, count) =
        (|id| Button::new(tr!(text, id)), |count: usize| tr!(text, "game-count", count = count));
    let own = [(button("library-show"), Message::Show(Scope::Own))];
    view.messages.extend(panel_card(ui, |ui| {
        list_item_with(ui, &tr!(text, "library-own"), &count(overview.own_games), own)
    }));
    for Collection { name, games } in &overview.collections {
        let card = |ui: &mut Ui| match screen.renaming.as_ref().filter(|(old, _)| old == name) {
            Some((_, typed)) => {
                let typed =
                    text_field(ui, &tr!(text, "library-new-name"), typed, Collection::LONGEST_NAME);
                let answers = [
                    (button("cancel"), Some(Message::Renaming(None))),
                    (button("save").primary(), Some(Message::Rename)),
                ];
                button_grid(ui, 2, answers)
                    .or(typed.map(|typed| Message::Renaming(Some((name.clone(), typed)))))
            }
            None => {
                let buttons = [
                    (button("library-show"), Message::Show(Scope::Collection(name.clone()))),
                    (
                        button("library-rename"),
                        Message::Renaming(Some((name.clone(), name.clone()))),
                    ),
                    (
                        button("library-remove").quiet().icon(Icon::Cross),
                        Message::AskToRemove(name.clone()),
                    ),
                ];
                list_item_with(ui, name, &count(*games), buttons)
            }
        };
        view.messages.extend(ui.push_id(name, |ui| panel_card(ui, card)).inner);
    }
}

/// Under the message `about`.
pub(super) fn import_card(
    ui: &mut Ui,
    view: &mut LibraryView,
    screen: &LibraryScreen,
    about: &str,
) {
    let text = view.text;
    panel_card(ui, |ui| {
        ui.label(tr!(text, about));
        let formats = tr!(text, "import-formats");
        caption(ui, formats);
        let is_free = !view.library.is_importing();
        let buttons = [("import-file", false), ("import-folder", true)].map(|(id, is_folder)| {
            (
                Button::new(tr!(text, id)).primary_if(!is_folder),
                is_free.then_some(Message::Import { is_folder }),
            )
        });
        view.messages.extend(button_grid(ui, 2, buttons));
        let rules = or_any(tr!(text, "import-assume-usual"), rule_choices(text));
        view.messages.extend(
            dropdown(ui, &tr!(text, "import-assume"), screen.assumed, &rules).map(Message::Assume),
        );
    });
}
