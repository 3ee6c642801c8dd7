//! Tells what is printed on a pad's buttons from who made it and what it is called.

use crate::console::PadStyle;

const NINTENDO: u16 = 0x057E;
const SONY: u16 = 0x054C;

/// The first that is in the name decides. Other makers' pads are named for the console that they suit.
const WORDS: [(&[&str], PadStyle); 4] = [
    // The mappings of the last four go by the letter, as an Xbox pad's does.
    (&["Xbox", "X-Box", "GameCube", "N64", "Genesis", "Mega Drive"], PadStyle::Xbox),
    (&["SNES", "Famicom", "SN30", "SF30", "SFC30"], PadStyle::SuperNintendo),
    (&["Nintendo", "Switch", "Joy-Con", "Wii"], PadStyle::Switch),
    (&["PlayStation", "DualShock", "DualSense", "PS3", "PS4", "PS5"], PadStyle::PlayStation),
];

pub(super) fn of(vendor: Option<u16>, name: &str) -> PadStyle {
    match (WORDS.iter().find(|(words, _)| words.iter().any(|word| name.contains(word))), vendor) {
        (Some(&(_, style)), _) => style,
        (None, Some(NINTENDO)) => PadStyle::Switch,
        (None, Some(SONY)) => PadStyle::PlayStation,
        (None, _) => PadStyle::Xbox,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pad_is_known_by_its_name_or_else_by_its_maker() {
        for (vendor, name, style) in [
            (NINTENDO, "Pro Controller", PadStyle::Switch),
            (NINTENDO, "NSO N64 Controller", PadStyle::Xbox),
            (0x2DC8, "8BitDo SN30 Pro", PadStyle::SuperNintendo),
            (0x2DC8, "8BitDo Xbox One SN30 Pro", PadStyle::Xbox),
            (SONY, "Wireless Controller", PadStyle::PlayStation),
            (0xABCD, "Pad", PadStyle::Xbox),
        ] {
            assert_eq!(of(Some(vendor), name), style, "{name}");
        }
    }
}
