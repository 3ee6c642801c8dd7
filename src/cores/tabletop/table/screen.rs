//! The kit's parts of the glass: the banner, score bar, log, notices, buttons and help line.

use std::ops::Range;

use super::flow::Move;
use super::spots::{HINT, UNDO};
use super::{Note, Stage, Table};
use crate::colour::Colour;
use crate::cores::tabletop::spot::{self, Service};
use crate::cores::tabletop::{Cell, Deed, Focus, Game, Pen, Rules, Scene, Spot, palette};

/// The log begins under the second seat, and each further seat covers this many of its rows.
const ROWS_UNDER_A_SEAT: usize = 3;

impl<G: Game> Table<G> {
    pub(super) fn draw(&self, pen: &mut Pen<'_>) {
        let (stage, view, spot) = (self.stage(), self.view(), self.spot());
        self.draw_the_help(pen, spot.as_ref());
        if stage == Stage::SetUp {
            return self.draw_the_set_up(pen);
        }
        let focus = match (self.sitting.event(), &spot) {
            (Some(event), _) => Focus::Event(event),
            (None, Some(on)) if stage == Stage::Deciding => Focus::Cursor { picked: &self.state.picked, on },
            _ => Focus::Nothing,
        };
        view.draw(&focus, pen);
        self.draw_the_banner(pen, &view);
        self.draw_the_seats(pen, &view);
        self.draw_the_buttons(pen);
        self.draw_the_notice(pen, &view);
        match self.lesson_step().filter(|_| !self.sitting.has_passed_the_turn()) {
            Some(step) => self.draw_the_coach(pen, step.words(), &view),
            None => self.draw_the_log(pen),
        }
        spot.into_iter().for_each(|spot| pen.put(&spot.cell, "cursor", palette::CURSOR));
    }

    fn draw_the_banner(&self, pen: &mut Pen<'_>, view: &G::Position) {
        let badge = &self.game.badges()[view.to_move()];
        pen.line("round", 0, &format!("{:02}", view.round()), palette::INK);
        match self.stage() {
            Stage::Over => pen.line("banner", 0, "GAME OVER", palette::INK),
            _ => pen.line("banner", 0, &format!("{} TO PLAY", badge.name.to_uppercase()), badge.ink),
        }
        if self.settings.timer > 0 && self.settings.is_a_person(view.to_move()) && self.stage() != Stage::Over {
            let seconds = self.state.seconds_left;
            let tint = if seconds <= 10 { palette::WARNING } else { palette::INK };
            pen.put(&Cell::new("timer-icon", 0, 0), "timer", tint);
            pen.line("timer", 0, &format!("{}:{:02}", seconds / 60, seconds % 60), tint);
        }
    }

    fn draw_the_seats(&self, pen: &mut Pen<'_>, view: &G::Position) {
        for (seat, badge) in self.game.badges().iter().enumerate().take(view.seats()) {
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

    fn draw_the_buttons(&self, pen: &mut Pen<'_>) {
        if self.stage() == Stage::Over {
            pen.button(0, "again", "Again", true);
            pen.button(1, "set-up", "Setup", true);
            pen.button(2, "look", "Look", true);
        } else {
            pen.button(HINT, "hint", "Hint", self.stage() == Stage::Deciding);
            pen.button(UNDO, "undo", "Undo", self.undoable().is_some());
        }
    }

    /// The turn screen or the result.
    fn draw_the_notice(&self, pen: &mut Pen<'_>, view: &G::Position) {
        let badges = self.game.badges();
        let (seat, face, trim, title, lines) = match view.outcome() {
            Some(outcome) if self.stage() == Stage::Over && !self.state.hides_result => {
                let seat = outcome.winners().next().unwrap_or(0);
                let title =
                    outcome.sole_winner().map_or("A DRAW".to_owned(), |_| format!("{} WINS!", badges[seat].name));
                (seat, ".won", "laurels", title, view.summary())
            }
            _ if self.shows_the_turn_screen() => {
                let (seat, mut lines) = (view.to_move(), view.briefing(view.to_move()));
                if self.stage() == Stage::Announcing {
                    let pad = if self.settings.has_a_pad_each { self.holder_of(seat) } else { "the pad".to_owned() };
                    lines.extend([String::new(), format!("Take {pad} and press A")]);
                }
                (seat, "", "trim", format!("{}'s turn", badges[seat].name), lines)
            }
            _ => return,
        };
        let (badge, cell) = (&badges[seat], |grid: &'static str| Cell::new(grid, 0, 0));
        // One layer of liquid crystal would let the board show through.
        pen.put(&cell("notice-back"), "plate", palette::PLATE);
        pen.put(&cell("notice-plate"), "plate", palette::PLATE);
        pen.put(&cell("notice-glow"), "glow", badge.pale);
        pen.put(&cell("notice-trim"), trim, badge.ink);
        pen.put(&cell("notice-face"), &format!("{}{face}", badge.symbol), badge.ink);
        pen.line("notice-title", 0, &title.to_uppercase(), badge.ink);
        (usize::from(lines.len() < 3)..)
            .zip(&lines)
            .for_each(|(row, line)| pen.line("notice", row, line, palette::INK));
    }

    /// Its width in letters, and the rows that no seat covers.
    pub(super) fn room_for_the_log(&self) -> (usize, Range<usize>) {
        let (columns, rows) = self.catalogue.cells.text("log").map_or((1, 0), |block| (block.columns, block.rows));
        (columns, ROWS_UNDER_A_SEAT * self.settings.seats.len().saturating_sub(2)..rows)
    }

    fn draw_the_log(&self, pen: &mut Pen<'_>) {
        let (columns, rows) = self.room_for_the_log();
        let mut entries = self.state.log.rows_from_the_end(columns).skip(self.state.scrolled);
        for (row, entry) in rows.rev().zip(entries.by_ref()) {
            if let Some(badge) = self.game.badges().get(entry.seat).filter(|_| entry.begins_an_entry) {
                pen.put(&Cell::new("log-symbol", 0, row), &badge.symbol, badge.ink);
            }
            pen.line("log", row, &entry.text, palette::INK);
        }
        for (row, icon, has_more) in [(0, "up", entries.next().is_some()), (1, "down", self.state.scrolled > 0)] {
            pen.put(&Cell::new("scroll-icon", 0, row), icon, if has_more { palette::INK } else { palette::DULL_PLATE });
        }
    }

    fn draw_the_coach(&self, pen: &mut Pen<'_>, words: &str, view: &G::Position) {
        pen.put(&Cell::new("coach", 0, 0), "plate", palette::LIT_PLATE);
        pen.put(&Cell::new("coach-face", 0, 0), "coach", palette::INK);
        pen.write("coach-says", words, palette::INK);
        let taught = self.taught_move().filter(|_| self.stage() == Stage::Deciding);
        let way = taught.and_then(|taught| {
            spot::way_to(view, taught, &self.state.picked).or_else(|| spot::way_to(view, taught, &[]))
        });
        let next = way.iter().flatten().find(|cell| !self.state.picked.contains(cell));
        next.into_iter().for_each(|cell| pen.put(cell, "mark", palette::WARNING));
    }

    pub(super) fn help(&self, spot: Option<&Spot<Move<G>>>) -> (String, Colour) {
        let name = &self.game.badges()[self.sitting.shown().to_move()].name;
        let text = match (&self.state.note, self.stage()) {
            (Some(Note::Refusal(reason)), _) => return (reason.clone(), palette::WARNING),
            (Some(Note::Advice(advice)), _) => advice.clone(),
            (_, Stage::Announcing) => format!("It is {name}'s turn."),
            (_, Stage::Showing) => self.state.log.newest_first().next().unwrap_or_default().to_owned(),
            (_, Stage::Listening) => "Read what the coach says, then press A.".to_owned(),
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
            Stage::Showing => "Skip",
            Stage::Announcing => "Ready",
            Stage::Listening => "Go on",
            _ => spot.map_or("", |spot| spot.verb),
        };
        let (b, pad) = (|verb: &'static str| Some(("key-b", verb)), |verb: &'static str| Some(("key-pad", verb)));
        let second = match (self.stage(), spot.map(|spot| spot.deed)) {
            (_, Some(Deed::Service(Service::Turn { .. }))) => pad("Change, move"),
            _ if self.state.borrower.is_some() => b("Take the seat"),
            (Stage::Over, _) => b(if self.state.hides_result { "Result" } else { "Look" }),
            _ if !self.state.picked.is_empty() => b("Back"),
            _ if self.undoable().is_some() => b("Undo"),
            (_, deed) => deed.and(pad("Move")),
        };
        for (row, (icon, verb)) in [(!a.is_empty()).then_some(("key-a", a)), second].into_iter().flatten().enumerate() {
            pen.put(&Cell::new("key-icon", 0, row), icon, palette::INK);
            pen.line("keys", row, verb, palette::INK);
        }
    }
}
