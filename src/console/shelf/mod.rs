//! The shelf of cartridges. Only those in sight are read, so it opens at once however many there are.

mod card;

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use image::RgbImage;

use self::card::{Card, Description};
use super::command::{Command, Exit, Navigation, Page, Response, Search, stepped};
use super::input::Labels;
use super::notices::Beep;
use super::players::Players;
use super::store::{Installed, Setting, Settings, Store};
use crate::cartridge::{Handheld, Origin, sets_in};
use crate::cores::tabletop::names::LONGEST_SEAT_NAME;
use crate::diagnostics::case;
use crate::display::overlay::{Hint, RowValue, RowView, SHELF_PLACES, ShelfView, Target};
use crate::host::{Job, Storage};
use crate::language::{Language, Message, message};
use crate::machine::Button;

/// Cards this far from those in sight are kept, for one who turns back.
const KEPT_NEARBY: usize = 8;

pub(super) struct Shelf {
    store: Rc<Store>,
    language: Language,
    origins: Vec<Origin>,
    /// One for each origin, read when it is first asked for.
    titles: Vec<OnceCell<String>>,
    /// Those of the origins that are MAME sets from the player's folders.
    sets: Rc<[(Origin, &'static Handheld)]>,
    /// By their place on the shelf.
    cards: BTreeMap<usize, Card>,
    /// The first in sight, and the one that was last chosen.
    first: usize,
    cartridge: usize,
    /// The chosen button, if the cursor is down there.
    button: Option<usize>,
    /// Whether the cursor is up on the name of the one who is playing.
    is_on_the_player: bool,
    /// The picture that is being fetched, and its place.
    fetching: Option<(usize, Job<Option<RgbImage>>)>,
}

/// How the settings name a cartridge; `None` if its path is not text.
fn name_in_settings(origin: &Origin, storage: &dyn Storage) -> Option<String> {
    match origin {
        Origin::Bundled(folder) => folder.path().to_str().map(str::to_owned),
        Origin::Stored(_, path) => storage.absolute(path)?.to_str().map(str::to_owned),
    }
}

/// The settings by which the shelf next opens on a cartridge, even one from elsewhere.
pub(super) fn remembering(origin: &Origin, storage: &Arc<dyn Storage>, settings: &Settings) -> Vec<Setting> {
    let Some(name) = name_in_settings(origin, &**storage) else { return Vec::new() };
    let is_another = |added: &Origin| name_in_settings(added, &**storage).as_ref() != Some(&name);
    let is_in_a_folder = settings.folders.iter().any(|folder| Path::new(&name).parent() == Some(Path::new(folder)));
    let is_from_elsewhere =
        origin.path().is_some() && !is_in_a_folder && Installed::find(Arc::clone(storage)).added().all(is_another);
    is_from_elsewhere.then(|| Setting::Opened(name.clone())).into_iter().chain([Setting::LastPlayed(name)]).collect()
}

fn next_player(forward: bool) -> Response {
    Response::doing(Beep::Move, Some(Command::NextPlayer { forward }))
}

impl Shelf {
    pub(super) fn find(store: Rc<Store>, settings: &Settings, language: Language, may_read_folders: bool) -> Self {
        let (mut origins, storage) = (Vec::from_iter(Origin::bundled()), &store.host.storage);
        let folders = settings.folders.iter().filter(|_| may_read_folders);
        let mut sets = Vec::from_iter(folders.flat_map(|folder| sets_in(&(storage.clone() as _), Path::new(folder))));
        sets.sort_by_cached_key(|(_, handheld)| case::fold(handheld.short_title()));
        if may_read_folders {
            let opened = settings.opened.iter().map(PathBuf::from).filter(|path| storage.exists(path));
            let opened = opened.filter(|path| sets.iter().all(|(set, _)| set != path));
            origins.extend(opened.map(|path| Origin::Stored(storage.clone(), path)));
            origins.extend(Installed::find(Arc::clone(storage)).added().cloned());
        }
        let sets: Rc<[_]> = sets.into_iter().map(|(path, it)| (Origin::Stored(storage.clone(), path), it)).collect();
        origins.extend(sets.iter().map(|(origin, _)| origin.clone()));
        let is_the_last =
            |origin| name_in_settings(origin, &**storage).is_some_and(|name| name == settings.last_played);
        let last_played = origins.iter().position(is_the_last).unwrap_or(0);
        let mut shelf = Self {
            store,
            language,
            titles: vec![OnceCell::new(); origins.len()],
            origins,
            sets,
            cards: BTreeMap::new(),
            first: 0,
            cartridge: 0,
            button: None,
            is_on_the_player: false,
            fetching: None,
        };
        shelf.navigate(Navigation::Point(Target::Entry(last_played)));
        shelf
    }

    pub(super) fn translate(&mut self, language: Language) {
        self.language = language;
        self.titles.fill(OnceCell::new());
        self.read_the_cards_again();
    }

    /// They have the scores and games of the one who is playing.
    pub(super) fn read_the_cards_again(&mut self) {
        self.cards.clear();
        self.navigate(Navigation::Point(Target::Entry(self.chosen())));
    }

    /// Moves the cursor and reads the cartridges that come into sight, or chooses what it is on.
    pub(super) fn navigate(&mut self, navigation: Navigation) -> Response {
        let before = self.chosen();
        match navigation {
            Navigation::Press(Button::GameB) => return next_player(true),
            Navigation::Press(Button::A | Button::GameA) if self.is_on_the_player => {
                self.is_on_the_player = false;
                return Response::doing(Beep::Choose, Some(Command::ShowPlayers));
            }
            Navigation::Press(way @ (Button::Left | Button::Right)) if self.is_on_the_player => {
                return next_player(way == Button::Right);
            }
            Navigation::Wheel { forward } if self.is_on_the_player => return next_player(forward),
            Navigation::Repeat { .. } if self.is_on_the_player => {}
            Navigation::Press(Button::Up) if self.is_on_the_player => self.choose(self.origins.len()),
            Navigation::Press(Button::Down | Button::Menu | Button::B) if self.is_on_the_player => {
                self.is_on_the_player = false
            }
            Navigation::Press(Button::Up) if self.button.is_none() => self.is_on_the_player = true,
            Navigation::Press(Button::A | Button::GameA) => return Response::doing(Beep::Choose, self.command()),
            Navigation::Press(way @ (Button::Left | Button::Right)) => self.step(way == Button::Right, 1, true),
            Navigation::Press(Button::Down | Button::Menu) if self.button.is_none() => self.button = Some(0),
            Navigation::Press(Button::Down | Button::Up | Button::Menu | Button::B) => self.button = None,
            Navigation::Repeat { button: way @ (Button::Left | Button::Right), places } => {
                self.step(way == Button::Right, places, false);
            }
            Navigation::Wheel { forward } => self.step(forward, 1, false),
            Navigation::Scroll { forward } => self.scroll(forward),
            Navigation::Point(Target::Entry(entry) | Target::Step { entry, .. }) => self.choose(entry),
            _ => {}
        }
        self.cards.retain(|place, _| place.abs_diff(self.first) <= SHELF_PLACES + KEPT_NEARBY);
        for place in self.in_sight() {
            self.cards.entry(place).or_insert_with(|| Card::read(&self.origins[place], &self.store, self.language));
        }
        Response::moved(self.chosen() != before)
    }

    /// Each with its icon, its label and a line about it.
    fn buttons(&self) -> Vec<(&'static str, Message, Message, Command)> {
        let search = Page::Find(Search { sets: Rc::clone(&self.sets), maker: None, letter: None });
        let buttons = [
            ("find", message!("find-title"), message!("find-note"), Command::Open(search)),
            ("folder", message!("console-open"), message!("console-open-note"), Command::Browse),
            (
                "settings",
                message!("console-settings"),
                message!("console-settings-note"),
                Command::Open(Page::Settings),
            ),
            ("quit", message!("console-quit"), message!("console-quit-note"), Command::Leave(Exit::Quit)),
        ];
        let offered = buttons.len() - usize::from(!self.store.host.can_quit);
        buttons.into_iter().take(offered).skip(self.sets.is_empty().into()).collect()
    }

    fn command(&self) -> Option<Command> {
        match self.button {
            Some(button) => self.buttons().into_iter().nth(button).map(|(.., command)| command),
            None => self.origins.get(self.cartridge).cloned().map(Command::Start),
        }
    }

    fn chosen(&self) -> usize {
        let button = self.is_on_the_player.then(|| self.buttons().len()).or(self.button);
        button.map_or(self.cartridge, |button| self.origins.len() + button)
    }

    /// The buttons are numbered on from the cartridges, and the player comes last.
    fn choose(&mut self, entry: usize) {
        let button = entry.checked_sub(self.origins.len());
        self.is_on_the_player = button >= Some(self.buttons().len());
        self.button = button.filter(|_| !self.is_on_the_player);
        if button.is_none() {
            self.cartridge = entry;
            self.first = self.first.clamp((entry + 1).saturating_sub(SHELF_PLACES), entry);
        }
    }

    /// One step goes round from end to end; a longer one, or a repeated one, stops there.
    fn step(&mut self, forward: bool, places: usize, wraps: bool) {
        let (start, count) =
            if self.button.is_some() { (self.origins.len(), self.buttons().len()) } else { (0, self.origins.len()) };
        self.choose(start + stepped(self.chosen() - start, count, forward, places, wraps));
    }

    fn scroll(&mut self, forward: bool) {
        let firsts = self.origins.len().saturating_sub(SHELF_PLACES) + 1;
        self.first = stepped(self.first, firsts, forward, SHELF_PLACES, false);
        self.choose(stepped(self.cartridge, self.origins.len(), forward, SHELF_PLACES, false));
    }

    fn in_sight(&self) -> std::ops::Range<usize> {
        self.first..self.origins.len().min(self.first + SHELF_PLACES)
    }

    /// Takes up a picture that has come, and starts a job for the next that is lacking. If it `waits`, none then is.
    pub(super) fn fetch_pictures(&mut self, waits: bool) {
        while let Some((place, job)) = self.fetching.take().or_else(|| self.ask_for_a_picture()) {
            let picture = match job.poll() {
                Some(picture) => picture,
                None if waits => job.wait(),
                None => return self.fetching = Some((place, job)),
            };
            self.cards.entry(place).and_modify(|card| card.picture = Some(picture.ok().flatten().map(Arc::new)));
        }
    }

    fn ask_for_a_picture(&self) -> Option<(usize, Job<Option<RgbImage>>)> {
        let place = self.in_sight().find(|place| self.cards.get(place).is_some_and(|card| card.picture.is_none()))?;
        let (origin, sandbox) = (self.origins[place].clone(), self.store.host.sandbox);
        let photograph = move |path: &Path| (sandbox?.picture_of)(path);
        let fetch = move || Ok(origin.picture().ok().flatten().or_else(|| photograph(origin.path()?)));
        Some((place, Job::whole(&self.store.host.jobs, fetch)))
    }

    /// That of any cartridge, in sight or not.
    pub(super) fn title(&self, place: usize) -> &str {
        let set = place.checked_sub(self.origins.len() - self.sets.len()).and_then(|set| self.sets.get(set));
        let origin = &self.origins[place];
        let read = || card::title(origin, &origin.manifest_in(self.language));
        set.map_or_else(|| self.titles[place].get_or_init(read).as_str(), |(_, handheld)| handheld.short_title())
    }

    pub(super) fn view(&self, labels: Labels<'_>, players: &Players) -> ShelfView {
        let text = |message: &Message| labels.language.text(message);
        let row = |icon, label: &Message| RowView { icon, label: text(label), ..RowView::default() };
        let (buttons, number, total) = (self.buttons(), self.cartridge + 1, self.origins.len());
        let (description, counter, does) = match (self.button, self.cards.get(&self.cartridge)) {
            _ if self.is_on_the_player => {
                let about = match players.listed().count() {
                    1 => message!("players-shelf-alone"),
                    _ => message!("players-shelf-about", key = labels.key_for(Button::GameB)),
                };
                let description = Description { heading: players.current().label(), about, ..Description::default() };
                (description, Message::default(), message!("console-hint-choose"))
            }
            (None, Some(card)) => {
                (card.describe(), message!("console-of", number, total), message!("console-hint-play"))
            }
            (button, _) => {
                let (_, heading, about, _) = buttons[button.unwrap_or(0)].clone();
                let description = Description { heading, about, ..Description::default() };
                (description, Message::default(), message!("console-hint-choose"))
            }
        };
        let cards = self.in_sight().filter_map(|place| self.cards.get(&place));
        let (player, name) = (players.current(), text(&players.current().label()));
        let name = player.short_name().filter(|_| name.chars().count() > LONGEST_SEAT_NAME).map_or(name, str::to_owned);
        let value = if players.listed().count() > 1 { RowValue::Stepper(name) } else { RowValue::Text(name) };
        ShelfView {
            player: RowView { value, ..row("person", &message!("players-playing")) },
            cartridges: cards.map(|card| card.view(labels.language)).collect(),
            first: self.first,
            total,
            buttons: buttons.iter().map(|(icon, label, ..)| row(icon, label)).collect(),
            chosen: self.chosen(),
            counter: text(&counter),
            heading: text(&description.heading),
            aside: text(&description.aside),
            about: text(&description.about),
            footnote: row(description.footnote.0, &description.footnote.1),
            hint: Hint { key: labels.key_for(Button::A), does: text(&does) },
        }
    }
}
