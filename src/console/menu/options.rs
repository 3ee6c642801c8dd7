//! The options that a cartridge declares, and the switches inside a real handheld, which are options too.

use super::row::{Content, Context, Row};
use crate::cartridge::{Cartridge, DeclaredOption, LANGUAGE, MENUS};
use crate::console::command::{Command, Page, Subject, Typing};
use crate::console::option_words::{label, words};
use crate::cores;
use crate::language::{Message, message};
use crate::machine::OptionValue;

/// How the table of handhelds marks a maker's test pad.
const CHEAT: &str = " (Cheat)";

/// The pause menu's way here; `None` if there is nothing to set.
pub(super) fn row(cartridge: &Cartridge) -> Option<Row> {
    let note =
        if cartridge.manifest.is_a_chip() { message!("handheld-switches-note") } else { message!("options-note") };
    cartridge.manifest.option_names().next().map(|_| Row::new("effects", title(cartridge), note).opens(Page::Options))
}

fn title(cartridge: &Cartridge) -> Message {
    if cartridge.manifest.is_a_chip() { message!("handheld-switches") } else { message!("options-title") }
}

pub(super) fn options(context: Context<'_>) -> Content {
    let (game, cartridge) = (&context.running.game, &*context.running.game.cartridge);
    // A story's language is chosen in the story, and follows the console's.
    let is_set_up = |name: &str| {
        game.machine().turns().is_some_and(|turns| turns.sets_up(name))
            || name == LANGUAGE && game.machine().core().language().is_some()
    };
    let is_live = |name: &str| cartridge.catalogue.switches.contains_key(name);
    let rows = cartridge.manifest.declared_options().filter_map(|(name, declared)| {
        let value = game.option(name).filter(|_| is_live(name) || !context.running.is_distant())?;
        let row = match declared.files {
            Some(_) if !is_live(name) && !is_set_up(name) => {
                with_the_picker(option(context, name, declared, &value), context, name)
            }
            _ if is_live(name) || !is_set_up(name) => option(context, name, declared, &value),
            Some(_) => {
                let label = message!("options-file", option = label(cartridge, name));
                let about = if has_a_picker(context) {
                    message!("picker-option-about")
                } else {
                    message!("options-file-about")
                };
                let row = Row::new("folder", label, Message::default()).opens(typing(context, name, ""));
                with_the_picker(row.detail(about), context, name)
            }
            None => return None,
        };
        let note = match is_live(name) {
            true if cartridge.manifest.is_a_chip() => return Some((false, row)),
            true => message!("options-at-once"),
            false => message!("options-new-game"),
        };
        Some((!is_live(name), row.noting(note)))
    });
    let mut rows = Vec::from_iter(rows);
    rows.sort_by_key(|&(starts_anew, _)| starts_anew);
    let has_a_set_up = cores::is_a_board_game(cartridge) && game.option(MENUS) == Some(OptionValue::Switch(true));
    let set_up = Row::new("person", message!("options-set-up"), message!("options-set-up-note"))
        .does(Command::Restart)
        .detail(message!("options-set-up-about"));
    let rows = (has_a_set_up && !context.running.is_distant())
        .then_some(set_up)
        .into_iter()
        .chain(rows.into_iter().map(|(_, row)| row));
    Content { has_details: !cartridge.manifest.is_a_chip(), ..Content::new("effects", title(cartridge), rows) }
}

fn option(context: Context<'_>, name: &str, declared: &DeclaredOption, value: &OptionValue) -> Row {
    let cartridge = &*context.running.game.cartridge;
    let row = match declared.about.clone() {
        // A switch's `about` is what is printed beside it.
        Some(about) if cartridge.manifest.is_a_chip() => {
            let note = message!("handheld-switch-note", is_a_cheat = about.ends_with(CHEAT));
            Row::new("effects", Message::verbatim(about.trim_end_matches(CHEAT)), note)
        }
        about => Row::new("effects", label(cartridge, name), Message::default())
            .detail(Message::verbatim(about.unwrap_or_default())),
    };
    let set = |text: String| Command::SetOption { name: name.to_owned(), text };
    let (written, shown) = (value.to_string(), words(cartridge, name, value));
    let mut listed = cartridge.listed_values(name);
    match *value {
        OptionValue::Switch(is_on) => row.flips(is_on, set(OptionValue::Switch(!is_on).to_string())),
        OptionValue::Number(number) if listed.is_empty() => {
            let steps = [false, true].map(|is_more| set(declared.stepped(number, is_more).to_string()));
            row.counter(shown, steps).types(typing(context, name, ""))
        }
        _ if listed.is_empty() => {
            row.value(context.labels.language.text(&shown)).types(typing(context, name, &written))
        }
        _ => {
            // What was typed or set from the command line is among them for as long as it is chosen.
            listed.extend((!listed.contains(&written)).then(|| written.clone()));
            let at = listed.iter().position(|it| *it == written).unwrap_or(0);
            let row = row.stepper(shown, (at, listed.len()), |at| set(listed[at].clone()));
            if declared.is_open() { row.types(typing(context, name, "")) } else { row }
        }
    }
}

fn has_a_picker(context: Context<'_>) -> bool {
    context.saves.store.host.file_picker.is_some()
}

/// A host with a file picker has no paths to type.
fn with_the_picker(mut row: Row, context: Context<'_>, name: &str) -> Row {
    if has_a_picker(context) {
        (row.is_typed, row.command) = (false, Some(Command::PickAFileFor(Page::FileFor { option: name.to_owned() })));
    }
    row
}

/// It stays if the picker is closed with nothing chosen, which a browser may never tell of.
pub(super) fn file_for(context: Context<'_>, option: &str) -> Content {
    let row = Row::new("folder", message!("picker-choose"), Message::default()).does(Command::Browse);
    Content::new("folder", label(&context.running.game.cartridge, option), [row])
        .saying(message!("picker-option-about"))
}

fn typing(context: Context<'_>, name: &str, text: &str) -> Page {
    let subject = Subject::Option { name: name.to_owned(), label: label(&context.running.game.cartridge, name) };
    Page::Typing(Typing::new(subject, text, context.labels.language))
}
