//! `bezel.toml`: where a shell's screens, buttons and title sit.

use serde::Deserialize;
use serde::de::IgnoredAny;
use toml::Spanned;

use crate::cartridge::{Area, Source};
use crate::diagnostics::{Fault, Findings};
use crate::formats::colour::Colour;
use crate::formats::toml_file::TomlFile;
use crate::machine::{Button, Seat};

const FORMAT: u32 = 1;
const SIDES: std::ops::RangeInclusive<u16> = 16..=8192;
const MOST_SCREENS: usize = 8;
const MOST_BUTTONS: usize = 64;
const GLASS: Colour = Colour(0xBC_C5AE);

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct Layout {
    #[serde(default, rename = "format")]
    _format: IgnoredAny,
    pub(crate) size: [u16; 2],
    /// Fills the window around the shell.
    #[serde(default = "dark")]
    pub(crate) table: Colour,
    /// The empty glass, where there is no shell to have it in its drawing.
    #[serde(skip)]
    pub(crate) glass: Option<Colour>,
    pub(super) art: Option<Spanned<String>>,
    pub(super) cards: Option<Spanned<String>>,
    pub(super) title: Option<Area>,
    #[serde(default)]
    pub(super) title_on: Surface,
    pub(crate) screens: Vec<ScreenPlace>,
    #[serde(default)]
    pub(crate) buttons: Vec<ButtonPlace>,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Surface {
    #[default]
    Plate,
    Plastic,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ScreenPlace {
    pub(crate) name: String,
    pub(crate) area: Area,
}

/// Buttons that share a `raised` look are one moulding, like the arms of a D-pad.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ButtonPlace {
    pub(crate) button: Button,
    /// Whose it is, on a handheld that has one for each of two players.
    #[serde(skip)]
    pub(crate) seat: Option<Seat>,
    pub(crate) area: Area,
    pub(crate) raised: Option<Spanned<String>>,
    pub(crate) sunk: Option<Spanned<String>>,
}

fn dark() -> Colour {
    Layout::SURROUND
}

impl Layout {
    /// Around a handheld or its screens. It is dark, so that a television does not light up the room.
    pub(crate) const SURROUND: Colour = Colour(0x10_1614);

    pub(super) fn read(source: &Source, name: &str, findings: &mut Findings) -> Result<(Self, TomlFile), Fault> {
        let file = source.toml_file(name)?;
        let refuse = |cause: &str| Fault::in_file(&file.label, cause);
        let Some(layout) = file.read::<Self>(FORMAT, findings) else {
            return Err(findings.faults.last().cloned().unwrap_or_else(|| refuse("it cannot be read")));
        };
        if !layout.size.iter().all(|side| SIDES.contains(side)) {
            return Err(refuse(&format!("each side of `size` is from {} to {}", SIDES.start(), SIDES.end())));
        }
        if !(1..=MOST_SCREENS).contains(&layout.screens.len()) || layout.buttons.len() > MOST_BUTTONS {
            let cause = format!("a bezel has 1 to {MOST_SCREENS} screens, and at most {MOST_BUTTONS} buttons");
            return Err(refuse(&cause));
        }
        let screens = layout.screens.iter().map(|screen| (screen.name.as_str(), screen.area));
        let buttons = layout.buttons.iter().map(|place| (place.button.name(), place.area));
        let fits =
            |start: u16, length: u16, room: u16| length > 0 && start.checked_add(length).is_some_and(|end| end <= room);
        for (name, [x, y, width, height]) in screens.chain(buttons).chain(layout.title.map(|area| ("title", area))) {
            if !fits(x, width, layout.size[0]) || !fits(y, height, layout.size[1]) {
                return Err(refuse(&format!("the area of `{name}` is empty, or is not inside `size`")));
            }
        }
        Ok((layout, file))
    }

    /// No shell at all: screens that each fill the picture.
    pub(super) fn bare(screens: impl Iterator<Item = String>, table: Option<Colour>) -> Self {
        let screens = screens.map(|name| ScreenPlace { name, area: [0, 0, 960, 600] }).collect();
        let (table, glass) = (table.unwrap_or(Self::SURROUND), table.or(Some(GLASS)));
        Self { size: [960, 600], table, glass, screens, ..Self::default() }
    }
}
