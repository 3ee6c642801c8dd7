//! The course of a round: turns, the bank's dice, extinction, the deal and the score.

use serde::Serialize;

use super::{Animal, AnimalId, Event, Herd, Phase, Position, Resolver, Trait, Traits};
use crate::cores::tabletop::MOST_SEATS;

const NEW_HAND: usize = 6;
const POINTS_OF_AN_ANIMAL: u32 = 2;

#[derive(Clone, Copy, Default, Serialize)]
pub(crate) struct Points {
    pub(crate) animals: u32,
    pub(crate) traits: u32,
    pub(crate) food: u32,
}

impl Points {
    pub(crate) fn total(self) -> u32 {
        self.animals + self.traits + self.food
    }
}

impl Position {
    pub(crate) fn deal_the_first_hands(&mut self) {
        Resolver { position: self, listener: &mut |_, _| {} }.deal([NEW_HAND; MOST_SEATS]);
    }

    /// How many dice fill the bank, and what is added to them.
    pub(crate) fn dice_of_the_bank(&self) -> (usize, u8) {
        match self.players.len() {
            2 => (1, 2),
            3 => (2, 0),
            4 => (2, 2),
            5 => (3, 2),
            _ => (3, 4),
        }
    }

    /// The greater one wins.
    pub(crate) fn standing(&self, seat: usize) -> (u32, usize) {
        (self.herd.points(seat).total(), self.players[seat].discards.len())
    }
}

impl Animal {
    fn wake_to_a_new_round(&mut self) {
        self.slept_last_round = self.used.has(Trait::Hibernation);
        (self.red, self.blue, self.is_asleep, self.was_fed) = (0, 0, false, false);
        (self.used, self.ignoring) = (Traits::default(), None);
    }
}

impl Herd {
    /// As if every animal survived.
    pub(crate) fn points(&self, seat: usize) -> Points {
        let mut points = Points::default();
        for animal in self.animals_of(seat) {
            points.animals += POINTS_OF_AN_ANIMAL;
            points.traits += u32::from(animal.tally.trait_cards);
            points.food += u32::from(animal.tally.need - 1);
        }
        // Both of its animals have counted a pair card.
        points.traits -= self.links.iter().filter(|link| link.from.seat() == seat).count() as u32;
        points
    }
}

impl Resolver<'_> {
    /// Starts play from the position as it lies.
    pub(super) fn open(&mut self) {
        self.position.turns = self.position.turns.saturating_add(1);
        self.position.herd.animals.iter_mut().for_each(|animal| animal.was_fed = animal.is_fed());
        if self.position.phase == Phase::Development {
            self.tell(Event::RoundBegins);
        }
        if self.position.players[self.position.turn].is_out && self.position.phase != Phase::Extinction {
            self.next_turn();
        }
    }

    pub(super) fn pass(&mut self) {
        self.position.players[self.position.turn].is_out = true;
        self.tell(Event::Passes { seat: self.position.turn });
        self.next_turn();
    }

    pub(super) fn next_turn(&mut self) {
        (self.position.turns, self.position.actions, self.position.has_taken_the_main_action) =
            (self.position.turns.saturating_add(1), 0, false);
        self.position.herd.links.iter_mut().for_each(|link| link.has_fired = false);
        self.position.herd.animals.iter_mut().for_each(|animal| animal.tried = Traits::default());
        match self.position.clockwise(self.position.turn + 1).find(|&seat| !self.position.players[seat].is_out) {
            Some(seat) => self.position.turn = seat,
            None if self.position.phase == Phase::Development => self.roll_for_the_bank(),
            None => self.enter(Phase::Extinction),
        }
    }

    fn enter(&mut self, phase: Phase) {
        (self.position.phase, self.position.turn) = (phase, self.position.first);
        self.position.players.iter_mut().for_each(|player| player.is_out = false);
    }

    fn roll_for_the_bank(&mut self) {
        let (count, bonus) = self.position.dice_of_the_bank();
        let dice = std::array::from_fn(|index| if index < count { self.position.luck.roll() } else { 0 });
        self.position.bank = dice.iter().sum::<u8>() + bonus;
        self.enter(Phase::Feeding);
        self.tell(Event::BankIsRolled { dice, bonus });
    }

    pub(super) fn end_the_round(&mut self) {
        self.tell(Event::ExtinctionBegins);
        // They die together, so that the loss of a Trematode saves nobody.
        let doomed = self.position.herd.animals.iter().filter(|animal| animal.is_poisoned || !animal.is_fed());
        for (animal, of_poison) in Vec::from_iter(doomed.map(|animal| (animal.id, animal.is_poisoned))) {
            self.tell(Event::Dies { animal, of_poison });
            self.bury(animal);
        }
        if self.position.deck.is_empty() {
            return self.enter(Phase::Over);
        }
        let mut owed = [0; MOST_SEATS];
        for (seat, player) in self.position.players.iter().enumerate() {
            let survivors = self.position.herd.animals_of(seat).len();
            owed[seat] = if survivors == 0 && player.hand.is_empty() { NEW_HAND } else { 1 + survivors };
        }
        self.deal(owed);
        self.position.herd.animals.iter_mut().for_each(Animal::wake_to_a_new_round);
        (self.position.bank, self.position.round) = (0, self.position.round.saturating_add(1));
        self.position.first = (self.position.first + 1) % self.position.players.len();
        self.enter(Phase::Development);
        self.tell(Event::RoundBegins);
    }

    /// One card at a time goes round, but each player is handed their share at once.
    fn deal(&mut self, owed: [usize; MOST_SEATS]) {
        let laps = 0..owed.into_iter().max().unwrap_or(0);
        let order =
            laps.flat_map(|lap| self.position.clockwise(self.position.first).filter(move |&seat| lap < owed[seat]));
        let dealt = Vec::from_iter(order.zip(self.position.deck.iter().rev().copied()));
        self.position.deck.truncate(self.position.deck.len() - dealt.len());
        for seat in self.position.clockwise(self.position.first) {
            let before = self.position.players[seat].hand.len();
            let share = dealt.iter().filter(|&&(to, _)| to == seat);
            share.for_each(|&(_, card)| self.position.put_in_the_hand(seat, card));
            self.tell(Event::Draws { seat, cards: self.position.players[seat].hand.len() - before });
        }
    }

    /// Its cards go to its owner's discards, but for a Shell.
    pub(super) fn bury(&mut self, id: AnimalId) {
        let Some(index) = self.position.herd.animals.iter().position(|animal| animal.id == id) else { return };
        let (animal, discards) =
            (self.position.herd.animals.remove(index), &mut self.position.players[id.seat()].discards);
        discards.push(animal.card);
        for (face, card) in animal.cards {
            if face == Trait::Shell { self.position.loose_shells.push(card) } else { discards.push(card) }
        }
        while let Some(index) = self.position.herd.links.iter().position(|link| link.partner_of(id).is_some()) {
            let link = self.position.herd.links.remove(index);
            self.position.players[id.seat()].discards.push(link.card);
            link.partner_of(id).into_iter().for_each(|partner| self.position.herd.recount(partner));
        }
    }
}
