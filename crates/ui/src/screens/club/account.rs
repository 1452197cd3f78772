//! The ways into an account, and what its owner can do with it.

use egui::{Key as KeyName, Ui};
use fourfive_protocol::club::{Credentials, Denial, Lobby, Password, Question, Registration};
use fourfive_protocol::{Key, Name};
use fourfive_text::{Describe, tr};

use super::{ClubView, Message};
use crate::club::Line;
use crate::theme::{self, Palette};
use crate::widgets::{
    Button, announce, button_grid, caption, card, choice, label, password_field, text_field,
    warning,
};

const WIDTH: f32 = 440.0;
const LONGEST_CODE: usize = 80;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Errand {
    /// Or, once signed in, none.
    #[default]
    SignIn,
    SignUp,
    Recover,
    ChangePassword,
    Delete,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct AccountForm {
    pub(super) errand: Errand,
    pub(super) name: String,
    pub(super) password: Password,
    pub(super) new_password: Password,
    /// An invitation, or a recovery code.
    pub(super) code: Password,
    pub(super) denial: Option<Denial>,
    /// A new code, until its owner says that they have it.
    pub(super) recovery: Option<Key>,
}

pub(super) fn show(
    ui: &mut Ui,
    view: &mut ClubView,
    old: &AccountForm,
    line: &Line,
    lobby: &Lobby,
) {
    let mut form = old.clone();
    ui.set_max_width(ui.available_width().min(WIDTH));
    card(ui, |ui| match (form.recovery, &lobby.name) {
        (Some(code), _) => recovery_code(ui, view, &mut form, code),
        (None, Some(name)) => signed_in(ui, view, &mut form, line, name),
        (None, None) => signed_out(ui, view, &mut form, line, lobby.registration),
    });
    if form != *old {
        // A denial was about what stood there before.
        form.denial.take_if(|denial| old.denial == Some(*denial));
        view.tell(Message::Account(form));
    }
}

fn recovery_code(ui: &mut Ui, view: &mut ClubView, form: &mut AccountForm, code: Key) {
    let (text, code) = (view.text, code.as_code());
    announce(&ui.heading(tr!(text, "account-recovery-code")));
    ui.label(tr!(text, "account-recovery-about"));
    label(
        ui,
        format!("{}\n{}", &code[..20], &code[20..]),
        theme::bold(theme::HEADING),
        Palette::of(ui).accent,
    );
    view.tell_if(
        ui.add(Button::new(tr!(text, "account-copy-code")).wide()).clicked(),
        Message::Copy(code),
    );
    form.recovery.take_if(|_| {
        ui.add(Button::new(tr!(text, "account-code-kept")).wide().primary()).clicked()
    });
}

fn secret(ui: &mut Ui, view: &ClubView, id: &str, value: &mut Password) {
    let typed = ui.push_id(id, |ui| {
        password_field(ui, &tr!(view.text, id), &value.0, *Password::LENGTHS.end())
    });
    typed.inner.into_iter().for_each(|typed| value.0 = typed);
}

/// Shows any denial, and the button. Says whether that, or Enter in a field, was pressed.
fn submit(ui: &mut Ui, view: &ClubView, form: &AccountForm, line: &Line, id: &str) -> bool {
    let is_entered = ui.input(|input| input.key_pressed(KeyName::Enter))
        && ui.memory(|memory| memory.focused().is_none());
    ui.push_id("denial", |ui| {
        form.denial.iter().for_each(|denial| announce(&warning(ui, denial.describe(view.text))))
    });
    let button = ui.add_enabled(!line.is_busy(), Button::new(tr!(view.text, id)).wide().primary());
    button.clicked() || is_entered && !line.is_busy() && !view.is_covered
}

fn signed_out(
    ui: &mut Ui,
    view: &mut ClubView,
    form: &mut AccountForm,
    line: &Line,
    registration: Registration,
) {
    let text = view.text;
    let errands = [
        (Errand::SignIn, "account-sign-in"),
        (Errand::SignUp, "account-sign-up"),
        (Errand::Recover, "account-forgot"),
    ];
    let offered = errands
        .into_iter()
        .filter(|&(errand, _)| errand != Errand::SignUp || registration != Registration::Closed);
    form.errand =
        choice(ui, form.errand, &Vec::from_iter(offered.map(|(it, id)| (it, tr!(text, id)))))
            .unwrap_or(form.errand);
    text_field(ui, &tr!(text, "account-name"), &form.name, Name::LONGEST)
        .into_iter()
        .for_each(|name| form.name = name);
    let (code_name, button) = match form.errand {
        Errand::SignUp => (
            (registration == Registration::Invitation).then_some("account-invitation"),
            "account-open",
        ),
        Errand::Recover => (Some("account-recovery-code"), "account-set-password"),
        _ => (None, "account-enter"),
    };
    let code = code_name.and_then(|id| text_field(ui, &tr!(text, id), &form.code.0, LONGEST_CODE));
    code.into_iter().for_each(|code| form.code.0 = code);
    secret(
        ui,
        view,
        if form.errand == Errand::Recover { "account-new-password" } else { "account-password" },
        &mut form.password,
    );
    if submit(ui, view, form, line, button) {
        match question(form) {
            Ok(question) => view.tell(Message::Ask(question)),
            Err(denial) => form.denial = Some(denial),
        }
    }
    caption(ui, tr!(text, "account-about"));
    if !line.server().origin().starts_with("https") {
        caption(ui, tr!(text, "account-not-encrypted"));
    }
}

fn question(form: &AccountForm) -> Result<Question, Denial> {
    let name = Name::new(&form.name).map_err(|_| Denial::BadName)?;
    let (credentials, code) = (
        Credentials { name, password: form.password.clone(), bot: false },
        Key::from_code(&form.code.0),
    );
    Ok(match form.errand {
        Errand::SignUp => Question::SignUp { credentials, invitation: code },
        Errand::Recover => Question::Recover { credentials, code: code.ok_or(Denial::WrongCode)? },
        _ => Question::SignIn(credentials),
    })
}

fn signed_in(ui: &mut Ui, view: &mut ClubView, form: &mut AccountForm, line: &Line, name: &Name) {
    let text = view.text;
    announce(&ui.heading(tr!(text, "account-signed-in", name = name.as_str())));
    let turn_to = |errand| Message::Account(AccountForm { errand, ..AccountForm::default() });
    let buttons = match form.errand {
        Errand::ChangePassword => {
            secret(ui, view, "account-password", &mut form.password);
            secret(ui, view, "account-new-password", &mut form.new_password);
            let question = Question::ChangePassword {
                old: form.password.clone(),
                new: form.new_password.clone(),
            };
            let is_sent = submit(ui, view, form, line, "account-set-password");
            view.tell_if(is_sent, Message::Ask(question));
            vec![("cancel", turn_to(Errand::SignIn))]
        }
        Errand::Delete => {
            secret(ui, view, "account-password", &mut form.password);
            let question = Question::DeleteAccount { password: form.password.clone() };
            let is_sent = submit(ui, view, form, line, "account-delete");
            view.tell_if(is_sent, Message::Confirm("confirm-account", question));
            vec![("cancel", turn_to(Errand::SignIn))]
        }
        _ => vec![
            ("account-profile", Message::Profile(name.clone())),
            ("account-export", Message::Ask(Question::ExportAccount { from: 0 })),
            ("account-change-password", turn_to(Errand::ChangePassword)),
            ("account-sign-out", Message::Ask(Question::SignOut { everywhere: false })),
            ("account-sign-out-all", Message::Ask(Question::SignOut { everywhere: true })),
            ("account-delete", turn_to(Errand::Delete)),
        ],
    };
    let buttons =
        buttons.into_iter().map(|(id, message)| (Button::new(tr!(text, id)), Some(message)));
    view.messages.extend(ui.push_id("errands", |ui| button_grid(ui, 1, buttons)).inner);
}
