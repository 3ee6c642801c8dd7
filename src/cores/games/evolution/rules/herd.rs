//! The animals on the table: finding them, and giving and taking their cards.

use serde::{Deserialize, Serialize};

use super::{Animal, AnimalId, Card, Held, Link, Refusal, Trait};

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Herd {
    /// In the order of their names.
    pub(crate) animals: Vec<Animal>,
    pub(crate) links: Vec<Link>,
}

impl Herd {
    #[inline]
    pub(crate) fn animal(&self, id: AnimalId) -> Result<&Animal, Refusal> {
        self.animals.iter().find(|animal| animal.id == id).ok_or(Refusal::NoSuchAnimal(id))
    }

    #[inline]
    pub(crate) fn animals_of(&self, seat: usize) -> &[Animal] {
        // There are so few that counting is quicker than halving.
        let (mut start, mut end) = (0, 0);
        for animal in &self.animals {
            start += usize::from(animal.id.seat() < seat);
            end += usize::from(animal.id.seat() <= seat);
        }
        &self.animals[start..end]
    }

    /// Does nothing to one that has died.
    pub(crate) fn change(&mut self, id: AnimalId, change: impl FnOnce(&mut Animal)) {
        if let Some(animal) = self.animals.iter_mut().find(|animal| animal.id == id) {
            change(animal);
        }
    }

    /// Each that can be told from the others.
    pub(crate) fn cards_on<'a>(&'a self, animal: &'a Animal) -> impl Iterator<Item = Held> + 'a {
        let singles = animal.cards.iter().map(|&(face, _)| face).filter(|&face| face != Trait::FatTissue);
        let empty = animal.has_room_for_fat().then_some(Trait::FatTissue);
        let pairs = self.links.iter().filter_map(|link| Some(Held::Pair(link.face, link.partner_of(animal.id)?)));
        singles.chain(empty).map(Held::Single).chain((animal.fat > 0).then_some(Held::FullFatTissue)).chain(pairs)
    }

    pub(super) fn check_it_holds(&self, animal: &Animal, held: Held) -> Result<(), Refusal> {
        let is_held = self.cards_on(animal).any(|other| other == held);
        if is_held { Ok(()) } else { Err(Refusal::NoSuchCard(animal.id, held.face())) }
    }

    pub(crate) fn protectors_of(&self, ward: &Animal) -> impl Iterator<Item = AnimalId> {
        let (id, links) = (ward.id, if ward.tally.is_a_ward { &self.links[..] } else { &[] });
        links.iter().filter(move |link| link.face == Trait::Symbiosis && link.to == id).map(|link| link.from)
    }

    /// Whether the trait could lie there, whoever plays it.
    pub(crate) fn check_a_place(&self, face: Trait, on: AnimalId, with: Option<AnimalId>) -> Result<(), Refusal> {
        let animal = self.animal(on)?;
        match with.map(|with| self.animal(with)).transpose()? {
            None if !face.is_a_pair() => animal.check_room_for(face),
            Some(_) if !face.is_a_pair() => Err(Refusal::NotAPair(face)),
            Some(other) if other.id != on && other.id.seat() == on.seat() => self.check_a_pair(face, animal, other),
            _ => Err(Refusal::NeedsAPair(face)),
        }
    }

    pub(super) fn check_a_pair(&self, face: Trait, one: &Animal, other: &Animal) -> Result<(), Refusal> {
        let is_shared = one.has(face) && self.links.iter().any(|link| link.joins(face, one.id, other.id));
        if is_shared { Err(Refusal::SharedAlready(one.id, other.id, face)) } else { Ok(()) }
    }

    pub(crate) fn attach(&mut self, card: Card, face: Trait, on: AnimalId, with: Option<AnimalId>) {
        match with.map(|with| Link::ends(face, on, with)) {
            Some((from, to)) => self.links.push(Link { face, card, from, to, has_fired: false }),
            None => self.change(on, |animal| animal.cards.push((face, card))),
        }
        [on].into_iter().chain(with).for_each(|id| self.recount(id));
    }

    pub(super) fn detach(&mut self, id: AnimalId, held: Held) -> Option<Card> {
        let mut card = None;
        if let Held::Pair(face, partner) = held {
            let index = self.links.iter().position(|link| link.joins(face, id, partner))?;
            card = Some(self.links.remove(index).card);
            self.recount(partner);
        }
        self.change(id, |animal| {
            let index = animal.cards.iter().rposition(|&(face, _)| face == held.face());
            card = index.map(|index| animal.cards.remove(index).1).or(card);
            match held {
                Held::FullFatTissue => animal.fat = animal.fat.saturating_sub(1),
                Held::Single(Trait::Hibernation) => animal.is_asleep = false,
                Held::Single(Trait::Shell) => animal.used.remove(Trait::Shell),
                _ => {}
            }
        });
        self.recount(id);
        card
    }

    pub(crate) fn recount(&mut self, id: AnimalId) {
        if let Some(animal) = self.animals.iter_mut().find(|animal| animal.id == id) {
            animal.recount(&self.links);
            animal.lose_spare_food();
        }
    }
}
