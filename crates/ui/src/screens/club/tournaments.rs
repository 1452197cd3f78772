//! Opening a tournament, and the list of one's own.

use egui::Ui;
use fourfive_protocol::club::{Lobby, Pool, Question, System, TournamentTerms};
use fourfive_protocol::{Door, Name, Stage};
use fourfive_text::{Describe, tr};

use super::{ClubScreen, ClubView, Message};
use crate::club::{rows, terms};
use crate::widgets::{
    Button, caption, card, choice, columns_or_rows, dropdown, list_item, text_field, warning,
};

const NARROWEST_CARD: f32 = 345.0;
const MINUTES: [u16; 6] = [10, 20, 30, 45, 60, 120];

/// The next tournament, as far as the settings do not hold it.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Plan {
    title: String,
    system: System,
    rounds: Option<u16>,
    minutes: u16,
    is_rated: bool,
}

impl Default for Plan {
    fn default() -> Self {
        let (title, rounds, is_rated) = Default::default();
        Self {
            title,
            system: System::Swiss,
            rounds,
            minutes: TournamentTerms::USUAL_MINUTES,
            is_rated,
        }
    }
}

pub(super) fn show(ui: &mut Ui, view: &mut ClubView, screen: &ClubScreen, lobby: &Lobby) {
    columns_or_rows(ui, 2, NARROWEST_CARD, |ui, column| {
        card(ui, |ui| if column == 0 { own(ui, view, lobby) } else { new(ui, view, screen, lobby) })
    });
}

fn own(ui: &mut Ui, view: &mut ClubView, lobby: &Lobby) {
    let text = view.text;
    ui.heading(tr!(text, "tournament-yours"));
    if lobby.tournaments.is_empty() {
        caption(ui, tr!(text, "tournament-none"));
    }
    for it in &lobby.tournaments {
        let open =
            Button::new(tr!(text, "tournament-table")).primary_if(it.stage != Stage::Finished);
        let details = rows::terms(it.terms.game, it.terms.rated, text);
        view.tell_if(
            list_item(ui, &text.tournament_title(&it.terms), &details, open),
            Message::Enter(it.key, Door::Tournament),
        );
    }
}

fn new(ui: &mut Ui, view: &mut ClubView, screen: &ClubScreen, lobby: &Lobby) {
    let (text, mut plan, game) =
        (view.text, screen.plan.clone(), terms::game(view.settings).with_a_clock());
    ui.heading(tr!(text, "tournament-new"));
    plan.title = text_field(ui, &tr!(text, "tournament-title"), &plan.title, Name::LONGEST)
        .unwrap_or(plan.title);
    let systems = Vec::from_iter(System::ALL.iter().map(|&system| (system, system.describe(text))));
    plan.system = choice(ui, plan.system, &systems).unwrap_or(plan.system);
    caption(ui, tr!(text, &format!("system-{}-about", plan.system.name())));
    match plan.system {
        System::Swiss => {
            let counts = (1..=11).map(|count| (Some(count), count.to_string()));
            let all = Vec::from_iter(
                [(None, tr!(text, "tournament-rounds-enough"))].into_iter().chain(counts),
            );
            plan.rounds =
                dropdown(ui, &tr!(text, "rounds"), plan.rounds, &all).unwrap_or(plan.rounds);
        }
        System::Arena => {
            let all = MINUTES.map(|count| (count, tr!(text, "club-minutes", count = count)));
            plan.minutes = dropdown(ui, &tr!(text, "tournament-length"), plan.minutes, &all)
                .unwrap_or(plan.minutes);
        }
        System::RoundRobin => {}
    }
    terms::game_choice(ui, view);
    terms::form(ui, view);
    let may_rate = lobby.name.is_some() && Pool::of(game).is_some();
    if may_rate {
        let kinds = [(false, tr!(text, "tournament-for-all")), (true, tr!(text, "club-rated"))];
        plan.is_rated = choice(ui, plan.is_rated, &kinds).unwrap_or(plan.is_rated);
    }
    let (rated, title) = (may_rate && plan.is_rated, Name::new(&plan.title));
    caption(ui, rows::terms(game, rated, text));
    let question = title.map(|title| {
        Question::CreateTournament(TournamentTerms {
            game,
            system: plan.system,
            title,
            players: None,
            rounds: plan.rounds.filter(|_| plan.system == System::Swiss),
            minutes: (plan.system == System::Arena).then_some(plan.minutes),
            rated,
        })
    });
    let question = question.inspect_err(|fault| _ = warning(ui, fault.describe(text))).ok();
    let is_ready = question.is_some() && screen.line.as_ref().is_some_and(|line| !line.is_busy());
    let is_clicked = ui
        .add_enabled(is_ready, Button::new(tr!(text, "tournament-open")).wide().primary())
        .clicked();
    view.messages.extend(question.filter(|_| is_clicked).map(Message::Ask));
    view.tell_if(plan != screen.plan, Message::Plan(plan));
}
