//! Reading a leaflet or the whole log, a page at a time.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::Table;
use crate::cores::tabletop::{Cell, Game, Leaflet, Pen, Scene, palette};
use crate::machine::{Button, World};

const PAGE_TURN: &str = "page-turn";
const LOG_TURN: &str = "log-turn";

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Reading {
    is_the_log: bool,
    page: u16,
}

impl<G: Game> Table<G> {
    /// Of the spot that the cursor is on.
    pub(super) fn leaflet(&self) -> Option<Leaflet> {
        self.view().leaflet(&self.state.picked, &self.state.cursor)
    }

    pub(super) fn open_a_leaflet(&mut self, world: &mut World) {
        if self.leaflet().is_some() {
            (self.state.reading, self.state.note) = (Some(Reading { is_the_log: false, page: 0 }), None);
            self.cue(world, "pick");
        }
    }

    pub(super) fn open_the_log(&mut self, world: &mut World) {
        self.state.reading = Some(Reading { is_the_log: true, page: self.pages(true) - 1 });
        self.cue(world, "pick");
    }

    fn pages(&self, is_the_log: bool) -> u16 {
        let (columns, rows) = self.size_of_the_log();
        let pages = match is_the_log {
            true => self.state.log.rows_from_the_end(columns).count().div_ceil(rows.max(1)),
            false => self.leaflet().map_or(1, |leaflet| leaflet.pages()),
        };
        pages.clamp(1, u16::MAX.into()) as u16
    }

    pub(super) fn press_while_reading(&mut self, world: &mut World, button: Button) {
        let Some(reading) = self.state.reading else { return };
        let last = self.pages(reading.is_the_log) - 1;
        let page = match button {
            Button::Left | Button::Up => Some(reading.page.saturating_sub(1)),
            Button::Right | Button::Down => Some(reading.page.saturating_add(1).min(last)),
            Button::A => (reading.page < last).then(|| reading.page + 1),
            _ => None,
        };
        self.state.reading = page.map(|page| Reading { page, ..reading });
        self.cue(world, if page.is_some() { "cursor" } else { "back" });
    }

    pub(super) fn click_while_reading(&mut self, world: &mut World, glass: Option<Cell>) {
        let arrow = glass.filter(|cell| [PAGE_TURN, LOG_TURN].contains(&&*cell.grid));
        let button = arrow.map_or(Button::B, |arrow| if arrow.column == 0 { Button::Left } else { Button::Right });
        self.press_while_reading(world, button);
    }

    /// The help line, and what `a` does.
    pub(super) fn help_with_reading(&self) -> Option<(&'static str, &'static str)> {
        let reading = self.state.reading?;
        let last = self.pages(reading.is_the_log) - 1;
        let help = if last > 0 { "{Left} and {right} turn the pages." } else { "Press {B} to go back to the table." };
        Some((help, if reading.page < last { "Next page" } else { "Close" }))
    }

    pub(super) fn draw_the_reading(&self, pen: &mut Pen<'_>, Reading { is_the_log, page }: Reading) {
        pen.put(&Cell::new("page", 0, 0), "plate", palette::PLATE);
        let pages = self.pages(is_the_log);
        if is_the_log {
            let rows = self.size_of_the_log().1;
            self.draw_rows_of_the_log(pen, 0..rows, rows * usize::from((pages - 1).saturating_sub(page)));
            (1..).zip(self.view().summary()).for_each(|(row, line)| pen.line("glance", row, &line, palette::INK));
        } else if let Some(leaflet) = self.leaflet() {
            leaflet.draw(page.into(), pen);
        }
        if pages > 1 {
            let place = format!("{} of {pages}", page.saturating_add(1));
            pen.line(if is_the_log { "log-count" } else { "page-count" }, 0, &place, palette::INK);
        }
        for (column, icon, has_more) in [(0, "left", page > 0), (1, "right", page < pages - 1)] {
            if has_more {
                pen.put(&Cell::new(if is_the_log { LOG_TURN } else { PAGE_TURN }, column, 0), icon, palette::INK);
            }
        }
    }

    pub(super) fn tell_the_reading(&self) -> Value {
        let Some(Reading { is_the_log, page }) = self.state.reading else { return Value::Null };
        let leaflet = self.leaflet().filter(|_| !is_the_log);
        let entries = leaflet.iter().flat_map(|leaflet| leaflet.page(page.into()));
        json!({
            "title": leaflet.as_ref().map_or("Log", |leaflet| &leaflet.title),
            "page": u32::from(page) + 1,
            "pages": self.pages(is_the_log),
            "entries": Vec::from_iter(entries.map(|entry| &entry.heading)),
        })
    }
}
