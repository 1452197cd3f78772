//! The menus of the study board.

use egui::{Ui, ViewportCommand};
use fourfive_gomoku::{Move, NodeId, Side, Symmetry};
use fourfive_store::Format;
use fourfive_text::{Describe, tr};

use super::{Editor, Message, Request, StudyView};
use crate::board::board_menu_items;
use crate::menu_items::{open_item, quit_item};
use crate::route::Route;
use crate::widgets::menu::{item, menu, option};

pub(super) fn show(ui: &mut Ui, view: &mut StudyView, editor: &Editor) {
    let text = view.text;
    menu(ui, tr!(text, "menu-file"), |ui| {
        view.tell_if(item(ui, tr!(text, "study-new"), true), Message::New);
        open_item(ui, view);
        view.tell_if(item(ui, tr!(text, "merge-record"), true), Message::Merge);
        view.send_if(item(ui, tr!(text, "library"), true), Route::Library(None));
        ui.separator();
        view.tell_if(item(ui, tr!(text, "save"), true), Message::Save);
        for format in
            [Format::Sgf, Format::RenLib, Format::Psq, Format::List, Format::Svg, Format::Png]
        {
            view.tell_if(
                item(ui, tr!(text, &format!("save-{}", format.extension())), true),
                Message::SaveAs(format),
            );
        }
        ui.separator();
        view.tell_if(
            item(ui, tr!(text, "play-on-computer"), editor.game().position().outcome().is_none()),
            Message::PlayOn { is_against_computer: true },
        );
        quit_item(ui, view);
    });
    menu(ui, tr!(text, "menu-edit"), |ui| {
        let stack = editor.undo_stack();
        view.tell_if(
            item(ui, tr!(text, "control-undo"), stack.can_undo()),
            Message::Edit(Request::Undo),
        );
        view.tell_if(
            item(ui, tr!(text, "control-redo"), stack.can_redo()),
            Message::Edit(Request::Redo),
        );
        ui.separator();
        view.tell_if(item(ui, tr!(text, "copy-moves"), true), Message::CopyMoves);
        if item(ui, tr!(text, "paste-record"), true) {
            ui.send_viewport_cmd(ViewportCommand::RequestPaste);
        }
        ui.separator();
        let (record, node) = (editor.record(), editor.node());
        let is_variation = record.main_line(NodeId::ROOT).all(|on_main_line| on_main_line != node);
        view.tell_if(
            item(ui, tr!(text, "pass"), editor.game().position().outcome().is_none()),
            Message::Edit(Request::Play(Move::Pass)),
        );
        view.tell_if(
            item(ui, tr!(text, "promote-line"), is_variation),
            Message::Edit(Request::Promote),
        );
        view.tell_if(
            item(ui, tr!(text, "delete-line"), node != NodeId::ROOT),
            Message::AskToDelete,
        );
    });
    menu(ui, tr!(text, "menu-board"), |ui| {
        for (symmetry, id) in
            [(Symmetry::TURN, "rotate"), (Symmetry::MIRROR, "mirror"), (Symmetry::FLIP, "flip")]
        {
            view.tell_if(
                item(ui, tr!(text, id), true),
                Message::Edit(Request::Transform(symmetry)),
            );
        }
        ui.separator();
        let is_joined = editor.is_joined();
        view.tell_if(
            option(ui, tr!(text, "join-transpositions"), is_joined),
            Message::Edit(Request::Join(!is_joined)),
        );
        board_menu_items(ui, view);
    });
    menu(ui, tr!(text, "menu-train"), |ui| {
        for (id, with_variations) in [("repertoire-add-line", false), ("repertoire-add-tree", true)]
        {
            for side in Side::BOTH {
                let name = tr!(text, id, side = side.describe(text));
                view.tell_if(item(ui, name, true), Message::Learn { side, with_variations });
            }
        }
        ui.separator();
        view.send_if(
            item(ui, tr!(text, "repertoire-train"), true),
            Route::Recall { is_early: false },
        );
        let has_moves = editor.line().0.last().is_some_and(|&(_, moves)| moves > 1);
        view.tell_if(item(ui, tr!(text, "guess"), has_moves), Message::Guess);
    });
}
