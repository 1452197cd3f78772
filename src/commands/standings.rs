//! A match of either game as the console shows it: a progress bar, and then the result.

use fourfive_arena::Tally;
use fourfive_text::tr;
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;

use super::{Context, Report};

pub(super) struct Standings<'a> {
    /// Of `--a` and `--b`, like the forfeits.
    pub(super) names: [String; 2],
    forfeits: [u32; 2],
    bar: ProgressBar,
    context: &'a Context<'a>,
}

impl<'a> Standings<'a> {
    pub(super) fn new(names: [String; 2], pairs: usize, context: &'a Context) -> Self {
        let names = match names {
            [a, b] if a == b => [format!("{a} (a)"), format!("{b} (b)")],
            names => names,
        };
        let style = ProgressStyle::with_template("{bar:30} {pos}/{len}  {eta}  {msg}");
        let bar = ProgressBar::new(2 * pairs as u64).with_style(style.expect("it is well formed"));
        bar.tick();
        Self { names, forfeits: [0; 2], bar, context }
    }

    pub(super) fn update(&self, tally: &Tally) {
        self.bar.set_position(tally.games().into());
        self.bar.set_message(format!("+{} -{} ={}", tally.wins, tally.losses, tally.draws));
    }

    /// `fault` puts what happened into words, given the loser's name.
    pub(super) fn forfeit(&mut self, loser: usize, fault: impl FnOnce(&str) -> String) {
        self.forfeits[loser] += 1;
        self.warn(&tr!(self.context.text, "match-forfeit", fault = fault(&self.names[loser])));
    }

    pub(super) fn warn(&self, message: &str) {
        self.bar.suspend(|| self.context.warn(message));
    }

    pub(super) fn report(&self, tally: &Tally) -> Report {
        let (text, elo, [a, b]) = (self.context.text, tally.elo(), &self.names);
        let tenths = |number: f64| (number * 10.0).round() / 10.0 + 0.0;
        let json = json!({
            "wins": tally.wins,
            "losses": tally.losses,
            "draws": tally.draws,
            "games": tally.games(),
            "score": tally.share(),
            "score_interval": tally.share_interval(),
            "elo": tenths(elo.estimate),
            "elo_interval": [tenths(elo.low), tenths(elo.high)],
            "forfeits": { "a": self.forfeits[0], "b": self.forfeits[1] },
        });
        let [estimate, low, high] =
            [elo.estimate, elo.low, elo.high].map(|elo| format!("{:+}", elo.round() as i32));
        let percent = |share: f64| format!("{:.1}", 100.0 * share);
        let [least, most] = tally.share_interval().map(percent);
        let lines = [
            tr!(text, "match-pairing", a = a, b = b),
            tr!(
                text,
                "match-tally",
                wins = tally.wins,
                losses = tally.losses,
                draws = tally.draws,
                percent = percent(tally.share()),
                low = least,
                high = most
            ),
            tr!(text, "match-elo", elo = estimate, low = low, high = high),
        ];
        Report { json, prose: lines.join("\n") }
    }
}

impl Drop for Standings<'_> {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
