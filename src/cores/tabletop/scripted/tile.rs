//! A square, card or button, as a script describes it.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;

use super::colours::Shades;
use super::hiding::FACE_DOWN;
use super::position::Position;
use super::words;
use crate::cores::tabletop::palette;
use crate::diagnostics::case;
use crate::formats::colour::Colour;

/// What can be written on a square or a card. The star is drawn as a sign for times.
const LETTERS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ+-?!*";
/// The picture that stands for the character of the tile's seat.
const PLAYER: &str = "player";
const MOST_LETTERS: usize = 2;
const BACK: Colour = Colour(0x2B_3A6B);

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a map like #{ picture: \"disc\" }")]
struct Written {
    id: Value,
    picture: Option<String>,
    text: Value,
    #[serde(alias = "color")]
    colour: Option<String>,
    ground: Option<String>,
    seat: Option<usize>,
    name: Option<String>,
    about: Option<String>,
    lit: bool,
    face_down: bool,
    /// The author's own, for a card that is its own tile.
    #[serde(rename = "data")]
    _data: IgnoredAny,
}

#[derive(PartialEq)]
pub(super) struct Tile {
    /// The word of a move that picks it.
    pub(super) id: Option<String>,
    pub(super) picture: Option<String>,
    /// In capitals.
    pub(super) text: String,
    pub(super) ink: Colour,
    pub(super) ground: Colour,
    pub(super) name: Option<String>,
    pub(super) about: Option<String>,
    pub(super) is_lit: bool,
    pub(super) is_face_down: bool,
}

impl Tile {
    /// A number or a short text stands for a plain tile that shows it, and `()` for a gap.
    pub(super) fn read(value: &Value, position: &Position) -> Result<Option<Self>, String> {
        let written = match value {
            Value::Null => return Ok(None),
            _ if value == FACE_DOWN => Written { face_down: true, ..Written::default() },
            Value::Number(_) | Value::String(_) => {
                Written { id: value.clone(), text: value.clone(), ..Written::default() }
            }
            Value::Array(_) => {
                return Err("this is an array, where a map like #{ picture: \"disc\" } should be".to_owned());
            }
            _ => Written::deserialize(value).map_err(|error| format!("{error}; facts of your own go in `data`"))?,
        };
        let (script, seats) = (&position.script, position.record.seats);
        let badge = written.seat.map(|seat| {
            let no_such_seat = || format!("`seat` is from 0 to {}, not {seat}", seats - 1);
            position.badges().get(seat).filter(|_| seat < seats).ok_or_else(no_such_seat)
        });
        let own = written.colour.as_deref().map(Shades::read).transpose()?.map(|shades| shades.ink);
        let badge = badge.transpose()?;
        let ink = own.or(badge.map(|badge| badge.ink));
        let ground = written.ground.as_deref().map(Shades::read).transpose()?.map(|shades| shades.pale);
        let picture = match (written.picture, badge) {
            (Some(name), Some(badge)) if name == PLAYER => Some(format!("seat.{}", badge.symbol)),
            (Some(name), None) if name == PLAYER => return Err(format!("the picture `{PLAYER}` needs a `seat`")),
            (name, _) => name,
        };
        let ground =
            ground.or(badge.filter(|_| picture.as_ref().is_some_and(|it| it.starts_with("seat."))).map(|it| it.pale));
        let picture = picture.map(|name| script.pictures.index_of(&name)).transpose();
        let picture =
            picture.map_err(|cause| format!("{cause}; your own are groups with an `id` in glyphs/pictures.svg"))?;
        let read = |text: String| words::read(&text, script, position.badges());
        Ok(Some(Self {
            id: id(&written.id)?,
            picture: picture.map(|index| script.pictures.name(index).to_owned()),
            text: text(&written.text)?,
            ink: ink.unwrap_or(if written.face_down { palette::PLATE } else { palette::INK }),
            ground: ground.unwrap_or(if written.face_down { BACK } else { palette::PLATE }),
            name: written.name.map(read),
            about: written.about.map(read),
            is_lit: written.lit,
            is_face_down: written.face_down,
        }))
    }

    pub(super) fn button(id: &str, name: String) -> Self {
        let (picture, text, about, is_lit, is_face_down) = Default::default();
        let (id, name, ink, ground) = (Some(id.to_owned()), Some(name), palette::INK, palette::PLATE);
        Self { id, picture, text, ink, ground, name, about, is_lit, is_face_down }
    }

    /// For the help line.
    pub(super) fn description(&self) -> Option<&str> {
        self.about.as_deref().or(self.name.as_deref())
    }
}

fn word(key: &str, value: &Value) -> Result<Option<String>, String> {
    match value {
        Value::Null => Ok(None),
        Value::Number(number) => Ok(Some(number.to_string())),
        Value::String(text) => Ok(Some(text.trim().to_owned())),
        _ => Err(format!("`{key}` is a number or text, not `{:.40}`", value.to_string())),
    }
}

fn id(value: &Value) -> Result<Option<String>, String> {
    match word("id", value)? {
        Some(id) if id.contains(char::is_whitespace) => {
            Err(format!("the id `{id:.40}` has a space in it, but it must be one word of a move"))
        }
        id => Ok(id.filter(|id| !id.is_empty()).map(|id| case::fold(&id))),
    }
}

fn text(value: &Value) -> Result<String, String> {
    let text = word("text", value)?.unwrap_or_default().to_uppercase().replace('×', "*");
    if text.len() > MOST_LETTERS || !text.chars().all(|letter| LETTERS.contains(letter)) {
        let advice = "longer words go in `name`";
        return Err(format!("`text` is up to {MOST_LETTERS} of 0-9, A-Z and + - ? ! *, not `{text:.40}`; {advice}"));
    }
    Ok(text)
}
