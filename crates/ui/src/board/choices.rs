//! The lists and menu items that the Gomoku screens share.

use egui::Ui;
use fourfive_gomoku::{NodeId, Record, Rule, Size};
use fourfive_store::BoardDesign;
use fourfive_text::{Describe, Text, tr};

use super::designs::design_name;
use crate::context::{Context, Sentence, View};
use crate::widgets::menu::option;

pub(crate) fn rule_choices(text: &Text) -> Vec<(Rule, String)> {
    Rule::ALL.iter().map(|&rule| (rule, rule.describe(text))).collect()
}

/// The usual sizes first, and then the rest.
pub(crate) fn size_choices() -> Vec<(Size, String)> {
    let others = (Size::MIN.lines()..=Size::MAX.lines())
        .filter_map(Size::new)
        .filter(|size| !Size::USUAL.contains(size));
    Size::USUAL.into_iter().chain(others).map(|size| (size, size.to_string())).collect()
}

/// How the board looks, in play and in study alike.
pub(crate) fn board_menu_items(ui: &mut Ui, view: &mut View) {
    for &design in BoardDesign::ALL {
        if option(ui, design_name(design, view.text), design == view.settings.gomoku.board) {
            view.change_settings(|settings| settings.gomoku.board = design);
        }
    }
    ui.separator();
    if option(ui, tr!(view.text, "move-numbers"), view.settings.gomoku.move_numbers) {
        view.change_settings(|settings| settings.gomoku.move_numbers ^= true);
    }
}

/// Puts the moves as far as `node` on the clipboard.
pub(crate) fn copy_moves(record: &Record, node: NodeId, cx: &mut Context) {
    match record.to_move_list(node) {
        Ok(list) => cx.copy(list, "moves-copied"),
        Err(fault) => {
            cx.notify(Sentence(tr!(cx.text, "cannot-copy", cause = fault.describe(&cx.text))))
        }
    }
}
