//! Playing a game's stored steps again: to wake its table, to bring a seat up to date, and to write its replay.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::record::Record;
use super::registry::Registry;
use super::rows::{self, TableId};
use crate::console::Change;
use crate::console::play_script::Step as Line;
use crate::cores::tabletop::hosted::{Entry, HostedGame, Referee};
use crate::cores::tabletop::names::{self, NAMES};
use crate::cores::tabletop::news::{Cause, PackedView, Step};
use crate::diagnostics::Fault;
use crate::machine::{LocalTime, Options};

/// For the log of one who comes back.
const STEPS_TO_RECALL: u32 = 40;
const MOST_STEPS_TO_SEND: u32 = 200;
const TICKS_BETWEEN_MOVES: u64 = 20;
const TICKS_FOR_THE_RESULT: u64 = 180;

/// The steps of one game, from its deal.
pub(super) struct History {
    game: Arc<dyn HostedGame>,
    options: Options,
    dealt_at: u32,
    entries: Vec<Entry>,
}

impl History {
    pub(super) async fn read(
        registry: &Registry,
        table: TableId,
        game: &Arc<dyn HostedGame>,
        options: &Options,
        steps: RangeInclusive<u32>,
    ) -> Result<Self, Fault> {
        let (dealt_at, count) = (*steps.start(), steps.clone().count());
        let entries = registry.database.read(move |database| rows::entries(database, table, steps)).await?;
        if entries.len() != count {
            return Err(Fault::new(format!("table {table} has lost some of its steps")));
        }
        Ok(Self { game: Arc::clone(game), options: options.clone(), dealt_at, entries })
    }

    /// Does slow work with it where that holds no table up.
    pub(super) async fn aside<R: Send + 'static>(
        self,
        work: impl FnOnce(Self) -> Result<R, Fault> + Send + 'static,
    ) -> Result<R, Fault> {
        tokio::task::spawn_blocking(|| work(self)).await.map_err(Fault::new)?
    }

    /// Calls `after_each` with each step's number and entry.
    pub(super) fn play(
        &self,
        mut after_each: impl FnMut(u32, &Entry, &dyn Referee),
    ) -> Result<Box<dyn Referee>, Fault> {
        let (deal, rest) = self.entries.split_first().ok_or_else(|| Fault::new("a game has no deal"))?;
        let mut referee = Arc::clone(&self.game).referee(&self.options, deal)?;
        after_each(self.dealt_at, deal, &*referee);
        for (number, entry) in (self.dealt_at + 1..).zip(rest) {
            referee.enter(entry)?;
            after_each(number, entry, &*referee);
        }
        Ok(referee)
    }

    /// Those after `after`; or else those since the seat's own last move, behind a few old ones for the log.
    pub(super) fn steps_for(
        &self,
        seat: Option<usize>,
        after: Option<u32>,
        record: &Record,
    ) -> Result<Vec<Step>, Fault> {
        let last_move = |seat: usize| record.seats[seat].last_move.as_ref().map_or(0, |last| last.number);
        let seen = after.or(seat.map(last_move)).unwrap_or(record.step).min(record.step);
        let first = if after.is_some() { seen + 1 } else { seen.saturating_sub(STEPS_TO_RECALL) };
        let (first, mut steps) = (first.max(record.step.saturating_sub(MOST_STEPS_TO_SEND)), Vec::new());
        self.play(|number, entry, referee| {
            if number >= first {
                let step = step(number, self.dealt_at, entry, referee, referee.view(seat));
                steps.push(Step { is_old: number <= seen, ..step });
            }
        })?;
        Ok(steps)
    }

    /// A play script, as `--record` writes one.
    pub(super) fn replay(&self, record: &Record) -> Result<String, Fault> {
        let options = self.options.iter().map(|(name, value)| match name.as_str() {
            NAMES => (name.clone(), names::written(record.people().map(|person| person.name.as_deref()))),
            _ => (name.clone(), value.to_string()),
        });
        let head = Line::Replay { format: 2, cartridge: record.cartridge.clone(), rules: record.rules };
        let power_on = Line::PowerOn { seed: 0, clock: LocalTime::default(), options: options.collect() };
        let mut script =
            format!("# To watch this: glasshouse play {} --replay FILE\n{head}\n{power_on}\n", record.cartridge);
        self.play(|_, entry, referee| {
            let actions =
                entry.actions(record.seats.len()).into_iter().map(|it| Line::Change(Change::Action(it.to_string())));
            let wait = Line::Wait(u64::from(referee.ticks_to_show()) + TICKS_BETWEEN_MOVES);
            actions.chain([wait]).for_each(|line| script += &format!("{line}\n"));
        })?;
        Ok(format!("{script}{}\n", Line::Wait(TICKS_FOR_THE_RESULT)))
    }
}

/// The one that the referee has just been given.
pub(super) fn step(number: u32, dealt_at: u32, entry: &Entry, referee: &dyn Referee, view: PackedView) -> Step {
    let cause = match *entry {
        Entry::Deal { .. } => Cause::Deal,
        Entry::Move { seat, is_late: true, .. } => Cause::TimeOut { seat },
        Entry::Move { seat, .. } => Cause::Move { seat },
        Entry::Resignation { seat } => Cause::Resignation { seat },
    };
    let (to_move, winners) = (referee.to_move(), referee.winners());
    Step { number, dealt_at, cause, to_move, winners, seconds_left: None, is_old: false, view }
}
