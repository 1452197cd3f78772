#![no_main]

use fourfive_blocks::{Game, Micros, Replay};

// Random bytes would never pass the checksum, so they are also tried as a body in a sound envelope.
libfuzzer_sys::fuzz_target!(|body: &[u8]| {
    let body = &body[..body.len().min(16_000)];
    let mut sealed = b"45BL\x04\x01".to_vec();
    sealed.extend([body.len() as u8 | 0x80, (body.len() >> 7) as u8]);
    sealed.extend(body);
    sealed.extend(crc32fast::hash(&sealed).to_le_bytes());
    for bytes in [body, &sealed] {
        if let Ok(game) = Game::from_bytes(bytes) {
            let again = Game::from_bytes(&game.to_bytes()).unwrap();
            assert_eq!(again.recording(), game.recording());
            let end = Replay::new(game.recording().clone()).seek(Micros(u64::MAX));
            assert_eq!(end.state().players(), game.state().players());
        }
    }
});
