//! All that can only run in a browser. The page and its workers are one module, compiled once.

#![allow(unreachable_pub, reason = "wasm-bindgen exports only what is `pub`")]

mod database;
mod engines;
mod exchange;
mod files;
mod glyphs;
mod page;
mod painter;
mod shell;
mod spawner;
mod store;
mod worker;
