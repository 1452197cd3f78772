//! Choosing a file without the system's help, for desktops that offer no file dialog.
//!
//! It is our own because rfd can then fall back only on GTK, which needs `-dev` packages, and
//! neither egui-file-dialog nor egui_file builds with our version of egui.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::{env, fs};

use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::{self, Key, TextEdit, Ui};
use fourfive_store::{Format, has_extension};
use fourfive_text::{Text, tr};
use fourfive_ui::widgets::{answers, caption, modal, pick_list, warning};
use fourfive_ui::{FileQuery, theme};

/// A larger folder is listed in part; any file in it can still be typed.
const MOST_LISTED: usize = 5000;
const WIDTH: f32 = 520.0;

#[derive(Debug, PartialEq)]
pub(super) enum Choice {
    File(PathBuf),
    Cancelled,
}

pub(super) struct Fallback {
    query: FileQuery,
    typed: String,
    folder: PathBuf,
    /// Folders first, each ending in a separator.
    names: Vec<String>,
    must_focus: bool,
    /// A file that exists, which the player has been warned that saving would replace.
    warned_of: Option<PathBuf>,
}

impl Fallback {
    pub(super) fn new(query: FileQuery, folder: Option<PathBuf>) -> Self {
        let typed = query.new_name.clone().unwrap_or_default();
        let mut chooser = Self {
            query,
            typed,
            folder: PathBuf::new(),
            names: Vec::new(),
            must_focus: true,
            warned_of: None,
        };
        chooser.enter(folder.or_else(env::home_dir).unwrap_or_else(|| PathBuf::from(".")));
        chooser
    }

    pub(super) fn show(&mut self, ctx: &egui::Context, text: &Text) -> Option<Choice> {
        let mut choice = None;
        let dismissed = modal(ctx, "file chooser", WIDTH, |ui| {
            ui.heading(&self.query.title);
            caption(ui, self.folder.display().to_string());
            let clicked =
                pick_list(ui, &self.folder, self.names.len(), |index| self.names[index].clone());
            let is_entered = self.name_field(ui, text);
            let is_warned = self.warned_of == Some(self.typed_path());
            if is_warned {
                warning(ui, tr!(text, "file-exists"));
            }
            let verb = match self.query.new_name {
                Some(_) if is_warned => "replace",
                Some(_) => "save",
                None if self.query.is_folder => "choose-folder",
                None => "open",
            };
            let answer = answers(ui, &tr!(text, verb), Some(&tr!(text, "cancel")));
            choice = match clicked {
                Some(index) => {
                    self.warned_of = None; // A click in the list is never consent to replace a file.
                    self.pick(self.folder.join(&self.names[index]))
                }
                None if answer == Some(false) => Some(Choice::Cancelled),
                None if self.query.is_folder && (is_entered || answer.is_some()) => {
                    Some(Choice::File(self.typed_path().components().collect()))
                }
                None if is_entered || answer.is_some() => self.pick(self.typed_path()),
                None => None,
            };
        });
        choice.or(dismissed.then_some(Choice::Cancelled))
    }

    /// Says whether Enter was pressed in it.
    fn name_field(&mut self, ui: &mut Ui, text: &Text) -> bool {
        let name = caption(ui, tr!(text, "file-name"));
        let mut field = TextEdit::singleline(&mut self.typed)
            .desired_width(f32::INFINITY)
            .margin(theme::GAP)
            .show(ui);
        let response = field.response.response.labelled_by(name.id);
        if !ui.is_sizing_pass() && std::mem::take(&mut self.must_focus) {
            response.request_focus();
            let all = CCursorRange::two(CCursor::new(0), CCursor::new(self.typed.chars().count()));
            field.state.cursor.set_char_range(Some(all));
            field.state.store(ui, response.id);
        }
        response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))
    }

    /// Paths are often pasted in quotes, or typed from `~`.
    fn typed_path(&self) -> PathBuf {
        let path = Path::new(self.typed.trim().trim_matches(['"', '\'']));
        let path = match path.strip_prefix("~").ok().zip(env::home_dir()) {
            Some((rest, home)) => home.join(rest),
            None => self.folder.join(path),
        };
        let lacks_extension = self.query.new_name.is_some()
            && Format::of(&path).is_none()
            && !has_extension(&path, &self.query.extensions)
            && !path.is_dir();
        if lacks_extension { path.with_added_extension(self.query.extensions[0]) } else { path }
    }

    fn pick(&mut self, path: PathBuf) -> Option<Choice> {
        if path.is_dir() {
            self.typed = self.query.new_name.clone().unwrap_or_default();
            self.enter(path);
            return None;
        }
        if self.query.new_name.is_some() && path.exists() && self.warned_of.as_ref() != Some(&path)
        {
            (self.typed, self.must_focus) = (path.display().to_string(), true);
            self.warned_of = Some(path);
            return None;
        }
        Some(Choice::File(path))
    }

    fn enter(&mut self, folder: PathBuf) {
        self.folder = folder.canonicalize().unwrap_or(folder);
        let name = |entry: fs::DirEntry| match entry.file_name().into_string().ok()? {
            name if name.starts_with('.') => None,
            name if entry.path().is_dir() => Some(format!("{name}{MAIN_SEPARATOR}")),
            name if self.query.extensions.is_empty() => Some(name),
            name => has_extension(&entry.path(), &self.query.extensions).then_some(name),
        };
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        self.names = entries.take(MOST_LISTED).filter_map(name).collect();
        self.names
            .sort_by_cached_key(|name| (!name.ends_with(MAIN_SEPARATOR), name.to_lowercase()));
        if self.folder.parent().is_some() {
            self.names.insert(0, format!("..{MAIN_SEPARATOR}"));
        }
        self.must_focus = true;
    }
}

#[cfg(test)]
mod tests {
    use eframe::egui::Event;
    use egui_kittest::Harness;
    use egui_kittest::kittest::Queryable;
    use fourfive_text::Language;

    use super::*;

    type Dialog = Harness<'static, Option<Choice>>;

    fn open(folder: &Path, new_name: Option<&str>) -> Dialog {
        let (title, new_name) = ("Records".into(), new_name.map(String::from));
        let query =
            FileQuery { title, extensions: vec!["sgf"], is_folder: false, new_name, beside: None };
        let mut fallback = Fallback::new(query, Some(folder.to_owned()));
        let (text, mut has_fonts) = (Text::new(Language::English), false);
        let frame = move |ui: &mut Ui, choice: &mut Option<Choice>| {
            if !std::mem::replace(&mut has_fonts, true) {
                theme::install(ui);
            } else if choice.is_none() {
                *choice = fallback.show(ui, &text);
            }
        };
        let mut dialog = Harness::new_ui_state(frame, None);
        dialog.run_steps(4);
        dialog
    }

    fn enter(dialog: &mut Dialog, typed: &str) {
        dialog.event(Event::Text(typed.into()));
        dialog.key_press(Key::Enter);
        dialog.run_steps(4);
    }

    fn click(dialog: &mut Dialog, label: &str) {
        dialog.get_by_label(label).click();
        dialog.run_steps(4);
    }

    #[test]
    fn a_name_gets_its_extension_and_replaces_a_file_only_when_confirmed() {
        let home = tempfile::tempdir().unwrap();
        let folder = home.path().canonicalize().unwrap();
        let mut dialog = open(&folder, Some("game.sgf"));
        enter(&mut dialog, "v1.2");
        assert_eq!(*dialog.state(), Some(Choice::File(folder.join("v1.2.sgf"))));

        fs::write(folder.join("old.sgf"), "old").unwrap();
        let mut dialog = open(&folder, Some("game.sgf"));
        enter(&mut dialog, &format!("\"{}\"", folder.join("old").display()));
        click(&mut dialog, "old.sgf");
        assert_eq!(*dialog.state(), None);
        click(&mut dialog, "Replace");
        assert_eq!(*dialog.state(), Some(Choice::File(folder.join("old.sgf"))));
    }

    #[test]
    fn folders_are_entered_only_wanted_files_are_listed_and_esc_cancels() {
        let home = tempfile::tempdir().unwrap();
        fs::create_dir(home.path().join("games")).unwrap();
        for name in ["games/A.SGF", "games/b.doc"] {
            fs::write(home.path().join(name), "").unwrap();
        }
        let mut dialog = open(home.path(), None);
        click(&mut dialog, &format!("games{MAIN_SEPARATOR}"));
        assert!(
            dialog.query_by_label("A.SGF").is_some() && dialog.query_by_label("b.doc").is_none()
        );
        dialog.key_press(Key::Escape);
        dialog.run_steps(2);
        assert_eq!(*dialog.state(), Some(Choice::Cancelled));
    }
}
