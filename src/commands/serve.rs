//! `fourfive serve`.

use fourfive_server::{Options, Server, USUAL_PORT};
use fourfive_text::tr;
use serde_json::json;

use super::{Context, Failure, Report, room};
use crate::args::ServeArgs;
use crate::console;

/// It returns only if it cannot start. Every change is stored as it is made, so any signal may end it.
pub(super) fn run(args: &ServeArgs, as_json: bool, context: &Context) -> Result<(), Failure> {
    let (text, usual) =
        (context.text, Options::on_loopback(USUAL_PORT, context.folders.server_file()));
    let mut options = if args.lan { usual.for_the_lan() } else { usual };
    options.listen = args.listen.unwrap_or(options.listen);
    options.public = args.public_url.as_ref().map(|url| room::address(url, context)).transpose()?;
    if let Some(folder) = args.web.as_ref().filter(|folder| !folder.join("index.html").is_file()) {
        return Err(Failure(tr!(text, "serve-bad-page", folder = folder.display().to_string())));
    }
    options.page = args.web.clone().or(options.page);
    let has_page = options.page.is_some();

    let server = Server::start(options).map_err(|fault| context.failure(fault))?;
    let url = server.address().to_string();
    let report =
        Report { prose: tr!(text, "serve-listening", url = &url), json: json!({ "url": url }) };
    console::print(&report.render(as_json), text)?;
    if !has_page {
        context.warn(&tr!(text, "serve-no-page"));
    }
    loop {
        std::thread::park();
    }
}
