//! The arguments that name a Gomoku position.

use std::io;

use fourfive_gomoku::{Game, Position, Size};
use fourfive_text::{Describe, tr};

use super::{Context, Failure};
use crate::args::{PositionArgs, TermsArgs};

pub(super) fn size(terms: &TermsArgs, context: &Context) -> Result<Option<Size>, Failure> {
    let checked = |lines| {
        Size::new(lines).ok_or_else(|| Failure(tr!(context.text, "bad-size", size = lines)))
    };
    terms.size.map(checked).transpose()
}

pub(super) fn game(args: &PositionArgs, context: &Context) -> Result<Game, Failure> {
    let size = size(&args.terms, context)?.unwrap_or(Size::STANDARD);
    let mut game = Game::new(Position::new(args.terms.rule.unwrap_or_default(), size));
    let mut moves = args.game.clone().unwrap_or_default().to_string_lossy().into_owned();
    if moves == "-" {
        let unreadable = |error: io::Error| {
            tr!(context.text, "cannot-read", file = "-", cause = error.describe(context.text))
        };
        moves = io::read_to_string(io::stdin()).map_err(|error| Failure(unreadable(error)))?;
    }
    game.play_list(&moves).map_err(|fault| context.failure(fault))?;
    Ok(game)
}
