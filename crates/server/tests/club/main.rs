//! The club over real sockets: on SQLite, or on PostgreSQL under `tools/services.py`.

mod access;
mod accounts;
mod finding;
mod harness;
mod operator;
mod runs;
#[path = "../support/socket.rs"]
mod socket;
mod systems;
mod tournaments;
