//! Choosing a file without the system's help, for desktops that offer no file dialog.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::{env, fs};

use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::{self, Key, ScrollArea, TextEdit, Ui};
use fourfive_text::{Text, tr};

use crate::dialog::{answers, modal};
use crate::theme;
use crate::widgets::{caption, card_frame, focus_ring};

/// A larger folder is listed in part; any file in it can still be typed.
const MOST_LISTED: usize = 5000;
const WIDTH: f32 = 520.0;
const LIST_HEIGHT: f32 = 250.0;
const ROW_HEIGHT: f32 = 30.0;

/// What kind of file is wanted.
#[derive(Clone, Debug)]
pub(crate) struct FileQuery {
    pub(crate) title: String,
    pub(crate) extensions: &'static [&'static str],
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
}

impl FileChooser {
    pub(crate) fn new(query: FileQuery) -> Self {
        let mut chooser = Self {
            query,
            typed: String::new(),
            folder: PathBuf::new(),
            names: Vec::new(),
            must_focus: true,
        };
        chooser.enter(env::home_dir().unwrap_or_else(|| PathBuf::from(".")));
        chooser
    }

    pub(crate) fn show(&mut self, ctx: &egui::Context, text: &Text) -> Option<Choice> {
        let mut choice = None;
        let dismissed = modal(ctx, "file chooser", WIDTH, |ui| {
            ui.heading(&self.query.title);
            caption(ui, self.folder.display().to_string());
            let clicked = self.listing(ui);
            let is_entered = self.name_field(ui, text);
            let answer = answers(ui, &tr!(text, "open"), Some(&tr!(text, "cancel")));
            choice = match clicked {
                Some(name) => self.pick(self.folder.join(name)),
                None if answer == Some(false) => Some(Choice::Cancelled),
                None if is_entered || answer.is_some() => self.pick(self.typed_path()),
                None => None,
            };
        });
        choice.or(dismissed.then_some(Choice::Cancelled))
    }

    fn listing(&self, ui: &mut Ui) -> Option<String> {
        let mut clicked = None;
        let list = ScrollArea::vertical().id_salt(&self.folder).auto_shrink(false);
        card_frame(ui).inner_margin(4).corner_radius(theme::CONTROL_RADIUS).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            list.max_height(LIST_HEIGHT).min_scrolled_height(LIST_HEIGHT).show_rows(
                ui,
                ROW_HEIGHT,
                self.names.len(),
                |ui, rows| {
                    for name in &self.names[rows] {
                        let row = egui::Button::new(name)
                            .right_text("")
                            .frame_when_inactive(false)
                            .truncate();
                        let response = ui.add_sized([ui.available_width(), ROW_HEIGHT], row);
                        focus_ring(ui, &response);
                        clicked = clicked.take().or(response.clicked().then(|| name.clone()));
                    }
                },
            );
        });
        clicked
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
        match path.strip_prefix("~").ok().zip(env::home_dir()) {
            Some((rest, home)) => home.join(rest),
            None => self.folder.join(path),
        }
    }

    fn pick(&mut self, path: PathBuf) -> Option<Choice> {
        if !path.is_dir() {
            return Some(Choice::File(path));
        }
        self.typed.clear();
        self.enter(path);
        None
    }

    fn enter(&mut self, folder: PathBuf) {
        self.folder = folder.canonicalize().unwrap_or(folder);
        let is_wanted = |path: &Path| {
            let extension = path.extension().unwrap_or_default();
            self.query.extensions.iter().any(|wanted| extension.eq_ignore_ascii_case(wanted))
        };
        let name = |entry: fs::DirEntry| match entry.file_name().into_string().ok()? {
            name if name.starts_with('.') => None,
            name if entry.path().is_dir() => Some(format!("{name}{MAIN_SEPARATOR}")),
            name => is_wanted(&entry.path()).then_some(name),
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
