//! What every core works with: objects, their alarms, the dice, the input and the battery.

use std::borrow::Borrow;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::cells::Text;
use super::repeat::Repeats;
use super::{Alarms, Battery, Block, Catalogue, Face, Input, Object, ObjectId, Options, Random, Set, Stamp};
use super::{button_marks, dot_matrix};
use crate::formats::colour::Colour;

pub(crate) const MOST_OBJECTS: usize = 1024;
pub(crate) const MOST_ALARMS: usize = 4096;
/// Counted once for each object that shows them.
pub(crate) const MOST_SHOWN: usize = 32_768;

/// What a game has changed of the glass itself.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Overrides {
    /// In place of a screen's own.
    pub(crate) backdrop: Option<String>,
    /// The columns and rows in use, by the first place of their block.
    pub(crate) sizes: BTreeMap<usize, [usize; 2]>,
    pub(crate) set: Option<Set>,
}

/// A sound that plays again and again. A save has its name for the `sound`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Music<S = usize> {
    pub(crate) sound: S,
    /// The tick at which it began.
    pub(crate) since: u64,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct World {
    pub(crate) tick: u64,
    pub(crate) options: Options,
    pub(crate) input: Input,
    pub(super) repeats: Repeats,
    /// Whether the press that is being handled comes of key repeat.
    pub(crate) is_a_repeat: bool,
    pub(crate) random: Random,
    pub(crate) alarms: Alarms,
    pub(crate) battery: Battery,
    /// The names that a board game's seats can be given, with that of the console's player first. No snapshot has them.
    pub(crate) roster: Vec<String>,
    /// Whether a board game's set-up menu has Play online, and whether that was chosen in this tick.
    /// No snapshot has them.
    pub(crate) offers_online: bool,
    pub(crate) asks_to_go_online: bool,
    /// Whether its set-up menu may give a seat to a phone. No snapshot has it.
    pub(crate) offers_phones: bool,
    /// Whether scores that are offered now are marked. Rules cannot read it.
    pub(crate) is_helped: bool,
    /// Whether what happens now will be taken back at once. Rules cannot read it.
    pub(crate) is_a_trial: bool,
    /// Whether a replay gives the game its actions. The core must then take none by itself, as when time runs out.
    pub(crate) is_replayed: bool,
    /// In a game of moves, the actions of this tick: all that changed the game, in words that do not depend on how it
    /// is shown. Given to the same game in the same order, they have the same effect at any speed.
    pub(crate) journal: Vec<String>,
    /// The sounds cued in this tick.
    pub(crate) cues: Vec<usize>,
    pub(crate) music: Option<Music>,
    /// What a core has played in this tick, in mono and at its own rate: however many there are, they last one tick.
    pub(crate) samples: Vec<i16>,
    /// Oldest first.
    pub(super) objects: BTreeMap<ObjectId, Object>,
    pub(super) objects_made: u32,
    /// Sorted.
    pub(super) stamps: Vec<Stamp>,
    pub(super) shows_changed: bool,
    /// By place.
    pub(super) cells: BTreeMap<usize, Face>,
    /// By the first place of their block.
    pub(super) texts: BTreeMap<usize, Text>,
    /// The texts that did not fit, whole, by the first place of their block and the row that they begin on.
    pub(super) cut: BTreeMap<[usize; 2], String>,
    pub(super) overrides: Overrides,
    pub(super) faces_changed: bool,
}

impl World {
    pub(crate) fn objects(&self) -> &BTreeMap<ObjectId, Object> {
        &self.objects
    }

    pub(crate) fn offer_best(&mut self, game: &str, score: i64) {
        self.battery.offer_best(game, score, self.is_helped);
    }

    /// `None` when there are already too many.
    pub(crate) fn create(&mut self, kind: &str, state: &str) -> Option<ObjectId> {
        self.objects_made = self.objects_made.checked_add(1).filter(|_| self.objects.len() < MOST_OBJECTS)?;
        let id = ObjectId(self.objects_made);
        self.objects.insert(id, Object { kind: kind.to_owned(), state: state.to_owned(), shows: Vec::new() });
        Some(id)
    }

    pub(crate) fn remove(&mut self, id: ObjectId) {
        self.shows_changed |= self.objects.remove(&id).is_some();
        self.alarms.cancel(id);
    }

    /// Alarms belong to the state that set them, so leaving it cancels them.
    pub(crate) fn change_state(&mut self, id: ObjectId, state: &str) {
        if let Some(object) = self.objects.get_mut(&id) {
            state.clone_into(&mut object.state);
            self.alarms.cancel(id);
        }
    }

    pub(crate) fn show(&mut self, id: ObjectId, segments: Vec<usize>) -> Result<(), String> {
        // Most calls show a few, and are spared the count.
        if segments.len() > 16 {
            let others = self.objects.iter().filter(|&(&other, _)| other != id).map(|(_, object)| object.shows.len());
            if others.sum::<usize>() + segments.len() > MOST_SHOWN {
                return Err(format!("the objects show more than the limit of {MOST_SHOWN} segments between them"));
            }
        }
        if let Some(object) = self.objects.get_mut(&id) {
            self.shows_changed |= object.shows != segments;
            object.shows = segments;
        }
        Ok(())
    }

    /// In place of all that were lit before.
    pub(crate) fn stamp(&mut self, mut stamps: Vec<Stamp>) {
        stamps.sort_unstable();
        stamps.dedup();
        self.shows_changed |= self.stamps != stamps;
        self.stamps = stamps;
    }

    pub(crate) fn change_set(&mut self, set: Option<Set>) {
        (self.overrides.set, self.faces_changed) = (set, true);
    }

    pub(crate) fn put(&mut self, place: usize, face: Option<Face>) {
        let before = match face {
            Some(face) => self.cells.insert(place, face),
            None => self.cells.remove(&place),
        };
        self.faces_changed |= before != face;
    }

    /// Keeps only what fits. `tints` are those of the first lines.
    pub(crate) fn write(&mut self, block: &Block, text: &str, tints: &[Option<Colour>]) {
        let lines = dot_matrix::wrap(text, block.columns);
        let (shown, rest) = lines.split_at(lines.len().min(block.rows));
        self.cut.retain(|&[first, _], _| first != block.first);
        self.cut.extend(rest.iter().any(|line| !line.is_empty()).then(|| ([block.first, 0], text.to_owned())));
        self.keep_lines(block, shown, tints);
    }

    pub(crate) fn written(&self, block: &Block) -> &str {
        self.texts.get(&block.first).map_or("", |shown| &shown.text)
    }

    fn keep_lines(&mut self, block: &Block, lines: &[impl Borrow<str>], tints: &[Option<Colour>]) {
        let text = lines.join("\n").trim_end().to_owned();
        let tinted = tints.iter().take(block.rows).rposition(Option::is_some).map_or(0, |last| last + 1);
        let shown = (!text.is_empty()).then(|| Text { text, tints: tints[..tinted].to_vec() });
        self.faces_changed |= self.texts.get(&block.first) != shown.as_ref();
        match shown {
            Some(shown) => self.texts.insert(block.first, shown),
            None => self.texts.remove(&block.first),
        };
    }

    /// Cuts the text to fit one row, and leaves the other rows as they are.
    pub(crate) fn write_line(&mut self, block: &Block, row: usize, text: &str, tint: Colour) {
        let Text { text: all, mut tints } = self.texts.get(&block.first).cloned().unwrap_or_default();
        let start = button_marks::cut(text, block.columns);
        let wrapped = dot_matrix::wrap(&start, block.columns);
        self.cut.remove(&[block.first, row]);
        let is_cut = start.len() < text.trim_end().len() || wrapped.len() > 1 || row >= block.rows && !text.is_empty();
        self.cut.extend(is_cut.then(|| ([block.first, row], text.to_owned())));
        let line = wrapped.into_iter().next().unwrap_or_default();
        let mut lines: Vec<&str> = all.lines().collect();
        lines.resize(lines.len().max(row + 1), "");
        tints.resize(lines.len(), None);
        (lines[row], tints[row]) = (&line, Some(tint));
        self.keep_lines(block, &lines[..lines.len().min(block.rows)], &tints);
    }

    /// Empties every cell and text, and puts the glass back as it was made.
    pub(crate) fn wipe(&mut self) {
        self.cut.clear();
        (self.cells, self.texts, self.overrides, self.faces_changed) =
            (BTreeMap::new(), BTreeMap::new(), Overrides::default(), true);
    }

    pub(crate) fn swap_backdrop(&mut self, catalogue: &Catalogue, name: &str) -> Result<(), String> {
        let backdrops = &catalogue.backdrops;
        (self.overrides.backdrop, self.faces_changed) =
            (Some(backdrops.name(backdrops.index_of(name)?).to_owned()), true);
        Ok(())
    }

    pub(crate) fn resize(&mut self, block: &Block, [columns, rows]: [usize; 2]) -> Result<(), String> {
        if !block.is_elastic || !(1..=block.columns).contains(&columns) || !(1..=block.rows).contains(&rows) {
            return Err(format!("`{}` needs a `fit`, and at least {columns} columns and {rows} rows", block.name));
        }
        self.faces_changed |= self.overrides.sizes.insert(block.first, [columns, rows]) != Some([columns, rows]);
        Ok(())
    }
}
