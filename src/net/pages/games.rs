//! What the pages say of a listener's games: their titles, pictures and seats. None of it is a secret.

use std::sync::Arc;

use axum::Router;
use axum::body::Bytes;
use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use serde_json::{Map, Value, json};
use tokio::sync::OnceCell;

use super::shell::language_in;
use crate::cartridge::Origin;
use crate::cores::tabletop::Badge;
use crate::diagnostics::terminal::one_line;
use crate::language::{Language, message};
use crate::net::library::Library;

const KINDS_OF_PLAYER: [&str; 7] = ["human", "random", "baseline", "easy", "normal", "hard", "master"];
const FOR_AN_HOUR: &str = "max-age=3600";

#[derive(PartialEq)]
pub(super) enum Site {
    Room,
    Server { has_a_full_table: bool },
}

/// Each part is read when it is first asked for.
struct Games {
    library: Arc<Library>,
    site: Site,
    lists: [OnceCell<Value>; Language::ALL.len()],
    /// In the library's order, each with its media type.
    pictures: OnceCell<Vec<Option<(&'static str, Bytes)>>>,
}

pub(super) fn routes(library: Arc<Library>, site: Site) -> Router {
    let games = Games { library, site, lists: Default::default(), pictures: OnceCell::new() };
    Router::new()
        .route("/games", get(list))
        .route("/games/{id}/seats", get(seats))
        .route("/games/{id}/picture", get(picture))
        .with_state(Arc::new(games))
}

impl Games {
    async fn read_each<T: Send + 'static>(&self, read: impl Fn(&Origin) -> T + Send + 'static) -> Vec<T> {
        let library = Arc::clone(&self.library);
        tokio::task::spawn_blocking(move || library.origins().map(read).collect()).await.unwrap_or_default()
    }
}

async fn list(State(games): State<Arc<Games>>, headers: HeaderMap) -> Response {
    let language = language_in(&headers);
    let read = || async {
        let cards = games.read_each(move |origin| card(origin, language)).await;
        let name = |kind: &str| (kind.to_owned(), language.text(&message!("set-up-player", kind)).into());
        json!({
            "games": Vec::from_iter(cards.into_iter().flatten()),
            "players": Map::from_iter(KINDS_OF_PLAYER.map(name)),
            "hasAFullTable": games.site == Site::Server { has_a_full_table: true },
            "isARoom": games.site == Site::Room,
        })
    };
    as_json(games.lists[language as usize].get_or_init(read).await)
}

fn card(origin: &Origin, language: Language) -> Option<Value> {
    let manifest = origin.manifest_in(language).ok()?;
    let players = &manifest.players;
    Some(json!({
        "id": manifest.id.get_ref(),
        "title": format!("{:.80}", one_line(manifest.title.get_ref())),
        "about": format!("{:.200}", one_line(&manifest.about)),
        "players": language
            .text(&message!("console-shelf-players", players = players.to_string(), most = players.most.number())),
        "plastic": manifest.plastic(),
    }))
}

async fn seats(State(games): State<Arc<Games>>, Path(id): Path<String>, headers: HeaderMap) -> Response {
    let described = |badge: &Badge| json!({ "name": badge.name, "ink": badge.ink, "pale": badge.pale });
    match games.library.game(&id, language_in(&headers)).await {
        Ok(loaded) => as_json(&loaded.game.badges().iter().map(described).collect()),
        Err(_) => StatusCode::NOT_FOUND.into_response(),
    }
}

async fn picture(State(games): State<Arc<Games>>, Path(id): Path<String>) -> Response {
    let read = |origin: &Origin| {
        let file = origin.picture_file()?;
        Some((image::guess_format(&file).ok()?.to_mime_type(), Bytes::from(file)))
    };
    let pictures = games.pictures.get_or_init(|| games.read_each(read)).await;
    match games.library.ids().zip(pictures).find(|(known, _)| *known == id).and_then(|(_, picture)| picture.clone()) {
        Some((kind, file)) => {
            ([(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, FOR_AN_HOUR)], file).into_response()
        }
        None => StatusCode::NOT_FOUND.into_response(),
    }
}

fn as_json(value: &Value) -> Response {
    ([(header::CONTENT_TYPE, "application/json"), (header::VARY, "accept-language")], value.to_string()).into_response()
}
