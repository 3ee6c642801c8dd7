//! The shell around the screens: art, and data that says where screens and buttons sit.

use std::collections::BTreeMap;

use include_dir::{Dir, include_dir};
use serde::Deserialize;

use super::drawing::{SHOW_EVERYTHING, Shape, SvgFile};
use super::source::Source;
use crate::machine::Button;
use crate::{Fault, spelling, versioned};

static BEZELS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/sprites/bezels");
const LAYOUT: &str = "bezel.toml";
const FORMAT: u32 = 1;

/// `[x, y, width, height]`, in the units of the bezel's `size`.
pub(crate) type Area = [u16; 4];

pub(crate) struct Bezel {
    pub(crate) layout: Layout,
    pub(crate) body: Shape,
    /// What lies over the lit screens: the surround's shadow, and glare.
    pub(crate) cover: Vec<Shape>,
    /// Every look of every button, by id.
    pub(crate) button_looks: BTreeMap<String, Shape>,
    pub(crate) cards: Cards,
}

/// What the console lays over the shell. Each card is in pieces, so that it costs little memory.
pub(crate) struct Cards {
    pub(crate) keys: Vec<Shape>,
    pub(crate) paused: Vec<Shape>,
    pub(crate) confirm: Vec<Shape>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Layout {
    #[serde(rename = "format")]
    _format: u32,
    pub(crate) size: [u16; 2],
    /// Fills the window around the shell.
    pub(crate) table: Colour,
    art: String,
    cards: String,
    pub(crate) screens: Vec<ScreenPlace>,
    pub(crate) buttons: Vec<ButtonPlace>,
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
    pub(crate) area: Area,
    pub(crate) raised: String,
    pub(crate) sunk: String,
}

/// `0xRRGGBB`, written `#RRGGBB`.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Colour(pub(crate) u32);

impl TryFrom<String> for Colour {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let digits = text.strip_prefix('#').filter(|digits| digits.len() == 6);
        let colour = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok());
        colour.map(Self).ok_or_else(|| format!("`{text}` is not a colour like #0A7A62"))
    }
}

impl Bezel {
    /// The folder of the console's bezel that is called `name`.
    pub(super) fn folder(name: &str) -> Result<&'static Dir<'static>, String> {
        let known = BEZELS.dirs().filter_map(|folder| folder.path().to_str());
        BEZELS.get_dir(name.to_lowercase()).ok_or_else(|| spelling::unknown("bezel", name, known))
    }

    pub(super) fn read(source: &Source) -> Result<Self, Fault> {
        let layout: Layout = versioned::from_toml(source.label(LAYOUT), &source.read_text(LAYOUT)?, FORMAT)?;
        let shell = Sheet::read(source, &layout.art)?;
        let cards = Sheet::read(source, &layout.cards)?;
        let looks = layout.buttons.iter().flat_map(|place| [&place.raised, &place.sunk]);
        Ok(Self {
            body: shell.part("body")?,
            cover: shell.part("cover")?.children(),
            button_looks: looks.map(|id| Ok((id.clone(), shell.part(id)?))).collect::<Result<_, Fault>>()?,
            cards: Cards {
                keys: cards.part("keys")?.children(),
                paused: cards.part("paused")?.children(),
                confirm: cards.part("confirm")?.children(),
            },
            layout,
        })
    }
}

/// An SVG whose parts are picked out by id.
struct Sheet {
    label: String,
    whole: Shape,
}

impl Sheet {
    fn read(source: &Source, name: &str) -> Result<Self, Fault> {
        let svg = SvgFile::read(source, name)?;
        Ok(Self { whole: svg.whole(SHOW_EVERYTHING)?, label: svg.label })
    }

    fn part(&self, id: &str) -> Result<Shape, Fault> {
        self.whole.find(id).ok_or_else(|| Fault::in_file(&self.label, format!("nothing has the id `{id}`")))
    }
}
