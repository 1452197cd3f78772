//! The arguments that name a Gomoku position.

use std::ffi::OsStr;
use std::io;
use std::path::Path;

use fourfive_gomoku::{
    Game, Opened, Overrides, Point, RecordFile, Side, Size, parse_moves, spell_moves,
};
use fourfive_store::{FileError, read_record_file, read_records};
use fourfive_text::{Describe, tr};

use super::{Context, Failure};
use crate::args::{PositionArgs, TermsArgs};

pub(super) fn size(terms: &TermsArgs, context: &Context) -> Result<Option<Size>, Failure> {
    let checked = |lines| {
        Size::new(lines).ok_or_else(|| Failure(tr!(context.text, "bad-size", size = lines)))
    };
    terms.size.map(checked).transpose()
}

/// The first game of the file, or the move list, with the flags applied.
pub(super) fn open(args: &PositionArgs, context: &Context) -> Result<Opened, Failure> {
    let mut overrides = Overrides::default();
    (overrides.rule, overrides.size, overrides.turn) =
        (args.terms.rule, size(&args.terms, context)?, args.turn);
    overrides.stones = stones(args, context)?;

    let game = args.game.as_deref().unwrap_or_default();
    let (name, file) = if game == "-" {
        let name = tr!(context.text, "standard-input");
        let file = read_records(io::stdin().lock(), &name, &overrides);
        (name, file)
    } else if is_file(game) {
        (game.display().to_string(), read_record_file(Path::new(game), &overrides))
    } else {
        return open_list(&game.to_string_lossy(), &overrides, context);
    };
    let file = file.map_err(|fault| context.failure(fault))?;
    check_stones(&file, &overrides, context)?;
    if file.count() > 1 {
        context.warn(&tr!(
            context.text,
            "record-first-of-several",
            file = &name,
            count = file.count()
        ));
    }
    let opened = file.open(0).map_err(|fault| context.failure(FileError::broken(&name, fault)))?;
    if let Some(fault) = opened.dropped.clone() {
        context.warn(&FileError::move_dropped(&name, fault).describe(context.text));
    }
    Ok(opened)
}

/// A word that names no file is a move list, unless it was plainly meant as a path.
pub(crate) fn is_file(word: &OsStr) -> bool {
    let (path, text) = (Path::new(word), word.to_string_lossy());
    let looks_like_path = text.contains(['/', '\\']) || path.extension().is_some_and(is_extension);
    path.exists() || (looks_like_path && parse_moves(&text).is_err())
}

fn is_extension(word: &OsStr) -> bool {
    !word.is_empty() && word.as_encoded_bytes().iter().all(u8::is_ascii_alphabetic)
}

/// Unlike a file, a typed list is not forgiven an illegal last move, or one after two passes.
fn open_list(list: &str, overrides: &Overrides, context: &Context) -> Result<Opened, Failure> {
    let file = RecordFile::from_moves(
        parse_moves(list).map_err(|fault| context.failure(fault))?,
        overrides,
    );
    check_stones(&file, overrides, context)?;
    let mut opened = file.open(0).map_err(|fault| context.failure(fault))?;
    let mut replayed = Game::new(opened.game.start().clone());
    replayed
        .play_list(&spell_moves(opened.game.moves()))
        .map_err(|fault| context.failure(fault))?;
    opened.dropped.take().map_or(Ok(opened), |fault| Err(context.failure(fault)))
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
    let size = file.peek(0).map_or(Size::MAX, |record| record.size());
    let Some((point, side)) = overrides.stones.iter().find(|&&(point, _)| !size.contains(point))
    else {
        return Ok(());
    };
    let fault =
        tr!(context.text, "illegal-off-board", point = point.to_string(), size = size.to_string());
    Err(Failure(format!("--{}: {fault}", side.name())))
}
