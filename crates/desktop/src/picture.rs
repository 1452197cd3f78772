//! The player's own picture behind Minimal.

use std::io;
use std::path::{Path, PathBuf};

use eframe::egui::ColorImage;
use fourfive_text::{Describe, Text, tr};
use fourfive_ui::Picture;
use image::{DynamicImage, ImageDecoder, ImageError, ImageReader};

const MOST_MEGABYTES: u64 = 64;
const MOST_MEGAPIXELS: u64 = 64;
/// Every graphics card takes a texture this large, and a background needs no more.
const LONGEST_SIDE: u32 = 2048;

#[derive(Debug)]
struct PictureError {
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
pub(crate) fn load(file: PathBuf) -> Picture {
    decode(&file).map_err(|cause| Box::new(PictureError { file, cause }) as _)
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

#[test]
fn a_picture_is_known_by_its_content_and_a_bad_one_gives_its_cause() {
    use std::fs;
    let (home, small) = (tempfile::tempdir().unwrap(), image::RgbImage::new(30, 20));
    let path = |name| home.path().join(name);
    small.save_with_format(path("really-png.jpg"), image::ImageFormat::Png).unwrap();
    assert_eq!(load(path("really-png.jpg")).ok().unwrap().resolution(), [30, 20]);

    fs::write(path("words.png"), "not a picture").unwrap();
    fs::File::create(path("heavy.png")).unwrap().set_len(65 << 20).unwrap();
    small.save(path("vast.bmp")).unwrap();
    let mut claims_to_be_vast = fs::read(path("vast.bmp")).unwrap();
    claims_to_be_vast[18..26].copy_from_slice([30_000u32.to_le_bytes(); 2].as_flattened());
    fs::write(path("vast.bmp"), claims_to_be_vast).unwrap();
    for (name, message) in [
        ("gone.png", "gone.png: there is no such file"),
        ("words.png", "words.png is not a picture"),
        ("heavy.png", "heavy.png is too large"),
        ("vast.bmp", "vast.bmp is too large"),
    ] {
        let told =
            load(path(name)).err().unwrap().describe(&Text::new(fourfive_text::Language::English));
        assert!(told.contains(message), "{told}");
    }
}
