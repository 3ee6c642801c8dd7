//! The ways that a handheld can be shown.

use serde::{Deserialize, Serialize};

use super::Size;
use super::arrangement::{Arrangement, View};
use super::artwork::{ArtworkChoice, Shown};
use crate::cartridge::Art;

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

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Look {
    pub(crate) effects: Effects,
    pub(crate) view: View,
    pub(crate) high_contrast: bool,
    pub(crate) artwork: ArtworkChoice,
    pub(crate) is_full_screen: bool,
    /// Whether there must be a strip for the keys under all that is played with.
    pub(crate) has_room_for_keys: bool,
    /// The screen's, while it is laid out for fingers.
    pub(crate) touch: Option<Density>,
}

/// The side of the least target, in points.
pub(crate) const FINGERTIP: f32 = 44.0;

/// How many pixels make a point, in hundredths. A point is about as large on any screen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Density(u16);

impl Density {
    pub(crate) fn new(pixels_to_a_point: f64) -> Self {
        Self((100.0 * pixels_to_a_point).round().clamp(25.0, 1000.0) as u16)
    }

    pub(crate) fn pixels(self, points: f32) -> f32 {
        points * f32::from(self.0) / 100.0
    }
}

impl Default for Density {
    fn default() -> Self {
        Self(100)
    }
}

impl Look {
    /// The shape of the picture, and its size when nothing says otherwise.
    pub(crate) fn size(self, art: &Art) -> Size {
        self.artwork_of(art).map_or_else(|| self.view.size(art), Shown::size)
    }

    pub(super) fn arrangement(self, art: &Art, room: Size) -> Arrangement {
        match self.view {
            View::Auto if self.artwork_of(art).is_none() => Arrangement::best(art, room, self.is_full_screen),
            view => Arrangement::of(art, view),
        }
    }

    /// For a screenshot or a GIF, which has the handheld's own shape wherever that is shown.
    pub(crate) fn for_a_capture(self) -> Self {
        Self { is_full_screen: false, has_room_for_keys: false, touch: None, ..self }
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cartridge::Cartridge;

    /// Whether it has its shell, and the percentage of the picture that is glass.
    fn shown(id: &str, look: Look, size: &str) -> (bool, u32) {
        let (cartridge, room) = (Cartridge::bundled(id).unwrap(), size.parse().unwrap());
        let arrangement = look.arrangement(&cartridge.art, room);
        (arrangement.has_shell, (100.0 * arrangement.glass_in(room) / room.rect().area() as f32).round() as u32)
    }

    #[test]
    fn a_television_is_mostly_glass() {
        let all = ["green-house", "night-ferry", "buzios"].map(|id| shown(id, Look::default(), "1920x1080"));
        assert_eq!(all, [(false, 41), (false, 90), (true, 78)]);
    }

    #[test]
    fn the_shell_stays_in_a_window_and_for_a_player_who_chose_it() {
        assert_eq!(shown("night-ferry", Look::default(), "1280x1024"), (true, 29));
        assert_eq!(shown("night-ferry", Look { is_full_screen: true, ..Look::default() }, "1280x1024"), (false, 78));
        let chosen = Look { view: View::Handheld, is_full_screen: true, ..Look::default() };
        assert_eq!(shown("green-house", chosen, "1920x1080"), (true, 18));
    }
}
