//! The panel beside the reviewed board: the graph, the progress, and the moments that mattered.

use eframe::egui::{Align, Layout, ProgressBar, Ui};
use fourfive_blocks::{Mode, Seat};
use fourfive_text::{Describe, Text, tr};

use super::{Controller, Mistake, Request, Subject, graph};
use crate::command::Command;
use crate::theme::{self, GAP, Palette};
use crate::view::View;
use crate::widgets::{Button, Icon, caption, choice, label, panel_card};

pub(super) fn show(ui: &mut Ui, view: &mut View, controller: &Controller) {
    let text = view.text;
    if controller.subject().len() == 0 {
        return panel_card(ui, |ui| _ = ui.label(tr!(text, "review-no-moves")));
    }
    panel_card(ui, |ui| course(ui, view, controller));
    if !controller.is_done() {
        return panel_card(ui, |ui| progress(ui, view, controller));
    }
    if controller.mistakes().is_empty() {
        return panel_card(ui, |ui| _ = ui.label(tr!(text, "review-flawless")));
    }
    panel_card(ui, |ui| moments(ui, view, controller));
    if let Some(mistake) = controller.mistake() {
        panel_card(ui, |ui| explanation(ui, view, controller, mistake));
    }
}

fn course(ui: &mut Ui, view: &mut View, controller: &Controller) {
    let (text, subject) = (view.text, controller.subject());
    let (title, place) = match subject {
        Subject::Gomoku { .. } => ("review-chances", "review-at-move"),
        Subject::Blocks { .. } => ("review-room", "review-at-piece"),
    };
    if let Subject::Blocks { timeline, seat, .. } = subject
        && timeline.recording().setup().mode == Mode::Versus
    {
        let seats =
            Seat::BOTH.map(|seat| (seat, text.player(timeline.recording().setup().agents, seat)));
        view.commands.extend(
            choice(ui, *seat, &seats).filter(|other| other != seat).map(Command::ReviewSeat),
        );
    }
    ui.spacing_mut().item_spacing.y = GAP / 2.0;
    let title = tr!(text, title);
    caption(ui, &title);
    view.commands
        .extend(graph::show(ui, controller, &title).map(Request::Go).map(Command::InReview));
    ui.horizontal(|ui| {
        let mut step = |ui: &mut Ui, steps, icon, id| {
            let clicked = ui.add(Button::new(tr!(text, id)).quiet().icon(icon)).clicked();
            view.send_if(clicked, Command::InReview(Request::Step(steps)));
        };
        step(ui, -1, Icon::Previous, "review-previous");
        step(ui, 1, Icon::Next, "review-next");
        let [number, count] = [controller.cursor(), subject.len() - 1].map(|index| index + 1);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            caption(ui, tr!(text, place, number = number, count = count))
        });
    });
}

fn progress(ui: &mut Ui, view: &mut View, controller: &Controller) {
    let (state, button, request) = match controller.is_cancelled() {
        true => ("review-cancelled", "review-again", Request::StartAgain),
        false => ("review-working", "cancel", Request::Cancel),
    };
    caption(ui, tr!(view.text, state));
    ui.add(
        ProgressBar::new(controller.progress()).desired_height(GAP).fill(Palette::of(ui).accent),
    );
    view.send_if(
        ui.add(Button::new(tr!(view.text, button)).wide()).clicked(),
        Command::InReview(request),
    );
}

/// By their numbers, the worst first.
fn moments(ui: &mut Ui, view: &mut View, controller: &Controller) {
    let numbers = controller
        .mistakes()
        .into_iter()
        .enumerate()
        .map(|(rank, mistake)| (Some(rank), mistake.number().to_string()));
    caption(ui, tr!(view.text, "review-moments"));
    let picked = choice(ui, controller.picked(), &Vec::from_iter(numbers));
    view.commands.extend(picked.flatten().map(Request::Pick).map(Command::InReview));
}

fn explanation(ui: &mut Ui, view: &mut View, controller: &Controller, mistake: Mistake) {
    let (title, why, better) = words(controller, mistake, view.text);
    label(ui, title, theme::bold(theme::BODY), Palette::of(ui).text);
    ui.label(why);
    if let Some(better) = better {
        label(ui, better, theme::regular(theme::SMALL), Palette::of(ui).accent);
    }
    view.send_if(
        ui.add(Button::new(tr!(view.text, "try-again")).wide().primary()).clicked(),
        Command::TryAgain,
    );
}

fn words(
    controller: &Controller,
    mistake: Mistake,
    text: &Text,
) -> (String, String, Option<String>) {
    match mistake {
        Mistake::Gomoku(mistake) => {
            let better = tr!(text, "review-better", point = mistake.better.to_string());
            (text.moment(mistake), mistake.describe(text), Some(better))
        }
        Mistake::Blocks(mistake) => {
            let place = tr!(text, "review-outlined");
            let better =
                controller.piece().and_then(|piece| text.better_place(mistake, piece, &place));
            (text.piece_moment(mistake), mistake.describe(text), better)
        }
    }
}
