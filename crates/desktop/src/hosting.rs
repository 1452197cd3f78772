//! The window as a server, and its search for others. Neither begins until the player asks.

use std::path::PathBuf;

use fourfive_protocol::Address;
use fourfive_server::{Options, Server, StartError, USUAL_PORT};
use fourfive_sockets::Search;
use fourfive_store::Reach;
use fourfive_text::Describe;
use fourfive_ui::Hosting;

pub(crate) struct InProcess {
    database: PathBuf,
    server: Option<(Reach, Server)>,
    search: Option<Search>,
}

impl InProcess {
    pub(crate) fn new(database: PathBuf) -> Self {
        Self { database, server: None, search: None }
    }
}

impl Hosting for InProcess {
    fn start(&mut self, reach: Reach) -> Result<Address, Box<dyn Describe>> {
        let on = |port| {
            let options = Options::on_loopback(port, self.database.clone());
            Server::start(if reach == Reach::Network { options.for_the_lan() } else { options })
        };
        // On the usual port, old links work again after a restart. Another window may have it.
        let start = || {
            on(USUAL_PORT).or_else(|fault| {
                if let StartError::Listen(..) = fault { on(0) } else { Err(fault) }
            })
        };
        let running = self.server.take().filter(|(old, _)| *old == reach);
        let server = running
            .map_or_else(start, |(_, server)| Ok(server))
            .map_err(|fault| Box::new(fault) as _)?;
        Ok(self.server.insert((reach, server)).1.address().clone())
    }

    fn address(&self) -> Option<Address> {
        self.server.as_ref().map(|(_, server)| server.address().clone())
    }

    fn stop(&mut self) {
        self.server = None;
    }

    fn search(&mut self) -> Result<Vec<Address>, String> {
        let search = self.search.take().map_or_else(Search::start, Ok)?;
        Ok(self.search.insert(search).servers())
    }

    fn stop_searching(&mut self) {
        self.search = None;
    }
}
