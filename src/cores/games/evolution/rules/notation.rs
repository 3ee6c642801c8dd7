//! The names of moves, and reading them as people type them.

use super::{Action, AnimalId, Card, Defence, Edit, Link, Move, Position, Token, Trait, Trigger};
use crate::cores::games::evolution::card;

/// The moves that are always written the same.
const PHRASES: [(&str, Move); 13] = [
    ("pass", Move::Pass),
    ("end turn", Move::EndTurn),
    ("no ambush", Move::Ambush(None)),
    ("no spring", Move::Spring(None)),
    ("ignore nothing", Move::Ignore(None)),
    ("run", Move::Defend(Defence::Run)),
    ("close shell", Move::Defend(Defence::CloseTheShell)),
    ("ink", Move::Defend(Defence::Ink)),
    ("give up", Move::Defend(Defence::GiveUp)),
    ("last round", Move::Edit(Edit::LastRound)),
    ("clear dice", Move::Edit(Edit::ClearTheDice)),
    ("switch phase", Move::Edit(Edit::SwitchThePhase)),
    ("begin", Move::Edit(Edit::Begin)),
];

pub(super) fn name(chosen: Move) -> String {
    match chosen {
        Move::Animal(card) => format!("animal {card}"),
        Move::Play { card, face, on, with } => {
            let other = card.faces().find(|&other| other != face).map(|other| format!("/{}", other.id()));
            format!("play {}{} on {}", face.id(), other.unwrap_or_default(), hosts(on, with))
        }
        Move::Act(id, action) => match action {
            Action::Feed => format!("feed {id}"),
            Action::Attack(target) => format!("attack {target} with {id}"),
            Action::Burn(fat) => format!("burn {fat} on {id}"),
            Action::Morph(held) => format!("morph {id} drop {held}"),
            Action::Specialize => format!("specialize {id}"),
            Action::TakeAShell => format!("take shell for {id}"),
            Action::Graze => format!("graze {id}"),
            Action::Rob(victim) => format!("rob {victim} with {id}"),
            Action::Hibernate => format!("hibernate {id}"),
        },
        Move::Ambush(Some(id)) => format!("ambush with {id}"),
        Move::Spring(Some(id)) => format!("spring {id}"),
        Move::Ignore(Some(held)) => format!("ignore {held}"),
        Move::Defend(Defence::Mimic(id)) => format!("mimic {id}"),
        Move::Defend(Defence::Drop(held)) => format!("drop {held}"),
        Move::Share(Trigger { face: Trait::Communication, from, to }) => format!("communicate {from} to {to}"),
        Move::Share(Trigger { from, to, .. }) => format!("cooperate {from} to {to}"),
        Move::Scavenge(id) => format!("scavenge {id}"),
        Move::Edit(edit) if let Some(name) = name_an_edit(edit) => name,
        _ => PHRASES.iter().filter(|&&(_, known)| known == chosen).map(|&(phrase, _)| phrase).collect(),
    }
}

fn name_an_edit(edit: Edit) -> Option<String> {
    let (letter, more) = (|seat: usize| char::from(b'a' + seat as u8), |is_more| if is_more { "more" } else { "less" });
    Some(match edit {
        Edit::AddAnimal { seat, is_an_anglerfish: false } => format!("add animal to {}", letter(seat)),
        Edit::AddAnimal { seat, is_an_anglerfish: true } => format!("add anglerfish to {}", letter(seat)),
        Edit::RemoveAnimal(id) => format!("remove {id}"),
        Edit::AddTrait { face, on, with } => format!("add {} to {}", face.id(), hosts(on, with)),
        Edit::RemoveTrait(id, held) => format!("remove {held} from {id}"),
        Edit::Food { on, token, is_more } => format!("{} {} on {on}", more(is_more), token.name()),
        Edit::Give(seat, card) => format!("give {card} to {}", letter(seat)),
        Edit::Take(seat, card) => format!("take {card} from {}", letter(seat)),
        Edit::Lead(seat) => format!("first {}", letter(seat)),
        Edit::Bank { is_more } => format!("{} bank", more(is_more)),
        Edit::Stack(card) => format!("stack {card}"),
        Edit::Die(die) => format!("die {die}"),
        Edit::LastRound | Edit::ClearTheDice | Edit::SwitchThePhase | Edit::Begin => return None,
    })
}

fn hosts(on: AnimalId, with: Option<AnimalId>) -> String {
    with.map_or_else(|| on.to_string(), |with| format!("{on} {with}"))
}

/// `text` is in small letters, with single spaces.
pub(super) fn parse(position: &Position, text: &str) -> Result<Option<Move>, String> {
    if let Some(&(_, known)) = PHRASES.iter().find(|&&(phrase, _)| phrase == text) {
        return Ok(Some(known));
    }
    let words = Vec::from_iter(text.split(' '));
    let act = |id: &str, action: Action| id.parse().map(|id| Move::Act(id, action));
    Ok(Some(match words[..] {
        ["animal", _, ..] => Move::Animal(card_in_hand(position, &words[1..].join(" "))?),
        ["play", ..] if let Some((card, hosts)) = text["play".len()..].split_once(" on ") => {
            let face = card.split('/').next().unwrap_or_default().parse()?;
            let (on, with) = parse_hosts(face, hosts)?;
            Move::Play { card: card_in_hand(position, card)?, face, on, with }
        }
        ["feed", id] => act(id, Action::Feed)?,
        ["attack", target, "with", id] => act(id, Action::Attack(target.parse()?))?,
        ["burn", fat, "on", id] if let Ok(fat) = fat.parse() => act(id, Action::Burn(fat))?,
        ["morph", id, "drop", _, ..] => act(id, Action::Morph(words[3..].join(" ").parse()?))?,
        ["specialize" | "specialise", id] => act(id, Action::Specialize)?,
        ["take", "shell", "for", id] => act(id, Action::TakeAShell)?,
        ["graze", id] => act(id, Action::Graze)?,
        ["rob", victim, "with", id] => act(id, Action::Rob(victim.parse()?))?,
        ["hibernate", id] => act(id, Action::Hibernate)?,
        ["ambush", "with", id] => Move::Ambush(Some(id.parse()?)),
        ["spring", id] => Move::Spring(Some(id.parse()?)),
        ["ignore", _, ..] => Move::Ignore(Some(words[1..].join(" ").parse()?)),
        ["mimic", id] => Move::Defend(Defence::Mimic(id.parse()?)),
        ["drop", _, ..] => Move::Defend(Defence::Drop(words[1..].join(" ").parse()?)),
        [verb @ ("communicate" | "cooperate"), from, "to", to] => {
            let face = if verb == "communicate" { Trait::Communication } else { Trait::Cooperation };
            Move::Share(Trigger { face, from: from.parse()?, to: to.parse()? })
        }
        ["scavenge", id] => Move::Scavenge(id.parse()?),
        _ => return Ok(parse_an_edit(&words)?.map(Move::Edit)),
    }))
}

fn parse_an_edit(words: &[&str]) -> Result<Option<Edit>, String> {
    let seat = |letter: &str| format!("{letter}1").parse().ok().filter(|_| letter.len() == 1).map(AnimalId::seat);
    let token = |name: &str| Token::ALL.into_iter().find(|token| token.name() == name);
    Ok(Some(match *words {
        ["add", kind @ ("animal" | "anglerfish"), "to", to] if let Some(seat) = seat(to) => {
            Edit::AddAnimal { seat, is_an_anglerfish: kind == "anglerfish" }
        }
        ["add", face, "to", ref hosts @ ..] => {
            let face = face.parse()?;
            parse_hosts(face, &hosts.join(" ")).map(|(on, with)| Edit::AddTrait { face, on, with })?
        }
        ["remove", id] => Edit::RemoveAnimal(id.parse()?),
        ["remove", ref held @ .., "from", id] => Edit::RemoveTrait(id.parse()?, held.join(" ").parse()?),
        [way @ ("more" | "less"), name, "on", id] if let Some(token) = token(name) => {
            Edit::Food { on: id.parse()?, token, is_more: way == "more" }
        }
        ["give", card, "to", to] if let Some(seat) = seat(to) => Edit::Give(seat, card.parse()?),
        ["take", card, "from", from] if let Some(seat) = seat(from) => Edit::Take(seat, card.parse()?),
        ["first", who] if let Some(seat) = seat(who) => Edit::Lead(seat),
        [way @ ("more" | "less"), "bank"] => Edit::Bank { is_more: way == "more" },
        ["stack", card] => Edit::Stack(card.parse()?),
        ["die", die] if let Ok(die @ 1..=6) = die.parse() => Edit::Die(die),
        _ => return Ok(None),
    }))
}

fn parse_hosts(face: Trait, text: &str) -> Result<(AnimalId, Option<AnimalId>), String> {
    let Some((one, other)) = text.split_once(' ') else { return Ok((text.parse()?, None)) };
    let (on, with) = Link::ends(face, one.parse()?, other.parse()?);
    Ok((on, Some(with)))
}

/// One face stands for the only kind of card that has it, in the hand of whoever must move. Any other hand is secret.
fn card_in_hand(position: &Position, text: &str) -> Result<Card, String> {
    let (written, hand): (Card, _) = (text.parse()?, &position.players[position.decider()].hand);
    let is_short = written.second.is_none() && !hand.contains(&written);
    match Vec::from_iter(card::kinds(hand).filter(|card| is_short && card.has(written.first)))[..] {
        [] => Ok(written),
        [only] => Ok(only),
        [one, other, ..] => Err(format!("you hold both `{one}` and `{other}`, so write both faces")),
    }
}
