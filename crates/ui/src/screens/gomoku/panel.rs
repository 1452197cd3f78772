//! The board, and the panel beside it, which follows the game: in play, or over.

use egui::{Frame, ScrollArea, Ui};
use fourfive_gomoku::{Agent, Contest, Duty, Level, Rule, Seat, Side, Step, Zone};
use fourfive_session::Lineup;
use fourfive_session::gomoku::Hint;
use fourfive_text::{Describe, tr};

use super::{GomokuScreen, GomokuView, Message, duty, help, players, questions};
use crate::board::board_view::{self, Advice, Scene};
use crate::board::{Remark, design_picker, split, status};
use crate::context::View;
use crate::theme;
use crate::widgets::{Button, button_grid, caption, panel_card, warning, within};

/// The width that they need side by side.
const THREE_BUTTONS: f32 = 320.0;

pub(super) fn page(ui: &mut Ui, view: &mut GomokuView, screen: &GomokuScreen) {
    let (board, panel) = split(ui);
    // A finger has confirmed its stone already.
    let must_confirm = view.settings.gomoku.confirm_stones && !view.around.has_finger;
    let click = if must_confirm { Message::Pick } else { Message::Click };
    let clicked = board_view::show(ui, view, board, &scene(screen));
    view.messages.extend(clicked.map(click));
    within(ui, panel, |ui| {
        let scroll = ScrollArea::vertical().id_salt(screen.is_in_play()).auto_shrink(false);
        scroll.show(ui, |ui| cards(ui, view, screen));
    });
}

fn scene(screen: &GomokuScreen) -> Scene<'_> {
    let contest = screen.contest();
    let duty = Some(contest.duty()).filter(|_| screen.is_in_play());
    Scene {
        game: contest.game(),
        takes_clicks: screen.is_persons_turn(),
        ghost: matches!(duty, Some(Duty::Place(_) | Duty::Offer(_)))
            .then(|| contest.game().position().turn()),
        cursor: screen.pointing.cursor(),
        zone: if let Some(Duty::Place(zone)) = duty { zone } else { Zone::Anywhere },
        forbidden: screen.forbidden(),
        foul: screen.remark.as_ref().and_then(Remark::foul),
        candidates: contest.offers().iter().map(|&point| (point, Side::Black)).collect(),
        marks: &[],
        advice: match screen.session().hint() {
            Hint::Given(Step::Point(point)) => Advice::Hint(point),
            _ => Advice::None,
        },
        placed_at: screen.placed_at,
    }
}

fn cards(ui: &mut Ui, view: &mut GomokuView, screen: &GomokuScreen) {
    let (text, contest, mut step) = (view.text, screen.contest(), None);
    let is_opening = screen.is_in_play() && contest.is_in_opening();
    // During a swap opening it is a player's turn, not a colour's.
    let headline = is_opening.then(|| contest.terms().opening.describe(text));
    status::card(ui, view, contest.game(), headline, |ui, view| {
        if let Some(name) = status::opening_name(contest.game(), text) {
            caption(ui, name);
        }
        duty::recent_decisions(ui, contest, text);
        if let Some(foul) = screen.remark.as_ref().filter(|_| !screen.is_in_play()) {
            warning(ui, foul.describe(text));
        }
        if is_opening {
            step = duty::show(ui, view, contest, screen.is_persons_turn());
        }
    });
    view.messages.extend(step.map(Message::Step));
    if theme::is_compact(ui) {
        return compact_cards(ui, view, screen);
    }
    panel_card(ui, |ui| players::show(ui, view, screen));
    if screen.is_in_play() {
        panel_card(ui, |ui| help::show(ui, view, screen));
    }
    panel_card(ui, |ui| actions(ui, view, screen));
    designs(ui, view);
}

/// What must be seen without scrolling comes first.
fn compact_cards(ui: &mut Ui, view: &mut GomokuView, screen: &GomokuScreen) {
    if screen.is_in_play() {
        help::news(ui, view, screen);
    }
    let has_clocks = screen.contest().terms().time.is_some() && screen.is_in_play();
    if has_clocks {
        panel_card(ui, |ui| players::show(ui, view, screen));
    }
    ui.push_id("actions", |ui| actions(ui, view, screen));
    if screen.is_in_play() {
        panel_card(ui, |ui| help::show(ui, view, screen));
    }
    if !has_clocks {
        panel_card(ui, |ui| players::show(ui, view, screen));
    }
}

/// With a card of its own it would not fit the smallest window.
pub(super) fn designs(ui: &mut Ui, view: &mut View) {
    Frame::new().inner_margin(theme::GAP / 2.0).show(ui, |ui| design_picker(ui, view));
}

fn actions(ui: &mut Ui, view: &mut GomokuView, screen: &GomokuScreen) {
    let text = view.text;
    let is_over = !screen.is_in_play();
    if is_over {
        let move_up = next_level(screen.contest()).map(|(seat, level)| {
            (tr!(text, "move-up", number = level.number()), Message::MoveUp(seat, level))
        });
        let usual = [("rematch", Message::Rematch), ("review", Message::Review)];
        let all = move_up.into_iter().chain(usual.map(|(id, message)| (tr!(text, id), message)));
        let buttons = all.enumerate().map(|(index, (name, message))| {
            (Button::new(name).primary_if(index == 0), Some(message))
        });
        view.messages.extend(button_grid(ui, 1, buttons));
    }
    let is_watched = screen.session().lineup() == Lineup::Watched;
    let is_renju = screen.contest().terms().start.rule() == Rule::Renju;
    let is_listed = |(id, _): &(&str, Option<Message>)| match *id {
        "pass" => is_renju && !is_over && !is_watched,
        "hint" | "resign" | "offer-draw" => !is_over && !is_watched,
        "pause" | "resume" => !is_over,
        _ => true,
    };
    let listed = questions::actions(screen).into_iter().filter(is_listed);
    let buttons = listed.map(|(id, message)| (Button::new(tr!(text, id)), message));
    let per_line = if ui.available_width() >= THREE_BUTTONS { 3 } else { 2 };
    view.messages.extend(button_grid(ui, per_line, buttons));
}

/// The computer's seat and the level above its own, if a person has just beaten it.
fn next_level(contest: &Contest) -> Option<(Seat, Level)> {
    let (winner, agents) =
        (contest.holder(contest.game().outcome()?.winner?), contest.terms().agents);
    let [Agent::Person, Agent::Computer(level)] =
        [winner, winner.opponent()].map(|seat| agents[seat as usize])
    else {
        return None;
    };
    Some((winner.opponent(), level.offset(1)?))
}
