//! The pages that a listener serves. Each is an empty shell with its words, and a script in `files/` that fills it.

mod full_table;
mod games;
mod hand;
mod icons;
mod shell;
mod words;

use std::sync::Arc;

use axum::Router;
use axum::extract::Path;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use include_dir::{Dir, include_dir};

pub(crate) use self::full_table::{Export, Exporter};
use self::games::Site;
use self::shell::Shell;
use super::library::Library;

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/src/net/pages/files");
const ICON: &str = include_str!("../../../packaging/glasshouse.svg");
const SVG: &str = "image/svg+xml";
const KINDS: [(&str, &str); 3] =
    [(".js", "text/javascript; charset=utf-8"), (".css", "text/css; charset=utf-8"), (".svg", SVG)];

/// All that a seat's link needs. It is the whole of what a room serves.
pub(super) fn for_seats(library: Arc<Library>) -> Router {
    shared(&library).merge(games::routes(library, Site::Room))
}

/// With no exporter there is no full table.
pub(super) fn for_a_server(library: Arc<Library>, exporter: Option<Exporter>) -> Router {
    shared(&library)
        .route("/", Shell { name: "front", words: words::of_the_front_page }.route())
        .merge(games::routes(library, Site::Server { has_a_full_table: exporter.is_some() }))
        .merge(exporter.map(full_table::routes).unwrap_or_default())
}

fn shared(library: &Arc<Library>) -> Router {
    Router::new()
        .route("/t", Shell { name: "landing", words: words::of_the_landing_page }.route())
        // Some programs add a slash to a link.
        .route("/t/", get((StatusCode::SEE_OTHER, [(header::LOCATION, "../t")])))
        .route("/hand", Shell { name: "hand", words: hand::words }.route())
        .route("/icons/{game}/{grid}/{glyph}", icons::route(Arc::clone(library)))
        .route("/files/icon.svg", get(([(header::CONTENT_TYPE, SVG)], ICON)))
        .route("/files/{name}", get(file))
}

async fn file(Path(name): Path<String>) -> Response {
    let kind = KINDS.into_iter().find(|(ending, _)| name.ends_with(ending));
    match FILES.get_file(&name).zip(kind) {
        Some((file, (_, kind))) => ([(header::CONTENT_TYPE, kind)], file.contents()).into_response(),
        None => StatusCode::NOT_FOUND.into_response(),
    }
}
