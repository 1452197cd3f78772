//! The embedded fonts, as OpenType data. `fonts/README.md` has their origin and licence.

/// Latin letters, with numerals of equal width so that a changing score does not jitter.
pub static LATIN: &[u8] = include_bytes!("../fonts/latin-regular.otf");
/// [`LATIN`], heavier.
pub static LATIN_BOLD: &[u8] = include_bytes!("../fonts/latin-bold.otf");
/// The 3,755 commonest Chinese characters, and all that the translations use.
pub static CHINESE: &[u8] = include_bytes!("../fonts/chinese-regular.otf");
/// [`CHINESE`], heavier.
pub static CHINESE_BOLD: &[u8] = include_bytes!("../fonts/chinese-bold.otf");
