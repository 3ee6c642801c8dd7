//! Marks such as `{A}`, by which a text names a button. The machine counts and reports a mark as it
//! is written, less its braces; only the display puts the player's own key in its place.

use std::iter;

use crate::diagnostics::case;
use crate::machine::Button;

/// In bytes, between the braces.
const LONGEST_MARK: usize = 48;

/// What a mark stands for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Named {
    Button(Button),
    /// All four directions.
    DPad,
    /// The kind of thing that the player holds.
    Device,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Piece<'a> {
    Letter(char),
    Mark { mark: Mark, words: &'a str, source: &'a str },
}

/// A [`Named`] in one byte, since every cell of the glass has room for one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Mark(u8);

impl Mark {
    fn parse(name: &str) -> Option<Self> {
        let name = case::fold(name).replace(' ', "-");
        let names = Button::NAMES.into_iter().chain(["d-pad", "keyboard"]);
        (0..).zip(names).find(|&(_, known)| known == name).map(|(number, _)| Self(number))
    }

    pub(crate) fn named(self) -> Named {
        Button::ALL.map(Named::Button).into_iter().chain([Named::DPad]).nth(self.0.into()).unwrap_or(Named::Device)
    }
}

impl<'a> Piece<'a> {
    /// `{NAME}` or `{NAME:WORDS}`. Any other brace is only a letter.
    fn mark_at(text: &'a str) -> Option<Self> {
        let rest = text.strip_prefix('{')?;
        let inside = &rest[..rest.bytes().take(LONGEST_MARK + 1).position(|byte| byte == b'}')?];
        let (name, words) = inside.split_once(':').unwrap_or((inside, inside));
        let is_wordy = !words.trim().is_empty() && !words.contains(|letter: char| letter.is_control() || letter == '{');
        Some(Self::Mark { mark: Mark::parse(name).filter(|_| is_wordy)?, words, source: &text[..inside.len() + 2] })
    }

    /// In letters.
    pub(crate) fn width(&self) -> usize {
        match self {
            Self::Letter(_) => 1,
            Self::Mark { words, .. } => words.chars().count(),
        }
    }

    /// Each letter that it shows, with the mark that it is part of.
    pub(crate) fn letters(self) -> impl Iterator<Item = (char, Option<Mark>)> {
        let (letter, words, mark) = match self {
            Self::Letter(letter) => (Some(letter), "", None),
            Self::Mark { mark, words, .. } => (None, words, Some(mark)),
        };
        letter.into_iter().chain(words.chars()).map(move |letter| (letter, mark))
    }
}

impl<'a> FromIterator<Piece<'a>> for String {
    /// With the marks still in it.
    fn from_iter<I: IntoIterator<Item = Piece<'a>>>(pieces: I) -> Self {
        let mut text = Self::new();
        for piece in pieces {
            match piece {
                Piece::Letter(letter) => text.push(letter),
                Piece::Mark { source, .. } => text.push_str(source),
            }
        }
        text
    }
}

pub(crate) fn pieces(mut text: &str) -> impl Iterator<Item = Piece<'_>> {
    iter::from_fn(move || {
        let piece = Piece::mark_at(text).or(text.chars().next().map(Piece::Letter))?;
        text = &text[match piece {
            Piece::Letter(letter) => letter.len_utf8(),
            Piece::Mark { source, .. } => source.len(),
        }..];
        Some(piece)
    })
}

/// How many of the first pieces fit in `columns`. A mark that is wider than that counts as just so wide.
pub(crate) fn count_that_fit(pieces: &[Piece<'_>], columns: usize) -> usize {
    let mut width = 0;
    let fits = |piece: &&Piece<'_>| {
        width += piece.width().min(columns.max(1));
        width <= columns
    };
    pieces.iter().take_while(fits).count()
}

/// As much of the start as fits in `columns`.
pub(crate) fn cut(text: &str, columns: usize) -> String {
    let start = Vec::from_iter(pieces(text).take(columns));
    start[..count_that_fit(&start, columns)].iter().copied().collect()
}

/// With a name for each mark, or else its own words.
pub(crate) fn fill(text: &str, name_of: impl Fn(Named) -> Option<String>) -> String {
    let mut filled = String::with_capacity(text.len());
    for piece in pieces(text) {
        match piece {
            Piece::Letter(letter) => filled.push(letter),
            Piece::Mark { mark, words, .. } => filled.push_str(name_of(mark.named()).as_deref().unwrap_or(words)),
        }
    }
    filled
}

/// As it reads where there is no keyboard or pad.
pub(crate) fn plain(text: &str) -> String {
    fill(text, |_| None)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::machine::dot_matrix::wrap;

    #[test]
    fn a_mark_reads_as_it_is_written_until_there_is_a_name_for_it() {
        let text = "{A}, {GAME A}, {game-b} or {up:Cima}";
        assert_eq!(plain(text), "A, GAME A, game-b or Cima");
        let name_of = |named| (named != Named::Button(Button::GameB)).then(|| "Key".to_owned());
        assert_eq!(fill(text, name_of), "Key, Key, game-b or Key");
    }

    #[test]
    fn other_braces_are_only_letters() {
        for text in ["{", "{}", "{c}", "{ a }", "{a", "{a:}", "{a:\n}", "#{a: 1, b: [2, 3]", "{é}"] {
            assert_eq!(fill(text, |_| Some("Key".to_owned())), text);
        }
    }

    #[test]
    fn marks_break_lines_where_their_words_would_and_are_never_split() {
        assert_eq!(wrap("Press {A} or {B} now", 12), ["Press {A} or {B}", "now"]);
        assert_eq!(wrap("Press {GAME A}", 10), ["Press", "{GAME A}"]);
        assert_eq!(wrap("{GAME A} now", 3), ["{GAME A}", "now"]);
        assert_eq!(cut("{A}: go on", 5), "{A}: go");
    }
}
