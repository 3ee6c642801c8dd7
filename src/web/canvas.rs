//! Puts the boxes of a picture that have changed on a canvas.

use wasm_bindgen::{Clamped, JsValue};
use web_sys::{CanvasRenderingContext2d, ImageData};

use crate::display::{Paint, Rect};

pub(super) struct Canvas {
    context: CanvasRenderingContext2d,
    pixels: Vec<u32>,
}

impl Canvas {
    pub(super) fn new(context: CanvasRenderingContext2d) -> Self {
        Self { context, pixels: Vec::new() }
    }

    pub(super) fn present(&mut self, picture: &dyn Paint, damage: &[Rect]) -> Result<(), JsValue> {
        let whole = picture.size().rect();
        self.pixels.resize(whole.area(), 0);
        for &area in damage {
            picture.paint(area, &mut self.pixels);
            for row in whole.rows_of(area) {
                self.pixels[row].iter_mut().for_each(|pixel| *pixel = as_rgba(*pixel));
            }
            // This is a view of the pixels, and not a copy.
            let image = ImageData::new_with_u8_clamped_array(
                Clamped(bytemuck::cast_slice(&self.pixels)),
                whole.width() as u32,
            )?;
            let (width, height) = (area.width() as f64, area.height() as f64);
            self.context.put_image_data_with_dirty_x_and_dirty_y_and_dirty_width_and_dirty_height(
                &image,
                0.0,
                0.0,
                area.left.into(),
                area.top.into(),
                width,
                height,
            )?;
        }
        Ok(())
    }
}

/// From `0xAARRGGBB`, to the bytes that a canvas wants.
fn as_rgba(pixel: u32) -> u32 {
    0xFF00_0000 | (pixel & 0xFF) << 16 | pixel & 0xFF00 | (pixel >> 16) & 0xFF
}
