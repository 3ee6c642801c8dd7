//! A link as a QR code, and in letters for someone who cannot scan it.

use qrcodegen::{QrCode, QrCodeEcc};

use super::model::CodeView;
use super::painter::{INK, Painter, Place};
use crate::display::geometry::Rect;
use crate::formats::colour::Colour;

/// The light modules on each side, by the standard.
const QUIET_ZONE: i32 = 4;
const LIGHT: u32 = 0xFFFF_FFFF;
const DARK: u32 = 0xFF00_0000;

/// In the middle of a place, as large as it can be with whole pixels to a module. With no link it is the icon.
pub(super) fn draw(painter: &mut Painter<'_>, view: &CodeView, place: Place) {
    let ([left, top, width, height], room) = (place, painter.pixels(place));
    // A screen is never torn or stained, so larger modules are worth more than more correction.
    let code = view.link.as_ref().and_then(|link| QrCode::encode_text(link, QrCodeEcc::Low).ok());
    let shorter = room.width().min(room.height()) as i32;
    let Some(code) = code.filter(|code| code.size() + 2 * QUIET_ZONE <= shorter) else {
        let side = width.min(height) * 0.4;
        painter.wash(place, 3.0, INK, 9);
        return painter.icon(
            left + (width - side) / 2.0,
            top + (height - side) / 2.0,
            side,
            view.icon,
            Colour(0x48_564B),
        );
    };
    let module = shorter / (code.size() + 2 * QUIET_ZONE);
    let side = module * code.size();
    let corner = ((room.left + room.right - side) / 2, (room.top + room.bottom - side) / 2);
    let mut canvas = painter.canvas();
    canvas.fill(Rect::sized(corner.0, corner.1, side, side).grown((shorter - side) / 2), LIGHT);
    for (x, y) in (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y))) {
        if code.get_module(x, y) {
            canvas.fill(Rect::sized(x * module, y * module, module, module).moved(corner), DARK);
        }
    }
}

impl CodeView {
    /// Cut anywhere, since a link has no spaces and every letter counts.
    pub(super) fn lines(&self, columns: usize) -> Vec<String> {
        let letters = Vec::from_iter(self.link.iter().flat_map(|link| link.chars()));
        letters.chunks(columns.max(1)).map(String::from_iter).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::display::overlay::painter::Masks;
    use crate::display::raster::Sprite;

    #[test]
    fn every_module_is_a_square_of_whole_pixels_within_a_quiet_zone() {
        let link = "http://192.168.0.12:8428/t#00112233445566778899aabbccddeeff";
        let (view, mut masks) =
            (CodeView { link: Some(link.to_owned()), icon: "", caption: String::new() }, Masks::default());
        let mut painter = Painter::new(Sprite::blank(Rect::sized(0, 0, 129, 129)), 1.5, &mut masks);
        draw(&mut painter, &view, [0.0, 0.0, 86.0, 86.0]);
        // 33 modules of three pixels leave five modules on each side.
        let code = QrCode::encode_text(link, QrCodeEcc::Low).unwrap();
        let expected =
            (0..129 * 129).map(|at| if code.get_module(at % 129 / 3 - 5, at / 129 / 3 - 5) { DARK } else { LIGHT });
        assert!(expected.eq(painter.finish().sprite.pixels));
    }
}
