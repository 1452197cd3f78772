//! The bytes of a replay. `docs/replays.md` has the layout.

mod edits;
mod numbers;
mod rules;

use alloc::vec::Vec;

use self::numbers::{Reader, write_number};
use crate::practice::Practice;
use crate::{
    Agent, Button, Edit, Entry, Handling, InitialActions, Input, Kicks, Micros, Mode, Recording,
    RecordingError, Seat, Setup, State, Verdict,
};

const MAGIC: &[u8] = b"45BL";
/// In version 3 there are no custom rules, the result is only that of the last round, and Practice
/// locks without gravity.
const VERSION: u64 = 4;
const OLDEST_VERSION: u64 = 3;
/// Rises when a change to the rules would make an old replay play differently. The old behaviour
/// must then be kept for the replays that name it.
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
const CODE_VERDICT: u64 = 28;
const CODE_GARBAGE: u64 = 29;
/// The inputs that follow are the other player's.
const CODE_OTHER_SEAT: u64 = 30;
const CODE_EDIT: u64 = 31;

/// The bits of the set-up's last number.
const HAS_CUSTOM_RULES: u8 = 1;
const HAS_REMOTE_WELLS: u8 = 2;

/// What a replay says that its inputs lead to.
#[derive(Clone, Copy)]
pub(crate) enum Stated {
    LastRound(u32),
    EveryRound(u32),
}

impl Stated {
    pub(crate) fn is_true_of(self, state: &State) -> bool {
        match self {
            Self::LastRound(result) => result == checksum(state, 0),
            Self::EveryRound(result) => result == digest(state),
        }
    }
}

/// A checksum of how the game stands, and of how each earlier round ended.
pub(crate) fn digest(state: &State) -> u32 {
    checksum(state, state.earlier_rounds)
}

/// Carries the CRC `earlier` on over the present round.
fn checksum(state: &State, earlier: u32) -> u32 {
    let mut bytes = Vec::new();
    write_number(&mut bytes, state.time_played().0);
    for player in state.players() {
        let well = player.well();
        let figures =
            [well.lines(), well.level(), well.pieces(), well.attack(), player.rounds_won().into()];
        figures
            .map(u64::from)
            .into_iter()
            .chain([well.score()])
            .for_each(|number| write_number(&mut bytes, number));
        edits::write_board(&mut bytes, well.board());
    }
    let mut hasher = crc32fast::Hasher::new_with_initial(earlier);
    hasher.update(&bytes);
    hasher.finalize()
}

pub(crate) fn write(recording: &Recording, result: u32) -> Vec<u8> {
    let mut body = Vec::new();
    write_setup(&mut body, recording.setup());
    let (mut last, mut last_seat) = (Micros::ZERO, Seat::One);
    let mut write_entry = |body: &mut Vec<u8>, at: Micros, code: u64| {
        let wait = at - core::mem::replace(&mut last, at);
        let fraction = wait - Micros::from_millis(wait.as_millis());
        if fraction > Micros::ZERO {
            write_number(body, fraction.0 << CODE_BITS | CODE_FINE_WAIT);
        }
        write_number(body, wait.as_millis() << CODE_BITS | code);
    };
    for (at, entry) in recording.entries() {
        match entry {
            Entry::Input(seat, input) => {
                if core::mem::replace(&mut last_seat, *seat) != *seat {
                    write_number(&mut body, CODE_OTHER_SEAT);
                }
                write_entry(&mut body, *at, code_of(*input));
            }
            Entry::Edit(edit) => {
                write_entry(&mut body, *at, CODE_EDIT);
                edits::write(&mut body, edit);
            }
            &Entry::Garbage { rows, hole } => {
                write_entry(&mut body, *at, CODE_GARBAGE);
                [rows, hole.into()].into_iter().for_each(|it| write_number(&mut body, it.into()));
            }
            &Entry::Verdict(Verdict { winner, is_final }) => {
                write_entry(&mut body, *at, CODE_VERDICT);
                [winner as u64, is_final.into()]
                    .into_iter()
                    .for_each(|it| write_number(&mut body, it));
            }
        }
    }
    write_entry(&mut body, recording.length(), CODE_END);
    write_number(&mut body, result.into());

    let mut bytes = MAGIC.to_vec();
    for number in [VERSION, RULES_REVISION, body.len() as u64] {
        write_number(&mut bytes, number);
    }
    bytes.extend(body);
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

pub(crate) fn read(bytes: &[u8]) -> Result<(Recording, Stated), RecordingError> {
    let mut reader = match bytes.strip_prefix(MAGIC) {
        None if !bytes.is_empty() && MAGIC.starts_with(bytes) => {
            return Err(RecordingError::CutShort);
        }
        None => return Err(RecordingError::NotAReplay),
        Some(_) if bytes.len() > Recording::MOST_BYTES => return Err(RecordingError::TooLarge),
        Some(rest) => Reader(rest),
    };
    let version: u64 = reader.number()?;
    if version > VERSION || reader.number::<u64>()? > RULES_REVISION {
        return Err(RecordingError::Newer);
    }
    if version < OLDEST_VERSION {
        return Err(RecordingError::Damaged);
    }
    reader = checked_body(bytes, reader)?;
    let mut read_all = || {
        let mut setup = read_setup(&mut reader)?;
        let bits: u8 = if version >= 4 { reader.number()? } else { 0 };
        setup.has_remote_wells = bits & HAS_REMOTE_WELLS != 0;
        if bits > HAS_CUSTOM_RULES | HAS_REMOTE_WELLS {
            return Err(RecordingError::Newer);
        } else if bits & HAS_CUSTOM_RULES != 0 {
            setup.custom_rules = Some(rules::read(&mut reader)?);
        }
        let mut recording = read_entries(&mut reader, setup)?;
        if version < 4 && setup.mode == Mode::Practice {
            recording.lock_without_gravity();
        }
        let result = match version {
            3 => Stated::LastRound(reader.number()?),
            _ => Stated::EveryRound(reader.number()?),
        };
        if reader.0.is_empty() { Ok((recording, result)) } else { Err(RecordingError::Damaged) }
    };
    read_all().map_err(|fault| match fault {
        RecordingError::CutShort => RecordingError::Damaged,
        fault => fault,
    })
}

/// The stated length tells a replay that is cut short from one that is damaged.
fn checked_body<'a>(all: &[u8], mut reader: Reader<'a>) -> Result<Reader<'a>, RecordingError> {
    let length = reader.number()?;
    let (body, checksum) = reader.0.split_at_checked(length).ok_or(RecordingError::CutShort)?;
    match checksum.len() {
        ..4 => Err(RecordingError::CutShort),
        4 if checksum == crc32fast::hash(&all[..all.len() - 4]).to_le_bytes() => Ok(Reader(body)),
        _ => Err(RecordingError::Damaged),
    }
}

fn write_setup(bytes: &mut Vec<u8>, setup: Setup) {
    write_number(bytes, setup.mode as u64);
    write_number(bytes, setup.seed);
    for hands in Seat::BOTH.map(|seat| setup.handling_of(seat)) {
        let Handling {
            das_millis,
            arr_millis,
            soft_drop_factor,
            das_cut_millis,
            guard_millis,
            initial_actions,
        } = hands;
        let numbers = [
            das_millis,
            arr_millis,
            soft_drop_factor,
            das_cut_millis,
            guard_millis,
            initial_actions as u16,
        ];
        numbers.into_iter().for_each(|number| write_number(bytes, number.into()));
    }
    let Setup { goal, level, countdown_millis, garbage_wait_millis, garbage_per_lock, .. } = setup;
    let numbers = [
        setup.kicks as u16,
        goal,
        level.into(),
        countdown_millis,
        garbage_wait_millis,
        garbage_per_lock.into(),
    ];
    numbers.into_iter().for_each(|number| write_number(bytes, number.into()));
    for agent in setup.agents {
        write_number(bytes, agent_code(agent).into());
    }
    let custom = if setup.custom_rules.is_some() { HAS_CUSTOM_RULES } else { 0 };
    let remote = if setup.has_remote_wells { HAS_REMOTE_WELLS } else { 0 };
    write_number(bytes, (custom | remote).into());
    if let Some(custom) = setup.custom_rules {
        rules::write(bytes, custom);
    }
}

fn read_setup(reader: &mut Reader) -> Result<Setup, RecordingError> {
    let mode = reader.variant(Mode::ALL)?;
    let mut setup = Setup::new(mode, reader.number()?);
    for handling in [&mut setup.handling, &mut setup.second_handling] {
        *handling = Handling {
            das_millis: reader.number()?,
            arr_millis: reader.number()?,
            soft_drop_factor: reader.number()?,
            das_cut_millis: reader.number()?,
            guard_millis: reader.number()?,
            initial_actions: reader.variant(InitialActions::ALL)?,
        };
    }
    Ok(Setup {
        kicks: reader.variant(Kicks::ALL)?,
        goal: reader.number()?,
        level: reader.number()?,
        countdown_millis: reader.number()?,
        garbage_wait_millis: reader.number()?,
        garbage_per_lock: reader.number()?,
        agents: [read_agent(reader)?, read_agent(reader)?],
        ..setup
    })
}

fn read_entries(reader: &mut Reader, setup: Setup) -> Result<Recording, RecordingError> {
    let (mut recording, mut seat, mut loads) = (Recording::new(setup), Seat::One, 0);
    loop {
        let entry: u64 = reader.number()?;
        let (wait, code) = (entry >> CODE_BITS, entry % (1 << CODE_BITS));
        let wait = if code == CODE_FINE_WAIT { Micros(wait) } else { Micros::from_millis(wait) };
        recording.extend_to(recording.length() + wait);
        match code {
            _ if recording.length() > State::LONGEST || loads > Practice::MOST_LOADS => {
                return Err(RecordingError::Damaged);
            }
            CODE_END => return Ok(recording),
            CODE_FINE_WAIT => {}
            CODE_OTHER_SEAT => seat = seat.opponent(),
            CODE_GARBAGE => recording.push(Entry::Garbage {
                rows: reader.number::<u8>()?.into(),
                hole: reader.number()?,
            }),
            CODE_VERDICT => {
                let (winner, is_final) = (reader.choice(&Seat::BOTH)?, reader.flag()?);
                recording.push(Entry::Verdict(Verdict { winner, is_final }));
            }
            CODE_EDIT => {
                let edit = edits::read(reader)?;
                loads += usize::from(matches!(edit, Edit::Load(_)));
                recording.push(Entry::Edit(edit));
            }
            _ => recording.push(Entry::Input(seat, input_of(code).ok_or(RecordingError::Damaged)?)),
        }
    }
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
    match code {
        CODE_PAUSE => Some(Input::Pause),
        CODE_RESUME => Some(Input::Resume),
        _ => {
            let button = *Button::ALL.get(code.checked_sub(CODE_FIRST_BUTTON)? as usize / 2)?;
            Some(if code.is_multiple_of(2) { Input::Press(button) } else { Input::Release(button) })
        }
    }
}

fn agent_code(agent: Agent) -> u8 {
    match agent {
        Agent::Person => 0,
        Agent::Computer(level) => level.number(),
        Agent::Outside => 9,
        Agent::Remote => 10,
    }
}

fn read_agent(reader: &mut Reader) -> Result<Agent, RecordingError> {
    let code: u8 = reader.number()?;
    let others = [Agent::Person, Agent::Outside, Agent::Remote].into_iter();
    others
        .chain(crate::Level::ALL.map(Agent::Computer))
        .find(|&agent| agent_code(agent) == code)
        .ok_or(RecordingError::Newer)
}
