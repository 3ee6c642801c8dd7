//! Finds a card of the deck for each thing that a position names. A card has two faces, so this is a matching.

use toml::Spanned;

use super::file::Word;
use crate::cores::games::evolution::card::Card;
use crate::cores::games::evolution::traits::Trait;
use crate::cores::tabletop::Dice;
use crate::diagnostics::Fault;
use crate::formats::toml_file::{TomlFile, is_word};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Wish {
    Exactly(Card),
    Face(Trait),
    PlainAnimal,
    Any,
}

pub(super) struct Supply<'a> {
    file: &'a TomlFile,
    cards: Vec<Card>,
    wishes: Vec<Spanned<Wish>>,
    /// A card for each wish, once they have been granted.
    granted: Option<std::vec::IntoIter<Card>>,
}

impl Wish {
    fn is_met_by(self, card: Card) -> bool {
        match self {
            Self::Exactly(wanted) => card == wanted,
            Self::Face(face) => card.has(face),
            Self::PlainAnimal => card != Card::ANGLERFISH,
            Self::Any => true,
        }
    }
}

impl<'a> Supply<'a> {
    pub(super) fn new(file: &'a TomlFile, mut cards: Vec<Card>) -> Self {
        // So that one face means the card with only that face, while there is one.
        cards.sort_by_key(|card| card.second.is_some());
        Self { file, cards, wishes: Vec::new(), granted: None }
    }

    /// Before the wishes are granted, it notes this one and gives a stand-in.
    pub(super) fn take<T>(&mut self, wish: Wish, place: &Spanned<T>) -> Result<Card, Fault> {
        if let Some(card) = self.granted.as_mut().and_then(Iterator::next) {
            return Ok(card);
        }
        if self.wishes.len() == self.cards.len() {
            return Err(self.file.fault(place, format!("the deck has only {} cards", self.cards.len())));
        }
        self.wishes.push(Spanned::new(place.span(), wish));
        Ok(Card::plain(Trait::Swimming))
    }

    pub(super) fn take_named(&mut self, word: &Word) -> Result<Card, Fault> {
        let wish = match word.get_ref().parse() {
            _ if is_word(word, "any") => Wish::Any,
            Ok(Card { first, second: None }) => Wish::Face(first),
            Ok(card) => Wish::Exactly(card),
            Err(cause) => return Err(self.file.fault(word, cause)),
        };
        self.take(wish, word)
    }

    /// Gives the cards that are left, shuffled. Only the wishes for any card depend on the dice.
    pub(super) fn grant(&mut self, dice: &mut Dice) -> Result<Vec<Card>, Fault> {
        let mut holders: Vec<Option<usize>> = vec![None; self.cards.len()];
        let [sorted, mut shuffled] = [(); 2].map(|()| Vec::from_iter(0..self.cards.len()));
        dice.shuffle(&mut shuffled);
        let mut order = Vec::from_iter(0..self.wishes.len());
        order.sort_by_key(|&wish| self.wishes[wish].get_ref());
        for wish in order {
            let preference = if *self.wishes[wish].get_ref() >= Wish::PlainAnimal { &shuffled } else { &sorted };
            if !self.place(wish, preference, &mut holders, &mut vec![false; self.cards.len()]) {
                return Err(self.file.fault(&self.wishes[wish], self.shortage(*self.wishes[wish].get_ref())));
            }
        }
        let mut granted =
            Vec::from_iter(holders.iter().zip(&self.cards).filter_map(|(wish, &card)| Some(((*wish)?, card))));
        granted.sort_unstable();
        self.granted = Some(Vec::from_iter(granted.into_iter().map(|(_, card)| card)).into_iter());
        let mut rest =
            Vec::from_iter(sorted.into_iter().filter(|&card| holders[card].is_none()).map(|it| self.cards[it]));
        dice.shuffle(&mut rest);
        Ok(rest)
    }

    /// Gives the wish a free card, or one whose holder can be given another.
    fn place(&self, wish: usize, preference: &[usize], holders: &mut [Option<usize>], tried: &mut [bool]) -> bool {
        let fitting =
            || preference.iter().copied().filter(|&card| self.wishes[wish].get_ref().is_met_by(self.cards[card]));
        let found = fitting().find(|&card| holders[card].is_none()).or_else(|| {
            fitting().find(|&card| {
                !std::mem::replace(&mut tried[card], true)
                    && holders[card].is_some_and(|holder| self.place(holder, preference, holders, tried))
            })
        });
        found.map(|card| holders[card] = Some(wish)).is_some()
    }

    fn shortage(&self, wish: Wish) -> String {
        let what = match wish {
            Wish::Exactly(card) => format!("`{card}`"),
            Wish::Face(face) => face.to_string(),
            Wish::PlainAnimal | Wish::Any => "card that could be this".to_owned(),
        };
        match self.cards.iter().filter(|&&card| wish.is_met_by(card)).count() {
            0 if self.cards.contains(&Card::ANGLERFISH) => format!("the deck has no {what}"),
            0 => format!("the deck has no {what}; if it is from Time to Fly, write `expansion = \"time-to-fly\"`"),
            copies => format!("no {what} is left: the deck has {copies}, and the position uses them all"),
        }
    }
}
