//! The page of lessons: both courses, by chapter, with the steps that have been done.

use egui::{ProgressBar, Ui, vec2};
use fourfive_store::GameKind;
use fourfive_text::{Text, tr};

use crate::context::{Context, View};
use crate::route::Route;
use crate::screen::Screen;
use crate::theme::{self, GAP, Palette};
use crate::widgets::{Button, Icon, Tile, caption, card, columns_or_rows, page, page_title};

const NARROWEST_CARD: f32 = 345.0;

pub(crate) struct LessonsScreen;

impl Screen for LessonsScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        cx.draw(|view| {
            page(ui, "lessons", theme::PAGE_WIDTH, |ui| {
                page_title(ui, tr!(view.text, "lessons"));
                // On a phone, both ways on come before either list.
                for part in [summary, chapters] {
                    columns_or_rows(ui, 2, NARROWEST_CARD, |ui, index| {
                        card(ui, |ui| {
                            ui.vertical(|ui| {
                                part(ui, view, [GameKind::Blocks, GameKind::Gomoku][index])
                            })
                        });
                    });
                }
            })
        });
    }

    fn subject(&self, text: &Text) -> Option<String> {
        Some(tr!(text, "lessons"))
    }
}

/// Each step's name, and the step at which each chapter begins.
fn course(game: GameKind) -> (Vec<&'static str>, &'static [usize]) {
    match game {
        GameKind::Gomoku => {
            (fourfive_gomoku_engine::LESSONS.iter().map(|it| it.name).collect(), &[0, 8, 18, 25])
        }
        GameKind::Blocks => (
            fourfive_blocks_bot::training::LESSONS.iter().map(|it| it.name).collect(),
            &[0, 8, 14, 19, 26],
        ),
    }
}

fn summary(ui: &mut Ui, view: &mut View, game: GameKind) {
    let (text, learning, names) = (view.text, &view.settings.learning, course(game).0);
    let done =
        (0..names.len() as u8).filter(|step| learning.steps_done(game).contains(step)).count();
    ui.heading(tr!(text, game.name()));
    caption(ui, tr!(text, "lessons-done", number = done, count = names.len()));
    ui.add(
        ProgressBar::new(done as f32 / names.len() as f32)
            .desired_height(GAP)
            .fill(Palette::of(ui).accent),
    );
    let step = learning.step(game) % names.len();
    let title = tr!(text, if step == 0 { "lessons-begin" } else { "lessons-go-on" });
    let tile = Tile::new(
        title,
        format!("{} · {}", step + 1, tr!(text, &format!("lesson-{}", names[step]))),
    );
    let spoken = format!("{}: {}", tile.title, tr!(text, game.name()));
    view.send_if(
        Tile { spoken, is_primary: true, ..tile }.show(ui).clicked(),
        Route::Lesson(game, step),
    );
}

fn chapters(ui: &mut Ui, view: &mut View, game: GameKind) {
    let (text, (names, starts)) = (view.text, course(game));
    ui.spacing_mut().item_spacing.y = GAP / 2.0;
    for (step, name) in names.into_iter().enumerate() {
        if let Some(chapter) = starts.iter().position(|&start| start == step) {
            ui.add_space(if chapter > 0 { GAP } else { 0.0 });
            let title = tr!(text, &format!("chapter-{}-{}", game.name(), chapter + 1));
            caption(ui, format!("{} · {title}", tr!(text, game.name())));
        }
        let is_done = view.settings.learning.steps_done(game).contains(&(step as u8));
        let button =
            Button::new(format!("{} · {}", step + 1, tr!(text, &format!("lesson-{name}")))).wide();
        let response = ui.add(if is_done { button.about(&tr!(text, "done")) } else { button });
        if is_done {
            Icon::Tick.paint(
                ui.painter(),
                response.rect.right_center() - vec2(18.0, 0.0),
                6.0,
                Palette::of(ui).accent,
            );
        }
        view.send_if(response.clicked(), Route::Lesson(game, step));
    }
}
