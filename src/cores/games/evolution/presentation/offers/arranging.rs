//! Arranging the sandbox: each thing on the table opens the edits that it allows.

use super::development::pair;
use super::{BANK, Choosing, DECK, Does, Offers, PASS, Picture, Subject, layout, looks, words};
use crate::cores::games::evolution::card;
use crate::cores::games::evolution::rules::{AnimalId, Card, Edit, Move, Phase, Token, Trait};
use crate::cores::tabletop::Cell;
use crate::language::{Argument, Message, message};

const MOST_ROLLS_LISTED: usize = 30;

#[derive(Clone, Copy)]
pub(crate) enum Menu {
    NewAnimal(usize),
    Animal(AnimalId),
    NewTrait(AnimalId),
    OldTrait(AnimalId),
    Food(AnimalId),
    Seat(usize),
    NewCard(usize),
    OldCard(usize),
    Bank,
    Dice,
    Deck,
    NextCard,
}

fn open(menu: Menu) -> Does {
    Does::Open(Choosing::Edit(menu))
}

fn once(edit: Edit) -> Does {
    Does::Play(Move::Edit(edit))
}

fn again(edit: Edit, keeps: usize) -> Does {
    Does::Repeat(Move::Edit(edit), keeps)
}

impl Offers<'_> {
    pub(super) fn things_to_edit(&mut self) {
        let (position, change) = (self.position, || message!("set-up-change"));
        let has_anglerfish = position.kinds_of_card().contains(&Card::ANGLERFISH);
        for seat in position.clockwise(0) {
            let (name, plain) = (position.name(seat), once(Edit::AddAnimal { seat, is_an_anglerfish: false }));
            let (verb, about) = (message!("sandbox-add-an-animal"), message!("sandbox-add-an-animal-about", name));
            let does = if has_anglerfish { open(Menu::NewAnimal(seat)) } else { plain };
            self.offer(layout::vacant_pen(position, seat), verb, does, about);
            let about = message!("sandbox-seat-about", name, about = words::about_a_seat(position, seat));
            self.offer(Cell::new("seat", 0, seat), change(), open(Menu::Seat(seat)), about);
        }
        for animal in &position.herd.animals {
            self.pen(animal, change(), open(Menu::Animal(animal.id)), None).is_lit = false;
        }
        self.offer(BANK, change(), open(Menu::Bank), message!("sandbox-bank-about"));
        self.offer(DECK, change(), open(Menu::Deck), message!("sandbox-deck-about")).about(Subject::Deck);
        let is_feeding = matches!(position.phase, Phase::Arranging { begins_in_feeding: true, .. });
        self.offer(PASS, message!("sandbox-begin"), once(Edit::Begin), message!("sandbox-begin-about", is_feeding));
    }

    pub(super) fn edits(&mut self, menu: Menu) {
        let (position, herd) = (self.position, &self.position.herd);
        let Phase::Arranging { begins_in_feeding: is_feeding, stacked } = position.phase else { return };
        let mut tile = |icon: &'static str, does: Does, name: Message, about: Message| {
            self.tile(Picture::Icon(icon), name, does, about);
        };
        match menu {
            Menu::NewAnimal(seat) => {
                let add = |is_an_anglerfish: bool| once(Edit::AddAnimal { seat, is_an_anglerfish });
                tile("animal", add(false), message!("sandbox-animal"), message!("sandbox-animal-about"));
                let fish = Trait::Anglerfish;
                self.tile(Picture::Trait(fish), fish.name(), add(true), message!("sandbox-anglerfish-about"));
            }
            Menu::Animal(id) => {
                let (name, about) = (message!("sandbox-add-a-trait"), message!("sandbox-add-a-trait-about"));
                tile("plus", open(Menu::NewTrait(id)), name, about);
                if herd.animal(id).is_ok_and(|animal| herd.cards_on(animal).next().is_some()) {
                    let (name, about) = (message!("sandbox-take-a-trait"), message!("sandbox-take-a-trait-about"));
                    let note = Some(message!("sandbox-take-a-trait-note"));
                    self.tile(Picture::Icon("minus"), name, open(Menu::OldTrait(id)), about).note(note);
                }
                let (name, about) = (message!("sandbox-food"), message!("sandbox-food-about"));
                self.tile(Picture::Icon("red"), name, open(Menu::Food(id)), about);
                let (name, about) = (message!("sandbox-remove"), message!("sandbox-remove-about"));
                self.tile(Picture::Icon("bin"), name, once(Edit::RemoveAnimal(id)), about);
                self.tile_to_read(Subject::Animal(id));
            }
            Menu::NewTrait(on) => {
                for face in words::faces_by_name(position).filter(|&face| face != Trait::Anglerfish) {
                    let kin = herd.animals_of(on.seat()).iter().filter(|other| face.is_a_pair() && other.id != on);
                    let does =
                        self.narrow(kin.map(|other| pair(None, face, on, other.id)), Choosing::Partner(None, face, on));
                    let does = does.unwrap_or(again(Edit::AddTrait { face, on, with: None }, 2));
                    let about = words::about_a_trait(position, face);
                    self.tile(Picture::Trait(face), looks::short_name(face), does, about);
                }
            }
            Menu::OldTrait(id) => {
                for held in herd.animal(id).into_iter().flat_map(|animal| herd.cards_on(animal)) {
                    let lead = message!("sandbox-takes-away", what = words::name_of(held));
                    self.tile_of_a_card_held(held, again(Edit::RemoveTrait(id, held), 1), lead);
                }
            }
            Menu::Food(on) => {
                for token in Token::ALL {
                    let (what, edit) =
                        (message!("sandbox-token", token = token.name()), |is_more| Edit::Food { on, token, is_more });
                    let (more, less) =
                        (message!("sandbox-more", what = what.clone()), message!("sandbox-less", what = what.clone()));
                    tile(token.name(), again(edit(true), 2), more, message!("sandbox-adds", what = what.clone()));
                    tile(token.name(), again(edit(false), 2), less, message!("sandbox-takes-away", what));
                }
            }
            Menu::Seat(seat) => {
                let (name, about) = (message!("sandbox-add-a-card"), message!("sandbox-add-a-card-about"));
                tile("plus", open(Menu::NewCard(seat)), name, about);
                if !position.players[seat].hand.is_empty() {
                    tile("cards", open(Menu::OldCard(seat)), message!("sandbox-hand"), message!("sandbox-hand-about"));
                }
                tile("first", once(Edit::Lead(seat)), message!("sandbox-go-first"), message!("sandbox-go-first-about"));
            }
            Menu::NewCard(seat) => self.cards(position.kinds_of_card(), |card| {
                (again(Edit::Give(seat, card), 2), message!("sandbox-adds", what = card.name()))
            }),
            Menu::OldCard(seat) => self.cards(card::kinds(&position.players[seat].hand), |card| {
                (again(Edit::Take(seat, card), 1), message!("sandbox-takes-away", what = card.name()))
            }),
            Menu::Bank => {
                let [more, less] = [true, false].map(|is_more| again(Edit::Bank { is_more }, 1));
                tile("red", more, message!("sandbox-more-food"), message!("sandbox-more-food-about"));
                tile("red", less, message!("sandbox-less-food"), message!("sandbox-less-food-about"));
                let (name, about) = (message!("sandbox-begins-in"), message!("sandbox-begins-in-about", is_feeding));
                let note = Some(message!("sandbox-phase", is_feeding));
                self.tile(Picture::Icon("again"), name, again(Edit::SwitchThePhase, 1), about).note(note);
                let (name, about) = (message!("sandbox-dice"), message!("sandbox-dice-about"));
                self.tile(Picture::Icon("die-5"), name, open(Menu::Dice), about);
            }
            Menu::Dice => {
                let so_far = || match position.luck.coming.len() {
                    count if !(1..=MOST_ROLLS_LISTED).contains(&count) => message!("sandbox-rolls-counted", count),
                    _ => message!("sandbox-rolls", rolls = Argument::from_iter(position.luck.coming.iter().copied())),
                };
                for (die, icon) in (1..).zip(looks::DICE) {
                    let about = message!("sandbox-die-about", die, so_far = so_far());
                    tile(icon, again(Edit::Die(die), 2), message!("sandbox-die", die), about);
                }
                let about = message!("sandbox-clear-about", so_far = so_far());
                tile("bin", again(Edit::ClearTheDice, 2), message!("sandbox-clear"), about);
            }
            Menu::Deck => {
                let (is_empty, switch) = (position.deck.is_empty(), again(Edit::LastRound, 1));
                tile("deck", open(Menu::NextCard), message!("sandbox-stack"), message!("sandbox-stack-about"));
                let (name, about) =
                    (message!("sandbox-last-round", is_empty), message!("sandbox-last-round-about", is_empty));
                tile("timer", switch, name, about);
            }
            Menu::NextCard => self.cards(position.kinds_of_card(), |card| {
                let about = message!("sandbox-next-card", number = u32::from(stacked) + 1, card = card.name());
                (again(Edit::Stack(card), 2), about)
            }),
        }
    }

    /// `offer` gives what each does, and its help.
    fn cards(&mut self, cards: impl IntoIterator<Item = Card>, offer: impl Fn(Card) -> (Does, Message)) {
        for card in cards {
            let (does, about) = offer(card);
            self.tile(Picture::Card(card), Message::default(), does, about);
        }
    }
}
