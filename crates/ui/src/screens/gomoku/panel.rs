//! The board, and the panel beside it, which follows the game: in play, or over.

use egui::{Frame, ScrollArea, Ui};
use fourfive_gomoku::{Agent, Contest, Level, Rule, Seat, Step};
use fourfive_session::Lineup;
use fourfive_session::gomoku::Hint;
use fourfive_store::GameKind;
use fourfive_text::tr;

use super::{GomokuScreen, GomokuView, Message, help, questions};
use crate::board::board_view::{self, Advice, Scene};
use crate::board::{Remark, design_picker, duty, players, split};
use crate::context::View;
use crate::widgets::{Button, announce, button_grid, caption, panel_card, within};
use crate::{opponents, theme};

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
    Scene {
        takes_clicks: screen.is_persons_turn(),
        cursor: screen.pointing.cursor(),
        forbidden: screen.forbidden(),
        foul: screen.remark.as_ref().and_then(Remark::foul),
        advice: match screen.session().hint() {
            Hint::Given(Step::Point(point)) => Advice::Hint(point),
            _ => Advice::None,
        },
        placed_at: screen.placed_at,
        menaces: screen.menaces(),
        ..Scene::of_contest(screen.contest())
    }
}

fn cards(ui: &mut Ui, view: &mut GomokuView, screen: &GomokuScreen) {
    let step = duty::status_card(
        ui,
        view,
        screen.contest(),
        screen.is_persons_turn(),
        screen.remark.as_ref(),
    );
    view.messages.extend(step.map(Message::Step));
    if theme::is_compact(ui) {
        return compact_cards(ui, view, screen);
    }
    panel_card(ui, |ui| names_and_clocks(ui, view, screen.contest()));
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
        panel_card(ui, |ui| names_and_clocks(ui, view, screen.contest()));
    }
    ui.push_id("actions", |ui| actions(ui, view, screen));
    if screen.is_in_play() {
        panel_card(ui, |ui| help::show(ui, view, screen));
    }
    if !has_clocks {
        panel_card(ui, |ui| names_and_clocks(ui, view, screen.contest()));
    }
}

fn names_and_clocks(ui: &mut Ui, view: &mut View, contest: &Contest) {
    players::show(ui, view, contest, |seat| (contest.clock(seat), None));
}

/// With a card of its own it would not fit the smallest window.
pub(super) fn designs(ui: &mut Ui, view: &mut View) {
    Frame::new().inner_margin(theme::GAP / 2.0).show(ui, |ui| design_picker(ui, view));
}

fn actions(ui: &mut Ui, view: &mut GomokuView, screen: &GomokuScreen) {
    let text = view.text;
    let is_over = !screen.is_in_play();
    if is_over {
        let news = screen.rating_news(view);
        news.iter().for_each(|news| announce(&caption(ui, news)));
        let move_up = next_level(screen.contest()).map(|(seat, level)| {
            (tr!(text, "move-up", number = level.number()), Message::MoveUp(seat, level))
        });
        let usual = [("rematch", Message::Rematch), ("review", Message::Review)];
        let all = move_up.into_iter().chain(usual.map(|(id, message)| (tr!(text, id), message)));
        let buttons = all.enumerate().map(|(index, (name, message))| {
            (Button::new(name).primary_if(index == 0), Some(message))
        });
        view.messages.extend(button_grid(ui, 1, buttons));
        let picture = (Button::new(tr!(text, "picture")), Some(None));
        let matched = news.map(|_| {
            (
                Button::new(tr!(text, "match-me")),
                Some(Some(opponents::matched(view, GameKind::Gomoku).1)),
            )
        });
        match button_grid(ui, 2, matched.into_iter().chain([picture])) {
            Some(Some(route)) => view.send(route),
            Some(None) => view.tell(Message::SavePicture),
            None => {}
        }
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
