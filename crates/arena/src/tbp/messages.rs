//! The protocol's messages as they are written, and what they mean.

use fourfive_blocks::{Board, Cell, Chains, Kind, Orientation, Piece, Placement, Spin, Tile};
use fourfive_blocks_bot::{Move, Sight};
use serde::{Deserialize, Serialize};

use crate::lines::quoted;

const ORIENTATIONS: [&str; 4] = ["north", "east", "south", "west"];
const SPINS: [(Spin, &str); 3] = [(Spin::None, "none"), (Spin::Mini, "mini"), (Spin::Full, "full")];
const SEVEN_BAG: &str = "seven_bag";

#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum ToBot {
    Rules {
        /// A bot that cannot count the bag still plays, so any will do.
        #[serde(skip_deserializing)]
        randomizer: &'static str,
    },
    Start(Start),
    Suggest,
    Play {
        #[serde(rename = "move")]
        mv: WrittenMove,
    },
    NewPiece {
        piece: String,
    },
    Stop,
    Quit,
    #[serde(other)]
    Unknown,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum FromBot {
    Info {
        /// Nothing here is of use to a game, so nothing here can be wrong.
        #[serde(flatten, skip_deserializing)]
        about: About,
    },
    Ready,
    Error {
        #[serde(default)]
        reason: String,
    },
    Suggestion {
        moves: Vec<WrittenMove>,
        #[serde(skip_deserializing)]
        move_info: MoveInfo,
    },
    #[serde(other)]
    Unknown,
}

#[derive(Default, Serialize)]
pub(super) struct About {
    pub(super) name: &'static str,
    pub(super) version: &'static str,
    pub(super) author: &'static str,
    pub(super) features: Vec<&'static str>,
}

#[derive(Default, Serialize)]
pub(super) struct MoveInfo {
    pub(super) nodes: u64,
    pub(super) nps: u64,
    pub(super) depth: usize,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Start {
    board: Vec<Vec<Option<String>>>,
    queue: Vec<String>,
    hold: Option<String>,
    #[serde(default)]
    combo: u32,
    #[serde(default)]
    back_to_back: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    randomizer: Option<Randomizer>,
    /// Our own addition: that attacks go to someone.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    opponent: bool,
}

#[derive(Serialize, Deserialize)]
struct Randomizer {
    #[serde(rename = "type")]
    name: String,
    /// Other randomizers have a field of this name in other shapes.
    #[serde(default)]
    bag_state: serde_json::Value,
}

#[derive(Serialize, Deserialize)]
pub(super) struct WrittenMove {
    location: Location,
    spin: String,
}

#[derive(Serialize, Deserialize)]
struct Location {
    #[serde(rename = "type")]
    kind: String,
    orientation: String,
    x: i32,
    y: i32,
}

/// One line, without its end.
pub(super) fn written(message: &impl Serialize) -> String {
    serde_json::to_string(message).expect("a message has no map with odd keys")
}

impl ToBot {
    pub(super) const RULES: Self = Self::Rules { randomizer: SEVEN_BAG };
}

/// An error quotes what is wrong.
pub(super) fn kind(word: &str) -> Result<Kind, String> {
    let kind = word.parse().ok().and_then(Kind::from_letter);
    kind.ok_or_else(|| format!("“{}” is not a piece", quoted(word)))
}

pub(super) fn letter(kind: Kind) -> String {
    kind.letter().into()
}

impl Start {
    pub(super) fn of(sight: &Sight) -> Self {
        let cell = |x, y| (!sight.is_free(Cell::new(x as i8, y as i8))).then(|| "G".to_owned());
        Self {
            board: (0..Board::HEIGHT)
                .map(|y| (0..Board::WIDTH).map(|x| cell(x, y)).collect())
                .collect(),
            queue: sight.queue.iter().copied().map(letter).collect(),
            hold: sight.hold.map(letter),
            combo: sight.chains.clears_in_a_row,
            back_to_back: sight.chains.last_was_difficult,
            randomizer: sight.rest_of_bag().map(|bag| Randomizer {
                name: SEVEN_BAG.into(),
                bag_state: bag.map(letter).collect(),
            }),
            opponent: sight.has_opponent,
        }
    }

    /// Empty rows may be left off the top of the board.
    pub(super) fn sight(&self) -> Result<Sight, String> {
        if self.board.len() > Board::HEIGHT
            || self.board.iter().any(|row| row.len() != Board::WIDTH)
        {
            return Err("the board is not 40 rows of 10 cells".into());
        }
        let mut board = Board::default();
        for (y, row) in (0..).zip(&self.board) {
            for (x, cell) in (0..).zip(row) {
                board.set(Cell::new(x, y), cell.as_ref().map(|_| Tile::Grey));
            }
        }
        let queue = self.queue.iter().map(|word| kind(word)).collect::<Result<Vec<_>, _>>()?;
        let bag = self.randomizer.as_ref().filter(|randomizer| randomizer.name == SEVEN_BAG);
        let bag = bag.and_then(|randomizer| randomizer.bag_state.as_array()).map(|words| {
            words
                .iter()
                .map(|word| kind(word.as_str().unwrap_or_default()))
                .collect::<Result<Vec<_>, _>>()
        });
        let mut sight = Sight::new(&board, &queue);
        sight.has_opponent = self.opponent;
        sight.hold = self.hold.as_deref().map(kind).transpose()?;
        sight.chains =
            Chains { clears_in_a_row: self.combo, last_was_difficult: self.back_to_back, chain: 0 };
        Ok(match bag.transpose()? {
            Some(kinds) => sight.with_rest_of_bag(kinds),
            None => sight,
        })
    }
}

impl WrittenMove {
    pub(super) fn of(Move { placement: Placement { piece, cells }, spin }: Move) -> Self {
        let offset = piece.about_centre()[0];
        let location = Location {
            kind: letter(piece.kind),
            orientation: ORIENTATIONS[piece.orientation as usize].into(),
            x: (cells[0].x - offset.x).into(),
            y: (cells[0].y - offset.y).into(),
        };
        Self { location, spin: SPINS[spin as usize].1.into() }
    }

    /// None if a word is unknown, or the centre is off the board.
    pub(super) fn read(&self) -> Option<Move> {
        let Location { kind: word, orientation, x, y } = &self.location;
        let orientation =
            Orientation::ALL[ORIENTATIONS.iter().position(|name| name == orientation)?];
        let piece = Piece { kind: kind(word).ok()?, orientation };
        let is_on_board =
            (0..Board::WIDTH as i32).contains(x) && (0..Board::HEIGHT as i32).contains(y);
        let centre = is_on_board.then(|| Cell::new(*x as i8, *y as i8))?;
        let &(spin, _) = SPINS.iter().find(|(_, name)| *name == self.spin)?;
        Some(Move {
            placement: Placement { piece, cells: piece.about_centre().map(|cell| cell + centre) },
            spin,
        })
    }

    /// Such as `T south 4,1 full`.
    pub(super) fn quoted(&self) -> String {
        let Location { kind, orientation, x, y } = &self.location;
        quoted(&format!("{kind} {orientation} {x},{y} {}", self.spin))
    }
}
