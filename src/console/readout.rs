//! What the console shows, as plain text for a screen reader.

use serde::Serialize;

use super::dispatch::Console;
use super::input::Labels;
use super::shelf::Shelf;
use crate::diagnostics::terminal::one_line;
use crate::display::ButtonNames;
use crate::display::overlay::{KeyView, PageView, RowValue, RowView};
use crate::language::{Language, message};
use crate::machine::{Transcript, button_marks, dot_matrix};

/// A long list is given only this far from its chosen row.
const REACH: usize = 100;

#[derive(Debug, Clone, PartialEq, Serialize)]
pub(crate) struct Readout {
    /// The front page, or else the shelf.
    menu: Option<Menu>,
    /// An alert, or else a toast.
    notice: String,
    /// What the glass says.
    text: Vec<String>,
    /// Oldest first.
    log: Vec<String>,
    /// The tag of the game's text, which for a story may not be the player's.
    language: String,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
struct Menu {
    title: String,
    text: Vec<String>,
    rows: Vec<Row>,
    /// The entry that the cursor is on.
    chosen: usize,
    note: String,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
struct Row {
    /// As a `Target` takes it.
    entry: usize,
    label: String,
    value: String,
    kind: Kind,
    on: bool,
    disabled: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    Button,
    Switch,
    Stepper,
}

impl Readout {
    pub(crate) fn of(console: &Console) -> Self {
        let (labels, machine) = (console.labels(), console.machine());
        let page = console.menus.whole_view(console.context(), REACH).map(Menu::of_a_page);
        let menu = page.or_else(|| console.shelf.as_ref().map(|shelf| Menu::of_the_shelf(shelf, console)));
        let alert = console.alert().map(|alert| format!("{}. {} {}", alert.heading, alert.text, alert.advice));
        let notice = alert.or_else(|| console.notices.toast().map(|toast| toast.text.clone())).unwrap_or_default();
        let tag = machine.core().language().unwrap_or(labels.language.code());
        let language = Language::of_tag(tag).unwrap_or(labels.language);
        // A core that fails here fails in its tick too, and is told of then.
        let Transcript { mut sentences, cursor, log } = match console.shelf {
            Some(_) => Transcript::default(),
            None => machine.transcript().unwrap_or_default(),
        };
        let status = console.running.game.status;
        let score = status.score.filter(|_| status.is_playing || status.is_over);
        let over = score.filter(|_| status.is_over).map(|_| message!("readout-game-over"));
        let cursor = cursor.filter(|it| !it.is_empty()).map(|what| message!("readout-cursor", what));
        let own = [over, score.map(|score| message!("console-score", score = score.to_string())), cursor];
        sentences.extend(own.iter().flatten().map(|message| language.text(message)));
        let spoken =
            |texts: Vec<String>| without_blanks(texts.iter().map(|text| pronounceable(text, labels, language)));
        Self { menu, notice: one_line(&notice), text: spoken(sentences), log: spoken(log), language: tag.to_owned() }
    }
}

impl Menu {
    fn of_a_page(page: PageView) -> Self {
        let PageView { title, mut text, rows, first, chosen, detail, keyboard, note, code, .. } = page;
        text.extend(code.into_iter().flat_map(|code| [code.caption].into_iter().chain(code.link)));
        text.extend(keyboard.as_ref().map(|keyboard| keyboard.text.clone()));
        let key = |KeyView { label, .. }| RowView { label, ..RowView::default() };
        let rows = rows.into_iter().chain(keyboard.into_iter().flat_map(|keyboard| keyboard.keys).map(key));
        let note = without_blanks(detail.into_iter().flatten().chain([note])).join(" ");
        Self { title, text: without_blanks(text), rows: (first..).zip(rows).map(Row::of).collect(), chosen, note }
    }

    fn of_the_shelf(shelf: &Shelf, console: &Console) -> Self {
        let labels = console.labels();
        let view = shelf.view(labels, &console.players);
        let cartridge = |place| (place, RowView { label: shelf.title(place).to_owned(), ..RowView::default() });
        let cartridges = (view.cartridge.saturating_sub(REACH)..view.total.min(view.cartridge + REACH)).map(cartridge);
        let rows = cartridges.chain((view.total..).zip(view.buttons.into_iter().chain([view.player])));
        Self {
            title: labels.language.text(&message!("console-shelf")),
            text: without_blanks([view.heading, view.aside, view.about]),
            rows: rows.map(Row::of).collect(),
            chosen: view.chosen,
            note: view.footnote.label,
        }
    }
}

impl Row {
    fn of((entry, RowView { label, value, is_faint, .. }): (usize, RowView)) -> Self {
        let (kind, value, on) = match value {
            RowValue::None => (Kind::Button, String::new(), false),
            RowValue::Text(value) => (Kind::Button, value, false),
            RowValue::Switch(on) => (Kind::Switch, String::new(), on),
            RowValue::Stepper(value) => (Kind::Stepper, value, false),
        };
        Self { entry, label, value, kind, on, disabled: is_faint }
    }
}

fn without_blanks(texts: impl IntoIterator<Item = String>) -> Vec<String> {
    texts.into_iter().filter(|text| !text.trim().is_empty()).collect()
}

/// On one line, with the player's keys for marks, and words for the glass's own signs.
fn pronounceable(text: &str, labels: Labels<'_>, language: Language) -> String {
    let mut text = button_marks::fill(text, |named| labels.in_a_text(named)).replace(dot_matrix::BLOCK, " ");
    if text.contains('⚡') {
        text = text.replace('⚡', &format!(" {} ", language.text(&message!("readout-energy"))));
    }
    Vec::from_iter(one_line(&text).split_whitespace()).join(" ")
}

#[cfg(test)]
mod tests;
