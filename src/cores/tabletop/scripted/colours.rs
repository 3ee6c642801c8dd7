//! The colours that a script can name, and those of the seats.

use crate::cores::tabletop::MOST_SEATS;
use crate::diagnostics::case;
use crate::formats::colour::Colour;

const RED: Shades = Shades::new(0xB8_261C, 0xFF_D3C7);
const GREEN: Shades = Shades::new(0x1B_6E33, 0xC9_EBB8);
const BLUE: Shades = Shades::new(0x17_529E, 0xC4_DEFA);
const PURPLE: Shades = Shades::new(0x74_2FA3, 0xE6_D0F7);
const PINK: Shades = Shades::new(0xB5_1F72, 0xFF_D4EA);
const GOLD: Shades = Shades::new(0x94_5A00, 0xFF_E7A3);

const NAMED: [(&str, Shades); 12] = [
    ("red", RED),
    ("orange", Shades::new(0xC2_5400, 0xFF_DCB0)),
    ("yellow", Shades::new(0x94_6800, 0xFF_EE9E)),
    ("green", GREEN),
    ("teal", Shades::new(0x00_727A, 0xB8_EDE6)),
    ("blue", BLUE),
    ("purple", PURPLE),
    ("pink", PINK),
    ("brown", Shades::new(0x70_4220, 0xD9_B88F)),
    ("grey", Shades::new(0x66_6C66, 0xC9_CCC4)),
    ("black", Shades::new(0x17_1C1A, 0x4A_4F55)),
    ("white", Shades::new(0xFF_FFFF, 0xFF_FDF5)),
];

/// Each with its seat's symbol.
pub(super) const OF_SEATS: [(&str, Shades); MOST_SEATS] =
    [("circle", RED), ("triangle", BLUE), ("square", GREEN), ("hexagon", PURPLE), ("star", GOLD), ("heart", PINK)];

#[derive(Clone, Copy)]
pub(super) struct Shades {
    /// It reads well on the glass.
    pub(super) ink: Colour,
    /// To lie behind that.
    pub(super) pale: Colour,
}

impl Shades {
    const fn new(ink: u32, pale: u32) -> Self {
        Self { ink: Colour(ink), pale: Colour(pale) }
    }

    /// A colour of the author's own is taken as it is, for both.
    pub(super) fn read(name: &str) -> Result<Self, String> {
        let name = if case::same(name, "gray") { "grey" } else { name.trim() };
        let own =
            || name.parse().map(|ink| Self { ink, pale: ink }).map_err(|cause| format!("{cause}, or a name like red"));
        NAMED.iter().find(|(known, _)| case::same(known, name)).map_or_else(own, |&(_, shades)| Ok(shades))
    }
}
