//! `fourfive gomoku engine`.

use std::io;

use fourfive_arena::gomocup::serve;

use super::{Context, Failure};
use crate::args::EngineArgs;
use crate::console;

pub(super) fn run(args: &EngineArgs, context: &Context) -> Result<(), Failure> {
    console::written(serve(io::stdin(), io::stdout(), args.level), context.text)
}
