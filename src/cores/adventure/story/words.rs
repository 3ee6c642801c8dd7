//! The engine's own words, and the room that each kind of text has on the glass.

use crate::language::{Language, Message, message};

/// Columns and rows; a line has as many pages as it needs.
pub(crate) type Room = Option<[usize; 2]>;

pub(crate) const GOAL: [usize; 2] = [58, 1];
pub(crate) const OPTION: [usize; 2] = [52, 1];
pub(crate) const CAPTION: [usize; 2] = [32, 1];
pub(crate) const NAME: [usize; 2] = [21, 2];
/// What the glossary says of an entry, with all its additions.
pub(crate) const ARTICLE: [usize; 2] = [39, 13];
const LINE: [usize; 2] = [54, 1];
const NAME_IN_A_LINE: [usize; 2] = [24, 1];
const ASIDE: [usize; 2] = [40, 1];
const VERB: [usize; 2] = [7, 1];
const TAB: [usize; 2] = [16, 1];
const FOOT: [usize; 2] = [90, 1];

pub(crate) struct Word {
    pub(crate) message: Message,
    pub(crate) room: Room,
    /// Whether the story cannot be played in a language that lacks it.
    pub(crate) is_needed: bool,
}

impl Word {
    pub(crate) fn all() -> Vec<Self> {
        let needed = needed().into_iter().map(|(message, room)| Self { message, room, is_needed: true });
        needed.chain(extras().into_iter().map(|(message, room)| Self { message, room, is_needed: false })).collect()
    }

    /// What it says in a story with that many languages. With only one, there is none to choose.
    pub(crate) fn text(&self, language: Language, languages: usize) -> String {
        match (self.id(), languages) {
            ("play", 1) => language.text(&message!("story-begin")),
            _ => language.text(&self.message),
        }
    }

    /// As `<word>` has it.
    pub(crate) fn id(&self) -> &str {
        self.message.id.trim_start_matches("story-")
    }
}

fn needed() -> Vec<(Message, Room)> {
    vec![
        (message!("story-play"), Some(OPTION)),
        (message!("story-keys-on-a-keyboard"), Some(ASIDE)),
        (message!("story-the-end"), Some(LINE)),
        (message!("story-play-again"), Some(LINE)),
        (message!("story-goal"), Some([6, 1])),
        (message!("story-take"), Some(VERB)),
        (message!("story-look"), Some(VERB)),
        (message!("story-talk"), Some(VERB)),
        (message!("story-combine"), Some(VERB)),
        (message!("story-hint"), Some(NAME)),
        (message!("story-show"), Some(NAME)),
        (message!("story-language"), Some(NAME)),
        (message!("story-keys-to-use"), Some(CAPTION)),
        (message!("story-keys-to-go"), Some(CAPTION)),
        (message!("story-keys-for-verbs"), Some(CAPTION)),
        (message!("story-keys-in-the-bag"), Some(CAPTION)),
        (message!("story-keys-in-the-scene"), Some(CAPTION)),
        (message!("story-keys-to-combine"), Some(CAPTION)),
        (message!("story-keys-to-skip"), Some(ASIDE)),
        (message!("story-keep-playing"), Some(OPTION)),
        (message!("story-cannot-take"), None),
        (message!("story-cannot-take-person"), None),
        (message!("story-already-have"), None),
        (message!("story-nothing-to-see"), None),
        (message!("story-no-answer"), None),
        (message!("story-nothing-to-say"), None),
        (message!("story-cannot-combine"), None),
        (message!("story-empty-bag"), None),
        (message!("story-no-hint"), None),
    ]
}

fn extras() -> Vec<(Message, Room)> {
    vec![
        (message!("story-keys-to-drag"), Some(CAPTION)),
        (message!("story-what-to-say"), Some(LINE)),
        (message!("story-notebook"), Some(TAB)),
        (message!("story-said"), Some(TAB)),
        (message!("story-people"), Some(TAB)),
        (message!("story-places"), Some(TAB)),
        (message!("story-words"), Some(TAB)),
        (message!("story-nothing-said"), Some(LINE)),
        (message!("story-seen-in"), Some(LINE)),
        (message!("story-seen-here"), Some(LINE)),
        (message!("story-keys-in-the-notebook"), Some(FOOT)),
        (message!("story-question"), Some(NAME_IN_A_LINE)),
        (message!("story-right-answers"), Some(NAME_IN_A_LINE)),
        (message!("story-start-the-quiz"), Some(LINE)),
        (message!("story-right"), Some(LINE)),
        (message!("story-wrong"), Some(LINE)),
        (message!("story-all-right"), Some(LINE)),
        (message!("story-some-wrong"), Some(LINE)),
        (message!("story-open-the-notebook"), Some(OPTION)),
        (message!("story-answer-again"), Some(OPTION)),
        (message!("story-keys-to-answer"), Some(FOOT)),
        (message!("story-keys-to-go-on"), Some(FOOT)),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::machine::dot_matrix;

    #[test]
    fn the_manual_lists_every_word_and_no_other() {
        let rows = include_str!("../../../../docs/authors/story-words.md").lines().filter(|it| it.starts_with("| `"));
        let (words, mut listed) = (Word::all(), Vec::from_iter(rows.filter_map(|row| row.split('`').nth(1))));
        let mut known = Vec::from_iter(words.iter().map(Word::id));
        listed.sort_unstable();
        known.sort_unstable();
        assert_eq!(listed, known);
    }

    #[test]
    fn each_word_fits_its_place_in_every_language() {
        for language in Language::ALL {
            for Word { message, room, .. } in Word::all() {
                let (text, [columns, rows]) = (language.text(&message), room.unwrap_or([54, 3]));
                assert!(dot_matrix::wrap(&text, columns).len() <= rows && text.chars().all(dot_matrix::has), "{text}");
            }
        }
    }
}
