//! Finding a game: quick pairing, one's own games, challenges, and games to watch.

use std::time::Duration;

use egui::Ui;
use fourfive_blocks::Agent;
use fourfive_protocol::club::{Lobby, Pool, Question, Seeking};
use fourfive_protocol::{Door, GameTerms, GomokuTerms};
use fourfive_text::{Describe, clock_face, tr};

use super::{ClubScreen, ClubView, Message};
use crate::club::{rows, terms};
use crate::widgets::{
    Button, announce, button_grid, caption, card, choice, columns_or_rows, dropdown, list_item,
};

const NARROWEST_CARD: f32 = 345.0;
const DAYS: [u8; 5] = [0, 1, 3, 7, 14];

pub(super) fn show(ui: &mut Ui, view: &mut ClubView, screen: &ClubScreen, lobby: &Lobby) {
    columns_or_rows(ui, 2, NARROWEST_CARD, |ui, column| {
        ui.vertical(|ui| {
            if column == 0 {
                ui.push_id("quick", |ui| {
                    card(ui, |ui| match lobby.seeking {
                        Some(seeking) => waiting(ui, view, seeking),
                        None => quick_pairing(ui, view, lobby),
                    })
                });
                if !lobby.games.is_empty() {
                    ui.push_id("own", |ui| card(ui, |ui| own_games(ui, view, screen, lobby)));
                }
            } else {
                ui.push_id("challenges", |ui| {
                    card(ui, |ui| match screen.draft {
                        Some(days) => new_challenge(ui, view, lobby, days),
                        None => challenges(ui, view, lobby),
                    })
                });
                ui.push_id("watch", |ui| card(ui, |ui| to_watch(ui, view, lobby)));
            }
        });
    });
}

/// Returns the choice. A guest has none.
fn rated_choice(ui: &mut Ui, view: &mut ClubView, lobby: &Lobby) -> bool {
    let (text, is_rated) = (view.text, view.settings.network.rated);
    if lobby.name.is_none() {
        caption(ui, tr!(text, "club-guest-about"));
    } else if let Some(rated) =
        choice(ui, is_rated, &[(true, tr!(text, "club-rated")), (false, tr!(text, "club-casual"))])
    {
        view.change_settings(|settings| settings.network.rated = rated);
    }
    is_rated && lobby.name.is_some()
}

fn quick_pairing(ui: &mut Ui, view: &mut ClubView, lobby: &Lobby) {
    let text = view.text;
    ui.heading(tr!(text, "club-quick"));
    let rated = rated_choice(ui, view, lobby);
    let button = |&pool: &Pool| {
        (
            Button::new(pool.describe(text)).primary(),
            Some(Message::Ask(Question::Seek { pool, rated, bot: false })),
        )
    };
    let (gomoku, blocks) = Pool::ALL.split_at(Pool::ALL.len() - 2);
    caption(ui, tr!(text, "club-quick-gomoku"));
    view.messages.extend(button_grid(ui, 2, gomoku.iter().map(button)));
    caption(ui, tr!(text, "club-quick-blocks"));
    view.messages.extend(button_grid(ui, 2, blocks.iter().map(button)));
}

fn waiting(ui: &mut Ui, view: &mut ClubView, Seeking { id, pool, waited, computer, .. }: Seeking) {
    let text = view.text;
    announce(&ui.heading(tr!(text, "club-seeking")));
    caption(
        ui,
        format!(
            "{} · {}",
            clock_face(Duration::from_secs(waited)),
            pool.usual_terms().describe(text)
        ),
    );
    view.tell_if(
        ui.add(Button::new(tr!(text, "cancel")).wide()).clicked(),
        Message::Ask(Question::Withdraw(id)),
    );
    if let Some(level) = computer {
        announce(&ui.label(tr!(text, "club-nobody-yet")));
        let offer =
            Button::new(tr!(text, "club-play-bot", name = Agent::Computer(level).describe(text)));
        view.tell_if(ui.add(offer.wide().primary()).clicked(), Message::PlayComputer(pool, level));
    }
}

fn own_games(ui: &mut Ui, view: &mut ClubView, screen: &ClubScreen, lobby: &Lobby) {
    let text = view.text;
    ui.heading(tr!(text, "club-your-games"));
    for (game, (key, seat)) in lobby.games.iter().filter_map(|game| Some((game, game.own?))) {
        let is_due = game.deadline.is_none_or(|deadline| deadline.seat == seat);
        let turn = game.deadline.map(|deadline| {
            let left = text.slow_time_left(deadline.at.saturating_sub(screen.today));
            format!(
                "{} · {left}\n",
                tr!(text, if is_due { "club-your-turn" } else { "club-their-turn" })
            )
        });
        let details = turn.unwrap_or_default() + &rows::terms(game.game, game.rated, text);
        let open = Button::new(tr!(text, "continue")).primary_if(is_due);
        view.tell_if(
            list_item(ui, &game.players[1 - seat.min(1)].describe(text), &details, open),
            Message::Enter(key, Door::Room),
        );
    }
}

fn challenges(ui: &mut Ui, view: &mut ClubView, lobby: &Lobby) {
    let text = view.text;
    ui.heading(tr!(text, "club-challenges"));
    view.tell_if(
        ui.add(Button::new(tr!(text, "club-new-challenge")).wide()).clicked(),
        Message::Draft(Some(0)),
    );
    if lobby.challenges.is_empty() {
        caption(ui, tr!(text, "club-no-challenges"));
    }
    for it in &lobby.challenges {
        let (title, button, question) = match it.own {
            true => (tr!(text, "club-your-challenge"), "club-withdraw", Question::Withdraw(it.id)),
            false => (it.player.describe(text), "club-accept", Question::Accept(it.id)),
        };
        // By its own id, so that a list that moves gives no click to its neighbour.
        let item = |ui: &mut Ui| {
            list_item(
                ui,
                &title,
                &rows::terms(it.game, it.rated, text),
                Button::new(tr!(text, button)),
            )
        };
        view.tell_if(ui.push_id(it.id, item).inner, Message::Ask(question));
    }
}

fn new_challenge(ui: &mut Ui, view: &mut ClubView, lobby: &Lobby, days: u8) {
    let (text, mut game) = (view.text, terms::game(view.settings));
    ui.heading(tr!(text, "club-challenges"));
    terms::game_choice(ui, view);
    terms::form(ui, view);
    if let GameTerms::Gomoku(own) = &mut game {
        let name = |count| {
            if count == 0 {
                tr!(text, "club-live")
            } else {
                tr!(text, "days-a-move", count = count)
            }
        };
        view.messages.extend(
            dropdown(ui, &tr!(text, "club-pace"), days, &DAYS.map(|it| (it, name(it))))
                .map(|it| Message::Draft(Some(it))),
        );
        *own = if days > 0 { GomokuTerms { days, seconds: 0, increment: 0, ..*own } } else { *own };
    }
    let (game, rated) =
        (game.with_a_clock(), Pool::of(game).is_some() && rated_choice(ui, view, lobby));
    caption(ui, rows::terms(game, rated, text));
    let buttons = [
        (Button::new(tr!(text, "cancel")), Some(Message::Draft(None))),
        (
            Button::new(tr!(text, "club-offer")).primary(),
            Some(Message::Ask(Question::Challenge { game, rated })),
        ),
    ];
    view.messages.extend(button_grid(ui, 2, buttons));
}

fn to_watch(ui: &mut Ui, view: &mut ClubView, lobby: &Lobby) {
    let text = view.text;
    ui.heading(tr!(text, "club-being-played"));
    if lobby.watch.is_empty() {
        caption(ui, tr!(text, "club-none-played"));
    }
    for game in &lobby.watch {
        let (title, details) =
            (rows::pairing(&game.players, text), rows::terms(game.game, game.rated, text));
        let item =
            |ui: &mut Ui| list_item(ui, &title, &details, Button::new(tr!(text, "club-watch")));
        view.tell_if(ui.push_id(game.id, item).inner, Message::Enter(game.id, Door::Watch));
    }
}
