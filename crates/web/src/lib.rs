//! The host in a browser: the screens of `fourfive-ui` on a canvas, with IndexedDB for a store and Web
//! Workers for threads.
//!
//! It has two halves. This one knows the games. The other, in `shell/`, is TypeScript and knows the
//! browser; `browser/shell.rs` lists all that this half asks of it. eframe's web runner is not used,
//! since it wakes at every frame of an idle page, times keys by frames, and has no mirror.

#[cfg(target_family = "wasm")]
mod browser;
pub mod catalogue;
pub mod input;
pub mod mirror;
