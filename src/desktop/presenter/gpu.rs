//! Presents with pixels, through wgpu.

use std::error::Error;
use std::sync::Arc;

use pixels::wgpu::{DeviceType, PowerPreference, PresentMode, RequestAdapterOptions, TextureFormat};
use pixels::{Pixels, PixelsBuilder, SurfaceTexture};
use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::event_loop::ActiveEventLoop;
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::Window;

use crate::display::{Paint, Rect, Size};

pub(in crate::desktop) struct Gpu {
    pixels: Pixels<'static>,
    canvas: Arc<Window>,
    canvas_is_ours: bool,
    buffer_size: Size,
    surface_size: PhysicalSize<u32>,
}

impl Gpu {
    pub(super) fn new(event_loop: &ActiveEventLoop, window: &Arc<Window>) -> Result<Self, Box<dyn Error>> {
        let inner = inner_window(event_loop, window)?;
        let canvas_is_ours = inner.is_some();
        let canvas = inner.map_or_else(|| Arc::clone(window), Arc::new);
        let low_power = RequestAdapterOptions { power_preference: PowerPreference::LowPower, ..Default::default() };
        // It grows at the first picture, where a size past the adapter's limit can be refused.
        let pixels = PixelsBuilder::new(1, 1, SurfaceTexture::new(1, 1, Arc::clone(&canvas)))
            // The byte order of `0xAARRGGBB`, so the picture is painted in place.
            .texture_format(TextureFormat::Bgra8UnormSrgb)
            .request_adapter_options(low_power)
            // Waiting for the display's turn would stop the clock while a Wayland window is hidden.
            .present_mode(PresentMode::Mailbox)
            .build()?;
        Ok(Self { pixels, canvas, canvas_is_ours, buffer_size: Size::clamped(1, 1), surface_size: (1, 1).into() })
    }

    pub(super) fn is_emulated(&self) -> bool {
        self.pixels.adapter().get_info().device_type == DeviceType::Cpu
    }

    pub(super) fn present(&mut self, picture: &dyn Paint, damage: &[Rect]) -> Result<(), Box<dyn Error>> {
        let size = picture.size();
        if size != self.buffer_size {
            self.pixels.resize_buffer(size.width, size.height)?;
            self.buffer_size = size;
        }
        let frame = bytemuck::try_cast_slice_mut(self.pixels.frame_mut()).map_err(|error| error.to_string())?;
        damage.iter().for_each(|&area| picture.paint(area, frame));

        let wanted = PhysicalSize::new(size.width, size.height);
        let mut canvas_size = self.canvas.inner_size();
        if self.canvas_is_ours && canvas_size != wanted {
            canvas_size = self.canvas.request_inner_size(wanted).unwrap_or_else(|| self.canvas.inner_size());
        }
        if canvas_size != self.surface_size {
            self.pixels.resize_surface(canvas_size.width, canvas_size.height)?;
            self.surface_size = canvas_size;
        }
        Ok(self.pixels.render()?)
    }
}

/// pixels retries for ever if the window is resized while it renders, which on X11 can happen at
/// any moment. So there it draws in a window inside the real one, which only we resize.
fn inner_window(event_loop: &ActiveEventLoop, window: &Window) -> Result<Option<Window>, Box<dyn Error>> {
    let parent = window.window_handle()?.as_raw();
    if !matches!(parent, RawWindowHandle::Xlib(_) | RawWindowHandle::Xcb(_)) {
        return Ok(None);
    }
    let attributes = Window::default_attributes()
        .with_title("")
        .with_position(PhysicalPosition::new(0, 0))
        .with_inner_size(PhysicalSize::new(1, 1));
    // SAFETY: `window` is borrowed, so its handle stays valid while the inner one is made.
    let inner = event_loop.create_window(unsafe { attributes.with_parent_window(Some(parent)) })?;
    inner.set_cursor_hittest(false)?;
    Ok(Some(inner))
}
