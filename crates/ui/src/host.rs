//! What a host brings: all that needs a disk, a thread, a socket or a source of chance.

use std::path::PathBuf;

use egui::ColorImage;
use fourfive_client::Dial;
use fourfive_jobs::{Answer, Order, Runner};
use fourfive_protocol::Address;
use fourfive_store::{FileAnswer, FileError, FileJob, Reach, Settings, Store};
use fourfive_text::Describe;
use jiff::Timestamp;

/// Of the pictures that a host must be able to decode.
pub const PICTURE_EXTENSIONS: &[&str] = &["png", "jpg", "jpeg", "webp", "gif", "bmp"];

/// A decoded picture, or why there is none.
pub type Picture = Result<ColorImage, Box<dyn Describe + Send>>;

/// What the screens must know of where they run.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Platform {
    /// It can start outside programs, and can be quit.
    #[default]
    Desktop,
    /// It can do neither, and has links to share.
    Browser {
        /// That of the page, with no query.
        address: String,
        /// Whether the device's main pointer is a finger.
        is_for_fingers: bool,
    },
}

/// The services of one host. Whenever one has an answer ready, it must ask egui for a frame.
pub struct Host {
    /// Which kind it is.
    pub platform: Platform,
    /// The history, and the place where the settings are saved.
    pub store: Box<dyn Store>,
    /// The settings as they were stored.
    pub settings: Settings,
    /// The engines, the coaches and any outside programs.
    pub engines: Box<dyn Runner<Order, Answer>>,
    /// The games of Gomoku that have been imported, the repertoire, and analysis that is remembered.
    pub library: Box<dyn Runner<fourfive_library::Job, fourfive_library::Answer>>,
    /// Reads and writes the player's own files.
    pub files: Box<dyn Runner<FileJob, Result<FileAnswer, FileError>>>,
    /// Reads and decodes a picture.
    pub pictures: Box<dyn Runner<PathBuf, Picture>>,
    /// Asks the player for a file. The answer is none if they cancel.
    pub chooser: Box<dyn Runner<FileQuery, Option<PathBuf>>>,
    /// The way to other players.
    pub network: Network,
    /// Gives a fresh seed, for a new game or a computer player.
    pub seed: fn() -> u64,
    /// Gives the date and the time of day, for records.
    pub calendar: fn() -> Timestamp,
}

/// Nothing of it is used until the player asks to play with someone.
pub struct Network {
    /// Opens a socket.
    pub dial: Dial,
    /// Gives bytes that nobody can guess.
    pub entropy: fn() -> [u8; 16],
    /// A browser has none.
    pub hosting: Option<Box<dyn Hosting>>,
}

/// What only a desktop can do: be a server, and look for others on the local network.
pub trait Hosting {
    /// Listens as widely as that and no wider, in place of any other way, and says where.
    fn start(&mut self, reach: Reach) -> Result<Address, Box<dyn Describe>>;

    /// Where it listens, if it does.
    fn address(&self) -> Option<Address>;

    /// Its rooms are there again at the next start.
    fn stop(&mut self);

    /// The servers that have been found so far. The first call begins to look. An error has the system's words.
    fn search(&mut self) -> Result<Vec<Address>, String>;

    /// Ends the looking.
    fn stop_searching(&mut self);
}

/// What kind of file is wanted.
#[derive(Clone, Debug)]
pub struct FileQuery {
    /// For the dialog.
    pub title: String,
    /// With none, it is a program that is wanted.
    pub extensions: Vec<&'static str>,
    /// Whether it is a folder of such files that is wanted.
    pub is_folder: bool,
    /// For a file to be written: the name to suggest.
    pub new_name: Option<String>,
    /// The last file that was used, in whose folder to begin.
    pub beside: Option<PathBuf>,
}
