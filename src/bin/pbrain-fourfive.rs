//! The Gomoku engine alone, under the name that Gomocup's hosts ask for.

use std::io;

fn main() {
    // Writing fails only when the host has gone, and then there is nobody left to tell.
    fourfive_arena::gomocup::serve(io::stdin(), io::stdout(), None).ok();
}
