//! The languages say the same things, and the fonts can draw them.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::Entry;
use fourfive_text::{Language, fonts};
use skrifa::instance::{LocationRef, Size};
use skrifa::{FontRef, MetadataProvider};

fn source(language: Language) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("locales").join(language.tag());
    let read =
        |file: std::io::Result<fs::DirEntry>| fs::read_to_string(file.unwrap().path()).unwrap();
    fs::read_dir(folder).unwrap().map(read).collect()
}

/// Each message's id, with the names of its arguments.
fn signatures(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let source = source(language);
    let mut signatures = BTreeMap::new();
    for entry in fluent_syntax::parser::parse(source.as_str()).unwrap().body {
        let Entry::Message(message) = entry else { continue };
        let tree = format!("{:?}", message.value);
        let after_each = tree.split("VariableReference { id: Identifier { name: \"").skip(1);
        let arguments = after_each.map(|rest| rest.split('"').next().unwrap().to_owned()).collect();
        assert!(
            signatures.insert(message.id.name.to_owned(), arguments).is_none(),
            "{:?}",
            message.id
        );
    }
    signatures
}

#[test]
fn both_languages_have_the_same_messages_with_the_same_arguments() {
    let (english, chinese) = (signatures(Language::English), signatures(Language::Chinese));
    assert_eq!(english["move-count"], BTreeSet::from(["count".to_owned()]));
    for id in english.keys().chain(chinese.keys()) {
        assert_eq!(english.get(id), chinese.get(id), "{id}");
    }
}

fn font(name: &str) -> FontRef<'static> {
    FontRef::new(fonts::EMBEDDED.iter().find(|(own, _)| *own == name).unwrap().1).unwrap()
}

#[test]
fn both_weights_can_draw_every_translation() {
    for family in [["latin-regular", "chinese-regular"], ["latin-bold", "chinese-bold"]] {
        let maps = family.map(|name| font(name).charmap());
        let all: String = Language::ALL.iter().map(|&l| source(l) + l.own_name()).collect();
        let is_missing = |&c: &char| !c.is_control() && maps.iter().all(|map| map.map(c).is_none());
        let missing: BTreeSet<char> = all.chars().filter(is_missing).collect();
        assert!(missing.is_empty(), "run tools/subset_fonts.py to add {missing:?}");
    }
}

#[test]
fn a_character_that_no_font_has_shows_as_a_box() {
    for font in ["latin-regular", "latin-bold"].map(font) {
        let metrics = font.glyph_metrics(Size::new(13.0), LocationRef::default());
        let bounds = metrics.bounds(skrifa::GlyphId::NOTDEF).unwrap();
        assert!(bounds.x_max - bounds.x_min > 3.0 && bounds.y_max - bounds.y_min > 6.0);
    }
}

#[test]
fn numerals_are_equally_wide() {
    for font in ["latin-regular", "latin-bold"].map(font) {
        let metrics = font.glyph_metrics(Size::unscaled(), LocationRef::default());
        let width = |digit| metrics.advance_width(font.charmap().map(digit).unwrap());
        assert!(('1'..='9').all(|digit| width(digit) == width('0')));
    }
}

/// Both are bare strokes in most faces of this kind, and `l7` would read as `I7`.
#[test]
fn l_has_a_tail_and_i_has_serifs_that_show_in_small_type() {
    for font in ["latin-regular", "latin-bold"].map(font) {
        let metrics = font.glyph_metrics(Size::new(13.0), LocationRef::default());
        let pixels = |letter| {
            let bounds = metrics.bounds(font.charmap().map(letter).unwrap()).unwrap();
            bounds.x_max - bounds.x_min
        };
        assert!(pixels('l') > pixels('|') + 1.7, "{}", pixels('l') - pixels('|'));
        assert!(pixels('I') > pixels('|') + 1.8);
    }
}
