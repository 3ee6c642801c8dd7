//! The pages that ask or say one thing, the offer to resume, and the save slots.

use std::rc::Rc;

use super::row::{Content, Context, Row};
use crate::console::captions;
use crate::console::command::{Command, Exit, Page, Purpose, Question, SlotContent};
use crate::language::{Message, message};
use crate::machine::Label;

/// The safe answer is chosen at first. If the question is about a button, pressing that again says yes.
pub(super) fn question(
    context: Context<'_>,
    question: &Question,
    command: &Command,
    is_the_only_page: bool,
) -> Content {
    let Question { title, text, yes } = question.clone();
    let no = if is_the_only_page { message!("console-play-on") } else { message!("console-go-back") };
    let again = if let Command::Press(button) = command { Some(*button) } else { None };
    let note = match again.filter(|_| !context.is_for_fingers()).map(|button| context.labels.menu_key_for(button)) {
        Some(key) if context.labels.manifest.is_a_chip() => message!("handheld-press-again", key),
        Some(key) => message!("console-press-again", key),
        None => Message::default(),
    };
    let rows = [
        Row::new("play", no, note.clone()).does(Command::GoBack),
        Row::new("warning", yes, note).does(Command::Confirm(Box::new(command.clone()))),
    ];
    Content { shortcut: again.map(|button| (button, 1)), ..Content::new("warning", title, rows).saying(text) }
}

pub(super) fn refusal(title: &Message, text: &Message) -> Content {
    let row = Row::new("yes", message!("console-ok"), Message::default()).does(Command::GoBack);
    Content::new("warning", title.clone(), [row]).saying(text.clone())
}

pub(super) fn offer(context: Context<'_>, label: &Label) -> Content {
    let left = message!("console-continue-note", game = captions::date_and_score(label));
    let rows = [
        Row::new("play", message!("console-continue"), left).does(Command::PlayOn),
        Row::new("restart", message!("console-new-game"), message!("console-new-game-note")).does(Command::NewGame),
        Row::new("shelf", message!("console-shelf"), message!("console-game-is-kept"))
            .does(Command::Leave(Exit::Shelf)),
    ];
    let caption = captions::score(label.score, label.helped);
    let title = match context.players.current().short_name() {
        Some(name) => message!("players-welcome-back", name),
        None => message!("console-welcome-back"),
    };
    Content::new("play", title, rows).beside_the_game(context, caption)
}

pub(super) fn slots(purpose: Purpose, slots: &[(u32, SlotContent)], chosen: usize) -> Content {
    let rows = slots.iter().map(|(slot, save)| slot_row(purpose, *slot, save));
    let saved = slots.get(chosen).and_then(|(_, save)| save.as_ref()?.as_ref().ok());
    let caption = saved.map(|saved| captions::score(saved.snapshot.label.score, saved.snapshot.label.helped));
    let content = match purpose {
        Purpose::Save => {
            let file = Row::new("folder", message!("files-save"), message!("files-save-note"));
            Content::new("save", message!("console-save"), rows.chain([file.does(Command::SaveToAFile)]))
        }
        Purpose::Load => {
            let file = Row::new("folder", message!("files-load"), message!("files-load-note"));
            Content::new("load", message!("console-load"), rows.chain([file.does(Command::ChooseASaveFile)]))
        }
    };
    Content { pane: Some((saved.map(|saved| saved.picture.clone()), caption.unwrap_or_default())), ..content }
}

fn slot_row(purpose: Purpose, slot: u32, content: &SlotContent) -> Row {
    let (icon, holds, note) = match content {
        None => ("", message!("console-slot-empty"), message!("console-slot-empty-note")),
        Some(Err(_)) => ("warning", message!("console-slot-unreadable"), message!("console-slot-unreadable-note")),
        Some(Ok(saved)) => {
            let [date, in_full] = [false, true].map(|in_full| captions::date(&saved.snapshot.label, in_full));
            ("save", date.unwrap_or(message!("console-slot-undated")), in_full.unwrap_or_default())
        }
    };
    let row = Row::new(icon, message!("console-slot", slot, holds), note);
    match content {
        _ if purpose == Purpose::Save => row.does(Command::Save(slot)),
        None => row.unless(Some(message!("console-slot-nothing-to-load"))),
        Some(Err(fault)) => {
            row.opens(Page::Refusal(message!("console-not-loaded"), Message::verbatim(fault.briefly())))
        }
        Some(Ok(saved)) => row.does(Command::Load(Rc::clone(saved))),
    }
}
