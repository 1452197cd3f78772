//! The board of a room, and the panel beside it.

use egui::{ScrollArea, Ui};
use fourfive_gomoku::{Contest, Rule, Step};
use fourfive_protocol::{GomokuState, Offer, Request, Room, Stage};
use fourfive_text::tr;

use super::board::{Board, BoardMessage, is_own_turn};
use super::{Message, RoomScreen, RoomView, company};
use crate::board::board_view::{self, Advice, Scene};
use crate::board::{Remark, duty, players, split, status};
use crate::theme::{self, Palette};
use crate::widgets::{Button, announce, button_grid, caption, label, panel_card, within};

/// The width that they need side by side.
const THREE_BUTTONS: f32 = 320.0;

pub(super) fn show(
    ui: &mut Ui,
    view: &mut RoomView,
    screen: &RoomScreen,
    room: &Room,
    board: &Board,
) {
    let (client, (place, panel)) = (&screen.client, split(ui));
    let Some((contest, state)) = client.contest().zip(room.gomoku.as_ref()) else { return };
    let has_crosses = contest.game().outcome().is_none() && !contest.terms().fouls_lose;
    let scene = Scene {
        takes_clicks: is_own_turn(client),
        cursor: board.pointing.cursor(),
        forbidden: if has_crosses { &board.forbidden } else { &[] },
        foul: board.remark.as_ref().and_then(Remark::foul),
        advice: board.hint.and_then(Step::point).map_or(Advice::None, Advice::Hint),
        placed_at: board.placed_at,
        ..Scene::of_contest(contest)
    };
    let clicked = board_view::show(ui, view, place, &scene);
    view.messages.extend(clicked.map(BoardMessage::Click).map(Message::Board));
    within(ui, panel, |ui| {
        ScrollArea::vertical().id_salt(room.stage == Stage::Playing).auto_shrink(false).show(
            ui,
            |ui| {
                // What asks for an answer comes first, since a phone shows little of the panel.
                ui.push_id("offer", |ui| offer(ui, view, screen, contest, state));
                let step = duty::status_card(ui, view, contest, is_own_turn(client), None);
                view.messages.extend(step.map(BoardMessage::Step).map(Message::Board));
                ui.push_id("news", |ui| {
                    company::news(ui, view, screen, room);
                    status::feedback(ui, view.text, &board.pointing, board.remark.as_ref());
                    if let Some(step) = board.hint.filter(|step| step.point().is_none()) {
                        label(
                            ui,
                            duty::step_name(step, view.text),
                            theme::bold(theme::HEADING),
                            Palette::of(ui).accent,
                        );
                    }
                    if room.stage == Stage::Finished {
                        company::afterwards(ui, view, screen, room, 1);
                    }
                });
                let (text, now) = (view.text, view.now);
                let facts = |seat| {
                    let notes = company::notes(client, room, seat as usize, text);
                    (client.clock(seat, now), Some(notes).filter(|notes| !notes.is_empty()))
                };
                panel_card(ui, |ui| players::show(ui, view, contest, facts));
                ui.push_id("actions", |ui| actions(ui, view, screen, contest, state));
                ui.push_id("company", |ui| {
                    company::say_button(ui, view, screen, room);
                    company::name_prompt(ui, view, screen, room);
                });
            },
        );
    });
}

/// It is no dialog, so that no opponent can take the board away from a player.
fn offer(
    ui: &mut Ui,
    view: &mut RoomView,
    screen: &RoomScreen,
    contest: &Contest,
    state: &GomokuState,
) {
    let (text, Some((asker, offer))) = (view.text, state.offer) else { return };
    let id = match offer {
        Offer::Undo => "offered-undo",
        Offer::Draw => "offered-draw",
        Offer::Help => "offered-help",
    };
    let name = players::address(contest, fourfive_gomoku::Seat::BOTH[asker], text);
    panel_card(ui, |ui| {
        announce(&ui.label(tr!(text, id, name = name)));
        if screen.client.seat().is_none_or(|seat| seat == asker) {
            caption(ui, tr!(text, "offered-waiting"));
            return;
        }
        let answers = [("refuse", Request::Decline), ("agree", Request::Accept)];
        let buttons = answers
            .map(|(id, answer)| (Button::new(tr!(text, id)), Some(Message::Request(answer))));
        view.messages.extend(button_grid(ui, 2, buttons));
    });
}

fn actions(
    ui: &mut Ui,
    view: &mut RoomView,
    screen: &RoomScreen,
    contest: &Contest,
    state: &GomokuState,
) {
    let (is_over, is_due) = (contest.game().outcome().is_some(), is_own_turn(&screen.client));
    let offer = |offer| state.offer.is_none().then_some(Message::Request(Request::Offer(offer)));
    let mut all = Vec::new();
    if screen.client.seat().is_some() && !is_over {
        all.extend([
            ("undo", offer(Offer::Undo).filter(|_| !contest.steps().is_empty())),
            ("offer-draw", offer(Offer::Draw)),
            ("resign", Some(Message::Confirm("confirm-resign", Request::Resign))),
            match state.help {
                true => ("hint", is_due.then_some(Message::Board(BoardMessage::Hint))),
                false => ("room-allow-hints", offer(Offer::Help)),
            },
        ]);
        let is_serious = screen.client.room().is_some_and(Room::is_serious);
        all.retain(|(id, _)| !is_serious || !matches!(*id, "undo" | "room-allow-hints"));
        let pass = Message::Confirm("confirm-pass", Request::Step(Step::Pass));
        let may_pass = is_due && contest.check(Step::Pass).is_ok();
        all.extend(
            (contest.terms().start.rule() == Rule::Renju)
                .then_some(("pass", may_pass.then_some(pass))),
        );
    }
    all.extend(
        (is_over || state.help)
            .then_some(("study-game", Some(Message::Board(BoardMessage::Study)))),
    );
    let buttons = all.into_iter().map(|(id, message)| (Button::new(tr!(view.text, id)), message));
    let clicked =
        button_grid(ui, if ui.available_width() >= THREE_BUTTONS { 3 } else { 2 }, buttons);
    view.messages.extend(clicked);
}
