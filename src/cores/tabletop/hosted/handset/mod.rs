//! A seat's phone, on the listener's side. It is given only that seat's news, so it has no secret to show.

mod atlas;
mod map;
mod offer;
mod sheet;

use std::collections::VecDeque;
use std::mem;
use std::sync::Arc;

use serde_json::{Value, json};

pub(super) use self::atlas::Atlas;
use self::offer::Offer;
use super::Hosted;
use crate::cores::tabletop::matches::Update;
use crate::cores::tabletop::news::{Cause, Choice, Seating, Step};
use crate::cores::tabletop::spread::Icon;
use crate::cores::tabletop::{Presentation, Seen};
use crate::diagnostics::Fault;
use crate::language::{Message, message};
use crate::machine::button_marks;

const MOST_LINES: usize = 120;

pub(crate) trait Handset: Send + Sync {
    fn hear_of_a_step(&mut self, step: Step) -> Result<(), Fault>;

    fn hear_of_the_seating(&mut self, seating: Seating) -> Result<(), Fault>;

    /// Takes as much of it as the spots allow. If the seat is deciding, gives what that comes to.
    fn choose(&mut self, wanted: Choice) -> Option<Choice>;

    /// All that the page shows; `None` before the first step. The log and the clock are in it only after news.
    fn sheet(&mut self) -> Option<Value>;
}

pub(super) struct Seated<G: Presentation> {
    hosted: Arc<Hosted<G>>,
    /// `None` is a watcher.
    seat: Option<usize>,
    /// Its clock is that of the latest news.
    seating: Seating,
    /// With the position that it left.
    latest: Option<(Step, Seen<G::Position>)>,
    log: VecDeque<Line>,
    choice: Choice,
    has_news: bool,
}

struct Line {
    symbol: Option<Icon>,
    text: String,
    /// Whether it has happened since the seat last moved.
    is_new: bool,
}

impl<G: Presentation> Seated<G> {
    pub(super) fn new(hosted: Arc<Hosted<G>>, seat: Option<usize>) -> Self {
        let (seating, log, choice) = Default::default();
        Self { hosted, seat, seating, latest: None, log, choice, has_news: false }
    }

    fn game(&self) -> &G {
        &self.hosted.0
    }

    fn atlas(&self) -> &Atlas {
        &self.hosted.1
    }

    fn say(&self, message: &Message) -> String {
        button_marks::plain(&self.atlas().catalogue.language.text(message))
    }

    fn name<'a>(&'a self, seen: &'a Seen<G::Position>, seat: usize) -> &'a str {
        self.game().badge(seen, seat).map_or("", |badge| &badge.name)
    }

    fn read(&self, step: &Step) -> Result<Update<G::Position>, Fault> {
        Update::unpack(&step.view, self.game(), self.seat, &self.seating.names()).map_err(Fault::new)
    }

    fn offer(&self, wanted: Choice) -> Option<Offer<'_, G>> {
        let (step, seen) = self.latest.as_ref()?;
        let is_played_by_a_bot = |seat: usize| self.seating.seats.get(seat).is_some_and(|it| it.played_by().is_some());
        let is_deciding = self.seat.is_some_and(|seat| step.to_move == Some(seat) && !is_played_by_a_bot(seat));
        Some(Offer::new(self.game(), seen, self.seat, is_deciding, wanted))
    }

    fn log_a_step(&mut self, step: &Step, update: &Update<G::Position>) {
        let is_own = self.seat.is_some_and(|seat| step.cause == Cause::Move { seat });
        if is_own || self.seat.is_none() {
            self.log.iter_mut().for_each(|line| line.is_new = false);
        }
        let (seen, is_new) = (&update.position, !step.is_old && !is_own);
        let line = |seen: &Seen<G::Position>, seat: Option<usize>, words: Message| {
            let badge = seat.and_then(|seat| self.game().badge(seen, seat));
            let symbol = badge.map(|badge| Icon::glyph("log-symbol", &badge.symbol, badge.ink));
            Line { symbol, text: self.say(&words), is_new }
        };
        let cause = match step.cause {
            Cause::TimeOut { seat } => Some((seat, message!("table-log-time-out", name = self.name(seen, seat)))),
            Cause::Resignation { seat } => Some((seat, message!("distant-log-resigns", name = self.name(seen, seat)))),
            Cause::Deal | Cause::Move { .. } => None,
        };
        let events = update.frames.iter().filter_map(|frame| {
            let narration = self.game().narrate(&frame.position, &frame.event);
            Some(line(&frame.position, narration.seat, narration.line?))
        });
        let lines = Vec::from_iter(cause.map(|(seat, words)| line(seen, Some(seat), words)).into_iter().chain(events));
        self.log.extend(lines);
        self.log.drain(..self.log.len().saturating_sub(MOST_LINES));
    }

    /// A move may leave some picks open, for another like it.
    fn choice_after(&self, step: &Step) -> Choice {
        let was_deciding = self.latest.as_ref().is_some_and(|(last, _)| last.to_move == self.seat);
        match step.cause {
            Cause::Resignation { .. } => self.choice.clone(),
            Cause::Move { seat } if was_deciding && self.seat == Some(seat) => {
                let kept = self.offer(self.choice.clone()).and_then(|offer| Some(offer.spot_in_focus()?.keeps));
                Choice { picked: self.choice.picked.iter().take(kept.unwrap_or(0)).cloned().collect(), on: None }
            }
            _ => Choice::default(),
        }
    }
}

impl<G: Presentation> Handset for Seated<G> {
    fn hear_of_a_step(&mut self, step: Step) -> Result<(), Fault> {
        let update = self.read(&step)?;
        if self.latest.as_ref().is_some_and(|(last, _)| last.dealt_at != step.dealt_at) {
            self.log.clear();
        }
        self.log_a_step(&step, &update);
        if self.choice != Choice::default() {
            self.choice = self.choice_after(&step);
        }
        (self.seating.seconds_left, self.has_news) = (step.seconds_left, true);
        self.latest = Some((step, update.position));
        Ok(())
    }

    fn hear_of_the_seating(&mut self, seating: Seating) -> Result<(), Fault> {
        let has_new_names = seating.names() != self.seating.names();
        (self.seating, self.has_news) = (seating, true);
        if let Some((step, _)) = self.latest.take_if(|_| has_new_names) {
            let seen = self.read(&step)?.position;
            self.latest = Some((step, seen));
        }
        Ok(())
    }

    fn choose(&mut self, wanted: Choice) -> Option<Choice> {
        let offer = self.offer(wanted)?;
        let on = offer.spot_in_focus().map(|spot| spot.cell.clone());
        let among_the_spots = offer.is_deciding.then(|| Choice { picked: offer.choice.picked.clone(), on });
        self.choice = offer.choice;
        among_the_spots
    }

    fn sheet(&mut self) -> Option<Value> {
        let mut sheet = self.sheet_of(&self.latest.as_ref()?.0, &self.offer(self.choice.clone())?);
        if mem::take(&mut self.has_news) {
            let log = self.log.iter().map(|it| json!({ "symbol": it.symbol, "text": it.text, "is_new": it.is_new }));
            sheet["news"] = json!({ "log": Value::from_iter(log), "seconds_left": self.seating.seconds_left });
        }
        Some(sheet)
    }
}
