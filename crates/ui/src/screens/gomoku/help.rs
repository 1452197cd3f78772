//! The card that says what the player can do next, or what the computer is doing.

use egui::Ui;
use fourfive_gomoku::{Duty, Level, Step};
use fourfive_session::gomoku::{Hint, Machine, Request};
use fourfive_text::tr;

use super::{GomokuScreen, GomokuView, Message};
use crate::board::{duty, players, status};
use crate::theme::{self, Palette};
use crate::widgets::{Button, button_grid, caption, label, warning};

pub(super) fn show(ui: &mut Ui, view: &mut GomokuView, screen: &GomokuScreen) {
    // One height for all that is usually said here, so that the buttons below stay where they are.
    if !theme::is_compact(ui) {
        ui.set_min_height(57.0);
        if news(ui, view, screen) {
            return;
        }
    }
    let (text, contest) = (view.text, screen.contest());
    let name = |seat| players::name(contest, seat, text);
    let is_offer_out = screen.session().offer().is_some();
    let sentence = match screen.session().hint() {
        _ if matches!(screen.session().machine(), Machine::Paused) => tr!(text, "watching-paused"),
        _ if !screen.is_persons_turn() => tr!(text, "thinking", name = name(contest.actor())),
        Hint::Asked => tr!(text, "hint-coming"),
        _ if is_offer_out && !screen.agent(contest.actor().opponent()).is_person() => {
            tr!(text, "thinking", name = name(contest.actor().opponent()))
        }
        _ if matches!(contest.duty(), Duty::Choose(_) | Duty::Declare) => {
            tr!(text, "choosing-help")
        }
        _ if !contest.offers().is_empty() && contest.duty() != Duty::Keep => {
            tr!(text, "offer-withdraw")
        }
        _ if view.around.has_finger => tr!(text, "aiming-help"),
        _ => tr!(text, "placing-help"),
    };
    caption(ui, sentence);
}

/// The answer to what the player has just done, or a fault. Says whether there was any.
pub(super) fn news(ui: &mut Ui, view: &mut GomokuView, screen: &GomokuScreen) -> bool {
    let (text, pointing, contest) = (view.text, &screen.pointing, screen.contest());
    let (actor, name) = (contest.actor(), |seat| players::name(contest, seat, text));
    if let Machine::Failed(fault) = screen.session().machine() {
        warning(ui, text.fault(&name(actor), fault));
        let ways =
            [("try-again", Request::Resume), ("take-over", Request::HandOver(Level::HIGHEST))];
        let buttons =
            ways.map(|(id, way)| (Button::new(tr!(text, id)), Some(Message::Request(actor, way))));
        view.messages.extend(button_grid(ui, 1, buttons));
        return true;
    }
    if status::feedback(ui, text, pointing, screen.remark.as_ref()) {
        return true;
    }
    let picked = pointing.cursor().filter(|_| view.settings.gomoku.confirm_stones);
    match (screen.session().hint(), picked) {
        _ if !screen.is_persons_turn() => return false,
        (_, Some(point)) => {
            let confirm = Button::new(tr!(text, "confirm-stone", point = point.to_string()));
            view.tell_if(ui.add(confirm.wide().primary()).clicked(), Message::Pick(point));
        }
        // The board has it, and the buttons stay where they are.
        (Hint::Given(Step::Point(_)), _) if view.around.has_finger => return false,
        (Hint::Given(step), _) => {
            caption(ui, tr!(text, "hint"));
            label(
                ui,
                duty::step_name(step, text),
                theme::bold(theme::HEADING),
                Palette::of(ui).accent,
            );
        }
        _ if screen.has_machine_declined => {
            caption(ui, tr!(text, "draw-declined", name = name(actor.opponent())));
        }
        _ => return false,
    }
    true
}
