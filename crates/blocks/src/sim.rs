//! Scripts: a list of pieces and a list of actions, played with no clock.

use alloc::string::String;
use alloc::vec::Vec;

use crate::event::Log;
use crate::well::Queue;
use crate::{
    Action, Board, Kicks, Kind, Micros, Mode, Orientation, Piece, Randomiser, Rules, Seat, Setup,
    Well,
};

/// What is wrong with a script. Pieces and actions are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "`number` and `word` are the place and the text at fault")]
pub enum SimError {
    /// A word is not a piece under the rules.
    #[error("piece {number}, “{word}”, is not a piece under these rules")]
    BadPiece { number: usize, word: String },
    /// A word is not an action under the rules.
    #[error("action {number}, “{word}”, is not an action under these rules")]
    BadAction { number: usize, word: String },
    /// An action came after the last piece had locked.
    #[error("no piece is left for action {number}, “{word}”")]
    OutOfPieces { number: usize, word: String },
}

/// Plays `actions` on `pieces`, through the same code as a timed game.
///
/// A piece is a letter and, where the rules let it appear turned, its first state. An action is an
/// [`Action::name`]. Case is ignored, and so are actions after the game is over.
///
/// ```
/// use fourfive_blocks::{Board, Kicks, Rules, simulate};
///
/// let well = simulate(Rules::MINIMAL, Kicks::Srs, Board::default(), "O T", "land left tick")?;
/// assert_eq!(well.board().text_rows()[19], "...GG.....");
/// # Ok::<(), fourfive_blocks::SimError>(())
/// ```
pub fn simulate(
    rules: Rules,
    kicks: Kicks,
    board: Board,
    pieces: &str,
    actions: &str,
) -> Result<Well, SimError> {
    let setup = Setup { kicks, ..Setup::new(Mode::Marathon, 0).under(rules) };
    simulate_from(setup, board, pieces, actions)
}

/// The same with the rules, the kicks and the first level of `setup`.
pub fn simulate_from(
    setup: Setup,
    board: Board,
    pieces: &str,
    actions: &str,
) -> Result<Well, SimError> {
    let (rules, kicks) = (setup.rules(), setup.kicks);
    let mut well = Well::new(setup, board, Queue::fixed(parse_pieces(rules, pieces)?));
    let log = &mut Log { seat: Seat::One, now: Micros::ZERO, events: &mut Vec::new() };
    well.spawn(log);
    for (number, word) in (1..).zip(words(actions)) {
        let is_meant = |action: &Action| action.name().eq_ignore_ascii_case(word);
        let Some(action) = rules.actions(kicks).find(is_meant) else {
            return Err(SimError::BadAction { number, word: word.into() });
        };
        if well.active().is_none() && !well.is_over() {
            return Err(SimError::OutOfPieces { number, word: word.into() });
        }
        well.apply(action, log);
        if well.entry_delay().is_some() {
            well.spawn(log);
        }
    }
    Ok(well)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_gap = |mark: char| mark.is_whitespace() || matches!(mark, ',' | '，');
    text.split(is_gap).filter(|word| !word.is_empty())
}

fn parse_pieces(rules: Rules, text: &str) -> Result<Vec<Piece>, SimError> {
    let mut pieces = Vec::new();
    for word in words(text) {
        // Pieces need no space between them, as in "TS1Z".
        let mut marks = word.chars().peekable();
        while let Some(letter) = marks.next() {
            let state = marks.next_if(char::is_ascii_digit).unwrap_or('0') as usize - '0' as usize;
            let orientation = Orientation::ALL
                .get(state)
                .filter(|_| state == 0 || rules.randomiser == Randomiser::UniformTurned);
            let (Some(kind), Some(&orientation)) = (Kind::from_letter(letter), orientation) else {
                return Err(SimError::BadPiece { number: pieces.len() + 1, word: word.into() });
            };
            pieces.push(Piece { kind, orientation });
        }
    }
    Ok(pieces)
}
