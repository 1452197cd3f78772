//! Accepting connections, and all that is plain HTTP: the page, its headers, and the socket's origin.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use axum::extract::{Request, State, WebSocketUpgrade};
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use fourfive_protocol::{Address, MOST_BYTES};
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tower_http::services::ServeDir;

use crate::limits::{Admission, Share};
use crate::metrics::Metrics;
use crate::{Shared, socket};

/// The page's own policy, and what only a header can add to it.
const POLICY: &str = "default-src 'self' blob:; script-src 'self' blob: 'wasm-unsafe-eval'; \
    style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/// Where a connection comes from, and its place among the rest.
struct Caller {
    _admission: Admission,
    /// A trusted proxy has none, since it speaks for many.
    share: Option<Share>,
    peer: IpAddr,
}

pub(crate) async fn serve(listener: TcpListener, shared: Arc<Shared>) {
    let routes = Router::new().route("/health", get(health)).route("/socket", get(upgrade));
    let routes = match &shared.options.page {
        Some(folder) => routes.fallback_service(ServeDir::new(folder)),
        None => routes.route("/", get(Html(include_str!("no_page.html")))),
    };
    let routes = routes.layer(middleware::from_fn(add_headers)).with_state(Arc::clone(&shared));
    let welcome = |peer: IpAddr| {
        let is_proxy = shared.options.trusted_proxies.contains(&peer);
        let share = if is_proxy { None } else { Some(shared.limits.share(peer)?) };
        Some(Arc::new(Caller { _admission: shared.limits.admit()?, share, peer }))
    };
    accept(listener, routes, welcome).await;
}

/// On an address of their own, so that they are public only if the operator makes that so.
pub(crate) async fn serve_metrics(listener: TcpListener, metrics: Metrics) {
    let kind =
        [(header::CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")];
    let routes = Router::new().route("/metrics", get(async move || (kind, metrics.encode())));
    accept(listener, routes, |_| Some(())).await;
}

/// Each request carries what `welcome` has given its connection. With nothing, that is closed.
async fn accept<T: Clone + Send + Sync + 'static>(
    listener: TcpListener,
    routes: Router,
    welcome: impl Fn(IpAddr) -> Option<T>,
) {
    let routes = TowerToHyperService::new(routes);
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            // Most likely there is no file descriptor left, until someone leaves.
            tokio::time::sleep(Duration::from_millis(100)).await;
            continue;
        };
        let (routes, Some(caller)) = (routes.clone(), welcome(peer.ip().to_canonical())) else {
            continue;
        };
        stream.set_nodelay(true).ok();
        let service = service_fn(move |mut request: hyper::Request<Incoming>| {
            request.extensions_mut().insert(caller.clone());
            routes.call(request)
        });
        // With a timer, a visitor who sends no request is dropped after half a minute.
        let connection = http1::Builder::new()
            .timer(TokioTimer::new())
            .serve_connection(TokioIo::new(stream), service);
        tokio::spawn(connection.with_upgrades());
    }
}

async fn health(State(shared): State<Arc<Shared>>) -> (StatusCode, &'static str) {
    match &shared.rooms.bus {
        _ if !shared.rooms.lease.is_sound() => {
            (StatusCode::SERVICE_UNAVAILABLE, "no database, or stopping")
        }
        Some(bus) if !bus.is_up() => (StatusCode::SERVICE_UNAVAILABLE, "no bus"),
        _ => (StatusCode::OK, "ok"),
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
    Extension(caller): Extension<Arc<Caller>>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    if !is_from_own_page(&headers, shared.options.public.as_ref()) {
        return (StatusCode::FORBIDDEN, "Only this server's own page may open its socket.")
            .into_response();
    }
    let upgrade =
        upgrade.max_message_size(MOST_BYTES).max_frame_size(MOST_BYTES).read_buffer_size(4096);
    let forwarded = match &caller.share {
        Some(_) => None,
        None => shared
            .limits
            .share(forwarded_for(&headers, &shared.options.trusted_proxies).unwrap_or(caller.peer)),
    };
    let Some(peer) = caller.share.as_ref().or(forwarded.as_ref()).map(|share| share.peer) else {
        return StatusCode::TOO_MANY_REQUESTS.into_response();
    };
    upgrade.on_upgrade(async move |socket| {
        socket::attend(socket, peer, &shared).await;
        drop((caller, forwarded));
    })
}

/// Each proxy adds whom it heard from. Whatever stands before the last stranger is that stranger's word.
fn forwarded_for(headers: &HeaderMap, trusted: &[IpAddr]) -> Option<IpAddr> {
    let lines =
        headers.get_all("x-forwarded-for").iter().map(|line| line.to_str().unwrap_or_default());
    let address = |hop: &str| {
        hop.parse::<IpAddr>()
            .or_else(|_| hop.parse::<SocketAddr>().map(|with_port| with_port.ip()))
            .ok()
    };
    let mut hops = lines.flat_map(|line| line.split(',')).rev().map(|hop| address(hop.trim()));
    hops.find(|hop| hop.is_none_or(|hop| !trusted.contains(&hop.to_canonical())))?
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
