//! The card that says what the player can do next, or what the computer is doing.

use egui::Ui;
use fourfive_gomoku::{Duty, Level, Step};
use fourfive_session::gomoku::{Hint, Machine, Request};
use fourfive_text::{Text, tr};

use super::{GomokuScreen, GomokuView, Message, players};
use crate::board::status;
use crate::theme::{self, Palette};
use crate::widgets::{Button, caption, label, warning};

pub(super) fn show(ui: &mut Ui, view: &mut GomokuView, screen: &GomokuScreen) {
    // One height for all that is usually said here, so that the buttons below stay where they are.
    ui.set_min_height(57.0);
    let (text, pointing, contest) = (view.text, &screen.pointing, screen.contest());
    let name = |seat| players::name(contest, seat, text);
    if let Machine::Failed(fault) = screen.session().machine() {
        warning(ui, text.fault(&name(contest.actor()), fault));
        view.tell_if(
            ui.add(Button::new(tr!(text, "try-again")).wide()).clicked(),
            Message::Request(contest.actor(), Request::Resume),
        );
        let take_over = Button::new(tr!(text, "take-over")).wide();
        let hand_over = Message::Request(contest.actor(), Request::HandOver(Level::HIGHEST));
        return view.tell_if(ui.add(take_over).clicked(), hand_over);
    }
    if status::feedback(ui, text, pointing, screen.remark.as_ref()) {
        return;
    }
    let picked = pointing.cursor().filter(|_| view.settings.gomoku.confirm_stones);
    let sentence = match (screen.session().hint(), picked) {
        _ if matches!(screen.session().machine(), Machine::Paused) => tr!(text, "watching-paused"),
        _ if !screen.is_persons_turn() => tr!(text, "thinking", name = name(contest.actor())),
        (_, Some(point)) => {
            let confirm =
                Button::new(tr!(text, "confirm-stone", point = point.to_string())).wide().primary();
            return view.tell_if(ui.add(confirm).clicked(), Message::Pick(point));
        }
        (Hint::Given(step), _) => {
            caption(ui, tr!(text, "hint"));
            label(ui, advice(step, text), theme::bold(theme::HEADING), Palette::of(ui).accent);
            return;
        }
        (Hint::Asked, _) => tr!(text, "hint-coming"),
        _ if screen.session().offer().is_some()
            && !screen.agent(contest.actor().opponent()).is_person() =>
        {
            tr!(text, "thinking", name = name(contest.actor().opponent()))
        }
        _ if screen.has_machine_declined => {
            tr!(text, "draw-declined", name = name(contest.actor().opponent()))
        }
        _ if matches!(contest.duty(), Duty::Choose(_) | Duty::Declare) => {
            tr!(text, "choosing-help")
        }
        _ if !contest.offers().is_empty() && contest.duty() != Duty::Keep => {
            tr!(text, "offer-withdraw")
        }
        _ => tr!(text, "placing-help"),
    };
    caption(ui, sentence);
}

fn advice(step: Step, text: &Text) -> String {
    match step {
        Step::Take(_) => tr!(text, &format!("take-{step}")),
        Step::AddTwo | Step::OfferTen | Step::Pass => tr!(text, &step.to_string()),
        _ => step.to_string(),
    }
}
