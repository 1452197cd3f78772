//! Real clients and a real room over a simulated network, and the server over real sockets.

mod blocks;
mod fixtures;
mod gomoku;
mod seats;
#[path = "../support/socket.rs"]
mod socket;
mod sockets;
mod wire;
mod world;

use fourfive_protocol::Terms;
use serde_json::{Value, json};

fn terms(game: Value, seats: Value) -> Terms {
    serde_json::from_value(json!({ "game": game, "seats": seats })).unwrap()
}

/// With no clocks for 0 seconds.
fn renju(seconds: u32) -> Terms {
    terms(
        json!({ "gomoku": { "rule": "renju", "size": 15, "opening": "free", "seconds": seconds } }),
        json!([{}, {}]),
    )
}

fn versus(rounds: u16, seats: Value) -> Terms {
    terms(json!({ "blocks": { "mode": "versus", "goal": rounds } }), seats)
}
