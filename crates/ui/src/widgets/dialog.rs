//! Questions. Declining one changes nothing.

use egui::{Align, Align2, Color32, Frame, Id, Key, LayerId, Layout, Rect, ScrollArea, Ui};
use fourfive_text::{Text, tr};

use super::{Button, card_frame};
use crate::theme::{self, Form};

const WIDEST_BESIDE: f32 = 420.0;

/// A question whose answers are its owner's messages.
pub(crate) struct Dialog<M> {
    pub(crate) title: String,
    pub(crate) body: String,
    pub(crate) yes: (String, M),
    /// Esc and a click outside give this answer too.
    pub(crate) no: (String, Option<M>),
    /// A third answer.
    pub(crate) instead: Option<(String, M)>,
    /// A yes that cannot be taken back is not what Enter says.
    pub(crate) is_for_good: bool,
}

impl<M> Dialog<M> {
    /// A question whose words are the messages `ID-title`, `ID-body` and `ID-yes`.
    pub(crate) fn confirm(text: &Text, id: &str, on_yes: M) -> Self {
        let [title, body, yes] =
            ["title", "body", "yes"].map(|part| tr!(text, &format!("{id}-{part}")));
        Self::new(text, title, body, (yes, on_yes))
    }

    pub(crate) fn new(text: &Text, title: String, body: String, yes: (String, M)) -> Self {
        Self {
            title,
            body,
            yes,
            no: (tr!(text, "cancel"), None),
            instead: None,
            is_for_good: false,
        }
    }

    pub(crate) fn for_good(self) -> Self {
        Self { is_for_good: true, ..self }
    }

    /// Shows the question, if there is one. Once it is answered it is gone, and gives its message.
    pub(crate) fn show(question: &mut Option<Self>, ctx: &egui::Context) -> Option<M> {
        let (asked, mut answer, mut is_instead) = (question.as_ref()?, None, false);
        let contents = |ui: &mut Ui| {
            ui.heading(&asked.title);
            ui.label(&asked.body);
            answer = answers_with_default(ui, &asked.yes.0, Some(&asked.no.0), !asked.is_for_good);
            if let Some((name, _)) = &asked.instead {
                ui.separator();
                is_instead = ui.add(Button::new(name).wide()).clicked();
            }
        };
        // The app can have a question while a screen has one.
        let name = std::any::type_name::<M>();
        let is_dismissed = match board_in_view(ctx) {
            Some(board) => modal_beside(ctx, name, board, contents),
            None => modal(ctx, name, theme::DIALOG_WIDTH, contents),
        };
        let asked = question.take_if(|_| is_dismissed || is_instead || answer.is_some())?;
        ctx.request_repaint();
        match answer {
            _ if is_instead => asked.instead.map(|(_, message)| message),
            Some(true) => Some(asked.yes.1),
            Some(false) | None => asked.no.1,
        }
    }
}

/// Keeps this frame's question off `board`, since its answer may depend on the stones.
pub(crate) fn keep_clear(ctx: &egui::Context, board: Rect) {
    let pass = ctx.cumulative_pass_nr();
    ctx.data_mut(|data| data.insert_temp(Id::unique("kept clear"), (pass, board)));
}

fn board_in_view(ctx: &egui::Context) -> Option<Rect> {
    let (pass, board) = ctx.data(|data| data.get_temp::<(u64, Rect)>(Id::unique("kept clear")))?;
    (pass == ctx.cumulative_pass_nr()).then_some(board)
}

/// As [`modal`], but over the panel beside `board` or under it, and only that is dimmed.
fn modal_beside(
    ctx: &egui::Context,
    name: &str,
    board: Rect,
    contents: impl FnOnce(&mut Ui),
) -> bool {
    let (id, all, edge) = (Id::unique(name).with("beside"), ctx.content_rect(), theme::edge(ctx));
    let left = board.right() + edge;
    let beside = all.with_min_x(left - edge / 2.0);
    let (dimmed, width, (corner, offset)) = match Form::of(ctx) {
        Form::Wide => (
            beside.with_min_y(theme::MENU_BAR_HEIGHT),
            theme::GOMOKU_PANEL_WIDTH,
            (Align2::LEFT_CENTER, [left, 0.0]),
        ),
        Form::Low => (beside, all.right() - edge - left, (Align2::LEFT_CENTER, [left, 0.0])),
        Form::Tall => (
            all.with_min_y(board.bottom() + edge / 2.0),
            all.width() - 2.0 * edge,
            (Align2::CENTER_BOTTOM, [0.0, -edge]),
        ),
    };
    let veil = ctx.layer_painter(LayerId::new(egui::Order::Middle, id.with("veil")));
    veil.rect_filled(dimmed, 0, theme::VEIL);
    let (frame, area) = (card_frame(ctx), egui::Modal::default_area(id).anchor(corner, offset));
    let width = width.min(WIDEST_BESIDE) - frame.total_margin().sum().x;
    let modal = egui::Modal::new(id).area(area).backdrop_color(Color32::TRANSPARENT);
    show_card(ctx, modal, frame, width, contents)
}

/// A card over the dimmed screen. Says whether Esc or a click outside dismissed it.
pub fn modal(ctx: &egui::Context, name: &str, width: f32, contents: impl FnOnce(&mut Ui)) -> bool {
    let frame = card_frame(ctx).inner_margin(if theme::is_compact(ctx) { 16 } else { 24 });
    let modal = egui::Modal::new(Id::unique(name)).backdrop_color(theme::VEIL);
    show_card(ctx, modal, frame, width, contents)
}

/// On a screen that is too small for it, the card is narrower, and scrolls.
fn show_card(
    ctx: &egui::Context,
    modal: egui::Modal,
    frame: Frame,
    width: f32,
    contents: impl FnOnce(&mut Ui),
) -> bool {
    let room = ctx.content_rect().shrink(theme::GAP).size() - frame.total_margin().sum();
    let shown = modal.frame(frame.shadow(theme::Palette::of(ctx).drop_shadow())).show(ctx, |ui| {
        ui.set_width(width.min(room.x));
        ScrollArea::vertical().max_height(room.y).min_scrolled_height(room.y).show(ui, contents);
    });
    shown.should_close()
}

/// The buttons at the foot of a dialog. Enter presses `yes` unless the focus is moved.
pub fn answers(ui: &mut Ui, yes: &str, no: Option<&str>) -> Option<bool> {
    answers_with_default(ui, yes, no, true)
}

fn answers_with_default(
    ui: &mut Ui,
    yes: &str,
    no: Option<&str>,
    enter_says: bool,
) -> Option<bool> {
    ui.add_space(theme::GAP);
    let row = egui::vec2(ui.available_width(), theme::control_height(ui));
    let buttons = |ui: &mut Ui| {
        let yes = ui.add(Button::new(yes).primary());
        let no = no.map(|no| ui.add(Button::new(no)));
        let focused_layer =
            ui.memory(|memory| memory.focused()).and_then(|id| ui.read_response(id));
        // After a Tab from the last button, nothing has the focus until the next frame.
        let is_on_its_way = ui.input(|input| input.key_pressed(Key::Tab));
        if !is_on_its_way && focused_layer.is_none_or(|focused| focused.layer_id != ui.layer_id()) {
            no.as_ref().filter(|_| !enter_says).unwrap_or(&yes).request_focus();
        }
        (yes.clicked() || no.is_some_and(|no| no.clicked())).then_some(yes.clicked())
    };
    ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Center), buttons).inner
}
