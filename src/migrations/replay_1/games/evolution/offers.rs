//! How a move was put together. Each pick led to a menu, which offered tiles in the hand's cells or lit pens.

use crate::cores::cell::Cell;
use crate::cores::games::evolution::card::Card;
use crate::cores::games::evolution::rules::{AnimalId, Edit, Link, Move, Phase, Position, Question};
use crate::cores::games::evolution::traits::Trait;
use crate::cores::tabletop::Rules;
use crate::migrations::replay_1::table::spot::{Does, Spot};

pub(super) const BANK: Cell = Cell::new("bank", 0, 0);
pub(super) const DECK: Cell = Cell::new("deck", 0, 0);
pub(super) const PASS: Cell = Cell::new("pass", 0, 0);

#[derive(Clone, Copy)]
pub(super) enum Menu {
    First,
    /// What to play it as. If it was dropped on an animal, that is the host.
    Face(Card, Option<AnimalId>),
    Host(Card, Trait),
    /// With no card, the table is being arranged.
    Partner(Option<Card>, Trait, AnimalId),
    WhetherToPass,
    Eater,
    Action(AnimalId),
    Prey(AnimalId),
    Victim(AnimalId),
    Fat(AnimalId),
    Metamorphosis(AnimalId),
    Decoy,
    Tail,
    Edit(EditMenu),
}

#[derive(Clone, Copy)]
pub(super) enum EditMenu {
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

#[derive(Clone, Copy)]
pub(super) enum Leads {
    Read,
    Open(Menu),
    /// With how many picks stay open.
    Play(Move, usize),
    GoBack,
}

/// What `b` enlarges.
#[derive(Clone, Copy)]
pub(super) enum Subject {
    /// A card, a trait or the bank.
    OnePage,
    Animal(AnimalId),
    Seat(usize),
    Deck,
}

pub(super) struct Offer {
    cell: Cell,
    leads: Leads,
    pub(super) subject: Option<Subject>,
    /// The cursor starts on the first that is.
    pub(super) is_lit: bool,
    pub(super) is_for_the_pointer: bool,
}

pub(super) struct Offers<'a> {
    pub(super) position: &'a Position,
    pub(super) tiles: usize,
    list: Vec<Offer>,
}

pub(super) fn pen_of(position: &Position, id: AnimalId) -> Cell {
    Cell::new("pen", position.herd.animals_of(id.seat()).partition_point(|animal| animal.id < id), id.seat())
}

pub(super) fn vacant_pen(position: &Position, seat: usize) -> Cell {
    Cell::new("pen", position.herd.animals_of(seat).len(), seat)
}

pub(super) fn play(chosen: Move) -> Leads {
    Leads::Play(chosen, 0)
}

pub(super) fn pair(card: Option<Card>, face: Trait, one: AnimalId, other: AnimalId) -> Move {
    let (on, with) = Link::ends(face, one, other);
    let with = Some(with);
    card.map_or(Move::Edit(Edit::AddTrait { face, on, with }), |card| Move::Play { card, face, on, with })
}

impl<'a> Offers<'a> {
    pub(super) fn after(position: &'a Position, picked: &[Cell]) -> Self {
        picked.iter().fold(Self::of(position, Menu::First), |offers, cell| match offers.at(cell).map(|it| it.leads) {
            Some(Leads::Open(next)) => Self::of(position, next),
            _ => offers,
        })
    }

    fn of(position: &'a Position, menu: Menu) -> Self {
        let mut offers = Self { position, tiles: 0, list: Vec::new() };
        match menu {
            Menu::First => offers.at_first(),
            Menu::Edit(menu) => offers.edits(menu),
            menu => offers.plays(menu),
        }
        offers
    }

    pub(super) fn at(&self, cell: &Cell) -> Option<&Offer> {
        self.list.iter().find(|offer| offer.cell == *cell)
    }

    pub(super) fn into_spots(mut self) -> Vec<Spot<Move>> {
        self.list.sort_by_key(|offer| (offer.is_for_the_pointer, !offer.is_lit));
        let spots = self.list.into_iter().map(|Offer { cell, leads, is_for_the_pointer, .. }| {
            let (does, keeps) = match leads {
                Leads::Read => (Does::Read, 0),
                Leads::GoBack => (Does::GoBack, 0),
                Leads::Open(_) => (Does::Pick, 0),
                Leads::Play(chosen, keeps) => (Does::Play(chosen), keeps),
            };
            Spot { keeps, is_for_the_pointer, ..Spot::new(cell, does) }
        });
        spots.collect()
    }

    /// What the question offers comes first. All else can be read.
    fn at_first(&mut self) {
        let position = self.position;
        match position.question() {
            Question::None => {}
            Question::Arranging => self.things_to_edit(),
            Question::Development => self.cards_to_play(),
            Question::Feeding => self.animals_to_feed(),
            Question::Defence(attack) => self.defences(attack),
            question => self.answers(question),
        }
        let is_in_sight = position.phase == Phase::Feeding && self.tiles == 0;
        let hand = (0..position.players[position.to_move()].hand.len()).filter(|_| is_in_sight);
        let hand = hand.map(|index| (Cell::new("hand", index, 0), Subject::OnePage));
        let animals =
            position.herd.animals.iter().map(|animal| (pen_of(position, animal.id), Subject::Animal(animal.id)));
        let seats = (0..position.seats()).map(|seat| (Cell::new("seat", 0, seat), Subject::Seat(seat)));
        for (cell, subject) in hand.chain(animals).chain(seats).chain([(BANK, Subject::OnePage), (DECK, Subject::Deck)])
        {
            if self.at(&cell).is_none() {
                self.offer(cell, Some(subject), Leads::Read).is_lit = false;
            }
        }
    }

    pub(super) fn is_legal(&self, chosen: Move) -> bool {
        self.position.check(chosen).is_ok()
    }

    pub(super) fn offer(&mut self, cell: Cell, subject: Option<Subject>, leads: Leads) -> &mut Offer {
        let is_lit = !matches!(leads, Leads::Play(chosen, _) if !self.is_legal(chosen));
        self.list.push_mut(Offer { cell, leads, subject, is_lit, is_for_the_pointer: false })
    }

    pub(super) fn tile_about(&mut self, subject: Option<Subject>, leads: Leads) -> &mut Offer {
        self.tiles += 1;
        self.offer(Cell::new("choice", self.tiles - 1, 0), subject, leads)
    }

    /// Tiles that show an icon, with nothing to read.
    pub(super) fn icons(&mut self, all: impl IntoIterator<Item = Leads>) {
        all.into_iter().for_each(|leads| _ = self.tile_about(None, leads));
    }

    /// Tiles that show a card or a trait.
    pub(super) fn cards(&mut self, all: impl IntoIterator<Item = Leads>) {
        all.into_iter().for_each(|leads| _ = self.tile_about(Some(Subject::OnePage), leads));
    }

    pub(super) fn pen(&mut self, id: AnimalId, leads: Leads) -> &mut Offer {
        self.offer(pen_of(self.position, id), Some(Subject::Animal(id)), leads)
    }

    /// Opens the next menu only if there is a choice. With no legal move it keeps one that is refused.
    pub(super) fn narrow(&self, moves: impl IntoIterator<Item = Move>, next: Menu) -> Option<Leads> {
        let moves = Vec::from_iter(moves);
        let mut legal = moves.iter().copied().filter(|&chosen| self.is_legal(chosen));
        match legal.next() {
            Some(first) if legal.any(|other| other != first) => Some(Leads::Open(next)),
            only => only.or(moves.first().copied()).map(play),
        }
    }

    /// The other animals of its owner.
    pub(super) fn kin(&self, id: AnimalId) -> impl Iterator<Item = AnimalId> + use<'a> {
        self.position.herd.animals_of(id.seat()).iter().map(|animal| animal.id).filter(move |&other| other != id)
    }
}
