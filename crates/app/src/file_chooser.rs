//! Choosing a file without the system's help, for desktops that offer no file dialog.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::{env, fs};

use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::{self, Key, TextEdit, Ui};
use fourfive_store::Format;
use fourfive_text::{Text, tr};

use crate::dialog::{answers, modal};
use crate::theme;
use crate::widgets::{caption, pick_list, warning};

/// A larger folder is listed in part; any file in it can still be typed.
const MOST_LISTED: usize = 5000;
const WIDTH: f32 = 520.0;
const LONGEST_STEM: usize = 60;

/// What kind of file is wanted.
#[derive(Clone, Debug)]
pub(crate) struct FileQuery {
    pub(crate) title: String,
    /// None means any file.
    pub(crate) extensions: Vec<&'static str>,
    /// For a file to be written: the name to suggest.
    pub(crate) new_name: Option<String>,
}

impl FileQuery {
    pub(crate) fn program(title: String) -> Self {
        Self {
            title,
            extensions: if cfg!(windows) { vec!["exe"] } else { Vec::new() },
            new_name: None,
        }
    }
}

pub(crate) enum Choice {
    File(PathBuf),
    Cancelled,
}

pub(crate) struct FileChooser {
    query: FileQuery,
    typed: String,
    folder: PathBuf,
    /// Folders first, each ending in a separator.
    names: Vec<String>,
    must_focus: bool,
    /// A file that exists, which the player has been warned that saving would replace.
    warned_of: Option<PathBuf>,
}

impl FileChooser {
    pub(crate) fn new(query: FileQuery, folder: Option<PathBuf>) -> Self {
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

    pub(crate) fn show(&mut self, ctx: &egui::Context, text: &Text) -> Option<Choice> {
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
                None => "open",
            };
            let answer = answers(ui, &tr!(text, verb), Some(&tr!(text, "cancel")));
            choice = match clicked {
                Some(index) => {
                    self.warned_of = None; // A click in the list is never consent to replace a file.
                    self.pick(self.folder.join(&self.names[index]))
                }
                None if answer == Some(false) => Some(Choice::Cancelled),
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

pub(crate) fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|extension| {
        extensions.iter().any(|wanted| extension.eq_ignore_ascii_case(wanted))
    })
}

/// A player's text as the stem of a file name that every system takes, and that leads nowhere else.
pub(crate) fn safe_file_name(text: &str) -> String {
    let is_unsafe = |mark: char| mark.is_control() || r#"/\:*?"<>|."#.contains(mark);
    text.chars().take(LONGEST_STEM).map(|mark| if is_unsafe(mark) { '_' } else { mark }).collect()
}

#[test]
fn a_name_cannot_climb_out_of_its_folder() {
    assert_eq!(safe_file_name("../a\\b – <誠>\n"), "___a_b – _誠__");
}
