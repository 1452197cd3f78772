//! Text from bytes, whichever encoding an editor or an old program chose.

use alloc::borrow::Cow;
use alloc::vec::Vec;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// The detector is slow, and has made up its mind after this much text that is not plain ASCII.
const SAMPLE_BYTES: usize = 1 << 20;

/// Decodes a text file by its byte-order mark, or else in the likeliest encoding.
pub fn decode_text(bytes: &[u8]) -> Cow<'_, str> {
    // `decode` lets a byte-order mark outrank the encoding that it is called on.
    detect(bytes, None).decode(bytes).0
}

/// The likeliest encoding of `bytes`, for a reader in the country with that top-level domain.
pub(crate) fn detect(bytes: &[u8], country: Option<&str>) -> &'static Encoding {
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    detector.guess(country.map(str::as_bytes), Utf8Detection::Allow)
}

/// The encoding that a file declares by this `label`, unless it has since been saved as UTF-8.
pub(crate) fn declared(label: &[u8], bytes: &[u8]) -> Option<&'static Encoding> {
    let declared = Encoding::for_label(label)?;
    // An editor leaves the label standing, and UTF-8 read as GBK swallows brackets and so moves. A
    // word of GBK can be UTF-8 by chance, but only with characters of two bytes.
    let is_stale = str::from_utf8(bytes).is_ok_and(|text| {
        declared.is_single_byte() || text.contains(|mark: char| mark.len_utf8() > 2)
    });
    // Nor is a file UTF-16 if its label can be read byte by byte.
    (!is_stale).then_some(declared.output_encoding())
}

/// Enough of the many short texts of a binary file to tell their encoding by.
#[derive(Default)]
pub(crate) struct Sample(Vec<u8>);

impl Sample {
    pub(crate) fn add(&mut self, text: &[u8]) {
        if self.0.len() < SAMPLE_BYTES && !text.is_ascii() {
            self.0.extend(text.iter().chain(b"\n"));
        }
    }

    pub(crate) fn is_ascii(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn encoding(&self, country: Option<&str>) -> &'static Encoding {
        detect(&self.0, country)
    }
}

#[test]
fn undeclared_text_is_read_in_the_encoding_that_wrote_it() {
    use encoding_rs::{BIG5, GBK, SHIFT_JIS, UTF_8, WINDOWS_1251, WINDOWS_1252};
    for (encoding, text) in [
        (GBK, "PB[王小明]PW[李华]C[黑棋先手，誠]"),
        (BIG5, "C[黑方在這裡下出了連續衝四，白方無法防守，只好認輸。]"),
        (SHIFT_JIS, "PB[山田]C[こんにちは]"),
        (WINDOWS_1251, "PB[Смирнов]PW[Орлова]"),
        (WINDOWS_1252, "PB[José]PW[Müller]"),
        (UTF_8, "PB[José]PW[Иван]C[Phương 誠]"),
    ] {
        assert_eq!(decode_text(&encoding.encode(text).0), text, "{}", encoding.name());
    }
}

#[test]
fn the_readers_country_settles_a_name_that_is_too_short_to_tell() {
    for text in ["PB[黑方誠]PW[白方]", "PB[梅凡]PW[朱建锋]", "PB[李]"] {
        let bytes = encoding_rs::GBK.encode(text).0;
        assert_eq!(detect(&bytes, Some("cn")).decode(&bytes).0, text);
    }
}
