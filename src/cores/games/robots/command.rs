//! The simple commands that cards, upgrades and tiles are made of, written like `step, turn left`.

use serde::Deserialize;

use super::grid::Side;
use crate::diagnostics::{case, spelling};

const MOST_COMMANDS: usize = 12;
const MOST_ENERGY: u8 = 20;
const VERBS: [&str; 5] = ["step", "turn", "fire", "push", "energy"];
const SIDES: [(&str, Side); 6] = [
    ("ahead", Side::Ahead),
    ("forward", Side::Ahead),
    ("right", Side::Right),
    ("back", Side::Back),
    ("around", Side::Back),
    ("left", Side::Left),
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Command {
    Step(Side),
    Turn(Side),
    /// Pushes the first robot in line one tile.
    Fire(Side),
    /// The same, if it is on the next tile.
    Push(Side),
    Energy(u8),
}

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(try_from = "String")]
pub(super) struct Commands(pub(super) Vec<Command>);

impl Commands {
    /// Turning on the spot is not a move.
    pub(super) fn make_a_move(&self) -> bool {
        self.0.iter().any(|command| matches!(command, Command::Step(_)))
    }

    /// Whether they would look different in a mirror.
    pub(super) fn are_handed(&self) -> bool {
        self.0.iter().any(|&command| match command {
            Command::Step(side) | Command::Turn(side) | Command::Fire(side) | Command::Push(side) => {
                matches!(side, Side::Left | Side::Right)
            }
            Command::Energy(_) => false,
        })
    }

    pub(super) fn have_a_direction(&self) -> bool {
        self.0.iter().any(|command| !matches!(command, Command::Turn(_) | Command::Energy(_)))
    }
}

impl TryFrom<String> for Commands {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let text = case::fold(&text);
        let commands: Vec<Command> =
            text.split(',').filter(|it| !it.trim().is_empty()).map(parse).collect::<Result<_, _>>()?;
        match commands.len() {
            1..=MOST_COMMANDS => Ok(Self(commands)),
            _ => Err(format!("write 1 to {MOST_COMMANDS} commands with commas between, like \"step, turn left\"")),
        }
    }
}

fn parse(text: &str) -> Result<Command, String> {
    let words = Vec::from_iter(text.split_whitespace());
    let side = |word: &str| {
        let found = SIDES.iter().find(|&&(name, _)| name == word);
        found.map(|&(_, side)| side).ok_or_else(|| spelling::unknown("direction", word, SIDES.map(|(name, _)| name)))
    };
    let or_ahead = || side(words.get(1).unwrap_or(&"ahead"));
    match words[..] {
        ["step"] | ["step", _] => or_ahead().map(Command::Step),
        ["fire"] | ["fire", _] => or_ahead().map(Command::Fire),
        ["push"] | ["push", _] => or_ahead().map(Command::Push),
        ["turn", word] => side(word).map(Command::Turn),
        ["energy", number] if let Ok(amount @ 1..=MOST_ENERGY) = number.parse() => Ok(Command::Energy(amount)),
        ["turn"] => Err("write `turn left`, `turn right` or `turn around`".to_owned()),
        ["energy"] | ["energy", _] => Err(format!("write `energy 1` to `energy {MOST_ENERGY}`")),
        [verb, ..] if !VERBS.contains(&verb) => Err(spelling::unknown("command", verb, VERBS)),
        _ => Err(format!("`{:.40}` is more than one command; put commas between them", text.trim())),
    }
}
