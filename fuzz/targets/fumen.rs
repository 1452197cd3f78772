#![no_main]

use fourfive_blocks::Fumen;

libfuzzer_sys::fuzz_target!(|text: &str| {
    for text in [text, &format!("v115@{text}")] {
        if let Ok(fumen) = text.parse::<Fumen>() {
            let again: Fumen = fumen.to_string().parse().unwrap();
            assert_eq!(again.pages().len(), fumen.pages().len());
            for (page, first) in again.pages().iter().zip(fumen.pages()) {
                assert_eq!((&page.field, page.piece), (&first.field, first.piece));
            }
            assert!(fumen.scene(0).is_some());
        }
    }
});
