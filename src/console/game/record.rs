//! The record of a game: a play script of its input, and a snapshot every ten seconds.
//! Rewind, replays, captures and reloading all play it again. A game of moves has its journal in the script too.

use std::collections::VecDeque;
use std::fmt::{Display, Write};
use std::mem;

use super::latch::{self, Change};
use super::replay_file::{self, FROM_THE_JOURNAL, LONGEST_PIECE};
use crate::console::play_script::{Step, parse_step};
use crate::diagnostics::Fault;
use crate::machine::{Battery, Catalogue, Input, Machine, TICKS_PER_SECOND};

const TICKS_BETWEEN_CHECKPOINTS: u64 = 10 * TICKS_PER_SECOND as u64;
const REACH: u64 = 10 * 60 * TICKS_PER_SECOND as u64;
// Together, and with what `GROWTH` adds, under 2 MB.
const MOST_SCRIPT_BYTES: usize = 1_000_000;
const MOST_SNAPSHOT_BYTES: usize = 700_000;
/// Doubling would waste as much again.
const GROWTH: usize = 64 << 10;

/// How much of the script is kept.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Span {
    /// What rewind and the replay of this round need.
    #[default]
    Recent,
    /// All of it, even across a load or a restart.
    Whole,
}

/// A moment that can be gone back to.
#[derive(Clone)]
struct Checkpoint {
    tick: u64,
    /// As JSON, which is far smaller than the value.
    snapshot: Box<str>,
    /// Rules may read the battery, so playing again needs it as it was.
    battery: Battery,
    /// Where the script goes on from here.
    at: usize,
}

#[derive(Default)]
pub(crate) struct Record {
    pub(crate) span: Span,
    format: u32,
    script: String,
    /// Ticks since the last line.
    waiting: u64,
    /// Where the script goes on after the last power-on, if all of it is kept.
    powered_on: usize,
    /// Oldest first, and never empty once it has begun.
    checkpoints: VecDeque<Checkpoint>,
    /// Where the round that is being played began.
    round: Option<Checkpoint>,
    /// The tick before which there were secrets.
    hidden_until: u64,
}

impl Record {
    /// Notes that the machine has been switched on with `battery`.
    pub(super) fn begin_at_power_on(&mut self, machine: &Machine, battery: &Battery, seed: u64) {
        let world = machine.world();
        let options = world.options.iter().map(|(key, value)| (key.clone(), value.to_string())).collect();
        let line = Step::PowerOn { seed, clock: world.input.local_time(), options }.to_string();
        if line.len() > LONGEST_PIECE {
            self.begin_at_a_save(machine);
        } else {
            self.begin(machine, &format!("{}{line}\n", battery_lines(&Battery::default(), battery)));
        }
        self.powered_on = self.script.len();
    }

    pub(super) fn begin_at_a_save(&mut self, machine: &Machine) {
        self.begin(machine, &Checkpoint::of(machine, 0).lines());
    }

    fn begin(&mut self, machine: &Machine, lines: &str) {
        self.flush();
        if self.span == Span::Recent {
            self.script.clear();
        }
        self.script += lines;
        self.format = machine.replay_format();
        self.checkpoints = VecDeque::from([Checkpoint::of(machine, self.script.len())]);
        (self.round, self.hidden_until) = (self.checkpoints.front().cloned(), 0);
    }

    pub(super) fn clear(&mut self) {
        *self = Self { span: self.span, ..Self::default() };
    }

    /// Puts all that has happened so far out of the reach of rewind and captures.
    pub(super) fn hide_the_past(&mut self, machine: &Machine) {
        self.hidden_until = machine.world().tick;
    }

    pub(super) fn begin_a_round(&mut self, machine: &Machine) {
        self.flush();
        self.round = Some(Checkpoint::of(machine, self.script.len()));
    }

    /// Notes the input that the machine is about to be given.
    pub(super) fn note_tick(&mut self, machine: &Machine, input: &Input) {
        let world = machine.world();
        if self.checkpoints.back().is_none_or(|checkpoint| world.tick - checkpoint.tick >= TICKS_BETWEEN_CHECKPOINTS) {
            self.flush();
            self.checkpoints.push_back(Checkpoint::of(machine, self.script.len()));
            self.forget_the_distant(world.tick);
        }
        if *input != world.input {
            latch::changes(&world.input, input).for_each(|change| self.note(Step::Change(change)));
        }
        self.waiting += 1;
    }

    /// Notes the actions of the tick that has just run. They go before it, where a replay must give them.
    pub(super) fn note_the_journal(&mut self, journal: &[String]) {
        for action in journal {
            self.waiting -= 1;
            self.note(format_args!("{FROM_THE_JOURNAL}{}", Step::Change(Change::Action(action.clone()))));
            self.waiting += 1;
        }
    }

    pub(super) fn note(&mut self, step: impl Display) {
        self.flush();
        if self.span == Span::Recent && self.script.capacity() - self.script.len() < LONGEST_PIECE {
            self.script.reserve_exact(GROWTH);
        }
        let _ = writeln!(self.script, "{step}");
    }

    fn flush(&mut self) {
        if self.waiting > 0 {
            let _ = writeln!(self.script, "{}", Step::Wait(mem::take(&mut self.waiting)));
        }
    }

    fn forget_the_distant(&mut self, now: u64) {
        let end = self.script.len();
        let is_too_long = |checkpoint: &Checkpoint| end - checkpoint.at > MOST_SCRIPT_BYTES - GROWTH;
        while self.checkpoints.get(1).is_some_and(|next| now - next.tick >= REACH || is_too_long(&self.checkpoints[0]))
        {
            self.checkpoints.pop_front();
        }
        // A game with a large state keeps its reach, with fewer snapshots the further back they are.
        let bytes = |checkpoints: &VecDeque<Checkpoint>| {
            checkpoints.iter().map(|checkpoint| checkpoint.snapshot.len()).sum::<usize>()
        };
        while bytes(&self.checkpoints) > MOST_SNAPSHOT_BYTES {
            let checkpoints = &self.checkpoints;
            let gap = |&index: &usize| {
                ((checkpoints[index + 1].tick - checkpoints[index - 1].tick) << 16) / (now - checkpoints[index].tick)
            };
            let Some(crowded) = (1..checkpoints.len() - 1).min_by_key(gap) else { break };
            self.checkpoints.remove(crowded);
        }
        if self.span == Span::Recent {
            self.round.take_if(|round| is_too_long(round));
            let unused =
                self.round.iter().chain(self.checkpoints.front()).map(|checkpoint| checkpoint.at).min().unwrap_or(0);
            self.script.drain(..unused);
            self.round.iter_mut().chain(&mut self.checkpoints).for_each(|checkpoint| checkpoint.at -= unused);
        }
    }

    /// How many ticks it can go back.
    pub(crate) fn reach(&self, machine: &Machine) -> u64 {
        self.checkpoints.front().map_or(0, |oldest| machine.world().tick - oldest.tick.max(self.hidden_until))
    }

    pub(super) fn rewind(&mut self, machine: &mut Machine, ticks: u64) -> Result<(), Fault> {
        let reach = self.reach(machine);
        if ticks > reach {
            return Err(Fault::new(format!("cannot rewind {ticks} ticks; the record goes back {reach}")));
        }
        let target = machine.world().tick - ticks;
        self.flush();
        self.checkpoints.retain(|checkpoint| checkpoint.tick <= target);
        self.round.take_if(|round| round.tick > target);
        let Some(checkpoint) = self.checkpoints.back() else { return Ok(()) };
        let battery = std::mem::replace(machine.battery_mut(), checkpoint.battery.clone());
        let outcome = checkpoint.play_until(target, &self.script, machine);
        let battery_then = std::mem::replace(machine.battery_mut(), battery);
        let (end, waited) = outcome?;
        self.script.truncate(end);
        self.round.iter_mut().for_each(|round| round.at = round.at.min(end));
        self.waiting = waited;
        self.flush();
        self.round.iter_mut().filter(|round| round.tick == target).for_each(|round| round.at = self.script.len());
        // The battery is not taken back, so from here on a replay needs it as it is now.
        self.script += &battery_lines(&battery_then, &machine.world().battery);
        Ok(())
    }

    /// A replay of all that has been kept with [`Span::Whole`].
    pub(crate) fn whole(&self, catalogue: &Catalogue) -> String {
        replay_file::replay(self.format, catalogue, &self.lines_from(0))
    }

    /// What followed the last power-on, to be played on an edited cartridge. It needs [`Span::Whole`].
    pub(crate) fn since_power_on(&self) -> String {
        self.lines_from(self.powered_on)
    }

    /// A replay of the round that is being played, or of as much of it as is kept.
    pub(crate) fn round(&self, catalogue: &Catalogue) -> String {
        replay_file::replay(self.format, catalogue, &self.script_from(self.round.as_ref().or(self.checkpoints.front())))
    }

    /// A script of the very input that ends with the last `ticks`, and the tick at which those begin.
    pub(crate) fn ending(&self, machine: &Machine, ticks: u64) -> (String, u64) {
        let first = machine.world().tick - ticks.min(self.reach(machine));
        let head = machine.world().is_replayed.then(|| replay_file::head(self.format, machine.catalogue()));
        let script = self.script_from(self.checkpoints.iter().rfind(|checkpoint| checkpoint.tick <= first));
        ([head.unwrap_or_default(), script].concat(), first)
    }

    fn script_from(&self, checkpoint: Option<&Checkpoint>) -> String {
        checkpoint.map(|checkpoint| [checkpoint.lines(), self.lines_from(checkpoint.at)].concat()).unwrap_or_default()
    }

    fn lines_from(&self, at: usize) -> String {
        format!("{}{}\n", &self.script[at..], Step::Wait(self.waiting))
    }

    /// What it holds on the heap, near enough.
    #[cfg(test)]
    pub(super) fn bytes(&self) -> usize {
        self.script.capacity()
            + self.checkpoints.iter().chain(&self.round).map(|checkpoint| checkpoint.snapshot.len()).sum::<usize>()
    }
}

impl Checkpoint {
    fn of(machine: &Machine, at: usize) -> Self {
        let snapshot = serde_json::to_string(&machine.snapshot()).unwrap_or_default().into();
        Self { tick: machine.world().tick, snapshot, battery: machine.world().battery.clone(), at }
    }

    /// The lines that bring a machine here.
    fn lines(&self) -> String {
        let battery = battery_lines(&Battery::default(), &self.battery);
        format!("{battery}{}{}\n", replay_file::pieces(&self.snapshot), Step::Restore)
    }

    /// Gives the place in the script of the line that reached `target`, and how many of its ticks that took.
    fn play_until(&self, target: u64, script: &str, machine: &mut Machine) -> Result<(usize, u64), Fault> {
        machine.restore(&serde_json::from_str(&self.snapshot).map_err(Fault::new)?)?;
        let (mut input, mut at) = (machine.world().input.clone(), self.at);
        for line in script[self.at..].split_inclusive('\n') {
            let left = target - machine.world().tick;
            let step = if line.starts_with(FROM_THE_JOURNAL) { Step::Wait(0) } else { parse_step(line)? };
            match step {
                _ if left == 0 => break,
                Step::Wait(ticks) => {
                    for _ in 0..ticks.min(left) {
                        machine.tick(&input)?;
                        input.clone_from(&machine.world().input);
                    }
                    if ticks > left {
                        return Ok((at, left));
                    }
                }
                Step::Change(change) => change.apply(&mut input),
                step => set_in_battery(machine.battery_mut(), step),
            }
            at += line.len();
        }
        Ok((at, 0))
    }
}

/// Obeys a step that sets a score or a value in the battery.
pub(super) fn set_in_battery(battery: &mut Battery, step: Step) {
    match step {
        Step::Best(game, score) => battery.offer_best(&game, score, false),
        Step::Remember(key, value) => drop(battery.memory.insert(key, value)),
        _ => {}
    }
}

/// The lines that turn one battery into a later one.
fn battery_lines(before: &Battery, now: &Battery) -> String {
    let best = now.best.iter().filter(|&(game, score)| before.best.get(game) != Some(score));
    let memory = now.memory.iter().filter(|&(key, value)| before.memory.get(key) != Some(value));
    let steps = best
        .map(|(game, &score)| Step::Best(game.clone(), score))
        .chain(memory.map(|(key, value)| Step::Remember(key.clone(), value.clone())));
    steps.map(|step| format!("{step}\n")).collect()
}
