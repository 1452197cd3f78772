//! The terms of the next room, and the form in which they are chosen.

use egui::Ui;
use fourfive_blocks::{Agent, Level, Mode};
use fourfive_protocol::{GameTerms, SeatTerms, Terms};
use fourfive_store::{Bounded, Reach, Settings};
use fourfive_text::{Describe, tr};

use crate::club;
use crate::context::View;
use crate::widgets::{caption, dropdown};

const HANDICAPS: [u8; 4] = [100, 75, 50, 25];

pub(super) fn of(settings: &Settings) -> Terms {
    let (own, game) = (&settings.network, club::terms::game(settings));
    let most = if let GameTerms::Gomoku(_) = game { 2 } else { Terms::MOST_SEATS };
    let mut seats = Vec::from_iter(own.seats.iter().map(|(level, attack)| SeatTerms {
        computer: Level::new(level.get() as u8),
        attack: attack.get() as u8,
    }));
    seats.resize(seats.len().clamp(2, most), SeatTerms::default());
    seats[0].computer = None;
    Terms { game, seats, listed: own.listed && own.reach == Reach::Network }
}

pub(super) fn form(ui: &mut Ui, view: &mut View) {
    let (text, terms) = (view.text, of(view.settings));
    let mut seats = terms.seats.clone();
    let is_versus = matches!(terms.game, GameTerms::Blocks(it) if it.mode == Mode::Versus);
    match terms.game {
        GameTerms::Gomoku(_) => club::terms::form(ui, view),
        GameTerms::Blocks(_) => ui.columns(2, |columns| {
            club::terms::form(&mut columns[0], view);
            let counts =
                Vec::from_iter((2..=Terms::MOST_SEATS).map(|count| (count, count.to_string())));
            let count = dropdown(&mut columns[1], &tr!(text, "players"), seats.len(), &counts);
            seats.resize(count.unwrap_or(seats.len()), SeatTerms::default());
        }),
    }
    let levels = Level::ALL.map(|level| (Some(level), Agent::Computer(level).describe(text)));
    for (index, seat) in seats.iter_mut().enumerate().skip(usize::from(!is_versus)) {
        let mut choices = vec![(None, tr!(text, if index == 0 { "you" } else { "room-a-friend" }))];
        choices.extend(levels.iter().filter(|_| index > 0).cloned());
        let name = tr!(text, "player-number", number = index + 1);
        ui.columns(1 + usize::from(is_versus), |columns| {
            seat.computer =
                dropdown(&mut columns[0], &name, seat.computer, &choices).unwrap_or(seat.computer);
            if let Some(ui) = columns.get_mut(1) {
                let own = Some(seat.attack).filter(|own| !HANDICAPS.contains(own));
                let shares = Vec::from_iter(
                    HANDICAPS.into_iter().chain(own).map(|share| (share, format!("{share}%"))),
                );
                let name = tr!(text, "room-attack-of", number = index + 1);
                seat.attack = dropdown(ui, &name, seat.attack, &shares).unwrap_or(seat.attack);
            }
        });
    }
    if is_versus {
        caption(ui, tr!(text, "room-attack-about"));
    }
    if seats != terms.seats {
        let stored = |seat: SeatTerms| {
            (
                Bounded::clamped(seat.computer.map_or(0, Level::number).into()),
                Bounded::clamped(seat.attack.into()),
            )
        };
        view.change_settings(|settings| {
            settings.network.seats = seats.into_iter().map(stored).collect()
        });
    }
}
