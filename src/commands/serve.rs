//! `fourfive serve`.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use fourfive_server::{Location, Options, Server, USUAL_PORT};
use fourfive_text::tr;
use serde_json::json;
use signal_hook::consts::{SIGINT, SIGTERM};
use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::layer::SubscriberExt;

use super::{Context, Failure, Report, room};
use crate::args::ServeArgs;
use crate::console;

/// The flag, or else the variable.
fn given(flag: Option<&String>, variable: &str) -> Option<String> {
    let value = flag.cloned().or(std::env::var(variable).ok())?;
    Some(value.trim().to_owned()).filter(|value| !value.is_empty())
}

pub(super) fn database(flag: Option<&String>, context: &Context) -> Result<Location, Failure> {
    let Some(address) = given(flag, "FOURFIVE_DATABASE") else {
        return Ok(Location::File(context.folders.server_file()));
    };
    match address.split_once("://") {
        Some(("postgres" | "postgresql", _)) => Ok(Location::Postgres(address)),
        Some(("sqlite", file)) => Ok(Location::File(file.into())),
        // Nor is a mistyped address made a file, with its password in the name.
        None if !address.contains(['@', '=']) => Ok(Location::File(address.into())),
        _ => Err(Failure(tr!(context.text, "serve-bad-database"))),
    }
}

/// Until a signal, at which it hands its games over. Every change is stored as it is made, so a kill
/// loses nothing either.
pub(super) fn run(args: &ServeArgs, as_json: bool, context: &Context) -> Result<(), Failure> {
    let (text, usual) =
        (context.text, Options::on_loopback(USUAL_PORT, context.folders.server_file()));
    let usual = if args.lan { usual.for_the_lan() } else { usual };
    if let Some(folder) = args.web.as_ref().filter(|folder| !folder.join("index.html").is_file()) {
        return Err(Failure(tr!(text, "serve-bad-page", folder = folder.display().to_string())));
    }
    let options = Options {
        listen: args.listen.unwrap_or(usual.listen),
        database: database(args.database.as_ref(), context)?,
        bus: given(args.bus.as_ref(), "FOURFIVE_BUS"),
        page: args.web.clone().or(usual.page),
        public: args.public_url.as_ref().map(|url| room::address(url, context)).transpose()?,
        trusted_proxies: args.trusted_proxy.clone(),
        registration: args.registration,
        metrics: args.metrics,
        most_connections: args.max_connections as usize,
        ..usual
    };
    let (has_page, must_stop) = (options.page.is_some(), Arc::new(AtomicBool::new(false)));
    // A library's log could hold an address with its password.
    let own = Targets::new().with_target("fourfive_server", LevelFilter::INFO);
    let lines =
        tracing_subscriber::fmt::layer().json().flatten_event(true).with_writer(std::io::stderr);
    tracing::subscriber::set_global_default(tracing_subscriber::registry().with(own).with(lines))
        .ok();

    let server = Server::start(options).map_err(|fault| context.failure(fault))?;
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register(signal, Arc::clone(&must_stop)).ok();
    }
    let url = server.address().to_string();
    let mut report =
        Report { prose: tr!(text, "serve-listening", url = &url), json: json!({ "url": url }) };
    if let Some(address) = server.metrics_address() {
        report.json["metrics"] = format!("http://{address}/metrics").into();
    }
    console::print(&report.render(as_json), text)?;
    if !has_page {
        tracing::warn!(target: "fourfive_server", "{}", tr!(text, "serve-no-page"));
    }
    while !must_stop.load(Ordering::Relaxed) {
        std::thread::sleep(Duration::from_millis(50));
    }
    Ok(())
}
