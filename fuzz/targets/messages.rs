#![no_main]

use fourfive_protocol::{GameTerms, Link, ToClient, ToServer};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(message) = ToServer::decode(text) {
        assert_eq!(ToServer::decode(&message.encode()), Ok(message));
    }
    if let Ok(message) = ToClient::decode(text) {
        assert_eq!(ToClient::decode(&message.encode()).as_ref(), Ok(&message));
        if let ToClient::Room(room) = message
            && let (GameTerms::Gomoku(terms), Some(state)) = (room.terms.game, room.gomoku)
        {
            state.contest(terms, Default::default(), Default::default());
        }
    }
    if let Some(link) = Link::find(text) {
        assert_eq!(Link::find(&link.to_string()).map(|again| again.key), Some(link.key));
    }
});
