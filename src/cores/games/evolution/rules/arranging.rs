//! Setting the sandbox up on screen. Each edit is a move, and keeps the table a possible one.

use std::mem;

use super::{
    AnimalId, Card, Edit, Event, MOST_DICE, MOST_IN_THE_BANK, Phase, Position, Refusal, Resolver, Token, Trait,
};
use crate::cores::games::evolution::card;

impl Position {
    /// Of the whole game's cards, sorted.
    pub(crate) fn kinds_of_card(&self) -> Vec<Card> {
        let mut cards = Vec::from_iter(self.every_card());
        cards.sort_unstable();
        cards.dedup();
        cards
    }

    pub(crate) fn faces_in_the_game(&self) -> Vec<Trait> {
        let kinds = self.kinds_of_card();
        Vec::from_iter(Trait::all().filter(|&face| kinds.iter().any(|card| card.has(face))))
    }

    /// Legal or not.
    pub(crate) fn edits(&self) -> Vec<Edit> {
        let (kinds, faces) = (self.kinds_of_card(), self.faces_in_the_game());
        let mut edits = vec![Edit::Begin, Edit::SwitchThePhase, Edit::LastRound, Edit::ClearTheDice];
        edits.extend([true, false].map(|is_more| Edit::Bank { is_more }));
        edits.extend((1..=6).map(Edit::Die).chain(kinds.iter().map(|&card| Edit::Stack(card))));
        for (seat, player) in self.players.iter().enumerate() {
            edits.extend([false, true].map(|is_an_anglerfish| Edit::AddAnimal { seat, is_an_anglerfish }));
            edits.extend(kinds.iter().map(|&card| Edit::Give(seat, card)));
            edits.extend(card::kinds(&player.hand).map(|card| Edit::Take(seat, card)).chain([Edit::Lead(seat)]));
        }
        for animal in &self.herd.animals {
            let on = animal.id;
            edits.extend(self.herd.cards_on(animal).map(|held| Edit::RemoveTrait(on, held)));
            edits.push(Edit::RemoveAnimal(on));
            for token in Token::ALL {
                edits.extend([true, false].map(|is_more| Edit::Food { on, token, is_more }));
            }
            for &face in &faces {
                let kin = self.herd.animals_of(on.seat()).iter().map(|other| other.id);
                let partners = kin.filter(|&other| face.is_a_pair() && (face == Trait::Symbiosis || other > on));
                edits.extend(partners.map(Some).chain([None]).map(|with| Edit::AddTrait { face, on, with }));
            }
        }
        edits
    }

    pub(super) fn check_an_edit(&self, edit: Edit) -> Result<(), Refusal> {
        let Phase::Arranging { begins_in_feeding, stacked } = self.phase else { return Err(Refusal::Over) };
        let need = |holds: bool, refusal: Refusal| if holds { Ok(()) } else { Err(refusal) };
        let unused = || self.deck.iter().rev().skip(stacked.into()).chain(&self.spare);
        let is_left = |fits: &dyn Fn(Card) -> bool| need(unused().any(|&card| fits(card)), Refusal::NoneLeft);
        match edit {
            Edit::AddAnimal { seat, .. } | Edit::Give(seat, _) | Edit::Take(seat, _) | Edit::Lead(seat)
                if seat >= self.players.len() =>
            {
                Err(Refusal::NoRoom)
            }
            Edit::AddAnimal { is_an_anglerfish, .. } => is_left(&|card| (card == Card::ANGLERFISH) == is_an_anglerfish),
            Edit::RemoveAnimal(id) => self.herd.animal(id).map(drop),
            Edit::AddTrait { face, on, with } => {
                self.herd.check_a_place(face, on, with).and_then(|()| is_left(&|card| card.has(face)))
            }
            Edit::RemoveTrait(id, held) => self.herd.check_it_holds(self.herd.animal(id)?, held),
            Edit::Food { token: Token::Red | Token::Blue, .. } | Edit::Bank { .. } if !begins_in_feeding => {
                Err(Refusal::OnlyInFeeding)
            }
            Edit::Food { on, token, is_more } => match (self.herd.animal(on)?, token, is_more) {
                (animal, Token::Fat, true) => need(animal.has_room_for_fat(), Refusal::NoRoom),
                (animal, _, true) => need(animal.shortfall() > 0, Refusal::Fed(on)),
                (animal, _, false) => need(*token.on(&mut animal.clone()) > 0, Refusal::NothingToRemove),
            },
            Edit::Give(_, wanted) | Edit::Stack(wanted) => is_left(&|card| card == wanted),
            Edit::Take(seat, card) => need(self.players[seat].hand.contains(&card), Refusal::NothingToRemove),
            Edit::Bank { is_more: true } => need(self.bank < MOST_IN_THE_BANK, Refusal::NoRoom),
            Edit::Bank { is_more: false } => need(self.bank > 0, Refusal::EmptyBank),
            Edit::Die(die) => need((1..=6).contains(&die) && self.luck.coming.len() < MOST_DICE, Refusal::NoRoom),
            Edit::ClearTheDice => need(!self.luck.coming.is_empty(), Refusal::NothingToRemove),
            Edit::Lead(_) | Edit::LastRound | Edit::SwitchThePhase | Edit::Begin => Ok(()),
        }
    }
}

fn nudge(count: &mut u8, is_more: bool) {
    *count = if is_more { *count + 1 } else { *count - 1 };
}

impl Resolver<'_> {
    pub(super) fn edit(&mut self, edit: Edit) {
        let Phase::Arranging { begins_in_feeding, stacked } = self.position.phase else { return };
        match edit {
            Edit::AddAnimal { seat, is_an_anglerfish } => {
                let card = self.take_unused(stacked, |card| (card == Card::ANGLERFISH) == is_an_anglerfish);
                card.into_iter().for_each(|card| _ = self.position.add_an_animal(seat, card));
            }
            Edit::RemoveAnimal(id) => self.put_an_animal_back(id),
            Edit::AddTrait { face, on, with } => {
                let card = self.take_unused(stacked, |card| card.has(face));
                card.into_iter().for_each(|card| self.position.herd.attach(card, face, on, with));
            }
            Edit::RemoveTrait(id, held) => {
                self.position.herd.detach(id, held).into_iter().for_each(|card| self.put_back(card))
            }
            Edit::Food { on, token, is_more } => {
                self.position.herd.change(on, |animal| nudge(token.on(animal), is_more))
            }
            Edit::Give(seat, wanted) => {
                let card = self.take_unused(stacked, |card| card == wanted);
                card.into_iter().for_each(|card| self.position.put_in_the_hand(seat, card));
            }
            Edit::Take(seat, card) => {
                self.position.take_from_the_hand(seat, card);
                self.put_back(card);
            }
            Edit::Lead(seat) => (self.position.first, self.position.turn) = (seat, seat),
            Edit::Bank { is_more } => nudge(&mut self.position.bank, is_more),
            Edit::Stack(wanted) => {
                let card = self.take_unused(stacked, |card| card == wanted);
                let under = self.position.deck.len().saturating_sub(stacked.into());
                self.position.deck.splice(under..under, card);
                self.position.phase = Phase::Arranging { begins_in_feeding, stacked: stacked.saturating_add(1) };
            }
            Edit::LastRound => {
                match self.position.deck.is_empty() {
                    true => self.position.deck.append(&mut self.position.spare),
                    false => self.position.spare.append(&mut self.position.deck),
                }
                self.position.phase = Phase::Arranging { begins_in_feeding, stacked: 0 };
            }
            Edit::Die(die) => self.position.luck.coming.push(die),
            Edit::ClearTheDice => self.position.luck.coming.clear(),
            Edit::SwitchThePhase => {
                self.position.herd.animals.iter_mut().for_each(|animal| (animal.red, animal.blue) = (0, 0));
                (self.position.bank, self.position.phase) =
                    (0, Phase::Arranging { begins_in_feeding: !begins_in_feeding, stacked });
            }
            Edit::Begin => self.position.phase = if begins_in_feeding { Phase::Feeding } else { Phase::Development },
        }
        self.tell(Event::Edited(edit));
        if edit == Edit::Begin {
            self.open();
        }
    }

    /// Of those that fit, one of the commonest kind, so that rare traits last.
    fn take_unused(&mut self, stacked: u8, fits: impl Fn(Card) -> bool) -> Option<Card> {
        let unstacked = self.position.deck.len().saturating_sub(stacked.into());
        let unused = || self.position.spare.iter().chain(&self.position.deck[..unstacked]).copied();
        let rarest_face = |card: Card| card.faces().map(|face| unused().filter(|it| it.has(face)).count()).min();
        let card = unused().filter(|&card| fits(card)).max_by_key(|&card| (rarest_face(card), card))?;
        let pile = if self.position.spare.contains(&card) { &mut self.position.spare } else { &mut self.position.deck };
        pile.iter().position(|&other| other == card).map(|index| pile.remove(index))
    }

    fn put_back(&mut self, card: Card) {
        if self.position.spare.is_empty() { self.position.deck.insert(0, card) } else { self.position.spare.push(card) }
    }

    /// The younger animals take over the names, as they would in a file.
    fn put_an_animal_back(&mut self, id: AnimalId) {
        self.bury(id);
        let mut cards = mem::take(&mut self.position.players[id.seat()].discards);
        cards.append(&mut self.position.loose_shells);
        cards.into_iter().for_each(|card| self.put_back(card));
        let ends = self.position.herd.links.iter_mut().flat_map(|link| [&mut link.from, &mut link.to]);
        let names = self.position.herd.animals.iter_mut().map(|animal| &mut animal.id).chain(ends);
        names.filter(|name| name.seat() == id.seat() && **name > id).for_each(|name| name.number -= 1);
        self.position.players[id.seat()].animals_made -= 1;
    }
}
