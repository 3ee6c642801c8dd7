//! The kit's parts of the glass: the banner, score bar, log, notices, buttons and help line.

use std::ops::Range;

use super::flow::Move;
use super::spots::{HINT, LOG, LOG_AT_THE_END, UNDO};
use super::{Note, Stage, Table};
use crate::cores::tabletop::notice::Notice;
use crate::cores::tabletop::spot::{self, Service};
use crate::cores::tabletop::{Cell, Clock, Deed, Focus, Game, Key, Pen, Rules, Scene, Sight, Spot, palette};
use crate::formats::colour::Colour;

const ENTRIES_TO_CATCH_UP_ON: usize = 4;

impl<G: Game> Table<G> {
    pub(super) fn draw(&self, pen: &mut Pen<'_>) {
        let (stage, view, spot) = (self.stage(), self.view(), self.spot());
        self.draw_the_help(pen, spot.as_ref());
        if stage == Stage::SetUp {
            return self.draw_the_set_up(pen);
        }
        let (notice, reading) = (self.notice(&view), self.state.reading);
        let step = self.lesson_step().filter(|_| G::Position::FILLS_THE_GLASS || !self.sitting.has_passed_the_turn());
        let sight = Sight {
            focus: self.focus(spot.as_ref()),
            window: &self.state.window,
            holders: Vec::from_iter((0..view.seats()).map(|seat| self.holder_of(seat))),
            keys: self.keys(),
            mark: step.and_then(|_| self.next_cell_of_the_lesson(&view)),
            is_coached: step.is_some(),
            is_covered: G::Position::FILLS_THE_GLASS && (notice.is_some() || reading.is_some()),
        };
        view.draw(&sight, pen);
        self.draw_the_clocks(pen, &view);
        match (reading, step) {
            (Some(reading), _) => return self.draw_the_reading(pen, reading),
            _ if sight.is_covered => {}
            (None, Some(step)) => draw_the_coach(pen, step.words()),
            (None, None) => self.draw_the_log(pen),
        }
        notice.into_iter().for_each(|notice| notice.draw(pen));
        if !G::Position::FILLS_THE_GLASS {
            self.draw_the_banner(pen, &view);
            self.draw_the_seats(pen, &view);
            sight.keys.iter().for_each(|key| pen.button(key.column, key.icon, key.name, key.is_enabled));
            sight.mark.iter().for_each(|cell| pen.put(cell, "mark", palette::WARNING));
            spot.iter().for_each(|spot| pen.put(&spot.cell, "cursor", G::Position::CURSOR));
        }
    }

    pub(super) fn focus<'a>(&'a self, spot: Option<&'a Spot<Move<G>>>) -> Focus<'a, G::Position> {
        match (self.sitting.event(), spot) {
            (Some(event), _) => Focus::Event(event),
            (None, Some(on)) if self.stage() == Stage::Deciding || G::Position::FILLS_THE_GLASS => {
                Focus::Cursor { picked: &self.state.picked, on }
            }
            _ => Focus::Nothing,
        }
    }

    fn draw_the_banner(&self, pen: &mut Pen<'_>, view: &G::Position) {
        let Some(badge) = self.badge(view.to_move()) else { return };
        match self.stage() {
            Stage::Over => pen.line("banner", 0, "GAME OVER", palette::INK),
            _ => pen.line("banner", 0, &format!("{} {}", badge.name.to_uppercase(), view.task()), badge.ink),
        }
    }

    fn draw_the_clocks(&self, pen: &mut Pen<'_>, view: &G::Position) {
        pen.line("round", 0, &format!("{:02}", view.round()), palette::INK);
        let is_timed = self.settings.is_a_person(view.to_move()) && self.stage() != Stage::Over;
        if let Some(seconds) = self.seconds_left().filter(|_| is_timed) {
            let tint = if seconds <= 10 { palette::WARNING } else { palette::INK };
            if !G::Position::FILLS_THE_GLASS {
                pen.put(&Cell::new("timer-icon", 0, 0), "timer", tint);
            }
            pen.line("timer", 0, &format!("{}:{:02}", seconds / 60, seconds % 60), tint);
        }
    }

    fn draw_the_seats(&self, pen: &mut Pen<'_>, view: &G::Position) {
        for (seat, badge) in (0..view.seats()).filter_map(|seat| Some((seat, self.badge(seat)?))) {
            pen.put(&Cell::new("seat-plate", 0, seat), "plate", badge.pale);
            pen.put(&Cell::new("seat-face", 0, seat), &badge.symbol, badge.ink);
            if seat == view.to_move() && self.stage() != Stage::Over {
                pen.put(&Cell::new("seat-turn", 0, seat), "turn", badge.ink);
            }
            pen.line("seat-name", seat, &badge.name, badge.ink);
            pen.line("seat-holder", seat, &self.holder_of(seat), palette::INK);
            pen.line("seat-score", seat, &view.score(seat), palette::INK);
        }
    }

    fn holder_of(&self, seat: usize) -> String {
        match self.settings.people().count() {
            _ if !self.settings.is_a_person(seat) => self.settings.seats[seat].name().to_owned(),
            1 => "you".to_owned(),
            _ if self.settings.has_a_pad_each => format!("pad {}", self.state.pads[seat].number()),
            _ => "person".to_owned(),
        }
    }

    fn keys(&self) -> Vec<Key> {
        let key = |column: usize, icon: &'static str, name: &'static str, is_enabled: bool| Key {
            column,
            icon,
            name,
            is_enabled,
        };
        let is_deciding = self.stage() == Stage::Deciding;
        let (keys, log) = match self.stage() {
            Stage::Over => (
                vec![key(0, "again", "Again", true), key(1, "set-up", "Setup", true), key(2, "look", "Look", true)],
                key(LOG_AT_THE_END, "log", "Log", true),
            ),
            _ => (
                vec![key(HINT, "hint", "Hint", is_deciding), key(UNDO, "undo", "Undo", self.undoable().is_some())],
                key(LOG, "log", "Log", is_deciding),
            ),
        };
        keys.into_iter().chain(G::Position::FILLS_THE_GLASS.then_some(log)).collect()
    }

    /// The turn screen or the result.
    fn notice(&self, view: &G::Position) -> Option<Notice<'_>> {
        match view.outcome() {
            Some(outcome) if self.stage() == Stage::Over && !self.state.hides_result => {
                let badge = outcome.sole_winner().and_then(|seat| self.badge(seat));
                let title = badge.map_or("A DRAW".to_owned(), |badge| format!("{} WINS!", badge.name));
                Some(Notice { badge, is_the_result: true, title, lines: view.summary() })
            }
            _ if self.shows_the_turn_screen() || self.stage() == Stage::Announcing => {
                let (seat, mut lines) = (view.to_move(), view.briefing(view.to_move()));
                if self.stage() == Stage::Announcing {
                    let pad = if self.settings.has_a_pad_each {
                        self.holder_of(seat)
                    } else {
                        "the {keyboard:pad}".to_owned()
                    };
                    lines.extend([String::new(), format!("Take {pad} and press {{A}}")]);
                }
                Some(Notice {
                    badge: self.badge(seat),
                    is_the_result: false,
                    title: format!("{}'s turn", self.name(seat)),
                    lines,
                })
            }
            _ => None,
        }
    }

    /// In letters and rows.
    pub(super) fn size_of_the_log(&self) -> (usize, usize) {
        self.catalogue.cells.text("log").map_or((1, 0), |block| (block.columns, block.rows))
    }

    /// Its width in letters, and the rows that no seat covers.
    pub(super) fn room_for_the_log(&self) -> (usize, Range<usize>) {
        let (columns, rows) = self.size_of_the_log();
        (columns, self.sitting.position().rows_of_the_log(rows))
    }

    pub(super) fn has_a_log_to_scroll(&self) -> bool {
        !G::Position::FILLS_THE_GLASS && self.room_for_the_log().1.len() > 1
    }

    fn draw_the_log(&self, pen: &mut Pen<'_>) {
        let has_older = self.draw_rows_of_the_log(pen, self.room_for_the_log().1, self.state.scrolled);
        let arrows = [(0, "up", has_older), (1, "down", self.state.scrolled > 0)];
        for (row, icon, has_more) in arrows.into_iter().filter(|_| self.has_a_log_to_scroll()) {
            pen.put(&Cell::new("scroll-icon", 0, row), icon, if has_more { palette::INK } else { palette::DULL_PLATE });
        }
    }

    /// Says whether there are older ones.
    pub(super) fn draw_rows_of_the_log(&self, pen: &mut Pen<'_>, rows: Range<usize>, scrolled: usize) -> bool {
        let mut entries = self.state.log.rows_from_the_end(self.size_of_the_log().0).skip(scrolled);
        for (row, entry) in rows.rev().zip(entries.by_ref()) {
            if let Some(badge) = self.badge(entry.seat).filter(|_| entry.begins_an_entry) {
                pen.put(&Cell::new("log-symbol", 0, row), &badge.symbol, badge.ink);
            }
            pen.line("log", row, &entry.text, palette::INK);
        }
        entries.next().is_some()
    }

    fn next_cell_of_the_lesson(&self, view: &G::Position) -> Option<Cell> {
        let (taught, picked) = (self.taught_move().filter(|_| self.stage() == Stage::Deciding)?, &self.state.picked);
        let way = spot::way_to(view, taught, picked).or_else(|| spot::way_to(view, taught, &[]))?;
        let followed = way.iter().zip(picked).take_while(|(wanted, picked)| wanted == picked).count();
        way.into_iter().nth(followed)
    }

    pub(super) fn help(&self, spot: Option<&Spot<Move<G>>>) -> (String, Colour) {
        let name = self.name(self.sitting.shown().to_move());
        let text = match (&self.state.note, self.stage()) {
            (Some(Note::Refusal(reason)), _) => return (reason.clone(), palette::WARNING),
            (Some(Note::Advice(advice)), _) => advice.clone(),
            _ if let Some((help, _)) = self.help_with_reading() => return (help.to_owned(), palette::INK),
            // With no log on the glass, whoever takes the pad is told what they missed.
            (_, Stage::Announcing) if self.room_for_the_log().1.is_empty() => {
                let mut latest = Vec::from_iter(self.state.log.newest_first().take(ENTRIES_TO_CATCH_UP_ON));
                latest.reverse();
                latest.join(" ")
            }
            (_, Stage::Announcing) => format!("It is {name}'s turn."),
            (_, Stage::Showing) => self.state.log.newest_first().next().unwrap_or_default().to_owned(),
            (_, Stage::Listening) => "Read what the coach says, then press {A}.".to_owned(),
            (_, Stage::Thinking) => format!("{name} is thinking..."),
            (_, Stage::Hinting) => "Looking for a good move...".to_owned(),
            _ => spot.map(|spot| spot.about.clone()).unwrap_or_default(),
        };
        (text, if spot.is_some_and(|spot| spot.is_risky) { palette::WARNING } else { palette::INK })
    }

    fn draw_the_help(&self, pen: &mut Pen<'_>, spot: Option<&Spot<Move<G>>>) {
        let (text, tint) = self.help(spot);
        pen.write("help", &text, tint);
        let a = match self.stage() {
            _ if let Some((_, verb)) = self.help_with_reading() => verb,
            Stage::Showing => "Skip",
            Stage::Announcing => "Ready",
            Stage::Listening => "Go on",
            _ => spot.map_or("", |spot| spot.verb),
        };
        let (b, pad) = (|verb: &'static str| Some(("key-b", verb)), |verb: &'static str| Some(("key-pad", verb)));
        let second = match (self.stage(), spot.map(|spot| spot.deed)) {
            (_, Some(Deed::Service(Service::Turn { .. }))) => pad("Change, move"),
            _ if self.state.borrower.is_some() => b("Take the seat"),
            _ if self.state.reading.is_some() => b("Back"),
            (Stage::Over, _) => b(if self.state.hides_result { "Result" } else { "Look" }),
            _ if !self.state.picked.is_empty() => b("Back"),
            (Stage::Deciding, _) if G::Position::FILLS_THE_GLASS => self.leaflet().and(b("Read")).or(pad("Move")),
            (Stage::Deciding, _) if self.sitting.position().clock() == Clock::Aside => b("No card"),
            _ if self.b_undoes() => b("Undo"),
            (_, deed) => deed.and(pad("Move")),
        };
        let may_hold = !self.state.picked.is_empty() && self.state.reading.is_none() && self.leaflet().is_some();
        let keys = [(!a.is_empty()).then_some(("key-a", a)), second, b("Hold to read").filter(|_| may_hold)];
        for (row, (icon, verb)) in keys.into_iter().flatten().enumerate() {
            pen.put(&Cell::new("key-icon", 0, row), icon, palette::INK);
            pen.line("keys", row, verb, palette::INK);
        }
    }
}

fn draw_the_coach(pen: &mut Pen<'_>, words: &str) {
    pen.put(&Cell::new("coach", 0, 0), "plate", palette::LIT_PLATE);
    pen.put(&Cell::new("coach-face", 0, 0), "coach", palette::INK);
    pen.write("coach-says", words, palette::INK);
}
