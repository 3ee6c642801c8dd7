//! The full table: the console as an exported page has it, with a script that seats it.

use std::collections::BTreeMap;
use std::sync::Arc;

use axum::Router;
use axum::body::Bytes;
use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use tokio::sync::OnceCell;

use super::shell::{language_in, words_in};
use super::words;
use crate::diagnostics::{Fault, terminal};
use crate::net::worker::Worker;

/// The page has the rest of its policy in it.
const POLICY: &str = "frame-ancestors 'none'";
/// A part's address changes with its contents.
const FOR_GOOD: &str = "public, max-age=31536000, immutable";
const ADDITIONS: &str = r#"<link rel="stylesheet" href="files/table.css"><meta name="robots" content="noindex">"#;

/// Makes the page, which takes too long to do at the start.
pub(crate) type Exporter = Arc<dyn Fn() -> Result<Export, Fault> + Send + Sync>;

pub(crate) struct Export {
    pub(crate) html: String,
    /// By the names that the page asks for them by, in the folder `parts`.
    pub(crate) parts: Vec<(String, Vec<u8>)>,
}

struct FullTable {
    exporter: Exporter,
    /// `None` if it could not be made.
    made: OnceCell<Option<(String, BTreeMap<String, Bytes>)>>,
}

pub(super) fn routes(exporter: Exporter) -> Router {
    let table = Arc::new(FullTable { exporter, made: OnceCell::new() });
    Router::new().route("/table", get(page)).route("/parts/{name}", get(part)).with_state(table)
}

impl FullTable {
    async fn made(self: &Arc<Self>) -> Option<&(String, BTreeMap<String, Bytes>)> {
        let table = Arc::clone(self);
        // In a task of its own, so that a visitor who leaves does not make the next one begin it again.
        let _ = tokio::spawn(async move { _ = table.made.get_or_init(|| table.make()).await }).await;
        self.made.get()?.as_ref()
    }

    async fn make(&self) -> Option<(String, BTreeMap<String, Bytes>)> {
        let exporter = Arc::clone(&self.exporter);
        let export = async { Worker::start(|| ())?.run(move |()| exporter()).await }.await;
        let Export { html, parts } = export
            .inspect_err(|fault| terminal::tell(format_args!("the full table cannot be served: {fault}")))
            .ok()?;
        Some((html, parts.into_iter().map(|(name, bytes)| (name, bytes.into())).collect()))
    }
}

async fn page(State(table): State<Arc<FullTable>>, headers: HeaderMap) -> Response {
    let language = language_in(&headers);
    let Some((html, _)) = table.made().await else {
        // The browser keeps the link's secret across this.
        return (StatusCode::SEE_OTHER, [(header::LOCATION, "hand")]).into_response();
    };
    let words = words_in(language, words::of_the_full_table());
    let head = format!(r#"{ADDITIONS}<script type="application/json" id="words">{words}</script></head>"#);
    let headers = [(header::CONTENT_SECURITY_POLICY, POLICY), (header::VARY, "accept-language")];
    (headers, Html(html.replacen("</head>", &head, 1))).into_response()
}

async fn part(State(table): State<Arc<FullTable>>, Path(name): Path<String>) -> Response {
    match table.made().await.and_then(|(_, parts)| parts.get(&name)) {
        Some(bytes) => ([(header::CACHE_CONTROL, FOR_GOOD)], bytes.clone()).into_response(),
        None => StatusCode::NOT_FOUND.into_response(),
    }
}
