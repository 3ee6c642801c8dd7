//! For `check`: plays games of random moves, and holds the script to the laws that the kit relies on.

use std::collections::BTreeSet;

use super::Scripted;
use super::bots::measure;
use super::interpreter::effort;
use super::moves::Move;
use super::position::Position;
use super::{hiding, layout, leaks};
use crate::cores::tabletop::settings::set_option;
use crate::cores::tabletop::table::new_seed;
use crate::cores::tabletop::{Dice, Game, Rules};
use crate::diagnostics::{Fault, Findings};
use crate::machine::{Options, Random, World};

const GAMES: u64 = 200;
/// No game is begun after so many of the script's steps, once each set-up has had one.
const STEPS: u64 = 3_000_000;
/// After so many in one game, only its moves are looked at.
const STEPS_TO_LOOK_AT_A_GAME: u64 = 1_000_000;
/// After so many in all, the games stop where they are.
const MOST_STEPS: u64 = 60_000_000;
const HABITS: [Option<Habit>; 5] = [None, Some(Habit::Last), Some(Habit::First), None, None];
const MOVES_BY_HABIT: usize = 150;
const OTHER_MOVES_TO_TRY: usize = 3;
const MOVES_TO_QUOTE: usize = 60;

/// Chance seldom does one thing over and over, such as drawing until the deck is empty.
#[derive(Clone, Copy)]
enum Habit {
    First,
    Last,
}

/// One game, and how an author can play it again.
struct Trial<'a> {
    game: &'a Scripted,
    /// As `run` takes them.
    flags: String,
    moves: Vec<Move>,
    dice: Dice,
    /// One position in so many is shown. That takes far longer than a move, so later games show fewer.
    stride: usize,
    /// Whether the players make the first, or the last, of their moves for as long as they can bear to.
    habit: Option<Habit>,
    /// Why a bot could not go on from a guess, the first time that it could not.
    doubt: Option<Fault>,
    /// The first words that were too long for their place.
    cut: Option<String>,
    /// The first hidden card that was not in the list given to `hide`.
    stray: Option<String>,
    /// The seats that have moved.
    movers: BTreeSet<usize>,
}

pub(super) fn by_playing(game: &Scripted, defaults: &Options, findings: &mut Findings) {
    let changes = game.options.iter().flat_map(|it| it.values_to_try().map(|value| Some((&it.name, value))));
    let changes = Vec::from_iter([None].into_iter().chain(changes));
    let (start, counts, mut doubt) = (effort(), Vec::from_iter(game.seats.clone()), None);
    let (mut is_one_sided, mut cut, mut stray) = (true, None, None);
    for seed in 0..GAMES {
        let (spent, turn) = (effort() - start, seed as usize);
        if spent > MOST_STEPS || spent > STEPS && turn >= changes.len().max(counts.len()).max(HABITS.len()) {
            break;
        }
        // The counts slip by one each time round, so that they meet every option.
        let (seats, mut options) =
            (counts[(turn + turn / (changes.len() * counts.len())) % counts.len()], defaults.clone());
        let mut flags = format!("--seed {seed} --set seats={}", vec!["human"; seats].join(","));
        if let Some((option, value)) = &changes[turn % changes.len()] {
            set_option(&mut options, option, value);
            flags = format!("{flags} --set {option}={value}");
        }
        let mut trial = Trial {
            game,
            flags,
            moves: Vec::new(),
            dice: Dice::new(seed, 0),
            stride: 1 + turn,
            habit: HABITS[turn % HABITS.len()],
            doubt: None,
            cut: None,
            stray: None,
            movers: BTreeSet::new(),
        };
        let mut world = World::default();
        world.random = Random::seeded(seed);
        let played = game.deal(&options, seats, new_seed(&mut world)).and_then(|it| trial.play(it, start + MOST_STEPS));
        match played {
            Ok(true) => {
                is_one_sided &= trial.movers.len() == 1 && trial.moves.len() > 2 * seats;
                (doubt, cut, stray) = (doubt.or(trial.doubt), cut.or(trial.cut), stray.or(trial.stray));
            }
            Ok(false) => {
                is_one_sided = false;
                let cause = "its moves take so many steps that not every game of random moves was played to its end";
                findings.warn(|| Fault::in_file(&game.script.file.label, cause));
            }
            Err(fault) => return findings.fault(trial.explain(&fault)),
        }
    }
    let file = &game.script.file;
    if is_one_sided {
        findings.warn(|| file.fault_in("apply", "only one seat ever moved; does it set `this.turn` to the next?"));
    }
    cut.into_iter()
        .for_each(|cut| findings.warn(|| file.fault_in("show", &format!("`{cut:.80}` is too long for its place"))));
    if let Some(card) = stray {
        let cause = format!("`{card:.80}` is hidden, but is not in the list given to `hide`, so no bot can guess it");
        findings.warn(|| file.fault_in("view", &cause));
    }
    let consequence = "this was in a game that a bot imagined from `view`, so the bots will play badly; \
                       is each secret hidden by `hide`, with the cards that it can really be?";
    doubt.into_iter().for_each(|doubt| findings.warn(|| doubt.and(consequence)));
}

impl Trial<'_> {
    fn explain(&self, fault: &Fault) -> Fault {
        let (flags, count) = (&self.flags, self.moves.len());
        let moves = Vec::from_iter(self.moves.iter().map(|chosen| format!("`{chosen}`")));
        fault.and(match count {
            0 => format!("this was before the first move, with {flags}"),
            1..=MOVES_TO_QUOTE => format!("with {flags}, it follows these moves: {}", moves.join(", ")),
            _ => format!("with {flags}, it follows {count} moves, which end {}", moves[count - 5..].join(", ")),
        })
    }

    fn choose(&mut self, mut legal: Vec<Move>) -> Option<Move> {
        match self.habit.filter(|_| self.moves.len() < MOVES_BY_HABIT) {
            Some(Habit::First) => legal.into_iter().next(),
            Some(Habit::Last) => legal.pop(),
            None => self.dice.one_of(&legal),
        }
    }

    fn breach(&self, function: &str, law: &str) -> Fault {
        self.game.script.file.fault_in(function, law)
    }

    /// Says whether the game ended before that much [`effort`].
    fn play(&mut self, mut position: Position, until: u64) -> Result<bool, Fault> {
        let (start, mut frames) = (effort(), Vec::new());
        position.begin(&mut |then, _| frames.push(then.clone()));
        loop {
            position.check_for_a_fault()?;
            let is_due = self.dice.below(self.stride) == 0 && effort() - start < STEPS_TO_LOOK_AT_A_GAME;
            let is_looked_at = is_due || position.outcome().is_some();
            frames.dedup_by(|one, other| one.record.state == other.record.state);
            for then in frames.drain(..).filter(|then| is_looked_at && then.record.state != position.record.state) {
                self.look_at(&then)?;
            }
            if is_looked_at {
                self.look_at(&position)?;
                self.try_other_moves(&position)?;
            }
            let Some(chosen) = self.choose(position.moves()) else { return Ok(true) };
            if effort() > until {
                return Ok(false);
            }
            if is_looked_at && position.script.file.text.contains("shuffle") {
                leaks::forbid(&position, position.legal.iter().find(|legal| legal.name == chosen))?;
            }
            self.movers.insert(position.to_move());
            let _ = position.apply(&chosen, &mut |then, _| frames.push(then.clone()));
            self.moves.extend(position.fault.is_none().then_some(chosen));
        }
    }

    /// Every seat's view can be made and shown, and the views agree.
    fn look_at(&mut self, position: &Position) -> Result<(), Fault> {
        let public = position.seen_by(None);
        public.check_for_a_fault().map_err(|fault| fault.and("this was for an onlooker, whose seat is `()`"))?;
        // With nothing of their own, the seats all see what an onlooker does.
        for seat in (0..position.seats()).filter(|&seat| position.has_hands() || seat == position.to_move()) {
            let view = position.seen_by(Some(seat));
            view.check_for_a_fault().map_err(|fault| fault.and(format_args!("this was in the view of seat {seat}")))?;
            self.cut = self.cut.take().or_else(|| layout::words_that_are_cut(view.scene().ok()?).map(str::to_owned));
            let [real, seen] = [position, &view].map(|it| BTreeSet::from_iter(it.moves()));
            if let Some(odd) = real.symmetric_difference(&seen).next().filter(|_| seat == position.to_move()) {
                let law =
                    format!("whether `{odd}` is a move depends on what `view` hides from seat {seat}, who must choose");
                return Err(self.breach("moves", &law));
            }
            let twice = view.seen_by(None);
            if let Some(fault) = twice.fault {
                return Err(
                    fault.and("`view` is also run on what it has hidden already, so it must be ready for \"?\"")
                );
            }
            if position.has_secret_hands() && twice.record != public.record {
                let law = format!("it lets an onlooker, whose seat is `()`, see something that seat {seat} cannot");
                return Err(self.breach("view", &law));
            }
        }
        Ok(())
    }

    /// Moves that this game does not make must work too, and so must a bot's guess.
    fn try_other_moves(&mut self, position: &Position) -> Result<(), Fault> {
        let (legal, script) = (position.moves(), &position.script);
        script.run(&position.record, |session| Position::numbers(measure(position), session, position.seats()))?;
        self.stray = self.stray.take().or(script.run(&position.record, hiding::stray_card)?);
        let attempt = |position: &Position, chosen: Option<Move>| {
            let mut position = position.clone();
            chosen.into_iter().for_each(|chosen| _ = position.play(&chosen));
            position.fault.map_or(Ok(()), Err)
        };
        (0..OTHER_MOVES_TO_TRY.min(legal.len())).try_for_each(|_| attempt(position, self.dice.one_of(&legal)))?;
        if position.has_secret_hands() && !legal.is_empty() && self.doubt.is_none() {
            let mut guess = position.clone();
            guess.reshuffle(Some(position.to_move()), &mut self.dice);
            let after = self.dice.one_of(&guess.moves());
            self.doubt = attempt(&guess, after).err();
        }
        Ok(())
    }
}
