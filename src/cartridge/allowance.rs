//! What one cartridge may cost in all. `docs/authors/limits.md` states each limit.

use crate::limits::watchdog::Ceiling;

pub(super) const MOST_ELEMENTS: f64 = 5e4;
pub(super) const TOO_MANY_ELEMENTS: &str = "the drawings are over the limit of 50,000 elements, counting every copy";

/// A budget that is used up as the cartridge loads.
pub(super) struct Allowance {
    left: f64,
    refusal: &'static str,
}

impl Allowance {
    pub(super) fn spend(&mut self, amount: f64) -> Result<(), &'static str> {
        // Written this way round so that NaN is refused too.
        if amount <= self.left {
            self.left -= amount;
            return Ok(());
        }
        Err(self.refusal)
    }
}

pub(super) struct Allowances {
    pub(super) svg_elements: Allowance,
    pub(super) svg_bytes: Allowance,
    /// The work of parsing the drawings. A step is about ten nanoseconds on a 2 GHz core.
    pub(super) reading: Allowance,
    pub(super) memory: Ceiling,
    /// Roughly the milliseconds that drawing takes, on a screen of a million pixels.
    pub(super) effort: Allowance,
    pub(super) segments: Allowance,
    /// The boxes around segments and glyphs, in screens.
    pub(super) mask_area: Allowance,
    pub(super) cells: Allowance,
    pub(super) overlay_pixels: Allowance,
    pub(super) cropped_pixels: Allowance,
    /// Of bitmaps that are not in sRGB.
    pub(super) converted_pixels: Allowance,
    pub(super) linked_bytes: Allowance,
    pub(super) samples: Allowance,
}

impl Default for Allowances {
    fn default() -> Self {
        let of = |left: f64, refusal: &'static str| Allowance { left, refusal };
        Self {
            svg_elements: of(MOST_ELEMENTS, TOO_MANY_ELEMENTS),
            svg_bytes: of(8e6, "the drawings are over the limit of 8 MB of outlines and text, counting every copy"),
            reading: of(15e7, "the drawings take more than the limit of 150 million steps to read"),
            memory: Ceiling::from_here(),
            effort: of(
                4e3,
                "this would take too long to draw; use fewer or smaller filters, masks, patterns and bitmaps",
            ),
            segments: of(8192.0, "a cartridge has at most 8,192 segments"),
            mask_area: of(64.0, "the boxes around the segments and glyphs are over the limit of 64 screens"),
            cells: of(16_384.0, "a cartridge has at most 16,384 cells and letters"),
            overlay_pixels: of(1.2e9, "the overlays are over the limit of 1,200 million pixels"),
            cropped_pixels: of(48e6, "even when cropped, the overlays are over the limit of 48 million pixels"),
            converted_pixels: of(26e6, "only 26 million pixels are converted from other colour profiles"),
            linked_bytes: of(32e6, "the fonts and linked bitmaps are over the limit of 32 MB"),
            samples: of(24e6, "the sound files are over the limit of 24 million samples, or four minutes of stereo"),
        }
    }
}
