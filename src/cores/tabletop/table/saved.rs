//! What the table writes in a save, and what it tells `look`.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::flow::is_set;
use super::{CURSOR, Stage, State, TABLE, TIMER, Table};
use crate::cores::tabletop::settings::Settings;
use crate::cores::tabletop::sitting::{SavedSitting, Sitting};
use crate::cores::tabletop::spot::MOST_PICKS;
use crate::cores::tabletop::{Game, Rules, Scene};
use crate::machine::{Mirror, World};

const LOG_ENTRIES_TOLD: usize = 20;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Saved {
    table: State,
    game: SavedSitting,
}

impl<G: Game> Table<G> {
    pub(super) fn saved(&self) -> Value {
        json!(Saved { table: self.state.clone(), game: self.sitting.save() })
    }

    pub(super) fn restored(&self, world: &World, saved: &Value) -> Result<Self, String> {
        let Saved { table: state, game } = Saved::deserialize(saved).map_err(|error| format!("in `core`, {error}"))?;
        let settings = Settings::read(&self.options_of(&state.options, state.lesson), &*self.game);
        let table = Self {
            game: Rc::clone(&self.game),
            lesson: self.lesson.clone(),
            catalogue: Rc::clone(&self.catalogue),
            manifest: self.manifest.clone(),
            settings: settings.map_err(|fault| fault.to_string())?,
            sitting: Sitting::restore(&*self.game, &game)?,
            state,
        };
        let (state, seats) = (&table.state, table.settings.seats.len());
        let laws = [
            ("its `options` are not the cartridge's", state.options.keys().eq(world.options.keys())),
            (
                "its `seats` are not those of its position",
                state.setting_up || seats == table.sitting.position().seats(),
            ),
            ("its `pads` are not one for each seat", state.setting_up || seats == state.pads.len()),
            ("its `holder` is no seat", state.holder.is_none_or(|holder| holder < seats)),
            ("too much is `picked`", state.picked.len() <= MOST_PICKS),
            ("its objects are not the table's", world.objects().keys().eq(&[TABLE, TIMER, CURSOR])),
            ("no alarm will show its next event", (table.stage() == Stage::Showing) == is_set(world, TABLE)),
        ];
        laws.into_iter().find(|(_, holds)| !holds).map_or(Ok(table), |(cause, _)| Err(cause.to_owned()))
    }

    pub(super) fn tell_the_state(&self) -> Map<String, Value> {
        let (stage, view, spot) = (self.stage(), self.view(), self.spot());
        let mut state = view.report();
        let players = state.get_mut("players").and_then(Value::as_array_mut).into_iter().flatten();
        let badges = (0..).map_while(|seat| self.badge(seat));
        for ((player, badge), holder) in players.zip(badges).zip(&self.settings.seats) {
            (player["name"], player["symbol"], player["held_by"]) =
                (json!(badge.name), json!(badge.symbol), json!(holder.name()));
        }
        let outcome = view.outcome().filter(|_| stage == Stage::Over);
        let mut log = Vec::from_iter(self.state.log.newest_first().take(LOG_ENTRIES_TOLD));
        log.reverse();
        let own = [
            ("over", json!(stage == Stage::Over)),
            ("playing", json!(stage != Stage::SetUp)),
            ("secrets", json!(self.has_secrets())),
            ("stage", json!(stage.name())),
            ("turn", json!(view.to_move() + 1)),
            ("round", json!(view.round())),
            ("winner", json!(outcome.and_then(|outcome| outcome.sole_winner()).map(|seat| seat + 1))),
            ("seconds_left", json!(self.seconds_left())),
            ("can_undo", json!(self.undoable().is_some())),
            ("cursor", json!(stage.has_a_cursor().then_some(&self.state.cursor))),
            ("help", json!(crate::button_marks::plain(&self.help(spot.as_ref()).0))),
            ("log", json!(log)),
        ];
        state.extend(own.map(|(key, value)| (key.to_owned(), value)));
        state.extend(G::Position::FILLS_THE_GLASS.then(|| ("reading".to_owned(), self.tell_the_reading())));
        if let Some(Mirror { grid, lights, figures, .. }) = self.mirror_with(spot.as_ref()) {
            state.insert("board".to_owned(), Mirror::tell(&grid, &lights, figures.iter().map(|figure| figure.at)));
        }
        state
    }
}
