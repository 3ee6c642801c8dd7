//! What abilities and cards are made of.

use std::str::FromStr;

use crate::diagnostics::{case, spelling};

const STRONGEST: u8 = 9;
const LEAP: &str = "leap";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Effect {
    Damage(u8),
    Push(u8),
    Pull(u8),
    Stun(u8),
    Heal(u8),
    Shield(u8),
    Retreat(u8),
    Leap,
}

type Named = (&'static str, fn(u8) -> Effect);

const WITH_AN_AMOUNT: [Named; 7] = [
    ("damage", Effect::Damage),
    ("push", Effect::Push),
    ("pull", Effect::Pull),
    ("stun", Effect::Stun),
    ("heal", Effect::Heal),
    ("shield", Effect::Shield),
    ("retreat", Effect::Retreat),
];

impl Effect {
    /// The others are on whoever uses them.
    pub(crate) fn is_on_rivals(self) -> bool {
        matches!(self, Self::Damage(_) | Self::Push(_) | Self::Pull(_) | Self::Stun(_))
    }
}

impl FromStr for Effect {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = case::fold(text.trim());
        let (name, amount) = text.split_at(text.find(|letter: char| !letter.is_alphabetic()).unwrap_or(text.len()));
        match (WITH_AN_AMOUNT.iter().find(|(known, _)| *known == name), amount.trim().parse()) {
            _ if text == LEAP => Ok(Self::Leap),
            _ if name == LEAP => Err("`leap` has no amount; `range` says how far it goes".to_owned()),
            (Some((_, effect)), Ok(amount @ 1..=STRONGEST)) => Ok(effect(amount)),
            (Some(_), _) => Err(format!("`{name}` needs an amount from 1 to {STRONGEST}, as in `{name} 2`")),
            (None, _) => Err(spelling::unknown("effect", name, WITH_AN_AMOUNT.iter().map(|it| it.0).chain([LEAP]))),
        }
    }
}
