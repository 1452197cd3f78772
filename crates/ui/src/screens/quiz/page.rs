//! The board of a quiz, and the panel with its question and its verdict.

use egui::{ProgressBar, ScrollArea, Ui};
use fourfive_gomoku::{Point, Side};
use fourfive_text::{Describe, Text, percent, tr};

use super::guess::{self, Guess};
use super::recall::{self, Recall};
use super::{Message, Quiz, QuizScreen, QuizView};
use crate::board::board_view::{self, Advice, Correction, Scene};
use crate::board::{Remark, split, status};
use crate::games::next_due;
use crate::route::{Command, Route};
use crate::theme::{self, GAP, Palette};
use crate::widgets::{Button, announce, caption, choice, panel_card, verdict, within};

/// `now` is in seconds since 1970.
pub(super) fn show(ui: &mut Ui, view: &mut QuizView, screen: &QuizScreen, now: i64) {
    let ((board, panel), game) = (split(ui), screen.quiz.game());
    let (side, forbidden) = (game.position().turn(), game.position().forbidden_points());
    let correction = |(played, better)| {
        Advice::Correction(Correction { side, played, better, line: &[], rows: &[] })
    };
    let scene = Scene {
        takes_clicks: screen.quiz.is_asking(),
        ghost: Some(side),
        cursor: screen.pointing.cursor(),
        forbidden: &forbidden,
        foul: screen.remark.as_ref().and_then(Remark::foul),
        advice: tried_and_wanted(&screen.quiz).map_or(Advice::None, correction),
        placed_at: screen.hit_at,
        ..Scene::still(game)
    };
    let clicked = board_view::show(ui, view, board, &scene);
    view.messages.extend(clicked.map(Message::Click));
    within(ui, panel, |ui| {
        ScrollArea::vertical().id_salt("quiz").auto_shrink(false).show(ui, |ui| {
            if !theme::is_compact(ui) {
                status::card(ui, view, game, None, |_, _| {});
            }
            panel_card(ui, |ui| {
                status::feedback(ui, view.text, &screen.pointing, screen.remark.as_ref());
                match &screen.quiz {
                    Quiz::Recall(recall) => recall_card(ui, view, recall, now),
                    Quiz::Guess(guess) => guess_card(ui, view.text, guess),
                }
            });
            ui.push_id("buttons", |ui| buttons(ui, view, screen));
        });
    });
}

/// After a wrong answer.
fn tried_and_wanted(quiz: &Quiz) -> Option<(Option<Point>, Option<Point>)> {
    match quiz {
        Quiz::Recall(recall) => match recall.verdict? {
            recall::Verdict::Right => None,
            recall::Verdict::Wrong(tried) => Some((tried, recall.card()?.answers.first().copied())),
        },
        Quiz::Guess(guess) => match guess.verdict? {
            guess::Verdict::Same => None,
            guess::Verdict::Other(tried, _) => Some((Some(tried), guess.wanted())),
            guess::Verdict::Shown => Some((None, guess.wanted())),
        },
    }
}

fn recall_card(ui: &mut Ui, view: &mut QuizView, recall: &Recall, now: i64) {
    let (text, Some(left)) = (view.text, recall.left()) else { return };
    let Some(card) = recall.card() else {
        let repertoire = view.library.repertoire.as_ref().filter(|it| it.card_count() > 0);
        if recall.count > 0 {
            verdict(ui, tr!(text, "recall-done", count = recall.count, slips = recall.slips), true);
        }
        ui.label(
            repertoire.map_or_else(|| tr!(text, "repertoire-empty"), |it| next_due(it, now, text)),
        );
        return;
    };
    let answers = Vec::from_iter(card.answers.iter().map(Point::to_string)).join(", ");
    match recall.verdict {
        None => announce(&ui.label(tr!(
            text,
            "recall-ask",
            side = card.game.position().turn().describe(text)
        ))),
        Some(recall::Verdict::Right) => _ = verdict(ui, tr!(text, "recall-right"), true),
        Some(recall::Verdict::Wrong(_)) => {
            _ = verdict(ui, tr!(text, "recall-wrong", moves = answers), false)
        }
    }
    let done = (recall.count - left) as f32 / recall.count as f32;
    ui.add(ProgressBar::new(done).desired_height(GAP).fill(Palette::of(ui).accent));
    caption(ui, tr!(text, "recall-left", count = left));
}

fn guess_card(ui: &mut Ui, text: &Text, guess: &Guess) {
    let played = guess.wanted().map(|point| point.to_string()).unwrap_or_default();
    match guess.verdict {
        None if guess.wanted().is_none() => _ = verdict(ui, tr!(text, "guess-done"), true),
        None => announce(&ui.label(tr!(
            text,
            "guess-ask",
            side = guess.side.describe(text),
            number = guess.game.moves().len() + 1
        ))),
        Some(guess::Verdict::Same) => _ = verdict(ui, tr!(text, "guess-same"), true),
        Some(other) => {
            verdict(
                ui,
                tr!(
                    text,
                    if other.is_as_good() { "guess-as-good" } else { "guess-other" },
                    played = &played
                ),
                other.is_as_good(),
            );
            match other {
                guess::Verdict::Other(tried, Some(chances)) => {
                    let [yours, theirs] = chances.map(percent);
                    announce(&caption(
                        ui,
                        tr!(
                            text,
                            "guess-chances",
                            guess = tried.to_string(),
                            yours = yours,
                            played = played,
                            theirs = theirs
                        ),
                    ));
                }
                guess::Verdict::Other(_, None) => _ = caption(ui, tr!(text, "coach-thinking")),
                guess::Verdict::Same | guess::Verdict::Shown => {}
            }
        }
    }
    let all = || guess.past.iter().chain(&guess.verdict);
    let same = all().filter(|&&verdict| verdict == guess::Verdict::Same).count();
    caption(
        ui,
        tr!(
            text,
            "guess-score",
            same = same,
            good = all().filter(|it| it.is_as_good()).count(),
            count = all().count()
        ),
    );
}

fn buttons(ui: &mut Ui, view: &mut QuizView, screen: &QuizScreen) {
    let (text, quiz) = (view.text, &screen.quiz);
    let button = |id| Button::new(tr!(text, id)).wide();
    if quiz.is_answered() {
        view.tell_if(ui.add(button("quiz-next").primary()).clicked(), Message::Next);
    } else if quiz.is_asking() {
        view.tell_if(ui.add(button("quiz-show")).clicked(), Message::GiveUp);
    } else {
        view.send_if(ui.add(button("back").primary()).clicked(), Command::Leave);
    }
    match quiz {
        Quiz::Guess(guess) => {
            guess.players.iter().for_each(|players| _ = caption(ui, players));
            let sides =
                Side::BOTH.map(|side| (side, tr!(text, "guess-for", side = side.describe(text))));
            view.messages.extend(choice(ui, guess.side, &sides).map(Message::Side));
        }
        Quiz::Recall(recall)
            if recall.left() == Some(0)
                && view.library.repertoire.as_ref().is_some_and(|it| it.card_count() > 0) =>
        {
            view.send_if(
                ui.add(button("repertoire-train-early")).clicked(),
                Route::Recall { is_early: true },
            );
        }
        Quiz::Recall(_) => {}
    }
}
