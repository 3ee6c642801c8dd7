//! What the table writes in a save.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::alarms::is_set;
use super::hot_seat::{self, HotSeat};
use super::music::Music;
use super::set_up::Menu;
use super::{CURSOR, TABLE, TIMER, Table};
use crate::cores::tabletop::matches::{Match, SavedMatch};
use crate::cores::tabletop::settings::as_declared;
use crate::cores::tabletop::view::{Mode, ViewState};
use crate::cores::tabletop::{Presentation, Rules};
use crate::diagnostics::Fault;
use crate::machine::{Options, World};

const LARGEST_MIB: usize = 2;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Saved {
    options: Options,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    arranged: Option<Value>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    menu: Option<Menu>,
    #[serde(rename = "match")]
    game: SavedMatch,
    hot_seat: HotSeat,
    #[serde(default)]
    view: ViewState,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    cursor_on: Option<String>,
}

impl<G: Presentation> Table<G> {
    pub(super) fn saved(&self) -> Saved {
        Saved {
            options: self.options.clone(),
            arranged: self.arranged.clone(),
            menu: self.menu.clone(),
            game: self.game.save(),
            hot_seat: self.hot_seat.clone(),
            view: self.view.state.clone(),
            cursor_on: self.view.move_under_the_cursor(),
        }
    }

    pub(super) fn restored(&self, world: &World, saved: &Value) -> Result<Self, String> {
        if bytes_in(saved) > LARGEST_MIB << 20 {
            return Err(format!("its `core` is over the limit of {LARGEST_MIB} MiB"));
        }
        self.rebuild(world, Saved::deserialize(saved).map_err(|error| format!("in `core`, {error}"))?)
    }

    fn rebuild(&self, world: &World, saved: Saved) -> Result<Self, String> {
        let Saved { options, arranged, menu, game, hot_seat, view, cursor_on } = saved;
        let (options, content) = (as_declared(&options, &world.options), Rc::clone(&self.content));
        let game = Match::restore(game, &*content.game, content.lesson.as_ref(), &options, view.showing.is_some())?;
        let (seats, is_dealt) = (game.settings.seats.len(), menu.is_none());
        let event = view.showing.map(|event| game.to_move_at(event));
        let objects = [TABLE, TIMER, CURSOR].into_iter().chain(Music::player(world));
        require([
            ("its `seats` are not those of its position", !is_dealt || seats == game.position().seats()),
            ("its `pads` are not one for each seat", !is_dealt || seats == hot_seat.pads.len()),
            ("its `holder` is no seat", hot_seat.holder.is_none_or(|holder| holder < seats)),
            ("`showing` is past the events of the last move", event.is_none_or(|seat| seat.is_some())),
            ("too much is `picked`", !view.cursor.has_picked_too_much()),
            ("its objects are not the table's", world.objects().keys().copied().eq(objects)),
        ])?;
        let mut table = Self { arranged, menu, hot_seat, ..Self::new(game, content, options) };
        table.view.state = view;
        table.update_the_view();
        let is_showing = table.mode() == Some(Mode::Showing);
        require([("no alarm will show its next event", is_showing == is_set(world, TABLE))])?;
        cursor_on.into_iter().for_each(|name| table.view.find_the_move_again(&name));
        Ok(table)
    }

    /// The world and the save with nobody holding the handheld, so that no hand shows. `None` if that is so already.
    pub(super) fn covered(&self, world: &World) -> Result<Option<(World, Value)>, Fault> {
        if !hot_seat::has_secrets(&self.game) || !self.game.settings.has_menus || self.hot_seat.holder.is_none() {
            return Ok(None);
        }
        let (mut saved, mut world) = (Saved { cursor_on: None, ..self.saved() }, world.clone());
        (saved.hot_seat.holder, saved.view.cursor, saved.view.note, saved.view.reading) = Default::default();
        let mut table = self.rebuild(&world, saved).map_err(Fault::new)?;
        table.view.settle_the_cursor();
        world.change_state(CURSOR, "idle");
        table.set_the_alarms(&mut world);
        table.redraw(&mut world)?;
        Ok(Some((world, json!(table.saved()))))
    }
}

fn require<const N: usize>(tests: [(&str, bool); N]) -> Result<(), String> {
    tests.into_iter().find(|(_, holds)| !holds).map_or(Ok(()), |(cause, _)| Err(cause.to_owned()))
}

/// In bytes of JSON, or a little under.
fn bytes_in(value: &Value) -> usize {
    2 + match value {
        Value::String(text) => text.len(),
        Value::Array(items) => items.iter().map(bytes_in).sum(),
        Value::Object(entries) => entries.iter().map(|(key, value)| key.len() + bytes_in(value)).sum(),
        _ => 0,
    }
}
