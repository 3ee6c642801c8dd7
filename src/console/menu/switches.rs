//! The switches inside a real handheld, which can be moved while it runs.

use super::row::{Content, Context, Row};
use crate::console::command::Command;
use crate::language::{Message, message};
use crate::machine::OptionValue;

/// How the table marks a maker's test pad.
const CHEAT: &str = " (Cheat)";

pub(super) fn switches(context: Context<'_>) -> Content {
    let game = &context.running.game;
    let rows = game.cartridge.catalogue.switches.iter().map(|(name, settings)| {
        let label = game.cartridge.manifest.about_the_option(name).unwrap_or(name);
        let note = message!("handheld-switch-note", is_a_cheat = label.ends_with(CHEAT));
        let row = Row::new("effects", Message::verbatim(label.trim_end_matches(CHEAT)), note);
        let at = settings.iter().position(|setting| Some(setting.to_string()) == game.setting_of(name)).unwrap_or(0);
        let set = |at: usize| Command::Switch { name: name.clone(), setting: settings[at].to_string() };
        match &settings[at] {
            OptionValue::Switch(is_on) => row.flips(*is_on, set(1 - at)),
            setting => row.stepper(Message::verbatim(setting.to_string()), (at, settings.len()), set),
        }
    });
    Content::new("effects", message!("handheld-switches"), rows)
}
