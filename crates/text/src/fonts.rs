//! The embedded fonts, as OpenType data. `fonts/README.md` has their origin and licence.

macro_rules! font {
    ($name:literal) => {
        ($name, include_bytes!(concat!("../fonts/", $name, ".otf")))
    };
}

/// Each with its name, in the order in which a character is sought. A browser fetches the Chinese ones
/// when it needs them.
pub static EMBEDDED: &[(&str, &[u8])] = &[
    font!("latin-regular"),
    font!("latin-bold"),
    #[cfg(not(target_family = "wasm"))]
    font!("chinese-regular"),
    #[cfg(not(target_family = "wasm"))]
    font!("chinese-bold"),
    #[cfg(not(target_family = "wasm"))]
    font!("hanzi-regular"),
    #[cfg(not(target_family = "wasm"))]
    font!("hanzi-bold"),
];
