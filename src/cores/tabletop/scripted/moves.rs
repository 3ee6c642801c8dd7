//! A script's moves. Each is a word or several, and each word is the id of something to pick on the table.

use std::collections::BTreeMap;
use std::sync::Arc;

use rhai::Dynamic;

use super::interpreter::Session;
use crate::diagnostics::{Fault, case};

const MOST_MOVES: usize = 4096;
/// The cursor can hold so many picks.
const MOST_WORDS: usize = 6;
const LONGEST_NAME: usize = 100;

/// A move's name: its words in lower case, with a space between them.
pub(super) type Move = Arc<str>;

#[derive(Clone)]
pub(super) struct Legal {
    pub(super) name: Move,
    written: Written,
}

/// A move as the script gave it, which is how it gets it back.
#[derive(Clone, PartialEq)]
enum Written {
    Number(i64),
    Text(String),
    Several(Vec<Written>),
}

impl Legal {
    pub(super) fn words(&self) -> impl Iterator<Item = &str> {
        self.name.split(' ')
    }

    pub(super) fn for_the_script(&self) -> Dynamic {
        self.written.for_the_script()
    }

    /// Calls `moves`. One that is listed twice, as with two cards alike, counts once.
    pub(super) fn all(session: &mut Session<'_>) -> Result<Vec<Self>, Fault> {
        let listed = session.ask("moves", ())?;
        Self::read(&listed).map_err(|cause| session.fault("moves", cause))
    }

    fn read(listed: &Dynamic) -> Result<Vec<Self>, String> {
        let listed = listed.as_array_ref().map_err(|kind| format!("it must return an array of moves, not {kind}"))?;
        if listed.len() > MOST_MOVES {
            return Err(format!("it lists more than the limit of {MOST_MOVES} moves"));
        }
        let (mut legal, mut places) = (Vec::<Self>::with_capacity(listed.len()), BTreeMap::new());
        for written in listed.iter() {
            let written = Written::read(written, true)?;
            let name = Move::from(written.name()?);
            match legal.get(*places.entry(Arc::clone(&name)).or_insert(legal.len())) {
                Some(twin) if twin.written != written => return Err(format!("two different moves are both `{name}`")),
                Some(_) => {}
                None => legal.push(Self { name, written }),
            }
        }
        Ok(legal)
    }
}

impl Written {
    fn read(value: &Dynamic, may_be_several: bool) -> Result<Self, String> {
        if let Ok(number) = value.as_int() {
            Ok(Self::Number(number))
        } else if let Ok(text) = value.as_immutable_string_ref() {
            Ok(Self::Text(text.to_string()))
        } else if may_be_several && let Ok(parts) = value.as_array_ref() {
            parts.iter().map(|part| Self::read(part, false)).collect::<Result<_, _>>().map(Self::Several)
        } else {
            Err(format!("a move is text, a number, or an array of those; this has `{:.60}`", format!("{value:?}")))
        }
    }

    fn for_the_script(&self) -> Dynamic {
        match self {
            Self::Number(number) => (*number).into(),
            Self::Text(text) => text.as_str().into(),
            Self::Several(parts) => parts.iter().map(Self::for_the_script).collect(),
        }
    }

    fn spell(&self, name: &mut String) {
        let mut add = |word: &str| name.extend([if name.is_empty() { "" } else { " " }, word]);
        match self {
            Self::Number(number) => add(&number.to_string()),
            Self::Text(text) => case::fold(text).split_whitespace().for_each(add),
            Self::Several(parts) => parts.iter().for_each(|part| part.spell(name)),
        }
    }

    fn name(&self) -> Result<String, String> {
        let mut name = String::new();
        self.spell(&mut name);
        if name.is_empty() || name.len() > LONGEST_NAME || name.split(' ').count() > MOST_WORDS {
            return Err(format!(
                "a move has 1 to {MOST_WORDS} words, of {LONGEST_NAME} bytes in all; this is `{name:.60}`"
            ));
        }
        match name.chars().find(|&letter| letter == '#' || letter.is_control()) {
            Some(letter) => Err(format!("the move `{name}` has {letter:?} in it, which a play script cannot spell")),
            None => Ok(name),
        }
    }
}
