//! The menus of the study board.

use eframe::egui::{Ui, ViewportCommand};
use fourfive_gomoku::{NodeId, Symmetry};
use fourfive_store::Format;
use fourfive_text::tr;

use super::{Controller, Request};
use crate::command::Command;
use crate::dialog::Dialog;
use crate::gomoku::board_menu_items;
use crate::menu_bar::{open_item, quit_item};
use crate::view::View;
use crate::widgets::menu::{item, menu};

pub(crate) fn menus(ui: &mut Ui, view: &mut View, controller: &Controller) {
    let text = view.text;
    menu(ui, tr!(text, "menu-file"), |ui| {
        view.send_if(item(ui, tr!(text, "study-new"), true), Command::NewStudy);
        open_item(ui, view);
        ui.separator();
        for format in [Format::Sgf, Format::Psq, Format::List, Format::Svg, Format::Png] {
            view.send_if(
                item(ui, tr!(text, &format!("save-{}", format.extension())), true),
                Command::SaveStudy(format),
            );
        }
        ui.separator();
        view.send_if(
            item(
                ui,
                tr!(text, "play-on-computer"),
                controller.game().position().outcome().is_none(),
            ),
            Command::PlayOn { is_against_computer: true },
        );
        quit_item(ui, view);
    });
    menu(ui, tr!(text, "menu-edit"), |ui| {
        view.send_if(item(ui, tr!(text, "copy-moves"), true), Command::CopyMoves);
        if item(ui, tr!(text, "paste-record"), true) {
            ui.send_viewport_cmd(ViewportCommand::RequestPaste);
        }
        ui.separator();
        let (record, node) = (controller.record(), controller.node());
        let is_variation = record.main_line(NodeId::ROOT).all(|on_main_line| on_main_line != node);
        let delete = Dialog::confirm(text, "confirm-delete-line", Command::Study(Request::Delete))
            .for_good();
        view.send_if(
            item(ui, tr!(text, "pass"), controller.game().position().outcome().is_none()),
            Command::Study(Request::Pass),
        );
        view.send_if(
            item(ui, tr!(text, "promote-line"), is_variation),
            Command::Study(Request::Promote),
        );
        view.send_if(
            item(ui, tr!(text, "delete-line"), node != NodeId::ROOT),
            Command::Show(delete),
        );
    });
    menu(ui, tr!(text, "menu-board"), |ui| {
        for (symmetry, id) in
            [(Symmetry::TURN, "rotate"), (Symmetry::MIRROR, "mirror"), (Symmetry::FLIP, "flip")]
        {
            view.send_if(
                item(ui, tr!(text, id), true),
                Command::Study(Request::Transform(symmetry)),
            );
        }
        ui.separator();
        board_menu_items(ui, view);
    });
}
