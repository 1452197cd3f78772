//! The value function: a small NNUE-style network, trained by self-play, over features of the
//! board. A policy spares it the moves that are not worth a look.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod features;
mod network;
mod policy;
mod pressure;
#[cfg(target_feature = "simd128")]
mod simd128;
mod slots;
mod style;
mod table;
#[cfg(test)]
mod tests;
mod trained;

#[cfg(feature = "lab")]
pub use self::features::FEATURES;
pub(crate) use self::features::{Features, KNOWN_AHEAD};
pub(crate) use self::network::Accumulator;
pub use self::network::Network;
#[cfg(feature = "lab")]
pub use self::network::{HIDDEN, Head, SCALE, Value, WIDTH, dot};
pub use self::policy::POLICY_PER_LOGIT;
#[cfg(feature = "lab")]
pub use self::policy::{Lesson, MOVE_FEATURES, MoveFeatures};
pub(crate) use self::policy::{Policy, Surroundings};
pub(crate) use self::pressure::Pressure;
pub use self::style::Style;
#[cfg(feature = "lab")]
pub use self::table::Feature;
pub use self::trained::{fetch_networks_with, provide_network};
