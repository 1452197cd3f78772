//! The opening rule in plain words: who must do what next, and the buttons for their choices.

use egui::{FocusDirection, Key, Response, Ui};
use fourfive_gomoku::{Contest, Duty, Side, Step, Zone};
use fourfive_text::{Describe, Text, tr};

use super::{Remark, players, status};
use crate::context::View;
use crate::theme::{self, Palette};
use crate::widgets::{Button, announce, caption, label, warning};

/// How the game stands, and the choices that are due. Returns the one that was made.
pub(crate) fn status_card(
    ui: &mut Ui,
    view: &mut View,
    contest: &Contest,
    is_persons_turn: bool,
    remark: Option<&Remark>,
) -> Option<Step> {
    let (text, is_over, mut step) = (view.text, contest.game().outcome().is_some(), None);
    let is_opening = !is_over && contest.is_in_opening();
    // During a swap opening it is a player's turn, not a colour's.
    let headline = is_opening.then(|| contest.terms().opening.describe(text));
    status::card(ui, view, contest.game(), headline, |ui, view| {
        if let Some(name) = status::opening_name(contest.game(), text) {
            caption(ui, name);
        }
        recent_decisions(ui, contest, text);
        if let Some(foul) = remark.filter(|_| is_over) {
            warning(ui, foul.describe(text));
        }
        if is_opening {
            step = show(ui, view, contest, is_persons_turn);
        }
    });
    step
}

/// A swap leaves no mark on the board, so the decisions since the last stone but one are put into words.
fn recent_decisions(ui: &mut Ui, contest: &Contest, text: &Text) {
    let mut decisions = contest.decisions();
    let stones = contest.game().moves().len();
    decisions.retain(|it| it.step.point().is_none() && it.stones + 1 >= stones);
    for line in text.decisions(&decisions, |seat| players::name(contest, seat, text)) {
        announce(&label(ui, line, theme::bold(theme::SMALL), Palette::of(ui).accent));
    }
}

/// Returns the step that was chosen.
fn show(ui: &mut Ui, view: &View, contest: &Contest, is_persons_turn: bool) -> Option<Step> {
    let text = view.text;
    ui.label(instruction(contest, text));
    if !is_persons_turn {
        return None;
    }
    let buttons = match contest.duty() {
        Duty::Choose(other) => choose(ui, text, contest, other),
        Duty::Declare => {
            let counts: Vec<_> = (1..=Step::MOST_DECLARED).map(Step::Declare).collect();
            counts
                .chunks(4)
                .flat_map(|steps| row(ui, steps, |step| Button::new(step.to_string())))
                .collect()
        }
        _ => Vec::new(),
    };
    // The keys that would work the board lead to the first choice instead.
    let keys =
        [Key::Enter, Key::Space, Key::ArrowLeft, Key::ArrowRight, Key::ArrowUp, Key::ArrowDown];
    let is_sought = ui.input(|input| keys.into_iter().any(|key| input.key_pressed(key)));
    if let Some((_, first)) = buttons.first().filter(|_| is_sought && !view.is_covered)
        && ui.memory(|memory| memory.focused().is_none())
    {
        ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        first.request_focus();
    }
    buttons.into_iter().find(|(_, button)| button.clicked()).map(|(step, _)| step)
}

fn row(ui: &mut Ui, steps: &[Step], button: impl Fn(Step) -> Button) -> Vec<(Step, Response)> {
    ui.columns(steps.len(), |columns| {
        columns
            .iter_mut()
            .zip(steps)
            .map(|(ui, &step)| (step, ui.add(button(step).wide())))
            .collect()
    })
}

fn instruction(contest: &Contest, text: &Text) -> String {
    let (player, turn) =
        (players::name(contest, contest.actor(), text), contest.game().position().turn());
    let (number, stone) =
        (contest.game().moves().len() + 1, tr!(text, &format!("stone-{}", turn.name())));
    let place = |id, side: u8| {
        tr!(text, id, player = &player, number = number, stone = &stone, side = side)
    };
    match contest.duty() {
        Duty::Place(Zone::Anywhere) => place("duty-place", 0),
        Duty::Place(Zone::Inside(1)) => place("duty-centre", 1),
        Duty::Place(Zone::Inside(side)) => place("duty-inside", side),
        Duty::Place(Zone::Outside(side)) => place("duty-outside", side),
        Duty::Choose(_) => tr!(text, "duty-choose", player = &player, turn = turn.describe(text)),
        Duty::Declare => tr!(text, "duty-declare", player = &player),
        Duty::Offer(count) => tr!(
            text,
            "duty-offer",
            player = &player,
            number = contest.offers().len() + 1,
            count = count
        ),
        Duty::Keep => tr!(text, "duty-keep", player = &player),
    }
}

fn choose(
    ui: &mut Ui,
    text: &Text,
    contest: &Contest,
    other: Option<Step>,
) -> Vec<(Step, Response)> {
    if let Some(count) = contest.offers_due() {
        caption(ui, tr!(text, "duty-choose-declared", count = count));
    }
    let take = |step: Step| Button::new(tr!(text, &format!("take-{step}"))).primary();
    let mut buttons = row(ui, &Side::BOTH.map(Step::Take), take);
    if let Some(step) = other {
        buttons.extend(row(ui, &[step], |step| Button::new(tr!(text, &step.to_string()))));
        caption(ui, tr!(text, &format!("{step}-about")));
    }
    buttons
}

/// As its button or the board has it.
pub(crate) fn step_name(step: Step, text: &Text) -> String {
    match step {
        Step::Take(_) => tr!(text, &format!("take-{step}")),
        Step::AddTwo | Step::OfferTen | Step::Pass => tr!(text, &step.to_string()),
        _ => step.to_string(),
    }
}
