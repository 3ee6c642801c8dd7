//! What a view tells `look`, a light-up board and a save.

use serde_json::{Map, Value, json};

use super::screen::Screen;
use super::state::Reading;
use super::{Mode, SeatView};
use crate::cores::Mirror;
use crate::cores::tabletop::{LogPlace, OnPress, Outcome, Presentation, Rules};
use crate::formats::json::object;
use crate::language::message;
use crate::machine::button_marks;

const LOG_ENTRIES_TOLD: usize = 20;

impl<G: Presentation> SeatView<G> {
    /// The names of those that can be made now.
    pub(crate) fn moves(&self) -> Vec<String> {
        let legal = self.situation.taught_move.clone().map_or_else(|| self.shown().moves(), |taught| vec![taught]);
        legal.iter().filter(|_| self.mode() == Mode::Deciding).map(|legal| self.shown().name_of(legal)).collect()
    }

    /// Its cell may be another once the cartridge has a new hero or option, so a save has its name.
    pub(crate) fn move_under_the_cursor(&self) -> Option<String> {
        let OnPress::Play(chosen) = self.spot()?.on_press else { return None };
        Some(self.shown().name_of(&chosen))
    }

    pub(crate) fn find_the_move_again(&mut self, name: &str) {
        let is_lost = self.mode() == Mode::Deciding && self.move_under_the_cursor().as_deref() != Some(name);
        let chosen = self.shown().parse_move(name).ok().flatten().filter(|_| is_lost);
        if let Some(way) = chosen.and_then(|chosen| self.way_to(&chosen, &[])) {
            self.state.cursor.trail.clear();
            self.state.cursor.jump_along(way);
        }
    }
}

impl<G: Presentation> Screen<'_, G> {
    pub(crate) fn report(&self) -> Map<String, Value> {
        let (mode, seen) = (self.view.mode(), self.view.shown());
        let mut state = self.view.game.report(seen);
        let players = state.get_mut("players").and_then(Value::as_array_mut).into_iter().flatten();
        let badges = (0..).map_while(|seat| self.view.badge(seat));
        for ((player, badge), kind) in players.zip(badges).zip(&self.view.situation.settings.seats) {
            (player["name"], player["symbol"], player["held_by"]) =
                (json!(badge.name), json!(badge.symbol), json!(kind.name()));
        }
        let outcome = self.view.situation.outcome.filter(|_| mode == Mode::Over);
        let own = [
            ("over", json!(mode == Mode::Over)),
            ("stage", json!(<&str>::from(mode))),
            ("turn", json!(seen.to_move() + 1)),
            ("round", json!(self.view.game.round(seen))),
            ("winner", json!(outcome.and_then(Outcome::sole_winner).map(|seat| seat + 1))),
            ("winners", outcome.into_iter().flat_map(Outcome::winners).map(|seat| seat + 1).collect()),
            ("seconds_left", json!(self.view.seconds_left())),
            ("can_undo", json!(self.view.situation.undoable.is_some())),
            ("cursor", json!(mode.has_a_cursor().then_some(&self.view.state.cursor.on))),
            ("help", json!(button_marks::plain(&self.view.language.text(&self.help_line().text)))),
            ("log", self.view.state.log.latest(LOG_ENTRIES_TOLD).map(|entry| self.view.language.text(entry)).collect()),
        ];
        state.extend(object(own));
        if self.view.game.style().log == LogPlace::Paged {
            state.insert("reading".to_owned(), json!(self.view.state.reading.map(|it| self.report_a_page(it))));
        }
        if let Some(Mirror { grid, lights, figures, .. }) = self.mirror() {
            state.insert("board".to_owned(), Mirror::tell(&grid, &lights, figures.iter().map(|figure| figure.at)));
        }
        state
    }

    fn report_a_page(&self, Reading { is_the_log, page }: Reading) -> Value {
        let popup = self.view.popup().filter(|_| !is_the_log);
        let entries = popup.iter().flat_map(|popup| popup.page(page.into()));
        json!({
            "title": self.view.language.text(popup.as_ref().map_or(&message!("table-log"), |popup| &popup.title)),
            "page": u32::from(page) + 1,
            "pages": self.view.pages(is_the_log),
            "entries": Vec::from_iter(entries.map(|entry| self.view.language.text(&entry.heading))),
        })
    }

    pub(crate) fn mirror(&self) -> Option<Mirror> {
        self.view.game.mirror(self.view.shown(), &self.focus())
    }
}
