#!/usr/bin/env python3
"""Cut the embedded fonts out of Inter and Noto Sans CJK SC.

Run it when a translation gains a character; a test says when. It needs `pip install fonttools`
and the two typefaces, by default where Debian's fonts-inter and fonts-noto-cjk put them.
"""

import argparse
from pathlib import Path

from fontTools import subset
from fontTools.pens.recordingPen import RecordingPen
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.ttLib import TTFont

TEXT_CRATE = Path(__file__).resolve().parent.parent / "crates" / "text"
SIMPLIFIED_CHINESE_FACE = 2
TAIL_STRETCH = 1.45
LATIN = {chr(code) for code in [*range(0x20, 0x7F), *range(0xA0, 0x180)]} | set("←↑→↓–—‘’“”…•−")
CHINESE_PUNCTUATION = set("\u3000、。《》「」『』【】！（），：；？～")


def translated_characters() -> set[str]:
    files = [*TEXT_CRATE.glob("locales/*/*.ftl"), TEXT_CRATE / "src" / "language.rs"]
    return set("".join(file.read_text("utf-8") for file in files))


def common_hanzi() -> set[str]:
    """Level 1 of GB 2312, which covers most names and comments."""
    pairs = (bytes([row, cell]) for row in range(0xB0, 0xD8) for cell in range(0xA1, 0xFF))
    return set("".join(pair.decode("gb2312", "ignore") for pair in pairs if pair < b"\xd7\xfa"))


def use_alternates(font: TTFont, feature: str, characters: str) -> None:
    """Map characters to their forms under a font feature, since the window cannot ask for one."""
    table = font["GSUB"].table
    alternates: dict[str, str] = {}
    for record in table.FeatureList.FeatureRecord:
        if record.FeatureTag == feature:
            for index in record.Feature.LookupListIndex:
                for lookup in table.LookupList.Lookup[index].SubTable:
                    alternates |= getattr(lookup, "ExtSubTable", lookup).mapping
    for character_map in font["cmap"].tables:
        for code in map(ord, characters):
            if glyph := character_map.cmap.get(code):
                character_map.cmap[code] = alternates.get(glyph, glyph)


def use_tabular_numerals(font: TTFont) -> None:
    use_alternates(font, "tnum", "0123456789")
    # Even the tabular 4 is a hair narrower than the rest in some weights.
    glyphs = [font.getBestCmap()[ord(digit)] for digit in "0123456789"]
    for glyph in glyphs:
        font["hmtx"][glyph] = (font["hmtx"][glyphs[0]][0], font["hmtx"][glyph][1])


def tell_l_from_i(font: TTFont) -> None:
    """Give I serifs and l a tail, or the point l7 would read as I7."""
    use_alternates(font, "cv08", "I")
    use_alternates(font, "cv05", "l")
    # Inter's own tail is one pixel long in small type, so all beyond the stem is drawn out.
    name, outline = font.getBestCmap()[ord("l")], RecordingPen()
    font.getGlyphSet()[name].draw(outline)
    points = [point for _, points in outline.value for point in points]
    top = max(y for _, y in points)
    stem = max(x for x, y in points if y == top)
    extra = round((max(x for x, _ in points) - stem) * (TAIL_STRETCH - 1))
    width, bearing = font["hmtx"][name]
    glyphs = font["CFF "].cff.topDictIndex[0].CharStrings
    private = glyphs[name].private
    pen = T2CharStringPen(width + extra - private.nominalWidthX, None)
    for operator, points in outline.value:
        getattr(pen, operator)(*[(x + max(x - stem, 0) * (TAIL_STRETCH - 1), y) for x, y in points])
    glyphs[name] = pen.getCharString(private, glyphs.globalSubrs)
    font["hmtx"][name] = (width + extra, bearing)


def write_subset(font: TTFont, characters: set[str], name: str) -> None:
    options = subset.Options(layout_features=["kern"], name_IDs=[0, 1, 2, 4, 6, 13, 14])
    options.notdef_outline = True  # The box that stands for a character that no font has.
    subsetter = subset.Subsetter(options)
    subsetter.populate(text="".join(characters))
    subsetter.subset(font)
    # A changed font should not pass for the original.
    for record in font["name"].names:
        if record.nameID in (1, 4, 6):
            record.string = f"Fourfive-{name}"
    font["CFF "].cff.fontNames = [f"Fourfive-{name}"]
    font.recalcTimestamp = False
    font.save(TEXT_CRATE / "fonts" / f"{name}.otf")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--inter", type=Path, default=Path("/usr/share/fonts/opentype/inter"))
    parser.add_argument("--noto", type=Path, default=Path("/usr/share/fonts/opentype/noto"))
    folders = parser.parse_args()

    for source, name in [("Regular", "latin-regular"), ("SemiBold", "latin-bold")]:
        font = TTFont(folders.inter / f"Inter-{source}.otf")
        use_tabular_numerals(font)
        tell_l_from_i(font)
        write_subset(font, LATIN, name)

    # In two parts, since a browser needs the first at once and the second seldom.
    chinese = (translated_characters() - LATIN) | CHINESE_PUNCTUATION
    for part, characters in [("chinese", chinese), ("hanzi", common_hanzi() - chinese)]:
        for weight in ["Regular", "Bold"]:
            file = folders.noto / f"NotoSansCJK-{weight}.ttc"
            font = TTFont(file, fontNumber=SIMPLIFIED_CHINESE_FACE)
            write_subset(font, characters, f"{part}-{weight.lower()}")


if __name__ == "__main__":
    main()
