//! The bot's opinion of moves, by the aim of the mode.

use fourfive_blocks::{Mode, PlayedPiece, Reach, Well};

use super::race::Race;
use crate::follower;
use crate::search::Tuning;
use crate::value::{Network, Pressure};
use crate::{Bot, Computer, Move, Sight, Style};

/// What a mode rewards.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Aim {
    Attack,
    Score,
    /// Sprint and Dig: see [`Race`].
    Speed,
    /// Rows and quads, under rules that the search does not know.
    Rows,
}

impl Aim {
    fn of(well: &Well) -> Self {
        match well.setup().mode {
            _ if !Computer::searches_under(well.rules()) => Self::Rows,
            Mode::Classic | Mode::Accelerating | Mode::Minimal => Self::Rows,
            Mode::Sprint | Mode::Dig => Self::Speed,
            Mode::Versus | Mode::Survival => Self::Attack,
            Mode::Marathon | Mode::Ultra | Mode::Practice => Self::Score,
        }
    }

    pub(super) fn pays_for_spins(self) -> bool {
        matches!(self, Self::Attack | Self::Score)
    }

    /// The least loss that is worth a word, in the units of the bot that judges.
    fn least_loss(self) -> f32 {
        match self {
            Self::Attack => 1.2,
            Self::Score => 0.7,
            Self::Speed | Self::Rows => 1.0,
        }
    }
}

pub(super) struct Judge<'a> {
    pub(super) aim: Aim,
    pub(super) well: &'a Well,
    pub(super) sight: Sight,
    pub(super) reach: Reach,
    pub(super) race: Option<Race>,
    /// All that the player could have done.
    pub(super) moves: Vec<Move>,
}

impl<'a> Judge<'a> {
    pub(super) fn new(piece: &'a PlayedPiece) -> Self {
        Self::without_gravity(piece).within_reach()
    }

    pub(super) fn within_reach(self) -> Self {
        Self { moves: follower::moves(&self.reach).collect(), ..self }
    }

    /// Much quicker to set up, but some of its moves may have been out of reach.
    pub(super) fn without_gravity(piece: &'a PlayedPiece) -> Self {
        let well = &piece.well;
        let (aim, sight, reach) = (Aim::of(well), Sight::of(well), piece.reach());
        let moves = match aim {
            Aim::Rows => well.routes().iter().map(Move::of).collect(),
            _ => sight.at_hand().flat_map(|kind| sight.moves_of(kind)).collect(),
        };
        let race = Race::of(well, &sight).filter(|_| aim == Aim::Speed);
        Self { aim, well, reach, race, sight, moves }
    }

    /// The best of `among`, and how much better than `played` it is. 1 is just worth a word.
    pub(super) fn gain(&self, among: &[Move], played: Move, nodes: u64) -> Option<(f32, Move)> {
        let (value, best) = self.best(among, Style::Steady, nodes)?;
        if best.is_like(played) {
            return Some((0.0, best));
        }
        Some((
            (value - self.best(&[played], Style::Steady, nodes)?.0) / self.aim.least_loss(),
            best,
        ))
    }

    /// Whether `played` is fair play for a combo, which the steady bot does not know of.
    pub(super) fn suits_a_combo(&self, played: Move, better: Move, nodes: u64) -> bool {
        let value =
            |mv| self.best(&[mv], Style::AllOut, nodes).map_or(f32::MIN, |(value, _)| value);
        self.aim.pays_for_spins() && value(played) >= value(better)
    }

    fn best(&self, among: &[Move], style: Style, nodes: u64) -> Option<(f32, Move)> {
        if self.aim == Aim::Rows {
            return Computer::best_at_once(self.well, among);
        }
        if let Some(race) = &self.race {
            return race.best(among, nodes);
        }
        // A perfect clear is a fault of its own, and would make every other move look bad.
        let usual = Tuning::of(Style::Steady);
        let tuning = Tuning { style, expectimax: false, perfect_clear_budget: 0, ..usual };
        let pressure = if self.aim == Aim::Score { Pressure::ORDINARY } else { Pressure::HEAVY };
        Bot::tuned(Network::trained(style), tuning).evaluate_among(
            &self.sight,
            pressure,
            among,
            nodes,
        )
    }
}
