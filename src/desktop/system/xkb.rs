//! A keyboard's layout, as both X11 and Wayland give it.

use std::collections::BTreeMap;

/// XKB's numbers for keys are the kernel's, and so many more.
pub(super) const FIRST_KEYCODE: u32 = 8;

/// The keysym of each XKB keycode.
pub(crate) struct Layout(pub(super) BTreeMap<u32, u32>);

impl Layout {
    pub(crate) fn letter(&self, scancode: u32) -> Option<char> {
        let keysym = *self.0.get(&(scancode + FIRST_KEYCODE))?;
        // SAFETY: it takes any number.
        let letter = unsafe { (xkbcommon_dl::xkbcommon_option()?.xkb_keysym_to_utf32)(keysym) };
        char::from_u32(letter).filter(|&letter| letter != '\0')
    }
}
