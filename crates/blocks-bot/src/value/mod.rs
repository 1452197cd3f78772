//! The value function: a small NNUE-style network, trained by self-play, over features of the
//! board.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod features;
mod network;
mod pressure;
#[cfg(target_feature = "simd128")]
mod simd128;
mod slots;
mod style;
#[cfg(test)]
mod tests;
mod trained;

#[cfg(feature = "lab")]
pub use self::features::{FEATURES, Feature};
pub(crate) use self::features::{Features, KNOWN_AHEAD};
pub(crate) use self::network::Accumulator;
pub use self::network::Network;
#[cfg(feature = "lab")]
pub use self::network::{HIDDEN, Head, SCALE, Value, WIDTH, dot};
pub(crate) use self::pressure::Pressure;
pub use self::style::Style;
pub use self::trained::provide_network;
