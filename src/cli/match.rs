//! `glasshouse match`

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::mpsc;
use std::thread;
use std::time::Instant;

use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use super::flags::GameFlags;
use super::printing::say;
use crate::cartridge::Cartridge;
use crate::cores::{self, Contest, Level, Played};
use crate::diagnostics::{Fault, terminal};
use crate::limits::STACK;

/// Of the normal distribution, for 95%.
const Z: f64 = 1.959_964;

#[derive(Args)]
#[command(
    after_help = "It prints one JSON object; progress goes to standard error. The same seed gives the same games.\n\n\
    Example:\n  glasshouse match robot-killer-arena --seats normal,easy --games 200"
)]
pub(super) struct Match {
    #[command(flatten)]
    game: GameFlags,
    /// The bots: random, easy, normal, hard, master or, in Evolution, baseline. They take it in turns to go first
    #[arg(long, value_name = "A,B[,...]", value_delimiter = ',', required = true)]
    seats: Vec<Level>,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 100)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=100_000_000))]
    games: u32,
    /// How many to play at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
}

#[derive(Default, Serialize)]
struct Report {
    games: u32,
    seats: Vec<String>,
    wins: Vec<u32>,
    draws: u32,
    /// Games that ended at the limit, whether drawn or won by the leader.
    out_of_rounds: u32,
    win_rates: Vec<f64>,
    intervals_95: Vec<[f64; 2]>,
    /// Of whoever went first, second and so on.
    wins_by_order: Vec<u32>,
    turns: Length,
    moves: Length,
    seconds: f64,
}

#[derive(Default, Serialize)]
struct Length {
    mean: f64,
    least: u32,
    most: u32,
    total: u64,
}

impl Match {
    pub(super) fn execute(self) -> Result<(), Fault> {
        let setup = self.game.choices.setup(0);
        let contest = cores::contest(&Cartridge::load(self.game.locate()?)?, &setup)?;
        let (start, seats) = (Instant::now(), Vec::from_iter(self.seats.iter().map(Level::to_string)));
        let mut report =
            Report { wins: vec![0; seats.len()], wins_by_order: vec![0; seats.len()], seats, ..Report::default() };
        let style =
            ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {msg}, {eta} left").map_err(Fault::new)?;
        let bar = ProgressBar::new(self.games.into()).with_style(style);
        let outcome = self.play_all(&contest, setup.seed, |number, played| {
            report.add(number, played);
            let is_a_tenth = report.games.is_multiple_of(self.games.div_ceil(10));
            if !bar.is_hidden() {
                bar.set_message(report.standings());
                bar.inc(1);
            } else if is_a_tenth || report.games == self.games {
                let _ = writeln!(io::stderr(), "{}/{} games, {}", report.games, self.games, report.standings());
            }
        });
        bar.finish_and_clear();
        outcome?;
        report.finish(start.elapsed().as_secs_f64());
        say(terminal::escape_json(&serde_json::to_string(&report).map_err(Fault::new)?));
        Ok(())
    }

    fn play_all(&self, contest: &Contest, seed: u64, mut take: impl FnMut(u32, &Played)) -> Result<(), Fault> {
        let jobs = self.jobs.map_or_else(|| thread::available_parallelism().map_or(1, NonZeroUsize::get), usize::from);
        let (next, (sender, results)) = (&AtomicU32::new(0), mpsc::channel());
        thread::scope(|scope| {
            for sender in std::iter::repeat_n(sender, jobs) {
                let play = move || {
                    let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
                    numbers.take_while(|&number| number < self.games).try_for_each(|number| {
                        let mut seats = self.seats.clone();
                        seats.rotate_left(number as usize % self.seats.len());
                        // Matches from neighbouring seeds share no game.
                        let played = contest(&seats, seed.rotate_left(32) ^ u64::from(number));
                        sender.send((number, played)).ok()
                    })
                };
                thread::Builder::new().stack_size(STACK).spawn_scoped(scope, play).map_err(Fault::new)?;
            }
            results.into_iter().try_for_each(|(number, played)| played.map(|played| take(number, &played)))
        })
    }
}

impl Report {
    fn add(&mut self, number: u32, played: &Played) {
        self.games += 1;
        self.out_of_rounds += u32::from(played.ran_out_of_rounds);
        match played.winner {
            Some(seat) => {
                self.wins_by_order[(seat + self.seats.len() - played.first) % self.seats.len()] += 1;
                self.wins[(seat + number as usize) % self.seats.len()] += 1;
            }
            None => self.draws += 1,
        }
        self.turns.add(played.turns, self.games);
        self.moves.add(played.moves, self.games);
    }

    fn standings(&self) -> String {
        Vec::from_iter(self.seats.iter().zip(&self.wins).map(|(seat, wins)| format!("{seat} {wins}"))).join(", ")
    }

    fn finish(&mut self, seconds: f64) {
        let games = f64::from(self.games);
        self.win_rates = self.wins.iter().map(|&wins| rounded(f64::from(wins) / games)).collect();
        self.intervals_95 = self.wins.iter().map(|&wins| wilson(wins.into(), games).map(rounded)).collect();
        self.seconds = rounded(seconds);
    }
}

impl Length {
    fn add(&mut self, length: u32, games: u32) {
        self.least = if games == 1 { length } else { self.least.min(length) };
        (self.most, self.total) = (self.most.max(length), self.total + u64::from(length));
        self.mean = rounded(self.total as f64 / f64::from(games));
    }
}

/// Wilson's score interval, which still means something when one side wins every game.
fn wilson(wins: f64, games: f64) -> [f64; 2] {
    let spread = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
    [-spread, spread].map(|spread| ((wins + Z * Z / 2.0 + spread) / (games + Z * Z)).clamp(0.0, 1.0))
}

fn rounded(number: f64) -> f64 {
    (number * 1000.0).round() / 1000.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_wilsons() {
        assert_eq!(wilson(81.0, 263.0).map(rounded), [0.255, 0.366]);
        assert_eq!(wilson(0.0, 20.0).map(rounded), [0.0, 0.161]);
    }
}
