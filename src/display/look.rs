//! The ways that a handheld can be shown, and where each puts its screens.

use serde::{Deserialize, Serialize};

use super::Size;
use super::artwork::{ArtworkChoice, Shown};
use crate::cartridge::{Area, Art};
use crate::diagnostics::spelling;

/// The parts of the LCD look that can be turned off.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Effects {
    pub(crate) backdrop: bool,
    pub(crate) ghost: bool,
    pub(crate) shadow: bool,
    pub(crate) fade: bool,
}

impl Default for Effects {
    fn default() -> Self {
        Self { backdrop: true, ghost: true, shadow: true, fade: true }
    }
}

impl Effects {
    /// The effects that are on in both.
    pub(crate) fn and(self, other: Self) -> Self {
        Self {
            backdrop: self.backdrop && other.backdrop,
            ghost: self.ghost && other.ghost,
            shadow: self.shadow && other.shadow,
            fade: self.fade && other.fade,
        }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case", try_from = "String")]
pub(crate) enum View {
    /// The screens in their shell
    #[default]
    Handheld,
    /// The screens alone, one above the other
    Screens,
    /// The screens alone, in a row
    SideBySide,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Look {
    pub(crate) effects: Effects,
    pub(crate) view: View,
    pub(crate) high_contrast: bool,
    pub(crate) artwork: ArtworkChoice,
}

impl Look {
    /// The shape of the picture, and its size when nothing says otherwise.
    pub(crate) fn size(self, art: &Art) -> Size {
        self.artwork_of(art).map_or_else(|| self.view.size(art), Shown::size)
    }

    /// Artwork is a backdrop, and is too busy for high contrast.
    pub(crate) fn allows_artwork(self) -> bool {
        self.effects.backdrop && !self.high_contrast
    }

    pub(super) fn artwork_of(self, art: &Art) -> Option<Shown<'_>> {
        Shown::new(art.artwork.as_ref().filter(|_| self.allows_artwork())?, self.artwork, self.view != View::Handheld)
    }
}

/// A page, and each screen's area on it.
pub(super) struct Arrangement {
    pub(super) size: [u16; 2],
    pub(super) screens: Vec<Area>,
    pub(super) has_shell: bool,
}

const GAP: u16 = 8;

impl TryFrom<String> for View {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let unknown = |_| spelling::unknown("view", &name, ["handheld", "screens", "side-by-side"]);
        clap::ValueEnum::from_str(&name.trim().replace(['_', ' '], "-"), true).map_err(unknown)
    }
}

impl View {
    /// The shape of the picture, in the bezel's units.
    pub(crate) fn size(self, art: &Art) -> Size {
        self.arrange(art).size.into()
    }

    pub(super) fn arrange(self, art: &Art) -> Arrangement {
        let layout = &art.bezel.layout;
        let mut screens: Vec<Area> = layout.screens.iter().map(|screen| screen.area).collect();
        if self == Self::Handheld || art.bezel.body.is_empty() {
            return Arrangement { size: layout.size, screens, has_shell: true };
        }
        let (along, across) = if self == Self::SideBySide { (0, 1) } else { (1, 0) };
        let mut size = [0_u16; 2];
        size[across] = screens.iter().map(|area| area[2 + across]).max().unwrap_or(1);
        for area in &mut screens {
            area[along] = if size[along] == 0 { 0 } else { size[along].saturating_add(GAP) };
            area[across] = (size[across] - area[2 + across]) / 2;
            size[along] = area[along].saturating_add(area[2 + along]);
        }
        Arrangement { size, screens, has_shell: false }
    }
}

/// How a picture reaches the window.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Renderer {
    /// A real GPU if there is one, otherwise software
    #[default]
    Auto,
    /// Any adapter, even an emulated one; software if there is none
    Gpu,
    /// No GPU
    Software,
}
