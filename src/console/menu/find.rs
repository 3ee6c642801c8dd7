//! Finding one handheld among many, by its maker and the first letter of its title.

use std::collections::BTreeSet;

use super::row::{Content, Row};
use crate::cartridge::Handheld;
use crate::console::command::{Command, Page, Search};
use crate::language::{Message, message};

pub(super) fn find(search: &Search) -> Content {
    let all = || search.sets.iter().map(|&(_, handheld)| handheld);
    let is_by_the_maker = |handheld: &&Handheld| search.maker.is_none_or(|maker| maker == handheld.brand());
    let makers = choices(all().map(Handheld::brand));
    let letters = choices(all().filter(is_by_the_maker).map(initial));
    let show = |changed: Search| Command::Change(Page::Find(changed));
    let maker = Row::new("person", message!("find-maker"), message!("find-maker-note")).stepper(
        search.maker.map_or(message!("find-any"), Message::verbatim),
        place(&makers, search.maker),
        |at| show(Search { maker: makers[at], letter: None, ..search.clone() }),
    );
    let letter = Row::new("keyboard", message!("find-letter"), message!("find-letter-note")).stepper(
        search.letter.map_or(message!("find-any"), |letter| Message::verbatim(letter.to_string())),
        place(&letters, search.letter),
        |at| show(Search { letter: letters[at], ..search.clone() }),
    );
    let wanted = search
        .sets
        .iter()
        .filter(|(_, it)| is_by_the_maker(it) && search.letter.is_none_or(|letter| letter == initial(it)));
    let games = wanted.map(|(origin, handheld)| {
        let note = message!("find-game-note", maker = handheld.maker, set = handheld.set);
        let row = Row::new("cartridge", Message::verbatim(handheld.short_title()), note);
        row.value(handheld.year.to_owned()).does(Command::Start(origin.clone()))
    });
    Content::new("find", message!("find-title"), [maker, letter].into_iter().chain(games))
}

fn initial(handheld: &Handheld) -> char {
    handheld.short_title().chars().next().unwrap_or_default().to_ascii_uppercase()
}

/// "Any", and then each once, in order.
fn choices<T: Ord>(values: impl Iterator<Item = T>) -> Vec<Option<T>> {
    Vec::from_iter(BTreeSet::from_iter(values.map(Some).chain([None])))
}

fn place<T: PartialEq>(choices: &[T], chosen: T) -> (usize, usize) {
    (choices.iter().position(|choice| *choice == chosen).unwrap_or(0), choices.len())
}
