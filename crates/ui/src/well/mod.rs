//! The well of Blocks and all that goes with it, for every screen that shows one.

pub(crate) mod effects;
pub(crate) mod field;
pub(crate) mod figures;
pub(crate) mod fumen;
mod grid;
mod held;
mod impact;
pub(crate) mod legend;
mod listener;
mod modes;
mod plan;
mod play;
pub(crate) mod touch;
pub(crate) mod well_view;

pub(crate) use effects::Recent;
pub(crate) use grid::Grid;
pub(crate) use held::Held;
pub(crate) use listener::{Listener, mood};
pub(crate) use modes::{modes, pressure_choice, progress_chart, rules_choice, watch};
pub(crate) use plan::{instruction, paint_plan};
pub(crate) use play::Play;
