//! The first phase: playing cards as animals and traits.

use super::{AnimalId, Card, Event, Move, Player, Position, Refusal, Resolver, Trait};
use crate::cores::games::evolution::card;

impl Player {
    pub(super) fn check_the_hand(&self, card: Card) -> Result<(), Refusal> {
        if self.hand.contains(&card) { Ok(()) } else { Err(Refusal::NotInHand(card)) }
    }
}

impl Position {
    pub(super) fn list_plays(&self, moves: &mut Vec<Move>) {
        let own = self.herd.animals_of(self.turn);
        for card in card::kinds(&self.players[self.turn].hand) {
            moves.push(Move::Animal(card));
            for face in [Some(card.first), card.second] {
                let Some(face) = face else { break };
                let hosts = if face.goes_on_a_rival() { &self.herd.animals[..] } else { own };
                for host in hosts.iter().filter(|host| self.check_the_owner(face, host.id).is_ok()) {
                    let play = |with: Option<AnimalId>| Move::Play { card, face, on: host.id, with };
                    if !face.is_a_pair() {
                        if host.check_room_for(face).is_ok() {
                            moves.push(play(None));
                        }
                        continue;
                    }
                    let kin = hosts.iter().filter(|other| other.id.seat() == host.id.seat() && other.id != host.id);
                    let partners = kin.filter(|other| face == Trait::Symbiosis || other.id > host.id);
                    let free = partners.filter(|other| self.herd.check_a_pair(face, host, other).is_ok());
                    moves.extend(free.map(|other| play(Some(other.id))));
                }
            }
        }
        moves.push(Move::Pass);
    }

    pub(crate) fn check_the_owner(&self, face: Trait, on: AnimalId) -> Result<(), Refusal> {
        match (face.goes_on_a_rival(), on.seat() == self.turn) {
            (true, true) => Err(Refusal::OnlyOnARival(face)),
            (false, false) => Err(Refusal::NotYours(on)),
            _ => Ok(()),
        }
    }

    pub(super) fn check_a_play(
        &self,
        card: Card,
        face: Trait,
        on: AnimalId,
        with: Option<AnimalId>,
    ) -> Result<(), Refusal> {
        self.players[self.turn].check_the_hand(card)?;
        if !card.has(face) {
            return Err(Refusal::NotOnTheCard(face));
        }
        self.herd.animal(on)?;
        self.check_the_owner(face, on)?;
        self.herd.check_a_place(face, on, with)
    }

    pub(super) fn take_from_the_hand(&mut self, seat: usize, card: Card) {
        let hand = &mut self.players[seat].hand;
        hand.iter().position(|&held| held == card).into_iter().for_each(|index| _ = hand.remove(index));
    }

    pub(crate) fn put_in_the_hand(&mut self, seat: usize, card: Card) {
        let hand = &mut self.players[seat].hand;
        hand.insert(hand.partition_point(|&held| held < card), card);
    }
}

impl Resolver<'_> {
    pub(super) fn make_an_animal(&mut self, card: Card) {
        self.position.take_from_the_hand(self.position.turn, card);
        let id = self.position.add_an_animal(self.position.turn, card);
        self.tell(Event::Makes(id));
        self.next_turn();
    }

    pub(super) fn play_a_trait(&mut self, card: Card, face: Trait, on: AnimalId, with: Option<AnimalId>) {
        self.position.take_from_the_hand(self.position.turn, card);
        self.position.herd.attach(card, face, on, with);
        self.tell(Event::Plays { seat: self.position.turn, face, on, with });
        self.next_turn();
    }
}
