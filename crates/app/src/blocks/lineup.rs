//! The options that say who plays Versus: people, the bot at some level, or an outside bot.

use eframe::egui::Ui;
use fourfive_blocks::{Agent, Mode, Seat, Skill};
use fourfive_blocks_bot::OutsideBot;
use fourfive_text::{Describe, Text, tr};

use crate::command::Command;
use crate::view::View;
use crate::widgets::{caption, dropdown};

pub(super) fn agents(ui: &mut Ui, view: &mut View) {
    let (text, command) = (view.text, &view.settings.blocks.outside_bot);
    let agents = view.settings.blocks.agents_of(Mode::Versus);
    let choice = |&agent: &Agent| match agent {
        Agent::Outside => {
            (!command.is_empty()).then(|| (Some(agent), OutsideBot::name_of(command)))
        }
        _ => Some((Some(agent), agent.describe(text))),
    };
    let choices =
        Vec::from_iter(Agent::ALL.iter().filter_map(choice).chain([(None, tr!(text, "add-bot"))]));
    ui.columns(2, |columns| {
        for (ui, seat) in columns.iter_mut().zip(Seat::BOTH) {
            match dropdown(ui, &seat.describe(text), Some(agents[seat as usize]), &choices) {
                Some(Some(agent)) => {
                    view.change_settings(|settings| settings.blocks.seat(seat, agent))
                }
                Some(None) => view.send(Command::ChooseBot(Some(seat))),
                None => {}
            }
        }
    });
    match agents {
        [Agent::Outside, _] | [_, Agent::Outside] => caption(ui, tr!(text, "bot-about")),
        [_, Agent::Bot(skill)] => caption(ui, tr!(text, &format!("bot-level-{}", skill.number()))),
        _ => caption(ui, tr!(text, "versus-one-keyboard")),
    };
}

/// The command that has the bot play `mode` at full strength, and its name, if the bot plays that.
pub(super) fn watch(mode: Mode, text: &Text) -> Option<(String, Command)> {
    let name = tr!(text, if mode == Mode::Versus { "watch-bots" } else { "watch-bot" });
    mode.has_bot().then_some((name, Command::StartBlocksWith(mode, [Agent::Bot(Skill::FULL); 2])))
}

/// Who is against whom, in two or three words.
pub(crate) fn opponent_name(agents: [Agent; 2], text: &Text) -> String {
    match agents {
        [Agent::Person, Agent::Person] => tr!(text, "versus-two-people"),
        [Agent::Person, Agent::Bot(skill)] => tr!(text, "versus-against", number = skill.number()),
        [Agent::Person, other] => other.describe(text),
        _ => tr!(text, "versus-bots"),
    }
}
