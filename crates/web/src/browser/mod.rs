//! All that can only run in a browser.

#![allow(unreachable_pub, reason = "wasm-bindgen exports only what is `pub`")]

mod database;
mod engines;
mod exchange;
mod files;
mod glyphs;
mod library;
mod library_runner;
mod page;
mod painter;
mod shell;
mod socket;
mod spawner;
mod store;
