//! A position file: a table to start from.

mod file;
mod supply;

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::Path;
use std::sync::Arc;

use toml::Spanned;

use self::file::{AnimalEntry, Number, PositionFile, Word};
use self::supply::{Supply, Wish};
use super::content::{Content, Edition};
use super::options::{NONE, TIME_TO_FLY};
use super::rules::{AnimalId, Held, Luck, MOST_DICE, MOST_IN_THE_BANK, Phase, Position, Refusal};
use super::traits::{Trait, Traits};
use crate::cores::tabletop::Dice;
use crate::diagnostics::{Fault, Findings};
use crate::formats::toml_file::{TomlFile, is_word};

const FORMAT: u32 = 1;
const LATEST_ROUND: u8 = 99;
const REST: &str = "rest";
const ONCE_A_ROUND: Traits = Traits::of(&[
    Trait::Carnivorous,
    Trait::Piracy,
    Trait::Mimicry,
    Trait::Intellect,
    Trait::InkCloud,
    Trait::Metamorphosis,
    Trait::SpecializationA,
    Trait::SpecializationB,
    Trait::Hibernation,
    Trait::Shell,
]);

pub(super) struct Sandbox {
    file: TomlFile,
    written: PositionFile,
}

impl Sandbox {
    pub(super) fn read(label: &str, text: &str) -> Result<Self, Fault> {
        let file = TomlFile { label: label.to_owned(), text: text.to_owned() };
        Ok(Self { written: Findings::first_fault(|findings| file.read(FORMAT, findings))?, file })
    }

    pub(super) fn seats(&self) -> usize {
        self.written.players.get_ref().len()
    }

    pub(super) fn deal(
        &self,
        content: &Arc<Content>,
        edition: Edition,
        seats: usize,
        seed: u64,
    ) -> Result<Position, Fault> {
        let players = &self.written.players;
        let has_time_to_fly =
            self.choice(&self.written.expansion, "expansion", &[(NONE, false), (TIME_TO_FLY, true)])?;
        let edition = Edition { has_time_to_fly: has_time_to_fly.unwrap_or(edition.has_time_to_fly), is_halved: false };
        content.check_the_seats(edition, self.seats()).map_err(|cause| self.file.fault(players, cause))?;
        if seats != self.seats() {
            let cause = format!("this position is for {} players, not {seats}", self.seats());
            return Err(self.file.fault(players, cause));
        }
        // Which card stands for a trait is known only once all have been asked for, so it is laid out twice.
        let mut dice = Dice::new(seed, 0);
        let mut supply = Supply::new(&self.file, content.deck(edition));
        self.lay_out(content, &mut supply)?;
        let mut rest = supply.grant(&mut dice)?;
        let mut position = self.lay_out(content, &mut supply)?;
        match &self.written.deck {
            Some(deck) if !deck.last().is_some_and(|last| is_word(last, REST)) => position.spare = rest,
            _ => position.deck.append(&mut rest),
        }
        position.deck.reverse();
        position.luck.seed = dice.seed();
        Ok(position)
    }

    /// Its deck holds only the cards that are named, top first.
    fn lay_out(&self, content: &Arc<Content>, supply: &mut Supply<'_>) -> Result<Position, Fault> {
        let mut position = self.bare_table(content)?;
        let written = &self.written;
        for (seat, player) in written.players.get_ref().iter().enumerate() {
            position.players[seat].is_out = player.out;
            for word in &player.hand {
                position.put_in_the_hand(seat, supply.take_named(word)?);
            }
            for word in &player.discards {
                position.players[seat].discards.push(supply.take_named(word)?);
            }
            for entry in &player.animals {
                let kinds = [("hidden", false), ("revealed", true)];
                let is_revealed = self.choice(&entry.get_ref().anglerfish, "state of an Anglerfish", &kinds)?;
                let wish = is_revealed.map_or(Wish::PlainAnimal, |_| Wish::Face(Trait::Anglerfish));
                let id = position.add_an_animal(seat, supply.take(wish, entry)?);
                position.herd.change(id, |animal| animal.is_revealed = is_revealed == Some(true));
                position.herd.recount(id);
            }
        }
        let entries = written.players.get_ref().iter().flat_map(|player| &player.animals);
        let animals = Vec::from_iter(position.herd.animals.iter().map(|animal| animal.id).zip(entries));
        for &(id, entry) in &animals {
            entry.get_ref().traits.iter().try_for_each(|word| self.attach(&mut position, id, word, supply))?;
        }
        animals.into_iter().try_for_each(|(id, entry)| self.feed(&mut position, id, entry))?;
        if let Some(shells) = &written.shells {
            for _ in 0..self.file.number(shells, "shells", 0..=u8::MAX)? {
                position.loose_shells.push(supply.take(Wish::Face(Trait::Shell), shells)?);
            }
        }
        let deck = written.deck.as_deref().unwrap_or_default();
        for (index, word) in deck.iter().enumerate() {
            if !is_word(word, REST) {
                position.deck.push(supply.take_named(word)?);
            } else if index + 1 < deck.len() {
                return Err(self.file.fault(word, format!("`{REST}` must come last")));
            }
        }
        Ok(position)
    }

    fn bare_table(&self, content: &Arc<Content>) -> Result<Position, Fault> {
        let (written, seats) = (&self.written, self.seats());
        if let Some(extra) = written.dice.get(MOST_DICE) {
            return Err(self.file.fault(extra, format!("at most {MOST_DICE} dice can be lined up")));
        }
        let coming = written.dice.iter().map(|die| self.file.number(die, "dice", 1..=6)).collect::<Result<_, _>>()?;
        let mut position = Position::empty(content, seats, Vec::new(), Luck { coming, ..Luck::default() });
        let phases =
            [("development", Phase::Development), ("feeding", Phase::Feeding), ("extinction", Phase::Extinction)];
        position.phase = self.choice(&written.phase, "phase", &phases)?.unwrap_or_default();
        let number = |value: &Option<Number>, key: &str, range: RangeInclusive<u8>, default: u8| {
            value.as_ref().map_or(Ok(default), |value| self.file.number(value, key, range))
        };
        let first = number(&written.first, "first", 1..=seats as u8, 1)?;
        position.first = usize::from(first - 1);
        position.turn = usize::from(number(&written.turn, "turn", 1..=seats as u8, first)? - 1);
        position.round = number(&written.round, "round", 1..=LATEST_ROUND, 1)?.into();
        position.bank = number(&written.bank, "bank", 0..=MOST_IN_THE_BANK, 0)?;
        if let Some(bank) = written.bank.as_ref().filter(|_| position.bank > 0 && position.phase == Phase::Development)
        {
            return Err(self.file.fault(bank, too_early("the bank is empty")));
        }
        if let Some(turn) = written.turn.as_ref().filter(|_| written.players.get_ref()[position.turn].out) {
            return Err(self.file.fault(turn, "it cannot be the turn of a player who is `out`"));
        }
        let name = Path::new(&self.file.label).file_stem().unwrap_or_default().to_string_lossy();
        position.origin = Some((name.into_owned(), written.about.clone()));
        Ok(position)
    }

    fn attach(&self, position: &mut Position, id: AnimalId, word: &Word, supply: &mut Supply<'_>) -> Result<(), Fault> {
        let (face, with) = match word.get_ref().parse().map_err(|cause| self.file.fault(word, cause))? {
            Held::Pair(face, partner) => (face, Some(partner)),
            Held::Single(face) => (face, None),
            Held::FullFatTissue => return Err(self.file.fault(word, "write `fat-tissue`, and `fat = 1` for its fat")),
        };
        position.herd.check_a_place(face, id, with).map_err(|refusal| match refusal {
            Refusal::SharedAlready(..) => self.file.fault(word, refusal).and("so write a pair on only one of the two"),
            Refusal::OnlyAnAnimal => self.file.fault(word, refusal).and("so write `anglerfish = \"hidden\"`"),
            _ => self.file.fault(word, refusal),
        })?;
        position.herd.attach(supply.take(Wish::Face(face), word)?, face, id, with);
        Ok(())
    }

    fn feed(&self, position: &mut Position, id: AnimalId, entry: &Spanned<AnimalEntry>) -> Result<(), Fault> {
        let (written, fault) = (entry.get_ref(), |cause: String| Err(self.file.fault(entry, cause)));
        let tally = position.herd.animal(id).map_err(Fault::new)?.tally;
        let count =
            |value: &Option<Number>, key: &str| value.as_ref().map_or(Ok(0), |it| self.file.number(it, key, 0..=99));
        let (red, blue, fat) =
            (count(&written.red, "red")?, count(&written.blue, "blue")?, count(&written.fat, "fat")?);
        let mut used = Traits::default();
        for word in &written.used {
            match word.get_ref().parse().map_err(|cause| self.file.fault(word, cause))? {
                face if !tally.traits.has(face) => return Err(self.file.fault(word, Refusal::Lacks(id, face))),
                face if !ONCE_A_ROUND.has(face) => {
                    return Err(self.file.fault(word, format!("{face} is never used up")));
                }
                face => used.add(face),
            }
        }
        let is_asleep = used.has(Trait::Hibernation);
        if position.phase == Phase::Development && (red + blue > 0 || written.poisoned || !used.is_empty()) {
            return fault(too_early(format!("{id} has not eaten or used a trait")));
        } else if red + blue > tally.need {
            return fault(format!("{id} needs {} food, so it cannot hold {}", tally.need, red + blue));
        } else if fat > tally.fat_tissues {
            return fault(format!("{id} has {} Fat Tissue, so it cannot hold {fat} fat", tally.fat_tissues));
        } else if is_asleep && written.slept {
            return fault(format!("{id} cannot hibernate in two rounds running"));
        } else if is_asleep && self.written.deck.as_ref().is_some_and(Vec::is_empty) {
            return fault(Refusal::NoSleepInTheLastRound.to_string());
        }
        position.herd.change(id, |animal| {
            (animal.red, animal.blue, animal.fat, animal.used) = (red, blue, fat, used);
            (animal.is_asleep, animal.is_poisoned, animal.slept_last_round) =
                (is_asleep, written.poisoned, written.slept);
        });
        Ok(())
    }

    fn choice<T: Copy>(&self, word: &Option<Word>, what: &str, known: &[(&str, T)]) -> Result<Option<T>, Fault> {
        word.as_ref().map(|word| self.file.choice(word, what, known)).transpose()
    }
}

fn too_early(fact: impl Display) -> String {
    format!("during development {fact}; write `phase = \"feeding\"`")
}
