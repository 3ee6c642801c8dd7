//! The pages of save slots, and the offer to resume.

use std::rc::Rc;

use super::row::{Context, Row, Sheet};
use crate::console::command::{Command, Exit, Page, Purpose, SlotContent};
use crate::console::scores;
use crate::language::{Message, message};
use crate::machine::Label;

pub(super) fn offer(context: Context<'_>, label: &Label) -> Sheet {
    let left = message!("console-continue-note", game = scores::date_and_score(label));
    let rows = [
        Row::new("play", message!("console-continue"), left).does(Command::PlayOn),
        Row::new("restart", message!("console-new-game"), message!("console-new-game-note")).does(Command::NewGame),
        Row::new("shelf", message!("console-shelf"), message!("console-game-is-kept"))
            .does(Command::Leave(Exit::Shelf)),
    ];
    let caption = scores::caption(label.score, label.helped);
    Sheet::new("play", message!("console-welcome-back"), rows).beside_the_game(context, caption)
}

pub(super) fn slots(purpose: Purpose, slots: &[SlotContent], chosen: usize) -> Sheet {
    let rows = (1..).zip(slots).map(|(slot, content)| row(purpose, slot, content));
    let saved = slots.get(chosen).and_then(|content| content.as_ref()?.as_ref().ok());
    let caption = saved.map(|saved| scores::caption(saved.snapshot.label.score, saved.snapshot.label.helped));
    let sheet = match purpose {
        Purpose::Save => Sheet::new("save", message!("console-save"), rows),
        Purpose::Load => Sheet::new("load", message!("console-load"), rows),
    };
    Sheet { pane: Some((saved.map(|saved| saved.picture.clone()), caption.unwrap_or_default())), ..sheet }
}

fn row(purpose: Purpose, slot: u8, content: &SlotContent) -> Row {
    let (icon, holds, note) = match content {
        None => ("", message!("console-slot-empty"), message!("console-slot-empty-note")),
        Some(Err(_)) => ("warning", message!("console-slot-unreadable"), message!("console-slot-unreadable-note")),
        Some(Ok(saved)) => {
            let [date, in_full] = [false, true].map(|in_full| scores::date(&saved.snapshot.label, in_full));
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
