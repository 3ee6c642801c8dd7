//! What the table writes in a save, and what it tells `look`.

use std::mem;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::flow::is_set;
use super::{CURSOR, Stage, State, TABLE, TIMER, Table};
use crate::cores::Mirror;
use crate::cores::tabletop::bookmark::{self, Bookmark};
use crate::cores::tabletop::lesson::Step;
use crate::cores::tabletop::settings::Settings;
use crate::cores::tabletop::sitting::{SavedSitting, Sitting};
use crate::cores::tabletop::spot::{self, MOST_PICKS};
use crate::cores::tabletop::{Deed, Game, Outcome, Rules, Scene};
use crate::machine::{Options, World};

const LOG_ENTRIES_TOLD: usize = 20;
const LARGEST_MIB: usize = 2;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Saved {
    table: State,
    game: SavedSitting,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    bookmark: Option<Bookmark>,
    /// The move under the cursor, whose cell may be another once the cartridge has a new hero or option.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    cursor_on: Option<String>,
}

impl<G: Game> Table<G> {
    pub(super) fn saved(&self) -> Value {
        let bookmark = self.state.lesson.map(|step| Bookmark::at(step, self.steps_of_the_lesson()));
        let cursor_on = self.move_under_the_cursor();
        json!(Saved { table: self.state.clone(), game: self.sitting.save(), bookmark, cursor_on })
    }

    pub(super) fn restored(&self, world: &World, saved: &Value) -> Result<Self, String> {
        if bytes_in(saved) > LARGEST_MIB << 20 {
            return Err(format!("its `core` is over the limit of {LARGEST_MIB} MiB"));
        }
        let Saved { table: mut state, game, bookmark, cursor_on } =
            Saved::deserialize(saved).map_err(|error| format!("in `core`, {error}"))?;
        state.options = as_declared(&state.options, &world.options);
        let options = state.lesson_options.clone().unwrap_or_else(|| self.options_of(&state.options, state.lesson));
        let settings = Settings::read(&options, &*self.game).map_err(|fault| fault.to_string())?;
        let sitting = Sitting::restore(&*self.game, &game)?;
        let steps = self.steps_of_the_lesson();
        state.lesson = state.lesson.map(|step| bookmark::find(steps, step, bookmark.as_ref(), &sitting));
        let mut table = Self {
            game: Rc::clone(&self.game),
            lesson: self.lesson.clone(),
            catalogue: Rc::clone(&self.catalogue),
            manifest: self.manifest.clone(),
            settings,
            sitting,
            state,
        };
        let (state, seats) = (&table.state, table.settings.seats.len());
        let laws = [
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
        if let Some((cause, _)) = laws.into_iter().find(|(_, holds)| !holds) {
            return Err(cause.to_owned());
        }
        if let Some(name) = cursor_on.filter(|name| table.move_under_the_cursor().as_ref() != Some(name)) {
            table.find_the_move_again(&name);
        }
        Ok(table)
    }

    fn steps_of_the_lesson(&self) -> &[Step] {
        self.lesson.as_ref().map_or(&[], |lesson| &lesson.steps)
    }

    fn move_under_the_cursor(&self) -> Option<String> {
        let Deed::Play(chosen) = self.spot()?.deed else { return None };
        Some(self.sitting.position().name_of(chosen))
    }

    fn find_the_move_again(&mut self, name: &str) {
        let view = self.view();
        let way = view.parse_move(name).ok().flatten().and_then(|chosen| spot::way_to(&view, chosen, &[]));
        if let Some(mut way) = way.filter(|_| self.stage() == Stage::Deciding) {
            (self.state.cursor, self.state.picked, self.state.trail) = (way.pop().unwrap_or_default(), way, Vec::new());
        }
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
            ("winners", outcome.into_iter().flat_map(Outcome::winners).map(|seat| seat + 1).collect()),
            ("seconds_left", json!(self.seconds_left())),
            ("can_undo", json!(self.undoable().is_some())),
            ("cursor", json!(stage.has_a_cursor().then_some(&self.state.cursor))),
            ("help", json!(crate::machine::button_marks::plain(&self.help(spot.as_ref()).0))),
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

/// The cartridge may have gained or lost options since they were saved.
fn as_declared(saved: &Options, declared: &Options) -> Options {
    let options = declared.iter().map(|(name, given)| {
        let kept = saved.get(name).filter(|kept| mem::discriminant(*kept) == mem::discriminant(given));
        (name.clone(), kept.unwrap_or(given).clone())
    });
    options.collect()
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
