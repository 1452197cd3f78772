//! The options that say who plays: people, the computer at some level, or outside engines.

use egui::Ui;
use fourfive_gomoku::{Agent, Level, Seat, Side, Terms};
use fourfive_jobs::Program;
use fourfive_store::Seating;
use fourfive_text::{Describe, tr};

use crate::context::View;
use crate::opponents;
use crate::route::{Command, Wanted};
use crate::widgets::{caption, dropdown, name_field};

pub(super) fn agents(ui: &mut Ui, view: &mut View, terms: &Terms) {
    let text = view.text;
    let (options, own) = (&view.settings.gomoku, Level::ALL.map(Agent::Computer));
    let mut seatings = Vec::from_iter([Agent::Person].into_iter().chain(own).map(Seating::from));
    seatings.extend(options.engines.iter().cloned().map(Program).map(Seating::outside));
    // The settings file may name an engine that is not on its list.
    for seating in &options.agents {
        seatings.extend((!seatings.contains(seating)).then(|| seating.clone()));
    }
    let name = |seating: &Seating| match (&seating.program, seating.agent) {
        (Some(program), _) => program.name(),
        (None, agent) => agent.describe(text),
    };
    let mut choices = Vec::from_iter(seatings.iter().map(|seating| (Some(seating), name(seating))));
    choices.extend(view.around.is_desktop().then(|| (None, tr!(text, "add-engine"))));
    ui.columns(2, |columns| {
        for ((ui, seat), side) in columns.iter_mut().zip(Seat::BOTH).zip(Side::BOTH) {
            match dropdown(ui, &side.describe(text), Some(&options.agents[seat as usize]), &choices)
            {
                Some(Some(seating)) => {
                    view.change_settings(|settings| settings.gomoku.seat(seat, seating.clone()))
                }
                Some(None) => view.send(Command::Choose(Wanted::Engine(Some(seat)))),
                None => {}
            }
        }
    });
    match &terms.agents {
        [Agent::Person, Agent::Computer(level)] | [Agent::Computer(level), Agent::Person] => {
            opponents::introduce(ui, view, *level, tr!(text, &format!("level-{level}-about")));
        }
        agents if agents.contains(&Agent::Outside) => {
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
    match people[..] {
        [] => {}
        [_] => {
            if let Some(name) =
                name_field(ui, &tr!(view.text, "your-name"), &view.settings.gomoku.name)
            {
                view.change_settings(|settings| settings.gomoku.name = name);
            }
        }
        _ => ui.columns(people.len(), |columns| {
            for (ui, seat) in columns.iter_mut().zip(people) {
                let old = &view.settings.gomoku.players[seat as usize];
                if let Some(name) = name_field(ui, &seat.describe(view.text), old) {
                    view.change_settings(|settings| settings.gomoku.players[seat as usize] = name);
                }
            }
        }),
    }
}
