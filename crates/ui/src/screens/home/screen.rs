//! What both tabs of the home screen have: the name, the ways to people, and the games to continue.

use egui::{Align, Layout, Ui};
use fourfive_text::{Text, tr};

use super::{all_modes, banners, front, offers, welcome};
use crate::context::{Context, ScreenView, View};
use crate::route::{Command, Route};
use crate::screen::{Presence, Screen};
use crate::theme::{self, Form, GAP, MARGIN, Palette};
use crate::today;
use crate::widgets::{
    Button, button_grid, card, choice, columns_or_rows, in_reading_order, label, logo, page,
};

const LOGO_SIZE: f32 = 56.0;
const NARROWEST_CARD: f32 = 345.0;
/// The height of a card but for its picture, and of what follows the cards, by tab.
const FIXED_HEIGHTS: [[f32; 2]; 2] = [[204.0, 108.0], [264.0, 20.0]];
const PICTURE_HEIGHTS: [f32; 2] = [banners::LOWEST, 200.0];

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Front,
    AllModes,
}

#[derive(Default)]
pub(crate) struct HomeScreen {
    is_fresh: bool,
    tab: Tab,
}

impl Screen for HomeScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let chosen = cx.draw_for(|view| show(ui, view, self.tab));
        self.tab = chosen.last().copied().unwrap_or(self.tab);
    }

    fn update(&mut self, presence: Presence, cx: &mut Context) {
        let is_shown = presence != Presence::Behind;
        if !std::mem::replace(&mut self.is_fresh, is_shown) && is_shown {
            cx.storage.store.refresh();
        }
        if is_shown {
            cx.ratings.update(&mut cx.storage);
        }
    }
}

fn show(ui: &mut Ui, view: &mut ScreenView<Tab>, tab: Tab) {
    let (text, bottom, is_compact) = (view.text, ui.max_rect().bottom(), theme::is_compact(ui));
    page(ui, "home", theme::PAGE_WIDTH, |ui| {
        let (top, scrolled_from) = (ui.cursor().top(), ui.clip_rect().top() + theme::edge(ui));
        if !is_compact {
            masthead(ui, view);
        }
        if !view.settings.welcomed {
            welcome::show(ui, view);
        }
        offers::show(ui, view);
        let tabs = [(Tab::Front, tr!(text, "home-front")), (Tab::AllModes, tr!(text, "home-all"))];
        ui.spacing_mut().item_spacing.x = if is_compact { GAP } else { MARGIN };
        ui.push_id("ways", |ui| {
            ui.columns(if is_compact { 1 } else { 2 }, |columns| {
                view.messages.extend(choice(&mut columns[0], tab, &tabs));
                columns[1..].iter_mut().for_each(|ui| learning(ui, view));
            });
        });
        let ([card_height, after], is_tall) =
            (FIXED_HEIGHTS[tab as usize], Form::of(ui) == Form::Tall);
        // On a phone, two more lines of buttons follow.
        let spare = bottom
            - scrolled_from
            - (ui.cursor().top() - top)
            - after
            - if is_compact { 104.0 } else { 0.0 };
        let picture = if is_tall { spare / 2.0 } else { spare } - card_height;
        let picture = picture.clamp(PICTURE_HEIGHTS[0], PICTURE_HEIGHTS[1]);
        let cards = match tab {
            Tab::Front => [front::blocks_card, front::gomoku_card],
            Tab::AllModes => [all_modes::blocks_card, all_modes::gomoku_card],
        };
        ui.push_id(("cards", tab as u8), |ui| {
            columns_or_rows(
                ui,
                2,
                if is_tall { f32::INFINITY } else { NARROWEST_CARD },
                |ui, index| card(ui, |ui| cards[index](ui, view, picture)),
            );
        });
        if is_compact {
            let buttons = people(text).map(|(button, route)| (button, Some(route)));
            view.commands.extend(button_grid(ui, 2, buttons).map(Command::Go));
        }
        if tab == Tab::Front {
            today::show(ui, view);
        }
        if is_compact {
            learning(ui, view);
        }
    });
}

fn masthead(ui: &mut Ui, view: &mut View) {
    let palette = Palette::of(ui);
    ui.horizontal(|ui| {
        logo(ui, view.art, LOGO_SIZE);
        ui.add_space(GAP);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = -4.0;
            label(ui, "Fourfive", theme::bold(theme::TITLE), palette.text);
            label(ui, tr!(view.text, "tagline"), theme::regular(theme::BODY), palette.muted);
        });
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let buttons = people(view.text);
            let widths = buttons.each_ref().map(|(button, _)| button.lay_out(ui).1);
            in_reading_order(ui, &widths, |ui| {
                buttons
                    .into_iter()
                    .for_each(|(button, route)| view.send_if(ui.add(button).clicked(), route))
            });
        });
    });
    ui.add_space(GAP / 2.0);
}

/// The ways to other people.
fn people(text: &Text) -> [(Button, Route); 2] {
    [
        (Button::new(tr!(text, "play-a-friend")).primary(), Route::Friends),
        (Button::new(tr!(text, "play-online")), Route::Club(None)),
    ]
}

/// The ways to get better.
fn learning(ui: &mut Ui, view: &mut View) {
    let ways = [
        ("lessons", Route::Lessons),
        ("puzzles", Route::PuzzleChoice),
        ("progress", Route::Progress),
    ];
    let buttons = ways.map(|(id, route)| (Button::new(tr!(view.text, id)), Some(route)));
    ui.spacing_mut().item_spacing.x = GAP;
    view.commands.extend(button_grid(ui, 3, buttons).map(Command::Go));
}
