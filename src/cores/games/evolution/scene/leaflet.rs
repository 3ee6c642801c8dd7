//! Cards, animals and piles, enlarged.

use super::{looks, words};
use crate::cores::games::evolution::card::Card;
use crate::cores::games::evolution::rules::{Animal, AnimalId, Position};
use crate::cores::games::evolution::traits::Trait;
use crate::cores::tabletop::{Entry, Leaflet, Rules, palette};
use crate::language::phrase::{count, sentence};

#[derive(Clone, Copy)]
pub(super) enum Subject {
    Card(Card),
    Trait(Trait),
    Animal(AnimalId),
    Seat(usize),
    Bank,
    Deck,
}

pub(super) fn of(position: &Position, subject: Subject) -> Option<Leaflet> {
    let plain = |picture: &'static str, title: &str, note: String, entries: Vec<Entry>| Leaflet {
        picture,
        ink: palette::INK,
        pale: palette::LIT_PLATE,
        title: title.to_owned(),
        note,
        entries,
    };
    let entry = |face: Trait| of_a_trait(position, face, face.to_string());
    Some(match subject {
        Subject::Card(card) => {
            let animal = (card != Card::ANGLERFISH).then(|| remark("animal", "Or a new animal", ANY_CARD));
            plain(
                "card",
                "A CARD",
                "Play it in one of these ways.".to_owned(),
                card.faces().map(entry).chain(animal).collect(),
            )
        }
        Subject::Trait(face) => plain("card", "A TRAIT", position.content.brief(face).to_owned(), vec![entry(face)]),
        Subject::Animal(id) => of_an_animal(position, position.animal(id).ok()?),
        Subject::Seat(seat) => of_a_seat(position, seat),
        Subject::Bank => {
            let entries = FEEDING.map(|(icon, heading, text)| remark(icon, heading, text));
            plain("bank", "THE FOOD BANK", format!("It holds {} red food.", position.bank), entries.into())
        }
        Subject::Deck => {
            let mut faces = position.faces_in_the_game();
            faces.sort_by_key(|face| face.name());
            let note = format!("{} left. Here is every trait of this game.", count(position.deck.len(), "card"));
            plain("deck", "THE DECK", note, faces.into_iter().map(entry).collect())
        }
    })
}

const ANY_CARD: &str = "Any card can be laid face down as an animal. It needs 1 food each round, and is worth 2 points \
    if it lives to the end.";
const FEEDING: [(&str, &str, &str); 3] = [
    (
        "animal",
        "Feeding",
        "In your turn, give 1 red food to an animal or use a trait instead. You must do one or the other while the bank has \
        food and an animal of yours can eat. A hungry animal dies when the round ends.",
    ),
    (
        "cooperation",
        "Red and blue",
        "Red food is an apple, and comes from the bank. Blue food is a gem, and comes from traits. Both feed an animal, and \
        are cleared away after each round.",
    ),
    (
        "fat-tissue",
        "Fat",
        "Fat is a drop. It is spare food, kept in a Fat Tissue from round to round, and feeds nobody until you burn it.",
    ),
];

fn remark(icon: &'static str, heading: &str, text: &str) -> Entry {
    Entry { icon, ink: palette::INK, heading: heading.to_owned(), text: text.to_owned() }
}

fn of_a_trait(position: &Position, face: Trait, name: String) -> Entry {
    let heading = if face.cost() > 0 { format!("{name}: needs +{}", face.cost()) } else { name };
    Entry { icon: face.id(), ink: looks::ink_of(face), heading, text: position.content.text(face).to_owned() }
}

fn of_an_animal(position: &Position, animal: &Animal) -> Leaflet {
    let badge = &position.content.badges[animal.id.seat()];
    let traits = words::traits_of(position, animal).into_iter().map(|(face, name)| {
        of_a_trait(position, face, if animal.used.has(face) { format!("{name} (used)") } else { name })
    });
    let mut entries = Vec::from_iter(traits);
    if entries.is_empty() {
        entries.push(remark(
            "animal",
            "No traits yet",
            "It needs 1 food each round, and is worth 2 points if it lives to the end.",
        ));
    }
    let slept = if animal.slept_last_round { " Slept last round." } else { "" };
    Leaflet {
        picture: looks::body_of(animal),
        ink: if animal.is_poisoned { looks::HARM } else { badge.ink },
        pale: badge.pale,
        title: words::whose(position, animal.id),
        note: sentence(&words::hunger(animal)) + slept,
        entries,
    }
}

fn of_a_seat(position: &Position, seat: usize) -> Leaflet {
    let (badge, discards) = (&position.content.badges[seat], &position.players[seat].discards);
    let is_open = position.shows_the_secrets_of(seat) && !position.is_being_arranged();
    let mut cards = if is_open { discards.clone() } else { Vec::new() };
    cards.sort_unstable();
    let kinds = cards.chunk_by(Card::eq).map(|copies| {
        let (card, about) = (copies[0], copies[0].faces().map(|face| sentence(position.content.brief(face))));
        let heading = if copies.len() > 1 { format!("{} x{}", card.name(), copies.len()) } else { card.name() };
        Entry { icon: card.first.id(), ink: looks::ink_of(card.first), heading, text: Vec::from_iter(about).join("\n") }
    });
    let mut entries = Vec::from_iter(kinds);
    if entries.is_empty() {
        let heading = if discards.is_empty() { "Nothing is discarded" } else { "The pile is secret" };
        let text = "Dead animals and dropped traits go to their owner's discards, and only that player may look through \
            them. The bigger pile breaks a tie.";
        entries.push(remark("animal", heading, text));
    }
    let note = format!("{} discarded", count(discards.len(), "card"));
    Leaflet { picture: "deck", ink: badge.ink, pale: badge.pale, title: badge.name.to_uppercase(), note, entries }
}
