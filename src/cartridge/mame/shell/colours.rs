//! The colours of a set's shell. They are picked by its name, and have nothing to do with the real case.

use crate::cartridge::Handheld;
use crate::formats::colour::Colour;

const DARK_PRINT: Colour = Colour(0x24_2422);
const LIGHT_PRINT: Colour = Colour(0xF3_EFE2);
const SILVER: u32 = 0xC9_CCD4;
const GOLD: u32 = 0xD8_C59A;
const CHAMPAGNE: u32 = 0xD6_CEBE;
const CREAM: u32 = 0xE6_DFCB;
const GRAPHITE: u32 = 0x34_373C;

/// The plastic, the plate, the buttons, and a stripe to go between those of the plastic's and the buttons' colours.
const SCHEMES: [[u32; 4]; 16] = [
    [0x9A_3524, CHAMPAGNE, 0xE2_A019, 0xD0_6420],
    [0x1F_2F6B, SILVER, 0xE8_B020, 0x3A_86B8],
    [0x0A_6E5A, GOLD, 0xD2_3A2A, 0xE0_8A1E],
    [0x5A_2A6E, SILVER, 0xF0_8A3C, 0xC0_4878],
    [0x12_6478, CREAM, 0xEC_6A4A, 0xE8_B040],
    [0x6E_1A2E, GOLD, 0x1E_8E8A, 0xC8_6A34],
    [0x26_282C, SILVER, 0xD8_342C, 0x7C_828C],
    [0x46_5E22, CREAM, 0xE8_8A1C, 0xA4_A832],
    [0xB8_4A14, CREAM, 0x22_7C9C, 0xE8_A828],
    [0x1C_56A0, CHAMPAGNE, 0xE0_4A38, 0xEC_B030],
    [0x52_3422, GOLD, 0xE2_6A20, 0xA8_4A24],
    [0x9C_2452, SILVER, 0x28_A0A8, 0x6A_4A9C],
    [0x38_4A5E, CHAMPAGNE, 0x4C_B078, 0x2E_8494],
    [0xE0_A422, GRAPHITE, 0xDC_4430, 0xE8_7824],
    [0x3C_AAA4, GRAPHITE, 0xF0_B830, 0x9C_C464],
    [0xE4_DCC8, GRAPHITE, 0x38_90D4, 0x8C_C4DC],
];

#[derive(Clone, Copy)]
pub(super) struct Colours {
    pub(super) plastic: Colour,
    pub(super) plate: Colour,
    pub(super) action: Colour,
    pub(super) stripe: Colour,
    /// The top of the empty glass, which grows a little lighter towards its foot.
    pub(super) glass: Colour,
}

impl Colours {
    pub(super) fn of(handheld: &Handheld) -> Self {
        let scheme = crc32fast::hash(handheld.set.as_bytes()) as usize % SCHEMES.len();
        let [plastic, plate, action, stripe] = SCHEMES[scheme].map(Colour);
        // An inverted screen is black, and its segments let daylight through.
        let glass = Colour(if handheld.inverted { 0xF2_E6BE } else { 0xB6_C0A8 });
        Self { plastic, plate, action, stripe, glass }
    }

    pub(super) fn print(&self) -> Colour {
        print_on(self.plate)
    }
}

pub(super) fn print_on(ground: Colour) -> Colour {
    if ground.is_dark() { LIGHT_PRINT } else { DARK_PRINT }
}
