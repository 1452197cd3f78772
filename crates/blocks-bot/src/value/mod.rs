//! What a position is worth: a small network, trained by self-play, over features of the board.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod features;
mod network;
mod pressure;
mod slots;
mod style;
#[cfg(test)]
mod tests;

#[cfg(feature = "lab")]
pub use self::features::{FEATURES, Feature};
pub(crate) use self::features::{Features, KNOWN_AHEAD};
pub use self::network::Network;
pub(crate) use self::network::Outlook;
#[cfg(feature = "lab")]
pub use self::network::{Forecast, HIDDEN, Head, SCALE, WIDTH, dot};
pub(crate) use self::pressure::Pressure;
pub use self::style::Style;
