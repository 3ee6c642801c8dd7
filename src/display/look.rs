//! The ways that a handheld can be shown.

use serde::{Deserialize, Serialize};

use super::Size;
use super::arrangement::Arrangement;
use super::artwork::{ArtworkChoice, Shown};
use crate::cartridge::Art;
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
    /// The handheld in a window, and the screens alone where that makes them much larger on a television
    #[default]
    Auto,
    /// The screens in their shell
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
    pub(crate) is_full_screen: bool,
    /// Whether there must be a strip for the keys under all that is played with.
    pub(crate) has_room_for_keys: bool,
}

impl Look {
    /// The shape of the picture, and its size when nothing says otherwise.
    pub(crate) fn size(self, art: &Art) -> Size {
        self.artwork_of(art).map_or_else(|| self.view.size(art), Shown::size)
    }

    /// For a screenshot or a GIF, which has the handheld's own shape wherever that is shown.
    pub(crate) fn for_a_capture(self) -> Self {
        Self { is_full_screen: false, has_room_for_keys: false, ..self }
    }

    /// Artwork is a backdrop, and is too busy for high contrast.
    pub(crate) fn allows_artwork(self) -> bool {
        self.effects.backdrop && !self.high_contrast
    }

    pub(super) fn artwork_of(self, art: &Art) -> Option<Shown<'_>> {
        let is_only_the_glass = matches!(self.view, View::Screens | View::SideBySide);
        Shown::new(art.artwork.as_ref().filter(|_| self.allows_artwork())?, self.artwork, is_only_the_glass)
    }
}

impl TryFrom<String> for View {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let unknown = |_| spelling::unknown("view", &name, ["auto", "handheld", "screens", "side-by-side"]);
        clap::ValueEnum::from_str(&name.trim().replace(['_', ' '], "-"), true).map_err(unknown)
    }
}

impl View {
    /// The shape of the picture, in the bezel's units.
    pub(crate) fn size(self, art: &Art) -> Size {
        Arrangement::of(art, self).size.into()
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
