//! Text from bytes, whichever encoding an editor or an old program chose.

use alloc::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, GB18030, UTF_8, UTF_16BE, UTF_16LE};

/// A guess looks at no more than this many bytes, from the first that is not ASCII.
const SAMPLE_BYTES: usize = 64 * 1024;

/// Decodes a text file: by its byte-order mark, else as UTF-8, else as GB18030 or another likely
/// encoding. Bytes that fit none become U+FFFD.
pub fn decode_text(bytes: &[u8]) -> Cow<'_, str> {
    choose(bytes, None).decode(bytes).0
}

/// The encoding of `bytes`, which may have `declared` one.
pub(crate) fn choose(bytes: &[u8], declared: Option<&'static Encoding>) -> &'static Encoding {
    if let Some(marked) =
        Encoding::for_bom(bytes).map(|(encoding, _)| encoding).or_else(|| unmarked_utf16(bytes))
    {
        return marked;
    }
    let utf8 = str::from_utf8(bytes).ok();
    // Bytes with no zeros in them are not UTF-16, whatever they say.
    match declared.filter(|&encoding| encoding != UTF_8 && encoding.is_ascii_compatible()) {
        // An editor that saves as UTF-8 leaves the old declaration standing.
        Some(legacy) if utf8.is_some_and(|text| legacy.is_single_byte() || has_hanzi(text)) => {
            UTF_8
        }
        Some(legacy) => legacy,
        None if utf8.is_some_and(|text| declared.is_some() || !is_chinese_by_accident(text)) => {
            UTF_8
        }
        None if utf8.is_some() => GB18030,
        // The declaration holds for the first game, even if a later one is in another encoding.
        None if declared.is_some()
            && bytes.utf8_chunks().next().is_some_and(|start| has_hanzi(start.valid())) =>
        {
            UTF_8
        }
        None => guess(bytes),
    }
}

fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    match bytes {
        [1..0x80, 0, 1..0x80, 0, ..] => Some(UTF_16LE),
        [0, 1..0x80, 0, 1..0x80, ..] => Some(UTF_16BE),
        _ => None,
    }
}

fn has_hanzi(text: &str) -> bool {
    text.contains(|mark| ('一'..='鿿').contains(&mark))
}

/// A few Chinese words are valid UTF-8 by chance: 图片 in GBK reads as `ͼƬ`. Such text is all
/// two-byte characters of the GB 2312 pattern, with some from ranges that hardly anyone writes in.
fn is_chinese_by_accident(text: &str) -> bool {
    let is_rare =
        |mark: char| matches!(mark, 'Ƣ'..='Ʈ' | 'Ʊ'..='˿' | '\u{330}'..='\u{37F}' | 'Ѡ'..='ҿ');
    text.bytes().all(|byte| byte.is_ascii() || (0xA1..0xE0).contains(&byte))
        && text.chars().any(is_rare)
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let start = Encoding::ascii_valid_up_to(bytes).saturating_sub(2);
    let sample = &bytes[start..bytes.len().min(start + SAMPLE_BYTES)];
    let (mut sound, mut broken) = (0, 0);
    for chunk in sample.utf8_chunks() {
        sound += chunk.valid().chars().filter(|mark| !mark.is_ascii()).count();
        broken += usize::from(!chunk.invalid().is_empty());
    }
    if sound >= 4 * broken {
        return UTF_8; // With a character cut in half somewhere.
    }

    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, false);
    let (as_chinese, _) = GB18030.decode_without_bom_handling(sample);
    let characters = as_chinese.chars().filter(|mark| !mark.is_ascii()).count();
    // The sample's end may cut a character, so one fault there is forgiven.
    let is_valid = !as_chinese.trim_end_matches('\u{FFFD}').contains('\u{FFFD}');
    let likeliest = detector.guess(None, Utf8Detection::Deny);
    // The detector needs a sentence to tell Chinese from Japanese, unless Chinese gives nonsense.
    let is_sure =
        characters >= 16 || as_chinese.contains(|mark| matches!(mark, '\u{E000}'..='\u{F8FF}'));
    // Kana in Shift JIS begin with these bytes, which in GBK only rare characters do.
    let has_kana = sample.iter().filter(|byte| matches!(byte, 0x82 | 0x83)).count() >= 3;
    let is_sure = is_sure || has_kana;
    let is_other =
        !is_valid || has_accented_words(sample) || (is_sure && !likeliest.is_single_byte());
    if is_other { likeliest } else { GB18030 }
}

/// Whether the bytes above ASCII mostly stand alone among letters, as in `José`.
fn has_accented_words(sample: &[u8]) -> bool {
    let is_accent = |near: &&[u8]| {
        let [before, high, next, after] = [near[0], near[1], near[2], near[3]];
        let is_in_word = before.is_ascii_alphabetic()
            || (next.is_ascii_alphabetic() && after.is_ascii_alphabetic());
        !high.is_ascii() && before.is_ascii() && next.is_ascii() && is_in_word
    };
    2 * sample.windows(4).filter(is_accent).count()
        > sample.iter().filter(|byte| !byte.is_ascii()).count()
}

#[cfg(test)]
mod tests {
    use encoding_rs::{BIG5, GBK, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};

    use super::*;

    #[test]
    fn undeclared_text_is_read_in_the_encoding_that_wrote_it() {
        for (encoding, text) in [
            (GBK, "C[誠];B[hh]"),
            (GBK, "PB[黑方誠]PW[白方]"),
            (GBK, "background = '图片.png'"),
            (BIG5, "C[黑方在這裡下出了連續衝四，白方無法防守，只好認輸。]"),
            (SHIFT_JIS, "C[ここで黒の四追いがあります。白は止められません。]"),
            (WINDOWS_1251, "C[Чёрные выигрывают серией шахов, и белые не могут защититься.]"),
            (SHIFT_JIS, "PB[山田]C[こんにちは]"),
            (WINDOWS_1252, "PB[José]PW[Müller]"),
            (UTF_8, "PB[José]PW[Иван]C[Phương 誠]"),
            (UTF_8, "PB[Phương]"),
        ] {
            assert_eq!(decode_text(&encoding.encode(text).0), text, "{}", encoding.name());
        }
    }

    #[test]
    fn a_declaration_is_trusted_unless_the_bytes_belie_it() {
        assert_eq!(choose(&BIG5.encode("許").0, Some(BIG5)), BIG5);
        assert_eq!(choose("黑方".as_bytes(), Some(GBK)), UTF_8);
        assert_eq!(choose(&GBK.encode("黑方").0, Some(UTF_8)), GB18030);
    }
}
