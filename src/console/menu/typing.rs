//! The page on which a name or an option is typed, or picked from a keyboard on the screen.

use unicode_normalization::UnicodeNormalization;

use crate::console::command::{Command, Keystroke, Navigation, PlayerChange, Response, Subject, Typing};
use crate::console::input::{Device, Labels};
use crate::console::notices::Beep;
use crate::console::online::OnlineCommand;
use crate::console::players::LONGEST_NAME;
use crate::diagnostics::case;
use crate::diagnostics::terminal::printable;
use crate::display::overlay::{Hint, KEY_COLUMNS, KeyView, KeyboardView, PageView, Target};
use crate::formats::keys::KeyName;
use crate::language::{Language, Message, message};
use crate::machine::{Button, dot_matrix, legible};

/// Each with the words of the key that leads to it, and four rows of letters.
const ALPHABETS: [(&str, &str); 3] = [
    ("ABC", "ABCDEFGHIJKLMNOPQRSTUVWXYZÁÀÂÃÇÉÊÍÓÔÕÚÜ1234567890-,."),
    ("АБВ", "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯЄІЇЎЈЂ1234567890-'."),
    ("ÄÑØ", "ÄÅĄÆĆČĎÈËĘĚĞÌÎÏŁÑŃŇÒÖØŐŒŘŚŠŞßŤÙÛŮŰÝŹŻŽÞÐ'/\\:_~()+&!?"),
];
/// In place of the first, for a link or a server's address.
const FOR_ADDRESSES: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ1234567890.:/#=-_~%[]?&+@!";
const LETTERS: usize = 4 * KEY_COLUMNS;
/// The last row, each with its width in columns.
const ACTIONS: [(Key, usize); 5] =
    [(Key::Case, 2), (Key::Alphabet, 2), (Key::Space, 3), (Key::Erase, 2), (Key::Done, 4)];
const DONE: usize = LETTERS + ACTIONS.len() - 1;
/// Enough for a file's path.
const LONGEST_OPTION: usize = 400;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Key {
    Letter(char),
    Case,
    Alphabet,
    Space,
    Erase,
    Done,
}

impl Subject {
    fn is_a_name(&self) -> bool {
        matches!(self, Self::NewPlayer | Self::Player(_))
    }
}

impl Typing {
    pub(super) fn new(subject: Subject, text: &str, language: Language) -> Self {
        let alphabet = usize::from(language == Language::Russian && subject.is_a_name());
        let (text, composing) = (text.to_owned(), String::new());
        Self { subject, text, composing, alphabet, flips_the_case: false, cursor: None, is_picking: false }
    }

    /// A name's words begin with capitals.
    fn is_in_capitals(&self) -> bool {
        let begins_a_word = self.text.chars().last().is_none_or(|last| " -".contains(last));
        (begins_a_word && self.subject.is_a_name()) != self.flips_the_case
    }

    /// Each with its width in columns.
    fn keys(&self) -> impl Iterator<Item = (Key, usize)> + use<> {
        let is_an_address = matches!(self.subject, Subject::Server | Subject::Link) && self.alphabet == 0;
        let letters = if is_an_address { FOR_ADDRESSES } else { ALPHABETS[self.alphabet].1 };
        let letters = if self.is_in_capitals() { letters.to_owned() } else { case::fold(letters) };
        Vec::from_iter(letters.chars()).into_iter().map(|letter| (Key::Letter(letter), 1)).chain(ACTIONS)
    }

    /// At a keyboard it rests on the key that ends the typing, so that Enter does.
    fn chosen(&self, device: &Device) -> usize {
        self.cursor.unwrap_or(if *device == Device::Keyboard { DONE } else { 0 })
    }

    fn add(&mut self, text: &str) {
        let most = if self.subject.is_a_name() { LONGEST_NAME } else { LONGEST_OPTION };
        let whole = printable(&format!("{}{text}", self.text)).replace('\n', " ");
        (self.text, self.flips_the_case) = (whole.trim_start().nfc().take(most).collect(), false);
    }

    fn erase(&mut self) {
        // What is not seen, such as the joints of an emoji, goes with the letter before it.
        while self.text.pop().is_some_and(|last| last != ' ' && legible(&last.to_string()).is_empty()) {}
    }

    fn press(&mut self, key: Key) -> Response {
        match key {
            Key::Letter(letter) => self.add(&letter.to_string()),
            Key::Space => self.add(" "),
            Key::Case => self.flips_the_case ^= true,
            Key::Alphabet => self.alphabet = (self.alphabet + 1) % ALPHABETS.len(),
            Key::Erase => self.erase(),
            Key::Done => {
                let text = self.text.clone();
                let command = match self.subject.clone() {
                    Subject::NewPlayer => Command::ChangePlayers(PlayerChange::Add(text)),
                    Subject::Player(id) => Command::ChangePlayers(PlayerChange::Rename(id, text)),
                    Subject::Option { name, .. } => Command::SetOption { name, text },
                    Subject::Server => OnlineCommand::AddAServer(text).into(),
                    Subject::Link => OnlineCommand::JoinAsTyped(text).into(),
                };
                return Response::doing(Beep::Choose, Some(command));
            }
        }
        Response::moved(true)
    }

    pub(super) fn strike(&mut self, stroke: Keystroke) -> Response {
        match stroke {
            Keystroke::Text(text) => self.add(&text),
            Keystroke::Composing(text) => {
                self.composing = format!("{text:.LONGEST_NAME$}");
                return Response::default();
            }
            Keystroke::Erase => self.erase(),
            Keystroke::Enter if self.is_picking => {
                return self.navigate(Navigation::Press(Button::A), &Device::Keyboard);
            }
            Keystroke::Enter => return self.press(Key::Done),
        }
        (self.cursor, self.is_picking) = (None, false);
        Response::default()
    }

    pub(super) fn navigate(&mut self, navigation: Navigation, device: &Device) -> Response {
        let chosen = self.chosen(device);
        let to = match navigation {
            Navigation::Press(Button::A) => {
                self.cursor = Some(chosen);
                return self.keys().nth(chosen).map(|(key, _)| self.press(key)).unwrap_or_default();
            }
            Navigation::Press(Button::GameA) => return self.press(Key::Done),
            Navigation::Press(Button::B) if !self.text.is_empty() => return self.press(Key::Erase),
            Navigation::Press(Button::B | Button::Menu) => return Response::doing(Beep::Back, Some(Command::GoBack)),
            Navigation::Scroll { forward } => return self.press(if forward { Key::Alphabet } else { Key::Case }),
            Navigation::Press(button) | Navigation::Repeat { button, .. } => beside(chosen, button),
            Navigation::Point(Target::Entry(entry)) => entry.min(DONE),
            _ => return Response::default(),
        };
        (self.cursor, self.is_picking) = (Some(to), !matches!(navigation, Navigation::Point(_)));
        Response::moved(to != chosen)
    }

    pub(super) fn view(&self, labels: Labels<'_>) -> PageView {
        let (words, device) = (|message: Message| labels.language.text(&message), labels.devices.in_use());
        let keys = self.keys().map(|(key, columns)| {
            let (icon, label) = match key {
                Key::Letter(letter) => ("", letter.to_string()),
                Key::Case => ("", if self.is_in_capitals() { "A>a" } else { "a>A" }.to_owned()),
                Key::Alphabet => ("", ALPHABETS[(self.alphabet + 1) % ALPHABETS.len()].0.to_owned()),
                Key::Space => ("", words(message!("typing-space"))),
                Key::Erase => ("erase", words(message!("typing-erase"))),
                Key::Done => ("", words(message!("typing-done"))),
            };
            KeyView { icon, label, columns }
        });
        let (key, enter) = (|button| labels.menu_key_for(button), || labels.of(device, &KeyName("Enter".to_owned())));
        let (choose, back, done) =
            (message!("console-hint-choose"), message!("console-hint-back"), message!("typing-done"));
        let hints = match device {
            Device::Keyboard => {
                let escape = labels.of(device, &KeyName("Escape".to_owned()));
                [(enter(), if self.is_picking { choose } else { done }), (escape, back)]
            }
            Device::Pad(_) if self.text.is_empty() => [(key(Button::A), choose), (key(Button::B), back)],
            Device::Pad(_) => [(key(Button::B), message!("typing-erase")), (key(Button::GameA), done)],
        };
        let (icon, title) = match &self.subject {
            Subject::NewPlayer => ("add", message!("players-new-name")),
            Subject::Player(_) => ("pencil", message!("players-rename")),
            Subject::Option { label, .. } => ("pencil", label.clone()),
            Subject::Server => ("online", message!("online-type-the-address")),
            Subject::Link => ("online", message!("online-type-the-link")),
        };
        let whole = format!("{}{}", self.text, self.composing);
        let text = legible(&whole) + if whole.ends_with(' ') { " " } else { "" };
        let note = match device {
            _ if !whole.replace(['{', '}'], "").chars().all(dot_matrix::has) => message!("typing-spelt"),
            Device::Keyboard if labels.settings.touch.is_none() => message!("typing-note-keyboard"),
            _ => message!("typing-note-pad"),
        };
        PageView {
            icon,
            title: words(title),
            note: words(note),
            hints: hints.into_iter().map(|(key, does)| Hint { key, does: words(does) }).collect(),
            chosen: self.chosen(device),
            keyboard: Some(KeyboardView { text, keys: keys.collect() }),
            ..PageView::default()
        }
    }
}

/// The key in that direction, going round.
fn beside(key: usize, direction: Button) -> usize {
    let start_of = |action: usize| ACTIONS[..action].iter().map(|(_, columns)| columns).sum::<usize>();
    let under = |column: usize| LETTERS + (0..ACTIONS.len()).rfind(|&action| start_of(action) <= column).unwrap_or(0);
    let (column, first, count) = match key.checked_sub(LETTERS) {
        Some(action) => (start_of(action), LETTERS, ACTIONS.len()),
        None => (key % KEY_COLUMNS, key - key % KEY_COLUMNS, KEY_COLUMNS),
    };
    match direction {
        Button::Left => first + (key - first + count - 1) % count,
        Button::Right => first + (key - first + 1) % count,
        Button::Up if first == 0 => under(column),
        Button::Up => first - KEY_COLUMNS + column,
        Button::Down if first == LETTERS => column,
        Button::Down if first + KEY_COLUMNS == LETTERS => under(column),
        Button::Down => key + KEY_COLUMNS,
        _ => key,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_alphabet_fills_its_rows_with_letters_that_have_dots_in_both_cases() {
        for letters in ALPHABETS.map(|(_, letters)| letters).into_iter().chain([FOR_ADDRESSES]) {
            for letters in [letters.to_owned(), case::fold(letters)] {
                assert_eq!(letters.chars().filter(|&letter| dot_matrix::has(letter)).count(), LETTERS, "{letters}");
            }
        }
    }
}
