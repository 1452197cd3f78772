//! The arguments that name a Gomoku position.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use fourfive_disk::{is_same_file, read_record_file, read_records};
use fourfive_gomoku::{
    Game, Opened, Overrides, Point, RecordFile, Side, Size, parse_moves, spell_moves,
};
use fourfive_store::FileError;
use fourfive_text::{Describe, tr};

use super::{Context, Failure};
use crate::args::{PositionArgs, TermsArgs, is_file};

pub(super) fn size(terms: &TermsArgs, context: &Context) -> Result<Option<Size>, Failure> {
    let checked = |lines| {
        Size::new(lines).ok_or_else(|| Failure(tr!(context.text, "bad-size", size = lines)))
    };
    terms.size.map(checked).transpose()
}

/// What the arguments name, read with the flags applied.
pub(super) struct Input {
    pub(super) name: String,
    pub(super) file: RecordFile,
    origin: Origin,
    /// The game that `--game` asks for.
    index: Option<usize>,
}

enum Origin {
    File(PathBuf),
    /// Standard input, and all that it held.
    Pipe(Vec<u8>),
    Typed,
}

/// The game that the arguments name.
pub(super) fn open(args: &PositionArgs, context: &Context) -> Result<Opened, Failure> {
    read(args, context)?.open(context)
}

pub(super) fn read(args: &PositionArgs, context: &Context) -> Result<Input, Failure> {
    let index = args.game_number.map(|number| number as usize - 1);
    let mut overrides = Overrides::default();
    (overrides.rule, overrides.size, overrides.turn) =
        (args.terms.rule, size(&args.terms, context)?, args.turn);
    overrides.country = context.text.language().country();
    (overrides.stones, overrides.game) = (stones(args, context)?, index.unwrap_or(0));

    let game = args.game.as_deref().unwrap_or_default();
    let mut name = game.display().to_string();
    let (origin, file) = if game == "-" {
        name = tr!(context.text, "standard-input");
        let mut bytes = Vec::new();
        io::stdin()
            .lock()
            .take(RecordFile::MOST_BYTES as u64 + 1)
            .read_to_end(&mut bytes)
            .map_err(|cause| {
                Failure(tr!(
                    context.text,
                    "cannot-read",
                    file = &name,
                    cause = cause.describe(context.text)
                ))
            })?;
        let file = read_records(&bytes[..], &name, &overrides);
        (Origin::Pipe(bytes), file.map_err(|fault| context.failure(fault))?)
    } else if is_file(game) {
        let file = read_record_file(Path::new(game), &overrides);
        (Origin::File(game.into()), file.map_err(|fault| context.failure(fault))?)
    } else {
        let file = RecordFile::from_typed(&name, &overrides);
        name = tr!(context.text, "typed-text");
        (Origin::Typed, file.map_err(|fault| context.failure(fault))?)
    };
    if overrides.game >= file.count() {
        let (number, count) = (overrides.game + 1, file.count());
        return Err(Failure(tr!(
            context.text,
            "record-no-such-game",
            file = name,
            number = number,
            count = count
        )));
    }
    check_stones(&file, &overrides, context)?;
    Ok(Input { name, file, origin, index })
}

impl Input {
    /// Whether writing to `path` would replace what was read.
    pub(super) fn comes_from(&self, path: &Path) -> bool {
        match &self.origin {
            Origin::File(own) => is_same_file(own, path),
            Origin::Pipe(bytes) => {
                path.metadata().is_ok_and(|file| file.len() == bytes.len() as u64)
                    && std::fs::read(path).is_ok_and(|old| old == *bytes)
            }
            Origin::Typed => false,
        }
    }

    /// Opens the game that was asked for, or else the first, and warns of whatever is amiss.
    pub(super) fn open(self, context: &Context) -> Result<Opened, Failure> {
        let Self { name, file, origin, index } = self;
        let warn = |warning: &FileError| context.warn(&warning.describe(context.text));
        FileError::about_file(&name, &file).iter().for_each(warn);
        let count = file.count();
        if count > 1 && index.is_none() {
            context.warn(&tr!(
                context.text,
                "record-first-of-several",
                file = &name,
                count = count
            ));
        }
        let index = index.unwrap_or(0);
        let name = if count > 1 { format!("{name} #{}", index + 1) } else { name };
        match (file.open(index), origin) {
            // Unlike a file, a typed list is not forgiven an illegal last move, or one after two passes.
            (Err(fault) | Ok(Opened { dropped: Some(fault), .. }), Origin::Typed) => {
                Err(context.failure(fault))
            }
            (Ok(opened), Origin::Typed) => {
                let mut replayed = Game::new(opened.game.start().clone());
                let list = spell_moves(opened.game.moves());
                replayed.play_list(&list).map_err(|fault| context.failure(fault))?;
                Ok(opened)
            }
            (Ok(opened), _) => {
                FileError::about_game(&name, &opened).iter().for_each(warn);
                Ok(opened)
            }
            (Err(fault), _) => Err(context.failure(FileError::broken(&name, fault))),
        }
    }
}

fn stones(args: &PositionArgs, context: &Context) -> Result<Vec<(Point, Side)>, Failure> {
    let mut stones: Vec<(Point, Side)> = Vec::new();
    for (side, list) in [(Side::Black, &args.black), (Side::White, &args.white)] {
        let at_flag = |fault: String| Failure(format!("--{}: {fault}", side.name()));
        for mv in parse_moves(list.as_deref().unwrap_or(""))
            .map_err(|fault| at_flag(fault.describe(context.text)))?
        {
            let point = mv
                .point()
                .ok_or_else(|| at_flag(tr!(context.text, "not-a-point", word = mv.to_string())))?;
            if stones.iter().any(|&(taken, _)| taken == point) {
                return Err(at_flag(tr!(context.text, "illegal-taken", point = point.to_string())));
            }
            stones.push((point, side));
        }
    }
    Ok(stones)
}

/// This must wait for the file, which may be what gives the board its size.
fn check_stones(
    file: &RecordFile,
    overrides: &Overrides,
    context: &Context,
) -> Result<(), Failure> {
    let size = file.peek(overrides.game).map_or(Size::MAX, |record| record.size());
    let Some((point, side)) = overrides.stones.iter().find(|&&(point, _)| !size.contains(point))
    else {
        return Ok(());
    };
    let fault =
        tr!(context.text, "illegal-off-board", point = point.to_string(), size = size.to_string());
    Err(Failure(format!("--{}: {fault}", side.name())))
}
