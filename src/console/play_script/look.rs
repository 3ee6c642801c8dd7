//! What `look` prints.

use serde::Serialize;
use serde_json::{Map, Value};

use crate::console::dispatch::Console;
use crate::diagnostics::{Fault, case, spelling};
use crate::display::overlay::{CartridgeView, Overlay, PageView, RowView, Target};

#[derive(Serialize)]
pub(super) struct LookLine<'a> {
    tick: u64,
    lit: Vec<&'a str>,
    cells: Map<String, Value>,
    text: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    cut: Vec<String>,
    sounds: Vec<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    music: Option<&'a str>,
    state: Map<String, Value>,
    moves: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    menu: Option<Menu>,
}

/// The console's own display.
#[derive(Default, Serialize)]
pub(crate) struct Menu {
    /// Empty while no menu is open.
    title: String,
    text: Vec<String>,
    /// Those in sight.
    rows: Vec<String>,
    chosen: String,
    note: String,
    notice: String,
    /// The strip of keys, while it shows.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    keys: Vec<String>,
    /// The entry that each row is.
    #[serde(skip)]
    entries: Vec<usize>,
}

impl<'a> LookLine<'a> {
    pub(super) fn at(console: &'a Console, heard: impl Iterator<Item = usize>) -> Result<Self, Fault> {
        let (machine, menu) = (console.machine(), Menu::of(console));
        Ok(Self {
            tick: machine.world().tick,
            lit: machine.lit().collect(),
            cells: machine.cells().map(|(name, glyph)| (name, glyph.into())).collect(),
            text: text(console, menu.as_ref()),
            cut: machine.cut_texts().chain(menu.iter().flat_map(|_| console.overlay().cut_texts())).collect(),
            sounds: heard.map(|sound| console.cartridge().catalogue.sounds.name(sound)).collect(),
            music: machine.music(),
            state: machine.state()?,
            moves: machine.moves(),
            menu,
        })
    }
}

/// The lines on the glass, and then the menu's.
pub(super) fn text(console: &Console, menu: Option<&Menu>) -> Vec<String> {
    console.machine().text().chain(menu.into_iter().flat_map(Menu::lines)).collect()
}

impl Menu {
    /// `None` if the console has no menus.
    pub(crate) fn of(console: &Console) -> Option<Self> {
        let Overlay { shelf, page, badge, keys, .. } = console.has_menus().then(|| console.overlay())?;
        let (mut menu, chosen) = match (page, shelf) {
            (Some(page), _) => {
                let keys = page.keyboard.iter().flat_map(|keyboard| &keyboard.keys).map(|key| key.label.clone());
                let (rows, entries) = page.rows.iter().map(RowView::line).chain(keys).zip(page.first..).unzip();
                let PageView { title, mut text, detail, keyboard, note, chosen, code, .. } = page;
                text.extend(code.into_iter().flat_map(|code| [code.caption].into_iter().chain(code.link)));
                text.extend(detail.into_iter().flatten().chain(keyboard.map(|keyboard| keyboard.text)));
                (Self { title, text, rows, entries, note, ..Self::default() }, chosen)
            }
            (None, Some(shelf)) => {
                let about = shelf.lines_about();
                let cartridges =
                    shelf.cartridges.into_iter().map(|CartridgeView { title, .. }| title).zip(shelf.first..);
                let (rows, entries) = cartridges
                    .chain(shelf.buttons.iter().chain([&shelf.player]).map(RowView::line).zip(shelf.total..))
                    .unzip();
                let (text, note) = ([vec![shelf.aside], about].concat(), shelf.footnote.label);
                (Self { title: "Shelf".to_owned(), text, rows, entries, note, ..Self::default() }, shelf.chosen)
            }
            (None, None) => (Self::default(), 0),
        };
        let chosen = menu.entries.iter().zip(&menu.rows).find(|&(&entry, _)| entry == chosen);
        menu.chosen = chosen.map(|(_, row)| row.clone()).unwrap_or_default();
        let alert = console.alert().map(|alert| format!("{}: {}", alert.heading, alert.text));
        menu.notice = alert.or(badge.map(|badge| badge.text)).unwrap_or_default();
        let actions = keys.iter().flat_map(|keys| &keys.actions);
        menu.keys = actions.map(|action| format!("{}: {}", action.keys.join(" "), action.does)).collect();
        Some(menu)
    }

    fn lines(&self) -> impl Iterator<Item = String> {
        let lines = [&self.title].into_iter().chain(&self.text).chain(&self.rows).chain([&self.note, &self.notice]);
        lines.filter(|line| !line.is_empty()).cloned()
    }

    /// The first row in sight that starts with `name`.
    pub(crate) fn target(&self, name: &str) -> Result<Target, Fault> {
        let found = self.rows.iter().zip(&self.entries).find(|(row, _)| case::fold(row).starts_with(&case::fold(name)));
        let unknown = || Fault::new(spelling::unknown("row", name, self.rows.iter().map(String::as_str)));
        found.map(|(_, &entry)| Target::Entry(entry)).ok_or_else(unknown)
    }
}
