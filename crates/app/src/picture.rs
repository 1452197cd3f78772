//! The player's own picture behind Minimal.

use std::io;
use std::path::{Path, PathBuf};

use eframe::egui::{Color32, ColorImage, Painter, Rect, TextureHandle, pos2};
use fourfive_text::{Describe, Text, tr};
use image::{DynamicImage, ImageDecoder, ImageError, ImageReader};

pub(crate) const EXTENSIONS: &[&str] = &["png", "jpg", "jpeg", "webp", "gif", "bmp"];
const MOST_MEGABYTES: u64 = 64;
const MOST_MEGAPIXELS: u64 = 64;
/// Every graphics card takes a texture this large, and a background needs no more.
const LONGEST_SIDE: u32 = 2048;

#[derive(Debug)]
pub(crate) struct PictureError {
    file: PathBuf,
    cause: Cause,
}

#[derive(Debug)]
enum Cause {
    Unreadable(io::Error),
    TooLarge,
    NotAPicture,
}

impl Describe for PictureError {
    fn describe(&self, text: &Text) -> String {
        let file = self.file.display().to_string();
        match &self.cause {
            Cause::Unreadable(cause) => {
                tr!(text, "cannot-read", file = file, cause = cause.describe(text))
            }
            Cause::TooLarge => {
                tr!(
                    text,
                    "picture-too-large",
                    file = file,
                    megabytes = MOST_MEGABYTES,
                    megapixels = MOST_MEGAPIXELS
                )
            }
            Cause::NotAPicture => tr!(text, "picture-invalid", file = file),
        }
    }
}

impl From<ImageError> for Cause {
    fn from(error: ImageError) -> Self {
        if matches!(error, ImageError::Limits(_)) { Self::TooLarge } else { Self::NotAPicture }
    }
}

/// Slow for a large photograph, so not for the drawing thread.
pub(crate) fn load(file: &Path) -> Result<ColorImage, PictureError> {
    decode(file).map_err(|cause| PictureError { file: file.to_owned(), cause })
}

fn decode(file: &Path) -> Result<ColorImage, Cause> {
    let metadata = file.metadata().map_err(Cause::Unreadable)?;
    if !metadata.is_file() {
        return Err(Cause::NotAPicture);
    }
    if metadata.len() > MOST_MEGABYTES << 20 {
        return Err(Cause::TooLarge);
    }
    // By content, since a picture saved from the web often has the wrong extension.
    let reader = ImageReader::open(file)
        .and_then(ImageReader::with_guessed_format)
        .map_err(Cause::Unreadable)?;
    let mut decoder = reader.into_decoder()?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MOST_MEGAPIXELS * 1_000_000 {
        return Err(Cause::TooLarge);
    }
    let orientation = decoder.orientation()?;
    let mut image = DynamicImage::from_decoder(decoder)?;
    if width.max(height) > LONGEST_SIDE {
        image = image.thumbnail(LONGEST_SIDE, LONGEST_SIDE);
    }
    image.apply_orientation(orientation);
    let size = [image.width() as usize, image.height() as usize];
    Ok(ColorImage::from_rgba_unmultiplied(size, &image.into_rgba8()))
}

/// Fills `area` with the middle of the picture, in its own proportions.
pub(crate) fn paint_covering(painter: &Painter, picture: &TextureHandle, area: Rect) {
    let shown = area.size() / picture.resolution_vec2();
    let part = Rect::from_center_size(pos2(0.5, 0.5), shown / shown.max_elem());
    painter.image(picture.id(), area, part, Color32::WHITE);
}
