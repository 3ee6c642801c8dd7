//! How a move is put together with the cursor. Each pick leads to a step of choosing, which offers tiles in the
//! hand's cells or lights pens.

mod answers;
mod arranging;
mod development;
mod feeding;

use super::layout::{self, BANK, DECK, PASS};
use super::popup::Subject;
use super::shapes::LETTERS;
use super::{looks, words};
use crate::cores::games::evolution::rules::{
    Action, Animal, AnimalId, Card, Held, Move, Phase, Position, Question, Trait,
};
use crate::cores::tabletop::{Cell, OnPress, Rules, Service, Spot};
use crate::language::{Joint, Message, message};

/// The first, if a tile has room for it.
fn in_a_tile(long: Message, short: Message) -> Message {
    Message::fitting(LETTERS, [long, short])
}

#[derive(Clone, Copy)]
pub(super) enum Choosing {
    Nothing,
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
    Edit(arranging::Menu),
}

#[derive(Clone, Copy)]
pub(super) enum Does {
    Read,
    Open(Choosing),
    Play(Move),
    /// A move that may be wanted again, so that many picks stay open.
    Repeat(Move, usize),
    GoBack,
}

#[derive(Clone, Copy)]
pub(super) enum Picture {
    Icon(&'static str),
    Trait(Trait),
    Card(Card),
}

#[derive(Clone)]
pub(super) struct Tile {
    pub(super) picture: Picture,
    pub(super) name: Message,
    pub(super) note: Message,
}

pub(super) struct Offer {
    pub(super) cell: Cell,
    about: Message,
    verb: Option<Message>,
    does: Does,
    pub(super) subject: Option<Subject>,
    pub(super) tile: Option<Tile>,
    /// It leads to a legal move.
    pub(super) is_lit: bool,
    is_for_the_pointer: bool,
}

pub(super) struct Offers<'a> {
    position: &'a Position,
    pub(super) choosing: Choosing,
    /// The cursor starts on the first that is lit.
    list: Vec<Offer>,
}

impl<'a> Offers<'a> {
    pub(super) fn after(position: &'a Position, picked: &[Cell]) -> Self {
        picked.iter().fold(Self::of(position, Choosing::Nothing), |offers, cell| {
            match offers.at(cell).map(|it| it.does) {
                Some(Does::Open(next)) => Self::of(position, next),
                _ => offers,
            }
        })
    }

    fn of(position: &'a Position, choosing: Choosing) -> Self {
        let mut offers = Self { position, choosing, list: Vec::new() };
        match choosing {
            Choosing::Nothing => offers.of_the_question(),
            Choosing::Face(card, host) => offers.faces(card, host),
            Choosing::Host(card, face) => offers.hosts(card, face),
            Choosing::Partner(card, face, on) => offers.partners(card, face, on),
            Choosing::WhetherToPass => offers.second_thoughts(),
            Choosing::Eater => offers.eaters(),
            Choosing::Action(id) => offers.actions(id),
            Choosing::Prey(id) => offers.targets(id, Action::Attack),
            Choosing::Victim(id) => offers.targets(id, Action::Rob),
            Choosing::Fat(id) => offers.amounts_of_fat(id),
            Choosing::Metamorphosis(id) => offers.cards_to_shed(id),
            Choosing::Decoy => offers.decoys(),
            Choosing::Tail => offers.tails(),
            Choosing::Edit(menu) => offers.edits(menu),
        }
        offers
    }

    pub(super) fn at(&self, cell: &Cell) -> Option<&Offer> {
        self.list.iter().find(|offer| offer.cell == *cell)
    }

    pub(super) fn tiles(&self) -> impl Iterator<Item = (&Tile, bool)> {
        self.list.iter().filter_map(|offer| Some((offer.tile.as_ref()?, offer.is_lit)))
    }

    pub(super) fn into_spots(mut self) -> Vec<Spot<Move>> {
        self.list.sort_by_key(|offer| (offer.is_for_the_pointer, !offer.is_lit));
        let spots = self.list.into_iter().map(|offer| {
            let (deed, keeps) = match offer.does {
                Does::Read => (OnPress::Service(Service::Read), 0),
                Does::GoBack => (OnPress::Service(Service::GoBack), 0),
                Does::Open(_) => (OnPress::Pick, 0),
                Does::Play(chosen) => (OnPress::Play(chosen), 0),
                Does::Repeat(chosen, keeps) => (OnPress::Play(chosen), keeps),
            };
            let spot = Spot::new(offer.cell, offer.about).does(offer.verb, deed);
            Spot { keeps, is_for_the_pointer: offer.is_for_the_pointer, ..spot }
        });
        spots.collect()
    }

    /// What the question offers comes first. All else can be looked at.
    fn of_the_question(&mut self) {
        let position = self.position;
        match position.question() {
            Question::None => {}
            Question::Arranging => self.things_to_edit(),
            Question::Development => self.cards_to_play(),
            Question::Feeding => self.animals_to_feed(),
            question => self.answers(question),
        }
        let hand = position.players[position.to_move()].hand.iter().enumerate();
        let is_in_sight = position.phase == Phase::Feeding && position.shows_the_secrets_of(position.to_move());
        for (index, &card) in hand.filter(|_| is_in_sight) {
            if self.tiles().next().is_none() {
                self.show(Cell::new("hand", index, 0), Subject::Card(card), || words::about_a_card(position, card));
            }
        }
        for animal in &position.herd.animals {
            let cell = layout::pen_of(position, animal.id);
            self.show(cell, Subject::Animal(animal.id), || words::about_an_animal(position, animal, None));
        }
        for seat in position.clockwise(0) {
            self.show(Cell::new("seat", 0, seat), Subject::Seat(seat), || words::about_a_seat(position, seat));
        }
        self.show(BANK, Subject::Bank, || match position.phase {
            Phase::Feeding => message!("evolution-bank-has", food = position.bank),
            _ => message!("evolution-bank-is-unrolled"),
        });
        self.show(DECK, Subject::Deck, || message!("evolution-deck-has", cards = position.deck.len()));
    }

    fn show(&mut self, cell: Cell, subject: Subject, about: impl FnOnce() -> Message) {
        if self.at(&cell).is_none() {
            self.offer(cell, message!("table-read"), Does::Read, about()).about(subject).is_lit = false;
        }
    }

    /// One whose move is not legal is dull, and gives the reason in place of `about`.
    fn offer(&mut self, cell: Cell, verb: Message, does: Does, about: Message) -> &mut Offer {
        let refusal = match does {
            Does::Play(chosen) | Does::Repeat(chosen, _) => self.position.check(chosen).err(),
            _ => None,
        };
        let (about, is_lit) =
            (refusal.map_or(about, |it| message!("table-refused", reason = it.words())), refusal.is_none());
        let (verb, subject, tile) = (is_lit.then_some(verb), None, None);
        self.list.push_mut(Offer { cell, about, verb, does, subject, tile, is_lit, is_for_the_pointer: false })
    }

    fn tile(&mut self, picture: Picture, name: Message, does: Does, about: Message) -> &mut Offer {
        let offer = self.offer(Cell::new("choice", self.tiles().count(), 0), message!("table-choose"), does, about);
        offer.tile = Some(Tile { picture, name, note: Message::default() });
        offer.subject = match picture {
            Picture::Icon(_) => None,
            Picture::Trait(face) => Some(Subject::Trait(face)),
            Picture::Card(card) => Some(Subject::Card(card)),
        };
        offer
    }

    /// `lead` says what choosing it does.
    fn tile_of_a_card_held(&mut self, held: Held, does: Does, lead: Message) {
        let note = match held {
            Held::Pair(_, animal) => Some(message!("evolution-note-with", animal)),
            Held::FullFatTissue => Some(message!("evolution-note-full")),
            Held::Single(face) => (face == Trait::FatTissue).then(|| message!("evolution-note-empty")),
        };
        let about = Message::list(Joint::Line, [lead, words::about_a_trait(self.position, held.face())]);
        self.tile(Picture::Trait(held.face()), looks::short_name(held.face()), does, about).note(note);
    }

    fn tile_to_read(&mut self, subject: Subject) {
        let offer =
            self.tile(Picture::Icon("read"), message!("table-read"), Does::Read, message!("evolution-read-about"));
        offer.about(subject).verb = Some(message!("table-read"));
    }

    fn tile_to_go_back(&mut self) {
        self.tile(Picture::Icon("back"), message!("table-back"), Does::GoBack, message!("evolution-go-back-about"));
    }

    /// `lead` says what choosing it does.
    fn pen(&mut self, animal: &Animal, verb: Message, does: Does, lead: impl Into<Option<Message>>) -> &mut Offer {
        let about = words::about_an_animal(self.position, animal, lead.into());
        self.offer(layout::pen_of(self.position, animal.id), verb, does, about).about(Subject::Animal(animal.id))
    }

    /// Opens the next step only if there is a choice. With no legal move it keeps one that is refused, for the reason.
    fn narrow(&self, moves: impl IntoIterator<Item = Move>, next: Choosing) -> Option<Does> {
        let moves = Vec::from_iter(moves);
        let mut legal = moves.iter().copied().filter(|&chosen| self.position.check(chosen).is_ok());
        match legal.next() {
            Some(first) if legal.any(|other| other != first) => Some(Does::Open(next)),
            only => only.or(moves.first().copied()).map(Does::Play),
        }
    }

    /// Every animal of the player who must decide.
    fn own(&self) -> &'a [Animal] {
        self.position.herd.animals_of(self.position.to_move())
    }

    fn key_to_pass(&mut self) {
        let (chosen, about) = match (self.position.way_to_stop(), self.position.phase) {
            (Move::EndTurn, _) => (Move::EndTurn, message!("evolution-end-about")),
            (pass, Phase::Development) => (pass, message!("evolution-pass-development")),
            (pass, _) => (pass, message!("evolution-pass-feeding")),
        };
        match (chosen, self.position.check(chosen)) {
            (Move::Pass, Ok(())) => {
                self.offer(PASS, message!("table-pass"), Does::Open(Choosing::WhetherToPass), about)
            }
            _ => self.offer(PASS, message!("table-end-the-turn"), Does::Play(chosen), about),
        };
    }

    fn second_thoughts(&mut self) {
        let about = match self.position.phase {
            Phase::Development => message!("evolution-sure-development"),
            _ => message!("evolution-sure-feeding", hungry = self.own().iter().filter(|it| !it.is_fed()).count()),
        };
        let yes = self.tile(Picture::Icon("yes"), message!("evolution-yes-pass"), Does::Play(Move::Pass), about);
        yes.verb = Some(message!("table-pass"));
        let (name, about) = (message!("evolution-go-back"), message!("evolution-go-back-about"));
        self.tile(Picture::Icon("no"), name, Does::GoBack, about);
    }
}

impl Offer {
    /// The second line of its tile.
    fn note(&mut self, note: Option<Message>) -> &mut Self {
        self.tile.iter_mut().zip(note).for_each(|(tile, note)| tile.note = note);
        self
    }

    fn about(&mut self, subject: Subject) -> &mut Self {
        self.subject = Some(subject);
        self
    }

    fn for_the_pointer(&mut self) {
        self.is_for_the_pointer = true;
    }
}
