//! The trained networks, one for each style. They are part of the program, except in a browser: there
//! they are most of a download, and the host fetches them when they are first needed.

use std::sync::{Arc, OnceLock};

use super::{Network, Style};

static NETWORKS: [OnceLock<Arc<Network>>; Style::ALL.len()] = [const { OnceLock::new() }; _];
static FETCH: OnceLock<fn(Style)> = OnceLock::new();

/// For a host that does not know in advance what will be played: `fetch` is called whenever a bot has
/// to do without a network, until that is [provided](provide_network).
pub fn fetch_networks_with(fetch: fn(Style)) {
    FETCH.get_or_init(|| fetch);
}

/// Supplies the contents of the file that has the style's name.
pub fn provide_network(style: Style, bytes: &[u8]) {
    NETWORKS[style as usize].get_or_init(|| {
        Arc::new(Network::from_bytes(bytes).expect("the weights are for these features"))
    });
}

impl Network {
    pub(crate) fn trained(style: Style) -> Arc<Self> {
        Self::if_provided(style).expect("the host has provided it")
    }

    pub(crate) fn if_provided(style: Style) -> Option<Arc<Self>> {
        #[cfg(not(target_family = "wasm"))]
        provide_network(
            style,
            match style {
                Style::AllOut => include_bytes!("all-out.bin"),
                Style::Steady => include_bytes!("steady.bin"),
                Style::Versus => include_bytes!("versus.bin"),
                Style::League => include_bytes!("league.bin"),
                Style::Retro => include_bytes!("retro.bin"),
            },
        );
        let network = NETWORKS[style as usize].get().cloned();
        if let (None, Some(fetch)) = (&network, FETCH.get()) {
            fetch(style);
        }
        network
    }
}
