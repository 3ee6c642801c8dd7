//! Pages that ask one thing, or say one.

use super::row::{Context, Row, Sheet};
use crate::console::command::{Command, Question};
use crate::language::{Message, message};

/// The safe answer is chosen at first. If the question is about a button, pressing that again says yes.
pub(super) fn question(context: Context<'_>, question: &Question, command: &Command, is_the_only_page: bool) -> Sheet {
    let Question { title, text, yes } = question.clone();
    let no = if is_the_only_page { message!("console-play-on") } else { message!("console-go-back") };
    let again = if let Command::Press(button) = command { Some(*button) } else { None };
    let note =
        again.map(|button| message!("console-press-again", key = context.labels.key_for(button))).unwrap_or_default();
    let rows = [
        Row::new("play", no, note.clone()).does(Command::GoBack),
        Row::new("warning", yes, note).does(Command::Confirm(Box::new(command.clone()))),
    ];
    Sheet { shortcut: again.map(|button| (button, 1)), ..Sheet::new("warning", title, rows).saying(text) }
}

pub(super) fn refusal(title: &Message, text: &Message) -> Sheet {
    let row = Row::new("yes", message!("console-ok"), Message::default()).does(Command::GoBack);
    Sheet::new("warning", title.clone(), [row]).saying(text.clone())
}
