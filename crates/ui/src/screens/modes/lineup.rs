//! The options that say who plays Versus: people, the bot at some level, or an outside bot.

use egui::Ui;
use fourfive_blocks::{Agent, Level, Mode, Seat};
use fourfive_jobs::Program;
use fourfive_text::{Describe, tr};

use crate::context::View;
use crate::opponents;
use crate::route::{Command, Wanted};
use crate::widgets::{caption, dropdown};

pub(super) fn agents(ui: &mut Ui, view: &mut View) {
    let (text, command) = (view.text, &view.settings.blocks.outside_bot);
    let agents = view.settings.blocks.agents_of(Mode::Versus);
    let own = [Agent::Person].into_iter().chain(Level::ALL.map(Agent::Computer));
    let outside =
        (!command.is_empty()).then(|| (Some(Agent::Outside), Program(command.clone()).name()));
    let choices = own.map(|agent| (Some(agent), agent.describe(text))).chain(outside);
    let choices = Vec::from_iter(
        choices.chain(view.around.is_desktop().then(|| (None, tr!(text, "add-bot")))),
    );
    ui.columns(2, |columns| {
        for (ui, seat) in columns.iter_mut().zip(Seat::BOTH) {
            match dropdown(ui, &seat.describe(text), Some(agents[seat as usize]), &choices) {
                Some(Some(agent)) => {
                    view.change_settings(|settings| settings.blocks.seat(seat, agent))
                }
                Some(None) => view.send(Command::Choose(Wanted::Bot(Some(seat)))),
                None => {}
            }
        }
    });
    match agents {
        [Agent::Outside, _] | [_, Agent::Outside] => _ = caption(ui, tr!(text, "bot-about")),
        [_, Agent::Computer(level)] => {
            opponents::introduce(ui, view, level, tr!(text, &format!("bot-level-{level}")))
        }
        _ => _ = caption(ui, tr!(text, "versus-one-keyboard")),
    }
}
