//! The panel beside the reviewed board: the graph, the progress, and the moments that mattered.

use egui::{Align, Layout, ProgressBar, Ui};
use fourfive_blocks::{Mode, Seat};
use fourfive_common::Coverage;
use fourfive_jobs::{Findings, Mistake, Subject};
use fourfive_library::Departure;
use fourfive_text::{Describe, Text, tr};

use super::{Message, ReviewScreen, ReviewView, graph, praise};
use crate::theme::{self, Form, GAP, Palette};
use crate::widgets::{Button, Icon, announce, button_grid, caption, choice, label, panel_card};

const MOMENTS_IN_A_PAGE: usize = 15;

pub(super) fn show(ui: &mut Ui, view: &mut ReviewView, screen: &ReviewScreen) {
    let text = view.text;
    if screen.subject().is_empty() {
        return panel_card(ui, |ui| _ = ui.label(tr!(text, "review-no-moves")));
    }
    // On a small screen the coach's words must not be scrolled to.
    let is_graph_first = !theme::is_compact(ui) || screen.mistakes().is_empty();
    if is_graph_first {
        panel_card(ui, |ui| graph_card(ui, view, screen));
    }
    match screen.mistakes().is_empty() {
        _ if !screen.is_done() => panel_card(ui, |ui| progress(ui, view, screen)),
        true => panel_card(ui, |ui| announce(&ui.label(tr!(text, "review-flawless")))),
        false => panel_card(ui, |ui| moments(ui, view, screen)),
    }
    if let Some(mistake) = screen.mistake().filter(|_| screen.is_done()) {
        panel_card(ui, |ui| explanation(ui, view, screen, mistake));
    }
    if !is_graph_first {
        ui.push_id("graph", |ui| panel_card(ui, |ui| graph_card(ui, view, screen)));
    }
    ui.push_id("praise", |ui| praise::show(ui, view, screen));
    ui.push_id("repertoire", |ui| departures(ui, view, screen));
    if screen.is_done() && matches!(screen.subject(), Subject::Gomoku { .. }) {
        view.tell_if(
            ui.add(Button::new(tr!(text, "review-study")).wide()).clicked(),
            Message::Study,
        );
    }
}

/// Where the game left the player's repertoire, if it was ever in it.
fn departures(ui: &mut Ui, view: &mut ReviewView, screen: &ReviewScreen) {
    let (Subject::Gomoku { brief, .. }, Some(repertoire)) =
        (screen.subject(), &view.library.repertoire)
    else {
        return;
    };
    for (side, departure) in brief
        .sides
        .iter()
        .filter_map(|&side| Some((side, repertoire.departure(side, &brief.game)?)))
    {
        panel_card(ui, |ui| {
            caption(ui, tr!(view.text, "repertoire-of", side = side.describe(view.text)));
            ui.label(departure.describe(view.text));
            let (Departure::Own(number, _)
            | Departure::Opponent(number)
            | Departure::Followed(number)) = departure;
            let show = Button::new(tr!(view.text, "departure-show", number = number)).wide();
            view.tell_if(ui.add(show).clicked(), Message::Go(number - 1));
        });
    }
}

fn graph_card(ui: &mut Ui, view: &mut ReviewView, screen: &ReviewScreen) {
    let (text, subject) = (view.text, screen.subject());
    let (title, place) = match subject {
        Subject::Gomoku { .. } => ("review-chances", "review-at-move"),
        Subject::Blocks { .. } => ("review-room", "review-at-piece"),
    };
    if let Subject::Blocks { replay, seat, .. } = subject
        && replay.recording().setup().mode == Mode::Versus
        && !replay.recording().setup().has_remote_wells
    {
        let seats =
            Seat::BOTH.map(|seat| (seat, text.player(replay.recording().setup().agents, seat)));
        view.messages
            .extend(choice(ui, *seat, &seats).filter(|other| other != seat).map(Message::Seat));
    }
    ui.spacing_mut().item_spacing.y = GAP / 2.0;
    let title = tr!(text, title);
    caption(ui, &title);
    view.messages.extend(graph::show(ui, screen, &title).map(Message::Go));
    ui.horizontal(|ui| {
        let mut step = |ui: &mut Ui, steps, icon, id| {
            let clicked = ui.add(Button::new(tr!(text, id)).quiet().icon(icon)).clicked();
            view.tell_if(clicked, Message::Step(steps));
        };
        step(ui, -1, Icon::Previous, "review-previous");
        step(ui, 1, Icon::Next, "review-next");
        let [number, count] = [screen.cursor(), subject.len() - 1].map(|index| index + 1);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            caption(ui, tr!(text, place, number = number, count = count))
        });
    });
    // At a mistake it would give the answer away.
    if let Some(Findings::Gomoku(review)) =
        screen.findings().filter(|_| screen.picked().is_none() && screen.is_done())
        && let Some(Some(point)) = review.best_moves.get(screen.cursor())
    {
        caption(ui, tr!(text, "review-engine-move", point = point.to_string()));
    }
}

fn progress(ui: &mut Ui, view: &mut ReviewView, screen: &ReviewScreen) {
    let (state, button, message) = match screen.is_cancelled() {
        true => ("review-cancelled", "review-again", Message::StartAgain),
        false => ("review-working", "cancel", Message::Cancel),
    };
    announce(&caption(ui, tr!(view.text, state)));
    ui.add(ProgressBar::new(screen.progress()).desired_height(GAP).fill(Palette::of(ui).accent));
    view.tell_if(ui.add(Button::new(tr!(view.text, button)).wide()).clicked(), message);
}

/// By their numbers, the worst first.
fn moments(ui: &mut Ui, view: &mut ReviewView, screen: &ReviewScreen) {
    let numbers = screen
        .mistakes()
        .into_iter()
        .enumerate()
        .map(|(rank, mistake)| (Some(rank), mistake.number().to_string()));
    if !theme::is_compact(ui) {
        caption(ui, tr!(view.text, "review-moments"));
    }
    // A long list is shown by the page that has the chosen one.
    let (numbers, picked) = (Vec::from_iter(numbers), screen.picked().unwrap_or(0));
    let first = picked / MOMENTS_IN_A_PAGE * MOMENTS_IN_A_PAGE;
    for line in
        numbers[first..].chunks(Coverage::MOMENTS).take(MOMENTS_IN_A_PAGE / Coverage::MOMENTS)
    {
        view.messages.extend(choice(ui, screen.picked(), line).flatten().map(Message::Pick));
    }
    if numbers.len() > MOMENTS_IN_A_PAGE {
        let next = Some(first + MOMENTS_IN_A_PAGE).filter(|&next| next < numbers.len());
        let pages =
            [("review-worse", first.checked_sub(MOMENTS_IN_A_PAGE)), ("review-lesser", next)];
        let buttons = pages.map(|(id, rank)| (Button::new(tr!(view.text, id)), rank));
        view.messages.extend(button_grid(ui, 2, buttons).map(Message::Pick));
    }
}

fn explanation(ui: &mut Ui, view: &mut ReviewView, screen: &ReviewScreen, mistake: Mistake) {
    let (title, why, better) = words(screen, mistake, view.text);
    announce(&label(ui, title, theme::bold(theme::BODY), Palette::of(ui).text));
    let (text, is_revealed) = (view.text, screen.is_revealed());
    ui.label(if is_revealed { why } else { tr!(text, "review-ask") });
    if let Some(better) = better.filter(|_| is_revealed) {
        label(ui, better, theme::regular(theme::SMALL), Palette::of(ui).accent);
    }
    let step = screen.proof().and_then(|proof| proof.controls(ui, view));
    view.messages.extend(step.map(Message::Proof));
    let again = (Button::new(tr!(text, "try-again")).primary(), Some(Message::TryAgain));
    let reveal = (Button::new(tr!(text, "review-reveal")), Some(Message::Reveal));
    let buttons = [again].into_iter().chain((!is_revealed).then_some(reveal));
    view.messages.extend(button_grid(ui, if Form::of(ui) == Form::Tall { 2 } else { 1 }, buttons));
}

fn words(screen: &ReviewScreen, mistake: Mistake, text: &Text) -> (String, String, Option<String>) {
    match mistake {
        Mistake::Gomoku(mistake) => {
            (text.moment(mistake), mistake.describe(text), Some(text.better_step(mistake)))
        }
        Mistake::Blocks(mistake) => {
            let place = tr!(text, "review-outlined");
            let better = screen.piece().and_then(|piece| text.better_place(mistake, piece, &place));
            (text.piece_moment(mistake), mistake.describe(text), better)
        }
    }
}
