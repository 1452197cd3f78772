//! A finished game as a picture to share: the board, under how it went.

use egui::epaint::Primitive;
use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Color32, ColorImage, Id, LayerId, Order, Painter, Pos2, Rect, Stroke, StrokeKind, TextureId,
    Vec2, pos2, vec2,
};
use fourfive_blocks::{Board, Well};
use fourfive_gomoku::Game;
use fourfive_store::local_date;

use crate::art::{Picture, WHOLE, raster};
use crate::board::board_view::{self, Scene};
use crate::context::{Context, View};
use crate::route::{Command, Wanted};
use crate::theme::{self, DARK};
use crate::well::Grid;

/// In pixels, as are all sizes here.
const SIZE: [usize; 2] = [900, 1140];
const MARGIN: f32 = 48.0;
const BOARD_TOP: f32 = 220.0;

pub(crate) struct Postcard<'a> {
    /// What was played, and by whom.
    pub(crate) title: String,
    pub(crate) result: String,
    pub(crate) motif: Motif<'a>,
}

pub(crate) enum Motif<'a> {
    Gomoku(&'a Game),
    /// With the names and values of some figures.
    Blocks(&'a Well, Vec<(String, String)>),
}

impl Postcard<'_> {
    /// Asks where to save it.
    pub(crate) fn save(&self, cx: &mut Context) {
        let (egui, date) = (cx.egui.clone(), local_date((cx.calendar)()));
        // The shapes are taken off this layer before the frame ends, so it never shows.
        let layer = LayerId::new(Order::Debug, Id::unique("postcard"));
        cx.draw(|view| {
            self.paint(&Painter::new(egui.clone(), layer, Rect::EVERYTHING), view, &date)
        });
        let shapes = egui.graphics_mut(|all| std::mem::take(all.entry(layer)));
        let (mut image, scale) = (ColorImage::filled(SIZE, DARK.page), egui.pixels_per_point());
        let glyphs = egui.fonts(|fonts| fonts.image());
        for part in egui.tessellate(shapes.all_entries().cloned().collect(), scale) {
            let Primitive::Mesh(mesh) = part.primitive else { continue };
            let own =
                (mesh.texture_id != TextureId::default()).then(|| cx.art.image(mesh.texture_id));
            raster::draw(
                &mut image,
                &mesh,
                own.flatten().as_ref().unwrap_or(&glyphs),
                part.clip_rect,
                scale,
            );
        }
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, SIZE[0] as u32, SIZE[1] as u32);
        encoder.set_color(png::ColorType::Rgb);
        let rgb = Vec::from_iter(image.pixels().iter().flat_map(|it| [it.r(), it.g(), it.b()]));
        let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(&rgb));
        written.expect("memory takes a whole picture");
        let stem = format!("fourfive-{date}");
        cx.send(Command::Choose(Wanted::Destination {
            title: "save-picture",
            stem,
            extension: "png",
            bytes,
        }));
    }

    fn paint(&self, painter: &Painter, view: &mut View, date: &str) {
        let pixel = 1.0 / painter.pixels_per_point();
        let side = SIZE[0] as f32 - 2.0 * MARGIN;
        let write =
            |place: Pos2, words: &str, font: fn(f32) -> egui::FontId, size: f32, ink: Color32| {
                let mut job = LayoutJob::simple_singleline(words.into(), font(size * pixel), ink);
                job.wrap = TextWrapping::truncate_at_width((MARGIN + side - place.x) * pixel);
                painter.galley(place * pixel, painter.layout_job(job), ink);
            };
        write(pos2(MARGIN, 56.0), &self.title, theme::regular, 27.0, DARK.muted);
        write(pos2(MARGIN, 100.0), &self.result, theme::bold, 64.0, DARK.text);
        let room = Rect::from_min_size(pos2(MARGIN, BOARD_TOP), Vec2::splat(side));
        match &self.motif {
            Motif::Gomoku(game) => {
                board_view::paint_still(painter, view, room * pixel, &Scene::still(game))
            }
            Motif::Blocks(well, figures) => {
                let (shape, left) = (
                    vec2(Board::WIDTH as f32, Board::WELL_HEIGHT as f32),
                    room.with_max_x(room.center().x),
                );
                let grid =
                    Grid::new(painter.ctx(), left.center() * pixel, shape, side / shape.y * pixel);
                grid.paint_floor(painter, theme::well::FLOOR);
                painter.rect_stroke(
                    grid.rect(),
                    2,
                    Stroke::new(4.0 * pixel, theme::well::RIM),
                    StrokeKind::Outside,
                );
                grid.paint_board(
                    &painter.with_clip_rect(grid.rect()),
                    view.piece_look(well.rules()),
                    well.board(),
                );
                for ((name, value), row) in figures.iter().zip(0..7u8) {
                    let corner = room.center_top() + vec2(64.0, 116.0 * f32::from(row));
                    write(corner, name, theme::regular, 25.0, DARK.muted);
                    write(corner + vec2(0.0, 30.0), value, theme::bold, 52.0, DARK.accent);
                }
            }
        }
        let logo = Rect::from_min_size(room.left_bottom() + vec2(0.0, 30.0), Vec2::splat(56.0));
        let icon = view.art.texture(painter.ctx(), Picture::Icon { pixels: logo.width() as usize });
        painter.image(icon, logo * pixel, WHOLE, Color32::WHITE);
        write(logo.right_top() + vec2(16.0, 8.0), "Fourfive", theme::bold, 32.0, DARK.text);
        write(
            pos2(room.right() - 150.0, logo.top() + 14.0),
            date,
            theme::regular,
            24.0,
            DARK.muted,
        );
    }
}
