//! Something to say to a player, in no language yet.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

type Arguments = Vec<(Cow<'static, str>, Argument)>;

/// The id of a Fluent message, and its arguments.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Message {
    pub(crate) id: Cow<'static, str>,
    #[serde(
        default,
        skip_serializing_if = "Vec::is_empty",
        serialize_with = "as_a_map",
        deserialize_with = "from_a_map"
    )]
    pub(crate) with: Arguments,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum Argument {
    Number(i64),
    /// Shown as it is, or else a word for the message to select by.
    Text(String),
    Message(Message),
    List {
        joint: Joint,
        items: Vec<Argument>,
    },
    /// The first of the choices that has no more letters than that, or else the last.
    Fitting {
        letters: usize,
        choices: Vec<Message>,
    },
}

/// What comes between the items of a list.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Joint {
    /// As in "a, b and c".
    And,
    Or,
    Comma,
    Space,
    Line,
}

/// As in `message!("robots-scores", name, points = 2)`. The id is written out, so that a test can find it.
macro_rules! message {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::language::Message::new($id)
            $(.with(stringify!($name), $crate::language::message!(@value $name $($value)?)))*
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

    pub(crate) fn list(joint: Joint, items: impl IntoIterator<Item: Into<Argument>>) -> Self {
        message!("verbatim", text = Argument::List { joint, items: items.into_iter().map(Into::into).collect() })
    }

    /// Those that there are, one after another.
    pub(crate) fn sentences(sentences: impl IntoIterator<Item = Option<Self>>) -> Self {
        Self::list(Joint::Space, sentences.into_iter().flatten())
    }

    /// The first that is short enough, in whatever language it is read.
    pub(crate) fn fitting(letters: usize, choices: impl IntoIterator<Item = Self>) -> Self {
        message!("verbatim", text = Argument::Fitting { letters, choices: choices.into_iter().collect() })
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
        Self::List { joint: Joint::And, items: items.into_iter().map(Into::into).collect() }
    }
}

fn as_a_map<S: Serializer>(arguments: &Arguments, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(arguments.iter().map(|(name, argument)| (name, argument)))
}

fn from_a_map<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Arguments, D::Error> {
    BTreeMap::deserialize(deserializer).map(Vec::from_iter)
}
