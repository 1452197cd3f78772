//! The panel beside the study board: where we are, the tools, the moves and the comment.

use egui::{Rect, ScrollArea, Sense, Ui, vec2};
use fourfive_gomoku::{Mark, Side};
use fourfive_text::{Describe, tr};

use super::request::{Tab, Tool};
use super::{
    Editor, Message, Request, StudyScreen, StudyView, comment, engine_tab, explorer_tab, info,
    move_list, tree_view,
};
use crate::board::status;
use crate::theme::{self, GAP};
use crate::widgets::{Button, Icon, button_grid, choice, one_line, panel_card, within};

/// The comment's share of the panel's height.
const COMMENT_SHARE: f32 = 0.14;
const COMPACT_TABS_HEIGHT: f32 = 380.0;
const COMPACT_COMMENT_HEIGHT: f32 = 130.0;

pub(super) fn show(ui: &mut Ui, view: &mut StudyView, screen: &StudyScreen) {
    let editor = &screen.editor;
    if theme::is_compact(ui) {
        let column = ScrollArea::vertical().id_salt("study").auto_shrink(false);
        return column.show(ui, |ui| compact(ui, view, screen)).inner;
    }
    let all = ui.max_rect();
    headline(ui, view, editor);
    tools(ui, view, editor);

    // From the bottom up, so that the buttons keep their places whatever the status says.
    let (rest, play_on) = ui
        .available_rect_before_wrap()
        .split_top_bottom_at_y(all.bottom() - theme::control_height(ui));
    let take_bottom = |rect: Rect, height: f32| {
        rect.with_max_y(rect.bottom() - GAP).split_top_bottom_at_y(rect.bottom() - GAP - height)
    };
    let (rest, comment_box) = take_bottom(
        rest,
        if editor.tab().has_figures() {
            theme::control_height(ui) + 2.0
        } else {
            all.height() * COMMENT_SHARE
        },
    );
    let (rest, steps) = take_bottom(rest, theme::control_height(ui));
    within(ui, rest.with_max_y(rest.bottom() - GAP), |ui| {
        panel_card(ui, |ui| tabs(ui, view, screen))
    });
    within(ui, steps, |ui| stepping(ui, view, editor));
    within(ui, comment_box, |ui| comment::show(ui, view, editor));
    within(ui, play_on, |ui| ways_on(ui, view, editor));
}

/// One column that scrolls, with the steps first.
fn compact(ui: &mut Ui, view: &mut StudyView, screen: &StudyScreen) {
    let editor = &screen.editor;
    let boxed = |ui: &mut Ui, height, contents: &mut dyn FnMut(&mut Ui)| {
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
        within(ui, rect, contents);
    };
    stepping(ui, view, editor);
    if editor.tab().has_figures() {
        ui.push_id("figures", |ui| panel_card(ui, |ui| tabs(ui, view, screen)));
        headline(ui, view, editor);
    } else {
        headline(ui, view, editor);
        boxed(ui, COMPACT_TABS_HEIGHT, &mut |ui| panel_card(ui, |ui| tabs(ui, view, screen)));
    }
    tools(ui, view, editor);
    boxed(ui, COMPACT_COMMENT_HEIGHT, &mut |ui| comment::show(ui, view, editor));
    ways_on(ui, view, editor);
}

fn headline(ui: &mut Ui, view: &mut StudyView, editor: &Editor) {
    let text = view.text;
    status::card(ui, view, editor.game(), None, |ui, _| {
        if !status::feedback(ui, text, editor.pointing(), editor.remark()) {
            one_line(ui, info::headline(editor, text));
        }
    });
}

fn ways_on(ui: &mut Ui, view: &mut StudyView, editor: &Editor) {
    let (text, can_play) = (view.text, editor.game().position().outcome().is_none());
    ui.horizontal(|ui| {
        view.tell_if(ui.add(Button::new(tr!(text, "review"))).clicked(), Message::Review);
        let play_on = ui.add_enabled(can_play, Button::new(tr!(text, "play-on")).wide());
        view.tell_if(play_on.clicked(), Message::PlayOn { is_against_computer: false });
    });
}

fn tools(ui: &mut Ui, view: &mut StudyView, editor: &Editor) {
    let text = view.text;
    let tools = [
        (Tool::Play, Icon::Stones, "tool-play"),
        (Tool::SetUp(Some(Side::Black)), Icon::Stone(Side::Black), "tool-black"),
        (Tool::SetUp(Some(Side::White)), Icon::Stone(Side::White), "tool-white"),
        (Tool::SetUp(None), Icon::Eraser, "tool-erase"),
        (Tool::Mark(Mark::Circle), Icon::Circle, "tool-circle"),
        (Tool::Mark(Mark::Square), Icon::Square, "tool-square"),
        (Tool::Mark(Mark::Triangle), Icon::Triangle, "tool-triangle"),
        (Tool::Mark(Mark::Cross), Icon::Cross, "tool-cross"),
        (Tool::Letter, Icon::Letter, "tool-letter"),
    ];
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        let per_line =
            if theme::target(ui, 0.0) > 0.0 { tools.len().div_ceil(2) } else { tools.len() };
        let buttons = tools.map(|(tool, icon, id)| {
            let button =
                Button::new(tr!(text, id)).icon(icon).quiet().chosen(tool == *editor.tool());
            (button, Some(Message::Edit(Request::Tool(tool))))
        });
        view.messages.extend(button_grid(ui, per_line, buttons));
    });
    if matches!(editor.tool(), Tool::SetUp(_)) {
        let sides =
            Side::BOTH.map(|side| (side, tr!(text, "moves-next", side = side.describe(text))));
        let turn = choice(ui, editor.game().position().turn(), &sides);
        view.messages.extend(turn.map(|side| Message::Edit(Request::Turn(side))));
    }
}

fn tabs(ui: &mut Ui, view: &mut StudyView, screen: &StudyScreen) {
    let editor = &screen.editor;
    let tabs = [
        (Tab::Moves, "tab-moves"),
        (Tab::Tree, "tab-tree"),
        (Tab::Explorer, "tab-explorer"),
        (Tab::Engine, "tab-engine"),
        (Tab::Info, "tab-info"),
    ];
    let tab = choice(ui, editor.tab(), &tabs.map(|(tab, id)| (tab, tr!(view.text, id))));
    view.messages.extend(tab.map(|tab| Message::Edit(Request::Tab(tab))));
    if editor.tab() != Tab::Info {
        info::decisions(ui, editor, &editor.decisions_here(), view.text);
    }
    let elsewhere = editor.joins().elsewhere.len();
    if elsewhere > 0 && matches!(editor.tab(), Tab::Moves | Tab::Tree) {
        let button =
            Button::new(tr!(view.text, "join-elsewhere", count = elsewhere)).quiet().wide();
        view.tell_if(ui.add(button).clicked(), Message::Edit(Request::Elsewhere));
    }
    match editor.tab() {
        Tab::Moves => move_list::show(ui, view, editor),
        Tab::Tree => tree_view::show(ui, view, editor),
        Tab::Explorer => scrolling(ui, "explorer", |ui| {
            explorer_tab::show(ui, view, editor.game(), &screen.explorer)
        }),
        Tab::Engine => scrolling(ui, "analysis", |ui| {
            engine_tab::show(ui, view, editor.game().position(), &screen.analysis)
        }),
        Tab::Info => {
            _ = ScrollArea::vertical()
                .id_salt("info")
                .auto_shrink(false)
                .show(ui, |ui| info::show(ui, view, editor))
        }
    }
}

/// On a small screen the whole column scrolls, and a second area within it would trap the finger.
fn scrolling(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui)) {
    match theme::is_compact(ui) {
        true => _ = ui.push_id(name, contents),
        false => _ = ScrollArea::vertical().id_salt(name).auto_shrink(false).show(ui, contents),
    }
}

fn stepping(ui: &mut Ui, view: &mut StudyView, editor: &Editor) {
    let (_, depth) = editor.line();
    let buttons = [
        (isize::MIN, Icon::First, "step-first"),
        (-1, Icon::Previous, "step-back"),
        (1, Icon::Next, "step-on"),
        (isize::MAX, Icon::Last, "step-last"),
    ];
    ui.columns(buttons.len(), |columns| {
        for (ui, (steps, icon, id)) in columns.iter_mut().zip(buttons) {
            let can_step = if steps < 0 { depth > 0 } else { editor.can_step_on() };
            let clicked = ui
                .add_enabled(can_step, Button::new(tr!(view.text, id)).icon(icon).wide())
                .clicked();
            view.tell_if(clicked, Message::Edit(Request::Step(steps)));
        }
    });
}
