//! `hide`, which a script's `view` calls on each secret. For a seat it turns cards face down. For a bot the same
//! `view` runs again on what is left, and `hide` then deals guesses, so a bot has nothing but what its seat can see.

use std::collections::{BTreeMap, BTreeSet};

use rhai::{Dynamic, Map};
use serde_json::Value;

use super::api::seat_or_nobody;
use super::interpreter::{Session, fits};
use crate::cores::tabletop::Dice;
use crate::diagnostics::Fault;
use crate::limits::meter;

pub(super) const FACE_DOWN: &str = "?";
const DEEPEST: usize = 16;

pub(super) enum Hiding {
    /// With what it has hidden so far, as text.
    Covering(Vec<String>),
    /// For `check`. With the first card that was not among those that it was said to be.
    Checking(Option<String>),
    Guessing {
        dice: Dice,
        /// How many of each card are in sight, or have been guessed.
        placed: BTreeMap<String, usize>,
    },
}

impl Hiding {
    pub(super) fn hide(&mut self, secret: &mut Dynamic, deck: &[Dynamic]) -> Result<(), String> {
        meter::add_work(16 * deck.len() as u64);
        if deck.is_empty() {
            return Err("`hide` takes an array of all that a hidden card may be, and this one is empty".to_owned());
        }
        fits([&*secret]).and_then(|()| fits(deck)).map_err(|cause| format!("what `hide` is given {cause}"))?;
        match self {
            Self::Covering(hidden) => for_each_card(secret, 0, &mut |card| {
                hidden.push(std::mem::replace(card, FACE_DOWN.into()).to_string());
            }),
            Self::Checking(stray) => {
                let listed = BTreeSet::from_iter(deck.iter().filter_map(identity));
                for_each_card(secret, 0, &mut |card| {
                    // A map may have changed since it was dealt, and an empty text may stand for an empty place.
                    let name = identity(card).filter(|name| card.is_string() && !name.is_empty() && name != FACE_DOWN);
                    *stray = stray.take().or(name.filter(|name| !listed.contains(name)));
                    *card = FACE_DOWN.into();
                })
            }
            Self::Guessing { dice, placed } => {
                let mut unseen = None;
                for_each_card(secret, 0, &mut |card| {
                    if !is_face_down(card) {
                        return;
                    }
                    let unseen = unseen.get_or_insert_with(|| cards_not_among(placed, deck));
                    if unseen.is_empty() {
                        unseen.extend(deck);
                    }
                    let place = dice.below(unseen.len());
                    *card = unseen[place].flatten_clone();
                    if let Some(card) = identity(card) {
                        *placed.entry(card).or_default() += 1;
                        unseen.swap_remove(place);
                    }
                })
            }
        }
        Ok(())
    }
}

/// An array is gone through. An empty place is hidden too, or it would tell where the others are.
fn for_each_card(secret: &mut Dynamic, depth: usize, visit: &mut dyn FnMut(&mut Dynamic)) {
    meter::add_work(64);
    if depth < DEEPEST
        && let Ok(mut cards) = secret.as_array_mut()
    {
        return cards.iter_mut().for_each(|card| for_each_card(card, depth + 1, visit));
    }
    visit(secret);
}

fn is_face_down(card: &Dynamic) -> bool {
    card.as_immutable_string_ref().is_ok_and(|text| *text == FACE_DOWN)
}

/// `None` for a number, which in sight could as well be a score. Each of those is guessed afresh, as a die is.
fn identity(card: &Dynamic) -> Option<String> {
    match card.as_immutable_string_ref() {
        Ok(text) => Some(text.to_string()),
        Err(_) => card.is_map().then(|| card.to_string()),
    }
}

fn cards_not_among<'a>(placed: &BTreeMap<String, usize>, deck: &'a [Dynamic]) -> Vec<&'a Dynamic> {
    let mut left = placed.clone();
    let is_unseen = |card: &&Dynamic| {
        identity(card).is_none_or(|card| left.get_mut(&card).filter(|count| **count > 0).map(|it| *it -= 1).is_none())
    };
    deck.iter().filter(is_unseen).collect()
}

fn count_the_cards(value: &Dynamic, placed: &mut BTreeMap<String, usize>) {
    identity(value).into_iter().for_each(|card| *placed.entry(card).or_default() += 1);
    if let Ok(items) = value.as_array_ref() {
        items.iter().for_each(|item| count_the_cards(item, placed));
    } else if let Ok(fields) = value.as_map_ref() {
        count_the_fields(&fields, placed);
    }
}

fn count_the_fields(fields: &Map, placed: &mut BTreeMap<String, usize>) {
    fields.values().for_each(|field| count_the_cards(field, placed));
}

fn count_face_down(value: &Dynamic) -> usize {
    match (value.as_array_ref(), value.as_map_ref()) {
        (Ok(items), _) => items.iter().map(count_face_down).sum(),
        (_, Ok(fields)) => fields.values().map(count_face_down).sum(),
        _ => usize::from(is_face_down(value)),
    }
}

pub(super) struct Covered {
    pub(super) state: serde_json::Map<String, Value>,
    pub(super) hidden: Vec<String>,
}

/// The state as that seat, or else an onlooker, may know it.
pub(super) fn cover(session: &mut Session<'_>, seat: Option<usize>) -> Result<Covered, Fault> {
    let before = count_face_down(&session.this);
    let hidden = match call_view(session, seat, Hiding::Covering(Vec::new()))? {
        Some(Hiding::Covering(hidden)) => hidden,
        _ => Vec::new(),
    };
    let state = session.state("view")?;
    if count_face_down(&session.this) < before + hidden.iter().filter(|it| *it != FACE_DOWN).count() {
        let advice = "call it on a part of `this` itself, like `this.hands[other].hide(DECK)`";
        return Err(session.fault("view", format!("`hide` was called on a copy, so the cards stay in sight; {advice}")));
    }
    Ok(Covered { state, hidden })
}

/// A hidden card that no bot could ever guess.
pub(super) fn stray_card(session: &mut Session<'_>) -> Result<Option<String>, Fault> {
    Ok(match call_view(session, None, Hiding::Checking(None))? {
        Some(Hiding::Checking(stray)) => stray,
        _ => None,
    })
}

/// Deals a guess for each card that is face down in that seat's view.
pub(super) fn guess(session: &mut Session<'_>, seat: Option<usize>, dice: &mut Dice) -> Result<(), Fault> {
    let mut placed = BTreeMap::new();
    session.this.as_map_ref().iter().for_each(|fields| count_the_fields(fields, &mut placed));
    call_view(session, seat, Hiding::Guessing { dice: dice.entropy().into(), placed }).map(drop)
}

fn call_view(session: &mut Session<'_>, seat: Option<usize>, hiding: Hiding) -> Result<Option<Hiding>, Fault> {
    if session.script.has("view") {
        session.context().hiding = Some(hiding);
        let returned = session.call("view", (seat_or_nobody(seat),))?;
        if returned.is_map() {
            return Err(session.fault("view", "what it returns is not used; hide the secrets in `this` itself"));
        }
    }
    Ok(session.context().hiding.take())
}
