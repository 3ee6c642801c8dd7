//! Running a minigame, which has the world to itself.

use super::Play;
use crate::cores::adventure::act::Act;
use crate::cores::adventure::decision::Decision;
use crate::cores::adventure::state::Menu;
use crate::cores::script::Minigame;
use crate::diagnostics::Fault;
use crate::machine::{Event, TICKS_PER_SECOND, World};

impl Play {
    /// A minigame must find nothing in the world, and leaves nothing in it.
    pub(super) fn clear_the_world(&mut self, world: &mut World) {
        Vec::from_iter(world.objects().keys().copied()).into_iter().for_each(|object| world.remove(object));
        world.alarms.freeze(0);
        world.alarms.set_beat(TICKS_PER_SECOND);
        self.minigames.iter().for_each(Minigame::forget);
        (self.state.remark, self.noted_input) = (None, None);
    }

    pub(super) fn run_the_minigame(&mut self, world: &mut World, game: usize, event: Event<'_>) -> Result<(), Fault> {
        self.send(world, game, event)?.map_or(Ok(()), |result| self.decide(world, result))
    }

    /// Gives its result, if that event ended it. A replay has the result among its actions, unless it came at power-on.
    pub(super) fn send(&mut self, world: &mut World, game: usize, event: Event<'_>) -> Result<Option<Decision>, Fault> {
        Act::note_input(world, &mut self.noted_input, event);
        self.minigames[game].core_mut().handle(world, event)?;
        let (remark, result) = self.minigames[game].take_line_and_result();
        self.state.remark = remark.or(self.state.remark);
        Ok(result.filter(|_| !world.is_replayed || world.tick == 0).map(Decision::Pick))
    }

    /// Opens or closes the menu that skips it.
    pub(super) fn pause(&mut self, world: &mut World, is_paused: bool) {
        Act::Pause(is_paused).note(world);
        (self.state.menu, self.state.panel.row) = (is_paused.then_some(Menu::SkipTheMinigame), 0);
    }
}
