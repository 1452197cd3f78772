//! The coaches' findings as sentences.

use fourfive_blocks::{FinesseInput, PlayedPiece};
use fourfive_blocks_bot as blocks;
use fourfive_gomoku::{Forbidden, Point};
use fourfive_gomoku_engine::{self as gomoku, Fork, Grade};

use crate::{Describe, Text, tr};

/// A chance as people say it. Only a certainty is 0 or 100.
pub fn percent(chance: f32) -> u8 {
    let rounded = (100.0 * chance).round() as u8;
    if chance == 0.0 || chance == 1.0 { rounded } else { rounded.clamp(1, 99) }
}

impl Describe for gomoku::Mistake {
    fn describe(&self, text: &Text) -> String {
        use gomoku::Reason::*;
        let (mut point, mut count, mut trap, mut kind) = Default::default();
        match &self.reason {
            Missed(win) | Allowed(win) => {
                (point, count) = (win.first().to_string(), win.moves());
                if let Fork::Trap(block, forbidden) = win.fork {
                    (trap, kind) = (block.to_string(), forbidden.describe(text));
                }
            }
            Forbidden(foul) => kind = foul.kind.describe(text),
            WastedFour(_, block) => point = block.to_string(),
            ChancesFell | UnevenStone | WrongChoice | WrongCount | WeakOffer | WrongKeep => {}
        }
        tr!(
            text,
            &format!("why-{}", self.reason.code()),
            side = self.side.describe(text),
            opponent = self.side.opponent().describe(text),
            played = self.played.describe(text),
            better = self.better.describe(text),
            point = point,
            count = count,
            trap = trap,
            kind = kind,
            before = percent(self.before),
            after = percent(self.after),
        )
    }
}

impl Describe for blocks::Mistake {
    fn describe(&self, text: &Text) -> String {
        use blocks::Reason::*;
        let (mut column, mut count, mut other, mut keys) = (0, self.cells.len(), 0, String::new());
        let ([mut seconds, mut usual], mut faults) = ([String::new(), String::new()], 0);
        match &self.reason {
            Hesitation(time, median) => {
                [seconds, usual] = [time, median].map(|time| format!("{:.1}", time.as_secs_f64()))
            }
            MissedPerfectClear(plan) | SlowFinish(plan) => count = plan.steps.len(),
            &(WastedT(lines) | SpoiledSlot(lines) | BrokeBackToBack(lines)) => count = lines.into(),
            &(CoveredWell(x) | BuriedHole(x) | CoveredGarbage(x) | MissedGarbage(x)) => {
                column = x + 1
            }
            &DeepGap(x, depth) => (column, count) = (x + 1, depth as usize),
            &(Rough(own, best) | High(own, best)) => (count, other) = (own as usize, best),
            Finesse(habit) => {
                (column, count, keys) = (habit.column + 1, habit.times, text.keys(&habit.keys));
                (faults, other) = (habit.faults, habit.pieces as u32);
            }
            ToppedOut | SlowTuck | NeededHold | Hole | Outlook => {}
        }
        let [piece, better] = [self.played, self.better].map(|mv| mv.kind().letter().to_string());
        let id = format!("why-{}", self.reason.code());
        tr!(
            text,
            &id,
            piece = piece,
            better = better,
            column = column,
            count = count,
            other = other,
            keys = keys,
            faults = faults,
            seconds = seconds,
            usual = usual
        )
    }
}

impl Describe for Grade {
    fn describe(&self, text: &Text) -> String {
        let id = match self {
            Self::Same => "grade-same",
            Self::NoBetter => "grade-no-better",
            Self::Better => "grade-better",
            Self::Best => "grade-best",
        };
        tr!(text, id)
    }
}

impl Text {
    /// Such as "Move 12 · White h8".
    pub fn moment(&self, mistake: &gomoku::Mistake) -> String {
        use gomoku::Reason::*;
        let id = match mistake.reason {
            UnevenStone => "review-opening-stone",
            WrongChoice | WrongCount => "review-choice",
            WeakOffer => "review-offer",
            WrongKeep => "review-kept",
            Missed(_) | Allowed(_) | Forbidden(_) | WastedFour(..) | ChancesFell => "review-move",
        };
        let (side, point) = (mistake.side.describe(self), mistake.played.describe(self));
        tr!(self, id, number = mistake.number, side = side, point = point)
    }

    /// Such as "Better: h8". It says so if that would not have saved the game.
    pub fn better_step(&self, mistake: &gomoku::Mistake) -> String {
        let id = match mistake.was_already_lost() {
            true if mistake.before == 0.0 => "review-better-lost",
            true => "review-better-nearly-lost",
            false => "review-better",
        };
        tr!(self, id, point = mistake.better.describe(self))
    }

    /// Why Black cannot block on `point`.
    pub fn forbidden_block(&self, point: Point, kind: Forbidden) -> String {
        tr!(self, "proof-forbidden", point = point.to_string(), kind = kind.describe(self))
    }

    /// Such as "Piece 12 · T".
    pub fn piece_moment(&self, mistake: &blocks::Mistake) -> String {
        let piece = mistake.played.kind().letter().to_string();
        tr!(self, "review-piece", number = mistake.number, piece = piece)
    }

    /// Which piece the better move takes, and how it gets to `place`, which says where it is drawn.
    /// None if only the keys or the time were wrong.
    pub fn better_place(
        &self,
        mistake: &blocks::Mistake,
        piece: &PlayedPiece,
        place: &str,
    ) -> Option<String> {
        let (better, well) = (mistake.better, &piece.well);
        let id = match well.active().is_some_and(|(falling, _)| falling.kind == better.kind()) {
            _ if better == mistake.played => return None,
            true if better.kind() == mistake.played.kind() => "review-better-piece",
            true => "review-better-unheld",
            false => "review-better-held",
        };
        let words = tr!(self, id, piece = better.kind().letter().to_string(), place = place);
        let is_tucked = !well.board().is_open_above(better.placement.cells);
        Some(if is_tucked { tr!(self, "review-better-tucked", better = words) } else { words })
    }

    /// Its point, or the word for a pass.
    pub fn move_name(&self, mv: fourfive_gomoku::Move) -> String {
        mv.point().map_or_else(|| tr!(self, "pass-name"), |point| point.to_string())
    }

    /// Such as "hold left, turn right, drop".
    pub fn keys(&self, strokes: &[FinesseInput]) -> String {
        let id = |stroke: &FinesseInput| match stroke {
            FinesseInput::TapLeft => "stroke-tap-left",
            FinesseInput::TapRight => "stroke-tap-right",
            FinesseInput::DasLeft => "stroke-hold-left",
            FinesseInput::DasRight => "stroke-hold-right",
            FinesseInput::Clockwise => "stroke-clockwise",
            FinesseInput::Anticlockwise => "stroke-anticlockwise",
        };
        let words = strokes.iter().map(id).chain(["stroke-drop"]).map(|id| tr!(self, id));
        Vec::from_iter(words).join(&tr!(self, "stroke-separator"))
    }
}
