//! The menus of the sandbox, where each thing on the table opened the edits that it allowed.

use super::offers::{BANK, DECK, EditMenu, Leads, Menu, Offers, PASS, Subject, pair, vacant_pen};
use crate::cores::cell::Cell;
use crate::cores::games::evolution::card::{self, Card};
use crate::cores::games::evolution::rules::{Edit, Move, Token};
use crate::cores::games::evolution::traits::Trait;
use crate::cores::tabletop::Rules;

fn open(menu: EditMenu) -> Leads {
    Leads::Open(Menu::Edit(menu))
}

/// So many picks stay open after it.
fn edit(edit: Edit, keeps: usize) -> Leads {
    Leads::Play(Move::Edit(edit), keeps)
}

impl Offers<'_> {
    pub(super) fn things_to_edit(&mut self) {
        let (position, has_anglerfish) = (self.position, self.position.kinds_of_card().contains(&Card::ANGLERFISH));
        for seat in 0..position.seats() {
            let add = edit(Edit::AddAnimal { seat, is_an_anglerfish: false }, 0);
            self.offer(
                vacant_pen(position, seat),
                None,
                if has_anglerfish { open(EditMenu::NewAnimal(seat)) } else { add },
            );
            self.offer(Cell::new("seat", 0, seat), None, open(EditMenu::Seat(seat)));
        }
        position
            .herd
            .animals
            .iter()
            .for_each(|animal| self.pen(animal.id, open(EditMenu::Animal(animal.id))).is_lit = false);
        self.offer(BANK, None, open(EditMenu::Bank));
        self.offer(DECK, Some(Subject::Deck), open(EditMenu::Deck));
        self.offer(PASS, None, edit(Edit::Begin, 0));
    }

    pub(super) fn edits(&mut self, menu: EditMenu) {
        let (position, kinds) = (self.position, self.position.kinds_of_card().into_iter());
        match menu {
            EditMenu::NewAnimal(seat) => {
                self.icons([edit(Edit::AddAnimal { seat, is_an_anglerfish: false }, 0)]);
                self.cards([edit(Edit::AddAnimal { seat, is_an_anglerfish: true }, 0)]);
            }
            EditMenu::Animal(id) => {
                self.icons([open(EditMenu::NewTrait(id))]);
                self.icons(self.held_by(id).next().map(|_| open(EditMenu::OldTrait(id))));
                self.icons([open(EditMenu::Food(id)), edit(Edit::RemoveAnimal(id), 0)]);
                self.tile_about(Some(Subject::Animal(id)), Leads::Read);
            }
            EditMenu::NewTrait(on) => {
                let mut faces = position.faces_in_the_game();
                faces.sort_by_key(|face| face.id());
                for face in faces.into_iter().filter(|&face| face != Trait::Anglerfish) {
                    let pairs = self.kin(on).filter(|_| face.is_a_pair()).map(|other| pair(None, face, on, other));
                    let leads = self.narrow(pairs, Menu::Partner(None, face, on));
                    self.cards([leads.unwrap_or(edit(Edit::AddTrait { face, on, with: None }, 2))]);
                }
            }
            EditMenu::OldTrait(id) => self.cards(self.held_by(id).map(|held| edit(Edit::RemoveTrait(id, held), 1))),
            EditMenu::Food(on) => {
                let changes = |token: Token| [true, false].map(|is_more| edit(Edit::Food { on, token, is_more }, 2));
                self.icons(Token::ALL.into_iter().flat_map(changes));
            }
            EditMenu::Seat(seat) => {
                self.icons([open(EditMenu::NewCard(seat))]);
                self.icons(position.players[seat].hand.first().map(|_| open(EditMenu::OldCard(seat))));
                self.icons([edit(Edit::Lead(seat), 0)]);
            }
            EditMenu::NewCard(seat) => self.cards(kinds.map(|card| edit(Edit::Give(seat, card), 2))),
            EditMenu::OldCard(seat) => {
                self.cards(card::kinds(&position.players[seat].hand).map(|card| edit(Edit::Take(seat, card), 1)));
            }
            EditMenu::Bank => {
                self.icons([true, false].map(|is_more| edit(Edit::Bank { is_more }, 1)));
                self.icons([edit(Edit::SwitchThePhase, 1), open(EditMenu::Dice)]);
            }
            EditMenu::Dice => self.icons((1..=6).map(Edit::Die).chain([Edit::ClearTheDice]).map(|it| edit(it, 2))),
            EditMenu::Deck => self.icons([open(EditMenu::NextCard), edit(Edit::LastRound, 1)]),
            EditMenu::NextCard => self.cards(kinds.map(|card| edit(Edit::Stack(card), 2))),
        }
    }
}
