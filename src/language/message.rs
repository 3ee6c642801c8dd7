//! Something to say to a player, in no language yet.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

/// The id of a Fluent message, and its arguments.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Message {
    pub(crate) id: Cow<'static, str>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) with: Vec<(Cow<'static, str>, Argument)>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum Argument {
    Number(i64),
    /// Shown as it is, or else a word for the message to select by.
    Text(String),
    /// As in "a, b and c".
    List(Vec<Argument>),
    Message(Message),
}

/// As in `message!("robots-scores", name, points = 2)`. The id is written out, so that a test can find it.
macro_rules! message {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::language::Message::new($id)$(.with(stringify!($name), $crate::language::message!(@value $name $($value)?)))*
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

pub(crate) use message;

impl Message {
    pub(crate) const fn new(id: &'static str) -> Self {
        Self { id: Cow::Borrowed(id), with: Vec::new() }
    }

    /// Words that come from elsewhere, such as a cartridge's own.
    pub(crate) fn verbatim(text: impl Into<String>) -> Self {
        message!("verbatim", text = text.into())
    }

    pub(crate) fn with(mut self, name: &'static str, argument: impl Into<Argument>) -> Self {
        self.with.push((Cow::Borrowed(name), argument.into()));
        self
    }
}

impl Default for Message {
    fn default() -> Self {
        message!("nothing")
    }
}

macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl From<$number> for Argument {
            fn from(number: $number) -> Self {
                Self::Number(number as i64)
            }
        }
    )*};
}

numbers!(u8, u16, u32, u64, usize, i32, i64);

impl From<bool> for Argument {
    /// A message selects by `[yes]` and `[no]`.
    fn from(is_so: bool) -> Self {
        Self::from(if is_so { "yes" } else { "no" })
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<&String> for Argument {
    fn from(text: &String) -> Self {
        Self::Text(text.clone())
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

impl<T: Into<Self>> FromIterator<T> for Argument {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }
}
