//! What is drawn over the board and its stones.

use egui::{Align2, Color32, Rect, Stroke, Vec2, vec2};
use fourfive_gomoku::{Mark, Move, Point, Side, Zone};
use fourfive_gomoku_engine::Menace;

use super::BoardPainter;
use super::board_view::{Advice, Correction};
use crate::theme;
use crate::widgets::Icon;

/// Any more of a label would run into the next point's.
const WIDEST_LABEL: usize = 6;

impl BoardPainter<'_> {
    pub(super) fn last_move_mark(&self, point: Point, stone: Option<Side>) {
        let cell = self.geometry.cell();
        self.painter.circle_stroke(
            self.centre(point),
            cell * 0.2,
            Stroke::new(cell * 0.07, self.ink_on(stone)),
        );
    }

    /// The last move's number is ringed.
    pub(super) fn number(&self, point: Point, stone: Option<Side>, number: usize, is_last: bool) {
        let cell = self.geometry.cell();
        self.label(point, stone, &number.to_string());
        if is_last {
            self.painter.circle_stroke(
                self.centre(point),
                cell * 0.45,
                Stroke::new(cell * 0.08, self.look.mark),
            );
        }
    }

    pub(super) fn label(&self, point: Point, stone: Option<Side>, label: &str) {
        // Widths are in letters, of which a Chinese character takes two.
        let width = |text: &str| {
            text.chars().map(|mark| if mark.is_ascii() { 1 } else { 2 }).sum::<usize>()
        };
        let mut label: String = label.chars().take(WIDEST_LABEL).collect();
        while width(&label) > WIDEST_LABEL {
            label.pop();
        }
        let size = (self.geometry.cell() * (1.15 / width(&label) as f32).clamp(0.28, 0.5))
            .round()
            .max(1.0);
        self.painter.text(
            self.centre(point),
            Align2::CENTER_CENTER,
            label,
            theme::regular(size),
            self.ink_on(stone),
        );
    }

    pub(super) fn mark(&self, point: Point, stone: Option<Side>, mark: &Mark) {
        let cell = self.geometry.cell();
        if stone.is_none() {
            // Hides the lines, which would strike the mark through.
            self.painter.circle_filled(
                self.centre(point),
                cell * 0.36,
                self.look.surface.lerp_to_gamma(Color32::WHITE, 0.3),
            );
        }
        match (mark, Icon::of_mark(mark)) {
            (Mark::Label(label), _) => self.label(point, stone, label),
            (_, Some(shape)) => {
                shape.paint(&self.painter, self.centre(point), cell * 0.2, self.ink_on(stone))
            }
            _ => {}
        }
    }

    /// `mover` is the side that the advice is for.
    pub(super) fn advice(&mut self, advice: &Advice, mover: Side) {
        let cell = self.geometry.cell();
        let ring = Stroke::new(cell * 0.12, theme::advice::BEST);
        match advice {
            Advice::None => {}
            Advice::Hint(point) => {
                self.ghost(*point, mover);
                self.ring(*point, ring);
            }
            Advice::Chances(chances) => {
                for (rank, &(point, percent)) in chances.iter().enumerate() {
                    // The best is larger as well as darker.
                    let (radius, fill, ink) = match rank {
                        0 => (0.47, theme::advice::BEST, Color32::WHITE),
                        _ => (0.4, theme::advice::OTHER, theme::advice::INK),
                    };
                    let (centre, font) =
                        (self.centre(point), theme::bold((cell * 0.4).round().max(1.0)));
                    self.painter.circle(
                        centre,
                        cell * radius,
                        fill,
                        Stroke::new(1.0, theme::advice::BEST),
                    );
                    self.painter.text(centre, Align2::CENTER_CENTER, percent, font, ink);
                }
            }
            Advice::Win(line) => {
                self.numbered_line(line, mover);
                line.first()
                    .and_then(|mv| mv.point())
                    .into_iter()
                    .for_each(|first| self.ring(first, ring));
            }
            Advice::Played(played) => (0..)
                .zip(played)
                .for_each(|(rank, &(point, tally))| self.played(point, tally, rank == 0)),
            Advice::Defences(defences) => {
                let worst = defences.iter().map(|&(_, score)| score).min();
                defences
                    .iter()
                    .for_each(|&(point, score)| self.defence(point, score, Some(score) == worst))
            }
            Advice::Correction(correction) => self.correction(correction, mover, ring),
        }
    }

    fn ring(&self, point: Point, stroke: Stroke) {
        self.painter.circle_stroke(self.centre(point), self.geometry.cell() * 0.46, stroke);
    }

    fn numbered_line(&mut self, line: &[Move], mover: Side) {
        let sides = [mover, mover.opponent()].into_iter().cycle();
        for ((number, mv), side) in (1..).zip(line).zip(sides) {
            let Some(point) = mv.point() else { continue };
            self.veiled_stone(point, side, 0.8);
            self.label(point, Some(side), &format!("{number}"));
        }
    }

    /// The better move is ringed, and the one that was played is crossed out.
    fn correction(
        &mut self,
        &Correction { side, played, better, line, rows }: &Correction,
        mover: Side,
        ring: Stroke,
    ) {
        let thread = Stroke::new(self.geometry.cell() * 0.1, theme::well::GOLD);
        for (&first, &last) in rows.iter().filter_map(|row| row.first().zip(row.last())) {
            self.painter.line_segment([self.centre(first), self.centre(last)], thread);
        }
        let is_in_line = |point| line.contains(&Move::Place(point));
        self.numbered_line(line, mover);
        if let Some(better) = better {
            if !is_in_line(better) {
                self.ghost(better, side);
            }
            self.ring(better, ring);
        }
        if let Some(played) = played {
            self.ring(played, Stroke { color: theme::FORBIDDEN, ..ring });
            if !is_in_line(played) {
                Icon::Cross.paint(
                    &self.painter,
                    self.centre(played),
                    self.geometry.cell() * 0.22,
                    theme::FORBIDDEN,
                );
            }
        }
    }

    pub(super) fn forbidden_mark(&self, point: Point) {
        let (centre, cell) = (self.centre(point), self.geometry.cell());
        self.painter.circle_filled(centre, cell * 0.3, theme::FORBIDDEN);
        Icon::Cross.paint(&self.painter, centre, cell * 0.13, Color32::WHITE);
    }

    /// Rings the stones of `row` as far as `progress`, and may strike them through.
    pub(super) fn light_row(&self, row: &[Point], progress: f32, is_struck: bool) {
        let (Some(&first), Some(&last)) = (row.first(), row.last()) else { return };
        let stroke = Stroke::new(self.geometry.cell() * 0.09, self.look.mark);
        let tip = self.centre(first).lerp(self.centre(last), progress);
        if is_struck {
            // A glow under the line, and a spark at its tip while it is drawn.
            for (width, strength) in [(0.34, 0.16), (0.2, 0.3)] {
                let glow = Stroke::new(
                    self.geometry.cell() * width,
                    theme::well::GOLD.gamma_multiply(strength),
                );
                self.painter.line_segment([self.centre(first), tip], glow);
            }
            if progress < 1.0 {
                self.painter.circle_filled(tip, self.geometry.cell() * 0.16, theme::well::GOLD);
            }
            self.painter.line_segment([self.centre(first), tip], stroke);
        }
        for &point in &row[..1 + ((row.len() - 1) as f32 * progress) as usize] {
            self.painter.circle_stroke(self.centre(point), self.geometry.cell() * 0.44, stroke);
        }
    }

    /// A dashed line through a three, and a whole one through a four.
    pub(super) fn menace(&self, Menace { stones, .. }: &Menace) {
        let (cell, ends) =
            (self.geometry.cell(), [stones[0], stones[stones.len() - 1]].map(|it| self.centre(it)));
        let (stroke, gap) = (
            Stroke::new(cell * 0.1, self.look.mark),
            if stones.len() < 4 { cell * 0.14 } else { 0.0 },
        );
        self.painter.extend(egui::Shape::dashed_line(&ends, stroke, cell * 0.2, gap));
        ends.into_iter()
            .for_each(|end| _ = self.painter.circle_filled(end, cell * 0.1, self.look.mark));
    }

    /// Darkens the points on which a stone may not go.
    pub(super) fn shade_outside(&self, zone: Zone) {
        let cell = self.geometry.cell();
        let all = self.geometry.lines().expand(cell / 2.0);
        let square = |side: u8| {
            let middle = self.geometry.centre_of(self.geometry.size().centre());
            Rect::from_center_size(middle, Vec2::splat(cell * f32::from(side)))
        };
        let shaded = match zone {
            Zone::Anywhere => vec![],
            Zone::Outside(side) => vec![square(side)],
            Zone::Inside(side) => {
                let hole = square(side);
                let band = Rect::from_x_y_ranges(all.x_range(), hole.y_range());
                vec![
                    all.with_max_y(hole.top()),
                    all.with_min_y(hole.bottom()),
                    band.with_max_x(hole.left()),
                    band.with_min_x(hole.right()),
                ]
            }
        };
        // One mesh, since smoothed edges would show as seams between the parts.
        let mut mesh = egui::Mesh::default();
        shaded.into_iter().for_each(|part| mesh.add_colored_rect(part, theme::ZONE_SHADE));
        self.painter.add(mesh);
    }

    /// Four corner brackets round the keyboard's point.
    pub(super) fn cursor(&self, point: Point) {
        let cell = self.geometry.cell();
        for direction in [vec2(1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0)] {
            let corner = self.centre(point) + direction * cell * 0.5;
            let arm = direction * cell * 0.28;
            let bracket = vec![corner - vec2(arm.x, 0.0), corner, corner - vec2(0.0, arm.y)];
            self.painter.line(bracket, Stroke::new((cell * 0.08).max(2.0), self.look.mark));
        }
    }

    fn ink_on(&self, stone: Option<Side>) -> Color32 {
        stone.map_or(self.look.ink, theme::stone::ink_on)
    }
}
