//! Questions and the About box. Declining a question changes nothing.

use eframe::egui::{self, Align, Id, Key, Layout, Ui};
use fourfive_text::{Text, tr};

use crate::command::Command;
use crate::home::logo;
use crate::theme;
use crate::view::View;
use crate::widgets::{Button, caption, card_frame};

#[derive(Clone, Debug)]
pub(crate) enum Dialog {
    About,
    /// A gamepad was lost while a clock ran.
    Unplugged,
    Question(Box<Question>),
    /// A question whose yes cannot be taken back, so Enter says no.
    Warning(Box<Question>),
}

#[derive(Clone, Debug)]
pub(crate) struct Question {
    pub(crate) title: String,
    pub(crate) body: String,
    pub(crate) yes: String,
    pub(crate) no: String,
    pub(crate) on_yes: Command,
    /// A third answer, with its name.
    pub(crate) instead: Option<(String, Command)>,
}

impl Dialog {
    pub(crate) fn for_good(self) -> Self {
        if let Self::Question(question) = self { Self::Warning(question) } else { self }
    }

    /// A question whose words are the messages `ID-title`, `ID-body` and `ID-yes`.
    pub(crate) fn confirm(text: &Text, id: &str, on_yes: Command) -> Self {
        let [title, body, yes] =
            ["title", "body", "yes"].map(|part| tr!(text, &format!("{id}-{part}")));
        Question { title, body, yes, no: tr!(text, "cancel"), on_yes, instead: None }.into()
    }
}

impl From<Question> for Dialog {
    fn from(question: Question) -> Self {
        Self::Question(question.into())
    }
}

pub(crate) fn show(ctx: &egui::Context, view: &mut View, dialog: &Dialog) {
    let dismissed = modal(ctx, "dialog", theme::DIALOG_WIDTH, |ui| match dialog {
        Dialog::About => about(ui, view),
        Dialog::Unplugged => {
            ui.heading(tr!(view.text, "paused"));
            ui.label(tr!(view.text, "pad-unplugged"));
            let answer = answers(ui, &tr!(view.text, "continue"), None);
            view.send_if(answer.is_some(), Command::CloseDialog);
        }
        Dialog::Question(question) => ask(ui, view, question, true),
        Dialog::Warning(question) => ask(ui, view, question, false),
    });
    view.send_if(dismissed, Command::CloseDialog);
}

/// A card over the dimmed screen. Says whether Esc or a click outside dismissed it.
pub(crate) fn modal(
    ctx: &egui::Context,
    name: &str,
    width: f32,
    contents: impl FnOnce(&mut Ui),
) -> bool {
    let frame = card_frame(ctx).inner_margin(24).shadow(theme::Palette::of(ctx).drop_shadow());
    let modal = egui::Modal::new(Id::unique(name)).frame(frame).backdrop_color(theme::VEIL);
    let shown = modal.show(ctx, |ui| {
        ui.set_width(width);
        contents(ui);
    });
    shown.should_close()
}

/// The buttons at the foot of a dialog. Enter presses `yes` unless the focus is moved.
pub(crate) fn answers(ui: &mut Ui, yes: &str, no: Option<&str>) -> Option<bool> {
    answers_with_default(ui, yes, no, true)
}

fn answers_with_default(
    ui: &mut Ui,
    yes: &str,
    no: Option<&str>,
    enter_says: bool,
) -> Option<bool> {
    ui.add_space(theme::GAP);
    let row = egui::vec2(ui.available_width(), theme::CONTROL_HEIGHT);
    let buttons = |ui: &mut Ui| {
        let yes = ui.add(Button::new(yes).primary());
        let no = no.map(|no| ui.add(Button::new(no)));
        let focused_layer =
            ui.memory(|memory| memory.focused()).and_then(|id| ui.read_response(id));
        // After a Tab from the last button, nothing has the focus until the next frame.
        let is_on_its_way = ui.input(|input| input.key_pressed(Key::Tab));
        if !is_on_its_way && focused_layer.is_none_or(|focused| focused.layer_id != ui.layer_id()) {
            no.as_ref().filter(|_| !enter_says).unwrap_or(&yes).request_focus();
        }
        (yes.clicked() || no.is_some_and(|no| no.clicked())).then_some(yes.clicked())
    };
    ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Center), buttons).inner
}

fn ask(ui: &mut Ui, view: &mut View, question: &Question, enter_says: bool) {
    ui.heading(&question.title);
    ui.label(&question.body);
    if let Some(is_yes) = answers_with_default(ui, &question.yes, Some(&question.no), enter_says) {
        view.send(Command::CloseDialog);
        view.send_if(is_yes, question.on_yes.clone());
    }
    if let Some((name, command)) = &question.instead {
        ui.separator();
        if ui.add(Button::new(name).wide()).clicked() {
            view.commands.extend([Command::CloseDialog, command.clone()]);
        }
    }
}

fn about(ui: &mut Ui, view: &mut View) {
    let text = view.text;
    logo(ui, view, 56.0);
    ui.heading(format!("Fourfive {}", env!("CARGO_PKG_VERSION")));
    ui.label(tr!(text, "about-body"));
    caption(ui, tr!(text, "about-licence"));
    view.send_if(answers(ui, &tr!(text, "close"), None).is_some(), Command::CloseDialog);
}
