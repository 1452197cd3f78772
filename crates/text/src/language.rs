//! The languages on offer, and which one the system asks for.

/// A language that Fourfive speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    /// English.
    English,
    /// Simplified Chinese.
    Chinese,
}

impl Language {
    /// The top-level domain of the country whose old encodings its readers meet most, if there is one.
    pub const fn country(self) -> Option<&'static str> {
        match self {
            Self::English => None,
            Self::Chinese => Some("cn"),
        }
    }

    /// Every language.
    pub const ALL: &[Self] = &[Self::English, Self::Chinese];

    /// The language's tag.
    pub const fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh-CN",
        }
    }

    /// The language's name in itself, so that a reader of no other can find it.
    pub const fn own_name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Chinese => "简体中文",
        }
    }

    /// The nearest language to a tag or a POSIX locale, such as `zh-Hant` or `en_GB.UTF-8`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        match tag.split(['-', '_', '.', '@']).next()?.to_ascii_lowercase().as_str() {
            "en" => Some(Self::English),
            "zh" => Some(Self::Chinese),
            _ => None,
        }
    }

    /// The first of the system's preferred languages that is on offer, or else English.
    pub fn of_system() -> Self {
        Self::first_of(sys_locale::get_locales())
    }

    fn first_of(locales: impl IntoIterator<Item = String>) -> Self {
        let choose = |locale: String| match locale.as_str() {
            // `LC_ALL=C` asks for untranslated messages, whatever `LANG` says.
            "C" | "POSIX" => Some(Self::English),
            _ => Self::from_tag(&locale),
        };
        locales.into_iter().find_map(choose).unwrap_or(Self::English)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_known_system_language_is_chosen() {
        let first_of = |tags: &[&str]| Language::first_of(tags.iter().map(|&tag| tag.to_owned()));
        assert_eq!(first_of(&["fr-FR", "zh-Hant-TW", "en"]), Language::Chinese);
        assert_eq!(first_of(&["C", "zh-CN"]), Language::English);
        assert_eq!(first_of(&["de"]), Language::English);
    }
}
