//! Reading a popup or the log.

use std::ops::Range;

use super::SeatView;
use super::screen::Screen;
use super::state::Reading;
use crate::cores::tabletop::{Cell, LogPlace, Pen, Popup, Presentation, palette};
use crate::language::message;
use crate::machine::Button;

pub(super) const PAGE_TURN: &str = "page-turn";
pub(super) const LOG_TURN: &str = "log-turn";

impl<G: Presentation> SeatView<G> {
    /// Of the spot that the cursor is on.
    pub(super) fn popup(&self) -> Option<Popup> {
        self.game.popup(self.shown(), &self.state.cursor.picked, &self.state.cursor.on)
    }

    pub(super) fn open_a_popup(&mut self) {
        if self.popup().is_some() {
            (self.state.reading, self.state.note) = (Some(Reading { is_the_log: false, page: 0 }), None);
            self.cue("pick");
        }
    }

    pub(super) fn open_the_log(&mut self) {
        self.state.reading = Some(Reading { is_the_log: true, page: self.pages(true) - 1 });
        self.cue("pick");
    }

    pub(super) fn pages(&self, is_the_log: bool) -> u16 {
        let [columns, rows] = self.log_size;
        let pages = match is_the_log {
            true => self.state.log.rows_from_the_end(self.language, columns).count().div_ceil(rows.max(1)),
            false => self.popup().map_or(1, |popup| popup.pages()),
        };
        pages.clamp(1, u16::MAX.into()) as u16
    }

    pub(super) fn press_while_reading(&mut self, button: Button) {
        let Some(reading) = self.state.reading else { return };
        let last = self.pages(reading.is_the_log) - 1;
        let page = match button {
            Button::Left | Button::Up => Some(reading.page.saturating_sub(1)),
            Button::Right | Button::Down => Some(reading.page.saturating_add(1).min(last)),
            Button::A => (reading.page < last).then(|| reading.page + 1),
            _ => None,
        };
        self.state.reading = page.map(|page| Reading { page, ..reading });
        self.cue(if page.is_some() { "cursor" } else { "back" });
    }

    pub(super) fn click_while_reading(&mut self, glass: Option<&Cell>) {
        let arrow = glass.filter(|cell| [PAGE_TURN, LOG_TURN].contains(&&*cell.grid));
        let button = arrow.map_or(Button::B, |arrow| if arrow.column == 0 { Button::Left } else { Button::Right });
        self.press_while_reading(button);
    }

    /// Those that nothing covers.
    pub(super) fn rows_of_the_log(&self) -> Range<usize> {
        self.game.rows_of_the_log(self.shown(), self.log_size[1])
    }

    pub(super) fn has_a_log_to_scroll(&self) -> bool {
        self.game.style().log == LogPlace::Beside && self.rows_of_the_log().len() > 1
    }

    pub(super) fn scroll_the_log(&mut self, is_back: bool) {
        let (rows, before) = (self.rows_of_the_log().len(), self.state.log_scroll);
        let furthest = self.state.log.rows_from_the_end(self.language, self.log_size[0]).count().saturating_sub(rows);
        let page = rows.saturating_sub(1).max(1);
        self.state.log_scroll =
            if is_back { before.saturating_add(page) } else { before.saturating_sub(page) }.min(furthest);
        match self.state.log_scroll == before {
            true => self.refuse(if is_back { message!("table-no-older") } else { message!("table-no-newer") }),
            false => self.cue("cursor"),
        }
    }
}

impl<G: Presentation> Screen<'_, G> {
    pub(super) fn draw_the_reading(&self, pen: &mut Pen<'_>, Reading { is_the_log, page }: Reading) {
        pen.put(&Cell::new("page", 0, 0), "plate", palette::PLATE);
        let (pages, rows) = (self.view.pages(is_the_log), self.view.log_size[1]);
        if is_the_log {
            self.draw_rows_of_the_log(pen, 0..rows, rows * usize::from((pages - 1).saturating_sub(page)));
            let summary = self.view.game.summary(self.view.shown());
            (1..).zip(summary).for_each(|(row, line)| pen.line("glance", row, &line, palette::INK));
        } else if let Some(popup) = self.view.popup() {
            popup.draw(page.into(), pen);
        }
        if pages > 1 {
            let place = message!("table-page", page = page.saturating_add(1), pages);
            pen.line(if is_the_log { "log-count" } else { "page-count" }, 0, &place, palette::INK);
        }
        for (column, icon, has_more) in [(0, "left", page > 0), (1, "right", page < pages - 1)] {
            if has_more {
                pen.put(&Cell::new(if is_the_log { LOG_TURN } else { PAGE_TURN }, column, 0), icon, palette::INK);
            }
        }
    }

    /// Says whether there are older ones.
    pub(super) fn draw_rows_of_the_log(&self, pen: &mut Pen<'_>, rows: Range<usize>, skipped: usize) -> bool {
        let mut lines = self.view.state.log.rows_from_the_end(self.view.language, self.view.log_size[0]).skip(skipped);
        for (row, (seat, text)) in rows.rev().zip(lines.by_ref()) {
            if let Some(badge) = seat.and_then(|seat| self.view.badge(seat)) {
                pen.put(&Cell::new("log-symbol", 0, row), &badge.symbol, badge.ink);
            }
            pen.line("log", row, &text, palette::INK);
        }
        lines.next().is_some()
    }
}
