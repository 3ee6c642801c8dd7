//! Puts the boxes of a picture that have changed on a canvas.

use bytemuck::cast_slice;
use wasm_bindgen::{Clamped, JsValue};
use web_sys::{CanvasRenderingContext2d, ImageData};

use crate::display::{PIXELS_IN_A_BAND, Paint, Rect, swap_red_and_blue};

pub(super) struct Canvas {
    context: CanvasRenderingContext2d,
    /// Only a few rows, which stay in the processor's cache until the browser has copied them.
    band: Vec<u32>,
}

impl Canvas {
    pub(super) fn new(context: CanvasRenderingContext2d) -> Self {
        Self { context, band: Vec::new() }
    }

    pub(super) fn present(&mut self, picture: &dyn Paint, damage: &[Rect]) -> Result<(), JsValue> {
        let width = picture.size().rect().width();
        let rows = PIXELS_IN_A_BAND / width;
        self.band.resize(rows * width, 0);
        for area in damage.iter().flat_map(|area| area.bands(rows)) {
            let band = &mut self.band[..area.height() * width];
            picture.paint_rows(area, band);
            band.chunks_mut(width).for_each(|row| swap_red_and_blue(&mut row[area.left as usize..area.right as usize]));
            // This is a view of the pixels, and not a copy.
            let image = ImageData::new_with_u8_clamped_array(Clamped(cast_slice(band)), width as u32)?;
            self.context.put_image_data_with_dirty_x_and_dirty_y_and_dirty_width_and_dirty_height(
                &image,
                0.0,
                area.top.into(),
                area.left.into(),
                0.0,
                area.width() as f64,
                area.height() as f64,
            )?;
        }
        Ok(())
    }
}
