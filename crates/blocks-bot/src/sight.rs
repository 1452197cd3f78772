//! All that a bot is told of a game.

use std::collections::VecDeque;

use fourfive_blocks::{
    Attack, Board, Cell, Chains, Clear, Kicks, Kind, Lock, Mode, Placement, PlayedPiece,
    Randomiser, Route, Spin, Spins, Well,
};

use crate::field::Field;
use crate::moves::{Generator, Landings};

/// Where to lock a piece. If it is not the falling piece, hold is pressed first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Move {
    /// The piece and its cells.
    pub placement: Placement,
    /// Whether it gets there by a spin.
    pub spin: Spin,
}

impl Move {
    /// Where `route` leads.
    pub fn of(route: &Route) -> Self {
        Self { placement: route.placement, spin: route.spin }
    }

    pub(crate) fn played(piece: &PlayedPiece) -> Self {
        Self {
            placement: piece.placement,
            spin: piece.clear.map_or(Spin::None, |clear| clear.spin),
        }
    }

    /// The kind of piece that is placed.
    pub fn kind(self) -> Kind {
        self.placement.piece.kind
    }

    /// Makes it on `field`, whose lowest `grey_rows` are garbage.
    #[inline(always)]
    pub(crate) fn lock(self, field: &mut Field, grey_rows: &mut u8) -> Lock {
        let (cells, kind, spin) = (self.placement.cells, self.kind(), self.spin);
        let dug = match cells.iter().any(|cell| cell.y < *grey_rows as i8) {
            true => (field.rows_filled_by(cells) & ((1 << *grey_rows) - 1)).count_ones() as u8,
            false => 0,
        };
        *grey_rows -= dug;
        let lines = field.lock(cells).min(4);
        Lock { kind, lines, spin, is_perfect: field.height() == 0, clears_garbage: dug > 0 }
    }

    /// Whether `other` has the same effect, however it is spelt.
    pub(crate) fn is_like(self, other: Self) -> bool {
        self.spin == other.spin && self.placement.covers(other.placement)
    }
}

/// The pieces that can come next out of a bag of seven. It is never empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bag(u8);

impl Bag {
    pub(crate) const FULL: Self = Self((1 << Kind::ALL.len()) - 1);

    /// A bag that has run out is followed by a full one.
    pub(crate) fn of(kinds: impl IntoIterator<Item = Kind>) -> Self {
        match kinds.into_iter().fold(0, |bits, kind| bits | 1 << kind as u8) {
            0 => Self::FULL,
            bits => Self(bits),
        }
    }

    pub(crate) fn contains(self, kind: Kind) -> bool {
        self.0 >> kind as u8 & 1 == 1
    }

    pub(crate) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub(crate) fn kinds(self) -> impl Iterator<Item = Kind> {
        Kind::ALL.into_iter().filter(move |&kind| self.contains(kind))
    }

    pub(crate) fn without(self, taken: Kind) -> Self {
        Self::of(self.kinds().filter(|&kind| kind != taken))
    }
}

/// What a player sees of a game under the modern rules, and what can be known by counting.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sight {
    pub(crate) field: Field,
    /// Counted only where a clear of garbage is worth more than another.
    pub(crate) grey_rows: u8,
    /// The falling piece, and then the previews.
    pub queue: VecDeque<Kind>,
    /// What follows them, if pieces come in bags.
    pub(crate) bag: Option<Bag>,
    /// The piece in hold.
    pub hold: Option<Kind>,
    pub(crate) can_hold: bool,
    /// The combo and back-to-back so far.
    pub chains: Chains,
    pub(crate) kicks: Kicks,
    pub(crate) has_all_spins: bool,
    pub(crate) attack: Attack,
    /// The rows of garbage that wait to rise.
    pub waiting: u32,
    /// Whether garbage can come. If not, the bot keeps its stack as low as if a little might.
    pub(crate) is_contested: bool,
    /// Whether attacks go to someone.
    pub has_opponent: bool,
}

impl Sight {
    /// A board and the pieces to play on it, with nothing in hold, under the usual terms of the
    /// bot protocol.
    pub fn new(board: &Board, queue: &[Kind]) -> Self {
        Self {
            field: Field::of(board),
            grey_rows: 0,
            queue: queue.iter().copied().collect(),
            bag: None,
            hold: None,
            can_hold: true,
            chains: Chains::default(),
            kicks: Kicks::Srs,
            has_all_spins: false,
            attack: Attack::Guideline,
            waiting: 0,
            is_contested: true,
            has_opponent: false,
        }
    }

    /// What the player at `well` sees.
    pub fn of(well: &Well) -> Self {
        let pieces = well.active().map(|(piece, _)| piece).into_iter().chain(well.previews());
        let rules = well.rules();
        Self {
            field: Field::of(well.board()),
            grey_rows: if rules.attack == Attack::League {
                well.board().grey_rows() as u8
            } else {
                0
            },
            queue: pieces.map(|piece| piece.kind).collect(),
            bag: (rules.randomiser == Randomiser::SevenBag).then(|| Bag::of(well.rest_of_bag())),
            hold: well.hold(),
            can_hold: well.can_hold() && rules.has_hold(),
            chains: well.chains(),
            // The generator then has four kicks for I's half turn that the rules lack. No hint and no
            // pilot takes a move that it finds no way to.
            kicks: if rules.has_kicks() { well.setup().kicks } else { Kicks::SrsPlus },
            has_all_spins: rules.spins == Spins::AllMini,
            attack: rules.attack,
            waiting: well.incoming().map(|(rows, _)| rows).sum(),
            is_contested: matches!(well.setup().mode, Mode::Versus | Mode::Dig | Mode::Survival),
            has_opponent: well.setup().mode == Mode::Versus,
        }
    }

    /// The same, with `queue` for the falling piece and those that follow.
    #[must_use]
    pub fn with_queue(self, queue: &[Kind]) -> Self {
        Self { queue: queue.iter().copied().collect(), bag: None, ..self }
    }

    /// The same, with pieces that come in bags of seven, and `kinds` left in the last preview's.
    #[must_use]
    pub fn with_rest_of_bag(self, kinds: impl IntoIterator<Item = Kind>) -> Self {
        Self { bag: Some(Bag::of(kinds)), ..self }
    }

    /// What can follow the previews, if pieces come in bags.
    pub fn rest_of_bag(&self) -> Option<impl Iterator<Item = Kind>> {
        self.bag.map(Bag::kinds)
    }

    /// Whether `cell` is on the board and empty.
    pub fn is_free(&self, cell: Cell) -> bool {
        self.field.is_free(cell)
    }

    /// Whether the piece of `mv` is at hand and can get there from where it appears.
    pub fn allows(&self, mv: Move) -> bool {
        self.at_hand().any(|kind| kind == mv.kind())
            && self.moves_of(mv.kind()).into_iter().any(|other| other.is_like(mv))
    }

    /// Every place that such a piece can get to, leaving gravity aside.
    pub(crate) fn moves_of(&self, kind: Kind) -> Vec<Move> {
        let (mut landings, mut moves) = (Landings::default(), Vec::new());
        Generator::for_play(self.kicks).find(&self.field, kind, &mut landings);
        landings.for_each(|placement, spin| {
            let spin =
                if self.has_all_spins { self.field.with_all_spins(placement, spin) } else { spin };
            moves.push(Move { placement, spin })
        });
        moves
    }

    /// The falling piece, and the one that hold would bring.
    pub fn at_hand(&self) -> impl Iterator<Item = Kind> {
        let other = self.hold.or(self.queue.get(1).copied()).filter(|_| self.can_hold);
        self.queue.front().into_iter().flat_map(move |&falling| [Some(falling), other]).flatten()
    }

    /// Makes a move whose piece is [at hand](Self::at_hand). No garbage rises.
    pub fn play(&mut self, mv: Move) -> Option<Clear> {
        let falling = self.queue.pop_front()?;
        if falling != mv.kind() && self.hold.replace(falling).is_none() {
            self.queue.pop_front();
        }
        self.can_hold = true;
        self.chains.judge(mv.lock(&mut self.field, &mut self.grey_rows), self.attack)
    }

    /// Adds a preview. One that cannot be from the bag shows that there are no bags.
    pub fn deal(&mut self, kind: Kind) {
        self.queue.push_back(kind);
        self.bag = self.bag.filter(|bag| bag.contains(kind)).map(|bag| bag.without(kind));
    }
}
