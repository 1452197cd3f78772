//! The trained networks, one for each style. They are part of the program, except in a browser: there
//! they are most of a download, and the host fetches them when they are first needed.

use std::sync::{Arc, OnceLock};

use super::{Network, Style};

static NETWORKS: [OnceLock<Arc<Network>>; 2] = [const { OnceLock::new() }; 2];

/// Supplies the contents of `all-out.bin` or `steady.bin`.
pub fn provide_network(style: Style, bytes: &[u8]) {
    NETWORKS[style as usize].get_or_init(|| {
        Arc::new(Network::from_bytes(bytes).expect("the weights are for these features"))
    });
}

pub(super) fn of(style: Style) -> Arc<Network> {
    #[cfg(not(target_family = "wasm"))]
    match style {
        Style::AllOut => provide_network(style, include_bytes!("all-out.bin")),
        Style::Steady => provide_network(style, include_bytes!("steady.bin")),
    }
    Arc::clone(NETWORKS[style as usize].get().expect("the host has provided it"))
}
