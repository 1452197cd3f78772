//! An account at a club: its ratings over time, its best runs, and its games.

use std::time::Duration;

use egui::Ui;
use fourfive_protocol::club::{Answer, Denial, Profile, Question};
use fourfive_protocol::{Address, Key, Name};
use fourfive_store::local_time;
use fourfive_text::{Describe, Text, tr};
use jiff::Timestamp;

use crate::club::{Line, rows};
use crate::context::{Context, ScreenView};
use crate::screen::{Presence, Screen};
use crate::theme::{self, Palette};
use crate::widgets::{
    Button, Series, announce, caption, card, chart, columns_or_rows, label, list_item, page,
};

const NARROWEST_CARD: f32 = 345.0;
const CHART_HEIGHT: f32 = 110.0;

type ProfileView<'a> = ScreenView<'a, Message>;

enum Message {
    Ask(Question),
    /// That game, from that seat.
    Review(Key, usize),
}

pub(crate) struct ProfileScreen {
    line: Line,
    name: Name,
    profile: Option<Result<Profile, Denial>>,
}

impl ProfileScreen {
    pub(crate) fn new(server: Address, name: Name, cx: &mut Context) -> Self {
        Self { line: Line::new(server, cx), name, profile: None }
    }

    fn page_from(&self, from: usize) -> Question {
        Question::Profile { name: self.name.clone(), from }
    }

    fn draw(&self, ui: &mut Ui, view: &mut ProfileView) {
        let text = view.text;
        let is_bot = matches!(&self.profile, Some(Ok(profile)) if profile.player.bot);
        label(
            ui,
            text.marked(self.name.as_str().into(), is_bot),
            theme::bold(theme::TITLE),
            Palette::of(ui).text,
        );
        match (&self.profile, &self.line.failure) {
            (Some(Ok(profile)), _) => columns_or_rows(ui, 2, NARROWEST_CARD, |ui, column| {
                card(ui, |ui| {
                    if column == 0 {
                        self.figures(ui, view, profile)
                    } else {
                        self.games(ui, view, profile)
                    }
                })
            }),
            (Some(Err(denial)), _) => announce(&ui.label(denial.describe(text))),
            (None, Some(failure)) => announce(&ui.label(failure.describe(text))),
            (None, None) => _ = caption(ui, tr!(text, "room-connecting")),
        }
    }

    fn figures(&self, ui: &mut Ui, view: &mut ProfileView, profile: &Profile) {
        let text = view.text;
        if profile.ratings.is_empty() {
            caption(ui, tr!(text, "profile-unrated"));
        }
        for it in &profile.ratings {
            ui.heading(format!("{} {}", it.pool.describe(text), it.rating.describe(text)));
            let since = it.history.first().map(|&(at, _)| when(at)).unwrap_or_default();
            caption(ui, tr!(text, "profile-games-since", count = it.games, date = since));
            // By game and not by date, or an evening's games would be one upright stroke.
            let points = Vec::from_iter(
                (0..).zip(&it.history).map(|(index, &(_, value))| (index as f32, value as f32)),
            );
            if points.len() > 1 {
                ui.push_id(it.pool.name(), |ui| {
                    chart(ui, CHART_HEIGHT, &[Series { name: String::new(), points }], |value| {
                        format!("{value:.0}")
                    })
                });
            }
        }
        for &(course, result) in &profile.runs {
            let (title, watch) = (
                format!("{} {}", course.mode().describe(text), rows::result(course, result)),
                tr!(text, "club-watch"),
            );
            let question = Question::Run { course, name: self.name.clone() };
            view.tell_if(
                list_item(ui, &title, &tr!(text, "profile-best-run"), Button::new(watch)),
                Message::Ask(question),
            );
        }
    }

    fn games(&self, ui: &mut Ui, view: &mut ProfileView, profile: &Profile) {
        let text = view.text;
        ui.heading(tr!(text, "column-games"));
        if profile.games.is_empty() {
            caption(ui, tr!(text, "profile-no-games"));
        }
        for game in &profile.games {
            let seat =
                usize::from(game.players[1].account && game.players[1].name == profile.player.name);
            let outcome = match game.score.map(|score| [score[seat], score[1 - seat]]) {
                Some([2, _]) => "profile-won",
                Some([_, 2]) => "profile-lost",
                _ => "profile-drew",
            };
            let title = tr!(text, outcome, name = game.players[1 - seat].describe(text));
            let details =
                format!("{} · {}", when(game.at), rows::terms(game.game, game.rated, text));
            view.tell_if(
                list_item(ui, &title, &details, Button::new(tr!(text, "review"))),
                Message::Review(game.id, seat),
            );
        }
        if let Some(from) = profile.next {
            let more = ui
                .add_enabled(!self.line.is_busy(), Button::new(tr!(text, "profile-older")).wide());
            view.tell_if(more.clicked(), Message::Ask(self.page_from(from)));
        }
    }
}

fn when(seconds: u64) -> String {
    Timestamp::from_second(seconds as i64).map(local_time).unwrap_or_default()
}

impl Screen for ProfileScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        for message in
            cx.draw_for(|view| page(ui, "profile", theme::PAGE_WIDTH, |ui| self.draw(ui, view)))
        {
            match message {
                Message::Ask(question) => self.line.ask(question),
                Message::Review(game, seat) => self.line.review(game, seat),
            }
        }
    }

    fn update(&mut self, presence: Presence, cx: &mut Context) {
        let is_wanted = self.profile.is_none() && presence != Presence::Behind;
        self.line.set_poll(is_wanted.then(|| (self.page_from(0), Duration::from_secs(3))));
        for (_, answer) in self.line.update(cx) {
            match (answer, &mut self.profile) {
                (Answer::Profile(more), Some(Ok(profile))) => {
                    let is_new = |game: &&_| !profile.games.contains(game);
                    let games = Vec::from_iter(more.games.iter().filter(is_new).cloned());
                    profile.games.extend(games);
                    profile.next = more.next;
                }
                (Answer::Profile(profile), own) => *own = Some(Ok(*profile)),
                (Answer::Denied(denial), own @ None) => *own = Some(Err(denial)),
                (Answer::Denied(denial), _) => Line::refuse(&denial, cx),
                _ => {}
            }
        }
    }

    fn wake_at(&self) -> Option<Duration> {
        self.line.wake_at()
    }

    fn subject(&self, text: &Text) -> Option<String> {
        Some(tr!(text, "profile"))
    }
}
