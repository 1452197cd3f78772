//! Everything that a player sees and touches, the same on every host.
//!
//! A host makes an [`App`] from the services in a [`Host`], and then hands it keys, gamepad events,
//! the time and egui's frames. Each module uses only those below it:
//!
//! ```text
//! app                       one frame; who gets a key; files, notices and the menu bar
//! router                    the stack of screens, and which screen a route opens
//! screens/*                 one folder a screen; none knows another
//! postcard, today           a result as a picture; the day's puzzles
//! board, well, games        what the screens of one game share
//! opponents                 the levels as characters, and the one that matches the player
//! screen, driver            what a screen is; driving a session
//! context                   what a screen is lent
//! link                      a route as the query of an address
//! route, series             where a screen can send the player, as data
//! widgets, art, theme, input, sound, host, ticket
//! ```

mod app;
pub mod art;
mod board;
mod club;
mod context;
mod driver;
mod games;
mod host;
pub mod input;
pub mod link;
mod menu_items;
mod opponents;
mod postcard;
mod route;
mod router;
mod screen;
mod screens;
mod series;
pub mod sound;
#[cfg(test)]
mod tests;
pub mod theme;
mod ticket;
mod today;
mod well;
pub mod widgets;

pub use app::{App, Sounds, Start};
pub use host::{FileQuery, Host, Hosting, Network, PICTURE_EXTENSIONS, Picture, Platform};
