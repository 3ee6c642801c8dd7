//! The shelf of cartridges. Only those in sight are read, so it opens at once however many there are.

mod card;
mod view;

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use image::RgbImage;

use self::card::Card;
use super::command::{Command, Exit, Navigation, Page, Response, Search, stepped};
use super::notices::Beep;
use super::online::OnlineCommand;
use super::store::{Installed, Setting, Settings, Store};
use crate::cartridge::{Handheld, Origin, sets_in};
use crate::diagnostics::case;
use crate::display::overlay::{MOST_ON_A_TOUCH_SHELF, SHELF_PLACES, Target};
use crate::host::{Job, Storage};
use crate::language::{Language, Message, message};
use crate::machine::Button;

/// Cards this far from those in sight are kept, for one who turns back.
const KEPT_NEARBY: usize = 8;

type Sets = Rc<[(Origin, &'static Handheld)]>;

pub(crate) struct Shelf {
    store: Rc<Store>,
    language: Language,
    origins: Vec<Origin>,
    /// One for each origin, read when it is first asked for.
    titles: Vec<OnceCell<String>>,
    /// Those of the origins that are MAME sets from the player's folders.
    sets: Sets,
    /// By their place on the shelf.
    cards: BTreeMap<usize, Card>,
    /// The first in sight, and the one that was last chosen.
    first: usize,
    cartridge: usize,
    /// For fingers, the layout decides what is in sight, and this is where one has left it.
    scrolled_to: Option<usize>,
    is_for_fingers: bool,
    /// The chosen button, if the cursor is down there.
    button: Option<usize>,
    /// Whether the cursor is up on the name of the one who is playing.
    is_on_the_player: bool,
    /// The picture that is being fetched, and its place.
    fetching: Option<(usize, Job<Option<RgbImage>>)>,
    /// The id of the cartridge of each distant table at which it is the player's turn; `None` with no network.
    pub(super) tables_waiting: Option<Vec<String>>,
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

/// All that are on the shelf, and then the last of them again, which are the sets from the player's folders.
pub(super) fn cartridges(
    storage: &Arc<dyn Storage>,
    settings: &Settings,
    may_read_folders: bool,
) -> (Vec<Origin>, Sets) {
    let mut origins = Vec::from_iter(Origin::bundled());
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
    (origins, sets)
}

fn next_player(forward: bool) -> Response {
    Response::doing(Beep::Move, Some(Command::NextPlayer { forward }))
}

impl Shelf {
    pub(super) fn find(store: Rc<Store>, settings: &Settings, language: Language, may_read_folders: bool) -> Self {
        let storage = &store.host.storage;
        let (origins, sets) = cartridges(storage, settings, may_read_folders);
        let is_the_last =
            |origin| name_in_settings(origin, &**storage).is_some_and(|name| name == settings.last_played);
        let last_played = origins.iter().position(is_the_last).unwrap_or(0);
        let mut shelf = Self {
            tables_waiting: store.host.network.as_ref().map(|_| Vec::new()),
            store,
            language,
            titles: vec![OnceCell::new(); origins.len()],
            origins,
            sets,
            cards: BTreeMap::new(),
            first: 0,
            cartridge: 0,
            scrolled_to: None,
            is_for_fingers: settings.touch.is_some(),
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
        if self.button.is_none() && !self.is_on_the_player {
            navigation.scroll(&mut self.scrolled_to, [Button::Left, Button::Right]);
        } else if let Navigation::ScrollTo(first) = navigation {
            self.scrolled_to = Some(first);
        }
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
        self.read_the_cards();
        Response::moved(self.chosen() != before)
    }

    fn read_the_cards(&mut self) {
        let Range { start, end } = self.in_sight();
        let is_near = |place: usize| (start.saturating_sub(KEPT_NEARBY)..end + KEPT_NEARBY).contains(&place);
        self.cards.retain(|&place, _| place == self.cartridge || is_near(place));
        for place in (start..end).chain((self.cartridge < self.origins.len()).then_some(self.cartridge)) {
            self.cards.entry(place).or_insert_with(|| Card::read(&self.origins[place], &self.store, self.language));
        }
    }

    /// Each with its icon, its label and a line about it.
    fn buttons(&self) -> Vec<(&'static str, Message, Message, Command)> {
        let search = Page::Find(Search { sets: Rc::clone(&self.sets), maker: None, letter: None });
        let has_a_picker = self.store.host.file_picker.is_some();
        let open = if has_a_picker { message!("files-open-note") } else { message!("console-open-note") };
        let settings = Command::Open(Page::Settings);
        let buttons = [
            (!self.sets.is_empty())
                .then(|| ("find", message!("find-title"), message!("find-note"), Command::Open(search))),
            Some(("folder", message!("console-open"), open, Command::Browse)),
            self.tables_waiting.as_ref().map(|tables| {
                let (count, show) = (tables.len(), OnlineCommand::ShowTheTables.into());
                let icon = if count > 0 { "alarm" } else { "online" };
                (icon, message!("online-shelf", count), message!("online-shelf-about", count), show)
            }),
            (self.copies().next())
                .map(|_| ("no", message!("picker-remove"), message!("picker-remove-about"), Command::ShowTheCopies)),
            Some(("settings", message!("console-settings"), message!("console-settings-note"), settings)),
            (self.store.host.can_quit)
                .then(|| ("quit", message!("console-quit"), message!("console-quit-note"), Command::Leave(Exit::Quit))),
        ];
        buttons.into_iter().flatten().collect()
    }

    /// The cartridges that are the host's own copies, each with its place.
    fn copies(&self) -> impl Iterator<Item = (usize, &Path)> {
        let is_a_copy = |path: &&Path| self.store.host.copies.is_some_and(|copies| path.starts_with(copies.folder));
        self.origins.iter().enumerate().filter_map(move |(place, it)| Some((place, it.path().filter(is_a_copy)?)))
    }

    pub(super) fn page_of_the_copies(&self) -> Page {
        Page::Copies(self.copies().map(|(place, path)| (self.title(place).to_owned(), path.to_owned())).collect())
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

    /// For fingers, all that any layout may show.
    fn in_sight(&self) -> Range<usize> {
        let (middle, reach) = (self.scrolled_to.unwrap_or(self.cartridge), MOST_ON_A_TOUCH_SHELF);
        let (start, end) = match self.is_for_fingers {
            true => (middle.min(self.origins.len()).saturating_sub(reach), middle + reach),
            false => (self.first, self.first + SHELF_PLACES),
        };
        start..self.origins.len().min(end)
    }

    /// Takes up a picture that has come, and starts a job for the next that is lacking. If it `waits`, none then is.
    pub(super) fn update(&mut self, settings: &Settings, waits: bool) {
        if self.is_for_fingers != settings.touch.is_some() {
            (self.is_for_fingers, self.scrolled_to) = (settings.touch.is_some(), None);
            self.read_the_cards();
        }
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
}
