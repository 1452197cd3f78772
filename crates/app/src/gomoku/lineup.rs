//! The options that say who plays: people, the computer at some level, or outside engines.

use eframe::egui::Ui;
use fourfive_gomoku::{Agent, Level, Seat, Side, Terms};
use fourfive_text::{Describe, tr};

use super::players::seat_name;
use crate::command::Command;
use crate::view::View;
use crate::widgets::{caption, dropdown, name_field};

pub(super) fn agents(ui: &mut Ui, view: &mut View, terms: &Terms) {
    let text = view.text;
    let mut agents = vec![Agent::Person];
    agents.extend(Level::all().map(Agent::Computer));
    agents.extend(view.settings.gomoku.engines.iter().cloned().map(Agent::Engine));
    // The settings file may name an engine that is not on its list.
    for agent in &terms.agents {
        agents.extend((!agents.contains(agent)).then(|| agent.clone()));
    }
    let mut choices =
        Vec::from_iter(agents.iter().map(|agent| (Some(agent), agent.describe(text))));
    choices.push((None, tr!(text, "add-engine")));
    ui.columns(2, |columns| {
        for ((ui, seat), side) in columns.iter_mut().zip(Seat::BOTH).zip(Side::BOTH) {
            match dropdown(ui, &side.describe(text), Some(&terms.agents[seat as usize]), &choices) {
                Some(Some(agent)) => {
                    view.change_settings(|settings| settings.gomoku.seat(seat, agent.clone()))
                }
                Some(None) => view.send(Command::ChooseEngine(Some(seat))),
                None => {}
            }
        }
    });
    match &terms.agents {
        [Agent::Person, Agent::Computer(level)] | [Agent::Computer(level), Agent::Person] => {
            caption(ui, tr!(text, &format!("level-{level}-about")));
        }
        agents if agents.iter().any(|agent| matches!(agent, Agent::Engine(_))) => {
            caption(ui, tr!(text, "engine-about"));
        }
        _ => {}
    }
}

/// A field for each person.
pub(super) fn names(ui: &mut Ui, view: &mut View, terms: &Terms) {
    let people = Vec::from_iter(
        Seat::BOTH.into_iter().filter(|&seat| terms.agents[seat as usize].is_person()),
    );
    if people.is_empty() {
        return;
    }
    ui.columns(people.len(), |columns| {
        for (ui, &seat) in columns.iter_mut().zip(&people) {
            let title = if people.len() == 1 {
                tr!(view.text, "your-name")
            } else {
                seat_name(seat, view.text)
            };
            if let Some(name) = name_field(ui, &title, &view.settings.gomoku.players[seat as usize])
            {
                view.change_settings(|settings| settings.gomoku.players[seat as usize] = name);
            }
        }
    });
}
