//! The pages of save slots, and the offer to resume.

use std::rc::Rc;

use jiff::civil::DateTime;

use super::row::{Row, Sheet};
use super::starred;
use crate::console::Console;
use crate::console::store::{Place, SLOTS, Saved};
use crate::diagnostics::{Fault, terminal};
use crate::display::overlay::Pane;
use crate::machine::Label;

type Content = Option<Result<Saved, Fault>>;

fn date(label: &Label, format: &str) -> Option<String> {
    Some(label.at.as_ref()?.parse::<DateTime>().ok()?.strftime(format).to_string())
}

fn score(label: &Label) -> Option<String> {
    label.score.map(|score| starred(score, label.helped))
}

/// Such as `25 Dec 17:20, score 12`.
pub(in crate::console) fn describe(label: &Label) -> String {
    let parts = [date(label, "%-d %b %H:%M"), score(label).map(|score| format!("score {score}"))];
    Vec::from_iter(parts.into_iter().flatten()).join(", ")
}

pub(in crate::console) fn offer(console: &Console, label: &Label) -> Sheet {
    let rows = [
        Row::new("play", "Continue").note(&format!("Left {}.", describe(label))).does(Console::play_on),
        Row::new("restart", "New game").note("It will take the place of this one.").does(|console| {
            console.keeping.disown_the_resume();
            console.restart();
            console.tell_how_to_start();
        }),
        Row::new("shelf", "Shelf").note("The game is kept for next time.").does(Console::leave_for_the_shelf),
    ];
    let caption = score(label).map(|score| format!("Score {score}")).unwrap_or_default();
    Sheet::new("play", "Welcome back", rows).beside_the_game(console, caption)
}

impl Console {
    pub(super) fn choose_a_slot_to_save(&mut self) {
        let slots = self.read_the_slots();
        let first_empty = slots.iter().position(Option::is_none);
        self.open(move |_, chosen| {
            page("save", "Save", &slots, chosen, |row, number, content| {
                let row = if content.is_none() { row.note("Save here.") } else { row };
                row.does(move |console| console.ask_and_save(number))
            })
        });
        self.choose(first_empty.unwrap_or(0));
    }

    pub(super) fn choose_a_slot_to_load(&mut self) {
        let slots = self.read_the_slots();
        let saved_at = |index: &usize| Some(slots[*index].as_ref()?.as_ref().ok()?.snapshot.label.at.clone());
        let latest = (0..slots.len()).rev().max_by_key(saved_at);
        self.open(move |_, chosen| {
            page("load", "Load", &slots, chosen, |row, _, content| match content.clone() {
                None => row.unless(Some("Nothing is saved here.")),
                Some(Err(fault)) => row.does(move |console| console.tell("Not loaded", fault.briefly())),
                Some(Ok(saved)) => row.does(move |console| console.ask_and_load(saved.clone())),
            })
        });
        self.choose(latest.unwrap_or(0));
    }

    fn read_the_slots(&mut self) -> Vec<Content> {
        let (name, catalogue) = (&self.keeping.name, &self.game.cartridge.catalogue);
        (1..=SLOTS).map(|number| self.store.read_slot(name, number, catalogue)).collect()
    }

    /// Another running copy may have filled the slot since the page was opened.
    fn ask_and_save(&mut self, number: u8) {
        if self.store.peek_at_save(&self.keeping.name, Place::Slot(number)).is_none() {
            return self.save_in(number);
        }
        let text = format!("Slot {number} has a save in it already.");
        self.ask("Save over it?", text, "Save over it", Rc::new(move |console| console.save_in(number)), None);
    }

    fn save_in(&mut self, number: u8) {
        match self.write_slot(number) {
            Ok(()) => {
                self.go_back_a_page();
                self.toast("save", format!("Saved in slot {number}"));
            }
            Err(fault) => {
                terminal::tell(&fault);
                self.tell("Not saved", fault.briefly());
            }
        }
    }

    fn ask_and_load(&mut self, saved: Saved) {
        let load = move |console: &mut Self| {
            console.toast("load", "Loaded".to_owned());
            match console.load(&saved) {
                // It stays paused, so that the player can get ready.
                Ok(()) => {
                    console.game.mark_as_helped();
                    console.pages.close_all();
                    console.pause();
                }
                Err(fault) => {
                    console.notices.dismiss_the_toast();
                    console.tell("Not loaded", fault.briefly());
                }
            }
        };
        self.ask_before_losing("Load it?", "The game that you are playing will be lost.", "Load", load);
    }
}

fn page(
    icon: &'static str,
    title: &str,
    slots: &[Content],
    chosen: usize,
    wire: fn(Row, u8, &Content) -> Row,
) -> Sheet {
    let rows = (1..).zip(slots).map(|(number, content)| {
        let row = |icon: &'static str, text: &str| Row::new(icon, &format!("{number} {text}"));
        let row = match content {
            None => row("", "Empty"),
            Some(Err(_)) => row("warning", "Unreadable").note("This save cannot be opened."),
            Some(Ok(Saved { snapshot, .. })) => {
                let note = date(&snapshot.label, "%A %-d %B %Y, %H:%M").unwrap_or_default();
                row("save", &date(&snapshot.label, "%-d %b %H:%M").unwrap_or_else(|| "Saved".to_owned())).note(&note)
            }
        };
        wire(row, number, content)
    });
    let saved = slots.get(chosen).and_then(|content| content.as_ref()?.as_ref().ok());
    let caption = saved.and_then(|saved| score(&saved.snapshot.label)).map(|score| format!("Score {score}"));
    let pane = Pane { lcd: saved.map(|saved| saved.picture.clone()), caption: caption.unwrap_or_default() };
    Sheet { pane: Some(pane), ..Sheet::new(icon, title, rows) }
}
