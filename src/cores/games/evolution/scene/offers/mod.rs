//! How a move is put together with the cursor. Each pick leads to a stage of choosing, which offers tiles in the
//! hand's cells or lights pens.

mod answers;
mod arranging;
mod development;
mod feeding;

use super::layout::{self, BANK, DECK, PASS};
use super::leaflet::Subject;
use super::{looks, words};
use crate::cores::games::evolution::card::Card;
use crate::cores::games::evolution::rules::{Action, Animal, AnimalId, Held, Move, Phase, Position, Question};
use crate::cores::games::evolution::traits::Trait;
use crate::cores::tabletop::{Cell, Deed, Rules, Service, Spot};
use crate::language::phrase::{count, sentence};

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
    pub(super) name: String,
    pub(super) note: String,
}

pub(super) struct Offer {
    pub(super) cell: Cell,
    about: String,
    verb: &'static str,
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

    pub(super) fn cards_in_the_hands_cells(&self) -> usize {
        Some(self.tiles().count())
            .filter(|&tiles| tiles > 0)
            .unwrap_or(self.position.players[self.position.to_move()].hand.len())
    }

    pub(super) fn into_spots(mut self) -> Vec<Spot<Move>> {
        self.list.sort_by_key(|offer| (offer.is_for_the_pointer, !offer.is_lit));
        let spots = self.list.into_iter().map(|offer| {
            let (deed, keeps) = match offer.does {
                Does::Read => (Deed::Service(Service::Read), 0),
                Does::GoBack => (Deed::Service(Service::GoBack), 0),
                Does::Open(_) => (Deed::Pick, 0),
                Does::Play(chosen) => (Deed::Play(chosen), 0),
                Does::Repeat(chosen, keeps) => (Deed::Play(chosen), keeps),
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
        for (index, &card) in hand.filter(|_| position.phase == Phase::Feeding) {
            if self.tiles().next().is_none() {
                self.show(Cell::new("hand", index, 0), Subject::Card(card), || words::about_a_card(position, card));
            }
        }
        for animal in &position.animals {
            let cell = layout::pen_of(position, animal.id);
            self.show(cell, Subject::Animal(animal.id), || words::about_an_animal(position, animal, ""));
        }
        for seat in position.clockwise(0) {
            self.show(Cell::new("seat", 0, seat), Subject::Seat(seat), || words::about_a_seat(position, seat));
        }
        self.show(BANK, Subject::Bank, || match position.phase {
            Phase::Feeding => format!("The bank has {} red food.", position.bank),
            _ => "Dice fill the food bank once everyone has passed in development.".to_owned(),
        });
        self.show(DECK, Subject::Deck, || match position.deck.len() {
            0 => "The deck is empty, so this is the last round.".to_owned(),
            cards => format!("The deck has {}. Once it is empty, one last round is played.", count(cards, "card")),
        });
    }

    fn show(&mut self, cell: Cell, subject: Subject, about: impl FnOnce() -> String) {
        if self.at(&cell).is_none() {
            self.offer(cell, "Read", Does::Read, about()).about(subject).is_lit = false;
        }
    }

    /// One whose move is not legal is dull, and gives the reason in place of `about`.
    fn offer(&mut self, cell: Cell, verb: &'static str, does: Does, about: String) -> &mut Offer {
        let refusal = match does {
            Does::Play(chosen) | Does::Repeat(chosen, _) => self.position.check(chosen).err(),
            _ => None,
        };
        let (about, is_lit) = (refusal.map_or(about, |refusal| sentence(&refusal.to_string())), refusal.is_none());
        let verb = if is_lit { verb } else { "" };
        self.list.push_mut(Offer {
            cell,
            about,
            verb,
            does,
            subject: None,
            tile: None,
            is_lit,
            is_for_the_pointer: false,
        })
    }

    fn tile(&mut self, picture: Picture, [name, note]: [&str; 2], does: Does, about: impl Into<String>) -> &mut Offer {
        let offer = self.offer(Cell::new("choice", self.tiles().count(), 0), "Choose", does, about.into());
        offer.tile = Some(Tile { picture, name: name.to_owned(), note: note.to_owned() });
        offer.subject = match picture {
            Picture::Icon(_) => None,
            Picture::Trait(face) => Some(Subject::Trait(face)),
            Picture::Card(card) => Some(Subject::Card(card)),
        };
        offer
    }

    fn tile_of_a_card_held(&mut self, held: Held, does: Does, deed: &str) {
        let note = match held {
            Held::Pair(_, partner) => format!("with {partner}"),
            Held::FullFatTissue => "full".to_owned(),
            Held::Single(face) => if face == Trait::FatTissue { "empty" } else { "" }.to_owned(),
        };
        let about = format!("{deed} {}.\n{}", words::name_of(held), words::about_a_trait(self.position, held.face()));
        self.tile(Picture::Trait(held.face()), [looks::short_name(held.face()), &note], does, about);
    }

    fn tile_to_read(&mut self, subject: Subject) {
        let offer = self.tile(
            Picture::Icon("read"),
            ["Read", ""],
            Does::Read,
            "Enlarges it, with the full text of each trait.",
        );
        offer.about(subject).verb = "Read";
    }

    /// `lead` says what choosing it does.
    fn pen(&mut self, animal: &Animal, verb: &'static str, does: Does, lead: &str) -> &mut Offer {
        let about = words::about_an_animal(self.position, animal, lead);
        self.offer(layout::pen_of(self.position, animal.id), verb, does, about).about(Subject::Animal(animal.id))
    }

    /// Opens the next stage only if there is a choice. With no legal move it keeps one that is refused, for the reason.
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
        self.position.animals_of(self.position.to_move())
    }

    fn key_to_pass(&mut self) {
        let (chosen, about) = match (self.position.way_to_stop(), self.position.phase) {
            (Move::EndTurn, _) => (Move::EndTurn, "Ends your turn. You stay in the feeding."),
            (pass, Phase::Development) => (pass, "Play no more cards in this round. You keep the rest."),
            (pass, _) => (pass, "Take no more turns in this round's feeding."),
        };
        match (chosen, self.position.check(chosen)) {
            (Move::Pass, Ok(())) => self.offer(PASS, "Pass", Does::Open(Choosing::WhetherToPass), about.to_owned()),
            _ => self.offer(PASS, "End the turn", Does::Play(chosen), about.to_owned()),
        };
    }

    fn second_thoughts(&mut self) {
        let hungry = self.own().iter().filter(|animal| !animal.is_fed()).count();
        let about = match self.position.phase {
            Phase::Development => "You will play no more cards until the next round.".to_owned(),
            _ if hungry > 0 => {
                format!("You will take no more turns in this round, and have {}.", count(hungry, "hungry animal"))
            }
            _ => "You will take no more turns in this round.".to_owned(),
        };
        self.tile(Picture::Icon("yes"), ["Yes, pass", ""], Does::Play(Move::Pass), &about).verb = "Pass";
        self.tile(Picture::Icon("no"), ["No, go back", ""], Does::GoBack, "Goes back to your turn.");
    }
}

impl Offer {
    fn about(&mut self, subject: Subject) -> &mut Self {
        self.subject = Some(subject);
        self
    }

    fn for_the_pointer(&mut self) {
        self.is_for_the_pointer = true;
    }
}
