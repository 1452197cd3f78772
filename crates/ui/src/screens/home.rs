//! The home screen, from which one click starts or continues a game.

use egui::accesskit::Role;
use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Align, Key, Layout, Rect, Response, Sense, Ui, UiBuilder, Vec2, WidgetInfo, pos2, vec2,
};
use fourfive_blocks::{Board, Mode, Rules};
use fourfive_gomoku::{Agent, Contest, Game, Opening, Position, Rule, Size};
use fourfive_store::Category;
use fourfive_text::{Describe, Text, tr};

use crate::board::{BoardPainter, Geometry};
use crate::context::{Context, View};
use crate::route::{Command, Route, Synopsis, Unfinished};
use crate::screen::{Presence, Screen};
use crate::theme::{self, Form, GAP, MARGIN, Palette};
use crate::well::{self, Grid};
use crate::widgets::{
    Button, Icon, button_grid, button_row, caption, card, columns_or_rows, focus_ring,
    in_reading_order, label, logo, page,
};

const MOST_OFFERS: usize = 3;
const ROW_HEIGHT: f32 = 52.0;
const LOGO_SIZE: f32 = 56.0;
/// The height of everything but the pictures on the cards and the games to continue.
const FIXED_HEIGHT: f32 = 366.0;
/// The same of one card on a small screen.
const COMPACT_CARD_HEIGHT: f32 = 268.0;
const LOWEST_PICTURE: f32 = 44.0;
const NARROWEST_CARD: f32 = 345.0;
const NARROWEST_OFFER: f32 = 230.0;
const OFFERS_HEIGHT: f32 = 104.0;
const LINE_HEIGHT: f32 = 18.0;

#[derive(Default)]
pub(crate) struct HomeScreen {
    is_fresh: bool,
}

impl Screen for HomeScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        cx.draw(|view| show(ui, view));
    }

    fn update(&mut self, presence: Presence, cx: &mut Context) {
        let is_shown = presence != Presence::Behind;
        if !std::mem::replace(&mut self.is_fresh, is_shown) && is_shown {
            cx.storage.store.refresh();
        }
    }
}

/// The screens that are still open, and then the stored games, but the empty ones of either last.
fn offers(view: &View) -> Vec<(Unfinished, Synopsis)> {
    let stored = view.storage.overview().unfinished.iter().map(|game| {
        let synopsis = Synopsis::of_game(&game.summary, game.is_retry, game.played_at, view.text);
        (Unfinished::Stored(game.id), synopsis)
    });
    let mut offers = Vec::from_iter(view.around.parked.iter().cloned().chain(stored));
    offers.sort_by_key(|(_, synopsis)| synopsis.is_empty);
    offers
}

fn show(ui: &mut Ui, view: &mut View) {
    let offers = &offers(view);
    let offers_height = if offers.is_empty() { 0.0 } else { OFFERS_HEIGHT };
    let friends_height = if theme::is_compact(ui) { theme::control_height(ui) + GAP } else { 0.0 };
    let spare = ui.available_height() - offers_height - friends_height;
    let (picture_height, above) = match Form::of(ui) {
        Form::Wide => {
            let picture = (spare - FIXED_HEIGHT).clamp(80.0, 200.0);
            (picture, (spare - FIXED_HEIGHT - picture) * 0.4)
        }
        Form::Tall => ((spare / 2.0 - COMPACT_CARD_HEIGHT).clamp(LOWEST_PICTURE, 200.0), 0.0),
        Form::Low => ((spare - COMPACT_CARD_HEIGHT - GAP).clamp(LOWEST_PICTURE, 200.0), 0.0),
    };
    page(ui, "home", theme::PAGE_WIDTH, |ui| {
        if !theme::is_compact(ui) {
            ui.add_space(above.max(0.0));
            masthead(ui, view);
            ui.spacing_mut().item_spacing.x = MARGIN;
        }
        if theme::is_compact(ui) {
            let buttons = people(view.text).map(|(button, route)| (button, Some(route)));
            view.commands.extend(button_grid(ui, 2, buttons).map(Command::Go));
        }
        if !offers.is_empty() {
            continue_row(ui, view, offers);
        }
        ui.add_space(theme::edge(ui) - GAP);
        let least_width = if Form::of(ui) == Form::Tall { f32::INFINITY } else { NARROWEST_CARD };
        columns_or_rows(ui, 2, least_width, |ui, index| {
            card(ui, |ui| [blocks_card, gomoku_card][index](ui, view, picture_height))
        });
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
}

/// The ways to other people.
fn people(text: &Text) -> [(Button, Route); 2] {
    [
        (Button::new(tr!(text, "play-a-friend")).primary(), Route::Friends),
        (Button::new(tr!(text, "play-online")), Route::Club(None)),
    ]
}

fn continue_row(ui: &mut Ui, view: &mut View, offers: &[(Unfinished, Synopsis)]) {
    let text = view.text;
    caption(ui, tr!(text, "continue"));
    let count = match (ui.available_width() / NARROWEST_OFFER) as usize {
        ..=1 => offers.len().min(2),
        room => offers.len().clamp(2, room.min(MOST_OFFERS)),
    };
    columns_or_rows(ui, count, NARROWEST_OFFER, |ui, index| {
        if let Some((offer, Synopsis { title, details, .. })) = offers.get(index) {
            let spoken = tr!(text, "continue-game", game = title);
            let tile = Row { title, details: details.into(), spoken, is_primary: true };
            let response = tile.show(ui);
            let rect = response.rect;
            speak(ui, rect, &details.join(" · "));
            // Enter continues the newest game, unless the keyboard is on something else.
            let is_entered = ui.input(|input| input.key_pressed(Key::Enter))
                && ui.memory(|memory| memory.focused().is_none());
            let is_newest = *offer == offers[0].0 && !view.is_covered;
            view.send_if(
                response.clicked() || (is_entered && is_newest),
                Command::Continue(*offer),
            );
            let give_up =
                Button::new(tr!(text, "give-up-game", game = title)).quiet().icon(Icon::Cross);
            let clicked = at_end(
                ui,
                rect.with_max_y(rect.top() + theme::control_height(ui) + 4.0),
                theme::control_height(ui) / 2.0 + 2.0,
            )
            .add(give_up)
            .clicked();
            view.send_if(clicked, Command::GiveUp(*offer));
        }
    });
}

fn blocks_card(ui: &mut Ui, view: &mut View, picture_height: f32) {
    const SCENE: &str =
        "....TTT.../.....T..../........../I.......ZZ/I..L....JZ/ILLL...SJJ/IOOZZ.SSLJ";
    const LOW_SCENE: &str = "L...TTT..J/L.OO.T.SSJ/LLOO..SSJJ";
    let text = view.text;
    let (banner, _) =
        ui.allocate_exact_size(vec2(ui.available_width(), picture_height), Sense::hover());
    ui.painter().rect_filled(banner, theme::CONTROL_RADIUS, theme::well::FLOOR);
    // A low banner has a wide and flat stack.
    let rows = if picture_height < 80.0 { 3.0 } else { 7.0 };
    let cell = (picture_height - theme::edge(ui)) / rows;
    let grid = Grid::new(ui, banner.center(), vec2(10.0, rows), cell);
    grid.paint_floor(ui.painter(), theme::well::FLOOR);
    grid.paint_board(
        ui.painter(),
        view.piece_look(Rules::CLASSIC),
        &if rows < 7.0 { LOW_SCENE } else { SCENE }.parse::<Board>().expect("the scene is a board"),
    );

    let rules = view.settings.blocks.rules.describe(text);
    let corners = [
        (
            Layout::left_to_right(Align::Min),
            tr!(text, "rules-chosen", name = rules),
            Route::Rules(None),
        ),
        (Layout::right_to_left(Align::Min), tr!(text, "trainers"), Route::Trainers),
    ];
    let inset = ((picture_height - theme::control_height(ui)) / 2.0).min(GAP);
    for (layout, name, route) in corners {
        let mut corner =
            ui.new_child(UiBuilder::new().max_rect(banner.shrink(inset)).layout(layout));
        view.send_if(corner.add(Button::new(name)).clicked(), route);
    }

    let lesson = Route::BlocksLesson(view.settings.learning.blocks_step.get().into());
    heading(ui, view, "blocks", [("lesson", lesson), ("modes-and-records", Route::Modes)]);
    ui.spacing_mut().item_spacing.x = GAP;
    // Survival is among the trainers.
    let modes = Vec::from_iter(well::modes().into_iter().filter(|&mode| mode != Mode::Survival));
    for modes in modes.chunks(3) {
        ui.columns(modes.len(), |columns| {
            for (ui, &mode) in columns.iter_mut().zip(modes) {
                let category = Category::of(&view.settings.blocks.setup(mode, 0));
                let best = view
                    .storage
                    .best(category)
                    .map(|best| tr!(text, "best-score", score = category.spell(best)));
                let detail = best
                    .clone()
                    .or((mode == Mode::Versus)
                        .then(|| opponent_name(view.settings.blocks.agents_of(mode), text)))
                    .or(category.goal_name(text))
                    .unwrap_or_else(|| tr!(text, &format!("mode-{}-brief", mode.name())));
                let response = Row::plain(&mode.describe(text), detail).show(ui);
                best.inspect(|best| speak(ui, response.rect, best));
                let about = tr!(text, &format!("mode-{}-about", mode.name()));
                let about = format!("{}\n{about}", category.describe(text));
                view.send_if(
                    response.on_hover_text(about).clicked(),
                    Route::blocks(mode, view.settings.blocks.agents_of(mode)),
                );
            }
        });
    }
}

/// Who is against whom, in two or three words.
fn opponent_name(agents: [Agent; 2], text: &Text) -> String {
    match agents {
        [Agent::Person, Agent::Person] => tr!(text, "versus-two-people"),
        [Agent::Person, Agent::Computer(level)] => {
            tr!(text, "versus-against", number = level.number())
        }
        [Agent::Person, other @ (Agent::Outside | Agent::Remote)] => other.describe(text),
        [Agent::Computer(_) | Agent::Outside | Agent::Remote, _] => tr!(text, "versus-bots"),
    }
}

/// A game's name, with quiet buttons at the other end of its line.
fn heading(ui: &mut Ui, view: &mut View, name: &str, links: [(&str, Route); 2]) {
    let across = ui.max_rect().x_range();
    let spare = theme::control_height(ui) - ui.text_style_height(&egui::TextStyle::Heading);
    // The buttons reach into the gaps above and below, but no further.
    let padding = (spare / 2.0 - GAP).max(0.0).ceil();
    ui.add_space(padding);
    let middle = ui.vertical(|ui| ui.heading(tr!(view.text, name))).inner.rect.center().y;
    ui.add_space(padding);
    let line = Rect::from_x_y_ranges(across, middle..=middle);
    let place = UiBuilder::new().max_rect(line.expand2(vec2(0.0, theme::control_height(ui) / 2.0)));
    let mut corner = ui.new_child(place.layout(Layout::right_to_left(Align::Center)));
    corner.spacing_mut().item_spacing.x = 0.0;
    let links = links.map(|(id, route)| (Button::new(tr!(view.text, id)).quiet(), route.into()));
    view.commands.extend(button_row(&mut corner, links));
}

fn gomoku_card(ui: &mut Ui, view: &mut View, picture_height: f32) {
    const SCENE: &str = "h8 i9 i7 g9 h9 h7 j8 i8 g10 k7 j6 f7 e8 l9";
    let text = view.text;
    let (banner, _) =
        ui.allocate_exact_size(vec2(ui.available_width(), picture_height), Sense::hover());
    let mut game = Game::new(Position::new(Rule::Freestyle, Size::GO));
    game.play_list(SCENE).expect("the scene is a game");
    // A close view of the middle of a board that is larger than the banner.
    let cell = (picture_height / 5.6).max(banner.width() / 14.6);
    let geometry =
        Geometry::with_cell(ui, banner.center() + vec2(2.0, -2.0) * cell, Size::GO, cell);
    let mut board = BoardPainter::new(ui.painter().with_clip_rect(banner), view, geometry);
    board.surface(banner);
    board.grid();
    board.stones(game.position().board(), None);

    let lesson = Route::GomokuLesson(view.settings.learning.gomoku_step.get().into());
    heading(ui, view, "gomoku", [("lesson", lesson), ("puzzles", Route::Puzzle(None))]);
    let terms = Contest::new(view.settings.gomoku.terms()).terms().clone();
    let mut detail = format!("{} · {}", terms.start.rule().describe(text), terms.start.size());
    if terms.opening != Opening::Free {
        detail += &format!(" · {}", terms.opening.describe(text));
    }
    computer_row(ui, view);
    if Row::plain(&tr!(text, "two-players"), detail).show(ui).clicked() {
        let terms = view.settings.gomoku.terms_between(Default::default());
        view.send(Route::gomoku(Contest::new(terms)));
    }
    ui.spacing_mut().item_spacing.x = GAP;
    let thirds = [
        ("game-options", "game-options-about", Route::GomokuOptions),
        ("study-board", "study-about", Route::StudyBoard),
        ("library", "library-brief", Route::Library(None)),
    ];
    ui.columns(thirds.len(), |columns| {
        for (ui, (title, about, command)) in columns.iter_mut().zip(thirds) {
            view.send_if(
                Row::plain(&tr!(text, title), tr!(text, about)).show(ui).clicked(),
                command,
            );
        }
    });
}

/// With buttons at its end that change the level.
fn computer_row(ui: &mut Ui, view: &mut View) {
    let (text, level) = (view.text, view.settings.gomoku.computer_level());
    let detail = format!(
        "{} · {}",
        Agent::Computer(level).describe(text),
        tr!(text, &format!("level-{level}"))
    );
    let response = Row::plain(&tr!(text, "play-computer"), detail).show(ui);
    if response.clicked() {
        view.send(Route::gomoku(Contest::new(view.settings.gomoku.terms_against_computer())));
    }
    let inner = 28.0 + theme::control_height(ui);
    for (steps, icon, id, inset) in
        [(-1, Icon::Minus, "easier", inner), (1, Icon::Plus, "harder", 26.0)]
    {
        let button = Button::new(tr!(text, id)).quiet().icon(icon);
        // At the end of the range it still takes the click, which must not start a game.
        if at_end(ui, response.rect, inset).add(button).clicked()
            && let Some(level) = level.offset(steps)
        {
            view.change_settings(|settings| settings.gomoku.set_level(level));
        }
    }
}

/// Tells a screen reader of words that are painted on `row`.
fn speak(ui: &Ui, row: Rect, words: &str) {
    let place = row.split_top_bottom_at_fraction(0.9).1;
    ui.interact(place, ui.next_auto_id().with("words"), Sense::hover())
        .widget_info(|| WidgetInfo::labeled(Role::Label, true, words));
}

/// Room for a small button over `row`, with its middle so far from the right.
fn at_end(ui: &mut Ui, row: Rect, inset: f32) -> Ui {
    let centre = row.right_center() - vec2(inset, 0.0);
    ui.new_child(
        UiBuilder::new()
            .max_rect(Rect::from_center_size(centre, Vec2::splat(theme::control_height(ui)))),
    )
}

/// A large button with a line or two under its title.
struct Row<'a> {
    title: &'a str,
    details: Vec<String>,
    spoken: String,
    is_primary: bool,
}

impl<'a> Row<'a> {
    fn plain(title: &'a str, detail: String) -> Self {
        Self { title, details: vec![detail], spoken: title.to_owned(), is_primary: false }
    }

    fn show(self, ui: &mut Ui) -> Response {
        let palette = Palette::of(ui);
        let height = ROW_HEIGHT + LINE_HEIGHT * (self.details.len() - 1) as f32;
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &self.spoken));
        let fill = if response.hovered() { palette.hovered } else { palette.control };
        let fill = if self.is_primary { palette.tinted(fill) } else { fill };
        ui.painter().rect_filled(rect, theme::CONTROL_RADIUS, fill);
        focus_ring(ui, &response);
        let painter = ui.painter_at(rect);
        let line = |y| pos2(rect.left() + 12.0, rect.top() + y);
        let within = |words: &str, font, ink, width| {
            let mut job = LayoutJob::simple_singleline(words.into(), font, ink);
            job.wrap = TextWrapping::truncate_at_width(width);
            painter.layout_job(job)
        };
        // In the smallest window, the longest names need smaller letters.
        let width = rect.width() - 16.0;
        let beside_cross = if self.is_primary { width - theme::control_height(ui) } else { width };
        let title = |size| within(self.title, theme::bold(size), palette.text, beside_cross);
        let title =
            Some(title(theme::BODY)).filter(|it| !it.elided).unwrap_or_else(|| title(theme::SMALL));
        painter.galley(line(17.0 - title.size().y / 2.0), title, palette.text);
        let ink = if self.is_primary { palette.text } else { palette.muted };
        for (index, detail) in self.details.iter().enumerate() {
            let detail = within(detail, theme::regular(theme::SMALL), ink, width);
            painter.galley(
                line(37.0 + LINE_HEIGHT * index as f32 - detail.size().y / 2.0),
                detail,
                ink,
            );
        }
        response
    }
}
