//! A page's HTML, with its words in the browser's language.

use axum::http::{HeaderMap, header};
use axum::response::Html;
use axum::routing::{MethodRouter, get};
use serde_json::Value;

use crate::diagnostics::terminal;
use crate::language::{Language, Message, message};

#[derive(Clone, Copy)]
pub(super) struct Shell {
    /// Of its script and its style sheet, in `files/`.
    pub(super) name: &'static str,
    /// Its script says them by their ids. An argument that is `"{name}"` is left for the script to fill.
    pub(super) words: fn() -> Vec<Message>,
}

impl Shell {
    pub(super) fn route(self) -> MethodRouter {
        get(move |headers: HeaderMap| async move {
            ([(header::VARY, "accept-language")], Html(self.html(language_in(&headers))))
        })
    }

    fn html(self, language: Language) -> String {
        include_str!("shell.html")
            .replace("{{name}}", self.name)
            .replace("{{language}}", language.code())
            .replace("{{no-script}}", &language.text(&message!("page-needs-scripts")))
            .replace("{{words}}", &words_in(language, (self.words)()))
    }
}

/// As JSON that is fit for a `script` element, with those that the shared scripts say.
pub(super) fn words_in(language: Language, own: Vec<Message>) -> String {
    let shared = [
        message!("site-your-turn"),
        message!("site-your-turn-at", game = "{game}"),
        message!("site-notify"),
        message!("site-server-away"),
    ];
    let words = shared.into_iter().chain(own).map(|message| (message.id.to_string(), language.text(&message)));
    terminal::escape_json_and(&Value::from_iter(words).to_string(), |letter| letter == '<')
}

/// Browsers list the reader's languages from the best down.
pub(super) fn language_in(headers: &HeaderMap) -> Language {
    let tags = headers.get(header::ACCEPT_LANGUAGE).and_then(|tags| tags.to_str().ok()).unwrap_or_default();
    tags.split([',', ';']).find_map(Language::of_tag).unwrap_or_default()
}
