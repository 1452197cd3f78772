//! The one question of the first start. It is a card and no dialog, so that it holds nobody up.

use egui::{Stroke, Ui};
use fourfive_store::Experience;
use fourfive_text::tr;

use crate::context::View;
use crate::theme::{self, Form, Palette};
use crate::widgets::{Button, button_grid, caption, card_frame, label};

pub(super) fn show(ui: &mut Ui, view: &mut View) {
    let (text, palette) = (view.text, Palette::of(ui));
    let frame =
        card_frame(ui).inner_margin(theme::PANEL_PADDING).stroke(Stroke::new(1.5, palette.accent));
    frame.show(ui, |ui| {
        ui.take_available_width();
        ui.horizontal_wrapped(|ui| {
            label(ui, tr!(text, "welcome"), theme::bold(theme::BODY), palette.text);
            caption(ui, tr!(text, "welcome-about"));
        });
        let answers = Experience::ALL.map(|(answer, name)| {
            (Button::new(tr!(text, &format!("welcome-{name}"))).primary(), Some(Some(answer)))
        });
        let buttons =
            answers.into_iter().chain([(Button::new(tr!(text, "welcome-skip")), Some(None))]);
        if let Some(answer) =
            button_grid(ui, if Form::of(ui) == Form::Tall { 2 } else { 4 }, buttons)
        {
            view.change_settings(|settings| settings.welcome(answer));
        }
    });
}
