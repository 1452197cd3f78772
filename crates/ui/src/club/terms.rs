//! What is played with other people, be it in a room, a challenge or a tournament. It is in the
//! settings, so it remembers itself.

use egui::Ui;
use fourfive_blocks::Mode;
use fourfive_gomoku::Contest;
use fourfive_protocol::{BlocksTerms, GameTerms, GomokuTerms};
use fourfive_store::{RoomGame, Settings};
use fourfive_text::tr;

use crate::board::terms_form;
use crate::context::View;
use crate::widgets::{choice, dropdown};

pub(crate) fn game(settings: &Settings) -> GameTerms {
    let blocks = |mode| {
        let setup = settings.blocks.setup(mode, 0);
        GameTerms::Blocks(BlocksTerms { mode, goal: setup.goal, rules: setup.rules() })
    };
    match settings.network.game {
        RoomGame::Gomoku => {
            GameTerms::Gomoku(GomokuTerms::of(Contest::new(settings.gomoku.terms()).terms()))
        }
        RoomGame::Versus => blocks(Mode::Versus),
        RoomGame::Sprint => blocks(Mode::Sprint),
    }
}

pub(crate) fn game_choice(ui: &mut Ui, view: &mut View) {
    let games = [
        (RoomGame::Gomoku, "gomoku"),
        (RoomGame::Versus, "room-versus"),
        (RoomGame::Sprint, "room-sprint"),
    ];
    if let Some(game) =
        choice(ui, view.settings.network.game, &games.map(|(game, id)| (game, tr!(view.text, id))))
    {
        view.change_settings(|settings| settings.network.game = game);
    }
}

/// The rule and the clocks of Gomoku, or the goal and the rules of Blocks.
pub(crate) fn form(ui: &mut Ui, view: &mut View) {
    let BlocksTerms { mode, goal, .. } = match game(view.settings) {
        GameTerms::Gomoku(own) => {
            return terms_form::show(ui, view, &own.between(Default::default()));
        }
        GameTerms::Blocks(terms) => terms,
    };
    let (id, mut goals) = match mode {
        Mode::Versus => ("goal-rounds", vec![1, 2, 3, 5]),
        _ => ("goal-lines", vec![20, 40, 100]),
    };
    goals.extend(Some(goal).filter(|goal| !goals.contains(goal)));
    let goals =
        Vec::from_iter(goals.into_iter().map(|count| (count, tr!(view.text, id, count = count))));
    if let Some(goal) = dropdown(ui, &tr!(view.text, "room-goal"), goal, &goals) {
        view.change_settings(|settings| settings.blocks.set_goal(mode, goal));
    }
    crate::well::rules_choice(ui, view, mode);
}
