//! Figures on the board's points: how often each was played, and how each defence fares.

use std::f32::consts::TAU;

use egui::{Align2, Color32, Stroke, Vec2, vec2};
use fourfive_gomoku::{Point, Side};
use fourfive_gomoku_engine::Score;
use fourfive_library::Tally;

use super::BoardPainter;
use crate::theme::{self, advice};

/// Black's wins, the draws and White's wins, each with its colour.
pub(crate) fn result_shares(tally: Tally) -> impl Iterator<Item = (f32, Color32)> {
    let [black, white] = Side::BOTH.map(|side| theme::stone::ink_on(side.opponent()));
    let parts = [(tally.black_wins, black), (tally.draws, advice::DRAW), (tally.white_wins, white)];
    let decided = parts.iter().map(|(count, _)| count).sum::<usize>().max(1);
    parts.into_iter().map(move |(count, colour)| (count as f32 / decided as f32, colour))
}

/// In three or four characters.
fn brief(count: usize) -> String {
    match count {
        ..1000 => count.to_string(),
        1000..10_000 => format!("{}.{}k", count / 1000, count / 100 % 10),
        10_000..1_000_000 => format!("{}k", count / 1000),
        _ => format!("{}M", count / 1_000_000),
    }
}

impl BoardPainter<'_> {
    /// The number of games, in a ring of their results.
    pub(super) fn played(&self, point: Point, tally: Tally, is_most_played: bool) {
        let (centre, cell) = (self.centre(point), self.geometry.cell());
        let (fill, ink) = if is_most_played {
            (advice::BEST, Color32::WHITE)
        } else {
            (advice::OTHER, advice::INK)
        };
        self.painter.circle(centre, cell * 0.47, fill, Stroke::new(1.0, advice::INK));
        let mut start = 0.0;
        for (share, colour) in result_shares(tally).filter(|&(share, _)| share > 0.0) {
            let steps = (share * 24.0).ceil();
            let along = |step| {
                centre
                    + Vec2::angled(TAU * (start + share * step as f32 / steps - 0.25))
                        * cell
                        * 0.415
            };
            self.painter
                .line((0..=steps as u8).map(along).collect(), Stroke::new(cell * 0.11, colour));
            start += share;
        }
        let label = brief(tally.games);
        let size = cell * (0.95 / label.len() as f32).clamp(0.26, 0.4);
        self.painter.text(
            centre,
            Align2::CENTER_CENTER,
            label,
            theme::bold(size.round().max(1.0)),
            ink,
        );
    }

    /// A tick where it holds, with a ring if it even wins, and else the opponent's moves to five. Most
    /// points do nothing about the threat, and those are faint.
    pub(super) fn defence(&self, point: Point, score: Score, is_faint: bool) {
        let (centre, cell) = (self.centre(point), self.geometry.cell());
        if let Some(moves) = score.moves_to_five().filter(|_| score.is_loss()) {
            let (radius, whiteness, ink) = match is_faint {
                true => (0.2, 0.0, advice::LOST.gamma_multiply(0.55)),
                false => (0.34, 0.7, advice::LOST),
            };
            self.painter.circle_filled(
                centre,
                cell * radius,
                self.look.surface.lerp_to_gamma(Color32::WHITE, whiteness),
            );
            let font = theme::bold((cell * (radius + 0.08)).round().max(1.0));
            self.painter.text(centre, Align2::CENTER_CENTER, moves / 2, font, ink);
            return;
        }
        self.painter.circle_filled(centre, cell * 0.4, advice::BEST);
        let tick = [vec2(-0.18, 0.0), vec2(-0.05, 0.14), vec2(0.19, -0.14)]
            .map(|corner| centre + corner * cell);
        self.painter.line(tick.into(), Stroke::new(cell * 0.08, Color32::WHITE));
        if score.is_win() {
            self.painter.circle_stroke(
                centre,
                cell * 0.44,
                Stroke::new(cell * 0.09, theme::well::GOLD),
            );
        }
    }
}

#[test]
fn a_count_is_never_rounded_up() {
    assert_eq!([7, 999, 1099, 19_999, 2_000_000].map(brief), ["7", "999", "1.0k", "19k", "2M"]);
}
