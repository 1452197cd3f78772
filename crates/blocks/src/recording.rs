//! A game as its set-up and timed inputs, and the bytes that keep it. `docs/files.md` has the layout.

use alloc::vec::Vec;

use crate::{Button, Handling, Input, Micros, Mode, Setup};

const MAGIC: &[u8] = b"45BL";
const FORMAT_VERSION: u64 = 1;
/// Rises when a change to the rules would make an old recording play differently. The old
/// behaviour must then be kept for the recordings that name it.
const RULES_REVISION: u64 = 1;

/// An entry is one number: a wait in the high bits, and what follows the wait in the low ones.
/// Most inputs come within half a second of the last, and so take two bytes.
const CODE_BITS: u32 = 5;
const CODE_END: u64 = 0;
/// No input: only a wait, in microseconds where all others are in milliseconds.
const CODE_FINE_WAIT: u64 = 1;
const CODE_PAUSE: u64 = 2;
const CODE_RESUME: u64 = 3;
/// From here on each button has two codes, its press and its release.
const CODE_FIRST_BUTTON: u64 = 4;

/// All that is needed to play a game again: see [`Game::replay`](crate::Game::replay).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recording {
    setup: Setup,
    inputs: Vec<(Micros, Input)>,
    length: Micros,
}

/// Why some bytes are not a recording.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordingError {
    /// They hold something that no recording does.
    #[error("the recording is damaged")]
    Damaged,
    /// They end too early.
    #[error("the recording is cut short")]
    CutShort,
    /// They were written by a later version.
    #[error("the recording is from a newer version")]
    Newer,
}

impl Recording {
    pub(crate) fn new(setup: Setup) -> Self {
        Self { setup, inputs: Vec::new(), length: Micros::ZERO }
    }

    /// How the game began.
    pub fn setup(&self) -> Setup {
        self.setup
    }

    /// Each input with its time, in order.
    pub fn inputs(&self) -> &[(Micros, Input)] {
        &self.inputs
    }

    /// The time played.
    pub fn length(&self) -> Micros {
        self.length
    }

    pub(crate) fn extend_to(&mut self, length: Micros) {
        self.length = length;
    }

    pub(crate) fn push(&mut self, input: Input) {
        self.inputs.push((self.length, input));
    }

    /// The recording in its stored form.
    pub fn to_bytes(&self) -> Vec<u8> {
        let Setup { mode, seed, handling } = self.setup;
        let (das, arr) = (handling.das_millis.into(), handling.arr_millis.into());
        let mut bytes = MAGIC.to_vec();
        for number in [FORMAT_VERSION, RULES_REVISION, mode as u64, seed, das, arr] {
            write_number(&mut bytes, number);
        }
        let mut last = Micros::ZERO;
        let entries = self.inputs.iter().map(|&(at, input)| (at, code_of(input)));
        for (at, code) in entries.chain([(self.length, CODE_END)]) {
            let wait = at - last;
            let fraction = wait - Micros::from_millis(wait.as_millis());
            if fraction > Micros::ZERO {
                write_number(&mut bytes, fraction.0 << CODE_BITS | CODE_FINE_WAIT);
            }
            write_number(&mut bytes, wait.as_millis() << CODE_BITS | code);
            last = at;
        }
        bytes
    }

    /// Reads what [`to_bytes`](Self::to_bytes) wrote, in this or any earlier version.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, RecordingError> {
        let mut unread = bytes.strip_prefix(MAGIC).ok_or(RecordingError::Damaged)?;
        let mut recording = Self::new(read_setup(&mut unread)?);
        loop {
            let entry = read_number(&mut unread)?;
            let (wait, code) = (entry >> CODE_BITS, entry % (1 << CODE_BITS));
            let fine = code == CODE_FINE_WAIT;
            let wait = if fine { Micros(wait) } else { Micros::from_millis(wait) };
            recording.extend_to(recording.length + wait);
            match code {
                CODE_END if unread.is_empty() => return Ok(recording),
                CODE_FINE_WAIT => {}
                _ => recording.push(input_of(code).ok_or(RecordingError::Damaged)?),
            }
        }
    }
}

fn read_setup(unread: &mut &[u8]) -> Result<Setup, RecordingError> {
    if read_number(unread)? > FORMAT_VERSION || read_number(unread)? > RULES_REVISION {
        return Err(RecordingError::Newer);
    }
    let code = read_number(unread)?;
    let mode = *Mode::ALL.iter().find(|&&mode| mode as u64 == code).ok_or(RecordingError::Newer)?;
    let seed = read_number(unread)?;
    let mut millis = || read_number(unread)?.try_into().map_err(|_| RecordingError::Damaged);
    Ok(Setup { mode, seed, handling: Handling { das_millis: millis()?, arr_millis: millis()? } })
}

fn code_of(input: Input) -> u64 {
    match input {
        Input::Pause => CODE_PAUSE,
        Input::Resume => CODE_RESUME,
        Input::Press(button) => CODE_FIRST_BUTTON + 2 * button as u64,
        Input::Release(button) => CODE_FIRST_BUTTON + 2 * button as u64 + 1,
    }
}

fn input_of(code: u64) -> Option<Input> {
    let edges = Button::ALL.iter().flat_map(|&b| [Input::Press(b), Input::Release(b)]);
    edges.chain([Input::Pause, Input::Resume]).find(|&input| code_of(input) == code)
}

/// LEB128: seven bits to a byte, lowest first, with the top bit set on all but the last.
fn write_number(bytes: &mut Vec<u8>, mut number: u64) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

fn read_number(unread: &mut &[u8]) -> Result<u64, RecordingError> {
    let mut number = 0;
    for shift in (0..u64::BITS).step_by(7) {
        let &byte = unread.split_off_first().ok_or(RecordingError::CutShort)?;
        number |= u64::from(byte & 0x7F) << shift;
        if byte < 0x80 {
            return Ok(number);
        }
    }
    Err(RecordingError::Damaged)
}
