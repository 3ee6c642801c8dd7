//! The HTTP side of a listener: who may ask, what every answer carries, and the socket.

use std::net::IpAddr;
use std::sync::Arc;

use axum::Router;
use axum::extract::{Request, State, WebSocketUpgrade};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::get;

use super::connection::{self, Venue};
use super::limits::LARGEST_REQUEST_KIB;
use crate::diagnostics::case;
use crate::protocol::Server;

const WRONG_HOST: &str = "This server does not go by that name. Its owner can give it one with --public-url.\n";
const WRONG_ORIGIN: &str = "This server does not answer other sites' pages.\n";
const NO_SUCH_PAGE: &str = "There is no such page here. Check that the link is whole.\n";
/// For an answer that has no policy of its own.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; \
    connect-src 'self'; base-uri 'none'; form-action 'none'";

/// `public` is where a proxy serves it.
pub(super) fn routes<V: Venue>(venue: Arc<V>, pages: Router, public: Option<Server>) -> Router {
    let socket = move |upgrade: WebSocketUpgrade| async move {
        let largest = LARGEST_REQUEST_KIB << 10;
        // The usual buffers are 128 KiB each, which thousands of connections cannot afford.
        let upgrade =
            upgrade.read_buffer_size(1024).write_buffer_size(0).max_message_size(largest).max_frame_size(largest);
        upgrade.on_upgrade(|socket| connection::serve(socket, venue))
    };
    let routes = pages.route("/socket", get(socket)).fallback((StatusCode::NOT_FOUND, NO_SUCH_PAGE));
    routes.layer(middleware::from_fn_with_state(Arc::new(public), guard))
}

async fn guard(State(public): State<Arc<Option<Server>>>, request: Request, next: Next) -> Response {
    let mut response = match check(request.headers(), public.as_ref().as_ref()) {
        Ok(()) => next.run(request).await,
        Err(cause) => (StatusCode::FORBIDDEN, cause).into_response(),
    };
    let usual = [
        (header::REFERRER_POLICY, "no-referrer"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::X_FRAME_OPTIONS, "DENY"),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::CACHE_CONTROL, "no-cache"),
    ];
    for (name, value) in usual {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

/// Another site can point its own name at this computer, but it cannot have an address or `localhost` for a name.
fn check(headers: &HeaderMap, public: Option<&Server>) -> Result<(), &'static str> {
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok()).unwrap_or_default();
    let name_in = |host: &str| Some(case::fold(host.parse::<Authority>().ok()?.host().trim_matches(['[', ']'])));
    let name = name_in(host).filter(|_| !host.contains('@')).ok_or(WRONG_HOST)?;
    let is_public = public.is_some_and(|public| name_in(public.host()).as_ref() == Some(&name));
    if !is_public && name != "localhost" && name.parse::<IpAddr>().is_err() {
        return Err(WRONG_HOST);
    }
    let own = [format!("http://{host}")].into_iter().filter(|_| !is_public).chain(public.map(Server::origin));
    let is_own =
        |origin: &HeaderValue| origin.to_str().is_ok_and(|origin| own.clone().any(|it| case::same(&it, origin)));
    if headers.get_all(header::ORIGIN).iter().all(is_own) { Ok(()) } else { Err(WRONG_ORIGIN) }
}
