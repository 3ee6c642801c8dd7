//! The game's own options, as rows of the set-up menu.

use super::OPTIONS_OF_THE_KIT;
use crate::cartridge::{Cartridge, DeclaredOption};
use crate::cores::tabletop::Choice;
use crate::language::{Message, message};
use crate::machine::OptionValue;

/// The timer, the pace and the pads. The music takes one more.
const ROWS_OF_THE_KIT: usize = 3;
const MOST_VALUES: usize = 24;

pub(super) struct Row {
    pub(super) option: String,
    label: String,
    about: String,
    /// Each as `--set` takes it, and as a player reads it.
    values: Vec<(String, String)>,
}

impl Row {
    /// As many as there is room for. The console's menu has the rest.
    pub(super) fn all(cartridge: &Cartridge, seats: usize) -> Vec<Self> {
        let declared = || cartridge.manifest.declared_options();
        let taken = seats + ROWS_OF_THE_KIT + usize::from(declared().any(|(name, _)| name == super::MUSIC));
        let room = cartridge.catalogue.cells.grid("row").map_or(0, |rows| rows.rows.saturating_sub(taken));
        let own = declared().filter(|(name, _)| !OPTIONS_OF_THE_KIT.contains(name));
        own.filter_map(|(name, option)| Self::of(cartridge, name, option)).take(room).collect()
    }

    /// `None` for one with too many values to step through.
    fn of(cartridge: &Cartridge, name: &str, option: &DeclaredOption) -> Option<Self> {
        let language = cartridge.catalogue.language;
        let values = match option.default {
            OptionValue::Switch(_) => Vec::from_iter([true, false].map(|is_on| {
                (OptionValue::Switch(is_on).to_string(), language.text(&message!("set-up-switch", is_on)))
            })),
            OptionValue::Number(_) => {
                let next = |&number: &i64| Some(option.stepped(number, true)).filter(|&next| next > number);
                let numbers = std::iter::successors(Some(*option.range().start()), next).take(MOST_VALUES + 1);
                numbers.map(|number| (number.to_string(), number.to_string())).collect()
            }
            OptionValue::Choice(_) => {
                option.choices.iter().map(|it| (it.clone(), cartridge.label_of_a_choice(name, it))).collect()
            }
        };
        let (label, about) = (cartridge.label_of(name), option.about.clone().unwrap_or_default());
        (2..=MOST_VALUES).contains(&values.len()).then(|| Self { option: name.to_owned(), label, about, values })
    }

    pub(super) fn choice(&self) -> Choice {
        Choice::new(&self.option, Message::verbatim(&self.label), self.values.iter().map(|(value, _)| value))
    }

    /// A name for the value, and what the option means.
    pub(super) fn describe(&self, value: &OptionValue) -> [Message; 2] {
        let written = value.to_string();
        let name = self.values.iter().find(|(value, _)| *value == written).map_or(&written, |(_, name)| name);
        [name, &self.about].map(Message::verbatim)
    }
}
