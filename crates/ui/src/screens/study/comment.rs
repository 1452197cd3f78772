//! The comment on the present node. A text field lays out all that it holds, at some 400 bytes for
//! each character, so a long comment is shown and edited a part at a time.

use std::ops::Range;

use egui::{ScrollArea, TextEdit, Ui, vec2};
use fourfive_text::tr;

use super::{Editor, Message, Request, StudyView};
use crate::theme::GAP;
use crate::widgets::{Button, Icon, caption};

/// In bytes.
const PART: usize = 8 * 1024;
/// The most characters that can be typed or pasted into one part.
const LONGEST_PART: usize = 100_000;

/// The part that begins at `start`. It ends with a line if it can.
pub(super) fn part_from(comment: &str, start: usize) -> Range<usize> {
    if comment.len() - start <= 2 * PART {
        return start..comment.len();
    }
    let end = comment.floor_char_boundary(start + PART);
    start..comment[start..end].rfind('\n').map_or(end, |at| start + at + 1)
}

/// The part that ends at `end`.
pub(super) fn part_before(comment: &str, end: usize) -> Range<usize> {
    if end <= 2 * PART {
        return 0..end;
    }
    let start = comment.floor_char_boundary(end - PART);
    comment[start..end].trim_end().find('\n').map_or(start, |at| start + at + 1)..end
}

pub(super) fn show(ui: &mut Ui, view: &mut StudyView, editor: &Editor) {
    let notes = editor.record().notes(editor.node());
    let (whole, part) = (&notes.comment, editor.comment_part());
    // What is said of this position elsewhere shows faintly, until something is said here.
    let elsewhere =
        editor.joins().comment.as_deref().map(|comment| &comment[part_from(comment, 0)]);
    if part.len() < whole.len() {
        ui.horizontal(|ui| {
            for (is_next, icon, id, is_there) in [
                (false, Icon::Previous, "comment-previous", part.start > 0),
                (true, Icon::Next, "comment-next", part.end < whole.len()),
            ] {
                let button = Button::new(tr!(view.text, id)).quiet().icon(icon);
                view.tell_if(
                    ui.add_enabled(is_there, button).clicked(),
                    Message::Edit(Request::CommentPart { is_next }),
                );
            }
            let [place, size] = [part.start, whole.len()].map(|bytes| bytes / 1024);
            caption(ui, tr!(view.text, "comment-part", place = place, size = size));
        });
    }
    // A field for each, or undoing in one would bring back another's text.
    let (name, height, id) =
        (tr!(view.text, "comment"), ui.available_height(), (editor.node(), part.start));
    let mut shown = whole[part].to_owned();
    let area = ScrollArea::vertical().id_salt(("comment", id)).min_scrolled_height(height);
    area.auto_shrink(false).show(ui, |ui| {
        let field = TextEdit::multiline(&mut shown)
            .id_salt(id)
            .hint_text(elsewhere.unwrap_or(&name))
            .margin(GAP);
        let field = field.char_limit(LONGEST_PART).desired_rows(1).desired_width(f32::INFINITY);
        if ui.add(field.min_size(vec2(0.0, height - 1.0))).accessible_name(&name).changed() {
            view.tell(Message::Edit(Request::Comment(shown)));
        }
    });
}

#[test]
fn the_parts_cover_a_comment_in_either_direction() {
    for comment in ["一行评注。\n".repeat(5000), "长".repeat(30_000), "\n".repeat(40_000)] {
        let (mut start, mut end) = (0, comment.len());
        while start < comment.len() {
            let part = part_from(&comment, start);
            assert!((1..=2 * PART).contains(&comment[part.clone()].len()));
            start = part.end;
        }
        while end > 0 {
            let part = part_before(&comment, end);
            assert!((1..=2 * PART).contains(&comment[part.clone()].len()));
            end = part.start;
        }
    }
}
