//! The explorer's tab: what was played here, what the book has, and the best games.

use egui::accesskit::Role;
use egui::{
    Align2, Color32, Rect, Response, Sense, Stroke, StrokeKind, Ui, WidgetInfo, pos2, vec2,
};
use fourfive_gomoku::{Game, Move, NamedOpening, Position, Side};
use fourfive_gomoku_engine::book_moves;
use fourfive_library::{Continuation, Tally};
use fourfive_text::{Describe, percent, tr};

use super::explorer::Explorer;
use super::{Message, Request, StudyView};
use crate::board::board_view::Advice;
use crate::board::result_shares;
use crate::games::{game_row, scope_choice};
use crate::route::Route;
use crate::theme::{self, GAP, Palette};
use crate::widgets::{Button, announce, caption, focus_ring, label};

const ROW_HEIGHT: f32 = 26.0;
const NAME_HEIGHT: f32 = 15.0;
const BAR_HEIGHT: f32 = 16.0;
/// From the left of a row: where its move begins, where its figure ends, and where its bar begins.
const COLUMNS: [f32; 3] = [12.0, 92.0, 100.0];
/// More would hide the board.
const MOST_DRAWN: usize = 24;

pub(super) fn advice(explorer: &Explorer, position: &Position) -> Advice<'static> {
    match explorer.explored(position).map(|explored| &explored.continuations[..]) {
        None => Advice::None,
        Some([]) => Advice::Chances(
            book_moves(position).iter().map(|known| (known.point, known.percent)).collect(),
        ),
        Some(played) => Advice::Played(
            played
                .iter()
                .filter_map(|it| Some((it.mv.point()?, it.tally)))
                .take(MOST_DRAWN)
                .collect(),
        ),
    }
}

pub(super) fn show(ui: &mut Ui, view: &mut StudyView, game: &Game, explorer: &Explorer) {
    let (text, position) = (view.text, game.position());
    let is_empty = view.library.overview.as_ref().is_none_or(|overview| overview.games() == 0);
    if !is_empty {
        let chosen = scope_choice(ui, view, &explorer.scope);
        view.messages.extend(chosen.map(Message::Explore));
    }
    let Some(explored) = explorer.explored(position) else { return };
    let known = Side::BOTH.map(|side| view.library.repertoire.as_ref()?.moves(side, position));
    let is_learnt =
        |mv: Move| known.iter().flatten().flatten().any(|&point| Move::Place(point) == mv);
    ui.spacing_mut().item_spacing.y = 2.0;
    if let Some(opening) = NamedOpening::of_game(game) {
        label(ui, opening.describe(text), theme::bold(theme::BODY), Palette::of(ui).text);
    }
    let (rule, size) = (position.rule().describe(text), position.size().to_string());
    announce(&caption(
        ui,
        tr!(text, "explorer-total", rule = rule, size = size, count = explored.tally.games),
    ));
    for &Continuation { mv, tally } in &explored.continuations {
        let [black, draws, white] = shares(tally);
        let spoken = tr!(
            text,
            "explorer-row",
            count = tally.games,
            black = black,
            draws = draws,
            white = white
        );
        let bar = row(ui, view, game, (mv, is_learnt(mv)), tally.games.to_string(), &spoken);
        results(ui, bar, tally);
    }
    let book = book_moves(position);
    if !book.is_empty() {
        heading(ui, tr!(text, "explorer-book", side = position.turn().describe(text)));
    }
    for known in &book {
        let (mv, chance) = (Move::Place(known.point), format!("{}%", known.percent));
        let bar = row(ui, view, game, (mv, is_learnt(mv)), chance.clone(), &chance)
            .shrink2(vec2(0.0, 5.0));
        ui.painter().rect_filled(bar, 3, Palette::of(ui).control);
        ui.painter().rect_filled(
            bar.split_left_right_at_fraction(f32::from(known.percent) / 100.0).0,
            3,
            Palette::of(ui).accent,
        );
    }
    let best = explorer.best_games(position);
    if !best.is_empty() {
        heading(ui, tr!(text, "explorer-best"));
    }
    for game in best {
        let is_clicked = game_row(ui, view, game);
        view.tell_if(is_clicked, Message::OpenGame(game.id));
    }
    ui.add_space(GAP);
    if is_empty {
        caption(ui, tr!(text, "explorer-empty"));
    }
    let (id, filter) = if explored.tally.games > 0 {
        ("explorer-all", Some(position.clone().into()))
    } else {
        ("explorer-library", None)
    };
    view.send_if(ui.add(Button::new(tr!(text, id)).wide()).clicked(), Route::Library(filter));
    ui.add_space(GAP / 2.0);
    let learn = |side: Side| {
        (
            Button::new(tr!(text, "explorer-learn", side = side.describe(text))),
            Some(Message::Learn { side, with_variations: false }),
        )
    };
    view.messages.extend(crate::widgets::button_grid(ui, 2, Side::BOTH.map(learn)));
}

fn heading(ui: &mut Ui, words: String) {
    ui.add_space(GAP);
    caption(ui, words);
}

/// In percent of the games that have a result: Black's, the draws and White's.
fn shares(tally: Tally) -> [u8; 3] {
    let mut shares = result_shares(tally).map(|(share, _)| percent(share));
    [(); 3].map(|()| shares.next().unwrap_or(0))
}

/// A move that a click plays, with a dot if it is in the repertoire, and under it the name of the
/// opening that it makes. Returns the room for its bar.
fn row(
    ui: &mut Ui,
    view: &mut StudyView,
    game: &Game,
    (mv, is_learnt): (Move, bool),
    figure: String,
    spoken: &str,
) -> Rect {
    let (palette, text) = (Palette::of(ui), view.text);
    let mut next = Some(game).filter(|game| game.moves().len() == 2).cloned();
    next.take_if(|next| next.play(mv).is_err());
    let name = next.as_ref().and_then(NamedOpening::of_game).map(|opening| opening.describe(text));
    let own_height = ROW_HEIGHT + if name.is_some() { NAME_HEIGHT } else { 0.0 };
    let (rect, response) = ui.allocate_exact_size(
        vec2(ui.available_width(), theme::target(ui, own_height)),
        Sense::click(),
    );
    let learnt = is_learnt.then(|| tr!(text, "explorer-learnt"));
    speak(&response, [Some(text.move_name(mv)), name.clone(), Some(spoken.into()), learnt]);
    view.tell_if(response.clicked(), Message::Edit(Request::Play(mv)));
    if response.hovered() {
        ui.painter().rect_filled(rect, theme::CONTROL_RADIUS, palette.hovered);
    }
    focus_ring(ui, &response);

    let (painter, middle) =
        (ui.painter_at(rect), rect.center().y - (own_height - ROW_HEIGHT) / 2.0);
    let [start, end, bar] = COLUMNS.map(|x| pos2(rect.left() + x, middle));
    if is_learnt {
        painter.circle_filled(start - vec2(7.0, 0.0), 3.0, palette.accent);
    }
    painter.text(
        start,
        Align2::LEFT_CENTER,
        text.move_name(mv),
        theme::bold(theme::SMALL),
        palette.text,
    );
    painter.text(end, Align2::RIGHT_CENTER, figure, theme::regular(theme::SMALL), palette.text);
    if let Some(name) = name {
        painter.text(
            start + vec2(0.0, NAME_HEIGHT + 2.0),
            Align2::LEFT_CENTER,
            name,
            theme::regular(theme::SMALL),
            palette.muted,
        );
    }
    Rect::from_min_max(
        bar - vec2(0.0, BAR_HEIGHT / 2.0),
        pos2(rect.right() - GAP, middle + BAR_HEIGHT / 2.0),
    )
}

fn speak(response: &Response, parts: [Option<String>; 4]) {
    let words = Vec::from_iter(parts.into_iter().flatten()).join(" · ");
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &words));
}

/// Black's wins from the left and White's from the right, each with its share if that fits.
fn results(ui: &Ui, bar: Rect, tally: Tally) {
    let inks =
        [theme::stone::ink_on(Side::Black), Color32::BLACK, theme::stone::ink_on(Side::White)];
    let mut left = bar.left();
    for ((share, fill), ink) in result_shares(tally).zip(inks) {
        let part = Rect::from_x_y_ranges(left..=left + share * bar.width(), bar.y_range());
        let painter = ui.painter_at(part);
        painter.rect_filled(bar, 4, fill);
        if part.width() > 30.0 {
            painter.text(
                part.center(),
                Align2::CENTER_CENTER,
                format!("{}%", percent(share)),
                theme::regular(11.0),
                ink,
            );
        }
        left = part.right();
    }
    ui.painter().rect_stroke(bar, 4, Stroke::new(1.0, Palette::of(ui).muted), StrokeKind::Inside);
}
