//! The tools of Practice: the panel beside the well, and its marks on it.

use egui::accesskit::Role;
use egui::{
    Label, Mesh, RichText, ScrollArea, Sense, Stroke, StrokeKind, TextEdit, Ui, ViewportCommand,
    WidgetInfo, vec2,
};
use fourfive_blocks::{Board, Edit, Kind, Rules, Scene, Seat, Tile};
use fourfive_blocks_bot::training::{Diagram, Trainer};
use fourfive_text::tr;

use super::workbench::Tool;
use super::{BlocksScreen, BlocksView, Message, canvas, help};
use crate::art::add_tile;
use crate::route::{Command, Place, Route};
use crate::theme::{self, GAP, Palette};
use crate::well::fumen::Part;
use crate::well::{Grid, paint_plan};
use crate::widgets::{
    Button, Icon, caption, dropdown, field_margin, focus_ring, keep_in_view, number_field,
    panel_card, warning,
};

const GRAVITIES: [u8; 7] = [0, 1, 3, 5, 10, 15, 19];
const LONGEST_COMMENT_SHOWN: usize = 300;

fn edit(edit: Edit) -> Message {
    Message::Tool(Tool::Edit(edit))
}

pub(super) fn panel(ui: &mut Ui, view: &mut BlocksView, screen: &BlocksScreen) {
    let advice = (screen.bench.finesse.as_ref())
        .map(|strokes| tr!(view.text, "finesse-advice", keys = view.text.keys(strokes)));
    let room = ui.available_height() - advice.as_ref().map_or(0.0, |advice| height_of(ui, advice));
    let tools = ScrollArea::vertical().id_salt("practice").auto_shrink([false, true]);
    tools.max_height(room).show(ui, |ui| {
        if view.around.beneath == Some(Place::Replay) {
            let back = Button::new(tr!(view.text, "replay-back")).wide();
            view.send_if(ui.add(back).clicked(), Command::Leave);
        }
        panel_card(ui, |ui| {
            help::show(ui, view, screen.bench.help.as_ref());
            play(ui, view, screen);
        });
        panel_card(ui, |ui| {
            brushes(ui, view, screen.bench.brush);
            queue(ui, view, screen);
        });
        panel_card(ui, |ui| fumen(ui, view, screen));
    });
    // Last, so that no control moves when it comes and goes, but never scrolled out of sight.
    if let Some(advice) = advice {
        panel_card(ui, |ui| warning(ui, advice));
    }
}

/// Of a card that holds `words`, with the gap above it.
fn height_of(ui: &Ui, words: &str) -> f32 {
    let (font, frame) = (theme::regular(theme::SMALL), 2.0 * (theme::PANEL_PADDING + 1.0));
    let (ink, width) = (Palette::of(ui).warning, ui.available_width() - frame);
    ui.painter().layout(words.to_owned(), font, ink, width).size().y + frame + GAP
}

fn play(ui: &mut Ui, view: &mut BlocksView, screen: &BlocksScreen) {
    let (text, state) = (view.text, screen.game().state());
    ui.columns(2, |columns| {
        for (ui, (step, id)) in
            columns.iter_mut().zip([(Edit::Undo, "control-undo"), (Edit::Redo, "control-redo")])
        {
            let clicked =
                ui.add_enabled(state.allows(&step), Button::new(tr!(text, id)).wide()).clicked();
            view.tell_if(clicked, edit(step));
        }
    });
    let Some((gravity, is_strict)) = state.practice_options() else { return };
    let name = |level| {
        if level == 0 { tr!(text, "off") } else { tr!(text, "gravity-level", number = level) }
    };
    ui.columns(2, |columns| {
        let chosen = dropdown(
            &mut columns[0],
            &tr!(text, "gravity"),
            gravity,
            &GRAVITIES.map(|level| (level, name(level))),
        );
        view.messages.extend(chosen.map(Edit::Gravity).map(edit));
        let choices = [(false, tr!(text, "fault-count")), (true, tr!(text, "fault-retry"))];
        let chosen = dropdown(&mut columns[1], &tr!(text, "finesse-faults"), is_strict, &choices);
        view.messages.extend(chosen.map(Edit::Strict).map(edit));
    });
}

fn brushes(ui: &mut Ui, view: &mut BlocksView, current: Tile) {
    let (text, tiles) = (view.text, [&[Tile::Grey][..], &Kind::ALL.map(Tile::Piece)].concat());
    caption(ui, tr!(text, "paint-help"));
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        let per_line = if theme::target(ui, 0.0) > 0.0 { tiles.len() / 2 } else { tiles.len() };
        tiles.chunks(per_line).for_each(|tiles| {
            ui.columns(tiles.len(), |columns| {
                for (ui, &tile) in columns.iter_mut().zip(tiles) {
                    let (rect, response) = ui.allocate_exact_size(
                        vec2(
                            ui.available_width(),
                            ui.available_width().min(theme::control_height(ui)),
                        ),
                        Sense::click(),
                    );
                    let name = tile.kind().map_or(tr!(text, "brush-grey"), |kind| {
                        tr!(text, "brush", piece = kind.letter().to_string())
                    });
                    response.widget_info(|| {
                        WidgetInfo::selected(Role::RadioButton, true, tile == current, &name)
                    });
                    let mut mesh = Mesh::default();
                    add_tile(
                        &mut mesh,
                        rect.shrink(3.0),
                        view.piece_look(Rules::MODERN).of_tile(tile),
                        1.0 / ui.pixels_per_point(),
                    );
                    ui.painter().add(mesh);
                    if tile == current {
                        ui.painter().rect_stroke(
                            rect,
                            4,
                            Stroke::new(2.0, Palette::of(ui).text),
                            StrokeKind::Inside,
                        );
                    }
                    focus_ring(ui, &response);
                    view.tell_if(
                        response.on_hover_text(name).clicked(),
                        Message::Tool(Tool::Brush(tile)),
                    );
                }
            })
        });
    });
}

/// It shows the real queue, except while it is being typed in.
fn queue(ui: &mut Ui, view: &mut BlocksView, screen: &BlocksScreen) {
    let (text, id, mut scene) =
        (view.text, ui.scope_id().with("queue"), screen.game().well().scene());
    let letters = String::from_iter(scene.queue.iter().map(|kind| kind.letter()));
    let mut typed = ui.data(|data| data.get_temp::<String>(id)).unwrap_or(letters.clone());
    let name = caption(ui, tr!(text, "queue"));
    let field = TextEdit::singleline(&mut typed)
        .char_limit(Scene::LONGEST_QUEUE)
        .desired_width(f32::INFINITY)
        .margin(field_margin(ui));
    let response = ui.add(field).labelled_by(name.id);
    keep_in_view(&response);
    if response.has_focus() {
        typed.retain(|mark| Kind::from_letter(mark).is_some());
        ui.data_mut(|data| data.insert_temp(id, typed.to_uppercase()));
    } else {
        ui.data_mut(|data| data.remove::<String>(id));
    }
    if response.lost_focus() && typed != letters {
        scene.queue = typed.chars().filter_map(Kind::from_letter).collect();
        view.tell(edit(Edit::Load(scene.clone().into())));
    }
    ui.columns(2, |columns| {
        let kinds = Kind::ALL.map(|kind| (Some(kind), kind.letter().to_string()));
        let choices = [&[(None, tr!(text, "hold-empty"))][..], &kinds].concat();
        if let Some(hold) = dropdown(&mut columns[0], &tr!(text, "hold"), scene.hold, &choices) {
            view.tell(edit(Edit::Load(Scene { hold, ..scene.clone() }.into())));
        }
        let ui = &mut columns[1];
        ui.spacing_mut().item_spacing.y = 2.0;
        caption(ui, tr!(text, "practice-board"));
        let clear =
            ui.add_enabled(!scene.board.is_empty(), Button::new(tr!(text, "clear-board")).wide());
        view.tell_if(
            clear.clicked(),
            edit(Edit::Load(Scene { board: Board::default(), ..scene }.into())),
        );
    });
}

fn fumen(ui: &mut Ui, view: &mut BlocksView, screen: &BlocksScreen) {
    let text = view.text;
    caption(ui, "Fumen");
    ui.columns(2, |columns| {
        if columns[0].add(Button::new(tr!(text, "fumen-paste")).wide()).clicked() {
            columns[0].send_viewport_cmd(ViewportCommand::RequestPaste);
        }
        view.tell_if(
            columns[1].add(Button::new(tr!(text, "fumen-copy")).wide()).clicked(),
            Message::Copy(Part::Board(Seat::One)),
        );
    });
    let Some((ref fumen, index)) = screen.bench.fumen else { return };
    let count = fumen.pages().len();
    ui.horizontal(|ui| {
        for (page, icon, id) in [
            (index.checked_sub(1), Icon::Previous, "fumen-previous"),
            (Some(index + 1), Icon::Next, "fumen-next"),
        ] {
            let page = page.filter(|&page| page < count);
            if ui.add_enabled(page.is_some(), Button::new(tr!(text, id)).icon(icon)).clicked() {
                view.messages.extend(page.map(Tool::Page).map(Message::Tool));
            }
        }
        let (field, page) = number_field(ui, index + 1, 1..=count, |page| page.to_string());
        field.accessible_name(tr!(text, "fumen-go-to"));
        view.messages.extend(page.map(|page| Message::Tool(Tool::Page(page - 1))));
        caption(ui, tr!(text, "fumen-of-pages", count = count));
    });
    if ui.add(Button::new(tr!(text, "train-fumen-drill")).wide()).clicked() {
        view.send(Route::Train(Trainer::Diagram(Diagram::new(fumen, index).into())));
    }
    let comment =
        String::from_iter(fumen.pages()[index].comment.chars().take(LONGEST_COMMENT_SHOWN));
    if !comment.is_empty() && !comment.starts_with("#Q=") {
        ui.add(Label::new(RichText::new(comment).small()).wrap());
    }
}

/// Outlines where a piece is meant to go, and takes paint.
pub(super) fn over_well(ui: &mut Ui, view: &mut BlocksView, grid: &Grid, screen: &BlocksScreen) {
    if let Some(advice) = screen.bench.help.as_ref() {
        paint_plan(ui.painter(), view, grid, advice.steps());
    }
    if let Some(target) = screen.bench.target {
        grid.outline(ui.painter(), target.cells, Stroke::new(2.0, theme::well::GOLD));
    }
    canvas::show(ui, view, grid, screen);
}
