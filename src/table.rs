//! Columns that line up in a terminal, where a Chinese character is two cells wide.

use unicode_width::UnicodeWidthStr;

/// The width of each column.
pub(crate) struct Columns<const COUNT: usize>([usize; COUNT]);

impl<const COUNT: usize> Columns<COUNT> {
    pub(crate) fn fitting(row: &[String; COUNT]) -> Self {
        Self(row.each_ref().map(|cell| cell.width()))
    }

    pub(crate) fn widen(&mut self, row: &[String; COUNT]) {
        self.0.iter_mut().zip(row).for_each(|(width, cell)| *width = cell.width().max(*width));
    }

    pub(crate) fn line(&self, row: &[String; COUNT]) -> String {
        let pad = |(cell, width): (&String, usize)| {
            format!("{cell}{}", " ".repeat(width.saturating_sub(cell.width()) + 2))
        };
        row.iter().zip(self.0).map(pad).collect::<String>().trim_end().to_owned()
    }
}

/// `rows` as lines, with no break after the last.
pub(crate) fn aligned<const COUNT: usize>(
    rows: impl IntoIterator<Item = [String; COUNT]>,
) -> String {
    let (rows, mut columns) = (Vec::from_iter(rows), Columns([0; COUNT]));
    rows.iter().for_each(|row| columns.widen(row));
    Vec::from_iter(rows.iter().map(|row| columns.line(row))).join("\n")
}

#[test]
fn chinese_cells_line_up() {
    let rows = [["方块", "1"], ["abc", "2"]].map(|row| row.map(String::from));
    let mut columns = Columns::fitting(&rows[1]);
    columns.widen(&rows[0]);
    assert_eq!(rows.map(|row| columns.line(&row)), ["方块  1", "abc   2"]);
}
