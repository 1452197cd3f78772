//! Accepting connections, and all that is plain HTTP: the page, its headers, and the socket's origin.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::{Request, State, WebSocketUpgrade};
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use fourfive_protocol::{Address, MOST_BYTES};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tower_http::services::ServeDir;

use crate::limits::Admission;
use crate::{Shared, socket};

/// The page's own policy, and what only a header can add to it.
const POLICY: &str = "default-src 'self' blob:; script-src 'self' blob: 'wasm-unsafe-eval'; \
    style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/// Where the page is if it came with this program: in a package, or in the checkout that built both.
pub(crate) fn find_page() -> Option<PathBuf> {
    let program = std::env::current_exe().ok()?;
    let places = ["../share/fourfive/web", "web", "../../dist/web"];
    places
        .into_iter()
        .filter_map(|place| Some(program.parent()?.join(place)))
        .find(|it| it.join("index.html").is_file())
}

pub(crate) async fn serve(listener: TcpListener, shared: Arc<Shared>) {
    let routes = Router::new().route("/health", get("ok")).route("/socket", get(upgrade));
    let routes = match &shared.options.page {
        Some(folder) => routes.fallback_service(ServeDir::new(folder)),
        None => routes.route("/", get(Html(include_str!("no_page.html")))),
    };
    let routes = routes.layer(middleware::from_fn(add_headers)).with_state(Arc::clone(&shared));
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            // Most likely there is no file descriptor left, until someone leaves.
            tokio::time::sleep(Duration::from_millis(100)).await;
            continue;
        };
        let Some(admission) = shared.limits.admit(peer.ip()) else { continue };
        stream.set_nodelay(true).ok();
        let service =
            TowerToHyperService::new(routes.clone().layer(Extension(Arc::new(admission))));
        // With a timer, a visitor who sends no request is dropped after half a minute.
        let connection = http1::Builder::new()
            .timer(TokioTimer::new())
            .serve_connection(TokioIo::new(stream), service);
        tokio::spawn(connection.with_upgrades());
    }
}

async fn add_headers(request: Request, next: Next) -> Response {
    let is_asset = request.uri().path().starts_with("/assets/");
    let mut response = next.run(request).await;
    let is_for_ever = is_asset && response.status().is_success();
    let headers = [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        // The address holds a room's key.
        (header::REFERRER_POLICY, "no-referrer"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (
            header::CACHE_CONTROL,
            if is_for_ever { "max-age=31536000, immutable" } else { "no-cache" },
        ),
    ];
    response
        .headers_mut()
        .extend(headers.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}

async fn upgrade(
    State(shared): State<Arc<Shared>>,
    Extension(admission): Extension<Arc<Admission>>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    if !is_from_own_page(&headers, shared.options.public.as_ref()) {
        return (StatusCode::FORBIDDEN, "Only this server's own page may open its socket.")
            .into_response();
    }
    let upgrade =
        upgrade.max_message_size(MOST_BYTES).max_frame_size(MOST_BYTES).read_buffer_size(4096);
    upgrade.on_upgrade(move |socket| socket::attend(socket, admission, shared))
}

/// A browser lets any site open a socket, but says which site it is. Other programs name none.
fn is_from_own_page(headers: &HeaderMap, public: Option<&Address>) -> bool {
    let Some(origin) = headers.get(header::ORIGIN) else { return true };
    let origin =
        origin.to_str().ok().filter(|origin| origin.contains("://")).and_then(Address::parse);
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok()).unwrap_or_default();
    let own = ["http", "https"].map(|scheme| Address::parse(&format!("{scheme}://{host}")));
    origin.is_some_and(|origin| {
        own.iter().flatten().chain(public).any(|own| own.origin() == origin.origin())
    })
}
