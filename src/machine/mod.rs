//! The pure machine. It sees no window, file or wall clock, so the same cartridge, seed and inputs
//! give the same game everywhere.

mod battery;
mod button;
pub(crate) mod button_marks;
mod catalogue;
mod cells;
mod core;
pub(crate) mod dot_matrix;
mod input;
mod lcd;
mod legible;
mod names;
mod objects;
mod options;
mod random;
mod repeat;
mod snapshot;
mod stage;
mod tick;
mod time;
mod world;

use std::mem;
use std::rc::Rc;

use serde_json::{Map, Value};

pub(crate) use self::battery::{Battery, MOST_IN_BATTERY, Memory, Numbers, Remembered};
pub(crate) use self::button::Buttons;
pub use self::button::{Button, OwnButton};
pub(crate) use self::catalogue::{Catalogue, Thing};
pub(crate) use self::cells::{Align, Block, Cells, Face, Holds};
pub(crate) use self::core::{
    Awaited, BadMove, BotSearch, Core, Event, GameResult, Standing, Status, Topic, Transcript, Turns, Wish,
};
pub(crate) use self::input::HeldButtons;
pub use self::input::{Input, Seat};
pub(crate) use self::lcd::Lcd;
pub(crate) use self::legible::{legible, readable};
pub(crate) use self::names::Names;
pub(crate) use self::objects::{Alarms, Delay, LONGEST_WAIT, Object, ObjectId, PARTS_PER_BEAT};
pub(crate) use self::options::{OptionValue, Options};
pub(crate) use self::random::Random;
pub(crate) use self::repeat::KeyRepeat;
pub use self::snapshot::Snapshot;
pub(crate) use self::snapshot::{Label, SAVE_FORMAT};
pub(crate) use self::stage::{MOST_SCENERY, MOST_STAMPS, Set, Stamp};
pub(crate) use self::time::{Date, LocalTime};
pub use self::time::{TICKS_PER_SECOND, TimeOfDay};
pub(crate) use self::world::{MOST_ALARMS, MOST_OBJECTS, Music, Overrides, World};
use crate::diagnostics::Fault;

/// A cartridge that is switched on.
pub struct Machine {
    catalogue: Rc<Catalogue>,
    core: Box<dyn Core>,
    world: World,
    lcd: Lcd,
    /// Those that it was switched on with.
    options: Options,
}

impl Machine {
    pub(crate) fn start(catalogue: Rc<Catalogue>, core: Box<dyn Core>, world: World) -> Result<Self, Fault> {
        let mut machine = Self { lcd: Lcd::dark(&catalogue), options: world.options.clone(), catalogue, core, world };
        machine.handle(Event::PowerOn)?;
        machine.update_lcd();
        Ok(machine)
    }

    /// A button by its name, which may be one that the cartridge declares.
    pub fn button(&self, name: &str) -> Result<Button, Fault> {
        self.catalogue.button(name)
    }

    /// The names of the lit segments, sorted.
    pub fn lit(&self) -> impl Iterator<Item = &str> {
        self.catalogue.segments.iter().zip(&self.lcd.lit).filter_map(|(name, &lit)| lit.then_some(name))
    }

    /// The name of each cell that shows a glyph, with that glyph's.
    pub fn cells(&self) -> impl Iterator<Item = (String, &str)> {
        let cells = &self.catalogue.cells;
        self.world.cells.iter().map(|(&place, &face)| (cells.name(place), cells.glyph_name(place, face)))
    }

    /// The lines of dot-matrix text, block by block in the manifest's order.
    pub fn text(&self) -> impl Iterator<Item = String> {
        let texts = self.world.texts.iter();
        let lines = texts.flat_map(|(&first, shown)| self.catalogue.cells.block_of(first).lines(&shown.text));
        lines.map(|line| button_marks::plain(&line))
    }

    pub(crate) fn transcript(&self) -> Result<Transcript, Fault> {
        let sentences = || self.world.texts.values().map(|shown| shown.text.clone()).collect();
        let own = Fault::contain(|| Ok(self.core.transcript()))?;
        Ok(own.unwrap_or_else(|| Transcript { sentences: sentences(), ..Transcript::default() }))
    }

    /// The texts that were too long for their place, whole.
    pub(crate) fn cut_texts(&self) -> impl Iterator<Item = String> {
        self.world.cut.values().map(|text| button_marks::plain(text))
    }

    /// The names of the sounds that the last tick cued.
    pub fn sounds(&self) -> impl Iterator<Item = &str> {
        self.world.cues.iter().map(|&sound| self.catalogue.sounds.name(sound))
    }

    /// The name of the sound that is looping.
    pub(crate) fn music(&self) -> Option<&str> {
        self.world.music.map(|music| self.catalogue.sounds.name(music.sound))
    }

    /// What the player may know, always with `over`.
    pub fn state(&self) -> Result<Map<String, Value>, Fault> {
        let mut report = Fault::contain(|| self.core.report(&self.world))?;
        report.entry("over").or_insert(Value::Bool(false));
        Ok(report)
    }

    /// The legal moves of the person who must act, in a turn-based game.
    pub fn moves(&self) -> Vec<String> {
        self.turns().map(Turns::moves).unwrap_or_default()
    }

    /// If the game waits for a bot, searches for its move. Give that to the next tick with [`Input::set_move`].
    pub fn bot_move(&self) -> Option<String> {
        std::iter::repeat_with(self.turns()?.bot_search()?).flatten().next()
    }

    pub(crate) fn status(&self) -> Result<Status, Fault> {
        Fault::contain(|| self.core.status(&self.world))
    }

    pub(crate) fn core(&self) -> &dyn Core {
        &*self.core
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot::of(&self.catalogue, &self.world, self.core.save())
    }

    /// One that anybody may open, since it shows no player's secrets.
    pub(crate) fn covered_snapshot(&self) -> Result<Snapshot, Fault> {
        let covered = self.core.save_covered(&self.world)?;
        Ok(covered.map_or_else(|| self.snapshot(), |(world, core)| Snapshot::of(&self.catalogue, &world, core)))
    }

    /// What [`Self::restore`] does, once the snapshot's `core` is in today's format.
    pub(crate) fn load(&mut self, snapshot: &Snapshot, core: &Value) -> Result<(), Fault> {
        let mut world = snapshot.world(&self.catalogue).map_err(Fault::new)?;
        // The author may have added an option since, or dropped one.
        let saved = mem::replace(&mut world.options, self.options.clone());
        for (name, value) in saved {
            let declared =
                world.options.get_mut(&name).filter(|it| mem::discriminant(*it) == mem::discriminant(&value));
            declared.into_iter().for_each(|declared| declared.clone_from(&value));
        }
        world.offers_online = self.world.offers_online;
        Fault::contain(|| self.core.load(&mut world, core).map_err(Fault::new))?;
        (world.battery, world.roster) = (mem::take(&mut self.world.battery), mem::take(&mut self.world.roster));
        (world.is_helped, world.is_replayed) = (self.world.is_helped, self.world.is_replayed);
        world.offers_phones = self.world.offers_phones;
        self.world = world;
        self.update_lcd();
        Ok(())
    }

    pub(crate) fn replay_format(&self) -> u32 {
        self.core.replay_format()
    }

    pub(crate) fn set_replayed(&mut self, is_replayed: bool) {
        self.world.is_replayed = is_replayed;
    }

    pub(crate) fn turns(&self) -> Option<&dyn Turns> {
        self.core.turns()
    }

    #[cfg(test)]
    pub(crate) fn swap_the_core(&mut self, core: Box<dyn Core>) {
        self.core = core;
    }

    pub(crate) fn world(&self) -> &World {
        &self.world
    }

    pub(crate) fn battery_mut(&mut self) -> &mut Battery {
        &mut self.world.battery
    }

    pub(crate) fn set_helped(&mut self, is_helped: bool) {
        self.world.is_helped = is_helped;
    }

    pub(crate) fn lcd(&self) -> &Lcd {
        &self.lcd
    }

    pub(crate) fn catalogue(&self) -> &Catalogue {
        &self.catalogue
    }

    fn update_lcd(&mut self) {
        self.lcd.follow(&mut self.world, &self.catalogue);
    }
}
