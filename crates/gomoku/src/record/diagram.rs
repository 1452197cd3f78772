//! A position as a picture, in SVG.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::{Mark, NodeId, Record};
use crate::{Game, MoveListError, Point, Side, Size};

const CELL: i32 = 40;
/// From the outer lines to the edge of the board.
const BORDER: i32 = 48;
const CAPTION_HEIGHT: i32 = 44;
const WOOD: &str = "#e9be7c";
const INK: &str = "#43300f";
const HIGHLIGHT: &str = "#d0281e";

impl Record {
    /// The position at `node`, with numbered stones, the node's marks and the players' names.
    pub fn to_svg(&self, node: NodeId) -> Result<String, MoveListError> {
        let game = self.game_at(node)?;
        let side = 2 * BORDER + CELL * (self.size.lines() - 1);
        let names: Vec<_> =
            Side::BOTH.into_iter().filter_map(|side| Some((side, self.player(side)?))).collect();
        let height = side + if names.is_empty() { 0 } else { CAPTION_HEIGHT };

        let mut diagram = Diagram { size: self.size, elements: Vec::new() };
        diagram.add(format!(r#"<rect width="{side}" height="{height}" fill="{WOOD}"/>"#));
        diagram.grid();
        diagram.stones(&game, self.notes(node).marks());
        for (point, mark) in self.notes(node).marks() {
            diagram.mark(*point, mark, game.position().board().stone(*point));
        }
        for (player, name) in names {
            let (x, y) =
                (BORDER + player as i32 * (side / 2 - BORDER + 16), side + CAPTION_HEIGHT / 2 - 6);
            diagram.stone((x, y), 10, player);
            diagram.add(format!(r#"<text x="{}" y="{}" font-size="18" text-anchor="start" xml:space="preserve">{}</text>"#, x + 18, y + 6, escape(name)));
        }
        Ok(format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{side}\" height=\"{height}\" viewBox=\"0 0 {side} {height}\" \
             font-family=\"Inter, sans-serif\" text-anchor=\"middle\" fill=\"{INK}\">\n{}\n</svg>\n",
            diagram.elements.join("\n")
        ))
    }
}

struct Diagram {
    size: Size,
    elements: Vec<String>,
}

impl Diagram {
    fn add(&mut self, element: String) {
        self.elements.push(element);
    }

    fn place(&self, point: Point) -> (i32, i32) {
        (BORDER + CELL * point.column(), BORDER + CELL * (self.size.lines() - 1 - point.row()))
    }

    fn grid(&mut self) {
        let span = CELL * (self.size.lines() - 1);
        for point in (0..self.size.lines()).filter_map(|index| Point::new(index, index)) {
            let (x, y) = self.place(point);
            self.add(format!(
                r#"<path d="M{x} {BORDER}v{span}M{BORDER} {y}h{span}" stroke="{INK}"/>"#
            ));
            self.text((x, BORDER + span + 33), 14, INK, &point.letter().to_string());
            self.text((BORDER - 33, y), 14, INK, &(point.row() + 1).to_string());
        }
        self.add(format!(r#"<path d="M{BORDER} {BORDER}h{span}v{span}h-{span}z" fill="none" stroke="{INK}" stroke-width="2"/>"#));
        for star in self.size.star_points() {
            let (x, y) = self.place(star);
            self.add(format!(r#"<circle cx="{x}" cy="{y}" r="4"/>"#));
        }
    }

    fn stones(&mut self, game: &Game, marks: &[(Point, Mark)]) {
        let board = game.position().board();
        board.stones().for_each(|(point, side)| self.stone(self.place(point), 18, side));
        for (number, point) in game.numbered_stones() {
            if marks.iter().all(|&(marked, _)| marked != point) {
                self.text(
                    self.place(point),
                    if number < 100 { 17 } else { 14 },
                    ink_on(board.stone(point)),
                    &number.to_string(),
                );
            }
        }
        let fives =
            game.last_point().map(|last| game.position().fives_through(last)).unwrap_or_default();
        for point in fives.into_iter().flatten().chain(game.last_point()) {
            let (x, y) = self.place(point);
            self.add(format!(r#"<circle cx="{x}" cy="{y}" r="18" fill="none" stroke="{HIGHLIGHT}" stroke-width="3"/>"#));
        }
    }

    fn stone(&mut self, (x, y): (i32, i32), radius: i32, side: Side) {
        let fill = ink_on(Some(side.opponent()));
        self.add(format!(
            r##"<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}" stroke="#111"/>"##
        ));
    }

    fn mark(&mut self, point: Point, mark: &Mark, stone: Option<Side>) {
        let ((x, y), ink) = (self.place(point), ink_on(stone));
        if stone.is_none() {
            self.add(format!(r#"<circle cx="{x}" cy="{y}" r="15" fill="{WOOD}"/>"#));
        }
        let outline = match mark {
            Mark::Label(label) => {
                return self.text(
                    (x, y),
                    32 / label.chars().count().clamp(2, 4) as i32,
                    ink,
                    label,
                );
            }
            Mark::Circle => "m-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0",
            Mark::Square => "m-8-8h16v16h-16z",
            Mark::Triangle => "m0-11l10 17h-20z",
            Mark::Cross => "m-8-8l16 16m0-16l-16 16",
        };
        self.add(format!(
            r#"<path d="M{x} {y}{outline}" fill="none" stroke="{ink}" stroke-width="2.5"/>"#
        ));
    }

    /// Centred by hand, since viewers disagree about `dominant-baseline`.
    fn text(&mut self, (x, y): (i32, i32), size: i32, ink: &str, text: &str) {
        let baseline = y + size * 36 / 100;
        self.add(format!(
            r#"<text x="{x}" y="{baseline}" font-size="{size}" fill="{ink}">{}</text>"#,
            escape(text)
        ));
    }
}

fn ink_on(stone: Option<Side>) -> &'static str {
    if stone == Some(Side::Black) { "#fafafa" } else { "#16161a" }
}

/// Keeps a player's text from being read as markup. XML cannot hold control characters at all.
fn escape(text: &str) -> String {
    let is_unwritable =
        |mark: char| (mark < ' ' && mark != '\t') || matches!(mark, '\u{FFFE}' | '\u{FFFF}');
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace(is_unwritable, " ")
}
