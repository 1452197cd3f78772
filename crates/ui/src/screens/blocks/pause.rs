//! The card over a game that is paused, or over one of the original games that has ended.

use egui::{Align, Align2, Area, Id, Layout, Order, Rect, Sense, Ui, vec2};
use fourfive_blocks::Mode;
use fourfive_text::tr;

use super::{BlocksScreen, BlocksView, Message};
use crate::route::{Command, Route, Wanted};
use crate::theme::{self, Form, Palette};
use crate::widgets::{Button, button_grid, caption, card, label};

const WIDTH: f32 = 210.0;
const WIDTH_ON_A_PHONE: f32 = 290.0;

enum Choice {
    Own(Message),
    Other(Command),
}

/// It dims `over`, and stands in its middle.
pub(super) fn show(ui: &mut Ui, view: &mut BlocksView, over: Rect, screen: &BlocksScreen) {
    let (palette, text, form) = (Palette::of(ui), view.text, Form::of(ui));
    let has_finger = view.around.has_finger && !screen.is_watched();
    let own = |id, message| Some((id, Choice::Own(message)));
    let choices = [
        own("continue", Message::Pause(false)).filter(|_| !screen.is_over()),
        own("new-game", Message::Restart),
        own("review", Message::Review).filter(|_| screen.is_over()),
        own("watch-replay", Message::Watch).filter(|_| screen.is_over()),
        own("touch-arrange", Message::Arrange(true))
            .filter(|_| has_finger && view.settings.touch.buttons && !screen.is_over()),
        Some(("background-choose", Choice::Other(Command::Choose(Wanted::Picture))))
            .filter(|_| screen.mode() == Mode::Minimal && form != Form::Wide),
        Some(("home", Choice::Other(Route::Home.into()))),
    ];
    ui.painter().rect_filled(over, 0, theme::VEIL);
    let width = match form {
        Form::Wide => WIDTH,
        Form::Tall => WIDTH_ON_A_PHONE,
        Form::Low => 2.0 * WIDTH,
    };
    centred(ui, "pause", over, width, |ui| {
        if screen.is_over() {
            ui.heading(tr!(text, "game-over"));
            label(
                ui,
                screen.game().well().score().to_string(),
                theme::bold(theme::TITLE),
                palette.text,
            );
            if screen.result > screen.standing.best {
                label(ui, tr!(text, "new-best"), theme::bold(theme::BODY), palette.accent);
            }
        } else {
            if form != Form::Low {
                pause_mark(ui);
            }
            ui.heading(tr!(text, "paused"));
        }
        let buttons = choices.into_iter().flatten().enumerate().map(|(index, (id, choice))| {
            (Button::new(tr!(text, id)).primary_if(index == 0), Some(choice))
        });
        match button_grid(ui, if form == Form::Low { 2 } else { 1 }, buttons) {
            Some(Choice::Own(message)) => view.tell(message),
            Some(Choice::Other(command)) => view.send(command),
            None => {}
        }
        if has_finger && !screen.is_over() {
            caption(ui, tr!(text, "touch-about"));
        }
    });
}

/// While the touch buttons are being moved.
pub(super) fn arranging(ui: &mut Ui, view: &mut BlocksView, well: Rect) {
    let (text, is_upright) = (view.text, Form::of(ui) == Form::Tall);
    centred(ui, "arranging", well, WIDTH, |ui| {
        caption(ui, tr!(text, "touch-arrange-about"));
        let buttons = [("touch-reset", false), ("done", true)]
            .map(|(id, is_done)| (Button::new(tr!(text, id)).primary_if(is_done), Some(is_done)));
        match button_grid(ui, 2, buttons) {
            Some(true) => view.tell(Message::Arrange(false)),
            Some(false) => view.change_settings(|settings| {
                let touch = &mut settings.touch;
                if is_upright { &mut touch.portrait } else { &mut touch.landscape }.clear();
            }),
            None => {}
        }
    });
}

fn centred(ui: &Ui, name: &str, over: Rect, width: f32, contents: impl FnOnce(&mut Ui)) {
    let area = Area::new(Id::unique(name)).order(Order::Middle).pivot(Align2::CENTER_CENTER);
    area.fixed_pos(over.center()).show(ui, |ui| {
        ui.set_width(width);
        card(ui, |ui| ui.with_layout(Layout::top_down(Align::Center), contents));
    });
}

fn pause_mark(ui: &mut Ui) {
    let (mark, _) = ui.allocate_exact_size(vec2(28.0, 32.0), Sense::hover());
    for bar in
        [mark.split_left_right_at_fraction(0.36).0, mark.split_left_right_at_fraction(0.64).1]
    {
        ui.painter().rect_filled(bar, 3, Palette::of(ui).accent);
    }
}
