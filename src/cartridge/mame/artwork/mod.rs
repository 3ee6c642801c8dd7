//! A set's artwork: pictures of the case and its print, and a layout that says how they and the screens are arranged.

mod cost;
mod element;
mod find;
mod images;
mod layout;
mod scope;
mod view;

use std::cell::{Cell, RefCell};
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub(crate) use self::find::FOLDER;
pub(crate) use self::images::Images;
pub(crate) use self::view::{
    Blend, Content, Drawing, Element, Item, Key, Part, State, Tint, View, bounds_of, on_the_page, stretching,
};
use crate::cartridge::{FileSystem, Handheld, Source};
use crate::diagnostics::{Fault, case, spelling, terminal};

/// What the player chooses in place of a view, to have the console's own shell.
pub(crate) const NONE: &str = "none";
/// The layout's order decides between views whose glass is nearly as large as the largest.
const NEARLY: f32 = 0.9;
const IN_THE_SHELL: &str = "the game is shown without its artwork";

pub(crate) struct Artwork {
    files: Arc<dyn FileSystem>,
    path: PathBuf,
    pub(crate) handheld: &'static Handheld,
    pub(crate) views: Vec<View>,
    /// The view that shows the glass large.
    pub(crate) usual: usize,
    /// Its images, which were read to be checked, until the first picture is drawn.
    first_images: RefCell<Option<Images>>,
    /// A bit for each view that could not be drawn after all.
    failed: Cell<u64>,
}

impl Artwork {
    /// That of the set at `path`. What is wrong with it is added to the set's notes, and never stops the game.
    pub(in crate::cartridge) fn of(set: &mut Source, path: &Path, is_thorough: bool) -> Option<Self> {
        let (handheld, files) = (set.handheld?, set.file_system.clone()?);
        let path = find::artwork_of(&*files, path, handheld)?;
        set.note_input(&path);
        let mut faults = Vec::new();
        let artwork = Self::read(files, path, handheld, is_thorough, &mut faults);
        let artwork = artwork.map_err(|fault| faults.extend(fault)).ok();
        faults.dedup();
        let consequence = if artwork.is_some() { "that view of the artwork is left out" } else { IN_THE_SHELL };
        set.notes.extend(faults.iter().map(|fault| fault.and(consequence)));
        artwork
    }

    /// Every file with its contents, to be written somewhere else.
    pub(crate) fn copy(&self) -> Result<Vec<(String, Vec<u8>)>, Fault> {
        Source::open_any(&self.files, &self.path)?.copy()
    }

    /// It fails with no fault of its own if those of its views, in `faults`, say enough.
    fn read(
        files: Arc<dyn FileSystem>,
        path: PathBuf,
        handheld: &'static Handheld,
        is_thorough: bool,
        faults: &mut Vec<Fault>,
    ) -> Result<Self, Option<Fault>> {
        let source = Source::open_any(&files, &path)?;
        let lacking = || Fault::in_file(path.display(), "it has no layout, which is called `default.lay`");
        let name = find::layout_in(&source, handheld).ok_or_else(lacking)?;
        let mut views = Vec::<View>::new();
        for view in layout::read(&source, &name, handheld)? {
            match view.and_then(|view| cost::weigh(&view).and_then(|()| images::find(&source, &view)).map(|()| view)) {
                Ok(view) if views.iter().any(|earlier| case::same(&earlier.name, &view.name)) => {}
                Ok(view) => views.push(view),
                Err(fault) => faults.push(fault),
            }
        }
        // The other views' images are read only if the usual one's are faulty, or if every fault is wanted.
        let usual = largest_glass(&views, handheld.screens.len()).filter(|_| !is_thorough);
        let first_images = usual.and_then(|usual| images_of(&source, &views[usual]).ok());
        if first_images.is_none() {
            let mut images = Images::read(&Source::open_any(&files, &path)?, &views);
            if is_thorough {
                images.try_each();
            }
            views.retain(|view| images.vet(view).map_err(|fault| faults.push(fault)).is_ok());
        }
        let lacking = || Fault::in_file(source.label(&name), "none of its views shows every screen");
        let usual = largest_glass(&views, handheld.screens.len()).ok_or_else(|| faults.is_empty().then(lacking))?;
        Ok(Self { files, path, handheld, views, usual, first_images: first_images.into(), failed: Cell::new(0) })
    }

    /// The view of that name, or `None` for [`NONE`].
    pub(crate) fn view_called(&self, name: &str) -> Result<Option<usize>, String> {
        let names = || self.views.iter().map(|view| view.name.as_str());
        match names().position(|known| case::same(known, name.trim())) {
            None if !case::same(name.trim(), NONE) => Err(spelling::unknown("view", name, names().chain([NONE]))),
            found => Ok(found),
        }
    }

    /// Read anew each time, so that none stays in memory.
    pub(crate) fn images(&self, view: usize) -> Result<Images, Fault> {
        match self.first_images.take().filter(|_| view == self.usual) {
            Some(images) => Ok(images),
            None => images_of(&Source::open_any(&self.files, &self.path)?, &self.views[view]),
        }
    }

    pub(crate) fn give_up_on(&self, view: usize, fault: &Fault) {
        terminal::tell(fault.and(IN_THE_SHELL));
        self.failed.set(self.failed.get() | 1 << view);
    }

    pub(crate) fn has_failed(&self, view: usize) -> bool {
        self.failed.get() >> view & 1 == 1
    }

    /// Whether one of a set's notes says that its artwork could not be used.
    pub(crate) fn is_about_a_failure(note: &Fault) -> bool {
        note.cause().ends_with(IN_THE_SHELL)
    }

    /// Those that its items follow.
    pub(crate) fn segment_names(&self) -> impl Iterator<Item = &String> {
        let items = self.views.iter().flat_map(|view| &view.items);
        items.filter_map(|item| if let State::Segment(name) = &item.state { Some(name) } else { None })
    }
}

fn images_of(files: &Source, view: &View) -> Result<Images, Fault> {
    let images = Images::read(files, std::slice::from_ref(view));
    images.vet(view).map(|()| images)
}

/// Of the views that have every screen. One with pictures is better than the bare screens.
fn largest_glass(views: &[View], screens: usize) -> Option<usize> {
    let rated = Vec::from_iter(views.iter().enumerate().filter_map(|(number, view)| {
        let (shares, has_pictures) = (view.shares_of_screens(screens), view.items.iter().any(|it| !it.is_a_screen()));
        shares.iter().all(|&share| share > 0.0).then(|| (number, has_pictures, shares.iter().sum::<f32>()))
    }));
    let any_has_pictures = rated.iter().any(|&(_, has_pictures, _)| has_pictures);
    let mut rivals = rated.iter().filter(|&&(_, has_pictures, _)| has_pictures == any_has_pictures);
    let largest = rivals.clone().map(|&(.., share)| share).fold(0.0, f32::max);
    rivals.find(|&&(.., share)| share >= NEARLY * largest).map(|&(number, ..)| number)
}
