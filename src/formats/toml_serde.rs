//! Hands a parsed TOML document to serde. The `toml` crate does that too, but its errors are only sentences.

use std::fmt::Display;
use std::ops::Range;

use serde::de::value::{MapAccessDeserializer, StrDeserializer};
use serde::de::{self, DeserializeSeed, Expected, IntoDeserializer, MapAccess, SeqAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer};
use serde_spanned::de::{SpannedDeserializer, is_spanned};
use toml::Spanned;
use toml::de::{DeTable, DeValue, ValueDeserializer};

use crate::diagnostics::spelling;

const TABLE: &str = "a table of keys";

#[derive(Debug, thiserror::Error)]
pub(super) enum Cause {
    #[error("{}", spelling::unknown("key", key, known.iter().copied()))]
    UnknownKey { key: String, known: &'static [&'static str] },
    #[error("the key `{0}` is missing")]
    MissingKey(&'static str),
    #[error("{found}, expected {expected}")]
    Mismatch { found: String, expected: String },
    #[error("{0}")]
    Other(String),
}

#[derive(Debug, thiserror::Error)]
#[error("{cause}")]
pub(super) struct Error {
    /// Of the innermost key or value that it arose in.
    pub(super) span: Option<Range<usize>>,
    pub(super) cause: Cause,
}

impl Error {
    fn new(cause: Cause) -> Self {
        Self { span: None, cause }
    }

    fn mismatch(found: String, expected: &dyn Expected) -> Self {
        Self::new(Cause::Mismatch { found, expected: expected.to_string() })
    }

    fn expecting(mut self, plainly: &str) -> Self {
        if let Self { span: None, cause: Cause::Mismatch { expected, .. } } = &mut self {
            plainly.clone_into(expected);
        }
        self
    }

    fn within(self, span: Range<usize>) -> Self {
        Self { span: self.span.or(Some(span)), ..self }
    }
}

impl de::Error for Error {
    fn custom<T: Display>(cause: T) -> Self {
        Self::new(Cause::Other(cause.to_string()))
    }

    fn invalid_type(found: Unexpected<'_>, expected: &dyn Expected) -> Self {
        Self::mismatch(format!("invalid type: {found}"), expected)
    }

    fn invalid_value(found: Unexpected<'_>, expected: &dyn Expected) -> Self {
        Self::mismatch(format!("invalid value: {found}"), expected)
    }

    fn invalid_length(length: usize, expected: &dyn Expected) -> Self {
        Self::mismatch(format!("invalid length {length}"), expected)
    }

    fn unknown_variant(word: &str, known: &'static [&'static str]) -> Self {
        Self::custom(spelling::unknown("choice", word, known.iter().copied()))
    }

    fn unknown_field(key: &str, known: &'static [&'static str]) -> Self {
        Self::new(Cause::UnknownKey { key: key.to_owned(), known })
    }

    fn missing_field(key: &'static str) -> Self {
        Self::new(Cause::MissingKey(key))
    }
}

pub(super) fn read<'de, T: Deserialize<'de>>(document: &Spanned<DeTable<'de>>) -> Result<T, Error> {
    T::deserialize(Node(Spanned::new(document.span(), DeValue::Table(document.get_ref().clone()))))
}

/// A value or a key.
struct Node<'de>(Spanned<DeValue<'de>>);

impl<'de> Node<'de> {
    fn give_to<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, Error> {
        let span = self.0.span();
        seed.deserialize(self).map_err(|error| error.within(span))
    }

    /// Serde would speak of Rust's types, which an author need not know.
    fn expecting<V: Visitor<'de>>(self, plainly: &str, visitor: V) -> Result<V::Value, Error> {
        self.deserialize_any(visitor).map_err(|error| error.expecting(plainly))
    }
}

fn number<'de, T: Deserialize<'de>>(value: &DeValue<'de>) -> Result<T, Error> {
    let number = T::deserialize(ValueDeserializer::from(Spanned::new(0..0, value.clone())));
    number.map_err(|_| de::Error::custom("this number is too large"))
}

macro_rules! expecting {
    ($($plainly:expr => $($method:ident)+;)+) => {$($(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
            self.expecting($plainly, visitor)
        }
    )+)+};
}

impl<'de> Deserializer<'de> for Node<'de> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.0.into_inner() {
            DeValue::String(text) => visitor.visit_str(&text),
            DeValue::Boolean(is_so) => visitor.visit_bool(is_so),
            whole @ DeValue::Integer(_) => match number(&whole) {
                Ok(signed) => visitor.visit_i64(signed),
                Err(_) => visitor.visit_u64(number(&whole)?),
            },
            real @ DeValue::Float(_) => visitor.visit_f64(number(&real)?),
            DeValue::Datetime(_) => Err(de::Error::invalid_type(Unexpected::Other("a date or time"), &visitor)),
            DeValue::Array(items) => visitor.visit_seq(Nodes(items.into_iter())),
            DeValue::Table(table) => visitor.visit_map(keys_and_values(table)),
        }
    }

    expecting! {
        "a whole number from 0 to 255" => deserialize_u8;
        "a whole number from 0 to 65535" => deserialize_u16;
        "a whole number" => deserialize_u32 deserialize_u64 deserialize_i32 deserialize_i64;
        "a number" => deserialize_f32 deserialize_f64;
        "text in quotes" => deserialize_string;
        "a list in square brackets" => deserialize_seq;
        TABLE => deserialize_map;
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        let span = self.0.span();
        match is_spanned(name) {
            true => visitor.visit_map(SpannedDeserializer::new(self, span)),
            false => self.expecting(TABLE, visitor),
        }
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value, Error> {
        match self.0.get_ref() {
            DeValue::String(word) => visitor.visit_enum(StrDeserializer::new(word)),
            DeValue::Table(table) if table.len() == 1 => {
                visitor.visit_enum(MapAccessDeserializer::new(keys_and_values(table.clone())))
            }
            _ => self.expecting("a word in quotes", visitor),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_some(self)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_unit()
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 char str bytes byte_buf unit unit_struct tuple tuple_struct identifier
    }
}

impl<'de> IntoDeserializer<'de, Error> for Node<'de> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

/// An array's items, or a table's keys and values by turns.
struct Nodes<I>(I);

fn keys_and_values(table: DeTable<'_>) -> Nodes<impl Iterator<Item = Spanned<DeValue<'_>>>> {
    let as_a_value = |key: Spanned<_>| Spanned::new(key.span(), DeValue::String(key.into_inner()));
    Nodes(table.into_iter().flat_map(move |(key, value)| [as_a_value(key), value]))
}

impl<'de, I: Iterator<Item = Spanned<DeValue<'de>>>> SeqAccess<'de> for Nodes<I> {
    type Error = Error;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, Error> {
        self.0.next().map(|next| Node(next).give_to(seed)).transpose()
    }
}

impl<'de, I: Iterator<Item = Spanned<DeValue<'de>>>> MapAccess<'de> for Nodes<I> {
    type Error = Error;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, Error> {
        self.next_element_seed(seed)
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Error> {
        self.next_element_seed(seed)?.ok_or_else(|| de::Error::custom("a key has no value"))
    }
}
