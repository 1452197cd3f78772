//! What the screens that talk to a club share.

mod line;
pub(crate) mod rows;
pub(crate) mod terms;

pub(crate) use line::Line;
