//! Columns that line up in a terminal, where a Chinese character is two cells wide.

use unicode_width::UnicodeWidthStr;

pub(crate) fn table<const COLUMNS: usize>(rows: &[[String; COLUMNS]]) -> String {
    let widths: [usize; COLUMNS] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].width()).max().unwrap_or(0));
    let line = |row: &[String; COLUMNS]| {
        let pad = |(cell, width): (&String, usize)| {
            format!("{cell}{}", " ".repeat(width - cell.width() + 2))
        };
        row.iter().zip(widths).map(pad).collect::<String>().trim_end().to_owned()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}

#[test]
fn chinese_cells_line_up() {
    let rows = [["方块", "1"], ["abc", "2"]].map(|row| row.map(String::from));
    assert_eq!(table(&rows), "方块  1\nabc   2");
}
