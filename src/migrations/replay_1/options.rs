//! Options that a bundled arcade game has gained. A replay names every option that there was, so one that lacks these
//! was recorded before them, and its presses need the game to behave as it did then.

use crate::cartridge::Cartridge;
use crate::machine::{OptionValue, Snapshot};

/// The cartridge, the option, and the choice that 0.1.0 always made.
const GAINED: [(&str, &str, &str); 1] = [("green-house", "after-loss", "restart")];

/// To be set before those that the replay names.
pub(crate) fn former_options(cartridge: &Cartridge) -> impl Iterator<Item = (String, String)> {
    let is_its_own = |&(id, option, _): &(&str, &str, &str)| {
        cartridge.catalogue.id == id && cartridge.manifest.option_names().any(|name| name == option)
    };
    GAINED.into_iter().filter(is_its_own).map(|(_, option, choice)| (option.to_owned(), choice.to_owned()))
}

pub(crate) fn add_former_options(cartridge: &Cartridge, snapshot: &mut Snapshot) {
    for (option, choice) in former_options(cartridge) {
        snapshot.options.entry(option).or_insert(OptionValue::Choice(choice));
    }
}
