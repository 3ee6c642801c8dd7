//! Presents with pixels, through wgpu.

use std::error::Error;
use std::sync::Arc;

use pixels::wgpu::{DeviceType, PowerPreference, RequestAdapterOptions, TextureFormat};
use pixels::{Pixels, PixelsBuilder, SurfaceTexture};
use winit::window::Window;

use crate::display::{Picture, Rect, Size};

pub(in crate::desktop) struct Gpu {
    window: Arc<Window>,
    pixels: Pixels<'static>,
    buffer_size: Size,
    surface_size: Size,
}

impl Gpu {
    pub(super) fn new(window: &Arc<Window>) -> Result<Self, pixels::Error> {
        // Both grow at the first picture, where a size past the adapter's limit can be refused.
        let size = Size::clamped(1, 1);
        let pixels = PixelsBuilder::new(1, 1, SurfaceTexture::new(1, 1, Arc::clone(window)))
            // The byte order of `0xAARRGGBB`, so the picture is painted in place.
            .texture_format(TextureFormat::Bgra8UnormSrgb)
            .request_adapter_options(RequestAdapterOptions {
                power_preference: PowerPreference::LowPower,
                ..Default::default()
            })
            .build()?;
        Ok(Self { window: Arc::clone(window), pixels, buffer_size: size, surface_size: size })
    }

    pub(super) fn is_emulated(&self) -> bool {
        self.pixels.adapter().get_info().device_type == DeviceType::Cpu
    }

    pub(super) fn present(&mut self, picture: &Picture, damage: &[Rect]) -> Result<(), Box<dyn Error>> {
        let size = picture.size();
        if size != self.buffer_size {
            self.pixels.resize_buffer(size.width, size.height)?;
            self.buffer_size = size;
        }
        let frame = bytemuck::try_cast_slice_mut(self.pixels.frame_mut()).map_err(|error| error.to_string())?;
        damage.iter().for_each(|&area| picture.paint(area, frame));
        // pixels retries for as long as its surface and the window differ in size, so ask last.
        let window = self.window.inner_size();
        let window = Size { width: window.width, height: window.height };
        if window != self.surface_size {
            self.pixels.resize_surface(window.width, window.height)?;
            self.surface_size = window;
        }
        Ok(self.pixels.render()?)
    }
}
