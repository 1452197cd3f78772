//! The cards round the table: one's own part, the games, the invitation and the organiser's buttons.

use egui::{Align, Label, Layout, RichText, Ui};
use fourfive_protocol::club::{Action, Export, Tournament};
use fourfive_protocol::{GameTerms, Name, Stage};
use fourfive_text::{Describe, tr};

use super::{Message, TournamentScreen, TournamentView, standings};
use crate::club::rows;
use crate::theme::{self, Palette};
use crate::widgets::{
    Button, announce, button_grid, caption, card, columns_or_rows, label, list_item, page,
    text_field, warning,
};

const NARROWEST_CARD: f32 = 345.0;
const NOTICE_WIDTH: f32 = 440.0;
const CODE_SIDE: f32 = 210.0;

type Part = fn(&mut Ui, &mut TournamentView, &TournamentScreen, &Tournament);

pub(super) fn show(ui: &mut Ui, view: &mut TournamentView, screen: &TournamentScreen) {
    let Some(tournament) = &screen.tournament else {
        return page(ui, "outside", NOTICE_WIDTH, |ui| card(ui, |ui| outside(ui, view, screen)));
    };
    if screen.is_projected {
        return standings::project(ui, view, screen, tournament);
    }
    let table: Part = |ui, view, _, tournament| standings::show(ui, view, tournament);
    let parts: [(Part, bool); 5] = [
        (status, true),
        (table, true),
        (boards, !tournament.boards.is_empty()),
        (invitation, tournament.card.stage != Stage::Finished),
        (tools, true),
    ];
    page(ui, "tournament", theme::PAGE_WIDTH, |ui| {
        // The organiser's phone is what the others scan.
        let is_inviting = tournament.organiser && tournament.card.stage == Stage::Waiting;
        let order: [&[usize]; 2] = match ui.available_width() >= 2.0 * NARROWEST_CARD {
            true => [&[0, 3, 4], &[1, 2]],
            false if is_inviting => [&[0, 3], &[1, 4]],
            false => [&[0, 1], &[2, 3, 4]],
        };
        columns_or_rows(ui, 2, NARROWEST_CARD, |ui, column| {
            ui.vertical(|ui| {
                for &index in order[column].iter().filter(|&&index| parts[index].1) {
                    ui.push_id(index, |ui| {
                        card(ui, |ui| parts[index].0(ui, view, screen, tournament))
                    });
                }
            });
        });
    });
}

fn outside(ui: &mut Ui, view: &mut TournamentView, screen: &TournamentScreen) {
    let text = view.text;
    announce(
        &ui.heading(tr!(text, if screen.is_unknown { "tournament" } else { "room-connecting" })),
    );
    caption(ui, screen.line.server().to_string());
    let cause = screen.line.failure.as_ref().map(|failure| failure.describe(text));
    cause
        .or(screen.is_unknown.then(|| tr!(text, "tournament-unknown")))
        .into_iter()
        .for_each(|words| announce(&ui.label(words)));
}

fn status(
    ui: &mut Ui,
    view: &mut TournamentView,
    screen: &TournamentScreen,
    tournament: &Tournament,
) {
    let (text, terms, stage) = (view.text, &tournament.card.terms, tournament.card.stage);
    ui.heading(text.tournament_title(terms));
    caption(
        ui,
        format!("{} · {}", terms.system.describe(text), rows::terms(terms.game, terms.rated, text)),
    );
    let progress = label(
        ui,
        text.tournament_progress(tournament),
        theme::bold(theme::BODY),
        Palette::of(ui).accent,
    );
    // A clock is not read out each second.
    if tournament.seconds_left.is_none() {
        announce(&progress);
    }
    ui.push_id("failure", |ui| {
        screen.line.failure.iter().for_each(|it| announce(&warning(ui, it.describe(text))))
    });
    let mut buttons = Vec::new();
    ui.push_id("own", |ui| match tournament.own() {
        Some(own) if stage == Stage::Finished => announce(&ui.label(tr!(
            text,
            "tournament-your-rank",
            rank = own.rank,
            of = tournament.standings.len()
        ))),
        _ if stage == Stage::Finished => {}
        _ if tournament.room.is_some() => {
            buttons.push(("tournament-to-game", true, Some(Message::Play)))
        }
        Some(own) if own.active => {
            announce(&ui.label(tr!(text, "tournament-you-wait", name = text.entrant_name(own))));
            buttons.push(("tournament-leave", false, Some(Message::Act(Action::Leave))));
        }
        _ if terms.rated && tournament.account.is_none() => {
            buttons.push(("tournament-sign-in", true, Some(Message::SignIn)))
        }
        _ => {
            let join = name(ui, view, tournament)
                .map(|name| Message::Act(Action::Join { name, bot: false }));
            buttons.push(("tournament-join", !tournament.organiser, join));
        }
    });
    if tournament.organiser && stage == Stage::Waiting {
        buttons.push((
            "tournament-start",
            true,
            (tournament.standings.len() >= 2).then_some(Message::Act(Action::Start)),
        ));
    }
    let buttons = buttons.into_iter().map(|(id, is_primary, message)| {
        (Button::new(tr!(text, id)).primary_if(is_primary), message)
    });
    view.messages.extend(button_grid(ui, 1, buttons));
}

/// Under which to join, if it is one. Only a guest who is new is asked.
fn name(ui: &mut Ui, view: &mut TournamentView, tournament: &Tournament) -> Option<Name> {
    let (text, typed) = (view.text, &view.settings.gomoku.name);
    if tournament.account.is_some() || tournament.you.is_some() {
        return Some(Name::default());
    }
    let name = Name::new(typed).inspect_err(|fault| _ = warning(ui, fault.describe(text)));
    if let Some(name) = text_field(ui, &tr!(text, "your-name"), typed, Name::LONGEST) {
        view.change_settings(|settings| settings.gomoku.name = name);
    }
    name.ok()
}

fn boards(ui: &mut Ui, view: &mut TournamentView, _: &TournamentScreen, tournament: &Tournament) {
    let text = view.text;
    ui.heading(tr!(text, "column-games"));
    for &board in &tournament.boards {
        let names = board.players.map(|number| {
            tournament.standing(number).map(|it| text.entrant_name(it)).unwrap_or_default()
        });
        let is_own = tournament.you.is_some_and(|you| board.players.contains(&you));
        let (details, button, message) = match board.score {
            Some(score) => (rows::score(score), "review", Message::Open(board)),
            None if is_own => (tr!(text, "playing"), "continue", Message::Play),
            None => (tr!(text, "playing"), "club-watch", Message::Open(board)),
        };
        view.tell_if(
            list_item(ui, &names.join(" – "), &details, Button::new(tr!(text, button))),
            message,
        );
    }
}

fn invitation(ui: &mut Ui, view: &mut TournamentView, screen: &TournamentScreen, _: &Tournament) {
    let (text, Some((link, code))) = (view.text, &screen.invitation) else { return };
    ui.with_layout(Layout::top_down(Align::Center), |ui| {
        ui.heading(tr!(text, "room-invite"));
        code.iter().for_each(|code| code.show(ui, CODE_SIDE, &tr!(text, "room-qr-code")));
        ui.add(
            Label::new(
                RichText::new(link.to_string())
                    .font(theme::regular(theme::SMALL))
                    .color(Palette::of(ui).muted),
            )
            .wrap(),
        );
    });
    view.tell_if(
        ui.add(Button::new(tr!(text, "room-copy-link")).wide()).clicked(),
        Message::CopyLink,
    );
}

fn tools(ui: &mut Ui, view: &mut TournamentView, _: &TournamentScreen, tournament: &Tournament) {
    let (stage, is_gomoku) =
        (tournament.card.stage, matches!(tournament.card.terms.game, GameTerms::Gomoku(_)));
    let all = [
        ("tournament-project", Message::Project(true), true),
        ("tournament-save-csv", Message::Export(Export::Csv), stage != Stage::Waiting),
        ("tournament-save-sgf", Message::Export(Export::Sgf), stage != Stage::Waiting && is_gomoku),
        (
            "tournament-finish",
            Message::Confirm("confirm-finish", Action::Finish),
            tournament.organiser && stage != Stage::Finished,
        ),
    ];
    let text = view.text;
    let buttons = all
        .into_iter()
        .filter(|it| it.2)
        .map(|(id, message, _)| (Button::new(tr!(text, id)), Some(message)));
    view.messages.extend(button_grid(ui, 1, buttons));
}
