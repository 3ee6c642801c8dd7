//! The game's own options: their rows in the set-up menu, and the values that they can have.

use super::OPTIONS_OF_THE_KIT;
use crate::cartridge::{Cartridge, DeclaredOption};
use crate::cores::tabletop::Choice;
use crate::diagnostics::Fault;
use crate::language::{Message, message};
use crate::machine::{OptionValue, Options, readable};

/// The timer, the pace and the pads. The music takes one more.
const ROWS_OF_THE_KIT: usize = 3;
const MOST_VALUES: usize = 24;

pub(super) struct OwnOption {
    pub(super) name: String,
    label: String,
    /// Each as `--set` takes it, and as a player reads it. Empty if there are too many to step through.
    values: Vec<(String, String)>,
    declared: DeclaredOption,
    /// The console's menu has those that the set-up menu has no room for.
    pub(super) has_a_row: bool,
}

impl OwnOption {
    pub(super) fn all(cartridge: &Cartridge, seats: usize) -> Vec<Self> {
        let declared = || cartridge.manifest.declared_options();
        let taken = seats + ROWS_OF_THE_KIT + usize::from(declared().any(|(name, _)| name == super::MUSIC));
        let room = cartridge.catalogue.cells.grid("row").map_or(0, |rows| rows.rows.saturating_sub(taken));
        let own = declared().filter(|(name, _)| !OPTIONS_OF_THE_KIT.contains(name));
        let mut all = Vec::from_iter(own.map(|(name, option)| Self::of(cartridge, name, option)));
        all.iter_mut().filter(|it| it.values.len() > 1).take(room).for_each(|it| it.has_a_row = true);
        all
    }

    fn of(cartridge: &Cartridge, name: &str, option: &DeclaredOption) -> Self {
        let language = cartridge.catalogue.language;
        let mut values = match option.default {
            OptionValue::Switch(_) => Vec::from_iter([true, false].map(|is_on| {
                (OptionValue::Switch(is_on).to_string(), language.text(&message!("set-up-switch", is_on)))
            })),
            OptionValue::Number(_) => {
                let next = |&number: &i64| Some(option.stepped(number, true)).filter(|&next| next > number);
                let numbers = std::iter::successors(Some(*option.range().start()), next).take(MOST_VALUES + 1);
                numbers.map(|number| (number.to_string(), number.to_string())).collect()
            }
            OptionValue::Choice(_) => {
                let label = |choice: &str| cartridge.label_of_a_value(name, choice).unwrap_or_else(|| readable(choice));
                option.choices.iter().map(|choice| (choice.clone(), label(choice))).collect()
            }
        };
        if values.len() > MOST_VALUES {
            values.clear();
        }
        let label = cartridge.label_of(name);
        Self { name: name.to_owned(), label, values, declared: option.clone(), has_a_row: false }
    }

    /// Of a long range of numbers, only the ends.
    pub(super) fn values_to_try(&self) -> impl Iterator<Item = String> {
        let ends = [*self.declared.range().start(), *self.declared.range().end()].into_iter();
        let ends = ends.filter(|&end| self.values.is_empty() && end != i64::MIN && end != i64::MAX);
        self.values.iter().map(|(value, _)| value.clone()).chain(ends.map(|end| end.to_string()))
    }

    /// A script can count on `min` and `max`, whoever sets the option.
    pub(super) fn check(&self, options: &Options) -> Result<(), Fault> {
        options.get(&self.name).map_or(Ok(()), |value| self.declared.check_the_range(&self.name, value))
    }

    pub(super) fn choice(&self) -> Choice {
        Choice::new(&self.name, Message::verbatim(&self.label), self.values.iter().map(|(value, _)| value))
    }

    /// A name for the value, and what the option means.
    pub(super) fn describe(&self, value: &OptionValue) -> [Message; 2] {
        let written = value.to_string();
        let name = self.values.iter().find(|(value, _)| *value == written).map_or(&written, |(_, name)| name);
        [name.as_str(), self.declared.about.as_deref().unwrap_or_default()].map(Message::verbatim)
    }
}
