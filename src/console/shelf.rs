//! The shelf of cartridges. Only those in sight are read, so it opens at once however many there are.

use std::collections::BTreeMap;
use std::path::{self, Path, PathBuf};
use std::sync::Arc;

use image::RgbImage;

use super::store::{Installed, Place, Settings, Store};
use super::{Beep, Console, Reach, menu};
use crate::cartridge::{Manifest, Origin};
use crate::diagnostics::Fault;
use crate::diagnostics::terminal::one_line;
use crate::display::overlay::{CartridgeView, Hint, RowView, SHELF_COLUMNS, SHELF_PLACES, ShelfView};
use crate::formats::colour::Colour;
use crate::host::Disk;
use crate::machine::{Battery, Button, Label, dot_matrix};

const MOST_OPENED: usize = 24;
/// Cards this far from those in sight are kept, for one who turns back.
const KEPT_NEARBY: usize = 8;
const USUAL_PLASTIC: Colour = Colour(0x0A_7A62);
const BROKEN_PLASTIC: Colour = Colour(0x7A_7F7C);
const BUTTONS: [(&str, &str, &str); 3] = [
    ("folder", "Open", "Look through your folders for another cartridge, as a zip or a folder."),
    ("settings", "Settings", "Sound, view, keys and gamepads."),
    ("quit", "Quit", "Close Glasshouse."),
];

pub(super) struct Shelf {
    origins: Vec<Origin>,
    /// By their place on the shelf.
    cards: BTreeMap<usize, Card>,
    /// The first in sight, and the one that was last chosen.
    first: usize,
    cartridge: usize,
    /// The chosen one of `BUTTONS`, if the cursor is down there.
    button: Option<usize>,
}

struct Card {
    manifest: Result<Manifest, Fault>,
    battery: Battery,
    left_at: Option<Label>,
    /// `None` until it has been looked for.
    picture: Option<Option<Arc<RgbImage>>>,
}

/// How the settings name a cartridge; `None` if its path is not text.
pub(super) fn name_in_settings(origin: &Origin) -> Option<String> {
    match origin {
        Origin::Bundled(folder) => folder.path().to_str().map(str::to_owned),
        Origin::Stored(_, path) => path::absolute(path).ok()?.to_str().map(str::to_owned),
    }
}

impl Shelf {
    pub(super) fn find(settings: &Settings, may_read_folders: bool) -> Self {
        let mut origins = Vec::from_iter(Origin::bundled());
        if may_read_folders {
            let opened = settings.opened.iter().map(PathBuf::from).filter(|path| path.exists());
            origins.extend(opened.map(Disk::origin).chain(Installed::find().added().cloned()));
        }
        let last_played = |origin: &Origin| name_in_settings(origin).is_some_and(|name| name == settings.last_played);
        let cartridge = origins.iter().position(last_played).unwrap_or(0);
        let mut shelf = Self { origins, cards: BTreeMap::new(), first: 0, cartridge: 0, button: None };
        shelf.choose(cartridge);
        shelf
    }

    fn chosen(&self) -> usize {
        self.button.map_or(self.cartridge, |button| self.origins.len() + button)
    }

    /// The buttons are numbered on from the cartridges.
    pub(super) fn choose(&mut self, entry: usize) {
        self.button = entry.checked_sub(self.origins.len()).map(|button| button.min(BUTTONS.len() - 1));
        if self.button.is_none() {
            self.cartridge = entry;
            self.first = self.first.clamp((entry + 1).saturating_sub(SHELF_PLACES), entry);
        }
    }

    /// One step goes round from end to end; a longer one, or a repeated one, stops there.
    pub(super) fn step(&mut self, forward: bool, places: usize, wraps: bool) {
        let (start, count) =
            if self.button.is_some() { (self.origins.len(), BUTTONS.len()) } else { (0, self.origins.len()) };
        self.choose(start + menu::stepped(self.chosen() - start, count, forward, places, wraps));
    }

    pub(super) fn scroll(&mut self, forward: bool) {
        let firsts = self.origins.len().saturating_sub(SHELF_PLACES) + 1;
        self.first = menu::stepped(self.first, firsts, forward, SHELF_PLACES, false);
        self.choose(menu::stepped(self.cartridge, self.origins.len(), forward, SHELF_PLACES, false));
    }

    fn in_sight(&self) -> impl Iterator<Item = (usize, &Origin)> {
        self.origins.iter().enumerate().skip(self.first).take(SHELF_PLACES)
    }

    fn read(&mut self, store: &mut Store) {
        self.cards.retain(|place, _| place.abs_diff(self.first) <= SHELF_PLACES + KEPT_NEARBY);
        let unread = self.in_sight().filter(|(place, _)| !self.cards.contains_key(place));
        let cards = Vec::from_iter(unread.map(|(place, origin)| (place, Card::read(origin, store))));
        self.cards.extend(cards);
    }

    pub(super) fn view(&self, console: &Console) -> ShelfView {
        let cartridges = self.in_sight().filter_map(|(place, origin)| Some(self.cards.get(&place)?.view(origin)));
        let (heading, aside, about, footnote) = match (self.button, self.cards.get(&self.cartridge)) {
            (None, Some(card)) => card.label(&self.origins[self.cartridge]),
            (button, _) => {
                let (_, label, about) = BUTTONS[button.unwrap_or(0)];
                (label.to_owned(), String::new(), about.to_owned(), RowView::default())
            }
        };
        ShelfView {
            cartridges: cartridges.collect(),
            first: self.first,
            total: self.origins.len(),
            buttons: BUTTONS
                .map(|(icon, label, _)| RowView { icon, label: label.to_owned(), ..RowView::default() })
                .into(),
            chosen: self.chosen(),
            counter: if self.button.is_some() {
                String::new()
            } else {
                format!("{} of {}", self.cartridge + 1, self.origins.len())
            },
            heading,
            aside,
            about: dot_matrix::wrap(&about, SHELF_COLUMNS),
            footnote,
            hint: Hint {
                key: console.key_for(Button::A),
                does: if self.button.is_some() { "Choose" } else { "Play" }.to_owned(),
            },
        }
    }
}

impl Card {
    fn read(origin: &Origin, store: &mut Store) -> Self {
        let manifest = origin.manifest();
        let Ok(read) = &manifest else {
            return Self { manifest, battery: Battery::default(), left_at: None, picture: Some(None) };
        };
        let name = store.name_of(read.id.get_ref(), origin, None);
        let left_at = store.peek_at_save(&name, Place::Resume).and_then(Result::ok).map(|snapshot| snapshot.label);
        // A stranger's picture may be slow to read, and is left to another thread.
        let picture = origin.path().is_none().then(|| origin.picture().ok().flatten().map(Arc::new));
        Self { manifest, battery: store.peek_at_scores(&name), left_at, picture }
    }

    fn title(&self, origin: &Origin) -> String {
        let file_name = || origin.path().and_then(Path::file_name).unwrap_or_default().to_string_lossy().into_owned();
        format!(
            "{:.80}",
            one_line(&self.manifest.as_ref().map_or_else(|_| file_name(), |it| it.title.get_ref().clone()))
        )
    }

    fn view(&self, origin: &Origin) -> CartridgeView {
        let (manifest, best) = (self.manifest.as_ref().ok(), self.battery.best.iter().max_by_key(|&(_, score)| score));
        CartridgeView {
            title: self.title(origin),
            plastic: manifest.map_or(BROKEN_PLASTIC, |manifest| manifest.plastic().unwrap_or(USUAL_PLASTIC)),
            picture: self.picture.clone().flatten(),
            icon: if manifest.is_some() { "cartridge" } else { "warning" },
            players: manifest.map(|manifest| manifest.players.to_string()).unwrap_or_default(),
            best: best.map(|(game, _)| menu::marked_score(&self.battery, game)).unwrap_or_default(),
            ribbon: self.left_at.as_ref().map(|_| "CONTINUE".to_owned()),
        }
    }

    /// The heading, what stands beside it, the line about it and a footnote.
    fn label(&self, origin: &Origin) -> (String, String, String, RowView) {
        let note = |icon: &'static str, label: String| RowView { icon, label, ..RowView::default() };
        let manifest = match &self.manifest {
            Ok(manifest) => manifest,
            Err(fault) => {
                let footnote = note("warning", "This cartridge does not load.".to_owned());
                return (
                    self.title(origin),
                    String::new(),
                    one_line(&fault.briefly().replacen('\n', ": ", 1)),
                    footnote,
                );
            }
        };
        let players =
            format!("{} player{}", manifest.players, if manifest.players.most.number() > 1 { "s" } else { "" });
        let games = || self.battery.best.keys().take(3);
        let scores =
            games().map(|game| format!("{:.8} {}", game.to_uppercase(), menu::marked_score(&self.battery, game)));
        let helped = if games().any(|game| self.battery.is_helped(game)) { "  (* with help)" } else { "" };
        let footnote = match &self.left_at {
            Some(label) => note("play", format!("A game is waiting: {}", menu::describe(label))),
            None if self.battery.best.is_empty() => note("trophy", "No best score yet".to_owned()),
            None => note("trophy", format!("Best: {}{helped}", Vec::from_iter(scores).join(", "))),
        };
        (self.title(origin), players, format!("{:.200}", one_line(&manifest.about)), footnote)
    }
}

impl Console {
    /// Moves the shelf's cursor, and reads the cartridges that come into sight.
    pub(super) fn move_on_the_shelf(&mut self, movement: impl FnOnce(&mut Shelf)) {
        if let Some(shelf) = &mut self.shelf {
            let before = shelf.chosen();
            movement(shelf);
            self.notices.beep = (shelf.chosen() != before).then_some(Beep::Move);
            shelf.read(&mut self.store);
        }
    }

    pub(super) fn read_the_shelf(&mut self) {
        self.move_on_the_shelf(|_| ());
    }

    pub(super) fn press_on_the_shelf(&mut self, button: Button) {
        let Some(shelf) = &self.shelf else { return };
        match (button, shelf.button) {
            (Button::Left | Button::Right, _) => self.move_on_the_shelf(|it| it.step(button == Button::Right, 1, true)),
            (Button::Down | Button::Up | Button::Menu, None) => self.move_on_the_shelf(|it| it.button = Some(0)),
            (Button::Down | Button::Up | Button::Menu | Button::B, _) => self.move_on_the_shelf(|it| it.button = None),
            (Button::A | Button::GameA, chosen) => {
                let origin = shelf.origins.get(shelf.cartridge).cloned();
                self.notices.beep = Some(Beep::Choose);
                match chosen {
                    None => origin.into_iter().for_each(|origin| self.start(origin)),
                    Some(0) => self.browse(),
                    Some(1) => self.open(menu::settings),
                    Some(_) => self.quit(),
                }
            }
            _ => {}
        }
    }

    /// A cartridge in sight whose picture has not been looked for.
    pub(crate) fn wanted_picture(&self) -> Option<PathBuf> {
        let shelf = self.shelf.as_ref()?;
        let lacks_one = |place: &usize| shelf.cards.get(place).is_some_and(|card| card.picture.is_none());
        shelf.in_sight().find(|(place, _)| lacks_one(place))?.1.path().map(Path::to_owned)
    }

    pub(crate) fn give_picture(&mut self, cartridge: &Path, picture: Option<RgbImage>) {
        let picture = picture.map(Arc::new);
        let Some(Shelf { origins, cards, .. }) = &mut self.shelf else { return };
        for (_, card) in cards.iter_mut().filter(|(place, _)| origins[**place].path() == Some(cartridge)) {
            card.picture = Some(picture.clone());
        }
    }

    /// One that was opened from elsewhere can be found again.
    pub(super) fn keep_on_the_shelf(&mut self, origin: &Origin) {
        let Some(name) =
            name_in_settings(origin).filter(|_| self.reach == Reach::Everything && origin.path().is_some())
        else {
            return;
        };
        if Installed::find().added().all(|added| name_in_settings(added).as_ref() != Some(&name)) {
            self.change_settings(move |settings| {
                settings.opened.retain(|opened| *opened != name);
                settings.opened.insert(0, name.clone());
                settings.opened.truncate(MOST_OPENED);
            });
        }
    }
}
