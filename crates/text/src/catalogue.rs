//! Looking up a translated message.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use crate::Language;

/// Translates a message, given its id and any `name = value` arguments.
#[macro_export]
macro_rules! tr {
    ($text:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $text.message($id, [$((stringify!($name), $crate::FluentValue::from($value))),*])
    };
}

macro_rules! sources {
    ($tag:literal) => {
        concat!(
            include_str!(concat!("../locales/", $tag, "/window.ftl")),
            include_str!(concat!("../locales/", $tag, "/blocks.ftl")),
            include_str!(concat!("../locales/", $tag, "/modern.ftl")),
            include_str!(concat!("../locales/", $tag, "/rules.ftl")),
            include_str!(concat!("../locales/", $tag, "/training.ftl")),
            include_str!(concat!("../locales/", $tag, "/bot.ftl")),
            include_str!(concat!("../locales/", $tag, "/gomoku.ftl")),
            include_str!(concat!("../locales/", $tag, "/openings.ftl")),
            include_str!(concat!("../locales/", $tag, "/study.ftl")),
            include_str!(concat!("../locales/", $tag, "/library.ftl")),
            include_str!(concat!("../locales/", $tag, "/computer.ftl")),
            include_str!(concat!("../locales/", $tag, "/coach.ftl")),
            include_str!(concat!("../locales/", $tag, "/lessons.ftl")),
            include_str!(concat!("../locales/", $tag, "/puzzles.ftl")),
            include_str!(concat!("../locales/", $tag, "/progress.ftl")),
            include_str!(concat!("../locales/", $tag, "/rooms.ftl")),
            include_str!(concat!("../locales/", $tag, "/club.ftl")),
            include_str!(concat!("../locales/", $tag, "/commands.ftl")),
            include_str!(concat!("../locales/", $tag, "/faults.ftl")),
        )
    };
}

/// Every message in one language. Use it through [`tr!`].
pub struct Text {
    language: Language,
    bundle: FluentBundle<FluentResource>,
}

impl Text {
    /// The messages of `language`.
    pub fn new(language: Language) -> Self {
        let source = match language {
            Language::English => sources!("en"),
            Language::Chinese => sources!("zh-CN"),
        };
        let tag: unic_langid::LanguageIdentifier = language.tag().parse().expect("tags are valid");
        let mut bundle = FluentBundle::new(vec![tag]);
        // The marks that isolate arguments matter only right to left, and show as boxes.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(source.to_owned()).expect("tests parse every file");
        bundle.add_resource(resource).expect("tests rule out repeated ids");
        Self { language, bundle }
    }

    /// The language of these messages.
    pub fn language(&self) -> Language {
        self.language
    }

    /// The message `id`. A wrong id or a missing argument fails tests; a player sees the id.
    #[doc(hidden)]
    pub fn message<'a>(
        &self,
        id: &str,
        arguments: impl IntoIterator<Item = (&'a str, FluentValue<'a>)>,
    ) -> String {
        let pattern = self.bundle.get_message(id).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "there is no message `{id}`");
        let Some(pattern) = pattern else { return id.to_owned() };
        let mut faults = Vec::new();
        let arguments = FluentArgs::from_iter(arguments);
        let message = self.bundle.format_pattern(pattern, Some(&arguments), &mut faults);
        debug_assert!(faults.is_empty(), "`{id}`: {faults:?}");
        message.into_owned()
    }
}
