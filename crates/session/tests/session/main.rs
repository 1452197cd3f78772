//! Whole games with no screen: scripts of requests, and seeded storms of them.

mod blocks;
mod gomoku;
mod properties;
mod table;
