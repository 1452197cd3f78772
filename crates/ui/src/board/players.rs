//! The two players: their names, their colours and their clocks.

use std::time::Duration;

use egui::{Align, Label, Layout, RichText, Ui};
use fourfive_gomoku::{Agent, Contest, Opening, Seat, Side};
use fourfive_text::{Describe, Text, clock_face, tr};

use super::status;
use crate::context::View;
use crate::opponents;
use crate::theme::{self, Palette};
use crate::widgets::{caption, label};

const STONE_SIZE: f32 = 28.0;
const TIME_TROUBLE: Duration = Duration::from_secs(20);

pub(crate) fn name(contest: &Contest, seat: Seat, text: &Text) -> String {
    let terms = contest.terms();
    let [own, other] = [seat, seat.opponent()].map(|seat| terms.agents[seat as usize]);
    text.contestant(terms.name(seat), own, other).unwrap_or_else(|| seat.describe(text))
}

/// How a question speaks of a player: by colour, unless colours have been known to change hands.
pub(crate) fn address(contest: &Contest, seat: Seat, text: &Text) -> String {
    let side = contest.side_of(seat).describe(text);
    if contest.terms().name(seat).is_none()
        && matches!(contest.terms().opening, Opening::Free | Opening::Pro)
    {
        return side;
    }
    tr!(text, "player-with-side", name = name(contest, seat, text), side = side)
}

/// `facts` gives what a seat's clock shows, and any few words to go before it.
pub(crate) fn show(
    ui: &mut Ui,
    view: &mut View,
    contest: &Contest,
    facts: impl Fn(Seat) -> (Option<Duration>, Option<String>),
) {
    let palette = Palette::of(ui);
    for side in Side::BOTH {
        let seat = contest.holder(side);
        let is_acting = contest.game().outcome().is_none() && contest.actor() == seat;
        let (font, ink) = if is_acting {
            (theme::bold as fn(f32) -> _, palette.text)
        } else {
            (theme::regular as _, palette.muted)
        };
        ui.horizontal(|ui| {
            status::stone(ui, view, side, STONE_SIZE);
            if let Agent::Computer(level) = contest.terms().agents[seat as usize] {
                opponents::show_face(ui, view, level, STONE_SIZE);
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let (clock, note) = facts(seat);
                if let Some(left) = clock {
                    label(
                        ui,
                        clock_face(left),
                        font(theme::HEADING),
                        if left < TIME_TROUBLE { palette.warning } else { ink },
                    );
                }
                note.into_iter().for_each(|note| _ = caption(ui, note));
                let name = RichText::new(name(contest, seat, view.text))
                    .font(font(theme::BODY))
                    .color(ink);
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.add(Label::new(name).truncate())
                });
            });
        });
    }
}
