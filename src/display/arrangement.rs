//! Where each view puts a handheld's screens, and which view suits a television.

use serde::{Deserialize, Serialize};

use super::geometry::{Frame, Rect, Size};
use crate::cartridge::{Area, Art};
use crate::diagnostics::spelling;
use crate::machine::Button;

const GAP: u16 = 8;
/// A picture that is at least this wide for its height, and this tall, is taken for a television's.
const TELEVISION: (f32, u32) = (1.7, 600);
/// A shell, with its buttons to click, is given up only for this many times as much glass.
const WORTH_THE_SHELL: f32 = 1.5;
/// A handheld with more buttons than this, such as a calculator, cannot be played without its shell.
const MOST_BUTTONS_ON_A_PAD: usize = 16;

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

    /// A touch screen has buttons of its own, so it shows the shell only to a player who chose it.
    pub(super) fn for_fingers(self, art: &Art) -> Self {
        if self == Self::Auto { Self::of_the_screens(art) } else { self }
    }

    /// A ladder or a ball may lead from one screen to the other, so they keep their places.
    fn of_the_screens(art: &Art) -> Self {
        let areas = Vec::from_iter(art.bezel.layout.screens.iter().map(|screen| screen.area));
        let is_upright = matches!(areas[..], [[_, top, _, height], [_, next, ..]] if next >= top + height);
        if is_upright { Self::Screens } else { Self::SideBySide }
    }
}

/// A page, and each screen's area on it.
pub(super) struct Arrangement {
    pub(super) size: [u16; 2],
    pub(super) screens: Vec<Area>,
    pub(super) has_shell: bool,
}

impl Arrangement {
    /// In a picture of its own shape.
    pub(super) fn of(art: &Art, view: View) -> Self {
        let layout = &art.bezel.layout;
        let mut screens: Vec<Area> = layout.screens.iter().map(|screen| screen.area).collect();
        if matches!(view, View::Auto | View::Handheld) || art.bezel.body.is_empty() {
            return Self { size: layout.size, screens, has_shell: true };
        }
        let (along, across) = if view == View::SideBySide { (0, 1) } else { (1, 0) };
        let mut size = [0_u16; 2];
        size[across] = screens.iter().map(|area| area[2 + across]).max().unwrap_or(1);
        for area in &mut screens {
            area[along] = if size[along] == 0 { 0 } else { size[along].saturating_add(GAP) };
            area[across] = (size[across] - area[2 + across]) / 2;
            size[along] = area[along].saturating_add(area[2 + along]);
        }
        Self { size, screens, has_shell: false }
    }

    pub(super) fn best(art: &Art, room: Size, is_full_screen: bool) -> Self {
        let usual = Self::of(art, View::Handheld);
        let shape = room.width as f32 / room.height as f32;
        let is_its_own_shape = (shape * f32::from(usual.size[1]) / f32::from(usual.size[0]) - 1.0).abs() < 0.02;
        let is_a_television = shape >= TELEVISION.0 && room.height >= TELEVISION.1 && !is_its_own_shape;
        if !is_full_screen && !is_a_television || art.bezel.layout.buttons.len() > MOST_BUTTONS_ON_A_PAD {
            return usual;
        }
        let alone = Self::of(art, View::of_the_screens(art));
        if alone.glass_in(room) >= WORTH_THE_SHELL * usual.glass_in(room) { alone } else { usual }
    }

    /// In pixels.
    pub(super) fn glass_in(&self, room: Size) -> f32 {
        let scale = Frame::centred(room, self.size).width() / f32::from(self.size[0]);
        self.screens.iter().map(|area| f32::from(area[2]) * f32::from(area[3]) * scale * scale).sum()
    }

    /// The shell's A and B, where there is room around them that is not glass.
    pub(super) fn action_buttons(&self, art: &Art, frame: Frame) -> Vec<(Button, Rect)> {
        // Among a real handheld's many buttons, a tag would seem to be its neighbour's.
        if !self.has_shell || art.bezel.layout.buttons.iter().any(|place| matches!(place.button, Button::Own(_))) {
            return Vec::new();
        }
        let pixels = |area: Area| frame.part(self.size, area).map(Frame::around);
        let is_clear = |place: &Rect| {
            let around = place.grown(place.width() as i32 / 10);
            self.screens.iter().filter_map(|&area| pixels(area)).all(|screen| screen.intersect(around).is_none())
        };
        let places = art.bezel.layout.buttons.iter().filter(|place| place.seat.is_none());
        let places = places.filter(|place| matches!(place.button, Button::A | Button::B));
        places.filter_map(|place| Some((place.button, pixels(place.area).filter(is_clear)?))).collect()
    }

    /// The first row of pixels that is under every screen and button.
    pub(super) fn foot_in(&self, art: &Art, room: Size) -> i32 {
        let buttons = art.bezel.layout.buttons.iter().filter(|_| self.has_shell).map(|place| place.area);
        let frame = Frame::centred(room, self.size);
        let parts = self.screens.iter().copied().chain(buttons).filter_map(|area| frame.part(self.size, area));
        parts.map(|part| part.around().bottom).max().unwrap_or(0)
    }
}
