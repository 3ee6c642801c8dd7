//! The machine's whole state as one value, in the save format of `docs/formats.md`.

use std::collections::BTreeMap;
use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::objects::{LONGEST_WAIT, Object};
use super::repeat::Repeats;
use super::world::{MOST_ALARMS, MOST_OBJECTS, Music};
use super::{Catalogue, Face, Input, Lcd, MOST_SCENERY, MOST_STAMPS, ObjectId, Options, Random, Set, Stamp, World};
use crate::formats::colour::Colour;
use crate::formats::versioned;

pub(crate) const SAVE_FORMAT: u32 = 2;
/// Over two thousand years of play; far enough below the end of `u64` to count on from.
const LAST_TICK: u64 = 1 << 42;

/// A game at one tick. Best scores and the alarm are not part of it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Snapshot {
    pub(crate) format: u32,
    pub(crate) cartridge: String,
    rules: u32,
    #[serde(default, rename = "saved", skip_serializing_if = "Label::is_blank")]
    pub(crate) label: Label,
    tick: u64,
    pub(crate) options: Options,
    input: Input,
    #[serde(default, skip_serializing_if = "Repeats::is_empty")]
    repeats: Repeats,
    random: Random,
    beat: u32,
    frozen_for: u32,
    objects_made: u32,
    objects: Vec<SavedObject>,
    alarms: Vec<SavedAlarm>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    cells: BTreeMap<String, SavedCell>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    text: BTreeMap<String, String>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    text_tints: BTreeMap<String, Vec<Option<Colour>>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    backdrop: Option<String>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    sizes: BTreeMap<String, [usize; 2]>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    set: Option<Set>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    stamps: Vec<Stamp<String>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    music: Option<Music<String>>,
    pub(crate) core: Value,
}

/// What the console writes on a save. The machine reads none of it.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Label {
    /// Local time, like `2026-12-25T17:20:05`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) at: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) score: Option<i64>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) helped: bool,
    /// Input that no tick has seen yet, as lines of a play script.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) coming: Vec<String>,
}

impl Label {
    fn is_blank(&self) -> bool {
        *self == Self::default()
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedCell {
    glyph: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    tint: Option<Colour>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    turns: Option<NonZeroU8>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedObject {
    id: ObjectId,
    kind: String,
    state: String,
    shows: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedAlarm {
    object: ObjectId,
    event: String,
    ticks_left: u32,
    follows_beat: bool,
}

impl Snapshot {
    pub(super) fn of(catalogue: &Catalogue, world: &World, core: Value) -> Self {
        let objects = world.objects.iter().map(|(&id, object)| SavedObject {
            id,
            kind: object.kind.clone(),
            state: object.state.clone(),
            shows: object.shows.iter().map(|&segment| catalogue.segments.name(segment).to_owned()).collect(),
        });
        let alarms = world.alarms.pending().map(|(alarm, ticks_left)| SavedAlarm {
            object: alarm.owner,
            event: alarm.event.clone(),
            ticks_left,
            follows_beat: alarm.follows_beat,
        });
        let cells = world.cells.iter().map(|(&place, &face)| {
            let glyph = catalogue.cells.glyph_name(place, face).to_owned();
            let cell = SavedCell { glyph, tint: face.tint, turns: NonZeroU8::new(face.quarter_turns) };
            (catalogue.cells.name(place), cell)
        });
        let name = |first: &usize| catalogue.cells.block_of(*first).name.clone();
        let tinted = world.texts.iter().filter(|(_, shown)| !shown.tints.is_empty());
        Self {
            format: SAVE_FORMAT,
            cartridge: catalogue.id.clone(),
            rules: catalogue.rules,
            label: Label::default(),
            tick: world.tick,
            options: world.options.clone(),
            input: world.input.clone(),
            repeats: world.repeats.clone(),
            random: world.random,
            beat: world.alarms.beat(),
            frozen_for: world.alarms.frozen_for(),
            objects_made: world.objects_made,
            objects: objects.collect(),
            alarms: alarms.collect(),
            cells: cells.collect(),
            text: world.texts.iter().map(|(first, shown)| (name(first), shown.text.clone())).collect(),
            text_tints: tinted.map(|(first, shown)| (name(first), shown.tints.clone())).collect(),
            backdrop: world.overrides.backdrop.clone(),
            sizes: world.overrides.sizes.iter().map(|(first, &size)| (name(first), size)).collect(),
            set: world.overrides.set.clone(),
            stamps: world.stamps.iter().map(|stamp| stamp.of(catalogue.segments.name(stamp.segment).into())).collect(),
            music: world
                .music
                .map(|Music { sound, since }| Music { sound: catalogue.sounds.name(sound).into(), since }),
            core,
        }
    }

    pub(crate) fn labelled(self, label: Label) -> Self {
        Self { label, ..self }
    }

    pub(crate) fn has_the_origin_of(&self, other: &Self) -> bool {
        (&self.cartridge, self.rules) == (&other.cartridge, other.rules)
    }

    /// What was on the glass, which is the save's picture; or why it cannot be this cartridge's.
    pub(crate) fn lcd(&self, catalogue: &Catalogue) -> Result<Lcd, String> {
        let mut lcd = Lcd::dark(catalogue);
        lcd.follow(&mut self.world(catalogue)?, catalogue);
        Ok(lcd)
    }

    /// The saved world, with an empty battery; or why it cannot be this cartridge's.
    pub(super) fn world(&self, catalogue: &Catalogue) -> Result<World, String> {
        versioned::check_format(self.format, SAVE_FORMAT)?;
        catalogue.check_origin("save", &self.cartridge, self.rules)?;
        self.check_limits()?;
        for (_, button) in self.input.held.iter() {
            catalogue.button(button.name()).map_err(|fault| fault.to_string())?;
        }
        // A game is not lost because its tune has been renamed.
        let music = (self.music.as_ref())
            .and_then(|music| Some(Music { sound: catalogue.sounds.index_of(&music.sound).ok()?, since: music.since }));
        let mut world = World {
            tick: self.tick,
            options: self.options.clone(),
            input: self.input.clone(),
            repeats: self.repeats.fitted_to(self.input.held.iter(), catalogue.repeat.as_ref()),
            music,
            random: self.random,
            objects_made: self.objects_made,
            shows_changed: true,
            faces_changed: true,
            ..World::default()
        };
        for saved in &self.objects {
            let shows = saved.shows.iter().filter(|name| !catalogue.is_a_chip || catalogue.segments.contains(name));
            let shows = shows.map(|name| catalogue.segments.index_of(name)).collect::<Result<_, _>>()?;
            let object = Object { kind: saved.kind.clone(), state: saved.state.clone(), shows };
            if saved.id.0 > self.objects_made || world.objects.insert(saved.id, object).is_some() {
                return Err(format!("object {} is listed twice, or is above `objects_made`", saved.id.0));
            }
        }
        match self.fill_the_glass(&mut world, catalogue) {
            // Such a core draws it all again as it loads.
            Err(_) if catalogue.has_the_cores_glass => world.wipe(),
            filled => filled?,
        }
        world.alarms.set_beat(self.beat);
        world.alarms.freeze(self.frozen_for);
        for alarm in &self.alarms {
            if !world.objects.contains_key(&alarm.object) {
                return Err(format!("an alarm belongs to object {}, which is not listed", alarm.object.0));
            }
            world.alarms.set_in_ticks(alarm.object, alarm.event.clone(), alarm.ticks_left, alarm.follows_beat);
        }
        Ok(world)
    }

    fn fill_the_glass(&self, world: &mut World, catalogue: &Catalogue) -> Result<(), String> {
        for (name, cell) in &self.cells {
            let (place, quarter_turns) = (catalogue.cells.place(name)?, cell.turns.map_or(0, NonZeroU8::get) % 4);
            world.put(place, Some(Face { quarter_turns, ..catalogue.cells.face(place, &cell.glyph, cell.tint)? }));
        }
        for (name, text) in &self.text {
            world.write(catalogue.cells.text(name)?, text, self.text_tints.get(name).map_or(&[], Vec::as_slice));
        }
        let stamps = self.stamps.iter().map(|stamp| Ok(stamp.of(catalogue.segments.index_of(&stamp.segment)?)));
        world.stamp(stamps.collect::<Result<_, String>>()?);
        world.change_set(self.set.clone());
        self.backdrop.iter().try_for_each(|name| world.swap_backdrop(catalogue, name))?;
        self.sizes.iter().try_for_each(|(name, &size)| world.resize(catalogue.cells.grid(name)?, size))
    }

    fn check_limits(&self) -> Result<(), String> {
        let limits = [
            ("tick", self.tick <= LAST_TICK),
            ("beat", (1..=LONGEST_WAIT).contains(&self.beat)),
            ("frozen_for", self.frozen_for <= LONGEST_WAIT),
            ("objects", self.objects.len() <= MOST_OBJECTS),
            ("alarms", self.alarms.len() <= MOST_ALARMS),
            ("stamps", self.stamps.len() <= MOST_STAMPS),
            ("scenery", self.set.iter().all(|set| set.scenery.len() <= MOST_SCENERY)),
            ("ticks_left", self.alarms.iter().all(|alarm| alarm.ticks_left <= LONGEST_WAIT)),
        ];
        match limits.into_iter().find(|(_, within)| !within) {
            Some((key, _)) => Err(format!("`{key}` is out of range")),
            None => Ok(()),
        }
    }
}
